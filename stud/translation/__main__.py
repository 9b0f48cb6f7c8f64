"""`make translations`: update each language's catalogs, and then write its features."""

from stud.cases.features import FEATURES, shipped_features
from stud.i18n.catalogs import LOCALES
from stud.i18n.language import languages
from stud.translation.extract import catalogs
from stud.translation.features import translate_feature
from stud.translation.update import updated_catalog

english, *others = languages()
extracted = catalogs()
for language in others:
    for name, messages in extracted.items():
        path = LOCALES / language.code / f"{name}.po"
        path.write_bytes(updated_catalog(path, messages, language.code).encode())
    folder = FEATURES / language.code
    texts = {f.path.name: translate_feature(f, language) for f in shipped_features(english)}
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.feature"):
        stale.unlink()
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
