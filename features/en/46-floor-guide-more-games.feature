Feature: Rulings that depend on the game or the betting structure

  @id:guide-pot-said @irregular.vague-words
  Scenario: In pot limit, “pot” names a sum
    Given the floor guide is open at irregular.vague-words
    When the fact conditional is false
    And the fact said-pot is true
    And the fact pot-limit is true
    Then the ruling is the-pot

  @id:guide-pot-counted @irregular.count-asked
  Scenario: In pot limit, the dealer counts the pot when asked
    Given the floor guide is open at irregular.count-asked
    When the fact of-the-pot is true
    And the fact pot-limit is true
    Then the ruling is pot-counted

  @id:guide-chip-over-the-pot @irregular.oversize-chip
  Scenario: In pot limit, “raise” with one very large chip raises the pot
    Given the floor guide is open at irregular.oversize-chip
    When the fact announced is true
    And the fact pot-limit is true
    Then under roberts and wsop-live-2024 the ruling is raise-of-the-pot
    And under tda and wsop-tournament-2024 the ruling is raise-to-the-most

  @id:guide-over-the-pot-cash @irregular.over-the-pot
  Scenario: In a cash game, a bet over the pot is cut back until everyone has acted on it
    Given the floor guide is open at irregular.over-the-pot
    When the fact all-acted is false
    Then under roberts and wsop-live-2024 the ruling is cut-back
    When the fact all-acted is true
    Then under roberts and wsop-live-2024 the ruling is accepted

  @id:guide-over-the-pot-tournament @irregular.over-the-pot
  Scenario: In a tournament, a wrong count of the pot can be put right for longer than a player’s own error
    Given the floor guide is open at irregular.over-the-pot
    When the fact miscounted is false
    And the fact substantial-after is false
    Then under tda and wsop-tournament-2024 the ruling is announced
    When the fact substantial-after is true
    Then under tda and wsop-tournament-2024 the ruling is too-late
    When the fact miscounted is true
    And the fact next-street is false
    Then under tda and wsop-tournament-2024 the ruling is recounted
    When the fact next-street is true
    Then under tda and wsop-tournament-2024 the ruling is street-is-over

  @id:guide-over-the-spread @irregular.over-the-spread
  Scenario: A bet above the spread is cut back while the round lasts
    Given the floor guide is open at irregular.over-the-spread
    When the fact street-over is false
    Then the ruling is cut-back
    When the fact street-over is true
    Then the ruling is floor-decides

  @id:guide-razz-announcements @irregular.announcements
  Scenario: In razz the dealer announces the high card and the lowest board
    Given a game of razz at 4/8
    And the floor guide is open at irregular.announcements
    Then under roberts the ruling is announce-for-low
    And under tda, wsop-live-2024 and wsop-tournament-2024 the ruling is announce-every-pair
