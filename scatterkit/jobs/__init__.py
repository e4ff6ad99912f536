"""What an organiser does. Jobs never print, so the terminal, the desk and scripts share them."""
