"""One reader for each kind of file. Each gives tabs of text cells and knows no layout."""
