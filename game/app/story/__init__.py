"""The story panel, and the exports behind it."""
