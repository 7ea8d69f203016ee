"""A table’s own cards."""
