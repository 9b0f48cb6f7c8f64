Feature: Splitting a pot between high and low

  Background:
    Given a game of stud eight-or-better at 10/20
    And the ante is 1
    And the bring-in is 3
    And a table of 3, with 200 each

  @id:whole-stud-8-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.high-low
  Scenario: A whole hand of eight-or-better
    Given seat 1 will be dealt K♠ 9♦ K♦ 10♣ 9♣ J♥ 4♠
    And seat 2 will be dealt 2♦ 4♥ 6♠ A♣ 7♣ Q♦ J♠
    And seat 3 will be dealt 5♣ 8♠ 3♥ Q♥ 10♦
    When the antes are posted
    And third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 calls
    And seat 3 calls
    And fourth street is dealt
    And seat 2 checks
    And seat 3 checks
    And seat 1 bets 10
    And seat 2 calls
    And seat 3 calls
    And fifth street is dealt
    And seat 2 bets 20
    And seat 3 folds
    And seat 1 calls
    And sixth street is dealt
    And seat 2 bets 20
    And seat 1 calls
    And seventh street is dealt
    And seat 2 bets 20
    And seat 1 calls
    Then the pot is 183
    When seat 2 shows
    And seat 1 shows
    Then the seats win 92, 91 and 0
    And the stacks are now 211, 210 and 179

  @id:whole-stud-8-hand-scooped @bring-in.lowest-card @opening.best-board @pot.scoop
  Scenario: A whole hand in which a low straight wins both halves
    Given seat 1 will be dealt Q♠ Q♦ J♣ 8♥ J♦ 2♠ 9♥
    And seat 2 will be dealt 3♦ 4♥ 5♠ 7♣ K♥ 6♦ 10♣
    And seat 3 will be dealt 9♣ K♠ 2♥
    When the antes are posted
    And third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 calls
    And seat 3 folds
    And fourth street is dealt
    And seat 1 bets 10
    And seat 2 calls
    And fifth street is dealt
    And seat 1 bets 20
    And seat 2 calls
    And sixth street is dealt
    And seat 1 bets 20
    And seat 2 raises to 40
    And seat 1 calls
    And seventh street is dealt
    And seat 1 checks
    And seat 2 bets 20
    And seat 1 calls
    And seat 2 shows
    And seat 1 shows
    Then seat 2 wins 206
    And the stacks are now 99, 305 and 196

  @id:whole-stud-8-hand-quartered @bring-in.suit-order @opening.best-board @pot.quartering
  Scenario: A whole hand in which two equal lows each get back less than they put in
    Given the ante is 2
    And seat 1 will be dealt K♠ K♥ 9♣ 9♦ J♥ K♦ 2♣
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ Q♥ 7♠ 10♣
    When the antes are posted
    And third street is dealt
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 calls
    And seat 3 calls
    And fourth street is dealt
    And seat 1 bets 10
    And seat 2 calls
    And seat 3 calls
    And fifth street is dealt
    And seat 1 checks
    And seat 2 bets 20
    And seat 3 calls
    And seat 1 calls
    And sixth street is dealt
    And seat 1 bets 20
    And seat 2 calls
    And seat 3 calls
    And seventh street is dealt
    And seat 1 bets 20
    And seat 2 calls
    And seat 3 calls
    Then the pot is 246
    When every hand is shown
    Then the seats win 123, 62 and 61
    And the stacks are now 241, 180 and 179

  @id:half-each-way @pot.high-low
  Scenario Outline: The best high hand wins one half, and the best low the other
    Given seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt <second>
    And seat 3 will be dealt <third>
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | second               | third                 | winnings   |
      | 1 | A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠ | 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 6 and 0 |
      | 2 | A♣ 2♥ 3♦ 7♣ 8♦ Q♦ J♠ | 3♥ 4♠ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 0 and 6 |
      | 3 | A♣ A♦ 3♦ 3♠ 4♥ 6♠ 7♣ | 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣ | 6, 6 and 0 |
      | 4 | A♣ 2♥ 3♦ 4♥ 9♠ Q♦ J♠ | 4♠ 5♣ 6♦ 7♥ 8♠ Q♥ 10♣ | 6, 0 and 6 |

  @id:no-low-high-takes-all @pot.no-low
  Scenario Outline: With no low of eight or better, the high hand wins the whole pot
    Given seat 1 will be dealt A♣ 2♦ 3♥ 4♠ 9♥ Q♦ J♠
    And seat 2 will be dealt K♠ K♥ 9♦ 9♣ J♥ 2♣ 5♦
    And seat 3 will be dealt <third>
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | third                | winnings    |
      | 1 | 3♦ 4♥ 6♣ 7♦ 7♠ 3♣ Q♥ | 0, 12 and 0 |
      | 2 | 5♣ 6♦ 7♥ 8♠ 9♠ Q♥ K♣ | 0, 0 and 12 |

  @id:no-low-tied-highs @pot.no-low @pot.split
  Scenario: With no low, equal high hands share the whole pot
    Given seat 1 will be dealt 9♠ 10♥ J♦ Q♣ K♠ 2♣ 2♦
    And seat 2 will be dealt 9♥ 10♦ J♣ Q♠ K♥ 3♣ 3♠
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ 9♣ Q♥ 10♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6, 6 and 0

  @id:scoop-with-different-cards @pot.scoop
  Scenario: One hand wins both halves, with a different five cards for each
    Given seat 1 will be dealt A♥ 2♥ 4♣ 7♥ 6♦ K♥ J♥
    And seat 2 will be dealt Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    And seat 3 will be dealt A♣ 3♦ 5♣ 8♠ 6♠ K♦ 9♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 12, 0 and 0

  @id:ace-plays-both-ways @pot.scoop
  Scenario Outline: The same ace is high for one half and low for the other
    Given seat 1 will be dealt <first>
    And seat 2 will be dealt <second>
    And seat 3 will be dealt 2♦ 3♦ 5♣ 7♠ 8♠ J♦ 9♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 0, 12 and 0

    Examples:
      | # | first                 | second                |
      | 1 | K♠ K♦ Q♣ 9♠ 10♦ 3♣ 5♠ | A♥ A♣ 2♥ 4♣ 6♦ 7♥ J♥  |
      | 2 | K♠ Q♦ J♣ 9♠ 7♦ 3♣ 5♠  | A♥ 10♣ 2♥ 4♣ 6♦ 7♥ J♥ |

  @id:wheel-scoops @pot.scoop
  Scenario: The wheel is both a straight and the best low
    Given seat 1 will be dealt A♥ 2♣ 3♥ 4♣ 5♦ K♥ J♠
    And seat 2 will be dealt Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    And seat 3 will be dealt A♣ 2♦ 3♦ 4♠ 6♠ K♦ 9♥
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 12, 0 and 0

  @id:wheel-wins-low-only @pot.high-low
  Scenario: A six-high straight beats the wheel for high, and loses to it for low
    Given seat 1 will be dealt A♥ 2♣ 3♥ 4♣ 5♦ K♥ J♠
    And seat 2 will be dealt Q♠ Q♦ Q♣ 9♠ 10♦ 3♣ 5♠
    And seat 3 will be dealt 2♦ 3♦ 4♠ 5♣ 6♠ K♦ 9♥
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6, 0 and 6

  @id:quartered-lows @pot.quartering
  Scenario: Two equal lows get a quarter of the pot each
    Given seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ 7♠ 8♥ 10♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6, 3 and 3

  @id:quartered-highs @pot.quartering
  Scenario: Two equal high hands get a quarter each, and the low keeps its half
    Given seat 1 will be dealt 9♠ 10♥ J♦ Q♣ K♠ 2♣ 2♦
    And seat 2 will be dealt 9♥ 10♦ J♣ Q♠ K♥ 3♣ 3♠
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 3, 3 and 6

  @id:three-quarters @pot.quartering
  Scenario Outline: A hand that wins one half and ties for the other gets three quarters
    Given seat 1 will be dealt <first>
    And seat 2 will be dealt <second>
    And seat 3 will be dealt K♥ K♦ 9♦ 9♣ J♥ 2♣ 3♠
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 9, 3 and 0

    Examples:
      | # | first                | second                |
      | 1 | A♣ 3♣ 4♣ 6♠ 7♣ Q♣ J♠ | A♦ 3♥ 4♦ 6♦ 7♠ Q♥ 10♣ |
      | 2 | 4♣ 5♦ 6♥ 7♠ 8♣ A♦ K♠ | 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠  |

  @id:sixthed-lows @pot.quartering
  Scenario: Three equal lows get a sixth of the pot each
    Given a table of 4, with 200 each
    And the bring-in is 5
    And seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    And seat 4 will be dealt A♥ 3♠ 4♠ 6♥ 7♦ 10♠ 8♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 12, 4, 4 and 4

  @id:sixth-and-the-high @pot.quartering
  Scenario Outline: One of three equal lows adds its share of the high half to its sixth
    Given seat 1 will be dealt <first>
    And seat 2 will be dealt A♦ 3♥ 4♦ 6♦ 7♠ Q♥ J♣
    And seat 3 will be dealt A♥ 3♠ 4♠ 6♥ 7♦ 10♠ 9♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | first                | winnings   |
      | 1 | A♣ 3♣ 4♣ 6♠ 7♣ Q♣ J♠ | 8, 2 and 2 |
      | 2 | A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠ | 5, 5 and 2 |

  @id:different-ties-each-way @pot.quartering
  Scenario: A hand that ties one player for high and another for low gets two quarters
    Given seat 1 will be dealt 4♦ 5♥ 6♠ 7♣ 8♦ Q♥ J♠
    And seat 2 will be dealt 4♣ 5♦ 6♥ 7♠ 8♣ A♦ K♠
    And seat 3 will be dealt A♥ 4♥ 5♣ 6♦ 7♦ Q♣ 10♠
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 3, 6 and 3

  @id:two-wheels @pot.tied-both-ways
  Scenario: Two hands that tie both ways get half of the pot each
    Given seat 1 will be dealt A♠ 2♣ 3♦ 4♥ 5♣ 9♦ J♥
    And seat 2 will be dealt A♣ 2♦ 3♥ 4♠ 5♠ 10♦ Q♥
    And seat 3 will be dealt K♠ K♥ 9♣ 9♥ J♦ 6♣ 7♦
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 6, 6 and 0

  @id:best-low-is-mucked @showdown.muck @pot.high-low
  Scenario: If the best low is mucked, the best low that is shown wins that half
    Given seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    When play is checked or called to the showdown
    And seat 1 shows
    And seat 2 mucks
    And seat 3 shows
    Then the seats win 6, 0 and 6

  @id:only-low-is-mucked @showdown.muck @pot.no-low
  Scenario: If the only low is mucked, the high hand wins the whole pot
    Given seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt 2♦ 3♥ 5♣ 6♦ 9♠ Q♥ 10♣
    When play is checked or called to the showdown
    And seat 1 shows
    And seat 2 mucks
    And seat 3 shows
    Then the seats win 12, 0 and 0

  @id:low-that-folds @pot.uncontested
  Scenario: A low that folds wins nothing, and the last hand takes the pot unsplit
    Given seat 1 will be dealt K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    And seat 2 will be dealt A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    And seat 3 will be dealt 2♦ 3♥ 5♣ 6♦ 8♠ Q♥ 10♣
    When play is checked or called until seventh street is dealt
    And seat 1 bets 20
    And seat 2 folds
    And seat 3 folds
    Then the seats win 12, 0 and 0
