"""Vector outputs that report every failed write."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Callable, Union

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsFields,
    QgsProcessingContext,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameters,
    QgsVectorFileWriter,
    QgsWkbTypes,
)

from ...core.messages import InputError
from ...core.progress import Cancelled
from ..datasets import open_dataset
from ..features.fields import unused_name
from .destinations import Destination
from .staging import Stage

FAST = QgsFeatureSink.Flag.FastInsert
CACHE_MEGABYTES = 48


class ProviderSink:
    """A temporary layer, or a table on a server. A table that would replace another is filled under another name."""

    def __init__(
        self,
        destination: Destination,
        title: str,
        fields: QgsFields,
        geometry: QgsWkbTypes.Type,
        crs: QgsCoordinateReferenceSystem,
        context: QgsProcessingContext,
    ) -> None:
        self._shown, self._context, self._table = destination.shown, context, destination.on_server
        self._filled = self._table.unfinished() if self._table and self._table.exists() else self._table
        place = destination.uri
        if self._filled:
            place = f"{self._filled.provider}://{self._filled.source}"
        parameter = QgsProcessingParameterFeatureSink("OUTPUT", title)
        flags = QgsFeatureSink.SinkFlag.RegeneratePrimaryKey
        self._opened, made = QgsProcessingParameters.parameterAsSink(
            parameter, {"OUTPUT": place}, fields, geometry, crs, context, flags
        )
        if self._opened is None:
            raise InputError("{parameter} could not be created.", parameter=title)
        self.uri: str = destination.uri if self._table else made

    def write(self, features: list[QgsFeature]) -> None:
        self._require(self._opened.addFeatures(features, FAST))

    def finish(self) -> None:
        """No more features will come. QGIS closes a sink when the last reference to it goes."""
        if self._opened is not None:
            self._require(self._opened.flushBuffer())
        self._opened = None

    def close(self) -> None:
        self.finish()

    def publish(self) -> None:
        if self._table and self._filled and self._filled != self._table:
            self._filled.replace(self._table)
            self._filled = None

    def discard(self) -> None:
        """What was made goes. A table that has replaced another stays, for it is whole."""
        self._opened = None
        self._context.temporaryLayerStore().removeMapLayer(self.uri)
        if self._filled:
            self._filled.drop()

    def _require(self, success: bool) -> None:
        if not success:
            raise InputError("Writing to {path} failed: {cause}", path=self._shown, cause=self._opened.lastError())


class FileSink:
    """A file, written on a stage by a thread of its own while the caller prepares the next features.

    `key` names a field whose values are distinct integers. Without one, a database numbers the rows in a new column,
    since it would drop or renumber rows that share a value of `fid`.
    """

    def __init__(
        self,
        stage: Stage,
        fields: QgsFields,
        geometry: QgsWkbTypes.Type,
        crs: QgsCoordinateReferenceSystem,
        context: QgsProcessingContext,
        cancelled: Callable[[], bool],
        *,
        encoding: str,
        key: str | None,
    ) -> None:
        self.uri = stage.destination.uri
        options = _options(stage, key or unused_name("fid", fields.names()))
        options.fileEncoding = encoding
        with _large_database_cache():
            self._writer = QgsVectorFileWriter.create(
                str(stage.path), fields, geometry, crs, context.transformContext(), options
            )
        self._stage, self._cancelled, self._driver = (
            stage,
            cancelled,
            QgsVectorFileWriter.driverForExtension(stage.path.suffix),
        )
        self._count, self._finished = 0, False
        self._in_hand: list[QgsFeature] = []
        self._thread = ThreadPoolExecutor(1)
        self._pending: Future[Any] = self._thread.submit(self._add, [])

    def write(self, features: list[QgsFeature]) -> None:
        """It borrows the features: the caller must leave them alone until the next call has returned."""
        self._wait()
        self._pending = self._thread.submit(self._add, features)
        self._in_hand = features  # freeing them in the other thread would have both queue for the interpreter

    def finish(self) -> None:
        """No more features will come. The file is closed and indexed in the background."""
        if not self._finished:
            self._wait()
            self._pending, self._finished = self._thread.submit(self._close), True

    def close(self) -> None:
        self.finish()
        self._wait()

    def publish(self) -> None:
        self._stage.publish(self._cancelled)

    def discard(self) -> None:
        self._stage.undo()

    def release(self) -> None:
        """Closing a large file cannot be interrupted, so a cancelled run does not stay for the end of it."""
        cleared = self._thread.submit(self._clear)
        self._thread.shutdown(wait=False)
        wait([cleared], timeout=0.25 if self._cancelled() else None)

    def _wait(self) -> None:
        while wait([self._pending], timeout=0.1).not_done:
            if self._cancelled():
                raise Cancelled
        self._pending.result()

    def _add(self, features: list[QgsFeature]) -> None:
        if self._writer.hasError() or not self._writer.addFeatures(features, FAST):
            raise self._stage.failure(self._writer.errorMessage())
        self._count += len(features)

    def _close(self) -> None:
        """QGIS does not say whether the last of a file reached the disk, so GDAL is asked, and the features counted."""
        gdal.ErrorReset()
        self._writer = None
        if gdal.GetLastErrorType() >= gdal.CE_Failure:
            raise self._stage.failure(gdal.GetLastErrorMsg())
        if self._count and gdal.GetDriverByName(self._driver).GetMetadataItem(gdal.DCAP_OPEN):
            found = _feature_count(self._stage.path)
            if found < self._count:
                raise InputError(
                    "Writing to {path} failed: it holds {found} of {count} features. Is the disk full?",
                    path=self._stage.destination.uri,
                    found=found,
                    count=self._count,
                )

    def _clear(self) -> None:
        self._writer = None
        self._stage.remove()


Sink = Union[FileSink, ProviderSink]


@contextmanager
def _large_database_cache() -> Iterator[None]:
    """For the databases opened meanwhile. With SQLite's usual 2 MB, a spatial index takes three times as long."""
    usual = gdal.GetConfigOption("OGR_SQLITE_CACHE")
    gdal.SetConfigOption("OGR_SQLITE_CACHE", usual or str(CACHE_MEGABYTES))
    try:
        yield
    finally:
        gdal.SetConfigOption("OGR_SQLITE_CACHE", usual)


def _feature_count(path: Path) -> int:
    dataset = open_dataset(str(path), gdal.OF_VECTOR)
    if dataset is not None:
        with suppress(RuntimeError):
            return sum(max(dataset.GetLayer(number).GetFeatureCount(), 0) for number in range(dataset.GetLayerCount()))
    return 0


def _options(stage: Stage, key: str) -> QgsVectorFileWriter.SaveVectorOptions:
    options = QgsVectorFileWriter.SaveVectorOptions()
    suffix = stage.path.suffix.lower()
    options.driverName = driver = "DBF file" if suffix == ".dbf" else QgsVectorFileWriter.driverForExtension(suffix)
    options.layerName = stage.destination.table
    options.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(driver)
    chosen = dict(option.split("=", 1) for option in QgsVectorFileWriter.defaultLayerOptions(driver))
    if driver in ("GPKG", "SQLite"):
        chosen.update(FID=key, GEOMETRY_NAME=stage.destination.geometry_column or "geom")
    options.layerOptions = [f"{name}={value}" for name, value in chosen.items() if value]
    return options
