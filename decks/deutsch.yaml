# Zum Spielen auf Deutsch, in der Familie oder in der Klasse, ab 12 Jahren.
name: Deutsch
language: de
cards:
  - category: Tafel
    clue: Das findet man in der Schule
  - category: Pausenhof
    clue: Das kann man draußen tun oder spielen
  - category: Diktat
    clue: Ein Wort mit einem doppelten Buchstaben
  - category: Mathe
    clue: Ein Wort, das beim Rechnen oder in der Geometrie vorkommt
  - category: Verben
    clue: Etwas, das man tun kann, in einem einzigen Wort
    proper: false
  - category: Bandwurm
    clue: Ein Wort, das aus zwei oder mehr Nomen zusammengesetzt ist
  - category: Punkte
    clue: Ein Wort, in dem ein Ä, Ö oder Ü steckt
  - category: Silben
    clue: Ein Wort mit genau drei Silben
  - category: Vokabel
    clue: Ein englisches Wort, das fast jeder versteht
  - category: Abendbrot
    clue: Das kann man essen oder trinken
  - category: Pfanne
    clue: Eine Zutat oder ein Gerät zum Kochen und Backen
  - category: Kompott
    clue: Etwas Süßes, von Obst bis Torte
  - category: Markt
    clue: Das wird samstags an einem Stand verkauft
  - category: Einkauf
    clue: Das liegt im Supermarkt auf dem Kassenband
  - category: Tierpark
    clue: Ein Tier, egal ob es läuft, fliegt oder schwimmt
  - category: Pfoten
    clue: Ein Tier mit vier Beinen
  - category: Garten
    clue: "Das wächst: Baum, Blume, Obst oder Gemüse"
  - category: Waldweg
    clue: Das kann man beim Wandern entdecken
  - category: Bauernhof
    clue: Das lebt, wächst oder arbeitet auf dem Land
  - category: Nordsee
    clue: Das sieht man am Strand oder im Meer
  - category: Alpen
    clue: Dabei denkt man an die Berge
  - category: Wolken
    clue: Ein Wort aus dem Wetterbericht
  - category: Winter
    clue: Das gehört zur kalten Jahreszeit
  - category: Planet
    clue: Ein Wort aus Weltraum, Raumfahrt oder Science-Fiction
  - category: Koffer
    clue: Das nimmt man mit in den Urlaub
  - category: Autobahn
    clue: Das sieht man auf einer langen Fahrt aus dem Fenster
  - category: Heimat
    clue: Ein Ort in Deutschland, Österreich oder der Schweiz
    proper: true
  - category: Globus
    clue: Ein Land, eine Insel oder ein Fluss
    proper: true
  - category: Fernweh
    clue: Eine Stadt, in der Deutsch nicht Landessprache ist
    proper: true
  - category: Vorname
    clue: So kann ein Mädchen oder ein Junge heißen
    proper: true
  - category: Klingel
    clue: Ein Nachname, der an der Haustür stehen könnte
    proper: true
  - category: Denkmal
    clue: Eine bekannte Person, die nicht mehr lebt
    proper: true
  - category: Promis
    clue: Ein Star aus Sport, Musik, Film oder Internet
    proper: true
  - category: Helden
    clue: Eine Figur aus einem Buch, Comic oder Trickfilm
    proper: true
  - category: Filmabend
    clue: Der Titel eines Films oder einer Serie
    proper: true
  - category: Werbung
    clue: Eine Marke oder eine Firma
    proper: true
  - category: Arbeit
    clue: Ein Beruf
    proper: false
  - category: Zeugnis
    clue: Ein Adjektiv, das einen Menschen beschreibt
    proper: false
  - category: Laune
    clue: So kann man sich fühlen
    proper: false
  - category: Skelett
    clue: Ein Körperteil, innen oder außen
    proper: false
  - category: Apotheke
    clue: Ein Wort, das man in der Arztpraxis hört
  - category: Garderobe
    clue: "Das trägt man: Kleidung, Schuhe oder Schmuck"
  - category: Flohmarkt
    clue: Das kann man gebraucht kaufen
  - category: Wohnung
    clue: Ein Zimmer, ein Möbelstück oder sonst etwas im Haushalt
  - category: Baumarkt
    clue: Das braucht man zum Bauen, Basteln oder Reparieren
  - category: Garage
    clue: Ein Fahrzeug oder ein Teil davon
  - category: Stadtplan
    clue: Daran kommt man in der Stadt vorbei
  - category: Sportfest
    clue: Eine Sportart oder etwas, das man dafür braucht
  - category: Konzert
    clue: Ein Instrument, ein Tanz oder ein anderes Wort aus der Musik
  - category: Nikolaus
    clue: Darüber würde man sich als Geschenk freuen
  - category: Karneval
    clue: So kann man sich verkleiden
  - category: Zauberwald
    clue: Das kommt in Märchen oder Sagen vor
  - category: Turnier
    clue: Das gab es schon zur Zeit der Ritter
  - category: Grusel
    clue: Davor kann man Angst haben
  - category: Radau
    clue: Das macht Geräusche
  - category: Gigant
    clue: Das ist größer als du
  - category: Winzig
    clue: Das passt in eine Hand
  - category: Strom
    clue: Das braucht eine Steckdose, einen Akku oder eine Batterie
  - category: Kirmes
    clue: Das sieht, hört oder isst man auf dem Volksfest
  - category: Kugel
    clue: Das ist rund
