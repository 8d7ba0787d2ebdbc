"""The ground around a station, drawn at the contrast of that place: relief, contours, roads and the other stations."""

from __future__ import annotations

from typing import Callable
from weakref import ref

import numpy as np
from osgeo import gdal, gdal_array, ogr
from qgis.core import QgsFeatureRequest, QgsGeometry, QgsPointXY, QgsVectorLayer
from qgis.PyQt.QtCore import QPointF, QRectF
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from ...core.arrays import Floats
from ...core.relocate.inspection.profiles import heights_at
from ...core.relocate.inspection.surface import Surface
from ...layers.review.station_features import position, value
from ...layers.schema.relocation import TM_STATUS
from ..styles.statuses import INK, STATUS_STYLES
from .case import Case
from .symbols import image_of, pen

PIXELS, MOST_CELLS = 180, 2000
"""Along a side of the picture, and of the part of the DTM that is read for it."""
VIEWS = 2.6
"""The picture's side, in sides of the view that the inspector zooms to."""
MOST_CONTOURS, MOST_FEATURES = 30, 2000
VOID = -32768.0
LOW, HIGH = np.array([[214, 230, 208], [252, 246, 230]])[..., None, None]
"""The red, green and blue of the lowest ground and of the highest."""
CONTOUR, ROAD = QColor(140, 100, 55, 150), "#b3261e"


class Backdrop:
    """Its shapes are in the CRS of the `stations`, or in the pixels of its `image`."""

    def __init__(self, case: Case, stations: QgsVectorLayer, roads: QgsVectorLayer | None) -> None:
        self._examination = ref(case.station.examination)  # weak, or it would keep a closed result's DTM open
        self._extent = case.extent
        ground = _heights(case)
        self.corners = case.station.points_at(ground.corners)
        self.image, self.interval = _relief(ground.merit), _interval(ground.merit)
        self.contours = _contours(ground.merit, self.interval)
        box = QgsGeometry.fromMultiPointXY(self.corners).boundingBox()
        near = QgsFeatureRequest(box).setLimit(MOST_FEATURES)
        own = {each.id() for each in case.station.features}
        others = (each for each in stations.getFeatures(near) if each.id() not in own)
        self.neighbours = [(position(each), value(each, TM_STATUS)) for each in others]
        self.roads: list[list[QgsPointXY]] = []
        if roads is not None:
            request = near.setNoAttributes().setDestinationCrs(stations.crs(), stations.transformContext())
            parts = (
                part
                for each in roads.getFeatures(request)
                for part in each.geometry().clipped(box).asGeometryCollection()
            )
            self.roads = [list(map(QgsPointXY, part.vertices())) for part in parts]

    def suits(self, case: Case) -> bool:
        """Whether it would be drawn just so again, as after a decision or when another place is selected."""
        return case.station.examination is self._examination() and np.array_equal(case.extent, self._extent)

    def paint(
        self, painter: QPainter, placing: QTransform, pixels: Callable[[list[QgsPointXY]], list[QPointF]]
    ) -> None:
        """`placing` takes the image to the map, and `pixels` takes points there."""
        painter.save()
        painter.setTransform(placing, True)
        painter.drawImage(QRectF(self.image.rect()), self.image)
        painter.restore()
        painter.strokePath(placing.map(self.contours), pen(CONTOUR, 0.9))
        lines = [QPolygonF(pixels(road)) for road in self.roads]
        for stroke in (pen("white", 4), pen(ROAD, 2)):
            painter.setPen(stroke)
            for line in lines:
                painter.drawPolyline(line)
        painter.setPen(pen(INK, 0.8))
        for at, (_, status) in zip(pixels([point for point, _ in self.neighbours]), self.neighbours):
            painter.setBrush(QColor(STATUS_STYLES.get(status, STATUS_STYLES["skipped"]).colour))
            painter.drawEllipse(at, 4, 4)


def _heights(case: Case) -> Surface:
    """The DTM as the match sees it, on a square whose rows run north."""
    (low, high), station = case.extent, case.station.station
    most = MOST_CELLS * float(station.cell[0])
    width = min(VIEWS * float((high - low).max()), most)
    middle, side = (low + high) / 2 if (high - low).max() < most else case.current.offset, width / PIXELS
    grid = Surface(middle - (width - side) / 2, side * np.eye(2), np.empty((PIXELS, PIXELS)))
    around = grid.offsets(np.indices(grid.merit.shape)[::-1].reshape(2, -1).T) - middle
    grid.merit.flat = heights_at(
        case.station.stations.dtm, station, middle + case.station.examination.dtm_offset, around
    )
    return grid


def _relief(heights: Floats) -> QImage:
    """Tinted by height and lit from the north-west. Both are stretched, so that a plain has relief too."""
    pixels, known = np.zeros((4, *heights.shape)), np.isfinite(heights)
    if known.any():
        north, east = np.nan_to_num(np.gradient(heights))
        light, tint = east - north, (heights - heights[known].min()) / max(float(np.ptp(heights[known])), 1.0)
        shade = 0.9 + 0.13 * np.tanh(light / np.maximum(np.percentile(np.abs(light[known]), 90), 0.01))
        pixels[:3], pixels[3] = np.fmin((LOW + (HIGH - LOW) * tint) * shade, 255), 255 * known
    return image_of(pixels.transpose(1, 2, 0))


def _interval(heights: Floats) -> float:
    """Metres between contours: 1, 2 or 5 times a power of ten."""
    known = heights[np.isfinite(heights)]
    least = max(float(np.ptp(known)) / MOST_CONTOURS if len(known) else 0.0, 0.1)
    power = 10.0 ** np.floor(np.log10(least))
    return next(float(each * power) for each in (1, 2, 5, 10) if each * power >= least)


def _contours(heights: Floats, interval: float) -> QPainterPath:
    raster = gdal_array.OpenArray(np.nan_to_num(heights, nan=VOID))
    raster.GetRasterBand(1).SetNoDataValue(VOID)
    store = ogr.GetDriverByName("MEM" if int(gdal.VersionInfo()) >= 3110000 else "Memory")
    dataset = store.CreateDataSource("")
    lines, geometry, path = dataset.CreateLayer("contours"), QgsGeometry(), QPainterPath()
    gdal.ContourGenerate(raster.GetRasterBand(1), interval, 0, [], 1, VOID, lines, -1, -1)
    for line in lines:
        geometry.fromWkb(bytes(line.GetGeometryRef().ExportToWkb()))
        path.addPolygon(geometry.asQPolygonF())
    return path
