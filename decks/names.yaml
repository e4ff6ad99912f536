# People, places and titles: every answer is a name, so alliteration always earns the bonus.
name: Names
cards:
  - category: Film Star
    clue: An actor, past or present
    proper: true
  - category: Pop Charts
    clue: The title of a song
    proper: true
  - category: Headliner
    clue: A band or musician who could fill an arena
    proper: true
  - category: Paperback
    clue: A book you have read or heard of
    proper: true
  - category: Novelist
    clue: A writer of books, plays or poems
    proper: true
  - category: Blockbuster
    clue: A film that lots of people have seen
    proper: true
  - category: Channel Hop
    clue: A television programme, old or new
    proper: true
  - category: Animation
    clue: A cartoon character
    proper: true
  - category: Gold Medal
    clue: A famous sportsperson
    proper: true
  - category: Home Team
    clue: A sports club or side
    proper: true
  - category: Nations
    clue: A country that has its own flag
    proper: true
  - category: Capitals
    clue: A capital city of a country, state or region
    proper: true
  - category: European
    clue: A place in Europe
    proper: true
  - category: Americas
    clue: A place in North, Central or South America
    proper: true
  - category: Far and Wide
    clue: A place in Asia, Africa or Oceania
    proper: true
  - category: Landmark
    clue: A famous building, monument or natural wonder
    proper: true
  - category: High Seas
    clue: A river, lake, sea or ocean, by name
    proper: true
  - category: Islands
    clue: A named place with water all around it
    proper: true
  - category: Home Town
    clue: A place in the country where you live
    proper: true
  - category: Address
    clue: A name that a street could have
    proper: true
  - category: History
    clue: Someone who was famous before you were born
    proper: true
  - category: Leaders
    clue: A king, queen, president or prime minister
    proper: true
  - category: Pioneers
    clue: A scientist, inventor or explorer
    proper: true
  - category: Legends
    clue: A figure from myth or folklore
    proper: true
  - category: Caped Hero
    clue: A goodie or a baddie from comics or films
    proper: true
  - category: Daughter
    clue: A name for a baby girl
    proper: true
  - category: Brothers
    clue: A name for a baby boy
    proper: true
  - category: Surnames
    clue: A family name
    proper: true
  - category: Dog Collar
    clue: A good name for a pet
    proper: true
  - category: Billboard
    clue: A company that advertises
    proper: true
  - category: Fast Cars
    clue: A make or model of car
    proper: true
  - category: Snack Bar
    clue: A brand of food or drink
    proper: true
  - category: Game Night
    clue: The title of a board, card or video game
    proper: true
  - category: Planets
    clue: The name of anything in space, star signs included
    proper: true
  - category: Story Time
    clue: A character whom children love
    proper: true
  - category: Red Carpet
    clue: A celebrity you would recognise in the street
    proper: true
  - category: Chain Store
    clue: The name of a shop or a restaurant
    proper: true
  - category: Old Masters
    clue: A famous artist, composer or work of art
    proper: true
  - category: Ship Ahoy
    clue: What would you christen your boat?
    proper: true
  - category: Dreamland
    clue: A made-up place from a book, a film or a game
    proper: true
