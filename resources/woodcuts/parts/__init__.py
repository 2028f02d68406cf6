"""Figures, scenery and props that scenes are built from."""
