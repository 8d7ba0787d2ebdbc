"""The catalogue: what a result says of each station once it is reviewed, without the working fields."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, partial
from operator import itemgetter
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsFeature,
    QgsFeatureSource,
    QgsFields,
)

from ...core.arrays import Flags, Floats
from ...core.messages import InputError
from ...core.progress import Progress, part
from ...core.review_order import DOUBTFUL
from ...i18n import tr
from ..crs.datums import settled_transforms
from ..crs.ground import Ground, require_crs, transform
from ..features.fields import text_fields
from ..features.table import PointTable
from ..job import Job
from ..review.decisions import overruled_columns
from ..review.reasons import in_readers_language
from ..review.records import decisions_of, read_result, texts
from ..runs.stored_run import Run, read_run
from ..schema import analyses, gravity, lineage, relocation, review
from ..schema.gravity import GRAVITY_FIELDS
from ..schema.lineage import TM_FIRST_X, TM_FIRST_Y
from ..schema.relocation import (
    MOVE_FIELDS,
    TM_AZIMUTH,
    TM_NEW_X,
    TM_NEW_Y,
    TM_OLD_X,
    TM_OLD_Y,
    TM_R95,
    TM_REASON,
    TM_SHIFT,
    TM_STATUS,
)
from ..schema.review import RECHECK, TM_COMMENT, TM_CRS, TM_HISTORY, TM_REVIEW, TM_SD, TM_WHO
from ..writing.outputs import Output, write_copies
from .moves import move_columns

SHEET_ROWS = 1_048_575
"""Those of a spreadsheet, less its heading."""
FORMULA = re.compile(r"\s*(=|@|of:=|[-+](?![\d.,\s]*([eE][-+]?\d+)?$))")
"""The start of a text that a spreadsheet would evaluate. A signed number, or a dash alone, is harmless."""
OUR_FIELDS = {
    name
    for schema in (analyses, gravity, lineage, relocation, review)
    for constant, name in vars(schema).items()
    if constant.startswith("TM_")
}


@dataclass(frozen=True)
class Catalogue:
    source: QgsFeatureSource
    table: PointTable
    run: Run | None
    crs: QgsCoordinateReferenceSystem
    columns: dict[str, Any]
    """Arrays, with the coordinates in `crs`."""
    xy: Floats
    """(n, 2) the final positions in `crs`, before any rounding."""

    @property
    def to_review(self) -> Flags:
        """The doubtful stations that have no decision, and those whose decision needs another look."""
        status, decision = self.columns[TM_STATUS], self.columns[TM_REVIEW]
        return (np.any([status == each for each in DOUBTFUL], 0) & ~decision.astype(bool)) | (decision == RECHECK)

    @property
    def lacks_gravity(self) -> Flags:
        """In a catalogue with gravity fields, the stations that have a position but none of their values."""
        empty = [np.isnan(self.columns[name]) for name in GRAVITY_FIELDS if name in self.columns]
        return np.all(empty, 0) & np.isfinite(self.xy[:, 0]) if empty else np.zeros(len(self.xy), bool)


def read_catalogue(job: Job, progress: Progress) -> Catalogue:
    source, layer = job.source("INPUT"), job.layer("INPUT")
    _check(job, source)
    own, run = require_crs(source.sourceCrs(), source.sourceName()), read_run(layer) if layer is not None else None
    table = read_result(
        source, (TM_STATUS, TM_REASON, TM_R95, TM_FIRST_X, TM_FIRST_Y, *GRAVITY_FIELDS), part(progress, 0, 0.85)
    )
    ground = Ground(own, job.checkpoint)
    decisions, dragged = decisions_of(table, ground)
    if dragged.any() and run and run.crs and QgsCoordinateReferenceSystem(run.crs) != own:
        raise InputError("This layer is no longer in the CRS of its run. Write the catalogue from the original.")
    if dragged.any():
        text = tr("Points that were moved with no record of it, and so count as placed by hand: {count}.")
        job.warn(text.format(count=dragged.sum()))

    progress(0.9)
    figures, old, rows = _figures(table), decisions.recorded, np.flatnonzero(decisions.overruled)
    moves, record = ground.offsets(old[rows], decisions.xy[rows]), decisions.columns
    for name, column in overruled_columns(record[TM_REVIEW][rows], moves, record[TM_SD][rows]).items():
        if name in figures:
            figures[name][rows] = column
    if {TM_FIRST_X, TM_FIRST_Y} <= table.columns.keys():
        old = np.column_stack([table.numbers(TM_FIRST_X), table.numbers(TM_FIRST_Y)])
        figures.update(move_columns(ground.offsets(old, decisions.xy)))
    reduced = {name: np.where(dragged, np.nan, table.numbers(name)) for name in GRAVITY_FIELDS if name in table.columns}

    progress(0.95)
    crs = job.crs("TARGET_CRS") if job.given("TARGET_CRS") and job.crs("TARGET_CRS").isValid() else own
    old, new = _in_crs(job, own, crs, old, decisions.xy)
    rounded = np.column_stack([old, new]).round(9 if crs.isGeographic() else 3)
    coordinates = dict(zip((TM_OLD_X, TM_OLD_Y, TM_NEW_X, TM_NEW_Y), rounded.T))
    label = crs.authid() if crs.authid() and not crs.authid().startswith("USER") else crs.toProj()
    columns = {**coordinates, TM_CRS: np.array([label], object).repeat(len(new)), **figures, **record, **reduced}
    return Catalogue(source, table, run, crs, columns, new)


def write_catalogue(job: Job, catalogue: Catalogue, progress: Progress) -> None:
    table, columns, own = catalogue.table, catalogue.columns, set(catalogue.run.fields if catalogue.run else ())
    working = {*columns, *OUR_FIELDS - own, *({"fid"} - own if catalogue.run else ())}
    progress(0)
    geometries, amend = partial(table.geometries, catalogue.xy), None
    if _suffix(job) in (".csv", ".tsv", ".ods"):  # XLSX marks text as text
        typed = {name: list(map(cache(_as_text), columns[name])) for name in (TM_WHO, TM_COMMENT, TM_HISTORY)}
        columns, amend = {**columns, **typed}, partial(_keep_own_text, len(columns))
    output = Output(
        "OUTPUT", table.geometry_type, geometries, columns, left_out=working, crs=catalogue.crs, amend=amend
    )
    write_copies(job, catalogue.source, table.ids, [output], progress)


def _check(job: Job, source: QgsFeatureSource) -> None:
    if missing := [name for name in MOVE_FIELDS if source.fields().lookupField(name) < 0]:
        raise InputError(
            "The layer '{layer}' is not a result of 'Relocate stations': it has no field {field}.",
            layer=source.sourceName(),
            field=missing[0],
        )
    if _suffix(job) in (".xlsx", ".ods") and source.featureCount() > SHEET_ROWS:
        raise InputError("A spreadsheet holds at most {limit} stations. Write a CSV or a GeoPackage.", limit=SHEET_ROWS)


def _figures(table: PointTable) -> dict[str, Any]:
    """What the result says of each station, with the reasons in the user's language."""
    count, known = len(table.ids), table.columns
    words = {name: texts(table, name) if name in known else np.full(count, None) for name in (TM_STATUS, TM_REASON)}
    translated = cache(lambda reason: reason and in_readers_language(reason))
    words[TM_REASON] = np.array(list(map(translated, words[TM_REASON])), object)
    names = TM_SHIFT, TM_AZIMUTH, TM_R95
    return {**words, **{name: table.numbers(name) if name in known else np.full(count, np.nan) for name in names}}


