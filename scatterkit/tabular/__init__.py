"""Any spreadsheet to tabs of text, and back."""
