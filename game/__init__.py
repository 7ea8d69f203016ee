"""Regnal: Empire and Dynasty on one tablet."""
