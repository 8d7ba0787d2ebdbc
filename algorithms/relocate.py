"""Relocate stations against a DTM."""

from __future__ import annotations

from dataclasses import replace
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFileDestination,
)

from ..core.methods import METHODS
from ..core.progress import Progress, part, parts
from ..i18n import tr
from ..layers.job import Job
from .base import Algorithm, number
from .roads_and_control import add_roads_and_control
from .station_parameters import (
    add_layer_parameters,
    add_reading_parameters,
    add_search_radius,
    station_field,
)

if TYPE_CHECKING:
    from qgis.PyQt.QtWidgets import QWidget

    from ..core.relocate import Settings
    from ..core.relocate.several_dtms import SurveyPart
    from ..layers.stations.reading import Stations

READING = 0.07
"""The share of the progress bar for reading the stations."""
FIXABLE = ("POSITION_SD", "HEIGHT_BIAS", "DTM_SD", "SLOPE_SD")
"""Each is named after the number of the error model that it fixes."""
OF_THE_DTM = ("height_bias", "dtm_sd")
"""The fixed numbers that describe `DTM`. Each of `OTHER_DTMS` has its own."""
STATISTICAL_ONLY = ("ROADS", "SLOPE_FIELD", "ASPECT_FIELD", "GROUP_FIELD", "TRAVERSE_FIELD")


