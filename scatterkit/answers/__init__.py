"""Written lines from sheets, photos and the desk, put together as tables."""
