# language: pt
# Gerado a partir de features/en/40-low-common-card.feature e dos catálogos. Não edite.
Funcionalidade: A carta comunitária num jogo com lows

  Contexto:
    Dado que o jogo é razz com apostas de 4/8
    E que o número de jogadores é 8, com 100 para cada um
    E que o jogador 1 vai receber K♠ K♥ A♣ 2♣ 3♦ 7♥
    E que o jogador 2 vai receber Q♠ Q♥ 3♣ 4♦ 5♥ 8♣
    E que o jogador 3 vai receber A♦ 3♥ 4♣ 6♦ J♣ J♦
    E que o jogador 4 vai receber 9♠ 9♥ 10♣ Q♦ 6♥ 5♣
    E que o jogador 5 vai receber 10♠ 10♥ K♦ 9♦ 4♥ 6♣
    E que o jogador 6 vai receber J♠ J♥ Q♣ 8♦ 7♣ 2♥
    E que o jogador 7 vai receber 8♠ 8♥ 10♦ 7♦ 5♦ A♥
    E que o jogador 8 vai receber 7♠ 6♠ 9♣ 4♠ 3♠ 2♠

  @id:razz-common-card-opens @deal.common-card
  Esquema do Cenário: Onde a carta comunitária conta nos jogos abertos, ela pode formar um par no mais baixo
    Dado que a opção da casa common-card-counts é <valor>
    Quando todos pedem mesa ou pagam até sair a sexta rua
    E todos pedem mesa ou pagam até o fim da rodada
    E o dealer abre <carta> como carta comunitária
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | valor | carta | jogador |
      | 1 | true  | 2♦    | 2       |
      | 2 | true  | K♣    | 1       |
      | 3 | false | 2♦    | 1       |

  @id:razz-common-card-plays @deal.common-card @pot.lowest-hand
  Esquema do Cenário: A carta comunitária joga em todo low que ela melhora
    Quando todos pedem mesa ou pagam até sair a sexta rua
    E todos pedem mesa ou pagam até o fim da rodada
    E o dealer abre <carta> como carta comunitária
    E todos pedem mesa ou pagam até o fim da rodada
    E todas as mãos são mostradas
    Então o jogador <jogador> ganha 24

    Exemplos:
      | # | carta | jogador |
      | 1 | 2♦    | 3       |
      | 2 | A♠    | 8       |
      | 3 | K♣    | 8       |

  @id:razz-common-card-odd-chip @deal.common-card @pot.odd-chip-low
  Esquema do Cenário: A carta comunitária não conta para achar o low que leva a ficha ímpar
    Dado que a opção da casa odd-chip-low é <valor>
    E que o rake é de 5%, até 1
    E que o jogador 3 vai receber <terceira>
    E que o jogador 8 vai receber <oitava>
    Quando todos pedem mesa ou pagam até sair a sexta rua
    E todos pedem mesa ou pagam até o fim da rodada
    E o dealer abre <carta> como carta comunitária
    E todos pedem mesa ou pagam até o fim da rodada
    E todas as mãos são mostradas
    Então os jogadores ganham 0, 0, 11, 0, 0, 0, 0 e 12

    Exemplos:
      | # | valor                  | terceira          | oitava            | carta |
      | 1 | low-card               | 2♠ 3♥ 4♣ 6♦ J♣ J♦ | 7♠ 6♠ 9♣ 4♠ 3♠ 2♦ | A♦    |
      | 2 | high-card-in-best-five | A♦ 3♥ 4♣ 2♦ J♣ J♦ | 7♠ A♠ 9♣ 4♠ 3♠ 2♠ | 5♠    |

  @id:stud-8-common-card-opens @deal.common-card
  Esquema do Cenário: No stud hi-lo, o ás comunitário que conta nos jogos abertos é alto
    Dado que o jogo é stud hi-lo com apostas de 4/8
    E que a opção da casa common-card-counts é <valor>
    Quando todos pedem mesa ou pagam até sair a sexta rua
    E todos pedem mesa ou pagam até o fim da rodada
    E o dealer abre A♠ como carta comunitária
    Então é a vez do jogador <jogador>

    Exemplos:
      | # | valor | jogador |
      | 1 | true  | 7       |
      | 2 | false | 3       |

  @id:stud-8-common-card-plays @deal.common-card
  Esquema do Cenário: A carta comunitária joga no high e no low
    Dado que o jogo é stud hi-lo com apostas de 4/8
    Quando todos pedem mesa ou pagam até sair a sexta rua
    E todos pedem mesa ou pagam até o fim da rodada
    E o dealer abre <carta> como carta comunitária
    E todos pedem mesa ou pagam até o fim da rodada
    E todas as mãos são mostradas
    Então o jogador 8 ganha <high>
    E o jogador 3 ganha <low>

    Exemplos:
      | # | carta | high | low |
      | 1 | 5♠    | 12   | 12  |
      | 2 | K♣    | 24   | 0   |
