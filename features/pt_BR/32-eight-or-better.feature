# language: pt
# Gerado a partir de features/en/32-eight-or-better.feature e dos catálogos. Não edite.
Funcionalidade: Há low?

  Contexto:
    Dado que as mãos são lidas para um low de oito ou melhor

  @id:low-qualifies @low.order
  Esquema do Cenário: Cinco valores diferentes, todos de oito para baixo, formam um low
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <low>

    Exemplos:
      | # | cartas               | low          |
      | 1 | 8♣ 7♦ 6♥ 5♠ 4♣ K♦ Q♥ | low de oito  |
      | 2 | A♠ K♦ 8♥ 7♣ 3♦ 2♥ J♠ | low de oito  |
      | 3 | 7♥ 5♥ 4♥ 2♥ A♥ K♣ 9♦ | low de sete  |
      | 4 | 5♣ 4♦ 3♥ 2♠ A♣ 8♦ 7♥ | low de cinco |

  @id:nine-is-no-low @low.qualifier
  Esquema do Cenário: Quatro cartas baixas não bastam, por mais baixas que sejam
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como sem low

    Exemplos:
      | # | cartas                |
      | 1 | 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥  |
      | 2 | 9♣ 8♦ 7♥ 6♠ 5♣ 10♦ J♥ |

  @id:paired-cards-count-once @low.qualifier
  Esquema do Cenário: Cada valor conta uma só vez para o low
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como sem low

    Exemplos:
      | # | cartas               |
      | 1 | A♣ 2♦ 3♥ 4♠ 4♣ K♦ Q♥ |
      | 2 | A♣ A♦ 2♥ 2♠ 3♣ 3♦ 4♥ |

  @id:paired-hand-qualifies @low.best-five
  Esquema do Cenário: A mão com pares ainda tem low se restarem cinco valores baixos diferentes
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como <low>

    Exemplos:
      | # | cartas               | low         |
      | 1 | A♣ A♦ 2♥ 2♠ 3♣ 4♦ 8♥ | low de oito |
      | 2 | 6♣ 6♦ 6♥ 5♠ 3♣ 2♦ A♥ | low de seis |

  @id:best-qualifying-low @low.order
  Esquema do Cenário: De dois lows que se qualificam, vence o mais baixo
    Dado que a mão 1 é <menor>
    E que a mão 2 é <maior>
    Então a mão 1 vence

    Exemplos:
      | # | menor                | maior                |
      | 1 | 8♣ 6♦ 5♥ 4♠ 3♣ K♦ K♥ | 8♦ 7♣ 3♥ 2♠ A♦ Q♣ J♠ |
      | 2 | 7♣ 6♦ 5♥ 4♠ 3♣ 3♦ 8♥ | 8♦ 4♣ 3♥ 2♠ A♦ Q♣ J♠ |

  @id:worst-low-beats-none @low.qualifier
  Cenário: O pior low de oito ganha de uma mão sem low
    Dado que a mão 1 é 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥
    E que a mão 2 é 8♣ 7♦ 6♥ 5♠ 4♣ K♠ Q♣
    Então a mão 2 vence

  @id:nobody-qualifies @low.qualifier
  Cenário: Entre mãos sem low, a mais baixa não ganha nada
    Dado que a mão 1 é 9♣ 4♦ 3♥ 2♠ A♣ K♦ Q♥
    E que a mão 2 é K♠ Q♣ J♦ 10♥ 8♣ 7♦ 6♠
    Então nenhuma mão se qualifica
