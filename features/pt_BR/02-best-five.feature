# language: pt
# Gerado a partir de features/en/02-best-five.feature e dos catálogos. Não edite.
Funcionalidade: As cinco melhores cartas de sete

  @id:two-sets-of-trips @hand.best-five @hand.full-house
  Cenário: Duas trincas formam um full house com a trinca maior
    Dado que a mão 1 é 8♣ 8♦ 8♥ 4♠ 4♥ 4♦ K♣
    Então a mão 1 vale como full house
    E as cartas que jogam na mão 1 são 8♣ 8♦ 8♥ 4♠ 4♥

  @id:straight-and-flush @hand.best-five @hand.flush
  Cenário: Sequência e flush juntos não são um straight flush
    Dado que a mão 1 é 5♦ 6♣ 7♣ 8♣ 9♣ K♣ 2♥
    Então a mão 1 vale como flush
    E as cartas que jogam na mão 1 são K♣ 9♣ 8♣ 7♣ 6♣

  @id:pick-best-five @hand.best-five
  Esquema do Cenário: Quaisquer cinco das sete podem jogar
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <tipo>
    E as cartas que jogam na mão 1 são <cinco melhores>

    Exemplos:
      | #  | cartas                | tipo           | cinco melhores  |
      | 1  | K♣ K♦ 9♥ 9♠ 4♣ 4♦ A♥  | dois pares     | K♣ K♦ 9♥ 9♠ A♥  |
      | 2  | K♣ K♦ 9♥ 9♠ 7♣ 6♦ 2♥  | dois pares     | K♣ K♦ 9♥ 9♠ 7♣  |
      | 3  | K♣ K♦ 9♥ 9♠ 7♠ 7♦ 2♥  | dois pares     | K♣ K♦ 9♥ 9♠ 7♠  |
      | 4  | 5♣ 5♦ 5♥ 5♠ Q♣ 9♦ 9♥  | quadra         | 5♣ 5♦ 5♥ 5♠ Q♣  |
      | 5  | 6♣ 6♦ 6♥ Q♠ Q♣ 3♦ 3♥  | full house     | 6♣ 6♦ 6♥ Q♠ Q♣  |
      | 6  | A♦ J♦ 9♦ 7♦ 4♦ 3♦ 2♦  | flush          | A♦ J♦ 9♦ 7♦ 4♦  |
      | 7  | 4♣ 5♦ 6♥ 7♠ 8♣ 9♦ 10♥ | sequência      | 10♥ 9♦ 8♣ 7♠ 6♥ |
      | 8  | A♣ 2♦ 3♥ 4♠ 5♣ 6♦ K♥  | sequência      | 6♦ 5♣ 4♠ 3♥ 2♦  |
      | 9  | A♣ 2♦ 3♥ 4♠ 5♣ K♦ K♥  | sequência      | 5♣ 4♠ 3♥ 2♦ A♣  |
      | 10 | 5♥ 6♥ 7♥ 8♥ 9♥ 10♣ A♥ | straight flush | 9♥ 8♥ 7♥ 6♥ 5♥  |
      | 11 | J♣ J♦ A♥ 9♠ 7♣ 4♦ 2♥  | par            | J♣ J♦ A♥ 9♠ 7♣  |

  @id:sixth-card-never-counts @hand.best-five @hand.suits-equal
  Esquema do Cenário: A sexta carta nunca desempata
    Dado que a mão 1 é <primeira>
    E que a mão 2 é <segunda>
    Então as mãos empatam

    Exemplos:
      | # | primeira             | segunda              |
      | 1 | A♣ 2♦ 5♥ 6♠ 7♣ 8♦ 9♥ | 3♣ 2♥ 5♠ 6♣ 7♦ 8♥ 9♠ |
      | 2 | A♣ A♦ K♥ Q♠ 9♣ 8♦ 7♥ | A♥ A♠ K♦ Q♣ 9♦ 3♣ 2♥ |
      | 3 | J♣ J♦ 6♥ 6♠ A♣ K♦ Q♥ | J♥ J♠ 6♣ 6♦ A♦ 3♣ 2♥ |
