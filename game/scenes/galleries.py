"""The pictures from which a card back and a table are chosen. The journey opens more of each."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.i18n.language import N_, _
from game.journey.stops import Stop, prizes, stops
from game.journey.tables import table_for
from game.ui import art, paintings
from game.ui.icons import icon
from game.ui.layout import centred
from game.ui.scene import Shell
from game.ui.stars import locked
from game.ui.surface_cache import cached
from game.ui.theme import GOLD_LIGHT, MUTED
from game.ui.widgets import Column, Grid, Heading, Label, Picture, Row, Tile, Widget

_BACKS = {
    "drum": N_("Bronze drum"),
    "lotus": N_("Lotus"),
    "crane": N_("Cranes"),
    "lantern": N_("Lanterns"),
}
_CLOTHS = {
    "jade": N_("Jade felt"),
    "lacquer": N_("Red lacquer"),
    "indigo": N_("Indigo cloth"),
    "wood": N_("Rosewood"),
}
_ACROSS, _TABLE_WIDTH, _TABLE_SHAPE = 5, 132, 9 / 16


def back_gallery(app: Shell) -> Widget:
    return _prize_gallery(app, "card_back", _("Card back"), _BACKS, _back_sample)


def table_gallery(app: Shell) -> Widget:
    """The stops and a plain cloth. The other cloths are offered once that is chosen."""
    progress, chosen = app.journey(), table_for(app.settings.table)

    def place(stop: Stop) -> Tile:
        reached = progress.is_open(stop) or stop.id == chosen
        picture = Picture(partial(_thumbnail, stop.id, reached), _TABLE_WIDTH, aspect=_TABLE_SHAPE)
        choose = partial(app.change_settings, table=stop.id)
        why = _("Reach “{stop}” on the journey to play there.").format(stop=_(stop.name))
        act = choose if reached else partial(app.toast, why)
        tile = _tile(f"table-{stop.id}", _(stop.name), picture, act, stop.id == chosen, reached)
        tile.enabled = True  # A locked one answers a press with the reason.
        return tile if reached else tile.described(why)

    plain = chosen not in art.PLACES
    cloth = chosen if chosen in art.TABLES else art.TABLES[0]
    choose = partial(app.change_settings, table=cloth)
    cloth_tile = _tile("table-plain", _("Plain cloth"), _cloth_sample(cloth), choose, plain, True)
    all_reached = all(map(progress.is_open, stops()))
    note = "" if all_reached else _("Reach a stop on the journey to play there.")
    return Column(
        _gallery(_("Table"), note, [*map(place, stops()), cloth_tile]),
        Label(_("Matches of the journey and the League keep their own place."), "caption"),
        plain and _prize_gallery(app, "table", _("Cloth"), _CLOTHS, _cloth_sample),
        gap=12,
    )


def _prize_gallery(
    app: Shell, field: str, title: str, names: dict[str, str], sample: Callable[[str], Widget]
) -> Widget:
    """`names` are those that are free. The journey's prizes follow them."""
    progress, chosen = app.journey(), getattr(app.settings, field)
    won = [prize for prize in prizes() if prize.kind == field]
    names = names | {prize.id: prize.name for prize in won}
    chosen = chosen if chosen in names else next(iter(names))
    locks = {p.id: p.stars for p in won if not progress.has_opened(p) and p.id != chosen}

    def tile(name: str) -> Tile:
        picture = locked(sample(name), locks[name]) if name in locks else sample(name)
        choose = partial(app.change_settings, **{field: name})
        return _tile(
            f"{field}-{name}", _(names[name]), picture, choose, name == chosen, name not in locks
        )

    note = _("Stars from the journey open more. You have {n}.").format(n=progress.stars)
    return _gallery(title, note if locks else "", list(map(tile, names)))


def _gallery(title: str, note: str, tiles: list[Tile]) -> Widget:
    heading = Row(Heading(title, "strong").grow(), bool(note) and Label(note, "caption"))
    return Column(heading, Grid(*tiles, across=_ACROSS))


def _tile(
    key: str, name: str, picture: Widget, choose: Callable[[], object], chosen: bool, enabled: bool
) -> Tile:
    label = Label(name, ink=None if enabled else MUTED, align="center", lines=2, size=14)
    if chosen:
        label = Label(f"✓ {name}", "strong", GOLD_LIGHT, align="center", lines=2, size=14)
    return Tile(
        key, choose, picture, label, gap=4, padding=(4, 6), selected=chosen, enabled=enabled
    )


def _back_sample(name: str) -> Widget:
    return Picture(partial(art.card_back, name), 64, aspect=7 / 5)


def _cloth_sample(name: str) -> Widget:
    return Picture(
        lambda width: art.table_swatch(name, _size(width)), _TABLE_WIDTH, aspect=_TABLE_SHAPE
    )


def _size(width: int) -> tuple[int, int]:
    return width, round(width * _TABLE_SHAPE)


@cached(0.5)
def _thumbnail(name: str, reached: bool, width: int) -> Surface:
    picture = paintings.cropped(f"scenery/{name}", _size(width), width // 30, reached)
    if not reached:
        picture, side = picture.copy(), width // 6
        lock = centred(picture.get_rect(), side, side).move(0, side * 3 // 4)
        picture.blit(icon("lock", side, GOLD_LIGHT), lock)
    return picture
