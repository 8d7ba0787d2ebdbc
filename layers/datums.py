"""Naming the coordinate operation that QGIS really applies."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsDatumTransform,
)

from ..core.arrays import Floats
from ..i18n import tr
from .ground import Ground, transform
from .job import Job

SAME = 0.001
"""Metres."""


def log_operations(
    job: Job, xy: Floats, source: QgsCoordinateReferenceSystem, target: QgsCoordinateReferenceSystem
) -> None:
    """Log how the outermost of the (n, 2) points go from one CRS to another.

    Unless the project chooses an operation, PROJ picks one for each point, and QGIS can name only the first on its
    list. So each is tried until one gives the same coordinates.
    """
    context, known = job.context.transformContext(), xy[np.isfinite(xy).all(1)]
    applied = QgsCoordinateTransform(source, target, context)
    if applied.isShortCircuited() or not len(known):
        return
    sample = known[np.r_[known.argmin(0), known.argmax(0)]]
    expected, tolerance = transform(applied, sample), SAME / Ground(target).metres_per_unit
    unexplained = np.isfinite(expected[:, 0])
    chosen = context.calculateCoordinateOperation(source, target)
    place = transform(QgsCoordinateTransform(source, QgsCoordinateReferenceSystem("EPSG:4326"), context), sample)[0]
    candidates = [each for each in QgsDatumTransform.operations(source, target, True) if each.isAvailable]
    for operation in sorted(candidates, key=lambda each: (each.proj != chosen, not each.bounds.contains(*place))):
        if not unexplained.any():
            return
        trial = QgsCoordinateTransformContext()
        trial.addCoordinateOperation(source, target, operation.proj, False)
        same = (np.abs(transform(QgsCoordinateTransform(source, target, trial), sample) - expected) < tolerance).all(1)
        if (same & unexplained).any():
            _log(job, operation)
            unexplained &= ~same
    if unexplained.any():
        job.log(tr("Coordinate operation: {name}.").format(name=chosen or tr("the default of PROJ")))


def _log(job: Job, operation: QgsDatumTransform.TransformDetails) -> None:
    if operation.accuracy > 0:
        text = tr("Coordinate operation: {name}, accurate to {accuracy:g} m.")
    else:
        text = tr("Coordinate operation: {name}.")
    job.log(text.format(name=operation.name, accuracy=operation.accuracy))
    if "ballpark" in operation.name.lower():
        job.warn(
            tr(
                "No transformation is known between these datums here, so none was applied. Positions may be hundreds "
                "of metres out. Choose one under Project Properties, Transformations."
            )
        )
