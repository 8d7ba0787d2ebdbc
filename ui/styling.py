"""Giving an algorithm's outputs their style, and keeping it with them."""

from __future__ import annotations

from typing import Callable

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QCoreApplication, QObject

from ..i18n import tr
from ..layers.job import Job

Style = Callable[[QgsMapLayer], None]
STYLE_NAME = "Terrain Match"
_waiting: set[_Styler] = set()  # QGIS ignores a post-processor unless Python holds on to it


class _Styler(QgsProcessingLayerPostProcessorInterface):
    """Processing loads its results without their stored styles."""

    def __init__(self) -> None:
        super().__init__()
        self.styles: list[Style] = []

    def postProcessLayer(self, layer: QgsMapLayer, context: QgsProcessingContext, _: QgsProcessingFeedback) -> None:
        for style in self.styles:
            style(layer)
        layer.triggerRepaint()
        _store_when_made_permanent(layer)
        _waiting.discard(self)


def style_output(job: Job, name: str, style: Style, level: int = 0) -> None:
    """Style the output `name`, if there is one: on loading, in a temporary layer, and inside a GeoPackage.

    This completes the job's sinks, so call it when all are written. `style` may run more than once, and in the job's
    thread. Several styles for one output apply in turn. From QGIS 3.32, a higher `level` loads above a lower one.
    """
    destination = job.destinations.get(name)
    if not destination:
        return
    job.complete_sinks()
    temporary = job.context.temporaryLayerStore().mapLayer(destination)
    if job.context.willLoadLayerOnCompletion(destination):
        _style_on_loading(job.context.layerToLoadOnCompletionDetails(destination), style, level)
    elif temporary is not None:
        style(temporary)
        _store_when_made_permanent(temporary)
    if _in_geopackage(destination):
        options = QgsVectorLayer.LayerOptions(job.context.transformContext())
        layer = QgsVectorLayer(destination, name, "ogr", options)
        if layer.isValid():  # it may hold a raster
            style(layer)
            if not _store_style(layer):
                job.warn(tr("The style could not be saved in {path}. The data is complete.").format(path=destination))


def _style_on_loading(details: QgsProcessingContext.LayerDetails, style: Style, level: int) -> None:
    styler = details.postProcessor()
    if not isinstance(styler, _Styler):
        styler = _Styler()
        _waiting.add(styler)
        details.setPostProcessor(styler)
    styler.styles.append(style)
    if level and hasattr(details, "layerSortKey"):
        details.layerSortKey = level


def _in_geopackage(source: str) -> bool:
    return source.partition("|")[0].lower().endswith(".gpkg")


def _store_style(layer: QgsVectorLayer) -> bool:
    """Make the layer's style the default in its GeoPackage, unless the user keeps a style there for that table."""
    count, ids, names, *_ = layer.listStylesInDatabase()
    stored = list(zip(ids, names))[: max(count, 0)]  # those of other tables follow
    if any(name != STYLE_NAME for _, name in stored):
        return True
    for key, _ in stored:
        layer.deleteStyleFromDatabase(key)  # or QGIS 3.22 asks in a message box, from whatever thread
    save = getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)
    save(STYLE_NAME, "", True, "")
    saved = layer.listStylesInDatabase()[0] > 0
    layer.reload()  # the connections that QGIS keeps for reading the file fail once it has been written to
    return bool(saved)


def _store_when_made_permanent(layer: QgsMapLayer) -> None:
    """'Make Permanent' writes only the features, and then points the layer at the file."""
    if layer.providerType() != "memory" or layer.thread() is not QCoreApplication.instance().thread():
        return
    if layer.findChild(_Keeper) is None:
        layer.dataSourceChanged.connect(_Keeper(layer).store)


class _Keeper(QObject):
    """Lives as long as its parent, a temporary layer."""

    def store(self) -> None:
        layer = self.parent()
        layer.dataSourceChanged.disconnect(self.store)
        if layer.isValid() and _in_geopackage(layer.source()):
            _store_style(layer)
