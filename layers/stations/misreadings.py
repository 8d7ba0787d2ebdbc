"""Stopping a run whose data fit the DTM far better under other settings, and naming those."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import Qgis

from ...core.messages import InputError
from ...core.progress import Progress, part
from ...core.relocate.misreadings import (
    FEWEST,
    better_crosses,
    better_heights,
    is_unrelated,
    likely_orders,
    misread_groups,
    trial_rows,
)
from ...core.survey import Survey
from ...i18n import tr
from ..job import Job
from ..rasters.units import FOOT
from .measurements import rise_of
from .options import ARMS, SlopeUnit, StationOptions
from .reading import Stations
from .several_dtms import is_other_dtm, parts_of

ANGLES = (SlopeUnit.DEGREES, SlopeUnit.GONS)
LENGTH_FACTORS = (0.25, 0.5, 2.0)
"""The other lengths of arm that are tried, as multiples of the stated one."""


def check_readings(job: Job, stations: Stations, progress: Progress) -> None:
    """Raise an error that says what to change if the survey as a whole, or one of its groups, looks misread."""
    parts = parts_of(stations) if stations.options.check_readings else []
    for number, each in enumerate(parts):
        _check_on_dtm(each.stations, is_other_dtm(job, each.stations.dtm), part(progress, number / len(parts), 1))


def _check_on_dtm(stations: Stations, is_other: bool, progress: Progress) -> None:
    dtm, options = stations.dtm, stations.options
    progress(0)
    rows = trial_rows(dtm, stations.survey)
    if len(rows) < FEWEST:
        return
    survey = stations.survey[rows]
    names = {"layer": stations.source.sourceName(), "check": options.label("CHECK_READINGS")}
    swap = tr(
        "X and Y seem to be swapped. Run 'Swap X and Y coordinates', or load the table with its columns exchanged."
    )
    swapped = {swap: stations.swapped(rows)}
    heights = {**swapped, **_other_heights(options, survey)}
    remedy = better_heights(dtm, survey, heights)
    band = 1 if is_other else options.band or 1
    is_bytes = dtm.tiles[0].layer.dataProvider().sourceDataType(band) == Qgis.DataType.Byte
    if is_unrelated(dtm, heights[remedy] if remedy else survey, may_be_picture=is_bytes):
        raise InputError(
            "The values of '{dtm}' bear no relation to the heights of '{layer}'. It seems to be a hillshade, a map of "
            "slopes or another raster that does not hold heights. If it is a DTM, check the field of the heights and "
            "both coordinate reference systems, or turn off {check}.",
            dtm=dtm.name,
            **names,
        )
    if not remedy:
        others = {
            **_other_slopes(options, survey),
            **_other_lengths(options, survey),
            **_other_orders(stations, survey),
        }
        remedy = better_crosses(dtm, survey, {**swapped, **others}, part(progress, 0, 0.5))
    if remedy := remedy or _remedies_for_groups(stations, part(progress, 0.5, 1)):
        if is_other:
            other = tr("This was found on '{dtm}'. Each of the other DTMs must be in metres, or declare its own unit.")
            remedy += " " + other.format(dtm=dtm.name)
        raise InputError(
            "The stations of '{layer}' fit the DTM far better when read another way. {remedy} If the settings are "
            "right after all, turn off {check}.",
            remedy=remedy,
            **names,
        )


def _remedies_for_groups(stations: Stations, progress: Progress) -> str:
    options, survey = stations.options, stations.survey
    reverse = tr("In the group '{group}', the sign of the slopes seems to be reversed. Multiply its slopes by -1.")
    unit = tr(
        "In the group '{group}', the slopes seem to be in another unit, such as percent for degrees. Convert them."
    )
    length = tr(
        "In the group '{group}', the arms seem to be about {length:g} m long. Put each station's arm length in a "
        "field, and choose that as {setting}."
    )

    def readings(some: Survey) -> dict[tuple[str, float], Survey]:
        """By the remedy and the factor on the length."""
        others = {(length, factor): _with_arms_scaled(options, some, factor) for factor in LENGTH_FACTORS}
        others[unit, 1] = _in_other_unit(options, some)
        return others if some.unsigned else {(reverse, 1): replace(some, rise=-some.rise), **others}

    return " ".join(
        remedy.format(
            group=stations.group_names[group],
            length=factor * np.median(survey.length[survey.group == group]),
            setting=options.label("ARM_LENGTH_FIELD"),
        )
        for group, (remedy, factor) in sorted(misread_groups(stations.dtm, survey, readings, progress).items())
    )


def _other_heights(options: StationOptions, survey: Survey) -> dict[str, Survey]:
    """Only the ratio of the two units shows, so each remedy names both settings."""
    names = {"stations": options.label("HEIGHT_UNIT"), "dtm": options.label("DTM_UNIT")}
    too_high = tr(
        "The stations' heights are 3.28 times the DTM's. Set {stations} to feet or, if {dtm} is feet, that to metres."
    )
    too_low = tr(
        "The DTM's heights are 3.28 times the stations'. Set {dtm} to feet or, if {stations} is feet, that to metres."
    )
    depths = tr("The sign of the heights seems to be reversed, as with depths. Multiply those of one layer by -1.")
    return {
        too_high.format(**names): replace(survey, height=survey.height * FOOT),
        too_low.format(**names): replace(survey, height=survey.height / FOOT),
        depths: replace(survey, height=-survey.height),
    }


def _other_slopes(options: StationOptions, survey: Survey) -> dict[str, Survey]:
    rise, others = survey.rise, {}
    if not survey.unsigned:
        reverse = tr("The sign of the slopes seems to be reversed. Change {setting}.")
        others[reverse.format(setting=options.label("DOWNHILL_POSITIVE"))] = replace(survey, rise=-rise)
        if min((rise < 0).sum(), (rise > 0).sum()) <= 0.05 * np.isfinite(rise).sum():
            unsigned = tr("The slopes seem to have no sign. Turn on {setting}.")
            others[unsigned.format(setting=options.label("UNSIGNED_SLOPES"))] = replace(survey, unsigned=True)

    if options.slope_unit in ANGLES:
        unit = tr("The slopes seem to be in percent, or to be height differences. Change {setting}.")
    else:
        unit = tr("The slopes seem to be in degrees. Change {setting}.")
    others[unit.format(setting=options.label("SLOPE_UNIT"))] = _in_other_unit(options, survey)

    names = {"stations": options.label("HEIGHT_UNIT"), "dtm": options.label("DTM_UNIT")}
    feet = tr("The DTM is 3.28 times as steep as the slopes say. If all heights are in feet, set {stations} and {dtm}.")
    others[feet.format(**names)] = replace(survey, rise=rise / FOOT)
    if options.slope_unit is SlopeUnit.HEIGHT_DIFFERENCE:
        differences = tr("The height differences seem to be in feet. Convert them to the unit of the heights.")
        others[differences] = replace(survey, rise=rise * FOOT)
    return others


def _in_other_unit(options: StationOptions, survey: Survey) -> Survey:
    """With angles taken for percent, and anything else for degrees."""
    length, unit = survey.length[:, None], options.slope_unit
    angle = np.arctan(survey.rise / length)
    recorded = (np.degrees(angle), 100 * survey.rise / length, 200 / np.pi * angle, survey.rise)[unit]
    if unit in ANGLES:
        return replace(survey, rise=rise_of(recorded, SlopeUnit.PERCENT, length))
    return replace(survey, rise=rise_of(recorded.clip(-85, 85), SlopeUnit.DEGREES, length))


def _other_lengths(options: StationOptions, survey: Survey) -> dict[str, Survey]:
    remedy = tr("The arms seem to be about {length:g} m long. Change {setting}.")
    setting = options.label("ARM_LENGTH_FIELD" if "ARM_LENGTH_FIELD" in options.fields else "ARM_LENGTH")
    usual = np.median(survey.length)
    return {
        remedy.format(length=factor * usual, setting=setting): _with_arms_scaled(options, survey, factor)
        for factor in LENGTH_FACTORS
    }


def _with_arms_scaled(options: StationOptions, survey: Survey, factor: float) -> Survey:
    """A slope rises in proportion to the arm. A height difference stays as it was recorded."""
    rise = survey.rise if options.slope_unit is SlopeUnit.HEIGHT_DIFFERENCE else survey.rise * factor
    return replace(survey, length=survey.length * factor, rise=rise)


def _other_orders(stations: Stations, survey: Survey) -> dict[str, Survey]:
    arms = [name for name in ARMS if name in stations.fields]
    others = {}
    for order in likely_orders(stations.dtm, survey):
        changes = [f"{arm}={stations.fields[arms[k]]}" for arm, k in zip(arms, order) if arm != arms[k]]
        remedy = tr("The arms seem to be in the wrong order. Choose these fields: {fields}.")
        others[remedy.format(fields=", ".join(changes))] = replace(survey, rise=survey.rise[:, order])
    return others
