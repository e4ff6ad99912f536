# Shorter words and easier clues, for ages 7 to 11.
name: Kids
cards:
  - category: Animals
    clue: Any creature, big or small
  - category: Tractor
    clue: Something you might see on a farm
  - category: Seaside
    clue: You can find it on the sand or in the waves
  - category: Mealtime
    clue: Something you could have for lunch or dinner
  - category: Cake Shop
    clue: A food or drink with sugar in it
  - category: Toy Shop
    clue: A toy or game you would like to try
  - category: School Bag
    clue: Something you could take to school
  - category: Teacher
    clue: "Look around your class: what is there?"
  - category: Colours
    clue: Something you could draw with crayons
  - category: Dressing Up
    clue: Anything you can put on and wear
  - category: Bedroom
    clue: Something a child keeps in their room
  - category: Bath Time
    clue: Something that is fine to get wet
  - category: Kitchen
    clue: It is kept in the room where you cook
  - category: Garden
    clue: It grows or lives outdoors
  - category: The Park
    clue: Something near the swings or on the grass
  - category: Head First
    clue: Any bit of a person or an animal
  - category: Monster
    clue: A word that tells us what a beast looks like
    proper: false
  - category: Dragon
    clue: Someone or something in a magic story
  - category: Pirates
    clue: What could be hidden in a treasure chest?
  - category: Rocket
    clue: Something you would take to the Moon
  - category: Snowball
    clue: Something that goes with winter
  - category: Sun Hat
    clue: Something that goes with summer
  - category: Presents
    clue: A gift you would love to open
  - category: Party Bag
    clue: A little thing that fits in your hand
  - category: Giants
    clue: Something bigger than you
  - category: Big Noise
    clue: It bangs, beeps, roars or rings
  - category: Fast Lane
    clue: Something that moves quickly
  - category: Wings
    clue: Anything that can fly
  - category: Splash
    clue: It swims or floats
  - category: Tails
    clue: An animal that has a tail
  - category: Best Friend
    clue: A name for a boy or a girl
    proper: true
  - category: Cartoons
    clue: A character from a film, a show or a book
    proper: true
  - category: New Pet
    clue: What would you call a puppy or a kitten?
    proper: true
  - category: World Map
    clue: A country, a city or a town
    proper: true
  - category: Action
    clue: A doing word, like jump
    proper: false
  - category: Smiles
    clue: Something that makes you happy
  - category: Feelings
    clue: "Happy, sad or something else: how do you feel?"
    proper: false
  - category: Grown Ups
    clue: A job that people do
  - category: Shopping
    clue: You can buy it at the supermarket
  - category: Veg Patch
    clue: A food that comes from a plant
  - category: Playtime
    clue: A game, a sport or something fun to do
  - category: Craft Table
    clue: You could use it to make a picture or a model
  - category: Bus Ride
    clue: What can you see out of the window?
  - category: Night Bag
    clue: Take it along for a night at a friend's house
  - category: Base Camp
    clue: Something to put in your secret den
  - category: Spooky
    clue: Something a bit scary
  - category: Marbles
    clue: Something shaped like a ball or a ring
  - category: Pillow
    clue: Something that feels soft
  - category: Switch On
    clue: It needs electricity to work
  - category: Messy
    clue: It could make your clothes dirty
  - category: Hideout
    clue: Something you could hide in, under or behind
  - category: Letters
    clue: A word with exactly four letters
  - category: Forest Path
    clue: Something outside that people did not make
  - category: Babies
    clue: Something a very little child has or does
  - category: Wishes
    clue: What would you ask a genie for?
  - category: Long Words
    clue: A word with more than six letters
  - category: Helping
    clue: Something at home that needs washing or tidying
  - category: Dinosaur
    clue: A word to describe any animal
    proper: false
  - category: Frost
    clue: Something that could be cold or frozen
  - category: Shiny
    clue: It is made of metal or glass
