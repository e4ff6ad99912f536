"""Filled spreadsheets in every layout, and the entry workbook."""
