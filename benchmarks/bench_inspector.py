"""How long the inspector keeps QGIS's main thread busy with a station of a million-row layer, and of a small one."""

from __future__ import annotations

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
from harness import QgisProcess, heading, row, winding_roads
from osgeo import gdal
from qgis.core import QgsApplication, QgsCoordinateReferenceSystem, QgsFeatureRequest, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QMainWindow

from terrain_match.core.sample import sample_heights
from terrain_match.layers.features.geometry import lines
from terrain_match.layers.review.station_features import index_if_large, position
from terrain_match.layers.runs.stored_run import read_run, save_run
from terrain_match.layers.sample import write_layer
from terrain_match.ui.inspector.dock import Inspector

TARGET, SMALL, TRIALS = 0.1, 1000, 20
CELL, CELLS_A_STATION = 30, 16
OUTPUTS = ("OUTPUT", "DISPLACEMENTS")


def timed(work) -> tuple[object, float]:
    start = time.thread_time()
    return work(), time.thread_time() - start


def make_result(qgis: QgisProcess, folder: Path, count: int) -> list[Path]:
    """By a real run, with roads and fields of shifts and of bias, on generated terrain that grows with the survey."""
    side = max(round((CELLS_A_STATION * count) ** 0.5), 500)
    dtm, stations = folder / f"dtm{count}.tif", folder / f"stations{count}.gpkg"
    raster = gdal.GetDriverByName("GTiff").Create(str(dtm), side, side, 1, gdal.GDT_Float32, ["TILED=YES"])
    raster.SetGeoTransform((450_000, CELL, 0, 400_000, 0, -CELL))
    raster.SetProjection(QgsCoordinateReferenceSystem("EPSG:2180").toWkt())
    raster.GetRasterBand(1).WriteArray(sample_heights((side, side), CELL))
    del raster
    outputs = {name: folder / f"{name.lower()}{count}.gpkg" for name in OUTPUTS}
    roads, shapes = folder / f"roads{count}.gpkg", lines(np.array(winding_roads(450_000, 400_000, side * CELL)))
    write_layer(roads, shapes, {"id": np.arange(len(shapes))}, QgsCoordinateReferenceSystem("EPSG:2180"))
    qgis.run("simulate", DTM=dtm, COUNT=count, ROADS=roads, DISTORTION=60, BIAS_VARIATION=3, OUTPUT=stations)
    qgis.run("relocate", INPUT=stations, DTM=dtm, ROADS=roads, **outputs)
    return list(outputs.values())


def temporary(points: Path, lines: Path) -> list[QgsVectorLayer]:
    """Copies in memory, as the dialog leaves its temporary outputs."""
    layers = []
    for filed in opened(points, lines):
        layers.append(filed.materialize(QgsFeatureRequest()))
        save_run(layers[-1], read_run(filed))
    print(f"Indexing the temporary points, which the run does: {timed(lambda: index_if_large(layers[0]))[1]:.1f} s")
    return layers


def opened(*paths: Path) -> list[QgsVectorLayer]:
    return [QgsVectorLayer(str(path), path.stem) for path in paths]


def measure(layers: list[QgsVectorLayer]) -> tuple[dict[str, list[float]], float]:
    """Seconds for each act, until the dock and its drawing on the map are painted, and for the sorting."""
    project, window, canvas = QgsProject.instance(), QMainWindow(), QgsMapCanvas()
    points, _ = project.addMapLayers(layers)
    canvas.setDestinationCrs(points.crs())
    window.setCentralWidget(canvas)
    window.resize(1500, 900)
    window.show()
    dock = Inspector(canvas, project)
    dock.hide()
    window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)

    def painted(act, *arguments) -> float:
        seconds = timed(lambda: (act(*arguments), window.grab()))[1]
        if dock.result.case is None or not dock.result.case.agrees_with_run:
            raise RuntimeError(dock.panel.notice.text())
        return seconds

    def click(feature: int) -> float:
        place = position(points.getFeature(feature))
        canvas.setCenter(place)
        return painted(dock.tool.clicked.emit, place, False)

    times = {"Open the queue and show its first station": [painted(dock.show)]}
    times["Next station, at once"] = [painted(dock.step, 1) for _ in range(TRIALS)]
    in_turn = [(timed(dock.prepare_next)[1], painted(dock.step, 1)) for _ in range(TRIALS)]
    times["Pause while the next is prepared"], times["Next station, after that"] = np.transpose(in_turn).tolist()
    pauses = []
    while not dock.result.queue.is_complete:
        pauses.append(timed(dock.result.queue.read_on)[1])
    times["Pause while the rest is sorted"] = pauses or [0.0]
    anywhere = np.random.default_rng(0).choice(dock.result.queue.ids, TRIALS).tolist()
    times["Click a station anywhere"] = [click(each) for each in anywhere]
    times["Store a decision"] = [(dock.step(1), painted(dock.panel.keep.trigger))[1] for _ in range(TRIALS)]
    dock.dispose()
    project.clear()
    return times, sum(pauses)


def report(title: str, layers: list[QgsVectorLayer]) -> None:
    times, sorting = measure(layers)
    heading(f"The inspector on {title}")
    for work, seconds in times.items():
        measured = f"median {1000 * np.median(seconds):.0f} ms, slowest {1000 * max(seconds):.0f} ms"
        row(work, measured, "at most 100 ms", max(seconds) <= TARGET)
    row("Sort the whole queue, between the user's acts", f"{sorting:.1f} s")


def main(count: int) -> None:
    application = QgsApplication([], True)
    application.initQgis()
    with tempfile.TemporaryDirectory() as folder:
        qgis = QgisProcess(Path(folder, "profile"))
        small, large = (make_result(qgis, Path(folder), each) for each in (SMALL, count))
        report(f"{SMALL:,} stations in a GeoPackage", opened(*small))
        report(f"{count:,} stations in a temporary layer", temporary(*large))
        report(f"{count:,} stations in a GeoPackage", opened(*large))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stations", type=int, default=1_000_000)
    main(parser.parse_args().stations)
