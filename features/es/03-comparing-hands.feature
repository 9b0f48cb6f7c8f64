# language: es
# Generated from features/en/03-comparing-hands.feature and the catalogs. Do not edit.
Característica: Comparing hands

  @id:order-of-hands @hand.order
  Esquema del escenario: The lowest hand of one kind beats the highest of the next lower kind
    Dado hand 1 is <higher>
    Y hand 2 is <lower>
    Entonces hand 1 wins

    Ejemplos:
      | # | higher          | lower           |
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
  Ejemplo: The wheel is a straight, and beats a pair
    Dado hand 1 is A♥ 2♦ 3♣ 4♠ 5♥
    Y hand 2 is K♣ K♦ 9♥ 7♠ 2♣
    Entonces hand 1 wins

  @id:wheel-is-lowest @hand.ace-high-or-low @hand.kickers
  Esquema del escenario: The wheel loses to a six-high straight
    Dado hand 1 is <wheel>
    Y hand 2 is <six high>
    Entonces hand 2 wins

    Ejemplos:
      | # | wheel          | six high       |
      | 1 | A♥ 2♦ 3♣ 4♠ 5♥ | 2♣ 3♦ 4♥ 5♠ 6♣ |
      | 2 | A♥ 2♥ 3♥ 4♥ 5♥ | 2♣ 3♣ 4♣ 5♣ 6♣ |

  @id:last-kicker @hand.kickers
  Esquema del escenario: Even the fifth card can decide
    Dado hand 1 is <higher>
    Y hand 2 is <lower>
    Entonces hand 1 wins

    Ejemplos:
      | # | higher         | lower          |
      | 1 | A♥ J♥ 9♥ 6♥ 3♥ | A♠ J♠ 9♠ 6♠ 2♠ |
      | 2 | A♣ K♦ 9♥ 7♠ 4♣ | A♦ K♥ 9♠ 7♣ 3♦ |
      | 3 | 8♣ 8♦ A♥ Q♠ 5♣ | 8♥ 8♠ A♦ Q♣ 4♦ |
      | 4 | J♣ J♦ 4♥ 4♠ 9♣ | J♥ J♠ 4♣ 4♦ 8♥ |

  @id:second-pair-before-kicker @hand.kickers @hand.two-pair
  Ejemplo: The second pair counts before the kicker
    Dado hand 1 is Q♣ Q♦ 7♥ 7♠ 2♣
    Y hand 2 is Q♥ Q♠ 4♣ 4♦ A♥
    Entonces hand 1 wins

  @id:made-cards-first @hand.kickers
  Esquema del escenario: The cards that make the hand count before the rest
    Dado hand 1 is <lower>
    Y hand 2 is <higher>
    Entonces hand 2 wins

    Ejemplos:
      | # | lower           | higher             |
      | 1 | 8♣ 8♦ A♥ K♠ Q♣  | 9♣ 9♦ 4♥ 3♠ 2♣     |
      | 2 | K♣ K♦ Q♥ Q♠ J♣  | A♣ A♦ 2♥ 2♠ 3♣     |
      | 3 | 5♣ 5♦ 5♥ A♠ K♣  | 6♣ 6♦ 6♥ 3♠ 2♣     |
      | 4 | 3♣ 3♦ 3♥ A♠ A♣  | 4♣ 4♦ 4♥ 2♠ 2♣     |
      | 5 | 9♣ 9♦ 9♥ 9♠ A♣  | 10♣ 10♦ 10♥ 10♠ 2♣ |
      | 6 | K♦ Q♦ J♦ 10♦ 8♦ | A♣ 6♣ 4♣ 3♣ 2♣     |
      | 7 | K♣ Q♦ J♥ 10♠ 9♣ | A♦ K♥ Q♠ J♣ 10♦    |
      | 8 | K♣ Q♦ J♥ 10♠ 8♣ | A♦ 6♥ 4♠ 3♣ 2♦     |

  @id:suits-do-not-win @hand.suits-equal
  Esquema del escenario: Hands with the same ranks tie, whatever their suits
    Dado hand 1 is <first>
    Y hand 2 is <second>
    Entonces the hands tie

    Ejemplos:
      | # | first           | second          |
      | 1 | A♠ K♠ Q♠ J♠ 10♠ | A♣ K♣ Q♣ J♣ 10♣ |
      | 2 | K♠ 10♠ 8♠ 5♠ 3♠ | K♦ 10♦ 8♦ 5♦ 3♦ |
      | 3 | 9♠ 9♥ K♠ 6♥ 2♠  | 9♣ 9♦ K♣ 6♦ 2♣  |
      | 4 | A♠ Q♥ 8♠ 6♥ 4♠  | A♣ Q♦ 8♣ 6♦ 4♣  |

  @id:flush-against-same-ranks @hand.order
  Ejemplo: A flush beats the same ranks in mixed suits
    Dado hand 1 is A♣ J♦ 9♣ 6♠ 3♣
    Y hand 2 is A♥ J♥ 9♥ 6♥ 3♥
    Entonces hand 2 wins
