# language: es
# Generated from features/en/09-first-to-act.feature and the catalogs. Do not edit.
Característica: Who acts first

  @id:best-two-upcards @opening.best-board
  Esquema del escenario: The best two upcards open the second round
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes <upcards>
    Entonces it is seat <seat>'s turn

    Ejemplos:
      | # | game            | first street  | next street   | upcards   | seat |
      | 1 | seven-card stud | tercera calle | cuarta calle  | Q♠ 7♦ 5♥  | 1    |
      | 2 | seven-card stud | tercera calle | cuarta calle  | Q♠ A♦ 5♥  | 2    |
      | 3 | seven-card stud | tercera calle | cuarta calle  | A♠ A♦ 3♥  | 3    |
      | 4 | seven-card stud | tercera calle | cuarta calle  | 8♠ K♣ 5♥  | 2    |
      | 5 | five-card stud  | segunda calle | tercera calle | Q♦ 10♥ 4♣ | 1    |
      | 6 | five-card stud  | segunda calle | tercera calle | A♠ 9♦ 3♥  | 2    |
      | 7 | five-card stud  | segunda calle | tercera calle | Q♠ J♥ A♣  | 3    |

  @id:lead-changes-seven-card @opening.best-board
  Esquema del escenario: The lead can change on every street, but not with the last down card
    Dado a game of seven-card stud at 4/8
    Y a table of 3, with 100 each
    Y seat 1 will be dealt 2♠ 2♥ K♦ Q♠ 7♣ 4♥ 2♦
    Y seat 2 will be dealt 6♦ 6♣ 9♥ 8♥ A♥ 5♥ J♥
    Y seat 3 will be dealt 10♣ J♠ 3♣ 5♦ 8♠ 3♦ 9♣
    Cuando play is checked or called until <street> is dealt
    Entonces it is seat <seat>'s turn

    Ejemplos:
      | # | street        | seat |
      | 1 | cuarta calle  | 1    |
      | 2 | quinta calle  | 2    |
      | 3 | sexta calle   | 3    |
      | 4 | séptima calle | 3    |

  @id:lead-changes-five-card @opening.best-board
  Esquema del escenario: The last upcard of five-card stud can change the lead
    Dado a game of five-card stud at 10/20
    Y a table of 3, with 100 each
    Y seat 1 will be dealt K♠ K♦ Q♠ 7♣ 4♥
    Y seat 2 will be dealt 6♦ 9♥ 8♥ A♥ 5♥
    Y seat 3 will be dealt J♠ 3♣ 5♦ 8♠ 3♦
    Cuando play is checked or called until <street> is dealt
    Entonces it is seat <seat>'s turn

    Ejemplos:
      | # | street        | seat |
      | 1 | tercera calle | 1    |
      | 2 | cuarta calle  | 2    |
      | 3 | quinta calle  | 3    |

  @id:wrong-player-opens @opening.best-board
  Esquema del escenario: Nobody acts before the best board
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes Q♠ A♦ 5♥
    Y seat 1 checks
    Entonces that is refused under rule opening.best-board

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:folded-board-does-not-count @opening.best-board @betting.fold
  Ejemplo: A folded board does not open
    Dado a game of seven-card stud at 4/8
    Y a table of 3, with 100 each
    Cuando tercera calle comes A♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 folds
    Y seat 2 calls
    Y cuarta calle comes 7♦ 10♥
    Entonces it is seat 3's turn

  @id:equal-boards-by-position @opening.equal-boards
  Esquema del escenario: Of equal boards, the one nearest the dealer's left acts first
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y a table of 3, with 100 each
    Cuando <first street> comes 3♣ K♦ 9♥
    Y the round is checked or called to its end
    Y <next street> comes 5♥ 9♣ K♠
    Entonces it is seat 2's turn

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |

  @id:option-equal-boards @opening.equal-boards
  Esquema del escenario: A house breaks a tie between boards by position or by suit
    Dado a game of seven-card stud at 4/8
    Y the house option equal-boards is <setting>
    Y a table of 3, with 100 each
    Cuando tercera calle comes 3♣ K♦ 9♣
    Y the round is checked or called to its end
    Y cuarta calle comes 5♥ 9♠ K♥
    Entonces it is seat <seat>'s turn

    Ejemplos:
      | # | setting  | seat |
      | 1 | position | 2    |
      | 2 | suit     | 3    |

  @id:tournament-equal-pairs @opening.equal-boards
  Ejemplo: In a tournament, equal pairs go by the higher suit
    Dado the rule book is wsop-tournament-2024
    Y a game of seven-card stud at 4/8
    Y a table of 2, with 100 each
    Cuando tercera calle comes 8♥ 8♣
    Y the round is checked or called to its end
    Y cuarta calle comes 8♦ 8♠
    Entonces it is seat 2's turn

  @id:best-board-all-in @opening.all-in
  Esquema del escenario: If the best board is all-in, the next player to its left acts first
    Dado a game of <game> at 10/20
    Y the ante is 1
    Y the stacks are 100, 6 and 100
    Cuando <first street> comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y <next street> comes Q♠ 9♦ 5♥
    Entonces it is seat 3's turn

    Ejemplos:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | tercera calle | cuarta calle  |
      | 2 | five-card stud  | segunda calle | tercera calle |
