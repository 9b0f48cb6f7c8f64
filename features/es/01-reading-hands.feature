# language: es
# Generado a partir de features/en/01-reading-hands.feature y de los catálogos. No lo edite.
Característica: Lectura de una mano

  @id:name-royal-flush @hand.royal-flush
  Esquema del escenario: Una escalera real
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como escalera real

    Ejemplos:
      | # | cartas                |
      | 1 | A♥ K♥ Q♥ J♥ 10♥       |
      | 2 | Q♦ 10♦ A♦ J♦ K♦       |
      | 3 | 9♣ 10♣ J♣ Q♣ K♣ A♣ 2♦ |

  @id:ten-as-two-digits @hand.royal-flush
  Escenario: El diez puede escribirse con dos cifras
    Dado que la mano 1 es 10s Js Qs Ks As
    Entonces la mano 1 se clasifica como escalera real

  @id:name-straight-flush @hand.straight-flush
  Esquema del escenario: Una escalera de color
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como escalera de color

    Ejemplos:
      | # | cartas                |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥        |
      | 2 | K♣ Q♣ J♣ 10♣ 9♣       |
      | 3 | 5♠ 4♠ 3♠ 2♠ A♠        |
      | 4 | K♦ Q♦ J♦ 10♦ 9♦ A♠ 2♣ |

  @id:name-four-of-a-kind @hand.four-of-a-kind
  Esquema del escenario: Un póquer
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como póquer

    Ejemplos:
      | # | cartas               |
      | 1 | 7♣ 7♦ 7♥ 7♠ K♦       |
      | 2 | 2♣ 2♦ 2♥ 2♠ A♣ A♦ A♥ |

  @id:name-full-house @hand.full-house
  Esquema del escenario: Un full
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como full

    Ejemplos:
      | # | cartas               |
      | 1 | J♣ J♦ J♠ 6♥ 6♣       |
      | 2 | 3♣ 3♦ 3♥ A♠ A♦ K♣ K♦ |

  @id:name-flush @hand.flush
  Esquema del escenario: Un color
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como color

    Ejemplos:
      | # | cartas               |
      | 1 | K♦ 10♦ 8♦ 4♦ 2♦      |
      | 2 | Q♠ K♠ A♠ 2♠ 3♠       |
      | 3 | 9♥ 9♣ 9♦ A♥ J♥ 4♥ 2♥ |

  @id:name-straight @hand.straight
  Esquema del escenario: Una escalera
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como escalera

    Ejemplos:
      | # | cartas               |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣       |
      | 2 | 10♥ 9♥ 8♥ 7♥ 6♣      |
      | 3 | 8♣ 8♦ 8♥ 7♠ 6♣ 5♦ 4♥ |

  @id:name-three-of-a-kind @hand.three-of-a-kind
  Esquema del escenario: Un trío
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como trío

    Ejemplos:
      | # | cartas               |
      | 1 | Q♣ Q♦ Q♥ 8♠ 3♣       |
      | 2 | 4♣ 4♦ 4♠ A♥ K♦ 9♣ 7♥ |

  @id:name-two-pair @hand.two-pair
  Esquema del escenario: Una doble pareja
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como doble pareja

    Ejemplos:
      | # | cartas               |
      | 1 | 10♣ 10♦ 5♥ 5♠ K♣     |
      | 2 | A♣ A♦ 9♥ 9♠ 4♣ 4♦ 2♥ |

  @id:name-pair @hand.pair
  Esquema del escenario: Una pareja
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como pareja

    Ejemplos:
      | # | cartas               |
      | 1 | 6♣ 6♦ A♥ J♠ 3♣       |
      | 2 | K♥ K♣ Q♥ 9♥ 4♥ 3♠ 2♦ |

  @id:name-high-card @hand.high-card
  Esquema del escenario: Una mano sin más que su carta alta
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como carta alta

    Ejemplos:
      | # | cartas               |
      | 1 | A♣ Q♦ 9♥ 5♠ 3♣       |
      | 2 | 7♣ 5♦ 4♥ 3♠ 2♣       |
      | 3 | A♥ K♥ Q♥ J♥ 9♣ 8♦ 2♠ |

  @id:ace-at-either-end @hand.ace-high-or-low
  Esquema del escenario: El as puede cerrar una escalera por arriba o por abajo
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como escalera

    Ejemplos:
      | # | cartas          |
      | 1 | A♣ K♦ Q♥ J♠ 10♣ |
      | 2 | A♥ 2♦ 3♣ 4♠ 5♥  |

  @id:no-wrap-around @hand.high-card
  Esquema del escenario: Una escalera no da la vuelta
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como carta alta

    Ejemplos:
      | # | cartas         |
      | 1 | Q♣ K♦ A♥ 2♠ 3♣ |
      | 2 | K♣ A♦ 2♥ 3♠ 4♣ |
      | 3 | J♣ Q♦ K♥ A♠ 2♣ |

  @id:duplicate-card @deck.one-deck
  Escenario: Una mano no puede tener dos veces la misma carta
    Dado que la mano 1 es A♠ A♠ K♦ Q♣ 2♥
    Entonces eso se rechaza por la regla deck.one-deck

  @id:duplicate-across-hands @deck.one-deck
  Escenario: Dos manos no pueden tener la misma carta
    Dado que la mano 1 es A♠ K♠ 9♦ 7♣ 2♥
    Y que la mano 2 es A♠ Q♦ J♦ 5♣ 3♥
    Entonces eso se rechaza por la regla deck.one-deck
