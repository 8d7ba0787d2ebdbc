"""`REPORT`: one self-contained HTML page about a run of `relocate`, whose size does not grow with the survey."""

from __future__ import annotations

from ...core.progress import Progress
from ...core.relocate import Settings
from ...core.relocate.several_dtms import MergedRelocation
from ...i18n import tr
from ...layers.job import Job
from ...layers.stations.reading import Stations
from ..installation import installation_advice
from . import opening, provenance, tables
from .markup import Html, notice, page, paragraph, save, section
from .outcome import ReportedRun


def write_report(
    job: Job, stations: Stations, settings: Settings, relocation: MergedRelocation, progress: Progress
) -> None:
    outcome = ReportedRun.of(stations, relocation)
    charts = _charts(job, outcome, progress)
    text = page(
        tr("Relocated stations: {layer}").format(layer=provenance.stations_name(job)),
        paragraph(provenance.dateline(settings), "quiet"),
        *map(notice, job.warnings),
        *opening.summary(outcome),
        section(tr("Method"), opening.method(settings.method)),
        section(tr("Stations by status"), tables.statuses(outcome), tables.reasons(outcome), charts.get("map")),
        section(tr("Estimated errors"), tables.estimates(outcome), charts.get("shared"), charts.get("bias")),
        section(tr("Check against control"), tables.control(outcome)),
        section(tr("Shifts"), tables.shifts(outcome), charts.get("shifts")),
        section(tr("Height misfit"), tables.misfits(outcome), charts.get("misfits")),
        section(tr("Shifts by group"), tables.groups(outcome)),
        section(tr("Stations to review first"), tables.review(outcome)),
        section(tr("Inputs and outputs"), provenance.layers(job, stations)),
        section(tr("Settings"), provenance.settings(job, stations, settings)),
        section(tr("Versions"), provenance.versions()),
    )
    save(text, job.file("REPORT"))


def _charts(job: Job, outcome: ReportedRun, progress: Progress) -> dict[str, Html | None]:
    progress(0)
    try:
        from . import charts, field_maps, overview
    except ImportError:
        job.warn(tr("The report has no map and no charts.") + " " + installation_advice("Matplotlib"))
        return {}
    drawn: dict[str, Html | None] = {}
    maps = {"map": overview.draw, "shared": field_maps.shifts, "bias": field_maps.height_bias}
    for name, draw in {**maps, "shifts": charts.shifts, "misfits": charts.misfits}.items():
        progress((len(drawn) + 1) / 6)
        drawn[name] = draw(outcome)
    return drawn
