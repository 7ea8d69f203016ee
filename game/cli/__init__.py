"""The regnal command."""

from game.cli.commands import main

__all__ = ["main"]
