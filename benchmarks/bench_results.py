"""What the styles and the report add to a run, and how quickly a large result is drawn and accepted."""

from __future__ import annotations

import argparse
import tempfile
import time
from pathlib import Path
from typing import Any

from harness import heading, row
from qgis.core import (
    QgsApplication,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QSize

from terrain_match.algorithms.provider import Provider
from terrain_match.layers.review.review import Review
from terrain_match.layers.runs.stored_run import read_run
from terrain_match.layers.sample import write_sample
from terrain_match.ui import report
from terrain_match.ui.styles import applying

spent: dict[str, float] = {}


def watch(module: object, name: str) -> None:
    """Add up the CPU time of a function's calls in `spent`."""
    function = getattr(module, name)

    def watched(*arguments: Any) -> None:
        start = time.process_time()
        function(*arguments)
        spent[name] = spent.get(name, 0) + time.process_time() - start

    setattr(module, name, watched)


def run(name: str, **parameters: object) -> float:
    algorithm, start = QgsApplication.processingRegistry().algorithmById(f"terrainmatch:{name}"), time.process_time()
    plain = {key: str(value) if isinstance(value, Path) else value for key, value in parameters.items()}
    algorithm.run(plain, QgsProcessingContext(), QgsProcessingFeedback(), {}, False)
    return time.process_time() - start


def drawing(path: Path, styled: bool) -> float:
    layer = QgsVectorLayer(str(path), "", "ogr", QgsVectorLayer.LayerOptions(loadDefaultStyle=styled))
    settings = QgsMapSettings()
    settings.setLayers([layer])
    settings.setDestinationCrs(layer.crs())
    settings.setOutputSize(QSize(1000, 800))
    settings.setExtent(layer.extent())
    job, start = QgsMapRendererSequentialJob(settings), time.process_time()
    job.start()
    job.waitForFinished()
    return time.process_time() - start


def measure(folder: Path, dtm: Path, count: int) -> None:
    stations, points, page = folder / "stations.gpkg", folder / f"points{count}.gpkg", folder / "report.html"
    run("simulate", DTM=dtm, COUNT=count, OUTPUT=stations)
    spent.clear()
    whole = run("relocate", INPUT=stations, DTM=dtm, OUTPUT=points, DISPLACEMENTS=folder / "lines.gpkg", REPORT=page)
    styles, writing = spent.pop("_style_now"), spent.pop("write_report")
    rest = whole - styles - writing
    row(f"Styling two GeoPackages, {count:,} stations", f"{styles:.2f} s: {styles / rest:.1%} of the rest of the run")
    row(f"The report, {count:,} stations", f"{writing:.1f} s: {writing / rest:.1%}; {page.stat().st_size / 1e3:.0f} kB")
    if count > 100_000:
        ours, plain = drawing(points, True), drawing(points, False)
        measured = f"{ours:.2f} s: {ours / plain:.2f} x QGIS's default style"
        row(f"Drawing {count:,} stations, zoomed out", measured, "at most 1 x", ours <= plain)
    layer, start = QgsVectorLayer(str(points)), time.process_time()
    accepted = Review(layer, read_run(layer), QgsProject.instance()).accept_many(None, "benchmark")
    row(f"Accepting {len(accepted):,} located stations, with their lines", f"{time.process_time() - start:.1f} s")


def main(largest: int) -> None:
    application, provider = QgsApplication([], False), Provider()
    application.initQgis()
    application.processingRegistry().addProvider(provider)
    watch(applying, "_style_now")
    watch(report, "write_report")
    heading("Styles and the report, in CPU time, on simulated surveys")
    with tempfile.TemporaryDirectory() as folder:
        dtm, _ = write_sample(folder)
        measure(Path(folder), dtm, 160)
        measure(Path(folder), wide_dtm(Path(folder, "wide.tif"), largest), largest)


def wide_dtm(path: Path, count: int) -> Path:
    """About 25 cells of 30 m for each station."""
    from osgeo import gdal, gdal_array

    from terrain_match.core.sample import sample_heights

    side = 5 * int(count**0.5) + 100
    bounds = (300_000, 500_000, 300_000 + 30 * side, 500_000 - 30 * side)
    heights = gdal_array.OpenArray(sample_heights((side, side), 30))
    gdal.Translate(str(path), heights, outputSRS="EPSG:2180", outputBounds=bounds)
    return path


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stations", type=int, default=1_000_000)
    main(parser.parse_args().stations)
