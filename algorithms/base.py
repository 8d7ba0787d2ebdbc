"""What every algorithm shares: declaring parameters, and ending a run honestly."""

from __future__ import annotations

import importlib.util
import sys
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterNumber,
)
from qgis.PyQt.QtGui import QIcon

from ..core.messages import InputError
from ..core.progress import Cancelled
from ..i18n import tr
from ..layers.job import Job

ICON = str(Path(__file__).parents[1] / "resources" / "icon.svg")


class Algorithm(QgsProcessingAlgorithm):
    """A subclass gives `name`, `displayName`, `shortHelpString`, `initAlgorithm` and `run_job`."""

    def run_job(self, job: Job) -> dict[str, Any]:
        """Do the work. Returns the outputs other than the sinks, which the job adds."""
        raise NotImplementedError

    def createInstance(self) -> Algorithm:
        return type(self)()

    def icon(self) -> QIcon:
        return QIcon(ICON)

    def svgIconPath(self) -> str:
        return ICON

    def add(self, parameter: QgsProcessingParameterDefinition, help_text: str, *, advanced: bool = False) -> None:
        parameter.setHelp(help_text)
        if advanced:
            parameter.setFlags(parameter.flags() | QgsProcessingParameterDefinition.Flag.FlagAdvanced)
        self.addParameter(parameter)

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        if not (importlib.util.find_spec("numpy") and importlib.util.find_spec("scipy")):
            raise QgsProcessingException(installation_advice("SciPy"))
        try:
            with Job(self, parameters, context, feedback) as job:
                return {**self.run_job(job), **job.destinations}
        except InputError as error:
            raise QgsProcessingException(tr(error.template).format(**error.values)) from None
        except Cancelled:
            raise QgsProcessingException(tr("The run was cancelled, and its outputs were discarded.")) from None


def number(
    name: str,
    label: str,
    default: float | None = None,
    *,
    low: float = -sys.float_info.max,
    high: float = sys.float_info.max,
    whole: bool = False,
) -> QgsProcessingParameterNumber:
    """A number parameter. Without a default it is optional."""
    kind = QgsProcessingParameterNumber.Type.Integer if whole else QgsProcessingParameterNumber.Type.Double
    return QgsProcessingParameterNumber(name, label, kind, default, default is None, low, high)


def installation_advice(package: str) -> str:
    """How to get a Python package that this QGIS lacks."""
    if sys.platform == "win32":
        how = tr("Run the OSGeo4W Setup and select python3-{name}.")
    elif sys.platform == "darwin":
        how = tr("Run 'python3 -m pip install {name}' with the Python inside QGIS.app.")
    elif Path("/.flatpak-info").exists():
        how = tr("Run 'flatpak run --command=pip3 org.qgis.qgis install --user {name}'.")
    elif Path(sys.prefix, "conda-meta").exists():
        how = tr("Run 'conda install -c conda-forge {name}' in the environment of QGIS.")
    else:
        how = tr("Install your distribution's package python3-{name}.")
    advice = tr("Terrain Match needs {package} for this, and QGIS's Python does not have it. {how} Then restart QGIS.")
    return advice.format(package=package, how=how.format(name=package.lower()))
