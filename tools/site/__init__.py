"""Builds the static site. `build.py` is the place to start reading."""
