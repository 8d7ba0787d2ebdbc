"""Translation of the text that users see."""

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QLocale, QTranslator

CONTEXT = "TerrainMatch"
FOLDER = Path(__file__).parent

_installed: list[QTranslator] = []


def tr(text: str) -> str:
    """`text` in the user's language. Pass a literal, and fill in values afterwards with `str.format`."""
    return QCoreApplication.translate(CONTEXT, text)


def install_translator() -> None:
    """Speak the language that QGIS is set to, if there is a compiled translation for it."""
    remove_translator()
    translator = QTranslator()
    if translator.load(QLocale(QgsApplication.locale()), "terrain_match", "_", str(FOLDER)):
        QCoreApplication.installTranslator(translator)
        _installed.append(translator)


def remove_translator() -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
