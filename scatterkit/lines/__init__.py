"""What each source says a line holds, and the one text that stands."""
