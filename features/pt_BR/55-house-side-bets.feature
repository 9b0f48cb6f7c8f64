# language: pt
# Gerado a partir de features/en/55-house-side-bets.feature e dos catálogos. Não edite.
Funcionalidade: As apostas paralelas próprias da casa

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:side-bet-fixed-stake @side-bet.stake
  Cenário: A aposta paralela de valor fixo não aceita outro valor
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 } }
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe 2 na aposta extra da posição 1
    E o jogador põe 3 na aposta extra da posição 2
    Então isso é recusado pela regra side-bet.stake
    Quando o jogador põe 1 na aposta extra da posição 2
    Então isso é recusado pela regra side-bet.stake

  @id:side-bet-not-offered @side-bet.stake
  Cenário: A aposta paralela que a mesa não oferece é recusada
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 } }
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta bonus da posição 1
    Então isso é recusado pela regra side-bet.stake

  @id:side-bet-odds-and-sums @side-bet.pays
  Cenário: No ganho em proporção a aposta é devolvida, enquanto um prêmio é pago no lugar dela
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 2, pays = { flush = 50 }, prizes = { full-house = 100 } }
    E que a posição 1 vai receber Q♦ J♦ 8♦ 5♦ 2♦
    E que a posição 2 vai receber 7♣ 7♦ 7♥ J♠ J♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe 2 na aposta extra da posição 1
    E o jogador põe 2 na aposta extra da posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da aposta extra na posição 1 é +100
    E o resultado líquido da aposta extra na posição 2 é +98

  @id:side-bet-unlisted-hand @side-bet.pays
  Cenário: Uma mão melhor não ganha pela linha de uma mão mais baixa
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 2, pays = { three-of-a-kind = 10 } }
    E que a posição 1 vai receber 7♣ 7♦ 7♥ J♠ J♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 2 na aposta extra da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta extra na posição 1 é -2

  @id:side-bet-meter-share @side-bet.pays @jackpot.contribution @live.verify
  Cenário: A aposta paralela que pode ganhar do acumulado também o alimenta, e a que paga em proporção não
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    E que o arquivo da casa contém caribbean.side-bets.pairs = { stake = 2, pays = { pair = 1 } }
    E que a opção da casa meter-contribution é 40%
    E que o acumulado do jackpot está em 9.998
    E que a posição 1 vai receber 8♣ 8♦ 8♥ 8♠ 5♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 5 na aposta extra da posição 1
    E o jogador põe 2 na aposta pairs da posição 1
    E o dealer distribui a rodada
    Então o acumulado passa a ser 10.000
    Quando o jogador joga a posição 1
    Então o resultado líquido da aposta extra na posição 1 é +495
    E o resultado líquido da aposta pairs na posição 1 é -2
    E o acumulado passa a ser 9.500

  @id:side-bet-lost-if-folded @side-bet.lost
  Cenário: Desistir só faz perder a aposta paralela que prevê isso, pois a mão que desiste não é vencida
    Dado que o arquivo da casa contém caribbean.side-bets.first = { stake = 1, lost-if = ["folded"], pays = { pair = 2 } }
    E que o arquivo da casa contém caribbean.side-bets.second = { stake = 1, lost-if = ["beaten", "exchanged"], pays = { pair = 2 } }
    E que a posição 1 vai receber 4♣ 4♦ J♥ 8♠ 7♣
    E que o dealer vai receber A♥ A♦ 9♣ 6♠ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 1 na aposta first da posição 1
    E o jogador põe 1 na aposta second da posição 1
    E o dealer distribui a rodada
    E o jogador desiste da posição 1
    Então o resultado líquido da aposta first na posição 1 é -1
    E o resultado líquido da aposta second na posição 1 é +2
    E o resultado líquido da posição 1 é -9

  @id:side-bet-lost-if-beaten @side-bet.lost
  Cenário: Perder para o dealer só faz perder a aposta paralela que prevê isso
    Dado que o arquivo da casa contém caribbean.side-bets.first = { stake = 1, lost-if = ["beaten"], pays = { pair = 2 } }
    E que o arquivo da casa contém caribbean.side-bets.second = { stake = 1, lost-if = ["folded", "exchanged"], pays = { pair = 2 } }
    E que a posição 1 vai receber 4♣ 4♦ J♥ 8♠ 7♣
    E que o dealer vai receber A♥ A♦ 9♣ 6♠ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 1 na aposta first da posição 1
    E o jogador põe 1 na aposta second da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta first na posição 1 é -1
    E o resultado líquido da aposta second na posição 1 é +2
    E o resultado líquido da posição 1 é -29

  @id:side-bet-lost-if-exchanged @side-bet.lost @exchange.side-bets
  Cenário: A troca só faz perder a aposta paralela que prevê isso
    Dado que o arquivo da casa contém caribbean.exchange = { fees = [1], when = "before-deciding" }
    E que o arquivo da casa contém caribbean.side-bets.first = { stake = 1, lost-if = ["exchanged"], pays = { pair = 2 } }
    E que o arquivo da casa contém caribbean.side-bets.second = { stake = 1, lost-if = ["folded", "beaten"], pays = { pair = 2 } }
    E que a posição 1 vai receber 4♣ 4♦ J♥ 8♠ 7♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 1 na aposta first da posição 1
    E o jogador põe 1 na aposta second da posição 1
    E o dealer distribui a rodada
    E a posição 1 troca 7♣ por 2♦
    E o jogador joga a posição 1
    Então o resultado líquido da aposta first na posição 1 é -1
    E o resultado líquido da aposta second na posição 1 é +2
    E o resultado líquido da posição 1 é +21

  @id:side-bet-not-beaten @side-bet.pays @caribbean.no-qualification
  Cenário: O dealer que não se qualifica não vence ninguém, mesmo com a mão mais alta
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 1, cards = "hand-and-upcard", lost-if = ["beaten"], pays = { straight = 10 } }
    E que a posição 1 vai receber 8♣ 7♦ 6♥ 5♠ 2♠
    E que o dealer vai receber 9♣ A♥ Q♦ 6♠ 3♥
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe 1 na aposta extra da posição 1
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    Então o resultado líquido da aposta extra na posição 1 é +10

  @id:side-bet-own-envy @side-bet.envy
  Cenário: O bônus de inveja só é pago a quem fez a mesma aposta paralela
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 2, pays = { four-of-a-kind = 100 }, envy = { four-of-a-kind = 20 } }
    E que a posição 1 vai receber 8♣ 8♦ 8♥ 8♠ 5♣
    E que a posição 2 vai receber Q♠ Q♥ 7♦ 5♦ 2♠
    E que a posição 3 vai receber J♣ J♦ 7♥ 4♠ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador põe um ante de 10 na posição 3
    E o jogador põe 2 na aposta extra da posição 1
    E o jogador põe 2 na aposta extra da posição 2
    E o jogador aposta no jackpot na posição 3
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    E o jogador joga a posição 3
    Então o resultado líquido da posição 1 é +610
    E o resultado líquido da posição 2 é +48
    E o resultado líquido da posição 3 é +29
