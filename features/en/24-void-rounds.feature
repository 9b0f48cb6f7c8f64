Feature: Void and dead hands

  Background:
    Given a Caribbean Stud table and a balance of 100
    And the jackpot meter shows 20,000
    And the meter gains 70% of each jackpot bet
    And spot 1 will be dealt K♥ J♥ 9♥ 7♥ 2♥
    And spot 2 will be dealt Q♣ Q♦ 8♥ 6♠ 4♣
    And the dealer will be dealt A♠ K♠ 9♦ 6♥ 3♣

  @id:void-round @irregular.void
  Scenario: A void round gives back every bet, even on a hand that had folded
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player folds spot 1
    And the round is ruled void
    Then the balance is 100
    And the jackpot pays 0 to spot 1
    And the meter now shows 20,000

  @id:void-hand @irregular.void @caribbean.win
  Scenario: One hand is void, and the other plays on
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player plays spot 1
    And the hand on spot 1 is ruled void
    And the player plays spot 2
    Then the net result on spot 1 is 0
    And the net result on spot 2 is +30
    And the meter now shows 20,000

  @id:dead-caribbean-hand @irregular.dead-hand
  Scenario: A dead hand loses its bets, and wins no jackpot prize
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the hand on spot 1 is ruled dead
    Then the net result on spot 1 is -11

  @id:too-late-to-void @irregular.void
  Scenario: A round that has been settled cannot be made void
    When the player antes 10 on spot 2
    And the player presses Deal
    And the player presses Play
    And the round is ruled void
    Then that is refused under rule irregular.void
