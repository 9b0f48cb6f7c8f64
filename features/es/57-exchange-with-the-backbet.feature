# language: es
# Generado a partir de features/en/57-exchange-with-the-backbet.feature y de los catálogos. No lo edite.
Característica: Cambio de cartas junto con la segunda apuesta

  Antecedentes:
    Dado que la mesa es presencial y de póquer caribeño
    Y que el archivo de la casa contiene caribbean.exchange = { fees = [1, 2, 3, 2, 1], when = "with-the-backbet" }
    Y que la casilla 1 va a recibir Q♠ J♦ 8♦ 5♣ 2♠
    Y que la casilla 2 va a recibir J♣ 10♦ 7♥ 4♠ 2♦
    Y que el crupier va a recibir A♥ K♦ 9♣ 6♠ 3♥

  @id:exchange-commits @exchange.with-the-backbet
  Escenario: El cambio es también la decisión de jugar, salga la carta que salga
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por 4♣
    Entonces la segunda apuesta de la casilla 1 es 20
    Y le toca decidir a la casilla 2
    Cuando el jugador se retira en la casilla 1
    Entonces eso se rechaza por la regla live.decisions
    Cuando el jugador se retira en la casilla 2
    Entonces el resultado neto de la casilla 1 es -40

  @id:exchange-with-backbet-fees @exchange.with-the-backbet @exchange.cards
  Esquema del escenario: Tras el cambio del último jugador se liquidan las manos, descontando la tarifa
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia <descartes> por <nuevas>
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | descartes      | nuevas          | neto |
      | 1 | 2♠             | Q♣              | +20  |
      | 2 | 5♣ 2♠          | Q♣ J♥           | +30  |
      | 3 | 8♦ 5♣ 2♠       | Q♣ Q♥ 10♥       | +40  |
      | 4 | J♦ 8♦ 5♣ 2♠    | Q♣ 4♣ 10♥ 6♦    | +10  |
      | 5 | Q♠ J♦ 8♦ 5♣ 2♠ | Q♣ Q♥ 4♣ 10♥ 6♦ | +20  |

  @id:exchange-is-optional @caribbean.play @caribbean.fold
  Escenario: El jugador que conserva sus cartas juega o se retira sin pagar tarifa
    Dado que la casilla 1 va a recibir Q♠ Q♥ 8♦ 5♣ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pone un ante de 10 en la casilla 2
    Y el crupier reparte la ronda
    Y el jugador juega la casilla 1
    Y el jugador se retira en la casilla 2
    Entonces el resultado neto de la casilla 1 es +30
    Y el resultado neto de la casilla 2 es -10

  @id:exchange-with-backbet-short @caribbean.balance
  Escenario: En el juego en línea, el saldo debe cubrir a la vez la tarifa y la segunda apuesta
    Dado que la mesa es de póquer caribeño y el saldo inicial es 39,99
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por Q♣
    Entonces eso se rechaza por la regla caribbean.balance

  @id:exchange-with-backbet-exact @exchange.with-the-backbet
  Escenario: En el juego en línea, basta el saldo justo para la tarifa y la segunda apuesta
    Dado que la mesa es de póquer caribeño y el saldo inicial es 40
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el crupier reparte la ronda
    Y la casilla 1 cambia 2♠ por Q♣
    Entonces el saldo es 60
