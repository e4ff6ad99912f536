"""One reader for each layout. Each takes a tab, and gives entries if the tab is its kind."""
