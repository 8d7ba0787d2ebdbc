"""Comparing and aligning two DTMs, tile by tile. Start at `match.match_surfaces`."""
