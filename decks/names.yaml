# People, places and titles: every answer is a name, so alliteration always earns the bonus.
# The sample answers are model-written.
name: Names
cards:
  - category: Film Star
    clue: An actor, past or present
    proper: true
    tags: [screen, people]
    answers: [Florence Pugh, Forest Whitaker, Idris Elba, Ingrid Bergman, Leonardo DiCaprio, Lucy Liu,
      Meryl Streep, Marilyn Monroe, Sandra Bullock, Sean Connery, Tom Hanks, Tilda Swinton, Audrey Hepburn,
      Al Pacino, Ryan Reynolds, Robin Williams]
  - category: Pop Charts
    clue: The title of a song
    proper: true
    tags: [music]
    answers: [Purple Rain, Poker Face, Penny Lane, One Love, Ocean Eyes, Call Me Maybe, Crazy in Love,
      Hey Jude, Hallelujah, Angels, All You Need Is Love, Respect, Rolling in the Deep, Thriller,
      Twist and Shout, Shake It Off, Sweet Caroline]
  - category: Headliner
    clue: A band or musician who could fill an arena
    proper: true
    tags: [music, people]
    answers: [Harry Styles, Hozier, Elton John, Ed Sheeran, Eminem, Adele, ABBA, Dua Lipa, Drake, Lady Gaga,
      Led Zeppelin, Iron Maiden, Imagine Dragons, Nirvana, Nicki Minaj, Rihanna, Radiohead]
  - category: Paperback
    clue: A novel or a storybook, by its title
    proper: true
    tags: [books]
    answers: [Pride and Prejudice, Peter Pan, Pinocchio, Animal Farm, Anna Karenina, Anne of Green Gables,
      Emma, East of Eden, Rebecca, Robinson Crusoe, Black Beauty, Brave New World, Charlotte's Web, Catch-22,
      Kidnapped, The Kite Runner]
  - category: Novelist
    clue: A writer of books, plays or poems
    proper: true
    tags: [books, people]
    answers: [Nora Roberts, Nick Hornby, Oscar Wilde, Ovid, Virginia Woolf, Victor Hugo, Emily Dickinson,
      Enid Blyton, Lewis Carroll, Leo Tolstoy, Ian Fleming, Isaac Asimov, Stephen King, Sylvia Plath,
      Toni Morrison, Terry Pratchett]
  - category: Blockbuster
    clue: A film that lots of people have seen
    proper: true
    tags: [screen]
    answers: [Barbie, Back to the Future, Bambi, The Lion King, Love Actually, Oppenheimer, Ocean's Eleven,
      Casablanca, Cars, King Kong, Kung Fu Panda, Up, Unforgiven, Star Wars, Shrek, Titanic, Toy Story,
      Encanto, Elf, Rocky, Ratatouille]
  - category: Channel Hop
    clue: A television programme, old or new
    proper: true
    tags: [screen]
    answers: [Cheers, Coronation Street, Happy Days, House, Homeland, The Apprentice, Antiques Roadshow,
      Neighbours, Narcos, New Girl, EastEnders, Emmerdale, Lost, Line of Duty, The Office,
      Only Fools and Horses, Peppa Pig, Peaky Blinders]
  - category: Animation
    clue: A cartoon character
    proper: true
    tags: [screen]
    answers: [Aladdin, Ariel, Asterix, Nemo, Ned Flanders, Nala, Iago, Inspector Gadget, Itchy, Mickey Mouse,
      Moana, Tweety, Tigger, Olaf, Olive Oyl]
  - category: Gold Medal
    clue: A famous sportsperson
    proper: true
    tags: [sport, people]
    answers: [Gareth Bale, Gary Lineker, Oscar Piastri, Oleksandr Usyk, Lionel Messi, Lewis Hamilton,
      LeBron James, David Beckham, Diego Maradona, Daley Thompson, Muhammad Ali, Michael Jordan,
      Erling Haaland, Emma Raducanu, Andy Murray, Ayrton Senna]
  - category: Home Team
    clue: A sports club or team
    proper: true
    tags: [sport]
    answers: [Harlequins, Houston Rockets, Olympiacos, Orlando Magic, Manchester United, Miami Dolphins,
      Mumbai Indians, Everton, Edmonton Oilers, Eintracht Frankfurt, Tottenham Hotspur, Toronto Raptors,
      Arsenal, Ajax]
  - category: Flags
    clue: A country anywhere in the world
    proper: true
    tags: [places, travel]
    answers: [France, Finland, Laos, Latvia, Argentina, Australia, Ghana, Greece, Spain, Sweden]
  - category: Capitals
    clue: A capital city of a country, state or region
    proper: true
    tags: [places, travel]
    answers: [Cairo, Canberra, Athens, Amsterdam, Ankara, Paris, Prague, Islamabad, Indianapolis, Tokyo,
      Tunis, London, Lima, Stockholm, Seoul]
  - category: European
    clue: A place in Europe
    proper: true
    tags: [places, travel]
    answers: [Edinburgh, Estonia, England, Ukraine, Utrecht, Rome, Riga, Oslo, Oxford, Paris, Portugal,
      Athens, Austria, Naples, Norway]
  - category: Americas
    clue: A place in North, Central or South America
    proper: true
    tags: [places, travel]
    answers: [Argentina, Alaska, Atlanta, Mexico, Montreal, Ecuador, El Salvador, Rio de Janeiro,
      Rhode Island, Idaho, Illinois, Canada, Chile, Seattle, Santiago]
  - category: Far and Wide
    clue: A place in Asia, Africa or Oceania
    proper: true
    tags: [places, travel]
    answers: [Fiji, Fez, Australia, Algeria, Auckland, Rwanda, Riyadh, Nigeria, Nepal, Delhi, Dubai, Dakar,
      Wellington, Wuhan, India, Indonesia, Egypt, Ethiopia]
  - category: Landmark
    clue: A famous building, monument or natural wonder
    proper: true
    tags: [places, travel, history]
    answers: [Leaning Tower of Pisa, Louvre, Acropolis, Angkor Wat, Arc de Triomphe, Niagara Falls,
      Notre-Dame, Dome of the Rock, Dead Sea, Machu Picchu, Mount Everest, Rialto Bridge, Rock of Gibraltar,
      Kilimanjaro, Kremlin]
  - category: High Seas
    clue: The name of a river, lake, sea or ocean
    proper: true
    tags: [places, nature]
    answers: [Hudson, Huron, Humber, Indian Ocean, Indus, Ganges, Garda, Seine, Severn, Superior, Erie,
      Euphrates, Amazon, Atlantic]
  - category: Islands
    clue: The name of a place with water all around it
    proper: true
    tags: [places, travel]
    answers: [Iceland, Ibiza, Sicily, Sardinia, Sri Lanka, Lanzarote, Lesbos, Aruba, Anglesey, Newfoundland,
      Naxos, Dominica, Djerba]
  - category: Home Town
    clue: A town or city in an English-speaking country
    proper: true
    tags: [places]
    answers: [Houston, Hull, Oxford, Ottawa, Orlando, Manchester, Melbourne, Edinburgh, Edmonton, Toronto,
      Tampa, Wellington, Washington, New York, Newcastle]
  - category: Street Map
    clue: The name of a famous street, square or district
    proper: true
    tags: [places, travel]
    answers: [Sunset Boulevard, Soho, Times Square, Trafalgar Square, Tiananmen Square, Red Square,
      Regent Street, East Village, Earl's Court, East End, Manhattan, Montmartre, Abbey Road, Alexanderplatz,
      Piccadilly Circus, Park Lane]
  - category: Historic
    clue: A famous person who was born before 1900
    proper: true
    tags: [history, people]
    answers: [Henry VIII, Hannibal, Isaac Newton, Ivan the Terrible, Isambard Kingdom Brunel, Socrates,
      Shakespeare, Tutankhamun, Thomas Jefferson, Oliver Cromwell, Ovid, Rembrandt, Richard III, Cleopatra,
      Charles Darwin]
  - category: Leaders
    clue: A king, queen, president or prime minister
    proper: true
    tags: [history, people]
    answers: [Louis XIV, Lincoln, Elizabeth II, Emmanuel Macron, Eisenhower, Angela Merkel, Alfred the Great,
      David Cameron, Disraeli, Ronald Reagan, Richard III, Shinzo Abe, Solomon]
  - category: Pioneers
    clue: A scientist, inventor or explorer
    proper: true
    tags: [science, history, people]
    answers: [Pasteur, Pythagoras, Isaac Newton, Ibn Battuta, Oppenheimer, Orville Wright, Nikola Tesla,
      Neil Armstrong, Einstein, Edison, Ernest Shackleton, Rosalind Franklin, Roald Amundsen, Stephen Hawking,
      Sally Ride]
  - category: Legends
    clue: A figure from myth or folklore
    proper: true
    tags: [books, history]
    answers: [Loki, Lancelot, Eros, Echo, Europa, Guinevere, Gaia, Neptune, Narcissus, Dionysus, Daedalus,
      Sinbad, Sisyphus]
  - category: Caped Hero
    clue: A hero or a villain from comics or films
    proper: true
    tags: [screen, books]
    answers: [Captain America, Catwoman, Aquaman, Ant-Man, Poison Ivy, Penguin, Elastigirl, Elektra,
      Emperor Palpatine, Darth Vader, Deadpool, Hulk, Harley Quinn, Robin, Riddler, Obi-Wan Kenobi,
      Optimus Prime]
  - category: Daughter
    clue: A name for a baby girl
    proper: true
    tags: [people]
    answers: [Daisy, Diana, Amelia, Aisha, Ursula, Uma, Grace, Gabriela, Hannah, Holly, Tara, Tessa, Emma,
      Eleanor, Ruby, Rosa]
  - category: Grandson
    clue: What might parents call their son?
    proper: true
    tags: [people]
    answers: [George, Gabriel, Ravi, Robert, Adam, Ahmed, Noah, Nathan, Nicholas, Daniel, Diego, Samuel, Sean,
      Oliver, Omar]
  - category: Surnames
    clue: A family name
    proper: true
    tags: [people]
    answers: [Smith, Singh, Sanchez, Underwood, Upton, Robinson, Rossi, Nguyen, Nelson, Adams, Ali, Murphy,
      Miller, Evans, Edwards]
  - category: Dog Collar
    clue: A good name for a pet
    proper: true
    tags: [animals]
    answers: [Duke, Daisy, Oscar, Oreo, Otis, Ginger, Gizmo, Coco, Charlie, Luna, Lucky, Lassie, Archie,
      Alfie, Rex, Rover]
  - category: Billboard
    clue: A well-known company
    proper: true
    tags: [work]
    answers: [BMW, Boeing, Burger King, IKEA, Intel, Lego, Lidl, Levi's, Oracle, Omega, Apple, Adidas, Rolex,
      Ryanair, Disney, Dyson]
  - category: Fast Cars
    clue: A make or model of car
    proper: true
    tags: [travel]
    answers: [Ford, Ferrari, Audi, Aston Martin, Alfa Romeo, Subaru, Suzuki, Saab, Toyota, Tesla, Chevrolet,
      Corolla, Renault, Rolls-Royce]
  - category: Snack Bar
    clue: A brand of food or drink
    proper: true
    tags: [food]
    answers: [Snickers, Sprite, Nutella, Nescafé, Aero, Alpen, Actimel, Coca-Cola, Cadbury, KitKat, Kellogg's,
      Bounty, Ben & Jerry's, Red Bull, Ribena]
  - category: Game Night
    clue: The title of a board, card or video game
    proper: true
    tags: [games]
    answers: [Guess Who, Go Fish, Gran Turismo, Animal Crossing, Among Us, Monopoly, Minecraft, Elden Ring,
      Exploding Kittens, Nine Men's Morris, Need for Speed, It Takes Two, Injustice, Halo, Hearts, Tetris,
      Trivial Pursuit]
  - category: Planets
    clue: The name of anything in space, star signs included
    proper: true
    tags: [science]
    answers: [Pluto, Pisces, Leo, Libra, Andromeda, Aries, Neptune, North Star, Earth, Europa, Titan, Taurus,
      Saturn, Sirius]
  - category: Chapters
    clue: A character from a children's book
    proper: true
    tags: [books]
    answers: [Charlie Bucket, Cinderella, Harry Potter, Heidi, Alice, Aslan, Peter Pan, Paddington, Tigger,
      Tracy Beaker, Eeyore, Elmer, Rapunzel, Ron Weasley, Snow White, Stuart Little]
  - category: Red Carpet
    clue: A celebrity of this century
    proper: true
    tags: [people, screen]
    answers: [Rihanna, Ryan Gosling, Rafael Nadal, Emma Watson, Ed Sheeran, Eddie Murphy, Dolly Parton,
      David Beckham, Cristiano Ronaldo, Cate Blanchett, Adele, Angelina Jolie, Paul McCartney, Pedro Pascal,
      Taylor Swift, Tom Cruise]
  - category: Chain Store
    clue: The name of a shop or a restaurant
    proper: true
    tags: [places, work, food]
    answers: [Costco, Costa, H&M, Harrods, Aldi, Argos, IKEA, Iceland, Nando's, Next, Subway, Starbucks,
      Tesco, Target, Office Depot, Olive Garden, River Island, Red Lobster, Eataly, Esprit]
  - category: Old Masters
    clue: A famous artist, composer or work of art
    proper: true
    tags: [art, music]
    answers: [Offenbach, O'Keeffe, Leonardo da Vinci, Liszt, Dalí, Debussy, Mozart, Mona Lisa, Andy Warhol,
      Antonio Vivaldi, Schubert, The Scream, The Starry Night, Tchaikovsky, Turner, Elgar, Edvard Munch,
      Rembrandt, Renoir]
  - category: Flagships
    clue: The name of a ship or a spacecraft, real or made up
    proper: true
    tags: [travel, history]
    answers: [Flying Dutchman, Fram, Lusitania, Lunar Prospector, Apollo 11, Argo, Golden Hind, Galileo,
      Santa Maria, Sputnik, Soyuz, Hispaniola, Hayabusa, Intrepid, Invincible, Pequod, Pinta]
  - category: Dreamland
    clue: A made-up place from a book, a film or a game
    proper: true
    tags: [books, screen, games]
    answers: [Discworld, Diagon Alley, Duckburg, Rivendell, Radiator Springs, Emerald City, Endor, Atlantis,
      Asgard, Arendelle, Mordor, Middle-earth, Lilliput, Lothlórien, Narnia, Neverland]
