# language: es
# Generado a partir de features/en/18-split-pots.feature y de los catálogos. No lo edite.
Característica: Botes divididos y fichas impares

  @id:even-split @pot.split @hand.suits-equal
  Escenario: Las manos iguales se dividen el bote
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 2, con 100 cada uno
    Y que el jugador 1 va a recibir A♠ K♠ 9♥ 7♠ 4♥
    Y que el jugador 2 va a recibir A♣ K♦ 9♣ 7♦ 4♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6 y 6

  @id:five-card-odd-chip @pot.split @pot.odd-chip
  Esquema del escenario: La ficha impar es para la carta más alta por palo
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir <segunda>
    Y que el jugador 3 va a recibir 2♦ A♥
    Cuando se reparte la segunda calle
    Y el jugador 2 pone el bring-in
    Y el jugador 3 se retira
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | primera        | segunda        | ganancias |
      | 1 | A♦ K♠ 9♠ 7♠ 4♥ | A♠ K♣ 9♣ 7♦ 4♣ | 6, 7 y 0  |
      | 2 | Q♥ 8♠ 6♣ 5♦ 3♣ | Q♦ 8♥ 6♠ 5♠ 3♠ | 7, 6 y 0  |

  @id:option-odd-chip @pot.odd-chip
  Esquema del escenario: Las reglas de la casa difieren sobre qué cartas deciden la ficha impar
    Dado que se juega stud de siete cartas con apuestas de 4/8
    Y que la opción de la casa odd-chip es <valor>
    Y que el número de jugadores es 3, con 100 cada uno
    Y que el jugador 1 va a recibir K♦ 2♣ 9♠ 8♦ 7♣ 6♥ 5♦
    Y que el jugador 2 va a recibir A♣ 2♦ 9♥ 8♣ 7♦ 6♠ 5♣
    Y que el jugador 3 va a recibir Q♥ 4♥ 10♥
    Cuando se reparte la tercera calle
    Y el jugador 2 pone el bring-in
    Y el jugador 3 se retira
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | valor                  | ganancias |
      | 1 | high-card              | 3, 4 y 0  |
      | 2 | high-card-in-best-five | 4, 3 y 0  |

  @id:two-odd-chips @pot.split @pot.odd-chip
  Esquema del escenario: Un bote de 38 se divide entre tres
    Dado que se juega stud de siete cartas con apuestas de 10/20
    Y que la opción de la casa odd-chip es <valor>
    Y que el ante es 1
    Y que el bring-in es 4
    Y que el número de jugadores es 4, con 100 cada uno
    Y que el jugador 1 va a recibir A♠ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y que el jugador 2 va a recibir A♥ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    Y que el jugador 3 va a recibir A♦ K♣ Q♠ J♥ 10♦ 2♥ 5♣
    Y que el jugador 4 va a recibir 9♣ 8♣ 4♦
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
      | 1 | high-card              | 13, 13, 12 y 0 |
      | 2 | high-card-in-best-five | 13, 13, 12 y 0 |
      | 3 | first-seat             | 14, 12, 12 y 0 |

  @id:each-pot-split-alone @pot.split @pot.odd-chip @pot.side-pots
  Escenario: Cada bote se divide por separado, así que un jugador puede recibir una ficha impar de cada uno
    Dado que se juega stud de cinco cartas con apuestas de 10/20
    Y que los stacks son 100, 100, 3, 100 y 100
    Y que el jugador 1 va a recibir A♠ K♠ 9♥ 7♠ 4♥
    Y que el jugador 2 va a recibir A♣ K♦ 9♣ 7♦ 4♣
    Y que el jugador 3 va a recibir Q♦ J♣ 8♥ 6♦ 3♠
    Y que el jugador 4 va a recibir 10♥ 2♣ 5♦ 8♠ 6♣
    Y que el jugador 5 va a recibir 2♦ Q♥
    Cuando se reparte la segunda calle
    Y el jugador 4 pone el bring-in
    Y el jugador 5 se retira
    Y el jugador 1 iguala
    Y el jugador 2 iguala
    Y el jugador 3 va all-in por 2
    Entonces los botes son de 13 y 9
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 12, 10, 0, 0 y 0
