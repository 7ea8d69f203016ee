"""Reads a game from a Story Synth spreadsheet or a plain list."""
