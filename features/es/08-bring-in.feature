# language: es
# Generated from features/en/08-bring-in.feature and the catalogs. Do not edit.
Característica: The bring-in

  @id:lowest-upcard @bring-in.lowest-card
  Esquema del escenario: The lowest upcard brings it in
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 4, with 100 each
    Cuando <first street> comes <upcards>
    Entonces seat <seat> must bring it in

    Ejemplos:
      | # | game            | first street  | upcards      | seat |
      | 1 | seven-card stud | tercera calle | K♦ 9♥ 3♣ J♠  | 3    |
      | 2 | seven-card stud | tercera calle | 2♠ 3♣ 4♣ 5♣  | 1    |
      | 3 | seven-card stud | tercera calle | A♣ K♦ Q♥ J♠  | 4    |
      | 4 | five-card stud  | segunda calle | 10♦ 4♠ 8♣ Q♥ | 2    |
      | 5 | five-card stud  | segunda calle | A♣ A♦ K♠ A♥  | 3    |

  @id:lowest-suit @bring-in.suit-order
  Esquema del escenario: Between equal low cards, the lowest suit brings it in
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 4, with 100 each
    Cuando <first street> comes <upcards>
    Entonces seat <seat> must bring it in

    Ejemplos:
      | # | game            | first street  | upcards     | seat |
      | 1 | seven-card stud | tercera calle | 4♠ 4♥ K♦ 9♣ | 2    |
      | 2 | seven-card stud | tercera calle | 4♦ 4♥ K♦ 9♣ | 1    |
      | 3 | seven-card stud | tercera calle | 4♦ K♦ 4♣ 9♣ | 3    |
      | 4 | seven-card stud | tercera calle | 2♠ 2♥ 2♦ 2♣ | 4    |
      | 5 | five-card stud  | segunda calle | 7♥ 7♠ Q♣ A♦ | 1    |
      | 6 | five-card stud  | segunda calle | J♣ 5♥ 5♦ 5♠ | 3    |
      | 7 | five-card stud  | segunda calle | 2♦ 2♣ 3♣ A♣ | 2    |

  @id:down-cards-do-not-bring-in @bring-in.lowest-card
  Ejemplo: A low card that is face down does not matter
    Dado a game of seven-card stud at 4/8
    Y a table of 2, with 100 each
    Y seat 1 will be dealt 2♣ 2♦ K♥
    Y seat 2 will be dealt A♠ A♥ 9♠
    Cuando tercera calle is dealt
    Entonces seat 2 must bring it in

  @id:only-the-low-card-opens @bring-in.lowest-card
  Esquema del escenario: Nobody acts before the low card
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 1 brings it in
    Entonces that is refused under rule bring-in.lowest-card
    Y seat 3 must bring it in

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:low-card-cannot-decline @bring-in.forced
  Esquema del escenario: The low card can neither fold nor check
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 folds
    Entonces that is refused under rule bring-in.forced
    Cuando seat 3 checks
    Entonces that is refused under rule bring-in.forced

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:seven-card-opens-full @bring-in.full-bet
  Ejemplo: The low card opens for a full bet
    Dado a game of seven-card stud at 4/8
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Entonces seat 3 may only bring it in for 2 or complete to 4
    Cuando seat 3 completes to 4
    Entonces seat 1 may only fold, call 4 or raise to 8

  @id:five-card-exact-bring-in @bring-in.full-bet
  Ejemplo: The low card may put in only the bring-in
    Dado a game of five-card stud at 10/20
    Y a table of 3, with 100 each
    Cuando segunda calle comes K♦ 9♥ 3♣
    Y seat 3 completes to 10
    Entonces that is refused under rule bring-in.full-bet
    Y seat 3 may only bring it in for 5

  @id:option-bring-in-may-open-full @bring-in.lowest-card
  Esquema del escenario: A house decides whether the low card may open for a full bet
    Dado a game of <game> at 10/20
    Y the house option bring-in-may-open-full is <setting>
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Entonces seat 3 may only <choices>

    Ejemplos:
      | # | game            | first street  | setting | choices                             |
      | 1 | seven-card stud | tercera calle | false   | bring it in for 5                   |
      | 2 | five-card stud  | segunda calle | true    | bring it in for 5 or complete to 10 |

  @id:completion-is-one-small-bet @bring-in.completion
  Esquema del escenario: Completing makes one small bet, and is not added to the bring-in
    Dado a game of <game> at 4/8
    Y the ante is 1
    Y the bring-in is 2
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Entonces seat 1 may only fold, call 2 or complete to 4
    Cuando seat 1 raises to 6
    Entonces that is refused under rule bring-in.completion
    Cuando seat 1 completes to 4
    Entonces seat 2 may only fold, call 4 or raise to 8

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:bring-in-has-no-option @bring-in.no-option @betting.round-ends
  Esquema del escenario: If everyone just calls, the bring-in does not act again
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 calls
    Y seat 2 calls
    Entonces the betting round is over
    Y the pot is 18

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:bring-in-answers-completion @bring-in.completion
  Esquema del escenario: After a completion, those who paid the bring-in may raise
    Dado a game of <game> at 4/8
    Y the ante is 1
    Y the bring-in is 3
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 calls
    Y seat 2 completes to 4
    Entonces seat 3 may only fold, call 4 or raise to 8
    Cuando seat 3 calls
    Entonces seat 1 may only fold, call 4 or raise to 8

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:bring-in-of-a-whole-bet @bring-in.forced @bring-in.amount
  Ejemplo: A bring-in as large as the small bet leaves nothing to complete
    Dado a game of seven-card stud at 4/8
    Y the bring-in is 4
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Entonces seat 1 may only fold, call 4 or raise to 8

  @id:short-bring-in @bring-in.short
  Esquema del escenario: A short bring-in does not lower the price for the others
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the bring-in is 5
    Y the stacks are 100, 100 and 3
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 goes all-in for 2
    Entonces seat 1 may only fold, call 5 or complete to 10
    Cuando seat 1 calls
    Y seat 2 calls
    Entonces the pots are 9 and 6

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:low-card-all-in @bring-in.all-in
  Esquema del escenario: A low card with no chips after the ante passes the opening to the left
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the stacks are 100, 100, 1 and 100
    Cuando <first street> comes 4♦ 9♥ 3♣ K♠
    Entonces seat 4 may only fold, bring it in for 5 or complete to 10
    Cuando seat 4 folds
    Entonces seat 1 may only fold, bring it in for 5 or complete to 10
    Cuando seat 1 checks
    Entonces that is refused under rule bring-in.all-in

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |
