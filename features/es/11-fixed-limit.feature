# language: es
# Generated from features/en/11-fixed-limit.feature and the catalogs. Do not edit.
Característica: Bet sizes in fixed limit

  @id:seven-card-bet-sizes @betting.fixed-limit
  Esquema del escenario: Seven-card stud moves to the big bet on fifth street
    Dado a game of seven-card stud at 4/8
    Y a table of 2, with 100 each
    Y seat 1 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Y seat 2 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    Cuando play is checked or called until <street> is dealt
    Entonces seat 1 may only <choices>
    Cuando seat 1 bets <bet>
    Entonces seat 2 may only <answers>

    Ejemplos:
      | # | street        | choices              | bet | answers                     |
      | 1 | cuarta calle  | fold, check or bet 4 | 4   | fold, call 4 or raise to 8  |
      | 2 | quinta calle  | fold, check or bet 8 | 8   | fold, call 8 or raise to 16 |
      | 3 | sexta calle   | fold, check or bet 8 | 8   | fold, call 8 or raise to 16 |
      | 4 | séptima calle | fold, check or bet 8 | 8   | fold, call 8 or raise to 16 |

  @id:five-card-bet-sizes @betting.fixed-limit
  Esquema del escenario: Five-card stud moves to the big bet on fourth street
    Dado a game of five-card stud at 10/20
    Y a table of 2, with 100 each
    Y seat 1 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    Y seat 2 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    Cuando play is checked or called until <street> is dealt
    Entonces seat 1 may only <choices>
    Cuando seat 1 bets <bet>
    Entonces seat 2 may only <answers>

    Ejemplos:
      | # | street        | choices               | bet | answers                      |
      | 1 | tercera calle | fold, check or bet 10 | 10  | fold, call 10 or raise to 20 |
      | 2 | cuarta calle  | fold, check or bet 20 | 20  | fold, call 20 or raise to 40 |
      | 3 | quinta calle  | fold, check or bet 20 | 20  | fold, call 20 or raise to 40 |

  @id:wrong-bet-size @betting.fixed-limit
  Esquema del escenario: A bet of any other size is refused
    Dado a game of seven-card stud at 4/8
    Y a table of 2, with 100 each
    Y seat 1 will be dealt K♥ 8♠ K♦ Q♣ 6♥
    Y seat 2 will be dealt A♥ A♦ 9♣ 7♦ 4♠
    Cuando play is checked or called until quinta calle is dealt
    Y seat 1 bets <bet>
    Entonces that is refused under rule betting.fixed-limit

    Ejemplos:
      | # | bet |
      | 1 | 4   |
      | 2 | 7   |
      | 3 | 9   |
      | 4 | 16  |

  @id:open-pair-changes-nothing @betting.open-pair
  Esquema del escenario: An open pair does not allow the big bet
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes K♠ 7♦ 5♥
    Y seat 1 bets 20
    Entonces that is refused under rule betting.open-pair
    Y seat 1 may only fold, check or bet 10

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:open-pair-by-book @betting.open-pair
  Esquema del escenario: Rule books differ on the open pair
    Dado the rule book is <book>
    Y a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes K♠ 7♦ 5♥
    Entonces seat 1 may only <choices>

    Ejemplos:
      | # | book                 | game            | first street  | next street   | choices                       |
      | 1 | roberts              | seven-card stud | tercera calle | cuarta calle  | fold, check, bet 10 or bet 20 |
      | 2 | roberts              | five-card stud  | segunda calle | tercera calle | fold, check, bet 10 or bet 20 |
      | 3 | wsop-live-2024       | seven-card stud | tercera calle | cuarta calle  | fold, check, bet 10 or bet 20 |
      | 4 | wsop-tournament-2024 | seven-card stud | tercera calle | cuarta calle  | fold, check or bet 10         |
      | 5 | online               | seven-card stud | tercera calle | cuarta calle  | fold, check, bet 10 or bet 20 |
      | 6 | online               | five-card stud  | segunda calle | tercera calle | fold, check or bet 10         |

  @id:open-pair-raises @betting.open-pair
  Ejemplo: On an open pair, a big raise ends the choice of sizes
    Dado a game of seven-card stud at 10/20
    Y the house option open-pair-big-bet is true
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes K♠ 7♦ 5♥
    Y seat 1 bets 10
    Entonces seat 2 may only fold, call 10, raise to 20 or raise to 30
    Cuando seat 2 raises to 30
    Entonces seat 3 may only fold, call 30 or raise to 50

  @id:open-pair-is-for-everyone @betting.open-pair
  Ejemplo: If the open pair checks, the others have the same choice
    Dado a game of seven-card stud at 10/20
    Y the house option open-pair-big-bet is true
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes K♠ 7♦ 5♥
    Y seat 1 checks
    Entonces seat 2 may only fold, check, bet 10 or bet 20

  @id:hidden-pair-is-not-open @betting.open-pair
  Ejemplo: A pair with a down card is not an open pair
    Dado a game of seven-card stud at 10/20
    Y the house option open-pair-big-bet is true
    Y the ante is 1
    Y a table of 2, with 100 each
    Y seat 1 will be dealt K♥ 8♠ K♦ Q♣
    Y seat 2 will be dealt A♥ A♦ 9♣ 7♦
    Cuando play is checked or called until cuarta calle is dealt
    Y seat 1 bets 20
    Entonces that is refused under rule betting.open-pair

  @id:all-in-between-the-bets @betting.open-pair
  Ejemplo: On an open pair, an all-in for more than the small bet is raised by the big bet
    Dado a game of seven-card stud at 10/20
    Y the house option open-pair-big-bet is true
    Y the ante is 1
    Y the stacks are 21, 100 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes K♠ 7♦ 5♥
    Y seat 1 goes all-in for 15
    Entonces seat 2 may only fold, call 15 or raise to 35
