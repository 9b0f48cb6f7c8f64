# language: es
# Generado a partir de features/en/32-eight-or-better.feature y de los catálogos. No lo edite.
Característica: ¿Hay baja?

  Antecedentes:
    Dado que las manos se leen para una baja de ocho o mejor

  @id:low-qualifies @low.order
  Esquema del escenario: Cinco valores distintos de ocho o menos forman una baja
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <baja>

    Ejemplos:
      | # | cartas               | baja          |
      | 1 | 8♣ 7♦ 6♥ 5♠ 4♣ K♦ Q♥ | baja al ocho  |
      | 2 | A♠ K♦ 8♥ 7♣ 3♦ 2♥ J♠ | baja al ocho  |
      | 3 | 7♥ 5♥ 4♥ 2♥ A♥ K♣ 9♦ | baja al siete |
      | 4 | 5♣ 4♦ 3♥ 2♠ A♣ 8♦ 7♥ | baja al cinco |

  @id:nine-is-no-low @low.qualifier
  Esquema del escenario: Cuatro cartas bajas no bastan, por bajas que sean
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como sin baja

    Ejemplos:
      | # | cartas                |
      | 1 | 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥  |
      | 2 | 9♣ 8♦ 7♥ 6♠ 5♣ 10♦ J♥ |

  @id:paired-cards-count-once @low.qualifier
  Esquema del escenario: Cada valor cuenta una sola vez para una baja
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como sin baja

    Ejemplos:
      | # | cartas               |
      | 1 | A♣ 2♦ 3♥ 4♠ 4♣ K♦ Q♥ |
      | 2 | A♣ A♦ 2♥ 2♠ 3♣ 3♦ 4♥ |

  @id:paired-hand-qualifies @low.best-five
  Esquema del escenario: Una mano con parejas sigue teniendo baja si le quedan cinco valores bajos distintos
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <baja>

    Ejemplos:
      | # | cartas               | baja         |
      | 1 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ 8♥ | baja al ocho |
      | 2 | 6♣ 6♦ 6♥ 5♠ 3♣ 2♦ A♥ | baja al seis |

  @id:best-qualifying-low @low.order
  Esquema del escenario: De dos bajas que califican, gana la más baja
    Dado que la mano 1 es <inferior>
    Y que la mano 2 es <superior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | inferior             | superior             |
      | 1 | 8♣ 6♦ 5♥ 4♠ 3♣ K♦ K♥ | 8♦ 7♣ 3♥ 2♠ A♦ Q♣ J♠ |
      | 2 | 7♣ 6♦ 5♥ 4♠ 3♣ 3♦ 8♥ | 8♦ 4♣ 3♥ 2♠ A♦ Q♣ J♠ |

  @id:worst-low-beats-none @low.qualifier
  Escenario: La peor baja al ocho gana a una mano sin baja
    Dado que la mano 1 es 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥
    Y que la mano 2 es 8♣ 7♦ 6♥ 5♠ 4♣ K♠ Q♣
    Entonces la mano 2 gana

  @id:nobody-qualifies @low.qualifier
  Escenario: Entre manos sin baja, la más baja no gana nada
    Dado que la mano 1 es 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥
    Y que la mano 2 es K♠ Q♣ J♦ 10♥ 8♣ 7♦ 6♠
    Entonces ninguna mano califica
