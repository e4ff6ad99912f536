"""Every view of a scored result. None of them works out points of its own."""
