# language: es
# Generado a partir de features/en/30-reading-lows.feature y de los catálogos. No lo edite.
Característica: Lectura de una baja

  Antecedentes:
    Dado que las manos se leen para la baja

  @id:name-a-low @low.order
  Esquema del escenario: Una baja toma su nombre de su carta más alta
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <baja>

    Ejemplos:
      | # | cartas          | baja            |
      | 1 | 6♣ 5♦ 4♥ 3♠ A♣  | baja al seis    |
      | 2 | 2♦ 7♠ 4♣ 5♥ 3♦  | baja al siete   |
      | 3 | 8♥ 6♣ 4♦ 3♠ 2♥  | baja al ocho    |
      | 4 | 3♣ 2♦ 9♠ 5♥ 4♣  | baja al nueve   |
      | 5 | 10♦ 8♣ 6♥ 4♠ 2♦ | baja al diez    |
      | 6 | J♠ 5♦ 4♣ 3♥ 2♠  | baja a la jota  |
      | 7 | 7♥ 9♣ Q♦ 3♠ 2♣  | baja a la reina |
      | 8 | K♣ Q♦ J♥ 10♠ 8♣ | baja al rey     |

  @id:ace-is-lowest @low.ace
  Esquema del escenario: En una baja, el as es la carta más baja
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <baja>

    Ejemplos:
      | # | cartas         | baja          |
      | 1 | A♠ 7♦ 5♣ 3♥ 2♠ | baja al siete |
      | 2 | A♥ K♣ 9♦ 6♠ 4♥ | baja al rey   |

  @id:low-ignores-straights @low.straights-and-flushes
  Esquema del escenario: Ni una escalera ni un color estropean una baja
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <baja>

    Ejemplos:
      | # | cartas         | baja          |
      | 1 | 5♣ 4♦ 3♥ 2♠ A♣ | baja al cinco |
      | 2 | 7♦ 6♣ 5♥ 4♠ 3♦ | baja al siete |
      | 3 | 8♥ 6♥ 4♥ 3♥ 2♥ | baja al ocho  |
      | 4 | 5♠ 4♠ 3♠ 2♠ A♠ | baja al cinco |

  @id:lowest-five-of-seven @low.best-five
  Esquema del escenario: Las cinco cartas más bajas de siete forman la baja
    Dado que la mano 1 es <cartas>
    Entonces las cartas que juegan en la mano 1 son <cinco>
    Y la mano 1 se clasifica como <baja>

    Ejemplos:
      | # | cartas               | cinco          | baja           |
      | 1 | K♠ 7♦ 2♣ Q♥ 5♠ 4♦ A♥ | 7♦ 5♠ 4♦ 2♣ A♥ | baja al siete  |
      | 2 | 8♣ 7♦ 6♥ 4♠ 3♣ 2♦ A♠ | 6♥ 4♠ 3♣ 2♦ A♠ | baja al seis   |
      | 3 | K♦ Q♣ J♥ 9♠ 4♦ 3♣ 2♥ | J♥ 9♠ 4♦ 3♣ 2♥ | baja a la jota |

  @id:pair-is-left-out @low.best-five
  Esquema del escenario: Una pareja no estropea una baja mientras haya cinco valores distintos
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <baja>

    Ejemplos:
      | # | cartas               | baja          |
      | 1 | 7♣ 7♦ 5♥ 4♠ 2♣ A♦ K♥ | baja al siete |
      | 2 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ 6♥ | baja al seis  |
      | 3 | 3♣ 3♦ 3♥ 8♠ 6♣ 5♦ A♥ | baja al ocho  |
      | 4 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ K♥ | baja al rey   |

  @id:low-must-pair @low.pairs
  Esquema del escenario: Con menos de cinco valores distintos, hay que jugar una pareja o algo peor
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <categoría>

    Ejemplos:
      | # | cartas               | categoría    |
      | 1 | A♣ A♦ 2♥ 2♠ 3♣ 3♦ 4♥ | pareja       |
      | 2 | 6♣ 6♦ 6♥ 6♠ 4♣ 3♦ 2♥ | pareja       |
      | 3 | 2♣ 2♦ 5♥ 5♠ 9♣ 9♦ 9♥ | doble pareja |
      | 4 | 4♣ 4♦ 4♥ 7♠ 7♣ 7♦ K♥ | doble pareja |
      | 5 | 3♣ 3♦ 3♥ 8♠ 8♣ 8♦ 8♥ | full         |

  @id:lowest-pair-plays @low.pairs
  Esquema del escenario: Quien debe jugar una pareja juega la más baja
    Dado que la mano 1 es <siete>
    Y que la mano 2 es <cinco>
    Entonces las manos empatan

    Ejemplos:
      | # | siete                | cinco          |
      | 1 | 3♣ 3♦ 6♣ 6♦ 9♣ 9♦ J♣ | 3♥ 3♠ 6♥ 9♠ J♥ |
      | 2 | K♣ K♦ 5♣ 5♦ A♣ A♦ 8♣ | A♥ A♠ 5♥ 8♠ K♥ |
      | 3 | 2♣ 2♦ 5♣ 5♦ K♣ K♦ K♥ | 2♥ 2♠ 5♥ 5♠ K♠ |
