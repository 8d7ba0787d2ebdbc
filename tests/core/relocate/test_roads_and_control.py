"""Roads and control points: evidence that owes nothing to the DTM."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from surveys import coverage, displaced, errors_of, hilly, surveyed, without_arms
from terrain_match import ArrayTerrain, Survey, relocate
from terrain_match.core.progress import silent
from terrain_match.core.relocate.statistical.estimate import fit_model
from terrain_match.core.relocate.statistical.matching import match_all
from terrain_match.core.relocate.statistical.model import Model, SearchLimits
from terrain_match.core.result import Verdict
from terrain_match.core.survey.roads import Roads

LOWLAND, HILLS = hilly(cells=400, relief=3.0), hilly(cells=400, relief=25.0)
FLAT = ArrayTerrain.north_up(np.full((400, 400), 80.0), 30)


def network(seed=0, count=300):
    """Straight roads of 600 m in all directions."""
    generator = np.random.default_rng(seed)
    start, angle = generator.uniform(1200, 10_800, (count, 2)) * (1, -1), generator.uniform(0, 7, count)
    return np.stack([start, start + 600 * np.c_[np.sin(angle), np.cos(angle)]], 1)


ROADS = network()


def beside_roads(terrain, count=400, position=90.0):
    """Heights alone, four in five of them about 6 m from a road."""
    generator = np.random.default_rng(1)
    start, end = ROADS[generator.integers(len(ROADS), size=count)].transpose(1, 0, 2)
    xy = start + generator.random((count, 1)) * (end - start) + generator.normal(0, 6, (count, 2))
    xy[::5] = generator.uniform(1200, 10_800, xy[::5].shape) * (1, -1)
    return surveyed(terrain, xy, position=position, azimuths=())


@pytest.mark.parametrize("spacing", [4.0, 15.0])
def test_the_points_near_a_place_hold_the_length_of_road_in_its_circle(spacing):
    generator = np.random.default_rng(2)
    roads = ROADS - (6000, -6000)  # on all sides of the origin
    centre, radius = generator.uniform(-6500, 6500, (200, 2)), generator.uniform(50, 900, 200)
    nearby = Roads(roads, np.eye(2)).near(centre, np.tile(np.eye(2), (200, 1, 1)), radius, spacing)
    offset, length = nearby.of(np.arange(200))
    assert (np.hypot(*offset) <= radius[:, None] + 0.01).all()

    start, along = roads[:, 0] - centre[:, None], (roads[:, 1] - roads[:, 0]) / 600
    foot = -(start * along).sum(2)

    def within(reach):
        half_chord = np.sqrt(np.maximum(reach[:, None] ** 2 - (start**2).sum(2) + foot**2, 0))
        return (np.clip(foot + half_chord, 0, 600) - np.clip(foot - half_chord, 0, 600)).sum(1)

    assert (within(radius - 1.5 * spacing) - 0.01 <= length.sum(1)).all()
    assert (length.sum(1) <= within(radius + 1.5 * spacing) + 0.01).all()
    assert length.sum() == pytest.approx(within(radius).sum(), rel=0.005)


def test_one_road_across_level_ground_by_hand():
    flat = ArrayTerrain.north_up(np.zeros((200, 200)), 30)
    survey = Survey.on(flat, [(2500, -3000)], 0.0).with_roads([[(2560, 0), (2560, -6000)]])
    model = Model(position_sd=50, road_share=0.8, road_sd=5, blunder_rate=1e-6)
    matches = match_all(flat, survey, model, model.prior(survey))
    on_road = 0.8 * 1000 * stats.norm(scale=np.hypot(50, 5)).pdf(60)  # there is 1 m of road in 1,000 m² around
    assert matches.on_road[0] == pytest.approx(on_road / (on_road + 0.2), abs=0.005)
    assert matches.offset[0] == pytest.approx([59, 0], abs=2)


def test_roads_place_lowland_stations_and_their_share_is_estimated():
    survey, truth = beside_roads(LOWLAND)
    found = relocate(LOWLAND, survey, roads=ROADS)
    assert errors_of(found.matches, truth).mean() < 0.9 * errors_of(relocate(LOWLAND, survey).matches, truth).mean()
    assert found.estimate.model.road_share == pytest.approx(0.8, abs=0.12)
    assert found.matches.on_road[::5].mean() < 0.6 < 0.8 < np.delete(found.matches.on_road, np.s_[::5]).mean()
    assert 0.92 <= coverage(found.matches, truth) <= 0.99


def test_a_station_known_to_be_off_the_roads_is_not_drawn_to_them():
    survey, _ = beside_roads(LOWLAND)
    found = relocate(LOWLAND, replace(survey, on_road=np.where(np.arange(400) % 5, np.nan, 0)), roads=ROADS)
    assert not np.nan_to_num(found.matches.on_road[::5]).any()
    assert found.estimate.model.road_share > 0.9


def test_roads_that_say_nothing_change_nothing():
    survey, _ = beside_roads(LOWLAND)
    assert (relocate(LOWLAND, survey, roads=network(5)).xy == relocate(LOWLAND, survey).xy).all()


@pytest.mark.parametrize("roads", [ROADS + (45, -60), ROADS[ROADS[:, 0, 0] < 6000]], ids=["displaced", "half missing"])
def test_faulty_roads_do_no_harm(roads):
    survey, truth = beside_roads(HILLS, 600, position=40)
    found, east = relocate(HILLS, survey, roads=roads).matches, survey.position[:, 0] > 230
    assert errors_of(found, truth)[east].mean() < 1.05 * errors_of(relocate(HILLS, survey).matches, truth)[east].mean()
    assert coverage(found, truth) > 0.91


@pytest.mark.parametrize("evidence", ["roads", "control"])
def test_a_displaced_dtm_is_not_handed_on_to_the_stations(evidence):
    survey, truth = beside_roads(HILLS, position=10)
    dtm = replace(HILLS, heights=np.roll(HILLS.heights, (2, 3), (0, 1)))
    if evidence == "control":
        survey = replace(survey, control=np.where(np.arange(400)[:, None] % 20, np.nan, truth))
    found = relocate(dtm, survey, roads=ROADS if evidence == "roads" else None)
    assert found.estimate.model.dtm_offset == pytest.approx([90, -60], abs=6)
    assert errors_of(found.matches, truth).mean() < 13


def test_roads_work_with_traverses():
    traverse, order = np.divmod(np.arange(600), 6)
    start, end = ROADS[traverse].transpose(1, 0, 2)
    survey, truth = surveyed(LOWLAND, start + order[:, None] / 5 * (end - start), position=8, azimuths=())
    survey, truth = displaced(survey, truth, np.random.default_rng(0).normal(0, 80, (100, 2))[traverse])
    survey = replace(survey, traverse=traverse, order=order.astype(float))
    found = relocate(LOWLAND, survey, roads=ROADS).matches
    assert errors_of(found, truth).mean() < 0.6 * errors_of(relocate(LOWLAND, survey).matches, truth).mean()
    assert coverage(found, truth) > 0.9


@pytest.fixture(scope="module")
def controlled():
    """A distorted map of level ground, with every tenth station surveyed again."""
    survey, truth = surveyed(FLAT, 600, position=15)
    survey, truth = displaced(without_arms(survey), truth, 100 + 90 * np.sin(survey.position / 80))
    return FLAT, replace(survey, control=np.where(np.arange(600)[:, None] % 10, np.nan, truth)), truth


def test_control_places_its_neighbours_and_is_predicted_without_itself(controlled):
    terrain, survey, truth = controlled
    found = relocate(terrain, survey)
    errors, check = errors_of(found.matches, truth), found.estimate.control
    assert not errors[::10].any() and (found.matches.verdict[::10] == Verdict.LOCATED).all()
    assert errors[~survey.is_control].mean() < 28
    assert check.error.mean() == pytest.approx(errors[~survey.is_control].mean(), rel=0.2)
    assert np.mean(check.error <= check.r95) > 0.88 and not check.gross.any()


@pytest.mark.parametrize("metres", [700, 50_000])
def test_a_wrong_control_point_is_named_and_pulls_nothing(controlled, metres):
    terrain, survey, truth = controlled
    found = relocate(terrain, replace(survey, control=survey.control + metres * (np.arange(600) == 30)[:, None]))
    assert found.estimate.control.rows[found.estimate.control.gross].tolist() == [30]
    assert found.matches.verdict[30] == Verdict.CONTROL_DISAGREES and found.matches.r95[30] > metres
    assert errors_of(found.matches, truth)[~survey.is_control].mean() < 29


def test_a_precise_station_is_located_on_level_ground(controlled):
    terrain, survey, _ = controlled
    matches = relocate(terrain, replace(survey[1:9], accuracy=np.r_[0.02, 2, 9, [np.nan] * 5])).matches
    assert matches.status == ["located"] * 3 + ["unconstrained"] * 5


def test_a_shift_that_may_be_the_road_layers_is_not_applied():
    survey, truth = beside_roads(FLAT, position=10)
    matches = relocate(FLAT, survey, roads=ROADS + (45, -60)).matches
    assert errors_of(matches, truth).mean() < np.hypot(*truth.T).mean()
    assert matches.r95.min() > 75 and not matches.counts["located"]


@pytest.mark.parametrize("has_height", [True, False])
def test_three_control_points_show_a_shift_on_level_ground(has_height):
    survey, truth = displaced(*surveyed(FLAT, 100, position=20, azimuths=()), (150, -100))
    is_control = np.arange(100) < 3
    height = np.where(is_control & (not has_height), np.nan, survey.height)
    matches = relocate(
        FLAT, replace(survey, height=height, control=np.where(is_control[:, None], truth, np.nan))
    ).matches
    assert errors_of(matches, truth).mean() < 60 and coverage(matches, truth) > 0.9


def test_a_station_said_to_be_on_a_road_does_not_vouch_for_the_wrong_dtm():
    survey = replace(surveyed(HILLS, 20)[0], on_road=np.r_[1, [np.nan] * 19])
    assert not relocate(hilly(seed=7, cells=400, relief=25.0), survey, roads=ROADS).matches.offset.any()


def test_rows_with_one_recorded_position_keep_their_own_control():
    control = np.array([[10.0, 5], [-70, 5]])
    assert relocate(FLAT, Survey.on(FLAT, [(900, -900)] * 2, 80, control=control)).matches.offset == pytest.approx(
        control
    )


@pytest.mark.parametrize("seed", range(3))
def test_straight_roads_show_no_displacement_along_them(seed):
    generator, north = np.random.default_rng(seed), -1500.0 * np.arange(1, 7)
    roads = np.stack([np.c_[0 * north, north], np.c_[12_000 + 0 * north, north]], 1)
    xy = np.c_[generator.uniform(1000, 11_000, 90), generator.normal(np.tile(north, 15), 5)]
    survey, truth = surveyed(HILLS, xy, seed, position=15, azimuths=())
    model = relocate(HILLS, displaced(survey, truth, (0, 60))[0], roads=roads).estimate.model
    assert model.keeps_to_roads and np.abs([model.road_east, model.dtm_east]).max() < 10


@pytest.mark.parametrize("roads", [None, ROADS], ids=["anywhere", "beside roads"])
def test_a_large_survey_is_searched_more_coarsely_for_under_a_hundredth_more_error(roads):
    survey, true = beside_roads(LOWLAND, 16_000)
    survey = survey if roads is None else survey.with_roads(roads)
    model, _ = fit_model(LOWLAND, survey, {}, silent)
    assert model.search.fewest_rings == (5 if roads is None else 4)

    some, true = survey[:4000], true[:4000]
    searches = model, replace(model, search=SearchLimits())
    coarse, fine = (match_all(LOWLAND, some, each, each.prior(some)) for each in searches)
    assert errors_of(coarse, true).mean() < 1.01 * errors_of(fine, true).mean()
    assert coverage(coarse, true) == pytest.approx(coverage(fine, true), abs=0.01)
