"""What history adds to the land. It is worked out from the story, and only its erasures are stored."""
