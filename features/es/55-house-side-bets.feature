# language: es
# Generado a partir de features/en/55-house-side-bets.feature y de los catálogos. No lo edite.
Característica: Las apuestas laterales propias de una casa

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:side-bet-fixed-stake @side-bet.stake
  Escenario: Una apuesta lateral de importe fijo no admite otro importe
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 } }
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador apuesta 2 a extra en la casilla 1
    Y el jugador apuesta 3 a extra en la casilla 2
    Entonces eso se rechaza por la regla side-bet.stake
    Cuando el jugador apuesta 1 a extra en la casilla 2
    Entonces eso se rechaza por la regla side-bet.stake

  @id:side-bet-not-offered @side-bet.stake
  Escenario: Una apuesta lateral que la mesa no ofrece se rechaza
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 } }
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Entonces eso se rechaza por la regla side-bet.stake

  @id:side-bet-odds-and-sums @side-bet.pays
  Escenario: Un pago en proporción devuelve lo apostado, y un premio se paga en su lugar
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 }, prizes = { full-house = 100 } }
    Y que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Y que la casilla 2 va a recibir 7♣ 7♦ 7♥ J♠ J♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador apuesta 2 a extra en la casilla 1
    Y el jugador apuesta 2 a extra en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de extra para la casilla 1 es +100
    Y el resultado neto de extra para la casilla 2 es +98

  @id:side-bet-unlisted-hand @side-bet.pays
  Escenario: Una mano mejor no gana por la fila de una mano inferior
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 2, pays = { three-of-a-kind = 10 } }
    Y que la casilla 1 va a recibir 7♣ 7♦ 7♥ J♠ J♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a extra en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de extra para la casilla 1 es -2

  @id:side-bet-meter-share @side-bet.pays @jackpot.contribution @live.verify
  Escenario: Una apuesta lateral que puede ganar del contador también lo alimenta, y una que se paga en proporción, no
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    Y que el archivo de la casa contiene caribbean.side-bets.pairs = { stake = 2, pays = { pair = 1 } }
    Y que la opción de la casa meter-contribution es 40%
    Y que el contador del jackpot marca 9.998
    Y que la casilla 1 va a recibir 8♣ 8♦ 8♥ 8♠ 5♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a extra en la casilla 1
    Y el jugador apuesta 2 a pairs en la casilla 1
    Y el crupier reparte la ronda
    Entonces el contador marca ahora 10.000
    Cuando el jugador juega la casilla 1
    Entonces el resultado neto de extra para la casilla 1 es +495
    Y el resultado neto de pairs para la casilla 1 es -2
    Y el contador marca ahora 9.500

  @id:side-bet-lost-if-folded @side-bet.lost
  Escenario: Retirarse solo hace perder la apuesta lateral que lo indica, pues una mano retirada no es vencida
    Dado que el archivo de la casa contiene caribbean.side-bets.first = { stake = 1, lost-if = ["folded"], pays = { pair = 2 } }
    Y que el archivo de la casa contiene caribbean.side-bets.second = { stake = 1, lost-if = ["beaten", "exchanged"], pays = { pair = 2 } }
    Y que la casilla 1 va a recibir 4♣ 4♦ J♥ 8♠ 7♣
    Y que el crupier va a recibir A♥ A♦ 9♣ 6♠ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 1 a first en la casilla 1
    Y el jugador apuesta 1 a second en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 1
    Entonces el resultado neto de first para la casilla 1 es -1
    Y el resultado neto de second para la casilla 1 es +2
    Y el resultado neto de la casilla 1 es -9

  @id:side-bet-lost-if-beaten @side-bet.lost
  Escenario: Perder contra el crupier solo hace perder la apuesta lateral que lo indica
    Dado que el archivo de la casa contiene caribbean.side-bets.first = { stake = 1, lost-if = ["beaten"], pays = { pair = 2 } }
    Y que el archivo de la casa contiene caribbean.side-bets.second = { stake = 1, lost-if = ["folded", "exchanged"], pays = { pair = 2 } }
    Y que la casilla 1 va a recibir 4♣ 4♦ J♥ 8♠ 7♣
    Y que el crupier va a recibir A♥ A♦ 9♣ 6♠ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 1 a first en la casilla 1
    Y el jugador apuesta 1 a second en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de first para la casilla 1 es -1
    Y el resultado neto de second para la casilla 1 es +2
    Y el resultado neto de la casilla 1 es -29

  @id:side-bet-lost-if-exchanged @side-bet.lost @exchange.side-bets
  Escenario: Un cambio solo hace perder la apuesta lateral que lo indica
    Dado que el archivo de la casa contiene caribbean.exchange = { fees = [1], when = "before-deciding" }
    Y que el archivo de la casa contiene caribbean.side-bets.first = { stake = 1, lost-if = ["exchanged"], pays = { pair = 2 } }
    Y que el archivo de la casa contiene caribbean.side-bets.second = { stake = 1, lost-if = ["folded", "beaten"], pays = { pair = 2 } }
    Y que la casilla 1 va a recibir 4♣ 4♦ J♥ 8♠ 7♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 1 a first en la casilla 1
    Y el jugador apuesta 1 a second en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 7♣ por 2♦
    Y el jugador juega la casilla 1
    Entonces el resultado neto de first para la casilla 1 es -1
    Y el resultado neto de second para la casilla 1 es +2
    Y el resultado neto de la casilla 1 es +21

  @id:side-bet-not-beaten @side-bet.pays @caribbean.no-qualification
  Escenario: Un crupier que no califica no vence a nadie, ni con la mano más alta
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 1, cards = "hand-and-upcard", lost-if = ["beaten"], pays = { straight = 10 } }
    Y que la casilla 1 va a recibir 8♣ 7♦ 6♥ 5♠ 2♠
    Y que el crupier va a recibir 9♣ A♥ Q♦ 6♠ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 1 a extra en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de extra para la casilla 1 es +10

  @id:side-bet-own-envy @side-bet.envy
  Escenario: Un bono de envidia solo se paga a quienes hicieron la misma apuesta lateral
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 2, pays = { four-of-a-kind = 100 }, envy = { four-of-a-kind = 20 } }
    Y que la casilla 1 va a recibir 8♣ 8♦ 8♥ 8♠ 5♣
    Y que la casilla 2 va a recibir Q♠ Q♥ 7♦ 5♦ 2♠
    Y que la casilla 3 va a recibir J♣ J♦ 7♥ 4♠ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador apuesta 2 a extra en la casilla 1
    Y el jugador apuesta 2 a extra en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Y el jugador juega la casilla 3
    Entonces el resultado neto de la casilla 1 es +610
    Y el resultado neto de la casilla 2 es +48
    Y el resultado neto de la casilla 3 es +29
