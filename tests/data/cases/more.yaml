# Edges of the rules, in the same form as scoring.yaml.
- name: accents and opening punctuation do not hide the key letter
  rows: |
    Ana | ÉLO | 1 | "eagle"  | scored | 1
    Ana | ÉLO | 2 | Łódź     | scored | 1
    Ana | ÉLO | 3 | ¿Øresund | scored | 1
- name: a ruling that names player and slot waives the key letter
  rulings:
    - {player: Ana, slot: 1, answer: Knife, ruling: accept}
    - {player: Ben, answer: Gnat, ruling: accept}
  rows: |
    Ana | NO | 1 | Knife | scored       | 1
    Ben | NO | 1 | Gnat  | wrong-letter | 0
- name: an a that is no article is a judgement
  rows: |
    Ana | AA | 1 | a cappella | wrong-letter | 0
    Ben | AA | 1 | a dog      | wrong-letter | 0
  asks: [a cappella]
  quiet: [a dog]
- name: a rejected answer cancels nobody, and a ruling finds plurals
  rulings:
    - {player: Ana, answer: rose, ruling: reject}
  rows: |
    Ana | RIB | 1 | Roses | rejected | 0
    Ben | RIB | 1 | Roses | scored   | 1
- name: the last of equally specific rulings wins
  rulings:
    - {answer: Gum, ruling: reject}
    - {answer: Gum, ruling: accept}
  rows: |
    Ana | GO | 1 | Gum | scored | 1
- name: the judge can part answers that are always the same
  rulings:
    - {answer: Colour, ruling: different, other: color}
    - {answer: Mouse, ruling: different, other: Mouse}
  rows: |
    Ana | CM | 1 | colour | scored | 1
    Ben | CM | 1 | Color  | scored | 1
    Ana | CM | 2 | Mouse  | scored | 1
    Ben | CM | 2 | Mouse  | scored | 1
- name: a misspelling does not chain two words
  rows: |
    Ana | DB | 1 | Desert   | scored    | 1
    Ben | DB | 1 | Dessert  | duplicate | 0
    Cy  | DB | 1 | Desssert | duplicate | 0
    Ana | DB | 2 | Base     | duplicate | 0
    Ben | DB | 2 | Bases    | duplicate | 0
    Cy  | DB | 2 | Basis    | scored    | 1
  asks: [Desssert]
- name: numbers, numerals and look-alike plurals stay apart
  rows: |
    Ana | AHNP | 1 | Apollo 11  | scored | 1
    Ben | AHNP | 1 | Apollo 13  | scored | 1
    Ana | AHNP | 2 | Henry VII  | scored | 1
    Ben | AHNP | 2 | Henry VIII | scored | 1
    Ana | AHNP | 3 | New        | scored | 1
    Ben | AHNP | 3 | News       | scored | 1
    Ana | AHNP | 4 | Pi 3.14    | scored | 1
    Ben | AHNP | 4 | Pi 314     | scored | 1
  quiet: [Apollo 11, Henry VII, News]
- name: unsure pairs are asked about
  rows: |
    Ana | GRS | 1 | Glass           | duplicate | 0
    Ben | GRS | 1 | Glasses         | duplicate | 0
    Ana | GRS | 2 | Reagan          | scored    | 1
    Ben | GRS | 2 | Reagan, Nancy   | scored    | 1
    Ana | GRS | 3 | Salt and sugar  | scored    | 1
    Ben | GRS | 3 | Sugar and salt  | scored    | 1
  rules: {bonus: "off"}
  asks: [Glass, Reagan, Salt and sugar]
- name: another language is never merged in silence
  rows: |
    Ana | MZ | 1 | Manzana   | any | any
    Ben | MZ | 1 | Manzanas  | any | any
    Ana | MZ | 2 | Zanahoria | any | any
    Ben | MZ | 2 | Zanaoria  | any | any
  asks: [Manzana, Zanahoria]
- name: a tick that the card contradicts stands, and is asked about
  deck:
    - {category: Snack, clue: Something to nibble, proper: false}
  rows: |
    Ana | SNACK | 1 | Sesame Seeds* | scored | 2
  asks: [Sesame Seeds]
- name: house rules, capitals and a tied vote
  rules: {names: capitals, tied_vote: accept}
  rulings:
    - {answer: Rat, ruling: vote, for: 2, against: 2}
  rows: |
    Ana | RIB | 1 | Red Roses     | scored | 2
    Ben | RIB | 1 | ronald reagan | scored | 1
    Cy  | RIB | 1 | Rat           | scored | 1
  quiet: [Red Roses, ronald reagan]
- name: house rule, another language's articles
  rules: {articles: [le, la, "l'"]}
  rows: |
    Ana | CET | 1 | Le chat   | scored | 1
    Ana | CET | 2 | L'eau     | scored | 1
    Ana | CET | 3 | The vert  | scored | 1
- name: house rule, the leader of an unfinished game wins
  rules: {unfinished: leader-wins}
  rows: |
    Ana | GO | 1 | Gum | scored | 1
    Ben | GO | 1 | -   | blank  | 0
  game: {finished: false, winners: [Ana], provisional: false}
- name: only the tied players can win when playing on
  rules: {target: 1, tie: play-on}
  rows: |
    Ana | GO  | 1 | Gum   | scored | 1
    Ben | GO  | 1 | Goat  | scored | 1
    Cy  | GO  | 1 | -     | blank  | 0
    Cy  | CAT | 1 | Claw  | scored | 1
    Cy  | CAT | 2 | Alley | scored | 1
  game: {finished: true, cards_counted: 2, winners: [Ana, Ben]}
- name: an untyped list makes a close game provisional
  rules: {target: 1}
  rows: |
    Ana | GO | 1 | Gum | scored | 1
    Ben | GO | 1 |     | blank  | 0
  game: {winners: [Ana], provisional: true}
- name: an apostrophe makes no article, and neither & nor an article earns a bonus
  rows: |
    Ana | AT | 1 | A'ja Wilson          | scored | 1
    Ben | AT | 1 | Abercrombie & Fitch* | scored | 1
    Ana | AT | 2 | Tarzan (The Movie)*  | scored | 1
- name: a ruling on two words does not chain a third, but carries plurals along
  rulings:
    - {answer: basis, ruling: same, other: bases}
    - {answer: Cab, ruling: same, other: Car}
  rows: |
    Ana | BC | 1 | base  | scored    | 1
    Ben | BC | 1 | bases | duplicate | 0
    Cy  | BC | 1 | basis | duplicate | 0
    Ana | BC | 2 | Cab   | duplicate | 0
    Ben | BC | 2 | Cabs  | duplicate | 0
    Cy  | BC | 2 | Car   | duplicate | 0
