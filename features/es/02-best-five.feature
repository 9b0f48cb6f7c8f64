# language: es
# Generated from features/en/02-best-five.feature and the catalogs. Do not edit.
Característica: The best five cards of seven

  @id:two-sets-of-trips @hand.best-five @hand.full-house
  Ejemplo: Two sets of three make a full house of the higher set
    Dado hand 1 is 8♣ 8♦ 8♥ 4♠ 4♥ 4♦ K♣
    Entonces hand 1 ranks as full
    Y the cards that play in hand 1 are 8♣ 8♦ 8♥ 4♠ 4♥

  @id:straight-and-flush @hand.best-five @hand.flush
  Ejemplo: A straight and a flush together are not a straight flush
    Dado hand 1 is 5♦ 6♣ 7♣ 8♣ 9♣ K♣ 2♥
    Entonces hand 1 ranks as color
    Y the cards that play in hand 1 are K♣ 9♣ 8♣ 7♣ 6♣

  @id:pick-best-five @hand.best-five
  Esquema del escenario: Any five of the seven may play
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as <kind>
    Y the cards that play in hand 1 are <best five>

    Ejemplos:
      | #  | cards                 | kind              | best five       |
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
  Esquema del escenario: A sixth card never breaks a tie
    Dado hand 1 is <first>
    Y hand 2 is <second>
    Entonces the hands tie

    Ejemplos:
      | # | first                | second               |
      | 1 | A♣ 2♦ 5♥ 6♠ 7♣ 8♦ 9♥ | 3♣ 2♥ 5♠ 6♣ 7♦ 8♥ 9♠ |
      | 2 | A♣ A♦ K♥ Q♠ 9♣ 8♦ 7♥ | A♥ A♠ K♦ Q♣ 9♦ 3♣ 2♥ |
      | 3 | J♣ J♦ 6♥ 6♠ A♣ K♦ Q♥ | J♥ J♠ 6♣ 6♦ A♦ 3♣ 2♥ |