class Relocate(Algorithm):
    carries_decisions = ("OUTPUT",)

    def name(self) -> str:
        return "relocate"

    def displayName(self) -> str:
        return tr("Relocate stations")

    def shortHelpString(self) -> str:
        return tr(
            "Moves each station to where its measured height and slopes fit the terrain model, and says how sure "
            "that is.\n"
            "Choose the stations and a DTM. Fields named h, slope_n, slope_e and so on are found for you, and the "
            "default method estimates its own error sizes from the survey. Roads and control points help most where "
            "the ground is gentle.\n"
            "In the result, tm_status is 'located' for one compact region, 'ambiguous' for several or a long one, "
            "and 'unconstrained' where the terrain adds little. Stations marked 'no_fit' or 'skipped' stay in place. "
            "The true position lies within tm_r95 metres of the new one 95 times in 100."
        )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        add_layer_parameters(self)
        add_roads_and_control(self)
        add_reading_parameters(self, steepest=True)
        self._add_shared_errors()
        add_search_radius(self)
        self._add_method()
        self._add_error_model()
        self._add_outputs()

    def createCustomParametersWidget(self, parent: QWidget | None = None) -> QWidget | None:
        from ..ui.station_dialog import station_dialog

        return station_dialog(self, parent)

    def run_job(self, job: Job) -> dict[str, Any]:
        from ..core.relocate.several_dtms import relocate_parts
        from ..layers.results.regions import region_outputs
        from ..layers.results.relocate import write_results
        from ..layers.review.carrying import carry_over
        from ..layers.runs.storing import store_run
        from ..layers.stations.misreadings import check_readings
        from ..layers.stations.reading import read_stations
        from ..ui.relocation_log import log_estimates
        from ..ui.report import write_report
        from ..ui.styles.relocate import style_results

        settings = _settings(job)
        stations = read_stations(job, part(job.progress, 0, READING))
        checking, roads, matching, outlining, writing, reporting = _steps(job, stations, settings)
        check_readings(job, stations, checking)
        if settings.method != "statistical":
            _warn_of_unused(job, stations)
        stations, decisions = carry_over(job, stations)
        relocation = relocate_parts(_parts(job, stations, settings, roads), matching)
        log_estimates(job, stations, relocation)
        regions = region_outputs(job, stations, relocation, outlining)
        write_results(job, stations, relocation, regions, writing, decisions)
        job.complete_sinks()
        style_results(job)
        job.checkpoint()
        store_run(job, stations, settings, relocation)
        if job.given("REPORT"):
            write_report(job, stations, settings, relocation, reporting)
        counts = relocation.matches.counts
        job.log(", ".join(f"{status}: {count}" for status, count in counts.items()))
        return {status.upper(): count for status, count in counts.items()}

    def _add_shared_errors(self) -> None:
        self.add(
            station_field("GROUP_FIELD", tr("Map sheet or other group")),
            tr("Stations with the same value share a shift. This places even those on flat ground."),
        )
        self.add(
            station_field("TRAVERSE_FIELD", tr("Positions: traverse")),
            tr("Stations with the same value lie on one line, along which the position error drifts slowly."),
            advanced=True,
        )
        self.add(
            station_field("ORDER_FIELD", tr("Positions: order along the traverse")),
            tr("A number that rises along each traverse."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterBoolean("COMMON_SHIFT", tr("Positions: estimate a shift common to the survey"), True),
            tr(
                "Finds a shift of up to 1 km, such as a missed change of datum, and applies what the evidence supports."
            ),
            advanced=True,
        )

    def _add_method(self) -> None:
        self.add(
            QgsProcessingParameterEnum(
                "METHOD", tr("Search: method"), [tr(each.label) for each in METHODS], defaultValue=0
            ),
            tr("Only the statistical method calibrates itself, uses groups and traverses, and gives a 95% radius."),
            advanced=True,
        )
        self.add(
            number("HEIGHT_SCALE", tr("Search: height scale"), low=0),
            tr(
                "For the other methods: heights are divided by this before they are compared with distances in the "
                "DTM's units. If empty, it is 10,000 for degrees, and the equivalent of that for other units."
            ),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterBoolean("WHOLE_DTM", tr("Search: the whole DTM"), False),
            tr("Ignores the search radius. The statistical method looks no farther than 5 km even so."),
            advanced=True,
        )

    def _add_error_model(self) -> None:
        for parameter in (
            number("POSITION_SD", tr("Known errors: standard error of the positions (m)"), low=0.1, high=1000),
            number("HEIGHT_BIAS", tr("Known errors: station heights minus the DTM's (m)"), low=-1000, high=1000),
            number("DTM_SD", tr("Known errors: standard error of the DTM on level ground (m)"), low=0.01, high=1000),
            number("SLOPE_SD", tr("Known errors: standard error of the slopes (degrees)"), low=0.01, high=45),
        ):
            self.add(parameter, tr("If empty, it is estimated from the survey."), advanced=True)

    def _add_outputs(self) -> None:
        kind, sink = QgsProcessing.SourceType, QgsProcessingParameterFeatureSink
        self.add(
            sink("OUTPUT", tr("Relocated stations"), kind.TypeVectorPoint),
            tr("Every station, with its own fields and the result in fields that start with tm_."),
        )
        self.add(
            sink("DISPLACEMENTS", tr("Displacements"), kind.TypeVectorLine, optional=True),
            tr("For every station, a line from the recorded position to the new one."),
        )
        self.add(
            sink("SHIFTS", tr("Shifts of the survey and its groups"), kind.TypeVector, None, True, False),
            tr("A table of the estimated shifts and their standard errors, in metres east and north."),
        )
        self.add(
            sink("REGIONS", tr("95% regions"), kind.TypeVectorPolygon, None, True, False),
            tr("For each station placed by the statistical method, the least ground that holds it 95 times in 100."),
        )
        self.add(
            QgsProcessingParameterFileDestination("REPORT", tr("Report"), tr("HTML files (*.html)"), None, True, False),
            tr("One page for the project's records: settings, estimated errors, charts and the stations to review."),
        )
        for name, label in {
            "LOCATED": tr("Number located"),
            "AMBIGUOUS": tr("Number ambiguous"),
            "UNCONSTRAINED": tr("Number unconstrained"),
            "NO_FIT": tr("Number that fit nowhere"),
            "SKIPPED": tr("Number skipped"),
        }.items():
            self.addOutput(QgsProcessingOutputNumber(name, label))


def _steps(job: Job, stations: Stations, settings: Settings) -> list[Progress]:
    """What follows the reading, weighed in the units of `expected_work`, so that the progress bar keeps time."""
    from ..core.relocate.statistical.pipeline import expected_work

    count, is_statistical = len(stations.survey), settings.method == "statistical"
    roads, regions = (is_statistical and job.given(name) for name in ("ROADS", "REGIONS"))
    return parts(
        part(job.progress, READING, 1),
        25_000,
        0.5 * count * roads,
        sum(expected_work(stations.survey)) * (1 + 1.5 * roads) if is_statistical else 5 * count,
        5 * count * regions * (1 + roads),
        0.4 * count * (1 + job.given("DISPLACEMENTS") + 3 * regions),
        70_000 * job.given("REPORT"),
    )


def _parts(job: Job, stations: Stations, settings: Settings, progress: Progress) -> list[SurveyPart]:
    from ..core.relocate.several_dtms import SurveyPart
    from ..layers.stations.roads import read_roads
    from ..layers.stations.several_dtms import current_survey, is_other_dtm, parts_of

    uses_roads = job.given("ROADS") and settings.method == "statistical"
    roads = read_roads(job.source("ROADS"), stations, progress, job) if uses_roads else []
    of_others = replace(settings, fixed={key: value for key, value in settings.fixed.items() if key not in OF_THE_DTM})
    found = []
    for each, segments in zip_longest(parts_of(stations), roads):
        dtm, survey = each.stations.dtm, current_survey(stations, each)
        own_settings = of_others if is_other_dtm(job, dtm) else settings
        found.append(SurveyPart(dtm, survey, each.rows, each.own, own_settings, segments))
    return found


def _warn_of_unused(job: Job, stations: Stations) -> None:
    if unused := [job.label(name) for name in STATISTICAL_ONLY if job.given(name) or name in stations.fields]:
        job.warn(tr("Only the statistical method uses {parameters}.").format(parameters=", ".join(unused)))
    if job.given("CONTROL"):
        job.warn(tr("The control points take their positions, but only the statistical method learns from them."))


def _settings(job: Job) -> Settings:
    from ..core.relocate import Settings

    fixed = {name.lower(): job.number(name) for name in FIXABLE if job.given(name)}
    if not job.flag("COMMON_SHIFT"):
        fixed.update(shift_east=0.0, shift_north=0.0)
    return Settings(
        method=METHODS[job.choice("METHOD")].name,
        search_radius=job.optional_number("SEARCH_RADIUS") or None,
        whole_dtm=job.flag("WHOLE_DTM"),
        height_scale=job.optional_number("HEIGHT_SCALE") or None,
        fixed=fixed,
    )
