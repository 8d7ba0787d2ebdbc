"""Working one station of a result out again, with the code and the settings of its run."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsMemoryProviderUtils,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...core.arrays import Floats
from ...core.messages import InputError
from ...core.relocate import Settings
from ...core.relocate.inspection.base import Examination
from ...core.relocate.inspection.costs import CostExamination
from ...core.relocate.inspection.posterior import PosteriorExamination
from ...core.relocate.inspection.profiles import Section, heights_at, sections
from ...core.relocate.statistical.model import Model, Prior
from ...core.survey import Survey
from ...core.survey.repeats import distinct_stations
from ...core.survey.screening import screen
from ...core.terrain import covers, to_grid, to_map
from ..dtm import Dtm
from ..features.fields import SHAPEFILE_WIDTH
from ..log import NoLog
from ..rasters.several import open_dtms
from ..rasters.units import CHOICES
from ..results.model_columns import stored_prior
from ..review.station_features import moved_to, old_position, position, recorded_at, value
from ..schema.relocation import TM_DTM, TM_STATUS
from ..stations.options import COORDINATES, FIELD_PARAMETERS, VALUE_PARAMETERS, StationOptions
from ..stations.reading import Stations, read_survey
from ..stations.roads import roads_near
from .stored_dtm import find_dtm
from .stored_run import Run, StoredDtm

MATCHING_PARAMETERS = (
    *("METHOD", "SEARCH_RADIUS", "WHOLE_DTM", "HEIGHT_SCALE", "COMMON_SHIFT"),
    *("POSITION_SD", "HEIGHT_BIAS", "DTM_SD", "SLOPE_SD", "CONTROL_ID_FIELD"),
)
"""A run stores these too, but its settings and its model already hold their effect."""


@dataclass(frozen=True)
class Replayed:
    """A station, with its repeat readings merged as the run merged them."""

    features: list[QgsFeature]
    """The one that was asked for, then its repeats."""
    heights: Floats
    """The measured height of each feature."""
    station: Survey
    examination: Examination
    prior: Prior | None
    """What the rest of the survey says of its offset. Only the statistical method has one."""
    stations: Stations
    """As they were read, the one that was asked for first."""
    layer: QgsVectorLayer
    """What they were read from. Their source points into it, and QGIS 3.22 crashes if it is freed first."""

    def points_at(self, offsets: Floats) -> list[QgsPointXY]:
        """In the layer's CRS, of (m, 2) offsets. As in the run, only the move is transformed."""
        dtm, station = self.stations.dtm, self.station
        on_dtm = to_map(dtm, station.position + np.vstack([(0, 0), offsets]) @ station.frame[0].T)
        xy = dtm.to_crs(on_dtm, self.stations.source.sourceCrs(), self.stations.transforms)
        return [QgsPointXY(*each) for each in (self.stations.table.xy[0] + xy[1:] - xy[0]).tolist()]

    def offset_of(self, point: QgsPointXY) -> Floats:
        """(2,) of a point in the layer's CRS. The recorded position gives exactly zero."""
        if point == old_position(self.features[0]):
            return np.zeros(2)
        dtm, xy = self.stations.dtm, np.array([[point.x(), point.y()]])
        on_dtm = dtm.from_crs(xy, self.stations.source.sourceCrs(), self.stations.transforms)
        return self.station.offset_of(to_grid(dtm, on_dtm))[0]

    def is_on_dtm(self, offset: Floats) -> bool:
        return bool(covers(self.stations.dtm, self.station.position_at(offset[None]))[0])

    def shift(self, offset: Floats) -> Floats:
        """(2,) true metres east and north."""
        return self.stations.ground_shift(np.tile(offset, (len(self.stations.survey), 1)))[0]

    def misfits(self, offset: Floats) -> Floats:
        """For each feature, its height minus the DTM's."""
        return self.heights - heights_at(self.stations.dtm, self._on_dtm, offset, np.zeros((1, 2)))

    def sections(self, offset: Floats) -> list[Section]:
        return sections(self.stations.dtm, self._on_dtm, offset, self.examination.height_bias)

    @property
    def _on_dtm(self) -> Survey:
        return self.station.moved(self.examination.dtm_offset)


