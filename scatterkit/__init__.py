"""Print, seat and score paper tournaments of Scattergories Categories."""
