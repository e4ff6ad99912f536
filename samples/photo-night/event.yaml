format: 1
title: Photo night
seed: 1

round 1:
  - category: "BREAKFAST"
    clue: "Something to eat or drink first thing in the morning"
  - category: "FOUR LEGS"
    clue: "It stands on four legs, alive or not"
  - category: "CHARACTERS"
    clue: "Somebody who exists only in fiction"
    proper: true
  - category: "WARDROBE"
    clue: "Something to wear"
  - category: "SPORTS DAY"
    clue: "A sport or an athletic event"
