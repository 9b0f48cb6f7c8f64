# language: pt
# Gerado a partir de features/en/15-seven-card-showdown.feature e dos catálogos. Não edite.
Funcionalidade: O showdown no stud de sete cartas

  Contexto:
    Dado que o jogo é stud de sete cartas com apostas de 4/8
    E que o número de jogadores é 3, com 100 para cada um
    E que o jogador 1 vai receber A♥ A♦ 9♣ 7♦ 4♠ J♣ 2♥
    E que o jogador 2 vai receber K♥ 8♠ K♦ Q♣ 6♥ 3♦ 5♣
    E que o jogador 3 vai receber 10♥ 8♦ 3♣ 5♦ 10♠ 2♣ 9♥

  @id:whole-seven-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Cenário: Uma mão inteira de stud de sete cartas
    Quando os jogadores põem os antes
    E a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 completa para 4
    E o jogador 2 paga
    E o jogador 3 paga
    E a quarta rua é dada
    E o jogador 2 pede mesa
    E o jogador 3 pede mesa
    E o jogador 1 aposta 4
    E o jogador 2 paga
    E o jogador 3 desiste
    E a quinta rua é dada
    E o jogador 2 aposta 8
    E o jogador 1 aumenta para 16
    E o jogador 2 paga
    E a sexta rua é dada
    E o jogador 2 pede mesa
    E o jogador 1 pede mesa
    E a sétima rua é dada
    E o jogador 2 pede mesa
    E o jogador 1 aposta 8
    E o jogador 2 paga
    E o jogador 1 mostra
    E o jogador 2 mostra
    Então o jogador 1 ganha 71
    E os stacks passam a ser 138, 67 e 95

  @id:last-raiser-shows-first @showdown.first
  Cenário: O último a apostar ou aumentar mostra primeiro, e os outros seguem em sentido horário
    Quando todos pedem mesa ou pagam até sair a sétima rua
    E o jogador 2 aposta 8
    E o jogador 3 aumenta para 16
    E o jogador 1 paga
    E o jogador 2 paga
    Então os jogadores mostram na ordem 3, 1 e 2

  @id:checked-seventh-street @showdown.checked-round
  Cenário: Se todos pedem mesa na última rodada, mostra primeiro quem a abriu
    Quando todos pedem mesa ou pagam até sair a sexta rua
    E o jogador 2 pede mesa
    E o jogador 3 aposta 8
    E todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem 2, 3 e 1

  @id:opener-folded-before-showdown @showdown.checked-round @showdown.order
  Cenário: Se quem abriu desistiu, mostra primeiro o jogador seguinte
    Quando todos pedem mesa ou pagam até sair a sétima rua
    E o jogador 2 desiste
    E o jogador 3 pede mesa
    E o jogador 1 pede mesa
    Então os jogadores mostram na ordem 3 e 1

  @id:option-shows-first-earlier-bet @showdown.first
  Cenário: A casa pode fazer mostrar primeiro o último apostador de qualquer rua
    Dado que a opção da casa shows-first é last-bettor-any-street
    Quando todos pedem mesa ou pagam até sair a sexta rua
    E o jogador 2 pede mesa
    E o jogador 3 aposta 8
    E todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem 3, 1 e 2

  @id:show-in-turn @showdown.order
  Cenário: As mãos são mostradas na sua vez
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 2 mostra
    E o jogador 1 mostra
    Então isso é recusado pela regra showdown.order
    E é a vez do jogador 3

  @id:option-show-out-of-turn @showdown.order
  Cenário: A casa pode deixar o jogador mostrar antes da sua vez
    Dado que a opção da casa show-out-of-turn é true
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 1 mostra
    Então os jogadores mostram na ordem 2 e 3

  @id:no-early-muck-unseen @showdown.checked-round @showdown.muck
  Cenário: O jogador só descarta antes da sua vez quando já há uma mão mostrada
    Dado que a opção da casa show-out-of-turn é true
    E que a opção da casa muck é allowed
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 3 descarta
    Então isso é recusado pela regra showdown.checked-round
    Quando o jogador 1 mostra
    E o jogador 3 descarta
    Então os jogadores mostram na ordem 2

  @id:loser-must-show @showdown.muck
  Cenário: Até a mão batida deve ser mostrada
    Quando todos pedem mesa ou pagam até sair a sétima rua
    E o jogador 2 pede mesa
    E o jogador 3 pede mesa
    E o jogador 1 aposta 8
    E o jogador 2 paga
    E o jogador 3 desiste
    E o jogador 1 mostra
    E o jogador 2 descarta
    Então isso é recusado pela regra showdown.muck
    E o jogador 2 só pode mostrar

  @id:option-muck @showdown.checked-round
  Esquema do Cenário: Regras da casa sobre descartar, sem ninguém all-in
    Dado que a opção da casa muck é <valor>
    Quando todos pedem mesa ou pagam até o showdown
    Então o jogador 2 só pode <opções>

    Exemplos:
      | # | valor         | opções               |
      | 1 | never         | mostrar              |
      | 2 | allowed       | mostrar ou descartar |
      | 3 | unless-all-in | mostrar ou descartar |

  @id:option-muck-all-in @all-in.table-stakes
  Esquema do Cenário: Regras da casa sobre descartar, com um jogador all-in
    Dado que a opção da casa muck é <valor>
    E que os stacks são 3, 100 e 100
    Quando todos pedem mesa ou pagam até o showdown
    Então o jogador 2 só pode <opções>

    Exemplos:
      | # | valor         | opções               |
      | 1 | allowed       | mostrar ou descartar |
      | 2 | unless-all-in | mostrar              |

  @id:show-the-cards-dealt @showdown.show-to-win
  Cenário: O jogador deve mostrar as cartas que recebeu
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 2 vira K♥ K♠ K♦ Q♣ 6♥ 3♦ 5♣
    Então isso é recusado pela regra showdown.show-to-win

  @id:option-side-pot-shows-first @showdown.checked-round
  Esquema do Cenário: Regras da casa sobre a ordem de mostrar quando há pote paralelo
    Dado que a opção da casa side-pot-shows-first é <valor>
    E que os stacks são 100, 100 e 3
    Quando todos pedem mesa ou pagam até sair a quarta rua
    E o jogador 2 aposta 4
    E todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem <ordem>

    Exemplos:
      | # | valor | ordem    |
      | 1 | false | 2, 3 e 1 |
      | 2 | true  | 2, 1 e 3 |

  @id:all-in-caller-shows-last @showdown.side-pot-first
  Cenário: Onde o pote paralelo mostra primeiro, quem pagou all-in por menos espera
    Dado que a opção da casa side-pot-shows-first é true
    E que os stacks são 100, 100 e 6
    Quando todos pedem mesa ou pagam até sair a sétima rua
    E o jogador 2 aposta 8
    E o jogador 3 vai all-in com 3
    E o jogador 1 paga
    Então os jogadores mostram na ordem 2, 1 e 3

  @id:all-in-on-an-early-street @showdown.first @all-in.no-opponent
  Cenário: Após um all-in numa rua anterior, mostra primeiro o último apostador daquela rodada
    Dado que os stacks são 5, 100 e 100
    Quando a terceira rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 vai all-in com 4
    E o jogador 2 paga
    E o jogador 3 desiste
    E todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem 1 e 2

  @id:no-betting-at-all @showdown.checked-round @all-in.no-opponent
  Cenário: Se não houve aposta nenhuma, o melhor jogo aberto mostra primeiro
    Dado que os stacks são 1, 1 e 100
    Quando todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem 2, 3 e 1
