# language: pt
# Gerado a partir de features/en/30-reading-lows.feature e dos catálogos. Não edite.
Funcionalidade: Como ler um low

  Contexto:
    Dado que as mãos são lidas para o low

  @id:name-a-low @low.order
  Esquema do Cenário: O low leva o nome da sua carta mais alta
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <low>

    Exemplos:
      | # | cartas          | low           |
      | 1 | 6♣ 5♦ 4♥ 3♠ A♣  | low de seis   |
      | 2 | 2♦ 7♠ 4♣ 5♥ 3♦  | low de sete   |
      | 3 | 8♥ 6♣ 4♦ 3♠ 2♥  | low de oito   |
      | 4 | 3♣ 2♦ 9♠ 5♥ 4♣  | low de nove   |
      | 5 | 10♦ 8♣ 6♥ 4♠ 2♦ | low de dez    |
      | 6 | J♠ 5♦ 4♣ 3♥ 2♠  | low de valete |
      | 7 | 7♥ 9♣ Q♦ 3♠ 2♣  | low de dama   |
      | 8 | K♣ Q♦ J♥ 10♠ 8♣ | low de rei    |

  @id:ace-is-lowest @low.ace
  Esquema do Cenário: No low, o ás é a carta mais baixa
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <low>

    Exemplos:
      | # | cartas         | low         |
      | 1 | A♠ 7♦ 5♣ 3♥ 2♠ | low de sete |
      | 2 | A♥ K♣ 9♦ 6♠ 4♥ | low de rei  |

  @id:low-ignores-straights @low.straights-and-flushes
  Esquema do Cenário: Sequência ou flush não estraga o low
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <low>

    Exemplos:
      | # | cartas         | low          |
      | 1 | 5♣ 4♦ 3♥ 2♠ A♣ | low de cinco |
      | 2 | 7♦ 6♣ 5♥ 4♠ 3♦ | low de sete  |
      | 3 | 8♥ 6♥ 4♥ 3♥ 2♥ | low de oito  |
      | 4 | 5♠ 4♠ 3♠ 2♠ A♠ | low de cinco |

  @id:lowest-five-of-seven @low.best-five
  Esquema do Cenário: As cinco mais baixas de sete cartas formam o low
    Dado que a mão 1 é <cartas>
    Então as cartas que jogam na mão 1 são <cinco>
    E a mão 1 vale como <low>

    Exemplos:
      | # | cartas               | cinco          | low           |
      | 1 | K♠ 7♦ 2♣ Q♥ 5♠ 4♦ A♥ | 7♦ 5♠ 4♦ 2♣ A♥ | low de sete   |
      | 2 | 8♣ 7♦ 6♥ 4♠ 3♣ 2♦ A♠ | 6♥ 4♠ 3♣ 2♦ A♠ | low de seis   |
      | 3 | K♦ Q♣ J♥ 9♠ 4♦ 3♣ 2♥ | J♥ 9♠ 4♦ 3♣ 2♥ | low de valete |

  @id:pair-is-left-out @low.best-five
  Esquema do Cenário: Um par não estraga o low enquanto houver cinco valores diferentes
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <low>

    Exemplos:
      | # | cartas               | low         |
      | 1 | 7♣ 7♦ 5♥ 4♠ 2♣ A♦ K♥ | low de sete |
      | 2 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ 6♥ | low de seis |
      | 3 | 3♣ 3♦ 3♥ 8♠ 6♣ 5♦ A♥ | low de oito |
      | 4 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ K♥ | low de rei  |

  @id:low-must-pair @low.pairs
  Esquema do Cenário: Com menos de cinco valores diferentes, é preciso jogar com um par ou pior
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <categoria>

    Exemplos:
      | # | cartas               | categoria  |
      | 1 | A♣ A♦ 2♥ 2♠ 3♣ 3♦ 4♥ | par        |
      | 2 | 6♣ 6♦ 6♥ 6♠ 4♣ 3♦ 2♥ | par        |
      | 3 | 2♣ 2♦ 5♥ 5♠ 9♣ 9♦ 9♥ | dois pares |
      | 4 | 4♣ 4♦ 4♥ 7♠ 7♣ 7♦ K♥ | dois pares |
      | 5 | 3♣ 3♦ 3♥ 8♠ 8♣ 8♦ 8♥ | full house |

  @id:lowest-pair-plays @low.pairs
  Esquema do Cenário: Quem precisa jogar com um par usa o mais baixo
    Dado que a mão 1 é <sete>
    E que a mão 2 é <cinco>
    Então as mãos empatam

    Exemplos:
      | # | sete                 | cinco          |
      | 1 | 3♣ 3♦ 6♣ 6♦ 9♣ 9♦ J♣ | 3♥ 3♠ 6♥ 9♠ J♥ |
      | 2 | K♣ K♦ 5♣ 5♦ A♣ A♦ 8♣ | A♥ A♠ 5♥ 8♠ K♥ |
      | 3 | 2♣ 2♦ 5♣ 5♦ K♣ K♦ K♥ | 2♥ 2♠ 5♥ 5♠ K♠ |
