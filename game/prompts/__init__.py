"""A table’s own game of questions, whose content is wholly a file."""
