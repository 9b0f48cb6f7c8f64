Feature: Side bets and the meter, at the edges

  Background:
    Given a live Caribbean Stud table
    And the jackpot meter shows 20,000
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:dead-hand-leaves-the-meter @irregular.dead-hand
  Scenario: A dead straight flush takes nothing from the meter, and earns nobody an envy bonus
    Given the house option envy.straight-flush is 100
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    And the hand on spot 1 is ruled dead
    And the player plays spot 2
    Then the net result on spot 1 is -11
    And the net result on spot 2 is +29
    And the meter now shows 20,000

  @id:large-stake-feeds-the-meter @jackpot.contribution
  Scenario: A large jackpot bet adds exactly its share to the meter
    Given the house option side-bet is 200
    And the house option meter-contribution is 70%
    And spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    Then the meter now shows 20,140

  @id:two-bets-on-one-meter @jackpot.two-winners @side-bet.pays
  Scenario: Shares that different side bets win come off one meter, the lower kind of hand first
    Given the house file has caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt 4♣ 4♦ 4♥ 4♠ 2♦
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player stakes 5 on extra for spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the net result of extra for spot 2 is +995
    And the jackpot pays 1,900 to spot 1
    And the meter now shows 17,100

  @id:fixed-jackpot-feeds-the-meter @jackpot.contribution
  Scenario: A jackpot bet feeds the meter even where only another side bet can win from it
    Given the house file has caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    And the house option jackpot.straight-flush is 5000
    And the house option jackpot.royal-flush is 50000
    And the house option meter-contribution is 70%
    And spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    Then the meter now shows 20,000.70
