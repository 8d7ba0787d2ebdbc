"""Stations and DTM in different coordinate systems. PROJ, called directly, gives the expected coordinates."""

import numpy as np
import pytest
from osgeo import osr
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransform, QgsDatumTransform, QgsProcessingContext

from support import job_for, numbers, point_layer, write_raster
from surveys import hills
from terrain_match.core.messages import InputError
from terrain_match.core.progress import Cancelled, silent
from terrain_match.core.terrain import to_map
from terrain_match.layers.crs.datums import settled_transforms
from terrain_match.layers.crs.ground import CHUNK, Ground, transform
from terrain_match.layers.stations.reading import read_stations

STEPS = np.array([[0.01, -0.01], [0.03, -0.02], [0.045, -0.04]])
OFFSET = np.array([[80.0, -60.0], [0.0, 0.0], [-150.0, 20.0]])


def converted(xy, source, target):
    references = [osr.SpatialReference(), osr.SpatialReference()]
    for reference, code in zip(references, (source, target)):
        reference.SetFromUserInput(code)
        reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return np.array(osr.CoordinateTransformation(*references).TransformPoints(xy.tolist()))[:, :2]


@pytest.fixture
def read(provider, tmp_path):
    def read(xy, crs, corner, **parameters):
        grid = (corner[0], 1 / 3600, 0, corner[1], 0, -1 / 3600)
        dtm = write_raster(tmp_path / "dtm.tif", hills(), grid, "EPSG:4326")
        job = job_for(provider, INPUT=point_layer(xy, crs, h=[500.0] * len(xy)), DTM=dtm, **parameters)
        stations = read_stations(job, silent)
        read.log, read.job = job.feedback.textLog(), job
        return stations

    yield read
    vars(read).clear()  # its layers must go before QGIS does


@pytest.mark.parametrize(
    ("crs", "corner"),
    [
        ("EPSG:2180", (22, 50)),
        ("EPSG:4179", (19, 52)),
        ("EPSG:3334", (19, 52)),
        ("EPSG:2264", (-82, 36)),
        ("EPSG:3857", (16, 60)),
        ("EPSG:4326", (179.98, -17)),
        ("EPSG:3460", (179.98, -17)),
    ],
)
def test_positions_and_moves_are_true_on_the_ground(read, crs, corner):
    place = corner + STEPS
    xy = converted(np.c_[(place[:, 0] + 180) % 360 - 180, place[:, 1]], "EPSG:4326", crs)
    stations = read(xy, crs, corner)
    np.testing.assert_allclose(to_map(stations.dtm, stations.survey.position), place, atol=1e-7, rtol=0)
    moved = stations.xy_at(OFFSET)
    assert (moved[1] == xy[1]).all()
    for (lon, lat), end, offset in zip(place, converted(moved, crs, "EPSG:4326"), OFFSET):
        local = f"+proj=aeqd +lon_0={lon} +lat_0={lat} +datum=WGS84"
        np.testing.assert_allclose(converted(end[None], "EPSG:4326", local)[0], offset, atol=0.03)


@pytest.mark.parametrize(("crs", "place"), [("EPSG:2180", (19, 52)), ("EPSG:31281", (11, 47)), ("EPSG:27572", (3, 47))])
def test_degrees_count_from_greenwich_whatever_the_meridian(qgis_app, crs, place):
    xy = converted(np.array([place], float), "EPSG:4326", crs)
    assert Ground(QgsCoordinateReferenceSystem(crs)).degrees(xy)[0] == pytest.approx(place, abs=0.01)


def test_the_log_names_the_operation_that_was_applied(read):
    """Left to itself, QGIS would apply (19), which is Romania's."""
    read((19, 52) + STEPS, "EPSG:4179", (19, 52))
    assert "Pulkovo 1942(58) to WGS 84 (1), accurate to 1 m" in read.log


def test_the_operation_that_the_project_sets(read):
    pair = QgsCoordinateReferenceSystem("EPSG:4179"), QgsCoordinateReferenceSystem("EPSG:4326")
    chosen = next(each for each in QgsDatumTransform.operations(*pair) if each.name.endswith("(9)"))
    context = QgsProcessingContext()
    transforms = context.transformContext()
    transforms.addCoordinateOperation(*pair, chosen.proj)
    context.setTransformContext(transforms)
    usual = read((19, 52) + STEPS, "EPSG:4179", (19, 52)).survey
    survey = read((19, 52) + STEPS, "EPSG:4179", (19, 52), context=context).survey
    assert chosen.name in read.log
    assert 0.5 < np.hypot(*usual.offset_of(survey.position)[0]) < 20


def test_a_datum_with_no_known_shift_is_a_warning(read):
    read((19, 52) + STEPS, "PROJ:+proj=longlat +ellps=krass", (19, 52))
    assert "No transformation is known" in read.log


def test_grid_north_adds_the_convergence(read):
    place = (23, 52) + STEPS
    survey = read(converted(place, "EPSG:4326", "EPSG:2180"), "EPSG:2180", (23, 52), NORTH=1, BEARING=2).survey
    np.testing.assert_allclose(survey.bearing, 2 + (place[:, 0] - 19) * np.sin(np.radians(place[:, 1])), atol=0.005)


