"""The stations of a result in the order of review."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

import numpy as np
from qgis.core import QgsFeatureRequest, QgsVectorLayer

from ..core.arrays import Integers
from ..core.review import REVIEW_STATUSES, review_order
from .decisions import KEPT_AS
from .fields import is_null
from .lookup import value
from .stored_run import Run

STEP = 2000
"""Features read at a time: few enough that the window stays responsive."""
SORTED_BY = ("tm_status", "tm_r95", "tm_shift")
_RANKS = {status: rank for rank, status in enumerate(REVIEW_STATUSES)}


class ReviewQueue:
    """Ordered by what the run wrote, so that a decision moves no station.

    Sorting a million rows takes seconds. So the queue starts as the few that the run stored, and each call of
    `read_on` reads a little more, until it `is_complete`.
    """

    def __init__(self, layer: QgsVectorLayer, run: Run) -> None:
        self.layer = layer
        self.reviewed: set[int] = set()
        self.is_complete = False
        self.ids: Integers = np.zeros(0, np.int64)
        self._steps = self._read()
        self.read_on()
        if not self.is_complete and not layer.subsetString():
            first = next(layer.dataProvider().getFeatures(QgsFeatureRequest().setLimit(1))).id()
            self.ids = first + np.array(run.doubtful, np.int64)  # formats count from 0 or from 1

    def read_on(self) -> None:
        next(self._steps, None)

    def close(self) -> None:
        """Stop reading, and let go of the file."""
        self._steps = iter(())

    def place_of(self, feature: int | None) -> int | None:
        """Counted from 0. None for a station that is not in the queue, or not yet."""
        found = np.flatnonzero(self.ids == feature) if feature is not None else []
        return int(found[0]) if len(found) else None

    def beside(self, feature: int | None, step: int, skip_reviewed: bool = False) -> int | None:
        """The next station for a `step` of 1, the previous for -1. From outside the queue, the first."""
        place = self.place_of(feature)
        for each in self.ids if place is None else self.ids[place::step][1:]:
            if skip_reviewed and each in self.reviewed:
                continue
            found = self.layer.getFeature(int(each))
            if found.isValid() and not (skip_reviewed and value(found, "tm_review")):
                return int(each)
        return None

    def _read(self) -> Iterator[None]:
        fields = self.layer.fields()
        names = [*SORTED_BY, *(KEPT_AS[name] for name in SORTED_BY), "tm_review"]
        indices = [fields.lookupField(name) for name in names]
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        features = self.layer.getFeatures(request.setSubsetOfAttributes([index for index in indices if index >= 0]))
        parts = []
        while True:
            rows = []
            for feature in islice(features, STEP):
                decided = min(indices) >= 0 and not is_null(feature[indices[6]])
                status, r95, shift = (feature[index] for index in (indices[3:6] if decided else indices[:3]))
                if decided:
                    self.reviewed.add(feature.id())
                rows.append((feature.id(), _RANKS.get(status or "", -1), r95 or 0.0, shift or 0.0))
            parts.append(np.array(rows, float).reshape(-1, 4))
            if len(rows) < STEP:
                break
            yield
        ids, rank, r95, shift = np.concatenate(parts).T
        status = np.array([*REVIEW_STATUSES, ""], object)[rank.astype(int)]
        self.ids, self.is_complete = ids[review_order(status, r95, shift)].astype(np.int64), True
