# language: pt
# Gerado a partir de features/en/52-live-jackpot.feature e dos catálogos. Não edite.
Funcionalidade: O jackpot na mesa presencial

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que o acumulado do jackpot está em 20.000
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:live-jackpot-bet @jackpot.bet
  Cenário: A aposta no jackpot sem prêmio é perdida, mesmo numa mão vencedora
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o jackpot paga 0 à posição 1
    E o resultado líquido da posição 1 é +29

  @id:live-jackpot-verified @live.verify @jackpot.prizes
  Cenário: O prêmio do jackpot é pago por último, depois de conferida a mão
    Dado que a posição 1 vai receber Q♠ Q♥ 8♣ 5♣ 2♠
    E que a posição 2 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o dealer segue, nesta ordem, live.settle, live.verify e jackpot.prizes
    E o jackpot paga 50 à posição 2
    E o resultado líquido da aposta jackpot na posição 2 é +49

  @id:live-jackpot-beaten @jackpot.any-result
  Cenário: Um flush que perde para o dealer ainda ganha o seu prêmio do jackpot
    Dado que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    E que o dealer vai receber 7♣ 7♥ 7♠ 3♣ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o jackpot paga 50 à posição 1
    E o resultado líquido da posição 1 é +19

  @id:live-jackpot-folded-collects @jackpot.folded @side-bet.folded-hand
  Cenário: A mão que desistiu fica na mesa enquanto a sua aposta no jackpot ainda pode ganhar
    Dado que a opção da casa folded-hand-collects é true
    E que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador desiste da posição 1
    Então o jackpot paga 50 à posição 1
    E o resultado líquido da posição 1 é +39

  @id:live-jackpot-folded-forfeits @jackpot.folded @live.folded-hand
  Cenário: Onde desistir faz perder o prêmio, a mão é recolhida como qualquer outra
    Dado que a opção da casa folded-hand-collects é false
    E que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador desiste da posição 1
    Então o jackpot paga 0 à posição 1
    E o resultado líquido da posição 1 é -11

  @id:live-jackpot-share @jackpot.meter
  Cenário: Um straight flush tira a sua parte do acumulado
    Dado que a opção da casa meter-contribution é 70%
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o jackpot paga 2.000,07 à posição 1
    E o acumulado passa a ser 18.000,63

  @id:live-two-jackpot-winners @jackpot.two-winners @jackpot.meter
  Cenário: Duas partes do acumulado são pagas da posição 1 em diante, embora as mãos sejam acertadas no sentido contrário
    Dado que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber Q♦ J♦ 10♦ 9♦ 8♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então as posições são acertadas na ordem 2 e 1
    E o jackpot paga 2.000 à posição 1
    E o jackpot paga 1.800 à posição 2
    E o acumulado passa a ser 16.200

  @id:live-two-royal-flushes @jackpot.two-winners @jackpot.reset @side-bet.envy
  Cenário: Dois royal flushes repartem o acumulado, e cada um rende ao outro um bônus de inveja
    Dado que a opção da casa meter-contribution é 70%
    E que a opção da casa meter-reset é 10000
    E que a opção da casa envy.royal-flush é 1000
    E que a posição 1 vai receber A♠ K♠ Q♠ J♠ 10♠
    E que a posição 2 vai receber A♣ K♣ Q♣ J♣ 10♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    Então o acumulado passa a ser 20.001,40
    Quando o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 1 é +13.009,70
    E o resultado líquido da posição 2 é +13.009,70
    E o acumulado passa a ser 10.000

  @id:option-meter-contribution @jackpot.contribution
  Esquema do Cenário: Cada aposta no jackpot acrescenta a sua própria parte ao acumulado, arredondada para baixo, ao centavo
    Dado que a opção da casa meter-contribution é <parte>
    E que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 2 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que a posição 3 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    Então o acumulado passa a ser <acumulado>

    Exemplos:
      | # | parte | acumulado |
      | 1 | 70%   | 20.001,40 |
      | 2 | 33.9% | 20.000,66 |
      | 3 | 100%  | 20.002    |

  @id:no-stated-contribution @jackpot.bet
  Cenário: Sem parte indicada, a aposta no jackpot deixa o acumulado como está
    Dado que a opção da casa meter-contribution é none
    E que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    Então o acumulado passa a ser 20.000

  @id:option-meter-reset @jackpot.reset
  Esquema do Cenário: Depois de um royal flush, o acumulado recomeça no valor da casa
    Dado que a opção da casa meter-reset é <recomeço>
    E que a posição 1 vai receber A♠ K♠ Q♠ J♠ 10♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o acumulado passa a ser <acumulado>

    Exemplos:
      | # | recomeço | acumulado |
      | 1 | 10000    | 10.000    |
      | 2 | 0        | 0         |

  @id:meter-over-three-rounds @jackpot.reset @jackpot.contribution @jackpot.meter
  Cenário: De rodada em rodada, o acumulado cresce, é ganho, recomeça e volta a crescer
    Dado que a opção da casa meter-reset é 10000
    E que a opção da casa meter-contribution é 70%
    E que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o jackpot paga 50 à posição 1
    E o acumulado passa a ser 20.000,70
    Dado que a posição 1 vai receber A♠ K♠ Q♠ J♠ 10♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o jackpot paga 20.001,40 à posição 1
    E o acumulado passa a ser 10.000
    Dado que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o acumulado passa a ser 10.000,70

  @id:contribution-void-and-dead @jackpot.contribution @irregular.void @irregular.dead-hand
  Cenário: A parte de uma mão anulada sai do acumulado, e a de uma mão morta fica
    Dado que a opção da casa meter-contribution é 70%
    E que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 2 vai receber J♣ 10♦ 7♥ 4♠ 2♦
    E que a posição 3 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    Então o acumulado passa a ser 20.001,40
    Quando declara-se anulada a mão da posição 1
    E declara-se morta a mão da posição 2
    E o jogador joga a posição 3
    Então o acumulado passa a ser 20.000,70

  @id:envy-other-bettors @side-bet.envy
  Cenário: O bônus de inveja vai para cada um dos outros jogadores com a aposta, até para quem desistiu
    Dado que a opção da casa envy.straight-flush é 100
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber J♣ 10♦ 7♣ 4♠ 2♦
    E que a posição 3 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador desiste da posição 2
    E o jogador joga a posição 3
    Então o resultado líquido da posição 2 é +89
    E o resultado líquido da posição 3 é +30

  @id:envy-two-hands @side-bet.envy
  Cenário: Cada mão indicada rende aos outros um bônus de inveja, e nada disso sai do acumulado
    Dado que a opção da casa envy.straight-flush é 100
    E que a opção da casa envy.four-of-a-kind é 25
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber 4♣ 4♦ 4♥ 4♠ 2♦
    E que a posição 3 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o jogador aposta no jackpot na posição 3
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    E o jogador joga a posição 3
    Então o resultado líquido da posição 1 é +3.034
    E o resultado líquido da posição 2 é +1.009
    E o resultado líquido da posição 3 é +154
    E o acumulado passa a ser 18.000

  @id:envy-needs-the-bet @jackpot.bet
  Cenário: A mão indicada que não tem a aposta não rende bônus de inveja a ninguém
    Dado que a opção da casa envy.straight-flush é 100
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 2 é +29

  @id:envy-needs-a-win @jackpot.folded
  Cenário: A mão indicada que perde o seu prêmio não rende bônus de inveja a ninguém
    Dado que a opção da casa envy.straight-flush é 100
    E que a opção da casa folded-hand-collects é false
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    E o jogador desiste da posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 2 é +29

  @id:envy-void-and-dead @side-bet.envy @irregular.void @irregular.dead-hand
  Cenário: A mão anulada ou morta não recebe bônus de inveja
    Dado que a opção da casa envy.straight-flush é 100
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber J♣ 10♦ 7♣ 4♠ 2♦
    E que a posição 3 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    E que a posição 4 vai receber 8♠ 8♣ 4♥ 4♦ K♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador põe um ante de 10 na posição 4
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o jogador aposta no jackpot na posição 3
    E o jogador aposta no jackpot na posição 4
    E o dealer distribui a rodada
    E declara-se anulada a mão da posição 2
    E declara-se morta a mão da posição 3
    E o jogador joga a posição 1
    E o jogador joga a posição 4
    Então o resultado líquido da posição 2 é 0
    E o resultado líquido da posição 3 é -11
    E o resultado líquido da posição 4 é +149

  @id:envy-not-online @jackpot.prizes
  Cenário: No jogo on-line, uma mão não rende bônus de inveja às outras mãos do jogador
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 100
    E que a opção da casa envy.straight-flush é 100
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 2 é +29
