"""GDAL's datasets. It reports a failure by raising or by returning nothing, as the host has set it up."""

from __future__ import annotations

from osgeo import gdal


def open_dataset(source: str, flags: int = gdal.OF_RASTER | gdal.OF_VECTOR) -> gdal.Dataset | None:
    """The dataset behind the source of a QGIS layer, or None if it cannot be opened."""
    name, *parts = source.split("|")
    options = [part.removeprefix("option:") for part in parts if part.startswith("option:")]
    try:
        return gdal.OpenEx(name, flags, open_options=options)
    except RuntimeError:
        return None
