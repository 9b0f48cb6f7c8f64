# language: pt
# Gerado a partir de features/en/22-jackpot.feature e dos catálogos. Não edite.
Funcionalidade: O jackpot progressivo

  Contexto:
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 100
    E que o acumulado do jackpot está em 20.000
    E que o acumulado recomeça em 5.000

  @id:jackpot-bet-needs-an-ante @jackpot.bet
  Cenário: A aposta no jackpot exige um ante na posição
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 2
    Então isso é recusado pela regra jackpot.bet

  @id:one-jackpot-bet-a-hand @jackpot.bet
  Cenário: Cada mão faz a sua própria aposta no jackpot, uma só vez
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    Então o saldo é 78
    Quando o jogador aposta no jackpot na posição 1
    Então isso é recusado pela regra jackpot.bet

  @id:option-side-bet @jackpot.bet
  Cenário: A casa pode definir o preço da aposta no jackpot
    Dado que a opção da casa side-bet é 5
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    Então o saldo é 85

  @id:jackpot-prizes @jackpot.prizes
  Esquema do Cenário: Só a mão que consta na lista ganha prêmio
    Dado que a posição 1 vai receber <jogador>
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o jackpot paga <prêmio> à posição 1
    E o resultado líquido da posição 1 é <resultado>
    E o acumulado passa a ser <acumulado>

    Exemplos:
      | # | jogador         | prêmio | resultado | acumulado |
      | 1 | 9♣ 8♦ 7♥ 6♠ 5♣  | 0      | +89       | 20.000    |
      | 2 | A♥ J♥ 9♥ 6♥ 3♥  | 50     | +159      | 20.000    |
      | 3 | 7♣ 7♦ 7♥ J♠ J♣  | 100    | +249      | 20.000    |
      | 4 | 9♣ 9♦ 9♥ 9♠ 5♣  | 500    | +909      | 20.000    |
      | 5 | 9♥ 8♥ 7♥ 6♥ 5♥  | 2.000  | +3.009    | 18.000    |
      | 6 | 5♥ 4♥ 3♥ 2♥ A♥  | 2.000  | +3.009    | 18.000    |
      | 7 | A♥ K♥ Q♥ J♥ 10♥ | 20.000 | +22.009   | 5.000     |

  @id:no-bet-no-prize @caribbean.pay-table
  Cenário: Sem aposta no jackpot não há prêmio
    Dado que a posição 1 vai receber A♥ K♥ Q♥ J♥ 10♥
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o jackpot paga 0 à posição 1
    E o acumulado passa a ser 20.000

  @id:jackpot-whatever-the-result @jackpot.any-result
  Esquema do Cenário: O prêmio é pago mesmo que o dealer vença, empate ou não se qualifique
    Dado que a posição 1 vai receber A♥ J♥ 9♥ 6♥ 3♥
    E que o dealer vai receber <dealer>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o jackpot paga 50 à posição 1
    E o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | dealer         | resultado |
      | 1 | A♠ Q♦ 9♣ 5♥ 3♠ | +59       |
      | 2 | 7♣ 7♦ 7♠ 2♣ 2♦ | +19       |
      | 3 | A♠ J♠ 9♠ 6♠ 3♠ | +49       |

  @id:option-folded-hand-collects @jackpot.folded
  Esquema do Cenário: Se a mão que desistiu recebe o prêmio
    Dado que a opção da casa folded-hand-collects é <valor>
    E que a posição 1 vai receber A♥ J♥ 9♥ 6♥ 3♥
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Desistir
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | valor | resultado |
      | 1 | true  | +39       |
      | 2 | false | -11       |

  @id:option-jackpot @jackpot.prizes
  Esquema do Cenário: A casa decide que prêmio cada mão ganha, se ganhar algum
    Dado que a opção da casa jackpot.flush é <valor>
    E que a posição 1 vai receber A♥ J♥ 9♥ 6♥ 3♥
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o jackpot paga <prêmio> à posição 1
    E o acumulado passa a ser <acumulado>

    Exemplos:
      | # | valor | prêmio | acumulado |
      | 1 | 75    | 75     | 20.000    |
      | 2 | 1%    | 200    | 19.800    |
      | 3 | none  | 0      | 20.000    |

  @id:share-rounds-down @jackpot.meter
  Cenário: A parte do acumulado é arredondada para baixo, ao centavo
    Dado que o acumulado do jackpot está em 12.345,67
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o jackpot paga 1.234,56 à posição 1
    E o acumulado passa a ser 11.111,11

  @id:bets-feed-the-meter @jackpot.meter
  Esquema do Cenário: A aposta no jackpot alimenta o acumulado antes de se pagar qualquer prêmio
    Dado que o acumulado recebe 70% de cada aposta no jackpot
    E que a posição 1 vai receber <jogador>
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o jackpot paga <prêmio> à posição 1
    E o acumulado passa a ser <acumulado>

    Exemplos:
      | # | jogador         | prêmio    | acumulado |
      | 1 | 6♣ 6♦ J♥ 9♠ 7♣  | 0         | 20.000,70 |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 20.000,70 | 5.000     |

  @id:two-jackpot-winners @jackpot.two-winners @jackpot.meter
  Esquema do Cenário: Duas mãos recebem prêmio do acumulado na mesma rodada
    Dado que a posição 1 vai receber <primeira>
    E que a posição 2 vai receber <segunda>
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador põe um ante de 5 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o jogador aperta Dar cartas
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o jackpot paga <primeiro prêmio> à posição 1
    E o jackpot paga <segundo prêmio> à posição 2
    E o acumulado passa a ser <acumulado>

    Exemplos:
      | # | primeira        | segunda         | primeiro prêmio | segundo prêmio | acumulado |
      | 1 | 9♥ 8♥ 7♥ 6♥ 5♥  | Q♣ J♣ 10♣ 9♣ 8♣ | 2.000           | 1.800          | 16.200    |
      | 2 | A♥ K♥ Q♥ J♥ 10♥ | 9♣ 8♣ 7♣ 6♣ 5♣  | 18.000          | 2.000          | 5.000     |
      | 3 | A♥ K♥ Q♥ J♥ 10♥ | A♣ K♣ Q♣ J♣ 10♣ | 10.000          | 10.000         | 5.000     |

  @id:three-jackpot-winners @jackpot.two-winners @jackpot.meter
  Cenário: Três mãos ganham, cada uma, uma parte do que a anterior deixou
    Dado que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber Q♣ J♣ 10♣ 9♣ 8♣
    E que a posição 3 vai receber 9♠ 8♠ 7♠ 6♠ 5♠
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador põe um ante de 5 na posição 2
    E o jogador põe um ante de 5 na posição 3
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o jogador aposta no jackpot na posição 3
    E o jogador aperta Dar cartas
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    E o jogador joga a posição 3
    Então o jackpot paga 2.000 à posição 1
    E o jackpot paga 1.800 à posição 2
    E o jackpot paga 1.620 à posição 3
    E o acumulado passa a ser 14.580

  @id:odd-cent-stays @jackpot.two-winners @jackpot.meter
  Cenário: O centavo que dois ganhadores não podem dividir fica no acumulado
    Dado que o acumulado do jackpot está em 20.000,01
    E que a posição 1 vai receber A♥ K♥ Q♥ J♥ 10♥
    E que a posição 2 vai receber A♣ K♣ Q♣ J♣ 10♣
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 5 na posição 1
    E o jogador põe um ante de 5 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o jogador aperta Dar cartas
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o jackpot paga 10.000 à posição 1
    E o jackpot paga 10.000 à posição 2
    E o acumulado passa a ser 5.000,01
