# language: es
# Generated from features/en/13-no-limit.feature and the catalogs. Do not edit.
Característica: No limit

  Antecedentes:
    Dado a no-limit game of seven-card stud
    Y the ante is 1

  @id:no-limit-opening @bring-in.no-limit @bring-in.full-bet
  Ejemplo: The low card may open for any amount from the bring-in up
    Dado a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Entonces seat 3 may only bring it in for 2 or bet anything from 2 to 99
    Cuando seat 3 bets 7
    Entonces seat 1 may only fold, call 7 or raise to anything from 14 to 99

  @id:no-limit-least-bet @betting.no-limit
  Ejemplo: The least bet on any street is the bring-in
    Dado a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥
    Y seat 1 bets 1
    Entonces that is refused under rule betting.no-limit
    Y seat 1 may only fold, check or bet anything from 2 to 97

  @id:no-limit-least-raise @betting.minimum-raise
  Esquema del escenario: A raise must add at least the last bet or raise
    Dado a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 raises to <raise>
    Entonces seat 2 may only <choices>

    Ejemplos:
      | # | raise | choices                                          |
      | 1 | 4     | fold, call 4 or raise to anything from 6 to 99   |
      | 2 | 10    | fold, call 10 or raise to anything from 18 to 99 |
      | 3 | 35    | fold, call 35 or raise to anything from 68 to 99 |

  @id:no-limit-raise-too-small @betting.minimum-raise
  Ejemplo: A smaller raise is refused
    Dado a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 raises to 10
    Y seat 2 raises to 17
    Entonces that is refused under rule betting.minimum-raise

  @id:no-limit-has-no-cap @betting.minimum-raise
  Ejemplo: No limit has no cap
    Dado a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 raises to 4
    Y seat 2 raises to 6
    Y seat 3 raises to 8
    Y seat 1 raises to 10
    Y seat 2 raises to 12
    Entonces seat 3 may only fold, call 12 or raise to anything from 14 to 99

  @id:no-more-than-the-stack @all-in.table-stakes
  Ejemplo: Nobody bets more than their stack
    Dado a table of 3, with 100 each
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y seat 3 brings it in
    Y seat 1 raises to 100
    Entonces that is refused under rule all-in.table-stakes

  @id:no-limit-short-all-in @all-in.no-limit-reopening
  Ejemplo: An all-in short of a full raise gives earlier callers no new raise
    Dado the stacks are 23, 100, 26 and 100
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥ 2♦
    Y seat 1 goes all-in for 20
    Y seat 2 calls
    Y seat 3 goes all-in for 23
    Y seat 4 calls
    Entonces seat 2 may only fold or call 23
    Cuando seat 2 raises to 43
    Entonces that is refused under rule all-in.no-limit-reopening

  @id:no-limit-raise-over-short-all-in @all-in.no-limit-reopening
  Ejemplo: A player yet to act may raise a short all-in by the last full bet
    Dado the stacks are 100, 26 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥
    Y seat 1 bets 20
    Y seat 2 goes all-in for 23
    Entonces seat 3 may only fold, call 23 or raise to anything from 43 to 97

  @id:no-limit-all-ins-add-up @all-in.no-limit-reopening
  Ejemplo: Short all-ins reopen the betting only for those who now face a full raise
    Dado the stacks are 100, 17, 100 and 23
    Cuando tercera calle comes K♦ 9♥ 8♣ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥ 2♦
    Y seat 1 bets 10
    Y seat 2 goes all-in for 14
    Y seat 3 calls
    Y seat 4 goes all-in for 20
    Entonces seat 1 may only fold, call 20 or raise to anything from 30 to 97
    Cuando seat 1 calls
    Entonces seat 3 may only fold or call 20

  @id:no-limit-bet-for-less @betting.no-limit @all-in.no-limit-reopening
  Ejemplo: A player may go all-in for less than the least bet
    Dado the stacks are 4, 100 and 100
    Cuando tercera calle comes K♦ 9♥ 3♣
    Y the round is checked or called to its end
    Y cuarta calle comes Q♠ 7♦ 5♥
    Entonces seat 1 may only fold, check or bet 1
    Cuando seat 1 goes all-in for 1
    Entonces seat 2 may only fold, call 1 or raise to anything from 3 to 97
