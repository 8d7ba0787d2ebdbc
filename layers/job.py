"""One run of an algorithm: its parameters, its log, and the outputs that it has opened."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsFeatureSink,
    QgsFields,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsRasterLayer,
    QgsWkbTypes,
)

from ..core.messages import InputError
from ..core.progress import Cancelled
from .fields import is_null
from .sinks import Sink


class Job:
    """As a context manager, it completes the outputs of a run that succeeds and discards those of any other."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self.algorithm = algorithm
        self.parameters = parameters
        self.context = context
        self.feedback = feedback
        self.destinations: dict[str, str] = {}
        self._sinks: list[Sink] = []
        self._files: list[Path] = []

    def __enter__(self) -> Job:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        self.complete_sinks()
        if kind is not None:
            for path in self._files:
                path.unlink(missing_ok=True)

    def complete_sinks(self) -> None:
        """Close the vector outputs opened so far, so that they can be opened as layers."""
        for sink in self._sinks:
            sink.close()

    def progress(self, fraction: float) -> None:
        if self.feedback.isCanceled():
            raise Cancelled
        self.feedback.setProgress(100 * fraction)

    def log(self, text: str) -> None:
        self.feedback.pushInfo(text)

    def warn(self, text: str) -> None:
        self.feedback.pushWarning(text)

    def given(self, name: str) -> bool:
        """Whether the caller set a parameter."""
        value = self.parameters.get(name)
        return not (is_null(value) or value == "")

    def label(self, name: str) -> str:
        """A parameter as a message names it, for users of the dialog and of the command line alike."""
        return f"'{self.algorithm.parameterDefinition(name).description()}' ({name})"

    def number(self, name: str) -> float:
        return self.algorithm.parameterAsDouble(self.parameters, name, self.context)

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.given(name) else None

    def integer(self, name: str) -> int:
        return self.algorithm.parameterAsInt(self.parameters, name, self.context)

    def choice(self, name: str) -> int:
        return self.algorithm.parameterAsEnum(self.parameters, name, self.context)

    def flag(self, name: str) -> bool:
        return self.algorithm.parameterAsBoolean(self.parameters, name, self.context)

    def text(self, name: str) -> str:
        return self.algorithm.parameterAsString(self.parameters, name, self.context)

    def source(self, name: str) -> QgsProcessingFeatureSource:
        """A vector input. It yields every feature, whatever the state of its geometry."""
        source = self.algorithm.parameterAsSource(self.parameters, name, self.context)
        if source is None:
            raise InputError("{parameter} could not be opened as a vector layer.", parameter=self.label(name))
        source.setInvalidGeometryCheck(QgsFeatureRequest.InvalidGeometryCheck.GeometryNoCheck)
        return source

    def raster(self, name: str) -> QgsRasterLayer:
        layer = self.algorithm.parameterAsRasterLayer(self.parameters, name, self.context)
        if layer is None:
            raise InputError("{parameter} could not be opened as a raster layer.", parameter=self.label(name))
        return layer

    def sink(self, name: str, fields: QgsFields, geometry: QgsWkbTypes.Type, crs: QgsCoordinateReferenceSystem) -> Sink:
        """Open a vector output. For an optional one, ask `given` first."""
        flags = QgsFeatureSink.SinkFlag.RegeneratePrimaryKey
        opened, destination = self.algorithm.parameterAsSink(
            self.parameters, name, self.context, fields, geometry, crs, flags
        )
        if opened is None:
            raise InputError("{parameter} could not be created.", parameter=self.label(name))
        self.destinations[name] = destination
        self._sinks.append(Sink(opened, destination))
        return self._sinks[-1]

    def file(self, name: str) -> Path:
        """The path of a file or raster output that is about to be written."""
        self.destinations[name] = self.algorithm.parameterAsOutputLayer(self.parameters, name, self.context)
        self._files.append(Path(self.destinations[name]))
        return self._files[-1]
