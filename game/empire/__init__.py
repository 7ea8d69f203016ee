"""Empire, by Jonathan Prosperi."""
