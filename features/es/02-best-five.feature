# language: es
# Generado a partir de features/en/02-best-five.feature y de los catálogos. No lo edite.
Característica: Las cinco mejores cartas de siete

  @id:two-sets-of-trips @hand.best-five @hand.full-house
  Escenario: Dos tríos forman un full del trío más alto
    Dado que la mano 1 es 8♣ 8♦ 8♥ 4♠ 4♥ 4♦ K♣
    Entonces la mano 1 se clasifica como full
    Y las cartas que juegan en la mano 1 son 8♣ 8♦ 8♥ 4♠ 4♥

  @id:straight-and-flush @hand.best-five @hand.flush
  Escenario: Una escalera y un color juntos no son una escalera de color
    Dado que la mano 1 es 5♦ 6♣ 7♣ 8♣ 9♣ K♣ 2♥
    Entonces la mano 1 se clasifica como color
    Y las cartas que juegan en la mano 1 son K♣ 9♣ 8♣ 7♣ 6♣

  @id:pick-best-five @hand.best-five
  Esquema del escenario: Pueden jugar cinco cartas cualesquiera de las siete
    Dado que la mano 1 es <cartas>
    Entonces la mano 1 se clasifica como <tipo>
    Y las cartas que juegan en la mano 1 son <cinco mejores>

    Ejemplos:
      | #  | cartas                | tipo              | cinco mejores   |
      | 1  | K♣ K♦ 9♥ 9♠ 4♣ 4♦ A♥  | doble pareja      | K♣ K♦ 9♥ 9♠ A♥  |
      | 2  | K♣ K♦ 9♥ 9♠ 7♣ 6♦ 2♥  | doble pareja      | K♣ K♦ 9♥ 9♠ 7♣  |
      | 3  | K♣ K♦ 9♥ 9♠ 7♠ 7♦ 2♥  | doble pareja      | K♣ K♦ 9♥ 9♠ 7♠  |
      | 4  | 5♣ 5♦ 5♥ 5♠ Q♣ 9♦ 9♥  | póquer            | 5♣ 5♦ 5♥ 5♠ Q♣  |
      | 5  | 6♣ 6♦ 6♥ Q♠ Q♣ 3♦ 3♥  | full              | 6♣ 6♦ 6♥ Q♠ Q♣  |
      | 6  | A♦ J♦ 9♦ 7♦ 4♦ 3♦ 2♦  | color             | A♦ J♦ 9♦ 7♦ 4♦  |
      | 7  | 4♣ 5♦ 6♥ 7♠ 8♣ 9♦ 10♥ | escalera          | 10♥ 9♦ 8♣ 7♠ 6♥ |
      | 8  | A♣ 2♦ 3♥ 4♠ 5♣ 6♦ K♥  | escalera          | 6♦ 5♣ 4♠ 3♥ 2♦  |
      | 9  | A♣ 2♦ 3♥ 4♠ 5♣ K♦ K♥  | escalera          | 5♣ 4♠ 3♥ 2♦ A♣  |
      | 10 | 5♥ 6♥ 7♥ 8♥ 9♥ 10♣ A♥ | escalera de color | 9♥ 8♥ 7♥ 6♥ 5♥  |
      | 11 | J♣ J♦ A♥ 9♠ 7♣ 4♦ 2♥  | pareja            | J♣ J♦ A♥ 9♠ 7♣  |

  @id:sixth-card-never-counts @hand.best-five @hand.suits-equal
  Esquema del escenario: Una sexta carta nunca deshace un empate
    Dado que la mano 1 es <primera>
    Y que la mano 2 es <segunda>
    Entonces las manos empatan

    Ejemplos:
      | # | primera              | segunda              |
      | 1 | A♣ 2♦ 5♥ 6♠ 7♣ 8♦ 9♥ | 3♣ 2♥ 5♠ 6♣ 7♦ 8♥ 9♠ |
      | 2 | A♣ A♦ K♥ Q♠ 9♣ 8♦ 7♥ | A♥ A♠ K♦ Q♣ 9♦ 3♣ 2♥ |
      | 3 | J♣ J♦ 6♥ 6♠ A♣ K♦ Q♥ | J♥ J♠ 6♣ 6♦ A♦ 3♣ 2♥ |
