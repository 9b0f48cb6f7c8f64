# language: es
# Generado a partir de features/en/52-live-jackpot.feature y de los catálogos. No lo edite.
Característica: El jackpot en una mesa presencial

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que el contador del jackpot marca 20.000
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:live-jackpot-bet @jackpot.bet
  Escenario: Una apuesta al jackpot sin premio se pierde, incluso con una mano ganadora
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el jackpot paga 0 a la casilla 1
    Y el resultado neto de la casilla 1 es +29

  @id:live-jackpot-verified @live.verify @jackpot.prizes
  Escenario: Un premio del jackpot se paga al final, una vez verificada la mano
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♣ 5♣ 2♠
    Y que la casilla 2 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el crupier sigue, en este orden, live.settle, live.verify y jackpot.prizes
    Y el jackpot paga 50 a la casilla 2
    Y el resultado neto de jackpot para la casilla 2 es +49

  @id:live-jackpot-beaten @jackpot.any-result
  Escenario: Un color que pierde contra el crupier gana igualmente su premio del jackpot
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Y que el crupier va a recibir 7♣ 7♥ 7♠ 3♣ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el jackpot paga 50 a la casilla 1
    Y el resultado neto de la casilla 1 es +19

  @id:live-jackpot-folded-collects @jackpot.folded @side-bet.folded-hand
  Escenario: Una mano retirada queda en la mesa mientras su apuesta al jackpot aún pueda ganar
    Dado que la opción de la casa folded-hand-collects es true
    Y que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 1
    Entonces el jackpot paga 50 a la casilla 1
    Y el resultado neto de la casilla 1 es +39

  @id:live-jackpot-folded-forfeits @jackpot.folded @live.folded-hand
  Escenario: Donde retirarse supone renunciar al premio, la mano se recoge como cualquier otra
    Dado que la opción de la casa folded-hand-collects es false
    Y que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 1
    Entonces el jackpot paga 0 a la casilla 1
    Y el resultado neto de la casilla 1 es -11

  @id:live-jackpot-share @jackpot.meter
  Escenario: Una escalera de color se lleva su porcentaje del contador
    Dado que la opción de la casa meter-contribution es 70%
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el jackpot paga 2.000,07 a la casilla 1
    Y el contador marca ahora 18.000,63

  @id:live-two-jackpot-winners @jackpot.two-winners @jackpot.meter
  Escenario: Dos porcentajes del contador se pagan de la casilla 1 en adelante, aunque las manos se liquidan en sentido contrario
    Dado que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir Q♦ J♦ 10♦ 9♦ 8♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces las casillas se liquidan en el orden 2 y 1
    Y el jackpot paga 2.000 a la casilla 1
    Y el jackpot paga 1.800 a la casilla 2
    Y el contador marca ahora 16.200

  @id:live-two-royal-flushes @jackpot.two-winners @jackpot.reset @side-bet.envy
  Escenario: Dos escaleras reales comparten el contador, y cada una da a la otra un bono de envidia
    Dado que la opción de la casa meter-contribution es 70%
    Y que la opción de la casa meter-reset es 10000
    Y que la opción de la casa envy.royal-flush es 1000
    Y que la casilla 1 va a recibir A♠ K♠ Q♠ J♠ 10♠
    Y que la casilla 2 va a recibir A♣ K♣ Q♣ J♣ 10♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Entonces el contador marca ahora 20.001,40
    Cuando el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 1 es +13.009,70
    Y el resultado neto de la casilla 2 es +13.009,70
    Y el contador marca ahora 10.000

  @id:option-meter-contribution @jackpot.contribution
  Esquema del escenario: Cada apuesta al jackpot añade su propia parte al contador, redondeada hacia abajo al centavo
    Dado que la opción de la casa meter-contribution es <porcentaje>
    Y que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que la casilla 3 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Entonces el contador marca ahora <contador>

    Ejemplos:
      | # | porcentaje | contador  |
      | 1 | 70%        | 20.001,40 |
      | 2 | 33.9%      | 20.000,66 |
      | 3 | 100%       | 20.002    |

  @id:no-stated-contribution @jackpot.bet
  Escenario: Si no se indica un porcentaje, la apuesta al jackpot deja el contador como está
    Dado que la opción de la casa meter-contribution es none
    Y que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Entonces el contador marca ahora 20.000

  @id:option-meter-reset @jackpot.reset
  Esquema del escenario: Tras una escalera real, el contador se reinicia en el importe que fija la casa
    Dado que la opción de la casa meter-reset es <reinicio>
    Y que la casilla 1 va a recibir A♠ K♠ Q♠ J♠ 10♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el contador marca ahora <contador>

    Ejemplos:
      | # | reinicio | contador |
      | 1 | 10000    | 10.000   |
      | 2 | 0        | 0        |

  @id:meter-over-three-rounds @jackpot.reset @jackpot.contribution @jackpot.meter
  Escenario: De ronda en ronda, el contador crece, se gana, se reinicia y vuelve a crecer
    Dado que la opción de la casa meter-reset es 10000
    Y que la opción de la casa meter-contribution es 70%
    Y que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el jackpot paga 50 a la casilla 1
    Y el contador marca ahora 20.000,70
    Dado que la casilla 1 va a recibir A♠ K♠ Q♠ J♠ 10♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el jackpot paga 20.001,40 a la casilla 1
    Y el contador marca ahora 10.000
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el contador marca ahora 10.000,70

  @id:contribution-void-and-dead @jackpot.contribution @irregular.void @irregular.dead-hand
  Escenario: La parte de una mano nula se descuenta del contador, y la de una mano muerta se queda
    Dado que la opción de la casa meter-contribution es 70%
    Y que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que la casilla 3 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Entonces el contador marca ahora 20.001,40
    Cuando se anula la mano de la casilla 1
    Y se declara muerta la mano de la casilla 2
    Y el jugador juega la casilla 3
    Entonces el contador marca ahora 20.000,70

  @id:envy-other-bettors @side-bet.envy
  Escenario: El bono de envidia es para cada uno de los demás jugadores con la apuesta, aunque se haya retirado
    Dado que la opción de la casa envy.straight-flush es 100
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir J♣ 10♦ 7♣ 4♠ 2♦
    Y que la casilla 3 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador se retira en la casilla 2
    Y el jugador juega la casilla 3
    Entonces el resultado neto de la casilla 2 es +89
    Y el resultado neto de la casilla 3 es +30

  @id:envy-two-hands @side-bet.envy
  Escenario: Cada mano de la lista da a los demás un bono de envidia, que no se descuenta del contador
    Dado que la opción de la casa envy.straight-flush es 100
    Y que la opción de la casa envy.four-of-a-kind es 25
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir 4♣ 4♦ 4♥ 4♠ 2♦
    Y que la casilla 3 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Y el jugador juega la casilla 3
    Entonces el resultado neto de la casilla 1 es +3.034
    Y el resultado neto de la casilla 2 es +1.009
    Y el resultado neto de la casilla 3 es +154
    Y el contador marca ahora 18.000

  @id:envy-needs-the-bet @jackpot.bet
  Escenario: Una mano de la lista sin la apuesta no da a nadie un bono de envidia
    Dado que la opción de la casa envy.straight-flush es 100
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 2 es +29

  @id:envy-needs-a-win @jackpot.folded
  Escenario: Una mano de la lista que renuncia a su premio no da a nadie un bono de envidia
    Dado que la opción de la casa envy.straight-flush es 100
    Y que la opción de la casa folded-hand-collects es false
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 2 es +29

  @id:envy-void-and-dead @side-bet.envy @irregular.void @irregular.dead-hand
  Escenario: Una mano nula o muerta no recibe bono de envidia
    Dado que la opción de la casa envy.straight-flush es 100
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir J♣ 10♦ 7♣ 4♠ 2♦
    Y que la casilla 3 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 4 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador pone un ante de 10 en la casilla 4
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 4
    Y el crupier reparte la ronda
    Y se anula la mano de la casilla 2
    Y se declara muerta la mano de la casilla 3
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 4
    Entonces el resultado neto de la casilla 2 es 0
    Y el resultado neto de la casilla 3 es -11
    Y el resultado neto de la casilla 4 es +149

  @id:envy-not-online @jackpot.prizes
  Escenario: En el juego en línea, una mano no da bono de envidia a las otras manos del jugador
    Dado que la mesa es de póquer caribeño y el saldo inicial es 100
    Y que la opción de la casa envy.straight-flush es 100
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 2 es +29
