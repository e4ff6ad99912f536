cards:
- {category: Beach, clue: Something you see at the seaside}
- {category: Storm, clue: A word from the weather forecast}
- {category: Lunch, clue: Something to eat}
- {category: Music, clue: Something heard at a concert}
- {category: Farm, clue: An animal}
- {category: Sport, clue: A game or a sport}
- {category: Train, clue: A city}
- {category: House, clue: Something in a home}
