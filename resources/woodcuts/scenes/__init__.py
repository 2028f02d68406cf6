"""One scene for each card picture, found by its file name."""
