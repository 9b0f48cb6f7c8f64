# language: es
# Generated from features/en/10-betting.feature and the catalogs. Do not edit.
Característica: Betting in turn

  Antecedentes:
    Dado a table of 3, with 100 each
    Y the ante is 1

  @id:clockwise @betting.turn
  Esquema del escenario: The turn moves clockwise
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 3♣ 9♥
    Y seat 2 brings it in
    Entonces it is seat 3's turn
    Cuando seat 1 calls
    Entonces that is refused under rule betting.turn
    Cuando seat 3 calls
    Entonces it is seat 1's turn

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:no-check-facing-bring-in @betting.check
  Esquema del escenario: Nobody checks facing the bring-in
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 checks
    Entonces that is refused under rule betting.check

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:checked-around @betting.check @betting.round-ends
  Esquema del escenario: A round ends when everyone checks
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes Q♠ 7♦ 5♥
    Entonces seat 1 may only fold, check or bet 10
    Cuando seat 1 checks
    Y seat 2 checks
    Y seat 3 checks
    Entonces the betting round is over
    Y the pot is 18

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:nothing-to-call @betting.call
  Ejemplo: There is no call without a bet
    Dado a game of seven-card stud at 10/20
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥
    Y seat 1 calls
    Entonces that is refused under rule betting.call

  @id:call-makes-up-the-difference @betting.call @betting.round-ends
  Esquema del escenario: A call makes up only the difference
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 completes to 10
    Y seat 2 raises to 20
    Y seat 3 calls
    Y seat 1 calls
    Entonces the betting round is over
    Y the stacks are now 79, 79 and 79
    Y the pot is 63

    Ejemplos:
      | # | game            | first street  |
      | 1 | seven-card stud | tercera calle |
      | 2 | five-card stud  | segunda calle |

  @id:raise-must-be-answered @betting.round-ends
  Esquema del escenario: The next card waits until a raise has been answered
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 calls
    Y seat 2 completes to 10
    Y seat 3 calls
    Y <next street> comes Q♠ 7♦ 5♥
    Entonces that is refused under rule betting.round-ends
    Y it is seat 1's turn

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:check-raise @betting.check-raise
  Esquema del escenario: A player may check and then raise
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes Q♠ 7♦ 5♥
    Y seat 1 checks
    Y seat 2 bets 10
    Y seat 3 calls
    Y seat 1 raises to 20
    Entonces seat 2 may only fold, call 20 or raise to 30

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:fold-with-no-bet @betting.fold-without-bet
  Esquema del escenario: A fold with no bet to face is binding
    Dado a game of <game> at 10/20
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes Q♠ 7♦ 5♥
    Y seat 1 folds
    Y seat 2 bets 10
    Y seat 3 calls
    Entonces the betting round is over
    Y the stacks are now 94, 84 and 84

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:option-fold-without-bet @betting.fold-without-bet
  Ejemplo: A house may refuse a fold when a check is free
    Dado a game of seven-card stud at 10/20
    Y the house option fold-without-bet is false
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥
    Y seat 1 folds
    Entonces that is refused under rule betting.fold-without-bet
    Y seat 1 may only check or bet 10
