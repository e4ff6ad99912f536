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

name: "French Words"
language: "fr"
cards:
  - category: "CARTABLE"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["la carotte", "la cerise", "le chocolat", "l'abricot", "l'ananas", "l'ail", "le radis", "le riz", "la tarte", "la tomate", "la banane", "le beurre", "le lait", "le légume", "l'eau", "les épinards"]
  - category: "LAMPE"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["le lait", "le légume", "l'abricot", "l'ananas", "l'ail", "le melon", "le miel", "le pain", "la pêche", "la pomme", "le poulet", "l'eau", "les épinards"]
  - category: "MATELAS"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["le melon", "le miel", "l'abricot", "l'ananas", "l'ail", "la tarte", "la tomate", "l'eau", "les épinards", "le lait", "le légume", "la salade", "le sucre"]
  - category: "PORTE"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["le pain", "la pêche", "la pomme", "le poulet", "l'œuf", "l'orange", "le radis", "le riz", "la tarte", "la tomate", "l'eau", "les épinards"]
  - category: "FORMAT"
    clue: "Un mot du thème « La nourriture »"
    tags: ["la nourriture", "word-list"]
    answers: ["la fraise", "le fromage", "l'œuf", "l'orange", "le radis", "le riz", "le melon", "le miel", "l'abricot", "l'ananas", "l'ail", "la tarte", "la tomate"]
  - category: "ESCARGOT"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["l'écureuil", "l'éléphant", "le singe", "la souris", "le canard", "le chat", "le cheval", "le chien", "l'abeille", "l'âne", "l'araignée", "le renard", "le requin", "la girafe", "la grenouille", "l'oiseau", "l'ours", "le tigre", "la tortue"]
  - category: "GLACE"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["la girafe", "la grenouille", "le lapin", "le lion", "le loup", "l'abeille", "l'âne", "l'araignée", "le canard", "le chat", "le cheval", "le chien", "l'écureuil", "l'éléphant", "l'escargot"]
  - category: "RÈGLE"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["le renard", "le requin", "l'écureuil", "l'éléphant", "l'escargot", "la girafe", "la grenouille", "le lapin", "le lion", "le loup"]
  - category: "PROBLÈME"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["le papillon", "le poisson", "le renard", "le requin", "l'oiseau", "l'ours", "la baleine", "la brebis", "le lapin", "le lion", "le loup", "l'écureuil", "l'éléphant", "l'escargot", "la mouche", "le mouton"]
  - category: "SPECTACLE"
    clue: "Un mot du thème « Les animaux »"
    tags: ["les animaux", "word-list"]
    answers: ["le singe", "la souris", "le papillon", "le poisson", "l'écureuil", "l'éléphant", "l'escargot", "le canard", "le chat", "le cheval", "le chien", "le tigre", "la tortue", "l'abeille", "l'âne", "l'araignée", "le lapin", "le lion", "le loup"]
  - category: "ÉCOLE"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["l'élève", "l'examen", "l'exercice", "le cahier", "la cantine", "le cartable", "le crayon", "l'ordinateur", "l'orthographe", "la leçon", "le livre"]
  - category: "STADE"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["les sciences", "le stylo", "le tableau", "la trousse", "l'agenda", "l'anglais", "le dessin", "les devoirs", "l'élève", "l'examen", "l'exercice"]
  - category: "OMBRE"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["l'ordinateur", "l'orthographe", "les maths", "la musique", "la bibliothèque", "le bureau", "la récréation", "la règle", "l'élève", "l'examen", "l'exercice"]
  - category: "POTAGE"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["le papier", "le professeur", "l'ordinateur", "l'orthographe", "le tableau", "la trousse", "l'agenda", "l'anglais", "la géographie", "la gomme", "l'élève", "l'examen", "l'exercice"]
  - category: "BRACELET"
    clue: "Un mot du thème « L'école »"
    tags: ["l'école", "word-list"]
    answers: ["la bibliothèque", "le bureau", "la récréation", "la règle", "l'agenda", "l'anglais", "le cahier", "la cantine", "le cartable", "le crayon", "l'élève", "l'examen", "l'exercice", "la leçon", "le livre", "le tableau", "la trousse"]
  - category: "TABLE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["le tapis", "le toit", "l'armoire", "l'assiette", "la baignoire", "le balcon", "la lampe", "le lit", "l'entrée", "l'escalier", "l'étagère"]
  - category: "TARTE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["la table", "le tapis", "le toit", "l'armoire", "l'assiette", "le réveil", "le rideau", "l'entrée", "l'escalier", "l'étagère"]
  - category: "CAMPS"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["le canapé", "la chaise", "la chambre", "la cuisine", "l'armoire", "l'assiette", "le matelas", "le miroir", "le placard", "la porte", "le salon", "la salle de bains"]
  - category: "TRÈFLE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["la table", "le tapis", "le toit", "le réveil", "le rideau", "l'entrée", "l'escalier", "l'étagère", "le fauteuil", "la fenêtre", "le four", "la lampe", "le lit"]
  - category: "CERCLE"
    clue: "Un mot du thème « La maison »"
    tags: ["la maison", "word-list"]
    answers: ["le canapé", "la chaise", "la chambre", "la cuisine", "l'entrée", "l'escalier", "l'étagère", "le réveil", "le rideau", "la lampe", "le lit"]
  - category: "MARCHÉ"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le magasin", "le musée", "l'aéroport", "l'autobus", "l'avenue", "le restaurant", "la rue", "le café", "le château", "le cinéma", "l'hôpital", "l'hôtel", "l'église", "l'épicerie"]
  - category: "MATHS"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le magasin", "le marché", "le musée", "l'aéroport", "l'autobus", "l'avenue", "le théâtre", "le trottoir", "l'hôpital", "l'hôtel", "le stade", "le supermarché"]
  - category: "CHAMBRE"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le café", "le château", "le cinéma", "l'hôpital", "l'hôtel", "l'aéroport", "l'autobus", "l'avenue", "le magasin", "le marché", "le musée", "la banque", "la boulangerie", "le restaurant", "la rue", "l'église", "l'épicerie"]
  - category: "PLAGE"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["le parc", "la piscine", "le pont", "la librairie", "le lycée", "l'aéroport", "l'autobus", "l'avenue", "la gare", "le gymnase", "l'église", "l'épicerie"]
  - category: "ALPHABET"
    clue: "Un mot du thème « La ville »"
    tags: ["la ville", "word-list"]
    answers: ["l'aéroport", "l'autobus", "l'avenue", "la librairie", "le lycée", "le parc", "la piscine", "le pont", "l'hôpital", "l'hôtel", "la banque", "la boulangerie", "l'église", "l'épicerie", "le théâtre", "le trottoir"]
