# language: ru
# Создано из features/en/46-floor-guide-more-games.feature и каталогов перевода. Не редактируйте.
Функция: Решения, которые зависят от игры или структуры ставок

  @id:guide-pot-said @irregular.vague-words
  Сценарий: При пот-лимите слово «банк» задаёт сумму
    Пусть раздел спорных ситуаций открыт на правиле irregular.vague-words
    Когда факт conditional имеет значение false
    И факт said-pot имеет значение true
    И факт pot-limit имеет значение true
    Тогда выносится решение the-pot

  @id:guide-pot-counted @irregular.count-asked
  Сценарий: При пот-лимите дилер считает банк по просьбе игрока
    Пусть раздел спорных ситуаций открыт на правиле irregular.count-asked
    Когда факт of-the-pot имеет значение true
    И факт pot-limit имеет значение true
    Тогда выносится решение pot-counted

  @id:guide-chip-over-the-pot @irregular.oversize-chip
  Сценарий: При пот-лимите слово «рейз» с одной очень крупной фишкой означает повышение на банк
    Пусть раздел спорных ситуаций открыт на правиле irregular.oversize-chip
    Когда факт announced имеет значение true
    И факт pot-limit имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение raise-of-the-pot
    И согласно tda и wsop-tournament-2024 выносится решение raise-to-the-most

  @id:guide-over-the-pot-cash @irregular.over-the-pot
  Сценарий: В кэш-игре ставку больше банка уменьшают, пока на неё не ответили все
    Пусть раздел спорных ситуаций открыт на правиле irregular.over-the-pot
    Когда факт all-acted имеет значение false
    Тогда согласно roberts и wsop-live-2024 выносится решение cut-back
    Когда факт all-acted имеет значение true
    Тогда согласно roberts и wsop-live-2024 выносится решение accepted

  @id:guide-over-the-pot-tournament @irregular.over-the-pot
  Сценарий: В турнире неверный подсчёт банка можно исправить позже, чем ошибку самого игрока
    Пусть раздел спорных ситуаций открыт на правиле irregular.over-the-pot
    Когда факт miscounted имеет значение false
    И факт substantial-after имеет значение false
    Тогда согласно tda и wsop-tournament-2024 выносится решение announced
    Когда факт substantial-after имеет значение true
    Тогда согласно tda и wsop-tournament-2024 выносится решение too-late
    Когда факт miscounted имеет значение true
    И факт next-street имеет значение false
    Тогда согласно tda и wsop-tournament-2024 выносится решение recounted
    Когда факт next-street имеет значение true
    Тогда согласно tda и wsop-tournament-2024 выносится решение street-is-over

  @id:guide-over-the-spread @irregular.over-the-spread
  Сценарий: Ставку выше диапазона уменьшают, пока идёт круг
    Пусть раздел спорных ситуаций открыт на правиле irregular.over-the-spread
    Когда факт street-over имеет значение false
    Тогда выносится решение cut-back
    Когда факт street-over имеет значение true
    Тогда выносится решение floor-decides

  @id:guide-razz-announcements @irregular.announcements
  Сценарий: В раззе дилер объявляет старшую карту и младшую открытую комбинацию
    Пусть идёт игра в разз с лимитами 4/8
    И раздел спорных ситуаций открыт на правиле irregular.announcements
    Тогда согласно roberts выносится решение announce-for-low
    И согласно tda, wsop-live-2024 и wsop-tournament-2024 выносится решение announce-every-pair
