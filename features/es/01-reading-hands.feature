# language: es
# Generated from features/en/01-reading-hands.feature and the catalogs. Do not edit.
Característica: Reading a hand

  @id:name-royal-flush @hand.royal-flush
  Esquema del escenario: A royal flush
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as escalera real

    Ejemplos:
      | # | cards                 |
      | 1 | A♥ K♥ Q♥ J♥ 10♥       |
      | 2 | Q♦ 10♦ A♦ J♦ K♦       |
      | 3 | 9♣ 10♣ J♣ Q♣ K♣ A♣ 2♦ |

  @id:ten-as-two-digits @hand.royal-flush
  Ejemplo: A ten may be written with two digits
    Dado hand 1 is 10s Js Qs Ks As
    Entonces hand 1 ranks as escalera real

  @id:name-straight-flush @hand.straight-flush
  Esquema del escenario: A straight flush
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as escalera de color

    Ejemplos:
      | # | cards                 |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥        |
      | 2 | K♣ Q♣ J♣ 10♣ 9♣       |
      | 3 | 5♠ 4♠ 3♠ 2♠ A♠        |
      | 4 | K♦ Q♦ J♦ 10♦ 9♦ A♠ 2♣ |

  @id:name-four-of-a-kind @hand.four-of-a-kind
  Esquema del escenario: Four of a kind
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as póquer

    Ejemplos:
      | # | cards                |
      | 1 | 7♣ 7♦ 7♥ 7♠ K♦       |
      | 2 | 2♣ 2♦ 2♥ 2♠ A♣ A♦ A♥ |

  @id:name-full-house @hand.full-house
  Esquema del escenario: A full house
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as full

    Ejemplos:
      | # | cards                |
      | 1 | J♣ J♦ J♠ 6♥ 6♣       |
      | 2 | 3♣ 3♦ 3♥ A♠ A♦ K♣ K♦ |

  @id:name-flush @hand.flush
  Esquema del escenario: A flush
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as color

    Ejemplos:
      | # | cards                |
      | 1 | K♦ 10♦ 8♦ 4♦ 2♦      |
      | 2 | Q♠ K♠ A♠ 2♠ 3♠       |
      | 3 | 9♥ 9♣ 9♦ A♥ J♥ 4♥ 2♥ |

  @id:name-straight @hand.straight
  Esquema del escenario: A straight
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as escalera

    Ejemplos:
      | # | cards                |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣       |
      | 2 | 10♥ 9♥ 8♥ 7♥ 6♣      |
      | 3 | 8♣ 8♦ 8♥ 7♠ 6♣ 5♦ 4♥ |

  @id:name-three-of-a-kind @hand.three-of-a-kind
  Esquema del escenario: Three of a kind
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as trío

    Ejemplos:
      | # | cards                |
      | 1 | Q♣ Q♦ Q♥ 8♠ 3♣       |
      | 2 | 4♣ 4♦ 4♠ A♥ K♦ 9♣ 7♥ |

  @id:name-two-pair @hand.two-pair
  Esquema del escenario: Two pair
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as doble pareja

    Ejemplos:
      | # | cards                |
      | 1 | 10♣ 10♦ 5♥ 5♠ K♣     |
      | 2 | A♣ A♦ 9♥ 9♠ 4♣ 4♦ 2♥ |

  @id:name-pair @hand.pair
  Esquema del escenario: A pair
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as pareja

    Ejemplos:
      | # | cards                |
      | 1 | 6♣ 6♦ A♥ J♠ 3♣       |
      | 2 | K♥ K♣ Q♥ 9♥ 4♥ 3♠ 2♦ |

  @id:name-high-card @hand.high-card
  Esquema del escenario: A hand with nothing but its high card
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as carta alta

    Ejemplos:
      | # | cards                |
      | 1 | A♣ Q♦ 9♥ 5♠ 3♣       |
      | 2 | 7♣ 5♦ 4♥ 3♠ 2♣       |
      | 3 | A♥ K♥ Q♥ J♥ 9♣ 8♦ 2♠ |

  @id:ace-at-either-end @hand.ace-high-or-low
  Esquema del escenario: The ace can end a straight at the top or at the bottom
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as escalera

    Ejemplos:
      | # | cards           |
      | 1 | A♣ K♦ Q♥ J♠ 10♣ |
      | 2 | A♥ 2♦ 3♣ 4♠ 5♥  |

  @id:no-wrap-around @hand.high-card
  Esquema del escenario: A straight does not turn the corner
    Dado hand 1 is <cards>
    Entonces hand 1 ranks as carta alta

    Ejemplos:
      | # | cards          |
      | 1 | Q♣ K♦ A♥ 2♠ 3♣ |
      | 2 | K♣ A♦ 2♥ 3♠ 4♣ |
      | 3 | J♣ Q♦ K♥ A♠ 2♣ |

  @id:duplicate-card @deck.one-deck
  Ejemplo: A hand cannot hold the same card twice
    Dado hand 1 is A♠ A♠ K♦ Q♣ 2♥
    Entonces that is refused under rule deck.one-deck

  @id:duplicate-across-hands @deck.one-deck
  Ejemplo: Two hands cannot hold the same card
    Dado hand 1 is A♠ K♠ 9♦ 7♣ 2♥
    Y hand 2 is A♠ Q♦ J♦ 5♣ 3♥
    Entonces that is refused under rule deck.one-deck
