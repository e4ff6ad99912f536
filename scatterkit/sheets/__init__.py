"""Spreadsheets in: files to cells, cells to answers. Also the workbooks that people fill in."""
