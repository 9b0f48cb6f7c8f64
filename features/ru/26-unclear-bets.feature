# language: ru
# Создано из features/en/26-unclear-bets.feature и каталогов перевода. Не редактируйте.
Функция: Поиск решения о неясной ставке

  @id:guide-spoken-action @irregular.spoken-action
  Сценарий: Слова обязывают, кроме случая, когда в турнире фишки выставлены раньше
    Пусть раздел спорных ситуаций открыт на правиле irregular.spoken-action
    Когда факт words-first имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение words-bind
    И согласно tda и wsop-tournament-2024 выносится решение words-first
    Когда факт words-first имеет значение false
    Тогда согласно roberts и wsop-live-2024 выносится решение words-bind
    И согласно tda и wsop-tournament-2024 выносится решение chips-first

  @id:guide-impossible-words @irregular.impossible-words
  Сценарий: Чек в ответ на ставку, колл или повышение без ставки
    Пусть раздел спорных ситуаций открыт на правиле irregular.impossible-words
    Когда факт said-check имеет значение true
    Тогда выносится решение no-raise
    Когда факт said-check имеет значение false
    И факт said-call имеет значение true
    Тогда выносится решение check
    Когда факт said-call имеет значение false
    Тогда выносится решение least-bet

  @id:guide-vague-words @irregular.vague-words
  Сценарий: Обещание, ставка в размере банка и сумма, у которой два значения
    Пусть раздел спорных ситуаций открыт на правиле irregular.vague-words
    Когда факт conditional имеет значение true
    Тогда выносится решение may-bind
    Когда факт conditional имеет значение false
    И факт said-pot имеет значение true
    Тогда выносится решение least-wager
    Когда факт said-pot имеет значение false
    Тогда выносится решение largest-within-the-pot

  @id:guide-opening-chip @irregular.opening-chip
  Сценарий: Если ставки нет, одна крупная фишка означает наибольшую ставку, на которую её хватает
    Пусть раздел спорных ситуаций открыт на правиле irregular.opening-chip
    Тогда выносится решение the-most

  @id:guide-several-chips @irregular.several-chips
  Сценарий: Несколько фишек считаются повышением, только если на колл хватило бы без одной из них и сверх него набирается половина повышения
    Пусть раздел спорных ситуаций открыт на правиле irregular.several-chips
    Когда факт each-needed имеет значение true
    И факт half-over имеет значение true
    Тогда выносится решение call-by-the-chips
    Когда факт each-needed имеет значение false
    Тогда выносится решение raise
    Когда факт half-over имеет значение false
    Тогда выносится решение call
    Когда факт last-chips имеет значение true
    Тогда согласно tda выносится решение all-in
    И согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение call

  @id:guide-chips-already-out @irregular.chips-already-out
  Сценарий: Что происходит с фишками прежней ставки
    Пусть раздел спорных ситуаций открыт на правиле irregular.chips-already-out
    Когда факт pulled-back имеет значение false
    И факт covered имеет значение false
    И факт disturbed имеет значение false
    Тогда выносится решение new-chips-only
    Когда факт disturbed имеет значение true
    Тогда выносится решение all-together
    Когда факт covered имеет значение true
    Тогда выносится решение added-to-enough
    Когда факт pulled-back имеет значение true
    Тогда согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение whole-chip
    И согласно tda выносится решение bound-by-half
    Когда факт covered имеет значение false
    Тогда согласно roberts, wsop-live-2024 и wsop-tournament-2024 выносится решение afresh
    И согласно tda выносится решение bound-to-call

  @id:guide-short-call @irregular.short-call
  Сценарий: Когда при неполном колле нужно доплатить
    Пусть раздел спорных ситуаций открыт на правиле irregular.short-call
    Когда факт misled имеет значение false
    И факт called имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение made-up
    И согласно tda и wsop-tournament-2024 выносится решение accepted
    Когда факт misled имеет значение true
    И факт called имеет значение false
    И факт first-bet имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение may-reconsider
    И согласно tda и wsop-tournament-2024 выносится решение full-call
    Когда факт first-bet имеет значение false
    Тогда согласно tda и wsop-tournament-2024 выносится решение floor-decides

  @id:guide-forward-motion @irregular.forward-motion
  Сценарий: Флор решает, как быть с фишками, двинутыми вперёд
    Пусть раздел спорных ситуаций открыт на правиле irregular.forward-motion
    Когда факт no-limit имеет значение false
    Тогда выносится решение floor-decides
    Когда факт no-limit имеет значение true
    Тогда согласно tda, wsop-live-2024 и wsop-tournament-2024 выносится решение at-most-a-call
    И согласно roberts выносится решение not-binding

  @id:guide-chips-behind @irregular.chips-behind
  Сценарий: Флор решает, как быть с фишками, найденными после олл-ина
    Пусть раздел спорных ситуаций открыт на правиле irregular.chips-behind
    Тогда выносится решение floor-decides
