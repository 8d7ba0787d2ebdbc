"""Terrain Match: recover the positions of old survey stations from their heights and slopes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .plugin import Plugin


def classFactory(iface: QgisInterface | None) -> Plugin:
    """QGIS's entry point. The import waits until here so that `core` works without QGIS."""
    from .plugin import Plugin

    return Plugin(iface)
