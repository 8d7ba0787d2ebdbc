"""Showing the state of an open result, in the panel and on the map."""

from __future__ import annotations

from qgis.core import QgsCsException, QgsPointXY, QgsProject
from qgis.gui import QgsMapCanvas

from ...i18n import tr
from ...layers.review.decisions import run_values
from ...layers.review.station_features import position, value
from ...layers.schema.relocation import TM_SHIFT, TM_STATUS
from ...layers.schema.review import KEPT, PLACED, RIVAL, SHIFTED, TM_COMMENT, TM_REVIEW, TM_SD
from . import wording
from .backdrop import Backdrop
from .bounds import bounds_layers, regions_of
from .case import Case
from .overlay import MapOverlay
from .panel import Panel
from .result import OpenResult
from .symbols import COST_STOPS, PROBABILITY_STOPS
from .tool import REACH

SURFACE, NOTHING = "surface", "nothing"
"""What can be drawn, besides a layer of bounds, which goes by its id."""


class View:
    def __init__(self, panel: Panel, canvas: QgsMapCanvas, project: QgsProject) -> None:
        self.panel, self.canvas, self.project = panel, canvas, project
        self.overlay = MapOverlay(canvas)
        self._backdrops: list[Backdrop] = []
        """The last two that were asked for: of the station on show, and of the next."""
        self._commented: tuple[object, str | None] | None = None
        """The feature, as it was read, whose comment is in the panel."""

    def present(self, result: OpenResult | None, problem: str = "") -> None:
        panel = self.panel
        feature, case = (result.feature, result.case) if result else (None, None)
        for widget, is_shown in {
            panel.queue: result is not None,
            panel.station: feature is not None,
            panel.deciding: result is not None,
            panel.find_dtm: result is not None and (result.replay is None or bool(case and not case.agrees_with_run)),
        }.items():
            widget.setVisible(is_shown)
        self._enable(result)
        panel.offer_evidence(case is not None)
        self.overlay.clear()
        if result is None:
            none = tr("There is no result in the project. Run 'Relocate stations', or try the sample, under Plugins.")
            panel.set_notice(problem or none)
            return
        panel.set_notice("\n".join(self._notices(result)))
        panel.decision.setText(wording.decision(feature) if feature else "")
        self.present_queue(result)
        self._present_comment(result)
        if feature is not None:
            panel.title.setText(wording.title(feature))
            panel.set_status(run_values(feature)[TM_STATUS])
            panel.verdict.setText(wording.verdict(feature, case))
            panel.set_record(feature)
        if case is not None:
            self._offer_drawings(result)
            panel.set_places(case)
            panel.hint.setText(wording.chart_note(case))
            self.present_selection(result)

    def present_queue(self, result: OpenResult) -> None:
        queue = result.queue
        place = queue.place_of(result.shown)
        counted = tr("{place} of {count}, {reviewed} reviewed") if queue.is_complete else tr("{place}, sorting…")
        numbers = {"count": wording.figure(len(queue.ids), 0), "reviewed": wording.figure(len(queue.reviewed), 0)}
        text = counted.format(place="–" if place is None else wording.figure(place + 1, 0), **numbers)
        self.panel.place_in_queue.setText(text)

    def present_selection(self, result: OpenResult) -> None:
        """What depends on the place that is selected."""
        panel, case, drawn = self.panel, result.case, self.panel.drawn.currentData()
        if case is None:
            return
        self._enable(result)
        after = "" if case.selected.kind == KEPT else wording.place_name(case.selected)
        panel.profiles.present(case.station.sections(case.selected.offset), after)
        bounds = self.project.mapLayer(drawn)
        stops: tuple[float, ...] | None
        if drawn != SURFACE:
            stops, explained = None, "" if bounds is None else tr("Darker is more plausible.")
        elif result.run.model:
            stops = PROBABILITY_STOPS
            explained = tr("The chance that the station lies on ground of this shade or darker.")
        else:
            stops, explained = COST_STOPS, tr("The share of the nodes nearby that cost less.")
        panel.ramp.present(stops, explained)
        regions = [] if bounds is None else regions_of(case.feature, bounds)
        if bounds is not None and not regions:
            panel.set_notice(tr("That layer has no region for this station."))
        backdrop = self.backdrop_of(result, case)
        text = tr("Relief, with contours every {interval} m") if backdrop else tr("Relief")
        panel.ground.setText(text.format(interval=wording.as_text(backdrop and backdrop.interval)))
        self.overlay.present(case, result.layer.crs(), stops, regions, backdrop)

    def backdrop_of(self, result: OpenResult, case: Case) -> Backdrop | None:
        """If the user wants one. It is kept, so it can be asked for in advance."""
        if not self.panel.ground.isChecked():
            return None
        kept = [each for each in self._backdrops if each.suits(case)]
        backdrop = kept[0] if kept else Backdrop(case, result.layer, result.roads)
        self._backdrops = [*(each for each in self._backdrops if each is not backdrop), backdrop][-2:]
        return backdrop

    def zoom(self, result: OpenResult) -> None:
        try:
            if result.case is not None:
                self.canvas.setExtent(self.overlay.frame(), True)
            elif result.feature is not None and result.feature.hasGeometry():
                self.canvas.setCenter(self._on_map(result, position(result.feature)))
        except QgsCsException:  # the map's CRS does not reach this far
            return
        self.canvas.refresh()

    def place_at(self, result: OpenResult, point: QgsPointXY) -> int | None:
        """The row of the place whose marker is under a point of the map."""
        places = result.case.places if result.case else []
        hits = [(self._on_map(result, place.point).distance(point), -row) for row, place in enumerate(places)]
        return -min(hits)[1] if hits and min(hits)[0] <= REACH * self.canvas.mapUnitsPerPixel() else None

    def _on_map(self, result: OpenResult, point: QgsPointXY) -> QgsPointXY:
        return self.canvas.mapSettings().layerToMapCoordinates(result.layer, point)

    def _enable(self, result: OpenResult | None) -> None:
        panel = self.panel
        feature, case = (result.feature, result.case) if result else (None, None)
        is_elsewhere = case is not None and case.selected.kind in (RIVAL, PLACED, SHIFTED)
        panel.accept.setEnabled(feature is not None and not is_elsewhere)  # or it would seem to accept that place
        panel.comment.setReadOnly(feature is None)
        panel.keep.setEnabled(case is not None)
        panel.shift.setEnabled(case is not None and case.shifted is not None)
        panel.accuracy.setEnabled(case is not None)
        panel.choose.setEnabled(is_elsewhere)
        panel.withdraw.setEnabled(bool(feature and (value(feature, TM_REVIEW) or value(feature, TM_COMMENT))))
        panel.undo.setEnabled(bool(result and result.review.history))
        panel.pick.setEnabled(result is not None)

    def _present_comment(self, result: OpenResult) -> None:
        """What the user is typing stays, for as long as the station and its stored decision do."""
        decided = [value(result.feature, name) for name in (TM_REVIEW, TM_SD, TM_SHIFT)] if result.feature else None
        shown = result.layer.id(), result.shown, decided
        comment = value(result.feature, TM_COMMENT) if result.feature else None
        if (shown, comment) != self._commented:
            self.panel.comment.setText(comment or "")
        if self._commented is None or shown != self._commented[0]:  # an accuracy is stated for one decision
            self.panel.accuracy.setValue(0)
        self._commented = shown, comment

    def _offer_drawings(self, result: OpenResult) -> None:
        combo, before = self.panel.drawn, self.panel.drawn.currentData()
        combo.clear()
        combo.addItem(tr("Show probability") if result.run.model else tr("Show cost"), SURFACE)
        for layer in bounds_layers(self.project):
            combo.addItem(tr("Show {layer}").format(layer=layer.name()), layer.id())
        combo.addItem(tr("Show places only"), NOTHING)
        combo.setCurrentIndex(max(combo.findData(before), 0))
        sources = [layer.source() for layer in self.project.mapLayers().values()]
        self.panel.show_dtm.setVisible(result.replay is not None and result.replay.dtm.source() not in sources)

    def _notices(self, result: OpenResult) -> list[str]:
        notices = wording.cautions(result.case) if result.case else []
        if result.replay is None:
            lost = tr("The DTM of this run was not found ({path}). Show where it is now.")
            notices.append(lost.format(path=result.run.dtm.source or result.run.dtm.name))
        if result.roads is None and result.run.roads.name:
            lost = tr(
                "The roads of this run were not found, so the chances leave them out. Add '{name}' to the project."
            )
            notices.append(lost.format(name=result.run.roads.name))
        if result.obstacle is not None:
            notices.append(wording.problem(result.obstacle))
        if result.review.missing:
            notices.append(
                tr("This run's lines or regions are missing, so decisions will not change them. Add them to the map.")
            )
        if result.layer.providerType() == "memory" and len(result.review.history) == 1:
            notices.append(tr("This layer is temporary. To keep your decisions, right-click it and Make Permanent."))
        if result.layer.isEditable():
            notices.append(tr("You are editing this layer, so decisions are saved when you save its edits."))
        return notices
