"""What an organiser does. Values go in and values come out, so any face can call them."""
