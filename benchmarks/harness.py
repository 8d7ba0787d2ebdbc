"""What the benchmarks share. Importing this makes the checkout importable as `terrain_match`."""

from __future__ import annotations

import compileall
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, TypeVar

import numpy as np

ROOT = Path(__file__).resolve().parents[1]
Result = TypeVar("Result")

os.environ.update(PROJ_NETWORK="OFF", QT_QPA_PLATFORM="offscreen")
for _package in ("algorithms", "core", "i18n", "layers", "ui"):  # as QGIS has them after its first start
    compileall.compile_dir(ROOT / _package, quiet=1)
_spec = importlib.util.spec_from_file_location("terrain_match", ROOT / "__init__.py")
if _spec and _spec.loader:
    sys.modules["terrain_match"] = importlib.util.module_from_spec(_spec)
    _spec.loader.exec_module(sys.modules["terrain_match"])

# A child's peak memory starts at its parent's, so a small process in between does the measuring.
_WATCHER = """
import resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
print()
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(code)
"""


@dataclass(frozen=True)
class Finished:
    printed: str
    seconds: float
    gigabytes: float


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def process(*command: object, environment: dict[str, str] | None = None) -> Finished:
    """Run a command to its end, and measure its time and peak memory."""
    words = [sys.executable, "-c", _WATCHER, *map(str, command)]
    done, seconds = timed(lambda: subprocess.run(words, env=environment, capture_output=True, text=True))
    if done.returncode:
        raise RuntimeError(done.stdout[-2000:] + done.stderr[-2000:])
    printed, _, peak = done.stdout.rstrip().rpartition("\n")
    return Finished(printed, seconds, int(peak) / 1e9)


class QgisProcess:
    """`qgis_process` with this checkout enabled, in a new profile under `folder`."""

    def __init__(self, folder: Path) -> None:
        plugins = folder / "plugins"
        plugins.mkdir(parents=True)
        (plugins / "terrain_match").symlink_to(ROOT)
        found = shutil.which("qgis_process") or "qgis_process"
        self.command = shutil.which(f"{found}.bin") or found  # Debian 12's wrapper script is broken
        self.environment = {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(folder), "QGIS_PLUGINPATH": str(plugins)}
        process(self.command, "plugins", "enable", "terrain_match", environment=self.environment)

    def run(self, algorithm: str, **parameters: object) -> tuple[dict[str, Any], Finished]:
        pairs = (
            f"{key}={str(each).lower() if isinstance(each, bool) else each}"
            for key, value in parameters.items()
            for each in (value if isinstance(value, list) else [value])
        )
        words = ("--json", "run", algorithm if ":" in algorithm else f"terrainmatch:{algorithm}", "--", *pairs)
        done = process(self.command, *words, environment=self.environment)
        return json.loads(done.printed[done.printed.index("{") :])["results"], done


def winding_roads(west: float, north: float, width: float) -> list[np.ndarray]:
    """Over a square: roads of 3 km with a vertex every 30 m, and about 1.5 km of them to the square kilometre."""
    generator, count = np.random.default_rng(17), int(width**2 / 2e6)
    angle = generator.uniform(0, 7, (count, 1)) + generator.normal(0, 0.12, (count, 100)).cumsum(1)
    along = 30 * np.stack([np.sin(angle), np.cos(angle)], -1).cumsum(1)
    return list(along - along[:, 50:51] + generator.uniform(0, width, (count, 1, 2)) + (west, north - width))


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| Work | Measured | Target | |\n|---|---|---|---|", flush=True)


def row(work: str, measured: str, target: str = "", met: bool | None = None) -> None:
    print(f"| {work} | {measured} | {target} | {'' if met is None else 'met' if met else 'missed'} |", flush=True)
