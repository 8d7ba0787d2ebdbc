"""Nothing is lost: every station, field and geometry comes out, and no file is harmed."""

import gc
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
    QgsWkbTypes,
)

from support import column, exact_survey, job_for, numbers, opened, point_layer, positions, save, write_raster
from surveys import hills
from terrain_match.core.messages import InputError
from terrain_match.core.progress import Cancelled
from terrain_match.layers.features.geometry import points
from terrain_match.layers.features.table import read_points
from terrain_match.layers.job import Job
from terrain_match.layers.writing.outputs import Output, write_copies, write_new

HEIGHTS = hills()
XY, READINGS, _ = exact_survey(HEIGHTS)
COUNT = len(XY)


@pytest.fixture
def relocate(run, tmp_path):
    """By the quickest method, since the outputs are the same for all."""
    dtm = write_raster(tmp_path / "dtm.tif", HEIGHTS)
    usual = {"DTM": dtm, "OUTPUT": "memory:", "METHOD": 1, "SEARCH_RADIUS": 300}
    return lambda stations, **parameters: run("relocate", **{**usual, "INPUT": stations, **parameters})


def stations(**columns):
    return point_layer(XY, **READINGS, **columns)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def table(path, name):
    return f"ogr:dbname='{path}' table=\"{name}\" (geom)"


def layer_counts(path):
    database = ogr.Open(str(path))
    return {layer.GetName(): layer.GetFeatureCount() for layer in database if layer.GetGeomType() != ogr.wkbNone}


def write_many(job, count=5000, name="OUTPUT"):
    xy = np.arange(2.0 * count).reshape(-1, 2)
    output = Output(name, QgsWkbTypes.Type.Point, lambda rows: points(xy[rows]), {"tm_x": xy[:, 0]})
    write_new(job, output, stations().crs(), job.progress)


