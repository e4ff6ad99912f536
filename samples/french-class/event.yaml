# A scatterkit event. Edit it freely; players.csv and seating.csv beside it say who sits where.
format: 1
title: "Révisions"
language: "fr"  # of the answers and the printouts
deck: "../french-words.yaml"  # used again only to draw a final or an extra round
seed: 3  # the same seed gives the same cards and seating
table_size: 4
timer: 120  # seconds for each card on the host's screen

# House rules. Remove a # to change one from its usual value.
rules:
  target: 15  # or none: every card counts
  # game: per-round  # or across-rounds
  unfinished: leader-wins  # leader-wins or no-winner; a table that stops at its own 25 may really have 24
  # tie: share  # or play-on
  # bonus: flat  # or per-word, off
  # names: guess  # or capitals, marked, all
  # plurals: same  # or different
  # spelling: forgiven  # or counts
  # tied_vote: reject  # or accept
  # penalty: 0  # points lost for a rejected answer
  # articles: ["le", "la", "les", "l'", "un", "une", "des", "du", "de la", "de l'"]  # words that never supply the key letter

# In order. The others are points-per-slot, head-to-head and opponents-strength.
tie_breaks: [wins, points]

# The cards are copied here, so later edits to the deck change no round.
spares:
  - category: "CAMPS"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["le canapé", "la chaise", "la chambre", "la cuisine", "l'armoire", "l'assiette", "le matelas", "le miroir", "le placard", "la porte", "le salon", "la salle de bains"]
  - category: "MARCHÉ"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le magasin", "le musée", "l'aéroport", "l'autobus", "l'avenue", "le restaurant", "la rue", "le café", "le château", "le cinéma", "l'hôpital", "l'hôtel", "l'église", "l'épicerie"]
  - category: "STADE"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["les sciences", "le stylo", "le tableau", "la trousse", "l'agenda", "l'anglais", "le dessin", "les devoirs", "l'élève", "l'examen", "l'exercice"]
  - category: "CERCLE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["le canapé", "la chaise", "la chambre", "la cuisine", "l'entrée", "l'escalier", "l'étagère", "le réveil", "le rideau", "la lampe", "le lit"]
  - category: "FORMAT"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["la fraise", "le fromage", "l'œuf", "l'orange", "le radis", "le riz", "le melon", "le miel", "l'abricot", "l'ananas", "l'ail", "la tarte", "la tomate"]
  - category: "TABLE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["le tapis", "le toit", "l'armoire", "l'assiette", "la baignoire", "le balcon", "la lampe", "le lit", "l'entrée", "l'escalier", "l'étagère"]
  - category: "CARTABLE"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["la carotte", "la cerise", "le chocolat", "l'abricot", "l'ananas", "l'ail", "le radis", "le riz", "la tarte", "la tomate", "la banane", "le beurre", "le lait", "le légume", "l'eau", "les épinards"]
  - category: "LAMPE"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["le lait", "le légume", "l'abricot", "l'ananas", "l'ail", "le melon", "le miel", "le pain", "la pêche", "la pomme", "le poulet", "l'eau", "les épinards"]
  - category: "MATHS"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le magasin", "le marché", "le musée", "l'aéroport", "l'autobus", "l'avenue", "le théâtre", "le trottoir", "l'hôpital", "l'hôtel", "le stade", "le supermarché"]
  - category: "PLAGE"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le parc", "la piscine", "le pont", "la librairie", "le lycée", "l'aéroport", "l'autobus", "l'avenue", "la gare", "le gymnase", "l'église", "l'épicerie"]
  - category: "PROBLÈME"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["le papillon", "le poisson", "le renard", "le requin", "l'oiseau", "l'ours", "la baleine", "la brebis", "le lapin", "le lion", "le loup", "l'écureuil", "l'éléphant", "l'escargot", "la mouche", "le mouton"]

round 1:
  - category: "CHAMBRE"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le café", "le château", "le cinéma", "l'hôpital", "l'hôtel", "l'aéroport", "l'autobus", "l'avenue", "le magasin", "le marché", "le musée", "la banque", "la boulangerie", "le restaurant", "la rue", "l'église", "l'épicerie"]
  - category: "SPECTACLE"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["le singe", "la souris", "le papillon", "le poisson", "l'écureuil", "l'éléphant", "l'escargot", "le canard", "le chat", "le cheval", "le chien", "le tigre", "la tortue", "l'abeille", "l'âne", "l'araignée", "le lapin", "le lion", "le loup"]
  - category: "MATELAS"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["le melon", "le miel", "l'abricot", "l'ananas", "l'ail", "la tarte", "la tomate", "l'eau", "les épinards", "le lait", "le légume", "la salade", "le sucre"]
  - category: "TRÈFLE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["la table", "le tapis", "le toit", "le réveil", "le rideau", "l'entrée", "l'escalier", "l'étagère", "le fauteuil", "la fenêtre", "le four", "la lampe", "le lit"]
  - category: "OMBRE"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["l'ordinateur", "l'orthographe", "les maths", "la musique", "la bibliothèque", "le bureau", "la récréation", "la règle", "l'élève", "l'examen", "l'exercice"]
  - category: "TARTE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["la table", "le tapis", "le toit", "l'armoire", "l'assiette", "le réveil", "le rideau", "l'entrée", "l'escalier", "l'étagère"]

round 2:
  - category: "RÈGLE"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["le renard", "le requin", "l'écureuil", "l'éléphant", "l'escargot", "la girafe", "la grenouille", "le lapin", "le lion", "le loup"]
  - category: "ALPHABET"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["l'aéroport", "l'autobus", "l'avenue", "la librairie", "le lycée", "le parc", "la piscine", "le pont", "l'hôpital", "l'hôtel", "la banque", "la boulangerie", "l'église", "l'épicerie", "le théâtre", "le trottoir"]
  - category: "ÉCOLE"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["l'élève", "l'examen", "l'exercice", "le cahier", "la cantine", "le cartable", "le crayon", "l'ordinateur", "l'orthographe", "la leçon", "le livre"]
  - category: "GLACE"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["la girafe", "la grenouille", "le lapin", "le lion", "le loup", "l'abeille", "l'âne", "l'araignée", "le canard", "le chat", "le cheval", "le chien", "l'écureuil", "l'éléphant", "l'escargot"]
  - category: "BRACELET"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["la bibliothèque", "le bureau", "la récréation", "la règle", "l'agenda", "l'anglais", "le cahier", "la cantine", "le cartable", "le crayon", "l'élève", "l'examen", "l'exercice", "la leçon", "le livre", "le tableau", "la trousse"]
  - category: "PORTE"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["le pain", "la pêche", "la pomme", "le poulet", "l'œuf", "l'orange", "le radis", "le riz", "la tarte", "la tomate", "l'eau", "les épinards"]
