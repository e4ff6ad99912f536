# Zum Spielen auf Deutsch, in der Familie oder in der Klasse, ab 12 Jahren.
# Die Beispielantworten hat ein Sprachmodell geschrieben (model-written).
name: Deutsch
language: de
cards:
  - category: Tafel
    clue: Das findet man im Klassenzimmer
    tags: [school]
    answers: [Tisch, Tinte, Atlas, Anspitzer, Füller, Federmappe, Etui, Englischbuch, Lineal, Landkarte]
  - category: Spielfeld
    clue: Ein Spiel oder ein Sport für draußen
    tags: [games, sport]
    answers: [Seilspringen, Schnitzeljagd, Plumpsack, Paddeln, Inlineskaten, Indiaca, Eierlauf, Eislaufen,
      Einradfahren, Lacrosse, Leichtathletik, Longboarden, Fangen, Fußball, Drachensteigen, Dosenwerfen]
  - category: Diktat
    clue: Ein Wort mit einem Doppelbuchstaben, wie „Sonne“
    tags: [words, school]
    answers: [Donner, Dattel, Irrtum, Idee, Kaffee, Koffer, Tasse, Teller, Tee, Affe, Allee]
  - category: Mathe
    clue: Ein Wort, das beim Rechnen oder in der Geometrie vorkommt
    tags: [school, science]
    answers: [Minus, Multiplikation, Addition, Achse, Teiler, Trapez, Hälfte, Hypotenuse, Ergebnis, Ecke]
  - category: Verben
    clue: Ein Verb in der Grundform, wie „singen“
    proper: false
    tags: [words, school]
    answers: [vergessen, verstehen, essen, erzählen, erklären, rennen, rufen, bauen, backen, nähen, nehmen]
  - category: Bandwurm
    clue: Ein Wort, das aus zwei oder mehr Nomen zusammengesetzt ist
    tags: [words]
    answers: [Baumhaus, Briefkasten, Apfelsaft, Armband, Nachthemd, Nussschale, Dachboden, Datenbank,
      Wasserfall, Wolkenkratzer, Uhrzeiger, Urlaubsfoto, Regenschirm, Rathaus, Mondlicht, Milchkanne]
  - category: Punkte
    clue: Ein Wort, in dem ein Ä, Ö oder Ü steckt
    tags: [words]
    answers: [Prüfung, Päckchen, Übung, Überraschung, Nähe, Nüsse, Käse, König, Tür, Träne, Erklärung,
      Eichhörnchen]
  - category: Silben
    clue: Ein Wort mit genau drei Silben
    tags: [words]
    answers: [Salami, Schmetterling, Instrument, Internet, Lineal, Libelle, Banane, Batterie, Elefant,
      Erdbeere, Nachtigall, November]
  - category: Vokabel
    clue: Ein englisches Wort, das fast jeder versteht
    tags: [words]
    answers: [Video, Voice, Open, Online, Kiss, King, Apple, Airport, Baby, Book, Easy, End, Love, Lunch]
  - category: Abendbrot
    clue: Das kann man aufs Brot legen oder streichen
    tags: [food]
    answers: [Aufschnitt, Avocado, Butter, Brie, Bierschinken, Ei, Emmentaler, Nutella, Nordseekrabben,
      Dauerwurst, Dorschleber, Radieschen, Remoulade, Obatzda, Olivenpaste, Tomate, Teewurst]
  - category: Pfanne
    clue: Eine Zutat oder ein Gerät zum Kochen und Backen
    tags: [food, home]
    answers: [Pfeffer, Paprika, Fett, Fleischwolf, Auflaufform, Anis, Nudeln, Nudelholz, Nelken, Ei, Essig]
  - category: Kompott
    clue: Etwas Süßes, von Obst bis Torte
    tags: [food]
    answers: [Kuchen, Kirsche, Orange, Obstsalat, Osterei, Marzipan, Mango, Pudding, Praline, Tiramisu,
      Traube, Trüffel]
  - category: Markt
    clue: Frische Ware von einem Stand
    tags: [food, places]
    answers: [Möhren, Milch, Äpfel, Aprikosen, Radieschen, Rosen, Käse, Kartoffeln, Tomaten, Tulpen]
  - category: Regale
    clue: Das gibt es im Supermarkt, aber man isst und trinkt es nicht
    tags: [home]
    answers: [Rasierer, Reiniger, Einwegbecher, Entkalker, Eimer, Glühbirne, Grillkohle, Alufolie,
      Abfallbeutel, Lappen, Lippenstift]
  - category: Tierpark
    clue: Ein Tier, egal ob es läuft, fliegt oder schwimmt
    tags: [animals]
    answers: [Tiger, Taube, Igel, Iltis, Elefant, Ente, Reh, Robbe, Rabe, Pinguin, Pferd, Affe, Adler, Kamel,
      Katze]
  - category: Pfoten
    clue: Ein Tier mit vier Beinen
    tags: [animals]
    answers: [Pferd, Panda, Fuchs, Frosch, Otter, Ochse, Tiger, Tapir, Esel, Elefant, Nashorn, Nilpferd]
  - category: Garten
    clue: "Das wächst: Baum, Blume, Obst oder Gemüse"
    tags: [nature, food]
    answers: [Gurke, Gänseblümchen, Apfel, Ahorn, Rose, Radieschen, Tulpe, Tanne, Eiche, Erdbeere, Nelke,
      Narzisse]
  - category: Waldweg
    clue: Das kann man beim Wandern in der Natur entdecken
    tags: [nature]
    answers: [Wildschwein, Wurzel, Wasserfall, Ameise, Ast, Laub, Lichtung, Dachs, Distel, Eichhörnchen,
      Eichel, Gras, Gipfel]
  - category: Traktor
    clue: Ein Tier, eine Pflanze oder ein Gerät in der Landwirtschaft
    tags: [animals, work]
    answers: [Truthahn, Tränke, Tomate, Roggen, Rind, Rechen, Anhänger, Apfelbaum, Kuh, Kartoffel, Ochse,
      Obstbaum]
  - category: Muschel
    clue: Das sieht man am Strand oder im Meer
    tags: [nature, travel]
    answers: [Möwe, Makrele, U-Boot, Urlauber, Sandburg, Seestern, Clownfisch, Containerschiff, Hai, Hering,
      Ebbe, Einsiedlerkrebs, Leuchtturm, Luftmatratze]
  - category: Alpen
    clue: Dabei denkt man an die Berge
    tags: [nature, travel]
    answers: [Alm, Abhang, Lawine, Lift, Piste, Pass, Edelweiß, Enzian, Nebel, Neuschnee]
  - category: Wolken
    clue: Ein Wort aus dem Wetterbericht
    tags: [nature, science]
    answers: [Wind, Wärme, Orkan, Ozonwert, Luftdruck, Luftfeuchtigkeit, Kälte, Kaltfront, Eisregen,
      Erwärmung, Nebel, Niederschlag]
  - category: Winter
    clue: Das gehört zur kalten Jahreszeit
    tags: [nature, celebrations]
    answers: [Weihnachten, Wollmütze, Iglu, Ingwertee, Nikolaus, Neujahr, Tannenbaum, Tauwetter, Eiszapfen,
      Erkältung, Rodeln, Raureif]
  - category: Planet
    clue: Ein Wort aus Weltraum, Raumfahrt oder Science-Fiction
    tags: [science]
    answers: [Pluto, Pulsar, Lichtjahr, Laser, Astronaut, Asteroid, Neptun, NASA, Erde, Erdumlaufbahn,
      Teleskop, Triebwerk]
  - category: Koffer
    clue: Das packt man für den Urlaub ein
    tags: [travel]
    answers: [Kamera, Kulturbeutel, Ohrstöpsel, Oberhemd, Flipflops, Föhn, Fernglas, E-Book-Reader,
      Erste-Hilfe-Set, Reisepass, Regenjacke]
  - category: Autobahn
    clue: Das sieht man auf oder neben der Straße
    tags: [travel, places]
    answers: [Ampel, Ausfahrt, Abschleppwagen, Unfall, Unterführung, Tankstelle, Tunnel, Ortsschild, Omnibus,
      Baustelle, Brücke, Haltestelle, Hecke, Notrufsäule, Nummernschild]
  - category: Heimat
    clue: Ein Ort in Deutschland, Österreich oder der Schweiz
    proper: true
    tags: [places]
    answers: [Hamburg, Hannover, Essen, Erfurt, Innsbruck, Ingolstadt, München, Mainz, Aachen, Augsburg,
      Trier, Thun]
  - category: Globus
    clue: Ein Land, eine Insel oder ein Fluss
    proper: true
    tags: [places, travel]
    answers: [Griechenland, Grönland, Luxemburg, Lech, Oder, Österreich, Brasilien, Borkum, Ungarn, Usedom,
      Spanien, Sylt]
  - category: Fernweh
    clue: Eine Stadt außerhalb des deutschen Sprachraums
    proper: true
    tags: [places, travel]
    answers: [Florenz, Fukuoka, Edinburgh, Eindhoven, Edmonton, Rom, Riga, Neapel, New York, Warschau,
      Washington, Helsinki, Havanna]
  - category: Vorname
    clue: So kann ein Mädchen oder ein Junge heißen
    proper: true
    tags: [people]
    answers: [Valentin, Vera, Oskar, Olivia, Robert, Ronja, Noah, Nina, Anna, Ali, Mia, Max, Emma, Elias]
  - category: Klingel
    clue: Ein Nachname, der an der Haustür stehen könnte
    proper: true
    tags: [people]
    answers: [Koch, Krüger, Lehmann, Lange, Lorenz, Ivanov, Imhof, Neumann, Nowak, Graf, Günther, Engel,
      Ebert]
  - category: Denkmal
    clue: Eine bekannte Person, die nicht mehr lebt
    proper: true
    tags: [history, people]
    answers: [Dürer, Darwin, Einstein, Elvis Presley, Napoleon, Newton, Kant, Kleopatra, Mozart, Marie Curie,
      Adenauer, Anne Frank, Luther, Leonardo da Vinci]
  - category: Promis
    clue: Ein Star aus Sport, Musik, Film oder Internet
    proper: true
    tags: [people, music, sport]
    answers: [Pink, Peter Maffay, Rihanna, Roger Federer, Otto Waalkes, Oliver Kahn, Manuel Neuer,
      Mark Forster, Ilkay Gündogan, Iris Berben, Shakira, Steffi Graf]
  - category: Helden
    clue: Eine Figur aus einem Buch, Comic oder Trickfilm
    proper: true
    tags: [books, screen]
    answers: [Harry Potter, Heidi, Elsa, Emil Tischbein, Eragon, Lucky Luke, Lisa Simpson, Donald Duck, Dumbo,
      Nemo, Nils Holgersson]
  - category: Filmabend
    clue: Der Titel eines Films oder einer Serie
    proper: true
    tags: [screen]
    answers: [Findet Nemo, Friends, Ice Age, Inception, Lindenstraße, Lola rennt, Matrix, Madagascar, Avatar,
      Aladdin, Barbie, Bambi, Encanto, Elemental, Notting Hill, Naruto, Dark, Das Dschungelbuch]
  - category: Werbung
    clue: Eine Marke oder eine Firma
    proper: true
    tags: [work]
    answers: [Wella, WMF, Edeka, Esprit, Rewe, Ritter Sport, Bosch, BMW, Uhu, Unilever, Nivea, Nike, Google,
      Gucci]
  - category: Arbeit
    clue: Ein Beruf
    proper: false
    tags: [work, people]
    answers: [Arzt, Anwältin, Richterin, Reporter, Bäcker, Busfahrerin, Elektriker, Erzieherin, Ingenieurin,
      Imker, Tischler, Tierärztin]
  - category: Zeugnis
    clue: Ein Adjektiv, das einen Menschen beschreibt
    proper: false
    tags: [people, words]
    answers: [zuverlässig, zielstrebig, ehrlich, eitel, unhöflich, unordentlich, geduldig, großzügig, nett,
      neugierig, intelligent, ideenreich, schüchtern, sportlich]
  - category: Laune
    clue: So kann man sich fühlen
    proper: false
    tags: [people]
    answers: [lustlos, leer, ängstlich, aufgeregt, unsicher, unglücklich, nervös, neidisch, einsam,
      erleichtert]
  - category: Skelett
    clue: Ein Körperteil, innen oder außen
    proper: false
    tags: [body]
    answers: [Schulter, Stirn, Knie, Kinn, Ellbogen, Elle, Eckzahn, Lunge, Leber, Trommelfell, Taille,
      Trizeps]
  - category: Apotheke
    clue: Ein Wort, das man in der Arztpraxis hört
    tags: [body, science]
    answers: [Allergie, Attest, Patient, Pflaster, Operation, Ohrenschmerzen, Tablette, Therapie, Husten,
      Hausarzt, Erkältung, Entzündung, EKG, Krankenkasse, Kopfschmerzen]
  - category: Garderobe
    clue: "Das trägt man: Kleidung, Schuhe oder Schmuck"
    tags: [clothes]
    answers: [Gürtel, Gummistiefel, Anorak, Armband, Rock, Ring, Regenmantel, Dirndl, Daunenjacke,
      Einstecktuch, Espadrilles, Einteiler, Ohrring, Overall, Bluse, Badehose]
  - category: Flohmarkt
    clue: Das kann man gebraucht kaufen
    tags: [home, open]
    answers: [Fahrrad, Fotoapparat, Lampe, Lederjacke, Ohrringe, Ölgemälde, Hut, Hocker, Mantel, Münzen,
      Aquarium, Akkordeon, Radio, Roman, Kommode, Kinderwagen, Teppich, Teekanne]
  - category: Wohnung
    clue: Ein Zimmer, ein Möbelstück oder sonst etwas im Haushalt
    tags: [home]
    answers: [Waschmaschine, Wohnzimmer, Ofen, Ohrensessel, Herd, Hocker, Nachttisch, Nähmaschine, Nudelsieb,
      Uhr, Untertasse, Gardine, Garderobe]
  - category: Baumarkt
    clue: Das braucht man zum Bauen, Basteln oder Reparieren
    tags: [home, work]
    answers: [Bohrer, Brett, Axt, Akkuschrauber, Acrylfarbe, Unterlegscheibe, Uhu, Mörtel, Maßband, Raspel,
      Rohrzange, Kleber, Kelle, Tapete, Tacker]
  - category: Garage
    clue: Ein Fahrzeug oder ein Teil davon
    tags: [travel]
    answers: [Gaspedal, Getriebe, Gabelstapler, Auto, Auspuff, Anhänger, Reifen, Roller, Eisenbahn, Einrad]
  - category: Stadtplan
    clue: Ein Gebäude, ein Geschäft oder ein Ort in der Stadt
    tags: [places]
    answers: [Schule, Supermarkt, Theater, Tankstelle, Turm, Apotheke, Arztpraxis, Altstadt, Dom, Drogerie,
      Park, Post, Laden, Litfaßsäule, Nagelstudio, Nachtclub]
  - category: Stadien
    clue: Eine Sportart oder etwas, das man dafür braucht
    tags: [sport]
    answers: [Schwimmen, Schläger, Tennis, Tor, Angeln, Aerobic, Darts, Diskus, Inlineskaten, Indiaca,
      Eishockey, Eiskunstlauf, Netz, Nordic Walking]
  - category: Konzert
    clue: Ein Instrument, ein Tanz oder ein anderes Wort aus der Musik
    tags: [music]
    answers: [Klavier, Klarinette, Oboe, Orchester, Note, Nationalhymne, Zither, Zugabe, E-Gitarre, Etüde,
      Rhythmus, Rumba, Trompete, Tango]
  - category: Nikolaus
    clue: Darüber würde man sich als Geschenk freuen
    tags: [celebrations, open]
    answers: [Nüsse, Notizbuch, Inlineskates, iPad, Kopfhörer, Kinogutschein, Ohrringe, Orangen, Lebkuchen,
      Lego, Armband, Adventskalender, Uhr, Ukulele, Schokolade, Skateboard]
  - category: Karneval
    clue: Eine Verkleidung für den Fasching
    tags: [celebrations, clothes]
    answers: [König, Katze, Astronaut, Arzt, Affe, Ritter, Roboter, Nixe, Ninja, Engel, Einhorn, Vampir,
      Vogelscheuche, Löwe, Lokführer]
  - category: Zauberwald
    clue: Das kommt in Märchen oder Sagen vor
    tags: [books]
    answers: [Zwerg, Zauberer, Aschenputtel, Aladin, Apfel, Ungeheuer, Unhold, Brunnen,
      Bremer Stadtmusikanten, Elfe, Einhorn, Riese, Rapunzel, Wolf, Wichtel, Lindwurm, Loreley, Drache,
      Dornröschen]
  - category: Turnier
    clue: Das gehört zu Rittern und Burgen
    tags: [history]
    answers: [Turm, Tor, Umhang, Untertan, Rüstung, Ross, Ringmauer, Narr, Nachtwächter, Innenhof, Insignien,
      Edelmann, Eisenhandschuh]
  - category: Grusel
    clue: Davor kann man Angst haben
    tags: [books, screen]
    answers: [Gespenst, Gewitter, Ratte, Räuber, Ungeheuer, Unfall, Spinne, Schlange, Einbrecher, Erdbeben,
      Löwe, Lawine]
  - category: Radau
    clue: Das macht Lärm
    tags: [music, science]
    answers: [Rasenmäher, Radio, Alarmanlage, Auto, Akkuschrauber, Donner, Düsenjet, Unwetter, U-Bahn]
  - category: Gigant
    clue: Das ist größer als du
    tags: [science, open]
    answers: [Giraffe, Gebirge, Gletscher, Insel, ICE, Auto, Arena, Nashorn, Nilpferd, Turm, Traktor]
  - category: Klein
    clue: Das passt in eine Hand
    tags: [home, open]
    answers: [Knopf, Kastanie, Lippenstift, Legostein, Ei, Erbse, Insekt, Ingwerknolle, Nuss, Nadel]
  - category: Strom
    clue: Das braucht eine Steckdose, einen Akku oder eine Batterie
    tags: [home, science]
    answers: [Staubsauger, Smartphone, Toaster, Taschenlampe, Radio, Rasierer, Ofen, Ohrhörer, Mixer,
      Mikrowelle]
  - category: Kirmes
    clue: Das sieht, hört oder isst man auf dem Volksfest
    tags: [celebrations, food]
    answers: [Karussell, Kinderschminken, Imbissbude, Irrgarten, Riesenrad, Rostbratwurst, Mandeln, Musik,
      Eis, Entenangeln, Schießbude, Schiffschaukel]
  - category: Kugel
    clue: Das ist rund
    tags: [science]
    answers: [Kreis, Knopf, Uhr, Untertasse, Globus, Golfball, Erde, Erbse, Lenkrad, Luftballon]
