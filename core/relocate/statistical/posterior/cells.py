"""How well readings fit a whole cell of ground, in closed form.

Across a cell the DTM's cross is taken as linear in the position, and the cell as a Gaussian blob. The likelihood
then integrates over the cell, and the best place within it follows by least squares. So a cell far wider than the
peak it holds still gets that peak's weight, which is what lets the search start coarse.
"""

from __future__ import annotations

import numpy as np

from ....arrays import Floats
from .noise import Student

BLOB = 0.4
"""A blob's standard deviation, in cell sides: wide enough that a lattice of blobs has no gaps."""
LIKELIHOOD, EAST, NORTH, CURVE_EE, CURVE_EN, CURVE_NN = range(6)
"""The planes of a fit: the mean likelihood over each cell, its best place, and the precision of that place."""


def cell_products(misfit: Floats, whitener: Floats) -> Floats:
    """(6, n, m) the scalar products of the whitened misfit of each of m cells and its two derivatives.

    `misfit` (3, n, p, m) is the DTM's readings minus those of n stations, and their change per column and per row.
    """
    _, stations, readings, cells = misfit.shape
    white = np.empty((3, readings, stations, cells), np.float32)  # long planes, which `einsum` runs through best
    np.matmul(whitener, misfit, out=white.transpose(0, 2, 1, 3))
    products = np.empty((6, stations, cells), np.float32)
    for plane, (first, second) in zip(products, ((0, 0), (0, 1), (0, 2), (1, 1), (1, 2), (2, 2))):
        np.einsum("pnm,pnm->nm", white[first], white[second], out=plane)
    return products


def fit_cells(products: Floats, noise: Student, frame: Floats, side: Floats, log_unit: Floats) -> Floats:
    """The (6, n, m) fit of cells with those `products`, with places measured from the cells' centres.

    `side` (n, 1) or (n, m) is in metres. Likelihoods are in units of exp(`log_unit`) (n, 1), to suit float32.
    """
    fit = np.empty(products.shape, np.float32)
    np.matmul(_to_ground(frame), products.transpose(1, 0, 2), out=fit.transpose(1, 0, 2))
    squared, pull_east, pull_north, ee, en, nn = fit

    blob = (1 / (BLOB * side) ** 2).astype(np.float32)
    ee += blob
    nn += blob
    inverse = 1 / np.maximum(ee * nn - en * en, blob * blob)
    east, north = (en * pull_north - nn * pull_east) * inverse, (en * pull_east - ee * pull_north) * inverse
    squared += pull_east * east + pull_north * north
    log_density = noise.log_density(np.abs(squared, out=squared))
    log_density -= log_unit
    fit[LIKELIHOOD] = np.exp(np.clip(log_density, -50, 50, out=log_density)) * np.sqrt(inverse) * blob
    fit[EAST], fit[NORTH] = east, north
    return fit


def _to_ground(frame: Floats) -> Floats:
    """(n, 6, 6) restates products of derivatives per column and row as those per metre east and north."""
    (a, b), (c, d) = frame.transpose(1, 2, 0)
    matrix = np.zeros((6, 6, len(frame)), np.float32)
    matrix[0, 0] = 1
    matrix[1:3, 1:3] = [[a, c], [b, d]]
    matrix[3:, 3:] = [[a * a, 2 * a * c, c * c], [a * b, a * d + b * c, c * d], [b * b, 2 * b * d, d * d]]
    return np.ascontiguousarray(matrix.transpose(2, 0, 1))
