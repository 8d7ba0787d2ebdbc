"""The dock, driven as a user drives it."""

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsPointXY,
    QgsProperty,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from scipy.ndimage import map_coordinates

from inspecting import HEIGHTS, relocated, same_station, settle, state, survey
from support import column, numbers, opened, point_layer, write_raster
from terrain_match.core.methods import METHODS
from terrain_match.core.review_order import review_order
from terrain_match.layers.review import queue as review_queue
from terrain_match.layers.review.station_features import old_position, position
from terrain_match.ui.inspector import view
from terrain_match.ui.inspector.dock import LULL

pytest_plugins = ["inspecting"]


def assert_as_in_the_run(desk, points):
    """The inspector works out every station's cost and misfits again, and finds what the run wrote."""
    moved = 0
    for feature in points.getFeatures():
        desk.dock.show_station(feature.id())
        if feature["tm_status"] not in ("no_fit", "skipped"):
            recorded, answer = desk.case.places[:2]
            assert answer.cost == pytest.approx(feature["tm_cost"], rel=5e-3, abs=1e-3)
            assert (answer.shift, answer.misfit) == pytest.approx((feature["tm_shift"], feature["tm_dh_new"]), abs=0.02)
            assert recorded.misfit == pytest.approx(feature["tm_dh_old"], abs=0.02)
            assert "differs" not in desk.notice
            moved += 1
    assert moved > len(points) / 2


def test_without_a_result_it_says_what_to_do(desk):
    assert "Relocate stations" in desk.notice
    desk.press("nakmu1")
    assert not desk.panel.accept.isEnabled()


def test_the_keys_step_through_the_queue_most_doubtful_first(desk, run, tmp_path):
    points, *_ = desk.open(*relocated(run, tmp_path))
    order = review_order(column(points, "tm_status"), numbers(points, "tm_r95"), numbers(points, "tm_shift"))
    expected, seen = numbers(points, "id")[order[:4]].tolist(), []
    for _ in expected:
        seen.append(desk.feature["id"])
        assert desk.panel.title.text() == f"Station {seen[-1]}"
        assert all(desk.canvas.extent().contains(place.point) for place in desk.case.places)
        desk.press("n")
    assert seen == expected
    desk.press("ppppp")
    assert desk.feature["id"] == expected[0]
    assert "no more" in desk.notice
    desk.panel.skip_reviewed.setChecked(True)
    desk.press("napn")
    assert desk.feature["id"] == expected[2]
    assert desk.panel.place_in_queue.text() == f"3 of {len(order)}, 1 reviewed"


