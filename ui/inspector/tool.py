"""The map tool: a click picks a station, or tries a place for the one on show."""

from __future__ import annotations

from qgis.core import QgsFeatureRequest, QgsGeometry, QgsPointXY, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsMapToolPan
from qgis.PyQt.QtCore import QPoint, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QApplication

REACH = 9
"""Pixels within which a click hits a station."""
MOST_HITS = 2000
"""Zoomed far out, a click hits thousands. Any of them will do."""


class ClickTool(QgsMapToolPan):
    """Dragging pans, as with QGIS's own hand."""

    clicked = pyqtSignal(QgsPointXY, bool)
    """The place in the map's CRS, and whether Shift was held."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._pressed = QPoint()

    def flags(self) -> QgsMapTool.Flags:
        """Without the hand's, by which Shift starts a zoom."""
        return QgsMapTool.Flags()

    def activate(self) -> None:
        super().activate()
        self.setCursor(Qt.CursorShape.CrossCursor)

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        self._pressed = event.pixelPoint()

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if (
            self.isDragging()
            or (event.pixelPoint() - self._pressed).manhattanLength() > QApplication.startDragDistance()
        ):
            super().canvasMoveEvent(event)

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if self.isDragging():
            super().canvasReleaseEvent(event)
            self.setCursor(Qt.CursorShape.CrossCursor)
        elif event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(event.mapPoint(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def canvasDoubleClickEvent(self, event: QgsMapMouseEvent) -> None:
        """The first click has acted, and may have moved the map."""

    def station_at(self, layer: QgsVectorLayer, point: QgsPointXY) -> int | None:
        """The id of the nearest feature within reach of a point of the map."""
        reach = REACH * self.canvas().mapUnitsPerPixel()
        box = QgsRectangle(point.x() - reach, point.y() - reach, point.x() + reach, point.y() + reach)
        request = QgsFeatureRequest(self.toLayerCoordinates(layer, box)).setNoAttributes().setLimit(MOST_HITS)
        clicked = QgsGeometry.fromPointXY(self.toLayerCoordinates(layer, point))
        hits = [(each.geometry().distance(clicked), each.id()) for each in layer.getFeatures(request)]
        return min(hits)[1] if hits else None
