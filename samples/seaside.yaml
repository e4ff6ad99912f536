# Twenty cards for a seaside evening, made in the desk's deck editor. The samples are model-written.
#
# A scatterkit deck. `scatterkit deck check` finds slips and rates each card.
#
# category  Its letters are the key letters. Five to twelve work best; spaces are skipped.
# clue      Read out to the room. It needs an answer for every letter of the category.
#           Keep the quotes if it has a # or a : in it.
# proper    true if every answer is a name or title, false if none is, left out if it varies.
# tags      Themes, by which --tag picks cards. Tag a card `open` if almost any word will do.
# answers   Samples that fit the clue: for each letter, one more than it has slots.
#           They show that the card can be filled, and only the host sees them.
#
# For cards that are not in English, add a line such as `language: fr` under the name.

name: "Seaside"
cards:
  - category: "PICNIC"
    clue: "Something to eat on the beach"
    tags: ["food"]
    answers: ["Pasty", "Peach", "Ice cream", "Ice lolly", "Iced bun", "Crisps", "Chips", "Cheese roll", "Nectarine", "Nuts"]
  - category: "HARBOUR"
    clue: "A kind of boat or ship"
    proper: false
    tags: ["boats"]
    answers: ["Hovercraft", "Houseboat", "Aircraft carrier", "Airboat", "Rowing boat", "Raft", "Riverboat", "Barge", "Battleship", "Oil tanker", "Ocean liner", "U-boat", "Umiak"]
  - category: "LOBSTER"
    clue: "A creature that lives in the sea"
    proper: false
    tags: ["nature"]
    answers: ["Limpet", "Lionfish", "Octopus", "Oyster", "Barnacle", "Barracuda", "Seal", "Starfish", "Turtle", "Tuna", "Eel", "Elephant seal", "Ray", "Razor clam"]
  - category: "PERCH"
    clue: "A bird that you might see on the coast"
    proper: false
    tags: ["nature"]
    answers: ["Puffin", "Pelican", "Eider", "Egret", "Razorbill", "Redshank", "Cormorant", "Curlew", "Heron", "Herring gull"]
  - category: "CORNET"
    clue: "A flavour of ice cream"
    tags: ["food"]
    answers: ["Chocolate", "Coconut", "Orange", "Oreo", "Raspberry ripple", "Rum and raisin", "Neapolitan", "Nougat", "Espresso", "Elderflower", "Toffee", "Tutti frutti"]
  - category: "ISLAND"
    clue: "The name of an island"
    proper: true
    tags: ["places"]
    answers: ["Iceland", "Ibiza", "Sicily", "Skye", "Lanzarote", "Lundy", "Anglesey", "Aruba", "Naxos", "Newfoundland", "Dominica", "Djerba"]
  - category: "RESORT"
    clue: "A town or city beside the sea"
    proper: true
    tags: ["places"]
    answers: ["Ramsgate", "Rimini", "Rio de Janeiro", "Eastbourne", "Exmouth", "Scarborough", "Sydney", "Oban", "Ostend", "Torquay", "Tenby"]
  - category: "PIRATE"
    clue: "Something that a pirate owns or wears"
    proper: false
    tags: ["boats"]
    answers: ["Parrot", "Pistol", "Iron hook", "Ingot", "Rum", "Rope", "Anchor", "Axe", "Telescope", "Treasure map", "Eye patch", "Earring"]
  - category: "BEACH BAG"
    clue: "Something packed for a day on the sand"
    tags: ["holiday"]
    answers: ["Bucket", "Book", "Ball", "Earphones", "Energy bar", "Armbands", "Apple", "Aftersun", "Camera", "Comb", "Hat", "Hairbrush", "Goggles", "Guidebook"]
  - category: "SPLASH"
    clue: "A sport or pastime in or on the water"
    proper: false
    tags: ["holiday"]
    answers: ["Surfing", "Sailing", "Snorkelling", "Paddling", "Punting", "Lifesaving", "Lane swimming", "Angling", "Aqua aerobics", "High diving", "Hydrofoiling"]
  - category: "STORM"
    clue: "A word from a bad weather forecast"
    proper: false
    tags: ["nature"]
    answers: ["Squall", "Sleet", "Thunder", "Typhoon", "Overcast", "Outbreaks of rain", "Rain", "Rough seas", "Mist", "Monsoon"]
  - category: "ABOARD"
    clue: "A part of a boat or ship"
    proper: false
    tags: ["boats"]
    answers: ["Anchor", "Aft deck", "Awning", "Bow", "Bridge", "Oar", "Outboard motor", "Rudder", "Rigging", "Deck", "Davit"]
  - category: "MARKET"
    clue: "A fish or shellfish that people eat"
    proper: false
    tags: ["food"]
    answers: ["Mackerel", "Mussel", "Anchovy", "Abalone", "Red mullet", "Rainbow trout", "Kipper", "King prawn", "Eel", "Edible crab", "Tuna", "Turbot"]
  - category: "ARCADE"
    clue: "An amusement on a pier or at a fair"
    tags: ["holiday"]
    answers: ["Air hockey", "Archery", "Acrobats", "Roller coaster", "Ring toss", "Carousel", "Coconut shy", "Dodgems", "Darts", "Escape room", "Escape artist"]
  - category: "DRIFT"
    clue: "Something washed up by the tide"
    proper: false
    tags: ["nature"]
    answers: ["Dead crab", "Debris", "Rope", "Razor shell", "Inflatable ring", "Ice", "Feather", "Fishing net", "Timber", "Tin can"]
  - category: "COASTS"
    clue: "A natural feature of the shore"
    proper: false
    tags: ["nature"]
    answers: ["Cliff", "Cove", "Outcrop", "Overhang", "Arch", "Atoll", "Sand dune", "Stack", "Spit", "Tide pool", "Tidal flat"]
  - category: "SHORTS"
    clue: "Something to wear on a hot day"
    tags: ["holiday"]
    answers: ["Sandals", "Sarong", "Sunglasses", "Hat", "Hawaiian shirt", "Open-toed shoes", "One-piece swimsuit", "Rash vest", "Romper", "T-shirt", "Trunks"]
  - category: "CHARTS"
    clue: "The name of a sea, an ocean, a gulf or a bay"
    proper: true
    tags: ["places"]
    answers: ["Caribbean", "Coral Sea", "Hudson Bay", "Hauraki Gulf", "Atlantic", "Adriatic", "Red Sea", "Ross Sea", "Tasman Sea", "Timor Sea", "Sargasso Sea", "Southern Ocean"]
  - category: "SHIFTS"
    clue: "A job at sea or in a seaside town"
    proper: false
    tags: ["holiday"]
    answers: ["Sailor", "Skipper", "Surf instructor", "Harbour master", "Hotelier", "Ice cream seller", "Innkeeper", "Fisherman", "Ferry captain", "Tour guide", "Trawlerman"]
  - category: "STRAW"
    clue: "A cold drink with no alcohol in it"
    tags: ["food"]
    answers: ["Smoothie", "Soda water", "Tonic water", "Tomato juice", "Root beer", "Raspberry cordial", "Apple juice", "Almond milk", "Water", "Watermelon juice"]
