# language: es
# Generado a partir de features/en/19-caribbean-bets.feature y de los catálogos. No lo edite.
Característica: Colocación de las apuestas

  Antecedentes:
    Dado que la mesa es de póquer caribeño y el saldo inicial es 100
    Y que la casilla 1 va a recibir K♥ K♦ 9♣ 7♠ 2♥
    Y que la casilla 2 va a recibir Q♣ J♦ 8♥ 6♠ 4♣
    Y que la casilla 3 va a recibir 5♣ 5♦ 10♥ 10♠ 3♦
    Y que el crupier va a recibir A♠ K♠ 9♦ 6♥ 3♣

  @id:deal-needs-an-ante @caribbean.ante
  Escenario: «Repartir» está desactivado hasta que haya un ante
    Cuando el jugador pulsa Repartir
    Entonces eso se rechaza por la regla caribbean.ante
    Cuando el jugador pone un ante de 10 en la casilla 2
    Entonces el saldo es 90
    Y el jugador solo puede pulsar Repartir y Borrar

  @id:change-an-ante @caribbean.ante
  Esquema del escenario: Un ante puede cambiarse antes del reparto
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de <ante> en la casilla 1
    Entonces el saldo es <saldo>

    Ejemplos:
      | # | ante | saldo |
      | 1 | 25   | 75    |
      | 2 | 5    | 95    |
      | 3 | 0    | 100   |

  @id:three-hands @caribbean.hands
  Escenario: Un jugador puede poner ante en tres casillas
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador pone un ante de 2 en la casilla 3
    Y el jugador pulsa Repartir
    Entonces el saldo es 83
    Y los antes de las casillas son 5, 10 y 2

  @id:no-fourth-hand @caribbean.hands
  Escenario: Un jugador solo puede poner ante en las casillas que tiene la mesa
    Cuando el jugador pone un ante de 5 en la casilla 4
    Entonces eso se rechaza por la regla caribbean.hands

  @id:option-max-hands @caribbean.hands
  Escenario: La casa puede limitar el juego a una sola mano
    Dado que la opción de la casa max-hands es 1
    Cuando el jugador pone un ante de 5 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 2
    Entonces eso se rechaza por la regla caribbean.hands

  @id:ante-within-balance @caribbean.balance
  Escenario: Un ante no puede superar el saldo
    Cuando el jugador pone un ante de 60 en la casilla 1
    Y el jugador pone un ante de 41 en la casilla 2
    Entonces eso se rechaza por la regla caribbean.balance
    Y el saldo es 40

  @id:option-min-ante @caribbean.min-ante
  Escenario: Se rechaza un ante inferior al mínimo de la mesa
    Dado que la opción de la casa min-ante es 5
    Cuando el jugador pone un ante de 4 en la casilla 1
    Entonces eso se rechaza por la regla caribbean.min-ante
    Cuando el jugador pone un ante de 5 en la casilla 1
    Entonces el saldo es 95

  @id:option-max-ante @caribbean.max-ante
  Escenario: Se rechaza un ante superior al máximo de la mesa
    Dado que la opción de la casa max-ante es 25
    Cuando el jugador pone un ante de 26 en la casilla 1
    Entonces eso se rechaza por la regla caribbean.max-ante
    Cuando el jugador pone un ante de 25 en la casilla 1
    Entonces el saldo es 75

  @id:clear-returns-all @caribbean.clear
  Escenario: «Borrar» devuelve todas las apuestas al saldo
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Entonces el saldo es 84
    Cuando el jugador pulsa Borrar
    Entonces el saldo es 100
    Y los antes de las casillas son 0, 0 y 0

  @id:re-bet-repeats-antes @caribbean.re-bet
  Escenario: «Repetir apuesta» repite los antes, pero no la apuesta al jackpot
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 5 en la casilla 3
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador se retira en la casilla 1
    Y el jugador se retira en la casilla 3
    Entonces el saldo es 84
    Y el jugador solo puede pulsar Repetir apuesta
    Cuando el jugador pulsa Repetir apuesta
    Entonces los antes de las casillas son 10, 0 y 5
    Y el saldo es 69

  @id:re-bet-can-be-changed @caribbean.re-bet @caribbean.ante
  Escenario: Los antes repetidos aún pueden cambiarse
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador se retira en la casilla 1
    Y el jugador pulsa Repetir apuesta
    Y el jugador pone un ante de 4 en la casilla 1
    Entonces el saldo es 86
    Y el jugador solo puede pulsar Repartir, Repetir apuesta y Borrar

  @id:re-bet-needs-a-round @caribbean.re-bet
  Escenario: No hay nada que repetir antes de la primera ronda
    Cuando el jugador pulsa Repetir apuesta
    Entonces eso se rechaza por la regla caribbean.re-bet

  @id:re-bet-within-balance @caribbean.balance
  Escenario: «Repetir apuesta» se rechaza si el saldo no alcanza
    Cuando el jugador pone un ante de 60 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador se retira en la casilla 1
    Y el jugador pulsa Repetir apuesta
    Entonces eso se rechaza por la regla caribbean.balance
    Y el saldo es 40

  @id:no-more-bets @caribbean.bets-closed
  Esquema del escenario: Después del reparto, las apuestas no pueden cambiar
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa <botón>
    Entonces eso se rechaza por la regla caribbean.bets-closed

    Ejemplos:
      | # | botón           |
      | 1 | Repartir        |
      | 2 | Repetir apuesta |
      | 3 | Borrar          |

  @id:no-late-bets @caribbean.bets-closed
  Escenario: Después del reparto no se acepta ni un ante ni una apuesta al jackpot
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pone un ante de 20 en la casilla 1
    Entonces eso se rechaza por la regla caribbean.bets-closed
    Cuando el jugador hace la apuesta al jackpot en la casilla 1
    Entonces eso se rechaza por la regla caribbean.bets-closed
