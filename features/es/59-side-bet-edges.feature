# language: es
# Generado a partir de features/en/59-side-bet-edges.feature y de los catálogos. No lo edite.
Característica: Las apuestas laterales y el contador, en casos límite

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que el contador del jackpot marca 20.000
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:dead-hand-leaves-the-meter @irregular.dead-hand
  Escenario: Una escalera de color muerta no se lleva nada del contador, ni da a nadie un bono de envidia
    Dado que la opción de la casa envy.straight-flush es 100
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 2
    Y el crupier reparte la ronda
    Y se declara muerta la mano de la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de la casilla 1 es -11
    Y el resultado neto de la casilla 2 es +29
    Y el contador marca ahora 20.000

  @id:large-stake-feeds-the-meter @jackpot.contribution
  Escenario: Una apuesta al jackpot elevada añade exactamente su parte al contador
    Dado que la opción de la casa side-bet es 200
    Y que la opción de la casa meter-contribution es 70%
    Y que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Entonces el contador marca ahora 20.140

  @id:two-bets-on-one-meter @jackpot.two-winners @side-bet.pays
  Escenario: Los porcentajes que ganan distintas apuestas laterales salen de un solo contador, primero el tipo de mano más bajo
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    Y que la casilla 1 va a recibir 9♥ 8♥ 7♥ 6♥ 5♥
    Y que la casilla 2 va a recibir 4♣ 4♦ 4♥ 4♠ 2♦
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador apuesta 5 a extra en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador juega la casilla 2
    Entonces el resultado neto de extra para la casilla 2 es +995
    Y el jackpot paga 1.900 a la casilla 1
    Y el contador marca ahora 17.100

  @id:fixed-jackpot-feeds-the-meter @jackpot.contribution
  Escenario: Una apuesta al jackpot alimenta el contador aunque solo otra apuesta lateral pueda ganar de él
    Dado que el archivo de la casa contiene caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    Y que la opción de la casa jackpot.straight-flush es 5000
    Y que la opción de la casa jackpot.royal-flush es 50000
    Y que la opción de la casa meter-contribution es 70%
    Y que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el crupier reparte la ronda
    Entonces el contador marca ahora 20.000,70
