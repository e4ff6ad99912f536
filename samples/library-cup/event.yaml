# An invented, finished event: six players, two rounds and a final.
format: 1
title: Library Cup
deck: classic
seed: 1
table_size: 3
rules:
  unfinished: leader-wins
tie_breaks: [wins, points]
final: 3

round 1:
  - category: "SANDWICH"
    clue: "It could go between two slices of bread"
  - category: "WILDLIFE"
    clue: "An animal that doesn't live with people"
  - category: "PASSPORT"
    clue: "Any country in the world"
    proper: true
  - category: "HOBBIES"
    clue: "What people do just for the fun of it"

round 2:
  - category: "HARVEST"
    clue: "A crop that somebody grows"
  - category: "FEATHERS"
    clue: "Any kind of bird"
  - category: "PLAYLIST"
    clue: "A singer or a band"
    proper: true
  - category: "CAREERS"
    clue: "What do you want to be when you grow up?"

round 3:
  - category: "LIBRARY"
    clue: "A kind of book, or a subject for one"
  - category: "SKELETON"
    clue: "A part of the body, inside or out"
  - category: "POPCORN"
    clue: "A film you could watch with the family"
    proper: true
  - category: "TRANSPORT"
    clue: "A way of getting from here to there"
