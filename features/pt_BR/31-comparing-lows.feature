# language: pt
# Gerado a partir de features/en/31-comparing-lows.feature e dos catálogos. Não edite.
Funcionalidade: Comparação de lows

  Contexto:
    Dado que as mãos são lidas para o low

  @id:lower-top-card @low.order
  Esquema do Cenário: Vence o low cuja carta mais alta é menor, haja o que houver abaixo dela
    Dado que a mão 1 é <menor>
    E que a mão 2 é <maior>
    Então a mão 1 vence

    Exemplos:
      | # | menor           | maior          |
      | 1 | 7♣ 6♦ 5♥ 4♠ 2♣  | 8♦ 4♣ 3♥ 2♠ A♦ |
      | 2 | 5♣ 4♦ 3♥ 2♠ A♣  | 6♦ 4♣ 3♠ 2♥ A♦ |
      | 3 | Q♣ J♦ 10♥ 9♠ 7♣ | K♦ 4♣ 3♥ 2♠ A♦ |

  @id:lows-from-the-top @low.order
  Esquema do Cenário: Os lows são comparados de cima para baixo, e a primeira diferença decide
    Dado que a mão 1 é <maior>
    E que a mão 2 é <menor>
    Então a mão 2 vence

    Exemplos:
      | # | maior          | menor          |
      | 1 | 8♦ 7♣ 3♥ 2♠ A♦ | 8♣ 6♦ 5♥ 4♠ 3♣ |
      | 2 | 7♦ 6♣ 5♠ 2♥ A♦ | 7♣ 6♦ 4♥ 3♠ 2♣ |
      | 3 | 8♦ 6♣ 5♠ 4♥ A♦ | 8♣ 6♦ 5♥ 3♠ 2♣ |
      | 4 | 9♦ 7♣ 5♠ 4♥ 3♦ | 9♣ 7♦ 5♥ 4♠ 2♣ |

  @id:ace-beats-two @low.ace @low.order
  Cenário: O ás é mais baixo que o dois
    Dado que a mão 1 é 7♣ 5♦ 4♥ 3♠ A♠
    E que a mão 2 é 7♦ 5♣ 4♠ 3♥ 2♣
    Então a mão 1 vence

  @id:straight-wins-low @low.straights-and-flushes @low.order
  Esquema do Cenário: Sequência ou flush vence se as suas cartas forem as mais baixas
    Dado que a mão 1 é <menor>
    E que a mão 2 é <maior>
    Então a mão 1 vence

    Exemplos:
      | # | menor          | maior          |
      | 1 | 6♣ 5♦ 4♥ 3♠ 2♣ | 7♦ 4♣ 3♥ 2♠ A♦ |
      | 2 | 7♥ 5♥ 4♥ 3♥ 2♥ | 7♦ 6♣ 3♠ 2♠ A♦ |

  @id:equal-lows @hand.suits-equal
  Esquema do Cenário: Lows com os mesmos cinco valores empatam, sejam quais forem os naipes e as cartas que sobram
    Dado que a mão 1 é <primeira>
    E que a mão 2 é <segunda>
    Então as mãos empatam

    Exemplos:
      | # | primeira             | segunda               |
      | 1 | 7♣ 5♣ 4♣ 2♣ A♣       | 7♠ 5♦ 4♥ 2♠ A♦        |
      | 2 | 6♣ 5♦ 3♥ 2♠ A♣ 7♦ 8♥ | 6♦ 5♣ 3♠ 2♥ A♦ K♣ Q♠  |
      | 3 | 8♣ 6♦ 4♥ 3♠ 2♣ 2♦ 8♥ | 8♦ 6♣ 4♠ 3♥ 2♥ 9♣ 10♠ |

  @id:order-of-paired-lows @low.pairs
  Esquema do Cenário: Quaisquer cinco valores diferentes ganham de um par, e um par ganha de tudo o que passa disso
    Dado que a mão 1 é <menor>
    E que a mão 2 é <maior>
    Então a mão 1 vence

    Exemplos:
      | # | menor           | maior          |
      | 1 | K♣ Q♦ J♥ 10♠ 9♣ | A♣ A♦ 2♥ 3♠ 4♣ |
      | 2 | K♣ K♦ Q♥ J♠ 10♣ | A♣ A♦ 2♥ 2♠ 3♣ |
      | 3 | K♣ K♦ Q♥ Q♠ J♣  | A♣ A♦ A♥ 2♠ 3♣ |
      | 4 | K♣ K♦ K♥ Q♠ J♣  | A♣ A♦ A♥ 2♠ 2♣ |
      | 5 | K♣ K♦ K♥ Q♠ Q♣  | A♣ A♦ A♥ A♠ 2♣ |

  @id:lower-pair-wins @low.pairs
  Esquema do Cenário: Entre lows com par vence o par mais baixo, e o de ases é o mais baixo de todos
    Dado que a mão 1 é <maior>
    E que a mão 2 é <menor>
    Então a mão 2 vence

    Exemplos:
      | # | maior                | menor                |
      | 1 | 6♣ 6♦ 3♥ 2♠ A♣       | 5♣ 5♦ K♥ Q♠ J♣       |
      | 2 | 2♣ 2♦ 5♥ 4♠ 3♣       | A♥ A♠ K♥ Q♠ J♣       |
      | 3 | 7♣ 7♦ A♥ A♠ 2♣       | 6♣ 6♦ 5♥ 5♠ K♣       |
      | 4 | 7♣ 7♦ 3♥ 3♠ A♣       | 7♥ 7♠ 2♥ 2♠ K♣       |
      | 5 | 4♣ 4♦ 4♥ 5♠ 5♣ 5♦ 5♥ | 3♣ 3♦ 3♥ K♠ K♣ K♦ K♥ |

  @id:same-pair-in-a-low @low.pairs
  Esquema do Cenário: Com o mesmo par, as outras cartas são comparadas de cima para baixo
    Dado que a mão 1 é <menor>
    E que a mão 2 é <maior>
    Então a mão 1 vence

    Exemplos:
      | # | menor          | maior          |
      | 1 | 4♣ 4♦ 8♥ 7♠ 6♣ | 4♥ 4♠ 9♦ 2♣ A♥ |
      | 2 | 4♣ 4♦ 8♥ 7♠ A♣ | 4♥ 4♠ 8♦ 7♣ 2♥ |

  @id:low-boards @low.boards
  Esquema do Cenário: As cartas abertas são comparadas como lows, de cima para baixo
    Dado que a mão 1 é <menor>
    E que a mão 2 é <maior>
    Então a mão 1 vence

    Exemplos:
      | # | menor       | maior       |
      | 1 | A♠          | 2♣          |
      | 2 | 7♣ 6♦       | 8♥ A♠       |
      | 3 | 9♣ 5♦ 4♥    | 9♦ 6♠ A♣    |
      | 4 | 5♥ 4♥ 3♥ 2♥ | 6♣ 3♦ 2♠ A♣ |

  @id:paired-low-boards @low.boards
  Esquema do Cenário: O jogo aberto com par é mais alto que qualquer um sem par
    Dado que a mão 1 é <com par>
    E que a mão 2 é <sem par>
    Então a mão 2 vence

    Exemplos:
      | # | com par     | sem par      |
      | 1 | A♣ A♦       | K♠ Q♥        |
      | 2 | 2♣ 2♦ A♥ 3♠ | K♠ Q♥ J♦ 10♣ |
