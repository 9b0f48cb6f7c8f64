Feature: The showdown in razz

  Background:
    Given a game of razz at 4/8
    And a table of 3, with 100 each

  @id:whole-razz-hand @ante.everyone @bring-in.highest-card @opening.lowest-board @showdown.first @pot.lowest-hand
  Scenario: A whole hand of razz
    Given seat 1 will be dealt A♥ 4♦ 6♣ 2♠ J♦ 7♥ K♣
    And seat 2 will be dealt 3♣ 5♥ 8♦ A♠ 4♠ 8♣ 6♦
    And seat 3 will be dealt 2♦ 9♣ K♠ Q♥
    When the antes are posted
    And third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 4
    And seat 2 calls
    And seat 3 calls
    And fourth street is dealt
    And seat 1 bets 4
    And seat 2 calls
    And seat 3 folds
    And fifth street is dealt
    And seat 2 bets 8
    And seat 1 calls
    And sixth street is dealt
    And seat 1 bets 8
    And seat 2 calls
    And seventh street is dealt
    And seat 1 bets 8
    And seat 2 raises to 16
    And seat 1 calls
    And seat 2 shows
    And seat 1 shows
    Then seat 2 wins 87
    And the stacks are now 59, 146 and 95

  @id:whole-razz-hand-two-eights @bring-in.highest-suit @opening.lowest-board @showdown.checked-round @pot.lowest-hand
  Scenario: A whole hand of razz in which the second card decides between two eight lows
    Given seat 1 will be dealt A♦ 2♠ 3♥ 7♣ 8♦ K♥ 7♦
    And seat 2 will be dealt 4♠ 5♥ Q♠ 6♦ 3♣ 8♣ J♥
    And seat 3 will be dealt 9♦ 10♣ Q♦
    When the antes are posted
    And third street is dealt
    And seat 2 brings it in
    And seat 3 folds
    And seat 1 completes to 4
    And seat 2 calls
    And fourth street is dealt
    And seat 1 bets 4
    And seat 2 calls
    And fifth street is dealt
    And seat 1 bets 8
    And seat 2 calls
    And sixth street is dealt
    And seat 2 bets 8
    And seat 1 calls
    And seventh street is dealt
    And seat 2 checks
    And seat 1 checks
    And seat 2 shows
    And seat 1 shows
    Then seat 2 wins 51
    And the stacks are now 75, 126 and 99

  @id:razz-won-on-the-board @bring-in.highest-card @pot.uncontested @pot.uncalled-bet
  Scenario: A low board bets, the others fold, and its down cards are never seen
    Given seat 1 will be dealt K♥ K♣ 4♦ 2♠
    And seat 2 will be dealt A♣ 3♥ 6♠ 6♦
    And seat 3 will be dealt 5♣ 7♥ J♦ Q♣
    When third street is dealt
    And seat 3 brings it in
    And seat 1 calls
    And seat 2 calls
    And fourth street is dealt
    And seat 1 bets 4
    And seat 2 folds
    And seat 3 folds
    Then seat 1 takes back 4
    And the stacks are now 106, 97 and 97

  @id:razz-lowest-hand-wins @pot.lowest-hand
  Scenario Outline: The lowest hand wins the whole pot, however high it is
    Given a table of 2, with 100 each
    And seat 1 will be dealt <first>
    And seat 2 will be dealt <second>
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | first                 | second               | winnings |
      | 1 | A♥ 2♥ 3♥ 4♥ 5♥ K♣ K♦  | A♣ 2♦ 3♠ 4♣ 6♦ Q♠ J♣ | 6 and 0  |
      | 2 | 10♥ 4♦ 3♣ 2♠ A♥ K♣ Q♦ | 9♣ 8♦ 7♠ 6♣ 4♥ K♠ Q♣ | 0 and 6  |
      | 3 | K♥ Q♦ J♣ 10♠ 8♥ K♣ Q♠ | A♣ A♦ 2♠ 2♣ 3♦ 3♠ 4♣ | 6 and 0  |
      | 4 | 2♥ 2♦ 3♣ 3♠ 4♥ 4♣ 5♦  | A♣ A♦ K♠ K♣ Q♦ Q♠ J♣ | 0 and 6  |
      | 5 | K♥ K♦ K♣ K♠ Q♥ J♣ 10♦ | A♣ A♦ A♠ 2♣ 2♦ 3♠ 3♣ | 6 and 0  |

  @id:razz-split @pot.split
  Scenario: Equal lows split the pot, and a sixth card breaks no tie
    Given a table of 2, with 100 each
    And seat 1 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ 8♦ 9♠
    And seat 2 will be dealt A♦ 3♥ 4♣ 6♦ 7♠ K♥ Q♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 3 and 3

  @id:razz-mucked-winner @showdown.muck @pot.lowest-hand
  Scenario: The lowest hand wins nothing if it is mucked
    Given seat 1 will be dealt K♥ Q♦ 2♣ 4♦ 5♥ 9♠ 8♣
    And seat 2 will be dealt A♣ 2♦ 3♥ K♠ Q♣ 4♠ 6♦
    And seat 3 will be dealt 7♣ 6♥ J♦ 10♣ 3♠ A♦ 5♠
    When play is checked or called to the showdown
    And seat 1 shows
    And seat 2 mucks
    And seat 3 shows
    Then the seats win 0, 0 and 9

  @id:razz-side-pot @pot.side-pots @pot.lowest-hand
  Scenario: The lowest hand is all-in, and the next lowest wins the side pot
    Given the stacks are 3, 100 and 100
    And seat 1 will be dealt A♣ 2♦ 3♥ 4♠ 6♦ K♠ Q♣
    And seat 2 will be dealt 2♣ 4♦ 5♥ 9♠ 8♣ K♥ Q♦
    And seat 3 will be dealt 7♣ 6♥ J♦ 10♣ 3♠ A♦ 5♠
    When third street is dealt
    And seat 3 brings it in
    And seat 1 goes all-in for 2
    And seat 2 completes to 4
    And seat 3 calls
    Then the pots are 9 and 4
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 9, 0 and 4

  @id:razz-no-betting-at-all @showdown.checked-round
  Scenario: If all-ins on the ante leave no betting, the lowest board shows first
    Given the stacks are 1, 1 and 1
    And seat 1 will be dealt A♣ 2♦ 3♥ K♠ Q♣ 4♠ 6♦
    And seat 2 will be dealt K♥ Q♦ 2♣ 4♦ 5♥ 9♠ 8♣
    And seat 3 will be dealt 7♣ 6♥ J♦ J♣ 3♠ A♦ 5♠
    When play is checked or called to the showdown
    Then the seats show in the order 2, 3 and 1
