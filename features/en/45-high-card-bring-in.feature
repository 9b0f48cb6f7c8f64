Feature: Which card brings it in

  @id:option-high-card-brings-in @bring-in.high-card-option
  Scenario Outline: A house may have the high card bring it in, and then the ace is high
    Given a game of five-card stud at 10/20
    And the house option high-card-brings-in is true
    And a table of 3, with 100 each
    When second street comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | upcards  | seat |
      | 1 | K♦ 9♥ 3♣ | 1    |
      | 2 | K♠ A♣ 2♦ | 2    |
      | 3 | 2♠ 3♠ 4♣ | 3    |

  @id:five-card-highest-suit @bring-in.high-card-option
  Scenario Outline: Where the high card brings it in, the highest suit breaks a tie
    Given a game of five-card stud at 10/20
    And the house option high-card-brings-in is true
    And a table of 3, with 100 each
    When second street comes <upcards>
    Then seat <seat> must bring it in

    Examples:
      | # | upcards  | seat |
      | 1 | A♥ A♠ 4♦ | 2    |
      | 2 | Q♥ 4♠ Q♦ | 1    |
      | 3 | 9♣ 2♠ 9♦ | 3    |

  @id:option-high-card-brings-in-off @bring-in.lowest-card
  Scenario: Unless the house says otherwise, the low card brings it in at five-card stud
    Given a game of five-card stud at 10/20
    And the house option high-card-brings-in is false
    And a table of 3, with 100 each
    When second street comes K♠ A♣ 2♦
    Then seat 3 must bring it in

  @id:high-card-then-best-board @bring-in.high-card-option @opening.best-board
  Scenario: After the high card has brought it in, the best board opens as usual
    Given a game of five-card stud at 10/20
    And the house option high-card-brings-in is true
    And a table of 3, with 100 each
    When second street comes K♦ 9♥ 3♣
    And seat 3 brings it in
    Then that is refused under rule bring-in.high-card-option
    When seat 1 brings it in
    And the round is checked or called to its end
    And third street comes Q♠ 9♦ 2♥
    Then it is seat 2's turn

  @id:five-card-high-card-all-in @bring-in.all-in
  Scenario: A high card that is all-in for the ante passes the five-card opening to the left
    Given a game of five-card stud at 10/20
    And the house option high-card-brings-in is true
    And the stacks are 100, 1 and 100
    When second street comes K♦ A♥ 3♣
    Then seat 3 may only fold, bring it in for 5 or complete to 10