@pytest.mark.parametrize("name", ["a.gpkg", "a.shp", "a.csv", "a.geojson", "a.xlsx", "memory:"])
def test_every_format_holds_every_station(relocate, tmp_path, name):
    xy, fids, names = XY.copy(), [3, 3, 9] * (COUNT // 3), ["Żółć", None, "Łęg"] * (COUNT // 3)
    xy[1] = np.nan
    layer = point_layer(xy, fid=fids, nazwa=names, **READINGS)
    expected = positions(relocate(layer)["OUTPUT"])
    result = opened(relocate(layer, OUTPUT=name if name == "memory:" else str(tmp_path / name))["OUTPUT"])
    assert numbers(result, "fid").tolist() == fids
    assert [each or None for each in column(result, "nazwa")] == names
    assert column(result, "tm_status")[1] == "skipped" and not column(result, "tm_old_x")[1]
    new = [
        [float(each or "nan") for each in column(result, f"tm_new_{axis}")] for axis in "xy" if not result.isSpatial()
    ]
    np.testing.assert_allclose(np.transpose(new) if new else positions(result), expected)


def test_lines_in_a_csv_keep_their_geometry(relocate, tmp_path):
    result = relocate(stations(), DISPLACEMENTS=str(tmp_path / "lines.csv"))
    ends = [QgsGeometry.fromWkt(text).asPolyline()[1] for text in column(result["DISPLACEMENTS"], "tm_wkt")]
    np.testing.assert_allclose([(end.x(), end.y()) for end in ends], positions(result["OUTPUT"]))


def test_a_geopackage_keeps_its_keys(relocate, tmp_path):
    keys = list(range(100, 100 + 7 * COUNT, 7))
    result = relocate(
        save(point_layer(XY, fid=keys, **READINGS), tmp_path / "in.gpkg"), OUTPUT=str(tmp_path / "out.gpkg")
    )["OUTPUT"]
    assert [feature.id() for feature in opened(result).getFeatures()] == column(result, "fid") == keys


def test_z_m_and_multipoints_are_kept(relocate, tmp_path):
    layer = QgsVectorLayer("MultiPointZM?crs=EPSG:2180", "stations", "memory")
    features = [QgsFeature(), QgsFeature(), QgsFeature()]
    features[0].setGeometry(QgsGeometry.fromWkt(f"MultiPointZM(({XY[0, 0]} {XY[0, 1]} {READINGS['h'][0]} 7))"))
    features[1].setGeometry(QgsGeometry.fromWkt("MultiPointZM((501000 299000 1 2), (502000 298000 3 4))"))
    layer.dataProvider().addFeatures(features)
    result = opened(relocate(layer, OUTPUT=str(tmp_path / "out.gpkg"))["OUTPUT"])
    moved, several, none = result.getFeatures()
    vertex = moved.geometry().vertexAt(0)
    assert (vertex.z(), vertex.m()) == (READINGS["h"][0], 7) and moved["tm_shift"] > 0
    assert several.geometry().asWkt() == features[1].geometry().asWkt()
    assert several["tm_status"] == "skipped" and "not a single point" in several["tm_reason"]
    assert none.geometry().isEmpty()


@pytest.mark.parametrize("name", ["first.gpkg", "first.shp", "first.csv"])
def test_an_earlier_result_starts_again_from_the_record(relocate, tmp_path, name):
    layer = stations(tm_date=["1961"] * COUNT)
    first = relocate(layer, OUTPUT=str(tmp_path / name), SEARCH_RADIUS=100)["OUTPUT"]
    again, direct = relocate(first, INPUT_CRS="EPSG:2180")["OUTPUT"], relocate(layer)["OUTPUT"]
    assert [name for name in again.fields().names() if name != "fid"] == direct.fields().names()
    assert column(again, "tm_date") == ["1961"] * COUNT
    np.testing.assert_allclose(numbers(again, "tm_old_x"), XY[:, 0])
    np.testing.assert_allclose(positions(again), positions(direct))


def test_an_earlier_result_that_was_edited_or_reprojected(relocate, run):
    import processing

    first = relocate(stations())["OUTPUT"]
    np.testing.assert_allclose(
        numbers(relocate(first, FROM_RECORDED=False)["OUTPUT"], "tm_old_x"), positions(first)[:, 0]
    )
    options = {"TARGET_CRS": "EPSG:4326", "OUTPUT": "memory:"}
    result, recorded = (
        processing.run("native:reprojectlayer", {"INPUT": each, **options}) for each in (first, stations())
    )
    again = relocate(result["OUTPUT"])["OUTPUT"]
    np.testing.assert_allclose(numbers(again, "tm_old_y"), positions(recorded["OUTPUT"])[:, 1], atol=1e-6, rtol=0)
    first.dataProvider().changeGeometryValues({1: QgsGeometry.fromWkt("Point(502000 298000)")})
    np.testing.assert_allclose(numbers(relocate(first)["OUTPUT"], "tm_old_x"), [502_000, *XY[1:, 0]])
    assert "from where they are: 1" in run.log


def test_own_fields_with_our_names_are_kept(relocate, run, tmp_path):
    own = {"TM_Shift": ["night"] * COUNT, "tm_azimuth_1961": [5.0] * COUNT}
    result = relocate(stations(**own))["OUTPUT"]
    assert column(result, "src_shift") == own["TM_Shift"] and column(result, "tm_azimuth_1961") == [5] * COUNT
    assert "'TM_Shift' is named 'src_shift'" in run.log
    cut = relocate(stations(**own, wysokość_źródła=[1] * COUNT), OUTPUT=str(tmp_path / "a.shp"))["OUTPUT"]
    assert column(cut, "tm_azimuth") == column(result, "tm_azimuth") and column(cut, "src_azimut") == [5] * COUNT
    assert len(opened(cut).fields()) == len(result.fields()) + 1
    assert "'wysokość_źródła' is shortened" in run.log


def test_text_that_a_shapefile_cuts_is_named(relocate, run, tmp_path):
    layer = stations(fits=["ż" * 127] * COUNT, remark=[None] + ["ż" * 128] * (COUNT - 1))
    assert column(relocate(layer, OUTPUT=str(tmp_path / "a.gpkg"))["OUTPUT"], "remark")[1] == "ż" * 128
    assert "is cut" not in run.log
    cut = relocate(layer, OUTPUT=str(tmp_path / "a.shp"))["OUTPUT"]
    assert column(cut, "fits")[1] == column(cut, "remark")[1] == "ż" * 127
    assert run.log.count("is cut") == 1 and "text in 'remark' is cut" in run.log


def test_the_row_order_does_not_matter(relocate):
    backwards = point_layer(XY[::-1], **{name: values[::-1] for name, values in READINGS.items()})
    forth, back = (relocate(layer, METHOD=0, SEARCH_RADIUS=None)["OUTPUT"] for layer in (stations(), backwards))
    assert [each.attributes() for each in forth.getFeatures()] == [each.attributes() for each in back.getFeatures()][
        ::-1
    ]


def test_layers_of_the_geopackage_that_holds_the_input(relocate, tmp_path):
    path = save(stations(), tmp_path / "survey.gpkg", "stations")
    save(point_layer(XY[:2]), path, "new")
    result = relocate(f"{path}|layername=stations", OUTPUT=table(path, "new"), DISPLACEMENTS=f"{path}|layername=lines")
    assert layer_counts(path) == {"stations": COUNT, "new": COUNT, "lines": COUNT}
    np.testing.assert_allclose(numbers(result["OUTPUT"], "tm_old_x"), XY[:, 0])
    relocate(stations(), OUTPUT=table(path, "Łęg 1961"))
    assert (
        opened(f"{path}|layername=Łęg 1961").hasSpatialIndex()
        == QgsVectorLayer.SpatialIndexPresence.SpatialIndexPresent
    )
    fresh = tmp_path / "fresh.gpkg"
    relocate(stations(), OUTPUT=table(fresh, "a"), DISPLACEMENTS=table(fresh, "b"))
    assert layer_counts(fresh) == {"a": COUNT, "b": COUNT}


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"OUTPUT": "{0}/in.gpkg"}, "overwrite the input"),
        ({"OUTPUT": "{0}/in"}, "overwrite the input"),
        ({"OUTPUT": "{0}/link.gpkg"}, "overwrite the input"),
        ({"OUTPUT": "{0}/hard.gpkg"}, "overwrite the input"),
        ({"OUTPUT": table("{0}/in.gpkg", "IN")}, "overwrite the input"),
        ({"INPUT": "{0}/in.shp", "OUTPUT": "{0}/in.dbf"}, "overwrite the input"),
        ({"DTM": "{0}/grid.asc", "OUTPUT": "{0}/grid.shp"}, "overwrite the input"),
        ({"DTM": "{0}/outer.vrt", "REPORT": "{0}/dtm.tif"}, "overwrite the input"),
        ({"DTM": "{0}/relief.gpkg", "OUTPUT": "{0}/relief.gpkg"}, "overwrite the input"),
        ({"DTM": "{0}/relief.gpkg", "OUTPUT": table("{0}/relief.gpkg", "relief")}, "overwrite the input"),
        ({"OUTPUT": "{0}/a.gpkg", "DISPLACEMENTS": "{0}/./a.gpkg"}, "overwrite each other"),
        ({"OUTPUT": "{0}/a.gpkg", "DISPLACEMENTS": table("{0}/a.gpkg", "b")}, "overwrite each other"),
        ({"OUTPUT": "{0}/nowhere/a.gpkg"}, "does not exist"),
        ({"OUTPUT": "{0}/folder.csv"}, "not a file"),
    ],
)
def test_harmful_destinations_are_refused_before_any_work(relocate, run, tmp_path, parameters, message):
    path, dtm = save(stations(), tmp_path / "in.gpkg"), str(tmp_path / "dtm.tif")
    save(stations(), tmp_path / "in.shp")
    (tmp_path / "link.gpkg").symlink_to(path)
    os.link(path, tmp_path / "hard.gpkg")
    (tmp_path / "folder.csv").mkdir()
    for name, source in [("grid.asc", dtm), ("relief.gpkg", dtm), ("inner.vrt", dtm)]:
        gdal.Translate(str(tmp_path / name), source).FlushCache()
    gdal.BuildVRT(str(tmp_path / "outer.vrt"), [str(tmp_path / "inner.vrt")]).FlushCache()
    with pytest.raises(QgsProcessingException, match=message):
        relocate(path, **{name: value.format(tmp_path) for name, value in parameters.items()})
    assert "Fields used" not in run.log


