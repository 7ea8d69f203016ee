"""Marks as SVG, for the page and for exports."""
