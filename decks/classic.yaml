# The all-round deck, for teenagers and adults.
name: Classic
cards:
  - category: Breakfast
    clue: Something to eat or drink first thing in the morning
  - category: Sandwich
    clue: It could go between two slices of bread
  - category: Orchard
    clue: A fruit, or something made from one
  - category: Soup Pot
    clue: An ingredient you could simmer
  - category: Sweet Shop
    clue: A treat that would worry your dentist
  - category: Spice Rack
    clue: It adds flavour to a meal
  - category: Cold Drinks
    clue: You could pour it into a glass
  - category: Bake Sale
    clue: Something a baker makes or uses
  - category: Delicious
    clue: A word a food critic might use
    proper: false
  - category: Street Food
    clue: A dish from any cuisine you like
  - category: Leftovers
    clue: What's lurking in the fridge?
  - category: Ice Cream
    clue: A flavour or topping, however daring
  - category: Groceries
    clue: It goes on the weekly shopping list
  - category: Saucepan
    clue: A cook's tool, pot or gadget
  - category: Restaurant
    clue: A word you might read on a menu
  - category: Picnic
    clue: Pack it for lunch in the park
  - category: Harvest
    clue: A crop that somebody grows
  - category: Tin Opener
    clue: It is sold in a can or a jar
  - category: Head Chef
    clue: Something you can do to food
    proper: false
  - category: Coffee Shop
    clue: "Look around a café: what can you see?"
  - category: Midnight
    clue: Something that is up or out while you sleep
  - category: Dairy Farm
    clue: A farmer owns it, feeds it or fixes it
  - category: Wildlife
    clue: An animal that doesn't live with people
  - category: Deep Water
    clue: It lives in the sea, or has sunk there
  - category: Feathers
    clue: Any kind of bird
  - category: Rainforest
    clue: It grows, crawls or flies in the jungle
  - category: Pet Shop
    clue: An animal you could keep, or something it needs
  - category: Minibeast
    clue: A creature smaller than your hand
  - category: Predator
    clue: An animal that eats other animals
  - category: Four Legs
    clue: It stands on four legs, alive or not
  - category: Botanist
    clue: A flower, tree or other plant
  - category: Woodland
    clue: You might spot it on a walk among trees
  - category: Riverbank
    clue: Something in, on or beside a river
  - category: Mountain
    clue: A climber carries it or sees it
  - category: Sand Dunes
    clue: Something you might come across in a desert
  - category: Polar Night
    clue: It belongs in the Arctic or the Antarctic
  - category: Forecast
    clue: A word from the weather report
  - category: Thunder
    clue: Something that makes a loud noise
  - category: Springtime
    clue: A sign that winter is over
  - category: Heatwave
    clue: It helps you get through a scorching day
  - category: Snowstorm
    clue: You'd be glad of it in freezing weather
  - category: Rainy Day
    clue: A way to pass the time indoors
  - category: Rock Pool
    clue: Something the tide could leave behind
  - category: Garden Shed
    clue: A gardener uses it or stores it
  - category: Underground
    clue: What might you find if you kept digging?
  - category: Safari
    clue: An animal that lives in Africa
  - category: Dog Walk
    clue: Something a dog would chase, chew or sniff
  - category: Outer Space
    clue: It lies beyond the Earth, or has been sent there
  - category: Astronaut
    clue: Something aboard a space station
  - category: Laboratory
    clue: A scientist works with it
  - category: Chemistry
    clue: An element, compound or other substance
  - category: Skeleton
    clue: A part of the body, inside or out
  - category: Bright Idea
    clue: An invention that changed how we live
  - category: Electric
    clue: It needs a plug or a battery
  - category: Magnetic
    clue: Something made at least partly of metal
  - category: Algebra
    clue: A word you hear in a maths lesson
  - category: Internet
    clue: Something people do or find online
  - category: Smartphone
    clue: An app, a feature or a part of a mobile
  - category: Robotics
    clue: A job you would gladly hand to a machine
  - category: Engine Room
    clue: A part of a machine or a vehicle
  - category: Prehistoric
    clue: It was around before anyone could write
  - category: Light Bulb
    clue: It shines, glows or sparkles
  - category: Recycling
    clue: Something that could be given a second life
  - category: Time Machine
    clue: What would astonish a visitor from the year 1500?
  - category: Hospital
    clue: Someone or something on a doctor's rounds
  - category: Sick Note
    clue: An illness, an injury or a symptom
  - category: First Aid
    clue: It helps when you are hurt or poorly
  - category: Bathroom
    clue: It lives near the sink, the tub or the shower
  - category: Bedtime
    clue: Part of somebody's evening routine
  - category: Wardrobe
    clue: Something to wear
  - category: Attic
    clue: It has been gathering dust upstairs for years
  - category: Housework
    clue: A chore, or something you need for one
  - category: Junk Drawer
    clue: A small object that nobody throws away
  - category: Workbench
    clue: A tool or a piece of hardware
  - category: Moving Day
    clue: It gets loaded into the removal van
  - category: Front Door
    clue: Who or what might turn up on the doorstep?
  - category: Dream Home
    clue: A feature you would ask your architect for
  - category: Laundry
    clue: It can go in the wash
  - category: Power Cut
    clue: It stops working when the electricity does
  - category: Sofa Cushion
    clue: Something small enough to lose down the couch
  - category: Neighbours
    clue: A sound that comes through the wall
  - category: Baby Shower
    clue: New parents will be needing this
  - category: Family Tree
    clue: A word that describes one of your relatives
    proper: false
  - category: Birthday
    clue: A present you could wrap
  - category: Party Time
    clue: It helps a celebration go with a swing
  - category: Fancy Dress
    clue: Who or what could you go dressed as?
  - category: Friendship
    clue: A quality you value in a friend
    proper: false
  - category: Love Letter
    clue: A word you might find in a romantic note
  - category: Grandparent
    clue: Something older people remember fondly
  - category: Teenager
    clue: What might a fifteen-year-old spend money on?
  - category: Playground
    clue: Something children do at break time
  - category: Classroom
    clue: A teacher can see it from the front desk
  - category: Homework
    clue: A topic for a school project
  - category: Pencil Case
    clue: It is used for writing, drawing or crafts
  - category: School Trip
    clue: A place to take thirty children for the day
  - category: Report Card
    clue: How a teacher might describe a pupil
    proper: false
  - category: University
    clue: A subject you can study
  - category: Library
    clue: A kind of book, or a subject for one
  - category: Dictionary
    clue: A word with at least eight letters
  - category: Spelling
    clue: A word with a double letter in it
  - category: Grammar
    clue: A verb in the past tense
    proper: false
  - category: Opposites
    clue: A word that has an opposite
    proper: false
  - category: Short Words
    clue: A word of exactly three letters
  - category: Adverbs
    clue: A word for how something is done, like boldly
    proper: false
  - category: Sound Effect
    clue: A noise, written as a word
    proper: false
  - category: Small Talk
    clue: A topic for a chat with a stranger
  - category: Greetings
    clue: Something people say on meeting or parting
  - category: Proverbs
    clue: A word from a well-known saying
  - category: Translator
    clue: A language or a nationality
    proper: true
  - category: Headlines
    clue: A subject that makes the news
  - category: Fairy Tale
    clue: Who or what turns up once upon a time?
  - category: Detective
    clue: It could be the clue that cracks the case
  - category: Ghost Story
    clue: Something that gives people the shivers
  - category: Pirate Ship
    clue: You'd find it aboard with the buccaneers
  - category: Superpower
    clue: An ability you wish you had
  - category: Spellbook
    clue: Toss it into the witch's cauldron
  - category: Secret Agent
    clue: A spy could hide a camera in it
  - category: Monsters
    clue: A word to describe a terrifying beast
    proper: false
  - category: Castle
    clue: Part of life in the Middle Ages
  - category: Museum Piece
    clue: It could be displayed in a glass case
  - category: Royal Palace
    clue: Something fit for a king or queen
  - category: Treasure
    clue: Something worth a lot of money
  - category: Castaway
    clue: You'd want it with you on a desert island
  - category: Alien Planet
    clue: Something you meet in science fiction
  - category: Orchestra
    clue: A musical instrument, or a part of one
  - category: Rock Concert
    clue: Something seen or heard at a gig
  - category: Love Song
    clue: A word that turns up in pop lyrics
  - category: Dance Floor
    clue: A dance, or a way to move your body
  - category: Backstage
    clue: It helps to put on a play
  - category: Circus
    clue: Someone or something under the big top
  - category: Art Class
    clue: It would make a good subject for a painting
  - category: Paint Chart
    clue: A colour or shade, as fancy as you like
  - category: Film Set
    clue: A person or thing needed to make a movie
  - category: Television
    clue: A kind of programme, or a subject for one
  - category: Comedian
    clue: Something that makes people laugh
  - category: Talent Show
    clue: An act you could perform for the judges
  - category: Magic Trick
    clue: A conjuror could make it vanish from one hand
  - category: Snapshot
    clue: Something tourists take photos of
  - category: Last Chapter
    clue: The title of a novel or a story
    proper: true
  - category: Popcorn
    clue: A film you could watch with the family
    proper: true
  - category: Playlist
    clue: A singer or a band
    proper: true
  - category: Autograph
    clue: A famous person who is alive today
    proper: true
  - category: Passport
    clue: Any country in the world
    proper: true
  - category: City Lights
    clue: A town or city, near or far
    proper: true
  - category: Name Badge
    clue: Somebody's first name
    proper: true
  - category: Trademark
    clue: A brand or a company
    proper: true
  - category: Hall of Fame
    clue: A famous person from the past
    proper: true
  - category: Characters
    clue: Somebody who exists only in fiction
    proper: true
  - category: Sports Day
    clue: A sport or an athletic event
  - category: Stadium
    clue: You'd see or hear it at a big match
  - category: Kit Bag
    clue: A piece of sports kit or equipment
  - category: Champion
    clue: What does it take to win?
  - category: Board Game
    clue: A game played at a table, or a piece from one
  - category: Video Game
    clue: Something to collect, dodge or fight on screen
  - category: Swimming
    clue: Something you'd find at the pool
  - category: Race Track
    clue: It can go faster than you can run
  - category: Toy Chest
    clue: Something a child plays with
  - category: Hobbies
    clue: What people do just for the fun of it
  - category: Collector
    clue: Some people own hundreds of these
  - category: Handmade
    clue: You could knit, carve, sew or build it yourself
  - category: Fishing
    clue: You might haul it out of a lake by mistake
  - category: Airport
    clue: You pass it between check-in and take-off
  - category: Suitcase
    clue: Don't go abroad without it
  - category: Traffic Jam
    clue: Something to stare at from a stationary car
  - category: Harbour
    clue: A boat, or something a sailor needs
  - category: Grand Hotel
    clue: A guest expects to find it there
  - category: Souvenir
    clue: Something brought back from a trip
  - category: Postcard
    clue: An adjective for a place you have visited
    proper: false
  - category: Transport
    clue: A way of getting from here to there
  - category: Landscape
    clue: A natural feature shown on a map
  - category: High Street
    clue: A kind of shop or business
  - category: Skyscraper
    clue: Something taller than a house
  - category: Building
    clue: A kind of place with walls and a roof
  - category: Village
    clue: Something you find in the countryside
  - category: Town Centre
    clue: You pass it on a city pavement
  - category: Signpost
    clue: A word you might read on a sign
  - category: Hard Hat
    clue: Someone or something on a building site
  - category: Careers
    clue: What do you want to be when you grow up?
  - category: Office
    clue: It's on, in or near a worker's desk
  - category: Interview
    clue: A word to describe yourself to a future boss
    proper: false
  - category: Uniform
    clue: Someone who wears special clothes for work
  - category: Night Shift
    clue: A worker who may be on duty in the small hours
  - category: Piggy Bank
    clue: Something worth saving up for
  - category: Bargain
    clue: It costs less than a cinema ticket
  - category: Millionaire
    clue: What would you buy if money were no object?
  - category: Factory
    clue: It rolls off a production line
  - category: Market Stall
    clue: A trader might shout about it
  - category: Post Office
    clue: It would fit in an envelope
  - category: Courtroom
    clue: A word to do with crime or the law
  - category: Election
    clue: Something politicians argue about
  - category: Emergency
    clue: A reason to call for help
  - category: Hair Salon
    clue: It is used to make people look their best
  - category: Catwalk
    clue: A fabric, a pattern or a style of clothing
  - category: Handbag
    clue: "Tip it out: what falls on the table?"
  - category: Left Behind
    clue: Somebody forgot it on the bus
  - category: Emotions
    clue: How might a person be feeling?
    proper: false
  - category: Compliment
    clue: A nice thing to call someone
  - category: Bad Habits
    clue: Something people wish they could stop doing
  - category: Pet Hates
    clue: It gets on your nerves
  - category: Nightmare
    clue: Something you'd hate to dream about
  - category: Daydream
    clue: Where would you rather be right now?
  - category: Kind Act
    clue: A way to help somebody out
  - category: Held Up
    clue: Blame it for making you late
  - category: New Year
    clue: Something to take up or give up in January
  - category: Happiness
    clue: A simple pleasure
  - category: Blushing
    clue: Something that could embarrass you
  - category: Daredevil
    clue: An activity that takes some nerve
  - category: Slow Down
    clue: It helps people to relax
  - category: Long Wait
    clue: Something people stand in line for
  - category: Bad Luck
    clue: It can ruin a good day
  - category: Top Secret
    clue: A place to hide a key
  - category: Villain
    clue: An adjective for a thoroughly bad character
    proper: false
  - category: Fragile
    clue: It might break if you dropped it
  - category: Heavyweight
    clue: Too heavy for one person to lift
  - category: Pocket
    clue: Something smaller than a playing card
  - category: Circles
    clue: Something round
  - category: Sticky
    clue: It leaves a mess on your fingers
  - category: Soft Touch
    clue: Something fluffy, smooth or squashy
  - category: Perfume
    clue: It has a strong smell, good or bad
  - category: Scarlet
    clue: Something that can be red
  - category: Golden
    clue: Something yellow or orange
  - category: Pitch Black
    clue: Something dark in colour
  - category: Snowflake
    clue: Something that is usually white
  - category: Patterns
    clue: It has stripes, spots or checks
  - category: Lifeboat
    clue: Something that floats
  - category: Airborne
    clue: You might see it if you look up at the sky
  - category: Red Hot
    clue: Careful, it could burn you
  - category: Frostbite
    clue: Something cold to the touch
  - category: Soaking
    clue: Something that is often wet
  - category: Hollow
    clue: It has a hole or an empty space inside
  - category: Matching
    clue: They come in pairs or in sets
  - category: Carpenter
    clue: It can be made of wood
  - category: Paper Trail
    clue: Something made of paper or card
  - category: Control Pad
    clue: It has keys, switches or dials
  - category: Wheels
    clue: It rolls, spins or turns
  - category: Container
    clue: You can keep things in it
  - category: Open Wide
    clue: Something that opens and shuts
  - category: Invisible
    clue: It's real, but you can't see it
  - category: Slowcoach
    clue: Something that takes a long time
  - category: Priceless
    clue: Money can't buy it
  - category: Past It
    clue: It has gone out of fashion or out of use
  - category: Tomorrow
    clue: Something we'll still need in a hundred years
  - category: Daily Grind
    clue: It happens every single day
  - category: Handshake
    clue: Something you do with your hands
    proper: false
  - category: Teamwork
    clue: It takes at least two people
  - category: Beginner
    clue: A skill that needs practice
  - category: Danger Sign
    clue: Keep it away from a toddler
  - category: Festival
    clue: A special day, or a custom that goes with one
  - category: Materials
    clue: What can things be made of?
  - category: Long Line
    clue: Something long and thin
