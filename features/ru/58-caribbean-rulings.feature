# language: ru
# Создано из features/en/58-caribbean-rulings.feature и каталогов перевода. Не редактируйте.
Функция: По какому своду решают споры за столом карибского стада

  Контекст:
    Пусть идёт игра в карибский стад за живым столом

  @id:rulings-dealer-card-in-the-deal @irregular.dealer-card-exposed @irregular.table-rulings
  Структура сценария: Своды расходятся насчёт карты дилера, засвеченной при сдаче
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.dealer-card-exposed
    Когда факт in-the-deal имеет значение true
    Тогда выносится решение <решение>

    Примеры:
      | # | свод решений | решение      |
      | 1 | france-2007  | deal-on      |
      | 2 | practice     | void         |
      | 3 | undecided    | books-differ |

  @id:rulings-dealer-card-later @irregular.dealer-card-exposed @irregular.table-rulings
  Структура сценария: Если карта дилера засвечена после сдачи, раунд аннулируется
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.dealer-card-exposed
    Когда факт in-the-deal имеет значение false
    Тогда выносится решение void

    Примеры:
      | # | свод решений |
      | 1 | france-2007  |
      | 2 | practice     |
      | 3 | undecided    |

  @id:rulings-player-miscount @irregular.player-miscount @irregular.table-rulings
  Структура сценария: Своды расходятся в том, аннулировать ли руку или раунд при неверном числе карт у игрока
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.player-miscount
    Тогда выносится решение <решение>

    Примеры:
      | # | свод решений | решение      |
      | 1 | france-2007  | round-void   |
      | 2 | practice     | hand-void    |
      | 3 | undecided    | books-differ |

  @id:rulings-dealer-four-cards @irregular.dealer-miscount @irregular.table-rulings
  Структура сценария: Своды расходятся в том, берёт ли дилер с четырьмя картами пятую
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.dealer-miscount
    Когда факт four имеет значение true
    Тогда выносится решение <решение>

    Примеры:
      | # | свод решений | решение        |
      | 1 | france-2007  | void-with-four |
      | 2 | practice     | fifth-card     |
      | 3 | undecided    | books-differ   |

  @id:rulings-dealer-miscount @irregular.dealer-miscount @irregular.table-rulings
  Структура сценария: При любом другом неверном числе карт у дилера раунд аннулируется по всем сводам
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.dealer-miscount
    Когда факт four имеет значение false
    Тогда выносится решение void

    Примеры:
      | # | свод решений |
      | 1 | france-2007  |
      | 2 | practice     |
      | 3 | undecided    |

  @id:rulings-sharing-information @irregular.sharing-information @irregular.table-rulings
  Структура сценария: Своды расходятся насчёт игроков, которые сообщают друг другу свои карты
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.sharing-information
    Тогда выносится решение <решение>

    Примеры:
      | # | свод решений | решение      |
      | 1 | france-2007  | round-void   |
      | 2 | practice     | dead-hand    |
      | 3 | undecided    | books-differ |

  @id:rulings-late-bet @irregular.late-bet @irregular.table-rulings
  Структура сценария: Только во Франции можно ставить на бонус во время сдачи
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.late-bet
    Тогда выносится решение <решение>

    Примеры:
      | # | свод решений | решение        |
      | 1 | france-2007  | only-the-bonus |
      | 2 | practice     | no-action      |
      | 3 | undecided    | no-action      |

  @id:rulings-player-card-exposed @irregular.player-card-exposed @irregular.table-rulings
  Структура сценария: Засвеченная карта игрока не считается неправильной сдачей
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.player-card-exposed
    Тогда выносится решение deal-on

    Примеры:
      | # | свод решений |
      | 1 | france-2007  |
      | 2 | practice     |
      | 3 | undecided    |

  @id:rulings-early-look @irregular.early-look @irregular.table-rulings
  Структура сценария: Если карты посмотрели до окончания сдачи, во Франции рука аннулируется, а в других местах решает флор
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.early-look
    Тогда выносится решение <решение>

    Примеры:
      | # | свод решений | решение       |
      | 1 | france-2007  | hand-void     |
      | 2 | practice     | floor-decides |
      | 3 | undecided    | floor-decides |

  @id:france-rulings @irregular.wrong-backbet @irregular.shuffler-fault @irregular.player-miscount @irregular.table-rulings
  Сценарий: Французский свод даёт свои решения, а где он молчит, действует общепринятая практика
    Пусть действует свод правил france-2007
    И раздел спорных ситуаций открыт на правиле irregular.player-miscount
    Тогда выносится решение round-void
    Пусть раздел спорных ситуаций открыт на правиле irregular.shuffler-fault
    Тогда выносится решение void
    Пусть раздел спорных ситуаций открыт на правиле irregular.wrong-backbet
    Когда факт revealed имеет значение false
    Тогда выносится решение corrected

  @id:rulings-on-the-deck @irregular.face-up-card @irregular.card-drawn-in-error @irregular.shuffler-fault
  Структура сценария: Одну перевёрнутую карту, снятую по ошибке карту и сбой машинки разбирают одинаково по любому своду
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.face-up-card
    Когда факт several имеет значение false
    Тогда выносится решение discarded
    Пусть раздел спорных ситуаций открыт на правиле irregular.card-drawn-in-error
    Когда факт face-seen имеет значение false
    Тогда выносится решение next-card
    Когда факт face-seen имеет значение true
    Тогда выносится решение discarded
    Пусть раздел спорных ситуаций открыт на правиле irregular.shuffler-fault
    Тогда выносится решение void

    Примеры:
      | # | свод решений |
      | 1 | france-2007  |
      | 2 | practice     |
      | 3 | undecided    |

  @id:rulings-on-the-bets @irregular.wrong-backbet @irregular.jackpot-hand
  Структура сценария: Неверный бет и руку с джекпотом разбирают одинаково по любому своду
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.wrong-backbet
    Когда факт revealed имеет значение false
    Тогда выносится решение corrected
    Когда факт revealed имеет значение true
    Тогда выносится решение supervisor
    Пусть раздел спорных ситуаций открыт на правиле irregular.jackpot-hand
    Тогда выносится решение verify

    Примеры:
      | # | свод решений |
      | 1 | france-2007  |
      | 2 | practice     |
      | 3 | undecided    |

  @id:rulings-face-up-cards @irregular.face-up-card @irregular.table-rulings
  Структура сценария: При нескольких перевёрнутых картах в колоде раунд аннулируется везде, кроме Франции
    Пусть параметр заведения rulings равен <свод решений>
    И раздел спорных ситуаций открыт на правиле irregular.face-up-card
    Когда факт several имеет значение true
    Тогда выносится решение <решение>

    Примеры:
      | # | свод решений | решение        |
      | 1 | france-2007  | each-discarded |
      | 2 | practice     | void           |
      | 3 | undecided    | books-differ   |