def _in_crs(
    job: Job, own: QgsCoordinateReferenceSystem, crs: QgsCoordinateReferenceSystem, old: Floats, new: Floats
) -> tuple[Floats, Floats]:
    operation = QgsCoordinateTransform(own, crs, settled_transforms(job, new, own, crs))
    moved = transform(operation, new, job.checkpoint)
    if lost := (np.isnan(moved[:, 0]) & ~np.isnan(new[:, 0])).sum():
        text = tr("Stations that have no coordinates in {crs}: {count}.")
        job.warn(text.format(crs=crs.userFriendlyIdentifier(), count=lost))
    return transform(operation, old, job.checkpoint), moved


def _suffix(job: Job) -> str:
    path = job.destination("OUTPUT").path
    return path.suffix.lower() if path else ""


def _as_text(text: str | None) -> str | None:
    """With an apostrophe in front, if a spreadsheet would take it for a formula."""
    return f"'{text}" if text and FORMULA.match(text) else text


def _keep_own_text(added: int, features: list[QgsFeature], fields: QgsFields) -> None:
    """`_as_text` on the stations' own fields, which are all but the last `added`."""
    for index in (each for each in text_fields(fields) if each < len(fields) - added):
        for feature, text in zip(features, map(itemgetter(index), features)):
            if isinstance(text, str) and FORMULA.match(text):
                feature[index] = _as_text(text)
