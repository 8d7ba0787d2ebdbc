"""`terrainmatch:simulate`: a survey with known truth, from any DTM."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessing,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsWkbTypes,
)

from ..core.messages import InputError
from ..core.progress import part
from ..i18n import tr
from ..layers.job import Job
from .base import Algorithm, number
from .simulation_parameters import advanced_parameters, fieldwork_of
from .station_parameters import add_dtm_parameters

if TYPE_CHECKING:
    from ..core.arrays import Integers
    from ..core.simulation import Simulation

POINTS = QgsProcessing.SourceType.TypeVectorPoint


class Simulate(Algorithm):
    def name(self) -> str:
        return "simulate"

    def displayName(self) -> str:
        return tr("Simulate a survey")

    def shortHelpString(self) -> str:
        return tr(
            "Makes stations whose true positions are known, to learn what relocation can do on your terrain. Heights "
            "and slopes are read off the DTM with measuring errors, and each station is then written down at a wrong "
            "position.\n\nRun 'Relocate stations' on the output, which needs no settings for it, and then 'Evaluate "
            "a result'. The true positions are in the fields true_x and true_y."
        )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        add_dtm_parameters(self)
        self.add(
            number("COUNT", tr("Number of stations"), 300, low=1, high=10_000_000, whole=True),
            tr("They are placed at random, with their whole crosses on the DTM."),
        )
        self.add(
            QgsProcessingParameterFeatureSource("POINTS", tr("Or stations at these points"), [POINTS], optional=True),
            tr("The true positions, in place of random ones. The output's field id holds their feature IDs."),
        )
        arms = [tr("Four"), tr("Eight"), tr("None"), tr("The steepest slope and its aspect")]
        self.add(
            QgsProcessingParameterEnum("ARMS", tr("Arms"), arms, defaultValue=0),
            tr("The directions in which slopes are measured. With none, a station has only its height."),
        )
        self.add(
            number("POSITION_ERROR", tr("Position error (m)"), 90, low=0, high=10_000),
            tr("The standard deviation of the recorded position, east and north each."),
        )
        self.add(
            number("DTM_ERROR", tr("DTM error (m)"), 2, low=0, high=1000),
            tr(
                "The standard deviation between the DTM and the real ground: about 0.3 m for LiDAR, and 2 to 5 m for "
                "DTED or SRTM. With 0 the result is better than any real one will be."
            ),
        )
        for parameter, help_text in advanced_parameters():
            self.add(parameter, help_text, advanced=True)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Simulated stations"), POINTS),
            tr("The stations at their wrong positions, with their readings and true positions."),
        )
        self.add(
            QgsProcessingParameterFeatureSink("CONTROL", tr("Control points"), POINTS, None, True, False),
            tr("Some of the stations at their true positions, to give to 'Relocate stations' as its control points."),
            advanced=True,
        )

    def run_job(self, job: Job) -> dict[str, Any]:
        from dataclasses import replace

        import numpy as np

        from ..core.simulation import simulate
        from ..layers.crs.datums import settled_transforms
        from ..layers.crs.ground import require_crs
        from ..layers.dtm_roads import roads_on
        from ..layers.features.table import read_points
        from ..layers.stations.reading import open_dtm

        dtm, given, roads = open_dtm(job), None, None
        if job.given("ROADS"):
            roads = roads_on(dtm, job.source("ROADS"), job, part(job.progress, 0, 0.1))
        if job.given("POINTS"):
            source = job.source("POINTS")
            crs = require_crs(source.sourceCrs(), source.sourceName())
            given = read_points(source, progress=part(job.progress, 0.1, 0.2))
            context = settled_transforms(job, given.xy, crs, dtm.crs)
        made = simulate(
            dtm,
            job.integer("COUNT") if given is None else dtm.from_crs(given.xy, crs, context),
            fieldwork_of(job),
            seed=job.integer("SEED"),
            roads=roads,
            frames=dtm.ground.frames,
            progress=part(job.progress, 0.1 if given is None else 0.2, 0.4),
        )
        if given is not None:
            made, ids = replace(made, xy=dtm.to_crs(made.xy, crs, context), true_xy=given.xy), given.ids
        else:
            crs, ids = dtm.crs, np.arange(1, len(made.xy) + 1)
        _report(job, made)
        _write(job, made, ids, crs)
        return {}


def _report(job: Job, made: Simulation) -> None:
    import numpy as np

    measured = np.isfinite(made.survey.height)
    if not measured.any():
        raise InputError(
            "No point of {parameter} lies on the DTM. Check the layers' coordinate reference systems.",
            parameter=job.label("POINTS"),
        )
    text = tr("Stations: {count}, on average {error:.1f} m from their true positions.")
    job.log(text.format(count=len(measured), error=np.nanmean(made.error())))
    if not measured.all():
        job.warn(tr("Points with no DTM under them, and so no readings: {count}.").format(count=(~measured).sum()))
    if made.survey.azimuths and job.number("ARM_LENGTH") != 100:
        job.warn(tr("Set the arm length to {length:g} m when you relocate.").format(length=job.number("ARM_LENGTH")))


def _write(job: Job, made: Simulation, ids: Integers, crs: QgsCoordinateReferenceSystem) -> None:
    from ..layers.features.geometry import passing_points
    from ..layers.writing.outputs import Output, write_new

    kind, is_control = QgsWkbTypes.Type.Point, made.survey.is_control
    stations = Output("OUTPUT", kind, lambda rows: passing_points(made.xy[rows]), {"id": ids, **made.columns})
    write_new(job, stations, crs, part(job.progress, 0.4, 0.95))
    surveyed = made.true_xy[is_control]
    control = Output("CONTROL", kind, lambda rows: passing_points(surveyed[rows]), {"id": ids[is_control]})
    write_new(job, control, crs, part(job.progress, 0.95, 1))
