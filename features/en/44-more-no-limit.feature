Feature: More hands of no limit

  @id:no-limit-in-other-games @bring-in.no-limit @betting.no-limit
  Scenario Outline: No limit is bet in the same way in every stud game
    Given a no-limit game of <game>
    And the ante is 1
    And a table of 3, with 100 each
    When <first street> comes <upcards>
    And seat 3 brings it in
    Then seat 1 may only fold, call 2 or raise to anything from 4 to 99
    When the round is checked or called to its end
    And <next street> comes 4♠ 7♦ 5♥
    Then seat 1 may only fold, check or bet anything from 2 to 97
    When seat 1 bets 30
    Then seat 2 may only fold, call 30 or raise to anything from 60 to 97

    Examples:
      | # | game                 | first street  | upcards  | next street   |
      | 1 | five-card stud       | second street | K♦ 9♥ 3♣ | third street  |
      | 2 | razz                 | third street  | 3♣ 9♥ K♦ | fourth street |
      | 3 | stud eight-or-better | third street  | K♦ 9♥ 3♣ | fourth street |

  @id:whole-five-card-no-limit-hand @ante.no-limit @betting.no-limit @all-in.no-opponent @pot.best-hand
  Scenario: A whole hand of no-limit five-card stud
    Given a no-limit game of five-card stud
    And the ante is 1
    And the stacks are 60, 100 and 100
    And seat 1 will be dealt J♥ J♣ 7♦ 4♠ 9♣
    And seat 2 will be dealt 8♠ K♦ 8♣ 6♥ 3♦
    And seat 3 will be dealt 10♥ 3♣
    When the antes are posted
    And second street is dealt
    And seat 3 brings it in
    And seat 1 raises to 8
    And seat 2 calls
    And seat 3 folds
    And third street is dealt
    And seat 2 bets 15
    And seat 1 goes all-in for 51
    And seat 2 calls
    And play is checked or called to the showdown
    And every hand is shown
    Then seat 1 wins 123
    And the stacks are now 123, 40 and 97

  @id:five-card-exact-bring-in-no-limit @bring-in.full-bet
  Scenario: Even in no limit, the five-card bring-in may not open for more
    Given a no-limit game of five-card stud
    And the ante is 1
    And a table of 3, with 100 each
    When second street comes K♦ 9♥ 3♣
    And seat 3 bets 10
    Then that is refused under rule bring-in.full-bet
    And seat 3 may only bring it in for 2
