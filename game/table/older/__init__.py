"""Turns what earlier releases stored into today's records. No other shared code knows their formats."""
