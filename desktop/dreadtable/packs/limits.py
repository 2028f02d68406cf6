"""How large a pack may be. Each is well above real use, and is tested before the work that it guards."""

MB = 1024 * 1024
MAX_CARDS = 5_000
MAX_COPIES = 20_000
MAX_ENTRIES = 2_000
MAX_VALUES = 200_000
MAX_ERRORS = 500
MAX_FILES = 12_000
MAX_LEVELS = 16
MAX_YAML_FILES = 500
MAX_YAML_BYTES = 4 * MB
MAX_PICTURE_BYTES = 32 * MB
MAX_PIXELS = 50_000_000
MAX_BYTES = 2048 * MB
# Pictures hardly compress, so a large zip that expands more than this is a zip bomb.
MAX_EXPANSION = 20
ALWAYS_ALLOWED_BYTES = 64 * MB
