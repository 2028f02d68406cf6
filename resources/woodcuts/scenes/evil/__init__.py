"""Drawn to Evil scenes, 600 by 600."""
