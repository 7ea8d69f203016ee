"""The message catalogues: taken from the source, checked against it, and compiled, all by Babel."""
