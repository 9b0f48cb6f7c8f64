Feature: What the house takes

  Background:
    Given a game of seven-card stud at 20/40
    And a table of 3, with 200 each
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    And seat 4 will be dealt Q♥ 7♠ 6♣ 4♦ J♦ 2♠ 9♦
    And seat 5 will be dealt K♣ 7♥ 8♣ 4♥ J♠ 3♠ 6♦

  @id:short-handed-cap @pot.rake @pot.short-handed-rake
  Scenario Outline: The fewer players are dealt in, the lower the cap on the rake
    Given the rake is 10%, up to 5
    And at a table of 4 or fewer, the most rake is 3
    And at a table of 2 or fewer, the most rake is 1
    And a table of <players>, with 200 each
    When play is checked or called to the showdown
    And every hand is shown
    Then the house takes <taken>
    And seat 1 wins <won>

    Examples:
      | # | players | taken | won |
      | 1 | 2       | 1     | 29  |
      | 2 | 3       | 3     | 42  |
      | 3 | 4       | 3     | 57  |

  @id:full-cap-above-short-table @pot.rake
  Scenario: With one player more than a short table, the usual cap holds
    Given the rake is 10%, up to 5
    And at a table of 4 or fewer, the most rake is 3
    And a table of 5, with 200 each
    When play is checked or called to the showdown
    And every hand is shown
    Then the house takes 5
    And seat 1 wins 70

  @id:short-handed-cap-counts-the-deal @pot.rake
  Scenario: Players who fold still count for the cap on the rake
    Given the rake is 10%, up to 5
    And at a table of 2 or fewer, the most rake is 1
    When third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 20
    And seat 2 calls
    And seat 3 folds
    And play is checked or called to the showdown
    And every hand is shown
    Then the house takes 5
    And seat 1 wins 60

  @id:short-handed-cap-is-a-cap @pot.rake
  Scenario: At a short table the rake is still a share of the pot, up to that table’s cap
    Given the rake is 5%, up to 5
    And at a table of 3 or fewer, the most rake is 3
    When play is checked or called to the showdown
    And every hand is shown
    Then the house takes 2
    And seat 1 wins 43

  @id:no-rake-at-short-table @pot.best-hand
  Scenario: A house may take no rake at all from a short table
    Given the rake is 5%, up to 5
    And at a table of 3 or fewer, the most rake is 0
    When play is checked or called to the showdown
    And every hand is shown
    Then the house takes 0
    And seat 1 wins 45

  @id:jackpot-drop @pot.jackpot-drop
  Scenario Outline: The jackpot drop is taken once the pot reaches the posted size
    Given the jackpot drop is 2, from a pot of <least> or more
    When play is checked or called to the showdown
    And every hand is shown
    Then the house drops 2 for the jackpot
    And the house takes 0
    And seat 1 wins 43

    Examples:
      | # | least |
      | 1 | 20    |
      | 2 | 45    |

  @id:pot-too-small-to-drop @pot.best-hand
  Scenario: Nothing is dropped from a pot that is one chip too small
    Given the jackpot drop is 2, from a pot of 46 or more
    When play is checked or called to the showdown
    And every hand is shown
    Then the house drops 0 for the jackpot
    And seat 1 wins 45

  @id:drop-beside-the-rake @pot.jackpot-drop @pot.rake
  Scenario Outline: The rake and the drop are both measured on the whole pot, and the drop is outside the cap
    Given the rake is 10%, up to <cap>
    And the jackpot drop is 1, from a pot of 60 or more
    And a table of 4, with 200 each
    When play is checked or called to the showdown
    And every hand is shown
    Then the house takes <taken>
    And the house drops 1 for the jackpot
    And seat 1 wins <won>

    Examples:
      | # | cap | taken | won |
      | 1 | 10  | 6     | 53  |
      | 2 | 4   | 4     | 55  |

  @id:no-drop-for-uncalled-bet @pot.uncalled-bet
  Scenario Outline: An uncalled bet does not help a pot to reach the drop
    Given the jackpot drop is 1, from a pot of <least> or more
    When third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 20
    And seat 2 folds
    And seat 3 folds
    Then seat 1 takes back 10
    And the house drops <dropped> for the jackpot
    And seat 1 wins <won>

    Examples:
      | # | least | dropped | won |
      | 1 | 36    | 0       | 35  |
      | 2 | 35    | 1       | 34  |

  @id:drop-from-main-pot @pot.jackpot-drop @pot.side-pots
  Scenario: All the pots count toward the drop, which is taken once, from the main pot
    Given the jackpot drop is 2, from a pot of 65 or more
    And the stacks are 15, 200 and 200
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 10
    And seat 2 completes to 20
    And seat 3 calls
    Then the pots are 45 and 20
    When play is checked or called to the showdown
    And every hand is shown
    Then the house drops 2 for the jackpot
    And the seats win 43, 20 and 0

  @id:drop-reaches-side-pot @pot.jackpot-drop @pot.side-pots
  Scenario: What the main pot cannot pay of the drop comes from the side pot
    Given the jackpot drop is 4, from a pot of 20 or more
    And the stacks are 1, 200 and 200
    When play is checked or called to the showdown
    Then the pots are 3 and 28
    When every hand is shown
    Then the house drops 4 for the jackpot
    And the seats win 0, 27 and 0

  @id:small-main-pot-pays-the-drop @pot.jackpot-drop @pot.rake @pot.side-pots
  Scenario: A main pot that is too small to owe any rake still pays the drop
    Given the rake is 10%, up to 2
    And the jackpot drop is 2, from a pot of 20 or more
    And the stacks are 1, 200 and 200
    When play is checked or called to the showdown
    And every hand is shown
    Then the house takes 2
    And the house drops 2 for the jackpot
    And the seats win 1, 26 and 0

  @id:drop-never-from-uncalled-bet @pot.uncalled-bet
  Scenario: With no ante and no caller, there is no pot to drop from
    Given a spread-limit game of seven-card stud, 1 to 5
    And the jackpot drop is 1, from a pot of 0 or more
    When third street is dealt
    And seat 3 brings it in
    And seat 1 folds
    And seat 2 folds
    Then the house drops 0 for the jackpot
    And the stacks are now 200, 200 and 200

  @id:drop-before-the-split @pot.jackpot-drop @pot.rake @pot.high-low
  Scenario Outline: The rake and the drop come off before the pot is halved
    Given a game of stud eight-or-better at 20/40
    And the rake is 10%, up to 4
    And the jackpot drop is <drop>, from a pot of 20 or more
    And seat 3 will be dealt A♣ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    When play is checked or called to the showdown
    And every hand is shown
    Then the house takes 4
    And the house drops <drop> for the jackpot
    And the seats win <winnings>

    Examples:
      | # | drop | winnings     |
      | 1 | 1    | 20, 0 and 20 |
      | 2 | 2    | 20, 0 and 19 |
