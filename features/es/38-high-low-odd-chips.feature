# language: es
# Generado a partir de features/en/38-high-low-odd-chips.feature y de los catálogos. No lo edite.
Característica: Fichas impares en un bote de alta y baja

  Antecedentes:
    Dado que se juega stud ocho o mejor con apuestas de 10/20
    Y que el ante es 1
    Y que el número de jugadores es 3, con 100 cada uno

  @id:odd-chip-to-the-high @pot.high-low @pot.odd-chip-to-high
  Esquema del escenario: La ficha impar entre las mitades es para la mano alta
    Dado que el reglamento es <reglamento>
    Y que el bring-in es 4
    Y que el jugador 1 va a recibir A♠ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 2 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 3 va a recibir 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 7, 8 y 0

    Ejemplos:
      | # | reglamento           |
      | 1 | as-written           |
      | 2 | wsop-live-2024       |
      | 3 | wsop-tournament-2024 |

  @id:odd-chip-is-smallest-chip @pot.odd-chip-to-high
  Esquema del escenario: Un bote se divide por la mitad hasta la ficha más pequeña de la mesa
    Dado que la ficha más pequeña es de <ficha>
    Y que el ante es 5
    Y que el bring-in es 10
    Y que el jugador 1 va a recibir A♠ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 2 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 3 va a recibir 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | ficha | ganancias  |
      | 1 | 5     | 20, 25 y 0 |
      | 2 | 1     | 22, 23 y 0 |

  @id:halve-before-quartering @pot.quartering @pot.odd-chip-to-high
  Esquema del escenario: Primero se divide el bote por la mitad, y solo después se comparte la mitad de la baja
    Dado que el bring-in es <bring-in>
    Y que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♦ 3♦ 4♥ 6♠ 7♠ Q♦ J♠
    Y que el jugador 3 va a recibir A♣ 3♥ 4♣ 6♦ 7♣ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Entonces el bote es de <bote>
    Cuando se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | bring-in | bote | ganancias |
      | 1 | 2        | 9    | 5, 2 y 2  |
      | 2 | 4        | 15   | 8, 3 y 4  |

  @id:option-odd-chip-low-stud-8 @pot.quartering @pot.odd-chip-low
  Esquema del escenario: Las reglas de cada casa difieren en cuál de tres bajas iguales recibe una ficha impar
    Dado que la opción de la casa odd-chip-low es <valor>
    Y que el bring-in es <bring-in>
    Y que el número de jugadores es 4, con 100 cada uno
    Y que el jugador 1 va a recibir K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Y que el jugador 2 va a recibir A♥ 3♠ 4♠ 6♥ 7♦ K♣ 10♠
    Y que el jugador 3 va a recibir A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    Y que el jugador 4 va a recibir A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | valor                  | bring-in | ganancias    |
      | 1 | low-card               | 4        | 10, 3, 4 y 3 |
      | 2 | high-card-in-best-five | 4        | 10, 3, 3 y 4 |
      | 3 | first-seat             | 4        | 10, 4, 3 y 3 |
      | 4 | low-card               | 3        | 8, 2, 3 y 3  |
      | 5 | high-card-in-best-five | 3        | 8, 3, 2 y 3  |
      | 6 | first-seat             | 3        | 8, 4, 2 y 2  |

  @id:option-odd-chip-stud-8 @pot.quartering @pot.odd-chip-to-high @pot.odd-chip
  Esquema del escenario: Una ficha impar dentro de la mitad de la alta se asigna como en un juego solo de alta
    Dado que la opción de la casa odd-chip es <valor>
    Y que el bring-in es 2
    Y que el jugador 1 va a recibir A♦ 3♥ 4♣ 5♦ 7♠ Q♥ J♣
    Y que el jugador 2 va a recibir 6♣ 7♦ 8♥ 9♠ <diez> K♣ 2♦
    Y que el jugador 3 va a recibir 6♦ 7♥ 8♠ 9♣ 10♦ A♣ Q♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | valor                  | diez | ganancias |
      | 1 | high-card              | 10♠  | 4, 2 y 3  |
      | 2 | high-card-in-best-five | 10♠  | 4, 3 y 2  |
      | 3 | high-card-in-best-five | 10♣  | 4, 2 y 3  |
      | 4 | first-seat             | 10♣  | 4, 3 y 2  |

  @id:odd-chip-in-each-half @pot.odd-chip @pot.odd-chip-low
  Esquema del escenario: Cada mitad tiene su propia ficha impar, y su propia regla sobre quién la recibe
    Dado que el reglamento es <reglamento>
    Y que el bring-in es 5
    Y que el jugador 1 va a recibir 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠
    Y que el jugador 2 va a recibir 4♣ 5♦ 6♥ 7♦ 8♣ A♦ K♠
    Y que el jugador 3 va a recibir A♥ 4♥ 5♣ 6♦ 7♠ Q♣ 10♠
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | reglamento           | ganancias |
      | 1 | as-written           | 4, 10 y 4 |
      | 2 | wsop-live-2024       | 5, 8 y 5  |
      | 3 | wsop-tournament-2024 | 5, 8 y 5  |

  @id:both-ways-no-odd-chips @pot.tied-both-ways
  Esquema del escenario: Las manos que empatan en la alta y en la baja comparten exactamente un bote par, aunque cada mitad sería impar
    Dado que el reglamento es <reglamento>
    Y que el bring-in es 5
    Y que el jugador 1 va a recibir 2♣ 3♦ 4♥ 5♣ 6♠ K♣ 9♦
    Y que el jugador 2 va a recibir 2♦ 3♥ 4♠ 5♠ 6♦ Q♥ 10♦
    Y que el jugador 3 va a recibir K♠ K♥ 9♣ 9♥ J♦ 7♣ 8♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 9, 9 y 0

    Ejemplos:
      | # | reglamento           |
      | 1 | as-written           |
      | 2 | wsop-live-2024       |
      | 3 | wsop-tournament-2024 |

  @id:both-ways-one-odd-chip @pot.tied-both-ways @pot.odd-chip
  Esquema del escenario: Entre manos que empatan en la alta y en la baja, una ficha impar se asigna como entre manos altas
    Dado que la opción de la casa odd-chip es <valor>
    Y que el bring-in es 4
    Y que el jugador 1 va a recibir 2♣ 3♦ 4♥ 5♣ <seis> Q♥ 9♦
    Y que el jugador 2 va a recibir 2♦ 3♥ 4♠ 5♠ 6♦ K♣ 10♦
    Y que el jugador 3 va a recibir K♠ K♥ 9♣ 9♥ J♦ 7♣ 8♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan <ganancias>

    Ejemplos:
      | # | valor                  | seis | ganancias |
      | 1 | high-card              | 6♠   | 7, 8 y 0  |
      | 2 | high-card-in-best-five | 6♠   | 8, 7 y 0  |
      | 3 | high-card-in-best-five | 6♣   | 7, 8 y 0  |
      | 4 | first-seat             | 6♣   | 8, 7 y 0  |

  @id:three-tie-both-ways @pot.tied-both-ways @pot.odd-chip
  Escenario: Tres manos que empatan en la alta y en la baja comparten todo el bote en partes lo más iguales posible
    Dado que el bring-in es 4
    Y que el número de jugadores es 4, con 100 cada uno
    Y que el jugador 1 va a recibir A♣ 2♣ 3♦ 4♥ 5♣ 9♦ J♥
    Y que el jugador 2 va a recibir A♠ 2♦ 3♥ 4♠ 5♠ 10♦ Q♥
    Y que el jugador 3 va a recibir A♥ 2♠ 3♣ 4♦ 5♥ 10♠ Q♣
    Y que el jugador 4 va a recibir K♠ K♥ 9♣ 9♥ J♦ 6♣ 7♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 6, 7, 7 y 0

  @id:scoop-has-no-odd-chip @pot.scoop
  Escenario: Una mano que gana ambas mitades se lleva con ellas la ficha impar
    Dado que el bring-in es 4
    Y que el jugador 1 va a recibir Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    Y que el jugador 2 va a recibir A♥ 2♥ 4♣ 7♥ 6♦ K♥ J♥
    Y que el jugador 3 va a recibir A♣ 3♦ 5♣ 8♠ 6♠ K♦ 9♦
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 0, 15 y 0

  @id:no-low-odd-chip @pot.no-low @pot.odd-chip
  Escenario: Si no hay baja, la ficha impar se decide entre las manos altas iguales
    Dado que el bring-in es 4
    Y que el jugador 1 va a recibir 9♥ 10♦ J♣ Q♠ K♥ 2♣ 2♦
    Y que el jugador 2 va a recibir 9♠ 10♥ J♦ Q♣ K♠ 3♣ 3♠
    Y que el jugador 3 va a recibir A♦ 3♥ 4♣ 6♦ 9♣ Q♥ 10♣
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces los jugadores ganan 7, 8 y 0
