# Shorter words and easier clues, for ages 7 to 11.
# The sample answers are model-written.
name: Kids
cards:
  - category: Animals
    clue: Any creature, big or small
    tags: [animals]
    answers: [Ant, Antelope, Alligator, Newt, Narwhal, Iguana, Impala, Monkey, Mouse, Lion, Lizard, Snake,
      Shark]
  - category: Tractor
    clue: Something you might see on a farm
    tags: [animals, work]
    answers: [Turkey, Trough, Trailer, Ram, Rooster, Rake, Apple tree, Alpaca, Cow, Chicken, Orchard, Ox]
  - category: Coast
    clue: Something you can find on the beach or in the sea
    tags: [nature, travel]
    answers: [Crab, Coral, Octopus, Oyster, Anchor, Anemone, Shell, Seaweed, Towel, Turtle]
  - category: Mealtime
    clue: Something you could have for lunch or dinner
    tags: [food]
    answers: [Meatballs, Macaroni, Mashed potato, Eggs, Enchiladas, Empanadas, Apple pie, Avocado, Lasagne,
      Lamb, Tacos, Tuna, Ice cream, Irish stew]
  - category: Cake Shop
    clue: Something sweet to eat or drink
    tags: [food]
    answers: [Cupcake, Chocolate, Apple crumble, Angel cake, KitKat, Key lime pie, Eclair, Easter egg,
      Sherbet, Shortbread, Honey, Hot chocolate, Oreo, Orangeade, Pancake, Profiterole]
  - category: Toy Sack
    clue: A toy or a game
    tags: [games]
    answers: [Teddy bear, Train set, Operation, Othello, Yo-yo, Yahtzee, Skipping rope, Scooter,
      Action figure, Abacus, Cards, Chess, Kite, Kaleidoscope]
  - category: School Bag
    clue: Something children take to school with them
    tags: [school]
    answers: [Sharpener, Sandwich, Crayons, Calculator, Homework, Hat, Orange, Overcoat, Oat bar, Lunch box,
      Lip balm, Book, Bottle, Apple, Atlas, Glue, Glasses]
  - category: Teacher
    clue: Something you can see in a classroom
    tags: [school]
    answers: [Table, Textbook, Eraser, Easel, Exercise book, Atlas, Abacus, Chair, Clock, Hook, Highlighter,
      Ruler, Register]
  - category: Palette
    clue: A colour, or something you use to paint or draw
    tags: [art]
    answers: [Purple, Pencil, Amber, Apron, Lilac, Lime green, Easel, Eraser, Emerald, Turquoise, Tan, Teal]
  - category: Dress Code
    clue: Anything you can put on and wear
    tags: [clothes]
    answers: [Dungarees, Dressing gown, Denim jacket, Raincoat, Ring, Earrings, Earmuffs, Eye patch, Socks,
      Scarf, Shorts, Cap, Cardigan, Overalls, Onesie]
  - category: Bedroom
    clue: Something a child keeps in their bedroom
    tags: [home]
    answers: [Bed, Books, Earphones, Encyclopedia, Duvet, Doll, Rug, Robot, Ornament, Onesie, Outfits, Mirror,
      Money box]
  - category: Bathmats
    clue: What is kept in the bathroom?
    tags: [home]
    answers: [Bubble bath, Basin, Air freshener, Aftershave, Aspirin, Towel, Toothbrush, Tap, Hairbrush,
      Hand wash, Mirror, Mouthwash, Soap, Shampoo]
  - category: Kitchen
    clue: Something kept in the room where you cook
    tags: [home, food]
    answers: [Kettle, Knife, Ice cubes, Icing sugar, Toaster, Teapot, Cup, Cooker, Hob, Honey, Eggs,
      Egg timer, Napkin, Noodles]
  - category: Garden
    clue: A plant or a creature you might find near your home
    tags: [nature, animals]
    answers: [Grass, Goldfinch, Ant, Apple tree, Rose, Robin, Daisy, Daffodil, Earthworm, Earwig, Nettle,
      Newt]
  - category: Parks
    clue: Something in a playground or on the grass around it
    tags: [places, games]
    answers: [Pond, Pigeon, Acorn, Ant, Roundabout, Railings, Kite, Kids, Swing, Slide]
  - category: Head First
    clue: A part of the body of a person or an animal
    tags: [body, animals]
    answers: [Hand, Hoof, Ear, Elbow, Arm, Ankle, Dimple, Dorsal fin, Foot, Feather, Iris, Intestine, Rib,
      Retina, Shoulder, Snout, Tail, Toe]
  - category: Monster
    clue: A word to describe a scary beast
    proper: false
    tags: [words, books]
    answers: [Mean, Massive, Ominous, Oozing, Nasty, Noisy, Slimy, Scaly, Terrifying, Tall, Enormous, Evil,
      Roaring, Revolting]
  - category: Dragon
    clue: Someone or something in a fairy tale
    tags: [books]
    answers: [Dwarf, Dungeon, Rapunzel, Red Riding Hood, Aladdin, Apple, Giant, Goblin, Ogre, Oven,
      Nightingale, Nutcracker]
  - category: Pirates
    clue: What could be hidden in a treasure chest?
    tags: [history, books]
    answers: [Pearls, Pendant, Ingots, Ivory, Rubies, Rings, Amethyst, Amulet, Tiara, Topaz, Emeralds,
      Earrings, Silver, Sapphires]
  - category: Comets
    clue: Something in space, or something an astronaut needs
    tags: [science]
    answers: [Crater, Capsule, Oxygen, Orion, Moon, Mars, Earth, Engine, Telescope, Tether, Star, Spacesuit]
  - category: Snowball
    clue: What makes you think of winter?
    tags: [nature, celebrations]
    answers: [Sledge, Scarf, Nativity play, New Year, Overcoat, Open fire, Wellies, Wreath, Blizzard, Boots,
      Advent calendar, Anorak, Lapland, Luge, Long johns]
  - category: Beach Ball
    clue: Something that goes with summer
    tags: [nature, travel]
    answers: [Barbecue, Bucket and spade, Butterflies, Electric fan, Elderflower cordial, August,
      Air conditioning, Armbands, Camping, Crabbing, Holiday, Heatwave, Lemonade, Lifeguard, Lolly]
  - category: Presents
    clue: A gift you would love to open
    tags: [celebrations, open]
    answers: [Puzzle, Paints, Roller skates, Robot, Earrings, Easel, Electric guitar, Skateboard, Scooter,
      Sweets, Necklace, Notebook, Teddy bear, Telescope]
  - category: Parties
    clue: A little toy or treat to take home from a birthday
    tags: [celebrations, games]
    answers: [Pencil, Puzzle, Animal mask, Aniseed balls, Ring, Raisins, Toffee, Temporary tattoo, Ink stamp,
      Iced biscuit, Eraser, Eclair, Stickers, Sweets]
  - category: Giants
    clue: Something bigger than you
    tags: [science, open]
    answers: [Giraffe, Garage, Iceberg, Island, Aeroplane, Ambulance, Narwhal, Neptune, Tree, Train, Ship,
      Skyscraper]
  - category: Crashes
    clue: Something that makes a loud noise
    tags: [music, science]
    answers: [Cymbals, Cannon, Rocket, Road drill, Alarm, Aeroplane, Siren, Saxophone, Speaker, Horn,
      Helicopter, Engine, Explosion]
  - category: Fastest
    clue: An animal or a machine that moves quickly
    tags: [travel, animals]
    answers: [Falcon, Fire engine, Antelope, Aeroplane, Speedboat, Shark, Swift, Train, Tiger, Taxi, Eagle,
      Emu]
  - category: Wings
    clue: Anything that can fly
    tags: [animals, travel]
    answers: [Wasp, Woodpecker, Insect, Ibis, Nightingale, Nuthatch, Goose, Glider, Seagull, Sparrow]
  - category: Splash
    clue: Something that swims or floats
    tags: [animals, nature]
    answers: [Swan, Shark, Ship, Penguin, Pike, Lifeboat, Lily pad, Alligator, Armbands, Hippo, Herring]
  - category: Tails
    clue: An animal that has a tail
    tags: [animals]
    answers: [Tiger, Tortoise, Alligator, Anteater, Iguana, Impala, Lion, Lemur, Squirrel, Skunk]
  - category: Best Friend
    clue: A name for a boy or a girl
    proper: true
    tags: [people]
    answers: [Ben, Bella, Emma, Ethan, Eva, Sam, Sofia, Tom, Tara, Freya, Finn, Ruby, Ravi, Isla, Ibrahim,
      Noah, Nina, Daniel, Daisy]
  - category: Cartoons
    clue: A character from a film, a show or a book
    proper: true
    tags: [screen, books]
    answers: [Cinderella, Charlie Bucket, Aladdin, Ariel, Rapunzel, Ron Weasley, Tigger, Tintin, Olaf,
      Oliver Twist, Obelix, Nemo, Nala, Shrek, Simba]
  - category: New Pet
    clue: What would you call a puppy or a kitten?
    proper: true
    tags: [animals]
    answers: [Nala, Nibbles, Elsa, Ebony, Eddie, Whiskers, Waffles, Patch, Poppy, Tiger, Toby]
  - category: World Map
    clue: A country, a city or a town
    proper: true
    tags: [places, travel]
    answers: [Wales, Washington, Oslo, Oxford, Rome, Russia, London, Lisbon, Denmark, Dublin, Mexico, Madrid,
      Australia, Athens, Paris, Poland]
  - category: Action
    clue: A doing word, like jump
    proper: false
    tags: [words]
    answers: [Ask, Add, Climb, Catch, Throw, Talk, Imagine, Invent, Open, Obey, Nod, Nibble]
  - category: Smiles
    clue: Something that makes you happy
    tags: [people, open]
    answers: [Sunshine, Swimming, Singing, Music, Mum, Ice cream, Ice skating, Laughing, Lego, Easter,
      Exploring]
  - category: Feelings
    clue: A word for how you feel, like happy or sad
    proper: false
    tags: [people, words]
    answers: [Frightened, Furious, Excited, Embarrassed, Exhausted, Lonely, Loved, Irritated, Impatient,
      Nervous, Nauseous, Glad, Grumpy, Scared, Surprised]
  - category: Grown Ups
    clue: A job that people do
    tags: [work, people]
    answers: [Gardener, Greengrocer, Reporter, Receptionist, Optician, Office worker, Waiter, Writer, Nurse,
      Newsreader, Undertaker, Umpire, Pilot, Plumber, Singer, Scientist]
  - category: Shopping
    clue: Food or drink you can buy at the supermarket
    tags: [food]
    answers: [Sugar, Sausages, Ham, Honey, Oranges, Onions, Pasta, Peas, Pizza, Ice cream, Iced tea, Nuts,
      Noodles, Grapes, Gravy]
  - category: Veg Patch
    clue: A food that comes from a plant
    tags: [food, nature]
    answers: [Vanilla, Vegetable oil, Eggplant, Edamame, Grape, Garlic, Potato, Pea, Apple, Apricot, Tomato,
      Turnip, Carrot, Cabbage, Hazelnut, Honeydew melon]
  - category: Playtime
    clue: A game or a sport
    tags: [games, sport]
    answers: [Ping-pong, Pass the parcel, Leapfrog, Ludo, Archery, Athletics, Yo-yo, Yahtzee, Tag, Tennis,
      I spy, Ice hockey, Marbles, Musical chairs, Egg-and-spoon race, Elastics]
  - category: Craft Table
    clue: Something you could use to make a model
    tags: [art, school]
    answers: [Cardboard, Clay, Ribbon, Ruler, Acorns, Acrylic paint, Aluminium foil, Felt, Feathers, Tape,
      Tissue paper, Tubes, Beads, Buttons, Lolly sticks, Lego, Egg box, Elastic band]
  - category: Bus Ride
    clue: What might you pass on your way through town?
    tags: [travel, places]
    answers: [Bank, Bench, University, Underpass, Shop, Street light, Road sign, Roundabout, Ice cream van,
      Inn, Dentist, Doctor's surgery, Estate agent, Exit sign]
  - category: Night Bag
    clue: Something to pack for a sleepover
    tags: [home, travel]
    answers: [Nightie, Night light, Inhaler, iPad, Games, Glasses, Glow sticks, Hairbrush, Hot-water bottle,
      Toothbrush, Torch, Book, Blanket, Air bed, Alarm clock]
  - category: Base Camp
    clue: Something to take when you sleep in a tent
    tags: [travel, nature]
    answers: [Blanket, Boots, Air bed, Anorak, Axe, Sleeping bag, Stove, Earplugs, Energy bar, Compass, Cup,
      Map, Matches, Pillow, Pegs]
  - category: Ghosts
    clue: Something a bit scary
    tags: [celebrations, books]
    answers: [Ghoul, Graveyard, Haunted house, Howling, Ogre, Operation, Spider, Skeleton, Shark, Thunder,
      Troll]
  - category: Marbles
    clue: Something shaped like a ball or a ring
    tags: [science]
    answers: [Moon, Melon, Apple, Apricot, Rubber ring, Radish, Bubble, Bracelet, Lifebelt, Lollipop, Earth,
      Eyeball, Snowball, Sun]
  - category: Blankets
    clue: Something that feels soft
    tags: [home]
    answers: [Bunny, Bathrobe, Lamb, Lips, Alpaca, Armchair, Nightie, Nappy, Kitten, Koala, Earmuffs,
      Eiderdown, Teddy bear, Towel, Sponge, Silk]
  - category: Switches
    clue: Something that needs electricity to work
    tags: [home, science]
    answers: [Speaker, Smartphone, Sewing machine, Washing machine, Walkie-talkie, Iron, iPad, Television,
      Toaster, Computer, Camera, Hairdryer, Headphones, Escalator, Elevator]
  - category: Splodge
    clue: Something that could make your clothes dirty
    tags: [clothes, home]
    answers: [Soup, Soot, Paint, Puddle, Lipstick, Lasagne, Oil, Orange juice, Dirt, Dust, Grass, Gravy, Egg,
      Engine grease]
  - category: Shelter
    clue: Something you could hide in, under or behind
    tags: [games, home]
    answers: [Sofa, Shed, Hedge, Haystack, Elm, Easel, Elevator, Laundry basket, Loft, Table, Tent, Rock, Rug]
  - category: Letters
    clue: A word with exactly four letters
    tags: [words]
    answers: [Lamp, Lion, Echo, East, Exit, Tree, Tent, Time, Rain, Road, Star, Ship]
  - category: Forest Path
    clue: Something outside that people did not make
    tags: [nature]
    answers: [Fern, Fox, Oak, Owl, River, Rock, Earthworm, Eagle, Stream, Snow, Tree, Toadstool, Thunder,
      Pebble, Pine cone, Acorn, Ant, Hill, Hedgehog]
  - category: Toddlers
    clue: Something a very little child has or does
    tags: [people, home]
    answers: [Teddy bear, Tantrum, Onesie, Overalls, Dummy, Dribble, Doll, Laugh, Learn to walk, Eat, Explore,
      Rattle, Roll over, Sleep, Stroller]
  - category: Wishes
    clue: What would you ask a genie for?
    tags: [books, open]
    answers: [Wings, Wealth, Invisibility, Ice cream, Superpowers, Sweets, Spaceship, Horse, Happiness,
      Elephant, Eternal life]
  - category: Long Words
    clue: A word with more than six letters
    tags: [words]
    answers: [Library, Lightning, Octopus, Orchestra, Ordinary, Notebook, Neighbour, Giraffe, Grandmother,
      Weather, Wonderful, Rainbow, Remember, Dinosaur, Different, Sandwich, Squirrel]
  - category: Wash Up
    clue: Something at home that needs cleaning or tidying
    tags: [home]
    answers: [Windows, Wardrobe, Attic, Apron, Socks, Saucepans, Hall, Hamster cage, Uniform, Underwear,
      Plates, Playroom]
  - category: Creature
    clue: What is your pet like? Give a describing word
    proper: false
    tags: [animals, words]
    answers: [Cute, Cuddly, Rowdy, Restless, Relaxed, Energetic, Excitable, Elderly, Adorable, Affectionate,
      Tame, Tiny, Unruly, Unfriendly]
  - category: Chills
    clue: A cold thing or a cold place
    tags: [nature, science]
    answers: [Cool box, Choc ice, Hailstone, Himalayas, Igloo, Iceberg, Lolly, Lapland, Larder, Snow, Slush]
  - category: Sparkle
    clue: Something made of metal or glass
    tags: [science, home]
    answers: [Spoon, Scissors, Pan, Paper clip, Anchor, Axe, Ring, Radiator, Key, Knife, Light bulb, Lock,
      Escalator, Engine]
