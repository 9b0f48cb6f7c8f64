# language: ru
# Создано из features/en/25-floor-guide.feature и каталогов перевода. Не редактируйте.
Функция: Looking up a ruling

  @id:guide-exposed-down-card @irregular.exposed-down-card @irregular.floor-rules
  Сценарий: An exposed down card, by rule book
    Пусть the floor guide is open at irregular.exposed-down-card
    Когда the fact both is false
    Тогда under roberts the ruling is upcard-no-bring-in
    И under tda the ruling is upcard
    И under wsop-live-2024 the ruling is upcard-if-alone
    И under wsop-tournament-2024 the ruling is misdeal
    Когда the fact both is true
    Тогда under roberts the ruling is dead-hand
    И under tda и wsop-live-2024 the ruling is misdeal-for-both
    И under wsop-tournament-2024 the ruling is misdeal

  @id:guide-misdeal @irregular.misdeal
  Сценарий: When it is too late for a misdeal
    Пусть the floor guide is open at irregular.misdeal
    Когда the fact two-acted is false
    И the fact substantial is false
    И the fact one-card is false
    Тогда under roberts the ruling is misdeal
    И under wsop-live-2024 the ruling is misdeal-in-cash
    И under tda и wsop-tournament-2024 the ruling is replay
    Когда the fact one-card is true
    Тогда under wsop-live-2024 the ruling is put-right
    Когда the fact two-acted is true
    Тогда under roberts и wsop-live-2024 the ruling is too-late
    И under tda и wsop-tournament-2024 the ruling is replay
    Когда the fact substantial is true
    Тогда under tda и wsop-tournament-2024 the ruling is play-on

  @id:guide-boxed-card @irregular.boxed-card
  Сценарий: One boxed card, and several
    Пусть the floor guide is open at irregular.boxed-card
    Когда the fact several is false
    Тогда the ruling is scrap
    Когда the fact several is true
    И the fact opening is true
    Тогда under roberts the ruling is misdeal
    И under wsop-live-2024 the ruling is void
    И under tda и wsop-tournament-2024 the ruling is misdeal-on-the-deal
    Когда the fact opening is false
    Тогда under tda и wsop-tournament-2024 the ruling is scraps

  @id:guide-card-off-the-table @irregular.card-off-the-table
  Сценарий: A card off the table, dealt or dropped
    Пусть the floor guide is open at irregular.card-off-the-table
    Когда the fact dealt-off is true
    Тогда the ruling is exposed
    Когда the fact dealt-off is false
    Тогда under roberts, tda и wsop-tournament-2024 the ruling is plays
    И under wsop-live-2024 the ruling is may-be-dead

  @id:guide-premature-card @irregular.premature-card
  Сценарий: An early card is set aside, kept or shuffled back
    Пусть the floor guide is open at irregular.premature-card
    Когда the fact seen is false
    Тогда under roberts the ruling is set-aside
    И under tda, wsop-live-2024 и wsop-tournament-2024 the ruling is reshuffle
    Когда the fact seen is true
    Тогда under roberts the ruling is kept

  @id:guide-burn-error @irregular.burn-error
  Сценарий: A wrong burn is put right, or stands
    Пусть the floor guide is open at irregular.burn-error
    Когда the fact seen is false
    И the fact street-begun is false
    Тогда under roberts и wsop-live-2024 the ruling is restore
    И under tda и wsop-tournament-2024 the ruling is stop
    Когда the fact street-begun is true
    Тогда under roberts и wsop-live-2024 the ruling is floor-decides
    И under tda и wsop-tournament-2024 the ruling is stands
    Когда the fact seen is true
    Тогда under roberts и wsop-live-2024 the ruling is kept

  @id:guide-last-card-up @irregular.last-card-up
  Сценарий: A seventh card face up, by the players left
    Пусть the floor guide is open at irregular.last-card-up
    Когда the fact all-in is true
    И the fact betting-left is false
    Тогда under roberts, wsop-live-2024 и wsop-tournament-2024 the ruling is all-in-keeps
    И under tda the ruling is kept
    Когда the fact all-in is false
    И the fact betting-left is true
    И the fact heads-up is true
    И the fact first is true
    Тогда under roberts и wsop-tournament-2024 the ruling is both-up
    И under wsop-live-2024 the ruling is all-up
    И under tda the ruling is replaced
    Когда the fact first is false
    Тогда under roberts и wsop-tournament-2024 the ruling is second-may-declare
    И under wsop-live-2024 the ruling is may-declare
    Когда the fact heads-up is false
    Тогда under roberts и wsop-tournament-2024 the ruling is rest-down
    И under wsop-live-2024 the ruling is may-declare
    Когда the fact first is true
    Тогда under roberts и wsop-tournament-2024 the ruling is rest-down
    И under wsop-live-2024 the ruling is all-up

  @id:guide-fouled-deck @irregular.fouled-deck
  Сценарий: Which faults in the deck void a hand
    Пусть the floor guide is open at irregular.fouled-deck
    Когда the fact duplicate is true
    Тогда the ruling is void
    Когда the fact duplicate is false
    И the fact foreign is true
    Тогда the ruling is void-for-the-back
    Когда the fact foreign is false
    Тогда the ruling is stands

  @id:guide-wrong-count @irregular.wrong-count
  Сценарий: Too many cards, too few, or only the seventh missing
    Пусть the floor guide is open at irregular.wrong-count
    Когда the fact only-last is false
    Тогда the ruling is dead-hand
    Когда the fact only-last is true
    Тогда the ruling is may-be-live

  @id:guide-announcements @irregular.announcements
  Сценарий: The dealer calls pairs and raises, and no possible hands
    Пусть the floor guide is open at irregular.announcements
    Тогда the ruling is announce

  @id:guide-wrong-bring-in @irregular.wrong-bring-in
  Сценарий: A wrong bring-in, before and after the next player acts
    Пусть the floor guide is open at irregular.wrong-bring-in
    Когда the fact next-acted is false
    Тогда the ruling is corrected
    Когда the fact next-acted is true
    Тогда the ruling is stands

  @id:guide-absent-player @irregular.absent-player
  Сценарий: An absent player, in a cash game and in a tournament
    Пусть the floor guide is open at irregular.absent-player
    Когда the fact back is true
    И the fact seated is false
    Тогда under roberts и wsop-live-2024 the ruling is plays
    И under tda и wsop-tournament-2024 the ruling is killed
    Когда the fact back is false
    И the fact seated is true
    Тогда under roberts и wsop-live-2024 the ruling is killed-in-turn
    И under tda и wsop-tournament-2024 the ruling is abandoned

  @id:guide-out-of-turn @irregular.out-of-turn
  Сценарий: When an action out of turn binds
    Пусть the floor guide is open at irregular.out-of-turn
    Когда the fact early-check is true
    И the fact early-fold is false
    И the fact chips-between is false
    И the fact changed is false
    Тогда under roberts the ruling is check-binds
    И under tda и wsop-tournament-2024 the ruling is binds
    И under wsop-live-2024 the ruling is binds-in-cash
    Когда the fact early-check is false
    Тогда under roberts the ruling is may-bind
    Когда the fact chips-between is true
    И the fact changed is true
    Тогда under roberts the ruling is free
    И under tda и wsop-tournament-2024 the ruling is released
    И under wsop-live-2024 the ruling is released-in-cash
    Когда the fact early-fold is true
    Тогда under tda и wsop-tournament-2024 the ruling is fold-binds

  @id:guide-skipped-player @irregular.skipped-player
  Сценарий: How soon a skipped player must speak up
    Пусть the floor guide is open at irregular.skipped-player
    Когда the fact two-behind is false
    И the fact three-behind is false
    И the fact substantial-behind is false
    Тогда under roberts the ruling is before-three
    И under wsop-live-2024 the ruling is before-two
    И under tda и wsop-tournament-2024 the ruling is in-time
    Когда the fact two-behind is true
    И the fact substantial-behind is true
    Тогда under roberts the ruling is before-three
    И under wsop-live-2024 the ruling is after-two
    И under tda и wsop-tournament-2024 the ruling is too-late
    Когда the fact three-behind is true
    Тогда under roberts the ruling is after-three

  @id:guide-string-bet @irregular.string-bet
  Сценарий: A raise in several moves is a raise or a call
    Пусть the floor guide is open at irregular.string-bet
    Когда the fact announced is true
    Тогда under roberts и wsop-live-2024 the ruling is raise
    И under tda и wsop-tournament-2024 the ruling is raise-as-named
    Когда the fact announced is false
    И the fact all-needed is true
    И the fact half-in is true
    Тогда the ruling is call-by-the-chips
    Когда the fact all-needed is false
    Тогда the ruling is least-raise
    Когда the fact half-in is false
    Тогда the ruling is call

  @id:guide-oversize-chip @irregular.oversize-chip
  Сценарий: One large chip is a call, unless a raise is announced
    Пусть the floor guide is open at irregular.oversize-chip
    Когда the fact announced is false
    Тогда the ruling is call
    Когда the fact announced is true
    Тогда the ruling is raise

  @id:guide-underbet @irregular.underbet
  Сценарий: A bet that is too small is corrected during its round
    Пусть the floor guide is open at irregular.underbet
    Когда the fact street-over is false
    И the fact under-half is true
    Тогда the ruling is call
    Когда the fact under-half is false
    Тогда under roberts и wsop-live-2024 the ruling is corrected
    И under tda и wsop-tournament-2024 the ruling is corrected-for-all
    Когда the fact street-over is true
    Тогда the ruling is stands

  @id:guide-fold-with-no-bet @irregular.fold-with-no-bet
  Сценарий: Whether a seat that folded with no bet is still dealt to
    Пусть the floor guide is open at irregular.fold-with-no-bet
    Тогда under roberts и wsop-live-2024 the ruling is still-dealt
    И under tda и wsop-tournament-2024 the ruling is binds

  @id:guide-upcards-picked-up @irregular.upcards-picked-up
  Сценарий: Picking up the upcards is a fold only against a bet
    Пусть the floor guide is open at irregular.upcards-picked-up
    Когда the fact facing is true
    Тогда the ruling is dead-hand
    Когда the fact facing is false
    Тогда the ruling is live

  @id:guide-unprotected-hand @irregular.unprotected-hand
  Сценарий: An unprotected hand has no claim
    Пусть the floor guide is open at irregular.unprotected-hand
    Тогда under roberts и wsop-live-2024 the ruling is no-redress
    И under tda и wsop-tournament-2024 the ruling is uncalled-bet-back

  @id:guide-miscalled-hand @irregular.miscalled-hand
  Сценарий: The cards count until the next hand begins
    Пусть the floor guide is open at irregular.miscalled-hand
    Когда the fact next-hand is false
    Тогда the ruling is cards-speak
    Когда the fact next-hand is true
    Тогда under roberts, tda и wsop-tournament-2024 the ruling is stands
    И under wsop-live-2024 the ruling is stands-unless-the-house-erred

  @id:guide-beaten-on-board @irregular.beaten-on-board
  Сценарий: A hopeless call is not given back
    Пусть the floor guide is open at irregular.beaten-on-board
    Тогда the ruling is no-refund

  @id:guide-dealer-card-exposed @irregular.dealer-card-exposed
  Сценарий: An exposed dealer’s card voids the round
    Пусть the floor guide is open at irregular.dealer-card-exposed
    Тогда the ruling is void

  @id:guide-player-miscount @irregular.player-miscount
  Сценарий: A player’s miscounted hand is void
    Пусть the floor guide is open at irregular.player-miscount
    Тогда the ruling is hand-void

  @id:guide-dealer-miscount @irregular.dealer-miscount
  Сценарий: A dealer with four cards, and with any other wrong number
    Пусть the floor guide is open at irregular.dealer-miscount
    Когда the fact four is true
    Тогда the ruling is fifth-card
    Когда the fact four is false
    Тогда the ruling is void

  @id:guide-face-up-card @irregular.face-up-card
  Сценарий: One face-up card is discarded, and two void the round
    Пусть the floor guide is open at irregular.face-up-card
    Когда the fact several is false
    Тогда the ruling is discarded
    Когда the fact several is true
    Тогда the ruling is void

  @id:guide-card-drawn-in-error @irregular.card-drawn-in-error
  Сценарий: An unseen card drawn by mistake is dealt next
    Пусть the floor guide is open at irregular.card-drawn-in-error
    Тогда the ruling is next-card

  @id:guide-shuffler-fault @irregular.shuffler-fault
  Сценарий: A jam or a wrong stub voids the round
    Пусть the floor guide is open at irregular.shuffler-fault
    Тогда the ruling is void

  @id:guide-sharing-information @irregular.sharing-information
  Сценарий: Sharing cards kills the hand
    Пусть the floor guide is open at irregular.sharing-information
    Тогда the ruling is dead-hand

  @id:guide-wrong-backbet @irregular.wrong-backbet
  Сценарий: A wrong BackBet, before and after the dealer shows
    Пусть the floor guide is open at irregular.wrong-backbet
    Когда the fact revealed is false
    Тогда the ruling is corrected
    Когда the fact revealed is true
    Тогда the ruling is supervisor

  @id:guide-late-bet @irregular.late-bet
  Сценарий: A late bet does not play
    Пусть the floor guide is open at irregular.late-bet
    Тогда the ruling is no-action

  @id:guide-jackpot-hand @irregular.jackpot-hand
  Сценарий: A jackpot hand is checked before it is paid
    Пусть the floor guide is open at irregular.jackpot-hand
    Тогда the ruling is verify

  @id:guide-no-free-fold @irregular.fold-with-no-bet
  Сценарий: Where a fold needs a bet, the player is asked to check
    Пусть параметр заведения seven-card.fold-without-bet равен false
    И the floor guide is open at irregular.fold-with-no-bet
    Тогда the ruling is not-allowed
