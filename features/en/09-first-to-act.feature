Feature: Who acts first

  @id:best-two-upcards @opening.best-board
  Scenario Outline: The best two upcards open the second round
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And <next street> comes <upcards>
    Then it is seat <seat>'s turn

    Examples:
      | # | game            | first street  | next street   | upcards   | seat |
      | 1 | seven-card stud | third street  | fourth street | Q♠ 7♦ 5♥  | 1    |
      | 2 | seven-card stud | third street  | fourth street | Q♠ A♦ 5♥  | 2    |
      | 3 | seven-card stud | third street  | fourth street | A♠ A♦ 3♥  | 3    |
      | 4 | seven-card stud | third street  | fourth street | 8♠ K♣ 5♥  | 2    |
      | 5 | five-card stud  | second street | third street  | Q♦ 10♥ 4♣ | 1    |
      | 6 | five-card stud  | second street | third street  | A♠ 9♦ 3♥  | 2    |
      | 7 | five-card stud  | second street | third street  | Q♠ J♥ A♣  | 3    |

  @id:lead-changes-seven-card @opening.best-board
  Scenario Outline: The lead can change on every street, but not with the last down card
    Given a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    And seat 1 will be dealt 2♠ 2♥ K♦ Q♠ 7♣ 4♥ 2♦
    And seat 2 will be dealt 6♦ 6♣ 9♥ 8♥ A♥ 5♥ J♥
    And seat 3 will be dealt 10♣ J♠ 3♣ 5♦ 8♠ 3♦ 9♣
    When play is checked or called until <street> is dealt
    Then it is seat <seat>'s turn

    Examples:
      | # | street         | seat |
      | 1 | fourth street  | 1    |
      | 2 | fifth street   | 2    |
      | 3 | sixth street   | 3    |
      | 4 | seventh street | 3    |

  @id:lead-changes-five-card @opening.best-board
  Scenario Outline: The last upcard of five-card stud can change the lead
    Given a game of five-card stud at 10/20
    And a table of 3, with 100 each
    And seat 1 will be dealt K♠ K♦ Q♠ 7♣ 4♥
    And seat 2 will be dealt 6♦ 9♥ 8♥ A♥ 5♥
    And seat 3 will be dealt J♠ 3♣ 5♦ 8♠ 3♦
    When play is checked or called until <street> is dealt
    Then it is seat <seat>'s turn

    Examples:
      | # | street        | seat |
      | 1 | third street  | 1    |
      | 2 | fourth street | 2    |
      | 3 | fifth street  | 3    |

  @id:wrong-player-opens @opening.best-board
  Scenario Outline: Nobody acts before the best board
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And <next street> comes Q♠ A♦ 5♥
    And seat 1 checks
    Then that is refused under rule opening.best-board

    Examples:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | third street  | fourth street |
      | 2 | five-card stud  | second street | third street  |

  @id:folded-board-does-not-count @opening.best-board @betting.fold
  Scenario: A folded board does not open
    Given a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    When third street comes A♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 folds
    And seat 2 calls
    And fourth street comes 7♦ 10♥
    Then it is seat 3's turn

  @id:equal-boards-by-position @opening.equal-boards
  Scenario Outline: Of equal boards, the one nearest the dealer's left acts first
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes 3♣ K♦ 9♥
    And the round is checked or called to its end
    And <next street> comes 5♥ 9♣ K♠
    Then it is seat 2's turn

    Examples:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | third street  | fourth street |
      | 2 | five-card stud  | second street | third street  |

  @id:option-equal-boards @opening.equal-boards
  Scenario Outline: A house breaks a tie between boards by position or by suit
    Given a game of seven-card stud at 4/8
    And the house option equal-boards is <setting>
    And a table of 3, with 100 each
    When third street comes 3♣ K♦ 9♣
    And the round is checked or called to its end
    And fourth street comes 5♥ 9♠ K♥
    Then it is seat <seat>'s turn

    Examples:
      | # | setting  | seat |
      | 1 | position | 2    |
      | 2 | suit     | 3    |

  @id:tournament-equal-pairs @opening.equal-boards
  Scenario: In a tournament, equal pairs go by the higher suit
    Given the rule book is wsop-tournament-2024
    And a game of seven-card stud at 4/8
    And a table of 2, with 100 each
    When third street comes 8♥ 8♣
    And the round is checked or called to its end
    And fourth street comes 8♦ 8♠
    Then it is seat 2's turn

  @id:best-board-all-in @opening.all-in
  Scenario Outline: If the best board is all-in, the next player to its left acts first
    Given a game of <game> at 10/20
    And the ante is 1
    And the stacks are 100, 6 and 100
    When <first street> comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And <next street> comes Q♠ 9♦ 5♥
    Then it is seat 3's turn

    Examples:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | third street  | fourth street |
      | 2 | five-card stud  | second street | third street  |

  @id:opener-named @bring-in.lowest-card
  Scenario: With an upcard unknown, the dealer names the seat that opens
    Given a game of seven-card stud at 4/8
    And a table of 3, with 100 each
    When seat 1 is dealt ?? ?? K♦
    And seat 2 is dealt ?? ?? ??
    And seat 3 is dealt ?? ?? 3♣
    And the dealer names seat 2 to open
    Then seat 2 must bring it in
