Feature: A round at a live table

  Background:
    Given a live Caribbean Stud table
    And spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 2 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And spot 3 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:live-last-seat @live.seats
  Scenario: A full table has seven spots, and no eighth
    When the player antes 10 on spot 7
    Then the antes on the spots are 0, 0, 0, 0, 0, 0 and 10
    When the player antes 10 on spot 8
    Then that is refused under rule live.seats

  @id:option-seats @live.seats
  Scenario: A table of five seats has no sixth spot
    Given the house option seats is 5
    When the player antes 10 on spot 5
    And the player antes 10 on spot 6
    Then that is refused under rule live.seats

  @id:option-venue @caribbean.venue @live.deal
  Scenario: A house with only a live table deals the same round
    Given the house option venue is live
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is +30

  @id:live-needs-an-ante @live.bets
  Scenario: Nothing is dealt until someone has an ante
    When the dealer deals the round
    Then that is refused under rule live.bets

  @id:live-change-the-ante @live.bets
  Scenario: Until the bets are closed, an ante may be changed or taken back
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 25 on spot 1
    And the player antes 0 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is +75
    And the net result on spot 2 is 0

  @id:live-before-the-cards @live.close @live.shuffle @live.deal
  Scenario: The bets are closed before the shuffle and the deal
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    Then the dealer follows, in this order, live.close, live.shuffle and live.deal
    And spot 1 is to decide

  @id:live-bets-closed @live.close
  Scenario Outline: Once the bets are closed, no ante is made, changed or taken back
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player antes <ante> on spot <spot>
    Then that is refused under rule live.close

    Examples:
      | # | ante | spot |
      | 1 | 10   | 2    |
      | 2 | 20   | 1    |
      | 3 | 0    | 1    |

  @id:live-late-jackpot-bet @live.close
  Scenario: A jackpot bet cannot be added after the deal
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player makes the jackpot bet on spot 1
    Then that is refused under rule live.close

  @id:live-private-hands @live.hidden-cards @live.deal
  Scenario: A player sees only their own cards and the dealer’s upcard
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    Then the player on spot 1 sees spot 1 as Q♠ Q♥ 8♦ 5♣ 2♠
    And the player on spot 1 sees spot 2 as ?? ?? ?? ?? ??
    And the player on spot 2 sees spot 1 as ?? ?? ?? ?? ??
    And the player sees the dealer's hand as A♥ ?? ?? ?? ??

  @id:live-hidden-until-settled @live.hidden-cards @live.turn
  Scenario: A hand that plays stays face down until it is settled
    When the player antes 10 on spot 1
    And the player antes 10 on spot 3
    And the dealer deals the round
    And the player plays spot 1
    Then the player on spot 3 sees spot 1 as ?? ?? ?? ?? ??
    When the player plays spot 3
    Then the player on spot 3 sees spot 1 as Q♠ Q♥ 8♦ 5♣ 2♠

  @id:live-decisions-clockwise @live.decisions
  Scenario: The decisions go clockwise from the dealer’s left, past any empty seat
    When the player antes 10 on spot 3
    And the player antes 10 on spot 1
    And the dealer deals the round
    Then spot 1 is to decide
    When the player plays spot 1
    Then spot 3 is to decide

  @id:live-out-of-turn @live.decisions
  Scenario: A player may neither play nor fold out of turn
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 2
    Then that is refused under rule live.decisions
    When the player folds spot 2
    Then that is refused under rule live.decisions
    And spot 1 is to decide

  @id:live-decision-stands @live.decisions
  Scenario: A decision cannot be taken back
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player folds spot 1
    Then that is refused under rule live.decisions

  @id:live-folded-hand @live.folded-hand @caribbean.fold
  Scenario: A folded hand loses its ante, and is cleared without being shown
    When the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the dealer deals the round
    And the player folds spot 2
    Then the dealer follows, in this order, caribbean.fold and live.folded-hand
    When the player plays spot 3
    Then the net result on spot 2 is -10
    And the player on spot 3 sees spot 2 as ?? ?? ?? ?? ??

  @id:live-turn-after-the-last @live.turn @caribbean.reveal
  Scenario: The dealer’s cards stay down until the last player has decided
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    Then the player sees the dealer's hand as A♥ ?? ?? ?? ??
    When the player folds spot 2
    Then the player sees the dealer's hand as A♥ K♦ 9♣ 6♠ 3♥

  @id:live-after-the-decisions @live.turn @live.announce @live.settle
  Scenario: The dealer turns the hand, announces it, and only then settles
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the dealer follows, in this order, live.turn, live.announce, live.settle and caribbean.win
    And the dealer qualifies
    And the net result on spot 1 is +30

  @id:live-settle-from-the-right @live.settle
  Scenario: The hands are settled from the dealer’s right, and a folded hand is passed over
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the dealer deals the round
    And the player plays spot 1
    And the player folds spot 2
    And the player plays spot 3
    Then the spots are settled in the order 3 and 1
    And the net result on spot 3 is +50
    And the net result on spot 1 is +30

  @id:option-face-down-if-no-hand-off @live.settle
  Scenario: The hands are turned up even when the dealer does not qualify
    Given the house option face-down-if-no-hand is false
    And the dealer will be dealt A♥ Q♦ 9♣ 6♠ 3♥
    When the player antes 10 on spot 1
    And the player antes 10 on spot 3
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 3
    Then the spots are settled in the order 3 and 1
    And the player on spot 3 sees spot 1 as Q♠ Q♥ 8♦ 5♣ 2♠
    And the net result on spot 1 is +10

  @id:option-face-down-if-no-hand @live.settle
  Scenario: The hands stay face down when the dealer does not qualify
    Given the house option face-down-if-no-hand is true
    And the dealer will be dealt A♥ Q♦ 9♣ 6♠ 3♥
    When the player antes 10 on spot 1
    And the player antes 10 on spot 3
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 3
    Then the spots are settled in the order 3 and 1
    And the player on spot 3 sees spot 1 as ?? ?? ?? ?? ??
    And the net result on spot 1 is +10

  @id:live-next-round @live.bets
  Scenario: No ante stays on the table for the next round
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    And the player antes 20 on spot 3
    Then the antes on the spots are 0, 0, 20, 0, 0, 0 and 0
    When the dealer deals the round
    Then spot 3 is to decide