@pytest.fixture
def table(provider, tmp_path):
    """Reads lines of CSV on a DTM in the Andes, and gives their longitudes and latitudes."""
    dtm = write_raster(tmp_path / "andes.tif", hills(), (-70, 0.01, 0, -30, 0, -0.01), "EPSG:4326")

    def table(*lines, crs="EPSG:4326"):
        (tmp_path / f"{crs[5:]}.csv").write_text("\n".join(lines), "utf-8")
        stations = read_stations(
            job_for(provider, INPUT=str(tmp_path / f"{crs[5:]}.csv"), INPUT_CRS=crs, DTM=dtm), silent
        )
        return to_map(stations.dtm, stations.survey.position)

    return table


def test_hemisphere_letters(table):
    found = table("x;y;h", "69°30'36''W;30°15'S;500", "W 69,51;s30,25;500", "69 30 36 W;-30:15:00;500")
    np.testing.assert_allclose(found, [[-69.51, -30.25]] * 3)


def test_a_latitude_is_not_taken_for_a_longitude(table):
    with pytest.raises(InputError, match=r"'30.25S', which .*\(X_FIELD\)"):
        table("x;y;h", "30.25S;69.51W;500")


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:32719"])
def test_of_two_pairs_of_coordinates_the_one_in_the_crs_is_taken(table, crs):
    x, y = converted(np.array([[-69.51, -30.25]]), "EPSG:4326", "EPSG:32719")[0]
    found = table("Long,Lat,Easting,Northing,Elev", f"-69.51,-30.25,{x},{y},500", crs=crs)
    np.testing.assert_allclose(found, [[-69.51, -30.25]])


@pytest.mark.parametrize(("place", "axes"), [("69.5,-30.2", "X"), ("-69.5,30.2", "Y"), ("69.5,30.2", "X, Y")])
def test_a_lost_minus_sign_is_named(table, place, axes):
    with pytest.raises(InputError, match=f"opposite sign of {axes}\\. "):
        table("x,y,h", f"{place},500")


def compound(code):
    reference = osr.SpatialReference()
    reference.SetFromUserInput(code)
    return QgsCoordinateReferenceSystem(reference.ExportToWkt(["FORMAT=WKT2"]))


@pytest.mark.parametrize(
    ("source", "target"), [("EPSG:2180+9650", "EPSG:2180+9651"), ("EPSG:4179+9650", "EPSG:32634+3855")]
)
def test_systems_of_heights_play_no_part_in_positions(provider, source, target):
    xy, job = converted((19, 52) + STEPS, "EPSG:4326", source[:9]), job_for(provider)
    systems = compound(source), compound(target)
    context = settled_transforms(job, xy, *systems)
    there = transform(QgsCoordinateTransform(*systems, context), xy)
    np.testing.assert_allclose(there, converted(xy, source[:9], target.split("+")[0]), atol=0.01, rtol=0)
    np.testing.assert_allclose(transform(QgsCoordinateTransform(*systems[::-1], context), there), xy, rtol=1e-8)
    assert "No transformation is known" not in job.feedback.textLog()


def test_simulate_relocate_and_evaluate_use_one_operation(run, tmp_path):
    """The operation that QGIS would choose for Pulkovo 1942(58) is metres from Poland's."""
    dtm = write_raster(tmp_path / "dtm.tif", hills(), (400_000, 30, 0, 5_760_000, 0, -30), "EPSG:32634")
    true = (401_000, 5_759_000) + np.arange(12)[:, None] * (300.0, -300.0)
    points = point_layer(converted(true, "EPSG:32634", "EPSG:4179"), "EPSG:4179")
    exact = dict.fromkeys(("POSITION_ERROR", "HEIGHT_ERROR", "DTM_ERROR"), 0)
    made = run("simulate", DTM=dtm, POINTS=points, OUTPUT="memory:", **exact)["OUTPUT"]
    relocated = run("relocate", INPUT=made, DTM=dtm, OUTPUT="memory:")["OUTPUT"]
    assert np.abs(numbers(relocated, "tm_dh_old")).max() < 0.05
    reference = point_layer(true, "EPSG:32634", id=list(range(1, 13)))
    assert run("evaluate", INPUT=made, REFERENCE=reference)["MEAN_AFTER"] < 0.05


def test_measuring_many_points_on_the_ground_can_be_cancelled_part_way():
    allowed = iter(range(2))

    def checkpoint():
        if next(allowed, None) is None:
            raise Cancelled

    xy = np.tile([500_000.0, 300_000.0], (3 * CHUNK, 1))
    with pytest.raises(Cancelled):
        Ground(QgsCoordinateReferenceSystem("EPSG:2180"), checkpoint).degrees(xy)


def test_cancel_reaches_the_transforms_of_a_runs_dtm(read):
    stations = read(converted(STEPS + (19, 50), "EPSG:4326", "EPSG:2180"), "EPSG:2180", (19, 50))
    read.job.feedback.cancel()
    with pytest.raises(Cancelled):
        stations.xy_at(OFFSET)
