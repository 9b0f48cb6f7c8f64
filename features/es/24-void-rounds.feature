# language: es
# Generado a partir de features/en/24-void-rounds.feature y de los catálogos. No lo edite.
Característica: Manos anuladas y manos muertas

  Antecedentes:
    Dado que la mesa es de póquer caribeño y el saldo inicial es 100
    Y que el contador del jackpot marca 20.000
    Y que el contador recibe el 70 % de cada apuesta al jackpot
    Y que la casilla 1 va a recibir K♥ J♥ 9♥ 7♥ 2♥
    Y que la casilla 2 va a recibir Q♣ Q♦ 8♥ 6♠ 4♣
    Y que el crupier va a recibir A♠ K♠ 9♦ 6♥ 3♣

  @id:void-round @irregular.void
  Escenario: En una ronda anulada se devuelven todas las apuestas, incluso las de una mano que se había retirado
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador se retira en la casilla 1
    Y se anula la ronda
    Entonces el saldo es 100
    Y el jackpot paga 0 a la casilla 1
    Y el contador marca ahora 20.000

  @id:void-hand @irregular.void @caribbean.win
  Escenario: Una mano se anula, y la otra sigue en juego
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador juega la casilla 1
    Y se anula la mano de la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 1 es 0
    Y el resultado neto de la casilla 2 es +30
    Y el contador marca ahora 20.000

  @id:dead-caribbean-hand @irregular.dead-hand
  Escenario: Una mano muerta pierde sus apuestas y no gana ningún premio del jackpot
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y se declara muerta la mano de la casilla 1
    Entonces el resultado neto de la casilla 1 es -11

  @id:too-late-to-void @irregular.void
  Escenario: Una ronda ya liquidada no puede anularse
    Cuando el jugador pone un ante de 10 en la casilla 2
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Y se anula la ronda
    Entonces eso se rechaza por la regla irregular.void
