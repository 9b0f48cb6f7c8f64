Feature: Placing the bets

  Background:
    Given a Caribbean Stud table and a balance of 100
    And spot 1 will be dealt K♥ K♦ 9♣ 7♠ 2♥
    And spot 2 will be dealt Q♣ J♦ 8♥ 6♠ 4♣
    And spot 3 will be dealt 5♣ 5♦ 10♥ 10♠ 3♦
    And the dealer will be dealt A♠ K♠ 9♦ 6♥ 3♣

  @id:deal-needs-an-ante @caribbean.ante
  Scenario: Deal is disabled until there is an ante
    When the player presses Deal
    Then that is refused under rule caribbean.ante
    When the player antes 10 on spot 2
    Then the balance is 90
    And the player can press only Deal and Clear

  @id:change-an-ante @caribbean.ante
  Scenario Outline: An ante can be changed before the deal
    When the player antes 10 on spot 1
    And the player antes <ante> on spot 1
    Then the balance is <balance>

    Examples:
      | # | ante | balance |
      | 1 | 25   | 75      |
      | 2 | 5    | 95      |
      | 3 | 0    | 100     |

  @id:three-hands @caribbean.hands
  Scenario: A player may ante on three spots
    When the player antes 5 on spot 1
    And the player antes 10 on spot 2
    And the player antes 2 on spot 3
    And the player presses Deal
    Then the balance is 83
    And the antes on the spots are 5, 10 and 2

  @id:no-fourth-hand @caribbean.hands
  Scenario: A player can ante only on the spots that the table has
    When the player antes 5 on spot 4
    Then that is refused under rule caribbean.hands

  @id:option-max-hands @caribbean.hands
  Scenario: A house may allow only one hand
    Given the house option max-hands is 1
    When the player antes 5 on spot 1
    And the player antes 5 on spot 2
    Then that is refused under rule caribbean.hands

  @id:ante-within-balance @caribbean.balance
  Scenario: An ante cannot be more than the balance
    When the player antes 60 on spot 1
    And the player antes 41 on spot 2
    Then that is refused under rule caribbean.balance
    And the balance is 40

  @id:option-min-ante @caribbean.min-ante
  Scenario: An ante below the table minimum is refused
    Given the house option min-ante is 5
    When the player antes 4 on spot 1
    Then that is refused under rule caribbean.min-ante
    When the player antes 5 on spot 1
    Then the balance is 95

  @id:option-max-ante @caribbean.max-ante
  Scenario: An ante above the table maximum is refused
    Given the house option max-ante is 25
    When the player antes 26 on spot 1
    Then that is refused under rule caribbean.max-ante
    When the player antes 25 on spot 1
    Then the balance is 75

  @id:clear-returns-all @caribbean.clear
  Scenario: Clear returns every bet to the balance
    When the player antes 10 on spot 1
    And the player antes 5 on spot 3
    And the player makes the jackpot bet on spot 1
    Then the balance is 84
    When the player presses Clear
    Then the balance is 100
    And the antes on the spots are 0, 0 and 0

  @id:re-bet-repeats-antes @caribbean.re-bet
  Scenario: Re-Bet repeats the antes, but not the jackpot bet
    When the player antes 10 on spot 1
    And the player antes 5 on spot 3
    And the player makes the jackpot bet on spot 1
    And the player presses Deal
    And the player folds spot 1
    And the player folds spot 3
    Then the balance is 84
    And the player can press only Re-Bet
    When the player presses Re-Bet
    Then the antes on the spots are 10, 0 and 5
    And the balance is 69

  @id:re-bet-can-be-changed @caribbean.re-bet @caribbean.ante
  Scenario: Repeated antes can still be changed
    When the player antes 10 on spot 1
    And the player presses Deal
    And the player folds spot 1
    And the player presses Re-Bet
    And the player antes 4 on spot 1
    Then the balance is 86
    And the player can press only Deal, Re-Bet and Clear

  @id:re-bet-needs-a-round @caribbean.re-bet
  Scenario: There is nothing to repeat before the first round
    When the player presses Re-Bet
    Then that is refused under rule caribbean.re-bet

  @id:re-bet-within-balance @caribbean.balance
  Scenario: Re-Bet is refused if the balance cannot pay for it
    When the player antes 60 on spot 1
    And the player presses Deal
    And the player folds spot 1
    And the player presses Re-Bet
    Then that is refused under rule caribbean.balance
    And the balance is 40

  @id:no-more-bets @caribbean.bets-closed
  Scenario Outline: After the deal, the bets cannot change
    When the player antes 10 on spot 1
    And the player presses Deal
    And the player presses <button>
    Then that is refused under rule caribbean.bets-closed

    Examples:
      | # | button |
      | 1 | Deal   |
      | 2 | Re-Bet |
      | 3 | Clear  |

  @id:no-late-bets @caribbean.bets-closed
  Scenario: Neither an ante nor a jackpot bet is taken after the deal
    When the player antes 10 on spot 1
    And the player presses Deal
    And the player antes 20 on spot 1
    Then that is refused under rule caribbean.bets-closed
    When the player makes the jackpot bet on spot 1
    Then that is refused under rule caribbean.bets-closed
