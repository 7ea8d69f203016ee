"""A book as a folder of linked Markdown notes, which opens as it is in Obsidian."""
