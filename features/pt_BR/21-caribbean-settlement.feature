# language: pt
# Gerado a partir de features/en/21-caribbean-settlement.feature e dos catálogos. Não edite.
Funcionalidade: O acerto contra o dealer

  Contexto:
    Dado que a mesa é de Caribbean Stud e o saldo inicial é 1.000

  @id:dealer-qualifies @caribbean.qualification
  Esquema do Cenário: O dealer se qualifica com ás e rei, ou com qualquer par ou mão melhor
    Dado que a posição 1 vai receber Q♥ Q♠ 8♣ 7♠ 6♥
    E que o dealer vai receber <dealer>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o dealer se qualifica

    Exemplos:
      | # | dealer         |
      | 1 | A♠ K♦ 4♣ 3♥ 2♠ |
      | 2 | A♣ K♣ Q♦ J♥ 9♠ |
      | 3 | 2♣ 2♦ 5♥ 4♠ 3♣ |
      | 4 | 5♣ 4♦ 3♥ 2♠ A♣ |
      | 5 | 9♦ 7♦ 5♦ 3♦ 2♦ |

  @id:dealer-does-not-qualify @caribbean.qualification @caribbean.no-qualification
  Esquema do Cenário: Com menos que ás e rei, o dealer não se qualifica
    Dado que a posição 1 vai receber 8♥ 8♠ 6♣ 4♠ 2♥
    E que o dealer vai receber <dealer>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o dealer não se qualifica

    Exemplos:
      | # | dealer          |
      | 1 | A♠ Q♦ J♣ 10♥ 9♠ |
      | 2 | K♠ Q♦ J♣ 10♥ 8♣ |
      | 3 | 7♣ 5♦ 4♥ 3♠ 2♣  |

  @id:ante-paid-without-qualifying @caribbean.no-qualification
  Esquema do Cenário: Se o dealer não se qualifica, só o ante ganha, seja qual for a mão
    Dado que a posição 1 vai receber <jogador>
    E que o dealer vai receber A♠ Q♦ 9♣ 5♥ 3♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é +10
    E o saldo é 1.010

    Exemplos:
      | # | jogador         |
      | 1 | K♥ K♦ 9♥ 7♠ 2♥  |
      | 2 | 7♣ 5♦ 4♥ 3♣ 2♣  |
      | 3 | A♥ K♥ Q♥ J♥ 10♥ |

  @id:fold-gains-nothing @caribbean.fold @caribbean.qualification
  Cenário: A mão que desistiu perde mesmo que o dealer não se qualifique
    Dado que a posição 1 vai receber K♥ J♦ 8♣ 7♠ 2♥
    E que o dealer vai receber A♠ Q♦ 9♣ 5♥ 3♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Desistir
    Então o dealer não se qualifica
    E o resultado líquido da posição 1 é -10

  @id:pay-table @caribbean.win @caribbean.pay-table
  Esquema do Cenário: A mão vencedora recebe no ante e, conforme a tabela, na aposta adicional
    Dado que a posição 1 vai receber <jogador>
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | #  | jogador         | resultado |
      | 1  | A♣ K♥ 9♣ 7♠ 5♥  | +30       |
      | 2  | 6♣ 6♦ J♥ 9♠ 7♣  | +30       |
      | 3  | J♣ J♦ 6♥ 6♠ 9♣  | +50       |
      | 4  | 8♣ 8♦ 8♥ Q♠ 5♣  | +70       |
      | 5  | 9♣ 8♦ 7♥ 6♠ 5♣  | +90       |
      | 6  | Q♥ 10♥ 8♥ 5♥ 2♥ | +110      |
      | 7  | 7♣ 7♦ 7♥ J♠ J♣  | +150      |
      | 8  | 9♣ 9♦ 9♥ 9♠ 5♣  | +410      |
      | 9  | 9♥ 8♥ 7♥ 6♥ 5♥  | +1.010    |
      | 10 | 5♥ 4♥ 3♥ 2♥ A♥  | +1.010    |
      | 11 | A♥ K♥ Q♥ J♥ 10♥ | +2.010    |

  @id:dealer-wins @caribbean.loss
  Esquema do Cenário: A mão mais baixa perde as duas apostas, por melhor que seja
    Dado que a posição 1 vai receber <jogador>
    E que o dealer vai receber <dealer>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é -30
    E o saldo é 970

    Exemplos:
      | # | jogador         | dealer         |
      | 1 | A♥ Q♦ J♣ 10♥ 9♠ | A♠ K♦ 4♣ 3♥ 2♠ |
      | 2 | A♥ K♣ Q♦ J♥ 9♠  | 2♣ 2♦ 5♥ 4♠ 3♣ |
      | 3 | Q♥ 10♥ 8♥ 5♥ 2♥ | 3♣ 3♦ 3♠ 4♣ 4♦ |

  @id:last-card-settles @hand.kickers
  Esquema do Cenário: A quinta carta pode decidir a mão
    Dado que a posição 1 vai receber <jogador>
    E que o dealer vai receber A♣ K♦ 9♥ 7♠ 4♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é <resultado>

    Exemplos:
      | # | jogador        | resultado |
      | 1 | A♦ K♥ 9♠ 7♣ 5♦ | +30       |
      | 2 | A♦ K♥ 9♠ 7♣ 3♦ | -30       |

  @id:push @caribbean.push @hand.suits-equal
  Esquema do Cenário: Mãos iguais empatam
    Dado que a posição 1 vai receber <jogador>
    E que o dealer vai receber <dealer>
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é 0
    E o saldo é 1.000

    Exemplos:
      | # | jogador        | dealer         |
      | 1 | A♠ K♠ 9♠ 7♠ 4♥ | A♣ K♦ 9♥ 7♣ 4♣ |
      | 2 | 9♠ 8♥ 7♠ 6♥ 5♠ | 9♣ 8♦ 7♣ 6♦ 5♣ |

  @id:equal-but-not-qualified @caribbean.no-qualification
  Cenário: Mãos iguais não empatam se o dealer não se qualifica
    Dado que a posição 1 vai receber A♠ Q♠ 9♠ 7♠ 4♥
    E que o dealer vai receber A♣ Q♦ 9♥ 7♣ 4♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é +10

  @id:option-pays @caribbean.pay-table
  Cenário: A casa pode mudar a tabela de pagamentos
    Dado que a opção da casa pays.royal-flush é 200
    E que a posição 1 vai receber A♥ K♥ Q♥ J♥ 10♥
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é +4.010

  @id:option-max-payout @caribbean.max-payout
  Cenário: O pagamento máximo limita o ganho da aposta adicional, e não o do ante
    Dado que a opção da casa max-payout é 500
    E que a posição 1 vai receber A♥ K♥ Q♥ J♥ 10♥
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é +510

  @id:max-payout-spares-jackpot @caribbean.max-payout @jackpot.prizes
  Cenário: O pagamento máximo não limita o prêmio do jackpot
    Dado que a opção da casa max-payout é 500
    E que o acumulado do jackpot está em 20.000
    E que a posição 1 vai receber A♥ K♥ Q♥ J♥ 10♥
    E que o dealer vai receber A♠ K♦ 4♣ 3♦ 2♠
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aposta no jackpot na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é +20.509

  @id:same-ranks-are-no-push @caribbean.win @hand.order
  Cenário: O flush não empata com os mesmos valores em naipes misturados
    Dado que a posição 1 vai receber A♥ K♥ 9♥ 6♥ 3♥
    E que o dealer vai receber A♠ K♦ 9♣ 6♠ 3♣
    Quando o jogador põe um ante de 10 na posição 1
    E o jogador aperta Dar cartas
    E o jogador aperta Jogar
    Então o resultado líquido da posição 1 é +110
