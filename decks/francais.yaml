# Pour jouer en français, en famille ou en classe, dès 12 ans.
name: Français
language: fr
cards:
  - category: Cartable
    clue: On en trouve au collège, dans les sacs ou dans les salles
  - category: Récré
    clue: Un jeu, un sport ou une autre façon de passer la pause
  - category: Dictée
    clue: Un mot qui prend au moins un accent
  - category: Angles
    clue: Un mot qu'on entend en cours de maths
  - category: Verbes
    clue: Un verbe du premier groupe
    proper: false
  - category: Adverbe
    clue: Un mot qui se termine par « -ment »
    proper: false
  - category: Charade
    clue: Un mot de trois syllabes exactement
  - category: Anglais
    clue: Un mot anglais que tout le monde ou presque comprend
  - category: Marmite
    clue: Un ingrédient ou un ustensile qui sert en cuisine
  - category: Dessert
    clue: Une douceur, un fruit ou un parfum de glace
  - category: Marché
    clue: Ça se vend sur un étal le samedi matin
  - category: Cantine
    clue: Ça se mange ou ça se boit à midi
  - category: Caddie
    clue: Un produit qui passe à la caisse du supermarché
  - category: Pelage
    clue: Un mammifère, petit ou grand
  - category: Bestiole
    clue: Un animal qui vole, qui nage ou qui rampe
  - category: Potager
    clue: "Ça pousse : légume, fruit, fleur ou arbre"
  - category: Balade
    clue: On peut en voir en se promenant en forêt
  - category: Fermier
    clue: Ça vit, ça pousse ou ça sert à la campagne
  - category: Littoral
    clue: On en voit au bord de la mer ou sous l'eau
  - category: Les Alpes
    clue: Un mot qui fait penser à la montagne
  - category: Orages
    clue: Un mot qu'on entend dans le bulletin météo
  - category: Planète
    clue: Un mot de l'espace ou de la science-fiction
  - category: Camping
    clue: On l'emporte en partant en vacances
  - category: Trajet
    clue: On l'aperçoit par la fenêtre du TGV
  - category: Mairie
    clue: Une ville ou un village de France
    proper: true
  - category: Atlas
    clue: Un pays, une région ou une île
    proper: true
  - category: Escale
    clue: Une ville hors de France
    proper: true
  - category: Prénom
    clue: Un prénom de fille ou de garçon
    proper: true
  - category: Panthéon
    clue: Une personne qui a marqué l'histoire, les arts ou les sciences
    proper: true
  - category: Idoles
    clue: Une célébrité du sport, de la chanson ou de l'écran
    proper: true
  - category: Héros
    clue: Un personnage de BD, de roman ou de dessin animé
    proper: true
  - category: Cinéma
    clue: Le titre d'un film ou d'une série
    proper: true
  - category: Slogan
    clue: Une marque ou une enseigne
    proper: true
  - category: Métier
    clue: Un travail qu'on peut faire quand on est grand
    proper: false
  - category: Portrait
    clue: Un adjectif pour décrire quelqu'un
    proper: false
  - category: Moral
    clue: Une émotion, une humeur ou un état d'esprit
    proper: false
  - category: Bravo
    clue: Un mot qui fait plaisir dans un compliment
  - category: Corps
    clue: Une partie du corps, visible ou cachée
    proper: false
  - category: Pharmacie
    clue: Un mot qu'on entend chez le médecin
  - category: Placard
    clue: "Ça se porte : vêtement, chaussure, bijou ou accessoire"
  - category: Brocante
    clue: Un objet d'occasion qu'on pourrait dénicher au vide-grenier
  - category: Maison
    clue: Une pièce, un meuble ou un objet de chez soi
  - category: Bricolage
    clue: Un outil, un matériau ou une fourniture pour les travaux
  - category: Garage
    clue: Un véhicule ou l'une de ses pièces
  - category: Centre
    clue: On passe devant en se promenant en ville
  - category: Stade
    clue: Un sport, ou ce qu'il faut pour le pratiquer
  - category: Concert
    clue: Un instrument, une danse ou un autre mot de la musique
  - category: Sapin
    clue: Un cadeau qu'on aimerait déballer à Noël
  - category: Mardi gras
    clue: Un déguisement pour le carnaval
  - category: Dragon
    clue: On en rencontre dans les contes et les légendes
  - category: Chevalier
    clue: Un mot qui fait penser au Moyen Âge
  - category: Frisson
    clue: Ça peut faire peur
  - category: Vacarme
    clue: Ça fait du bruit
  - category: Colosse
    clue: C'est plus grand que toi
  - category: Poche
    clue: C'est assez petit pour tenir dans la main
  - category: Fragile
    clue: Ça peut se casser, se déchirer ou tomber en panne
  - category: Portable
    clue: Un mot des écrans, d'Internet ou des jeux vidéo
  - category: Dimanche
    clue: Une activité pour un jour sans école
  - category: Palette
    clue: Une couleur, ou ce qui sert à dessiner et à peindre
  - category: Métal
    clue: C'est fait de fer, d'acier ou d'or, au moins en partie
