# language: es
# Generated from features/en/17-pots.feature and the catalogs. Do not edit.
Característica: Pots and side pots

  @id:everyone-folds @pot.uncontested @pot.uncalled-bet
  Esquema del escenario: The last player left wins without showing
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 folds
    Y seat 3 folds
    Entonces seat 1 takes back 5
    Y seat 1 wins 13
    Y the stacks are now 107, 99 and 94

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:bring-in-takes-the-antes @pot.uncontested @pot.uncalled-bet
  Esquema del escenario: If nobody calls, the bring-in takes the antes
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 folds
    Y seat 2 folds
    Entonces the stacks are now 99, 99 and 102

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:called-for-less @pot.uncalled-bet
  Esquema del escenario: The part of a bet that a short call leaves unmatched goes back
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the stacks are 100 and 8
    Cuando <first street> comes K♦ 3♣
    Y seat 2 brings it in
    Y seat 1 completes to 10
    Y seat 2 goes all-in for 7
    Entonces seat 1 takes back 3
    Y the pot is 16

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:short-stack-wins-main-pot @pot.side-pots @pot.best-hand
  Ejemplo: An all-in winner takes the main pot, and the next best hand the side pot
    Dado a game of seven-card stud at 4/8
    Y the stacks are 7, 100 and 100
    Y seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 8
    Y seat 3 calls
    Y seat 1 goes all-in for 4
    Entonces the pots are 21 and 8
    Cuando play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win 21, 8 and 0

  @id:five-card-side-pot @pot.side-pots @pot.uncontested
  Ejemplo: A player who bets the others out of the side pot still faces the all-in hand
    Dado a game of five-card stud at 10/20
    Y the stacks are 6, 100 and 100
    Y seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Y seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Y seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣
    Cuando play is checked or called until tercera calle is dealt
    Y seat 2 bets 10
    Y seat 3 calls
    Y cuarta calle is dealt
    Y seat 2 bets 20
    Y seat 3 folds
    Entonces seat 2 takes back 20
    Y the pots are 18 and 20
    Cuando play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win 18, 20 and 0

  @id:three-pots @pot.side-pots @pot.uncalled-bet
  Ejemplo: Each all-in of a different size marks off a pot
    Dado a no-limit game of seven-card stud
    Y the ante is 1
    Y the stacks are 10, 25, 40 and 60
    Y seat 1 will be dealt A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y seat 2 will be dealt 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    Y seat 3 will be dealt A♦ K♦ Q♥ 7♠ 5♠ 2♦ 4♣
    Y seat 4 will be dealt 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Cuando tercera calle is dealt
    Y seat 4 goes all-in for 59
    Y seat 1 calls
    Y seat 2 calls
    Y seat 3 calls
    Entonces seat 4 takes back 20
    Y the pots are 40, 45 and 30
    Cuando play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win 40, 45, 0 and 30

  @id:side-pots-with-a-tie @pot.side-pots @pot.split
  Ejemplo: Two all-in hands tie for the main pot only
    Dado a no-limit game of seven-card stud
    Y the ante is 1
    Y the stacks are 10, 10, 30 and 30
    Y seat 1 will be dealt A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y seat 2 will be dealt A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    Y seat 3 will be dealt 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    Y seat 4 will be dealt 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Cuando tercera calle is dealt
    Y seat 4 goes all-in for 29
    Y play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win 20, 20, 40 and 0

  @id:no-pot-is-lost @pot.side-pots @pot.claimant
  Ejemplo: The two players in a side pot cannot both leave it behind
    Dado a no-limit game of seven-card stud
    Y the house option muck is allowed
    Y the ante is 1
    Y the stacks are 10, 10, 100 and 100
    Y seat 1 will be dealt A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    Y seat 2 will be dealt A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    Y seat 3 will be dealt 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    Y seat 4 will be dealt 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    Cuando tercera calle is dealt
    Y seat 4 bets 29
    Y play is checked or called until séptima calle is dealt
    Y seat 3 folds
    Y seat 4 folds
    Entonces that is refused under rule betting.round-ends
    Cuando seat 4 mucks
    Entonces that is refused under rule pot.claimant
    Cuando every hand is shown
    Entonces the seats win 20, 20, 0 and 40

  @id:option-short-ante @ante.short
  Esquema del escenario: What a player who could not pay the whole ante can win
    Dado a game of seven-card stud at 20/40
    Y the house option short-ante is <setting>
    Y the stacks are 2, 100 and 100
    Y seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando play is checked or called to the showdown
    Y every hand is shown
    Entonces the seats win <winnings>

    Ejemplos:
      | # | setting    | winnings     |
      | 1 | matched    | 6, 26 and 0  |
      | 2 | every-ante | 12, 20 and 0 |

  @id:unmatched-ante @ante.short @pot.uncalled-bet
  Ejemplo: Against a short ante alone, the rest of the ante goes back
    Dado a game of five-card stud at 10/20
    Y the ante is 3
    Y the stacks are 1 and 100
    Y seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Y seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Cuando play is checked or called to the showdown
    Y every hand is shown
    Entonces seat 2 takes back 2
    Y the stacks are now 2 and 99

  @id:rake @pot.rake
  Esquema del escenario: The rake is rounded down and held to its cap
    Dado a game of five-card stud at 10/20
    Y the rake is <rake>, up to <cap>
    Y a table of 2, with 100 each
    Y seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Y seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 20
    Y seat 1 calls
    Y every hand is shown
    Entonces the house takes <taken>
    Y seat 1 wins <won>

    Ejemplos:
      | # | rake | cap | taken | won |
      | 1 | 5 %  | 10  | 2     | 50  |
      | 2 | 10 % | 10  | 5     | 47  |
      | 3 | 10 % | 3   | 3     | 49  |

  @id:no-rake-on-uncalled-bet @pot.rake @pot.uncalled-bet
  Ejemplo: An uncalled bet is not raked
    Dado a no-limit game of seven-card stud
    Y the ante is 5
    Y the rake is 10 %, up to 20
    Y a table of 2, with 200 each
    Cuando tercera calle comes K♦ 3♣
    Y seat 2 brings it in
    Y seat 1 raises to 150
    Y seat 2 folds
    Entonces seat 1 takes back 140
    Y the house takes 3
    Y the stacks are now 212 and 185

  @id:rake-main-pot-first @pot.rake @pot.side-pots
  Ejemplo: The main pot is raked first
    Dado a game of seven-card stud at 4/8
    Y the rake is 10 %, up to 2
    Y the stacks are 7, 100 and 100
    Y seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Y seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    Cuando play is checked or called until quinta calle is dealt
    Y seat 2 bets 8
    Y play is checked or called to the showdown
    Y every hand is shown
    Entonces the house takes 2
    Y the seats win 19, 8 and 0

  @id:unmatched-ante-goes-back @pot.uncalled-bet @ante.short
  Ejemplo: The part of an ante that nobody could match goes back
    Dado a game of seven-card stud at 10/20
    Y the ante is 3
    Y the stacks are 1, 2 and 100
    Cuando the antes are posted
    Entonces the pots are 3, 2 and 1
    Cuando tercera calle comes K♦ 9♥ 3♣
    Entonces seat 3 takes back 1
    Y the pots are 3 and 2

  @id:rake-on-a-large-pot @pot.rake
  Ejemplo: The rake on a large pot is still rounded down
    Dado a no-limit game of seven-card stud
    Y the ante is 10
    Y the rake is 5 %, up to 2.000
    Y a table of 2, with 10.009 each
    Y seat 1 will be dealt A♥ A♦ K♦ 9♣ 7♠ 4♥ 2♣
    Y seat 2 will be dealt Q♥ Q♦ 3♣ 8♦ 6♠ J♥ 5♣
    Cuando tercera calle is dealt
    Y seat 2 goes all-in for 9.999
    Y seat 1 calls
    Y play is checked or called to the showdown
    Y every hand is shown
    Entonces the house takes 1.000
    Y seat 1 wins 19.018
