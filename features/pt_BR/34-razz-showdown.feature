# language: pt
# Gerado a partir de features/en/34-razz-showdown.feature e dos catálogos. Não edite.
Funcionalidade: O showdown no razz

  Contexto:
    Dado que o jogo é razz com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um

  @id:whole-razz-hand @ante.everyone @bring-in.highest-card @opening.lowest-board @showdown.first @pot.lowest-hand
  Cenário: Uma mão inteira de razz
    Dado que o jogador 1 vai receber A♥ 4♦ 6♣ 2♠ J♦ 7♥ K♣
    E que o jogador 2 vai receber 3♣ 5♥ 8♦ A♠ 4♠ 8♣ 6♦
    E que o jogador 3 vai receber 2♦ 9♣ K♠ Q♥
    Quando os jogadores põem os antes
    E a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 paga
    E o jogador 3 paga
    E a quarta rua é dada
    E o jogador 1 aposta 4
    E o jogador 2 paga
    E o jogador 3 desiste
    E a quinta rua é dada
    E o jogador 2 aposta 8
    E o jogador 1 paga
    E a sexta rua é dada
    E o jogador 1 aposta 8
    E o jogador 2 paga
    E a sétima rua é dada
    E o jogador 1 aposta 8
    E o jogador 2 aumenta para 16
    E o jogador 1 paga
    E o jogador 2 mostra
    E o jogador 1 mostra
    Então o jogador 2 ganha 87
    E os stacks passam a ser 59, 146 e 95

  @id:whole-razz-hand-two-eights @bring-in.highest-suit @opening.lowest-board @showdown.checked-round @pot.lowest-hand
  Cenário: Uma mão inteira de razz em que a segunda carta decide entre dois lows de oito
    Dado que o jogador 1 vai receber A♦ 2♠ 3♥ 7♣ 8♦ K♥ 7♦
    E que o jogador 2 vai receber 4♠ 5♥ Q♠ 6♦ 3♣ 8♣ J♥
    E que o jogador 3 vai receber 9♦ 10♣ Q♦
    Quando os jogadores põem os antes
    E a terceira rua é dada
    E o jogador 2 faz o bring-in
    E o jogador 3 desiste
    E o jogador 1 completa para 4
    E o jogador 2 paga
    E a quarta rua é dada
    E o jogador 1 aposta 4
    E o jogador 2 paga
    E a quinta rua é dada
    E o jogador 1 aposta 8
    E o jogador 2 paga
    E a sexta rua é dada
    E o jogador 2 aposta 8
    E o jogador 1 paga
    E a sétima rua é dada
    E o jogador 2 pede mesa
    E o jogador 1 pede mesa
    E o jogador 2 mostra
    E o jogador 1 mostra
    Então o jogador 2 ganha 51
    E os stacks passam a ser 75, 126 e 99

  @id:razz-won-on-the-board @bring-in.highest-card @pot.uncontested @pot.uncalled-bet
  Cenário: Um jogo aberto baixo aposta, os outros desistem, e as suas cartas fechadas nunca são vistas
    Dado que o jogador 1 vai receber K♥ K♣ 4♦ 2♠
    E que o jogador 2 vai receber A♣ 3♥ 6♠ 6♦
    E que o jogador 3 vai receber 5♣ 7♥ J♦ Q♣
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 paga
    E a quarta rua é dada
    E o jogador 1 aposta 4
    E o jogador 2 desiste
    E o jogador 3 desiste
    Então o jogador 1 recebe de volta 4
    E os stacks passam a ser 106, 97 e 97

  @id:razz-lowest-hand-wins @pot.lowest-hand
  Esquema do Cenário: A mão mais baixa ganha o pote inteiro, por mais alta que seja
    Dado que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber <primeira>
    E que o jogador 2 vai receber <segunda>
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | primeira              | segunda              | ganhos |
      | 1 | A♥ 2♥ 3♥ 4♥ 5♥ K♣ K♦  | A♣ 2♦ 3♠ 4♣ 6♦ Q♠ J♣ | 6 e 0  |
      | 2 | 10♥ 4♦ 3♣ 2♠ A♥ K♣ Q♦ | 9♣ 8♦ 7♠ 6♣ 4♥ K♠ Q♣ | 0 e 6  |
      | 3 | K♥ Q♦ J♣ 10♠ 8♥ K♣ Q♠ | A♣ A♦ 2♠ 2♣ 3♦ 3♠ 4♣ | 6 e 0  |
      | 4 | 2♥ 2♦ 3♣ 3♠ 4♥ 4♣ 5♦  | A♣ A♦ K♠ K♣ Q♦ Q♠ J♣ | 0 e 6  |
      | 5 | K♥ K♦ K♣ K♠ Q♥ J♣ 10♦ | A♣ A♦ A♠ 2♣ 2♦ 3♠ 3♣ | 6 e 0  |

  @id:razz-split @pot.split
  Cenário: Lows iguais dividem o pote, e a sexta carta não desempata
    Dado que o número de jogadores é 2, com 100 para cada um
    E que o jogador 1 vai receber A♣ 3♦ 4♥ 6♠ 7♣ 8♦ 9♠
    E que o jogador 2 vai receber A♦ 3♥ 4♣ 6♦ 7♠ K♥ Q♣
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 3 e 3

  @id:razz-mucked-winner @showdown.muck @pot.lowest-hand
  Cenário: A mão mais baixa não ganha nada se for descartada
    Dado que o jogador 1 vai receber K♥ Q♦ 2♣ 4♦ 5♥ 9♠ 8♣
    E que o jogador 2 vai receber A♣ 2♦ 3♥ K♠ Q♣ 4♠ 6♦
    E que o jogador 3 vai receber 7♣ 6♥ J♦ 10♣ 3♠ A♦ 5♠
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 1 mostra
    E o jogador 2 descarta
    E o jogador 3 mostra
    Então os jogadores ganham 0, 0 e 9

  @id:razz-side-pot @pot.side-pots @pot.lowest-hand
  Cenário: A mão mais baixa está all-in, e a segunda mais baixa ganha o pote paralelo
    Dado que os stacks são 3, 100 e 100
    E que o jogador 1 vai receber A♣ 2♦ 3♥ 4♠ 6♦ K♠ Q♣
    E que o jogador 2 vai receber 2♣ 4♦ 5♥ 9♠ 8♣ K♥ Q♦
    E que o jogador 3 vai receber 7♣ 6♥ J♦ 10♣ 3♠ A♦ 5♠
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 2
    E o jogador 2 completa para 4
    E o jogador 3 paga
    Então os potes são de 9 e 4
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 9, 0 e 4

  @id:razz-no-betting-at-all @showdown.checked-round
  Cenário: Se os all-ins no ante não deixam apostas a fazer, o jogo aberto mais baixo mostra primeiro
    Dado que os stacks são 1, 1 e 1
    E que o jogador 1 vai receber A♣ 2♦ 3♥ K♠ Q♣ 4♠ 6♦
    E que o jogador 2 vai receber K♥ Q♦ 2♣ 4♦ 5♥ 9♠ 8♣
    E que o jogador 3 vai receber 7♣ 6♥ J♦ J♣ 3♠ A♦ 5♠
    Quando todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem 2, 3 e 1
