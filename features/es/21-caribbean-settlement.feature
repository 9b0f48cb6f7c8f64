# language: es
# Generado a partir de features/en/21-caribbean-settlement.feature y de los catálogos. No lo edite.
Característica: Liquidación contra el crupier

  Antecedentes:
    Dado que la mesa es de póquer caribeño y el saldo inicial es 1.000

  @id:dealer-qualifies @caribbean.qualification
  Esquema del escenario: El crupier califica con as-rey, o con cualquier pareja o algo mejor
    Dado que la casilla 1 va a recibir Q♥ Q♠ 8♣ 7♠ 6♥
    Y que el crupier va a recibir <crupier>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el crupier califica

    Ejemplos:
      | # | crupier        |
      | 1 | A♠ K♦ 4♣ 3♥ 2♠ |
      | 2 | A♣ K♣ Q♦ J♥ 9♠ |
      | 3 | 2♣ 2♦ 5♥ 4♠ 3♣ |
      | 4 | 5♣ 4♦ 3♥ 2♠ A♣ |
      | 5 | 9♦ 7♦ 5♦ 3♦ 2♦ |

  @id:dealer-does-not-qualify @caribbean.qualification @caribbean.no-qualification
  Esquema del escenario: Con menos de as-rey, el crupier no califica
    Dado que la casilla 1 va a recibir 8♥ 8♠ 6♣ 4♠ 2♥
    Y que el crupier va a recibir <crupier>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el crupier no califica

    Ejemplos:
      | # | crupier         |
      | 1 | A♠ Q♦ J♣ 10♥ 9♠ |
      | 2 | K♠ Q♦ J♣ 10♥ 8♣ |
      | 3 | 7♣ 5♦ 4♥ 3♠ 2♣  |

  @id:ante-paid-without-qualifying @caribbean.no-qualification
  Esquema del escenario: Si el crupier no califica, solo gana el ante, sea cual sea la mano
    Dado que la casilla 1 va a recibir <jugador>
    Y que el crupier va a recibir A♠ Q♦ 9♣ 5♥ 3♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es +10
    Y el saldo es 1.010

    Ejemplos:
      | # | jugador         |
      | 1 | K♥ K♦ 9♥ 7♠ 2♥  |
      | 2 | 7♣ 5♦ 4♥ 3♣ 2♣  |
      | 3 | A♥ K♥ Q♥ J♥ 10♥ |

  @id:fold-gains-nothing @caribbean.fold @caribbean.qualification
  Escenario: Una mano retirada pierde aunque el crupier no califique
    Dado que la casilla 1 va a recibir K♥ J♦ 8♣ 7♠ 2♥
    Y que el crupier va a recibir A♠ Q♦ 9♣ 5♥ 3♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Retirarse
    Entonces el crupier no califica
    Y el resultado neto de la casilla 1 es -10

  @id:pay-table @caribbean.win @caribbean.pay-table
  Esquema del escenario: Una mano ganadora cobra por el ante y, según su proporción de pago, por la segunda apuesta
    Dado que la casilla 1 va a recibir <jugador>
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | #  | jugador         | neto   |
      | 1  | A♣ K♥ 9♣ 7♠ 5♥  | +30    |
      | 2  | 6♣ 6♦ J♥ 9♠ 7♣  | +30    |
      | 3  | J♣ J♦ 6♥ 6♠ 9♣  | +50    |
      | 4  | 8♣ 8♦ 8♥ Q♠ 5♣  | +70    |
      | 5  | 9♣ 8♦ 7♥ 6♠ 5♣  | +90    |
      | 6  | Q♥ 10♥ 8♥ 5♥ 2♥ | +110   |
      | 7  | 7♣ 7♦ 7♥ J♠ J♣  | +150   |
      | 8  | 9♣ 9♦ 9♥ 9♠ 5♣  | +410   |
      | 9  | 9♥ 8♥ 7♥ 6♥ 5♥  | +1.010 |
      | 10 | 5♥ 4♥ 3♥ 2♥ A♥  | +1.010 |
      | 11 | A♥ K♥ Q♥ J♥ 10♥ | +2.010 |

  @id:dealer-wins @caribbean.loss
  Esquema del escenario: Una mano inferior pierde ambas apuestas, por buena que sea
    Dado que la casilla 1 va a recibir <jugador>
    Y que el crupier va a recibir <crupier>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es -30
    Y el saldo es 970

    Ejemplos:
      | # | jugador         | crupier        |
      | 1 | A♥ Q♦ J♣ 10♥ 9♠ | A♠ K♦ 4♣ 3♥ 2♠ |
      | 2 | A♥ K♣ Q♦ J♥ 9♠  | 2♣ 2♦ 5♥ 4♠ 3♣ |
      | 3 | Q♥ 10♥ 8♥ 5♥ 2♥ | 3♣ 3♦ 3♠ 4♣ 4♦ |

  @id:last-card-settles @hand.kickers
  Esquema del escenario: La quinta carta puede decidir una mano
    Dado que la casilla 1 va a recibir <jugador>
    Y que el crupier va a recibir A♣ K♦ 9♥ 7♠ 4♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es <neto>

    Ejemplos:
      | # | jugador        | neto |
      | 1 | A♦ K♥ 9♠ 7♣ 5♦ | +30  |
      | 2 | A♦ K♥ 9♠ 7♣ 3♦ | -30  |

  @id:push @caribbean.push @hand.suits-equal
  Esquema del escenario: Las manos iguales empatan
    Dado que la casilla 1 va a recibir <jugador>
    Y que el crupier va a recibir <crupier>
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es 0
    Y el saldo es 1.000

    Ejemplos:
      | # | jugador        | crupier        |
      | 1 | A♠ K♠ 9♠ 7♠ 4♥ | A♣ K♦ 9♥ 7♣ 4♣ |
      | 2 | 9♠ 8♥ 7♠ 6♥ 5♠ | 9♣ 8♦ 7♣ 6♦ 5♣ |

  @id:equal-but-not-qualified @caribbean.no-qualification
  Escenario: Las manos iguales no empatan si el crupier no califica
    Dado que la casilla 1 va a recibir A♠ Q♠ 9♠ 7♠ 4♥
    Y que el crupier va a recibir A♣ Q♦ 9♥ 7♣ 4♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es +10

  @id:option-pays @caribbean.pay-table
  Escenario: La casa puede cambiar la tabla de pagos
    Dado que la opción de la casa pays.royal-flush es 200
    Y que la casilla 1 va a recibir A♥ K♥ Q♥ J♥ 10♥
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es +4.010

  @id:option-max-payout @caribbean.max-payout
  Escenario: Un pago máximo limita la ganancia de la segunda apuesta, y no la del ante
    Dado que la opción de la casa max-payout es 500
    Y que la casilla 1 va a recibir A♥ K♥ Q♥ J♥ 10♥
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es +510

  @id:max-payout-spares-jackpot @caribbean.max-payout @jackpot.prizes
  Escenario: Un pago máximo no limita un premio del jackpot
    Dado que la opción de la casa max-payout es 500
    Y que el contador del jackpot marca 20.000
    Y que la casilla 1 va a recibir A♥ K♥ Q♥ J♥ 10♥
    Y que el crupier va a recibir A♠ K♦ 4♣ 3♦ 2♠
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador hace la apuesta al jackpot en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es +20.509

  @id:same-ranks-are-no-push @caribbean.win @hand.order
  Escenario: Un color no empata con los mismos valores de palos mezclados
    Dado que la casilla 1 va a recibir A♥ K♥ 9♥ 6♥ 3♥
    Y que el crupier va a recibir A♠ K♦ 9♣ 6♠ 3♣
    Cuando el jugador pone un ante de 10 en la casilla 1
    Y el jugador pulsa Repartir
    Y el jugador pulsa Jugar
    Entonces el resultado neto de la casilla 1 es +110
