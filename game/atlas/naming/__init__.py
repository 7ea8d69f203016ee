"""Reads what kind of thing a name names."""
