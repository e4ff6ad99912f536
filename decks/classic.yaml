# The all-round deck, for teenagers and adults.
#
# The sample answers are model-written. Each letter of a category has one more sample than it has slots.
# A card tagged `open` accepts so many answers that few can be challenged.
name: Classic
cards:
  - category: Breakfast
    clue: Something to eat or drink first thing in the morning
    tags: [food]
    answers: [Bacon, Bagel, Raspberries, Rice Krispies, Eggs, Espresso, Apple juice, Avocado, Apricots,
      Kippers, Kedgeree, French toast, Fruit salad, Sausages, Smoothie, Toast, Tea]
  - category: Sandwich
    clue: It could go between two slices of bread
    tags: [food]
    answers: [Salami, Salmon, Avocado, Anchovies, Nutella, Nduja, Duck, Dill pickle, Watercress, Wensleydale,
      Iceberg lettuce, Iberico ham, Cheese, Cucumber, Ham, Hummus]
  - category: Orchard
    clue: A fruit, or something made from one
    tags: [food, nature]
    answers: [Orange, Olive, Raspberry, Raisin, Redcurrant, Cherry, Cider, Honeydew, Huckleberry, Apple,
      Apricot, Date, Damson]
  - category: Soup Pot
    clue: An ingredient in a soup or a stew
    tags: [food]
    answers: [Spinach, Stock, Onion, Oxtail, Okra, Urad dal, Udon noodles, Potato, Peas, Pumpkin, Tomato,
      Turnip]
  - category: Sweet Shop
    clue: A sugary treat that would worry your dentist
    tags: [food]
    answers: [Sherbet, Shortbread, Sundae, Wine gums, Waffle, Eclair, Easter egg, Eton mess, Toffee,
      Turkish delight, Humbug, Honeycomb, Oreo, Orange cream, Peppermint, Praline]
  - category: Spice Rack
    clue: A herb, spice, sauce or seasoning
    tags: [food]
    answers: [Sage, Saffron, Paprika, Pepper, Italian seasoning, Iodised salt, Cumin, Cinnamon, Coriander,
      English mustard, Espelette pepper, Rosemary, Relish, Allspice, Aniseed, Ketchup, Kosher salt]
  - category: Cold Drinks
    clue: A drink that is served chilled
    tags: [food]
    answers: [Cola, Cider, Orange juice, Oat milk, Lemonade, Lassi, Dr Pepper, Daiquiri,
      Dandelion and burdock, Root beer, Ribena, Iced tea, Irn-Bru, Nesquik, Negroni, Kombucha, Kefir,
      Smoothie, Soda water]
  - category: Bake Sale
    clue: Something a baker makes or uses
    tags: [food]
    answers: [Bread, Butter, Apron, Almonds, Apple pie, Knife, Kitchen scales, Eggs, Eclair, Eccles cake,
      Scone, Sugar, Loaf tin, Lard]
  - category: Delicious
    clue: A word for how food tastes or feels in the mouth
    proper: false
    tags: [food, words]
    answers: [Dry, Delicate, Earthy, Eggy, Lemony, Lumpy, Icy, Insipid, Intense, Creamy, Crunchy, Oily,
      Overcooked, Umami, Unsalted, Salty, Sour]
  - category: Street Food
    clue: A cooked dish from anywhere in the world
    tags: [food, travel]
    answers: [Samosa, Satay, Tacos, Tagine, Tempura, Ramen, Risotto, Enchiladas, Empanadas, Egg fried rice,
      Falafel, Fajitas, Omelette, Onion bhaji, Osso buco, Dumplings, Dal]
  - category: Leftovers
    clue: Something that is kept in the fridge
    tags: [food, home]
    answers: [Lettuce, Lasagne, Eggs, Edam, Emmental, Fish, Feta, Tofu, Tomatoes, Orange juice, Olives,
      Vegetables, Veal, Radishes, Ricotta, Salad, Sausages]
  - category: Ice Cream
    clue: A flavour or topping for ice cream
    tags: [food]
    answers: [Irish cream, Iced gems, Chocolate, Caramel, Coconut, Espresso, Elderflower, Eggnog,
      Raspberry ripple, Rum and raisin, Almond, Apricot, Mint, Mango]
  - category: Groceries
    clue: It goes on the weekly shopping list
    tags: [food, home]
    answers: [Grapes, Garlic, Rice, Raisins, Radishes, Onions, Olive oil, Cheese, Cereal, Eggs, Edam,
      Energy drinks, Ice cream, Instant coffee, Sugar, Soap]
  - category: Saucepan
    clue: A cook's tool, pot or gadget
    tags: [food, home]
    answers: [Spatula, Sieve, Apple corer, Air fryer, Aluminium foil, Utility knife, Urn, Colander, Corkscrew,
      Egg timer, Electric whisk, Peeler, Pestle, Nutcracker, Nutmeg grater]
  - category: Restaurant
    clue: A word you might read on a menu
    tags: [food, words]
    answers: [Roast, Risotto, Ravioli, Entree, Espresso, Starter, Soup, Tart, Tiramisu, Trout, Appetiser,
      Asparagus, Aperitif, Udon, Unsweetened, Noodles, Nachos]
  - category: Picnic
    clue: Pack it for lunch in the park
    tags: [food]
    answers: [Pork pie, Plates, Iced tea, Ice pack, Insect repellent, Crisps, Cheese, Cups, Napkins,
      Nectarines]
  - category: Harvest
    clue: A crop that somebody grows
    tags: [food, nature]
    answers: [Hops, Hazelnuts, Apples, Asparagus, Rice, Rye, Vanilla, Vines, Endive, Edamame, Soya beans,
      Sugar cane, Tea, Tomatoes]
  - category: Tin Opener
    clue: Food that is sold in a can or a jar
    tags: [food]
    answers: [Tuna, Tomatoes, Instant coffee, Irish stew, Nutella, Nuts, New potatoes, Olives, Oxtail soup,
      Peaches, Peas, Evaporated milk, Eels, Enchilada sauce, Ravioli, Rice pudding]
  - category: Head Chef
    clue: Something a cook does to food, such as boil it
    proper: false
    tags: [food, work, words]
    answers: [Heat, Halve, Hull, Emulsify, Extract, Egg-wash, Arrange, Age, Dice, Drain, Chop, Caramelise,
      Fry, Fillet]
  - category: Coffee Shop
    clue: Something you can order in a café
    tags: [food, places]
    answers: [Cappuccino, Croissant, Orange juice, Omelette, Oolong tea, Flat white, Flapjack, Fruit cake,
      Espresso, Earl Grey, Eclair, Scone, Sandwich, Hot chocolate, Herbal tea, Panini, Pastry]
  - category: Moonbeam
    clue: An animal that is out and about at night
    tags: [animals, nature]
    answers: [Moth, Mouse, Mosquito, Owl, Opossum, Ocelot, Nightjar, Nightingale, Bat, Badger, Eel, Earwig,
      Aardvark, Armadillo]
  - category: Dairy Farm
    clue: A farmer owns it, feeds it or fixes it
    tags: [animals, work]
    answers: [Duck, Donkey, Alpaca, Axe, Animal feed, Irrigation system, Incubator, Ram, Rooster, Rake, Yard,
      Yoke, Fence, Field, Milking machine, Mule]
  - category: Wildlife
    clue: An animal that doesn't live with people
    tags: [animals, nature]
    answers: [Wolf, Walrus, Ibex, Iguana, Impala, Lion, Lynx, Leopard, Deer, Dolphin, Fox, Flamingo, Elephant,
      Eagle]
  - category: Deep Water
    clue: A creature that lives in or on the sea
    tags: [animals, nature]
    answers: [Dolphin, Dugong, Eel, Elephant seal, Emperor penguin, Eagle ray, Plankton, Porpoise, Whale,
      Walrus, Anchovy, Anglerfish, Tuna, Turtle, Ray, Razor clam]
  - category: Feathers
    clue: Any kind of bird
    tags: [animals, nature]
    answers: [Falcon, Flamingo, Eagle, Emu, Egret, Albatross, Avocet, Toucan, Turkey, Heron, Hawk, Robin,
      Raven, Sparrow, Swan]
  - category: Rainforest
    clue: It grows, crawls or flies in the jungle
    tags: [nature, animals]
    answers: [Rubber tree, Rattan, Rafflesia, Anaconda, Ant, Iguana, Ibis, Nutmeg, Nightjar, Fern, Frog,
      Orchid, Orangutan, Elephant, Emerald tree boa, Sloth, Spider, Toucan, Tarantula]
  - category: Pet Shop
    clue: An animal you could keep, or something it needs
    tags: [animals, home]
    answers: [Parrot, Puppy, Pony, Exercise wheel, Enclosure, Tortoise, Terrapin, Snake, Sawdust, Hamster,
      Hutch, Oats, Owner]
  - category: Minibeast
    clue: A creature smaller than your hand
    tags: [animals, nature]
    answers: [Moth, Millipede, Inchworm, Ichneumon wasp, Isopod, Newt, Nit, Bee, Beetle, Earwig, Earthworm,
      Ant, Aphid, Snail, Spider, Tick, Termite]
  - category: Predator
    clue: An animal that eats other animals
    tags: [animals, nature]
    answers: [Python, Puma, Rattlesnake, Raccoon, Rat, Eagle, Eel, Dingo, Dolphin, Alligator, Anaconda, Tiger,
      Tarantula, Owl, Orca]
  - category: Four Legs
    clue: It stands on four legs, alive or not
    tags: [animals, home]
    answers: [Fox, Footstool, Ox, Otter, Unicorn, Urial, Rhinoceros, Reindeer, Lion, Llama, Elephant, Elk,
      Goat, Giraffe, Sheep, Sofa]
  - category: Botanist
    clue: A flower, tree or other plant
    tags: [nature, science]
    answers: [Birch, Bluebell, Oak, Orchid, Tulip, Thistle, Thyme, Ash, Azalea, Nettle, Nasturtium, Iris, Ivy,
      Sunflower, Sycamore]
  - category: Woodland
    clue: Something that lives or grows in a wood
    tags: [nature, animals]
    answers: [Woodpecker, Wren, Oak, Owl, Orchid, Deer, Dormouse, Dog rose, Lichen, Larch, Ash, Acorn, Nettle,
      Nuthatch]
  - category: Riverbank
    clue: Something in, on or beside a river
    tags: [nature, places]
    answers: [Reeds, Raft, Rapids, Island, Iris, Vole, Viaduct, Eel, Embankment, Bridge, Barge, Angler, Alder,
      Newt, Narrowboat, Kingfisher, Kayak]
  - category: Rock Face
    clue: Something a mountain climber carries or sees
    tags: [nature, sport]
    answers: [Rope, Ridge, Oxygen, Overhang, Crampons, Compass, Crevasse, Knot, Knife, Flask, Fog, Avalanche,
      Altimeter, Eagle, Energy bar]
  - category: Sandstorm
    clue: Something you might come across in a desert
    tags: [nature, places]
    answers: [Scorpion, Sand, Snake, Addax, Acacia, Nomad, Nubian ibex, Dune, Dromedary, Tumbleweed, Tent,
      Oasis, Oryx, Rattlesnake, Rock, Mirage, Meerkat]
  - category: Polar Night
    clue: It belongs in the Arctic or the Antarctic
    tags: [nature, places]
    answers: [Penguin, Polar bear, Orca, Ozone hole, Lemming, Leopard seal, Arctic fox, Albatross, Reindeer,
      Research station, Narwhal, Northern lights, Iceberg, Igloo, Glacier, Greenland, Husky, Harp seal,
      Tundra, Tern]
  - category: Forecast
    clue: A word from the weather report
    tags: [nature, words, science]
    answers: [Fog, Frost, Overcast, Outlook, Rain, Rainbow, Easterly, Evening, Cloud, Cold, Anticyclone,
      Arctic, Snow, Showers, Thunder, Temperature]
  - category: Thunder
    clue: Something that makes a loud noise
    tags: [science]
    answers: [Trumpet, Train, Horn, Helicopter, Uproar, Underground train, Nail gun, Nightclub, Drum, Drill,
      Explosion, Engine, Rocket, Rock band]
  - category: Springtime
    clue: A sign that winter is over
    tags: [nature]
    answers: [Snowdrops, Swallows, Primroses, Pollen, Rising temperatures, Returning birds, Ice melting,
      Irises, Insects, Nests, Narcissi, Goslings, Green shoots, Tulips, Tadpoles, Magnolias, March hares,
      Easter, Equinox]
  - category: Heatwave
    clue: It helps you get through a scorching day
    tags: [nature, home]
    answers: [Hat, Hosepipe, Electric fan, Electrolytes, Evening swim, Air conditioning, Awning, Aloe vera,
      Tree shade, T-shirt, Water, Watermelon, Visor, Vest]
  - category: Snowstorm
    clue: You'd be glad of it in freezing weather
    tags: [nature, clothes]
    answers: [Scarf, Soup, Sledge, Neck warmer, Nightcap, Overcoat, Open fire, Oven, Woolly hat, Wood stove,
      Thermals, Tea, Radiator, Rock salt, Mittens, Mulled wine]
  - category: Indoors
    clue: A way to pass a rainy day at home
    tags: [home, games]
    answers: [Ironing, Internet browsing, Napping, Needlework, Drawing, Dominoes, Origami, Online shopping,
      Oil painting, Reading, Rummy, Sewing, Scrabble]
  - category: Rock Pool
    clue: Something the tide could leave on a beach
    tags: [nature, animals]
    answers: [Rope, Razor clam, Oyster, Oar, Octopus, Oil, Crab, Cockle, Kelp, Krill, Pebble, Plastic, Limpet,
      Lobster pot]
  - category: Garden Shed
    clue: A gardener uses it or stores it
    tags: [home, nature]
    answers: [Gloves, Grass seed, Axe, Apron, Rake, Roller, Dibber, Deckchair, Dustbin, Edging shears,
      Extension lead, Earth, Netting, Nails, Spade, Seeds, Hoe, Hose]
  - category: Dig Deep
    clue: Something that lies under the ground
    tags: [nature, science]
    answers: [Diamond, Drain, Dinosaur bone, Iron ore, Insect larva, Gold, Gas pipe, Earthworm, Emerald,
      Electric cable, Pipe, Potato]
  - category: Safari
    clue: An animal that lives in Africa
    tags: [animals, travel]
    answers: [Serval, Springbok, Aardvark, Antelope, Addax, Flamingo, Fennec fox, Rhinoceros, Rock hyrax,
      Impala, Ibis]
  - category: Dog Breeds
    clue: A breed or kind of dog
    tags: [animals]
    answers: [Dalmatian, Dachshund, Dobermann, Old English sheepdog, Otterhound, Greyhound, Great Dane,
      Beagle, Boxer, Rottweiler, Retriever, English setter, Elkhound, English bulldog, Spaniel, Samoyed]
  - category: Outer Space
    clue: It lies beyond the Earth, or has been sent there
    tags: [science]
    answers: [Orion, Oort cloud, Uranus, Ursa Major, Telescope, Titan, Europa, Exoplanet, Eris, Rocket, Rover,
      Saturn, Satellite, Pluto, Pulsar, Asteroid, Astronaut, Comet, Constellation]
  - category: Astronaut
    clue: Something aboard a space station
    tags: [science, work]
    answers: [Airlock, Antenna, Air filter, Spacesuit, Sleeping bag, Treadmill, Toilet, Tools, Radio,
      Robotic arm, Oxygen, Observation window, Notebook, Navigation system, Underwear, Utensils]
  - category: Lab Coats
    clue: Something a scientist uses in a laboratory
    tags: [science, work, school]
    answers: [Laser, Litmus paper, Acid, Ammeter, Alkali, Beaker, Bunsen burner, Centrifuge, Crucible,
      Oscilloscope, Oven, Test tube, Thermometer, Scales, Spatula]
  - category: Chemistry
    clue: A chemical element or compound
    tags: [science, school]
    answers: [Carbon, Chlorine, Helium, Hydrogen, Ethanol, Einsteinium, Magnesium, Methane, Iron, Iodine,
      Sodium, Sulphur, Tin, Titanium, Radium, Radon, Yttrium, Ytterbium]
  - category: Skeleton
    clue: A part of the body, inside or out
    tags: [body, science]
    answers: [Spine, Stomach, Knee, Kidney, Elbow, Ear, Eye, Liver, Lung, Tongue, Toe, Ovary, Oesophagus,
      Nose, Neck]
  - category: Bright Idea
    clue: An invention that changed how we live
    tags: [science, history]
    answers: [Bicycle, Battery, Radio, Refrigerator, Internet, Iron, Internal combustion engine, Glasses,
      Gunpowder, Helicopter, Hearing aid, Telephone, Television, Dishwasher, Dynamo, Email, Elevator,
      Aeroplane, Antibiotics]
  - category: Electric
    clue: It needs a plug or a battery
    tags: [science, home]
    answers: [Extractor fan, Electric guitar, E-reader, Lamp, Laptop, Computer, Camera, Clock, Toaster, Torch,
      Radio, Remote control, Iron, iPad]
  - category: Magnetic
    clue: Something made at least partly of metal
    tags: [science, home]
    answers: [Motorbike, Medal, Anchor, Axe, Gate, Girder, Nail, Needle, Engine, Earring, Trumpet, Tin can,
      Iron, Ingot, Coin, Chain]
  - category: Algebra
    clue: A word you hear in a maths lesson
    tags: [school, science, words]
    answers: [Angle, Area, Average, Length, Logarithm, Graph, Geometry, Equation, Even, Brackets, Bisect,
      Radius, Ratio]
  - category: Internet
    clue: Something people do online
    tags: [screen]
    answers: [Instant messaging, Investing, Networking, News reading, Navigating, Trading, Translating,
      Trolling, Emailing, E-learning, Editing photos, Researching, Reviewing]
  - category: Smartphone
    clue: An app, a feature or a part of a mobile phone
    tags: [screen, science]
    answers: [Screen, SIM card, Maps, Microphone, Alarm, App store, Ringtone, Roaming, Torch, TikTok,
      Passcode, Photos, Hotspot, Headphone socket, On button, Operating system, Notifications, Notes, Email,
      Emoji]
  - category: Robotics
    clue: A chore or job that a machine can do for us
    tags: [science, work, home]
    answers: [Recycling, Rinsing, Opening cans, Ordering shopping, Operating on patients, Baking bread,
      Brewing coffee, Translating, Typing, Ironing, Irrigating, Cleaning, Calculating, Sewing, Sweeping]
  - category: Spare Parts
    clue: A part of a machine or a vehicle
    tags: [science, travel]
    answers: [Spring, Spark plug, Steering wheel, Piston, Pedal, Propeller, Axle, Airbag, Alternator,
      Radiator, Rotor, Rudder, Engine, Exhaust, Tyre, Transmission]
  - category: Prehistoric
    clue: A prehistoric creature, or something early humans made
    tags: [history, animals, science]
    answers: [Pterodactyl, Plesiosaur, Raptor, Rock art, Roundhouse, Elasmosaurus, Earthworks, Hand axe,
      Harpoon, Iguanodon, Ichthyosaur, Irish elk, Stegosaurus, Spear, Triceratops, Tyrannosaurus, Oviraptor,
      Obsidian blade, Cave painting, Cave bear]
  - category: Light Bulb
    clue: It shines, glows or sparkles
    tags: [science]
    answers: [Lantern, Laser, Lighthouse, Ice, Illuminations, Glitter, Glow-worm, Headlight, Halo, Torch,
      Tinsel, Bonfire, Beacon, Bicycle lamp, Ultraviolet lamp, Uplighter]
  - category: Recycling
    clue: Something that can be recycled
    tags: [home, science]
    answers: [Rubber, Rags, Envelopes, Egg boxes, Cardboard, Cans, Clothes, Yoghurt pots, Yard waste,
      Light bulbs, Leaflets, Ink cartridges, Iron, Newspapers, Nylon, Glass, Greetings cards]
  - category: Time Machine
    clue: A period, a people or an event from history
    tags: [history, school]
    answers: [Tudors, Trojan War, Ice Age, Incas, Industrial Revolution, Middle Ages, Mongols, Moon landing,
      Enlightenment, Edwardian era, English Civil War, Aztecs, American Revolution, Cold War, Crusades, Huns,
      Hundred Years' War, Normans, Napoleonic Wars]
  - category: Hospital
    clue: Someone or something you would see in a hospital
    tags: [body, work, places]
    answers: [Heart monitor, Hand sanitiser, Operating theatre, Oxygen mask, Surgeon, Stethoscope, Patient,
      Porter, Injection, Incubator, Thermometer, Trolley, Ambulance, Anaesthetist, Laboratory, Lift]
  - category: Sick Note
    clue: An illness, an injury or a symptom
    tags: [body]
    answers: [Sprain, Sore throat, Influenza, Itch, Cough, Chickenpox, Kidney stones, Knee pain, Nausea,
      Nosebleed, Osteoporosis, Obesity, Toothache, Tonsillitis, Earache, Eczema]
  - category: First Aid
    clue: It helps when you are hurt or ill
    tags: [body]
    answers: [Fluids, Flannel, Ice pack, Ibuprofen, Inhaler, Rest, Recovery position, Sling, Stitches,
      Tablets, Tourniquet, Aspirin, Antiseptic, Doctor, Dressing]
  - category: Bathroom
    clue: Something that is kept in a bathroom
    tags: [home, body]
    answers: [Bath mat, Bubble bath, Aftershave, Antiperspirant, Towel, Toothbrush, Hairbrush, Hand soap,
      Razor, Rubber duck, Ointment, Oil, Oral rinse, Mirror, Mouthwash]
  - category: Bedtime
    clue: Something people do, use or wear as they go to bed
    tags: [home]
    answers: [Book, Blanket, Earplugs, Eye mask, Electric blanket, Duvet, Dressing gown, Toothbrush,
      Teddy bear, Interdental brush, Incense, Mattress, Meditation]
  - category: Wardrobe
    clue: Something to wear
    tags: [clothes]
    answers: [Waistcoat, Wellingtons, Anorak, Apron, Raincoat, Robe, Rugby shirt, Dress, Dungarees, Overalls,
      Overcoat, Blouse, Boots, Earrings, Earmuffs]
  - category: Attic
    clue: Something that people store in a loft
    tags: [home]
    answers: [Albums, Artificial tree, Trunk, Toys, Tent, Ice skates, Inflatable mattress,
      Christmas decorations, Cot]
  - category: Housework
    clue: A chore, or something you need for one
    tags: [home, work]
    answers: [Hoovering, Hanging out washing, Oven cleaning, Organising, Oven gloves, Unblocking drains,
      Unloading the dishwasher, Sweeping, Sponge, Emptying bins, Elbow grease, Washing up, Wiping,
      Rubber gloves, Rinsing, Kitchen roll, Kettle descaling]
  - category: Junk Drawer
    clue: A small thing that ends up in the kitchen drawer
    tags: [home]
    answers: [Jar lid, Jigsaw piece, USB stick, Used stamps, Nails, Needle, Key, Kitchen timer, Dice,
      Drawing pins, Rubber bands, Receipts, Ribbon, Aspirin, Adaptor, Washer, Wire, Earphones, Eraser]
  - category: Workbench
    clue: A tool or a piece of hardware
    tags: [home, work]
    answers: [Wrench, Washer, Oil can, Orbital sander, Rasp, Rivet, Knife, Keyhole saw, Bolt, Bradawl,
      Emery paper, Electric drill, Nail, Nut, Chisel, Clamp, Hammer, Hacksaw]
  - category: Removals
    clue: Furniture or an appliance that goes in the removal van
    tags: [home]
    answers: [Rocking chair, Refrigerator, Easy chair, Exercise bike, Microwave, Mattress, Oven, Ottoman,
      Vacuum cleaner, Vanity table, Armchair, Air fryer, Lamp, Lawnmower, Sofa, Sideboard]
  - category: Doorstep
    clue: Someone who might ring your doorbell
    tags: [home, people]
    answers: [Doctor, Delivery driver, Oil delivery driver, Odd-job man, Opinion pollster, Relative, Roofer,
      Salesperson, Surveyor, Trick-or-treater, Taxi driver, Electrician, Estate agent, Plumber, Postman]
  - category: Dream Home
    clue: A room or feature that you would want in a house
    tags: [home]
    answers: [Dining room, Double glazing, Roof terrace, Reading nook, En suite, Elevator, Extension, Attic,
      Atrium, Music room, Mezzanine, Master bedroom, Hot tub, Home cinema, Orangery, Office]
  - category: Laundry
    clue: It can go in the washing machine
    tags: [home, clothes]
    answers: [Leggings, Leotard, Apron, Anorak, Underwear, Uniform, Nightdress, Napkin, Dress, Duvet cover,
      Rugby shirt, Robe, Y-fronts, Yoga pants]
  - category: Power Cut
    clue: You'd be glad of it when the electricity goes off
    tags: [home]
    answers: [Power bank, Paraffin lamp, Oil lamp, Open fire, Wood stove, Wind-up radio, Emergency lighting,
      Electrician, Rechargeable batteries, Rug, Candle, Camping stove, Uninterruptible power supply, USB lamp,
      Torch, Tea lights]
  - category: Card Table
    clue: A card game, or a word that card players use
    tags: [games]
    answers: [Cribbage, Clubs, Ace, Ante, All in, Rummy, Royal flush, Deal, Diamonds, Trump, Trick, Bridge,
      Blackjack, Lead, Lay down, Euchre, Eight]
  - category: Thin Walls
    clue: A noise that you might hear from next door
    tags: [home, people]
    answers: [Television, Talking, Hammering, Hoovering, Instrument practice, Intruder alarm, Nattering,
      Nagging, Washing machine, Whistling, Argument, Alarm clock, Laughter, Lawnmower, Lullaby, Snoring,
      Shouting]
  - category: Newborn
    clue: Something that parents need for a baby
    tags: [home, people]
    answers: [Nappies, Night light, Nursery, Energy, Emollient, Wipes, Washcloth, Bottle, Bib, Onesie,
      Ointment, Rattle, Rusks]
  - category: Football
    clue: A football term, such as corner
    tags: [sport, words]
    answers: [Foul, Free kick, Offside, Own goal, Obstruction, Tackle, Throw-in, Ball, Booking, Attack,
      Assist, Linesman, League, Lob]
  - category: Birthday
    clue: A present that you could wrap
    tags: [celebrations]
    answers: [Book, Bracelet, iPad, Ice skates, Ring, Radio, Teddy bear, Tie, Headphones, Handbag, Doll,
      Diary, Apron, Aftershave, Yo-yo, Yoga mat]
  - category: Party Time
    clue: Something you would find at a party
    tags: [celebrations]
    answers: [Presents, Punch, Appetisers, Alcohol, Ribbons, Refreshments, Tunes, Tablecloth, Trifle,
      Yule log, Yard games, Invitations, Ice cream, Music, Masks, Entertainer, Eclairs]
  - category: Fancy Dress
    clue: A popular costume for a fancy dress party
    tags: [celebrations, clothes]
    answers: [Fairy, Firefighter, Angel, Astronaut, Ninja, Nurse, Clown, Cowboy, Yeti, Yoda, Devil, Dracula,
      Robot, Robin Hood, Elf, Elvis, Superman, Skeleton, Santa]
  - category: Friendship
    clue: A quality you value in a friend
    proper: false
    tags: [people]
    answers: [Fairness, Forgiveness, Reliability, Respect, Integrity, Intelligence, Imagination, Empathy,
      Enthusiasm, Niceness, Naturalness, Discretion, Dependability, Sincerity, Sympathy, Honesty, Humour,
      Patience, Positivity]
  - category: Love Letter
    clue: An affectionate word that you might put in a romantic note
    tags: [words, people, celebrations]
    answers: [Love, Longing, Lovely, One and only, Overjoyed, Valentine, Vow, Embrace, Eternal, Enchanting,
      Everlasting, Treasure, Tender, "True", Romance, Rapture]
  - category: Carnival
    clue: Someone or something in a street parade
    tags: [celebrations, music]
    answers: [Costume, Confetti, Acrobat, Accordion, Audience, Ribbons, Revellers, Noisemaker, Necklace,
      Inflatable, Instrument, Vintage car, Veteran, Lantern, Loudspeaker]
  - category: Teenager
    clue: What might a fifteen-year-old spend money on?
    tags: [people, open]
    answers: [Trainers, Takeaways, Earphones, Energy drinks, Earrings, Eyeliner, Nail polish, Netflix, Apps,
      Arcade games, Games, Gig tickets, Records, Rollerblades]
  - category: Playground
    clue: Something children do at break time
    tags: [school, games]
    answers: [Play, Pretend, Laugh, Leapfrog, Argue, Act, Yell, Yo-yo, Gossip, Giggle, Run, Race,
      Organise games, Offer snacks, Use the toilet, Unwrap snacks, Natter, Nibble, Dance, Dodgeball]
  - category: Classroom
    clue: Something you would find in a classroom
    tags: [school]
    answers: [Chair, Calculator, Laptop, Locker, Atlas, Abacus, Stapler, Scissors, Student, Ruler, Register,
      Overhead projector, Office chair, Oil pastels, Map, Marker pen]
  - category: Homework
    clue: A topic for a school project
    tags: [school, open]
    answers: [Hurricanes, Habitats, Oceans, Olympics, Oil, Magnets, Mummies, Egypt, Electricity, Weather,
      Whales, Romans, Rainforests, Knights, Kenya]
  - category: Pencil Case
    clue: It is used for writing, drawing or crafts
    tags: [school, art]
    answers: [Pen, Paintbrush, Eraser, Easel, Embroidery thread, Nib, Notebook, Crayon, Chalk, Compass,
      Indian ink, Inkwell, Lettering pen, Lino cutter, Acrylic paint, Adhesive, Scissors, Sharpener]
  - category: School Trip
    clue: A place to take thirty children for the day
    tags: [school, places, travel]
    answers: [Science museum, Safari park, Castle, Cathedral, Harbour, Historic house, Observatory,
      Opera house, Orchard, Library, Lighthouse, Theatre, Theme park, Roman villa, Recycling centre, Ice rink,
      Island, Planetarium, Park]
  - category: Report Card
    clue: How a teacher might describe a pupil
    proper: false
    tags: [school, words, people]
    answers: [Reliable, Restless, Respectful, Rude, Eager, Enthusiastic, Polite, Punctual, Organised,
      Obedient, Talkative, Talented, Careless, Curious, Attentive, Able, Diligent, Disruptive]
  - category: University
    clue: A subject that you can study for a degree
    tags: [school]
    answers: [Urban planning, Urdu, Nursing, Neuroscience, Italian, International relations,
      Information technology, Veterinary science, Visual arts, Economics, Engineering, Russian, Robotics,
      Sociology, Spanish, Theology, Tourism, Youth work, Yiddish]
  - category: Library
    clue: A kind of book, or a subject for one
    tags: [books, school]
    answers: [Law, Literature, Insects, Inventions, Biography, Botany, Romance, Reference, Religion, Atlas,
      Adventure, Yearbook, Young adult]
  - category: Dictionary
    clue: A word with at least eight letters
    tags: [words, books, school]
    answers: [Daughter, Dinosaur, Important, Innocent, Invisible, Calendar, Chocolate, Together, Telephone,
      Ordinary, Opposite, Necklace, Neighbour, Alphabet, Adventure, Remember, Railroad, Yesterday, Youngster]
  - category: Spelling
    clue: A word with a double letter in it
    tags: [words, school]
    answers: [Summer, Spoon, Pepper, Puzzle, Egg, Effort, Letter, Little, Lorry, Illness, Issue, Needle,
      Narrow, Green, Giraffe]
  - category: Grammar
    clue: A verb in the past tense
    proper: false
    tags: [words, school]
    answers: [Gave, Grew, Ran, Rode, Rang, Ate, Asked, Arrived, Made, Met, Moved]
  - category: Opposites
    clue: A word that has a clear opposite, as hot has cold
    proper: false
    tags: [words, school]
    answers: [Open, Old, Over, Push, Poor, Polite, Short, Soft, Slow, Inside, Innocent, Tall, Thick, Early,
      Empty]
  - category: Short Words
    clue: A word of exactly three letters
    tags: [words, school]
    answers: [Sun, Sit, Sea, Hat, Hen, Owl, Oak, Oil, Red, Run, Rib, Top, Tea, Web, Win, Dog, Day]
  - category: Adverbs
    clue: A word for how something is done, like boldly
    proper: false
    tags: [words, school]
    answers: [Angrily, Awkwardly, Deftly, Dreamily, Violently, Vaguely, Eagerly, Easily, Rudely, Rapidly,
      Bravely, Badly, Slowly, Softly]
  - category: Crash Bang
    clue: A noise written as a word, such as ping
    proper: false
    tags: [words, books]
    answers: [Clang, Creak, Roar, Rustle, Achoo, Argh, Arf, Splash, Sizzle, Hiss, Honk, Boom, Buzz, Neigh,
      Nee-naw, Growl, Gurgle]
  - category: Small Talk
    clue: A topic for a chat with a stranger
    tags: [people, open]
    answers: [Sport, School, Music, Movies, Art, Animals, Allotments, Local news, Lunch, Languages,
      Literature, Travel, Traffic, Kids, Knitting]
  - category: Say Hello
    clue: Something people say when they meet or part
    tags: [words, people]
    answers: [See you, So long, Adieu, Aloha, Yo, Yoo-hoo, Hi, Have a nice day, Evening, Enjoy your day,
      Later, Long time no see, Lovely to meet you, Over and out, Off I go]
  - category: Proverbs
    clue: A noun from a well-known saying, such as stitch
    tags: [words, books]
    answers: [Penny, Pot, Rome, Rod, Rain, Oak, Opportunity, Virtue, Variety, Egg, Eye, Bird, Broth, Silence,
      Spade]
  - category: Translator
    clue: A language or a nationality
    proper: true
    tags: [words, travel, school]
    answers: [Turkish, Thai, Tamil, Russian, Romanian, Rwandan, Arabic, Albanian, Australian, Norwegian,
      Nigerian, Spanish, Swahili, Latin, Latvian, Omani, Ojibwe]
  - category: Bad News
    clue: A disaster or a crime that would make the front page
    tags: [history, screen]
    answers: [Bank robbery, Blizzard, Avalanche, Arson, Drought, Derailment, Nuclear accident, Nightclub fire,
      Earthquake, Explosion, Wildfire, War, Shipwreck, Smuggling]
  - category: Folk Tales
    clue: A character, creature or object in a fairy tale
    tags: [books, screen]
    answers: [Fairy, Frog, Ogre, Old woman, Lamp, Little Red Riding Hood, Leprechaun, King, Knight, Troll,
      Tower, Apple, Aladdin, Elf, Emperor, Stepmother, Spinning wheel]
  - category: Detective
    clue: Someone or something in a murder mystery
    tags: [books, screen]
    answers: [Dagger, Disguise, Evidence, Eyewitness, Examination, Exhumation, Testimony, Trial, Twist, Clue,
      Corpse, Inspector, Inheritance, Victim, Villain]
  - category: Ghost Train
    clue: Something spooky in a horror story
    tags: [books, screen]
    answers: [Ghoul, Graveyard, Haunted house, Howl, Ouija board, Omen, Skeleton, Spider, Tomb, Thunderstorm,
      Trapdoor, Raven, Rat, Apparition, Axe murderer, Imp, Incantation, Nightmare, Necromancer]
  - category: Pirate Ship
    clue: Someone or something aboard a pirate ship
    tags: [history, books]
    answers: [Parrot, Plank, Pistol, Irons, Ingots, Inkwell, Rum, Rigging, Anchor, Ammunition, Treasure,
      Telescope, Eyepatch, Earring, Sail, Sword, Hook, Hammock]
  - category: Superhero
    clue: A special power from the comic books
    tags: [books, screen]
    answers: [Strength, Shapeshifting, Underwater breathing, Unbreakable skin, Precognition, Phasing,
      Elasticity, Energy blasts, Electricity control, Regeneration, Reading minds, Radar sense, Heat vision,
      Hypnosis, Omniscience, Omnipresence]
  - category: Spellcraft
    clue: Something that a witch or a wizard uses
    tags: [books]
    answers: [Staff, Spell, Potion, Pointed hat, Elixir, Eye of newt, Lizard's leg, Lucky charm, Ladle,
      Cauldron, Crystal ball, Runes, Robe, Amulet, Athame, Familiar, Frog, Toad, Talisman]
  - category: Secret Agent
    clue: Something a spy uses on a mission
    tags: [screen, books]
    answers: [Silencer, Safe house, Earpiece, Explosives, Encryption, Escape route, Camera, Code, Radio,
      Revolver, Tracker, Transmitter, Telescope, Alias, Aston Martin, Gun, Gadget, Night-vision goggles,
      Notebook]
  - category: Monsters
    clue: A word to describe a terrifying beast
    proper: false
    tags: [words, books, screen]
    answers: [Menacing, Massive, Ominous, Odious, Nasty, Nightmarish, Scaly, Slimy, Savage, Terrible,
      Towering, Enormous, Evil, Ravenous, Repulsive]
  - category: Castle
    clue: Someone or something from the Middle Ages
    tags: [history, books]
    answers: [Crossbow, Chain mail, Armour, Archer, Squire, Serf, Tournament, Trebuchet, Lance, Lute, Earl,
      Executioner]
  - category: Museum Piece
    clue: It could be displayed in a glass case
    tags: [history, art, open]
    answers: [Mummy, Medal, Manuscript, Urn, Uniform, Uncut diamond, Sword, Skull, Earring, Engraving,
      Earthenware, Embroidery, Pottery, Papyrus, Idol, Ivory carving, Coin, Crown]
  - category: Royal Palace
    clue: Something fit for a king or queen
    tags: [history, people, open]
    answers: [Robe, Ruby, Orb, Ostrich plumes, Yeoman, Yacht, Attendant, Armour, Adviser, Antiques,
      Lady-in-waiting, Limousine, Luxury, Portrait, Pearls, Crown, Carriage, Emerald, Ermine]
  - category: Treasure
    clue: Something worth a lot of money
    tags: [history, art]
    answers: [Tiara, Tapestry, Ruby, Rolex, Rolls-Royce, Emerald, Estate, Engagement ring, Antique, Aeroplane,
      Sapphire, Superyacht, Uranium, Uncut diamond]
  - category: Marooned
    clue: Something that would help you survive on a desert island
    tags: [travel, nature]
    answers: [Matches, Machete, Axe, Antibiotics, Rope, Radio, Oar, Oil lamp, Outboard motor, Net, Needle,
      Emergency flare, Emergency blanket, Drinking water, Dinghy]
  - category: Alien Planet
    clue: Something you meet in science fiction
    tags: [screen, books, science]
    answers: [Android, Asteroid, Airlock, Laser, Lightsaber, Lunar base, Invasion, Ion drive,
      Extraterrestrial, Escape pod, Exoskeleton, Nanobot, Nebula, Neural implant, Portal, Phaser,
      Time machine, Teleporter]
  - category: Orchestra
    clue: A musical instrument, or a part of one
    tags: [music]
    answers: [Oboe, Organ, Recorder, Reed, Rattle, Cello, Clarinet, Harp, Horn, Euphonium, English horn,
      Saxophone, Sitar, Trumpet, Tuba, Accordion, Alto flute]
  - category: Live Band
    clue: Something seen or heard at a gig
    tags: [music]
    answers: [Lights, Lead singer, Instruments, Intro, Vocals, Video screen, Encore, Electric guitar, Bass,
      Bouncer, Amplifier, Applause, Noise, Notes, Drums, Dry ice]
  - category: Pop Songs
    clue: The title of a pop or rock song
    proper: true
    tags: [music]
    answers: [Purple Rain, Poker Face, Penny Lane, Ocean Eyes, One Love, Oliver's Army, Satisfaction,
      Shake It Off, Stayin' Alive, Nothing Compares 2 U, No Scrubs, Good Vibrations, Get Lucky]
  - category: Dance Floor
    clue: A dance, or a way to move your body
    tags: [music, body, sport]
    answers: [Disco, Dab, Arabesque, Argentine tango, Nod, Northern soul, Cha-cha, Charleston, Electric slide,
      Eightsome reel, Foxtrot, Flamenco, Limbo, Lindy hop, One-step, Old-time waltz, Overhead lift, Rumba,
      Reel]
  - category: Stagehand
    clue: Someone or something needed to put on a play
    tags: [art, work, books]
    answers: [Script, Scenery, Ticket, Theatre, Actor, Audience, Audition, Greasepaint, Green room, Extra,
      Electrician, House lights, Hairdresser, Narrator, Notes, Director, Dressing room]
  - category: Circus
    clue: Someone or something under the big top
    tags: [art, celebrations]
    answers: [Clown, Contortionist, Cannon, Illusionist, Ice cream, Ringmaster, Rope, Unicycle, Usher, Stilts,
      Strongman]
  - category: Art Class
    clue: Something that an artist uses or makes
    tags: [art, school]
    answers: [Acrylics, Apron, Abstract, Roller, Relief, Turpentine, Triptych, Canvas, Charcoal, Landscape,
      Lithograph, Sketch, Sculpture, Stencil]
  - category: Paint Chart
    clue: A colour or shade, as fancy as you like
    tags: [art]
    answers: [Purple, Pink, Amber, Aquamarine, Apricot, Indigo, Ivory, Navy, Nut brown, Teal, Turquoise, Tan,
      Crimson, Cream, Hazel, Heliotrope, Red, Rose]
  - category: Film Set
    clue: A person or thing needed to make a movie
    tags: [screen, work]
    answers: [Focus puller, Film, Investor, Idea, Lighting, Lens, Microphone, Make-up artist, Script,
      Stunt double, Editor, Extra, Tripod, Technician]
  - category: Small Screen
    clue: The name of a television programme
    proper: true
    tags: [screen]
    answers: [Sherlock, Sesame Street, Stranger Things, MasterChef, Mr Bean, Antiques Roadshow,
      Arrested Development, Lost, Line of Duty, Love Island, Coronation Street, Cheers, Red Dwarf, Rugrats,
      EastEnders, Emmerdale, ER, Neighbours, Newsnight]
  - category: Comedian
    clue: A kind of joke or comedy, or something a comic uses
    tags: [screen, art]
    answers: [Catchphrase, Clowning, One-liner, Observational comedy, Mime, Microphone, Exaggeration,
      Eye roll, Deadpan, Double act, Irony, Impression, Anecdote, Ad lib, Nonsense, Novelty song]
  - category: Talent Show
    clue: An act you could perform for the judges
    tags: [screen, music, art]
    answers: [Tap dancing, Tightrope walking, Trapeze, Acrobatics, Acting, Lip-syncing, Limbo, Escapology,
      Eating fire, Novelty song, Nose flute, Singing, Sword swallowing, Hula hooping, Hypnotism, Opera,
      Origami, Whistling, Weightlifting]
  - category: Magic Show
    clue: A conjuror's prop or trick
    tags: [art, games]
    answers: [Mirror, Mind reading, Ace, Appearing cane, Gloves, Guillotine, Indian rope trick,
      Invisible thread, Cards, Coin, Sawing in half, Silk scarf, Hat, Handcuffs, Origami illusion,
      Oil and water, Wand, White rabbit]
  - category: Snapshot
    clue: Something tourists take photos of
    tags: [travel, places, open]
    answers: [Statue, Sunset, Stonehenge, Niagara Falls, Notre-Dame, Acropolis, Aqueduct, Palace, Pyramid,
      Harbour, Hollywood sign, Opera house, Obelisk, Temple, Taj Mahal]
  - category: Last Chapter
    clue: The title of a novel or a story
    proper: true
    tags: [books]
    answers: [Little Women, Lord of the Flies, Animal Farm, Anna Karenina, Atonement, Sense and Sensibility,
      Swallows and Amazons, Treasure Island, Twilight, To Kill a Mockingbird, Catch-22, Charlotte's Web,
      Holes, Heidi, Pride and Prejudice, Peter Pan, Emma, East of Eden, Rebecca, Robinson Crusoe]
  - category: Popcorn
    clue: A film you could watch with the family
    proper: true
    tags: [screen]
    answers: [Paddington, Pinocchio, Peter Pan, Oliver!, Onward, Over the Hedge, Cars, Coco, Ratatouille, Rio,
      Nanny McPhee, Night at the Museum]
  - category: Playlist
    clue: A singer or a band
    proper: true
    tags: [music, people]
    answers: [Prince, Pink Floyd, Lady Gaga, Led Zeppelin, Lorde, Abba, Adele, "Yes", Yazoo, Iron Maiden,
      Imagine Dragons, Shakira, Spice Girls, Taylor Swift, Take That]
  - category: Autograph
    clue: A famous person who is alive today
    proper: true
    tags: [people, screen]
    answers: [Adele, Ariana Grande, Andy Murray, Usain Bolt, Uma Thurman, Tom Holland, Taylor Swift,
      Olivia Colman, Orlando Bloom, Greta Thunberg, Gareth Bale, Rihanna, Roger Federer, Pedro Pascal,
      Prince William, Harry Styles, Hugh Jackman]
  - category: Passport
    clue: Any country in the world, past or present
    proper: true
    tags: [travel, places]
    answers: [Peru, Poland, Portugal, Argentina, Australia, Spain, Sweden, Senegal, Oman, Ottoman Empire,
      Romania, Rwanda, Thailand, Turkey]
  - category: City Lights
    clue: A town or city, near or far
    proper: true
    tags: [places, travel]
    answers: [Cairo, Chicago, Istanbul, Ipswich, Islamabad, Tokyo, Toronto, Turin, York, Yokohama, London,
      Lima, Glasgow, Geneva, Helsinki, Havana, Sydney, Seoul]
  - category: Name Badge
    clue: Somebody's first name
    proper: true
    tags: [people, words]
    answers: [Nadia, Noah, Aisha, Adam, Alice, Maria, Mohammed, Emma, Ethan, Elena, Ben, Bella, David, Divya,
      Grace, George]
  - category: Trademark
    clue: A brand or a company
    proper: true
    tags: [work]
    answers: [Toyota, Tesco, Rolex, Reebok, Renault, Apple, Adidas, Amazon, Disney, Dyson, eBay, Emirates,
      Microsoft, Mercedes, Kodak, Kellogg's]
  - category: Hall of Fame
    clue: A famous person from the past
    proper: true
    tags: [history, people]
    answers: [Henry VIII, Houdini, Aristotle, Archimedes, Abraham Lincoln, Leonardo da Vinci, Lenin,
      Louis Pasteur, Oscar Wilde, Oliver Cromwell, Florence Nightingale, Frida Kahlo, Freud, Mozart,
      Marie Curie, Einstein, Elizabeth I]
  - category: Characters
    clue: Somebody who exists only in fiction
    proper: true
    tags: [books, screen, people]
    answers: [Cinderella, Captain Hook, Charlie Brown, Harry Potter, Hamlet, Aladdin, Alice, Aslan, Rapunzel,
      Romeo, Rumpelstiltskin, Tarzan, Tintin, Eeyore, Elsa, Sherlock Holmes, Shrek]
  - category: Sports Day
    clue: A sport or an athletic event
    tags: [sport]
    answers: [Swimming, Squash, Skiing, Polo, Pole vault, Orienteering, Open-water swimming, Rugby, Rowing,
      Tennis, Triathlon, Diving, Discus, Archery, Athletics, Yachting, Yoga]
  - category: Stadium
    clue: You'd see or hear it at a big match
    tags: [sport, places]
    answers: [Scoreboard, Supporters, Turnstile, Trophy, Anthem, Applause, Defender, Dugout, Injury,
      Interview, Umpire, Uproar, Mascot, Manager]
  - category: Kit Bag
    clue: A piece of sports kit or equipment
    tags: [sport, clothes]
    answers: [Knee pads, Kayak, Ice skates, Ice axe, Tennis racket, Trainers, Bat, Boots, Arrow, Armbands,
      Goggles, Gloves]
  - category: Champion
    clue: A quality that helps an athlete to win
    tags: [sport, people]
    answers: [Courage, Confidence, Hunger, Heart, Agility, Ambition, Motivation, Muscle, Patience, Power,
      Intelligence, Instinct, Optimism, Organisation, Nerve, Nimbleness]
  - category: Board Game
    clue: A game played at a table, or a piece from one
    tags: [games]
    answers: [Backgammon, Bishop, Othello, Operation, Ace, Articulate, Azul, Risk, Rook, Dice, Dominoes, Go,
      Guess Who, Monopoly, Mahjong, Exploding Kittens, Euchre]
  - category: Video Game
    clue: The name of a video game, or a character from one
    proper: true
    tags: [games, screen]
    answers: [Vampire Survivors, Virtua Fighter, It Takes Two, Injustice, Doom, Donkey Kong, Elden Ring,
      Elite, EarthBound, Overwatch, Okami, Gran Turismo, Guitar Hero, Among Us, Animal Crossing, Minecraft,
      Mario]
  - category: Swimming
    clue: Something you'd find at the pool
    tags: [sport]
    answers: [Slide, Swimsuit, Water, Whistle, Inflatable, Instructor, Inner tube, Mat, Mask, Membership card,
      Nose clip, Noodle, Goggles, Gala]
  - category: Race Track
    clue: It can go faster than you can run
    tags: [sport, travel, animals]
    answers: [Rocket, Racehorse, Rabbit, Aeroplane, Antelope, Ambulance, Cheetah, Car, Coyote, Eagle, Emu,
      Train, Tiger, Kangaroo, Kart]
  - category: Toy Chest
    clue: Something a child plays with
    tags: [games, home]
    answers: [Teddy bear, Train set, Tea set, Operation, Ocarina, Yo-yo, Yahtzee, Cuddly toy, Crayons,
      Hula hoop, Hobby horse, Etch A Sketch, Easel, Skipping rope, Slinky]
  - category: Hobbies
    clue: What people do just for the fun of it
    tags: [games, art, sport]
    answers: [Hiking, Horse riding, Origami, Orienteering, Baking, Birdwatching, Bowling, Ice skating,
      Ice fishing, Embroidery, Engraving, Sewing, Singing]
  - category: Collector
    clue: Something that people collect as a hobby
    tags: [games, art]
    answers: [Coins, Comics, Cards, Ornaments, Orchids, Oil paintings, Lego sets, Labels, LPs, Eggcups,
      Erasers, Thimbles, Teapots, Records, Rocks]
  - category: Handmade
    clue: Something you could knit or sew
    tags: [art, clothes]
    answers: [Hat, Headband, Apron, Afghan, Armband, Nightdress, Napkin, Dress, Doll, Duvet cover, Mittens,
      Mask, Egg cosy, Eye mask]
  - category: Fish Market
    clue: A kind of fish or shellfish
    tags: [animals, food]
    answers: [Flounder, Flying fish, Icefish, Ide, Salmon, Sardine, Haddock, Herring, Mackerel, Mussel,
      Anchovy, Angelfish, Ray, Roach, Kingfish, Koi, Eel, Electric ray, Tuna, Trout]
  - category: Airport
    clue: Someone or something you see at an airport
    tags: [travel, places]
    answers: [Aeroplane, Arrivals board, Immigration officer, Information desk, Runway, Radar, Restaurant,
      Passport, Pilot, Overnight bag, Oversized baggage, Trolley, Terminal]
  - category: Suitcase
    clue: Something you pack for a holiday
    tags: [travel, clothes]
    answers: [Sunglasses, Swimsuit, Sandals, Underwear, Umbrella, Insect repellent, Insurance papers,
      Toothbrush, Towel, Camera, Charger, Adaptor, Aftersun, Earplugs, E-reader]
  - category: Road Trip
    clue: Something you see on or beside a road
    tags: [travel, places]
    answers: [Roundabout, Roadworks, Road sign, Overpass, Oil spill, Ambulance, Advertisement, Ditch, Driver,
      Traffic lights, Truck, Intersection, Ice-cream van, Pothole, Petrol station]
  - category: Harbour
    clue: A boat, or something a sailor needs
    tags: [travel]
    answers: [Hovercraft, Houseboat, Anchor, Anorak, Rope, Rudder, Raft, Barge, Buoy, Oar, Oilskins, U-boat,
      Umiak]
  - category: Grand Hotel
    clue: Someone or something that a guest finds in a hotel
    tags: [travel, places]
    answers: [Gym, Gift shop, Reception, Room service, Air conditioning, Armchair, Night porter, Newspaper,
      Double bed, Doorman, Hairdryer, Housekeeper, Outdoor pool, Ottoman, Towels, Television, Elevator,
      En suite, Lobby, Lounge]
  - category: Souvenir
    clue: Something that tourists buy to take home
    tags: [travel]
    answers: [Snow globe, Shell, Ornament, Olive oil, Umbrella, Ukulele, Vase, Venetian mask, Earrings,
      Eiffel Tower model, Necklace, Notebook, Incense, Icon, Rug, Rum]
  - category: Postcard
    clue: An adjective for a place you have visited
    proper: false
    tags: [travel, words]
    answers: [Picturesque, Peaceful, Old, Overcrowded, Sunny, Scenic, Tropical, Tranquil, Charming, Crowded,
      Ancient, Amazing, Remote, Romantic, Dusty, Dull]
  - category: Transport
    clue: A way of getting from here to there
    tags: [travel]
    answers: [Train, Tram, Taxi, Rickshaw, Rowing boat, Running, Aeroplane, Airship, Narrowboat, Night bus,
      Scooter, Ship, Pedalo, Pony, Ocean liner, Oxcart]
  - category: Landscape
    clue: A natural feature shown on a map
    tags: [nature, places]
    answers: [Lake, Lagoon, Archipelago, Atoll, Arête, Narrows, Nunatak, Desert, Delta, Stream, Swamp, Cliff,
      Canyon, Peninsula, Plateau, Estuary, Escarpment]
  - category: High Street
    clue: A kind of shop or business
    tags: [places, work]
    answers: [Hairdresser, Hardware shop, Hotel, Ironmonger, Ice-cream parlour, Greengrocer, Garage,
      Supermarket, Shoe shop, Toy shop, Travel agent, Tailor, Restaurant, Record shop, Estate agent,
      Electrical shop, Employment agency]
  - category: Tall Order
    clue: Something taller than a house
    tags: [places]
    answers: [Tower, Television mast, Apartment block, Alps, Lighthouse, London Eye, Lime tree, Oak, Oil rig,
      Redwood, Rocket, Roller coaster, Dam, Dockyard crane, Eiffel Tower, Everest]
  - category: Building
    clue: A kind of place with walls and a roof
    tags: [places]
    answers: [Bungalow, Barn, University, Underground station, Inn, Igloo, Infirmary, Library, Lighthouse,
      Dormitory, Department store, Nursery, Nightclub, Garage, Gallery]
  - category: Village
    clue: Something you find in the countryside
    tags: [nature, places]
    answers: [Valley, Vineyard, Ivy, Inn, Lane, Lamb, Lake, Apple tree, Acorn, Gate, Grass, Ewe, Elm]
  - category: Town Centre
    clue: Something you see as you walk along a city street
    tags: [places]
    answers: [Taxi, Traffic lights, Tram stop, Office block, Off-licence, Window display, Wheelie bin,
      Newsagent, Neon sign, Nightclub, Café, Cyclist, Estate agent, Electric scooter, Embassy, Restaurant,
      Railings]
  - category: Signpost
    clue: A word that you often see on a public sign
    tags: [words, travel]
    answers: [Stop, Slow, Station, Information, In, Gents, Gate, "No", North, Parking, Private, Open, Out,
      Toilets, Taxi]
  - category: Hard Hat
    clue: Someone or something on a building site
    tags: [work]
    answers: [Hammer, Hoist, Helmet, Architect, Apprentice, Angle grinder, Roofer, Rubble, Digger, Drill,
      Trowel, Timber]
  - category: Careers
    clue: What do you want to be when you grow up?
    tags: [work, people]
    answers: [Chef, Carpenter, Architect, Actor, Reporter, Radiographer, Referee, Engineer, Electrician,
      Editor, Scientist, Surgeon]
  - category: Office
    clue: Something you would find in an office
    tags: [work]
    answers: [Organiser, Out tray, Folder, Filing cabinet, Franking machine, In tray, Ink cartridge, Computer,
      Calendar, Envelope, Eraser]
  - category: Interview
    clue: A word to describe yourself to a future boss
    proper: false
    tags: [work, words]
    answers: [Innovative, Industrious, Independent, Neat, Numerate, Trustworthy, Thorough, Efficient,
      Experienced, Enthusiastic, Reliable, Resourceful, Versatile, Vigilant, Willing, Well-organised]
  - category: Uniform
    clue: Someone who wears special clothes for work
    tags: [work, clothes, people]
    answers: [Usher, Umpire, Nurse, Nun, Infantry soldier, Ice hockey player, Firefighter, Flight attendant,
      Officer, Orderly, Referee, Ranger, Mechanic, Matador]
  - category: Night Shift
    clue: A worker who may be on duty in the small hours
    tags: [work, people]
    answers: [Nurse, Night porter, Intensive care doctor, Immigration officer, Innkeeper, Guard,
      Gritter driver, Hotel receptionist, Helpline operator, Haulier, Taxi driver, Tow-truck driver,
      Tube driver, Soldier, Surgeon, Firefighter, Fisherman]
  - category: Savings
    clue: Something expensive that people save up for
    tags: [work, home]
    answers: [Sofa, Smartphone, Safari, Apartment, Air fare, Vacation, Van, iPad, Interrail ticket,
      Narrowboat, Nintendo Switch, Guitar, Gap year]
  - category: Bargain
    clue: It costs less than a cinema ticket
    tags: [work, open]
    answers: [Banana, Biro, Apple, Apricot, Air freshener, Rubber, Ruler, Gum, Greetings card, Ice lolly,
      Iced bun, Newspaper, Notebook]
  - category: Workout
    clue: An exercise, or something you would find in a gym
    tags: [sport, body]
    answers: [Weights, Wall bars, Overhead press, Oblique crunch, Olympic barbell, Rowing machine, Running,
      Kettlebell, Kickboxing, Upright row, Uneven bars, Treadmill, Trampoline]
  - category: Sheet Music
    clue: A term that musicians use, such as crotchet
    tags: [music, school, words]
    answers: [Scale, Sharp, Stave, Harmony, Half note, Ensemble, Eighth note, Expression, Tempo, Treble,
      Melody, Minim, Unison, Upbeat, Interval, Instrument, Chord, Clef]
  - category: Market Stall
    clue: A vegetable or a salad plant
    tags: [food, nature]
    answers: [Marrow, Mushroom, Aubergine, Artichoke, Asparagus, Radish, Rocket, Kale, Kohlrabi, Endive,
      Edamame, Tomato, Turnip, Taro, Spinach, Swede, Leek, Lettuce, Lima beans]
  - category: Postal Round
    clue: Something that comes through the letterbox
    tags: [work, home]
    answers: [Postcard, Payslip, Offer letter, Order form, Overdue notice, Statement, Summons, Tax return,
      Ticket, Advertisement, Appointment letter, Love letter, Leaflet, Receipt, Reminder, Utility bill,
      University offer, Newspaper, Newsletter, Driving licence, Directory]
  - category: Courtroom
    clue: A word to do with crime or the law
    tags: [work, words]
    answers: [Crime, Custody, Oath, Objection, Offence, Order, Unlawful, Usher, Robbery, Ruling, Remand,
      Trial, Theft, Murder, Magistrate]
  - category: Election
    clue: Something politicians argue about
    tags: [people, work]
    answers: [Education, Economy, Energy, Law and order, Living costs, Climate change, Crime, Tax, Transport,
      Immigration, Inflation, Overseas aid, Oil, Nuclear power, National debt]
  - category: Rescue Me
    clue: A reason to call the emergency services
    tags: [body, work]
    answers: [Robbery, Road accident, Explosion, Earthquake, Electric shock, Epileptic seizure, Stroke,
      Shipwreck, Choking, Cardiac arrest, Unconsciousness, Unexploded bomb, Mugging, Missing child]
  - category: Hair Salon
    clue: Something a hairdresser or a beautician uses
    tags: [body, work]
    answers: [Hairdryer, Hairspray, Apron, Acetone, Argan oil, Instant tan, Ice roller, Razor, Rollers,
      Scissors, Shampoo, Lipstick, Lacquer, Overall, Orange stick, Nail file, Nail polish]
  - category: Catwalk
    clue: A fabric, a pattern or a style of clothing
    tags: [clothes, art]
    answers: [Cotton, Corduroy, Argyle, Angora, A-line, Tartan, Tweed, Wool, Workwear, Lace, Linen, Khaki,
      Knitwear]
  - category: Handbag
    clue: Something that people carry in a handbag
    tags: [clothes, home]
    answers: [Hairbrush, Hand cream, Aspirin, Address book, Antiseptic wipes, Notebook, Nail file, Diary,
      Driving licence, Bank card, Blusher, Glasses, Gum]
  - category: Left Behind
    clue: Something that a passenger might leave on a bus
    tags: [travel]
    answers: [Laptop, Lunchbox, Earphones, Earring, E-reader, Flask, Folder, Ticket, Teddy bear, Book,
      Backpack, Hat, Handbag, iPad, ID card, Newspaper, Notebook, Diary, Doll]
  - category: Emotions
    clue: How might a person be feeling?
    proper: false
    tags: [people, words]
    answers: [Excited, Envious, Miserable, Moody, Optimistic, Overjoyed, Offended, Tired, Tense, Irritated,
      Insecure, Nervous, Nostalgic, Sad, Scared]
  - category: Compliment
    clue: A nice thing to call someone
    tags: [people, words]
    answers: [Clever, Charming, Outstanding, Original, Marvellous, Magnificent, Modest, Polite, Pretty,
      Lovely, Loyal, Intelligent, Inspiring, Elegant, Excellent, Nice, Noble, Talented, Thoughtful]
  - category: Bad Habits
    clue: Something people wish they could stop doing
    tags: [people, body]
    answers: [Biting nails, Boasting, Bingeing, Arguing, Apologising too much, Arriving late, Dawdling,
      Doomscrolling, Hoarding, Humming, Interrupting, Impulse buying, Teeth grinding, Thumb sucking, Smoking,
      Swearing]
  - category: Pet Hates
    clue: Something other people do that gets on your nerves
    tags: [people]
    answers: [Pushing in, Parking badly, Eavesdropping, Eating noisily, Exaggerating, Tailgating, Tutting,
      Talking in the cinema, Humming, Honking, Arguing, Arriving late, Snoring, Slurping]
  - category: Nightmare
    clue: Something that many people are afraid of
    tags: [people, body]
    answers: [Needles, Night, Insects, Illness, Ghosts, Germs, Heights, Hornets, Thunder, Tarantulas, Mice,
      Moths, Ageing, Alligators, Rats, Rejection, Exams, Earthquakes]
  - category: Dream Trip
    clue: An island, a region or a resort where people go on holiday
    tags: [travel, places]
    answers: [Devon, Dubai, Rhodes, Riviera, Rimini, Elba, Everglades, Algarve, Alps, Majorca, Maldives,
      Tenerife, Tuscany, Ibiza, Isle of Wight, Provence, Phuket]
  - category: Good Deeds
    clue: A way to help somebody out
    tags: [people]
    answers: [Giving blood, Gardening, Offering a lift, Opening a door, Organising a collection, Donating,
      Dog walking, Driving, Doing the dishes, Encouraging, Explaining, Errand running, Shopping, Sharing]
  - category: Held Up
    clue: A reason for being late
    tags: [travel, work]
    answers: [Heavy traffic, Hangover, Engine trouble, Emergency, Lost keys, Lie-in, Diversion, Delayed train,
      Unexpected visitor, Underground strike, Puncture, Parking]
  - category: New Year
    clue: Something to take up or give up in January
    tags: [celebrations, people]
    answers: [Netball, Nail biting, Exercise, Energy drinks, Embroidery, Walking, Wine, Yoga, Yelling,
      Alcohol, Aerobics, Running, Reading]
  - category: Happiness
    clue: A simple pleasure
    tags: [people, open]
    answers: [Hugs, Hot chocolate, Afternoon tea, Autumn leaves, Picnics, Puppies, Pancakes, Ice cream,
      Ice skating, Naps, Nature, Eating, Evening walks, Sunshine, Singing, Sunsets]
  - category: Red Faces
    clue: Something embarrassing that you might do in public
    tags: [people]
    answers: [Ripping your trousers, Retching, Entering the wrong room, Eating messily, Elbowing a stranger,
      Dribbling, Dropping a tray, Falling over, Forgetting a name, Arriving late, Arguing, Crying,
      Calling a teacher Mum, Snoring, Spilling a drink]
  - category: Daredevil
    clue: A sport or a stunt that takes some nerve
    tags: [sport]
    answers: [Diving, Drag racing, Downhill skiing, Abseiling, Aerobatics, Rock climbing, Rodeo, Escapology,
      Eating fire, Enduro racing, Vaulting, Volcano boarding, Ice climbing, Ice diving, Luge, Lion taming]
  - category: Slow Down
    clue: It helps people to relax
    tags: [body, home, open]
    answers: [Sauna, Sleep, Lavender, Lullaby, Open fire, Ocean sounds, Origami, Walking, Whale song, Wine,
      Deep breathing, Drawing, Nap, Nature]
  - category: Long Wait
    clue: Something people stand in line for
    tags: [places, people, open]
    answers: [Lunch, Lift, Open day, Opening night, Nightclub, New releases, Gig, Groceries, Water slide,
      Waxworks, Autograph, ATM, Ice cream, Immigration, Tickets, Toilet]
  - category: Bad Omens
    clue: Something that superstitious people think is lucky or unlucky
    tags: [people, celebrations]
    answers: [Black cat, Broken mirror, Albatross, Amulet, Dropping a knife, Dreamcatcher, Opal,
      Open umbrella, Magpie, Mistletoe, Eclipse, Evil eye, Number thirteen, New shoes on a table, Spilt salt,
      Shamrock]
  - category: Top Secret
    clue: A place to hide a key
    tags: [home, open]
    answers: [Teapot, Toolbox, Tree stump, Oven, Ornament, Plant pot, Piano, Shed, Shoe, Envelope, Eaves,
      Egg box, Cupboard, Cushion, Rockery, Rug]
  - category: Villain
    clue: An adjective for a thoroughly bad character
    proper: false
    tags: [words, books, screen]
    answers: [Vile, Vicious, Immoral, Inhuman, Insidious, Lawless, Loathsome, Lying, Arrogant, Amoral, Nasty,
      Nefarious]
  - category: Fragile
    clue: It might break if you dropped it
    tags: [home]
    answers: [Flowerpot, Figurine, Radio, Record, Aquarium, Ashtray, Glass, Goblet, iPad, Icicle, Light bulb,
      Laptop, Egg, Earthenware]
  - category: Heavyweight
    clue: Too heavy for one person to lift
    tags: [science]
    answers: [Hippopotamus, Horse, Helicopter, Elephant, Engine, Excavator, Aeroplane, Ambulance, Van,
      Vending machine, Yacht, Yak, Whale, Wardrobe, Iceberg, Iron girder, Grand piano, Giraffe, Tractor, Tank]
  - category: Pocket
    clue: Something smaller than a playing card
    tags: [home, open]
    answers: [Pea, Paper clip, Olive, O-ring, Coin, Crumb, Key, Kidney bean, Earring, Eyelash, Thimble, Tooth]
  - category: Circles
    clue: Something round
    tags: [art, science]
    answers: [Coin, Clock face, Compact disc, Iris, Inner tube, Ring, Roundabout, Lollipop, Lens, Earth,
      Eyeball, Saucer, Sun]
  - category: Sticky
    clue: It leaves a mess on your fingers
    tags: [food, home]
    answers: [Syrup, Sap, Treacle, Toffee, Ink, Icing, Chocolate, Clay, Ketchup, Kebab, Yolk, Yoghurt]
  - category: Soft Touch
    clue: Something fluffy, smooth or squashy
    tags: [home, clothes]
    answers: [Sponge, Silk, Ostrich feather, Omelette, Otter, Fur, Fleece, Teddy bear, Towel, Tissue,
      Underfur, Upholstery, Cushion, Cotton wool, Hair, Hamster]
  - category: Perfume
    clue: It has a strong smell, good or bad
    tags: [body, nature]
    answers: [Petrol, Peppermint, Eucalyptus, Eggs, Exhaust fumes, Rose, Rubbish, Fish, Frankincense, Urine,
      Underarms, Manure, Mothballs]
  - category: Scarlet
    clue: Something that is usually red
    tags: [art, nature]
    answers: [Strawberry, Stop sign, Cherry, Cranberry, Apple, Arsenal shirt, Ruby, Raspberry, Ladybird,
      Lipstick, Ember, Elmo, Tomato, Telephone box]
  - category: Golden
    clue: Something yellow or orange
    tags: [art, nature]
    answers: [Goldfish, Grapefruit, Orange, Orangutan, Lemon, Lion, Daffodil, Dandelion, Egg yolk, Emmental,
      Nectarine, Nasturtium]
  - category: Pitch Black
    clue: Something that is usually black or very dark
    tags: [art, nature]
    answers: [Panther, Pupil, Ink, Ironwork, Tar, Tyre, Coal, Crow, Cola, Hearse, Hematite, Blackberry, Bat,
      Liquorice, Lava rock, Asphalt, Anthracite, Kohl, Killer whale]
  - category: Snowflake
    clue: Its usual colour is white
    tags: [art, nature]
    answers: [Salt, Swan, Napkin, Nougat, Ostrich egg, Office paper, Wedding dress, Whipped cream, Flour,
      Foam, Lily, Lab coat, Aspirin, Arctic fox, Kaolin, Kitchen roll, Egg white, Edelweiss]
  - category: Patterns
    clue: It has stripes, spots or checks
    tags: [animals, clothes, art]
    answers: [Peacock, Pyjamas, Argyle sock, Awning, Tiger, Tartan, Tablecloth, Emu chick, Eagle ray, Raccoon,
      Rugby shirt, Necktie, Newt, Skunk, Snow leopard]
  - category: Lifeboat
    clue: Something that floats on water
    tags: [science, travel]
    answers: [Log, Lilo, Iceberg, Inner tube, Ferry, Feather, Empty bottle, Eider duck, Buoy, Barge, Oil,
      Otter, Apple, Armbands, Tugboat, Twig]
  - category: Airborne
    clue: Something that flies or drifts through the air
    tags: [science, nature]
    answers: [Aeroplane, Albatross, Insect, Ibis, Rocket, Robin, Raven, Balloon, Bat, Owl, Osprey,
      Nightingale, Nimbus cloud, Eagle, Egret]
  - category: Red Hot
    clue: Careful, it could burn you
    tags: [science, home]
    answers: [Radiator, Radiation, Ember, Engine, Dry ice, Deep-fat fryer, Hob, Hair straighteners, Oven, Oil,
      Toaster, Tea]
  - category: Frostbite
    clue: Something cold to the touch
    tags: [science, nature]
    answers: [Freezer, Frost, Refrigerator, Railings, Oyster, Ocean, Snow, Sorbet, Tiles, Tap water,
      Tombstone, Beer, Brass, Ice, Igloo, Eel, Enamel bath]
  - category: Soaking
    clue: Something that is often wet
    tags: [nature, open]
    answers: [Sponge, Swimsuit, Otter, Oar, Anchor, Algae, Kayak, Kelp, Ink, Ice, Nappy, Newt, Grass, Goggles]
  - category: Showtime
    clue: A stage musical or a film musical
    proper: true
    tags: [music, screen]
    answers: [Six, South Pacific, Hamilton, Hairspray, Oliver!, Oklahoma!, Wicked, West Side Story, Tommy,
      Top Hat, Into the Woods, In the Heights, Matilda, Mamma Mia!, Evita, Encanto]
  - category: Matching
    clue: They come in pairs or in sets
    tags: [clothes, home]
    answers: [Mittens, Maracas, Antlers, Armbands, Twins, Trainers, Chopsticks, Cufflinks, Hands, Headlights,
      Ice skates, Insoles, Nostrils, Nesting dolls, Gloves, Golf clubs]
  - category: Carpenter
    clue: Something that is often made of wood
    tags: [work, home]
    answers: [Chair, Cabinet, Arrow, Axe handle, Rafter, Rolling pin, Rocking horse, Pencil, Pallet, Easel,
      Egg cup, End table, Nesting box, Newel post, Table, Totem pole]
  - category: Paper Trail
    clue: Something made of paper or card
    tags: [books, work]
    answers: [Poster, Postcard, Paperback, Atlas, Album, Address book, Envelope, Egg box, Receipt,
      Raffle ticket, Road map, Tissue, Tea bag, Invitation, Index card, Letter, Label]
  - category: Control Pad
    clue: It has keys, switches or dials
    tags: [science, screen]
    answers: [Calculator, Cooker, Oven, Organ, Oscilloscope, Number pad, Nintendo Switch, Typewriter,
      Telephone, Radio, Remote control, Laptop, Lift, Piano, Printer, Accordion, Amplifier, Dashboard,
      Dishwasher]
  - category: Wheels
    clue: It rolls, spins or turns
    tags: [science, travel]
    answers: [Windmill, Wheelbarrow, Hula hoop, Hamster wheel, Earth, Electric fan, Egg beater, Lathe, Log,
      Spinning top, Skateboard]
  - category: Container
    clue: You can keep things in it
    tags: [home]
    answers: [Crate, Cupboard, Ottoman, Oil drum, Nightstand, Net, Nappy bag, Tin, Trunk, Attic,
      Ammunition box, Icebox, In tray, Envelope, Egg box, Rucksack, Refrigerator]
  - category: Open Wide
    clue: Something that opens and shuts
    tags: [home]
    answers: [Oven, Oyster, Purse, Parasol, Eye, Envelope, Elevator, Notebook, Nail clippers, Window,
      Wardrobe, Instrument case, Icebox, Door, Drawer]
  - category: Invisible
    clue: It's real, but you can't see it
    tags: [science]
    answers: [Infrared, Imagination, Ideas, Intelligence, Nitrogen, Noise, Voice, Virus, Sound, Smell,
      Bacteria, Bluetooth, Love, Loyalty, Electricity, Echo]
  - category: Slowcoach
    clue: Something that moves slowly
    tags: [animals, travel]
    answers: [Snail, Sloth, Limpet, Lava, Opossum, Oil tanker, Oxcart, Worm, Wagon, Caterpillar, Canal boat,
      Combine harvester, Airship, Amoeba, Hearse, Hour hand]
  - category: Priceless
    clue: Money can't buy it
    tags: [people, open]
    answers: [Peace, Patience, Respect, Rainbows, Integrity, Imagination, Courage, Character, Empathy,
      Experience, Eternal life, Love, Luck, Sunshine, Sincerity, Serenity]
  - category: Past It
    clue: It has gone out of fashion or out of use
    tags: [history, science]
    answers: [Pager, Penny-farthing, Abacus, Answering machine, Sundial, Slide rule, Typewriter, Telegram,
      Top hat, Inkwell, iPod]
  - category: Christmas
    clue: Something to do with the festive season in December
    tags: [celebrations]
    answers: [Carols, Crackers, Holly, Hamper, Reindeer, Robin, Icicles, Ivy, Santa, Stocking, Sleigh, Tinsel,
      Turkey, Mistletoe, Mince pies, Advent, Angel]
  - category: Record Shop
    clue: A style of music
    tags: [music]
    answers: [Rock, Reggae, Rap, Electro, Emo, Country, Classical, Opera, Orchestral, Old-time, Disco,
      Dubstep, Soul, Ska, Hip hop, House, Pop, Punk]
  - category: Handshake
    clue: Something you do with your hands
    proper: false
    tags: [body, words]
    answers: [Hold, Hammer, Hit, Applaud, Arm-wrestle, Assemble, Nudge, Nip, Draw, Dig, Stroke, Sew, Knit,
      Knead, Embroider, Erase]
  - category: Teamwork
    clue: A game or an activity that takes at least two people
    tags: [games, sport, people]
    answers: [Tennis, Tango, Eightsome reel, Euchre, Arm wrestling, Arguing, Marco Polo, Monopoly, Waltz,
      Wrestling, Old maid, Othello, Rugby, Relay race, Kickboxing, Kabaddi]
  - category: Beginner
    clue: A skill that needs practice
    tags: [school, sport, open]
    answers: [Ballet, Baking, Embroidery, Essay writing, Engraving, Golf, Guitar, Ice skating, Improvising,
      Needlework, Navigation, Negotiating, Reading, Rowing]
  - category: Danger Sign
    clue: Something to keep away from a toddler
    tags: [home]
    answers: [Drill, Detergent, Axe, Alcohol, Needle, Nail, Nuts, Glass, Glue, Gun, Electric socket,
      Engine oil, Razor, Rat poison, Scissors, Stove, Iron, Insecticide]
  - category: Festival
    clue: A special day, or a custom that goes with one
    tags: [celebrations]
    answers: [Fireworks, Father's Day, Easter, Eid, St Patrick's Day, Stockings, Thanksgiving,
      Trick-or-treating, Independence Day, Iftar, Valentine's Day, Vaisakhi, Advent, April Fools' Day, Lent,
      Lanterns]
  - category: Materials
    clue: What can things be made of?
    tags: [science, work]
    answers: [Marble, Metal, Aluminium, Acrylic, Alabaster, Tin, Timber, Ebony, Enamel, Rubber, Resin, Iron,
      Ivory, Leather, Linen, Steel, Silk]
  - category: Long Line
    clue: Something long and thin
    tags: [science, home]
    answers: [Lace, Ladder, Lamp post, Oar, Oboe, Needle, Noodle, Nail, Garden hose, Guitar string, Icicle,
      Incense stick, Eel, Earthworm]
