# language: es
# Generado a partir de features/en/04-comparing-boards.feature y de los catálogos. No lo edite.
Característica: Comparación de juegos a la vista

  @id:boards-with-sets @hand.exposed @hand.order
  Esquema del escenario: Entre cartas descubiertas, las parejas y las jugadas superiores siguen su orden habitual
    Dado que la mano 1 es <superior>
    Y que la mano 2 es <inferior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | superior    | inferior    |
      | 1 | 2♣ 2♦       | A♠ K♠       |
      | 2 | 3♣ 3♦ 3♥    | A♠ A♥ K♦    |
      | 3 | 3♣ 3♦ 2♥ 2♠ | A♠ A♥ K♦ Q♣ |
      | 4 | 2♣ 2♦ 2♥ 3♠ | A♠ A♥ K♦ K♣ |
      | 5 | 2♣ 2♦ 2♥ 2♠ | A♠ A♥ A♦ K♣ |

  @id:draws-count-for-nothing @hand.exposed
  Esquema del escenario: Parte de una escalera o de un color no vale nada
    Dado que la mano 1 es <proyecto>
    Y que la mano 2 es <superior>
    Entonces la mano 1 se clasifica como carta alta
    Y la mano 2 gana

    Ejemplos:
      | # | proyecto     | superior    |
      | 1 | K♥ Q♥ J♥ 10♥ | A♣ 7♦ 4♠ 2♣ |
      | 2 | 9♠ 8♠ 7♠     | 10♣ 4♦ 2♥   |
      | 3 | A♠ K♠ Q♠ J♠  | 2♣ 2♦ 4♥ 3♣ |

  @id:board-kickers @hand.exposed @hand.kickers
  Esquema del escenario: Los juegos a la vista se comparan hasta la última carta
    Dado que la mano 1 es <superior>
    Y que la mano 2 es <inferior>
    Entonces la mano 1 gana

    Ejemplos:
      | # | superior     | inferior     |
      | 1 | A♣           | K♠           |
      | 2 | A♣ 3♦        | A♠ 2♥        |
      | 3 | 9♣ 9♦ Q♥     | 9♥ 9♠ J♦     |
      | 4 | K♣ 10♦ 7♥ 4♠ | K♠ 10♥ 7♦ 3♣ |
