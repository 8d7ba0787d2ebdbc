"""The time that `simulate` and `evaluate` take, beside QGIS's own tool for the nearest job."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from harness import QgisProcess, heading, process, row, timed

from terrain_match.core.sample import sample_heights
from terrain_match.core.simulation import simulate
from terrain_match.core.terrain import ArrayTerrain
from terrain_match.layers.sample import write_sample


def compare(qgis: QgisProcess, dtm: Path, count: int) -> None:
    """The baseline reads the same stations, samples one height at each, and writes them."""
    stations, sampled = dtm.with_name(f"stations{count}.gpkg"), dtm.with_name(f"sampled{count}.gpkg")
    _, simulated = qgis.run("simulate", DTM=dtm, COUNT=count, OUTPUT=stations)
    _, evaluated = qgis.run("evaluate", INPUT=stations, OUTPUT=dtm.with_name("errors.csv"))
    words = ("run", "native:rastersampling", "--", f"INPUT={stations}", f"RASTERCOPY={dtm}", f"OUTPUT={sampled}")
    baseline = process(qgis.command, *words, environment=qgis.environment).seconds
    for name, done in {"simulate": simulated, "evaluate": evaluated}.items():
        measured = f"{done.seconds:.1f} s, {done.gigabytes:.2f} GB: {done.seconds / baseline:.2f} x the baseline"
        row(f"`{name}`, {count:,} stations, qgis_process", measured, "at most 2 x", done.seconds <= 2 * baseline)


def main(largest: int) -> None:
    from qgis.core import QgsApplication

    application = QgsApplication([], False)
    application.initQgis()
    heading("Simulating and evaluating, against QGIS's 'Sample raster values'")
    with tempfile.TemporaryDirectory() as folder:
        dtm, _ = write_sample(folder)
        qgis = QgisProcess(Path(folder, "profile"))
        for count in (300, largest):
            compare(qgis, dtm, count)
    heights, seconds = timed(lambda: sample_heights((4000, 4000)))
    row("`sample_heights`, 4,000 x 4,000 cells", f"{seconds:.1f} s")
    _, seconds = timed(lambda: simulate(ArrayTerrain.north_up(heights, 30), largest))
    row(f"`core.simulation.simulate`, {largest:,} stations on those", f"{seconds:.1f} s")
    application.exitQgis()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stations", type=int, default=300_000)
    main(parser.parse_args().stations)
