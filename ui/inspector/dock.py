"""The dock, which ties the panel and the map to the result that is open."""

from __future__ import annotations

from functools import partial
from typing import Callable

from qgis.core import QgsCsException, QgsMapLayer, QgsPointXY, QgsProject
from qgis.gui import QgsDockWidget, QgsMapCanvas
from qgis.PyQt.QtCore import QTimer

from ...core.messages import InputError
from ...core.progress import Cancelled
from ...i18n import tr
from ...layers.schema.review import KEPT, RIVAL
from .case import ANSWER
from .commands import Commands
from .panel import Panel
from .result import OpenResult
from .result_chooser import ResultChooser
from .tool import ClickTool
from .view import View
from .wording import problem

LULL = 200
"""Milliseconds after an act, by when the panel and the map have been painted."""


class Inspector(QgsDockWidget):
    def __init__(self, canvas: QgsMapCanvas, project: QgsProject) -> None:
        super().__init__(tr("Terrain Match inspector"))
        self.setObjectName("TerrainMatchInspector")
        self.canvas, self.project = canvas, project
        self.panel, self.tool = Panel(), ClickTool(canvas)
        self.setWidget(self.panel)
        self.view = View(self.panel, canvas, project)
        self.result: OpenResult | None = None
        self._results: dict[str, OpenResult] = {}
        """By layer. Each outlasts its turn on show, with its history and its watch over unsaved decisions."""
        self.chooser = ResultChooser(self.panel.result, project, self)
        self.commands = Commands(self.panel, project, self._attempt)
        self._lull = QTimer(self)
        self._lull.setSingleShot(True)
        self._connect()
        self.view.present(None)

    def dispose(self) -> None:
        """Take everything off the map and let go of the layers."""
        self._on_closed()
        self.blockSignals(True)
        self.chooser.blockSignals(True)
        self._let_go(list(self._results))
        self.canvas.scene().removeItem(self.view.overlay)
        self.tool.deleteLater()

    def open_result(self) -> None:
        """The one chosen in the panel, at the station last shown or else the most doubtful still to review."""
        if not self.isUserVisible():
            return
        self._attempt(self.commands.save_comment)
        self.result, layer = None, self.chooser.chosen
        if layer is None:
            self.view.present(None)
            return
        try:
            self.result = self._results.get(layer.id()) or self._open(layer)
        except InputError as error:
            self.view.present(None, problem(error))
            return
        self.view.present(self.result)
        self._on_sorted()
        self._use_tool(True)

    def show_station(self, feature: int | None) -> None:
        def show(result: OpenResult) -> None:
            self.commands.save_comment(result)
            result.show(feature)

        self._attempt(show, zoom=True)

    def step(self, step: int) -> None:
        if self.result is None:
            return
        feature = self._beside(self.result, step)
        if feature is not None:
            self.show_station(feature)
        elif self.result.queue.is_complete:
            self.panel.set_notice(tr("There are no more stations this way."))
        else:
            self.panel.set_notice(tr("The queue is still being sorted. Try again in a moment."))

    def prepare_next(self) -> None:
        """Work the next station of the queue out while the user looks at this one."""
        if self.result is None or not self.isUserVisible() or (feature := self._beside(self.result, 1)) is None:
            return
        if (case := self.result.prepare(feature)) is not None:
            self.view.backdrop_of(self.result, case)

    def link_dtm(self, source: str) -> None:
        self._attempt(lambda result: result.link_dtm(source), zoom=True)

    def _connect(self) -> None:
        panel = self.panel
        panel.ground.toggled.connect(self._refresh)
        panel.previous.triggered.connect(lambda: self.step(-1))
        panel.next.triggered.connect(lambda: self.step(1))
        panel.select_answer.triggered.connect(self._select_answer)
        for number, action in enumerate(panel.select_rival, start=1):
            action.triggered.connect(lambda _, number=number: self._select_kind(RIVAL, number))
        panel.places.currentItemChanged.connect(lambda item: self._select(panel.places.indexOfTopLevelItem(item)))
        panel.pick.triggered.connect(self._use_tool)
        self.tool.activated.connect(partial(self._on_tool, True))
        self.tool.deactivated.connect(partial(self._on_tool, False))
        self.tool.clicked.connect(self._on_click)
        self._lull.timeout.connect(self.prepare_next)
        self.chooser.changed.connect(self.open_result)
        self.project.layersWillBeRemoved.connect(self._let_go)
        self.project.layersAdded.connect(self._refresh)
        self.project.layersRemoved.connect(self._refresh)
        self.visibilityChanged.connect(lambda visible: self.open_result() if visible else self._on_closed())

    def _beside(self, result: OpenResult, step: int) -> int | None:
        return result.queue.beside(result.shown, step, self.panel.skip_reviewed.isChecked())

    def _open(self, layer: QgsMapLayer) -> OpenResult:
        result = self._results[layer.id()] = OpenResult(layer, self.project)
        result.sorted.connect(self._on_sorted)
        result.review.changed.connect(self._on_edited)
        result.review.failed.connect(lambda error: self.panel.set_notice(problem(error)))
        return result

    def _attempt(self, act: Callable[[OpenResult], object], zoom: bool = False) -> None:
        if self.result is None:
            return
        self._lull.stop()
        try:
            if self.result.file.is_replaced():
                self._reopen(self.result)
                return
            act(self.result)
        except InputError as error:
            self.panel.set_notice(problem(error))
            return
        except Cancelled:
            return
        self.view.present(self.result)
        if zoom:
            self.view.zoom(self.result)
        self._lull.start(LULL)
        if self.panel.comment.hasFocus() or self.panel.search.hasFocus():  # or the keys would go on typing
            self.panel.setFocus()

    def _reopen(self, result: OpenResult) -> None:
        if result.layer.isEditable():
            raise InputError("A new run has replaced this result. Stop editing the layer, without saving.")
        self._let_go([result.layer.id()])
        result.file.reopen(self.project)
        self.open_result()
        self.panel.set_notice(tr("A new run has replaced this result, so it was opened again."))

    def _select(self, row: int) -> None:
        if self.result is not None and self.result.case is not None:
            self.result.case.selected = self.result.case.places[row]
            self.view.present_selection(self.result)

    def _select_answer(self) -> None:
        """If the run placed the station nowhere, its answer is the recorded position."""
        if self.result is not None and self.result.case is not None:
            self._select_kind(ANSWER if self.result.case.was_placed else KEPT, 0)

    def _select_kind(self, kind: str, number: int) -> None:
        places = self.result.case.places if self.result is not None and self.result.case is not None else []
        for row, place in enumerate(places):
            if (place.kind, place.number) == (kind, number):
                self.panel.places.setCurrentItem(self.panel.places.topLevelItem(row))

    def _on_click(self, point: QgsPointXY, is_place: bool) -> None:
        if self.result is None:
            return
        case, layer = self.result.case, self.result.layer
        marker = None if is_place else self.view.place_at(self.result, point)
        try:
            station = None if is_place else self.tool.station_at(layer, point)
            place = self.tool.toLayerCoordinates(layer, point)
        except QgsCsException:  # the layer's CRS does not reach this far
            return
        if marker is not None:
            self.panel.places.setCurrentItem(self.panel.places.topLevelItem(marker))
        elif station is not None:
            self.show_station(station)
        elif case is not None:
            self._attempt(lambda _: case.try_place(place))

    def _on_sorted(self) -> None:
        if self.result is None or not self.isUserVisible():
            return
        if self.result.shown is None:
            queue = self.result.queue
            first = queue.beside(None, 1, skip_reviewed=True)
            self.show_station(queue.beside(None, 1) if first is None and queue.is_complete else first)
        self.view.present_queue(self.result)

    def _on_edited(self) -> None:
        if self.isUserVisible():
            self._attempt(lambda result: result.show(result.shown))

    def _on_closed(self) -> None:
        self._attempt(self.commands.save_comment)
        self.view.overlay.clear()
        self._use_tool(False)

    def _use_tool(self, active: bool) -> None:
        (self.canvas.setMapTool if active else self.canvas.unsetMapTool)(self.tool)

    def _on_tool(self, active: bool) -> None:
        """While the tool is in use, the keys work over the map too."""
        self.panel.pick.setChecked(active)
        for action in self.panel.actions():
            (self.canvas.addAction if active else self.canvas.removeAction)(action)

    def _refresh(self) -> None:
        for result in self._results.values():
            result.seek_roads(self.project)
        if self.result is not None and self.isUserVisible():
            self.view.present(self.result)

    def _let_go(self, layer_ids: list[str]) -> None:
        for key in [key for key, each in self._results.items() if {key, each.layer.id()} & set(layer_ids)]:
            result = self._results.pop(key)
            result.close()
            if result is self.result:
                self.result = None
                self.view.present(None)
