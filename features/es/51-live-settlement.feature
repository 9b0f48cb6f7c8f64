# language: es
# Generado a partir de features/en/51-live-settlement.feature y de los catálogos. No lo edite.
Característica: Liquidación de las manos en una mesa presencial

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:live-backbet @caribbean.play @caribbean.decision
  Escenario: El jugador que juega pone el doble del ante
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Cuando el jugador pone un ante de 15 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces la segunda apuesta de la casilla 1 es 30
    Y le toca decidir a la casilla 2

  @id:live-win @caribbean.win @caribbean.pay-table
  Esquema del escenario: A una mano ganadora se le paga el ante a la par, y la segunda apuesta, en su proporción
    Dado que la casilla 1 va a recibir <jugador>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | jugador        | neto |
      | 1 | 8♠ 8♣ 4♥ 4♦ K♣ | +50  |
      | 2 | A♠ K♥ 9♦ 6♣ 4♠ | +30  |
      | 3 | 7♠ 7♦ 7♣ J♠ 3♦ | +70  |
      | 4 | Q♦ J♦ 8♦ 5♦ 2♦ | +110 |

  @id:live-loss @caribbean.loss
  Escenario: Una mano que solo es inferior en su quinta carta pierde ambas apuestas
    Dado que la casilla 1 va a recibir A♠ K♥ 9♦ 6♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es -30

  @id:live-push @caribbean.push
  Escenario: Con los mismos cinco valores que el crupier, se devuelven ambas apuestas
    Dado que la casilla 1 va a recibir A♠ K♥ 9♦ 6♣ 3♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es 0

  @id:live-lowest-qualifier @caribbean.qualification @live.announce
  Escenario: El as-rey más bajo basta para que el crupier califique
    Dado que la casilla 1 va a recibir 8♠ 8♣ 5♥ 5♦ Q♣
    Y que el crupier va a recibir A♥ K♦ 4♣ 3♠ 2♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el crupier califica
    Y el resultado neto de la casilla 1 es +50

  @id:live-no-hand @caribbean.no-qualification @caribbean.qualification @live.announce
  Escenario: Cuando el crupier no califica, tanto la mejor mano como la peor ganan solo el ante
    Dado que la casilla 1 va a recibir 7♠ 7♦ 7♣ 3♠ 3♦
    Y que la casilla 2 va a recibir 8♣ 6♦ 5♥ 4♠ 2♦
    Y que el crupier va a recibir A♥ Q♦ J♣ 10♠ 9♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el crupier no califica
    Y el resultado neto de la casilla 1 es +10
    Y el resultado neto de la casilla 2 es +10

  @id:live-fold-and-no-hand @caribbean.fold @caribbean.reveal
  Escenario: El ante de una mano retirada sigue perdido, aunque luego el crupier no califique
    Dado que la casilla 1 va a recibir 8♣ 6♦ 5♥ 4♠ 2♦
    Y que el crupier va a recibir A♥ Q♦ J♣ 10♠ 9♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 1
    Entonces el crupier no califica
    Y el resultado neto de la casilla 1 es -10

  @id:live-seven-players @live.seats @live.settle @caribbean.reveal
  Escenario: Cada uno de los siete jugadores se liquida solo contra el crupier
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que la casilla 3 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Y que la casilla 4 va a recibir A♠ K♥ 9♦ 6♣ 3♠
    Y que la casilla 5 va a recibir A♦ K♠ 9♥ 5♦ 2♣
    Y que la casilla 6 va a recibir 7♠ 7♦ 7♣ J♠ 3♦
    Y que la casilla 7 va a recibir Q♦ 10♠ 6♥ 5♠ 3♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 2
    Y el jugador pone un ante de 25 en la casilla 3
    Y el jugador pone un ante de 10 en la casilla 4
    Y el jugador pone un ante de 20 en la casilla 5
    Y el jugador pone un ante de 15 en la casilla 6
    Y el jugador pone un ante de 50 en la casilla 7
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador se retira en la casilla 2
    Y el jugador juega la casilla 3
    Y el jugador juega la casilla 4
    Y el jugador juega la casilla 5
    Y el jugador juega la casilla 6
    Y el jugador se retira en la casilla 7
    Entonces las casillas se liquidan en el orden 6, 5, 4, 3 y 1
    Y el resultado neto de la casilla 1 es +30
    Y el resultado neto de la casilla 2 es -5
    Y el resultado neto de la casilla 3 es +125
    Y el resultado neto de la casilla 4 es 0
    Y el resultado neto de la casilla 5 es -60
    Y el resultado neto de la casilla 6 es +105
    Y el resultado neto de la casilla 7 es -50

  @id:live-min-ante @caribbean.min-ante
  Escenario: Un ante puede ser igual al mínimo de la mesa, pero no menor
    Dado que la opción de la casa min-ante es 5
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pone un ante de 4 en la casilla 2
    Entonces eso se rechaza por la regla caribbean.min-ante

  @id:live-max-ante @caribbean.max-ante
  Escenario: Un ante puede ser igual al máximo de la mesa, pero no mayor
    Dado que la opción de la casa max-ante es 200
    Cuando el jugador pone un ante de 200 en la casilla 1
    Y el jugador pone un ante de 201 en la casilla 2
    Entonces eso se rechaza por la regla caribbean.max-ante

  @id:live-max-payout @caribbean.max-payout
  Escenario: El pago máximo limita por separado la segunda apuesta de cada jugador
    Dado que la opción de la casa max-payout es 500
    Y que la casilla 1 va a recibir 8♣ 8♦ 8♥ 8♠ 5♣
    Y que la casilla 2 va a recibir Q♣ Q♦ Q♥ Q♠ 2♣
    Cuando el jugador pone un ante de 25 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 1 es +525
    Y el resultado neto de la casilla 2 es +410

  @id:live-void-round @irregular.void
  Escenario: En una ronda nula recupera el ante incluso el jugador que se había retirado
    Dado que la casilla 1 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que la casilla 2 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 3 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 1
    Y el jugador juega la casilla 2
    Y se anula la ronda
    Entonces el resultado neto de la casilla 1 es 0
    Y el resultado neto de la casilla 2 es 0
    Y el resultado neto de la casilla 3 es 0

  @id:live-void-hand @irregular.void
  Escenario: Una mano nula se salta, y los demás jugadores siguen
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y se anula la mano de la casilla 1
    Entonces le toca decidir a la casilla 2
    Cuando el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 1 es 0
    Y el resultado neto de la casilla 2 es +50

  @id:live-dead-hand @irregular.dead-hand
  Escenario: Una mano muerta pierde su ante y su segunda apuesta, aunque habría ganado
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y se declara muerta la mano de la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 1 es -30
    Y el resultado neto de la casilla 2 es +50
