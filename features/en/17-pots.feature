Feature: Pots and side pots

  @id:everyone-folds @pot.uncontested @pot.uncalled-bet
  Scenario Outline: The last player left wins without showing
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 10
    And seat 2 folds
    And seat 3 folds
    Then seat 1 takes back 5
    And seat 1 wins 13
    And the stacks are now 107, 99 and 94

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:bring-in-takes-the-antes @pot.uncontested @pot.uncalled-bet
  Scenario Outline: If nobody calls, the bring-in takes the antes
    Given a game of <game> at 10/20
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 folds
    And seat 2 folds
    Then the stacks are now 99, 99 and 102

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:called-for-less @pot.uncalled-bet
  Scenario Outline: The part of a bet that a short call leaves unmatched goes back
    Given a game of <game> at 10/20
    And the ante is 1
    And the stacks are 100 and 8
    When <first street> comes K♦ 3♣
    And seat 2 brings it in
    And seat 1 completes to 10
    And seat 2 goes all-in for 7
    Then seat 1 takes back 3
    And the pot is 16

    Examples:
      | # | game            | first street  |
      | 1 | seven-card stud | third street  |
      | 2 | five-card stud  | second street |

  @id:short-stack-wins-main-pot @pot.side-pots @pot.best-hand
  Scenario: An all-in winner takes the main pot, and the next best hand the side pot
    Given a game of seven-card stud at 4/8
    And the stacks are 7, 100 and 100
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    When play is checked or called until fifth street is dealt
    And seat 2 bets 8
    And seat 3 calls
    And seat 1 goes all-in for 4
    Then the pots are 21 and 8
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 21, 8 and 0

  @id:five-card-side-pot @pot.side-pots @pot.uncontested
  Scenario: A player who bets the others out of the side pot still faces the all-in hand
    Given a game of five-card stud at 10/20
    And the stacks are 6, 100 and 100
    And seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    And seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    And seat 3 will be dealt 10♥ 3♣ 5♦ 10♠ 2♣
    When play is checked or called until third street is dealt
    And seat 2 bets 10
    And seat 3 calls
    And fourth street is dealt
    And seat 2 bets 20
    And seat 3 folds
    Then seat 2 takes back 20
    And the pots are 18 and 20
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 18, 20 and 0

  @id:three-pots @pot.side-pots @pot.uncalled-bet
  Scenario: Each all-in of a different size marks off a pot
    Given a no-limit game of seven-card stud
    And the ante is 1
    And the stacks are 10, 25, 40 and 60
    And seat 1 will be dealt A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    And seat 2 will be dealt 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    And seat 3 will be dealt A♦ K♦ Q♥ 7♠ 5♠ 2♦ 4♣
    And seat 4 will be dealt 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    When third street is dealt
    And seat 4 goes all-in for 59
    And seat 1 calls
    And seat 2 calls
    And seat 3 calls
    Then seat 4 takes back 20
    And the pots are 40, 45 and 30
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win 40, 45, 0 and 30

  @id:side-pots-with-a-tie @pot.side-pots @pot.split
  Scenario: Two all-in hands tie for the main pot only
    Given a no-limit game of seven-card stud
    And the ante is 1
    And the stacks are 10, 10, 30 and 30
    And seat 1 will be dealt A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    And seat 2 will be dealt A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    And seat 3 will be dealt 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    And seat 4 will be dealt 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    When third street is dealt
    And seat 4 goes all-in for 29
    And play is checked or called to the showdown
    And every hand is shown
    Then the seats win 20, 20, 40 and 0

  @id:no-pot-is-lost @pot.side-pots @pot.claimant
  Scenario: The two players in a side pot cannot both leave it behind
    Given a no-limit game of seven-card stud
    And the house option muck is allowed
    And the ante is 1
    And the stacks are 10, 10, 100 and 100
    And seat 1 will be dealt A♥ K♥ Q♦ J♠ 10♣ 2♣ 3♦
    And seat 2 will be dealt A♦ K♦ Q♥ J♣ 10♠ 2♦ 4♣
    And seat 3 will be dealt 9♥ 9♦ 9♠ 7♣ 5♥ 2♥ K♣
    And seat 4 will be dealt 8♥ 8♦ 3♣ 6♠ 4♥ J♦ Q♠
    When third street is dealt
    And seat 4 bets 29
    And play is checked or called until seventh street is dealt
    And seat 3 folds
    And seat 4 folds
    Then that is refused under rule betting.round-ends
    When seat 4 mucks
    Then that is refused under rule pot.claimant
    When every hand is shown
    Then the seats win 20, 20, 0 and 40

  @id:option-short-ante @ante.short
  Scenario Outline: What a player who could not pay the whole ante can win
    Given a game of seven-card stud at 20/40
    And the house option short-ante is <setting>
    And the stacks are 2, 100 and 100
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    When play is checked or called to the showdown
    And every hand is shown
    Then the seats win <winnings>

    Examples:
      | # | setting    | winnings     |
      | 1 | matched    | 6, 26 and 0  |
      | 2 | every-ante | 12, 20 and 0 |

  @id:unmatched-ante @ante.short @pot.uncalled-bet
  Scenario: Against a short ante alone, the rest of the ante goes back
    Given a game of five-card stud at 10/20
    And the ante is 3
    And the stacks are 1 and 100
    And seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    And seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    When play is checked or called to the showdown
    And every hand is shown
    Then seat 2 takes back 2
    And the stacks are now 2 and 99

  @id:rake @pot.rake
  Scenario Outline: The rake is rounded down and held to its cap
    Given a game of five-card stud at 10/20
    And the rake is <rake>, up to <cap>
    And a table of 2, with 100 each
    And seat 1 will be dealt J♥ 9♣ 7♦ 4♠ J♣
    And seat 2 will be dealt 8♠ K♦ Q♣ 6♥ 3♦
    When play is checked or called until fifth street is dealt
    And seat 2 bets 20
    And seat 1 calls
    And every hand is shown
    Then the house takes <taken>
    And seat 1 wins <won>

    Examples:
      | # | rake | cap | taken | won |
      | 1 | 5%   | 10  | 2     | 50  |
      | 2 | 10%  | 10  | 5     | 47  |
      | 3 | 10%  | 3   | 3     | 49  |

  @id:no-rake-on-uncalled-bet @pot.rake @pot.uncalled-bet
  Scenario: An uncalled bet is not raked
    Given a no-limit game of seven-card stud
    And the ante is 5
    And the rake is 10%, up to 20
    And a table of 2, with 200 each
    When third street comes K♦ 3♣
    And seat 2 brings it in
    And seat 1 raises to 150
    And seat 2 folds
    Then seat 1 takes back 140
    And the house takes 3
    And the stacks are now 212 and 185

  @id:rake-main-pot-first @pot.rake @pot.side-pots
  Scenario: The main pot is raked first
    Given a game of seven-card stud at 4/8
    And the rake is 10%, up to 2
    And the stacks are 7, 100 and 100
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥
    When play is checked or called until fifth street is dealt
    And seat 2 bets 8
    And play is checked or called to the showdown
    And every hand is shown
    Then the house takes 2
    And the seats win 19, 8 and 0

  @id:unmatched-ante-goes-back @pot.uncalled-bet @ante.short
  Scenario: The part of an ante that nobody could match goes back
    Given a game of seven-card stud at 10/20
    And the ante is 3
    And the stacks are 1, 2 and 100
    When the antes are posted
    Then the pots are 3, 2 and 1
    When third street comes K♦ 9♥ 3♣
    Then seat 3 takes back 1
    And the pots are 3 and 2

  @id:rake-on-a-large-pot @pot.rake
  Scenario: The rake on a large pot is still rounded down
    Given a no-limit game of seven-card stud
    And the ante is 10
    And the rake is 5%, up to 2,000
    And a table of 2, with 10,009 each
    And seat 1 will be dealt A♥ A♦ K♦ 9♣ 7♠ 4♥ 2♣
    And seat 2 will be dealt Q♥ Q♦ 3♣ 8♦ 6♠ J♥ 5♣
    When third street is dealt
    And seat 2 goes all-in for 9,999
    And seat 1 calls
    And play is checked or called to the showdown
    And every hand is shown
    Then the house takes 1,000
    And seat 1 wins 19,018
