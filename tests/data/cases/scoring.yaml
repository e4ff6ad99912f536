# Worked examples of the rules. A row is: player[@table] | card | slot | answer | status | points
- name: an answer nobody matches scores one, an empty slot nothing
  rows: |
    Ana | MARRIAGE | 1 | Minister | scored | 1
    Ana | MARRIAGE | 2 | Altar    | scored | 1
    Ben | MARRIAGE | 1 | Music    | scored | 1
    Ben | MARRIAGE | 2 |          | blank  | 0
  game: {finished: false, winners: [], totals: {Ana: 2, Ben: 1}}
- name: the same answer in the same slot cancels for all who wrote it
  rows: |
    Ana | MARRIAGE | 3 | Roses | duplicate | 0
    Ben | MARRIAGE | 3 | roses | duplicate | 0
    Cy  | MARRIAGE | 3 | Ring  | scored    | 1
- name: the same answer beside different Rs scores for both
  rows: |
    Ana | MARRIAGE | 3 | Roses | scored | 1
    Ben | MARRIAGE | 4 | Roses | scored | 1
- name: other tables do not matter
  rows: |
    Ana@1 | MARRIAGE | 3 | Roses | scored | 1
    Ben@1 | MARRIAGE | 3 | Ring  | scored | 1
    Cy@2  | MARRIAGE | 3 | Roses | scored | 1
    Di@2  | MARRIAGE | 3 | Rice  | scored | 1
- name: a space in the category has no slot, and an adjective may lead
  rows: |
    Ana | CAMPING TRIP | 7  | Grizzly Bear | scored       | 1
    Ana | CAMPING TRIP | 8  | Tent         | scored       | 1
    Ana | CAMPING TRIP | 11 | Poles        | scored       | 1
    Ben | CAMPING TRIP | 7  | Bear         | wrong-letter | 0
- name: articles never supply the key letter
  rows: |
    Ana | TAG | 1 | The Godfather | wrong-letter | 0
    Ana | TAG | 2 | A dog         | wrong-letter | 0
    Ana | TAG | 3 | The Godfather | scored       | 1
    Ben | TAG | 1 | Theatre       | scored       | 1
    Ben | TAG | 2 | An apple      | scored       | 1
    Cy  | TAG | 1 | The           | wrong-letter | 0
    Cy  | TAG | 2 | A-frame       | scored       | 1
- name: an answer is used once on a card, and a repeat cancels nobody
  rows: |
    Ana | DESSERTS | 3 | Sleep | scored | 1
    Ana | DESSERTS | 4 | sleep | repeat | 0
    Ana | DESSERTS | 8 | Sleep | repeat | 0
    Ben | DESSERTS | 4 | Sleep | scored | 1
    Ana | SUNDAY   | 1 | Sleep | scored | 1
- name: a cancelled answer still cannot be used again
  rows: |
    Ana | DESSERTS | 3 | Sleep | duplicate | 0
    Ana | DESSERTS | 4 | Sleep | repeat    | 0
    Ben | DESSERTS | 3 | Sleep | duplicate | 0
- name: either name may lead, but the person counts once
  rows: |
    Ana | HEROES | 2 | Earhart, Amelia | scored       | 1
    Ben | HEROES | 2 | Amelia Earhart  | wrong-letter | 0
    Ana | AGES   | 1 | Amelia Earhart  | scored       | 1
    Ana | AGES   | 3 | Earhart, Amelia | repeat       | 0
- name: spelling of the keyboard kind makes no difference
  rows: |
    Ana | MIEB | 1 | Mac & cheese   | duplicate | 0
    Ben | MIEB | 1 | mac and cheese | duplicate | 0
    Ana | MIEB | 2 | Ice cream      | duplicate | 0
    Ben | MIEB | 2 | ice-cream      | duplicate | 0
    Cy  | MIEB | 2 | ICECREAM       | duplicate | 0
    Ana | MIEB | 3 | Éclair         | duplicate | 0
    Ben | MIEB | 3 | "an eclair"    | duplicate | 0
    Ana | MIEB | 4 | The Beatles    | duplicate | 0
    Ben | MIEB | 4 | Beatles, The   | duplicate | 0
- name: placeholders are blank, words that look like missing values are not
  rows: |
    Ana | NOON | 1 | None | scored | 1
    Ana | NOON | 4 | Nan  | scored | 1
    Ben | NOON | 1 | null | scored | 1
    Ben | NOON | 4 | n/a  | blank  | 0
    Ben | NOON | 2 | -    | blank  | 0
