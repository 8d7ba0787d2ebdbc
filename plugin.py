"""What the plugin adds to QGIS, and takes away again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from .algorithms.provider import Provider
from .i18n import install_translator, remove_translator

if TYPE_CHECKING:
    from qgis.gui import QgisInterface


class Plugin:
    def __init__(self, iface: QgisInterface | None) -> None:
        self.iface = iface
        self.provider: Provider | None = None
        install_translator()

    def initProcessing(self) -> None:
        if self.provider is None:
            self.provider = Provider()
            QgsApplication.processingRegistry().addProvider(self.provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
            self.provider = None
        remove_translator()
