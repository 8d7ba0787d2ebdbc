"""Aligning two sets of points when nobody knows which point is which. Start at `register.register`."""