@pytest.mark.parametrize("suffix", ["gpkg", "shp", None])
def test_a_long_queue_starts_before_it_is_sorted(desk, run, tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(review_queue, "AT_ONCE", 7)
    points, *_ = relocated(run, tmp_path, suffix)
    desk.project.addMapLayer(points)
    desk.dock.chooser.choose(points)
    queue = desk.dock.result.queue
    early = queue.ids.tolist()
    assert not queue.is_complete
    assert desk.feature.id() == early[0]
    for _ in range(5):
        settle()
    assert queue.is_complete
    assert queue.ids.tolist() == early


@pytest.mark.parametrize("method", [0, 1, 2], ids=lambda number: METHODS[number].name)
def test_stations_come_out_as_in_the_run(desk, run, tmp_path, method):
    xy, columns = survey(16)
    stations = point_layer(xy, **columns, turn=np.linspace(-5, 5, 16))
    parameters = {"METHOD": method, "BEARING_FIELD": "turn", "ARM_LENGTH": 98, "NORTH": 1, "UNSIGNED_SLOPES": True}
    points, *_ = desk.open(*relocated(run, tmp_path, stations=stations, **parameters))
    assert_as_in_the_run(desk, points)
    assert desk.panel.drawn.currentText() == ("Show cost" if method else "Show probability")


def test_the_surface_holds_the_runs_95_percent_with_groups(desk, run, tmp_path):
    xy, columns = survey(30)
    xy[:15] += (150, -120)
    stations = point_layer(xy, **columns, sheet=["west"] * 15 + ["east"] * 15)
    points, *_ = desk.open(*relocated(run, tmp_path, stations=stations, GROUP_FIELD="sheet"))
    held = []
    for feature in points.getFeatures("tm_r95 IS NOT NULL"):
        desk.dock.show_station(feature.id())
        surface = desk.case.station.examination.surface
        offsets = surface.offsets(np.indices(surface.merit.shape)[::-1].transpose(1, 2, 0))
        within = np.linalg.norm(offsets - desk.case.places[1].offset, axis=2) <= feature["tm_r95"]
        held.append(np.nansum(surface.merit[within]))
    assert np.percentile(held, [10, 90]) == pytest.approx([0.95, 0.95], abs=0.03)


def test_heights_in_z_and_stations_in_another_crs(desk, run, tmp_path):
    import processing

    xy, columns = survey(12)
    with_z = {"INPUT": point_layer(xy, **columns), "Z_VALUE": QgsProperty.fromField("h"), "OUTPUT": "memory:"}
    stations = processing.run("native:setzvalue", with_z)["OUTPUT"]
    stations.dataProvider().deleteAttributes([stations.fields().lookupField("h")])
    stations.updateFields()
    degrees = {"INPUT": stations, "TARGET_CRS": "EPSG:4326", "OUTPUT": "memory:"}
    stations = processing.run("native:reprojectlayer", degrees)["OUTPUT"]
    points, *_ = desk.open(*relocated(run, tmp_path, "shp", stations))
    assert_as_in_the_run(desk, points)
    before = desk.feature
    desk.press("k")
    assert desk.feature.geometry().vertexAt(0).z() == before.geometry().vertexAt(0).z()
    assert position(desk.feature) == old_position(before)


def test_a_station_recorded_just_off_the_dtm(desk, run, tmp_path):
    xy, columns = survey()
    points, *_ = relocated(run, tmp_path, None)
    feature = max(points.getFeatures("tm_status = 'located'"), key=lambda each: position(each).x() - each["tm_old_x"])
    west = int((feature["tm_old_x"] - 500_000) // 30) + 1
    dtm = write_raster(tmp_path / "cut.tif", HEIGHTS[:, west:], (500_000 + 30 * west, 30, 0, 300_000, 0, -30))
    points, *_ = desk.open(*relocated(run, tmp_path, None, DTM=dtm))
    feature = same_station(points, feature)
    assert feature["tm_shift"] > 0
    desk.dock.show_station(feature.id())
    assert desk.case.places[1].cost == pytest.approx(feature["tm_cost"], rel=5e-3)


def test_a_click_picks_a_station_or_tries_a_place(desk, run, tmp_path):
    points, *_ = desk.open(*relocated(run, tmp_path))
    before, located = state(points), next(points.getFeatures("tm_status = 'located'"))
    desk.canvas.setCenter(position(located))
    desk.click(position(located))
    assert desk.feature.id() == located.id()
    assert f"{located['tm_r95']:.0f}\N{NO-BREAK SPACE}m" in desk.panel.verdict.text()
    assert not desk.panel.choose.isEnabled()

    beside = position(located).project(70, 200)
    desk.click(beside)
    tried = desk.case.selected
    assert tried.point.distance(beside) < desk.canvas.mapUnitsPerPixel()
    assert tried.cost > 2 * located["tm_cost"]
    assert desk.panel.places.currentItem().text(0) == "Your place"
    assert desk.panel.choose.isEnabled()
    desk.click(position(located))
    assert desk.case.selected.kind == "answer"
    desk.click(position(located), Qt.KeyboardModifier.ShiftModifier)
    assert desk.case.selected.kind == "placed"

    desk.canvas.setCenter(QgsPointXY(400_000, 300_000))
    desk.click(QgsPointXY(400_000, 300_000))
    assert desk.notice == "That place lies off the DTM."
    assert state(points) == before


@pytest.mark.parametrize(("crs", "rotation"), [("EPSG:2180", 0), ("EPSG:3857", 40)])
def test_the_surface_is_drawn_where_the_station_fits(desk, run, tmp_path, crs, rotation):
    points, *_ = desk.open(*relocated(run, tmp_path))
    desk.canvas.setDestinationCrs(QgsCoordinateReferenceSystem(crs))
    desk.canvas.setRotation(rotation)
    desk.dock.show_station(desk.go_to_rivals().id())
    examination, image = desk.case.station.examination, desk.canvas.grab().toImage()

    def purple_share(cells):
        places = desk.case.station.points_at(examination.surface.offsets(np.argwhere(cells)[::5, ::-1]))
        on_map = (desk.canvas.mapSettings().layerToMapCoordinates(points, each) for each in places)
        pixels = (desk.canvas.getCoordinateTransform().transform(each).toQPointF().toPoint() for each in on_map)
        colours = [image.pixelColor(each) for each in pixels if image.rect().contains(each)]
        return np.mean([each.blue() > each.green() + 40 for each in colours])

    assert purple_share(examination.rank < 0.5) > 0.6  # markers and arms cover some
    assert purple_share(examination.rank > 0.999) < 0.02


def test_it_shows_the_regions_of_bounds(desk, run, tmp_path):
    xy, columns = survey(8)
    stations = point_layer(xy, **columns)
    points, *_ = desk.open(*relocated(run, tmp_path, stations=stations))
    dtm = str(tmp_path / "dtm.tif")
    bounds = run("bounds", INPUT=stations, DTM=dtm, DTM_ERROR=4, SLOPE_ERROR=2, OUTPUT="TEMPORARY_OUTPUT")["OUTPUT"]
    bounds.setName("B")
    desk.open(bounds)
    desk.panel.drawn.setCurrentText("Show B")
    desk.panel.drawn.activated.emit(1)
    overlay = desk.dock.view.overlay
    for feature in points.getFeatures():
        desk.dock.show_station(feature.id())
        own = [each for each in bounds.getFeatures(f"id = {feature['id']}") if each.hasGeometry()]
        assert own
        assert sorted(each.area() for each in overlay.regions) == sorted(each.geometry().area() for each in own)
    assert overlay.image is None
    assert not desk.project.layerTreeRoot().findLayer(bounds).isVisible()
    desk.canvas.grab()
    bounds.dataProvider().deleteFeatures([each.id() for each in own])
    desk.dock.show_station(feature.id())
    assert desk.notice == "That layer has no region for this station."


def test_users_text_stays_text(desk, run, tmp_path):
    xy, columns = survey(6)
    name = "<b>A&B</b> {0} 'x\" %1"
    points, *_ = desk.open(*relocated(run, tmp_path, stations=point_layer(xy, **columns, nazwa=[name] * 6)))
    assert desk.panel.title.text() == f"Station {name}"
    assert desk.panel.title.textFormat() == Qt.TextFormat.PlainText
    desk.panel.comment.setFocus()
    QTest.keyClicks(desk.panel.comment, "make an 'x' [% 1 %] <i>")  # these letters are keys elsewhere
    first = desk.feature.id()
    desk.press("n")
    assert points.getFeature(first)["tm_comment"] == "make an 'x' [% 1 %] <i>"
    assert desk.panel.comment.text() == ""


def test_closing_the_dock_or_removing_the_layer_clears_the_map(desk, run, tmp_path):
    points, *_ = desk.open(*relocated(run, tmp_path))
    overlay = desk.dock.view.overlay
    desk.press("n")
    shown = desk.feature.id()
    desk.dock.close()
    assert (overlay.case, desk.canvas.mapTool(), desk.canvas.actions()) == (None, None, [])
    desk.dock.show()
    assert overlay.case.feature.id() == shown
    desk.project.removeMapLayer(points)
    settle()
    assert overlay.case is None
    assert "no result" in desk.notice


def test_the_queue_follows_a_filter(desk, run, tmp_path):
    points, *_ = desk.open(*relocated(run, tmp_path))
    points.setSubsetString("tm_status = 'located'")
    settle()
    assert desk.feature["tm_status"] == "located"
    assert len(desk.dock.result.queue.ids) == len(points)
    first = desk.feature.id()
    desk.press("kn")  # the decision takes the station out of the filter
    assert desk.feature.id() == desk.dock.result.queue.ids[1] != first


def test_a_station_is_found_by_its_number_or_name_and_shows_its_own_fields(desk, run, tmp_path):
    xy, columns = survey(8)
    names = [f"O'Hara {number}" for number in range(8)]
    desk.open(*relocated(run, tmp_path, stations=point_layer(xy, **columns, nazwa=names)))
    for text, found in (("103", 103), (" O'Hara 5", 105), ("x' OR '1' = '1", 105), ("9" * 30, 105)):
        desk.panel.search.setText(text)
        QTest.keyClick(desk.panel.search, Qt.Key.Key_Return)
        assert desk.feature["id"] == found
    assert "There is no station" in desk.notice
    rows = map(desk.panel.fields.topLevelItem, range(desk.panel.fields.topLevelItemCount()))
    shown = {row.text(0): row.text(1) for row in rows}
    assert (shown["nazwa"], float(shown["h"])) == ("O'Hara 5", columns["h"][5])
    assert "tm_cost" not in shown


def test_the_table_and_the_chart_show_the_same_height_misfit(desk, run, tmp_path):
    xy, columns = survey(12)
    stations = point_layer(xy, **{**columns, "h": columns["h"] + 8})
    desk.open(*relocated(run, tmp_path, stations=stations, HEIGHT_BIAS=8))
    section = desk.panel.profiles.sections[0]
    gap = section.measured[section.measured[:, 0] == 0][0, 1] - section.before[len(section.before) // 2]
    assert float(desk.panel.places.topLevelItem(0).text(4)) == pytest.approx(gap, abs=0.06)
    assert "8.0 m" in desk.panel.hint.text()


@pytest.mark.parametrize("relief", [1, 0.02], ids=["hills", "plain"])
def test_the_ground_is_pale_and_its_contours_follow_the_dtm(desk, run, tmp_path, relief):
    xy, columns = survey(8)
    dtm = QgsRasterLayer(write_raster(tmp_path / "own.tif", HEIGHTS * relief))
    desk.open(*relocated(run, tmp_path, stations=point_layer(xy, h=columns["h"] * relief), DTM=dtm), dtm)
    desk.canvas.setCanvasColor(Qt.GlobalColor.black)
    desk.panel.drawn.setCurrentText("Show places only")
    desk.panel.drawn.activated.emit(1)
    backdrop, image = desk.dock.view.overlay.backdrop, desk.canvas.grab().toImage()
    middle = [image.pixelColor(image.width() // 2 + x, image.height() // 2 + 40).lightness() for x in range(-99, 99)]
    assert np.median(middle) > 150

    first, across, _, up = np.array([list(each) for each in backdrop.corners])
    vertices = map(backdrop.contours.elementAt, range(0, backdrop.contours.elementCount(), 7))
    shares = np.array([(each.x, each.y) for each in vertices]) / backdrop.image.width()
    x, y = (first + shares @ [across - first, up - first]).T
    levels = map_coordinates(HEIGHTS * relief, [(300_000 - y) / 30 - 0.5, (x - 500_000) / 30 - 0.5], order=1)
    levels /= backdrop.interval
    assert len(np.unique(levels.round())) > 8
    assert np.median(np.abs(levels - levels.round())) < 0.03


def test_a_decision_needs_no_new_search_but_a_corrected_reading_gets_one(desk, run, tmp_path):
    points, *_ = desk.open(*relocated(run, tmp_path))
    overlay, examination = desk.dock.view.overlay, desk.case.station.examination
    backdrop, before = overlay.backdrop, desk.case.places[0]
    desk.press("k")
    assert desk.feature["tm_review"] == "kept"
    assert (desk.case.station.examination, overlay.backdrop) == (examination, backdrop)

    points.startEditing()
    points.changeAttributeValue(desk.feature.id(), points.fields().indexOf("h"), desk.feature["h"] + 30)
    settle()
    assert desk.case.places[0].misfit == pytest.approx(before.misfit + 30)
    assert desk.case.places[0].cost != pytest.approx(before.cost)
    assert overlay.backdrop is not backdrop
    points.rollBack()


def test_the_next_station_is_prepared_in_a_lull_and_looks_as_it_would_have(desk, run, tmp_path, monkeypatch):
    desk.open(*relocated(run, tmp_path))
    desk.press("n")
    fresh, picture = desk.case, desk.canvas.grab().toImage()
    desk.press("p")
    QTest.qWait(2 * LULL)
    monkeypatch.setattr(desk.dock.result.replay, "station", None)
    monkeypatch.setattr(view, "Backdrop", None)
    desk.dock.step(1)
    assert desk.case is not fresh
    assert [(each.point, each.cost) for each in desk.case.places] == [(each.point, each.cost) for each in fresh.places]
    settle()
    assert desk.canvas.grab().toImage() == picture


@pytest.mark.parametrize("unnoticed", [False, True])
def test_a_prepared_station_that_is_then_corrected_is_worked_out_again(desk, run, tmp_path, unnoticed):
    points, *_ = desk.open(*relocated(run, tmp_path))
    prepared = desk.dock.result.prepare(int(desk.dock.result.queue.ids[1]))
    feature, index = prepared.feature, points.fields().indexOf("h")
    if unnoticed:  # as by a script
        points.dataProvider().changeAttributeValues({feature.id(): {index: feature["h"] + 30}})
    else:
        points.startEditing()
        points.changeAttributeValue(feature.id(), index, feature["h"] + 30)
        settle()
    desk.press("n")
    assert desk.case.places[0].misfit == pytest.approx(prepared.places[0].misfit + 30)
    points.rollBack()


def test_an_extract_opens_through_its_whole_result_and_decisions_reach_both(desk, run, tmp_path):
    import processing

    other, *_ = relocated(run, tmp_path / "other", POSITION_SD=60)
    points, lines, _ = relocated(run, tmp_path)
    doubtful = {"INPUT": points, "EXPRESSION": "id % 3 = 0", "OUTPUT": "memory:"}
    (extract,) = desk.open(processing.run("native:extractbyexpression", doubtful)["OUTPUT"])
    assert "add the whole result" in desk.notice
    desk.open(other, points)
    desk.dock.chooser.choose(extract)
    settle()
    assert desk.dock.result.layer is points
    assert len(desk.dock.result.queue.ids) == len(extract)
    desk.press("k")
    kept = desk.feature
    assert kept["id"] % 3 == 0
    assert [same_station(each, kept)["tm_review"] for each in (points, opened(lines.source()), extract)] == ["kept"] * 3
    assert position(same_station(extract, kept)) == old_position(kept)
    desk.panel.accept_located.trigger()
    accepted = [{each["id"] for each in layer.getFeatures("tm_review = 'accepted'")} for layer in (points, extract)]
    assert accepted[0] == accepted[1] != set()
    desk.project.removeMapLayer(points)
    settle()
    assert desk.dock.result is None or desk.dock.result.layer is other


def test_the_roads_of_the_run_are_drawn_and_their_loss_is_told(desk, run, tmp_path):
    xy, _ = survey()
    true = np.column_stack([xy[:, 0], np.round(xy[:, 1] / 400) * 400]).clip((500_400, 295_600), (504_400, 299_600))
    heights = map_coordinates(HEIGHTS, [(300_000 - true[:, 1]) / 30 - 0.5, (true[:, 0] - 500_000) / 30 - 0.5], order=1)
    roads = QgsVectorLayer("LineString?crs=EPSG:2180", "roads", "memory")
    for y in np.unique(true[:, 1]):
        road = QgsFeature()
        road.setGeometry(QgsGeometry.fromWkt(f"LineString(500000 {y}, 504800 {y})"))
        roads.dataProvider().addFeature(road)
    stations = point_layer(true + np.random.default_rng(0).normal(0, 60, true.shape), h=heights)
    desk.open(relocated(run, tmp_path, stations=stations, ROADS=roads, POSITION_SD=60)[0])
    assert "Add 'roads' to the project" in desk.notice
    desk.open(roads)
    assert desk.notice == ""
    assert f"beside a road is {100 * desk.feature['tm_on_road']:.0f}%" in desk.panel.verdict.text()
    drawn = {point.y() for road in desk.dock.view.overlay.backdrop.roads for point in road}
    assert set() < drawn <= set(true[:, 1])
    desk.project.removeMapLayer(roads)
    desk.press("n")
    assert "Add 'roads' to the project" in desk.notice
