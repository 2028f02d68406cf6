class ExportError(Exception):
    """A chronicle cannot be written. The message names the cause."""
