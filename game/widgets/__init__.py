"""Pieces of screen that both games use."""
