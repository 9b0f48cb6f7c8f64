# language: pt
# Gerado a partir de features/en/59-side-bet-edges.feature e dos catálogos. Não edite.
Funcionalidade: As apostas paralelas e o acumulado, nos casos extremos

  Contexto:
    Dado que a mesa é de Caribbean Stud presencial
    E que o acumulado do jackpot está em 20.000
    E que o dealer vai receber A♥ K♦ 9♣ 6♠ 3♥

  @id:dead-hand-leaves-the-meter @irregular.dead-hand
  Cenário: Um straight flush em mão morta não tira nada do acumulado, nem rende bônus de inveja a ninguém
    Dado que a opção da casa envy.straight-flush é 100
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador aposta no jackpot na posição 2
    E o dealer distribui a rodada
    E declara-se morta a mão da posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da posição 1 é -11
    E o resultado líquido da posição 2 é +29
    E o acumulado passa a ser 20.000

  @id:large-stake-feeds-the-meter @jackpot.contribution
  Cenário: Uma aposta alta no jackpot acrescenta exatamente a sua parte ao acumulado
    Dado que a opção da casa side-bet é 200
    E que a opção da casa meter-contribution é 70%
    E que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    Então o acumulado passa a ser 20.140

  @id:two-bets-on-one-meter @jackpot.two-winners @side-bet.pays
  Cenário: As partes ganhas por apostas paralelas diferentes saem de um só acumulado, primeiro a do tipo de mão mais baixo
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    E que a posição 1 vai receber 9♥ 8♥ 7♥ 6♥ 5♥
    E que a posição 2 vai receber 4♣ 4♦ 4♥ 4♠ 2♦
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador põe um ante de 10 na posição 2
    E o jogador aposta no jackpot na posição 1
    E o jogador põe 5 na aposta extra da posição 2
    E o dealer distribui a rodada
    E o jogador joga a posição 1
    E o jogador joga a posição 2
    Então o resultado líquido da aposta extra na posição 2 é +995
    E o jackpot paga 1.900 à posição 1
    E o acumulado passa a ser 17.100

  @id:fixed-jackpot-feeds-the-meter @jackpot.contribution
  Cenário: A aposta no jackpot alimenta o acumulado mesmo quando só outra aposta paralela pode ganhar dele
    Dado que o arquivo da casa contém caribbean.side-bets.extra = { stake = 5, prizes = { four-of-a-kind = "5%" } }
    E que a opção da casa jackpot.straight-flush é 5000
    E que a opção da casa jackpot.royal-flush é 50000
    E que a opção da casa meter-contribution é 70%
    E que a posição 1 vai receber Q♠ Q♥ 8♦ 5♣ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o dealer distribui a rodada
    Então o acumulado passa a ser 20.000,70
