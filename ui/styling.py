"""Giving an algorithm's outputs their style."""

from __future__ import annotations

from typing import Callable

from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingFeedback, QgsProcessingLayerPostProcessorInterface

from ..layers.job import Job

Style = Callable[[QgsMapLayer], None]
_waiting: set[_Styler] = set()  # QGIS ignores a post-processor unless Python holds on to it


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style

    def postProcessLayer(self, layer: QgsMapLayer, context: QgsProcessingContext, _: QgsProcessingFeedback) -> None:
        self.style(layer)
        _waiting.discard(self)


def style_output(job: Job, name: str, style: Style) -> None:
    """Style the output `name`, if there is one. Call it once the output is written."""
    destination = job.destinations.get(name)
    if destination and job.context.willLoadLayerOnCompletion(destination):
        styler = _Styler(style)
        _waiting.add(styler)
        job.context.layerToLoadOnCompletionDetails(destination).setPostProcessor(styler)
