# language: pt
# Gerado a partir de features/en/39-high-low-side-pots.feature e dos catálogos. Não edite.
Funcionalidade: Potes paralelos no stud hi-lo

  Contexto:
    Dado que o jogo é stud hi-lo com apostas de 10/20
    E que o ante é 1
    E que o bring-in é 3
    E que os stacks são 4, 100 e 100
    E que o jogador 1 vai receber A♣ 3♦ 7♣ 6♠ 4♥ Q♦ J♠
    E que o jogador 2 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣

  @id:side-pot-with-no-low @pot.side-pots @pot.low-per-pot
  Cenário: O único low está all-in, e por isso a mão high ganha todo o pote paralelo
    Dado que o jogador 3 vai receber Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    E o jogador 2 completa para 10
    E o jogador 3 paga
    Então os potes são de 12 e 14
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6, 20 e 0

  @id:side-pot-has-its-own-low @pot.side-pots @pot.high-low
  Esquema do Cenário: Num pote paralelo, a metade do low vai para o melhor low entre os jogadores desse pote
    Dado que o jogador 3 vai receber <terceira>
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    E o jogador 2 completa para 10
    E o jogador 3 paga
    Então os potes são de 12 e 14
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham <ganhos>

    Exemplos:
      | # | terceira              | ganhos     |
      | 1 | 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣ | 6, 13 e 7  |
      | 2 | A♦ 3♥ 2♦ 6♦ 4♠ Q♥ 10♣ | 0, 13 e 13 |

  @id:quartered-in-main-pot-only @pot.side-pots @pot.quartering
  Cenário: O low que empata com um jogador em all-in só é quarteado no pote principal
    Dado que o jogador 3 vai receber A♦ 4♣ 3♥ 6♦ 7♠ Q♥ 10♣
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    E o jogador 2 completa para 10
    E o jogador 3 paga
    Então os potes são de 12 e 14
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 3, 13 e 10

  @id:all-in-scoops-main-pot @pot.side-pots @pot.scoop @pot.high-low
  Cenário: Um jogador em all-in ganha o pote principal dos dois lados, e os outros dividem o pote paralelo
    Dado que o jogador 1 vai receber A♣ 3♣ 7♣ 6♠ 4♣ Q♣ J♠
    E que o jogador 2 vai receber K♠ K♥ K♦ 9♣ 10♠ J♥ 2♥
    E que o jogador 3 vai receber 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    E o jogador 2 completa para 10
    E o jogador 3 paga
    Então os potes são de 12 e 14
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 12, 7 e 7

  @id:best-high-is-all-in @pot.side-pots @pot.high-low
  Cenário: A melhor mão high está all-in, e a segunda melhor ganha metade do pote paralelo
    Dado que o jogador 1 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    E que o jogador 2 vai receber A♣ 3♦ 7♣ 6♠ 4♥ Q♦ J♠
    E que o jogador 3 vai receber Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    E o jogador 2 completa para 10
    E o jogador 3 paga
    Então os potes são de 12 e 14
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 6, 13 e 7

  @id:no-low-in-any-pot @pot.side-pots @pot.no-low
  Cenário: Sem nenhum low, cada pote vai inteiro para a sua melhor mão high
    Dado que o jogador 1 vai receber A♣ A♦ A♥ 6♠ 6♥ Q♦ J♠
    E que o jogador 3 vai receber Q♥ Q♠ 2♦ 10♣ 10♦ 5♣ 8♠
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    E o jogador 2 completa para 10
    E o jogador 3 paga
    Então os potes são de 12 e 14
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 12, 14 e 0

  @id:side-pot-low-is-mucked @showdown.muck @pot.side-pots
  Cenário: Quem descarta o seu low diante do low melhor de um jogador em all-in abre mão também do pote paralelo
    Dado que o jogador 3 vai receber 5♣ 3♥ 2♦ 6♦ 8♠ Q♥ 10♣
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 3
    E o jogador 2 completa para 10
    E o jogador 3 paga
    Então os potes são de 12 e 14
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 2 mostra
    E o jogador 3 descarta
    E o jogador 1 mostra
    Então os jogadores ganham 6, 20 e 0

  @id:three-high-low-pots @pot.side-pots @pot.high-low @pot.low-per-pot
  Cenário: De três potes, dois têm lows diferentes e o último não tem nenhum
    Dado que os stacks são 4, 11, 100 e 100
    E que o jogador 2 vai receber 5♣ 3♥ 8♠ 6♦ 2♥ Q♥ 10♣
    E que o jogador 3 vai receber Q♣ Q♠ 2♦ 10♥ 10♦ 5♥ 8♦
    E que o jogador 4 vai receber K♠ K♥ K♦ 9♣ 9♦ J♥ 2♣
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 4 completa para 10
    E o jogador 1 vai all-in com 3
    E o jogador 2 vai all-in com 10
    E o jogador 3 aumenta para 20
    E o jogador 4 paga
    Então os potes são de 16, 21 e 20
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 8, 10, 0 e 39

  @id:each-pot-halved-alone @pot.side-pots @pot.odd-chip-to-high
  Cenário: Cada pote é dividido ao meio em separado, e por isso a mão high pode levar uma ficha ímpar de cada um
    Dado que os stacks são 3, 100, 100, 100 e 100
    E que o jogador 3 vai receber A♦ 3♥ 2♦ 6♦ 4♠ Q♥ 10♣
    E que o jogador 4 vai receber 8♣ 9♥ 10♠
    E que o jogador 5 vai receber 5♠ 8♥ J♦
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 4 paga
    E o jogador 5 desiste
    E o jogador 1 vai all-in com 2
    E o jogador 2 completa para 10
    E o jogador 3 paga
    E o jogador 4 desiste
    Então os potes são de 13 e 17
    Quando todos pedem mesa ou pagam até o showdown
    E todas as mãos são mostradas
    Então os jogadores ganham 0, 16, 14, 0 e 0
