"""A point layer as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import QgsFeatureRequest, QgsFeatureSource

from ..core.arrays import Floats, Integers
from ..core.messages import InputError
from ..core.progress import Progress, silent
from .fields import is_null


@dataclass(frozen=True)
class PointTable:
    """The features of a source, in its order."""

    ids: Integers
    xy: Floats
    """(n, 2) in the source's CRS; NaN for a feature without a single point."""
    z: Floats
    columns: dict[str, list[Any]]

    def numbers(self, name: str) -> Floats:
        """A column as numbers, NaN where it is empty."""
        return np.array([np.nan if is_null(value) or value == "" else float(value) for value in self.columns[name]])

    def labels(self, name: str) -> tuple[Integers, list[str]]:
        """A column as indices into its sorted distinct values, -1 where it is empty, and those values as text."""
        texts = ["" if is_null(value) else str(value).strip() for value in self.columns[name]]
        names = sorted(set(texts) - {""})
        index = {text: number for number, text in enumerate(names)}
        return np.array([index.get(text, -1) for text in texts], int), names


def read_points(source: QgsFeatureSource, names: Iterable[str] = (), progress: Progress = silent) -> PointTable:
    """The positions of a point layer, and the fields named."""
    indices = {name: source.fields().lookupField(name) for name in names}
    for name, index in indices.items():
        if index < 0:
            raise InputError("The layer '{layer}' has no field '{field}'.", layer=source.sourceName(), field=name)
    ids, xyz, rows = [], [], []
    for count, feature in enumerate(source.getFeatures(QgsFeatureRequest())):
        if count % 2000 == 0:
            progress(count / max(source.featureCount(), count + 1))
        vertices = [(point.x(), point.y(), point.z()) for point in feature.geometry().vertices()]
        ids.append(feature.id())
        xyz.append(vertices[0] if len(vertices) == 1 else (np.nan,) * 3)
        rows.append(feature.attributes())
    points = np.array(xyz, float).reshape(-1, 3)
    columns = {name: [row[index] for row in rows] for name, index in indices.items()}
    return PointTable(np.array(ids, int), points[:, :2], points[:, 2], columns)
