"""The mathematics of one station's posterior, against hand values, SciPy and brute force."""

import numpy as np
import pytest
from scipy import ndimage, optimize, stats

from surveys import errors_of, hills, hilly, surveyed
from terrain_match.core.relocate.statistical.matching import match_all
from terrain_match.core.relocate.statistical.model import Caution, Model, Prior
from terrain_match.core.relocate.statistical.posterior.cells import (
    BLOB,
    EAST,
    LIKELIHOOD,
    NORTH,
    cell_products,
    fit_cells,
)
from terrain_match.core.relocate.statistical.posterior.evidence import CHUNK_CELLS, alike
from terrain_match.core.relocate.statistical.posterior.mixture import Mixture
from terrain_match.core.relocate.statistical.posterior.noise import Student
from terrain_match.core.relocate.statistical.posterior.readings import Readings
from terrain_match.core.relocate.statistical.posterior.spots import Spots
from terrain_match.core.survey import Survey
from terrain_match.core.terrain import ArrayTerrain

QUIET = {"height_sd": 0, "dtm_sd": 0, "dtm_sd_slope": 0, "slope_sd": 0, "bearing_sd": 0, "aim_sd": 0, "length_sd": 0}


def misfit_covariance(model, station):
    return Readings(station, None, model, model.prior(station)).covariance(model)[..., 0]


def covariance_of(rise, **errors):
    return misfit_covariance(Model(**{**QUIET, **errors}, caution=Caution(1, 1)), Survey.on(hilly(), [(0, 0)], 0, rise))


def test_a_slope_and_aspect_have_their_own_errors_and_the_dtms_over_their_footprint():
    station = Survey.on(hilly(), [(0, 0)], 0, slope=45, aspect=90)
    errors = {
        "steepest_sd": np.degrees(0.03),
        "aspect_sd": np.degrees(0.04),
        "dtm_sd": 1,
        "dtm_range": 1,
        "footprint": 50,
    }
    covariance = misfit_covariance(Model(**{**QUIET, **errors}, caution=Caution(1, 1)), station)
    of_dtm = 2 * (100 / 50) ** 2
    assert covariance == pytest.approx(np.diag([1, (100 * 0.03 * 2) ** 2 + of_dtm, 3**2 + 4**2 + of_dtm]), abs=1e-3)


def test_all_arms_share_the_error_at_the_centre():
    covariance = covariance_of([0] * 4, dtm_sd=2, dtm_range=1, height_sd=1)
    assert covariance[:3, :3] == pytest.approx(np.array([[5, -4, -4], [-4, 8, 4], [-4, 4, 8]]), abs=1e-4)


def test_turning_a_cross_moves_the_arms_along_the_contour_oppositely():
    covariance = covariance_of([50, 0, -50, 0], bearing_sd=np.degrees(0.02))  # each moves 2 m across a slope of 0.5
    expected = np.zeros((5, 5))
    expected[np.ix_([2, 4], [2, 4])] = [[1, -1], [-1, 1]]
    assert covariance == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("seed", range(5))
def test_student_agrees_with_scipy_with_readings_missing(seed):
    pytest.importorskip("scipy", "1.6")
    generator = np.random.default_rng(seed)
    root, misfit = generator.normal(size=(6, 9)), generator.normal(0, 3, 6)
    known = generator.random(6) < 0.7
    known[seed] = True
    scale = root @ root.T
    found = Student.of(scale[..., None], known[None], 5.0).log_density_at(misfit[None])[0]
    assert found == pytest.approx(
        stats.multivariate_t(shape=scale[np.ix_(known, known)], df=5).logpdf(misfit[known]), abs=1e-4
    )


