# language: ru
# Создано из features/en/24-void-rounds.feature и каталогов перевода. Не редактируйте.
Функция: Void and dead hands

  Контекст:
    Пусть идёт игра в карибский стад с балансом 100
    И счётчик джекпота показывает 20 000
    И счётчик получает 70 % каждой ставки на джекпот
    И бокс 1 получит K♥ J♥ 9♥ 7♥ 2♥
    И бокс 2 получит Q♣ Q♦ 8♥ 6♠ 4♣
    И дилер получит A♠ K♠ 9♦ 6♥ 3♣

  @id:void-round @irregular.void
  Сценарий: A void round gives back every bet, even on a hand that had folded
    Когда игрок ставит анте 10 на бокс 1
    И игрок ставит анте 10 на бокс 2
    И игрок делает ставку на джекпот на боксе 1
    И игрок нажимает кнопку Сдать
    И игрок пасует на боксе 1
    И the round is ruled void
    Тогда на балансе 100
    И приз джекпота на боксе 1 составляет 0
    И счётчик теперь показывает 20 000

  @id:void-hand @irregular.void @caribbean.win
  Сценарий: One hand is void, and the other plays on
    Когда игрок ставит анте 10 на бокс 1
    И игрок ставит анте 10 на бокс 2
    И игрок делает ставку на джекпот на боксе 1
    И игрок нажимает кнопку Сдать
    И игрок играет на боксе 1
    И the hand on spot 1 is ruled void
    И игрок играет на боксе 2
    Тогда чистый итог на боксе 1 составляет 0
    И чистый итог на боксе 2 составляет +30
    И счётчик теперь показывает 20 000

  @id:dead-caribbean-hand @irregular.dead-hand
  Сценарий: A dead hand loses its bets, and wins no jackpot prize
    Когда игрок ставит анте 10 на бокс 1
    И игрок делает ставку на джекпот на боксе 1
    И игрок нажимает кнопку Сдать
    И the hand on spot 1 is ruled dead
    Тогда чистый итог на боксе 1 составляет -11

  @id:too-late-to-void @irregular.void
  Сценарий: A round that has been settled cannot be made void
    Когда игрок ставит анте 10 на бокс 2
    И игрок нажимает кнопку Сдать
    И игрок нажимает кнопку Играть
    И the round is ruled void
    Тогда это запрещено правилом irregular.void
