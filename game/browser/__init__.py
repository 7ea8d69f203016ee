"""Wires the page to the app. The only package that imports the browser."""
