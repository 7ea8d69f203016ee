"""What is on the map, as it is stored and as it adds up."""
