"""Actions within the open game, and what lies round its screen."""
