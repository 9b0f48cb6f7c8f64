Feature: Exchanging cards together with the BackBet

  Background:
    Given a live Caribbean Stud table
    And the house file has caribbean.exchange = { fees = [1, 2, 3, 2, 1], when = "with-the-backbet" }
    And spot 1 will be dealt Q♠ J♦ 8♦ 5♣ 2♠
    And spot 2 will be dealt J♣ 10♦ 7♥ 4♠ 2♦
    And the dealer will be dealt A♥ K♦ 9♣ 6♠ 3♥

  @id:exchange-commits @exchange.with-the-backbet
  Scenario: The exchange is also the decision to play, however the new card falls
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And spot 1 exchanges 2♠ for 4♣
    Then the BackBet on spot 1 is 20
    And spot 2 is to decide
    When the player folds spot 1
    Then that is refused under rule live.decisions
    When the player folds spot 2
    Then the net result on spot 1 is -40

  @id:exchange-with-backbet-fees @exchange.with-the-backbet @exchange.cards
  Scenario Outline: After the last player’s exchange the hands are settled, less the fee
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges <discards> for <drawn>
    Then the net result on spot 1 is <net>

    Examples:
      | # | discards       | drawn           | net |
      | 1 | 2♠             | Q♣              | +20 |
      | 2 | 5♣ 2♠          | Q♣ J♥           | +30 |
      | 3 | 8♦ 5♣ 2♠       | Q♣ Q♥ 10♥       | +40 |
      | 4 | J♦ 8♦ 5♣ 2♠    | Q♣ 4♣ 10♥ 6♦    | +10 |
      | 5 | Q♠ J♦ 8♦ 5♣ 2♠ | Q♣ Q♥ 4♣ 10♥ 6♦ | +20 |

  @id:exchange-is-optional @caribbean.play @caribbean.fold
  Scenario: A player who keeps their cards plays or folds with no fee
    Given spot 1 will be dealt Q♠ Q♥ 8♦ 5♣ 2♠
    When the player antes 10 on spot 1
    And the player antes 10 on spot 2
    And the dealer deals the round
    And the player plays spot 1
    And the player folds spot 2
    Then the net result on spot 1 is +30
    And the net result on spot 2 is -10

  @id:exchange-with-backbet-short @caribbean.balance
  Scenario: In the online game, the balance must cover the fee and the BackBet together
    Given a Caribbean Stud table and a balance of 39.99
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 2♠ for Q♣
    Then that is refused under rule caribbean.balance

  @id:exchange-with-backbet-exact @exchange.with-the-backbet
  Scenario: In the online game, a balance of exactly the fee and the BackBet is enough
    Given a Caribbean Stud table and a balance of 40
    When the player antes 10 on spot 1
    And the dealer deals the round
    And spot 1 exchanges 2♠ for Q♣
    Then the balance is 60
