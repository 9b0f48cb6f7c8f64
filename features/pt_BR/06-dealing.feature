# language: pt
# Gerado a partir de features/en/06-dealing.feature e dos catálogos. Não edite.
Funcionalidade: A distribuição das ruas

  @id:seven-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Esquema do Cenário: O stud de sete cartas sai com duas fechadas, quatro abertas e uma fechada
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então as cartas do jogador 1 são <fechadas> para baixo e <abertas> para cima
    E o número de cartas no maço é <maço>

    Exemplos:
      | # | rua        | fechadas | abertas | maço |
      | 1 | quarta rua | 2        | 2       | 43   |
      | 2 | quinta rua | 2        | 3       | 40   |
      | 3 | sexta rua  | 2        | 4       | 37   |
      | 4 | sétima rua | 3        | 4       | 34   |

  @id:five-card-streets @deal.streets @deal.order @deal.burn @deal.down-cards
  Esquema do Cenário: O stud de cinco cartas sai com uma fechada e quatro abertas
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber J♥ 9♣ 7♦ 4♠ J♣
    E que o jogador 2 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    Quando todos pedem mesa ou pagam até sair a <rua>
    Então as cartas do jogador 2 são 1 para baixo e <abertas> para cima
    E o número de cartas no maço é <maço>

    Exemplos:
      | # | rua          | abertas | maço |
      | 1 | terceira rua | 2       | 45   |
      | 2 | quarta rua   | 3       | 42   |
      | 3 | quinta rua   | 4       | 39   |

  @id:down-cards-are-private @deal.down-cards @deal.streets
  Esquema do Cenário: O jogador vê as suas cartas fechadas e as de mais ninguém
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber <segunda>
    Quando a <rua inicial> é dada
    Então o jogador 1 vê a mão do jogador 1 como <primeira>
    E o jogador 1 vê a mão do jogador 2 como <à vista>
    E o número de cartas no maço é <maço>

    Exemplos:
      | # | jogo                 | rua inicial  | primeira | segunda  | à vista  | maço |
      | 1 | stud de sete cartas  | terceira rua | A♥ A♦ 9♣ | K♥ 8♠ K♦ | ?? ?? K♦ | 46   |
      | 2 | stud de cinco cartas | segunda rua  | J♥ 9♣    | 8♠ K♦    | ?? K♦    | 48   |

  @id:deal-starts-at-seat-one @deal.order
  Cenário: A distribuição começa à esquerda do dealer
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    Quando o dealer dá K♥ 8♠ K♦ ao jogador 2
    Então isso é recusado pela regra deal.order

  @id:first-street-card-count @deal.streets
  Esquema do Cenário: Ninguém começa com o número errado de cartas
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 2, com 100 para cada um
    Quando o dealer dá <cartas> ao jogador 1
    Então isso é recusado pela regra deal.streets

    Exemplos:
      | # | jogo                 | cartas   |
      | 1 | stud de sete cartas  | A♥ 9♣    |
      | 2 | stud de cinco cartas | A♥ A♦ 9♣ |

  @id:no-burn-before-the-deal @deal.burn
  Cenário: Nada se queima antes da distribuição inicial
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 2, com 100 para cada um
    Quando o dealer queima 5♥
    Então isso é recusado pela regra deal.burn

  @id:burn-before-later-streets @deal.burn
  Esquema do Cenário: O dealer queima uma carta antes da rua seguinte
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 2, com 100 para cada um
    Quando a <rua inicial> traz K♦ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E sem queimar carta, o dealer dá Q♠ ao jogador 1
    Então isso é recusado pela regra deal.burn

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |

  @id:burned-card-stays-out @deal.burn @deck.one-deck
  Cenário: A carta queimada não é dada
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 2, com 100 para cada um
    Quando a terceira rua traz K♦ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E o dealer queima Q♠
    E o dealer dá Q♠ ao jogador 1
    Então isso é recusado pela regra deck.one-deck

  @id:folded-seat-gets-no-cards @deal.order @betting.fold
  Esquema do Cenário: Quem desistiu não recebe mais cartas
    Dado que o jogo é <jogo> com apostas de 10/20
    E que o ante é 1
    E que o número de jogadores é 3, com 100 para cada um
    Quando a <rua inicial> traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 desiste
    E o jogador 2 paga
    E o dealer dá Q♠ ao jogador 1
    Então isso é recusado pela regra deal.order

    Exemplos:
      | # | jogo                 | rua inicial  |
      | 1 | stud de sete cartas  | terceira rua |
      | 2 | stud de cinco cartas | segunda rua  |
