"""Players that the tablet plays: rivals, and the random ones of a simulation."""
