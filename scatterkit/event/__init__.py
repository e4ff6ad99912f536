"""The event's folder: its plan, roster, seats and rulings."""
