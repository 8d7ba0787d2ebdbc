"""A layer of stations as `gravity` needs it: latitudes, observed gravity, any earlier positions, and several DTMs."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsFeatureSource,
    QgsWkbTypes,
)

from ...core.arrays import Floats, Integers
from ...core.gravity.observations import CLEAR_MISFIT, is_on_earth, require_milligals, require_one_height_unit
from ...core.gravity.stations import GravityStations
from ...core.gravity.terrain_correction import CorrectionSettings, corrections_at
from ...core.messages import InputError
from ...core.progress import Progress, part
from ...core.terrain.placement import Placement
from ...i18n import tr
from ..crs.datums import settle_operation
from ..crs.ground import Ground, transform
from ..dtm import Dtm
from ..features.table import read_points
from ..job import Job
from ..rasters.several import open_dtms
from ..rasters.units import CHOICES
from ..runs.stored_run import Run
from ..schema.relocation import TM_NEW_X, TM_NEW_Y, TM_R95
from ..writing.previous_result import earlier_positions, is_result
from .inputs import open_inputs
from .options import COORDINATES, StationOptions
from .positions import station_source
from .reading import Stations, read_survey

SAMPLE = 300
"""Stations whose heights are compared with the DTM's before the work starts."""


@dataclass(frozen=True)
class GravityInput:
    stations: Stations
    observed: GravityStations
    dtms: list[Dtm]
    transforms: QgsCoordinateTransformContext

    def placements(self, rows: Integers) -> list[Placement]:
        xy, crs = self.stations.table.xy[rows], self.stations.source.sourceCrs()
        return [dtm.placement(dtm.from_crs(xy, crs, self.transforms)) for dtm in self.dtms]


def read_gravity_input(job: Job, run: Run | None, progress: Progress) -> GravityInput:
    """`run` is the relocation that wrote the input, if any. What the user leaves open is read as it was then."""
    source = station_source(job)
    options, crs = _options(job, source, run), source.sourceCrs()
    open_inputs(job, options.fields)  # it refuses what cannot be read
    dtms = open_dtms([job.raster("DTM"), *job.layers("OTHER_DTMS")], options.band or 1, CHOICES[options.dtm_unit])
    for dtm in dtms:
        dtm.call_often(job.checkpoint)
        text = tr("DTM '{name}': heights in units of {metres:g} m, tiles: {count}.")
        job.log(text.format(name=dtm.name, metres=dtm.metres_per_height, count=len(dtm.tiles)))
    stations = read_survey(
        source, dtms[0], options, job.context.transformContext(), job, part(progress, 0, 0.5), others=dtms[1:]
    )
    xy, transforms, unknown = stations.table.xy, stations.transforms, np.full(len(stations.table.ids), np.nan)
    world = QgsCoordinateReferenceSystem("EPSG:4326")
    for other in {each.toWkt(): each for each in (world, *(dtm.crs for dtm in dtms)) if each != dtms[0].crs}.values():
        transforms = settle_operation(transforms, xy, crs, other, job)

    gravity = _gravity(job, stations) if "GRAVITY_FIELD" in stations.numbers else unknown
    latitude, recorded = _latitudes(stations, QgsCoordinateTransform(crs, world, transforms)), np.full(xy.shape, np.nan)
    if is_result(source.fields()):
        earlier = earlier_positions(source, stations.table.ids, part(progress, 0.5, 0.9))
        recorded = Ground(crs, job.checkpoint).offsets(xy, earlier)
    r95 = stations.numbers.get(TM_R95, unknown)
    found = GravityInput(
        stations, GravityStations(latitude, stations.survey.height, gravity, recorded, r95), dtms, transforms
    )
    _compare_heights(job, found, part(progress, 0.9, 1))
    return found


def read_labels(stations: Stations, field: str, progress: Progress) -> tuple[Integers, list[str]]:
    """`PointTable.labels` of a further field. A database may give its rows in another order the second time."""
    table = read_points(stations.source, [field], progress)
    (codes, names), order = table.labels(field), np.argsort(table.ids)
    return codes[order[np.searchsorted(table.ids, stations.table.ids, sorter=order).clip(max=len(order) - 1)]], names


def _options(job: Job, source: QgsFeatureSource, run: Run | None) -> StationOptions:
    options, names = StationOptions.from_job(job), source.fields().names()
    fields = {**options.fields, "GRAVITY_FIELD": job.text("GRAVITY_FIELD")}
    if is_result(source.fields()):
        fields[TM_R95] = TM_R95 if TM_R95 in names else ""
        if {TM_NEW_X, TM_NEW_Y} <= set(names) and source.wkbType() == QgsWkbTypes.Type.NoGeometry:
            fields.update({key: fields[key] or name for key, name in zip(COORDINATES, (TM_NEW_X, TM_NEW_Y))})
    if run is None:
        return replace(options, fields=fields)
    then = StationOptions.from_values(run.parameters)
    for key in ("HEIGHT_FIELD", "GROUP_FIELD"):
        if not fields.get(key) and then.fields.get(key) in names:
            fields[key] = then.fields[key]
    same_heights = fields["HEIGHT_FIELD"] == then.fields.get("HEIGHT_FIELD", "")
    unit = options.height_unit or (then.height_unit if same_heights else options.height_unit)
    return replace(options, fields=fields, height_unit=unit, decimal_mark=options.decimal_mark or then.decimal_mark)


def _gravity(job: Job, stations: Stations) -> Floats:
    gravity, field = stations.numbers["GRAVITY_FIELD"], stations.fields["GRAVITY_FIELD"]
    require_milligals(gravity, field)
    impossible = np.isfinite(gravity) & ~is_on_earth(gravity)
    if impossible.any():
        text = tr(
            "Stations whose '{field}' cannot be gravity in mGal, such as {value:.10g}, get no anomalies: {count}."
        )
        job.warn(text.format(field=field, value=gravity[impossible][0], count=impossible.sum()))
    return np.where(impossible, np.nan, gravity)


def _latitudes(stations: Stations, to_world: QgsCoordinateTransform) -> Floats:
    """On WGS 84. An old datum's own latitudes can be 200 m out, which is 0.16 mGal."""
    xy, crs = stations.table.xy, stations.source.sourceCrs()
    if np.isnan(Ground(crs).degrees(xy[np.isfinite(xy[:, 0])][:SAMPLE])).all():
        if "GRAVITY_FIELD" in stations.numbers:
            raise InputError("Anomalies need latitudes, and the stations' local grid has none. Transform them first.")
        return np.full(len(xy), np.nan)
    return transform(to_world, xy)[:, 1]


def _compare_heights(job: Job, found: GravityInput, progress: Progress) -> None:
    height = found.observed.height
    rows = np.flatnonzero(np.isfinite(height))
    if not len(rows):
        raise InputError("No station has a height. Choose {parameter}.", parameter=job.label("HEIGHT_FIELD"))
    rows = rows[:: 1 + len(rows) // SAMPLE]
    here, beneath = np.zeros((len(rows), 1, 2)), CorrectionSettings(outer_radius=1)
    misfit = corrections_at(found.placements(rows), height[rows], here, beneath, progress)[0].misfit
    if found.stations.options.check_readings:
        require_one_height_unit(height[rows], height[rows] - misfit)
    if np.isfinite(misfit).any():
        typical = float(np.nanmedian(misfit))
        job.log(tr("Station height minus the DTM's is typically {metres:.1f} m.").format(metres=typical))
        if abs(typical) > CLEAR_MISFIT:
            job.warn(
                tr("Check that the stations and the DTM measure height from one surface: the sea or the ellipsoid.")
            )
