# language: es
# Generado a partir de features/en/20-caribbean-decisions.feature y de los catálogos. No lo edite.
Característica: Jugar o retirarse

  Antecedentes:
    Dado que la mesa es de póquer caribeño y el saldo inicial es 100
    Y que la casilla 1 va a recibir K♥ K♦ 9♣ 7♠ 2♥
    Y que la casilla 2 va a recibir Q♣ J♦ 8♥ 6♠ 4♣
    Y que la casilla 3 va a recibir 5♣ 5♦ 10♥ 10♠ 3♦
    Y que el crupier va a recibir A♠ K♠ 9♦ 6♥ 3♣

  @id:whole-caribbean-round @caribbean.hands @caribbean.deal @caribbean.play @caribbean.fold @caribbean.win
  Escenario: Una ronda con tres manos de principio a fin
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 5 en la casilla 3
    Y el jugador pulsa Repartir
    Y el jugador juega la casilla 1
    Y el jugador se retira en la casilla 2
    Y el jugador juega la casilla 3
    Entonces el resultado neto de la casilla 1 es +30
    Y el resultado neto de la casilla 2 es -10
    Y el resultado neto de la casilla 3 es +25
    Y el saldo es 145

  @id:one-dealer-card-up @caribbean.deal @caribbean.decision
  Escenario: El jugador decide tras ver una de las cartas del crupier
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Entonces el jugador ve la mano del crupier como A♠ ?? ?? ?? ??
    Y el jugador solo puede pulsar Jugar y Retirarse

  @id:backbet-is-two-antes @caribbean.play
  Esquema del escenario: La segunda apuesta es el doble del ante, y sale del saldo
    Cuando el jugador pone un ante de <ante> en la casilla 1
    Y el jugador pone un ante de 1 en la casilla 2
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces la segunda apuesta de la casilla 1 es <segunda apuesta>
    Y el saldo es <saldo>

    Ejemplos:
      | # | ante | segunda apuesta | saldo |
      | 1 | 10   | 20              | 69    |
      | 2 | 2,50 | 5               | 91,50 |
      | 3 | 33   | 66              | 0     |

  @id:no-short-backbet @caribbean.balance
  Escenario: Un jugador que no puede pagar la segunda apuesta solo puede retirarse
    Cuando el jugador pone un ante de 34 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces eso se rechaza por la regla caribbean.balance
    Y el jugador solo puede pulsar Retirarse

  @id:fold-loses-the-ante @caribbean.fold @caribbean.reveal
  Escenario: Al retirarse se pierde el ante, y el crupier muestra igualmente
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Retirarse
    Entonces el resultado neto de la casilla 1 es -10
    Y el saldo es 90
    Y el jugador ve la mano del crupier como A♠ K♠ 9♦ 6♥ 3♣

  @id:right-to-left @caribbean.decision-order
  Escenario: Las manos deciden de derecha a izquierda
    Cuando el jugador pone un ante de 5 en la casilla 3
    Y el jugador pone un ante de 5 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador juega la casilla 3
    Entonces eso se rechaza por la regla caribbean.decision-order
    Y le toca decidir a la casilla 1
    Cuando el jugador juega la casilla 1
    Entonces le toca decidir a la casilla 3
    Y el jugador ve la mano del crupier como A♠ ?? ?? ?? ??

  @id:no-decision-before-deal @caribbean.decision
  Escenario: No hay decisión antes del reparto
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Jugar
    Entonces eso se rechaza por la regla caribbean.decision

  @id:hands-meet-only-the-dealer @caribbean.reveal @caribbean.win @caribbean.loss
  Escenario: Cada mano se liquida solo contra el crupier
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 2
    Y el jugador pone un ante de 5 en la casilla 3
    Y el jugador pulsa Repartir
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Y el jugador juega la casilla 3
    Entonces el resultado neto de la casilla 1 es +15
    Y el resultado neto de la casilla 2 es -15
    Y el resultado neto de la casilla 3 es +25

  @id:one-deck-for-all-hands @deck.one-deck
  Escenario: Todas las manos salen de una sola baraja
    Dado que la casilla 2 va a recibir A♠ J♦ 8♥ 6♠ 4♣
    Cuando el jugador pone un ante de 5 en la casilla 2
    Y el jugador pulsa Repartir
    Entonces eso se rechaza por la regla deck.one-deck

  @id:five-cards-each @caribbean.deal
  Escenario: Cada mano tiene exactamente cinco cartas
    Dado que la casilla 1 va a recibir K♥ K♦ 9♣ 7♠
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pulsa Repartir
    Entonces eso se rechaza por la regla caribbean.deal

  @id:fold-makes-no-backbet @caribbean.fold
  Escenario: Una mano que se retira no hace la segunda apuesta
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Retirarse
    Entonces la segunda apuesta de la casilla 1 es 0
    Y el resultado neto de la casilla 1 es -10
