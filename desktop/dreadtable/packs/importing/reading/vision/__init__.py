"""The only modules that need the extra `read`. The built program leaves them out."""
