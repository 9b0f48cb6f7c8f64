Feature: Spread limit

  Background:
    Given a spread-limit game of seven-card stud, 2 to 10
    And a table of 3, with 100 each

  @id:whole-spread-limit-hand @table.spread @bring-in.spread-limit @betting.spread-limit @pot.best-hand
  Scenario: A whole hand of spread limit
    Given a spread-limit game of seven-card stud, 1 to 5
    And seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣ 5♦
    When third street is dealt
    And seat 3 brings it in
    And seat 1 raises to 3
    And seat 2 calls
    And seat 3 calls
    And fourth street is dealt
    And seat 2 bets 2
    And seat 3 folds
    And seat 1 raises to 7
    And seat 2 calls
    And fifth street is dealt
    And seat 2 checks
    And seat 1 bets 5
    And seat 2 calls
    And sixth street is dealt
    And seat 2 checks
    And seat 1 checks
    And seventh street is dealt
    And seat 2 bets 1
    And seat 1 calls
    And every hand is shown
    Then seat 1 wins 35
    And the stacks are now 119, 84 and 97

  @id:spread-forced-bets @table.spread @bring-in.spread-limit
  Scenario Outline: Unless the table posts others, there is no ante and the bring-in is the least bet
    Given a spread-limit game of <game>, <least> to <most>
    When the antes are posted
    Then the ante is 0 and the bring-in is <least>
    And the pot is 0

    Examples:
      | # | game                 | least | most |
      | 1 | seven-card stud      | 1     | 5    |
      | 2 | five-card stud       | 10    | 20   |
      | 3 | razz                 | 2     | 10   |
      | 4 | stud eight-or-better | 5     | 5    |

  @id:spread-posted-ante @table.spread @ante.everyone
  Scenario: A spread-limit table may post an ante and a smaller bring-in
    Given the ante is 1
    And the bring-in is 1
    When the antes are posted
    Then the ante is 1 and the bring-in is 1
    And the pot is 3

  @id:spread-in-order @table.spread
  Scenario Outline: A spread starts above zero, and its top is not below its bottom
    Given a spread-limit game of seven-card stud, <least> to <most>
    When the antes are posted
    Then that is refused under rule table.spread

    Examples:
      | # | least | most |
      | 1 | 5     | 4    |
      | 2 | 0     | 5    |

  @id:spread-bring-in-too-large @bring-in.spread-limit
  Scenario: The bring-in cannot be above the top of the spread
    Given the bring-in is 11
    When the antes are posted
    Then that is refused under rule bring-in.spread-limit

  @id:spread-bring-in-is-a-bet @bring-in.spread-limit
  Scenario Outline: A bring-in within the spread is the first bet, and going above it is a raise
    Given the bring-in is <bring-in>
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    Then seat 1 may only <choices>

    Examples:
      | # | bring-in | choices                                        |
      | 1 | 2        | fold, call 2 or raise to anything from 4 to 12 |
      | 2 | 3        | fold, call 3 or raise to anything from 6 to 13 |
      | 3 | 10       | fold, call 10 or raise to 20                   |

  @id:spread-bring-in-completed @bring-in.spread-limit
  Scenario Outline: A bring-in below the spread is completed to any sum within the spread
    Given the bring-in is 1
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    Then seat 1 may only fold, call 1 or complete to anything from 2 to 10
    When seat 1 completes to <amount>
    Then the last wager was a completion
    And seat 2 may only <choices>

    Examples:
      | # | amount | choices                                         |
      | 1 | 2      | fold, call 2 or raise to anything from 4 to 12  |
      | 2 | 7      | fold, call 7 or raise to anything from 14 to 17 |
      | 3 | 10     | fold, call 10 or raise to 20                    |

  @id:spread-completion-reopens @bring-in.spread-limit
  Scenario: After even the least completion, those who paid the bring-in may raise
    Given the bring-in is 1
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 calls
    And seat 2 completes to 2
    Then seat 3 may only fold, call 2 or raise to anything from 4 to 12
    When seat 3 calls
    Then seat 1 may only fold, call 2 or raise to anything from 4 to 12

  @id:spread-completion-out-of-range @betting.spread-limit
  Scenario Outline: A completion must itself be within the spread
    Given a spread-limit game of seven-card stud, 4 to 10
    And the bring-in is 2
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to <amount>
    Then that is refused under rule betting.spread-limit

    Examples:
      | # | amount |
      | 1 | 3      |
      | 2 | 11     |

  @id:spread-opens-for-more @bring-in.full-bet
  Scenario Outline: The player who must bring it in may open for more, up to the top of the spread
    Given the bring-in is <bring-in>
    When third street comes K♦ 9♥ 3♣
    Then seat 3 may only <choices>
    When seat 3 bets 6
    Then seat 1 may only fold, call 6 or raise to anything from 12 to 16

    Examples:
      | # | bring-in | choices                                                |
      | 1 | 2        | bring it in for 2 or bet anything from 2 to 10         |
      | 2 | 4        | bring it in for 4 or bet anything from 4 to 10         |
      | 3 | 1        | bring it in for 1 or complete to anything from 2 to 10 |

  @id:spread-all-in-over-bring-in @all-in.spread-reopening
  Scenario: An all-in above the bring-in but below the spread is still no bet
    Given a spread-limit game of seven-card stud, 4 to 10
    And the bring-in is 1
    And the stacks are 3, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 goes all-in for 3
    Then seat 2 may only fold, call 3 or complete to anything from 4 to 10
    When seat 2 calls
    Then seat 3 may only fold or call 3

  @id:spread-bring-in-only-called @bring-in.no-option
  Scenario: A spread-limit bring-in that is only called gets no turn to raise
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 calls
    And seat 2 calls
    Then the betting round is over
    And the pot is 6

  @id:spread-nobody-calls @pot.uncalled-bet
  Scenario: With no ante, a bring-in that nobody calls wins nothing
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 folds
    And seat 2 folds
    Then seat 3 takes back 2
    And the stacks are now 100, 100 and 100

  @id:spread-on-every-street @betting.spread-limit
  Scenario Outline: The spread is the same on every street, with or without a pair showing
    Given the rule book is roberts
    And seat 1 will be dealt 2♠ 6♥ K♦ K♠ 7♣ 4♥ 2♦
    And seat 2 will be dealt 6♦ 6♣ 9♥ 8♥ A♥ 5♥ J♥
    And seat 3 will be dealt 10♣ J♠ 3♣ 5♦ 8♠ Q♦ 9♣
    When play is checked or called until <street> is dealt
    Then seat 1 may only fold, check or bet anything from 2 to 10
    When seat 1 bets 7
    Then the last wager was a bet

    Examples:
      | # | street         |
      | 1 | fourth street  |
      | 2 | fifth street   |
      | 3 | seventh street |

  @id:spread-bet-out-of-range @betting.spread-limit
  Scenario Outline: A bet outside the spread is refused
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets <amount>
    Then that is refused under rule betting.spread-limit

    Examples:
      | # | amount |
      | 1 | 1      |
      | 2 | 11     |

  @id:spread-raise-range @betting.spread-limit
  Scenario Outline: A raise adds at least the bet, and at most the top of the spread
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets <bet>
    Then seat 2 may only <choices>

    Examples:
      | # | bet | choices                                         |
      | 1 | 2   | fold, call 2 or raise to anything from 4 to 12  |
      | 2 | 9   | fold, call 9 or raise to anything from 18 to 19 |
      | 3 | 10  | fold, call 10 or raise to 20                    |

  @id:spread-second-raise @betting.spread-raise @betting.spread-limit
  Scenario: A second raise must add at least as much as the first one added
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 3
    And seat 2 raises to 10
    And seat 3 raises to 16
    Then that is refused under rule betting.spread-raise
    When seat 3 raises to 21
    Then that is refused under rule betting.spread-limit
    And seat 3 may only fold, call 10 or raise to anything from 17 to 20

  @id:spread-starts-afresh @betting.spread-raise
  Scenario: A large raise does not lift the least bet of the next round
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 12
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    Then seat 1 may only fold, check or bet anything from 2 to 10

  @id:spread-cap @betting.cap
  Scenario: Spread limit has a cap, and a bring-in within the spread counts toward it
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 4
    And seat 2 raises to 7
    And seat 3 raises to 12
    Then seat 1 may only fold or call 12
    When seat 1 raises to 20
    Then that is refused under rule betting.cap

  @id:spread-cap-after-completion @betting.cap
  Scenario Outline: A bring-in below the spread does not count toward the cap
    Given the rule book is <book>
    And the bring-in is 1
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 completes to 2
    And seat 2 raises to 4
    And seat 3 raises to 6
    And seat 1 raises to 8
    Then seat 2 may only <choices>

    Examples:
      | # | book           | choices                                         |
      | 1 | as-written     | fold or call 8                                  |
      | 2 | wsop-live-2024 | fold, call 8 or raise to anything from 10 to 18 |

  @id:spread-heads-up @betting.heads-up
  Scenario Outline: The rule on the cap with two players holds in spread limit too
    Given the house option heads-up-cap is <setting>
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 4
    And seat 2 folds
    And seat 3 raises to 6
    And seat 1 raises to 8
    Then seat 3 may only <choices>

    Examples:
      | # | setting           | choices                                         |
      | 1 | stays             | fold or call 8                                  |
      | 2 | lifted-before-cap | fold, call 8 or raise to anything from 10 to 18 |
      | 3 | lifted-from-start | fold or call 8                                  |

  @id:spread-capped-streets @betting.capped-streets
  Scenario: A house may keep the spread-limit cap to the last street
    Given the house option capped-streets is last
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 4
    And seat 2 raises to 6
    And seat 3 raises to 8
    Then seat 1 may only fold, call 8 or raise to anything from 10 to 18

  @id:spread-short-stack @all-in.table-stakes
  Scenario Outline: A short stack may raise only what it has, even if that is less than a full raise
    Given the stacks are <stacks>
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 6
    Then seat 2 may only <choices>
    When seat 2 raises to 16
    Then that is refused under rule all-in.table-stakes

    Examples:
      | # | choices                                         | stacks          |
      | 1 | fold, call 6 or raise to anything from 12 to 15 | 100, 17 and 100 |
      | 2 | fold, call 6 or raise to 9                      | 100, 11 and 100 |

  @id:spread-raise-over-short-all-in @all-in.spread-reopening
  Scenario: A raise goes on top of a short all-in
    Given the stacks are 100, 11 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 6
    And seat 2 goes all-in for 9
    Then the last wager was a short all-in
    And seat 3 may only fold, call 9 or raise to anything from 15 to 19

  @id:spread-no-half-bet-rule @all-in.spread-reopening
  Scenario: An all-in just short of a full raise does not reopen spread-limit betting
    Given the stacks are 100, 13 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 6
    And seat 2 goes all-in for 11
    And seat 3 calls
    Then seat 1 may only fold or call 11
    When seat 1 raises to 17
    Then that is refused under rule all-in.spread-reopening

  @id:spread-full-all-in @betting.spread-raise
  Scenario: An all-in for exactly a full raise reopens spread-limit betting
    Given the stacks are 100, 14 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 6
    And seat 2 goes all-in for 12
    And seat 3 calls
    Then seat 1 may only fold, call 12 or raise to anything from 18 to 22

  @id:spread-all-ins-add-up @all-in.spread-reopening
  Scenario Outline: Two short all-ins reopen the betting if together they make a full raise
    Given the stacks are <stacks>
    When third street comes K♦ 9♥ 3♣ 2♠
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥ 4♦
    And seat 1 bets 6
    And seat 2 goes all-in for 9
    And seat 3 goes all-in for <all-in>
    And seat 4 calls
    Then seat 1 may only <choices>

    Examples:
      | # | all-in | choices                                          | stacks              |
      | 1 | 11     | fold or call 11                                  | 100, 11, 13 and 100 |
      | 2 | 12     | fold, call 12 or raise to anything from 18 to 22 | 100, 11, 14 and 100 |

  @id:spread-all-in-below-least @all-in.spread-reopening
  Scenario Outline: An all-in for less than the least bet may be completed to any sum within the spread
    Given a spread-limit game of seven-card stud, 4 to 10
    And the stacks are 7, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 goes all-in for 3
    Then seat 2 may only fold, call 3 or complete to anything from 4 to 10
    When seat 2 completes to <amount>
    Then the last wager was a completion
    And seat 3 may only <choices>

    Examples:
      | # | amount | choices                                        |
      | 1 | 4      | fold, call 4 or raise to anything from 8 to 14 |
      | 2 | 10     | fold, call 10 or raise to 20                   |

  @id:spread-checker-faces-all-in @all-in.spread-reopening
  Scenario: A player who checked may not raise an all-in for less than the least bet
    Given a spread-limit game of seven-card stud, 4 to 10
    And the stacks are 100, 7 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 checks
    And seat 2 goes all-in for 3
    And seat 3 calls
    Then seat 1 may only fold or call 3

  @id:spread-completed-all-in-reopens @all-in.spread-reopening
  Scenario: Completing a short all-in reopens the betting for a player who had called it
    Given a spread-limit game of seven-card stud, 4 to 10
    And the stacks are 7, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 goes all-in for 3
    And seat 2 calls
    And seat 3 completes to 4
    Then seat 2 may only fold, call 4 or raise to anything from 8 to 14

  @id:spread-short-all-in-and-cap @all-in.spread-reopening @betting.cap
  Scenario: A short all-in does not count toward the spread-limit cap
    Given the stacks are 100, 100, 17 and 100
    And the house option heads-up-cap is stays
    When third street comes K♦ 9♥ 3♣ 2♠
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥ 4♦
    And seat 1 bets 4
    And seat 2 raises to 10
    And seat 3 goes all-in for 15
    And seat 4 raises to 21
    And seat 1 raises to 27
    Then seat 2 may only fold or call 27

  @id:spread-short-bring-in @bring-in.short
  Scenario: A short bring-in changes neither the call nor the raise in spread limit
    Given the stacks are 100, 100 and 1
    When third street comes K♦ 9♥ 3♣
    And seat 3 goes all-in for 1
    Then seat 1 may only fold, call 2 or raise to anything from 4 to 12

  @id:spread-in-other-games @betting.spread-limit
  Scenario Outline: Spread limit is bet in the same way in every stud game
    Given a spread-limit game of <game>, 1 to 5
    When <first street> comes <upcards>
    And seat 3 brings it in
    Then seat 1 may only fold, call 1 or raise to anything from 2 to 6
    When the round is checked or called to its end
    And <next street> comes 4♠ 7♦ 5♥
    Then seat 1 may only fold, check or bet anything from 1 to 5
    When seat 1 bets 3
    Then seat 2 may only fold, call 3 or raise to anything from 6 to 8

    Examples:
      | # | game                 | first street  | upcards  | next street   |
      | 1 | five-card stud       | second street | K♦ 9♥ 3♣ | third street  |
      | 2 | razz                 | third street  | 3♣ 9♥ K♦ | fourth street |
      | 3 | stud eight-or-better | third street  | K♦ 9♥ 3♣ | fourth street |
