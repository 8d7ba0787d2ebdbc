"""The main job: move stations to where their readings fit the terrain."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace

import numpy as np

from ..arrays import Floats, Integers
from ..messages import InputError
from ..progress import Progress, part, silent
from ..result import Matches, Verdict
from ..survey import Survey
from ..survey.repeats import distinct_stations
from ..survey.screening import screen
from ..terrain import Terrain
from ..terrain.windows import heights_under
from .statistical.calibration.unknowns import SHIFT
from .statistical.control import take_control
from .statistical.estimate import Estimate
from .statistical.model import Model, Prior, SearchLimits
from .statistical.pipeline import match_by_statistics

NODE_RADIUS = 600.0
"""Metres searched by the methods that have no error model to take a radius from."""
WIDEST_METRES, WIDEST_CELLS = 5000.0, 2500
"""Limits on the statistical search's radius."""


@dataclass(frozen=True)
class Settings:
    method: str = "statistical"
    """The name of one of `methods.METHODS`."""
    search_radius: float | None = None
    """Metres that a station may move at most. By default the method decides."""
    whole_dtm: bool = False
    height_scale: float | None = None
    """What heights are divided by, for any method but the statistical. By default it suits the terrain's units."""
    fixed: Mapping[str, float] = field(default_factory=dict)
    """Numbers of the statistical `Model` that are given and so not estimated."""


@dataclass(frozen=True)
class Relocation:
    matches: Matches
    """A row for each station of the survey."""
    estimate: Estimate | None
    """What the statistical method learnt from the survey. Its prior is NaN for skipped stations."""
    survey: Survey

    @property
    def xy(self) -> Floats:
        """(n, 2) the new positions, in the terrain's map coordinates."""
        return self.survey.xy_at(self.matches.offset)


def relocate(
    terrain: Terrain,
    survey: Survey,
    settings: Settings | None = None,
    progress: Progress = silent,
    *,
    roads: Floats | None = None,
) -> Relocation:
    """Move stations to where their readings fit a terrain. The result does not depend on the order of the rows.

    By default each station gets a posterior over its position, under an error model that is estimated from the survey.
    docs/statistical-method.md gives the equations and their sources.

    Parameters
    ----------
    terrain
        The DTM, in metres.
    survey
        The stations, as made on that terrain by `Survey.from_slopes` or `Survey.on`.
    settings
        The method, the search radius in metres, and any error sizes that are known.
    progress
        Called with the fraction done. It may raise, to stop the work.
    roads
        (m, 2, 2) straight segments of roads, in the terrain's map coordinates.

    Returns
    -------
    Relocation
        Its `xy` are the new positions, and its `matches` hold each station's status and 95% radius in metres.

    Examples
    --------
    >>> from ..terrain import ArrayTerrain
    >>> ramp = ArrayTerrain.north_up(np.tile(9 * np.arange(99.0), (99, 1)), cell=30)
    >>> survey = Survey.from_slopes(ramp, [(1455, -1500)], height=450, slopes=[0, 16.7, 0, -16.7])
    >>> relocate(ramp, survey, Settings(fixed={"height_bias": 0})).xy.round(-1).tolist()
    [[1510.0, -1500.0]]
    """
    settings = settings or Settings()
    if settings.method != "statistical":  # the other methods compare crosses
        survey = replace(survey, slope=np.broadcast_to(np.nan, len(survey)))
    matches, usable = screen(terrain, survey)
    estimate = None
    if usable.any():
        survey = survey if roads is None else survey.with_roads(roads, part(progress, 0, 0))
        survey, estimate = _match(terrain, survey, np.flatnonzero(usable), matches, settings, progress)
    if survey.is_control.any():
        model, prior = (estimate.model, estimate.prior) if estimate else (Model(), Model().prior(survey))
        check = take_control(terrain, survey, model, prior, matches)
        estimate = replace(estimate, control=check) if estimate else None
    return Relocation(matches, estimate, survey)


