# language: pt
# Gerado a partir de features/en/53-france.feature e dos catálogos. Não edite.
Funcionalidade: A tabela de pagamentos e o bônus da França

  Contexto:
    Dado que o regulamento é france-2007
    E que a mesa é de Caribbean Stud presencial
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:france-pays @caribbean.pay-table @caribbean.win
  Esquema do Cenário: Na França, a sequência, o flush e o full house pagam mais
    Dado que a posição 1 vai receber <jogador>
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | jogador        | resultado |
      | 1 | 8♣ 7♦ 6♥ 5♠ 4♣ | +110      |
      | 2 | Q♦ J♦ 8♦ 5♦ 2♦ | +170      |
      | 3 | 7♣ 7♦ 7♥ J♠ J♣ | +210      |

  @id:france-ace-king @caribbean.pay-table
  Cenário: A mão vencedora de ás e rei, que a França não lista, é paga como um par
    Dado que a posição 1 vai receber A♠ K♥ Q♦ 5♣ 2♠
    E que a posição 2 vai receber 4♣ 4♦ J♥ 8♠ 7♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 1 é +30
    E o resultado líquido da posição 2 é +30

  @id:france-bonus @side-bet.pays @side-bet.cards
  Esquema do Cenário: O bônus paga com um flush ou melhor, além do ante e da aposta adicional
    Dado que a posição 1 vai receber <jogador>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta bonus na posição 1 é <bônus>
    E o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | jogador         | bônus   | resultado |
      | 1 | Q♦ J♦ 8♦ 5♦ 2♦  | +200    | +370      |
      | 2 | 7♣ 7♦ 7♥ J♠ J♣  | +300    | +510      |
      | 3 | 8♣ 8♦ 8♥ 8♠ 5♣  | +2.000  | +2.410    |
      | 4 | 9♥ 8♥ 7♥ 6♥ 5♥  | +4.000  | +5.010    |
      | 5 | A♠ K♠ Q♠ J♠ 10♠ | +10.000 | +12.010   |
      | 6 | 8♣ 7♦ 6♥ 5♠ 4♣  | -2      | +108      |

  @id:france-bonus-own-cards @side-bet.cards
  Cenário: A carta aberta do dealer não completa um flush para o bônus
    Dado que a posição 1 vai receber Q♥ J♥ 8♥ 5♥ Q♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta bonus na posição 1 é -2
    E o resultado líquido da posição 1 é +28

  @id:france-bonus-no-hand @side-bet.pays @caribbean.no-qualification
  Cenário: O bônus é pago mesmo quando o dealer não se qualifica
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    E que o dealer vai receber A♥ Q♣ 9♣ 6♠ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta bonus na posição 1 é +200
    E o resultado líquido da posição 1 é +210

  @id:france-bonus-beaten @side-bet.lost @caribbean.loss
  Cenário: Um flush vencido pelo dealer perde também o bônus
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    E que o dealer vai receber Q♠ J♠ 8♠ 5♠ 3♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta bonus na posição 1 é -2
    E o resultado líquido da posição 1 é -32

  @id:france-bonus-push @side-bet.pays @caribbean.push
  Cenário: Um flush que empata com o dealer não é vencido, e por isso o seu bônus é pago
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    E que o dealer vai receber Q♠ J♠ 8♠ 5♠ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da posição 1 é +200

  @id:france-bonus-folded @side-bet.lost @live.folded-hand
  Cenário: A mão que desiste perde o bônus junto com o ante
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o dealer distribui a rodada
    E o jogador desiste da posição 1
    Então o resultado líquido da posição 1 é -12

  @id:france-bonus-stake @side-bet.stake
  Esquema do Cenário: O bônus custa um quinto do mínimo da mesa, seja qual for o ante do jogador
    Dado que a opção da casa min-ante é <mínimo da mesa>
    Quando o jogador põe um ante de 20 na posição 1
    E o jogador põe um ante de 20 na posição 2
    E o jogador põe <valor apostado> na aposta bonus da posição 1
    E o jogador põe <errado> na aposta bonus da posição 2
    Então isso é recusado pela regra side-bet.stake

    Exemplos:
      | # | mínimo da mesa | valor apostado | errado |
      | 1 | 1              | 0,20           | 0,19   |
      | 2 | 5              | 1              | 4      |
      | 3 | 20             | 4              | 4,01   |

  @id:france-bonus-needs-an-ante @side-bet.stake
  Cenário: Não se pode apostar no bônus numa posição sem ante
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 2
    Então isso é recusado pela regra side-bet.stake

  @id:france-no-hand-face-down @live.settle
  Cenário: Quando o dealer não se qualifica, só se abre a mão que ganha o bônus
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    E que a posição 2 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    E que o dealer vai receber A♥ Q♥ 9♣ 6♠ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe 2 na aposta bonus da posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o jogador da posição 2 vê a posição 1 como Q♦ J♦ 8♦ 5♦ 2♦
    E o jogador da posição 1 vê a posição 2 como ?? ?? ?? ?? ??
    E o resultado líquido da posição 1 é +210
    E o resultado líquido da posição 2 é +8

  @id:france-qualified-face-up @live.announce @live.settle
  Cenário: Quando o dealer se qualifica, abrem-se todas as mãos em jogo
    Dado que a posição 1 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que a posição 2 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o dealer segue, nesta ordem, live.turn, live.announce e live.settle
    E o jogador da posição 2 vê a posição 1 como J♣ 10♦ 7♥ 4♠ 2♦
    E o jogador da posição 1 vê a posição 2 como 8♠ 8♣ 4♥ 4♦ K♣

  @id:france-no-jackpot @jackpot.bet
  Cenário: A mesa francesa não aceita aposta no jackpot
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    Então isso é recusado pela regra jackpot.bet

  @id:france-no-purchase @caribbean.decision
  Cenário: Onde a casa não oferece troca, o jogador deve jogar ou desistir com as cartas que recebeu
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 2♠ por 2♦
    Então isso é recusado pela regra caribbean.decision

  @id:france-purchase-loses-bonus @side-bet.lost @exchange.with-the-backbet
  Cenário: Onde se pode comprar uma carta, a compra faz perder o bônus, mesmo de um flush para outro
    Dado que o arquivo da casa contém caribbean.exchange = { fees = [1], when = "with-the-backbet" }
    E que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 2♦ por 3♦
    Então o resultado líquido da aposta bonus na posição 1 é -2
    E o resultado líquido da posição 1 é +158
