"""How large a save may be. Each limit is far above real use; docs/saves.md lists them."""

FILE_BYTES = 40_000_000
NESTING = 24
GAMES = 500
RECORDS = 100_000
PLAY_STEPS = 20_000
ITEMS = 50_000  # in any one list
TEXT = 20_000
NAME = 200
NUMBER = 999_999
