# Pour jouer en français, en famille ou en classe, dès 12 ans.
# Les exemples de réponses ont été écrits par un modèle de langage (model-written).
name: Français
language: fr
cards:
  - category: Cartable
    clue: Un objet qu'on trouve dans une salle de classe
    tags: [school]
    answers: [Cahier, Compas, Agenda, Ardoise, Atlas, Règle, Rapporteur, Tableau, Trousse, Bureau, Buvard,
      Livre, Lampe, Équerre, Effaceur]
  - category: Préau
    clue: Un jeu de cour, de cartes ou de société
    tags: [games, school]
    answers: [Puissance 4, Poker, Rami, Ronde, Échecs, Élastique, Awalé, Abalone, Uno,
      "Un, deux, trois, soleil"]
  - category: Dictée
    clue: Un mot qui prend au moins un accent
    tags: [words, school]
    answers: [Début, Déjà, Île, Idée, Café, Château, Tête, Théâtre, École, Étoile, Éléphant]
  - category: Angles
    clue: Un mot qu'on entend en cours de maths
    tags: [school, science]
    answers: [Addition, Aire, Nombre, Numérateur, Géométrie, Graphique, Losange, Longueur, Équation, Égalité,
      Somme, Soustraction]
  - category: Verbes
    clue: Un verbe du premier groupe, comme « chanter »
    proper: false
    tags: [words, school]
    answers: [Voler, Visiter, Écouter, Entrer, Étudier, Regarder, Rêver, Bavarder, Briller, Sauter, Siffler]
  - category: Adverbe
    clue: Un mot qui se termine par « -ment »
    proper: false
    tags: [words, school]
    answers: [Absolument, Appartement, Doucement, Document, Vraiment, Vêtement, Évidemment, Énormément,
      Élément, Rapidement, Rarement, Bêtement, Bâtiment]
  - category: Charade
    clue: Un mot de trois syllabes exactement
    tags: [words]
    answers: [Chocolat, Cinéma, Hôpital, Hérisson, Animal, Ananas, Abricot, Restaurant, Robinet, Domino,
      Débutant, Éléphant, Escargot]
  - category: Anglais
    clue: Un mot anglais que tout le monde ou presque comprend
    tags: [words]
    answers: [Airbag, Apple, Always, News, "No", Game, Good, Love, Look, Internet, Iceberg, Sorry, Shopping]
  - category: Marmite
    clue: Un ingrédient ou un ustensile qui sert en cuisine
    tags: [food, home]
    answers: [Moutarde, Miel, Mixeur, Ail, Assiette, Râpe, Riz, Infuseur, Igname, Tomate, Tamis, Économe,
      Épices]
  - category: Dessert
    clue: Une douceur, un fruit ou un parfum de glace
    tags: [food]
    answers: [Datte, Donut, Éclair, Entremets, Esquimau, Sablé, Sucette, Sorbet, Raisin, Riz au lait, Tarte,
      Tiramisu]
  - category: Marché
    clue: Un produit frais vendu sur un étal
    tags: [food, places]
    answers: [Melon, Moules, Artichaut, Abricot, Radis, Raisin, Carotte, Camembert, Haricots, Huîtres,
      Épinards, Endive]
  - category: Repas
    clue: Un plat ou une entrée qu'on sert à midi
    tags: [food]
    answers: [Ratatouille, Raviolis, Escalope, Endives au jambon, Pizza, Purée, Aligot, Andouillette, Soupe,
      Salade]
  - category: Chariot
    clue: Un produit de supermarché qui ne se mange pas
    tags: [home]
    answers: [Coton, Cahier, Housse de couette, Huile moteur, Ampoule, Allumettes, Rasoir, Rouge à lèvres,
      Insecticide, Imperméable, Ouvre-boîte, Oreiller, Torchon, Tasse]
  - category: Pelage
    clue: Un mammifère, petit ou grand
    tags: [animals]
    answers: [Panda, Phoque, Éléphant, Écureuil, Élan, Lion, Lapin, Âne, Antilope, Girafe, Gorille]
  - category: Bestiole
    clue: Un animal qui vole, qui nage ou qui rampe
    tags: [animals]
    answers: [Baleine, Bourdon, Escargot, Espadon, Épervier, Serpent, Saumon, Truite, Tourterelle, Ibis,
      Iguane, Oie, Orque, Libellule, Lézard]
  - category: Potager
    clue: "Ça pousse : légume, fruit, fleur ou arbre"
    tags: [nature, food]
    answers: [Poireau, Pommier, Oignon, Olivier, Tomate, Tulipe, Artichaut, Abricotier, Géranium, Groseille,
      Épinard, Érable, Radis, Rose]
  - category: Balade
    clue: Ce qu'on peut voir en se promenant en forêt
    tags: [nature]
    answers: [Biche, Bouleau, Arbre, Araignée, Aubépine, Lièvre, Lierre, Daim, Digitale, Écureuil, Étang]
  - category: Étables
    clue: Un animal, une culture ou un outil de la ferme
    tags: [animals, work]
    answers: [Épandeur, Échelle, Étalon, Tracteur, Taureau, Âne, Avoine, Blé, Brebis, Lapin, Luzerne, Seau,
      Semoir]
  - category: Littoral
    clue: Ce qu'on voit au bord de la mer ou sous l'eau
    tags: [nature, travel]
    answers: [Langouste, Lagune, Limande, Île, Iceberg, Tortue, Thon, Transat, Oursin, Otarie, Rocher, Raie,
      Algue, Anémone]
  - category: Les Alpes
    clue: Un mot qui fait penser à la montagne
    tags: [nature, travel]
    answers: [Luge, Lac, Loup, Edelweiss, Escalade, Éboulis, Ski, Sommet, Sapin, Avalanche, Altitude, Piolet,
      Piste]
  - category: Orages
    clue: Un mot qu'on entend dans le bulletin météo
    tags: [nature, science]
    answers: [Ouragan, Ondée, Rafale, Rosée, Averse, Anticyclone, Grêle, Gel, Éclaircie, Embellie, Soleil,
      Sécheresse]
  - category: Planète
    clue: Un mot de l'espace ou de la science-fiction
    tags: [science]
    answers: [Pluton, Pulsar, Lune, Laser, Astéroïde, Astronaute, Neptune, Navette, Étoile, Éclipse,
      Extraterrestre, Télescope, Terre]
  - category: Camping
    clue: Un objet qu'on emporte en vacances
    tags: [travel]
    answers: [Crème solaire, Casquette, Appareil photo, Anorak, Maillot de bain, Matelas, Passeport, Parasol,
      Imperméable, iPad, Nécessaire de toilette, Nu-pieds, Gourde, Guide]
  - category: Trajet
    clue: Ce qu'on voit dans une gare ou un aéroport
    tags: [travel, places]
    answers: [Train, Tapis roulant, Tour de contrôle, Rail, Restaurant, Avion, Ascenseur, Journaux, Jet,
      Escalator, Écran]
  - category: Mairie
    clue: Une ville ou un village de France
    proper: true
    tags: [places]
    answers: [Marseille, Metz, Amiens, Annecy, Issoire, Istres, Ivry-sur-Seine, Rennes, Rouen, Évreux, Épinal]
  - category: Atlas
    clue: Un pays, une région ou une île
    proper: true
    tags: [places, travel]
    answers: [Allemagne, Alsace, Australie, Tunisie, Tahiti, Liban, Lorraine, Sénégal, Sicile]
  - category: Escale
    clue: Une ville hors de France
    proper: true
    tags: [places, travel]
    answers: [Édimbourg, Eindhoven, Erevan, Sydney, Séville, Casablanca, Chicago, Athènes, Amsterdam, Londres,
      Lisbonne]
  - category: Prénom
    clue: Un prénom de fille ou de garçon
    proper: true
    tags: [people]
    answers: [Paul, Perrine, Romain, Rose, Emma, Étienne, Nathan, Nora, Olivier, Océane, Manon, Mehdi]
  - category: Panthéon
    clue: Une personne qui a marqué l'histoire, les arts ou les sciences
    proper: true
    tags: [history, people]
    answers: [Pasteur, Picasso, Aristote, Archimède, Napoléon, Newton, Nelson Mandela, Toutânkhamon, Tolstoï,
      Hugo, Henri IV, Einstein, Édith Piaf, Olympe de Gouges, Offenbach]
  - category: Idoles
    clue: Une célébrité du sport, de la chanson ou de l'écran
    proper: true
    tags: [people, music, sport]
    answers: [Indila, Isabelle Adjani, Dany Boon, Didier Deschamps, Omar Sy, Orelsan, Louane, Lionel Messi,
      Ed Sheeran, Emma Watson, Stromae, Sophie Marceau]
  - category: Héros
    clue: Un personnage de BD, de roman ou de dessin animé
    proper: true
    tags: [books, screen]
    answers: [Harry Potter, Haddock, Esmeralda, Elsa, Rantanplan, Raiponce, Obélix, Olaf, Spirou, Simba]
  - category: Cinéma
    clue: Le titre d'un film ou d'une série
    proper: true
    tags: [screen]
    answers: [Cars, Camping, Intouchables, Indiana Jones, Narcos, Naruto, Encanto, Emily in Paris, Matrix,
      Mulan, Avatar, Aladdin]
  - category: Slogan
    clue: Une marque ou une enseigne
    proper: true
    tags: [work]
    answers: [Samsung, Sephora, Lego, Lacoste, Orangina, Orange, Google, Gucci, Adidas, Auchan, Nike, Nutella]
  - category: Métier
    clue: Un travail qu'on peut faire pour gagner sa vie
    proper: false
    tags: [work, people]
    answers: [Médecin, Maçon, Électricien, Enseignant, Écrivain, Traducteur, Tailleur, Infirmier, Ingénieur,
      Réalisateur, Routier]
  - category: Portrait
    clue: Un adjectif pour décrire quelqu'un
    proper: false
    tags: [people, words]
    answers: [Patient, Poli, Optimiste, Orgueilleux, Rêveur, Roux, Rusé, Timide, Têtu, Travailleur, Aimable,
      Avare, Intelligent, Inventif]
  - category: Moral
    clue: Une émotion, une humeur ou un état d'esprit
    proper: false
    tags: [people]
    answers: [Mélancolie, Mépris, Optimisme, Orgueil, Rage, Regret, Amour, Angoisse, Lassitude, Liesse]
  - category: Bravo
    clue: Un mot qui fait plaisir dans un compliment
    tags: [words, people]
    answers: [Beau, Brillant, Ravissant, Remarquable, Adorable, Admirable, Vaillant, Virtuose, Original,
      Organisé]
  - category: Corps
    clue: Une partie du corps, visible ou cachée
    proper: false
    tags: [body]
    answers: [Cœur, Coude, Oreille, Orteil, Rein, Rotule, Pied, Poumon, Sourcil, Sternum]
  - category: Pharmacie
    clue: Un mot qu'on entend chez le médecin
    tags: [body, science]
    answers: [Piqûre, Pansement, Hôpital, Hypertension, Allergie, Angine, Antibiotique, Rhume, Radio,
      Migraine, Médicament, Comprimé, Consultation, Infection, Insomnie, Examen, Entorse]
  - category: Placard
    clue: "Ça se porte : vêtement, chaussure, bijou ou accessoire"
    tags: [clothes]
    answers: [Pantalon, Pull, Lunettes, Legging, Anorak, Alliance, Anneau, Chemise, Collier, Robe, Ruban,
      Débardeur, Doudoune]
  - category: Brocante
    clue: Un objet d'occasion qu'on pourrait dénicher au vide-grenier
    tags: [home, open]
    answers: [Buffet, Bibelot, Radio, Roman, Ouvre-boîte, Outil, Cadre, Chaise, Assiette, Armoire, Nappe,
      Nounours, Tableau, Théière, Échiquier, Encrier]
  - category: Maison
    clue: Une pièce, un meuble ou un objet de chez soi
    tags: [home]
    answers: [Miroir, Matelas, Armoire, Aspirateur, Interrupteur, Imprimante, Salon, Sofa, Oreiller,
      Ordinateur, Nappe, Niche]
  - category: Bricolage
    clue: Un outil, un matériau ou une fourniture pour les travaux
    tags: [home, work]
    answers: [Boulon, Brique, Rabot, Râpe, Isolant, Interrupteur, Clou, Colle, Œillet, OSB, Lime, Lambris,
      Agrafeuse, Acier, Grillage, Gravier, Échelle, Écrou]
  - category: Garage
    clue: Un véhicule ou l'une de ses pièces
    tags: [travel]
    answers: [Guidon, Gyrophare, Galerie, Autobus, Avion, Amortisseur, Roue, Rétroviseur, Embrayage,
      Essuie-glace]
  - category: Cités
    clue: Un commerce, un bâtiment ou un lieu de la ville
    tags: [places]
    answers: [Cinéma, Cathédrale, Immeuble, Impasse, Théâtre, Tribunal, École, Épicerie, Stade, Supermarché]
  - category: Stade
    clue: Un sport, ou ce qu'il faut pour le pratiquer
    tags: [sport]
    answers: [Ski, Surf, Tennis, Tatami, Athlétisme, Aviron, Danse, Dossard, Escrime, Équitation]
  - category: Concert
    clue: Un instrument, une danse ou un autre mot de la musique
    tags: [music]
    answers: [Clarinette, Chorale, Contrebasse, Orgue, Orchestre, Note, Noire, Enceinte, Électro, Rock,
      Refrain, Trompette, Tango]
  - category: Sapin
    clue: Un cadeau qu'on aimerait déballer à Noël
    tags: [celebrations, open]
    answers: [Skateboard, Smartphone, Album, Appareil photo, Puzzle, Parfum, Instrument de musique, iPad,
      Nounours, Nintendo Switch]
  - category: Mardi gras
    clue: Un déguisement pour le carnaval
    tags: [celebrations, clothes]
    answers: [Magicien, Momie, Arlequin, Astronaute, Ange, Robot, Reine, Roi, Diable, Dragon, Infirmière,
      Inspecteur, Gladiateur, Gorille, Sorcière, Squelette]
  - category: Dragon
    clue: Un personnage ou une créature des contes et légendes
    tags: [books]
    answers: [Diable, Druide, Roi, Raiponce, Aladin, Arthur, Géant, Gnome, Ogre, Ondine, Nain, Nymphe]
  - category: Chevalier
    clue: Un mot qui fait penser au Moyen Âge
    tags: [history]
    answers: [Château, Croisade, Heaume, Héraut, Épée, Écuyer, Étendard, Vassal, Vitrail, Armure, Arbalète,
      Lance, Luth, Indulgence, Inquisition, Roi, Rempart]
  - category: Frisson
    clue: Ce qui peut faire peur
    tags: [books, screen]
    answers: [Fantôme, Foudre, Requin, Rat, Incendie, Inondation, Serpent, Sorcière, Squelette, Orage,
      Obscurité, Nuit, Noyade]
  - category: Vacarme
    clue: Un objet, un animal ou un phénomène bruyant
    tags: [music, science]
    answers: [Voiture, Volcan, Avion, Alarme, Aspirateur, Cloche, Coq, Réveil, Radio, Moto, Marteau-piqueur,
      Explosion, Éléphant]
  - category: Colosse
    clue: Quelque chose de plus grand que toi
    tags: [science, open]
    answers: [Château, Camion, Océan, Orque, Obélisque, Lampadaire, Locomotive, Stade, Séquoia, Sous-marin,
      Éléphant, Église]
  - category: Poche
    clue: Un objet assez petit pour tenir dans la main
    tags: [home, open]
    answers: [Pièce, Peigne, Ocarina, Ouvre-boîte, Clé, Crayon, Hameçon, Harmonica, Épingle, Élastique]
  - category: Éclats
    clue: Un objet qui se casse ou se déchire facilement
    tags: [home]
    answers: [Écran, Enveloppe, Cristal, Collant, Lunettes, Lustre, Assiette, Ampoule, Tasse, Théière,
      Soucoupe, Saladier]
  - category: Portable
    clue: Un mot des écrans, d'Internet ou des jeux vidéo
    tags: [screen, games]
    answers: [Pixel, Pseudo, Ordinateur, Onglet, Réseau, Routeur, Tablette, Téléchargement, Application,
      Avatar, Blog, Bug, Lien, Logiciel, Émoji, E-mail]
  - category: Dimanche
    clue: Un loisir pour un jour sans école
    tags: [games, sport]
    answers: [Dessin, Danse, Informatique, Improvisation, Musique, Modélisme, Accrobranche, Aquarelle,
      Natation, Navigation, Cinéma, Cuisine, Handball, Hockey, Équitation, Escalade]
  - category: Palette
    clue: Une couleur, ou ce qui sert à dessiner et à peindre
    tags: [art]
    answers: [Pinceau, Pastel, Aquarelle, Azur, Lilas, Lavande, Encre, Émeraude, Écarlate, Toile, Turquoise,
      Taille-crayon]
  - category: Métal
    clue: Un objet en fer, en acier ou en or
    tags: [science, home]
    answers: [Marteau, Médaille, Épée, Enclume, Tenaille, Trombone, Aiguille, Ancre, Lingot, Lame]
