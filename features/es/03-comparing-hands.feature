# language: es
# Generado a partir de features/en/03-comparing-hands.feature y de los catálogos. No lo edite.
Característica: Comparación de manos

  @id:order-of-hands @hand.order
  Esquema del escenario: La mano más baja de un tipo gana a la más alta del tipo inmediatamente inferior
    Dado que la mano 1 es <superior>
    Y que la mano 2 es <inferior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | superior        | inferior        |
      | 1 | A♠ K♠ Q♠ J♠ 10♠ | K♥ Q♥ J♥ 10♥ 9♥ |
      | 2 | 5♠ 4♠ 3♠ 2♠ A♠  | K♣ K♦ K♥ K♠ A♦  |
      | 3 | 2♣ 2♦ 2♥ 2♠ 3♣  | A♣ A♦ A♥ K♠ K♣  |
      | 4 | 2♣ 2♦ 2♥ 3♠ 3♣  | A♠ K♠ Q♠ J♠ 9♠  |
      | 5 | 7♣ 5♣ 4♣ 3♣ 2♣  | A♦ K♥ Q♠ J♦ 10♥ |
      | 6 | 5♣ 4♦ 3♥ 2♠ A♣  | A♦ A♥ A♠ K♣ Q♦  |
      | 7 | 2♣ 2♦ 2♥ 4♠ 3♣  | A♣ A♦ K♥ K♠ Q♣  |
      | 8 | 3♣ 3♦ 2♥ 2♠ 4♣  | A♣ A♦ K♥ Q♠ J♣  |
      | 9 | 2♣ 2♦ 5♥ 4♠ 3♣  | A♣ K♦ Q♥ J♠ 9♣  |

  @id:wheel-beats-a-pair @hand.ace-high-or-low @hand.order
  Escenario: La rueda es una escalera, y gana a una pareja
    Dado que la mano 1 es A♥ 2♦ 3♣ 4♠ 5♥
    Y que la mano 2 es K♣ K♦ 9♥ 7♠ 2♣
    Entonces la mano 1 gana

  @id:wheel-is-lowest @hand.ace-high-or-low @hand.kickers
  Esquema del escenario: La rueda pierde contra una escalera al seis
    Dado que la mano 1 es <rueda>
    Y que la mano 2 es <al seis>
    Entonces la mano 2 gana

    Ejemplos:
      | # | rueda          | al seis        |
      | 1 | A♥ 2♦ 3♣ 4♠ 5♥ | 2♣ 3♦ 4♥ 5♠ 6♣ |
      | 2 | A♥ 2♥ 3♥ 4♥ 5♥ | 2♣ 3♣ 4♣ 5♣ 6♣ |

  @id:last-kicker @hand.kickers
  Esquema del escenario: Hasta la quinta carta puede decidir
    Dado que la mano 1 es <superior>
    Y que la mano 2 es <inferior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | superior       | inferior       |
      | 1 | A♥ J♥ 9♥ 6♥ 3♥ | A♠ J♠ 9♠ 6♠ 2♠ |
      | 2 | A♣ K♦ 9♥ 7♠ 4♣ | A♦ K♥ 9♠ 7♣ 3♦ |
      | 3 | 8♣ 8♦ A♥ Q♠ 5♣ | 8♥ 8♠ A♦ Q♣ 4♦ |
      | 4 | J♣ J♦ 4♥ 4♠ 9♣ | J♥ J♠ 4♣ 4♦ 8♥ |

  @id:second-pair-before-kicker @hand.kickers @hand.two-pair
  Escenario: La segunda pareja cuenta antes que el kicker
    Dado que la mano 1 es Q♣ Q♦ 7♥ 7♠ 2♣
    Y que la mano 2 es Q♥ Q♠ 4♣ 4♦ A♥
    Entonces la mano 1 gana

  @id:made-cards-first @hand.kickers
  Esquema del escenario: Las cartas que forman la jugada cuentan antes que las demás
    Dado que la mano 1 es <inferior>
    Y que la mano 2 es <superior>
    Entonces la mano 2 gana

    Ejemplos:
      | # | inferior        | superior           |
      | 1 | 8♣ 8♦ A♥ K♠ Q♣  | 9♣ 9♦ 4♥ 3♠ 2♣     |
      | 2 | K♣ K♦ Q♥ Q♠ J♣  | A♣ A♦ 2♥ 2♠ 3♣     |
      | 3 | 5♣ 5♦ 5♥ A♠ K♣  | 6♣ 6♦ 6♥ 3♠ 2♣     |
      | 4 | 3♣ 3♦ 3♥ A♠ A♣  | 4♣ 4♦ 4♥ 2♠ 2♣     |
      | 5 | 9♣ 9♦ 9♥ 9♠ A♣  | 10♣ 10♦ 10♥ 10♠ 2♣ |
      | 6 | K♦ Q♦ J♦ 10♦ 8♦ | A♣ 6♣ 4♣ 3♣ 2♣     |
      | 7 | K♣ Q♦ J♥ 10♠ 9♣ | A♦ K♥ Q♠ J♣ 10♦    |
      | 8 | K♣ Q♦ J♥ 10♠ 8♣ | A♦ 6♥ 4♠ 3♣ 2♦     |

  @id:suits-do-not-win @hand.suits-equal
  Esquema del escenario: Las manos con los mismos valores empatan, sean cuales sean sus palos
    Dado que la mano 1 es <primera>
    Y que la mano 2 es <segunda>
    Entonces las manos empatan

    Ejemplos:
      | # | primera         | segunda         |
      | 1 | A♠ K♠ Q♠ J♠ 10♠ | A♣ K♣ Q♣ J♣ 10♣ |
      | 2 | K♠ 10♠ 8♠ 5♠ 3♠ | K♦ 10♦ 8♦ 5♦ 3♦ |
      | 3 | 9♠ 9♥ K♠ 6♥ 2♠  | 9♣ 9♦ K♣ 6♦ 2♣  |
      | 4 | A♠ Q♥ 8♠ 6♥ 4♠  | A♣ Q♦ 8♣ 6♦ 4♣  |

  @id:flush-against-same-ranks @hand.order
  Escenario: Un color gana a los mismos valores de palos mezclados
    Dado que la mano 1 es A♣ J♦ 9♣ 6♠ 3♣
    Y que la mano 2 es A♥ J♥ 9♥ 6♥ 3♥
    Entonces la mano 2 gana
