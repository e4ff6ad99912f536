# A scatterkit event. Edit it freely; players.csv and seating.csv beside it say who sits where.
format: 1
title: "Winter cup"
language: "en"  # of the answers and the printouts
deck: "../deck.yaml"  # used again only to draw a final or an extra round
seed: 5  # the same seed gives the same cards and seating
table_size: 4
timer: 120  # seconds for each card on the host's screen

# House rules. Remove a # to change one from its usual value.
rules:
  # target: 25  # or none: every card counts
  # game: per-round  # or across-rounds
  unfinished: leader-wins  # leader-wins or no-winner; a table that stops at its own 25 may really have 24
  # tie: share  # or play-on
  # bonus: flat  # or per-word, off
  # names: guess  # or capitals, marked, all
  # plurals: same  # or different
  # tied_vote: reject  # or accept
  # penalty: 0  # points lost for a rejected answer
  # articles: ["a", "an", "the"]  # words that never supply the key letter

# In order. The others are points-per-slot, head-to-head and opponents-strength.
tie_breaks: [wins, points]

# The cards are copied here, so later edits to the deck change no round.
spares:
  - category: "SPORT"
    clue: "A game or a sport"
  - category: "FARM"
    clue: "An animal"

round 1:
  - category: "STORM"
    clue: "A word from the weather forecast"
  - category: "BEACH"
    clue: "Something you see at the seaside"

round 2:
  - category: "MUSIC"
    clue: "Something heard at a concert"
  - category: "LUNCH"
    clue: "Something to eat"

round 3:
  - category: "TRAIN"
    clue: "A city"
  - category: "HOUSE"
    clue: "Something in a home"
