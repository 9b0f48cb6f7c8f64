# language: es
# Generado a partir de features/en/45-drop-after-the-rake.feature y de los catálogos. No lo edite.
Característica: Una retención que el bote principal no puede pagar

  @id:drop-takes-what-the-rake-leaves @pot.jackpot-drop @pot.rake @pot.side-pots
  Escenario: El bote principal paga primero su comisión, y solo lo que queda va a la retención
    Dado que se juega stud de siete cartas con apuestas de 20/40
    Y que la comisión es del 10 %, hasta 5
    Y que la retención para el jackpot es de 12, en botes de 20 o más
    Y que los stacks son 4, 200 y 200
    Y que el jugador 1 va a recibir A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y que el jugador 2 va a recibir K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y que el jugador 3 va a recibir 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando todos pasan o igualan hasta el showdown
    Entonces los botes son de 12 y 22
    Cuando se muestran todas las manos
    Entonces la casa cobra 3
    Y la casa retiene 12 para el jackpot
    Y los jugadores ganan 0, 19 y 0
