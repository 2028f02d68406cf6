"""Mysteries that run themselves: the program is the Game Master."""
