# Para jugar en español, en familia o en clase, a partir de 12 años.
name: Español
language: es
cards:
  - category: Mochila
    clue: Algo que se puede encontrar en la escuela
  - category: Recreo
    clue: Un juego, un deporte u otra forma de pasar el rato
  - category: Dictado
    clue: Una palabra que lleva tilde
  - category: Restar
    clue: Una palabra que se usa al calcular o en geometría
  - category: Verbos
    clue: Un verbo terminado en -ar
    proper: false
  - category: Sílabas
    clue: Una palabra de tres sílabas exactas
  - category: Inglés
    clue: Una palabra inglesa que casi todo el mundo entiende
  - category: Canción
    clue: Una palabra terminada en -ón
  - category: Receta
    clue: Un ingrediente o un utensilio de cocina
  - category: Postre
    clue: Algo dulce, de la fruta a la repostería
  - category: Mercado
    clue: Algo que se vende en un puesto
  - category: Mantel
    clue: Algo que se come o se bebe
  - category: Tapas
    clue: Un plato o un bocado salado, de cualquier país
  - category: Compra
    clue: Algo que pasa por la caja del supermercado
  - category: Animales
    clue: Un animal, ya corra, vuele o nade
  - category: Garras
    clue: Un animal de cuatro patas
  - category: Parcela
    clue: "Algo que se planta: árbol, flor, fruta o verdura"
  - category: Sendero
    clue: Algo que se puede ver en una excursión por el monte
  - category: Granero
    clue: Algo que vive, crece o se usa en el campo
  - category: Costa
    clue: Algo que se ve en la playa o bajo el mar
  - category: Tormenta
    clue: Una palabra que se oye en el pronóstico del tiempo
  - category: Verano
    clue: Algo que asocias con los meses de calor
  - category: Planeta
    clue: Una palabra del espacio o de la ciencia ficción
  - category: Maleta
    clue: Algo que te llevas de vacaciones
  - category: Camino
    clue: Algo que se ve por la ventanilla en un viaje largo
  - category: Hispano
    clue: Una ciudad, región o país donde se habla español
    proper: true
  - category: Atlas
    clue: Un país, una isla o un río
    proper: true
  - category: Capital
    clue: Una ciudad donde el idioma principal no es el español
    proper: true
  - category: Nombre
    clue: Un nombre de chica o de chico
    proper: true
  - category: Apellido
    clue: Un apellido que podría salir al pasar lista
    proper: true
  - category: Historia
    clue: Una persona célebre que ya no vive
    proper: true
  - category: Famosos
    clue: Una estrella del deporte, la música o la pantalla
    proper: true
  - category: Cómics
    clue: Un personaje de historieta, de libro o de dibujos animados
    proper: true
  - category: Estreno
    clue: El título de una película o de una serie
    proper: true
  - category: Marcas
    clue: Una marca o una cadena de tiendas
    proper: true
  - category: Empleo
    clue: Un oficio o una profesión
    proper: false
  - category: Perfil
    clue: Un adjetivo para describir a una persona
    proper: false
  - category: Ánimo
    clue: Una emoción o una manera de sentirse
    proper: false
  - category: Médico
    clue: Una palabra que se oye en la consulta o en el hospital
  - category: Corporal
    clue: Una parte del cuerpo, por dentro o por fuera
    proper: false
  - category: Percha
    clue: "Algo que se lleva puesto: ropa, calzado o complemento"
  - category: Rastro
    clue: Algo que se puede comprar de segunda mano
  - category: Hogar
    clue: Un cuarto, un mueble o un objeto de la casa
  - category: Taller
    clue: Una herramienta o un material para construir o reparar
  - category: Pedales
    clue: Un vehículo o una de sus piezas
  - category: Barrio
    clue: Algo que ves al pasear por la ciudad
  - category: Medalla
    clue: Un deporte, o algo necesario para practicarlo
  - category: Ritmo
    clue: Un instrumento, un baile u otra palabra de la música
  - category: Regalo
    clue: Algo que pedirías en la carta a los Reyes Magos
  - category: Comparsa
    clue: Un disfraz para salir en carnaval
  - category: Dragón
    clue: Alguien o algo que aparece en cuentos y leyendas
  - category: Castillo
    clue: Algo que ya existía en la Edad Media
  - category: Espanto
    clue: Algo que puede dar miedo
  - category: Jaleo
    clue: Algo que hace ruido
  - category: Gigante
    clue: Algo más grande que tú
  - category: Migaja
    clue: Algo tan pequeño que cabe en una mano
  - category: Cables
    clue: Algo que funciona con enchufe, pilas o batería
  - category: Verbena
    clue: Algo que se ve, se oye o se come en las fiestas del pueblo
  - category: Domingo
    clue: Algo que se puede hacer en un día sin clase
  - category: Pelota
    clue: Algo redondo
