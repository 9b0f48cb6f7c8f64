# language: es
# Generado a partir de features/en/33-razz-opening.feature y de los catálogos. No lo edite.
Característica: Quién actúa primero en el razz

  Antecedentes:
    Dado que se juega razz con apuestas de 4/8
    Y que el número de jugadores es 3, con 100 cada uno

  @id:razz-highest-upcard @bring-in.highest-card
  Esquema del escenario: La carta descubierta más alta pone el bring-in
    Cuando la tercera calle trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | K♦ 9♥ 3♣            | 1       |
      | 2 | 2♠ 3♠ 4♣            | 3       |
      | 3 | J♠ Q♣ 10♠           | 2       |

  @id:razz-ace-does-not-bring-in @bring-in.highest-card
  Esquema del escenario: El as es bajo, así que cualquier otra carta pone el bring-in antes que un as
    Cuando la tercera calle trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | A♠ 5♦ K♣            | 3       |
      | 2 | A♠ 2♣ A♥            | 2       |

  @id:razz-highest-suit @bring-in.highest-suit
  Esquema del escenario: Entre cartas altas iguales, pone el bring-in el palo más alto
    Cuando la tercera calle trae <cartas descubiertas>
    Entonces el jugador <asiento> debe poner el bring-in

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | K♥ K♠ 4♦            | 2       |
      | 2 | Q♥ 4♠ Q♦            | 1       |
      | 3 | 9♣ 2♠ 9♦            | 3       |
      | 4 | A♣ A♥ A♦            | 2       |

  @id:razz-only-the-high-card-opens @bring-in.highest-card @bring-in.forced
  Escenario: Nadie actúa antes que la carta más alta, y esta no puede retirarse
    Cuando la tercera calle trae 3♣ 9♥ K♦
    Y el jugador 1 pone el bring-in
    Entonces eso se rechaza por la regla bring-in.highest-card
    Cuando el jugador 3 se retira
    Entonces eso se rechaza por la regla bring-in.forced
    Y el jugador 3 solo puede poner el bring-in de 2 o completar a 4

  @id:razz-high-card-all-in @bring-in.all-in
  Escenario: Si la carta más alta se queda sin fichas tras el ante, la apertura pasa a la izquierda
    Dado que los stacks son 100, 1 y 100
    Cuando la tercera calle trae Q♦ K♠ 3♣
    Entonces el jugador 3 solo puede retirarse, poner el bring-in de 2 o completar a 4

  @id:razz-lowest-board @opening.lowest-board
  Esquema del escenario: El juego a la vista más bajo actúa primero
    Cuando la tercera calle trae 7♦ 4♥ K♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae <cartas descubiertas>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | 6♠ 8♦ A♥            | 1       |
      | 2 | 2♠ 6♦ A♥            | 2       |
      | 3 | 5♠ 7♥ A♥            | 2       |
      | 4 | A♠ 7♥ 2♥            | 1       |

  @id:razz-paired-board @opening.lowest-board
  Esquema del escenario: Cualquier juego a la vista sin pareja actúa antes que uno con pareja
    Cuando la tercera calle trae 2♦ A♥ K♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae <cartas descubiertas>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | cartas descubiertas | asiento |
      | 1 | J♠ A♦ Q♥            | 1       |
      | 2 | 2♠ A♦ Q♥            | 3       |

  @id:razz-all-boards-paired @opening.lowest-board
  Escenario: Si todos los juegos a la vista tienen pareja, actúa primero la más baja, que es la de ases
    Cuando la tercera calle trae 2♦ A♥ K♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 2♠ A♦ K♥
    Entonces es el turno del jugador 2

  @id:razz-pair-before-two-pair @opening.lowest-board
  Escenario: Una pareja es un juego a la vista más bajo que una doble pareja o un trío
    Dado que el jugador 1 va a recibir 5♣ 6♣ A♣ A♦ A♥ 4♠
    Y que el jugador 2 va a recibir 7♣ 8♣ 2♣ 2♦ 3♥ 3♠
    Y que el jugador 3 va a recibir 4♦ 5♦ K♣ K♦ Q♥ J♠
    Cuando todos pasan o igualan hasta que se reparte la sexta calle
    Entonces es el turno del jugador 3

  @id:razz-lead-changes @opening.lowest-board
  Esquema del escenario: Solo las cartas descubiertas deciden qué juego a la vista es el más bajo, calle por calle
    Dado que el jugador 1 va a recibir K♠ K♥ 3♦ 5♠ Q♣ 4♥ 2♦
    Y que el jugador 2 va a recibir A♦ 2♣ 6♥ 7♥ 8♣ 6♠ 3♥
    Y que el jugador 3 va a recibir J♣ J♠ 9♣ 2♥ 10♠ A♣ J♦
    Cuando todos pasan o igualan hasta que se reparte la <calle>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | calle         | asiento |
      | 1 | cuarta calle  | 1       |
      | 2 | quinta calle  | 2       |
      | 3 | sexta calle   | 3       |
      | 4 | séptima calle | 3       |

  @id:razz-wrong-player-opens @opening.lowest-board
  Escenario: Nadie actúa antes que el juego a la vista más bajo
    Cuando la tercera calle trae 7♦ 4♥ K♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 2♠ 9♦ K♥
    Y el jugador 3 apuesta 4
    Entonces eso se rechaza por la regla opening.lowest-board

  @id:razz-folded-board @opening.lowest-board
  Escenario: Un juego a la vista bajo que se ha retirado no cuenta
    Cuando la tercera calle trae A♦ 9♥ K♣
    Y el jugador 3 pone el bring-in
    Y el jugador 1 se retira
    Y el jugador 2 iguala
    Y la cuarta calle trae 9♦ Q♥
    Entonces es el turno del jugador 3

  @id:razz-lowest-board-all-in @opening.all-in
  Escenario: Si el juego a la vista más bajo está all-in, actúa primero el siguiente jugador a su izquierda
    Dado que los stacks son 100, 3 y 100
    Cuando la tercera calle trae 7♦ 4♥ K♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 5♠ 2♦ Q♥
    Entonces es el turno del jugador 3

  @id:razz-equal-boards-by-book @opening.equal-low-boards
  Esquema del escenario: Entre juegos a la vista bajos iguales, actúa primero el más cercano a la izquierda del crupier
    Dado que el reglamento es <reglamento>
    Cuando la tercera calle trae K♦ 7♦ 7♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae Q♥ 4♦ 4♣
    Entonces es el turno del jugador 2

    Ejemplos:
      | # | reglamento           |
      | 1 | as-written           |
      | 2 | roberts              |
      | 3 | online               |
      | 4 | wsop-live-2024       |
      | 5 | wsop-tournament-2024 |

  @id:option-equal-boards-razz @opening.equal-low-boards
  Esquema del escenario: La casa puede deshacer un empate entre juegos a la vista bajos por el palo de la carta más alta
    Dado que la opción de la casa equal-boards es <valor>
    Cuando la tercera calle trae <tercera>
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae <cuarta>
    Entonces es el turno del jugador <asiento>

    Ejemplos:
      | # | valor    | tercera  | cuarta   | asiento |
      | 1 | position | 7♠ 7♣ K♦ | 4♣ 4♠ Q♥ | 1       |
      | 2 | suit     | 7♠ 7♣ K♦ | 4♣ 4♠ Q♥ | 2       |
      | 3 | suit     | 7♦ 7♥ K♦ | 4♠ 4♣ Q♥ | 1       |
      | 4 | suit     | A♣ A♠ K♦ | 6♠ 6♥ Q♥ | 2       |
      | 5 | suit     | 5♣ 5♦ K♦ | 5♠ 5♥ K♥ | 2       |
      | 6 | suit     | 7♥ 7♠ 7♦ | 4♣ 4♦ 4♠ | 3       |

  @id:razz-open-pair @betting.fixed-limit
  Esquema del escenario: En el razz, una pareja en la cuarta calle no permite la apuesta grande
    Dado que el reglamento es <reglamento>
    Cuando la tercera calle trae 7♦ 4♥ K♣
    Y todos pasan o igualan hasta el final de la ronda
    Y la cuarta calle trae 2♠ 4♦ Q♥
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