def _match(
    terrain: Terrain, survey: Survey, rows: Integers, matches: Matches, settings: Settings, progress: Progress
) -> tuple[Survey, Estimate | None]:
    """Fill in `rows` of `matches`. Repeat readings are matched as one station, and come back sharing its control."""
    stations, station = distinct_stations(survey if len(rows) == len(survey) else survey[rows])
    progress(0)
    estimate = None
    if settings.method == "statistical":
        found, estimate = _by_statistics(terrain, stations, settings, progress)
        prior = Prior(np.full((len(survey), 2), np.nan), np.full((len(survey), 2, 2), np.nan))
        prior[rows] = estimate.prior[station]
        estimate = replace(estimate, prior=prior)
    else:
        found = _by_nodes(terrain, stations, settings, progress)
    _leave_unplaced(found)
    matches[rows] = found[station]
    own_height = survey.height[rows] - stations.height[station]  # a repeat differs from the mean of its kind
    matches.dh_old[rows] += own_height
    matches.dh_new[rows] += own_height
    if stations.is_control.any():
        survey = replace(survey, control=survey.control.copy(), control_sd=survey.control_sd.copy())
        survey.control[rows], survey.control_sd[rows] = stations.control[station], stations.control_sd[station]
    return survey, estimate


def _leave_unplaced(matches: Matches) -> None:
    stays = ~matches.placed
    matches.offset[stays], matches.r95[stays], matches.on_road[stays] = 0, np.nan, np.nan
    matches.dh_new[stays], matches.cost[matches.verdict == Verdict.NO_TERRAIN] = matches.dh_old[stays], np.nan


def _by_statistics(
    terrain: Terrain, survey: Survey, settings: Settings, progress: Progress
) -> tuple[Matches, Estimate]:
    limit = None if settings.whole_dtm else settings.search_radius
    widest = min(WIDEST_METRES, WIDEST_CELLS * max(float(np.median(survey.cell)), 0.5))
    if limit and limit > widest:
        raise InputError(
            "A search radius of {radius:.0f} m is more than the {widest:.0f} m that this method can search on this "
            "DTM. The radius is in metres: give a smaller one, or leave it empty.",
            radius=limit,
            widest=widest,
        )
    is_wide = settings.whole_dtm or (limit and limit > SearchLimits.far_radius)
    search = SearchLimits(far_radius=limit or widest) if is_wide else SearchLimits()
    matches, estimate = match_by_statistics(terrain, survey, _fixed(settings), search, progress)
    if limit:
        matches.verdict[matches.placed & (np.hypot(*matches.offset.T) > limit)] = Verdict.FITS_BEYOND
    return matches, estimate


def _fixed(settings: Settings) -> dict[str, float]:
    """The shift is fixed as a whole, so a part of it that is not given is zero."""
    known = [each.name for each in fields(Model) if each.type == "float"]
    if unknown := sorted(set(settings.fixed) - set(known)):
        raise InputError(
            "The model has no number named '{name}'. It has: {names}.", name=unknown[0], names=", ".join(known)
        )
    return {**(dict.fromkeys(SHIFT, 0.0) if set(SHIFT) & set(settings.fixed) else {}), **settings.fixed}


def _by_nodes(terrain: Terrain, survey: Survey, settings: Settings, progress: Progress) -> Matches:
    from .nodes import match_nodes

    matches = Matches.unmoved(len(survey), Verdict.NO_TERRAIN)
    before, grounded = heights_under(terrain, survey, matches.offset, part(progress, 0, 0.05))
    if grounded.any():
        matches[grounded] = match_nodes(
            terrain,
            survey[grounded],
            settings.method,
            radius=None if settings.whole_dtm else settings.search_radius or NODE_RADIUS,
            height_scale=settings.height_scale,
            progress=part(progress, 0.05, 0.95),
        )
    after, _ = heights_under(terrain, survey, matches.offset, part(progress, 0.95, 1))
    return replace(matches, dh_old=survey.height - before, dh_new=survey.height - after)
