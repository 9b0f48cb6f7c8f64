"""A game's floor guide: its page, and the data with which the page works out a short all-in."""

from stud.site import floor_sums
from stud.site.content import GamePart
from stud.site.floor_headings import heading
from stud.site.page_writer import PageWriter


def write_floor_guide(writer: PageWriter, game: GamePart) -> str:
    all_ins = [id for id in floor_sums.CLAUSES if id in game.clauses]
    sums = floor_sums.ShortAllIn(writer.content.book, game) if all_ins else None
    if sums:
        writer.script(f"{game.id}/data/floor.js", sums=sums.data())
    # One entry, under the first of the clauses on short all-ins, stands for them all.
    titles = {id: rule.clause.title for id, rule in game.clauses.items() if id not in all_ins}
    titles |= dict.fromkeys(all_ins[:1], floor_sums.TITLE)
    context = {"titles": titles, "all_ins": all_ins, "sums": sums, "heading": heading}
    return writer.page(f"{game.id}/floor", "floor", part=game, **context)
