# language: pt
# Gerado a partir de features/en/19-caribbean-bets.feature e dos catálogos. Não edite.
Funcionalidade: Como fazer as apostas

  Contexto:
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 100
    E que a posição 1 vai receber K♥ K♦ 9♣ 7♠ 2♥
    E que a posição 2 vai receber Q♣ J♦ 8♥ 6♠ 4♣
    E que a posição 3 vai receber 5♣ 5♦ 10♥ 10♠ 3♦
    E que o dealer vai receber A♠ K♠ 9♦ 6♥ 3♣

  @id:deal-needs-an-ante @caribbean.ante
  Cenário: O botão Dar cartas fica desativado até haver um ante
    Quando o jogador aperta Dar cartas
    Então isso é recusado pela regra caribbean.ante
    Quando o jogador põe um ante de 10 na posição 2
    Então o saldo é 90
    E o jogador só pode apertar Dar cartas e Limpar

  @id:change-an-ante @caribbean.ante
  Esquema do Cenário: O ante pode ser alterado antes da distribuição
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de <ante> na posição 1
    Então o saldo é <saldo>

    Exemplos:
      | # | ante | saldo |
      | 1 | 25   | 75    |
      | 2 | 5    | 95    |
      | 3 | 0    | 100   |

  @id:three-hands @caribbean.hands
  Cenário: O jogador pode pôr ante em três posições
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 2 na posição 3
    E o jogador aperta Dar cartas
    Então o saldo é 83
    E os antes nas posições são 5, 10 e 2

  @id:no-fourth-hand @caribbean.hands
  Cenário: O jogador só pode pôr ante nas posições que a mesa tem
    Quando o jogador põe um ante de 5 na posição 4
    Então isso é recusado pela regra caribbean.hands

  @id:option-max-hands @caribbean.hands
  Cenário: A casa pode permitir uma só mão
    Dado que a opção da casa max-hands é 1
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador põe um ante de 5 na posição 2
    Então isso é recusado pela regra caribbean.hands

  @id:ante-within-balance @caribbean.balance
  Cenário: O ante não pode passar do saldo
    Quando o jogador põe um ante de 60 na posição 1
    E o jogador põe um ante de 41 na posição 2
    Então isso é recusado pela regra caribbean.balance
    E o saldo é 40

  @id:option-min-ante @caribbean.min-ante
  Cenário: O ante abaixo do mínimo da mesa é recusado
    Dado que a opção da casa min-ante é 5
    Quando o jogador põe um ante de 4 na posição 1
    Então isso é recusado pela regra caribbean.min-ante
    Quando o jogador põe um ante de 5 na posição 1
    Então o saldo é 95

  @id:option-max-ante @caribbean.max-ante
  Cenário: O ante acima do máximo da mesa é recusado
    Dado que a opção da casa max-ante é 25
    Quando o jogador põe um ante de 26 na posição 1
    Então isso é recusado pela regra caribbean.max-ante
    Quando o jogador põe um ante de 25 na posição 1
    Então o saldo é 75

  @id:clear-returns-all @caribbean.clear
  Cenário: O botão Limpar devolve todas as apostas ao saldo
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 5 na posição 3
    E o jogador aposta no jackpot na posição 1
    Então o saldo é 84
    Quando o jogador aperta Limpar
    Então o saldo é 100
    E os antes nas posições são 0, 0 e 0

  @id:re-bet-repeats-antes @caribbean.re-bet
  Cenário: O botão Repetir refaz os antes, mas não a aposta no jackpot
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 5 na posição 3
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador desiste da posição 1
    E o jogador desiste da posição 3
    Então o saldo é 84
    E o jogador só pode apertar Repetir
    Quando o jogador aperta Repetir
    Então os antes nas posições são 10, 0 e 5
    E o saldo é 69

  @id:re-bet-can-be-changed @caribbean.re-bet @caribbean.ante
  Cenário: Os antes repetidos ainda podem ser alterados
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador desiste da posição 1
    E o jogador aperta Repetir
    E o jogador põe um ante de 4 na posição 1
    Então o saldo é 86
    E o jogador só pode apertar Dar cartas, Repetir e Limpar

  @id:re-bet-needs-a-round @caribbean.re-bet
  Cenário: Não há o que repetir antes da primeira rodada
    Quando o jogador aperta Repetir
    Então isso é recusado pela regra caribbean.re-bet

  @id:re-bet-within-balance @caribbean.balance
  Cenário: O botão Repetir é recusado se o saldo não cobre os antes
    Quando o jogador põe um ante de 60 na posição 1
    E o jogador aperta Dar cartas
    E o jogador desiste da posição 1
    E o jogador aperta Repetir
    Então isso é recusado pela regra caribbean.balance
    E o saldo é 40

  @id:no-more-bets @caribbean.bets-closed
  Esquema do Cenário: Depois da distribuição, as apostas não mudam
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta <botão>
    Então isso é recusado pela regra caribbean.bets-closed

    Exemplos:
      | # | botão      |
      | 1 | Dar cartas |
      | 2 | Repetir    |
      | 3 | Limpar     |

  @id:no-late-bets @caribbean.bets-closed
  Cenário: Nem ante nem aposta no jackpot são aceitos depois da distribuição
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador põe um ante de 20 na posição 1
    Então isso é recusado pela regra caribbean.bets-closed
    Quando o jogador aposta no jackpot na posição 1
    Então isso é recusado pela regra caribbean.bets-closed
