# language: es
# Generado a partir de features/en/54-five-plus-one.feature y de los catálogos. No lo edite.
Característica: La apuesta lateral 5+1

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que el archivo de la casa contiene caribbean.side-bets.five-plus-one = { name = "5+1", cards = "hand-and-upcard", least = 1, most = 25, pays = { three-of-a-kind = 7, straight = 10, flush = 15, full-house = 20, four-of-a-kind = 100, straight-flush = 200, royal-flush = 1000 } }
    Y que el crupier va a recibir 9♣ A♥ K♦ 6♠ 3♥

  @id:five-plus-one-pays @side-bet.pays @side-bet.cards
  Esquema del escenario: El 5+1 se paga por las cinco mejores entre las cartas del jugador y la carta descubierta del crupier
    Dado que la casilla 1 va a recibir <jugador>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de five-plus-one para la casilla 1 es <neto>

    Ejemplos:
      | # | jugador         | neto   |
      | 1 | 9♦ 9♥ Q♠ 5♣ 2♠  | +35    |
      | 2 | 8♣ 7♦ 6♥ 5♠ K♠  | +50    |
      | 3 | 8♣ 7♦ 6♣ 5♣ 2♣  | +75    |
      | 4 | 9♦ 9♥ 4♠ 4♦ Q♠  | +100   |
      | 5 | 9♦ 9♥ 9♠ 4♦ Q♠  | +500   |
      | 6 | 8♣ 7♣ 6♣ 5♣ 2♦  | +1.000 |
      | 7 | A♠ K♠ Q♠ J♠ 10♠ | +5.000 |
      | 8 | 8♠ 8♣ 4♥ 4♦ 9♦  | -5     |

  @id:five-plus-one-down-cards @side-bet.cards
  Escenario: Las cartas tapadas del crupier no cuentan para el 5+1
    Dado que la casilla 1 va a recibir A♠ A♦ Q♠ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de five-plus-one para la casilla 1 es -5
    Y el resultado neto de la casilla 1 es +25

  @id:five-plus-one-backbet @side-bet.cards @caribbean.win
  Escenario: La carta descubierta forma un trío para el 5+1, pero la segunda apuesta se paga por la pareja
    Dado que la casilla 1 va a recibir 9♦ 9♥ Q♠ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es +65

  @id:five-plus-one-folded @side-bet.folded-hand @side-bet.pays
  Escenario: Una mano retirada se conserva por su 5+1, y se paga en su turno
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 4♣ 2♠
    Y que la casilla 2 va a recibir 8♣ 7♦ 6♥ 5♠ K♠
    Y que la casilla 3 va a recibir J♣ J♦ 7♥ 4♠ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el jugador apuesta 5 a five-plus-one en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador se retira en la casilla 2
    Y el jugador juega la casilla 3
    Entonces las casillas se liquidan en el orden 3, 2 y 1
    Y el resultado neto de five-plus-one para la casilla 2 es +50
    Y el resultado neto de la casilla 2 es +40

  @id:five-plus-one-any-result @side-bet.pays
  Esquema del escenario: El 5+1 se paga tanto si el crupier gana como si no califica
    Dado que la casilla 1 va a recibir 9♦ 9♥ Q♠ 5♣ 2♠
    Y que el crupier va a recibir <crupier>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de five-plus-one para la casilla 1 es +35
    Y el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | crupier        | neto |
      | 1 | 9♣ A♥ A♦ 6♠ 3♥ | +5   |
      | 2 | 9♣ A♥ J♦ 6♠ 3♥ | +45  |

  @id:five-plus-one-stakes @side-bet.stake
  Esquema del escenario: Un importe libre puede estar en cualquiera de los límites, pero no fuera de ellos
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador apuesta <permitido> a five-plus-one en la casilla 1
    Y el jugador apuesta <rechazado> a five-plus-one en la casilla 2
    Entonces eso se rechaza por la regla side-bet.stake

    Ejemplos:
      | # | permitido | rechazado |
      | 1 | 25        | 25,01     |
      | 2 | 1         | 0,99      |

  @id:side-bet-once @side-bet.stake
  Escenario: Una casilla hace cada apuesta lateral una sola vez
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Entonces eso se rechaza por la regla side-bet.stake

  @id:side-bet-closed @live.close
  Escenario: No se puede hacer una apuesta lateral una vez vista la carta descubierta
    Dado que la casilla 1 va a recibir 9♦ 9♥ Q♠ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Entonces eso se rechaza por la regla live.close

  @id:side-bet-and-jackpot @side-bet.pays @jackpot.prizes
  Escenario: El 5+1 y la apuesta al jackpot usan cada uno sus propias cartas
    Dado que la casilla 1 va a recibir 9♦ 9♥ 9♠ 4♦ 4♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de five-plus-one para la casilla 1 es +500
    Y el jackpot paga 100 a la casilla 1
    Y el resultado neto de la casilla 1 es +749

  @id:side-bet-void-and-dead @irregular.void @irregular.dead-hand
  Escenario: Una mano nula recupera su apuesta lateral, y una mano muerta la pierde
    Dado que la casilla 1 va a recibir 9♦ 9♥ Q♠ 5♣ 2♠
    Y que la casilla 2 va a recibir 8♣ 7♦ 6♥ 5♠ K♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 2
    Y el crupier reparte la ronda
    Y se anula la mano de la casilla 1
    Y se declara muerta la mano de la casilla 2
    Entonces el resultado neto de la casilla 1 es 0
    Y el resultado neto de la casilla 2 es -15

  @id:side-bet-no-maximum @caribbean.max-payout @side-bet.pays
  Escenario: El pago máximo limita la segunda apuesta, y no una apuesta lateral
    Dado que la opción de la casa max-payout es 100
    Y que la casilla 1 va a recibir 8♣ 8♦ 8♥ 8♠ 5♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 5 a five-plus-one en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de five-plus-one para la casilla 1 es +500
    Y el resultado neto de la casilla 1 es +610

  @id:side-bet-from-the-balance @side-bet.pays @caribbean.balance
  Escenario: En el juego en línea, una apuesta lateral sale del saldo y debe pagarse íntegra
    Dado que la mesa es de póquer caribeño y el saldo inicial es 35
    Y que la casilla 1 va a recibir 9♦ 9♥ Q♠ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 25 a five-plus-one en la casilla 1
    Entonces el saldo es 0
    Cuando el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces eso se rechaza por la regla caribbean.balance
    Cuando el jugador se retira en la casilla 1
    Entonces el saldo es 200
