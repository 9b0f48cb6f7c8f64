# language: es
# Generado a partir de features/en/56-exchange.feature y de los catálogos. No lo edite.
Característica: Cambio de cartas antes de la decisión

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que el archivo de la casa contiene caribbean.exchange = { fees = [1, 2, 3, 2, 1], when = "before-deciding" }
    Y que la casilla 1 va a recibir Q♠ J♦ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:exchange-fees @exchange.cards
  Esquema del escenario: La tarifa depende del número de cartas, y no se devuelve aunque la mano gane
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia <descartes> por <nuevas>
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | descartes   | nuevas       | neto |
      | 1 | 2♠          | Q♣           | +20  |
      | 2 | 5♣ 2♠       | Q♣ 4♣        | +10  |
      | 3 | 8♦ 5♣ 2♠    | Q♣ 4♣ 10♥    | 0    |
      | 4 | J♦ 8♦ 5♣ 2♠ | Q♣ 4♣ 10♥ 6♦ | +10  |

  @id:exchange-then-fold @exchange.before-deciding
  Escenario: Un jugador aún puede retirarse tras un cambio, y pierde el ante y la tarifa
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 1 cambia J♦ 8♦ 5♣ 2♠ por 9♠ 4♣ 10♥ 6♦
    Entonces le toca decidir a la casilla 1
    Cuando el jugador se retira en la casilla 1
    Y el jugador se retira en la casilla 2
    Entonces el resultado neto de la casilla 1 es -30

  @id:exchange-new-hand-pays @exchange.before-deciding @caribbean.pay-table
  Escenario: La segunda apuesta es el doble del ante, sin más, y se paga por la mano nueva
    Dado que la casilla 1 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 1 cambia K♣ por 8♥
    Y el jugador juega la casilla 1
    Entonces la segunda apuesta de la casilla 1 es 20
    Cuando el jugador se retira en la casilla 2
    Entonces el resultado neto de la casilla 1 es +140

  @id:exchange-fee-never-returned @exchange.cards
  Esquema del escenario: La tarifa no se devuelve al empatar, al perder ni cuando el crupier no califica
    Dado que la casilla 1 va a recibir A♠ K♥ 9♦ 6♣ 2♠
    Y que el crupier va a recibir <crupier>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por 3♠
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | crupier        | neto |
      | 1 | A♥ K♦ 9♣ 6♠ 3♥ | -10  |
      | 2 | A♥ K♦ 9♣ 6♠ 4♥ | -40  |
      | 3 | A♥ Q♦ 9♣ 6♠ 3♥ | 0    |

  @id:exchange-all-five @exchange.all-five
  Escenario: El jugador que cambia las cinco cartas no puede retirarse
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 1 cambia Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ 9♠ 4♣ 10♥ 6♦
    Entonces la segunda apuesta de la casilla 1 es 20
    Cuando el jugador se retira en la casilla 1
    Entonces eso se rechaza
    Cuando el jugador se retira en la casilla 2
    Entonces el resultado neto de la casilla 1 es -40

  @id:exchange-only-once @exchange.cards
  Escenario: Un jugador solo cambia una vez por ronda
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por 4♣
    Y la casilla 1 cambia 4♣ por Q♣
    Entonces eso se rechaza por la regla exchange.cards

  @id:exchange-in-turn @live.decisions
  Escenario: Un jugador solo cambia en su turno, antes de decidir
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 2 cambia 2♦ por J♥
    Entonces eso se rechaza por la regla live.decisions
    Cuando el jugador juega la casilla 1
    Y la casilla 1 cambia 2♠ por Q♣
    Entonces eso se rechaza por la regla live.decisions

  @id:exchange-own-cards @exchange.cards
  Escenario: Un jugador solo entrega cartas que tiene, y recibe otras tantas
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 3♠ por Q♣
    Entonces eso se rechaza por la regla exchange.cards
    Cuando la casilla 1 cambia 2♠ por Q♣ Q♥
    Entonces eso se rechaza por la regla exchange.cards
    Cuando la casilla 1 cambia 5♣ 2♠ por Q♣
    Entonces eso se rechaza por la regla exchange.cards

  @id:exchange-discards-stay-out @exchange.stub
  Escenario: Un descarte nunca se reparte de nuevo, ni al mismo jugador ni a otro
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por 2♠
    Entonces eso se rechaza
    Cuando la casilla 1 cambia 2♠ por 4♣
    Y el jugador se retira en la casilla 1
    Y la casilla 2 cambia 4♠ por 2♠
    Entonces eso se rechaza

  @id:exchange-one-deck @deck.one-deck
  Esquema del escenario: Una carta nueva no puede ser una que se repartió a otra mano
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por 4♣
    Y el jugador se retira en la casilla 1
    Y la casilla 2 cambia 4♠ por <carta>
    Entonces eso se rechaza por la regla deck.one-deck

    Ejemplos:
      | # | carta |
      | 1 | J♦    |
      | 2 | 4♣    |
      | 3 | K♦    |

  @id:exchange-stub-runs-out @exchange.stub
  Escenario: Con siete jugadores el mazo tiene doce cartas, y no se pueden cambiar más
    Dado que la casilla 3 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Y que la casilla 4 va a recibir A♠ K♥ 9♦ 6♣ 3♠
    Y que la casilla 5 va a recibir A♦ K♠ 9♥ 5♦ 2♣
    Y que la casilla 6 va a recibir 7♠ 7♦ 7♣ J♠ 3♦
    Y que la casilla 7 va a recibir Q♦ 10♠ 6♥ 5♠ 3♣
    Y que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador pone un ante de 10 en la casilla 4
    Y el jugador pone un ante de 10 en la casilla 5
    Y el jugador pone un ante de 10 en la casilla 6
    Y el jugador pone un ante de 10 en la casilla 7
    Y el crupier reparte la ronda
    Y la casilla 1 cambia Q♠ Q♥ 8♦ 5♣ 2♠ por A♣ Q♣ J♥ J♦ 10♥
    Y la casilla 2 cambia J♣ 10♦ 7♥ 4♠ 2♦ por 10♣ 9♠ 6♦ 5♥ 2♥
    Y la casilla 3 cambia 4♥ 4♦ K♣ por 8♥ 4♣ 8♦
    Entonces eso se rechaza por la regla exchange.stub
    Cuando la casilla 3 cambia 4♦ K♣ por 8♥ 4♣
    Y el jugador juega la casilla 3
    Y la casilla 4 cambia 3♠ por 2♠
    Entonces eso se rechaza por la regla exchange.stub
    Cuando el jugador juega la casilla 4
    Y el jugador juega la casilla 5
    Y el jugador juega la casilla 6
    Y el jugador se retira en la casilla 7
    Entonces el resultado neto de la casilla 3 es +130

  @id:exchange-stays-private @exchange.cards @live.hidden-cards
  Escenario: Solo el jugador que cambió ve las cartas nuevas
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por Q♣
    Entonces el jugador de la casilla 1 ve la casilla 1 como Q♠ J♦ 8♦ 5♣ Q♣
    Y el jugador de la casilla 2 ve la casilla 1 como ?? ?? ?? ?? ??

  @id:exchange-void-and-dead @exchange.cards @irregular.void @irregular.dead-hand
  Escenario: Una mano nula recupera su tarifa, y una mano muerta, no
    Dado que la casilla 3 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por Q♣
    Y el jugador juega la casilla 1
    Y la casilla 2 cambia 2♦ por J♥
    Y el jugador juega la casilla 2
    Y se anula la mano de la casilla 1
    Y se declara muerta la mano de la casilla 2
    Y el jugador se retira en la casilla 3
    Entonces el resultado neto de la casilla 1 es 0
    Y el resultado neto de la casilla 2 es -40

  @id:exchange-no-jackpot @exchange.side-bets
  Escenario: Un color formado con un cambio no gana ningún premio del jackpot
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por 2♦
    Y el jugador juega la casilla 1
    Entonces el jackpot paga 0 a la casilla 1
    Y el resultado neto de la casilla 1 es +99

  @id:exchange-keeps-side-bet @exchange.side-bets @side-bet.pays
  Escenario: Una apuesta lateral que ganó con las cartas iniciales se paga aunque estas se hayan cambiado
    Dado que el archivo de la casa contiene caribbean.side-bets.five-plus-one = { name = "5+1", cards = "hand-and-upcard", least = 1, most = 25, pays = { three-of-a-kind = 7, straight = 10, flush = 15, full-house = 20, four-of-a-kind = 100, straight-flush = 200, royal-flush = 1000 } }
    Y que la casilla 1 va a recibir Q♥ J♥ 8♥ 5♥ Q♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 5♥ por Q♣
    Y el jugador juega la casilla 1
    Entonces el resultado neto de five-plus-one para la casilla 1 es +75
    Y el resultado neto de la casilla 1 es +135

  @id:exchange-an-ante-a-card @exchange.cards
  Escenario: La casa puede cobrar un ante por cada carta
    Dado que el archivo de la casa contiene caribbean.exchange = { fees = [1, 2, 3, 4, 5], when = "before-deciding" }
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ Q♥ 4♣ 10♥ 6♦
    Entonces el resultado neto de la casilla 1 es -20

  @id:exchange-most-cards @exchange.cards
  Escenario: Un jugador no puede cambiar más cartas de las que tienen tarifa en la casa
    Dado que el archivo de la casa contiene caribbean.exchange = { fees = [0, 1], when = "before-deciding" }
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 8♦ 5♣ 2♠ por Q♣ 4♣ 10♥
    Entonces eso se rechaza por la regla exchange.cards
    Cuando la casilla 1 cambia 2♠ por Q♣
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es +30

  @id:exchange-from-the-balance @exchange.cards @caribbean.balance
  Escenario: En el juego en línea, la tarifa sale del saldo y debe pagarse íntegra
    Dado que la mesa es de póquer caribeño y el saldo inicial es 30
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 8♦ 5♣ 2♠ por Q♣ 4♣ 10♥
    Entonces eso se rechaza por la regla caribbean.balance
    Cuando la casilla 1 cambia 5♣ 2♠ por Q♣ 4♣
    Entonces el saldo es 0
    Y el jugador solo puede pulsar Retirarse

  @id:exchange-all-five-online @caribbean.balance
  Escenario: En el juego en línea, cambiar las cinco exige saldo también para la segunda apuesta
    Dado que la mesa es de póquer caribeño y el saldo inicial es 39,99
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ Q♥ 4♣ 10♥ 6♦
    Entonces eso se rechaza por la regla caribbean.balance

  @id:exchange-all-five-exact @exchange.all-five
  Escenario: En el juego en línea, al cambiar las cinco, la tarifa y la segunda apuesta pueden agotar el saldo
    Dado que la mesa es de póquer caribeño y el saldo inicial es 40
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia Q♠ J♦ 8♦ 5♣ 2♠ por Q♣ Q♥ 4♣ 10♥ 6♦
    Entonces el saldo es 60
