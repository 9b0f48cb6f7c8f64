# language: es
# Generated from features/en/18-split-pots.feature and the catalogs. Do not edit.
Característica: Split pots and odd chips

  @id:even-split @pot.split @hand.suits-equal
  Ejemplo: Equal hands split the pot
    Dado a game of five-card stud at 10/20
    Y a table of 2, with 100 each
    Y seat 1 will be dealt A♠ K♠ 9♥ 7♠ 4♥
    Y seat 2 will be dealt A♣ K♦ 9♣ 7♦ 4♣
    Cuando play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win 6 and 6

  @id:five-card-odd-chip @pot.split @pot.odd-chip
  Esquema del escenario: The odd chip goes to the highest card by suit
    Dado a game of five-card stud at 10/20
    Y a table of 3, with 100 each
    Y seat 1 will be dealt <first>
    Y seat 2 will be dealt <second>
    Y seat 3 will be dealt 2♦ A♥
    Cuando segunda calle is dealt
    Y seat 2 brings it in
    Y seat 3 folds
    Y play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win <winnings>

    Ejemplos:
      | # | first          | second         | winnings   |
      | 1 | A♦ K♠ 9♠ 7♠ 4♥ | A♠ K♣ 9♣ 7♦ 4♣ | 6, 7 and 0 |
      | 2 | Q♥ 8♠ 6♣ 5♦ 3♣ | Q♦ 8♥ 6♠ 5♠ 3♠ | 7, 6 and 0 |

  @id:option-odd-chip @pot.odd-chip
  Esquema del escenario: House rules differ on which cards decide the odd chip
    Dado a game of seven-card stud at 4/8
    Y the house option odd-chip is <setting>
    Y a table of 3, with 100 each
    Y seat 1 will be dealt K♦ 2♣ 9♠ 8♦ 7♣ 6♥ 5♦
    Y seat 2 will be dealt A♣ 2♦ 9♥ 8♣ 7♦ 6♠ 5♣
    Y seat 3 will be dealt Q♥ 4♥ 10♥
    Cuando tercera calle is dealt
    Y seat 2 brings it in
    Y seat 3 folds
    Y play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win <winnings>

    Ejemplos:
      | # | setting                | winnings   |
      | 1 | high-card              | 3, 4 and 0 |
      | 2 | high-card-in-best-five | 4, 3 and 0 |

  @id:two-odd-chips @pot.split @pot.odd-chip
  Esquema del escenario: A pot of 38 is split three ways
    Dado a game of seven-card stud at 10/20
    Y the house option odd-chip is <setting>
    Y the ante is 1
    Y the bring-in is 4
    Y a table of 4, with 100 each
    Y seat 1 will be dealt A♠ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y seat 2 will be dealt A♥ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    Y seat 3 will be dealt A♦ K♣ Q♠ J♥ 10♦ 2♥ 5♣
    Y seat 4 will be dealt 9♣ 8♣ 4♦
    Cuando tercera calle is dealt
    Y seat 4 brings it in
    Y seat 1 completes to 10
    Y seat 2 calls
    Y seat 3 calls
    Y seat 4 folds
    Y play is checked or called to the showdown
    Entonces the pot is 38
    Cuando every hand is shown
    Entonces the seats win <winnings>

    Ejemplos:
      | # | setting                | winnings         |
      | 1 | high-card              | 13, 13, 12 and 0 |
      | 2 | high-card-in-best-five | 13, 13, 12 and 0 |
      | 3 | first-seat             | 14, 12, 12 and 0 |

  @id:each-pot-split-alone @pot.split @pot.odd-chip @pot.side-pots
  Ejemplo: Each pot is split on its own, so one player can get an odd chip from each
    Dado a game of five-card stud at 10/20
    Y the stacks are 100, 100, 3, 100 and 100
    Y seat 1 will be dealt A♠ K♠ 9♥ 7♠ 4♥
    Y seat 2 will be dealt A♣ K♦ 9♣ 7♦ 4♣
    Y seat 3 will be dealt Q♦ J♣ 8♥ 6♦ 3♠
    Y seat 4 will be dealt 10♥ 2♣ 5♦ 8♠ 6♣
    Y seat 5 will be dealt 2♦ Q♥
    Cuando segunda calle is dealt
    Y seat 4 brings it in
    Y seat 5 folds
    Y seat 1 calls
    Y seat 2 calls
    Y seat 3 goes all-in for 2
    Entonces the pots are 13 and 9
    Cuando play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win 12, 10, 0, 0 and 0