@pytest.mark.parametrize("way", ["join", "virtual file", "virtual layer"])
def test_a_file_that_the_input_reads_indirectly_is_not_replaced(relocate, qgis_new_project, tmp_path, way):
    path = save(stations(id=list(range(COUNT))), tmp_path / "book.gpkg", "book")
    book = QgsProject.instance().addMapLayer(QgsVectorLayer(path, "book"))
    if way == "join":
        layer, join = point_layer(XY, id=list(range(COUNT))), QgsVectorLayerJoinInfo()
        join.setJoinLayer(book)
        join.setJoinFieldName("id")
        join.setTargetFieldName("id")
        join.setPrefix("")
        layer.addJoin(join)
    else:
        embedded = f"layer=ogr:{path}:book:UTF-8&" if way == "virtual file" else ""
        layer = QgsVectorLayer(f"?{embedded}query=select * from book where id < 9", "some", "virtual")
    with pytest.raises(QgsProcessingException, match="overwrite the input"):
        relocate(layer, OUTPUT=path)
    assert relocate(layer, OUTPUT=str(tmp_path / "other.gpkg"))["LOCATED"] > 0
    QgsProject.instance().clear()


def test_a_file_that_windows_holds_open_is_refused_before_any_work(relocate, run, tmp_path, monkeypatch):
    """Windows refuses to rename an open file. Here that is put on."""

    def rename(path, target):
        if path.suffix == ".dbf":
            raise PermissionError

    save(stations(), tmp_path / "a.shp")
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(QgsProcessingException, match="a.shp, which is open in QGIS"):
        relocate(stations(), OUTPUT=str(tmp_path / "a.shp"))
    assert "Fields used" not in run.log


