"""The mathematics: arrays in, arrays out. Needs NumPy and SciPy, and no QGIS."""
