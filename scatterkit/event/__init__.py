"""The event folder, its roster and its seating."""
