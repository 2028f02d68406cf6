"""Doom Pilgrim scenes, 700 by 1200."""