def test_a_cell_integrates_a_peak_much_narrower_than_itself():
    generator = np.random.default_rng(0)
    frame, per_cell = np.array([[0.04, 0.01], [-0.005, -0.03]]), generator.normal(0, 12, (5, 2))
    at_centre = -per_cell @ frame @ [9, -6] + generator.normal(0, 0.5, 5)
    noise = Student.of(np.eye(5)[..., None], np.ones((1, 5), bool), 3000.0)
    misfit = np.vstack([at_centre, per_cell.T]).astype(np.float32)[:, None, :, None]
    fit = fit_cells(cell_products(misfit, noise.whitener), noise, frame[None], np.array([[40.0]]), np.zeros((1, 1)))[
        :, 0, 0
    ]

    places = np.mgrid[-60:60:0.25, -60:60:0.25].reshape(2, -1).T
    weight = stats.multivariate_normal(cov=np.eye(5)).pdf(at_centre + places @ (per_cell @ frame).T)
    weight *= stats.multivariate_normal(cov=(BLOB * 40) ** 2 * np.eye(2)).pdf(places) * 0.25**2
    assert fit[LIKELIHOOD] == pytest.approx(weight.sum(), rel=0.01)
    assert fit[[EAST, NORTH]] == pytest.approx(weight @ places / weight.sum(), abs=0.01)


def test_the_prior_is_a_gaussian():
    covariance = np.array([[900.0, 300], [300, 400]])
    found = Prior(np.array([[10.0, -20]]), covariance[None]).density(np.array([[30.0]]), np.array([[5.0]]), 0.9)
    assert found[0, 0] == pytest.approx(0.9 * stats.multivariate_normal([10, -20], covariance).pdf([30, 5]))


def mixture(*parts):
    """Of (weight, east, north, variance east, covariance, variance north)."""
    return Mixture(np.array([len(parts)]), *np.array(parts, np.float32).T)


@pytest.mark.parametrize(
    ("part", "radius"),
    [
        ((1, 0, 0, 100, 0, 100), stats.rayleigh(scale=10).ppf(0.95)),
        ((1, 0, 0, 50, 50, 50.01), stats.norm(scale=10).ppf(0.975)),
        ((1, 30, 40, 100, 0, 100), stats.rice(5, scale=10).ppf(0.95)),
    ],
)
def test_the_radius_of_one_gaussian(part, radius):
    assert mixture(part).radius(np.zeros((1, 2), np.float32), 0.95)[0] == pytest.approx(radius, rel=0.02)


@pytest.mark.parametrize("seed", range(6))
def test_median_and_radius_of_mixtures_agree_with_sampling(seed):
    generator = np.random.default_rng(seed)
    weight, centres, sd = generator.dirichlet([1] * 4), generator.normal(0, 60, (4, 2)), generator.uniform(2, 15, 4)
    parts = mixture(*np.c_[weight, centres, sd**2, 0 * sd, sd**2])
    drawn = generator.choice(4, 40_000, p=weight)
    points = generator.normal(centres[drawn], sd[drawn, None])

    def distances(place):
        return np.hypot(*(points - place).T)

    place = parts.median()
    best = optimize.minimize(lambda place: distances(place).mean(), points.mean(0), method="Nelder-Mead")
    assert distances(place[0]).mean() < 1.02 * best.fun
    assert np.mean(distances(place[0]) <= parts.radius(place, 0.95)[0]) == pytest.approx(0.95, abs=0.01)


def test_mixtures_laid_end_to_end_keep_apart():
    generator, counts = np.random.default_rng(0), np.array([3, 1, 7, 2])
    parts = [
        np.c_[generator.dirichlet([1] * count), generator.normal(0, 60, (count, 2)), np.tile([90, 20, 50], (count, 1))]
        for count in counts
    ]
    together = Mixture(counts, *np.concatenate(parts).T.astype(np.float32))
    place = together.median()
    assert place == pytest.approx(np.concatenate([mixture(*each).median() for each in parts]), abs=0.01)
    radii = [mixture(*each).radius(centre[None], 0.95)[0] for each, centre in zip(parts, place)]
    assert together.radius(place, 0.95) == pytest.approx(radii, abs=0.01)


