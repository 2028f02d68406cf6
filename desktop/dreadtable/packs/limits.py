"""How large a pack may be. Each is well above real use, and is tested before the work that it guards."""

MB = 1024 * 1024
MOST_CARDS = 5_000
MOST_COPIES = 20_000
MOST_ENTRIES = 2_000
MOST_VALUES = 200_000
MOST_ERRORS = 500
MOST_FILES = 12_000
MOST_LEVELS = 16
MOST_YAML_FILES = 500
MOST_YAML_BYTES = 4 * MB
MOST_REREAD_BYTES = MB // 2
MOST_PICTURE_BYTES = 32 * MB
MOST_PIXELS = 50_000_000
MOST_BYTES = 2048 * MB
# Pictures hardly shrink in a zip, so a large one that swells more than this was made to.
MOST_SWELLING = 20
ANY_SWELLING_BYTES = 64 * MB