- name: a marked name earns one extra point for alliteration
  rules: {names: marked}
  rows: |
    Ana | MATH | 1 | Marilyn Monroe*          | scored | 2
    Ana | MATH | 2 | A. A. Milne *            | scored | 2
    Ana | MATH | 3 | The Tin Man*             | scored | 1
    Ana | MATH | 4 | Hubert Horatio Humphrey* | scored | 2
    Ben | MATH | 1 | Madonna*                 | scored | 1
    Ben | MATH | 3 | Thomas the Tank Engine*  | scored | 2
    Ben | MATH | 4 | honey ham                | scored | 1
- name: a duplicate earns no bonus
  rows: |
    Ana | MATH | 1 | Mickey Mouse* | duplicate | 0
    Ben | MATH | 1 | mickey mouse  | duplicate | 0
- name: the card says whether its answers are names
  deck:
    - {category: Shows, clue: A television series, proper: true}
    - {category: Snack, clue: Something eaten between meals, proper: false}
  rows: |
    Ana | SHOWS | 1 | secret squirrel | scored | 2
    Ben | SNACK | 1 | Sesame Seeds    | scored | 1
- name: house rule, a bonus for every word of any answer
  rules: {bonus: per-word, names: all}
  rows: |
    Ana | HE | 1 | honey ham with horseradish | scored | 3
    Ben | HE | 2 | Ed, Edd, and Eddie         | scored | 3
- name: the card is finished before the game ends, and the highest total wins
  rules: {target: 2}
  rows: |
    Ana | CAT | 1 | Collar | scored    | 1
    Ana | CAT | 2 | Alley  | scored    | 1
    Ben | CAT | 1 | Claw   | scored    | 1
    Ben | CAT | 2 | Apron  | scored    | 1
    Ben | CAT | 3 | Tail   | scored    | 1
    Ana | DOG | 1 | Dish   | after-end | 0
    Ana | DOG | 3 | Growl  | after-end | 0
  game: {finished: true, cards_counted: 1, winners: [Ben], totals: {Ana: 2, Ben: 3}}
- name: a tie at the top is shared
  rules: {target: 1}
  rows: |
    Ana | CAT | 1 | Collar | scored    | 1
    Ben | CAT | 1 | Claw   | scored    | 1
    Ana | DOG | 1 | Dish   | after-end | 0
  game: {finished: true, winners: [Ana, Ben]}
- name: house rule, the tied players play on
  rules: {target: 1, tie: play-on}
  rows: |
    Ana | CAT | 1 | Collar | scored | 1
    Ben | CAT | 1 | Claw   | scored | 1
    Ana | DOG | 1 | Dish   | scored | 1
  game: {finished: true, cards_counted: 2, winners: [Ana]}
- name: house rule, no target
  rules: {target: none}
  rows: |
    Ana | CAT | 1 | Collar | scored | 1
    Ben | CAT | 1 |        | blank  | 0
  game: {finished: true, winners: [Ana]}
- name: the majority decides a challenge, and a tie rejects
  rulings:
    - {answer: Gerbil, ruling: vote, for: 1, against: 3}
    - {answer: Gum, ruling: vote, for: 3, against: 1}
    - {answer: Ghost, ruling: vote, for: 2, against: 2}
  rows: |
    Ana | GO | 1 | Gerbil | rejected | 0
    Ben | GO | 1 | Gum    | scored   | 1
    Cy  | GO | 1 | Ghost  | rejected | 0
- name: accepting settles the key letter but not a clash
  rulings:
    - {answer: 7-Up, ruling: accept}
    - {answer: Oil, ruling: accept}
  rows: |
    Ana | SODA | 1 | 7-Up | scored    | 1
    Ana | SODA | 2 | Oil  | duplicate | 0
    Ben | SODA | 2 | Oil  | duplicate | 0
- name: a ruling for one table beats a ruling for all
  rules: {penalty: 1}
  rulings:
    - {table: 2, answer: Gerbil, ruling: accept}
    - {answer: gerbil, ruling: reject}
  rows: |
    Ana@1 | GO | 1 | Gerbil | rejected | -1
    Ben@1 | GO | 1 | Gum    | scored   | 1
    Cy@2  | GO | 1 | Gerbil | scored   | 1
    Di@2  | GO | 1 | Gum    | scored   | 1
- name: accepting an answer does not revive it under the wrong letter
  rulings:
    - {answer: "Earhart, Amelia", ruling: accept}
  rows: |
    Ana | HEROES | 2 | Earhart, Amelia | scored       | 1
    Ben | HEROES | 2 | Amelia Earhart  | wrong-letter | 0
