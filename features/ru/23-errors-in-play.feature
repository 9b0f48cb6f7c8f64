# language: ru
# Создано из features/en/23-errors-in-play.feature и каталогов перевода. Не редактируйте.
Функция: Errors that change the play

  Контекст:
    Пусть идёт игра в семикарточный стад с лимитами 10/20
    И анте равно 1
    И игроков за столом 4, у каждого по 100

  @id:option-floor-rules-exposed-card @irregular.exposed-down-card
  Структура сценария: An exposed down card becomes the upcard, and turns out to be the low card
    Пусть параметр заведения floor-rules равен <значение>
    Когда the dealer exposes 2♣ in dealing 2♣ A♥ K♦ to seat 1
    И игроку 2 сдают ?? ?? 9♥
    И игроку 3 сдают ?? ?? 5♦
    И игроку 4 сдают ?? ?? J♠
    Тогда игрок 1 видит руку игрока 1 как A♥ K♦ 2♣
    И игрок <игрок> может только <варианты>

    Примеры:
      | # | значение       | игрок | варианты                                            |
      | 1 | roberts        | 2     | спасовать, поставить бринг-ин 5 или дополнить до 10 |
      | 2 | tda            | 1     | поставить бринг-ин 5 или дополнить до 10            |
      | 3 | wsop-live-2024 | 1     | поставить бринг-ин 5 или дополнить до 10            |

  @id:exposed-card-is-not-low @irregular.exposed-down-card @bring-in.lowest-card
  Сценарий: An exposed card that is not the lowest leaves the bring-in where it was
    Когда the dealer exposes A♥ in dealing 2♣ A♥ 3♦ to seat 1
    И игроку 2 сдают ?? ?? 9♥
    И игроку 3 сдают ?? ?? 5♦
    И игроку 4 сдают ?? ?? J♠
    Тогда игрок 3 должен поставить бринг-ин

  @id:option-floor-rules-exposed-misdeal @irregular.exposed-down-card
  Сценарий: In a tournament, one exposed down card can be a misdeal
    Пусть параметр заведения floor-rules равен wsop-tournament-2024
    Когда the dealer exposes 2♣ in dealing 2♣ A♥ K♦ to seat 1
    Тогда стеки теперь составляют 100, 100, 100 и 100

  @id:option-floor-rules-both-exposed @irregular.exposed-down-card
  Структура сценария: Both down cards are exposed
    Пусть параметр заведения floor-rules равен <значение>
    Когда the dealer exposes 2♣ A♥ in dealing 2♣ A♥ K♦ to seat 1
    Тогда стеки теперь составляют <стеки>

    Примеры:
      | # | значение             | стеки               |
      | 1 | roberts              | 100, 99, 99 и 99    |
      | 2 | tda                  | 100, 100, 100 и 100 |
      | 3 | wsop-live-2024       | 100, 100, 100 и 100 |
      | 4 | wsop-tournament-2024 | 100, 100, 100 и 100 |

  @id:five-card-exposed-card @irregular.exposed-down-card
  Сценарий: In five-card stud the exposed card is the upcard, and the second card goes down
    Пусть идёт игра в пятикарточный стад с лимитами 10/20
    Когда the dealer exposes K♦ in dealing K♦ 2♣ to seat 1
    И игроку 2 сдают ?? 9♥
    И игроку 3 сдают ?? 5♦
    И игроку 4 сдают ?? J♠
    Тогда игрок 2 видит руку игрока 1 как ?? K♦
    И игрок 3 должен поставить бринг-ин

  @id:wrong-bring-in-corrected @irregular.wrong-bring-in
  Структура сценария: A wrong bring-in is put right before the next player acts
    Пусть идёт игра в <игра> с лимитами 10/20
    Когда <начальная улица> приносит K♦ 3♦ 9♥ 3♣
    И seat 2 brings it in by mistake
    И the dealer corrects the bring-in
    Тогда игрок 4 должен поставить бринг-ин
    И стеки теперь составляют 99, 99, 99 и 99

    Примеры:
      | # | игра               | начальная улица |
      | 1 | семикарточный стад | третья улица    |
      | 2 | пятикарточный стад | вторая улица    |

  @id:wrong-bring-in-stands @irregular.wrong-bring-in
  Структура сценария: A wrong bring-in stands once the next player has acted
    Пусть идёт игра в <игра> с лимитами 10/20
    Когда <начальная улица> приносит K♦ 3♦ 9♥ 3♣
    И seat 2 brings it in by mistake
    И игрок 3 уравнивает
    И the dealer corrects the bring-in
    Тогда это запрещено правилом irregular.wrong-bring-in
    И игрок 4 может только спасовать, уравнять 5 или дополнить до 10
    Когда игрок 4 пасует
    И игрок 1 уравнивает
    Тогда круг торговли окончен
    И стеки теперь составляют 94, 94, 94 и 99

    Примеры:
      | # | игра               | начальная улица |
      | 1 | семикарточный стад | третья улица    |
      | 2 | пятикарточный стад | вторая улица    |

  @id:misdeal-in-time @irregular.misdeal
  Структура сценария: A misdeal gives back every ante and bet
    Пусть идёт игра в <игра> с лимитами 10/20
    Когда <начальная улица> приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 дополняет до 10
    И a misdeal is called
    Тогда стеки теперь составляют 100, 100, 100 и 100

    Примеры:
      | # | игра               | начальная улица |
      | 1 | семикарточный стад | третья улица    |
      | 2 | пятикарточный стад | вторая улица    |

  @id:misdeal-too-late @irregular.misdeal
  Структура сценария: After a call and a fold it is too late for a misdeal
    Пусть параметр заведения floor-rules равен <значение>
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 уравнивает
    И игрок 2 пасует
    И a misdeal is called
    Тогда это запрещено правилом irregular.misdeal

    Примеры:
      | # | значение             |
      | 1 | roberts              |
      | 2 | tda                  |
      | 3 | wsop-live-2024       |
      | 4 | wsop-tournament-2024 |

  @id:option-floor-rules-two-folds @irregular.misdeal
  Структура сценария: In a cash game, two folds make it too late for a misdeal
    Пусть параметр заведения floor-rules равен <значение>
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 пасует
    И игрок 2 пасует
    И a misdeal is called
    Тогда это запрещено правилом irregular.misdeal

    Примеры:
      | # | значение       |
      | 1 | roberts        |
      | 2 | wsop-live-2024 |

  @id:misdeal-after-two-folds @irregular.misdeal
  Структура сценария: In a tournament, a misdeal can still be called after two folds
    Пусть параметр заведения floor-rules равен <значение>
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 пасует
    И игрок 2 пасует
    И a misdeal is called
    Тогда стеки теперь составляют 100, 100, 100 и 100

    Примеры:
      | # | значение             |
      | 1 | tda                  |
      | 2 | wsop-tournament-2024 |

  @id:misdeal-after-three-folds @irregular.misdeal
  Сценарий: In a tournament, three folds make it too late for a misdeal
    Пусть параметр заведения floor-rules равен tda
    И игроков за столом 5, у каждого по 100
    Когда третья улица приносит K♦ 9♥ 8♣ 7♠ 3♣
    И игрок 5 ставит бринг-ин
    И игрок 1 пасует
    И игрок 2 пасует
    И игрок 3 пасует
    И a misdeal is called
    Тогда это запрещено правилом irregular.misdeal

  @id:misdeal-after-the-first-round @irregular.misdeal
  Сценарий: Once the next street has begun, it is too late for a misdeal
    Пусть игроков за столом 2, у каждого по 100
    Когда третья улица приносит K♦ 3♣
    И игрок 2 ставит бринг-ин
    И игрок 1 уравнивает
    И a misdeal is called
    Тогда это запрещено правилом irregular.misdeal

  @id:fouled-deck-voids @irregular.fouled-deck
  Сценарий: A fouled deck voids the hand, however far it has gone
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 уравнивает
    И игрок 2 уравнивает
    И игрок 3 пасует
    И четвёртая улица приносит Q♠ 7♦ 5♥
    И игрок 1 ставит 10
    И the deck is found to be fouled
    Тогда стеки теперь составляют 100, 100, 100 и 100

  @id:absent-low-card @irregular.dead-hand @bring-in.forced
  Структура сценария: A low card who is away still pays the bring-in, and loses it
    Пусть идёт игра в <игра> с лимитами 10/20
    Когда <начальная улица> приносит K♦ 9♥ 8♣ 3♣
    И seat 4's hand is ruled dead
    Тогда это запрещено правилом bring-in.forced
    Когда игрок 4 ставит бринг-ин
    И seat 4's hand is ruled dead
    И игрок 1 пасует
    И игрок 2 пасует
    Тогда игрок 3 выигрывает 9
    И стеки теперь составляют 99, 99, 108 и 94

    Примеры:
      | # | игра               | начальная улица |
      | 1 | семикарточный стад | третья улица    |
      | 2 | пятикарточный стад | вторая улица    |

  @id:killed-raise-goes-back @irregular.dead-hand @pot.uncalled-bet
  Сценарий: A hand is killed before its raise is called, and loses only the call
    Пусть параметр заведения floor-rules равен tda
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 дополняет до 10
    И игрок 2 повышает до 20
    И seat 2's hand is ruled dead
    Тогда игрок 2 забирает назад 10
    И игрок 3 может только спасовать, уравнять 10 или повысить до 20
    Когда игрок 3 уравнивает
    И игрок 4 уравнивает
    Тогда круг торговли окончен
    И банки составляют 44

  @id:killed-raise-partly-called @irregular.dead-hand @pot.uncalled-bet
  Сценарий: A killed hand gets back the part of its raise that a short all-in did not call
    Пусть параметр заведения floor-rules равен tda
    И стеки составляют 100, 100, 14 и 100
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 дополняет до 10
    И игрок 2 повышает до 20
    И игрок 3 идёт олл-ин на 13
    И seat 2's hand is ruled dead
    Тогда игрок 2 забирает назад 7
    И игрок 4 может только спасовать, уравнять 13 или дополнить до 20

  @id:killed-raise-stays @irregular.dead-hand
  Сценарий: In a cash game, a killed hand has no claim even to a raise that was not called
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 дополняет до 10
    И игрок 2 повышает до 20
    И seat 2's hand is ruled dead
    Тогда стеки теперь составляют 89, 79, 99 и 94
    И игрок 3 может только спасовать, уравнять 20 или повысить до 30

  @id:killed-raise-was-called @irregular.dead-hand
  Сценарий: A raise that has been called stays in the pot when its hand is killed
    Когда третья улица приносит K♦ 9♥ 8♣ 3♣
    И игрок 4 ставит бринг-ин
    И игрок 1 дополняет до 10
    И игрок 2 повышает до 20
    И игрок 3 уравнивает
    И seat 2's hand is ruled dead
    Тогда стеки теперь составляют 89, 79, 79 и 94
    И игрок 4 может только спасовать, уравнять 20 или повысить до 30

  @id:dead-at-the-showdown @irregular.dead-hand @pot.uncontested
  Сценарий: The best hand is ruled dead at the showdown
    Пусть игроков за столом 2, у каждого по 100
    И игрок 1 получит A♥ A♦ K♦ 9♣ 7♠ 4♥ 2♣
    И игрок 2 получит Q♥ Q♦ 3♣ 8♦ 6♠ J♥ 5♣
    Когда все делают чек или уравнивают до вскрытия
    И игрок 1 вскрывается
    И seat 1's hand is ruled dead
    Тогда игрок 2 выигрывает 12
