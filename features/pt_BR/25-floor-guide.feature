# language: pt
# Gerado a partir de features/en/25-floor-guide.feature e dos catálogos. Não edite.
Funcionalidade: Looking up a ruling

  @id:guide-exposed-down-card @irregular.exposed-down-card @irregular.floor-rules
  Cenário: An exposed down card, by rule book
    Dado the floor guide is open at irregular.exposed-down-card
    Quando the fact both is false
    Então under roberts the ruling is upcard-no-bring-in
    E under tda the ruling is upcard
    E under wsop-live-2024 the ruling is upcard-if-alone
    E under wsop-tournament-2024 the ruling is misdeal
    Quando the fact both is true
    Então under roberts the ruling is dead-hand
    E under tda e wsop-live-2024 the ruling is misdeal-for-both
    E under wsop-tournament-2024 the ruling is misdeal

  @id:guide-misdeal @irregular.misdeal
  Cenário: When it is too late for a misdeal
    Dado the floor guide is open at irregular.misdeal
    Quando the fact two-acted is false
    E the fact substantial is false
    E the fact one-card is false
    Então under roberts the ruling is misdeal
    E under wsop-live-2024 the ruling is misdeal-in-cash
    E under tda e wsop-tournament-2024 the ruling is replay
    Quando the fact one-card is true
    Então under wsop-live-2024 the ruling is put-right
    Quando the fact two-acted is true
    Então under roberts e wsop-live-2024 the ruling is too-late
    E under tda e wsop-tournament-2024 the ruling is replay
    Quando the fact substantial is true
    Então under tda e wsop-tournament-2024 the ruling is play-on

  @id:guide-boxed-card @irregular.boxed-card
  Cenário: One boxed card, and several
    Dado the floor guide is open at irregular.boxed-card
    Quando the fact several is false
    Então the ruling is scrap
    Quando the fact several is true
    E the fact opening is true
    Então under roberts the ruling is misdeal
    E under wsop-live-2024 the ruling is void
    E under tda e wsop-tournament-2024 the ruling is misdeal-on-the-deal
    Quando the fact opening is false
    Então under tda e wsop-tournament-2024 the ruling is scraps

  @id:guide-card-off-the-table @irregular.card-off-the-table
  Cenário: A card off the table, dealt or dropped
    Dado the floor guide is open at irregular.card-off-the-table
    Quando the fact dealt-off is true
    Então the ruling is exposed
    Quando the fact dealt-off is false
    Então under roberts, tda e wsop-tournament-2024 the ruling is plays
    E under wsop-live-2024 the ruling is may-be-dead

  @id:guide-premature-card @irregular.premature-card
  Cenário: An early card is set aside, kept or shuffled back
    Dado the floor guide is open at irregular.premature-card
    Quando the fact seen is false
    Então under roberts the ruling is set-aside
    E under tda, wsop-live-2024 e wsop-tournament-2024 the ruling is reshuffle
    Quando the fact seen is true
    Então under roberts the ruling is kept

  @id:guide-burn-error @irregular.burn-error
  Cenário: A wrong burn is put right, or stands
    Dado the floor guide is open at irregular.burn-error
    Quando the fact seen is false
    E the fact street-begun is false
    Então under roberts e wsop-live-2024 the ruling is restore
    E under tda e wsop-tournament-2024 the ruling is stop
    Quando the fact street-begun is true
    Então under roberts e wsop-live-2024 the ruling is floor-decides
    E under tda e wsop-tournament-2024 the ruling is stands
    Quando the fact seen is true
    Então under roberts e wsop-live-2024 the ruling is kept

  @id:guide-last-card-up @irregular.last-card-up
  Cenário: A seventh card face up, by the players left
    Dado the floor guide is open at irregular.last-card-up
    Quando the fact all-in is true
    E the fact betting-left is false
    Então under roberts, wsop-live-2024 e wsop-tournament-2024 the ruling is all-in-keeps
    E under tda the ruling is kept
    Quando the fact all-in is false
    E the fact betting-left is true
    E the fact heads-up is true
    E the fact first is true
    Então under roberts e wsop-tournament-2024 the ruling is both-up
    E under wsop-live-2024 the ruling is all-up
    E under tda the ruling is replaced
    Quando the fact first is false
    Então under roberts e wsop-tournament-2024 the ruling is second-may-declare
    E under wsop-live-2024 the ruling is may-declare
    Quando the fact heads-up is false
    Então under roberts e wsop-tournament-2024 the ruling is rest-down
    E under wsop-live-2024 the ruling is may-declare
    Quando the fact first is true
    Então under roberts e wsop-tournament-2024 the ruling is rest-down
    E under wsop-live-2024 the ruling is all-up

  @id:guide-fouled-deck @irregular.fouled-deck
  Cenário: Which faults in the deck void a hand
    Dado the floor guide is open at irregular.fouled-deck
    Quando the fact duplicate is true
    Então the ruling is void
    Quando the fact duplicate is false
    E the fact foreign is true
    Então the ruling is void-for-the-back
    Quando the fact foreign is false
    Então the ruling is stands

  @id:guide-wrong-count @irregular.wrong-count
  Cenário: Too many cards, too few, or only the seventh missing
    Dado the floor guide is open at irregular.wrong-count
    Quando the fact only-last is false
    Então the ruling is dead-hand
    Quando the fact only-last is true
    Então the ruling is may-be-live

  @id:guide-announcements @irregular.announcements
  Cenário: The dealer calls pairs and raises, and no possible hands
    Dado the floor guide is open at irregular.announcements
    Então the ruling is announce

  @id:guide-wrong-bring-in @irregular.wrong-bring-in
  Cenário: A wrong bring-in, before and after the next player acts
    Dado the floor guide is open at irregular.wrong-bring-in
    Quando the fact next-acted is false
    Então the ruling is corrected
    Quando the fact next-acted is true
    Então the ruling is stands

  @id:guide-absent-player @irregular.absent-player
  Cenário: An absent player, in a cash game and in a tournament
    Dado the floor guide is open at irregular.absent-player
    Quando the fact back is true
    E the fact seated is false
    Então under roberts e wsop-live-2024 the ruling is plays
    E under tda e wsop-tournament-2024 the ruling is killed
    Quando the fact back is false
    E the fact seated is true
    Então under roberts e wsop-live-2024 the ruling is killed-in-turn
    E under tda e wsop-tournament-2024 the ruling is abandoned

  @id:guide-out-of-turn @irregular.out-of-turn
  Cenário: When an action out of turn binds
    Dado the floor guide is open at irregular.out-of-turn
    Quando the fact early-check is true
    E the fact early-fold is false
    E the fact chips-between is false
    E the fact changed is false
    Então under roberts the ruling is check-binds
    E under tda e wsop-tournament-2024 the ruling is binds
    E under wsop-live-2024 the ruling is binds-in-cash
    Quando the fact early-check is false
    Então under roberts the ruling is may-bind
    Quando the fact chips-between is true
    E the fact changed is true
    Então under roberts the ruling is free
    E under tda e wsop-tournament-2024 the ruling is released
    E under wsop-live-2024 the ruling is released-in-cash
    Quando the fact early-fold is true
    Então under tda e wsop-tournament-2024 the ruling is fold-binds

  @id:guide-skipped-player @irregular.skipped-player
  Cenário: How soon a skipped player must speak up
    Dado the floor guide is open at irregular.skipped-player
    Quando the fact two-behind is false
    E the fact three-behind is false
    E the fact substantial-behind is false
    Então under roberts the ruling is before-three
    E under wsop-live-2024 the ruling is before-two
    E under tda e wsop-tournament-2024 the ruling is in-time
    Quando the fact two-behind is true
    E the fact substantial-behind is true
    Então under roberts the ruling is before-three
    E under wsop-live-2024 the ruling is after-two
    E under tda e wsop-tournament-2024 the ruling is too-late
    Quando the fact three-behind is true
    Então under roberts the ruling is after-three

  @id:guide-string-bet @irregular.string-bet
  Cenário: A raise in several moves is a raise or a call
    Dado the floor guide is open at irregular.string-bet
    Quando the fact announced is true
    Então under roberts e wsop-live-2024 the ruling is raise
    E under tda e wsop-tournament-2024 the ruling is raise-as-named
    Quando the fact announced is false
    E the fact all-needed is true
    E the fact half-in is true
    Então the ruling is call-by-the-chips
    Quando the fact all-needed is false
    Então the ruling is least-raise
    Quando the fact half-in is false
    Então the ruling is call

  @id:guide-oversize-chip @irregular.oversize-chip
  Cenário: One large chip is a call, unless a raise is announced
    Dado the floor guide is open at irregular.oversize-chip
    Quando the fact announced is false
    Então the ruling is call
    Quando the fact announced is true
    Então the ruling is raise

  @id:guide-underbet @irregular.underbet
  Cenário: A bet that is too small is corrected during its round
    Dado the floor guide is open at irregular.underbet
    Quando the fact street-over is false
    E the fact under-half is true
    Então the ruling is call
    Quando the fact under-half is false
    Então under roberts e wsop-live-2024 the ruling is corrected
    E under tda e wsop-tournament-2024 the ruling is corrected-for-all
    Quando the fact street-over is true
    Então the ruling is stands

  @id:guide-fold-with-no-bet @irregular.fold-with-no-bet
  Cenário: Whether a seat that folded with no bet is still dealt to
    Dado the floor guide is open at irregular.fold-with-no-bet
    Então under roberts e wsop-live-2024 the ruling is still-dealt
    E under tda e wsop-tournament-2024 the ruling is binds

  @id:guide-upcards-picked-up @irregular.upcards-picked-up
  Cenário: Picking up the upcards is a fold only against a bet
    Dado the floor guide is open at irregular.upcards-picked-up
    Quando the fact facing is true
    Então the ruling is dead-hand
    Quando the fact facing is false
    Então the ruling is live

  @id:guide-unprotected-hand @irregular.unprotected-hand
  Cenário: An unprotected hand has no claim
    Dado the floor guide is open at irregular.unprotected-hand
    Então under roberts e wsop-live-2024 the ruling is no-redress
    E under tda e wsop-tournament-2024 the ruling is uncalled-bet-back

  @id:guide-miscalled-hand @irregular.miscalled-hand
  Cenário: The cards count until the next hand begins
    Dado the floor guide is open at irregular.miscalled-hand
    Quando the fact next-hand is false
    Então the ruling is cards-speak
    Quando the fact next-hand is true
    Então under roberts, tda e wsop-tournament-2024 the ruling is stands
    E under wsop-live-2024 the ruling is stands-unless-the-house-erred

  @id:guide-beaten-on-board @irregular.beaten-on-board
  Cenário: A hopeless call is not given back
    Dado the floor guide is open at irregular.beaten-on-board
    Então the ruling is no-refund

  @id:guide-dealer-card-exposed @irregular.dealer-card-exposed
  Cenário: An exposed dealer’s card voids the round
    Dado the floor guide is open at irregular.dealer-card-exposed
    Então the ruling is void

  @id:guide-player-miscount @irregular.player-miscount
  Cenário: A player’s miscounted hand is void
    Dado the floor guide is open at irregular.player-miscount
    Então the ruling is hand-void

  @id:guide-dealer-miscount @irregular.dealer-miscount
  Cenário: A dealer with four cards, and with any other wrong number
    Dado the floor guide is open at irregular.dealer-miscount
    Quando the fact four is true
    Então the ruling is fifth-card
    Quando the fact four is false
    Então the ruling is void

  @id:guide-face-up-card @irregular.face-up-card
  Cenário: One face-up card is discarded, and two void the round
    Dado the floor guide is open at irregular.face-up-card
    Quando the fact several is false
    Então the ruling is discarded
    Quando the fact several is true
    Então the ruling is void

  @id:guide-card-drawn-in-error @irregular.card-drawn-in-error
  Cenário: An unseen card drawn by mistake is dealt next
    Dado the floor guide is open at irregular.card-drawn-in-error
    Então the ruling is next-card

  @id:guide-shuffler-fault @irregular.shuffler-fault
  Cenário: A jam or a wrong stub voids the round
    Dado the floor guide is open at irregular.shuffler-fault
    Então the ruling is void

  @id:guide-sharing-information @irregular.sharing-information
  Cenário: Sharing cards kills the hand
    Dado the floor guide is open at irregular.sharing-information
    Então the ruling is dead-hand

  @id:guide-wrong-backbet @irregular.wrong-backbet
  Cenário: A wrong BackBet, before and after the dealer shows
    Dado the floor guide is open at irregular.wrong-backbet
    Quando the fact revealed is false
    Então the ruling is corrected
    Quando the fact revealed is true
    Então the ruling is supervisor

  @id:guide-late-bet @irregular.late-bet
  Cenário: A late bet does not play
    Dado the floor guide is open at irregular.late-bet
    Então the ruling is no-action

  @id:guide-jackpot-hand @irregular.jackpot-hand
  Cenário: A jackpot hand is checked before it is paid
    Dado the floor guide is open at irregular.jackpot-hand
    Então the ruling is verify

  @id:guide-no-free-fold @irregular.fold-with-no-bet
  Cenário: Where a fold needs a bet, the player is asked to check
    Dado que a opção da casa seven-card.fold-without-bet é false
    E the floor guide is open at irregular.fold-with-no-bet
    Então the ruling is not-allowed
