"""How large a save may be. Each limit is far above real use; docs/saves.md lists them."""

FILE_BYTES = 20_000_000
LOG_BYTES = 16_000_000  # so that a game can always be exported and opened again
# Shares of a game's bytes or records. The rest is kept for play, so that a full game can still be finished.
NEARLY_FULL, FULL = 0.75, 0.94
# A save with its attachments, unpacked. assets/scripts/storage/archive.js has the same.
ARCHIVE_BYTES, ARCHIVE_FILES, VOICE_BYTES = 400_000_000, 5_000, 6_000_000
PHOTOS = 20  # in a game
PICTURE_BYTES = 30_000_000  # of one that is picked; assets/scripts/photos/preparing.js has its other limits
NESTING = 24
GAMES = 500
DECKS = 12  # on a tablet, and so in a file
OWN_GAMES = 40  # likewise; they are stored as decks are
SETTINGS = 20  # likewise
RECORDS = 80_000  # in a game, and in a file
PLAY_STEPS = 20_000
MARKS = 40_000  # ever drawn, moved or erased in one game
ITEMS = 50_000  # in any one list
TEXT = 20_000
NAME = 200
NUMBER = 999_999
