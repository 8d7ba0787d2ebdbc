"""A generated national survey, at the density of the Polish one, and the way to match it with SciPy alone.

As a script, it runs that peer on a folder from `write_survey`, and prints its mean error and its seconds.
"""

from __future__ import annotations

import sys
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import harness  # noqa: F401
import numpy as np
from osgeo import gdal, osr
from scipy.spatial import KDTree

from terrain_match.core.arrays import Floats
from terrain_match.core.sample import sample_heights, with_dtm_error
from terrain_match.core.simulation import EIGHT_ARMS, Errors, Fieldwork, simulate
from terrain_match.core.survey import CARDINAL
from terrain_match.core.terrain import ArrayTerrain

POSTS, STATIONS = 3600, 25_000
"""To the side of a tile of one degree, and on it."""
WEST, SOUTH, TILES_ACROSS = 15, 49, 8
CELL = 25.0
gdal.UseExceptions()


@dataclass(frozen=True)
class National:
    folder: Path

    @property
    def inputs(self) -> dict[str, Path]:
        return {"INPUT": self.folder / "stations.gpkg", "DTM": self.folder / "dtm.vrt"}

    @property
    def tiles(self) -> list[Path]:
        return sorted(self.folder.glob("*.tif"))

    @property
    def table(self) -> dict[str, Floats]:
        return dict(np.load(self.folder / "table.npz"))

    def mean_error(self, xy: Floats) -> float:
        """Of positions (n, 2) in EPSG:2180, whose metres are true to 1 in 1,000."""
        table = self.table
        return float(np.hypot(xy[:, 0] - table["true_x"], xy[:, 1] - table["true_y"]).mean())


