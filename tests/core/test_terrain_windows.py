import threading

import numpy as np
import pytest
from scipy import ndimage

from surveys import hills
from terrain_match.core.numerics.workers import run_all
from terrain_match.core.progress import Cancelled, silent
from terrain_match.core.survey import Survey
from terrain_match.core.terrain import ArrayTerrain, Coarsened, to_grid, to_map
from terrain_match.core.terrain.smoothing import smooth
from terrain_match.core.terrain.windows import batches, heights_under


def test_a_cross_on_a_ramp_by_hand():
    ramp = ArrayTerrain.north_up(np.add.outer(-2.0 * np.arange(40), np.arange(40.0)), cell=10)
    survey = Survey.on(ramp, [(205, -205)])
    ((_, patches),) = batches(ramp, survey, 10)
    heights, per_column, per_row = patches.sample(survey.cross, np.array([[5.0]]), np.array([[0.0]]))[:, 0, :, 0]
    assert heights == pytest.approx([-19.5, 0.5, -9.5, -39.5, -29.5], abs=1e-4)
    assert per_column == pytest.approx(1)
    assert per_row == pytest.approx(-2)


@pytest.mark.parametrize("seed", range(4))
def test_sampling_agrees_with_scipy_on_skewed_grids(seed):
    generator = np.random.default_rng(seed)
    matrix = np.diag([20.0, -31.0]) + generator.normal(0, 5, (2, 2))
    terrain = ArrayTerrain(hills((1300, 90), seed), np.c_[matrix, [1000, 2000]])
    xy = to_map(terrain, generator.uniform([25, 25], [65, 1275], (30, 2)))
    survey = Survey.on(terrain, xy, bearing=generator.uniform(0, 360, 30), length=generator.uniform(50, 100, (30, 4)))
    seen = []
    for rows, patches in batches(terrain, survey, 100):
        offsets = generator.uniform(-70, 70, (len(rows), 6, 2))
        places = xy[rows, None, None] + survey[rows].cross[:, :, None] + offsets[:, None]
        expected = ndimage.map_coordinates(terrain.heights, np.moveaxis(to_grid(terrain, places), -1, 0)[::-1], order=1)
        assert patches.sample(survey[rows].cross, offsets[..., 0], offsets[..., 1])[0] == pytest.approx(
            expected, abs=1e-3
        )
        seen += rows.tolist()
    assert sorted(seen) == list(range(30))


def test_no_height_is_made_from_a_void_or_past_the_edge():
    heights = np.full((5, 5), 100.0)
    heights[2, 2] = np.nan
    terrain = ArrayTerrain.north_up(heights, 10)
    survey = Survey.on(terrain, [(25, -25), (18, -25), (12, -25), (2, -25), (-8, -25)])
    found, grounded = heights_under(terrain, survey, np.zeros((5, 2)), silent)
    assert found == pytest.approx([np.nan, np.nan, 100, np.nan, np.nan], nan_ok=True)
    assert grounded.tolist() == [False, True, True, True, False]


def test_coarsened_cells_are_means_at_the_right_places():
    ramp = ArrayTerrain.north_up(np.tile(np.arange(7.0), (4, 1)), 10)
    coarse = Coarsened(ramp, 3, 2)
    assert coarse.read(slice(0, 2), slice(0, 2)).tolist() == [[1, 4], [1, 4]]
    assert to_map(coarse, np.array([1.0, 0.0])).tolist() == [45, -10]


@pytest.mark.parametrize(("variance", "kernel"), [(0.5, [1, 2, 1]), (1.0, [1, 4, 6, 4, 1]), (-0.25, [-1, 10, -1])])
def test_smoothing_is_a_convolution(variance, kernel):
    heights = hills((700, 200), width=1)
    expected = ndimage.convolve(heights, np.outer(kernel, kernel) / np.sum(kernel) ** 2)
    assert smooth(heights, variance, np.empty_like(heights))[2:-2, 2:-2] == pytest.approx(
        expected[2:-2, 2:-2], abs=1e-3
    )


def test_smoothing_keeps_voids_and_rims():
    ramp = np.add.outer(np.arange(9.0), 3 * np.arange(8.0))
    ramp[4, 4] = np.nan
    assert smooth(ramp, 1.5, np.empty_like(ramp)) == pytest.approx(ramp, nan_ok=True)


@pytest.mark.parametrize("shape", [(5, 7, 6), (300, 23, 31)])
def test_stacked_grids_are_smoothed_each_by_itself(shape):
    stack = np.random.default_rng(0).normal(0, 100, shape)
    expected = [smooth(grid, 1.3, np.empty_like(grid)) for grid in stack]
    assert np.array_equal(smooth(stack, 1.3, np.empty_like(stack)), expected)


def test_the_outermost_call_with_several_tasks_gets_the_threads():
    def threads_of_inner_call(task, progress):
        return set(run_all(lambda *_: threading.get_ident(), range(3), progress)) - {threading.get_ident()}

    assert run_all(threads_of_inner_call, range(2), silent) == [set(), set()]
    assert run_all(threads_of_inner_call, range(1), silent) != [set()]


def test_workers_keep_order_and_report_from_the_calling_thread():
    callers = set()
    assert run_all(lambda task, _: task**2, range(9), lambda _: callers.add(threading.get_ident())) == [
        k**2 for k in range(9)
    ]
    assert callers == {threading.get_ident()}


def test_cancelling_stops_workers_that_would_never_end():
    def endless(task, progress):
        while True:
            progress(0.5)

    def cancel(fraction):
        raise Cancelled

    with pytest.raises(Cancelled):
        run_all(endless, range(5), cancel)


def test_the_heights_under_many_scattered_points_take_one_read():
    ramp, reads = ArrayTerrain.north_up(np.tile(np.arange(1000.0), (1000, 1)), cell=10), []

    class Counted:
        shape, transform, metres_per_unit = ramp.shape, ramp.transform, ramp.metres_per_unit

        def read(self, rows, columns):
            reads.append((rows, columns))
            return ramp.read(rows, columns)

    xy = np.random.default_rng(0).uniform(100, 9900, (500, 2)) * (1, -1)
    heights, _ = heights_under(Counted(), Survey.on(ramp, xy), np.zeros((500, 2)), silent)
    assert heights == pytest.approx(xy[:, 0] / 10 - 0.5, abs=1e-3)
    assert len(reads) == 1
