# language: pt
# Gerado a partir de features/en/35-razz-odd-chips.feature e dos catálogos. Não edite.
Funcionalidade: Fichas ímpares no razz

  Contexto:
    Dado que o jogo é razz com apostas de 10/20
    E que o ante é 1
    E que o bring-in é 3
    E que o número de jogadores é 4, com 100 para cada um
    E que o jogador 1 vai receber A♥ 3♠ 4♠ 6♥ 7♦ K♠ 9♦
    E que o jogador 2 vai receber A♣ 3♦ 4♥ 6♠ 7♣ Q♦ J♠
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ 7♠ Q♥ 10♣
    E que o jogador 4 vai receber 8♣ 10♦ K♥

  @id:option-odd-chip-low @pot.split @pot.odd-chip-low
  Esquema do Cenário: Três lows iguais dividem um pote com uma ficha ímpar
    Dado que a opção da casa odd-chip-low é <valor>
    Quando a terceira rua é dada
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 paga
    E o jogador 4 desiste
    E todos pedem mesa ou pagam até o showdown
    Então o pote é de 37
    Quando todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor                  | ganhos         |
      | 1 | low-card               | 12, 13, 12 e 0 |
      | 2 | high-card-in-best-five | 12, 12, 13 e 0 |
      | 3 | first-seat             | 13, 12, 12 e 0 |

  @id:razz-two-odd-chips @pot.split @pot.odd-chip-low
  Esquema do Cenário: Três lows iguais dividem um pote com duas fichas ímpares
    Dado que a opção da casa odd-chip-low é <valor>
    E que o bring-in é 4
    Quando a terceira rua é dada
    E o jogador 4 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 paga
    E o jogador 4 desiste
    E todos pedem mesa ou pagam até o showdown
    Então o pote é de 38
    Quando todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | valor                  | ganhos         |
      | 1 | low-card               | 12, 13, 13 e 0 |
      | 2 | high-card-in-best-five | 13, 12, 13 e 0 |
      | 3 | first-seat             | 14, 12, 12 e 0 |

  @id:razz-odd-chip-by-book @pot.odd-chip-low
  Esquema do Cenário: Conforme o regulamento, a ficha ímpar vai para a carta mais baixa ou para a mais alta
    Dado que o regulamento é <regulamento>
    Quando a terceira rua é dada
    E o jogador 4 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 completa para 10
    E o jogador 3 paga
    E o jogador 4 desiste
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | regulamento          | ganhos        |
      | 1 | as-written           | 0, 14, 13 e 0 |
      | 2 | roberts              | 0, 14, 13 e 0 |
      | 3 | wsop-live-2024       | 0, 13, 14 e 0 |
      | 4 | wsop-tournament-2024 | 0, 13, 14 e 0 |

  @id:razz-odd-chip-lowest-card @pot.odd-chip-low
  Esquema do Cenário: A carta mais baixa pelo naipe leva a ficha ímpar, mesmo que faça parte de um par
    Dado que o número de jogadores é 3, com 100 para cada um
    E que o bring-in é 4
    E que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber <segunda>
    E que o jogador 3 vai receber 8♣ 10♦ K♠
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 desiste
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | primeira             | segunda               | ganhos     |
      | 1 | A♠ 2♣ 4♥ 6♠ 7♣ Q♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♠ Q♥ 10♣ | 13, 14 e 0 |
      | 2 | A♦ 2♣ 4♥ 6♠ 7♣ Q♦ J♠ | A♠ 2♦ 4♣ 6♦ 7♠ Q♥ A♣  | 13, 14 e 0 |
      | 3 | 2♦ 3♥ 4♥ 6♠ 7♠ Q♦ J♠ | 2♥ 3♣ 4♣ 6♦ 7♣ Q♥ 10♣ | 14, 13 e 0 |

  @id:razz-odd-chip-highest-card @pot.odd-chip-low
  Esquema do Cenário: A carta mais alta do low leva a ficha ímpar, e o ás nunca é essa carta
    Dado que o regulamento é wsop-live-2024
    E que o número de jogadores é 3, com 100 para cada um
    E que o bring-in é 4
    E que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber <segunda>
    E que o jogador 3 vai receber 8♣ 10♦ K♠
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 10
    E o jogador 2 paga
    E o jogador 3 desiste
    E todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | primeira             | segunda               | ganhos     |
      | 1 | A♠ 2♣ 4♥ 6♠ 7♣ K♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♦ Q♥ 10♣ | 13, 14 e 0 |
      | 2 | A♠ 2♣ 4♥ 6♠ 7♥ K♦ J♠ | A♥ 2♦ 4♣ 6♦ 7♣ Q♥ 7♠  | 13, 14 e 0 |
      | 3 | 2♣ 2♦ 5♣ 5♦ 9♣ 9♦ Q♦ | 2♥ 2♠ 5♥ 5♠ 9♥ 9♠ Q♣  | 14, 13 e 0 |
