"""The statistical method as a whole, on arrays."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import pdist

from surveys import coverage, displaced, errors_of, hilly, surveyed, without_arms
from terrain_match.core.messages import InputError
from terrain_match.core.numerics import workers
from terrain_match.core.progress import Cancelled, silent
from terrain_match.core.relocate import Settings, relocate
from terrain_match.core.relocate.statistical.calibration.fitting import calibrate
from terrain_match.core.relocate.statistical.estimate import fit_model
from terrain_match.core.relocate.statistical.model import Model
from terrain_match.core.result import Verdict
from terrain_match.core.simulation import EIGHT_ARMS, EXACT, Errors
from terrain_match.core.survey import Survey
from terrain_match.core.terrain import ArrayTerrain


@pytest.fixture(scope="module")
def usual():
    survey, truth = surveyed(hilly(), 600, position=70)
    survey = replace(survey, height=survey.height + 12)
    return survey, truth, relocate(hilly(), survey)


def test_stations_end_near_the_truth_with_honest_radii(usual):
    _, truth, found = usual
    assert errors_of(found.matches, truth).mean() < np.hypot(*truth.T).mean() / 5
    assert 0.92 <= coverage(found.matches, truth) <= 0.985
    assert found.matches.counts["located"] > 400


def test_calibration_recovers_the_errors_that_were_put_in(usual):
    model = usual[2].estimate.model
    assert model.position_sd == pytest.approx(70, rel=0.1)
    assert model.height_bias == pytest.approx(12, abs=0.5)
    assert np.hypot(model.dtm_sd, model.height_sd) == pytest.approx(1.5, rel=0.35)
    assert np.hypot(model.shift_east, model.shift_north) < 2
    assert model.blunder_rate < 0.02


def test_rough_first_rounds_end_where_fine_ones_do(usual):
    start = Model(height_bias=12, dtm_sd=15)
    fine, quick = (calibrate(hilly(), usual[0], start, set(), silent, is_far=each) for each in (False, True))
    assert quick != fine
    assert quick.search == start.search
    assert quick.position_sd == pytest.approx(fine.position_sd, rel=0.02)
    assert np.hypot(quick.dtm_sd, quick.height_sd) == pytest.approx(np.hypot(fine.dtm_sd, fine.height_sd), rel=0.1)


def test_height_misfits_are_against_the_unchanged_terrain(usual):
    matches = usual[2].matches
    assert np.nanmedian(matches.dh_new) == pytest.approx(12, abs=0.5)
    assert np.nanstd(matches.dh_new) < np.nanstd(matches.dh_old) / 4


def test_row_order_and_thread_count_change_nothing(usual, monkeypatch):
    survey, _, found = usual
    order = np.random.default_rng(1).permutation(len(survey))
    monkeypatch.setattr(workers, "THREADS", 1 + (workers.THREADS == 1))
    again = relocate(hilly(), survey[order]).matches
    for name, values in vars(found.matches[order]).items():
        np.testing.assert_array_equal(getattr(again, name), values)


def test_given_numbers_are_not_estimated(usual):
    fixed = {"position_sd": 55.0, "height_bias": 11.0, "shift_east": 0.0, "shift_north": 0.0}
    model = relocate(hilly(), usual[0][:100], Settings(fixed=fixed)).estimate.model
    assert {name: getattr(model, name) for name in fixed} == fixed


def test_one_station_needs_no_tuning():
    survey, truth = surveyed(hilly(), 12, seed=3)
    alone = [relocate(hilly(), survey[k : k + 1]).matches for k in range(12)]
    errors = np.array([errors_of(matches, place)[0] for matches, place in zip(alone, truth)])
    assert np.median(errors) < 20
    assert sum(error <= matches.r95[0] for error, matches in zip(errors, alone)) >= 11


@pytest.mark.parametrize(
    ("change", "gain"),
    [
        (lambda survey: replace(survey, height=survey.height * np.nan), 2.5),
        (lambda survey: replace(survey, rise=np.abs(survey.rise), unsigned=True), 4),
        (without_arms, 1.15),
        (
            lambda survey: replace(
                survey, rise=np.where(np.indices(survey.rise.shape).sum(0) % 3, survey.rise, np.nan)
            ),
            4,
        ),
    ],
    ids=["slopes only", "unsigned", "height only", "missing arms"],
)
def test_partial_readings_still_help(change, gain):
    survey, truth = surveyed(hilly(), 300, azimuths=EIGHT_ARMS)
    matches = relocate(hilly(), change(survey)).matches
    assert errors_of(matches, truth).mean() < np.hypot(*truth.T).mean() / gain
    assert 0.9 <= coverage(matches, truth) <= 0.99


def test_flat_ground_moves_nothing_and_says_so():
    flat = ArrayTerrain.north_up(np.full((200, 200), 80.0), 30)
    matches = relocate(flat, surveyed(flat, 100)[0]).matches
    assert set(matches.status) <= {"unconstrained", "ambiguous"}
    assert matches.counts["unconstrained"] > 85
    assert np.median(np.hypot(*matches.offset.T)) < 3


@pytest.mark.parametrize("tilt", [0, 0.1, 3])
@pytest.mark.parametrize("dtm", ["exact", "noisy", "rounded"])
def test_many_stations_on_a_plane_add_up_to_no_shift(tilt, dtm):
    plane = ArrayTerrain.north_up(np.tile(100 + tilt * np.arange(300.0), (300, 1)), 30)
    survey, truth = surveyed(plane, 1000)
    noise = np.random.default_rng(0).normal(0, 1, plane.shape)
    heights = {"exact": plane.heights, "noisy": plane.heights + noise, "rounded": plane.heights.round()}[dtm]
    found = relocate(replace(plane, heights=heights), survey)
    assert np.hypot(found.estimate.model.shift_east, found.estimate.model.shift_north) < 15
    assert errors_of(found.matches, truth).mean() < 1.03 * np.hypot(*truth.T).mean()
    assert coverage(found.matches, truth) > 0.92


def test_a_uniform_slope_fixes_only_the_contour():
    ramp = ArrayTerrain.north_up(np.tile(9 * np.arange(100.0), (100, 1)), 30)
    survey = Survey.on(ramp, [(1500, -1500)], height=9 * (1560 / 30 - 0.5), rise=[0, 30, 0, -30])
    matches = relocate(ramp, survey, Settings(fixed={"height_bias": 0.0})).matches
    assert matches.offset[0] == pytest.approx([60, 0], abs=3)
    assert matches.verdict[0] == Verdict.LONG_REGION


def test_twin_hills_are_ambiguous():
    east, north = np.meshgrid(*[np.arange(-995, 1000, 10)] * 2)
    twins = ArrayTerrain.north_up(300 + 40 * np.cos(east * np.pi / 100) * np.exp(-(north**2) / 2e4), 10, -1000, 1000)
    survey, _ = surveyed(twins, [(0, 0)], position=0, errors=EXACT)
    matches = relocate(twins, displaced(survey, np.zeros((1, 2)), [90, 0])[0]).matches
    assert matches.verdict[0] == Verdict.SEVERAL_PLACES
    assert matches.r95[0] > 100


def test_the_search_widens_and_blunders_stay_in_place():
    survey, truth = surveyed(hilly(), 300, azimuths=EIGHT_ARMS, errors=Errors(dtm=0.5))
    inner = np.flatnonzero((np.abs(survey.position - 100) < 60).all(1))
    far, wrong = inner[:10], inner[10:20]
    survey, truth = displaced(survey, truth, np.isin(np.arange(300), far)[:, None] * [500, -450])
    survey = replace(survey, height=survey.height + 400 * np.isin(np.arange(300), wrong))
    matches = relocate(hilly(), survey).matches
    assert (errors_of(matches, truth)[far] < 20).sum() >= 8
    assert set(matches[wrong].status) == {"no_fit"}
    assert not matches.offset[wrong].any()


@pytest.mark.parametrize("shift", [(-600, 0), (300, 0), (500, 700)])
def test_a_shift_on_a_mountainside_is_not_taken_for_a_height_bias(shift):
    side = replace(hilly(), heights=hilly().heights + 6 * np.arange(200))
    survey, truth = displaced(*surveyed(side, 150), shift)
    found = relocate(side, survey)
    assert found.estimate.model.height_bias == pytest.approx(0, abs=1.5)
    assert np.median(errors_of(found.matches, truth)) < 15


@pytest.mark.parametrize("seed", range(3))
def test_eight_crosses_on_steep_ground_reveal_another_vertical_datum(seed):
    steep = hilly(relief=100.0)
    survey, _ = surveyed(steep, 8, seed, azimuths=EIGHT_ARMS)
    found = relocate(steep, replace(survey, height=survey.height + 40))
    assert found.estimate.model.height_bias == pytest.approx(40, abs=5)


def test_no_station_moves_past_a_given_radius(usual):
    survey, truth, _ = usual
    matches = relocate(hilly(), survey, Settings(search_radius=100)).matches
    assert np.hypot(*matches.offset.T).max() <= 100
    assert np.mean(matches.verdict[np.hypot(*truth.T) > 150] == Verdict.FITS_BEYOND) > 0.8


def test_a_stated_accuracy_is_believed(usual):
    survey, truth, _ = usual
    precise = np.arange(len(survey)) < 50
    survey, truth = displaced(survey, truth, np.where(precise[:, None], -truth, [150, 0]))
    matches = relocate(hilly(), replace(survey, accuracy=np.where(precise, 1.0, np.nan))).matches
    assert np.hypot(*matches.offset[precise].T).max() < 2
    assert matches.r95[precise].max() < 4


def test_stations_with_nothing_to_match_are_skipped():
    heights = hilly().heights.copy()
    heights[60:140, 60:140] = np.nan
    xy = [(np.nan, np.nan), (900, -900), (-9000, 0), (3000, -3000)]
    terrain = replace(hilly(), heights=heights)
    matches = relocate(terrain, Survey.on(terrain, xy, [500, np.nan, 500, 500])).matches
    assert matches.verdict.tolist() == [
        Verdict.NO_POSITION,
        Verdict.NO_READINGS,
        Verdict.NO_TERRAIN,
        Verdict.NO_TERRAIN,
    ]
    assert not matches.offset.any()
    assert np.isnan(matches.r95).all()


@pytest.mark.parametrize("hidden", ["void", "edge"])
def test_missing_terrain_never_makes_a_wrong_place_look_certain(hidden):
    survey, truth = surveyed(hilly(), 1500, seed=2)
    heights = hilly().heights.copy()
    if hidden == "void":
        heights[:, np.arange(200) % 25 < 8] = np.nan
    terrain = replace(hilly(), heights=heights[:, :100] if hidden == "edge" else heights)
    column = np.round(survey.position_at(truth)[:, 0]).astype(int)
    matches = relocate(terrain, survey).matches
    unseen = (column >= 100) if hidden == "edge" else (column % 25 < 8)
    misled = (matches.verdict == Verdict.LOCATED) & (errors_of(matches, truth) > 50)
    assert (unseen & matches.placed).sum() > 5
    assert misled[unseen & (matches.verdict != Verdict.NO_TERRAIN)].mean() < 0.03
    assert coverage(matches[matches.placed], truth[matches.placed]) > 0.9


def test_different_stations_keep_apart_and_repeats_keep_together(usual):
    survey, _, found = usual
    one = np.nanargmin(found.matches.r95)
    rows = np.r_[[one] * 6, np.delete(np.arange(100), one if one < 100 else 0)]
    crowd = survey[rows]
    moves = np.zeros((len(rows), 2))
    moves[:4] = [(30, 0), (0, 30), (-30, 0), (0, -30)]
    crowd = replace(crowd, position=crowd.position_at(moves), height=crowd.height + 0.3 * (np.arange(len(rows)) == 5))
    matches = relocate(hilly(), crowd).matches
    places = 30 * crowd.position_at(matches.offset)
    assert 3 < pdist(places[:5]).min() < pdist(places[:5]).max() < 20
    assert places[4].tolist() == places[5].tolist()
    assert matches.dh_new[5] - matches.dh_new[4] == pytest.approx(0.3)


@pytest.mark.parametrize(("roughness", "coarse"), [(0, True), (25, False)])
def test_a_large_survey_searches_steep_ground_coarsely_only_where_that_is_harmless(roughness, coarse):
    bumps = roughness * np.random.default_rng(0).normal(size=(400, 400))
    terrain = replace(hilly(cells=400, relief=80.0), heights=hilly(cells=400, relief=80.0).heights + bumps)
    model, _ = fit_model(terrain, surveyed(terrain, 16_000)[0], {}, silent)
    assert (model.search.steep_side > Model.search.steep_side) == coarse
    assert (model.search.finest > Model.search.finest) == coarse


def test_the_terrain_is_read_in_windows():
    class Huge:
        shape, transform, metres_per_unit, cells = (10**6, 10**6), hilly().transform, 1.0, 0

        def read(self, rows, columns):
            self.cells += (rows.stop - rows.start) * (columns.stop - columns.start)
            return hilly().heights[np.ix_(np.r_[rows] % 200, np.r_[columns] % 200)]

    terrain, (survey, truth) = Huge(), surveyed(hilly(), 40)
    spread = replace(survey, position=survey.position + 20_000 * np.arange(40)[:, None])
    assert np.median(errors_of(relocate(terrain, spread).matches, truth)) < 20
    assert terrain.cells < 40 * 50_000


def test_a_search_too_large_is_refused_before_any_reading():
    class Unread:
        shape, transform, metres_per_unit = (20_000, 20_000), np.array([[0.5, 0, 0], [0, -0.5, 0]]), 1.0

    with pytest.raises(InputError, match="in metres"):
        relocate(Unread(), Survey.on(Unread(), [(5000, -5000)], 100), Settings(search_radius=300_000))


def test_progress_rises_to_the_end_and_can_cancel(usual):
    seen = []
    relocate(hilly(), usual[0], progress=seen.append)
    assert (np.diff(seen) > -1e-9).all()
    assert seen[-1] > 0.99

    def cancel(fraction):
        if fraction > 0.3:
            raise Cancelled

    with pytest.raises(Cancelled):
        relocate(hilly(), usual[0], progress=cancel)
