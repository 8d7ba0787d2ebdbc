"""A result that is open in the inspector: its run, its DTM, its queue, and the station on show."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from qgis.core import QgsFeature, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ...core.messages import InputError
from ...core.progress import Progress, silent
from ...core.relocate.inspection.base import Examination
from ...layers.crs.ground import Ground
from ...layers.review import decisions
from ...layers.review.decisions import Signature
from ...layers.review.dragging import drag_as_placement
from ...layers.review.edits import Change
from ...layers.review.queue import ReviewQueue
from ...layers.review.replaced_files import FileWatch
from ...layers.review.review import Review
from ...layers.review.station_features import index_file, is_reviewed, value
from ...layers.review.subsets import ids_in_whole, whole_result
from ...layers.runs.replay import Replay
from ...layers.runs.stored_dtm import find_dtm, open_dtm
from ...layers.runs.stored_roads import find_roads
from ...layers.runs.stored_run import save_run
from ...layers.schema.relocation import TM_STATUS
from ...layers.schema.review import ACCEPTED, RECHECK, SHIFTED, TM_COMMENT, TM_REVIEW, TM_WHO
from ..styles.aliases import set_aliases
from ..styles.relocate import add_manual_status
from .case import Case, Place


class OpenResult(QObject):
    sorted = pyqtSignal()
    """The queue is complete."""

    def __init__(self, chosen: QgsVectorLayer, project: QgsProject) -> None:
        """If the `chosen` layer is a subset of a result, it only narrows the queue: decisions go to both."""
        super().__init__()
        layer, run = whole_result(chosen, project)
        self.layer, self.run, self.subset = layer, run, None if chosen is layer else chosen
        self.roads = find_roads(run, layer, project)
        self.file = FileWatch(layer, run)
        self._ground = Ground(layer.crs())
        self._remarked: int | None = None
        """The feature whose comment was typed since its last decision."""
        self.replay: Replay | None = None
        self.feature: QgsFeature | None = None
        self.case: Case | None = None
        self.obstacle: InputError | None = None
        """Why the feature has no case."""
        self._prepared: Case | None = None
        if (dtm := find_dtm(run, layer, project)) is not None:
            self._use(dtm)
        index_file(layer)
        self.review, self.queue = Review(layer, run, project, self.subset), self._new_queue()
        self.review.changed.connect(self._drop_prepared)
        self._idle = QTimer(self)
        self._idle.timeout.connect(self._read_on)
        self._idle.start(0)
        for signal in (layer.subsetStringChanged, layer.dataSourceChanged, layer.committedFeaturesRemoved):
            signal.connect(self._sort_again)

    def close(self) -> None:
        self._idle.stop()
        self._drop_prepared()
        self.queue.close()
        self.review.close()
        self.deleteLater()

    def link_dtm(self, source: str) -> None:
        """Use the DTM at a new place, and remember that."""
        dtm = open_dtm(self.run, source)
        if dtm is None:
            raise InputError("{parameter} could not be opened as a raster layer.", parameter=source)
        self.run = replace(self.run, dtm=replace(self.run.dtm, source=source))
        self._use(dtm)
        save_run(self.layer, self.run)
        self.show(self.shown)

    def seek_roads(self, project: QgsProject) -> None:
        """Again, if they were missing, or were a layer of the project that has gone."""
        if self.run.roads.name and (self.roads is None or sip.isdeleted(self.roads)):
            self.roads = find_roads(self.run, self.layer, project)
            if self.replay is not None:
                self._use(self.replay.dtm)
                self.show(self.shown)

    def show(self, feature: int | None, examination: Examination | None = None) -> None:
        """Work a station out, as it is in the layer now. An `examination` of it that still holds saves a search."""
        found, prepared, self._prepared = self._read(feature), self._prepared, None
        self.feature, self.case, self.obstacle = found if found.isValid() else None, None, None
        if prepared is not None and prepared.feature == found:
            self.case = prepared
        elif self.feature is not None and self.replay is not None:
            try:
                self.case = Case(self.replay.station(found, examination))
            except InputError as error:
                self.obstacle = error

    def prepare(self, feature: int) -> Case | None:
        """Work a station out in advance. That holds only if it is the next to be shown, and nothing changes first."""
        if self.replay is not None and (self._prepared is None or self._prepared.feature.id() != feature):
            with suppress(InputError):  # it is reported when the station is shown
                self._prepared = Case(self.replay.station(self._read(feature)))
        return self._prepared

    @property
    def shown(self) -> int | None:
        return None if self.feature is None else self.feature.id()

    def accept(self, signature: Signature) -> None:
        self._decide(decisions.accept(self._features, self._for(ACCEPTED, signature)))

    def move_to(self, place: Place, signature: Signature) -> None:
        if self.case is not None:
            self._decide(
                decisions.overrule(self.case.station, place.kind, place.point, self._for(place.kind, signature))
            )

    def remark(self, signature: Signature) -> None:
        """The place that is selected stays so."""
        if self.feature is None or signature.comment.strip() == (value(self.feature, TM_COMMENT) or ""):
            return
        selected = self.case.selected if self.case else None
        self._decide(decisions.remark(self._features, signature))
        self._remarked = self.shown
        if self.case is not None and selected is not None:
            self.case.select_like(selected)

    def withdraw(self, who: str) -> None:
        self._decide(decisions.withdraw(self._features, who))

    def accept_many(self, only_selected: bool, who: str, progress: Progress = silent) -> int:
        """The features that are selected in the chosen layer, or else all its located stations. Returns how many."""
        chosen = self.layer if self.subset is None else self.subset
        ids = chosen.selectedFeatureIds() if only_selected else None
        if ids == []:
            raise InputError("No station of '{layer}' is selected.", layer=chosen.name())
        if self.subset is not None:
            located = (each.id() for each in chosen.getFeatures(f"{TM_STATUS} = 'located'"))
            ids = ids_in_whole(chosen, self.layer, ids or list(located)).tolist()
        changed = self.review.accept_many(ids, who, progress)
        self._dress()
        self.queue.reviewed.update(changed)
        self.show(self.shown)
        return len(changed)

    def undo(self, progress: Progress = silent) -> None:
        self._count(self.review.undo(progress))

    @property
    def _features(self) -> list[QgsFeature]:
        return self.case.station.features if self.case else [self.feature]

    def _read(self, feature: int | None) -> QgsFeature:
        found = QgsFeature() if feature is None else self.layer.getFeature(feature)
        placement = drag_as_placement(found, self._ground) if found.isValid() else None
        return placement.made_in(found) if placement else found

    def _drop_prepared(self) -> None:
        self._prepared = None

    def _for(self, review: str, signature: Signature) -> Signature:
        """A comment that was written for another decision, or by another reviewer, stays with that in the history."""
        before, who, comment = (value(self._features[0], name) for name in (TM_REVIEW, TM_WHO, TM_COMMENT))
        is_other = before not in (None, review, RECHECK if review == ACCEPTED else None) or who not in (
            None,
            signature.who,
        )
        if is_other and signature.comment.strip() == comment and self._remarked != self.shown:
            signature = replace(signature, comment="")
        return replace(signature, accuracy=None) if review in (ACCEPTED, SHIFTED) else signature

    def _decide(self, changes: list[Change]) -> None:
        self.review.decide(changes)
        self._remarked = None
        if len(self.review.history) == 1:
            self._dress()
        self._count([change.feature for change in changes])

    def _dress(self) -> None:
        """The first decision brings new fields and a new status."""
        set_aliases(self.layer)
        add_manual_status(self.layer)

    def _count(self, changed: list[int]) -> None:
        if self.shown in changed:  # a decision leaves the readings as they were
            self.show(self.shown, self.case.station.examination if self.case else None)
        else:
            self.show(changed[0])
        is_done = is_reviewed(self.layer.getFeature(changed[0]))
        (self.queue.reviewed.update if is_done else self.queue.reviewed.difference_update)(changed)

    def _use(self, dtm: QgsRasterLayer) -> None:
        self.replay = Replay(self.layer, self.run, dtm, self.roads)

    def _new_queue(self) -> ReviewQueue:
        return ReviewQueue(self.layer, self.run, None if self.subset is None else ids_in_whole(self.subset, self.layer))

    def _sort_again(self) -> None:
        self.queue.close()
        self.queue = self._new_queue()
        self.feature = self.case = self._prepared = None  # its id may be another's now
        self._idle.start(0)

    def _read_on(self) -> None:
        self.queue.read_on()
        if self.queue.is_complete:
            self._idle.stop()
            self.sorted.emit()
