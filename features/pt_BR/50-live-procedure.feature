# language: pt
# Gerado a partir de features/en/50-live-procedure.feature e dos catálogos. Não edite.
Funcionalidade: Uma rodada na mesa presencial

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 2 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que a posição 3 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:live-last-seat @live.seats
  Cenário: A mesa cheia tem sete posições, e não há oitava
    Quando o jogador põe um ante de 10 na posição 7
    Então os antes nas posições são 0, 0, 0, 0, 0, 0 e 10
    Quando o jogador põe um ante de 10 na posição 8
    Então isso é recusado pela regra live.seats

  @id:option-seats @live.seats
  Cenário: Uma mesa de cinco lugares não tem sexta posição
    Dado que a opção da casa seats é 5
    Quando o jogador põe um ante de 10 na posição 5
    E o jogador põe um ante de 10 na posição 6
    Então isso é recusado pela regra live.seats

  @id:option-venue @caribbean.venue @live.deal
  Cenário: A casa que só tem mesa presencial distribui a mesma rodada
    Dado que a opção da casa venue é live
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é +30

  @id:live-needs-an-ante @live.bets
  Cenário: Nada é distribuído até alguém ter um ante
    Quando o dealer distribui a rodada
    Então isso é recusado pela regra live.bets

  @id:live-change-the-ante @live.bets
  Cenário: Até as apostas serem encerradas, o ante pode ser alterado ou retirado
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 25 na posição 1
    E o jogador põe um ante de 0 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é +75
    E o resultado líquido da posição 2 é 0

  @id:live-before-the-cards @live.close @live.shuffle @live.deal
  Cenário: As apostas são encerradas antes de embaralhar e distribuir
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    Então o dealer segue, nesta ordem, live.close, live.shuffle e live.deal
    E cabe à posição 1 decidir

  @id:live-bets-closed @live.close
  Esquema do Cenário: Encerradas as apostas, nenhum ante é posto, alterado ou retirado
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador põe um ante de <ante> na posição <posição>
    Então isso é recusado pela regra live.close

    Exemplos:
      | # | ante | posição |
      | 1 | 10   | 2       |
      | 2 | 20   | 1       |
      | 3 | 0    | 1       |

  @id:live-late-jackpot-bet @live.close
  Cenário: Não se pode apostar no jackpot depois da distribuição
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador aposta no jackpot na posição 1
    Então isso é recusado pela regra live.close

  @id:live-private-hands @live.hidden-cards @live.deal
  Cenário: O jogador só vê as próprias cartas e a carta aberta do dealer
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    Então o jogador da posição 1 vê a posição 1 como Q♠ Q♥ 8♦ 5♣ 2♠
    E o jogador da posição 1 vê a posição 2 como ?? ?? ?? ?? ??
    E o jogador da posição 2 vê a posição 1 como ?? ?? ?? ?? ??
    E o jogador vê a mão do dealer como A♥ ?? ?? ?? ??

  @id:live-hidden-until-settled @live.hidden-cards @live.turn
  Cenário: A mão que joga fica fechada até ser acertada
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 3
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o jogador da posição 3 vê a posição 1 como ?? ?? ?? ?? ??
    Quando o jogador joga a posição 3
    Então o jogador da posição 3 vê a posição 1 como Q♠ Q♥ 8♦ 5♣ 2♠

  @id:live-decisions-clockwise @live.decisions
  Cenário: As decisões seguem em sentido horário a partir da esquerda do dealer, sem parar nos lugares vazios
    Quando o jogador põe um ante de 10 na posição 3
    E o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    Então cabe à posição 1 decidir
    Quando o jogador joga a posição 1
    Então cabe à posição 3 decidir

  @id:live-out-of-turn @live.decisions
  Cenário: O jogador não pode jogar nem desistir fora da vez
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 2
    Então isso é recusado pela regra live.decisions
    Quando o jogador desiste da posição 2
    Então isso é recusado pela regra live.decisions
    E cabe à posição 1 decidir

  @id:live-decision-stands @live.decisions
  Cenário: Não se pode voltar atrás numa decisão
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador desiste da posição 1
    Então isso é recusado pela regra live.decisions

  @id:live-folded-hand @live.folded-hand @caribbean.fold
  Cenário: A mão que desiste perde o ante e é recolhida sem ser mostrada
    Quando o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o dealer distribui a rodada
    E o jogador desiste da posição 2
    Então o dealer segue, nesta ordem, caribbean.fold e live.folded-hand
    Quando o jogador joga a posição 3
    Então o resultado líquido da posição 2 é -10
    E o jogador da posição 3 vê a posição 2 como ?? ?? ?? ?? ??

  @id:live-turn-after-the-last @live.turn @caribbean.reveal
  Cenário: As cartas do dealer ficam fechadas até o último jogador decidir
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o jogador vê a mão do dealer como A♥ ?? ?? ?? ??
    Quando o jogador desiste da posição 2
    Então o jogador vê a mão do dealer como A♥ K♦ 9♣ 6♠ 3♥

  @id:live-after-the-decisions @live.turn @live.announce @live.settle
  Cenário: O dealer abre a mão, anuncia-a e só então faz o acerto
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o dealer segue, nesta ordem, live.turn, live.announce, live.settle e caribbean.win
    E o dealer se qualifica
    E o resultado líquido da posição 1 é +30

  @id:live-settle-from-the-right @live.settle
  Cenário: As mãos são acertadas a partir da direita do dealer, sem parar na que desistiu
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador desiste da posição 2
    E o jogador joga a posição 3
    Então as posições são acertadas na ordem 3 e 1
    E o resultado líquido da posição 3 é +50
    E o resultado líquido da posição 1 é +30

  @id:option-face-down-if-no-hand-off @live.settle
  Cenário: As mãos são abertas mesmo quando o dealer não se qualifica
    Dado que a opção da casa face-down-if-no-hand é false
    E que o dealer vai receber A♥ Q♦ 9♣ 6♠ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 3
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 3
    Então as posições são acertadas na ordem 3 e 1
    E o jogador da posição 3 vê a posição 1 como Q♠ Q♥ 8♦ 5♣ 2♠
    E o resultado líquido da posição 1 é +10

  @id:option-face-down-if-no-hand @live.settle
  Cenário: As mãos ficam fechadas quando o dealer não se qualifica
    Dado que a opção da casa face-down-if-no-hand é true
    E que o dealer vai receber A♥ Q♦ 9♣ 6♠ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 3
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 3
    Então as posições são acertadas na ordem 3 e 1
    E o jogador da posição 3 vê a posição 1 como ?? ?? ?? ?? ??
    E o resultado líquido da posição 1 é +10

  @id:live-next-round @live.bets
  Cenário: Nenhum ante fica na mesa para a rodada seguinte
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador põe um ante de 20 na posição 3
    Então os antes nas posições são 0, 0, 20, 0, 0, 0 e 0
    Quando o dealer distribui a rodada
    Então cabe à posição 3 decidir
