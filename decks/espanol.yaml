# Para jugar en español, en familia o en clase, a partir de 12 años.
# Las respuestas de ejemplo las escribió un modelo de lenguaje (model-written).
name: Español
language: es
cards:
  - category: Mochila
    clue: Algo que hay en un aula
    tags: [school]
    answers: [Mapa, Mesa, Ordenador, Organizador, Cuaderno, Compás, Hoja, Horario, Impresora, Imán, Lápiz,
      Libro, Agenda, Atlas]
  - category: Cartas
    clue: Un juego de calle, de naipes o de mesa
    tags: [games, school]
    answers: [Canicas, Comba, Ajedrez, Ahorcado, Adivinanzas, Rayuela, Risk, Tres en raya, Tute, Solitario,
      Scrabble]
  - category: Dictado
    clue: Una palabra que lleva tilde
    tags: [words, school]
    answers: [Día, Difícil, Dragón, Índice, Imán, Café, Camión, Teléfono, Túnel, Árbol, Azúcar, Océano,
      Órgano]
  - category: Restar
    clue: Una palabra que se usa al calcular o en geometría
    tags: [school, science]
    answers: [Radio, Raíz, Rombo, Ecuación, Esfera, Suma, Segmento, Triángulo, Trapecio, Ángulo, Área]
  - category: Verbos
    clue: Un verbo terminado en -ar
    proper: false
    tags: [words, school]
    answers: [Viajar, Volar, Escuchar, Estudiar, Remar, Regalar, Bailar, Buscar, Olvidar, Ordenar, Saltar,
      Soñar]
  - category: Sílabas
    clue: Una palabra de tres sílabas exactas
    tags: [words]
    answers: [Sábado, Semana, Sombrero, Iglesia, Invierno, Lámpara, Lechuga, Amigo, Abeja, Araña, Botella,
      Ballena]
  - category: Inglés
    clue: Una palabra inglesa que casi todo el mundo entiende
    tags: [words]
    answers: [Internet, Ice, "No", News, Good, Game, Love, Like, Email, Easy, Stop, Sorry]
  - category: Canción
    clue: Una palabra terminada en -ón
    tags: [words]
    answers: [Camión, Corazón, Colchón, Avión, Algodón, Nación, Narración, Notación, Ilusión, Invitación,
      Oración, Opinión]
  - category: Receta
    clue: Un ingrediente o un utensilio de cocina
    tags: [food, home]
    answers: [Rallador, Rodillo, Espátula, Escurridor, Espinacas, Cuchara, Cebolla, Tomate, Tenedor, Aceite,
      Ajo]
  - category: Postre
    clue: Algo dulce, de la fruta a la repostería
    tags: [food]
    answers: [Pastel, Pera, Oblea, Orejones, Sandía, Sorbete, Tarta, Turrón, Rosquilla, Roscón, Ensaimada,
      Éclair]
  - category: Mercado
    clue: Un producto fresco que se vende en un puesto
    tags: [food, places]
    answers: [Manzana, Merluza, Espinacas, Espárragos, Rábano, Repollo, Cebolla, Cereza, Alcachofa, Atún,
      Dorada, Durazno, Ostras, Oreja de cerdo]
  - category: Mantel
    clue: Algo que se toma en el desayuno o en la merienda
    tags: [food]
    answers: [Magdalena, Mermelada, Avena, Arepa, Naranja, Nueces, Tostada, Té, Ensaimada, Empanada, Leche,
      Limonada]
  - category: Tapas
    clue: Un plato o un bocado salado, de cualquier país
    tags: [food]
    answers: [Tortilla, Tacos, Albóndigas, Arepa, Aceitunas, Paella, Pizza, Sushi, Salmorejo]
  - category: Compra
    clue: Algo del supermercado que no se come ni se bebe
    tags: [home]
    answers: [Champú, Cepillo, Olla, Organizador, Maquinilla, Mascarilla, Pilas, Pañales, Recogedor, Rímel,
      Ambientador, Algodón]
  - category: Animales
    clue: Un animal que vuela o que nada
    tags: [animals]
    answers: [Águila, Atún, Abeja, Nutria, Narval, Ibis, Iguana, Mariposa, Medusa, Loro, Lubina, Estornino,
      Esturión, Salmón, Sardina]
  - category: Garras
    clue: Un animal de cuatro patas
    tags: [animals]
    answers: [Gato, Guepardo, Ardilla, Asno, Antílope, Ratón, Rinoceronte, Reno, Sapo, Salamandra]
  - category: Parcela
    clue: "Algo que se planta: árbol, flor, fruta o verdura"
    tags: [nature, food]
    answers: [Pino, Patata, Almendro, Ajo, Amapola, Rosal, Roble, Cerezo, Clavel, Encina, Espinaca, Lechuga,
      Limonero]
  - category: Sendero
    clue: Algo que se puede ver en una excursión por el monte
    tags: [nature]
    answers: [Seta, Sauce, Erizo, Encina, Escarabajo, Nido, Nube, Desfiladero, Dehesa, Río, Roca, Oruga,
      Ortiga]
  - category: Granero
    clue: Un animal, un cultivo o una herramienta del campo
    tags: [animals, work]
    answers: [Gallina, Guadaña, Rastrillo, Remolacha, Regadera, Arado, Avena, Nabo, Naranjo, Espárrago,
      Empacadora, Oveja, Olivo]
  - category: Costa
    clue: Algo que se ve en la playa o bajo el mar
    tags: [nature, travel]
    answers: [Cangrejo, Concha, Ola, Ostra, Sombrilla, Socorrista, Toalla, Tiburón, Arena, Alga]
  - category: Tormenta
    clue: Una palabra que se oye en el pronóstico del tiempo
    tags: [nature, science]
    answers: [Temperatura, Trueno, Tornado, Ola de calor, Oleaje, Rayo, Racha, Marejada, Máxima, Escarcha,
      Estabilidad, Niebla, Nieve, Anticiclón, Aguacero]
  - category: Verano
    clue: Algo que asocias con los meses de calor
    tags: [nature, travel]
    answers: [Vacaciones, Ventilador, Excursión, Espeto, Refresco, Raqueta, Abanico, Agosto, Natación, Nevera,
      Ola, Orilla]
  - category: Planeta
    clue: Una palabra del espacio o de la ciencia ficción
    tags: [science]
    answers: [Plutón, Púlsar, Luna, Láser, Astronauta, Asteroide, Alienígena, Nave, Nebulosa, Estrella,
      Eclipse, Telescopio, Tierra]
  - category: Maleta
    clue: Algo que metes en el equipaje para las vacaciones
    tags: [travel]
    answers: [Mapa, Medicinas, Abrigo, Adaptador, Auriculares, Libro, Linterna, Esponja, Espejo, Toalla,
      Traje de baño]
  - category: Camino
    clue: Algo que se ve en la carretera o junto a ella
    tags: [travel, places]
    answers: [Camión, Cuneta, Arcén, Autobús, Moto, Mirador, Indicador, Intersección, Neumático,
      Nave industrial, Obras, Olivar]
  - category: Hispano
    clue: Una ciudad, región o país donde se habla español
    proper: true
    tags: [places, travel]
    answers: [Honduras, Huelva, Ibiza, Iquitos, Sevilla, Santiago, Perú, Panamá, Argentina, Andalucía,
      Nicaragua, Navarra, Oviedo, Oaxaca]
  - category: Atlas
    clue: Un país, una isla o un río
    proper: true
    tags: [places, travel]
    answers: [Alemania, Amazonas, Australia, Tajo, Tenerife, Lanzarote, Líbano, Suecia, Sena]
  - category: Capital
    clue: Una ciudad donde el idioma principal no es el español
    proper: true
    tags: [places, travel]
    answers: [Copenhague, Chicago, Atenas, Ámsterdam, Ankara, París, Praga, Islamabad, Indianápolis, Tokio,
      Toronto, Londres, Lisboa]
  - category: Nombre
    clue: Un nombre de chica o de chico
    proper: true
    tags: [people]
    answers: [Nuria, Nicolás, Óscar, Olga, María, Mateo, Beatriz, Bruno, Rosa, Raúl, Elena, Enrique]
  - category: Apellido
    clue: Un apellido que podría salir al pasar lista
    proper: true
    tags: [people]
    answers: [Álvarez, Alonso, Pérez, Prieto, Espinosa, Escobar, López, Lozano, León, Iglesias, Ibáñez, Díaz,
      Domínguez, Ortiz, Ortega]
  - category: Historia
    clue: Una persona célebre que ya no vive
    proper: true
    tags: [history, people]
    answers: [Homero, Hernán Cortés, Isabel la Católica, Isaac Newton, Isaac Albéniz, Sócrates, Simón Bolívar,
      Tutankamón, Teresa de Calcuta, Ovidio, Octavio Paz, Rembrandt, Rubén Darío, Aristóteles,
      Albert Einstein]
  - category: Famosos
    clue: Una estrella del deporte, la música o la pantalla
    proper: true
    tags: [people, music, sport]
    answers: [Fernando Alonso, Fernando Torres, Antonio Banderas, Aitana, Messi, Maluma, Ozuna,
      Olivia Rodrigo, Orlando Bloom, Shakira, Sergio Ramos, Salma Hayek]
  - category: Cómics
    clue: Un personaje de historieta, de libro o de dibujos animados
    proper: true
    tags: [books, screen]
    answers: [Cenicienta, Caperucita Roja, Condorito, Obélix, Olaf, Mafalda, Mortadelo, Iron Man, Idéfix,
      Superman, Snoopy]
  - category: Estreno
    clue: El título de una película o de una serie
    proper: true
    tags: [screen]
    answers: [Encanto, Élite, Enredados, Shrek, Stranger Things, Titanic, Toy Story, Ratatouille, Rocky,
      Narcos, Naruto, Oppenheimer, Ocho apellidos vascos]
  - category: Marcas
    clue: Una marca o una cadena de tiendas
    proper: true
    tags: [work]
    answers: [Mercadona, Mango, Adidas, Apple, Amazon, Repsol, Renault, Coca-Cola, Carrefour, Samsung, Seat]
  - category: Empleo
    clue: Un oficio o una profesión
    proper: false
    tags: [work, people]
    answers: [Enfermera, Electricista, Escritor, Médica, Mecánico, Panadero, Piloto, Librera, Locutor,
      Oculista, Orfebre]
  - category: Perfil
    clue: Un adjetivo para describir a una persona
    proper: false
    tags: [people, words]
    answers: [Paciente, Perezoso, Educado, Egoísta, Rubio, Responsable, Fuerte, Fiel, Inteligente, Ingenuo,
      Leal, Lento]
  - category: Ánimo
    clue: Una emoción o una manera de sentirse
    proper: false
    tags: [people]
    answers: [Alegría, Angustia, Nostalgia, Nerviosismo, Ira, Ilusión, Miedo, Melancolía, Orgullo, Odio]
  - category: Médico
    clue: Una palabra que se oye en la consulta o en el hospital
    tags: [body, science]
    answers: [Medicamento, Mareo, Enfermera, Escayola, Dolor, Diagnóstico, Inyección, Infección, Camilla,
      Cirugía, Operación, Otitis]
  - category: Corporal
    clue: Una parte del cuerpo, por dentro o por fuera
    proper: false
    tags: [body]
    answers: [Codo, Corazón, Ojo, Oreja, Ombligo, Rodilla, Riñón, Rótula, Pie, Pulmón, Abdomen, Axila, Lengua,
      Labio]
  - category: Percha
    clue: "Algo que se lleva puesto: ropa, calzado o complemento"
    tags: [clothes]
    answers: [Pantalón, Pulsera, Esmoquin, Enagua, Reloj, Rebeca, Camisa, Corbata, Huipil, Horquilla, Abrigo,
      Anillo]
  - category: Rastro
    clue: Algo que se puede comprar de segunda mano
    tags: [home, open]
    answers: [Radio, Reloj, Revista, Armario, Abrigo, Silla, Sofá, Tocadiscos, Tetera, Ordenador, Olla]
  - category: Hogar
    clue: Un cuarto, un mueble o un objeto de la casa
    tags: [home]
    answers: [Horno, Habitación, Olla, Ordenador, Grifo, Garaje, Armario, Alfombra, Radiador, Recibidor]
  - category: Taller
    clue: Una herramienta o un material para construir o reparar
    tags: [home, work]
    answers: [Taladro, Tornillo, Alicates, Arena, Lija, Ladrillo, Llave inglesa, Escalera, Espátula, Rodillo,
      Remache]
  - category: Pedales
    clue: Un vehículo o una de sus piezas
    tags: [travel]
    answers: [Patinete, Parabrisas, Embrague, Espejo, Excavadora, Depósito, Dirigible, Autobús, Avión, Lancha,
      Llanta, Submarino, Sillín]
  - category: Plazas
    clue: Un edificio, una tienda o un lugar de la ciudad
    tags: [places]
    answers: [Parque, Panadería, Librería, Lavandería, Ayuntamiento, Avenida, Aparcamiento, Zapatería,
      Zoológico, Supermercado, Sinagoga]
  - category: Medalla
    clue: Un deporte, o algo necesario para practicarlo
    tags: [sport]
    answers: [Maratón, Motociclismo, Esgrima, Esquí, Dardos, Disco, Atletismo, Ajedrez, Arco, Lucha,
      Lanzamiento de peso, Lacrosse]
  - category: Ritmo
    clue: Un instrumento, un baile u otra palabra de la música
    tags: [music]
    answers: [Rumba, Rock, Intervalo, Intérprete, Trompeta, Tango, Melodía, Maracas, Oboe, Orquesta]
  - category: Regalo
    clue: Algo que pedirías en la carta a los Reyes Magos
    tags: [celebrations, open]
    answers: [Reloj, Robot, Entradas, Estuche, Guitarra, Gafas de sol, Auriculares, Ajedrez, Libro, Lego,
      Ordenador, Oso de peluche]
  - category: Comparsa
    clue: Un disfraz para salir en carnaval
    tags: [celebrations, clothes]
    answers: [Caballero, Cocinero, Oso, Ogro, Momia, Mago, Pirata, Payaso, Astronauta, Ángel, Arlequín, Robot,
      Rey, Superhéroe, Sirena]
  - category: Dragón
    clue: Alguien o algo que aparece en cuentos y leyendas
    tags: [books]
    answers: [Duende, Doncella, Rey, Rapunzel, Aladino, Anillo, Gigante, Genio, Ogro, Oro, Ninfa, Nereida]
  - category: Castillo
    clue: Algo propio de la Edad Media
    tags: [history]
    answers: [Caballero, Cruzada, Armadura, Almena, Siervo, Señor feudal, Torneo, Trovador, Inquisición,
      Infante, Lanza, Laúd, Loriga, Ordalía, Orden de caballería]
  - category: Espanto
    clue: Algo que puede dar miedo
    tags: [books, screen]
    answers: [Esqueleto, Examen, Serpiente, Sangre, Pesadilla, Payaso, Araña, Altura, Noche, Naufragio,
      Tormenta, Tiburón, Oscuridad, Ogro]
  - category: Jaleo
    clue: Algo que hace mucho ruido
    tags: [music, science]
    answers: [Jauría, Jet, Avión, Alarma, Lavadora, Locomotora, Explosión, Excavadora, Orquesta, Obra]
  - category: Gigante
    clue: Algo más grande que tú
    tags: [science, open]
    answers: [Grúa, Gorila, Glaciar, Iglesia, Iceberg, Avión, Autobús, Nave, Noria, Torre, Tren, Elefante,
      Edificio]
  - category: Migaja
    clue: Algo tan pequeño que cabe en una mano
    tags: [home, open]
    answers: [Moneda, Mosca, Imán, Imperdible, Goma, Guisante, Anillo, Aguja, Aceituna, Jabón, Judía]
  - category: Cables
    clue: Algo que funciona con enchufe, pilas o batería
    tags: [home, science]
    answers: [Cafetera, Calculadora, Aspiradora, Altavoz, Batidora, Bombilla, Lavadora, Linterna, Estufa,
      Exprimidor, Secador, Smartphone]
  - category: Verbena
    clue: Algo que se ve, se oye o se come en las fiestas del pueblo
    tags: [celebrations, food]
    answers: [Vaquilla, Vino, Encierro, Escenario, Empanada, Rifa, Romería, Baile, Banda, Noria,
      Nubes de azúcar, Algodón de azúcar, Atracciones]
  - category: Domingo
    clue: Algo que se puede hacer en un día libre
    tags: [games, sport]
    answers: [Dormir, Dibujar, Oír música, Ordenar, Observar aves, Montar en bici, Merendar, Ir al cine,
      Invitar a amigos, Nadar, Navegar, Golf, Grabar vídeos]
  - category: Pelota
    clue: Algo redondo
    tags: [science]
    answers: [Plato, Perla, Esfera, Ensaimada, Luna, Lenteja, Ojo, Oblea, Tapón, Tortilla, Anillo, Aro]
