# language: es
# Generated from features/en/04-comparing-boards.feature and the catalogs. Do not edit.
Característica: Comparing boards

  @id:boards-with-sets @hand.exposed @hand.order
  Esquema del escenario: Among upcards, pairs and better rank in their usual order
    Dado hand 1 is <higher>
    Y hand 2 is <lower>
    Entonces hand 1 wins

    Ejemplos:
      | # | higher      | lower       |
      | 1 | 2♣ 2♦       | A♠ K♠       |
      | 2 | 3♣ 3♦ 3♥    | A♠ A♥ K♦    |
      | 3 | 3♣ 3♦ 2♥ 2♠ | A♠ A♥ K♦ Q♣ |
      | 4 | 2♣ 2♦ 2♥ 3♠ | A♠ A♥ K♦ K♣ |
      | 5 | 2♣ 2♦ 2♥ 2♠ | A♠ A♥ A♦ K♣ |

  @id:draws-count-for-nothing @hand.exposed
  Esquema del escenario: Part of a straight or of a flush counts for nothing
    Dado hand 1 is <draw>
    Y hand 2 is <higher>
    Entonces hand 1 ranks as carta alta
    Y hand 2 wins

    Ejemplos:
      | # | draw         | higher      |
      | 1 | K♥ Q♥ J♥ 10♥ | A♣ 7♦ 4♠ 2♣ |
      | 2 | 9♠ 8♠ 7♠     | 10♣ 4♦ 2♥   |
      | 3 | A♠ K♠ Q♠ J♠  | 2♣ 2♦ 4♥ 3♣ |

  @id:board-kickers @hand.exposed @hand.kickers
  Esquema del escenario: Boards are compared down to their last card
    Dado hand 1 is <higher>
    Y hand 2 is <lower>
    Entonces hand 1 wins

    Ejemplos:
      | # | higher       | lower        |
      | 1 | A♣           | K♠           |
      | 2 | A♣ 3♦        | A♠ 2♥        |
      | 3 | 9♣ 9♦ Q♥     | 9♥ 9♠ J♦     |
      | 4 | K♣ 10♦ 7♥ 4♠ | K♠ 10♥ 7♦ 3♣ |
