"""Bots that play whole evenings of a mystery that runs itself."""
