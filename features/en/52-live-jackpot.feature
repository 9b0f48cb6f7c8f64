Feature: The jackpot at a live table

  Background:
    Given a live Caribbean Stud table
    And the jackpot meter shows 20,000
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:live-jackpot-bet @jackpot.bet
  Scenario: A jackpot bet that wins no prize is lost, even on a winning hand
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the jackpot pays 0 to spot 1
    And the net result on spot 1 is +29

  @id:live-jackpot-verified @live.verify @jackpot.prizes
  Scenario: A jackpot prize is paid last, once the hand has been verified
    Given spot 1 will be dealt Q♠ Q♥ 8♣ 5♣ 2♠
    And spot 2 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the dealer follows, in this order, live.settle, live.verify and jackpot.prizes
    And the jackpot pays 50 to spot 2
    And the net result of jackpot for spot 2 is +49

  @id:live-jackpot-beaten @jackpot.any-result
  Scenario: A flush that loses to the dealer still wins its jackpot prize
    Given spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    And the dealer will be dealt 7♣ 7♥ 7♠ 3♣ 3♥
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the jackpot pays 50 to spot 1
    And the net result on spot 1 is +19

  @id:live-jackpot-folded-collects @jackpot.folded @side-bet.folded-hand
  Scenario: A folded hand stays on the table while its jackpot bet can still win
    Given the house option folded-hand-collects is true
    And spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player folds spot 1
    Then the jackpot pays 50 to spot 1
    And the net result on spot 1 is +39

  @id:live-jackpot-folded-forfeits @jackpot.folded @live.folded-hand
  Scenario: Where folding gives up the prize, the hand is cleared like any other
    Given the house option folded-hand-collects is false
    And spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player folds spot 1
    Then the jackpot pays 0 to spot 1
    And the net result on spot 1 is -11

  @id:live-jackpot-share @jackpot.meter
  Scenario: A straight flush takes its share off the meter
    Given the house option meter-contribution is 70%
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the jackpot pays 2,000.07 to spot 1
    And the meter now shows 18,000.63

  @id:live-two-jackpot-winners @jackpot.two-winners @jackpot.meter
  Scenario: Two shares of the meter are paid from spot 1 up, though the hands are settled the other way
    Given spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt Q♦ J♦ 10♦ 9♦ 8♦
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the spots are settled in the order 2 and 1
    And the jackpot pays 2,000 to spot 1
    And the jackpot pays 1,800 to spot 2
    And the meter now shows 16,200

  @id:live-two-royal-flushes @jackpot.two-winners @jackpot.reset @side-bet.envy
  Scenario: Two royal flushes share the meter, and each earns the other an envy bonus
    Given the house option meter-contribution is 70%
    And the house option meter-reset is 10000
    And the house option envy.royal-flush is 1000
    And spot 1 will be dealt A♠ K♠ Q♠ J♠ 10♠
    And spot 2 will be dealt A♣ K♣ Q♣ J♣ 10♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    Then the meter now shows 20,001.40
    When the player plays spot 1
    And the player plays spot 2
    Then the net result on spot 1 is +13,009.70
    And the net result on spot 2 is +13,009.70
    And the meter now shows 10,000

  @id:option-meter-contribution @jackpot.contribution
  Scenario Outline: Each jackpot bet adds its own share to the meter, rounded down to the cent
    Given the house option meter-contribution is <share>
    And spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 2 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And spot 3 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    Then the meter now shows <meter>

    Examples:
      | # | share | meter     |
      | 1 | 70%   | 20,001.40 |
      | 2 | 33.9% | 20,000.66 |
      | 3 | 100%  | 20,002    |

  @id:no-stated-contribution @jackpot.bet
  Scenario: Where no share is stated, a jackpot bet leaves the meter as it is
    Given the house option meter-contribution is none
    And spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    Then the meter now shows 20,000

  @id:option-meter-reset @jackpot.reset
  Scenario Outline: After a royal flush the meter restarts at the house’s sum
    Given the house option meter-reset is <reset>
    And spot 1 will be dealt A♠ K♠ Q♠ J♠ 10♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the meter now shows <meter>

    Examples:
      | # | reset | meter  |
      | 1 | 10000 | 10,000 |
      | 2 | 0     | 0      |

  @id:meter-over-three-rounds @jackpot.reset @jackpot.contribution @jackpot.meter
  Scenario: From round to round the meter grows, is won, restarts and grows again
    Given the house option meter-reset is 10000
    And the house option meter-contribution is 70%
    And spot 1 will be dealt Q♦ J♦ 8♦ 5♦ 2♦
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the jackpot pays 50 to spot 1
    And the meter now shows 20,000.70
    Given spot 1 will be dealt A♠ K♠ Q♠ J♠ 10♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the jackpot pays 20,001.40 to spot 1
    And the meter now shows 10,000
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the meter now shows 10,000.70

  @id:contribution-void-and-dead @jackpot.contribution @irregular.void @irregular.dead-hand
  Scenario: A void hand’s share comes back off the meter, and a dead hand’s stays
    Given the house option meter-contribution is 70%
    And spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 2 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And spot 3 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    Then the meter now shows 20,001.40
    When the hand on spot 1 is ruled void
    And the hand on spot 2 is ruled dead
    And the player plays spot 3
    Then the meter now shows 20,000.70

  @id:envy-other-bettors @side-bet.envy
  Scenario: The envy bonus goes to each other player with the bet, even one who folded
    Given the house option envy.straight-flush is 100
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt J♣ 10♦ 7♣ 4♠ 2♦
    And spot 3 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player folds spot 2
    And the player plays spot 3
    Then the net result on spot 2 is +89
    And the net result on spot 3 is +30

  @id:envy-two-hands @side-bet.envy
  Scenario: Each listed hand earns the others an envy bonus, and none of it comes off the meter
    Given the house option envy.straight-flush is 100
    And the house option envy.four-of-a-kind is 25
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt 4♣ 4♦ 4♥ 4♠ 2♦
    And spot 3 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the player makes the jackpot bet on spot 3
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    And the player plays spot 3
    Then the net result on spot 1 is +3,034
    And the net result on spot 2 is +1,009
    And the net result on spot 3 is +154
    And the meter now shows 18,000

  @id:envy-needs-the-bet @jackpot.bet
  Scenario: A listed hand without the bet earns nobody an envy bonus
    Given the house option envy.straight-flush is 100
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the net result on spot 2 is +29

  @id:envy-needs-a-win @jackpot.folded
  Scenario: A listed hand that gives up its prize earns nobody an envy bonus
    Given the house option envy.straight-flush is 100
    And the house option folded-hand-collects is false
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    And the player folds spot 1
    And the player plays spot 2
    Then the net result on spot 2 is +29

  @id:envy-void-and-dead @side-bet.envy @irregular.void @irregular.dead-hand
  Scenario: A void or a dead hand gets no envy bonus
    Given the house option envy.straight-flush is 100
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt J♣ 10♦ 7♣ 4♠ 2♦
    And spot 3 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 4 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player antes 10 on spot 4
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the player makes the jackpot bet on spot 3
    And the player makes the jackpot bet on spot 4
    And the dealer deals the round
    And the hand on spot 2 is ruled void
    And the hand on spot 3 is ruled dead
    And the player plays spot 1
    And the player plays spot 4
    Then the net result on spot 2 is 0
    And the net result on spot 3 is -11
    And the net result on spot 4 is +149

  @id:envy-not-online @jackpot.prizes
  Scenario: In the online game one hand earns the player’s other hands no envy bonus
    Given a Caribbean Stud table and a balance of 100
    And the house option envy.straight-flush is 100
    And spot 1 will be dealt 9♥ 8♥ 7♥ 6♥ 5♥
    And spot 2 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player makes the jackpot bet on spot 1
    And the player makes the jackpot bet on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the net result on spot 2 is +29
