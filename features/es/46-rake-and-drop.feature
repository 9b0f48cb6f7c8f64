# language: es
# Generado a partir de features/en/46-rake-and-drop.feature y de los catálogos. No lo edite.
Característica: Lo que se lleva la casa

  Antecedentes:
    Dado que se juega stud de siete cartas con apuestas de 20/40
    Y que el número de jugadores es 3, con 200 cada uno
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Y que el jugador 4 va a recibir Q♥ 7♠ 6♣ 4♦ J♦ 2♠ 9♦
    Y que el jugador 5 va a recibir K♣ 7♥ 8♣ 4♥ J♠ 3♠ 6♦

  @id:short-handed-cap @pot.rake @pot.short-handed-rake
  Esquema del escenario: Cuantos menos jugadores entran en el reparto, menor es el tope de la comisión
    Dado que la comisión es del 10 %, hasta 5
    Y que en una mesa de 4 o menos, la comisión máxima es de 3
    Y que en una mesa de 2 o menos, la comisión máxima es de 1
    Y que el número de jugadores es <jugadores>, con 200 cada uno
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra <cobrado>
    Y el jugador 1 gana <ganado>

    Ejemplos:
      | # | jugadores | cobrado | ganado |
      | 1 | 2         | 1       | 29     |
      | 2 | 3         | 3       | 42     |
      | 3 | 4         | 3       | 57     |

  @id:full-cap-above-short-table @pot.rake
  Escenario: Con un jugador más que en una mesa corta, rige el tope habitual
    Dado que la comisión es del 10 %, hasta 5
    Y que en una mesa de 4 o menos, la comisión máxima es de 3
    Y que el número de jugadores es 5, con 200 cada uno
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 5
    Y el jugador 1 gana 70

  @id:short-handed-cap-counts-the-deal @pot.rake
  Escenario: Los jugadores que se retiran siguen contando para el tope de la comisión
    Dado que la comisión es del 10 %, hasta 5
    Y que en una mesa de 2 o menos, la comisión máxima es de 1
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 20
    Y el jugador 2 iguala
    Y el jugador 3 se retira
    Y todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 5
    Y el jugador 1 gana 60

  @id:short-handed-cap-is-a-cap @pot.rake
  Escenario: En una mesa corta, la comisión sigue siendo una proporción del bote, hasta el tope de esa mesa
    Dado que la comisión es del 5 %, hasta 5
    Y que en una mesa de 3 o menos, la comisión máxima es de 3
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 2
    Y el jugador 1 gana 43

  @id:no-rake-at-short-table @pot.best-hand
  Escenario: La casa puede optar por no cobrar ninguna comisión en una mesa corta
    Dado que la comisión es del 5 %, hasta 5
    Y que en una mesa de 3 o menos, la comisión máxima es de 0
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 0
    Y el jugador 1 gana 45

  @id:jackpot-drop @pot.jackpot-drop
  Esquema del escenario: La retención para el jackpot se toma cuando el bote alcanza el importe anunciado
    Dado que la retención para el jackpot es de 2, en botes de <mínimo> o más
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa retiene 2 para el jackpot
    Y la casa cobra 0
    Y el jugador 1 gana 43

    Ejemplos:
      | # | mínimo |
      | 1 | 20     |
      | 2 | 45     |

  @id:pot-too-small-to-drop @pot.best-hand
  Escenario: No se retiene nada de un bote al que le falta una ficha para el mínimo
    Dado que la retención para el jackpot es de 2, en botes de 46 o más
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa retiene 0 para el jackpot
    Y el jugador 1 gana 45

  @id:drop-beside-the-rake @pot.jackpot-drop @pot.rake
  Esquema del escenario: Tanto la comisión como la retención se calculan sobre todo el bote, y la retención queda fuera del tope
    Dado que la comisión es del 10 %, hasta <tope>
    Y que la retención para el jackpot es de 1, en botes de 60 o más
    Y que el número de jugadores es 4, con 200 cada uno
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra <cobrado>
    Y la casa retiene 1 para el jackpot
    Y el jugador 1 gana <ganado>

    Ejemplos:
      | # | tope | cobrado | ganado |
      | 1 | 10   | 6       | 53     |
      | 2 | 4    | 4       | 55     |

  @id:no-drop-for-uncalled-bet @pot.uncalled-bet
  Esquema del escenario: Una apuesta no igualada no ayuda a que el bote llegue al mínimo para la retención
    Dado que la retención para el jackpot es de 1, en botes de <mínimo> o más
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 completa a 20
    Y el jugador 2 se retira
    Y el jugador 3 se retira
    Entonces el jugador 1 recupera 10
    Y la casa retiene <retenido> para el jackpot
    Y el jugador 1 gana <ganado>

    Ejemplos:
      | # | mínimo | retenido | ganado |
      | 1 | 36     | 0        | 35     |
      | 2 | 35     | 1        | 34     |

  @id:drop-from-main-pot @pot.jackpot-drop @pot.side-pots
  Escenario: Todos los botes cuentan para la retención, que se toma una sola vez, del bote principal
    Dado que la retención para el jackpot es de 2, en botes de 65 o más
    Y que los stacks son 15, 200 y 200
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 va all-in por 10
    Y el jugador 2 completa a 20
    Y el jugador 3 iguala
    Entonces los botes son de 45 y 20
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa retiene 2 para el jackpot
    Y los jugadores ganan 43, 20 y 0

  @id:drop-reaches-side-pot @pot.jackpot-drop @pot.side-pots
  Escenario: La parte de la retención que el bote principal no puede pagar sale del bote secundario
    Dado que la retención para el jackpot es de 4, en botes de 20 o más
    Y que los stacks son 1, 200 y 200
    Cuando todos pasan o igualan hasta el showdown
    Entonces los botes son de 3 y 28
    Cuando se muestran todas las manos
    Entonces la casa retiene 4 para el jackpot
    Y los jugadores ganan 0, 27 y 0

  @id:small-main-pot-pays-the-drop @pot.jackpot-drop @pot.rake @pot.side-pots
  Escenario: Un bote principal demasiado pequeño para deber comisión paga aun así la retención
    Dado que la comisión es del 10 %, hasta 2
    Y que la retención para el jackpot es de 2, en botes de 20 o más
    Y que los stacks son 1, 200 y 200
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 2
    Y la casa retiene 2 para el jackpot
    Y los jugadores ganan 1, 26 y 0

  @id:drop-never-from-uncalled-bet @pot.uncalled-bet
  Escenario: Sin ante y sin nadie que iguale, no hay bote del que retener
    Dado que se juega stud de siete cartas con límite variable de 1 a 5
    Y que la retención para el jackpot es de 1, en botes de 0 o más
    Cuando se reparte la tercera calle
    Y el jugador 3 pone el bring-in
    Y el jugador 1 se retira
    Y el jugador 2 se retira
    Entonces la casa retiene 0 para el jackpot
    Y los stacks quedan en 200, 200 y 200

  @id:drop-before-the-split @pot.jackpot-drop @pot.rake @pot.high-low
  Esquema del escenario: La comisión y la retención se descuentan antes de dividir el bote por la mitad
    Dado que se juega stud ocho o mejor con apuestas de 20/40
    Y que la comisión es del 10 %, hasta 4
    Y que la retención para el jackpot es de <retención>, en botes de 20 o más
    Y que el jugador 3 va a recibir A♣ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando todos pasan o igualan hasta el showdown
    Y se muestran todas las manos
    Entonces la casa cobra 4
    Y la casa retiene <retención> para el jackpot
    Y los jugadores ganan <ganancias>

    Ejemplos:
      | # | retención | ganancias  |
      | 1 | 1         | 20, 0 y 20 |
      | 2 | 2         | 20, 0 y 19 |
