"""What a game gives the app, and what the app gives its screens."""
