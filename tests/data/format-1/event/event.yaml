# A scatterkit event. Edit it freely; players.csv and seating.csv beside it say who sits where.
format: 1
title: "Format One"
deck: "classic"  # used again only to draw a final or an extra round
seed: 1  # the same seed gives the same cards and seating
table_size: 2
timer: 120  # seconds for each card on the host's screen

# House rules. Remove a # to change one from its usual value.
rules:
  # A table that stops at its own count of 25 may really have 24, so its leader wins.
  unfinished: leader-wins  # or no-winner
  # target: 25  # or none: every card counts
  # tie: share  # or play-on
  # bonus: flat  # or per-word, off
  # names: guess  # or capitals, marked, all
  # plurals: same  # or different
  # tied_vote: reject  # or accept
  # penalty: 0  # points lost for a rejected answer

# In order. The others are points-per-slot, head-to-head and opponents-strength.
tie_breaks: [wins, points]

# The cards are copied here, so later edits to the deck change no round.
spares:
  - category: "BEGINNER"
    clue: "A skill that needs practice"
  - category: "ROYAL PALACE"
    clue: "Something fit for a king or queen"
  - category: "PREDATOR"
    clue: "An animal that eats other animals"

round 1:
  - category: "TOP SECRET"
    clue: "A place to hide a key"
  - category: "SNAPSHOT"
    clue: "Something tourists take photos of"
  - category: "TEENAGER"
    clue: "What might a fifteen-year-old spend money on?"
  - category: "MUSEUM PIECE"
    clue: "It could be displayed in a glass case"

final: 2  # this round decides the top places

round 2:
  - category: "CHARACTERS"
    clue: "Somebody who exists only in fiction"
    proper: true
  - category: "MAGNETIC"
    clue: "Something made at least partly of metal"
  - category: "SHORT WORDS"
    clue: "A word of exactly three letters"
  - category: "PLAYGROUND"
    clue: "Something children do at break time"
