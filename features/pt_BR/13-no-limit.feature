# language: pt
# Gerado a partir de features/en/13-no-limit.feature e dos catálogos. Não edite.
Funcionalidade: Sem limite

  Contexto:
    Dado que o jogo é stud de sete cartas sem limite
    E que o ante é 1

  @id:no-limit-opening @bring-in.no-limit @bring-in.full-bet
  Cenário: A carta mais baixa pode abrir com qualquer valor a partir do bring-in
    Dado que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    Então o jogador 3 só pode fazer o bring-in de 2 ou apostar de 2 a 99
    Quando o jogador 3 aposta 7
    Então o jogador 1 só pode desistir, pagar 7 ou aumentar para qualquer valor de 14 a 99

  @id:no-limit-least-bet @betting.no-limit
  Cenário: A aposta mínima em qualquer rua é o bring-in
    Dado que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 1
    Então isso é recusado pela regra betting.no-limit
    E o jogador 1 só pode desistir, pedir mesa ou apostar de 2 a 97

  @id:no-limit-least-raise @betting.minimum-raise
  Esquema do Cenário: O aumento deve acrescentar ao menos o valor da última aposta ou do último aumento
    Dado que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para <aumento>
    Então o jogador 2 só pode <opções>

    Exemplos:
      | # | aumento | opções                                                        |
      | 1 | 4       | desistir, pagar 4 ou aumentar para qualquer valor de 6 a 99   |
      | 2 | 10      | desistir, pagar 10 ou aumentar para qualquer valor de 18 a 99 |
      | 3 | 35      | desistir, pagar 35 ou aumentar para qualquer valor de 68 a 99 |

  @id:no-limit-raise-too-small @betting.minimum-raise
  Cenário: Um aumento menor é recusado
    Dado que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 10
    E o jogador 2 aumenta para 17
    Então isso é recusado pela regra betting.minimum-raise

  @id:no-limit-has-no-cap @betting.minimum-raise
  Cenário: O jogo sem limite não tem limite de aumentos
    Dado que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 4
    E o jogador 2 aumenta para 6
    E o jogador 3 aumenta para 8
    E o jogador 1 aumenta para 10
    E o jogador 2 aumenta para 12
    Então o jogador 3 só pode desistir, pagar 12 ou aumentar para qualquer valor de 14 a 99

  @id:no-more-than-the-stack @all-in.table-stakes
  Cenário: Ninguém aposta mais que o seu stack
    Dado que o número de jogadores é 3, com 100 para cada um
    Quando a terceira rua traz K♦ 9♥ 3♣
    E o jogador 3 faz o bring-in
    E o jogador 1 aumenta para 100
    Então isso é recusado pela regra all-in.table-stakes

  @id:no-limit-short-all-in @all-in.no-limit-reopening
  Cenário: O all-in menor que um aumento inteiro não dá a quem já pagou o direito de aumentar
    Dado que os stacks são 23, 100, 26 e 100
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥ 2♦
    E o jogador 1 vai all-in com 20
    E o jogador 2 paga
    E o jogador 3 vai all-in com 23
    E o jogador 4 paga
    Então o jogador 2 só pode desistir ou pagar 23
    Quando o jogador 2 aumenta para 43
    Então isso é recusado pela regra all-in.no-limit-reopening

  @id:no-limit-raise-over-short-all-in @all-in.no-limit-reopening
  Cenário: Quem ainda não agiu pode aumentar sobre o all-in curto, acrescentando o valor da última aposta inteira
    Dado que os stacks são 100, 26 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    E o jogador 1 aposta 20
    E o jogador 2 vai all-in com 23
    Então o jogador 3 só pode desistir, pagar 23 ou aumentar para qualquer valor de 43 a 97

  @id:no-limit-all-ins-add-up @all-in.no-limit-reopening
  Cenário: All-ins curtos só reabrem as apostas para quem passa a enfrentar um aumento inteiro
    Dado que os stacks são 100, 17, 100 e 23
    Quando a terceira rua traz K♦ 9♥ 8♣ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥ 2♦
    E o jogador 1 aposta 10
    E o jogador 2 vai all-in com 14
    E o jogador 3 paga
    E o jogador 4 vai all-in com 20
    Então o jogador 1 só pode desistir, pagar 20 ou aumentar para qualquer valor de 30 a 97
    Quando o jogador 1 paga
    Então o jogador 3 só pode desistir ou pagar 20

  @id:no-limit-bet-for-less @betting.no-limit @all-in.no-limit-reopening
  Cenário: O jogador pode ir all-in por menos que a aposta mínima
    Dado que os stacks são 4, 100 e 100
    Quando a terceira rua traz K♦ 9♥ 3♣
    E todos pedem mesa ou pagam até o fim da rodada
    E a quarta rua traz Q♠ 7♦ 5♥
    Então o jogador 1 só pode desistir, pedir mesa ou apostar 1
    Quando o jogador 1 vai all-in com 1
    Então o jogador 2 só pode desistir, pagar 1 ou aumentar para qualquer valor de 3 a 97
