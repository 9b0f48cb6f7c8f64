# language: ru
# Создано из features/en/25-floor-guide.feature и каталогов перевода. Не редактируйте.
Функция: Поиск решения

  @id:guide-exposed-down-card @irregular.exposed-down-card @irregular.floor-rules
  Сценарий: Засвеченная закрытая карта в разных сводах правил
    Пусть раздел спорных ситуаций открыт на правиле irregular.exposed-down-card
    Когда факт both имеет значение false
    Тогда согласно roberts выносится решение upcard-no-bring-in
    И согласно tda выносится решение upcard
    И согласно wsop-live-2024 выносится решение upcard-if-alone
    И согласно wsop-tournament-2024 выносится решение misdeal
    Когда факт both имеет значение true
    Тогда согласно roberts выносится решение dead-hand
    И согласно tda и wsop-live-2024 выносится решение misdeal-for-both
    И согласно wsop-tournament-2024 выносится решение misdeal

  @id:guide-two-players-exposed @irregular.exposed-down-card
  Сценарий: У двух игроков засвечено по закрытой карте
    Пусть раздел спорных ситуаций открыт на правиле irregular.exposed-down-card
    Когда факт both имеет значение false
    И факт another имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение misdeal-for-two-players
    И согласно tda выносится решение upcard
    И согласно wsop-tournament-2024 выносится решение misdeal

  @id:guide-exposed-and-third-up @irregular.exposed-down-card
  Сценарий: Закрытая карта засвечена, и последняя карта тоже сдана в открытую
    Пусть раздел спорных ситуаций открыт на правиле irregular.exposed-down-card
    Когда факт both имеет значение false
    И факт last-up имеет значение true
    Тогда согласно roberts, tda и wsop-live-2024 выносится решение no-rule
    И согласно wsop-tournament-2024 выносится решение misdeal

  @id:guide-misdeal @irregular.misdeal
  Сценарий: Когда объявлять неправильную сдачу поздно
    Пусть раздел спорных ситуаций открыт на правиле irregular.misdeal
    Когда факт two-acted имеет значение false
    И факт substantial имеет значение false
    И факт one-card имеет значение false
    Тогда согласно roberts выносится решение misdeal
    И согласно wsop-live-2024 выносится решение misdeal-in-cash
    И согласно tda и wsop-tournament-2024 выносится решение replay
    Когда факт one-card имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение put-right
    И согласно wsop-tournament-2024 выносится решение put-right-in-a-tournament
    И согласно tda выносится решение replay
    Когда факт one-card имеет значение false
    И факт two-acted имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение too-late
    И согласно tda и wsop-tournament-2024 выносится решение replay
    Когда факт substantial имеет значение true
    Тогда согласно tda и wsop-tournament-2024 выносится решение play-on

  @id:guide-boxed-card @irregular.boxed-card
  Сценарий: Одна перевёрнутая карта и несколько
    Пусть раздел спорных ситуаций открыт на правиле irregular.boxed-card
    Когда факт several имеет значение false
    Тогда выносится решение scrap
    Когда факт several имеет значение true
    И факт opening имеет значение true
    Тогда согласно roberts выносится решение misdeal
    И согласно wsop-live-2024 выносится решение void
    И согласно tda и wsop-tournament-2024 выносится решение misdeal-on-the-deal
    Когда факт opening имеет значение false
    Тогда согласно tda и wsop-tournament-2024 выносится решение scraps

  @id:guide-card-off-the-table @irregular.card-off-the-table
  Сценарий: Карта упала со стола при сдаче или у игрока
    Пусть раздел спорных ситуаций открыт на правиле irregular.card-off-the-table
    Когда факт dealt-off имеет значение true
    Тогда выносится решение exposed
    Когда факт dealt-off имеет значение false
    Тогда согласно roberts и tda выносится решение plays
    И согласно wsop-live-2024 и wsop-tournament-2024 выносится решение may-be-dead

  @id:guide-premature-card @irregular.premature-card
  Сценарий: Сданную раньше времени карту откладывают, оставляют или втасовывают обратно
    Пусть раздел спорных ситуаций открыт на правиле irregular.premature-card
    Когда факт seen имеет значение false
    Тогда согласно roberts выносится решение set-aside
    И согласно tda, wsop-live-2024 и wsop-tournament-2024 выносится решение reshuffle
    Когда факт seen имеет значение true
    Тогда согласно roberts выносится решение kept

  @id:guide-burn-error @irregular.burn-error
  Сценарий: Ошибку при сжигании исправляют или оставляют как есть
    Пусть раздел спорных ситуаций открыт на правиле irregular.burn-error
    Когда факт seen имеет значение false
    И факт street-begun имеет значение false
    Тогда согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение restore
    И согласно tda выносится решение stop
    Когда факт street-begun имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение floor-decides
    И согласно tda и wsop-tournament-2024 выносится решение stands
    Когда факт seen имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение kept
    И согласно wsop-tournament-2024 выносится решение stands
    Когда факт street-begun имеет значение false
    Тогда согласно wsop-tournament-2024 выносится решение kept-in-a-tournament

  @id:guide-last-card-up @irregular.last-card-up
  Сценарий: Седьмая карта сдана в открытую: решение по числу оставшихся игроков
    Пусть раздел спорных ситуаций открыт на правиле irregular.last-card-up
    Когда факт all-in имеет значение true
    И факт betting-left имеет значение false
    Тогда согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение all-in-keeps
    И согласно tda выносится решение kept
    Когда факт all-in имеет значение false
    И факт betting-left имеет значение true
    И факт heads-up имеет значение true
    И факт first имеет значение true
    Тогда согласно roberts выносится решение both-up
    И согласно wsop-live-2024 и wsop-tournament-2024 выносится решение all-up
    И согласно tda выносится решение replaced
    Когда факт first имеет значение false
    Тогда согласно roberts выносится решение second-may-declare
    И согласно wsop-live-2024 и wsop-tournament-2024 выносится решение may-declare
    Когда факт heads-up имеет значение false
    Тогда согласно roberts выносится решение rest-down
    И согласно wsop-live-2024 и wsop-tournament-2024 выносится решение may-declare
    Когда факт first имеет значение true
    Тогда согласно roberts выносится решение rest-down
    И согласно wsop-live-2024 и wsop-tournament-2024 выносится решение all-up

  @id:guide-fouled-deck @irregular.fouled-deck
  Сценарий: Из-за каких изъянов колоды раздачу аннулируют
    Пусть раздел спорных ситуаций открыт на правиле irregular.fouled-deck
    Когда факт duplicate имеет значение true
    Тогда выносится решение void
    Когда факт duplicate имеет значение false
    И факт foreign имеет значение true
    Тогда выносится решение void-for-the-back
    Когда факт foreign имеет значение false
    Тогда выносится решение stands

  @id:guide-fault-kept-quiet @irregular.fouled-deck
  Сценарий: Игроку, который знал о дефекте колоды и поставил, могут ничего не вернуть
    Пусть раздел спорных ситуаций открыт на правиле irregular.fouled-deck
    Когда факт knew имеет значение true
    И факт duplicate имеет значение true
    И факт foreign имеет значение false
    Тогда согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение refund-at-risk
    И согласно tda выносится решение void
    Когда факт duplicate имеет значение false
    Тогда выносится решение stands
    Когда факт foreign имеет значение true
    Тогда выносится решение refund-at-risk

  @id:guide-wrong-count @irregular.wrong-count
  Сценарий: Карт слишком много, слишком мало или нет только седьмой
    Пусть раздел спорных ситуаций открыт на правиле irregular.wrong-count
    Когда факт only-last имеет значение false
    Тогда выносится решение dead-hand
    Когда факт only-last имеет значение true
    Тогда выносится решение may-be-live

  @id:guide-announcements @irregular.announcements
  Сценарий: Дилер объявляет пары и повышения, но не возможные комбинации
    Пусть раздел спорных ситуаций открыт на правиле irregular.announcements
    Тогда выносится решение announce

  @id:guide-wrong-bring-in @irregular.wrong-bring-in
  Сценарий: Ошибочный бринг-ин до и после хода следующего игрока
    Пусть раздел спорных ситуаций открыт на правиле irregular.wrong-bring-in
    Когда факт next-acted имеет значение false
    Тогда выносится решение corrected
    Когда факт next-acted имеет значение true
    Тогда выносится решение stands

  @id:guide-absent-player @irregular.absent-player
  Сценарий: Отсутствующий игрок в кэш-игре и в турнире
    Пусть раздел спорных ситуаций открыт на правиле irregular.absent-player
    Когда факт back имеет значение true
    И факт seated имеет значение false
    Тогда согласно roberts выносится решение plays
    И согласно wsop-live-2024 выносится решение floor-decides
    И согласно tda и wsop-tournament-2024 выносится решение killed
    Когда факт back имеет значение false
    И факт seated имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение killed-in-turn
    И согласно wsop-tournament-2024 выносится решение abandoned
    И согласно tda выносится решение may-be-penalised

  @id:guide-out-of-turn @irregular.out-of-turn
  Сценарий: Когда ход вне очереди остаётся в силе
    Пусть раздел спорных ситуаций открыт на правиле irregular.out-of-turn
    Когда факт early-check имеет значение true
    И факт early-fold имеет значение false
    И факт chips-between имеет значение false
    И факт changed имеет значение false
    Тогда согласно roberts выносится решение check-binds
    И согласно tda и wsop-tournament-2024 выносится решение binds
    И согласно wsop-live-2024 выносится решение binds-in-cash
    Когда факт early-check имеет значение false
    Тогда согласно roberts выносится решение may-bind
    Когда факт chips-between имеет значение true
    Тогда согласно roberts выносится решение may-bind-after-a-call
    Когда факт changed имеет значение true
    Тогда согласно roberts выносится решение free
    И согласно tda и wsop-tournament-2024 выносится решение released
    И согласно wsop-live-2024 выносится решение released-in-cash
    Когда факт early-fold имеет значение true
    Тогда согласно tda и wsop-tournament-2024 выносится решение fold-binds
    И согласно roberts и wsop-live-2024 выносится решение fold-in-cash

  @id:guide-early-check-heads-up @irregular.out-of-turn
  Сценарий: При двух игроках в турнире чек вне очереди лишает права повысить
    Пусть раздел спорных ситуаций открыт на правиле irregular.out-of-turn
    Когда факт changed имеет значение true
    И факт passive-heads-up имеет значение true
    Тогда согласно wsop-tournament-2024 выносится решение stays-passive
    И согласно tda выносится решение released

  @id:guide-skipped-player @irregular.skipped-player
  Сценарий: Как скоро пропущенный игрок должен заявить о себе
    Пусть раздел спорных ситуаций открыт на правиле irregular.skipped-player
    Когда факт two-behind имеет значение false
    И факт three-behind имеет значение false
    И факт substantial-behind имеет значение false
    Тогда согласно roberts выносится решение before-three
    И согласно wsop-live-2024 выносится решение before-two
    И согласно tda и wsop-tournament-2024 выносится решение in-time
    Когда факт two-behind имеет значение true
    И факт substantial-behind имеет значение true
    Тогда согласно roberts выносится решение before-three
    И согласно wsop-live-2024 выносится решение after-two
    И согласно tda и wsop-tournament-2024 выносится решение too-late
    Когда факт three-behind имеет значение true
    Тогда согласно roberts выносится решение after-three

  @id:guide-string-bet @irregular.string-bet
  Сценарий: Повышение в несколько движений считается повышением или коллом
    Пусть раздел спорных ситуаций открыт на правиле irregular.string-bet
    Когда факт announced имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение raise
    И согласно tda и wsop-tournament-2024 выносится решение raise-as-named
    Когда факт no-limit имеет значение true
    Тогда согласно roberts выносится решение raise-until-hands-rest
    И согласно wsop-live-2024 выносится решение call-then-one-move
    Когда факт announced имеет значение false
    И факт all-needed имеет значение true
    И факт half-in имеет значение true
    Тогда выносится решение call-by-the-chips
    Когда факт all-needed имеет значение false
    Тогда выносится решение least-raise
    Когда факт half-in имеет значение false
    Тогда выносится решение call

  @id:guide-oversize-chip @irregular.oversize-chip
  Сценарий: Одна крупная фишка означает колл, если не объявлено повышение
    Пусть раздел спорных ситуаций открыт на правиле irregular.oversize-chip
    Когда факт announced имеет значение false
    Тогда выносится решение call
    Когда факт announced имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение raise
    И согласно tda и wsop-tournament-2024 выносится решение raise-to-the-most

  @id:guide-underbet @irregular.underbet
  Сценарий: Слишком малую ставку исправляют, пока идёт её круг
    Пусть раздел спорных ситуаций открыт на правиле irregular.underbet
    Когда факт street-over имеет значение false
    И факт under-half имеет значение true
    Тогда выносится решение call
    Когда факт under-half имеет значение false
    Тогда согласно roberts и wsop-live-2024 выносится решение corrected
    И согласно tda и wsop-tournament-2024 выносится решение corrected-for-all
    Когда факт street-over имеет значение true
    Тогда выносится решение stands

  @id:guide-underbet-in-a-tournament @irregular.underbet
  Сценарий: В турнире слишком малую ставку исправляют, пока не сдана следующая улица
    Пусть раздел спорных ситуаций открыт на правиле irregular.underbet
    Когда факт street-over имеет значение true
    И факт still-time имеет значение true
    И факт under-half имеет значение false
    Тогда согласно tda и wsop-tournament-2024 выносится решение still-corrected
    И согласно roberts и wsop-live-2024 выносится решение stands
    Когда факт under-half имеет значение true
    Тогда согласно tda и wsop-tournament-2024 выносится решение still-a-call
    Когда факт still-time имеет значение false
    Тогда согласно tda и wsop-tournament-2024 выносится решение stands

  @id:guide-fold-with-no-bet @irregular.fold-with-no-bet
  Сценарий: Сдают ли дальше игроку, который спасовал без ставки
    Пусть раздел спорных ситуаций открыт на правиле irregular.fold-with-no-bet
    Тогда согласно roberts и wsop-live-2024 выносится решение still-dealt
    И согласно tda и wsop-tournament-2024 выносится решение binds

  @id:guide-no-cards-after-a-fold @irregular.fold-with-no-bet
  Структура сценария: Заведение вправе больше не сдавать спасовавшему без ставки
    Пусть параметр заведения seven-card.floor-rules равен <значение>
    И параметр заведения seven-card.deal-after-free-fold равен false
    И раздел спорных ситуаций открыт на правиле irregular.fold-with-no-bet
    Тогда выносится решение no-more-cards

    Примеры:
      | # | значение       |
      | 1 | roberts        |
      | 2 | wsop-live-2024 |

  @id:guide-upcards-picked-up @irregular.upcards-picked-up
  Сценарий: Если игрок поднял открытые карты, это пас только в ответ на ставку
    Пусть раздел спорных ситуаций открыт на правиле irregular.upcards-picked-up
    Когда факт facing имеет значение true
    Тогда выносится решение dead-hand
    Когда факт facing имеет значение false
    Тогда выносится решение live

  @id:guide-unprotected-hand @irregular.unprotected-hand
  Сценарий: За незащищённую руку претензии не принимают
    Пусть раздел спорных ситуаций открыт на правиле irregular.unprotected-hand
    Тогда согласно roberts и wsop-live-2024 выносится решение no-redress
    И согласно tda и wsop-tournament-2024 выносится решение uncalled-bet-back
    Когда факт tabled имеет значение true
    Тогда согласно tda и wsop-tournament-2024 выносится решение tabled-winner
    И согласно roberts и wsop-live-2024 выносится решение no-redress

  @id:guide-miscalled-hand @irregular.miscalled-hand
  Сценарий: Карты решают, пока не началась следующая раздача
    Пусть раздел спорных ситуаций открыт на правиле irregular.miscalled-hand
    Когда факт next-hand имеет значение false
    Тогда выносится решение cards-speak
    Когда факт next-hand имеет значение true
    Тогда согласно roberts и wsop-tournament-2024 выносится решение stands
    И согласно tda выносится решение reading-stands
    И согласно wsop-live-2024 выносится решение stands-unless-the-house-erred

  @id:guide-beaten-on-board @irregular.beaten-on-board
  Сценарий: Безнадёжный колл не возвращают
    Пусть раздел спорных ситуаций открыт на правиле irregular.beaten-on-board
    Тогда выносится решение no-refund

  @id:guide-dealer-card-exposed @irregular.dealer-card-exposed
  Сценарий: Из-за засвеченной карты дилера раунд аннулируют
    Пусть раздел спорных ситуаций открыт на правиле irregular.dealer-card-exposed
    Тогда выносится решение void

  @id:guide-player-miscount @irregular.player-miscount
  Сценарий: Руку игрока с неверным числом карт аннулируют
    Пусть параметр заведения caribbean.rulings равен practice
    И раздел спорных ситуаций открыт на правиле irregular.player-miscount
    Тогда выносится решение hand-void

  @id:guide-dealer-miscount @irregular.dealer-miscount
  Сценарий: У дилера четыре карты или любое другое неверное число
    Пусть параметр заведения caribbean.rulings равен practice
    И раздел спорных ситуаций открыт на правиле irregular.dealer-miscount
    Когда факт four имеет значение true
    Тогда выносится решение fifth-card
    Когда факт four имеет значение false
    Тогда выносится решение void

  @id:guide-face-up-card @irregular.face-up-card
  Сценарий: Одну перевёрнутую карту убирают, а из-за двух раунд аннулируют
    Пусть параметр заведения caribbean.rulings равен practice
    И раздел спорных ситуаций открыт на правиле irregular.face-up-card
    Когда факт several имеет значение false
    Тогда выносится решение discarded
    Когда факт several имеет значение true
    Тогда выносится решение void

  @id:guide-card-drawn-in-error @irregular.card-drawn-in-error
  Сценарий: Снятую по ошибке карту, которую никто не видел, сдают следующей
    Пусть раздел спорных ситуаций открыт на правиле irregular.card-drawn-in-error
    Тогда выносится решение next-card

  @id:guide-shuffler-fault @irregular.shuffler-fault
  Сценарий: Из-за сбоя машинки или неверного остатка колоды раунд аннулируют
    Пусть раздел спорных ситуаций открыт на правиле irregular.shuffler-fault
    Тогда выносится решение void

  @id:guide-sharing-information @irregular.sharing-information
  Сценарий: Если игрок сообщил свои карты, рука мертва
    Пусть параметр заведения caribbean.rulings равен practice
    И раздел спорных ситуаций открыт на правиле irregular.sharing-information
    Тогда выносится решение dead-hand

  @id:guide-wrong-backbet @irregular.wrong-backbet
  Сценарий: Неверный бет до и после вскрытия дилера
    Пусть раздел спорных ситуаций открыт на правиле irregular.wrong-backbet
    Когда факт revealed имеет значение false
    Тогда выносится решение corrected
    Когда факт revealed имеет значение true
    Тогда выносится решение supervisor

  @id:guide-late-bet @irregular.late-bet
  Сценарий: Поздняя ставка не играет
    Пусть раздел спорных ситуаций открыт на правиле irregular.late-bet
    Тогда выносится решение no-action

  @id:guide-jackpot-hand @irregular.jackpot-hand
  Сценарий: Руку с призом джекпота проверяют до выплаты
    Пусть раздел спорных ситуаций открыт на правиле irregular.jackpot-hand
    Тогда выносится решение verify

  @id:guide-no-free-fold @irregular.fold-with-no-bet
  Сценарий: Там, где пасовать можно только в ответ на ставку, игрока просят сделать чек
    Пусть параметр заведения seven-card.fold-without-bet равен false
    И раздел спорных ситуаций открыт на правиле irregular.fold-with-no-bet
    Тогда выносится решение not-allowed

  @id:guide-no-upcard @irregular.no-upcard
  Сценарий: Если все карты сданы в закрытую, флор открывает одну
    Пусть раздел спорных ситуаций открыт на правиле irregular.no-upcard
    Тогда выносится решение one-at-random

  @id:guide-joker @irregular.joker
  Сценарий: Джокер до и после сделанных ходов
    Пусть раздел спорных ситуаций открыт на правиле irregular.joker
    Когда факт acted-on имеет значение false
    И факт substantial имеет значение false
    Тогда согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение replaced
    И согласно tda выносится решение misdeal
    Когда факт acted-on имеет значение true
    И факт substantial имеет значение true
    Тогда согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение dead-hand
    И согласно tda выносится решение scrap
