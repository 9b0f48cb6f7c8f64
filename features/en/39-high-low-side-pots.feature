Feature: Side pots in eight-or-better

  Background:
    Given a game of stud eight-or-better at 10/20
    And the ante is 1
    And the bring-in is 3
    And the stacks are 4, 100 and 100
    And seat 1 will be dealt A♣ 3♦ 7♣ 6♠ 4♥ Q♦ J♠
    And seat 2 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣

  @id:side-pot-with-no-low @pot.side-pots @pot.low-per-pot
  Scenario: The only low is all-in, so the high hand wins the whole side pot
    Given seat 3 will be dealt Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    And seat 2 completes to 10
    And seat 3 calls
    Then the pots are 12 and 14
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6, 20 and 0

  @id:side-pot-has-its-own-low @pot.side-pots @pot.high-low
  Scenario Outline: The low half of a side pot goes to the best low among its own players
    Given seat 3 will be dealt <third>
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    And seat 2 completes to 10
    And seat 3 calls
    Then the pots are 12 and 14
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | third                 | winnings     |
      | 1 | 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣ | 6, 13 and 7  |
      | 2 | A♦ 3♥ 2♦ 6♦ 4♠ Q♥ 10♣ | 0, 13 and 13 |

  @id:quartered-in-main-pot-only @pot.side-pots @pot.quartering
  Scenario: A low that ties an all-in player is quartered in the main pot only
    Given seat 3 will be dealt A♦ 4♣ 3♥ 6♦ 7♠ Q♥ 10♣
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    And seat 2 completes to 10
    And seat 3 calls
    Then the pots are 12 and 14
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 3, 13 and 10

  @id:all-in-scoops-main-pot @pot.side-pots @pot.scoop @pot.high-low
  Scenario: An all-in player wins the main pot both ways, and the others split the side pot
    Given seat 1 will be dealt A♣ 3♣ 7♣ 6♠ 4♣ Q♣ J♠
    And seat 2 will be dealt K♠ K♥ K♦ 9♣ 10♠ J♥ 2♥
    And seat 3 will be dealt 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    And seat 2 completes to 10
    And seat 3 calls
    Then the pots are 12 and 14
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 12, 7 and 7

  @id:best-high-is-all-in @pot.side-pots @pot.high-low
  Scenario: The best high hand is all-in, and the next best wins half of the side pot
    Given seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♣ 3♦ 7♣ 6♠ 4♥ Q♦ J♠
    And seat 3 will be dealt Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    And seat 2 completes to 10
    And seat 3 calls
    Then the pots are 12 and 14
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6, 13 and 7

  @id:no-low-in-any-pot @pot.side-pots @pot.no-low
  Scenario: With no low at all, each pot goes whole to its best high hand
    Given seat 1 will be dealt A♣ A♦ A♥ 6♠ 6♥ Q♦ J♠
    And seat 3 will be dealt Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    And seat 2 completes to 10
    And seat 3 calls
    Then the pots are 12 and 14
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 12, 14 and 0

  @id:side-pot-low-is-mucked @showdown.muck @pot.side-pots
  Scenario: A low that is mucked to an all-in player’s better low gives up the side pot too
    Given seat 3 will be dealt 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    And seat 2 completes to 10
    And seat 3 calls
    Then the pots are 12 and 14
    When play is checked or called to the showdown
    And seat 2 shows
    And seat 3 mucks
    And seat 1 shows
    Then the seats win 6, 20 and 0

  @id:three-high-low-pots @pot.side-pots @pot.high-low @pot.low-per-pot
  Scenario: Of three pots, two have different lows and the last has none
    Given the stacks are 4, 11, 100 and 100
    And seat 2 will be dealt 5♣ 3♥ 8♠ 6♦ 2♥ Q♥ 10♣
    And seat 3 will be dealt Q♣ Q♠ 2♦ 10♥ 10♦ 5♥ 8♦
    And seat 4 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    When third street is dealt
    And seat 3 brings it in
    And seat 4 completes to 10
    And seat 1 goes all-in for 3
    And seat 2 goes all-in for 10
    And seat 3 raises to 20
    And seat 4 calls
    Then the pots are 16, 21 and 20
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 8, 10, 0 and 39

  @id:each-pot-halved-alone @pot.side-pots @pot.odd-chip-to-high
  Scenario: Each pot is halved on its own, so the high hand can get an odd chip from each
    Given the stacks are 3, 100, 100, 100 and 100
    And seat 3 will be dealt A♦ 3♥ 2♦ 6♦ 4♠ Q♥ 10♣
    And seat 4 will be dealt 8♣ 9♥ 10♠
    And seat 5 will be dealt 5♠ 8♥ J♦
    When third street is dealt
    And seat 3 brings it in
    And seat 4 calls
    And seat 5 folds
    And seat 1 goes all-in for 2
    And seat 2 completes to 10
    And seat 3 calls
    And seat 4 folds
    Then the pots are 13 and 17
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 0, 16, 14, 0 and 0
