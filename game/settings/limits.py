"""How large a setting may be. docs/settings.md lists these."""

FILE_BYTES = 1_000_000
ENTRIES = 200  # in one list
NAME = 60
STORED_CHARACTERS = 200_000  # as a tablet keeps it
PROBLEMS = 200  # reported at once
