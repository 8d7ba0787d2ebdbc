"""Bending a line on to the curve that it was meant to follow. Start at `fitting.fit_line`."""
