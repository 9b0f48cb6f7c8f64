# language: es
# Generado a partir de features/en/35-razz-odd-chips.feature y de los catálogos. No lo edite.
Característica: Fichas impares en el razz

  Antecedentes:
    Dado que se juega razz con apuestas de 10/20
    Y que el ante es 1
    Y que el bring-in es 3
    Y que el número de jugadores es 4, con 100 cada uno
    Y que el jugador 1 va a recibir A♥ 3♠ 4♠ 6♥ 7♦ K♠ 9♦
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    Y que el jugador 4 va a recibir 8♣ 10♦ K♥

  @id:option-odd-chip-low @pot.split @pot.odd-chip-low
  Esquema del escenario: Tres bajas iguales comparten un bote con una ficha impar
    Dado que la opción de la casa odd-chip-low es <valor>
    Cuando se reparte la tercera calle
    Y el jugador 4 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y el jugador 4 se retira
    Y todos pasan o igualan hasta el showdown
    Entonces el bote es de 37
    Cuando se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | valor                  | ganancias      |
      | 1 | low-card               | 12, 13, 12 y 0 |
      | 2 | high-card-in-best-five | 12, 12, 13 y 0 |
      | 3 | first-seat             | 13, 12, 12 y 0 |

  @id:razz-two-odd-chips @pot.split @pot.odd-chip-low
  Esquema del escenario: Tres bajas iguales comparten un bote con dos fichas impares
    Dado que la opción de la casa odd-chip-low es <valor>
    Y que el bring-in es 4
    Cuando se reparte la tercera calle
    Y el jugador 4 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y el jugador 4 se retira
    Y todos pasan o igualan hasta el showdown
    Entonces el bote es de 38
    Cuando se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | valor                  | ganancias      |
      | 1 | low-card               | 12, 13, 13 y 0 |
      | 2 | high-card-in-best-five | 13, 12, 13 y 0 |
      | 3 | first-seat             | 14, 12, 12 y 0 |

  @id:razz-odd-chip-by-book @pot.odd-chip-low
  Esquema del escenario: Los reglamentos difieren en si la ficha impar es para la carta más baja o para la más alta
    Dado que el reglamento es <reglamento>
    Cuando se reparte la tercera calle
    Y el jugador 4 pone el bring-in
    Y el jugador 1 se retira
    Y el jugador 2 completa a 10
    Y el jugador 3 iguala
    Y el jugador 4 se retira
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | reglamento           | ganancias     |
      | 1 | as-written           | 0, 14, 13 y 0 |
      | 2 | roberts              | 0, 14, 13 y 0 |
      | 3 | wsop-live-2024       | 0, 13, 14 y 0 |
      | 4 | wsop-tournament-2024 | 0, 13, 14 y 0 |

  @id:razz-odd-chip-lowest-card @pot.odd-chip-low
  Esquema del escenario: La carta más baja por palo recibe la ficha impar, aunque forme parte de una pareja
    Dado que el número de jugadores es 3, con 100 cada uno
    Y que el bring-in es 4
    Y que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir <segunda>
    Y que el jugador 3 va a recibir 8♣ 10♦ K♠
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | primera              | segunda               | ganancias  |
      | 1 | A♠ 2♣ 4♥ 6♠ 7♣ Q♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♠ Q♥ 10♣ | 13, 14 y 0 |
      | 2 | A♦ 2♣ 4♥ 6♠ 7♣ Q♦ J♠ | A♠ 2♦ 4♣ 6♦ 7♠ Q♥ A♣  | 13, 14 y 0 |
      | 3 | 2♦ 3♥ 4♥ 6♠ 7♠ Q♦ J♠ | 2♥ 3♣ 4♣ 6♦ 7♣ Q♥ 10♣ | 14, 13 y 0 |

  @id:razz-odd-chip-highest-card @pot.odd-chip-low
  Esquema del escenario: La carta más alta de la baja recibe la ficha impar, y esa carta nunca es un as
    Dado que el reglamento es wsop-live-2024
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el bring-in es 4
    Y que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir <segunda>
    Y que el jugador 3 va a recibir 8♣ 10♦ K♠
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | primera              | segunda               | ganancias  |
      | 1 | A♠ 2♣ 4♥ 6♠ 7♣ K♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♦ Q♥ 10♣ | 13, 14 y 0 |
      | 2 | A♠ 2♣ 4♥ 6♠ 7♥ K♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♣ Q♥ 7♠  | 13, 14 y 0 |
      | 3 | 2♣ 2♦ 5♣ 5♦ 9♣ 9♦ Q♦ | 2♥ 2♠ 5♥ 5♠ 9♥ 9♠ Q♣  | 14, 13 y 0 |