def write_survey(folder: Path, tiles: int, *, detailed: bool = False, drifting: bool = False) -> National:
    """Stations in random order. A `detailed` survey has eight arms, bearings, map sheets and traverses.

    A `drifting` one has traverses, along which two thirds of the variance of its position errors drifts.
    """
    folder.mkdir()
    parts = [_write_tile(folder, number, detailed, drifting) for number in range(tiles)]
    order = np.random.default_rng(tiles).permutation(tiles * STATIONS)
    table = {name: np.concatenate([each[name] for each in parts])[order] for name in parts[0]}
    table["id"] = np.arange(1.0, len(order) + 1)
    np.savez(folder / "table.npz", **table)
    survey, names = National(folder), [name for name in table if not name.startswith("true")]
    gdal.BuildVRT(str(survey.inputs["DTM"]), list(map(str, survey.tiles)))
    text = folder / "stations.csv"
    np.savetxt(text, np.transpose([table[name] for name in names]), "%.2f", ",", header=",".join(names), comments="")
    options = ["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "AUTODETECT_TYPE=YES"]
    source = gdal.OpenEx(str(text), open_options=options)
    gdal.VectorTranslate(str(survey.inputs["INPUT"]), source, options="-a_srs EPSG:2180")
    return survey


def write_roads_and_control(survey: National) -> dict[str, Path]:
    """A winding road of 1.2 km past 85% of the stations, and every hundredth station's true position."""
    table, generator = survey.table, np.random.default_rng(0)
    true = np.c_[table["true_x"], table["true_y"]]
    beside = generator.normal(true[generator.random(len(true)) < 0.85], 6)
    angle = generator.uniform(0, 7, (len(beside), 1)) + generator.normal(0, 0.2, (len(beside), 9)).cumsum(1)
    vertices = 150 * np.stack([np.sin(angle), np.cos(angle)], -1).cumsum(1)
    vertices += beside[:, None] - vertices[:, 4:5]
    line = '"LINESTRING(' + ",".join(["%.1f %.1f"] * 9) + ')",1'
    np.savetxt(survey.folder / "roads.csv", vertices.reshape(-1, 18), line, header="WKT,class", comments="")
    np.savetxt(
        survey.folder / "control.csv", np.c_[table["id"], true][::100], "%.2f", ",", header="id,x,y", comments=""
    )
    options = ["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y", "AUTODETECT_TYPE=YES", "KEEP_GEOM_COLUMNS=NO"]
    layers = {name: survey.folder / f"{name.lower()}.gpkg" for name in ("ROADS", "CONTROL")}
    for path, kind in zip(layers.values(), ("LINESTRING", "POINT")):
        source = gdal.OpenEx(str(path.with_suffix(".csv")), gdal.OF_VECTOR, open_options=options)
        gdal.VectorTranslate(str(path), source, options=f"-a_srs EPSG:2180 -nlt {kind}")
    return layers


@lru_cache
def _ground_and_model() -> tuple[Floats, Floats]:
    ground = sample_heights((POSTS, POSTS), CELL)
    return ground, with_dtm_error(ground, CELL, bias=2, error=2.5).round().astype(np.int16)


def _write_tile(folder: Path, number: int, detailed: bool, drifting: bool) -> dict[str, Floats]:
    """Each tile mirrors its neighbours, so that they join."""
    row, column = divmod(number, TILES_ACROSS)
    ground, model = (each[:: (-1) ** row, :: (-1) ** column] for each in _ground_and_model())
    west, north = WEST + column, SOUTH + row + 1
    options = ["TILED=YES", "COMPRESS=DEFLATE", "PREDICTOR=2", "ZLEVEL=1"]
    tile = gdal.GetDriverByName("GTiff").Create(f"{folder}/{number}.tif", POSTS, POSTS, 1, gdal.GDT_Int16, options)
    tile.SetSpatialRef(_crs(4326))
    tile.SetGeoTransform((west, 1 / POSTS, 0, north, 0, -1 / POSTS))
    tile.GetRasterBand(1).WriteArray(np.ascontiguousarray(model))

    terrain = ArrayTerrain(ground, ArrayTerrain.north_up(ground, 1 / POSTS, west, north).transform, 111_320)
    fieldwork = Fieldwork(Errors(), EIGHT_ARMS if detailed else CARDINAL)
    made = simulate(terrain, STATIONS, fieldwork, seed=number, frames=_frames)
    table = made.columns
    table["x"], table["y"] = _transformed(made.xy, 4326, 2180).T
    table["true_x"], table["true_y"] = _transformed(made.true_xy, 4326, 2180).T
    x, y = table["true_x"], table["true_y"]
    sheet = x // 20_000 * 1000 + y // 20_000
    if detailed or drifting:
        table.update(line=sheet * 100 + y // 1000 % 20, along=x)
    if detailed:
        table.update(sheet=sheet, turn=np.sin(x))
    if drifting:
        waves = np.random.default_rng(0).random((2, 2, 8, 4096))[..., (table["line"] % 4093).astype(int)]
        drift = 90 * np.cos(x / (1500 + 3000 * waves[0]) + 2 * np.pi * waves[1]).sum(1) / 2
        for axis, along in zip("xy", drift):
            table[axis] = table[f"true_{axis}"] + 0.8 * along + 0.6 * (table[axis] - table[f"true_{axis}"])
    return table


def _frames(degrees: Floats) -> Floats:
    """Good to 1 in 2,000 at these latitudes."""
    return np.eye(2) / np.c_[111_550 * np.cos(np.radians(degrees[:, 1])), np.full(len(degrees), 111_260)][:, None]


def _crs(code: int) -> osr.SpatialReference:
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(code)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


def _transformed(xy: Floats, source: int, target: int) -> Floats:
    return np.array(osr.CoordinateTransformation(_crs(source), _crs(target)).TransformPoints(xy))[:, :2]


def match_with_scipy(survey: National) -> tuple[Floats, float]:
    """The Euclidean cost, heights over 10,000, by a k-d tree of each tile's crosses: positions, and the seconds."""
    table = survey.table
    degrees = _transformed(np.c_[table["x"], table["y"]], 2180, 4326)
    start = time.perf_counter()
    ends = [table["h"] + 100 * np.tan(np.radians(table[f"slope_{point}"])) for point in "nesw"]
    crosses = np.c_[np.sqrt(5) * degrees, np.transpose([table["h"], *ends]) / 10_000]  # five points share each move
    for path in survey.tiles:
        tile = gdal.Open(str(path))
        west, north = tile.GetGeoTransform()[::3]
        z = tile.ReadAsArray() / 10_000
        middles = (np.arange(POSTS) + 0.5) / POSTS
        plan = np.sqrt(5) * (west + middles[5:-5]), np.sqrt(5) * (north - middles[3:-3, None])
        heights = z[3:-3, 5:-5], z[:-6, 5:-5], z[3:-3, 10:], z[6:, 5:-5], z[3:-3, :-10]  # arms of about 100 m
        nodes = np.stack(np.broadcast_arrays(*plan, *heights), -1).reshape(-1, 7)
        here = (np.abs(degrees - (west + 0.5, north - 0.5)) < 0.5).all(1)
        tree = KDTree(nodes, leafsize=64, compact_nodes=False, balanced_tree=False)
        degrees[here] = nodes[tree.query(crosses[here], workers=-1)[1], :2] / np.sqrt(5)
    seconds = time.perf_counter() - start
    return _transformed(degrees, 4326, 2180), seconds


if __name__ == "__main__":
    national = National(Path(sys.argv[1]))
    positions, taken = match_with_scipy(national)
    print(national.mean_error(positions), taken)
