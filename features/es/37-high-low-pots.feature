# language: es
# Generado a partir de features/en/37-high-low-pots.feature y de los catálogos. No lo edite.
Característica: División de un bote entre la alta y la baja

  Antecedentes:
    Dado que se juega stud ocho o mejor con apuestas de 10/20
    Y que el ante es 1
    Y que el bring-in es 3
    Y que el número de jugadores es 3, con 200 cada uno

  @id:whole-stud-8-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.high-low
  Escenario: Una mano de stud ocho o mejor de principio a fin
    Dado que el jugador 1 va a recibir K♠ 9♦ K♦ 10♣ 9♣ J♥ 4♠
    Y que el jugador 2 va a recibir 2♦ 4♥ 6♠ A♣ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir 5♣ 8♠ 3♥ Q♥ 10♦
    Cuando se ponen los antes
    Y se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la cuarta calle
    Y el jugador 2 pasa
    Y el jugador 3 pasa
    Y el jugador 1 apuesta 10
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la quinta calle
    Y el jugador 2 apuesta 20
    Y el jugador 3 se retira
    Y el jugador 1 iguala
    Y se reparte la sexta calle
    Y el jugador 2 apuesta 20
    Y el jugador 1 iguala
    Y se reparte la séptima calle
    Y el jugador 2 apuesta 20
    Y el jugador 1 iguala
    Entonces el bote es de 183
    Cuando el jugador 2 muestra sus cartas
    Y el jugador 1 muestra sus cartas
    Entonces los jugadores ganan 92, 91 y 0
    Y los stacks quedan en 211, 210 y 179

  @id:whole-stud-8-hand-scooped @bring-in.lowest-card @opening.best-board @pot.scoop
  Escenario: Una mano de principio a fin, en la que una escalera baja gana ambas mitades
    Dado que el jugador 1 va a recibir Q♠ Q♦ J♣ 8♥ J♦ 2♠ 9♥
    Y que el jugador 2 va a recibir 3♦ 4♥ 5♠ 7♣ K♥ 6♦ 10♣
    Y que el jugador 3 va a recibir 9♣ K♠ 2♥
    Cuando se ponen los antes
    Y se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y se reparte la cuarta calle
    Y el jugador 1 apuesta 10
    Y el jugador 2 iguala
    Y se reparte la quinta calle
    Y el jugador 1 apuesta 20
    Y el jugador 2 iguala
    Y se reparte la sexta calle
    Y el jugador 1 apuesta 20
    Y el jugador 2 sube a 40
    Y el jugador 1 iguala
    Y se reparte la séptima calle
    Y el jugador 1 pasa
    Y el jugador 2 apuesta 20
    Y el jugador 1 iguala
    Y el jugador 2 muestra sus cartas
    Y el jugador 1 muestra sus cartas
    Entonces el jugador 2 gana 206
    Y los stacks quedan en 99, 305 y 196

  @id:whole-stud-8-hand-quartered @bring-in.suit-order @opening.best-board @pot.quartering
  Escenario: Una mano de principio a fin, en la que dos bajas iguales recuperan cada una menos de lo que pusieron
    Dado que el ante es 2
    Y que el jugador 1 va a recibir K♠ K♥ 9♣ 9♦ J♥ K♦ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ Q♥ 7♠ 10♣
    Cuando se ponen los antes
    Y se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 10
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la cuarta calle
    Y el jugador 1 apuesta 10
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la quinta calle
    Y el jugador 1 pasa
    Y el jugador 2 apuesta 20
    Y el jugador 3 iguala
    Y el jugador 1 iguala
    Y se reparte la sexta calle
    Y el jugador 1 apuesta 20
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Y se reparte la séptima calle
    Y el jugador 1 apuesta 20
    Y el jugador 2 iguala
    Y el jugador 3 iguala
    Entonces el bote es de 246
    Cuando se muestran todas las manos
    Entonces los jugadores ganan 123, 62 y 61
    Y los stacks quedan en 241, 180 y 179

  @id:half-each-way @pot.high-low
  Esquema del escenario: La mejor mano alta gana una mitad, y la mejor baja, la otra
    Dado que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir <segunda>
    Y que el jugador 3 va a recibir <tercera>
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | segunda              | tercera               | ganancias |
      | 1 | A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠ | 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 6 y 0  |
      | 2 | A♣ 2♥ 3♦ 7♣ 8♦ Q♦ J♠ | 3♥ 4♠ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 0 y 6  |
      | 3 | A♣ A♦ 3♦ 3♠ 4♥ 6♠ 7♣ | 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 6 y 0  |
      | 4 | A♣ 2♥ 3♦ 4♥ 9♠ Q♦ J♠ | 4♠ 5♣ 6♦ 7♥ 8♠ Q♥ 10♣ | 6, 0 y 6  |

  @id:no-low-high-takes-all @pot.no-low
  Esquema del escenario: Si no hay baja de ocho o mejor, la mano alta gana todo el bote
    Dado que el jugador 1 va a recibir A♣ 2♦ 3♥ 4♠ 9♥ Q♦ J♠
    Y que el jugador 2 va a recibir K♠ K♥ 9♦ 9♣ J♥ 2♣ 5♦
    Y que el jugador 3 va a recibir <tercera>
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | tercera              | ganancias |
      | 1 | 3♦ 4♥ 6♣ 7♦ 7♠ 3♣ Q♥ | 0, 12 y 0 |
      | 2 | 5♣ 6♦ 7♥ 8♠ 9♠ Q♥ K♣ | 0, 0 y 12 |

  @id:no-low-tied-highs @pot.no-low @pot.split
  Escenario: Si no hay baja, las manos altas iguales comparten todo el bote
    Dado que el jugador 1 va a recibir 9♠ 10♥ J♦ Q♣ K♠ 2♣ 2♦
    Y que el jugador 2 va a recibir 9♥ 10♦ J♣ Q♠ K♥ 3♣ 3♠
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ 9♣ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6, 6 y 0

  @id:scoop-with-different-cards @pot.scoop
  Escenario: Una mano gana ambas mitades, con una combinación distinta de cinco cartas para cada una
    Dado que el jugador 1 va a recibir A♥ 2♥ 4♣ 7♥ 6♦ K♥ J♥
    Y que el jugador 2 va a recibir Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    Y que el jugador 3 va a recibir A♣ 3♦ 5♣ 8♠ 6♠ K♦ 9♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 12, 0 y 0

  @id:ace-plays-both-ways @pot.scoop
  Esquema del escenario: El mismo as es alto para una mitad y bajo para la otra
    Dado que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir <segunda>
    Y que el jugador 3 va a recibir 2♦ 3♦ 5♣ 7♠ 8♠ J♦ 9♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 0, 12 y 0

    Ejemplos:
      | # | primera               | segunda               |
      | 1 | K♠ K♦ Q♣ 9♠ 10♦ 3♣ 5♠ | A♥ A♣ 2♥ 4♣ 6♦ 7♥ J♥  |
      | 2 | K♠ Q♦ J♣ 9♠ 7♦ 3♣ 5♠  | A♥ 10♣ 2♥ 4♣ 6♦ 7♥ J♥ |

  @id:wheel-scoops @pot.scoop
  Escenario: La rueda es a la vez una escalera y la mejor baja
    Dado que el jugador 1 va a recibir A♥ 2♣ 3♥ 4♣ 5♦ K♥ J♠
    Y que el jugador 2 va a recibir Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    Y que el jugador 3 va a recibir A♣ 2♦ 3♦ 4♠ 6♠ K♦ 9♥
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 12, 0 y 0

  @id:wheel-wins-low-only @pot.high-low
  Escenario: Una escalera al seis gana a la rueda en la alta, y pierde contra ella en la baja
    Dado que el jugador 1 va a recibir A♥ 2♣ 3♥ 4♣ 5♦ K♥ J♠
    Y que el jugador 2 va a recibir Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    Y que el jugador 3 va a recibir 2♦ 3♦ 4♠ 5♣ 6♠ K♦ 9♥
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6, 0 y 6

  @id:quartered-lows @pot.quartering
  Escenario: Dos bajas iguales reciben un cuarto del bote cada una
    Dado que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ 7♠ 8♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6, 3 y 3

  @id:quartered-highs @pot.quartering
  Escenario: Dos manos altas iguales reciben un cuarto cada una, y la baja conserva su mitad
    Dado que el jugador 1 va a recibir 9♠ 10♥ J♦ Q♣ K♠ 2♣ 2♦
    Y que el jugador 2 va a recibir 9♥ 10♦ J♣ Q♠ K♥ 3♣ 3♠
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 3, 3 y 6

  @id:three-quarters @pot.quartering
  Esquema del escenario: Una mano que gana una mitad y empata por la otra recibe tres cuartos
    Dado que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir <segunda>
    Y que el jugador 3 va a recibir K♥ K♦ 9♦ 9♣ J♥ 2♣ 3♠
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 9, 3 y 0

    Ejemplos:
      | # | primera              | segunda               |
      | 1 | A♣ 3♣ 4♣ 6♠ 7♣ Q♣ J♠ | A♦ 3♥ 4♦ 6♦ 7♠ Q♥ 10♣ |
      | 2 | 4♣ 5♦ 6♥ 7♠ 8♣ A♦ K♠ | 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠  |

  @id:sixthed-lows @pot.quartering
  Escenario: Tres bajas iguales reciben un sexto del bote cada una
    Dado que el número de jugadores es 4, con 200 cada uno
    Y que el bring-in es 5
    Y que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    Y que el jugador 4 va a recibir A♥ 3♠ 4♠ 6♥ 7♦ 10♠ 8♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 12, 4, 4 y 4

  @id:sixth-and-the-high @pot.quartering
  Esquema del escenario: Una de tres bajas iguales suma a su sexto su parte de la mitad de la alta
    Dado que el jugador 1 va a recibir <primera>
    Y que el jugador 2 va a recibir A♦ 3♥ 4♦ 6♦ 7♠ Q♥ J♣
    Y que el jugador 3 va a recibir A♥ 3♠ 4♠ 6♥ 7♦ 10♠ 9♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | primera              | ganancias |
      | 1 | A♣ 3♣ 4♣ 6♠ 7♣ Q♣ J♠ | 8, 2 y 2  |
      | 2 | A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠ | 5, 5 y 2  |

  @id:different-ties-each-way @pot.quartering
  Escenario: Una mano que empata con un jugador en la alta y con otro en la baja recibe dos cuartos
    Dado que el jugador 1 va a recibir 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠
    Y que el jugador 2 va a recibir 4♣ 5♦ 6♥ 7♠ 8♣ A♦ K♠
    Y que el jugador 3 va a recibir A♥ 4♥ 5♣ 6♦ 7♦ Q♣ 10♠
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 3, 6 y 3

  @id:two-wheels @pot.tied-both-ways
  Escenario: Dos manos que empatan en la alta y en la baja reciben la mitad del bote cada una
    Dado que el jugador 1 va a recibir A♠ 2♣ 3♦ 4♥ 5♣ 9♦ J♥
    Y que el jugador 2 va a recibir A♣ 2♦ 3♥ 4♠ 5♠ 10♦ Q♥
    Y que el jugador 3 va a recibir K♠ K♥ 9♣ 9♥ J♦ 6♣ 7♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6, 6 y 0

  @id:best-low-is-mucked @showdown.muck @pot.high-low
  Escenario: Si la mejor baja se descarta sin mostrar, gana esa mitad la mejor baja de las que se muestran
    Dado que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 1 muestra sus cartas
    Y el jugador 2 descarta sin mostrar
    Y el jugador 3 muestra sus cartas
    Entonces los jugadores ganan 6, 0 y 6

  @id:only-low-is-mucked @showdown.muck @pot.no-low
  Escenario: Si la única baja se descarta sin mostrar, la mano alta gana todo el bote
    Dado que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir 2♦ 3♥ 5♣ 6♦ 9♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y el jugador 1 muestra sus cartas
    Y el jugador 2 descarta sin mostrar
    Y el jugador 3 muestra sus cartas
    Entonces los jugadores ganan 12, 0 y 0

  @id:low-that-folds @pot.uncontested
  Escenario: Una baja que se retira no gana nada, y la última mano se lleva el bote sin dividir
    Dado que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 3 va a recibir 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta que se reparte la séptima calle
    Y el jugador 1 apuesta 20
    Y el jugador 2 se retira
    Y el jugador 3 se retira
    Entonces los jugadores ganan 12, 0 y 0
