"""`terrainmatch:evaluate`: a result against known positions."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsWkbTypes,
)

from ..core.progress import Progress, parts
from ..i18n import tr
from ..layers.job import Job
from ..layers.schema.analyses import (
    TM_BETTER,
    TM_COVERED,
    TM_ERR_NEW,
    TM_ERR_OLD,
    TM_NEW_MAX,
    TM_NEW_P50,
    TM_NEW_P90,
    TM_NEW_P95,
    TM_NEWMEAN,
    TM_OLD_MAX,
    TM_OLD_P50,
    TM_OLD_P90,
    TM_OLD_P95,
    TM_OLDMEAN,
    TM_R95_P50,
)
from ..layers.schema.relocation import TM_COUNT, TM_R95, TM_STATUS
from .base import Algorithm
from .station_parameters import points_or_table

if TYPE_CHECKING:
    from ..core.evaluation import Score
    from ..layers.stations.known_positions import KnownPositions

KINDS = QgsProcessing.SourceType
COLUMNS = {
    TM_COUNT: "count",
    TM_OLDMEAN: "before.mean",
    TM_OLD_P50: "before.median",
    TM_OLD_P90: "before.p90",
    TM_OLD_P95: "before.p95",
    TM_OLD_MAX: "before.largest",
    TM_NEWMEAN: "after.mean",
    TM_NEW_P50: "after.median",
    TM_NEW_P90: "after.p90",
    TM_NEW_P95: "after.p95",
    TM_NEW_MAX: "after.largest",
    TM_BETTER: "improved",
    TM_R95_P50: "r95",
    TM_COVERED: "coverage",
}
"""The fields of the table, and the attribute of a `Score` that each holds."""


class Evaluate(Algorithm):
    def name(self) -> str:
        return "evaluate"

    def displayName(self) -> str:
        return tr("Evaluate a result")

    def shortHelpString(self) -> str:
        return tr(
            "Compares relocated stations with their known positions. For all stations and for each status it gives "
            "the error before and after, in ground metres, and how often tm_r95 holds the truth, which should be "
            "about 95% of the time.\n\nA survey from 'Simulate a survey' needs no settings. For real stations, give "
            "a layer of those whose positions you know, and the field that identifies them."
        )

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        points = [KINDS.TypeVectorPoint]
        self.add(
            QgsProcessingParameterFeatureSource("INPUT", tr("Relocated stations"), points),
            tr("The output of 'Relocate stations'. Any other points get only an error after."),
        )
        self.add(
            points_or_table("REFERENCE", tr("Known positions"), optional=True),
            tr(
                "Points in any CRS, or a table with x and y in the stations' CRS. Not needed after 'Simulate a survey'."
            ),
        )
        self.add(
            _field("ID_FIELD", tr("ID of the stations"), "INPUT"),
            tr("The field that joins the stations to the known positions. By default, id."),
        )
        self.add(
            _field("REFERENCE_ID_FIELD", tr("ID of the known positions"), "REFERENCE"),
            tr("By default, the field with the same name as the stations' ID."),
            advanced=True,
        )
        self.add(
            _field("TRUE_X", tr("True x"), "INPUT"),
            tr("The field with the true easting or longitude, in the stations' CRS. By default, true_x."),
            advanced=True,
        )
        self.add(
            _field("TRUE_Y", tr("True y"), "INPUT"),
            tr("The field with the true northing or latitude, in the stations' CRS. By default, true_y."),
            advanced=True,
        )
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Errors by status"), KINDS.TypeVector, optional=True),
            tr("A table with a row for all stations, and one for each status."),
        )
        self.add(
            QgsProcessingParameterFeatureSink("ERRORS", tr("Error lines"), KINDS.TypeVectorLine, None, True, False),
            tr("A line from each station to its known position."),
        )
        for name, (label, _) in _numbers().items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def run_job(self, job: Job) -> dict[str, Any]:
        from ..core.evaluation import ALL, evaluate
        from ..layers.stations.known_positions import read_comparison

        reading, writing = parts(job.progress, 1, 0.1 + job.given("ERRORS"))
        compared = read_comparison(job, reading)
        writing(0)
        scores = evaluate(compared.before, compared.after, compared.r95, compared.status)
        for status, score in scores.items():
            job.log(_sentence(tr("All stations") if status == ALL else status, score))
        if scores[ALL].count < len(compared.status):
            unknown = len(compared.status) - scores[ALL].count
            job.warn(tr("Stations left out, with no position to compare: {count}.").format(count=unknown))
        _write(job, compared, scores, writing)
        values = {name: attrgetter(attribute)(scores[ALL]) for name, (_, attribute) in _numbers().items()}
        return {name: None if math.isnan(value) else value for name, value in values.items()}


def _field(name: str, label: str, layer: str) -> QgsProcessingParameterField:
    return QgsProcessingParameterField(name, label, parentLayerParameterName=layer, optional=True)


def _numbers() -> dict[str, tuple[str, str]]:
    """The numeric outputs: their labels, and their attributes in the `Score` of all stations."""
    return {
        "COUNT": (tr("Stations compared"), "count"),
        "MEAN_BEFORE": (tr("Mean error before (m)"), "before.mean"),
        "MEAN_AFTER": (tr("Mean error after (m)"), "after.mean"),
        "MEDIAN_BEFORE": (tr("Median error before (m)"), "before.median"),
        "MEDIAN_AFTER": (tr("Median error after (m)"), "after.median"),
        "P95_BEFORE": (tr("95th percentile of the error before (m)"), "before.p95"),
        "P95_AFTER": (tr("95th percentile of the error after (m)"), "after.p95"),
        "COVERAGE": (tr("Stations whose tm_r95 holds the truth (%)"), "coverage"),
    }


def _sentence(subject: str, score: Score) -> str:
    if math.isnan(score.before.mean):
        text = tr("{subject} ({count}): mean error {after:.1f} m.")
    else:
        text = tr("{subject} ({count}): mean error {before:.1f} m before, {after:.1f} m after.")
    text += " " + tr("Half are within {median:.1f} m, and 95% within {p95:.1f} m.")
    if not math.isnan(score.coverage):
        text += " " + tr("tm_r95 holds the truth for {coverage:.0f}%.")
    means = {"before": score.before.mean, "after": score.after.mean}
    return text.format(subject=subject, count=score.count, coverage=score.coverage, **means, **vars(score.after))


def _write(job: Job, compared: KnownPositions, scores: dict[str, Score], progress: Progress) -> None:
    import numpy as np

    from ..layers.features.geometry import passing_lines
    from ..layers.writing.outputs import Column, Output, no_geometries, write_new

    table: dict[str, Column] = {TM_STATUS: list(scores)}
    for name, attribute in COLUMNS.items():
        table[name] = np.round([attrgetter(attribute)(score) for score in scores.values()], 3)
    write_new(job, Output("OUTPUT", QgsWkbTypes.Type.NoGeometry, no_geometries, table), compared.crs)
    ends = np.stack([compared.xy, compared.true_xy], axis=1)
    each: dict[str, Column] = {
        TM_STATUS: compared.status,
        TM_ERR_OLD: compared.before,
        TM_ERR_NEW: compared.after,
        TM_R95: compared.r95,
    }
    errors = Output("ERRORS", QgsWkbTypes.Type.LineString, lambda rows: passing_lines(ends[rows]), each)
    write_new(job, errors, compared.crs, progress)
