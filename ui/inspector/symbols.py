"""The colours and markers that the map, the table of places and the charts share."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QIcon, QImage, QPainter, QPen, QPixmap

from ...core.arrays import Floats
from ...layers.schema.review import KEPT, PLACED, RIVAL, SHIFTED
from ..styles.statuses import INK
from .case import ANSWER, Place

BEFORE, AFTER, MEASURED, BOUNDS = "#8a8a94", "#009e73", "#d55e00", "#0b7285"
FILLS = {KEPT: "white", SHIFTED: "#0072b2", ANSWER: AFTER, RIVAL: "#6a1b9a", PLACED: "#e69f00"}
RAMP = np.array(
    [(73, 0, 130, 205), (168, 20, 140, 185), (240, 100, 160, 160), (253, 190, 190, 125), (255, 240, 235, 0)], float
)
"""Red, green, blue and opacity, from the best ground to the worst."""
PROBABILITY_STOPS = (0.0, 0.5, 0.8, 0.95, 0.995)
COST_STOPS = (0.0, 0.01, 0.05, 0.25, 1.0)
"""The ranks at which the ramp has each of its colours."""
MARKER = 8.0
"""Pixels from a marker's middle to its edge."""


def pen(colour: str | QColor, width: float = 1.0, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def picture(rank: Floats, stops: tuple[float, ...]) -> QImage:
    """One pixel for each cell of a surface. NaN is clear."""
    ranks = np.nan_to_num(rank, nan=1.0)
    return image_of(np.stack([np.interp(ranks, stops, channel) for channel in RAMP.T], -1))


def image_of(pixels: Floats) -> QImage:
    """From (rows, columns, 4) red, green, blue and opacity, up to 255."""
    rows, columns, _ = pixels.shape
    return QImage(pixels.astype(np.uint8).tobytes(), columns, rows, 4 * columns, QImage.Format.Format_RGBA8888).copy()


def draw_marker(painter: QPainter, at: QPointF, place: Place) -> None:
    """A rival bears its number, the answer a dot and a user's place a plus, so that colour is not all that tells."""
    painter.setPen(pen(INK if place.kind == KEPT else "white", 1.5))
    painter.setBrush(QColor(FILLS[place.kind]))
    radius = MARKER - 2 if place.kind == KEPT else MARKER
    painter.drawEllipse(at, radius, radius)
    font = QFont(painter.font())
    font.setPixelSize(round(1.4 * MARKER))
    font.setBold(True)
    painter.setFont(font)
    sign = {RIVAL: str(place.number), PLACED: "+", ANSWER: "•", SHIFTED: "S"}.get(place.kind, "")
    painter.drawText(QRectF(at.x() - 10, at.y() - 10, 20, 20), Qt.AlignmentFlag.AlignCenter, sign)


def marker_icon(place: Place) -> QIcon:
    pixmap = QPixmap(40, 40)
    pixmap.fill(Qt.GlobalColor.transparent)
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(2, 2)
    draw_marker(painter, QPointF(10, 10), place)
    painter.end()
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
