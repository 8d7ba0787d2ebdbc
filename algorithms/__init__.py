"""The Processing provider and its algorithms, one a file.

QGIS imports these modules when it starts, so they import NumPy, SciPy and GDAL only inside `run_job`.
"""
