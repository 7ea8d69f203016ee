"""Changing the map: the page’s actions in, patches out."""
