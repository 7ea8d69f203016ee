"""Games that follow one another."""
