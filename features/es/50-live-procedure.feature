# language: es
# Generado a partir de features/en/50-live-procedure.feature y de los catálogos. No lo edite.
Característica: Una ronda en una mesa presencial

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que la casilla 3 va a recibir 8♠ 8♣ 4♥ 4♦ K♣
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:live-last-seat @live.seats
  Escenario: Una mesa llena tiene siete casillas, y no hay una octava
    Cuando el jugador pone un ante de 10 en la casilla 7
    Entonces los antes de las casillas son 0, 0, 0, 0, 0, 0 y 10
    Cuando el jugador pone un ante de 10 en la casilla 8
    Entonces eso se rechaza por la regla live.seats

  @id:option-seats @live.seats
  Escenario: Una mesa de cinco asientos no tiene sexta casilla
    Dado que la opción de la casa seats es 5
    Cuando el jugador pone un ante de 10 en la casilla 5
    Y el jugador pone un ante de 10 en la casilla 6
    Entonces eso se rechaza por la regla live.seats

  @id:option-venue @caribbean.venue @live.deal
  Escenario: Una casa que solo tiene mesa presencial reparte la misma ronda
    Dado que la opción de la casa venue es live
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es +30

  @id:live-needs-an-ante @live.bets
  Escenario: No se reparte nada hasta que alguien tiene un ante
    Cuando el crupier reparte la ronda
    Entonces eso se rechaza por la regla live.bets

  @id:live-change-the-ante @live.bets
  Escenario: Hasta que se cierran las apuestas, un ante se puede modificar o quitar
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 25 en la casilla 1
    Y el jugador pone un ante de 0 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el resultado neto de la casilla 1 es +75
    Y el resultado neto de la casilla 2 es 0

  @id:live-before-the-cards @live.close @live.shuffle @live.deal
  Escenario: Las apuestas se cierran antes de la mezcla y del reparto
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Entonces el crupier sigue, en este orden, live.close, live.shuffle y live.deal
    Y le toca decidir a la casilla 1

  @id:live-bets-closed @live.close
  Esquema del escenario: Una vez cerradas las apuestas, no se pone, modifica ni quita ningún ante
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador pone un ante de <ante> en la casilla <casilla>
    Entonces eso se rechaza por la regla live.close

    Ejemplos:
      | # | ante | casilla |
      | 1 | 10   | 2       |
      | 2 | 20   | 1       |
      | 3 | 0    | 1       |

  @id:live-late-jackpot-bet @live.close
  Escenario: No se puede añadir una apuesta al jackpot después del reparto
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Entonces eso se rechaza por la regla live.close

  @id:live-private-hands @live.hidden-cards @live.deal
  Escenario: Un jugador solo ve sus propias cartas y la carta descubierta del crupier
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Entonces el jugador de la casilla 1 ve la casilla 1 como Q♠ Q♥ 8♦ 5♣ 2♠
    Y el jugador de la casilla 1 ve la casilla 2 como ?? ?? ?? ?? ??
    Y el jugador de la casilla 2 ve la casilla 1 como ?? ?? ?? ?? ??
    Y el jugador ve la mano del crupier como A♥ ?? ?? ?? ??

  @id:live-hidden-until-settled @live.hidden-cards @live.turn
  Escenario: Una mano que se juega sigue boca abajo hasta que se liquida
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el jugador de la casilla 3 ve la casilla 1 como ?? ?? ?? ?? ??
    Cuando el jugador juega la casilla 3
    Entonces el jugador de la casilla 3 ve la casilla 1 como Q♠ Q♥ 8♦ 5♣ 2♠

  @id:live-decisions-clockwise @live.decisions
  Escenario: Se decide en sentido horario desde la izquierda del crupier, saltando los asientos vacíos
    Cuando el jugador pone un ante de 10 en la casilla 3
    Y el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Entonces le toca decidir a la casilla 1
    Cuando el jugador juega la casilla 1
    Entonces le toca decidir a la casilla 3

  @id:live-out-of-turn @live.decisions
  Escenario: Un jugador no puede jugar ni retirarse fuera de turno
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 2
    Entonces eso se rechaza por la regla live.decisions
    Cuando el jugador se retira en la casilla 2
    Entonces eso se rechaza por la regla live.decisions
    Y le toca decidir a la casilla 1

  @id:live-decision-stands @live.decisions
  Escenario: Una decisión no tiene vuelta atrás
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador se retira en la casilla 1
    Entonces eso se rechaza por la regla live.decisions

  @id:live-folded-hand @live.folded-hand @caribbean.fold
  Escenario: Una mano retirada pierde su ante, y se recoge sin mostrarla
    Cuando el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador se retira en la casilla 2
    Entonces el crupier sigue, en este orden, caribbean.fold y live.folded-hand
    Cuando el jugador juega la casilla 3
    Entonces el resultado neto de la casilla 2 es -10
    Y el jugador de la casilla 3 ve la casilla 2 como ?? ?? ?? ?? ??

  @id:live-turn-after-the-last @live.turn @caribbean.reveal
  Escenario: Las cartas del crupier siguen tapadas hasta que decide el último jugador
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el jugador ve la mano del crupier como A♥ ?? ?? ?? ??
    Cuando el jugador se retira en la casilla 2
    Entonces el jugador ve la mano del crupier como A♥ K♦ 9♣ 6♠ 3♥

  @id:live-after-the-decisions @live.turn @live.announce @live.settle
  Escenario: El crupier descubre su mano, la anuncia y solo entonces liquida
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Entonces el crupier sigue, en este orden, live.turn, live.announce, live.settle y caribbean.win
    Y el crupier califica
    Y el resultado neto de la casilla 1 es +30

  @id:live-settle-from-the-right @live.settle
  Escenario: Las manos se liquidan desde la derecha del crupier, saltando las retiradas
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 10 en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador se retira en la casilla 2
    Y el jugador juega la casilla 3
    Entonces las casillas se liquidan en el orden 3 y 1
    Y el resultado neto de la casilla 3 es +50
    Y el resultado neto de la casilla 1 es +30

  @id:option-face-down-if-no-hand-off @live.settle
  Escenario: Las manos se descubren aunque el crupier no califique
    Dado que la opción de la casa face-down-if-no-hand es false
    Y que el crupier va a recibir A♥ Q♦ 9♣ 6♠ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 3
    Entonces las casillas se liquidan en el orden 3 y 1
    Y el jugador de la casilla 3 ve la casilla 1 como Q♠ Q♥ 8♦ 5♣ 2♠
    Y el resultado neto de la casilla 1 es +10

  @id:option-face-down-if-no-hand @live.settle
  Escenario: Las manos quedan boca abajo si el crupier no califica
    Dado que la opción de la casa face-down-if-no-hand es true
    Y que el crupier va a recibir A♥ Q♦ 9♣ 6♠ 3♥
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 3
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 3
    Entonces las casillas se liquidan en el orden 3 y 1
    Y el jugador de la casilla 3 ve la casilla 1 como ?? ?? ?? ?? ??
    Y el resultado neto de la casilla 1 es +10

  @id:live-next-round @live.bets
  Escenario: Ningún ante queda en la mesa para la ronda siguiente
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador pone un ante de 20 en la casilla 3
    Entonces los antes de las casillas son 0, 0, 20, 0, 0, 0 y 0
    Cuando el crupier reparte la ronda
    Entonces le toca decidir a la casilla 3
