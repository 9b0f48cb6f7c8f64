Feature: Looking up a ruling

  @id:guide-exposed-down-card @irregular.exposed-down-card @irregular.floor-rules
  Scenario: An exposed down card, by rule book
    Given the floor guide is open at irregular.exposed-down-card
    When the fact both is false
    Then under roberts the ruling is upcard-no-bring-in
    And under tda the ruling is upcard
    And under wsop-live-2024 the ruling is upcard-if-alone
    And under wsop-tournament-2024 the ruling is misdeal
    When the fact both is true
    Then under roberts the ruling is dead-hand
    And under tda and wsop-live-2024 the ruling is misdeal-for-both
    And under wsop-tournament-2024 the ruling is misdeal

  @id:guide-two-players-exposed @irregular.exposed-down-card
  Scenario: Two players each have a down card exposed
    Given the floor guide is open at irregular.exposed-down-card
    When the fact both is false
    And the fact another is true
    Then under roberts and wsop-live-2024 the ruling is misdeal-for-two-players
    And under tda the ruling is upcard
    And under wsop-tournament-2024 the ruling is misdeal

  @id:guide-exposed-and-third-up @irregular.exposed-down-card
  Scenario: A down card is exposed, and the last card is dealt face up too
    Given the floor guide is open at irregular.exposed-down-card
    When the fact both is false
    And the fact last-up is true
    Then under roberts, tda and wsop-live-2024 the ruling is no-rule
    And under wsop-tournament-2024 the ruling is misdeal

  @id:guide-misdeal @irregular.misdeal
  Scenario: When it is too late for a misdeal
    Given the floor guide is open at irregular.misdeal
    When the fact two-acted is false
    And the fact substantial is false
    And the fact one-card is false
    Then under roberts the ruling is misdeal
    And under wsop-live-2024 the ruling is misdeal-in-cash
    And under tda and wsop-tournament-2024 the ruling is replay
    When the fact one-card is true
    Then under roberts and wsop-live-2024 the ruling is put-right
    And under wsop-tournament-2024 the ruling is put-right-in-a-tournament
    And under tda the ruling is replay
    When the fact one-card is false
    And the fact two-acted is true
    Then under roberts and wsop-live-2024 the ruling is too-late
    And under tda and wsop-tournament-2024 the ruling is replay
    When the fact substantial is true
    Then under tda and wsop-tournament-2024 the ruling is play-on

  @id:guide-boxed-card @irregular.boxed-card
  Scenario: One boxed card, and several
    Given the floor guide is open at irregular.boxed-card
    When the fact several is false
    Then the ruling is scrap
    When the fact several is true
    And the fact opening is true
    Then under roberts the ruling is misdeal
    And under wsop-live-2024 the ruling is void
    And under tda and wsop-tournament-2024 the ruling is misdeal-on-the-deal
    When the fact opening is false
    Then under tda and wsop-tournament-2024 the ruling is scraps

  @id:guide-card-off-the-table @irregular.card-off-the-table
  Scenario: A card off the table, dealt or dropped
    Given the floor guide is open at irregular.card-off-the-table
    When the fact dealt-off is true
    Then the ruling is exposed
    When the fact dealt-off is false
    Then under roberts and tda the ruling is plays
    And under wsop-live-2024 and wsop-tournament-2024 the ruling is may-be-dead

  @id:guide-premature-card @irregular.premature-card
  Scenario: An early card is set aside, kept or shuffled back
    Given the floor guide is open at irregular.premature-card
    When the fact seen is false
    Then under roberts the ruling is set-aside
    And under tda, wsop-live-2024 and wsop-tournament-2024 the ruling is reshuffle
    When the fact seen is true
    Then under roberts the ruling is kept

  @id:guide-burn-error @irregular.burn-error
  Scenario: A wrong burn is put right, or stands
    Given the floor guide is open at irregular.burn-error
    When the fact seen is false
    And the fact street-begun is false
    Then under roberts, wsop-live-2024 and wsop-tournament-2024 the ruling is restore
    And under tda the ruling is stop
    When the fact street-begun is true
    Then under roberts and wsop-live-2024 the ruling is floor-decides
    And under tda and wsop-tournament-2024 the ruling is stands
    When the fact seen is true
    Then under roberts and wsop-live-2024 the ruling is kept
    And under wsop-tournament-2024 the ruling is stands
    When the fact street-begun is false
    Then under wsop-tournament-2024 the ruling is kept-in-a-tournament

  @id:guide-last-card-up @irregular.last-card-up
  Scenario: A seventh card face up, by the players left
    Given the floor guide is open at irregular.last-card-up
    When the fact all-in is true
    And the fact betting-left is false
    Then under roberts, wsop-live-2024 and wsop-tournament-2024 the ruling is all-in-keeps
    And under tda the ruling is kept
    When the fact all-in is false
    And the fact betting-left is true
    And the fact heads-up is true
    And the fact first is true
    Then under roberts the ruling is both-up
    And under wsop-live-2024 and wsop-tournament-2024 the ruling is all-up
    And under tda the ruling is replaced
    When the fact first is false
    Then under roberts the ruling is second-may-declare
    And under wsop-live-2024 and wsop-tournament-2024 the ruling is may-declare
    When the fact heads-up is false
    Then under roberts the ruling is rest-down
    And under wsop-live-2024 and wsop-tournament-2024 the ruling is may-declare
    When the fact first is true
    Then under roberts the ruling is rest-down
    And under wsop-live-2024 and wsop-tournament-2024 the ruling is all-up

  @id:guide-fouled-deck @irregular.fouled-deck
  Scenario: Which faults in the deck void a hand
    Given the floor guide is open at irregular.fouled-deck
    When the fact duplicate is true
    Then the ruling is void
    When the fact duplicate is false
    And the fact foreign is true
    Then the ruling is void-for-the-back
    When the fact foreign is false
    Then the ruling is stands

  @id:guide-fault-kept-quiet @irregular.fouled-deck
  Scenario: A player who knew of a fault in the deck, and bet, may get nothing back
    Given the floor guide is open at irregular.fouled-deck
    When the fact knew is true
    And the fact duplicate is true
    And the fact foreign is false
    Then under roberts, wsop-live-2024 and wsop-tournament-2024 the ruling is refund-at-risk
    And under tda the ruling is void
    When the fact duplicate is false
    Then the ruling is stands
    When the fact foreign is true
    Then the ruling is refund-at-risk

  @id:guide-wrong-count @irregular.wrong-count
  Scenario: Too many cards, too few, or only the seventh missing
    Given the floor guide is open at irregular.wrong-count
    When the fact only-last is false
    Then the ruling is dead-hand
    When the fact only-last is true
    Then the ruling is may-be-live

  @id:guide-announcements @irregular.announcements
  Scenario: The dealer calls pairs and raises, and no possible hands
    Given the floor guide is open at irregular.announcements
    Then the ruling is announce

  @id:guide-wrong-bring-in @irregular.wrong-bring-in
  Scenario: A wrong bring-in, before and after the next player acts
    Given the floor guide is open at irregular.wrong-bring-in
    When the fact next-acted is false
    Then the ruling is corrected
    When the fact next-acted is true
    Then the ruling is stands

  @id:guide-absent-player @irregular.absent-player
  Scenario: An absent player, in a cash game and in a tournament
    Given the floor guide is open at irregular.absent-player
    When the fact back is true
    And the fact seated is false
    Then under roberts the ruling is plays
    And under wsop-live-2024 the ruling is floor-decides
    And under tda and wsop-tournament-2024 the ruling is killed
    When the fact back is false
    And the fact seated is true
    Then under roberts and wsop-live-2024 the ruling is killed-in-turn
    And under wsop-tournament-2024 the ruling is abandoned
    And under tda the ruling is may-be-penalised

  @id:guide-out-of-turn @irregular.out-of-turn
  Scenario: When an action out of turn binds
    Given the floor guide is open at irregular.out-of-turn
    When the fact early-check is true
    And the fact early-fold is false
    And the fact chips-between is false
    And the fact changed is false
    Then under roberts the ruling is check-binds
    And under tda and wsop-tournament-2024 the ruling is binds
    And under wsop-live-2024 the ruling is binds-in-cash
    When the fact early-check is false
    Then under roberts the ruling is may-bind
    When the fact chips-between is true
    Then under roberts the ruling is may-bind-after-a-call
    When the fact changed is true
    Then under roberts the ruling is free
    And under tda and wsop-tournament-2024 the ruling is released
    And under wsop-live-2024 the ruling is released-in-cash
    When the fact early-fold is true
    Then under tda and wsop-tournament-2024 the ruling is fold-binds
    And under roberts and wsop-live-2024 the ruling is fold-in-cash

  @id:guide-early-check-heads-up @irregular.out-of-turn
  Scenario: With two players in a tournament, an early check gives up the right to raise
    Given the floor guide is open at irregular.out-of-turn
    When the fact changed is true
    And the fact passive-heads-up is true
    Then under wsop-tournament-2024 the ruling is stays-passive
    And under tda the ruling is released

  @id:guide-skipped-player @irregular.skipped-player
  Scenario: How soon a skipped player must speak up
    Given the floor guide is open at irregular.skipped-player
    When the fact two-behind is false
    And the fact three-behind is false
    And the fact substantial-behind is false
    Then under roberts the ruling is before-three
    And under wsop-live-2024 the ruling is before-two
    And under tda and wsop-tournament-2024 the ruling is in-time
    When the fact two-behind is true
    And the fact substantial-behind is true
    Then under roberts the ruling is before-three
    And under wsop-live-2024 the ruling is after-two
    And under tda and wsop-tournament-2024 the ruling is too-late
    When the fact three-behind is true
    Then under roberts the ruling is after-three

  @id:guide-string-bet @irregular.string-bet
  Scenario: A raise in several moves is a raise or a call
    Given the floor guide is open at irregular.string-bet
    When the fact announced is true
    Then under roberts and wsop-live-2024 the ruling is raise
    And under tda and wsop-tournament-2024 the ruling is raise-as-named
    When the fact no-limit is true
    Then under roberts the ruling is raise-until-hands-rest
    And under wsop-live-2024 the ruling is call-then-one-move
    When the fact announced is false
    And the fact all-needed is true
    And the fact half-in is true
    Then the ruling is call-by-the-chips
    When the fact all-needed is false
    Then the ruling is least-raise
    When the fact half-in is false
    Then the ruling is call

  @id:guide-oversize-chip @irregular.oversize-chip
  Scenario: One large chip is a call, unless a raise is announced
    Given the floor guide is open at irregular.oversize-chip
    When the fact announced is false
    Then the ruling is call
    When the fact announced is true
    Then under roberts and wsop-live-2024 the ruling is raise
    And under tda and wsop-tournament-2024 the ruling is raise-to-the-most

  @id:guide-underbet @irregular.underbet
  Scenario: A bet that is too small is corrected during its round
    Given the floor guide is open at irregular.underbet
    When the fact street-over is false
    And the fact under-half is true
    Then the ruling is call
    When the fact under-half is false
    Then under roberts and wsop-live-2024 the ruling is corrected
    And under tda and wsop-tournament-2024 the ruling is corrected-for-all
    When the fact street-over is true
    Then the ruling is stands

  @id:guide-underbet-in-a-tournament @irregular.underbet
  Scenario: In a tournament a bet that is too small is corrected until the next street is dealt
    Given the floor guide is open at irregular.underbet
    When the fact street-over is true
    And the fact still-time is true
    And the fact under-half is false
    Then under tda and wsop-tournament-2024 the ruling is still-corrected
    And under roberts and wsop-live-2024 the ruling is stands
    When the fact under-half is true
    Then under tda and wsop-tournament-2024 the ruling is still-a-call
    When the fact still-time is false
    Then under tda and wsop-tournament-2024 the ruling is stands

  @id:guide-fold-with-no-bet @irregular.fold-with-no-bet
  Scenario: Whether a seat that folded with no bet is still dealt to
    Given the floor guide is open at irregular.fold-with-no-bet
    Then under roberts and wsop-live-2024 the ruling is still-dealt
    And under tda and wsop-tournament-2024 the ruling is binds

  @id:guide-no-cards-after-a-fold @irregular.fold-with-no-bet
  Scenario Outline: A house may deal no more cards to a seat that folded with no bet
    Given the house option seven-card.floor-rules is <setting>
    And the house option seven-card.deal-after-free-fold is false
    And the floor guide is open at irregular.fold-with-no-bet
    Then the ruling is no-more-cards

    Examples:
      | # | setting        |
      | 1 | roberts        |
      | 2 | wsop-live-2024 |

  @id:guide-upcards-picked-up @irregular.upcards-picked-up
  Scenario: Picking up the upcards is a fold only against a bet
    Given the floor guide is open at irregular.upcards-picked-up
    When the fact facing is true
    Then the ruling is dead-hand
    When the fact facing is false
    Then the ruling is live

  @id:guide-unprotected-hand @irregular.unprotected-hand
  Scenario: An unprotected hand has no claim
    Given the floor guide is open at irregular.unprotected-hand
    Then under roberts and wsop-live-2024 the ruling is no-redress
    And under tda and wsop-tournament-2024 the ruling is uncalled-bet-back
    When the fact tabled is true
    Then under tda and wsop-tournament-2024 the ruling is tabled-winner
    And under roberts and wsop-live-2024 the ruling is no-redress

  @id:guide-miscalled-hand @irregular.miscalled-hand
  Scenario: The cards count until the next hand begins
    Given the floor guide is open at irregular.miscalled-hand
    When the fact next-hand is false
    Then the ruling is cards-speak
    When the fact next-hand is true
    Then under roberts and wsop-tournament-2024 the ruling is stands
    And under tda the ruling is reading-stands
    And under wsop-live-2024 the ruling is stands-unless-the-house-erred

  @id:guide-beaten-on-board @irregular.beaten-on-board
  Scenario: A hopeless call is not given back
    Given the floor guide is open at irregular.beaten-on-board
    Then the ruling is no-refund

  @id:guide-dealer-card-exposed @irregular.dealer-card-exposed
  Scenario: An exposed dealer’s card voids the round
    Given the floor guide is open at irregular.dealer-card-exposed
    Then the ruling is void

  @id:guide-player-miscount @irregular.player-miscount
  Scenario: A player’s miscounted hand is void
    Given the house option caribbean.rulings is practice
    And the floor guide is open at irregular.player-miscount
    Then the ruling is hand-void

  @id:guide-dealer-miscount @irregular.dealer-miscount
  Scenario: A dealer with four cards, and with any other wrong number
    Given the house option caribbean.rulings is practice
    And the floor guide is open at irregular.dealer-miscount
    When the fact four is true
    Then the ruling is fifth-card
    When the fact four is false
    Then the ruling is void

  @id:guide-face-up-card @irregular.face-up-card
  Scenario: One face-up card is discarded, and two void the round
    Given the house option caribbean.rulings is practice
    And the floor guide is open at irregular.face-up-card
    When the fact several is false
    Then the ruling is discarded
    When the fact several is true
    Then the ruling is void

  @id:guide-card-drawn-in-error @irregular.card-drawn-in-error
  Scenario: An unseen card drawn by mistake is dealt next
    Given the floor guide is open at irregular.card-drawn-in-error
    Then the ruling is next-card

  @id:guide-shuffler-fault @irregular.shuffler-fault
  Scenario: A jam or a wrong stub voids the round
    Given the floor guide is open at irregular.shuffler-fault
    Then the ruling is void

  @id:guide-sharing-information @irregular.sharing-information
  Scenario: Sharing cards kills the hand
    Given the house option caribbean.rulings is practice
    And the floor guide is open at irregular.sharing-information
    Then the ruling is dead-hand

  @id:guide-wrong-backbet @irregular.wrong-backbet
  Scenario: A wrong BackBet, before and after the dealer shows
    Given the floor guide is open at irregular.wrong-backbet
    When the fact revealed is false
    Then the ruling is corrected
    When the fact revealed is true
    Then the ruling is supervisor

  @id:guide-late-bet @irregular.late-bet
  Scenario: A late bet does not play
    Given the floor guide is open at irregular.late-bet
    Then the ruling is no-action

  @id:guide-jackpot-hand @irregular.jackpot-hand
  Scenario: A jackpot hand is checked before it is paid
    Given the floor guide is open at irregular.jackpot-hand
    Then the ruling is verify

  @id:guide-no-free-fold @irregular.fold-with-no-bet
  Scenario: Where a fold needs a bet, the player is asked to check
    Given the house option seven-card.fold-without-bet is false
    And the floor guide is open at irregular.fold-with-no-bet
    Then the ruling is not-allowed

  @id:guide-no-upcard @irregular.no-upcard
  Scenario: With every card face down, the floor turns one up
    Given the floor guide is open at irregular.no-upcard
    Then the ruling is one-at-random

  @id:guide-joker @irregular.joker
  Scenario: A joker, before and after action
    Given the floor guide is open at irregular.joker
    When the fact acted-on is false
    And the fact substantial is false
    Then under roberts, wsop-live-2024 and wsop-tournament-2024 the ruling is replaced
    And under tda the ruling is misdeal
    When the fact acted-on is true
    And the fact substantial is true
    Then under roberts, wsop-live-2024 and wsop-tournament-2024 the ruling is dead-hand
    And under tda the ruling is scrap
