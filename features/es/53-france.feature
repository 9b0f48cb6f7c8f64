# language: es
# Generado a partir de features/en/53-france.feature y de los catálogos. No lo edite.
Característica: La tabla de pagos y el bonus de Francia

  Antecedentes:
    Dado que el reglamento es france-2007
    Y que la mesa es presencial y de póquer caribeño
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:france-pays @caribbean.pay-table @caribbean.win
  Esquema del escenario: En Francia, la escalera, el color y el full pagan más
    Dado que la casilla 1 va a recibir <jugador>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | jugador        | neto |
      | 1 | 8♣ 7♦ 6♥ 5♠ 4♣ | +110 |
      | 2 | Q♦ J♦ 8♦ 5♦ 2♦ | +170 |
      | 3 | 7♣ 7♦ 7♥ J♠ J♣ | +210 |

  @id:france-ace-king @caribbean.pay-table
  Escenario: Un as-rey ganador, que no figura en la tabla de Francia, se paga como una pareja
    Dado que la casilla 1 va a recibir A♠ K♥ Q♦ 5♣ 2♠
    Y que la casilla 2 va a recibir 4♣ 4♦ J♥ 8♠ 7♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 1 es +30
    Y el resultado neto de la casilla 2 es +30

  @id:france-bonus @side-bet.pays @side-bet.cards
  Esquema del escenario: El bonus paga con color o mejor, además del ante y la segunda apuesta
    Dado que la casilla 1 va a recibir <jugador>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de bonus para la casilla 1 es <bonus>
    Y el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | jugador         | bonus   | neto    |
      | 1 | Q♦ J♦ 8♦ 5♦ 2♦  | +200    | +370    |
      | 2 | 7♣ 7♦ 7♥ J♠ J♣  | +300    | +510    |
      | 3 | 8♣ 8♦ 8♥ 8♠ 5♣  | +2.000  | +2.410  |
      | 4 | 9♥ 8♥ 7♥ 6♥ 5♥  | +4.000  | +5.010  |
      | 5 | A♠ K♠ Q♠ J♠ 10♠ | +10.000 | +12.010 |
      | 6 | 8♣ 7♦ 6♥ 5♠ 4♣  | -2      | +108    |

  @id:france-bonus-own-cards @side-bet.cards
  Escenario: La carta descubierta del crupier no completa un color para el bonus
    Dado que la casilla 1 va a recibir Q♥ J♥ 8♥ 5♥ Q♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de bonus para la casilla 1 es -2
    Y el resultado neto de la casilla 1 es +28

  @id:france-bonus-no-hand @side-bet.pays @caribbean.no-qualification
  Escenario: El bonus se paga aunque el crupier no califique
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Y que el crupier va a recibir A♥ Q♣ 9♣ 6♠ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de bonus para la casilla 1 es +200
    Y el resultado neto de la casilla 1 es +210

  @id:france-bonus-beaten @side-bet.lost @caribbean.loss
  Escenario: Un color al que vence el crupier pierde también el bonus
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Y que el crupier va a recibir Q♠ J♠ 8♠ 5♠ 3♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de bonus para la casilla 1 es -2
    Y el resultado neto de la casilla 1 es -32

  @id:france-bonus-push @side-bet.pays @caribbean.push
  Escenario: Un color que empata con el crupier no es vencido, así que su bonus se paga
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Y que el crupier va a recibir Q♠ J♠ 8♠ 5♠ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es +200

  @id:france-bonus-folded @side-bet.lost @live.folded-hand
  Escenario: Una mano que se retira pierde el bonus junto con su ante
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 1
    Entonces el resultado neto de la casilla 1 es -12

  @id:france-bonus-stake @side-bet.stake
  Esquema del escenario: El bonus cuesta un quinto del mínimo de la mesa, sea cual sea el ante del jugador
    Dado que la opción de la casa min-ante es <ante mínimo>
    Cuando el jugador pone un ante de 20 en la casilla 1
    Y el jugador pone un ante de 20 en la casilla 2
    Y el jugador apuesta <apostado> a bonus en la casilla 1
    Y el jugador apuesta <incorrecto> a bonus en la casilla 2
    Entonces eso se rechaza por la regla side-bet.stake

    Ejemplos:
      | # | ante mínimo | apostado | incorrecto |
      | 1 | 1           | 0,20     | 0,19       |
      | 2 | 5           | 1        | 4          |
      | 3 | 20          | 4        | 4,01       |

  @id:france-bonus-needs-an-ante @side-bet.stake
  Escenario: No se puede apostar al bonus en una casilla sin ante
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 2
    Entonces eso se rechaza por la regla side-bet.stake

  @id:france-no-hand-face-down @live.settle
  Escenario: Si el crupier no califica, solo se descubre la mano que gana el bonus
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Y que la casilla 2 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Y que el crupier va a recibir A♥ Q♥ 9♣ 6♠ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador apuesta 2 a bonus en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el jugador de la casilla 2 ve la casilla 1 como Q♦ J♦ 8♦ 5♦ 2♦
    Y el jugador de la casilla 1 ve la casilla 2 como ?? ?? ?? ?? ??
    Y el resultado neto de la casilla 1 es +210
    Y el resultado neto de la casilla 2 es +8

  @id:france-qualified-face-up @live.announce @live.settle
  Escenario: Si el crupier califica, se descubren todas las manos en juego
    Dado que la casilla 1 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que la casilla 2 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el crupier sigue, en este orden, live.turn, live.announce y live.settle
    Y el jugador de la casilla 2 ve la casilla 1 como J♣ 10♦ 7♥ 4♠ 2♦
    Y el jugador de la casilla 1 ve la casilla 2 como 8♠ 8♣ 4♥ 4♦ K♣

  @id:france-no-jackpot @jackpot.bet
  Escenario: Una mesa francesa no acepta apuestas al jackpot
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Entonces eso se rechaza por la regla jackpot.bet

  @id:france-no-purchase @caribbean.decision
  Escenario: Si la casa no ofrece cambio, el jugador debe jugar o retirarse con las cartas que recibió
    Dado que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por 2♦
    Entonces eso se rechaza por la regla caribbean.decision

  @id:france-purchase-loses-bonus @side-bet.lost @exchange.with-the-backbet
  Escenario: Donde se puede comprar una carta, comprarla hace perder el bonus, aunque se pase de un color a otro
    Dado que el archivo de la casa contiene caribbean.exchange = { fees = [1], when = "with-the-backbet" }
    Y que la casilla 1 va a recibir Q♦ J♦ 8♦ 5♦ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador apuesta 2 a bonus en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♦ por 3♦
    Entonces el resultado neto de bonus para la casilla 1 es -2
    Y el resultado neto de la casilla 1 es +158
