Feature: Pot limit

  Background:
    Given a pot-limit game of seven-card stud
    And the ante is 5
    And a table of 3, with 1,000 each

  @id:whole-pot-limit-hand @ante.pot-limit @bring-in.pot-limit @betting.pot-limit @pot.best-hand
  Scenario: A whole hand of pot limit
    Given seat 1 will be dealt A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    And seat 2 will be dealt K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    And seat 3 will be dealt 10♥ 8♦ 3♣
    When the antes are posted
    And third street is dealt
    And seat 3 brings it in
    And seat 1 raises to 45
    And seat 2 calls
    And seat 3 folds
    And fourth street is dealt
    Then seat 2 may only fold, check or bet anything from 10 to 115
    When seat 2 bets 50
    And seat 1 calls
    And fifth street is dealt
    And seat 2 checks
    And seat 1 bets 215
    And seat 2 calls
    And play is checked or called to the showdown
    And every hand is shown
    Then seat 1 wins 645
    And the stacks are now 1,330, 685 and 985

  @id:pot-limit-forced-bets @ante.pot-limit @bring-in.pot-limit
  Scenario Outline: In pot limit the bring-in follows from the ante
    Given the ante is <ante>
    When the antes are posted
    Then the ante is <ante> and the bring-in is <bring-in>

    Examples:
      | # | ante | bring-in |
      | 1 | 1    | 2        |
      | 2 | 25   | 50       |

  @id:pot-limit-needs-an-ante @ante.pot-limit
  Scenario: A pot-limit game must have an ante
    Given the ante is 0
    When the antes are posted
    Then that is refused under rule ante.pot-limit

  @id:pot-limit-full-table @betting.pot-limit @betting.pot-limit-raise
  Scenario: The largest raise is a call, and then the whole pot with that call in it
    Given the ante is 100
    And the bring-in is 150
    And a table of 8, with 10,000 each
    When third street comes K♦ 9♥ 8♣ J♠ 6♦ Q♥ 10♣ 3♣
    And seat 8 brings it in
    Then seat 1 may only fold, call 150 or raise to anything from 300 to 1,250
    When seat 1 raises to 650
    Then seat 2 may only fold, call 650 or raise to anything from 1,150 to 2,900
    When seat 2 raises to 2,901
    Then that is refused under rule betting.pot-limit

  @id:pot-limit-opening @betting.pot-limit @bring-in.full-bet
  Scenario: In place of the bring-in, a player may open for as much as the antes
    When third street comes K♦ 9♥ 3♣
    Then seat 3 may only bring it in for 10 or bet anything from 10 to 15
    When seat 3 bets 16
    Then that is refused under rule betting.pot-limit
    When seat 3 bets 15
    Then seat 1 may only fold, call 15 or raise to anything from 30 to 60

  @id:pot-smaller-than-least-bet @betting.pot-limit
  Scenario: The least bet is allowed even if the pot is smaller
    Given the bring-in is 20
    When third street comes K♦ 9♥ 3♣
    Then seat 3 may only bring it in for 20 or bet 20
    When seat 3 bets 20
    Then seat 1 may only fold, call 20 or raise to anything from 40 to 75

  @id:pot-limit-bring-in-all-in @bring-in.all-in
  Scenario: If the ante took the low card’s last chip, the next player may open for the antes
    Given the stacks are 1,000, 1,000 and 5
    When third street comes K♦ 9♥ 3♣
    Then seat 1 may only fold, bring it in for 10 or bet anything from 10 to 15

  @id:pot-limit-short-bring-in @bring-in.short
  Scenario: Of a short bring-in, only the chips that were paid count in the pot
    Given the stacks are 1,000, 1,000 and 9
    When third street comes K♦ 9♥ 3♣
    And seat 3 goes all-in for 4
    Then seat 1 may only fold, call 10 or raise to anything from 20 to 39

  @id:pot-limit-later-bet @betting.pot-limit
  Scenario Outline: On a later street a bet is no less than the bring-in and no more than the pot
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    Then the pot is 45
    And seat 1 may only fold, check or bet anything from 10 to 45
    When seat 1 bets <amount>
    Then that is refused under rule betting.pot-limit

    Examples:
      | # | amount |
      | 1 | 9      |
      | 2 | 46     |

  @id:pot-limit-raise-range @betting.pot-limit
  Scenario Outline: Against one bet, the largest raise is to three times that bet plus the pot before it
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets <bet>
    Then seat 2 may only <choices>

    Examples:
      | # | bet | choices                                           |
      | 1 | 10  | fold, call 10 or raise to anything from 20 to 75  |
      | 2 | 20  | fold, call 20 or raise to anything from 40 to 105 |
      | 3 | 45  | fold, call 45 or raise to anything from 90 to 180 |

  @id:pot-limit-raise-too-large @betting.pot-limit
  Scenario: A raise of exactly the pot stands, and one chip more is refused
    Given the bring-in is 20
    And a table of 4, with 1,000 each
    When third street comes K♦ 9♥ 3♣ 2♠
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥ 4♦
    Then the pot is 100
    When seat 1 bets 50
    And seat 2 raises to 251
    Then that is refused under rule betting.pot-limit
    When seat 2 raises to 250
    Then the last wager was a raise

  @id:pot-limit-counts-callers @betting.pot-limit
  Scenario: Each call on the table makes the largest raise larger
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 20
    And seat 2 calls
    Then seat 3 may only fold, call 20 or raise to anything from 40 to 125

  @id:pot-limit-chips-already-in @betting.pot-limit @betting.pot-limit-raise
  Scenario: A player who has already bet counts only the rest of the call into the pot
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 20
    And seat 2 raises to 60
    And seat 3 folds
    Then the pot is 125
    And seat 1 may only fold, call 60 or raise to anything from 100 to 225

  @id:pot-raised-three-times @betting.pot-limit @betting.pot-limit-raise
  Scenario: Three players raise the pot in turn, the last of them the bring-in
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    Then seat 1 may only fold, call 10 or raise to anything from 20 to 45
    When seat 1 raises to 45
    Then seat 2 may only fold, call 45 or raise to anything from 80 to 160
    When seat 2 raises to 160
    Then seat 3 may only fold, call 160 or raise to anything from 275 to 540

  @id:pot-limit-raise-too-small @betting.pot-limit-raise
  Scenario: A pot-limit raise must add at least as much as the last one added
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 19
    Then that is refused under rule betting.pot-limit-raise
    When seat 1 raises to 30
    And seat 2 raises to 49
    Then that is refused under rule betting.pot-limit-raise
    When seat 2 raises to 50
    Then the last wager was a raise

  @id:pot-limit-has-no-cap @betting.pot-limit-raise
  Scenario: Pot limit has no cap
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 20
    And seat 2 raises to 30
    And seat 3 raises to 40
    And seat 1 raises to 50
    And seat 2 raises to 60
    Then seat 3 may only fold, call 60 or raise to anything from 70 to 245

  @id:pot-limit-and-the-stack @betting.pot-limit
  Scenario Outline: The most that a player can bet is the pot or the stack, whichever is less
    Given the stacks are <stacks>
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    Then seat 1 may only <moves>
    When seat 1 bets <most>
    Then the last wager was a bet

    Examples:
      | # | most | stacks              | moves                                     |
      | 1 | 44   | 59, 1,000 and 1,000 | fold, check or bet anything from 10 to 44 |
      | 2 | 45   | 60, 1,000 and 1,000 | fold, check or bet anything from 10 to 45 |
      | 3 | 45   | 61, 1,000 and 1,000 | fold, check or bet anything from 10 to 45 |

  @id:pot-limit-counts-every-pot @betting.pot-limit
  Scenario: The main pot and a side pot are counted together for the largest bet
    Given the stacks are 1,000, 1,000 and 15
    When third street comes K♦ 9♥ 3♣
    And seat 3 goes all-in for 10
    And seat 1 raises to 30
    And seat 2 calls
    And fourth street comes Q♠ 7♦ 5♥
    Then the pots are 45 and 40
    And seat 1 may only fold, check or bet anything from 10 to 85
    When seat 1 bets 86
    Then that is refused under rule betting.pot-limit

  @id:pot-limit-before-the-rake @betting.pot-limit
  Scenario: The rake does not make the largest bet smaller
    Given the rake is 10%, up to 4
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    Then seat 1 may only fold, check or bet anything from 10 to 45
    When seat 1 bets 45
    And seat 2 folds
    And seat 3 folds
    Then the house takes 4

  @id:pot-rounded-up @betting.pot-rounding
  Scenario Outline: A table that counts the pot in units rounds it up for the largest bet
    Given the pot is counted in units of 25
    And the bring-in is <bring-in>
    And a table of 4, with 1,000 each
    When third street comes K♦ 9♥ 3♣ 2♠
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥ 4♦
    Then the pot is <pot>
    And seat 1 may only <moves>
    When seat 1 bets <most>
    Then the last wager was a bet

    Examples:
      | # | bring-in | pot | most | moves                                      |
      | 1 | 13       | 72  | 75   | fold, check or bet anything from 13 to 75  |
      | 2 | 14       | 76  | 100  | fold, check or bet anything from 14 to 100 |

  @id:round-pot-stays @betting.pot-limit
  Scenario: A pot that is already a whole number of units is not rounded
    Given the pot is counted in units of 15
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    Then seat 1 may only fold, check or bet anything from 10 to 45
    When seat 1 bets 45
    Then the pot is 90

  @id:pot-rounded-after-the-call @betting.pot-rounding
  Scenario: The call is counted in before the pot is rounded, and is not rounded itself
    Given the pot is counted in units of 25
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 20
    Then seat 2 may only fold, call 20 or raise to anything from 40 to 120
    When seat 2 raises to 120
    Then the pot is 185

  @id:antes-rounded-up @betting.pot-rounding
  Scenario: The antes are rounded up too, for a player who opens in place of the bring-in
    Given the pot is counted in units of 25
    When third street comes K♦ 9♥ 3♣
    Then seat 3 may only bring it in for 10 or bet anything from 10 to 25
    When seat 3 bets 25
    Then the pot is 40

  @id:pot-limit-raise-over-short-all-in @all-in.pot-limit-reopening
  Scenario: A short all-in is not completed in pot limit: a full raise goes on top of it
    Given the ante is 20
    And the stacks are 1,000, 200 and 1,000
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 100
    And seat 2 goes all-in for 140
    Then seat 3 may only fold, call 140 or raise to anything from 240 to 700

  @id:pot-limit-no-half-bet-rule @all-in.pot-limit-reopening
  Scenario: An all-in just short of a full raise does not reopen pot-limit betting
    Given the stacks are 1,000, 54 and 1,000
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 20
    And seat 2 goes all-in for 39
    And seat 3 calls
    Then seat 1 may only fold or call 39
    When seat 1 raises to 59
    Then that is refused under rule all-in.pot-limit-reopening

  @id:pot-limit-full-all-in @betting.pot-limit-raise
  Scenario: An all-in for exactly a full raise reopens pot-limit betting
    Given the stacks are 1,000, 55 and 1,000
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 20
    And seat 2 goes all-in for 40
    And seat 3 calls
    Then seat 1 may only fold, call 40 or raise to anything from 60 to 205

  @id:pot-limit-reopened-for-one @all-in.pot-limit-reopening
  Scenario: After a raise and a short all-in, the bettor may raise again but the raiser may not
    Given the ante is 20
    And the stacks are 2,000, 2,000 and 310
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 100
    And seat 2 raises to 200
    And seat 3 goes all-in for 250
    Then seat 1 may only fold, call 250 or raise to anything from 350 to 1,130
    When seat 1 calls
    Then seat 2 may only fold or call 250

  @id:pot-limit-all-ins-add-up @all-in.pot-limit-reopening
  Scenario Outline: Short all-ins in pot limit reopen the betting once they add up to a full raise
    Given the stacks are <stacks>
    When third street comes K♦ 9♥ 3♣ 2♠
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥ 4♦
    And seat 1 bets 20
    And seat 2 goes all-in for 30
    And seat 3 goes all-in for <all-in>
    And seat 4 calls
    Then seat 1 may only <choices>

    Examples:
      | # | all-in | choices                                           | stacks                  |
      | 1 | 39     | fold or call 39                                   | 1,000, 45, 54 and 1,000 |
      | 2 | 40     | fold, call 40 or raise to anything from 60 to 250 | 1,000, 45, 55 and 1,000 |

  @id:pot-limit-bet-for-less @all-in.pot-limit-reopening
  Scenario: An all-in for less than the least bet may be raised only by a player yet to act
    Given the stacks are 1,000, 21 and 1,000
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 checks
    And seat 2 goes all-in for 6
    Then seat 3 may only fold, call 6 or raise to anything from 16 to 63
    When seat 3 calls
    Then seat 1 may only fold or call 6

  @id:pot-limit-in-other-games @betting.pot-limit
  Scenario Outline: Pot limit is bet in the same way in every stud game
    Given a pot-limit game of <game>
    When <first street> comes <upcards>
    And seat 3 brings it in
    Then seat 1 may only fold, call 10 or raise to anything from 20 to 45
    When the round is checked or called to its end
    And <next street> comes 4♠ 7♦ 5♥
    Then seat 1 may only fold, check or bet anything from 10 to 45
    When seat 1 bets 30
    Then seat 2 may only fold, call 30 or raise to anything from 60 to 135

    Examples:
      | # | game                 | first street  | upcards  | next street   |
      | 1 | five-card stud       | second street | K♦ 9♥ 3♣ | third street  |
      | 2 | razz                 | third street  | 3♣ 9♥ K♦ | fourth street |
      | 3 | stud eight-or-better | third street  | K♦ 9♥ 3♣ | fourth street |
