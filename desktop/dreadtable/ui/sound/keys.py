"""The Sound menu's keys. The menu is built at every start, and need not import the controls."""

MUTE_KEY, FADE_KEY = "F8", "F7"
