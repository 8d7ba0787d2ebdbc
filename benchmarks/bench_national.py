"""`relocate` through `qgis_process` on up to a million generated stations, beside SciPy alone.

Usage: python benchmarks/bench_national.py [million] [options] [roads]
It needs 2 GB of disk and 3 GB of memory.
"""

from __future__ import annotations

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from harness import Finished, QgisProcess, heading, process, row
from national import STATIONS, National, write_roads_and_control, write_survey
from osgeo import ogr

PEER = Path(__file__).with_name("national.py")
FOUR_ARMS = {f"SLOPE_{point}": f"slope_{point.lower()}" for point in "NESW"}
SHEETS, TRAVERSES = {"GROUP_FIELD": "sheet"}, {"TRAVERSE_FIELD": "line", "ORDER_FIELD": "along"}


def relocate(qgis: QgisProcess, survey: National, **parameters: object) -> Finished:
    outputs = {"OUTPUT": survey.folder / "points.gpkg", "DISPLACEMENTS": survey.folder / "lines.gpkg"}
    return qgis.run("relocate", **survey.inputs, **outputs, **parameters)[1]


def error_of_result(survey: National) -> float:
    dataset = ogr.Open(str(survey.folder / "points.gpkg"))
    return survey.mean_error(np.array([each.GetGeometryRef().GetPoint_2D() for each in dataset.GetLayer()]))


def million(qgis: QgisProcess, folder: Path) -> None:
    heading("A national survey, GeoPackage in and both layers out")
    last = np.inf
    for tiles in (1, 8, 40):
        survey = write_survey(folder / str(tiles), tiles)
        ours = relocate(qgis, survey)
        each = ours.seconds / (tiles * STATIONS) * 1e6
        row(f"{tiles * STATIONS:,} stations", f"{ours.seconds:.1f} s, {each:.0f} µs each", "No growth", each <= last)
        last = each
        if tiles == 8:
            ratio = ours.seconds / float(process(sys.executable, PEER, survey.folder).printed.split()[1])
            row("That, against SciPy's match alone", f"{ratio:.2f}", "At most 0.4", ratio <= 0.4)
    peer_error, peer_seconds = map(float, process(sys.executable, PEER, survey.folder).printed.split())
    ratio, error = ours.seconds / peer_seconds, error_of_result(survey)
    row("Time, against SciPy's match alone", f"{ratio:.2f} of {peer_seconds:.0f} s", "At most 0.33", ratio <= 1 / 3)
    ratio = copying(qgis, survey) / peer_seconds
    row("QGIS alone, copying the two layers, against the same", f"{ratio:.2f}")
    ratio = error / peer_error
    row("Mean error, against SciPy's", f"{error:.1f} m, {ratio:.2f} of {peer_error:.1f} m", "Under 0.75", ratio < 0.75)
    row("Peak memory", f"{ours.gigabytes:.2f} GB", "Under 2 GB", ours.gigabytes < 2)
    table = {"INPUT": survey.folder / "points.gpkg", "TARGET_CRS": "EPSG:4326", "OUTPUT": survey.folder / "final.csv"}
    ratio = qgis.run("catalogue", **table)[1].seconds / ours.seconds
    row("Their catalogue as CSV, against `relocate`", f"{ratio:.2f}", "At most 1", ratio <= 1)
    if Path("/proc/self/io").exists():
        ratio = float(process(sys.executable, __file__, "reads", survey.folder).printed)
        row("Bytes read from the DTM, over its size", f"{ratio:.2f}", "About 1", ratio < 1.5)


def copying(qgis: QgisProcess, survey: National) -> float:
    """The seconds that QGIS's own compiled code takes to read and write a result, with nothing computed."""
    layers = (survey.folder / name for name in ("points.gpkg", "lines.gpkg"))
    copies = (
        qgis.run("native:savefeatures", INPUT=each, OUTPUT=each.with_name(f"copy-{each.name}")) for each in layers
    )
    return sum(finished.seconds for _, finished in copies)


def reads(survey: National) -> float:
    """What Linux counts as read during the match, when the stations are already in memory."""
    from qgis.core import QgsApplication, QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsRasterLayer

    from terrain_match.core.relocate import relocate
    from terrain_match.core.survey import Survey
    from terrain_match.layers.dtm import Dtm

    def bytes_read() -> int:
        return int(Path("/proc/self/io").read_text().split()[1])

    application = QgsApplication([], False)
    application.initQgis()
    dtm, table = Dtm(QgsRasterLayer(str(survey.inputs["DTM"]))), survey.table
    crs = QgsCoordinateReferenceSystem("EPSG:2180")
    xy = dtm.from_crs(np.c_[table["x"], table["y"]], crs, QgsCoordinateTransformContext())
    rise = 100 * np.tan(np.radians([table[name] for name in FOUR_ARMS.values()])).T
    stations = Survey.on(dtm, xy, table["h"], rise, map_frame=dtm.ground.frames(xy))
    before = bytes_read()
    relocate(dtm, stations)
    return (bytes_read() - before) / sum(path.stat().st_size for path in survey.tiles)


def options(qgis: QgisProcess, folder: Path) -> None:
    survey = write_survey(folder / "detailed", 4, detailed=True)
    plain = relocate(qgis, survey, **FOUR_ARMS).seconds
    heading(f"Options, on {4 * STATIONS:,} stations that take {plain:.1f} s without them")
    for name, parameters, limit in (
        ("Eight arms", {}, 3),
        ("Unsigned slopes", {**FOUR_ARMS, "UNSIGNED_SLOPES": True}, 3),
        ("A bearing for each station", {**FOUR_ARMS, "BEARING_FIELD": "turn"}, 3),
        ("`REGIONS`", {**FOUR_ARMS, "REGIONS": folder / "regions.gpkg"}, 3),
        ("Groups", {**FOUR_ARMS, **SHEETS}, 2),
        ("Traverses", {**FOUR_ARMS, **TRAVERSES}, 2),
        ("Groups and traverses", {**FOUR_ARMS, **SHEETS, **TRAVERSES}, 2),
    ):
        ratio = relocate(qgis, survey, **parameters).seconds / plain
        row(name, f"{ratio:.2f} times as long", f"At most {limit}", ratio <= limit)


def roads(qgis: QgisProcess, folder: Path) -> None:
    usual = write_survey(folder / "without-roads", 40)
    survey = write_survey(folder / "with-roads", 40, drifting=True)
    plain, plain_error = relocate(qgis, usual).seconds, error_of_result(usual)
    ours = relocate(qgis, survey, **TRAVERSES, **write_roads_and_control(survey))
    heading("A million stations with a million km of roads, drifting traverses and 1% control")
    row("Time", f"{ours.seconds / plain:.1f} times the plain {plain:.0f} s", "At most 2", ours.seconds <= 2 * plain)
    row("Peak memory", f"{ours.gigabytes:.2f} GB", "Under 2.5 GB", ours.gigabytes < 2.5)
    row("Mean error", f"{error_of_result(survey):.1f} m, from {plain_error:.1f} m")


if __name__ == "__main__":
    if sys.argv[1:2] == ["reads"]:
        print(reads(National(Path(sys.argv[2]))))
    else:
        with TemporaryDirectory() as scratch:
            command = QgisProcess(Path(scratch, "profile"))
            for part in (million, options, roads):
                if part.__name__ in sys.argv or len(sys.argv) == 1:
                    part(command, Path(scratch))
