"""The sketches of the first edition. Games that began with them still show them, so they never change."""
