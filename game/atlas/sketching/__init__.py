"""Starting sketches, in the players’ own brushes. The middle is left for the capital."""
