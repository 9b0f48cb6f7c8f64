Feature: Split pots and odd chips

  @id:even-split @pot.split @hand.suits-equal
  Scenario: Equal hands split the pot
    Given a game of five-card stud at 10/20
    And a table of 2, with 100 each
    And seat 1 will be dealt A♠ K♠ 9♥ 7♠ 4♥
    And seat 2 will be dealt A♣ K♦ 9♣ 7♦ 4♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6 and 6

  @id:five-card-odd-chip @pot.split @pot.odd-chip
  Scenario Outline: The odd chip goes to the highest card by suit
    Given a game of five-card stud at 10/20
    And a table of 3, with 100 each
    And seat 1 will be dealt <first>
    And seat 2 will be dealt <second>
    And seat 3 will be dealt 2♦ A♥
    When second street is dealt
    And seat 2 brings it in
    And seat 3 folds
    And play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | first          | second         | winnings   |
      | 1 | A♦ K♠ 9♠ 7♠ 4♥ | A♠ K♣ 9♣ 7♦ 4♣ | 6, 7 and 0 |
      | 2 | Q♥ 8♠ 6♣ 5♦ 3♣ | Q♦ 8♥ 6♠ 5♠ 3♠ | 7, 6 and 0 |

  @id:option-odd-chip @pot.odd-chip
  Scenario Outline: House rules differ on which cards decide the odd chip
    Given a game of seven-card stud at 4/8
    And the house option odd-chip is <setting>
    And a table of 3, with 100 each
    And seat 1 will be dealt K♦ 2♣ 9♠ 8♦ 7♣ 6♥ 5♦
    And seat 2 will be dealt A♣ 2♦ 9♥ 8♣ 7♦ 6♠ 5♣
    And seat 3 will be dealt Q♥ 4♥ 10♥
    When third street is dealt
    And seat 2 brings it in
    And seat 3 folds
    And play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | setting                | winnings   |
      | 1 | high-card              | 3, 4 and 0 |
      | 2 | high-card-in-best-five | 4, 3 and 0 |

  @id:two-odd-chips @pot.split @pot.odd-chip
  Scenario Outline: A pot of 38 is split three ways
    Given a game of seven-card stud at 10/20
    And the house option odd-chip is <setting>
    And the ante is 1
    And the bring-in is 4
    And a table of 4, with 100 each
    And seat 1 will be dealt A♠ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    And seat 2 will be dealt A♥ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    And seat 3 will be dealt A♦ K♣ Q♠ J♥ 10♦ 2♥ 5♣
    And seat 4 will be dealt 9♣ 8♣ 4♦
    When third street is dealt
    And seat 4 brings it in
    And seat 1 completes to 10
    And seat 2 calls
    And seat 3 calls
    And seat 4 folds
    And play is checked or called to the showdown
    Then the pot is 38
    When every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | setting                | winnings         |
      | 1 | high-card              | 13, 13, 12 and 0 |
      | 2 | high-card-in-best-five | 13, 13, 12 and 0 |
      | 3 | first-seat             | 14, 12, 12 and 0 |

  @id:each-pot-split-alone @pot.split @pot.odd-chip @pot.side-pots
  Scenario: Each pot is split on its own, so one player can get an odd chip from each
    Given a game of five-card stud at 10/20
    And the stacks are 100, 100, 3, 100 and 100
    And seat 1 will be dealt A♠ K♠ 9♥ 7♠ 4♥
    And seat 2 will be dealt A♣ K♦ 9♣ 7♦ 4♣
    And seat 3 will be dealt Q♦ J♣ 8♥ 6♦ 3♠
    And seat 4 will be dealt 10♥ 2♣ 5♦ 8♠ 6♣
    And seat 5 will be dealt 2♦ Q♥
    When second street is dealt
    And seat 4 brings it in
    And seat 5 folds
    And seat 1 calls
    And seat 2 calls
    And seat 3 goes all-in for 2
    Then the pots are 13 and 9
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 12, 10, 0, 0 and 0
