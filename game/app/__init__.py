"""Tap in, HTML out."""
