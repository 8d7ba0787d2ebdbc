"""Storing a run with its outputs, so that the inspector can work any station out again."""

from __future__ import annotations

import uuid
from dataclasses import asdict, replace
from datetime import datetime, timezone
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...core.relocate import Settings
from ...core.relocate.several_dtms import MergedRelocation
from ...core.review_order import review_order
from ...i18n import tr
from ..job import Job
from ..sources import is_harmless, public_name
from ..stations.reading import Stations
from ..stations.several_dtms import is_other_dtm, parts_of
from .stored_run import FOLLOWERS, Run, StoredDtm, StoredRoads, save_run, seen_from, table_of

DOUBTFUL_ROWS = 200
"""Enough to review while the inspector sorts the rest of a large layer."""


def store_run(job: Job, stations: Stations, settings: Settings, relocation: MergedRelocation) -> None:
    """Call it once the sinks are complete."""
    opened = QgsProcessingContext()  # owns the files' layers, and knows no project, whose layers are another thread's
    layers = {name: _output(job, name, opened) for name in ("OUTPUT", *FOLLOWERS) if name in job.destinations}
    points = layers.pop("OUTPUT")
    followers = {name: layer for name, layer in layers.items() if layer is not None}
    if points is None:
        return
    matches, estimate = relocation.matches, relocation.estimate
    shift = np.hypot(*stations.ground_shift(matches.offset).T)
    renamed = job.copied_fields["OUTPUT"]
    other_dtms, models = _other_dtms(job, stations, relocation)
    run = Run(
        id=uuid.uuid4().hex,
        output="OUTPUT",
        created=now(),
        crs=_definition(stations.source.sourceCrs()),
        parameters={**plain_parameters(job), **{key: renamed.get(name, name) for key, name in stations.fields.items()}},
        fields=list(renamed.values()),
        settings=asdict(settings),
        model=asdict(estimate.model) if estimate else {},
        dtm=_stored_dtm(job, stations, job.raster("DTM")),
        other_dtms=other_dtms,
        models=models,
        roads=_stored_roads(job),
        followers={name: table_of(each) and seen_from(points, table_of(each)) for name, each in followers.items()},
        doubtful=review_order(matches.status, matches.r95.round(2), shift.round(2))[:DOUBTFUL_ROWS].tolist(),
    )
    for name, layer in followers.items():
        save_run(layer, Run(run.id, name))
    if not save_run(points, run):
        job.warn(tr("The run could not be stored with the stations, so the inspector cannot show them."))


def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def _output(job: Job, name: str, opened: QgsProcessingContext) -> QgsVectorLayer | None:
    destination = job.destinations[name]
    temporary = job.context.temporaryLayerStore().mapLayer(destination)
    if temporary is not None:
        return temporary
    return QgsProcessingUtils.mapLayerFromString(destination, opened, True, QgsProcessingUtils.LayerHint.Vector)


def plain_parameters(job: Job) -> dict[str, Any]:
    """As they were evaluated. Defaults are included, since a later version may have others."""
    readers = {
        "boolean": job.flag,
        "enum": job.choice,
        "band": job.integer,
        "number": job.number,
        "distance": job.number,
        "field": job.text,
        "string": job.text,
    }
    return {
        each.name(): readers[each.type()](each.name())
        for each in job.algorithm.parameterDefinitions()
        if each.type() in readers and (job.given(each.name()) or each.defaultValue() is not None)
    }


def _other_dtms(
    job: Job, stations: Stations, relocation: MergedRelocation
) -> tuple[list[StoredDtm], list[dict[str, Any]]]:
    """As `Run.other_dtms` and `Run.models`."""
    rasters: list[StoredDtm] = []
    models: list[dict[str, Any]] = [{}]
    for each, (_, found) in zip(parts_of(stations), relocation.parts):
        dtm = each.stations.dtm
        grid, tiles = (len(models), dtm.tiles) if is_other_dtm(job, dtm) else (0, dtm.tiles[1:])
        models[grid : grid + 1] = [asdict(found.estimate.model) if found.estimate else {}]
        rasters += [replace(_stored_dtm(job, stations, tile.layer, grid), name=tile.name) for tile in tiles]
    return rasters, models if rasters else []


def _stored_dtm(job: Job, stations: Stations, layer: QgsRasterLayer, grid: int = 0) -> StoredDtm:
    band = 1 if grid else job.integer("BAND") or 1
    return StoredDtm(
        *_name_and_source(layer),
        crs=_definition(layer.crs()),
        nodata=[[each.min(), each.max()] for each in layer.dataProvider().userNoDataValues(band)],
        own_nodata=layer.dataProvider().useSourceNoDataValue(band),
        operation=stations.transforms.calculateCoordinateOperation(stations.source.sourceCrs(), layer.crs()),
        grid=grid,
    )


def _stored_roads(job: Job) -> StoredRoads:
    """Only a file's source is kept. Any other layer is found again by its name."""
    layer = job.layer("ROADS") if job.given("ROADS") else None
    if layer is None:
        return StoredRoads()
    name, source = _name_and_source(layer)
    return StoredRoads(name, source if layer.providerType() == "ogr" else "", crs=_definition(layer.crs()))


def _name_and_source(layer: QgsMapLayer) -> tuple[str, str]:
    """The record travels with the result, so it leaves out a source that may hold a password."""
    provider, source = layer.providerType(), layer.source()
    if is_harmless(provider, source):
        return layer.name(), source
    return public_name(layer.name(), provider, source), ""


def _definition(crs: QgsCoordinateReferenceSystem) -> str:
    """A code, unless it is one that only this user's QGIS knows."""
    if crs.authid() and not crs.authid().startswith("USER"):
        return str(crs.authid())
    return str(crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED))
