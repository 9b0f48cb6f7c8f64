Feature: No limit

  Background:
    Given a no-limit game of seven-card stud
    And the ante is 1

  @id:no-limit-opening @bring-in.no-limit @bring-in.full-bet
  Scenario: The low card may open for any amount from the bring-in up
    Given a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    Then seat 3 may only bring it in for 2 or bet anything from 2 to 99
    When seat 3 bets 7
    Then seat 1 may only fold, call 7 or raise to anything from 14 to 99

  @id:no-limit-least-bet @betting.no-limit
  Scenario: The least bet on any street is the bring-in
    Given a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 1
    Then that is refused under rule betting.no-limit
    And seat 1 may only fold, check or bet anything from 2 to 97

  @id:no-limit-least-raise @betting.minimum-raise
  Scenario Outline: A raise must add at least the last bet or raise
    Given a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to <raise>
    Then seat 2 may only <choices>

    Examples:
      | # | raise | choices                                          |
      | 1 | 4     | fold, call 4 or raise to anything from 6 to 99   |
      | 2 | 10    | fold, call 10 or raise to anything from 18 to 99 |
      | 3 | 35    | fold, call 35 or raise to anything from 68 to 99 |

  @id:no-limit-raise-too-small @betting.minimum-raise
  Scenario: A smaller raise is refused
    Given a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 10
    And seat 2 raises to 17
    Then that is refused under rule betting.minimum-raise

  @id:no-limit-has-no-cap @betting.minimum-raise
  Scenario: No limit has no cap
    Given a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 4
    And seat 2 raises to 6
    And seat 3 raises to 8
    And seat 1 raises to 10
    And seat 2 raises to 12
    Then seat 3 may only fold, call 12 or raise to anything from 14 to 99

  @id:no-more-than-the-stack @all-in.table-stakes
  Scenario: Nobody bets more than their stack
    Given a table of 3, with 100 each
    When third street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    And seat 1 raises to 100
    Then that is refused under rule all-in.table-stakes

  @id:no-limit-short-all-in @all-in.no-limit-reopening
  Scenario: An all-in short of a full raise gives earlier callers no new raise
    Given the stacks are 23, 100, 26 and 100
    When third street comes K♦ 9♥ 8♣ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥ 2♦
    And seat 1 goes all-in for 20
    And seat 2 calls
    And seat 3 goes all-in for 23
    And seat 4 calls
    Then seat 2 may only fold or call 23
    When seat 2 raises to 43
    Then that is refused under rule all-in.no-limit-reopening

  @id:no-limit-raise-over-short-all-in @all-in.no-limit-reopening
  Scenario: A player yet to act may raise a short all-in by the last full bet
    Given the stacks are 100, 26 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    And seat 1 bets 20
    And seat 2 goes all-in for 23
    Then seat 3 may only fold, call 23 or raise to anything from 43 to 97

  @id:no-limit-all-ins-add-up @all-in.no-limit-reopening
  Scenario: Short all-ins reopen the betting only for those who now face a full raise
    Given the stacks are 100, 17, 100 and 23
    When third street comes K♦ 9♥ 8♣ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥ 2♦
    And seat 1 bets 10
    And seat 2 goes all-in for 14
    And seat 3 calls
    And seat 4 goes all-in for 20
    Then seat 1 may only fold, call 20 or raise to anything from 30 to 97
    When seat 1 calls
    Then seat 3 may only fold or call 20

  @id:no-limit-bet-for-less @betting.no-limit @all-in.no-limit-reopening
  Scenario: A player may go all-in for less than the least bet
    Given the stacks are 4, 100 and 100
    When third street comes K♦ 9♥ 3♣
    And the round is checked or called to its end
    And fourth street comes Q♠ 7♦ 5♥
    Then seat 1 may only fold, check or bet 1
    When seat 1 goes all-in for 1
    Then seat 2 may only fold, call 1 or raise to anything from 3 to 97
