# language: es
# Generated from features/en/25-floor-guide.feature and the catalogs. Do not edit.
Característica: Looking up a ruling

  @id:guide-exposed-down-card @irregular.exposed-down-card @irregular.floor-rules
  Ejemplo: An exposed down card, by rule book
    Dado the floor guide is open at irregular.exposed-down-card
    Cuando the fact both is false
    Entonces under roberts the ruling is upcard-no-bring-in
    Y under tda the ruling is upcard
    Y under wsop-live-2024 the ruling is upcard-if-alone
    Y under wsop-tournament-2024 the ruling is misdeal
    Cuando the fact both is true
    Entonces under roberts the ruling is dead-hand
    Y under tda and wsop-live-2024 the ruling is misdeal-for-both
    Y under wsop-tournament-2024 the ruling is misdeal

  @id:guide-misdeal @irregular.misdeal
  Ejemplo: When it is too late for a misdeal
    Dado the floor guide is open at irregular.misdeal
    Cuando the fact two-acted is false
    Y the fact substantial is false
    Y the fact one-card is false
    Entonces under roberts the ruling is misdeal
    Y under wsop-live-2024 the ruling is misdeal-in-cash
    Y under tda and wsop-tournament-2024 the ruling is replay
    Cuando the fact one-card is true
    Entonces under wsop-live-2024 the ruling is put-right
    Cuando the fact two-acted is true
    Entonces under roberts and wsop-live-2024 the ruling is too-late
    Y under tda and wsop-tournament-2024 the ruling is replay
    Cuando the fact substantial is true
    Entonces under tda and wsop-tournament-2024 the ruling is play-on

  @id:guide-boxed-card @irregular.boxed-card
  Ejemplo: One boxed card, and several
    Dado the floor guide is open at irregular.boxed-card
    Cuando the fact several is false
    Entonces the ruling is scrap
    Cuando the fact several is true
    Y the fact opening is true
    Entonces under roberts the ruling is misdeal
    Y under wsop-live-2024 the ruling is void
    Y under tda and wsop-tournament-2024 the ruling is misdeal-on-the-deal
    Cuando the fact opening is false
    Entonces under tda and wsop-tournament-2024 the ruling is scraps

  @id:guide-card-off-the-table @irregular.card-off-the-table
  Ejemplo: A card off the table, dealt or dropped
    Dado the floor guide is open at irregular.card-off-the-table
    Cuando the fact dealt-off is true
    Entonces the ruling is exposed
    Cuando the fact dealt-off is false
    Entonces under roberts, tda and wsop-tournament-2024 the ruling is plays
    Y under wsop-live-2024 the ruling is may-be-dead

  @id:guide-premature-card @irregular.premature-card
  Ejemplo: An early card is set aside, kept or shuffled back
    Dado the floor guide is open at irregular.premature-card
    Cuando the fact seen is false
    Entonces under roberts the ruling is set-aside
    Y under tda, wsop-live-2024 and wsop-tournament-2024 the ruling is reshuffle
    Cuando the fact seen is true
    Entonces under roberts the ruling is kept

  @id:guide-burn-error @irregular.burn-error
  Ejemplo: A wrong burn is put right, or stands
    Dado the floor guide is open at irregular.burn-error
    Cuando the fact seen is false
    Y the fact street-begun is false
    Entonces under roberts and wsop-live-2024 the ruling is restore
    Y under tda and wsop-tournament-2024 the ruling is stop
    Cuando the fact street-begun is true
    Entonces under roberts and wsop-live-2024 the ruling is floor-decides
    Y under tda and wsop-tournament-2024 the ruling is stands
    Cuando the fact seen is true
    Entonces under roberts and wsop-live-2024 the ruling is kept

  @id:guide-last-card-up @irregular.last-card-up
  Ejemplo: A seventh card face up, by the players left
    Dado the floor guide is open at irregular.last-card-up
    Cuando the fact all-in is true
    Y the fact betting-left is false
    Entonces under roberts, wsop-live-2024 and wsop-tournament-2024 the ruling is all-in-keeps
    Y under tda the ruling is kept
    Cuando the fact all-in is false
    Y the fact betting-left is true
    Y the fact heads-up is true
    Y the fact first is true
    Entonces under roberts and wsop-tournament-2024 the ruling is both-up
    Y under wsop-live-2024 the ruling is all-up
    Y under tda the ruling is replaced
    Cuando the fact first is false
    Entonces under roberts and wsop-tournament-2024 the ruling is second-may-declare
    Y under wsop-live-2024 the ruling is may-declare
    Cuando the fact heads-up is false
    Entonces under roberts and wsop-tournament-2024 the ruling is rest-down
    Y under wsop-live-2024 the ruling is may-declare
    Cuando the fact first is true
    Entonces under roberts and wsop-tournament-2024 the ruling is rest-down
    Y under wsop-live-2024 the ruling is all-up

  @id:guide-fouled-deck @irregular.fouled-deck
  Ejemplo: Which faults in the deck void a hand
    Dado the floor guide is open at irregular.fouled-deck
    Cuando the fact duplicate is true
    Entonces the ruling is void
    Cuando the fact duplicate is false
    Y the fact foreign is true
    Entonces the ruling is void-for-the-back
    Cuando the fact foreign is false
    Entonces the ruling is stands

  @id:guide-wrong-count @irregular.wrong-count
  Ejemplo: Too many cards, too few, or only the seventh missing
    Dado the floor guide is open at irregular.wrong-count
    Cuando the fact only-last is false
    Entonces the ruling is dead-hand
    Cuando the fact only-last is true
    Entonces the ruling is may-be-live

  @id:guide-announcements @irregular.announcements
  Ejemplo: The dealer calls pairs and raises, and no possible hands
    Dado the floor guide is open at irregular.announcements
    Entonces the ruling is announce

  @id:guide-wrong-bring-in @irregular.wrong-bring-in
  Ejemplo: A wrong bring-in, before and after the next player acts
    Dado the floor guide is open at irregular.wrong-bring-in
    Cuando the fact next-acted is false
    Entonces the ruling is corrected
    Cuando the fact next-acted is true
    Entonces the ruling is stands

  @id:guide-absent-player @irregular.absent-player
  Ejemplo: An absent player, in a cash game and in a tournament
    Dado the floor guide is open at irregular.absent-player
    Cuando the fact back is true
    Y the fact seated is false
    Entonces under roberts and wsop-live-2024 the ruling is plays
    Y under tda and wsop-tournament-2024 the ruling is killed
    Cuando the fact back is false
    Y the fact seated is true
    Entonces under roberts and wsop-live-2024 the ruling is killed-in-turn
    Y under tda and wsop-tournament-2024 the ruling is abandoned

  @id:guide-out-of-turn @irregular.out-of-turn
  Ejemplo: When an action out of turn binds
    Dado the floor guide is open at irregular.out-of-turn
    Cuando the fact early-check is true
    Y the fact early-fold is false
    Y the fact chips-between is false
    Y the fact changed is false
    Entonces under roberts the ruling is check-binds
    Y under tda and wsop-tournament-2024 the ruling is binds
    Y under wsop-live-2024 the ruling is binds-in-cash
    Cuando the fact early-check is false
    Entonces under roberts the ruling is may-bind
    Cuando the fact chips-between is true
    Y the fact changed is true
    Entonces under roberts the ruling is free
    Y under tda and wsop-tournament-2024 the ruling is released
    Y under wsop-live-2024 the ruling is released-in-cash
    Cuando the fact early-fold is true
    Entonces under tda and wsop-tournament-2024 the ruling is fold-binds

  @id:guide-skipped-player @irregular.skipped-player
  Ejemplo: How soon a skipped player must speak up
    Dado the floor guide is open at irregular.skipped-player
    Cuando the fact two-behind is false
    Y the fact three-behind is false
    Y the fact substantial-behind is false
    Entonces under roberts the ruling is before-three
    Y under wsop-live-2024 the ruling is before-two
    Y under tda and wsop-tournament-2024 the ruling is in-time
    Cuando the fact two-behind is true
    Y the fact substantial-behind is true
    Entonces under roberts the ruling is before-three
    Y under wsop-live-2024 the ruling is after-two
    Y under tda and wsop-tournament-2024 the ruling is too-late
    Cuando the fact three-behind is true
    Entonces under roberts the ruling is after-three

  @id:guide-string-bet @irregular.string-bet
  Ejemplo: A raise in several moves is a raise or a call
    Dado the floor guide is open at irregular.string-bet
    Cuando the fact announced is true
    Entonces under roberts and wsop-live-2024 the ruling is raise
    Y under tda and wsop-tournament-2024 the ruling is raise-as-named
    Cuando the fact announced is false
    Y the fact all-needed is true
    Y the fact half-in is true
    Entonces the ruling is call-by-the-chips
    Cuando the fact all-needed is false
    Entonces the ruling is least-raise
    Cuando the fact half-in is false
    Entonces the ruling is call

  @id:guide-oversize-chip @irregular.oversize-chip
  Ejemplo: One large chip is a call, unless a raise is announced
    Dado the floor guide is open at irregular.oversize-chip
    Cuando the fact announced is false
    Entonces the ruling is call
    Cuando the fact announced is true
    Entonces the ruling is raise

  @id:guide-underbet @irregular.underbet
  Ejemplo: A bet that is too small is corrected during its round
    Dado the floor guide is open at irregular.underbet
    Cuando the fact street-over is false
    Y the fact under-half is true
    Entonces the ruling is call
    Cuando the fact under-half is false
    Entonces under roberts and wsop-live-2024 the ruling is corrected
    Y under tda and wsop-tournament-2024 the ruling is corrected-for-all
    Cuando the fact street-over is true
    Entonces the ruling is stands

  @id:guide-fold-with-no-bet @irregular.fold-with-no-bet
  Ejemplo: Whether a seat that folded with no bet is still dealt to
    Dado the floor guide is open at irregular.fold-with-no-bet
    Entonces under roberts and wsop-live-2024 the ruling is still-dealt
    Y under tda and wsop-tournament-2024 the ruling is binds

  @id:guide-upcards-picked-up @irregular.upcards-picked-up
  Ejemplo: Picking up the upcards is a fold only against a bet
    Dado the floor guide is open at irregular.upcards-picked-up
    Cuando the fact facing is true
    Entonces the ruling is dead-hand
    Cuando the fact facing is false
    Entonces the ruling is live

  @id:guide-unprotected-hand @irregular.unprotected-hand
  Ejemplo: An unprotected hand has no claim
    Dado the floor guide is open at irregular.unprotected-hand
    Entonces under roberts and wsop-live-2024 the ruling is no-redress
    Y under tda and wsop-tournament-2024 the ruling is uncalled-bet-back

  @id:guide-miscalled-hand @irregular.miscalled-hand
  Ejemplo: The cards count until the next hand begins
    Dado the floor guide is open at irregular.miscalled-hand
    Cuando the fact next-hand is false
    Entonces the ruling is cards-speak
    Cuando the fact next-hand is true
    Entonces under roberts, tda and wsop-tournament-2024 the ruling is stands
    Y under wsop-live-2024 the ruling is stands-unless-the-house-erred

  @id:guide-beaten-on-board @irregular.beaten-on-board
  Ejemplo: A hopeless call is not given back
    Dado the floor guide is open at irregular.beaten-on-board
    Entonces the ruling is no-refund

  @id:guide-dealer-card-exposed @irregular.dealer-card-exposed
  Ejemplo: An exposed dealer’s card voids the round
    Dado the floor guide is open at irregular.dealer-card-exposed
    Entonces the ruling is void

  @id:guide-player-miscount @irregular.player-miscount
  Ejemplo: A player’s miscounted hand is void
    Dado the floor guide is open at irregular.player-miscount
    Entonces the ruling is hand-void

  @id:guide-dealer-miscount @irregular.dealer-miscount
  Ejemplo: A dealer with four cards, and with any other wrong number
    Dado the floor guide is open at irregular.dealer-miscount
    Cuando the fact four is true
    Entonces the ruling is fifth-card
    Cuando the fact four is false
    Entonces the ruling is void

  @id:guide-face-up-card @irregular.face-up-card
  Ejemplo: One face-up card is discarded, and two void the round
    Dado the floor guide is open at irregular.face-up-card
    Cuando the fact several is false
    Entonces the ruling is discarded
    Cuando the fact several is true
    Entonces the ruling is void

  @id:guide-card-drawn-in-error @irregular.card-drawn-in-error
  Ejemplo: An unseen card drawn by mistake is dealt next
    Dado the floor guide is open at irregular.card-drawn-in-error
    Entonces the ruling is next-card

  @id:guide-shuffler-fault @irregular.shuffler-fault
  Ejemplo: A jam or a wrong stub voids the round
    Dado the floor guide is open at irregular.shuffler-fault
    Entonces the ruling is void

  @id:guide-sharing-information @irregular.sharing-information
  Ejemplo: Sharing cards kills the hand
    Dado the floor guide is open at irregular.sharing-information
    Entonces the ruling is dead-hand

  @id:guide-wrong-backbet @irregular.wrong-backbet
  Ejemplo: A wrong BackBet, before and after the dealer shows
    Dado the floor guide is open at irregular.wrong-backbet
    Cuando the fact revealed is false
    Entonces the ruling is corrected
    Cuando the fact revealed is true
    Entonces the ruling is supervisor

  @id:guide-late-bet @irregular.late-bet
  Ejemplo: A late bet does not play
    Dado the floor guide is open at irregular.late-bet
    Entonces the ruling is no-action

  @id:guide-jackpot-hand @irregular.jackpot-hand
  Ejemplo: A jackpot hand is checked before it is paid
    Dado the floor guide is open at irregular.jackpot-hand
    Entonces the ruling is verify

  @id:guide-no-free-fold @irregular.fold-with-no-bet
  Ejemplo: Where a fold needs a bet, the player is asked to check
    Dado the house option seven-card.fold-without-bet is false
    Y the floor guide is open at irregular.fold-with-no-bet
    Entonces the ruling is not-allowed
