"""From a game's sites and the stored marks to the marks that are shown."""
