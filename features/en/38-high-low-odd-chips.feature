Feature: Odd chips in a high-low pot

  Background:
    Given a game of stud eight-or-better at 10/20
    And the ante is 1
    And a table of 3, with 100 each

  @id:odd-chip-to-the-high @pot.high-low @pot.odd-chip-to-high
  Scenario Outline: The odd chip between the halves goes to the high hand
    Given the rule book is <book>
    And the bring-in is 4
    And seat 1 will be dealt A♠ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 2 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 3 will be dealt 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 7, 8 and 0

    Examples:
      | # | book                 |
      | 1 | as-written           |
      | 2 | wsop-live-2024       |
      | 3 | wsop-tournament-2024 |

  @id:odd-chip-is-smallest-chip @pot.odd-chip-to-high
  Scenario Outline: A pot is halved down to the smallest chip of the table
    Given the smallest chip is <chip>
    And the ante is 5
    And the bring-in is 10
    And seat 1 will be dealt A♠ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 2 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 3 will be dealt 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | chip | winnings     |
      | 1 | 5    | 20, 25 and 0 |
      | 2 | 1    | 22, 23 and 0 |

  @id:halve-before-quartering @pot.quartering @pot.odd-chip-to-high
  Scenario Outline: The pot is halved first, and only then is the low half shared
    Given the bring-in is <bring-in>
    And seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♦ 3♦ 4♥ 6♠ 7♠ Q♦ J♠
    And seat 3 will be dealt A♣ 3♥ 4♣ 6♦ 7♣ Q♥ 10♣
    When play is checked or called to the showdown
    Then the pot is <pot>
    When every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | bring-in | pot | winnings   |
      | 1 | 2        | 9   | 5, 2 and 2 |
      | 2 | 4        | 15  | 8, 3 and 4 |

  @id:option-odd-chip-low-stud-8 @pot.quartering @pot.odd-chip-low
  Scenario Outline: House rules differ on which of three equal lows gets an odd chip
    Given the house option odd-chip-low is <setting>
    And the bring-in is <bring-in>
    And a table of 4, with 100 each
    And seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♥ 3♠ 4♠ 6♥ 7♦ K♣ 10♠
    And seat 3 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 4 will be dealt A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | setting                | bring-in | winnings       |
      | 1 | low-card               | 4        | 10, 3, 4 and 3 |
      | 2 | high-card-in-best-five | 4        | 10, 3, 3 and 4 |
      | 3 | first-seat             | 4        | 10, 4, 3 and 3 |
      | 4 | low-card               | 3        | 8, 2, 3 and 3  |
      | 5 | high-card-in-best-five | 3        | 8, 3, 2 and 3  |
      | 6 | first-seat             | 3        | 8, 4, 2 and 2  |

  @id:option-odd-chip-stud-8 @pot.quartering @pot.odd-chip-to-high @pot.odd-chip
  Scenario Outline: An odd chip within the high half goes as it does in a game for high
    Given the house option odd-chip is <setting>
    And the bring-in is 2
    And seat 1 will be dealt A♦ 3♥ 4♣ 5♦ 7♠ Q♥ J♣
    And seat 2 will be dealt 6♣ 7♦ 8♥ 9♠ <ten> K♣ 2♦
    And seat 3 will be dealt 6♦ 7♥ 8♠ 9♣ 10♦ A♣ Q♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | setting                | ten | winnings   |
      | 1 | high-card              | 10♠ | 4, 2 and 3 |
      | 2 | high-card-in-best-five | 10♠ | 4, 3 and 2 |
      | 3 | high-card-in-best-five | 10♣ | 4, 2 and 3 |
      | 4 | first-seat             | 10♣ | 4, 3 and 2 |

  @id:odd-chip-in-each-half @pot.odd-chip @pot.odd-chip-low
  Scenario Outline: Each half has its own odd chip, and its own rule for who gets it
    Given the rule book is <book>
    And the bring-in is 5
    And seat 1 will be dealt 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠
    And seat 2 will be dealt 4♣ 5♦ 6♥ 7♦ 8♣ A♦ K♠
    And seat 3 will be dealt A♥ 4♥ 5♣ 6♦ 7♠ Q♣ 10♠
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | book                 | winnings    |
      | 1 | as-written           | 4, 10 and 4 |
      | 2 | wsop-live-2024       | 5, 8 and 5  |
      | 3 | wsop-tournament-2024 | 5, 8 and 5  |

  @id:both-ways-no-odd-chips @pot.tied-both-ways
  Scenario Outline: Hands that tie both ways share an even pot exactly, though each half would be odd
    Given the rule book is <book>
    And the bring-in is 5
    And seat 1 will be dealt 2♣ 3♦ 4♥ 5♣ 6♠ K♣ 9♦
    And seat 2 will be dealt 2♦ 3♥ 4♠ 5♠ 6♦ Q♥ 10♦
    And seat 3 will be dealt K♠ K♥ 9♣ 9♥ J♦ 7♣ 8♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 9, 9 and 0

    Examples:
      | # | book                 |
      | 1 | as-written           |
      | 2 | wsop-live-2024       |
      | 3 | wsop-tournament-2024 |

  @id:both-ways-one-odd-chip @pot.tied-both-ways @pot.odd-chip
  Scenario Outline: Between hands that tie both ways, an odd chip goes as between high hands
    Given the house option odd-chip is <setting>
    And the bring-in is 4
    And seat 1 will be dealt 2♣ 3♦ 4♥ 5♣ <six> Q♥ 9♦
    And seat 2 will be dealt 2♦ 3♥ 4♠ 5♠ 6♦ K♣ 10♦
    And seat 3 will be dealt K♠ K♥ 9♣ 9♥ J♦ 7♣ 8♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | setting                | six | winnings   |
      | 1 | high-card              | 6♠  | 7, 8 and 0 |
      | 2 | high-card-in-best-five | 6♠  | 8, 7 and 0 |
      | 3 | high-card-in-best-five | 6♣  | 7, 8 and 0 |
      | 4 | first-seat             | 6♣  | 8, 7 and 0 |

  @id:three-tie-both-ways @pot.tied-both-ways @pot.odd-chip
  Scenario: Three hands that tie both ways share the whole pot as evenly as possible
    Given the bring-in is 4
    And a table of 4, with 100 each
    And seat 1 will be dealt A♣ 2♣ 3♦ 4♥ 5♣ 9♦ J♥
    And seat 2 will be dealt A♠ 2♦ 3♥ 4♠ 5♠ 10♦ Q♥
    And seat 3 will be dealt A♥ 2♠ 3♣ 4♦ 5♥ 10♠ Q♣
    And seat 4 will be dealt K♠ K♥ 9♣ 9♥ J♦ 6♣ 7♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6, 7, 7 and 0

  @id:scoop-has-no-odd-chip @pot.scoop
  Scenario: A hand that wins both halves takes the odd chip with them
    Given the bring-in is 4
    And seat 1 will be dealt Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    And seat 2 will be dealt A♥ 2♥ 4♣ 7♥ 6♦ K♥ J♥
    And seat 3 will be dealt A♣ 3♦ 5♣ 8♠ 6♠ K♦ 9♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 0, 15 and 0

  @id:no-low-odd-chip @pot.no-low @pot.odd-chip
  Scenario: With no low, an odd chip goes between the equal high hands
    Given the bring-in is 4
    And seat 1 will be dealt 9♥ 10♦ J♣ Q♠ K♥ 2♣ 2♦
    And seat 2 will be dealt 9♠ 10♥ J♦ Q♣ K♠ 3♣ 3♠
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ 9♣ Q♥ 10♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 7, 8 and 0