def exhaustive_median(terrain, station, model, step):
    """Every point of a fine grid weighed by SciPy's Student density, with none of the search's shortcuts."""
    places = np.mgrid[-330:330:step, -330:330:step].reshape(2, -1).T
    grid = station.position[0] + (places[:, None] + station.cross[0]) @ station.frame[0].T
    heights = ndimage.map_coordinates(terrain.heights, grid.T[::-1], order=1, cval=np.nan).T
    misfit = np.c_[heights[:, 0], heights[:, 1:] - heights[:, :1]] - station.readings
    scale = misfit_covariance(model, station)
    weight = np.nan_to_num(stats.multivariate_t(shape=scale, df=model.tails).pdf(np.nan_to_num(misfit, nan=1e3)))
    weight *= np.exp(-(places**2).sum(1) / (2 * model.position_sd**2))
    places, weight = places[weight > 1e-6 * weight.max()], weight[weight > 1e-6 * weight.max()]
    start = places[weight.argmax()] + 0.1
    return optimize.minimize(lambda place: weight @ np.hypot(*(places - place).T) / weight.sum(), start).x


@pytest.mark.parametrize(
    "terrain",
    [hilly(), ArrayTerrain.north_up(hills((600, 600), width=20, relief=30) + hills((600, 600), 1, 0.3, 1), 5.0)],
)
def test_coarse_to_fine_finds_what_an_exhaustive_search_does(terrain):
    pytest.importorskip("scipy", "1.6")
    survey, _ = surveyed(terrain, 12, position=70)
    model = Model(position_sd=90, dtm_sd=1.5, dtm_sd_slope=0.1, dtm_range=20, blunder_rate=1e-4)
    matches = match_all(terrain, survey, model, model.prior(survey))
    expected = np.array([exhaustive_median(terrain, survey[k : k + 1], model, 2.5) for k in range(len(survey))])
    assert (errors_of(matches, expected) < 0.15 * matches.r95).all()


@pytest.mark.parametrize("seed", range(3))
def test_chunks_hold_each_station_once_and_stay_small_beside_a_town(seed):
    generator, count = np.random.default_rng(seed), 9000
    survey = Survey.on(ArrayTerrain.north_up(np.zeros((9, 9)), cell=30), np.zeros((count, 2)), 0.0)
    cells = generator.choice([80, 250], count)
    spots = np.where(generator.random(count) < 0.01, 20_000, generator.integers(0, 200, count))
    found = alike(survey, cells, spots)
    assert np.array_equal(np.sort(np.concatenate(found)), np.arange(count))
    assert all(np.ptp(cells[rows]) == 0 for rows in found)
    padded = np.array([len(rows) * (cells + spots)[rows].max() for rows in found])
    assert padded.max() < CHUNK_CELLS + 20_250
    assert padded.sum() < 1.5 * (cells + spots).sum()


@pytest.mark.parametrize("places", [5, 40_000])
def test_the_density_of_spots_is_their_sum_even_far_from_the_recorded_position(places):
    generator = np.random.default_rng(4)
    centre = generator.uniform(-300, 300, (2, 3, 6)) + 4000
    sd, weight = generator.uniform(2, 30, (3, 6)), generator.random((3, 6)) * [[1], [0], [1]]
    weight[2, 4:] = 0
    east, north = (centre[..., generator.integers(0, 4, places)] + generator.normal(0, 9, (2, 3, places))).astype("f")
    north.sort()  # in bands, as on a lattice
    found = Spots(None, None, weight, centre, sd, None, None, None).density(east, north, np.full((3, 1), 6.0))
    widened = np.sqrt(sd**2 + 3)[..., None]
    along = stats.norm.pdf([east[:, None], north[:, None]], centre[..., None], widened)
    assert found == pytest.approx((weight[..., None] * along.prod(0)).sum(1), rel=5e-3, abs=1e-12)
