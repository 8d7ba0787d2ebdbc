"""Lets QGIS load the plugin afresh after it was switched off or upgraded."""

import sys

from qgis import utils


def forget_modules(plugin: object) -> None:
    """Drop the package's modules, if it is QGIS's plugin loader that is unloading `plugin`.

    That loader forgets only modules that an import statement named. The rest would outlive them, and the algorithms
    among those would be missing after the next load, as subclasses of a base class that is gone.
    """
    package = __name__.rpartition(".")[0]
    if utils.plugins.get(package) is plugin:
        for name in [name for name in sys.modules if name.startswith(f"{package}.")]:
            del sys.modules[name]
