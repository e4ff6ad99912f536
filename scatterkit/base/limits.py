"""Bounds on input, set well above real use. docs/reference.md lists them."""

MEGABYTE = 1_000_000

ANSWERS = 2_000_000
PLAYERS_AT_A_TABLE = 5_000
ROSTER = 10_000
TEXT_LENGTH = 200  # an answer, a name or a category
FILE_BYTES = 200 * MEGABYTE
UNPACKED_BYTES = 800 * MEGABYTE
CELLS = 30_000_000
PHOTO_BYTES = 300 * MEGABYTE
PHOTO_PIXELS = 110_000_000
PAGES_IN_A_FILE = 1_000
YAML_BYTES = 2 * MEGABYTE
YAML_VALUES = 200_000  # with every alias expanded
YAML_DEPTH = 20
