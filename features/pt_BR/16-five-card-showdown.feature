# language: pt
# Gerado a partir de features/en/16-five-card-showdown.feature e dos catálogos. Não edite.
Funcionalidade: O showdown no stud de cinco cartas

  Contexto:
    Dado que o jogo é stud de cinco cartas com apostas de 10/20
    E que o número de jogadores é 3, com 100 para cada um
    E que o jogador 1 vai receber J♥ 9♣ 7♦ 4♠ J♣
    E que o jogador 2 vai receber 8♠ K♦ Q♣ 6♥ 3♦
    E que o jogador 3 vai receber 10♥ 3♣ 5♦ 10♠ 2♣

  @id:whole-five-card-hand @ante.everyone @bring-in.lowest-card @opening.best-board @showdown.first @pot.best-hand
  Cenário: Uma mão inteira de stud de cinco cartas
    Quando os jogadores põem os antes
    E a segunda rua é dada
    E o jogador 3 faz o bring-in
    E o jogador 1 paga
    E o jogador 2 completa para 10
    E o jogador 3 paga
    E o jogador 1 paga
    E a terceira rua é dada
    E o jogador 2 aposta 10
    E o jogador 3 paga
    E o jogador 1 paga
    E a quarta rua é dada
    E o jogador 2 pede mesa
    E o jogador 3 aposta 20
    E o jogador 1 paga
    E o jogador 2 desiste
    E a quinta rua é dada
    E o jogador 1 aposta 20
    E o jogador 3 paga
    E o jogador 1 mostra
    E o jogador 3 mostra
    Então o jogador 1 ganha 143
    E os stacks passam a ser 182, 79 e 39

  @id:five-card-bettor-shows-first @showdown.first
  Cenário: O último a apostar ou aumentar mostra primeiro
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 pede mesa
    E o jogador 3 aposta 20
    E o jogador 1 paga
    E o jogador 2 paga
    Então os jogadores mostram na ordem 3, 1 e 2

  @id:option-shows-first-last-to-act @showdown.first
  Cenário: A casa pode fazer mostrar primeiro o último a pagar
    Dado que a opção da casa shows-first é last-to-act
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 20
    E o jogador 3 paga
    E o jogador 1 paga
    Então os jogadores mostram na ordem 1, 2 e 3

  @id:checked-fifth-street @showdown.checked-round
  Cenário: Se todos pedem mesa na última rodada, o melhor jogo aberto mostra primeiro
    Quando todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem 2, 3 e 1

  @id:loser-may-muck @showdown.muck @pot.uncontested
  Cenário: A mão batida pode ser descartada, e fica oculta
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 pede mesa
    E o jogador 3 pede mesa
    E o jogador 1 aposta 20
    E o jogador 2 desiste
    E o jogador 3 paga
    E o jogador 1 mostra
    E o jogador 3 descarta
    Então o jogador 1 ganha 58
    E o jogador 1 vê a mão do jogador 3 como ?? 3♣ 5♦ 10♠ 2♣

  @id:mucked-hand-cannot-win @showdown.muck @pot.best-hand
  Cenário: A mão descartada não ganha nada, mesmo que fosse a melhor
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 2 mostra
    E o jogador 3 mostra
    E o jogador 1 descarta
    Então os jogadores ganham 0, 0 e 18

  @id:last-claimant-must-show @pot.claimant @pot.side-pots
  Cenário: O pote paralelo nunca fica sem dono
    Dado que os stacks são 100, 100 e 6
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 20
    E o jogador 1 paga
    E o jogador 2 descarta
    E o jogador 3 mostra
    E o jogador 1 descarta
    Então isso é recusado pela regra pot.claimant
    Quando o jogador 1 mostra
    Então os jogadores ganham 58, 0 e 0

  @id:all-muck-to-the-last @showdown.muck @pot.uncontested
  Cenário: Se os outros descartam, a última mão ganha sem ser mostrada
    Quando todos pedem mesa ou pagam até o showdown
    E o jogador 2 descarta
    E o jogador 3 descarta
    Então o jogador 1 ganha 18

  @id:option-shows-first-nobody-bet @showdown.checked-round
  Esquema do Cenário: Sem aposta na mão inteira, mostra primeiro quem falou primeiro na última rodada
    Dado que a opção da casa shows-first é <valor>
    Quando todos pedem mesa ou pagam até o showdown
    Então os jogadores mostram na ordem 2, 3 e 1

    Exemplos:
      | # | valor                  |
      | 1 | last-bettor-any-street |
      | 2 | last-to-act            |

  @id:last-caller-and-no-call @showdown.checked-round
  Cenário: Onde mostra primeiro o último a pagar, a aposta que ninguém pagou não decide nada
    Dado que a opção da casa shows-first é last-to-act
    E que os stacks são 100, 100 e 6
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 pede mesa
    E o jogador 1 aposta 20
    E o jogador 2 desiste
    Então os jogadores mostram na ordem 3 e 1

  @id:last-caller-before-a-raise @showdown.first
  Cenário: O último a pagar mostra primeiro, mesmo que um aumento posterior não tenha sido pago
    Dado que a opção da casa shows-first é last-to-act
    E que os stacks são 100, 100 e 26
    Quando todos pedem mesa ou pagam até sair a quinta rua
    E o jogador 2 aposta 20
    E o jogador 3 paga
    E o jogador 1 aumenta para 40
    E o jogador 2 desiste
    Então os jogadores mostram na ordem 3 e 1
