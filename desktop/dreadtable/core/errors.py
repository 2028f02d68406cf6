class Refused(ValueError):
    """The rules do not allow it. The message says why, to a player."""
