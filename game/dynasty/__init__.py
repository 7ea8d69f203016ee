"""Dynasty, by Hayley Gordon."""
