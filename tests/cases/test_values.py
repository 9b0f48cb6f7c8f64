from decimal import Decimal

import pytest

from stud import InputError
from stud.cases.values import AMOUNT, list_of
from stud.i18n.language import Language


@pytest.mark.parametrize(
    ("code", "text", "amount"),
    [
        ("en", "1,500", "1500"),
        ("en", "1.500", "1.5"),
        ("en", "$1,234.50", "1234.5"),
        ("en", "0,25", "0.25"),
        ("pt_BR", "1.500", "1500"),
        ("pt_BR", "1.5", "1.5"),
        ("pt_BR", "R$ 1.234,50", "1234.5"),
        ("ru", "1 234,5 ₽", "1234.5"),
    ],
)
def test_an_amount_is_read_in_the_language_of_its_file(code, text, amount):
    assert AMOUNT.read(text, Language(code)) == Decimal(amount)


@pytest.mark.parametrize(
    ("code", "text"), [("en", "10,20,30"), ("en", "1e3"), ("pt_BR", "0.250"), ("en", "9" * 40)]
)
def test_a_doubtful_amount_is_refused(code, text):
    with pytest.raises(InputError):
        AMOUNT.read(text, Language(code))


def test_a_list_keeps_decimal_commas_apart_from_its_own():
    amounts = list_of(AMOUNT).read("0,5, 1.000 e 2", Language("pt_BR"))
    assert amounts == [Decimal("0.5"), 1000, 2]
