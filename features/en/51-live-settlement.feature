Feature: Settling the hands at a live table

  Background:
    Given a live Caribbean Stud table
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:live-backbet @caribbean.play @caribbean.decision
  Scenario: A player who plays puts out twice the ante
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 2 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    When the player antes 15 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    Then the BackBet on spot 1 is 30
    And spot 2 is to decide

  @id:live-win @caribbean.win @caribbean.pay-table
  Scenario Outline: A winning hand is paid even money on the ante, and its odds on the BackBet
    Given spot 1 will be dealt <player>
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is <net>

    Examples:
      | # | player         | net  |
      | 1 | 8♠ 8♣ 4♥ 4♦ K♣ | +50  |
      | 2 | A♠ K♥ 9♦ 6♣ 4♠ | +30  |
      | 3 | 7♠ 7♦ 7♣ J♠ 3♦ | +70  |
      | 4 | Q♦ J♦ 8♦ 5♦ 2♦ | +110 |

  @id:live-loss @caribbean.loss
  Scenario: A hand that is lower only in its fifth card loses both bets
    Given spot 1 will be dealt A♠ K♥ 9♦ 6♣ 2♠
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is -30

  @id:live-push @caribbean.push
  Scenario: With the same five ranks as the dealer, both bets go back
    Given spot 1 will be dealt A♠ K♥ 9♦ 6♣ 3♠
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is 0

  @id:live-lowest-qualifier @caribbean.qualification @live.announce
  Scenario: The lowest ace-king is enough for the dealer to qualify
    Given spot 1 will be dealt 8♠ 8♣ 5♥ 5♦ Q♣
    And the dealer will be dealt A♥ K♦ 4♣ 3♠ 2♥
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the dealer qualifies
    And the net result on spot 1 is +50

  @id:live-no-hand @caribbean.no-qualification @caribbean.qualification @live.announce
  Scenario: When the dealer has no hand, the best and the worst hands both win only the ante
    Given spot 1 will be dealt 7♠ 7♦ 7♣ 3♠ 3♦
    And spot 2 will be dealt 8♣ 6♦ 5♥ 4♠ 2♦
    And the dealer will be dealt A♥ Q♦ J♣ 10♠ 9♥
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the dealer does not qualify
    And the net result on spot 1 is +10
    And the net result on spot 2 is +10

  @id:live-fold-and-no-hand @caribbean.fold @caribbean.reveal
  Scenario: A folded ante stays lost, even if the dealer turns out to have no hand
    Given spot 1 will be dealt 8♣ 6♦ 5♥ 4♠ 2♦
    And the dealer will be dealt A♥ Q♦ J♣ 10♠ 9♥
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player folds spot 1
    Then the dealer does not qualify
    And the net result on spot 1 is -10

  @id:live-seven-players @live.seats @live.settle @caribbean.reveal
  Scenario: Seven players are each settled against the dealer alone
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 2 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And spot 3 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    And spot 4 will be dealt A♠ K♥ 9♦ 6♣ 3♠
    And spot 5 will be dealt A♦ K♠ 9♥ 5♦ 2♣
    And spot 6 will be dealt 7♠ 7♦ 7♣ J♠ 3♦
    And spot 7 will be dealt Q♦ 10♠ 6♥ 5♠ 3♣
    When the player antes 10 on spot 1
    And the player antes 5 on spot 2
    And the player antes 25 on spot 3
    And the player antes 10 on spot 4
    And the player antes 20 on spot 5
    And the player antes 15 on spot 6
    And the player antes 50 on spot 7
    And the dealer deals the round
    And the player plays spot 1
    And the player folds spot 2
    And the player plays spot 3
    And the player plays spot 4
    And the player plays spot 5
    And the player plays spot 6
    And the player folds spot 7
    Then the spots are settled in the order 6, 5, 4, 3 and 1
    And the net result on spot 1 is +30
    And the net result on spot 2 is -5
    And the net result on spot 3 is +125
    And the net result on spot 4 is 0
    And the net result on spot 5 is -60
    And the net result on spot 6 is +105
    And the net result on spot 7 is -50

  @id:live-min-ante @caribbean.min-ante
  Scenario: An ante may equal the table minimum, but not fall short of it
    Given the house option min-ante is 5
    When the player antes 5 on spot 1
    And the player antes 4 on spot 2
    Then that is refused under rule caribbean.min-ante

  @id:live-max-ante @caribbean.max-ante
  Scenario: An ante may equal the table maximum, but not go over it
    Given the house option max-ante is 200
    When the player antes 200 on spot 1
    And the player antes 201 on spot 2
    Then that is refused under rule caribbean.max-ante

  @id:live-max-payout @caribbean.max-payout
  Scenario: The maximum payout limits each player’s BackBet separately
    Given the house option max-payout is 500
    And spot 1 will be dealt 8♣ 8♦ 8♥ 8♠ 5♣
    And spot 2 will be dealt Q♣ Q♦ Q♥ Q♠ 2♣
    When the player antes 25 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player plays spot 2
    Then the net result on spot 1 is +525
    And the net result on spot 2 is +410

  @id:live-void-round @irregular.void
  Scenario: In a void round even a player who had folded gets the ante back
    Given spot 1 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And spot 2 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 3 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the dealer deals the round
    And the player folds spot 1
    And the player plays spot 2
    And the round is ruled void
    Then the net result on spot 1 is 0
    And the net result on spot 2 is 0
    And the net result on spot 3 is 0

  @id:live-void-hand @irregular.void
  Scenario: A void hand is passed over, and the other players go on
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 2 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the hand on spot 1 is ruled void
    Then spot 2 is to decide
    When the player plays spot 2
    Then the net result on spot 1 is 0
    And the net result on spot 2 is +50

  @id:live-dead-hand @irregular.dead-hand
  Scenario: A dead hand loses its ante and its BackBet, though it would have won
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    And spot 2 will be dealt 8♠ 8♣ 4♥ 4♦ K♣
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the hand on spot 1 is ruled dead
    And the player plays spot 2
    Then the net result on spot 1 is -30
    And the net result on spot 2 is +50
