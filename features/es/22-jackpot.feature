# language: es
# Generado a partir de features/en/22-jackpot.feature y de los catálogos. No lo edite.
Característica: El jackpot progresivo

  Antecedentes:
    Dado que la mesa es de póquer caribeño y el saldo inicial es 100
    Y que el contador del jackpot marca 20.000
    Y que el contador se reinicia en 5.000

  @id:jackpot-bet-needs-an-ante @jackpot.bet
  Escenario: La apuesta al jackpot necesita un ante en su casilla
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Entonces eso se rechaza por la regla jackpot.bet

  @id:one-jackpot-bet-a-hand @jackpot.bet
  Escenario: Cada mano hace su propia apuesta al jackpot, una sola vez
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Entonces el saldo es 78
    Cuando el jugador hace la apuesta al jackpot en la casilla 1
    Entonces eso se rechaza por la regla jackpot.bet

  @id:option-side-bet @jackpot.bet
  Escenario: La casa puede fijar el precio de la apuesta al jackpot
    Dado que la opción de la casa side-bet es 5
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Entonces el saldo es 85

  @id:jackpot-prizes @jackpot.prizes
  Esquema del escenario: Solo gana premio una mano que figure en la lista
    Dado que la casilla 1 va a recibir <jugador>
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el jackpot paga <premio> a la casilla 1
    Y el resultado neto de la casilla 1 es <neto>
    Y el contador marca ahora <contador>

    Ejemplos:
      | # | jugador         | premio | neto    | contador |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣  | 0      | +89     | 20.000   |
      | 2 | A♥ J♥ 9♥ 6♥ 3♥  | 50     | +159    | 20.000   |
      | 3 | 7♣ 7♦ 7♥ J♠ J♣  | 100    | +249    | 20.000   |
      | 4 | 9♣ 9♦ 9♥ 9♠ 5♣  | 500    | +909    | 20.000   |
      | 5 | 9♥ 8♥ 7♥ 6♥ 5♥  | 2.000  | +3.009  | 18.000   |
      | 6 | 5♥ 4♥ 3♥ 2♥ A♥  | 2.000  | +3.009  | 18.000   |
      | 7 | A♥ K♥ Q♥ J♥ 10♥ | 20.000 | +22.009 | 5.000    |

  @id:no-bet-no-prize @caribbean.pay-table
  Escenario: Sin la apuesta al jackpot no hay premio
    Dado que la casilla 1 va a recibir A♥ K♥ Q♥ J♥ 10♥
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el jackpot paga 0 a la casilla 1
    Y el contador marca ahora 20.000

  @id:jackpot-whatever-the-result @jackpot.any-result
  Esquema del escenario: El premio se paga tanto si el crupier no califica como si gana o empata
    Dado que la casilla 1 va a recibir A♥ J♥ 9♥ 6♥ 3♥
    Y que el crupier va a recibir <crupier>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el jackpot paga 50 a la casilla 1
    Y el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | crupier        | neto |
      | 1 | A♠ Q♦ 9♣ 5♥ 3♠ | +59  |
      | 2 | 7♣ 7♦ 7♠ 2♣ 2♦ | +19  |
      | 3 | A♠ J♠ 9♠ 6♠ 3♠ | +49  |

  @id:option-folded-hand-collects @jackpot.folded
  Esquema del escenario: Si una mano retirada cobra o no su premio
    Dado que la opción de la casa folded-hand-collects es <valor>
    Y que la casilla 1 va a recibir A♥ J♥ 9♥ 6♥ 3♥
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Retirarse
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | valor | neto |
      | 1 | true  | +39  |
      | 2 | false | -11  |

  @id:option-jackpot @jackpot.prizes
  Esquema del escenario: La casa decide qué premio gana una mano, si gana alguno
    Dado que la opción de la casa jackpot.flush es <valor>
    Y que la casilla 1 va a recibir A♥ J♥ 9♥ 6♥ 3♥
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el jackpot paga <premio> a la casilla 1
    Y el contador marca ahora <contador>

    Ejemplos:
      | # | valor | premio | contador |
      | 1 | 75    | 75     | 20.000   |
      | 2 | 1%    | 200    | 19.800   |
      | 3 | none  | 0      | 20.000   |

  @id:share-rounds-down @jackpot.meter
  Escenario: Un porcentaje del contador se redondea hacia abajo al centavo
    Dado que el contador del jackpot marca 12.345,67
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el jackpot paga 1.234,56 a la casilla 1
    Y el contador marca ahora 11.111,11

  @id:bets-feed-the-meter @jackpot.meter
  Esquema del escenario: Una apuesta al jackpot alimenta el contador antes de que se pague ningún premio
    Dado que el contador recibe el 70 % de cada apuesta al jackpot
    Y que la casilla 1 va a recibir <jugador>
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el jackpot paga <premio> a la casilla 1
    Y el contador marca ahora <contador>

    Ejemplos:
      | # | jugador         | premio    | contador  |
      | 1 | 6♣ 6♦ J♥ 9♠ 7♣  | 0         | 20.000,70 |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 20.000,70 | 5.000     |

  @id:two-jackpot-winners @jackpot.two-winners @jackpot.meter
  Esquema del escenario: Dos manos ganan un premio del contador en una misma ronda
    Dado que la casilla 1 va a recibir <primera>
    Y que la casilla 2 va a recibir <segunda>
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el jugador pulsa Repartir
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el jackpot paga <primer premio> a la casilla 1
    Y el jackpot paga <segundo premio> a la casilla 2
    Y el contador marca ahora <contador>

    Ejemplos:
      | # | primera         | segunda         | primer premio | segundo premio | contador |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥  | Q♣ J♣ 10♣ 9♣ 8♣ | 2.000         | 1.800          | 16.200   |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 9♣ 8♣ 7♣ 6♣ 5♣  | 18.000        | 2.000          | 5.000    |
      | 3 | A♥ K♥ Q♥ J♥ 10♥ | A♣ K♣ Q♣ J♣ 10♣ | 10.000        | 10.000         | 5.000    |

  @id:three-jackpot-winners @jackpot.two-winners @jackpot.meter
  Escenario: Tres manos ganan cada una un porcentaje de lo que dejó la anterior
    Dado que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir Q♣ J♣ 10♣ 9♣ 8♣
    Y que la casilla 3 va a recibir 9♠ 8♠ 7♠ 6♠ 5♠
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 2
    Y el jugador pone un ante de 5 en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 3
    Y el jugador pulsa Repartir
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Y el jugador juega la casilla 3
    Entonces el jackpot paga 2.000 a la casilla 1
    Y el jackpot paga 1.800 a la casilla 2
    Y el jackpot paga 1.620 a la casilla 3
    Y el contador marca ahora 14.580

  @id:odd-cent-stays @jackpot.two-winners @jackpot.meter
  Escenario: El centavo que dos ganadores no pueden dividirse se queda en el contador
    Dado que el contador del jackpot marca 20.000,01
    Y que la casilla 1 va a recibir A♥ K♥ Q♥ J♥ 10♥
    Y que la casilla 2 va a recibir A♣ K♣ Q♣ J♣ 10♣
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el jugador pulsa Repartir
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el jackpot paga 10.000 a la casilla 1
    Y el jackpot paga 10.000 a la casilla 2
    Y el contador marca ahora 5.000,01
