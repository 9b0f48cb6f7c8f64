# language: es
# Generated from features/en/07-short-deck.feature and the catalogs. Do not edit.
Característica: When the deck runs short

  Antecedentes:
    Dado a game of seven-card stud at 4/8
    Y a table of 8, with 100 each
    Y seat 1 will be dealt 2♥ 2♠ A♠ K♦ 9♥ 4♣
    Y seat 2 will be dealt 3♥ 3♠ K♣ Q♦ 8♥ 5♣
    Y seat 3 will be dealt 4♥ 4♠ Q♣ J♦ 7♥ 6♣
    Y seat 4 will be dealt 5♥ 5♠ J♣ 10♦ 6♥ 7♣
    Y seat 5 will be dealt A♥ A♦ 10♣ 9♦ Q♥ 8♣
    Y seat 6 will be dealt K♥ K♠ 9♣ 8♦ J♥ 3♦
    Y seat 7 will be dealt Q♠ J♠ 8♠ 7♦ 10♥ 4♦
    Y seat 8 will be dealt 10♠ 9♠ 2♣ 6♦ 5♦ 3♣

  @id:eight-to-the-end @deal.short-deck
  Esquema del escenario: All eight players stay to seventh street
    Dado the rule book is <book>
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Entonces the stub is down to 1
    Y the next street will come as one common card

    Ejemplos:
      | # | book           |
      | 1 | as-written     |
      | 2 | wsop-live-2024 |
      | 3 | online         |

  @id:four-fold-on-sixth @deal.short-deck
  Esquema del escenario: Four of eight fold on sixth street
    Dado the rule book is <book>
    Cuando play is checked or called until sexta calle is dealt
    Y seat 1 bets 8
    Y seat 2 calls
    Y seat 3 calls
    Y seat 4 calls
    Y seat 5 folds
    Y seat 6 folds
    Y seat 7 folds
    Y seat 8 folds
    Entonces the stub is down to 1
    Y the next street will come <way>

    Ejemplos:
      | # | book           | way                             |
      | 1 | as-written     | with the burn cards shuffled in |
      | 2 | wsop-live-2024 | as one common card              |
      | 3 | online         | as one common card              |

  @id:one-folds-on-fourth @deal.short-deck
  Esquema del escenario: One of eight folds on fourth street
    Dado the rule book is <book>
    Cuando play is checked or called until cuarta calle is dealt
    Y seat 1 bets 4
    Y seat 2 folds
    Y play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Entonces the stub is down to 3
    Y the next street will come as one common card

    Ejemplos:
      | # | book           |
      | 1 | as-written     |
      | 2 | wsop-live-2024 |

  @id:one-folds-on-third @deal.short-deck
  Esquema del escenario: One of eight folds on third street
    Dado the rule book is <book>
    Cuando tercera calle is dealt
    Y seat 8 brings it in
    Y seat 1 calls
    Y seat 2 folds
    Y play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Entonces the stub is down to 4
    Y the next street will come <way>

    Ejemplos:
      | # | book           | way                             |
      | 1 | as-written     | with the burn cards shuffled in |
      | 2 | wsop-live-2024 | as one common card              |

  @id:six-reach-sixth @deal.short-deck
  Esquema del escenario: One of eight folds on third street and another on fifth
    Dado the rule book is <book>
    Cuando tercera calle is dealt
    Y seat 8 brings it in
    Y seat 1 calls
    Y seat 2 folds
    Y play is checked or called until quinta calle is dealt
    Y seat 1 bets 8
    Y seat 3 folds
    Y play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Entonces the stub is down to 5
    Y the next street will come <way>

    Ejemplos:
      | # | book           | way                             |
      | 1 | as-written     | with the burn cards shuffled in |
      | 2 | wsop-live-2024 | with the burn cards shuffled in |
      | 3 | online         | as one common card              |

  @id:stub-just-long-enough @deal.burn
  Esquema del escenario: A stub of two more cards than players is enough
    Dado the rule book is <book>
    Cuando tercera calle is dealt
    Y seat 8 brings it in
    Y seat 1 calls
    Y seat 2 folds
    Y seat 3 folds
    Y play is checked or called until sexta calle is dealt
    Y seat 1 bets 8
    Y seat 4 folds
    Y the round is checked or called to its end
    Entonces the stub is down to 7
    Y the next street will come from the stub alone

    Ejemplos:
      | # | book           |
      | 1 | as-written     |
      | 2 | wsop-live-2024 |

  @id:seven-to-the-end @deal.short-deck
  Esquema del escenario: Even seven players can run the deck short
    Dado the rule book is <book>
    Y a table of 7, with 100 each
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Entonces the stub is down to 7
    Y the next street will come <way>

    Ejemplos:
      | # | book           | way                             |
      | 1 | as-written     | with the burn cards shuffled in |
      | 2 | wsop-live-2024 | with the burn cards shuffled in |
      | 3 | online         | from the stub alone             |

  @id:folded-cards-stay-out @deck.one-deck @deal.short-deck
  Ejemplo: Folded cards are never dealt again
    Cuando play is checked or called until sexta calle is dealt
    Y seat 1 bets 8
    Y seat 2 calls
    Y seat 3 calls
    Y seat 4 calls
    Y seat 5 folds
    Y seat 6 folds
    Y seat 7 folds
    Y seat 8 folds
    Y seat 1 is dealt A♥
    Entonces that is refused under rule deck.one-deck
    Cuando seat 1 is dealt A♣
    Entonces seat 1 has 3 down and 4 up

  @id:burn-card-comes-back @deal.short-deck @deal.burn
  Ejemplo: A burn card can be dealt once it is shuffled back in
    Cuando play is checked or called until quinta calle is dealt
    Y the round is checked or called to its end
    Y the dealer burns A♣
    Y sexta calle is dealt
    Y seat 1 bets 8
    Y seat 2 calls
    Y seat 3 calls
    Y seat 4 calls
    Y seat 5 folds
    Y seat 6 folds
    Y seat 7 folds
    Y seat 8 folds
    Y seat 1 is dealt A♣
    Entonces seat 1 sees seat 1's hand as 2♥ 2♠ A♣ A♠ K♦ 9♥ 4♣

  @id:no-own-card-when-common @deal.short-deck
  Ejemplo: Nobody gets a card of their own when a common card is due
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Y seat 1 is dealt A♣
    Entonces that is refused under rule deal.short-deck

  @id:option-common-card-counts @deal.common-card
  Esquema del escenario: Who opens after a common card depends on whether it counts in the boards
    Dado the house option common-card-counts is <setting>
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Y the dealer turns up 2♦ as a common card
    Entonces it is seat <seat>'s turn

    Ejemplos:
      | # | setting | seat |
      | 1 | true    | 8    |
      | 2 | false   | 1    |

  @id:common-card-plays @deal.common-card @pot.best-hand
  Ejemplo: The common card plays in every hand
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Y the dealer turns up A♣ as a common card
    Y the round is checked or called to its end
    Y every hand is shown
    Entonces seat 5 wins 24

  @id:shuffle-midway-and-burn @deal.short-deck @deal.burn
  Ejemplo: The dealer stops at the last card, shuffles it with the burns and burns again
    Dado a table of 7, with 100 each
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Y the dealer burns ??
    Y seat 1 is dealt ??
    Y seat 2 is dealt ??
    Y seat 3 is dealt ??
    Y seat 4 is dealt ??
    Y seat 5 is dealt ??
    Entonces the stub is down to 1
    Cuando the dealer shuffles the burn cards into the stub
    Entonces the stub is down to 5
    Cuando the dealer burns ??
    Y seat 6 is dealt ??
    Y seat 7 is dealt ??
    Entonces the stub is down to 2

  @id:shuffle-midway-no-spare @deal.short-deck
  Ejemplo: With no card to spare, there is no burn after the shuffle
    Cuando tercera calle is dealt
    Y seat 8 brings it in
    Y seat 1 calls
    Y seat 2 folds
    Y play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Y the dealer burns ??
    Y seat 1 is dealt ??
    Y seat 3 is dealt ??
    Y the dealer shuffles the burn cards into the stub
    Entonces the stub is down to 5
    Cuando the dealer burns ??
    Entonces that is refused
    Cuando séptima calle is dealt
    Entonces the stub is down to 0

  @id:one-card-over @deal.short-deck
  Esquema del escenario: A stub of only one more card than players is short
    Dado the rule book is <book>
    Y a table of 7, with 100 each
    Cuando play is checked or called until sexta calle is dealt
    Y seat 1 bets 8
    Y seat 2 folds
    Y the round is checked or called to its end
    Entonces the stub is down to 7
    Y the next street will come <way>
    Cuando séptima calle is dealt
    Entonces the stub is down to <cards left>

    Ejemplos:
      | # | book           | way                             | cards left |
      | 1 | as-written     | with the burn cards shuffled in | 3          |
      | 2 | wsop-live-2024 | with the burn cards shuffled in | 3          |
      | 3 | online         | from the stub alone             | 0          |

  @id:stub-just-goes-round @deal.short-deck
  Ejemplo: If the stub has just one card for each player, a house may deal it with no burn
    Dado the house option short-deck is common-card
    Y a table of 7, with 100 each
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Y the dealer burns ??
    Entonces that is refused under rule deal.burn
    Cuando séptima calle is dealt
    Entonces the stub is down to 0

  @id:three-players-four-cards @deal.short-deck
  Esquema del escenario: One card in the stub, three burns and three players
    Dado the rule book is <book>
    Cuando play is checked or called until sexta calle is dealt
    Y seat 1 bets 8
    Y seat 2 calls
    Y seat 3 calls
    Y seat 4 folds
    Y seat 5 folds
    Y seat 6 folds
    Y seat 7 folds
    Y seat 8 folds
    Entonces the next street will come <way>

    Ejemplos:
      | # | book           | way                             |
      | 1 | as-written     | with the burn cards shuffled in |
      | 2 | wsop-live-2024 | as one common card              |

  @id:common-card-from-one @deal.short-deck @deal.common-card
  Esquema del escenario: The common card comes from a stub of one card
    Dado the rule book is <book>
    Cuando play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Entonces the stub is down to 1
    Cuando the dealer turns up 2♦ as a common card
    Entonces the stub is down to <cards left>

    Ejemplos:
      | # | book           | cards left |
      | 1 | as-written     | 2          |
      | 2 | wsop-live-2024 | 2          |
      | 3 | online         | 0          |

  @id:common-card-from-two @deal.short-deck @deal.common-card
  Esquema del escenario: The common card comes from a stub of two cards
    Dado the rule book is <book>
    Cuando play is checked or called until quinta calle is dealt
    Y seat 1 bets 8
    Y seat 2 folds
    Y play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Entonces the stub is down to 2
    Cuando the dealer turns up 2♦ as a common card
    Entonces the stub is down to <cards left>

    Ejemplos:
      | # | book           | cards left |
      | 1 | as-written     | 0          |
      | 2 | wsop-live-2024 | 3          |
      | 3 | online         | 0          |

  @id:common-card-from-three @deal.short-deck @deal.common-card
  Esquema del escenario: From a stub of three, the dealer burns one card and turns up the next
    Dado the rule book is <book>
    Cuando play is checked or called until cuarta calle is dealt
    Y seat 1 bets 4
    Y seat 2 folds
    Y play is checked or called until sexta calle is dealt
    Y the round is checked or called to its end
    Y the dealer burns ??
    Y the dealer turns up 2♦ as a common card
    Entonces the stub is down to 1

    Ejemplos:
      | # | book           |
      | 1 | as-written     |
      | 2 | wsop-live-2024 |
      | 3 | online         |
