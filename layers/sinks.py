"""A vector output that reports every failed write."""

from __future__ import annotations

from qgis.core import QgsFeature, QgsFeatureSink

from ..core.messages import InputError


class Sink:
    def __init__(self, opened: QgsFeatureSink, destination: str) -> None:
        self._opened = opened
        self.destination = destination

    def write(self, features: list[QgsFeature]) -> None:
        if not self._opened.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
            raise InputError("Writing to {path} failed: {cause}", path=self.destination, cause=self._opened.lastError())

    def close(self) -> None:
        """QGIS completes the file when the last reference to its sink goes."""
        self._opened = None
