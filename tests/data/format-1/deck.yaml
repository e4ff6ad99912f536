# A scatterkit deck. `scatterkit deck check` finds slips and rates each card.
#
# category  Its letters are the key letters. Five to twelve work best; spaces are skipped.
# clue      Read out to the room. It needs an answer for every letter of the category.
#           Keep the quotes if it has a # or a : in it.
# proper    true if every answer is a name or title, false if none is, left out if it varies.

name: "Deck"
cards:
  - category: "School Bag"
    clue: "Something carried to lessons"
  - category: "Famous Face"
    clue: "Somebody known the world over"
    proper: true
  - category: "Toolshed"
    clue: "Something for mending or making"
    proper: false
