# language: pt
# Gerado a partir de features/en/20-caribbean-decisions.feature e dos catálogos. Não edite.
Funcionalidade: Jogar ou desistir

  Contexto:
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 100
    E que a posição 1 vai receber K♥ K♦ 9♣ 7♠ 2♥
    E que a posição 2 vai receber Q♣ J♦ 8♥ 6♠ 4♣
    E que a posição 3 vai receber 5♣ 5♦ 10♥ 10♠ 3♦
    E que o dealer vai receber A♠ K♠ 9♦ 6♥ 3♣

  @id:whole-caribbean-round @caribbean.hands @caribbean.deal @caribbean.play @caribbean.fold @caribbean.win
  Cenário: Uma rodada inteira com três mãos
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 5 na posição 3
    E o jogador aperta Dar cartas
    E o jogador joga a posição 1
    E o jogador desiste da posição 2
    E o jogador joga a posição 3
    Então o resultado líquido da posição 1 é +30
    E o resultado líquido da posição 2 é -10
    E o resultado líquido da posição 3 é +25
    E o saldo é 145

  @id:one-dealer-card-up @caribbean.deal @caribbean.decision
  Cenário: O jogador decide tendo visto uma carta do dealer
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    Então o jogador vê a mão do dealer como A♠ ?? ?? ?? ??
    E o jogador só pode apertar Jogar e Desistir

  @id:backbet-is-two-antes @caribbean.play
  Esquema do Cenário: A aposta adicional é o dobro do ante e sai do saldo
    Quando o jogador põe um ante de <ante> na posição 1
    E o jogador põe um ante de 1 na posição 2
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então a aposta adicional na posição 1 é <aposta adicional>
    E o saldo é <saldo>

    Exemplos:
      | # | ante | aposta adicional | saldo |
      | 1 | 10   | 20               | 69    |
      | 2 | 2,50 | 5                | 91,50 |
      | 3 | 33   | 66               | 0     |

  @id:no-short-backbet @caribbean.balance
  Cenário: Quem não tem saldo para a aposta adicional só pode desistir
    Quando o jogador põe um ante de 34 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então isso é recusado pela regra caribbean.balance
    E o jogador só pode apertar Desistir

  @id:fold-loses-the-ante @caribbean.fold @caribbean.reveal
  Cenário: Desistir custa o ante, e o dealer mostra assim mesmo
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Desistir
    Então o resultado líquido da posição 1 é -10
    E o saldo é 90
    E o jogador vê a mão do dealer como A♠ K♠ 9♦ 6♥ 3♣

  @id:right-to-left @caribbean.decision-order
  Cenário: As mãos decidem da direita para a esquerda
    Quando o jogador põe um ante de 5 na posição 3
    E o jogador põe um ante de 5 na posição 1
    E o jogador aperta Dar cartas
    E o jogador joga a posição 3
    Então isso é recusado pela regra caribbean.decision-order
    E cabe à posição 1 decidir
    Quando o jogador joga a posição 1
    Então cabe à posição 3 decidir
    E o jogador vê a mão do dealer como A♠ ?? ?? ?? ??

  @id:no-decision-before-deal @caribbean.decision
  Cenário: Não há decisão antes da distribuição
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Jogar
    Então isso é recusado pela regra caribbean.decision

  @id:hands-meet-only-the-dealer @caribbean.reveal @caribbean.win @caribbean.loss
  Cenário: Cada mão é acertada só contra o dealer
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador põe um ante de 5 na posição 2
    E o jogador põe um ante de 5 na posição 3
    E o jogador aperta Dar cartas
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    E o jogador joga a posição 3
    Então o resultado líquido da posição 1 é +15
    E o resultado líquido da posição 2 é -15
    E o resultado líquido da posição 3 é +25

  @id:one-deck-for-all-hands @deck.one-deck
  Cenário: Todas as mãos saem de um só baralho
    Dado que a posição 2 vai receber A♠ J♦ 8♥ 6♠ 4♣
    Quando o jogador põe um ante de 5 na posição 2
    E o jogador aperta Dar cartas
    Então isso é recusado pela regra deck.one-deck

  @id:five-cards-each @caribbean.deal
  Cenário: Toda mão tem exatamente cinco cartas
    Dado que a posição 1 vai receber K♥ K♦ 9♣ 7♠
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador aperta Dar cartas
    Então isso é recusado pela regra caribbean.deal

  @id:fold-makes-no-backbet @caribbean.fold
  Cenário: A mão que desiste não faz aposta adicional
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Desistir
    Então a aposta adicional na posição 1 é 0
    E o resultado líquido da posição 1 é -10
