"""The map: marks, their encoding, SVG."""
