Feature: The 5+1 side bet

  Background:
    Given a live Caribbean Stud table
    And the house file has caribbean.side-bets.five-plus-one = { name = "5+1", cards = "hand-and-upcard", least = 1, most = 25, pays = { three-of-a-kind = 7, straight = 10, flush = 15, full-house = 20, four-of-a-kind = 100, straight-flush = 200, royal-flush = 1000 } }
    And the dealer will be dealt 9♣ A♥ K♦ 6♠ 3♥

  @id:five-plus-one-pays @side-bet.pays @side-bet.cards
  Scenario Outline: The 5+1 is paid on the best five of the player’s cards and the dealer’s upcard
    Given spot 1 will be dealt <player>
    When the player antes 10 on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of five-plus-one for spot 1 is <net>

    Examples:
      | # | player          | net    |
      | 1 | 9♦ 9♥ Q♠ 5♣ 2♠  | +35    |
      | 2 | 8♣ 7♦ 6♥ 5♠ K♠  | +50    |
      | 3 | 8♣ 7♦ 6♣ 5♣ 2♣  | +75    |
      | 4 | 9♦ 9♥ 4♠ 4♦ Q♠  | +100   |
      | 5 | 9♦ 9♥ 9♠ 4♦ Q♠  | +500   |
      | 6 | 8♣ 7♣ 6♣ 5♣ 2♦  | +1,000 |
      | 7 | A♠ K♠ Q♠ J♠ 10♠ | +5,000 |
      | 8 | 8♠ 8♣ 4♥ 4♦ 9♦  | -5     |

  @id:five-plus-one-down-cards @side-bet.cards
  Scenario: The dealer’s down cards do not count for the 5+1
    Given spot 1 will be dealt A♠ A♦ Q♠ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of five-plus-one for spot 1 is -5
    And the net result on spot 1 is +25

  @id:five-plus-one-backbet @side-bet.cards @caribbean.win
  Scenario: The upcard makes three of a kind for the 5+1, but the BackBet is paid on the pair
    Given spot 1 will be dealt 9♦ 9♥ Q♠ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result on spot 1 is +65

  @id:five-plus-one-folded @side-bet.folded-hand @side-bet.pays
  Scenario: A folded hand is kept for its 5+1, and is paid in its turn
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 4♣ 2♠
    And spot 2 will be dealt 8♣ 7♦ 6♥ 5♠ K♠
    And spot 3 will be dealt J♣ J♦ 7♥ 4♠ 2♦
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player antes 10 on spot 3
    And the player stakes 5 on five-plus-one for spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player folds spot 2
    And the player plays spot 3
    Then the spots are settled in the order 3, 2 and 1
    And the net result of five-plus-one for spot 2 is +50
    And the net result on spot 2 is +40

  @id:five-plus-one-any-result @side-bet.pays
  Scenario Outline: The 5+1 is paid whether the dealer wins or has no hand
    Given spot 1 will be dealt 9♦ 9♥ Q♠ 5♣ 2♠
    And the dealer will be dealt <dealer>
    When the player antes 10 on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of five-plus-one for spot 1 is +35
    And the net result on spot 1 is <net>

    Examples:
      | # | dealer         | net |
      | 1 | 9♣ A♥ A♦ 6♠ 3♥ | +5  |
      | 2 | 9♣ A♥ J♦ 6♠ 3♥ | +45 |

  @id:five-plus-one-stakes @side-bet.stake
  Scenario Outline: A free stake may be at either limit, but not beyond it
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player stakes <allowed> on five-plus-one for spot 1
    And the player stakes <refused> on five-plus-one for spot 2
    Then that is refused under rule side-bet.stake

    Examples:
      | # | allowed | refused |
      | 1 | 25      | 25.01   |
      | 2 | 1       | 0.99    |

  @id:side-bet-once @side-bet.stake
  Scenario: A spot makes each side bet only once
    When the player antes 10 on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the player stakes 5 on five-plus-one for spot 1
    Then that is refused under rule side-bet.stake

  @id:side-bet-closed @live.close
  Scenario: A side bet cannot be made once the upcard has been seen
    Given spot 1 will be dealt 9♦ 9♥ Q♠ 5♣ 2♠
    When the player antes 10 on spot 1
    And the dealer deals the round
    And the player stakes 5 on five-plus-one for spot 1
    Then that is refused under rule live.close

  @id:side-bet-and-jackpot @side-bet.pays @jackpot.prizes
  Scenario: The 5+1 and the jackpot bet each read their own cards
    Given spot 1 will be dealt 9♦ 9♥ 9♠ 4♦ 4♠
    When the player antes 10 on spot 1
    And the player makes the jackpot bet on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of five-plus-one for spot 1 is +500
    And the jackpot pays 100 to spot 1
    And the net result on spot 1 is +749

  @id:side-bet-void-and-dead @irregular.void @irregular.dead-hand
  Scenario: A void hand gets its side bet back, and a dead hand loses it
    Given spot 1 will be dealt 9♦ 9♥ Q♠ 5♣ 2♠
    And spot 2 will be dealt 8♣ 7♦ 6♥ 5♠ K♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the player stakes 5 on five-plus-one for spot 1
    And the player stakes 5 on five-plus-one for spot 2
    And the dealer deals the round
    And the hand on spot 1 is ruled void
    And the hand on spot 2 is ruled dead
    Then the net result on spot 1 is 0
    And the net result on spot 2 is -15

  @id:side-bet-no-maximum @caribbean.max-payout @side-bet.pays
  Scenario: The maximum payout limits the BackBet, and not a side bet
    Given the house option max-payout is 100
    And spot 1 will be dealt 8♣ 8♦ 8♥ 8♠ 5♣
    When the player antes 10 on spot 1
    And the player stakes 5 on five-plus-one for spot 1
    And the dealer deals the round
    And the player plays spot 1
    Then the net result of five-plus-one for spot 1 is +500
    And the net result on spot 1 is +610

  @id:side-bet-from-the-balance @side-bet.pays @caribbean.balance
  Scenario: In the online game a side bet comes from the balance, and must be paid in full
    Given a Caribbean Stud table and a balance of 35
    And spot 1 will be dealt 9♦ 9♥ Q♠ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player stakes 25 on five-plus-one for spot 1
    Then the balance is 0
    When the dealer deals the round
    And the player plays spot 1
    Then that is refused under rule caribbean.balance
    When the player folds spot 1
    Then the balance is 200
