# language: es
# Generado a partir de features/en/31-comparing-lows.feature y de los catálogos. No lo edite.
Característica: Comparación de bajas

  Antecedentes:
    Dado que las manos se leen para la baja

  @id:lower-top-card @low.order
  Esquema del escenario: Gana la baja cuya carta más alta es menor, tenga lo que tenga debajo
    Dado que la mano 1 es <inferior>
    Y que la mano 2 es <superior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | inferior        | superior       |
      | 1 | 7♣ 6♦ 5♥ 4♠ 2♣  | 8♦ 4♣ 3♥ 2♠ A♦ |
      | 2 | 5♣ 4♦ 3♥ 2♠ A♣  | 6♦ 4♣ 3♠ 2♥ A♦ |
      | 3 | Q♣ J♦ 10♥ 9♠ 7♣ | K♦ 4♣ 3♥ 2♠ A♦ |

  @id:lows-from-the-top @low.order
  Esquema del escenario: Las bajas se comparan de mayor a menor, y decide la primera diferencia
    Dado que la mano 1 es <superior>
    Y que la mano 2 es <inferior>
    Entonces la mano 2 gana

    Ejemplos:
      | # | superior       | inferior       |
      | 1 | 8♦ 7♣ 3♥ 2♠ A♦ | 8♣ 6♦ 5♥ 4♠ 3♣ |
      | 2 | 7♦ 6♣ 5♠ 2♥ A♦ | 7♣ 6♦ 4♥ 3♠ 2♣ |
      | 3 | 8♦ 6♣ 5♠ 4♥ A♦ | 8♣ 6♦ 5♥ 3♠ 2♣ |
      | 4 | 9♦ 7♣ 5♠ 4♥ 3♦ | 9♣ 7♦ 5♥ 4♠ 2♣ |

  @id:ace-beats-two @low.ace @low.order
  Escenario: Un as es más bajo que un dos
    Dado que la mano 1 es 7♣ 5♦ 4♥ 3♠ A♠
    Y que la mano 2 es 7♦ 5♣ 4♠ 3♥ 2♣
    Entonces la mano 1 gana

  @id:straight-wins-low @low.straights-and-flushes @low.order
  Esquema del escenario: Una escalera o un color ganan si sus cartas son las más bajas
    Dado que la mano 1 es <inferior>
    Y que la mano 2 es <superior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | inferior       | superior       |
      | 1 | 6♣ 5♦ 4♥ 3♠ 2♣ | 7♦ 4♣ 3♥ 2♠ A♦ |
      | 2 | 7♥ 5♥ 4♥ 3♥ 2♥ | 7♦ 6♣ 3♠ 2♠ A♦ |

  @id:equal-lows @hand.suits-equal
  Esquema del escenario: Las bajas con los mismos cinco valores empatan, sean cuales sean los palos y las cartas sobrantes
    Dado que la mano 1 es <primera>
    Y que la mano 2 es <segunda>
    Entonces las manos empatan

    Ejemplos:
      | # | primera              | segunda               |
      | 1 | 7♣ 5♣ 4♣ 2♣ A♣       | 7♠ 5♦ 4♥ 2♠ A♦        |
      | 2 | 6♣ 5♦ 3♥ 2♠ A♣ 7♦ 8♥ | 6♦ 5♣ 3♠ 2♥ A♦ K♣ Q♠  |
      | 3 | 8♣ 6♦ 4♥ 3♠ 2♣ 2♦ 8♥ | 8♦ 6♣ 4♠ 3♥ 2♥ 9♣ 10♠ |

  @id:order-of-paired-lows @low.pairs
  Esquema del escenario: Cinco valores distintos cualesquiera ganan a una pareja, y una pareja gana a cualquier jugada mayor
    Dado que la mano 1 es <inferior>
    Y que la mano 2 es <superior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | inferior        | superior       |
      | 1 | K♣ Q♦ J♥ 10♠ 9♣ | A♣ A♦ 2♥ 3♠ 4♣ |
      | 2 | K♣ K♦ Q♥ J♠ 10♣ | A♣ A♦ 2♥ 2♠ 3♣ |
      | 3 | K♣ K♦ Q♥ Q♠ J♣  | A♣ A♦ A♥ 2♠ 3♣ |
      | 4 | K♣ K♦ K♥ Q♠ J♣  | A♣ A♦ A♥ 2♠ 2♣ |
      | 5 | K♣ K♦ K♥ Q♠ Q♣  | A♣ A♦ A♥ A♠ 2♣ |

  @id:lower-pair-wins @low.pairs
  Esquema del escenario: Entre bajas con pareja gana la pareja más baja, y la de ases es la más baja de todas
    Dado que la mano 1 es <superior>
    Y que la mano 2 es <inferior>
    Entonces la mano 2 gana

    Ejemplos:
      | # | superior             | inferior             |
      | 1 | 6♣ 6♦ 3♥ 2♠ A♣       | 5♣ 5♦ K♥ Q♠ J♣       |
      | 2 | 2♣ 2♦ 5♥ 4♠ 3♣       | A♥ A♠ K♥ Q♠ J♣       |
      | 3 | 7♣ 7♦ A♥ A♠ 2♣       | 6♣ 6♦ 5♥ 5♠ K♣       |
      | 4 | 7♣ 7♦ 3♥ 3♠ A♣       | 7♥ 7♠ 2♥ 2♠ K♣       |
      | 5 | 4♣ 4♦ 4♥ 5♠ 5♣ 5♦ 5♥ | 3♣ 3♦ 3♥ K♠ K♣ K♦ K♥ |

  @id:same-pair-in-a-low @low.pairs
  Esquema del escenario: Con la misma pareja, las demás cartas se comparan de mayor a menor
    Dado que la mano 1 es <inferior>
    Y que la mano 2 es <superior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | inferior       | superior       |
      | 1 | 4♣ 4♦ 8♥ 7♠ 6♣ | 4♥ 4♠ 9♦ 2♣ A♥ |
      | 2 | 4♣ 4♦ 8♥ 7♠ A♣ | 4♥ 4♠ 8♦ 7♣ 2♥ |

  @id:low-boards @low.boards
  Esquema del escenario: Las cartas descubiertas se comparan como bajas, de mayor a menor
    Dado que la mano 1 es <inferior>
    Y que la mano 2 es <superior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | inferior    | superior    |
      | 1 | A♠          | 2♣          |
      | 2 | 7♣ 6♦       | 8♥ A♠       |
      | 3 | 9♣ 5♦ 4♥    | 9♦ 6♠ A♣    |
      | 4 | 5♥ 4♥ 3♥ 2♥ | 6♣ 3♦ 2♠ A♣ |

  @id:paired-low-boards @low.boards
  Esquema del escenario: Un juego a la vista con pareja es más alto que cualquiera sin ella
    Dado que la mano 1 es <con pareja>
    Y que la mano 2 es <sin pareja>
    Entonces la mano 2 gana

    Ejemplos:
      | # | con pareja  | sin pareja   |
      | 1 | A♣ A♦       | K♠ Q♥        |
      | 2 | 2♣ 2♦ A♥ 3♠ | K♠ Q♥ J♦ 10♣ |
