# language: pt
# Gerado a partir de features/en/01-reading-hands.feature e dos catálogos. Não edite.
Funcionalidade: Como ler uma mão

  @id:name-royal-flush @hand.royal-flush
  Esquema do Cenário: Um royal flush
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como royal flush

    Exemplos:
      | # | cartas                |
      | 1 | A♥ K♥ Q♥ J♥ 10♥       |
      | 2 | Q♦ 10♦ A♦ J♦ K♦       |
      | 3 | 9♣ 10♣ J♣ Q♣ K♣ A♣ 2♦ |

  @id:ten-as-two-digits @hand.royal-flush
  Cenário: O dez pode ser escrito com dois algarismos
    Dado que a mão 1 é 10s Js Qs Ks As
    Então a mão 1 vale como royal flush

  @id:name-straight-flush @hand.straight-flush
  Esquema do Cenário: Um straight flush
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como straight flush

    Exemplos:
      | # | cartas                |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥        |
      | 2 | K♣ Q♣ J♣ 10♣ 9♣       |
      | 3 | 5♠ 4♠ 3♠ 2♠ A♠        |
      | 4 | K♦ Q♦ J♦ 10♦ 9♦ A♠ 2♣ |

  @id:name-four-of-a-kind @hand.four-of-a-kind
  Esquema do Cenário: Uma quadra
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como quadra

    Exemplos:
      | # | cartas               |
      | 1 | 7♣ 7♦ 7♥ 7♠ K♦       |
      | 2 | 2♣ 2♦ 2♥ 2♠ A♣ A♦ A♥ |

  @id:name-full-house @hand.full-house
  Esquema do Cenário: Um full house
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como full house

    Exemplos:
      | # | cartas               |
      | 1 | J♣ J♦ J♠ 6♥ 6♣       |
      | 2 | 3♣ 3♦ 3♥ A♠ A♦ K♣ K♦ |

  @id:name-flush @hand.flush
  Esquema do Cenário: Um flush
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como flush

    Exemplos:
      | # | cartas               |
      | 1 | K♦ 10♦ 8♦ 4♦ 2♦      |
      | 2 | Q♠ K♠ A♠ 2♠ 3♠       |
      | 3 | 9♥ 9♣ 9♦ A♥ J♥ 4♥ 2♥ |

  @id:name-straight @hand.straight
  Esquema do Cenário: Uma sequência
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como sequência

    Exemplos:
      | # | cartas               |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣       |
      | 2 | 10♥ 9♥ 8♥ 7♥ 6♣      |
      | 3 | 8♣ 8♦ 8♥ 7♠ 6♣ 5♦ 4♥ |

  @id:name-three-of-a-kind @hand.three-of-a-kind
  Esquema do Cenário: Uma trinca
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como trinca

    Exemplos:
      | # | cartas               |
      | 1 | Q♣ Q♦ Q♥ 8♠ 3♣       |
      | 2 | 4♣ 4♦ 4♠ A♥ K♦ 9♣ 7♥ |

  @id:name-two-pair @hand.two-pair
  Esquema do Cenário: Dois pares
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como dois pares

    Exemplos:
      | # | cartas               |
      | 1 | 10♣ 10♦ 5♥ 5♠ K♣     |
      | 2 | A♣ A♦ 9♥ 9♠ 4♣ 4♦ 2♥ |

  @id:name-pair @hand.pair
  Esquema do Cenário: Um par
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como par

    Exemplos:
      | # | cartas               |
      | 1 | 6♣ 6♦ A♥ J♠ 3♣       |
      | 2 | K♥ K♣ Q♥ 9♥ 4♥ 3♠ 2♦ |

  @id:name-high-card @hand.high-card
  Esquema do Cenário: Uma mão que só tem a carta alta
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como carta alta

    Exemplos:
      | # | cartas               |
      | 1 | A♣ Q♦ 9♥ 5♠ 3♣       |
      | 2 | 7♣ 5♦ 4♥ 3♠ 2♣       |
      | 3 | A♥ K♥ Q♥ J♥ 9♣ 8♦ 2♠ |

  @id:ace-at-either-end @hand.ace-high-or-low
  Esquema do Cenário: O ás pode fechar a sequência por cima ou por baixo
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como sequência

    Exemplos:
      | # | cartas          |
      | 1 | A♣ K♦ Q♥ J♠ 10♣ |
      | 2 | A♥ 2♦ 3♣ 4♠ 5♥  |

  @id:no-wrap-around @hand.high-card
  Esquema do Cenário: A sequência não dá a volta
    Dado que a mão 1 é <cartas>
    Então a mão 1 vale como carta alta

    Exemplos:
      | # | cartas         |
      | 1 | Q♣ K♦ A♥ 2♠ 3♣ |
      | 2 | K♣ A♦ 2♥ 3♠ 4♣ |
      | 3 | J♣ Q♦ K♥ A♠ 2♣ |

  @id:duplicate-card @deck.one-deck
  Cenário: Uma mão não pode ter a mesma carta duas vezes
    Dado que a mão 1 é A♠ A♠ K♦ Q♣ 2♥
    Então isso é recusado pela regra deck.one-deck

  @id:duplicate-across-hands @deck.one-deck
  Cenário: Duas mãos não podem ter a mesma carta
    Dado que a mão 1 é A♠ K♠ 9♦ 7♣ 2♥
    E que a mão 2 é A♠ Q♦ J♦ 5♣ 3♥
    Então isso é recusado pela regra deck.one-deck
