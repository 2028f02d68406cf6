"""The Lych Way scenes, 700 by 1200."""
