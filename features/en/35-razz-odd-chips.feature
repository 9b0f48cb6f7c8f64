Feature: Odd chips in razz

  Background:
    Given a game of razz at 10/20
    And the ante is 1
    And the bring-in is 3
    And a table of 4, with 100 each
    And seat 1 will be dealt A♥ 3♠ 4♠ 6♥ 7♦ K♠ 9♦
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    And seat 4 will be dealt 8♣ 10♦ K♥

  @id:option-odd-chip-low @pot.split @pot.odd-chip-low
  Scenario Outline: Three equal lows share a pot with one odd chip
    Given the house option odd-chip-low is <setting>
    When third street is dealt
    And seat 4 brings it in
    And seat 1 completes to 10
    And seat 2 calls
    And seat 3 calls
    And seat 4 folds
    And play is checked or called to the showdown
    Then the pot is 37
    When every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | setting                | winnings         |
      | 1 | low-card               | 12, 13, 12 and 0 |
      | 2 | high-card-in-best-five | 12, 12, 13 and 0 |
      | 3 | first-seat             | 13, 12, 12 and 0 |

  @id:razz-two-odd-chips @pot.split @pot.odd-chip-low
  Scenario Outline: Three equal lows share a pot with two odd chips
    Given the house option odd-chip-low is <setting>
    And the bring-in is 4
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
      | 1 | low-card               | 12, 13, 13 and 0 |
      | 2 | high-card-in-best-five | 13, 12, 13 and 0 |
      | 3 | first-seat             | 14, 12, 12 and 0 |

  @id:razz-odd-chip-by-book @pot.odd-chip-low
  Scenario Outline: Rule books differ on whether the lowest or the highest card gets the odd chip
    Given the rule book is <book>
    When third street is dealt
    And seat 4 brings it in
    And seat 1 folds
    And seat 2 completes to 10
    And seat 3 calls
    And seat 4 folds
    And play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | book                 | winnings        |
      | 1 | as-written           | 0, 14, 13 and 0 |
      | 2 | roberts              | 0, 14, 13 and 0 |
      | 3 | wsop-live-2024       | 0, 13, 14 and 0 |
      | 4 | wsop-tournament-2024 | 0, 13, 14 and 0 |

  @id:razz-odd-chip-lowest-card @pot.odd-chip-low
  Scenario Outline: The lowest card by suit gets the odd chip, even if it is one of a pair
    Given a table of 3, with 100 each
    And the bring-in is 4
    And seat 1 will be dealt <first>
    And seat 2 will be dealt <second>
    And seat 3 will be dealt 8♣ 10♦ K♠
    When third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 calls
    And seat 3 folds
    And play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | first                | second                | winnings     |
      | 1 | A♠ 2♣ 4♥ 6♠ 7♣ Q♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♠ Q♥ 10♣ | 13, 14 and 0 |
      | 2 | A♦ 2♣ 4♥ 6♠ 7♣ Q♦ J♠ | A♠ 2♦ 4♣ 6♦ 7♠ Q♥ A♣  | 13, 14 and 0 |
      | 3 | 2♦ 3♥ 4♥ 6♠ 7♠ Q♦ J♠ | 2♥ 3♣ 4♣ 6♦ 7♣ Q♥ 10♣ | 14, 13 and 0 |

  @id:razz-odd-chip-highest-card @pot.odd-chip-low
  Scenario Outline: The highest card of the low gets the odd chip, and an ace is never that card
    Given the rule book is wsop-live-2024
    And a table of 3, with 100 each
    And the bring-in is 4
    And seat 1 will be dealt <first>
    And seat 2 will be dealt <second>
    And seat 3 will be dealt 8♣ 10♦ K♠
    When third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 calls
    And seat 3 folds
    And play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | first                | second                | winnings     |
      | 1 | A♠ 2♣ 4♥ 6♠ 7♣ K♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♦ Q♥ 10♣ | 13, 14 and 0 |
      | 2 | A♠ 2♣ 4♥ 6♠ 7♥ K♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♣ Q♥ 7♠  | 13, 14 and 0 |
      | 3 | 2♣ 2♦ 5♣ 5♦ 9♣ 9♦ Q♦ | 2♥ 2♠ 5♥ 5♠ 9♥ 9♠ Q♣  | 14, 13 and 0 |
