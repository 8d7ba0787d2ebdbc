"""Translation of the text that users see."""

from qgis.PyQt.QtCore import QCoreApplication

CONTEXT = "TerrainMatch"


def tr(text: str) -> str:
    """`text` in the user's language. Pass a literal, and fill in values afterwards with `str.format`."""
    return QCoreApplication.translate(CONTEXT, text)
