# language: es
# Generado a partir de features/en/36-high-low-opening.feature y de los catálogos. No lo edite.
Característica: Quién actúa primero en el stud ocho o mejor

  Antecedentes:
    Dado que se juega stud ocho o mejor con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno

  @id:stud-8-lowest-upcard @bring-in.lowest-card
  Esquema del escenario: La carta descubierta más baja pone el bring-in, y aquí el as es alto
    Cuando la tercera calle trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | K♦ 9♥ 3♣            | 3       |
      | 2 | A♣ 2♠ 8♦            | 2       |
      | 3 | K♠ A♣ A♦            | 1       |

  @id:stud-8-lowest-suit @bring-in.suit-order
  Escenario: Entre dos doses, pone el bring-in el palo más bajo
    Cuando la tercera calle trae 2♥ A♣ 2♦
    Entonces el jugador 3 debe poner el bring-in

  @id:stud-8-highest-board @opening.best-board
  Esquema del escenario: El juego a la vista más alto actúa primero, con el as alto, por bajo que sea otro
    Cuando la tercera calle trae K♦ 4♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae <cartas descubiertas>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | Q♠ 5♦ 2♥            | 1       |
      | 2 | Q♠ A♦ 2♥            | 2       |
      | 3 | Q♠ A♦ 3♥            | 3       |

  @id:stud-8-high-board-all-in @opening.all-in
  Escenario: Si el juego a la vista más alto está all-in, actúa primero el siguiente jugador a su izquierda
    Dado que los stacks son 3, 100 y 100
    Cuando la tercera calle trae K♦ 4♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae K♠ 2♦ A♥
    Entonces es el turno del jugador 2

  @id:stud-8-equal-boards-by-book @opening.equal-boards
  Esquema del escenario: Entre juegos a la vista altos iguales, actúa primero el más cercano a la izquierda del crupier, sean cuales sean los palos
    Dado que el reglamento es <reglamento>
    Cuando la tercera calle trae 3♦ A♣ A♠
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 5♥ 7♦ 7♠
    Entonces es el turno del jugador 2

    Ejemplos:
      | # | reglamento           |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |

  @id:option-equal-boards-stud-8 @opening.equal-boards
  Escenario: La casa puede deshacer un empate por el palo, y entonces el as es la carta más alta
    Dado que la opción de la casa equal-boards es suit
    Cuando la tercera calle trae 3♦ A♣ A♠
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 5♥ 7♠ 7♦
    Entonces es el turno del jugador 3

  @id:stud-8-open-pair @betting.fixed-limit
  Esquema del escenario: En el stud ocho o mejor, una pareja en la cuarta calle no permite la apuesta grande
    Dado que el reglamento es <reglamento>
    Cuando la tercera calle trae K♦ 4♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae K♠ 5♦ 2♥
    Entonces el jugador 1 solo puede retirarse, pasar o apostar 4
    Cuando el jugador 1 apuesta 4
    Entonces el jugador 2 solo puede retirarse, igualar 4 o subir a 8

    Ejemplos:
      | # | reglamento           |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |

  @id:option-open-pair-big-bet-stud-8 @betting.open-pair
  Escenario: La casa puede permitir la apuesta grande con una pareja a la vista en el stud ocho o mejor
    Dado que la opción de la casa open-pair-big-bet es true
    Cuando la tercera calle trae K♦ 4♥ 3♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae K♠ 5♦ 2♥
    Entonces el jugador 1 solo puede retirarse, pasar, apostar 4 o apostar 8
