Feature: Bet sizes in fixed limit

  @id:seven-card-bet-sizes @betting.fixed-limit
  Scenario Outline: Seven-card stud moves to the big bet on fifth street
    Given a game of seven-card stud at 4/8
    And a table of 2, with 100 each
    And seat 1 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 2 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    When play is checked or called until <street> is dealt
    Then seat 1 may only <choices>
    When seat 1 bets <bet>
    Then seat 2 may only <answers>

    Examples:
      | # | street         | choices              | bet | answers                     |
      | 1 | fourth street  | fold, check or bet 4 | 4   | fold, call 4 or raise to 8  |
      | 2 | fifth street   | fold, check or bet 8 | 8   | fold, call 8 or raise to 16 |
      | 3 | sixth street   | fold, check or bet 8 | 8   | fold, call 8 or raise to 16 |
      | 4 | seventh street | fold, check or bet 8 | 8   | fold, call 8 or raise to 16 |

  @id:five-card-bet-sizes @betting.fixed-limit
  Scenario Outline: Five-card stud moves to the big bet on fourth street
    Given a game of five-card stud at 10/20
    And a table of 2, with 100 each
    And seat 1 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    And seat 2 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    When play is checked or called until <street> is dealt
    Then seat 1 may only <choices>
    When seat 1 bets <bet>
    Then seat 2 may only <answers>

    Examples:
      | # | street        | choices               | bet | answers                      |
      | 1 | third street  | fold, check or bet 10 | 10  | fold, call 10 or raise to 20 |
      | 2 | fourth street | fold, check or bet 20 | 20  | fold, call 20 or raise to 40 |
      | 3 | fifth street  | fold, check or bet 20 | 20  | fold, call 20 or raise to 40 |

  @id:wrong-bet-size @betting.fixed-limit
  Scenario Outline: A bet of any other size is refused
    Given a game of seven-card stud at 4/8
    And a table of 2, with 100 each
    And seat 1 will be dealt K♥ 8♠ K♦ Q♣ 6♥
    And seat 2 will be dealt A♥ A♦ 9♣ 7♦ 4♠
    When play is checked or called until fifth street is dealt
    And seat 1 bets <bet>
    Then that is refused under rule betting.fixed-limit

    Examples:
      | # | bet |
      | 1 | 4   |
      | 2 | 7   |
      | 3 | 9   |
      | 4 | 16  |

  @id:open-pair-changes-nothing @betting.open-pair
  Scenario Outline: An open pair does not allow the big bet
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And <next street> comes K♠ 7♦ 5♥
    And seat 1 bets 20
    Then that is refused under rule betting.open-pair
    And seat 1 may only fold, check or bet 10

    Examples:
      | # | game            | first street  | next street   |
      | 1 | seven-card stud | third street  | fourth street |
      | 2 | five-card stud  | second street | third street  |

  @id:open-pair-by-book @betting.open-pair
  Scenario Outline: Rule books differ on the open pair
    Given the rule book is <book>
    And a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And <next street> comes K♠ 7♦ 5♥
    Then seat 1 may only <choices>

    Examples:
      | # | book                 | game            | first street  | next street   | choices                       |
      | 1 | roberts              | seven-card stud | third street  | fourth street | fold, check, bet 10 or bet 20 |
      | 2 | roberts              | five-card stud  | second street | third street  | fold, check, bet 10 or bet 20 |
      | 3 | wsop-live-2024       | seven-card stud | third street  | fourth street | fold, check, bet 10 or bet 20 |
      | 4 | wsop-tournament-2024 | seven-card stud | third street  | fourth street | fold, check or bet 10         |
      | 5 | online               | seven-card stud | third street  | fourth street | fold, check, bet 10 or bet 20 |
      | 6 | online               | five-card stud  | second street | third street  | fold, check or bet 10         |

  @id:open-pair-raises @betting.open-pair
  Scenario: On an open pair, a big raise ends the choice of sizes
    Given a game of seven-card stud at 10/20
    And the house option open-pair-big-bet is true
    And the ante is 1
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes K♠ 7♦ 5♥
    And seat 1 bets 10
    Then seat 2 may only fold, call 10, raise to 20 or raise to 30
    When seat 2 raises to 30
    Then seat 3 may only fold, call 30 or raise to 50

  @id:open-pair-is-for-everyone @betting.open-pair
  Scenario: If the open pair checks, the others have the same choice
    Given a game of seven-card stud at 10/20
    And the house option open-pair-big-bet is true
    And the ante is 1
    And a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes K♠ 7♦ 5♥
    And seat 1 checks
    Then seat 2 may only fold, check, bet 10 or bet 20

  @id:hidden-pair-is-not-open @betting.open-pair
  Scenario: A pair with a down card is not an open pair
    Given a game of seven-card stud at 10/20
    And the house option open-pair-big-bet is true
    And the ante is 1
    And a table of 2, with 100 each
    And seat 1 will be dealt K♥ 8♠ K♦ Q♣
    And seat 2 will be dealt A♥ A♦ 9♣ 7♦
    When play is checked or called until fourth street is dealt
    And seat 1 bets 20
    Then that is refused under rule betting.open-pair

  @id:all-in-between-the-bets @betting.open-pair
  Scenario: On an open pair, an all-in for more than the small bet is raised by the big bet
    Given a game of seven-card stud at 10/20
    And the house option open-pair-big-bet is true
    And the ante is 1
    And the stacks are 21, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes K♠ 7♦ 5♥
    And seat 1 goes all-in for 15
    Then seat 2 may only fold, call 15 or raise to 35
