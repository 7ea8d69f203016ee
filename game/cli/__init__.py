"""The regnal command."""