class Replay:
    """Raises `InputError` for a run that this version cannot repeat faithfully."""

    def __init__(
        self, layer: QgsVectorLayer, run: Run, dtm: QgsRasterLayer, roads: QgsVectorLayer | None = None
    ) -> None:
        _refuse_unknown(run.parameters, [*FIELD_PARAMETERS, *VALUE_PARAMETERS, *MATCHING_PARAMETERS])
        _refuse_unknown(run.settings, [each.name for each in fields(Settings)])
        for record in (run.model, *run.models):
            _refuse_unknown(record, [each.name for each in fields(Model)])
        self.layer, self.run, self.dtm, self.roads = layer, run, dtm, roads
        self.options = StationOptions.from_values(run.parameters)
        self.settings = Settings(**run.settings)
        self._models = [Model.from_record(record) for record in run.models or [run.model]]
        self._dtms: dict[int, Dtm] = {}
        self.crs = QgsCoordinateReferenceSystem(run.crs)
        if self.crs.authid() and layer.crs().authid() not in ("", self.crs.authid()):
            raise InputError(
                "The run wrote this layer in {then}, and it is now in {now}. Inspect the original.",
                then=self.crs.authid(),
                now=layer.crs().authid(),
            )
        self.transforms = QgsCoordinateTransformContext()
        for stored in (run.dtm, *run.other_dtms):
            if stored.operation:
                self.transforms.addCoordinateOperation(
                    self.crs, QgsCoordinateReferenceSystem(stored.crs), stored.operation
                )

    def station(self, feature: QgsFeature, examination: Examination | None = None) -> Replayed:
        """The station is searched for again, unless its `examination` is at hand."""
        old = old_position(feature)
        if old is None:
            raise InputError("The station has no usable position.")
        others = [each for each in recorded_at(self.layer, old, position(feature)) if each.id() != feature.id()]
        features = [feature, *others]
        as_recorded = self._as_recorded(features, old)
        options, name = self._options(), value(feature, TM_DTM)
        grid = next((each.grid for each in self.run.other_dtms if each.name == name), 0)
        dtm, model = self._dtm(grid), self._models[grid]
        stations = read_survey(as_recorded, dtm, options, self.transforms, NoLog(), excerpt=True)
        if not screen(stations.dtm, stations.survey)[1][0]:
            raise InputError("The station has no readings, or lies off the DTM.")
        distinct, number = distinct_stations(stations.survey)
        station, rows = distinct[number[:1]], np.flatnonzero(number == number[0])
        prior = (stored_prior(feature) or model.prior(station)) if self.settings.method == "statistical" else None
        examination = examination or self._examine(stations, station, model, prior)
        repeats, heights = [features[row] for row in rows], stations.survey.height[rows]
        return Replayed(repeats, heights, station, examination, prior, stations, as_recorded)

    def _examine(self, stations: Stations, station: Survey, model: Model, prior: Prior | None) -> Examination:
        if prior is None:
            return CostExamination(stations.dtm, station, self.settings)
        if self.roads is not None and model.road_share:
            station = station.with_roads(roads_near(self.roads, stations))
        return PosteriorExamination(stations.dtm, station, model, prior)

    def _dtm(self, grid: int) -> Dtm:
        """With all its tiles, as in the run. It is opened when a station first needs it."""
        if grid not in self._dtms:
            tiles = [self._raster(each) for each in self.run.other_dtms if each.grid == grid]
            band, unit = self.options.band or 1, CHOICES[self.options.dtm_unit]
            self._dtms[grid] = (open_dtms(tiles) if grid else open_dtms([self.dtm, *tiles], band, unit))[0]
        return self._dtms[grid]

    def _raster(self, stored: StoredDtm) -> QgsRasterLayer:
        found = find_dtm(self.run, self.layer, self.layer.project() or QgsProject.instance(), stored)
        if found is None:
            raise InputError(
                "The DTM '{name}' is no longer where the run read it. Add it to the project under that name.",
                name=stored.name,
            )
        return found

    def _as_recorded(self, features: list[QgsFeature], old: QgsPointXY) -> QgsVectorLayer:
        """A layer of the features as the run read them."""
        layer = QgsMemoryProviderUtils.createMemoryLayer(
            self.layer.name(), self.layer.fields(), self.layer.wkbType(), self.crs
        )
        copies = [QgsFeature(each) for each in features]
        for copy in copies:
            copy.setGeometry(moved_to(copy.geometry(), old))
        layer.dataProvider().addFeatures(copies)
        return layer

    def _options(self) -> StationOptions:
        """`tm_old_x` and `tm_old_y` hold what the run made of any fields of coordinates, and no ID is needed."""
        needed = {key: name for key, name in self.options.fields.items() if key not in (*COORDINATES, "ID_FIELD")}
        return replace(self.options, fields={key: self._field(name) for key, name in needed.items()})

    def _field(self, name: str) -> str:
        """A shapefile cuts a long name short, but keeps its place before `tm_status`."""
        names = self.layer.fields().names()
        if name.lower().startswith("tm_") and name not in self.run.fields:
            raise InputError(
                "The run read the field '{field}' and then replaced it with its own. Rename that field in the input "
                "and relocate again.",
                field=name,
            )
        if name not in names and len(name.encode()) > SHAPEFILE_WIDTH and name in self.run.fields:
            index = names.index(TM_STATUS) - len(self.run.fields) + self.run.fields.index(name)
            if index >= 0 and name.startswith(names[index][:-3]):
                return str(names[index])
        return name


def _refuse_unknown(stored: Iterable[str], known: Iterable[str]) -> None:
    if unknown := sorted(set(stored) - set(known)):
        raise InputError(
            "The run used settings that this version of Terrain Match does not know ({names}). Update the plugin to "
            "inspect it.",
            names=", ".join(unknown),
        )
