"""How large a deck may be. docs/decks.md lists these."""

FILE_BYTES = 1_000_000
ROWS = 500  # that hold anything
COLUMNS = 200  # among which the headings are looked for
CELLS = 200_000  # empty ones too
TEXT = 2_000
# Every save holds its deck, as ASCII, and a browser keeps about 2.6 million characters in all.
STORED_CHARACTERS = 400_000
