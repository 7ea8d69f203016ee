"""Regnal: Empire and Dynasty on one tablet."""

# The one source of the version: the package, the site, the command and every error report read it here.
VERSION = "0.3.0"
