"""`python -m stud.translation`, which is `stud translate update`."""

from stud.i18n.catalogs import LOCALES, SHIPPED
from stud.translation.update import update

for code in SHIPPED.codes_in(LOCALES):
    update(code, SHIPPED)
