"""A table’s own settings, which players know as worlds."""