def test_the_next_run_clears_up_after_a_killed_one_but_not_after_a_live_one(relocate, tmp_path):
    script = f"""
import runpy, pathlib
runpy.run_path({str(Path(__file__).parents[2] / "conftest.py")!r})
from terrain_match.layers.writing.staging import Destination, Stage
stage = Stage(Destination.of_file("a.html"), pathlib.Path("a.html"))
stage.path.write_text("half")
print(flush=True)
input()
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        relocate(stations(), OUTPUT=str(tmp_path / "a.csv"))
        assert len(list(tmp_path.glob(".*/new/a.html"))) == 1
        other.kill()
    relocate(stations(), OUTPUT=str(tmp_path / "b.csv"))
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("name", ["a.gpkg", "a.shp", "a.csv"])
@pytest.mark.parametrize("late", [False, True])
def test_a_failed_run_leaves_the_folder_as_it_was(provider, tmp_path, name, late):
    save(stations(), tmp_path / name)
    (tmp_path / "report.html").write_text("earlier")
    before = contents(tmp_path)
    outputs = {"OUTPUT": name, "DISPLACEMENTS": f"new_{name}", "REPORT": "report.html"}
    job = job_for(provider, **{key: str(tmp_path / each) for key, each in outputs.items()})
    with pytest.raises(ZeroDivisionError), job:
        write_many(job)
        write_many(job, name="DISPLACEMENTS")
        job.file("REPORT").write_text("half")
        if late:
            job.complete_sinks()
            assert contents(tmp_path)[tmp_path / name] != before[tmp_path / name]
        raise ZeroDivisionError
    assert contents(tmp_path) == before


def test_a_failed_copy_keeps_the_earlier_table(provider, tmp_path):
    path = save(stations(), tmp_path / "a.gpkg", "old")
    job = job_for(provider, OUTPUT=table(path, "old"), DISPLACEMENTS=table(path, "new"))
    with pytest.raises(Cancelled), job:
        write_many(job, name="DISPLACEMENTS")
        job.complete_sinks()
        write_many(job)
        job.checkpoint = job.feedback.cancel  # so that Cancel is first seen during the copy
    assert layer_counts(path) == {"old": COUNT}
    kept = opened(f"{path}|layername=old")
    assert kept.extent().xMinimum() == pytest.approx(XY[:, 0].min())
    assert len(list(kept.getFeatures(kept.extent().buffered(1)))) == COUNT


@pytest.mark.parametrize("percent", [0, 70, 80])
def test_a_cancelled_run_leaves_and_loads_nothing(relocate, tmp_path, percent):
    feedback, context, project = QgsProcessingFeedback(), QgsProcessingContext(), QgsProject()
    feedback.progressChanged.connect(lambda done: done >= percent and feedback.cancel())
    outputs = {"OUTPUT": str(tmp_path / "a.gpkg"), "DISPLACEMENTS": "memory:"}
    outputs = {name: QgsProcessingOutputLayerDefinition(each, project) for name, each in outputs.items()}
    with pytest.raises(QgsProcessingException, match="cancelled"):
        relocate(stations(), feedback=feedback, context=context, **outputs)
    deadline = time.monotonic() + 10  # a cancelled run does not wait long for its files to close
    while len(contents(tmp_path)) > 1 and time.monotonic() < deadline:
        time.sleep(0.01)
    assert [path.name for path in tmp_path.iterdir()] == ["dtm.tif"]
    assert not context.layersToLoadOnCompletion()
    assert not [each for each in context.temporaryLayerStore().mapLayers().values() if each.providerType() == "memory"]


@pytest.mark.parametrize("name", ["a.gpkg", "a.shp", "a.csv", "a.geojson"])
@pytest.mark.parametrize("lacking", [50_000, 1000, 5])
def test_a_full_disk_is_an_error(provider, tmp_path, name, lacking):
    """A limit on the size of files stands in for it."""
    resource = pytest.importorskip("resource")
    with job_for(provider, OUTPUT=str(tmp_path / name)) as job:
        write_many(job)
    before, limits = contents(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (max(map(len, before.values())) - lacking, limits[1]))
    try:
        with (
            pytest.raises(InputError, match="Writing to .* failed"),
            job_for(provider, OUTPUT=str(tmp_path / name)) as job,
        ):
            write_many(job)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(tmp_path) == before


def test_replacing_a_shapefile_removes_its_stale_index(relocate, tmp_path):
    save(stations(), tmp_path / "a.shp", SPATIAL_INDEX="YES")
    (tmp_path / "a.txt").write_text("notes")
    assert (tmp_path / "a.qix").exists()
    relocate(stations(), OUTPUT=str(tmp_path / "a.shp"))
    assert not (tmp_path / "a.qix").exists() and (tmp_path / "a.txt").exists()


def test_copies_of_some_rows_and_a_layer_that_changes(provider):
    layer = point_layer(np.zeros((4500, 2)), number=list(range(4500)))
    rows = np.array([0, 0, 1999, 4000, 4000, 4499])
    output = Output("OUTPUT", QgsWkbTypes.Type.Point, lambda run: points(XY[run]), {"tm_row": rows}, rows)
    job = job_for(provider, INPUT=layer, OUTPUT="memory:")
    ids = read_points(job.source("INPUT")).ids
    write_copies(job, job.source("INPUT"), ids, [output])
    result = job.context.getMapLayer(job.destinations["OUTPUT"])
    assert column(result, "number") == column(result, "tm_row") == rows.tolist()
    layer.dataProvider().deleteFeatures([3000])
    with pytest.raises(InputError, match="changed during the run"):
        write_copies(job, job.source("INPUT"), ids, [output])


def test_a_table_that_could_not_be_restored_is_not_replaced(relocate, tmp_path):
    path = tmp_path / "survey.sqlite"
    ogr.GetDriverByName("SQLite").CreateDataSource(str(path), ["SPATIALITE=YES"]).FlushCache()
    destination = f"spatialite://dbname='{path}' table=\"result\" (geom)"
    relocate(stations(), OUTPUT=destination)
    with pytest.raises(QgsProcessingException, match="replace the table 'result'"):
        relocate(stations(), OUTPUT=destination)
    assert layer_counts(path) == {"result": COUNT}


def test_a_cancelled_run_lets_go_of_its_memory(relocate):
    def jobs():
        gc.collect()
        return sum(isinstance(each, Job) for each in gc.get_objects())

    before, feedback = jobs(), QgsProcessingFeedback()
    feedback.progressChanged.connect(feedback.cancel)
    with pytest.raises(QgsProcessingException, match="cancelled"):
        relocate(stations(), feedback=feedback)
    assert jobs() == before


@pytest.mark.parametrize("setting", [None, "7"])
def test_a_run_leaves_gdals_database_cache_as_it_was(relocate, tmp_path, setting):
    gdal.SetConfigOption("OGR_SQLITE_CACHE", setting)
    try:
        relocate(stations(), OUTPUT=str(tmp_path / "out.gpkg"))
        assert gdal.GetConfigOption("OGR_SQLITE_CACHE") == setting
    finally:
        gdal.SetConfigOption("OGR_SQLITE_CACHE", None)
