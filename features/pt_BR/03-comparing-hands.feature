# language: pt
# Gerado a partir de features/en/03-comparing-hands.feature e dos catálogos. Não edite.
Funcionalidade: Comparação de mãos

  @id:order-of-hands @hand.order
  Esquema do Cenário: A menor mão de um tipo vence a maior do tipo logo abaixo
    Dado que a mão 1 é <maior>
    E que a mão 2 é <menor>
    Então a mão 1 vence

    Exemplos:
      | # | maior           | menor           |
      | 1 | A♠ K♠ Q♠ J♠ 10♠ | K♥ Q♥ J♥ 10♥ 9♥ |
      | 2 | 5♠ 4♠ 3♠ 2♠ A♠  | K♣ K♦ K♥ K♠ A♦  |
      | 3 | 2♣ 2♦ 2♥ 2♠ 3♣  | A♣ A♦ A♥ K♠ K♣  |
      | 4 | 2♣ 2♦ 2♥ 3♠ 3♣  | A♠ K♠ Q♠ J♠ 9♠  |
      | 5 | 7♣ 5♣ 4♣ 3♣ 2♣  | A♦ K♥ Q♠ J♦ 10♥ |
      | 6 | 5♣ 4♦ 3♥ 2♠ A♣  | A♦ A♥ A♠ K♣ Q♦  |
      | 7 | 2♣ 2♦ 2♥ 4♠ 3♣  | A♣ A♦ K♥ K♠ Q♣  |
      | 8 | 3♣ 3♦ 2♥ 2♠ 4♣  | A♣ A♦ K♥ Q♠ J♣  |
      | 9 | 2♣ 2♦ 5♥ 4♠ 3♣  | A♣ K♦ Q♥ J♠ 9♣  |

  @id:wheel-beats-a-pair @hand.ace-high-or-low @hand.order
  Cenário: A roda é uma sequência e vence um par
    Dado que a mão 1 é A♥ 2♦ 3♣ 4♠ 5♥
    E que a mão 2 é K♣ K♦ 9♥ 7♠ 2♣
    Então a mão 1 vence

  @id:wheel-is-lowest @hand.ace-high-or-low @hand.kickers
  Esquema do Cenário: A roda perde para a sequência até o seis
    Dado que a mão 1 é <roda>
    E que a mão 2 é <até o seis>
    Então a mão 2 vence

    Exemplos:
      | # | roda           | até o seis     |
      | 1 | A♥ 2♦ 3♣ 4♠ 5♥ | 2♣ 3♦ 4♥ 5♠ 6♣ |
      | 2 | A♥ 2♥ 3♥ 4♥ 5♥ | 2♣ 3♣ 4♣ 5♣ 6♣ |

  @id:last-kicker @hand.kickers
  Esquema do Cenário: Até a quinta carta pode decidir
    Dado que a mão 1 é <maior>
    E que a mão 2 é <menor>
    Então a mão 1 vence

    Exemplos:
      | # | maior          | menor          |
      | 1 | A♥ J♥ 9♥ 6♥ 3♥ | A♠ J♠ 9♠ 6♠ 2♠ |
      | 2 | A♣ K♦ 9♥ 7♠ 4♣ | A♦ K♥ 9♠ 7♣ 3♦ |
      | 3 | 8♣ 8♦ A♥ Q♠ 5♣ | 8♥ 8♠ A♦ Q♣ 4♦ |
      | 4 | J♣ J♦ 4♥ 4♠ 9♣ | J♥ J♠ 4♣ 4♦ 8♥ |

  @id:second-pair-before-kicker @hand.kickers @hand.two-pair
  Cenário: O segundo par conta antes do kicker
    Dado que a mão 1 é Q♣ Q♦ 7♥ 7♠ 2♣
    E que a mão 2 é Q♥ Q♠ 4♣ 4♦ A♥
    Então a mão 1 vence

  @id:made-cards-first @hand.kickers
  Esquema do Cenário: As cartas que formam o jogo contam antes das outras
    Dado que a mão 1 é <menor>
    E que a mão 2 é <maior>
    Então a mão 2 vence

    Exemplos:
      | # | menor           | maior              |
      | 1 | 8♣ 8♦ A♥ K♠ Q♣  | 9♣ 9♦ 4♥ 3♠ 2♣     |
      | 2 | K♣ K♦ Q♥ Q♠ J♣  | A♣ A♦ 2♥ 2♠ 3♣     |
      | 3 | 5♣ 5♦ 5♥ A♠ K♣  | 6♣ 6♦ 6♥ 3♠ 2♣     |
      | 4 | 3♣ 3♦ 3♥ A♠ A♣  | 4♣ 4♦ 4♥ 2♠ 2♣     |
      | 5 | 9♣ 9♦ 9♥ 9♠ A♣  | 10♣ 10♦ 10♥ 10♠ 2♣ |
      | 6 | K♦ Q♦ J♦ 10♦ 8♦ | A♣ 6♣ 4♣ 3♣ 2♣     |
      | 7 | K♣ Q♦ J♥ 10♠ 9♣ | A♦ K♥ Q♠ J♣ 10♦    |
      | 8 | K♣ Q♦ J♥ 10♠ 8♣ | A♦ 6♥ 4♠ 3♣ 2♦     |

  @id:suits-do-not-win @hand.suits-equal
  Esquema do Cenário: Mãos com os mesmos valores empatam, quaisquer que sejam os naipes
    Dado que a mão 1 é <primeira>
    E que a mão 2 é <segunda>
    Então as mãos empatam

    Exemplos:
      | # | primeira        | segunda         |
      | 1 | A♠ K♠ Q♠ J♠ 10♠ | A♣ K♣ Q♣ J♣ 10♣ |
      | 2 | K♠ 10♠ 8♠ 5♠ 3♠ | K♦ 10♦ 8♦ 5♦ 3♦ |
      | 3 | 9♠ 9♥ K♠ 6♥ 2♠  | 9♣ 9♦ K♣ 6♦ 2♣  |
      | 4 | A♠ Q♥ 8♠ 6♥ 4♠  | A♣ Q♦ 8♣ 6♦ 4♣  |

  @id:flush-against-same-ranks @hand.order
  Cenário: O flush vence os mesmos valores em naipes misturados
    Dado que a mão 1 é A♣ J♦ 9♣ 6♠ 3♣
    E que a mão 2 é A♥ J♥ 9♥ 6♥ 3♥
    Então a mão 2 vence
