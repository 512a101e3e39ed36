"""One game or match: as a row of the list, and as a table of its seats."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.characters import level_shown
from game.engine.record import MAX_PLAYERS, Seat
from game.engine.view import Unplaced
from game.i18n.dates import when_text
from game.i18n.language import N_, _, ngettext
from game.i18n.names import level_name, place_name
from game.i18n.numbers import number_text, points_text
from game.i18n.spoken import sentences
from game.modes.evening_words import amendment, round_title
from game.modes.score_pad.entry import entry_in
from game.scenes.ceremony.steps import Step
from game.scenes.names import rules_name, seat_name
from game.storage.history import PastGame, PastMatch, UnfinishedMatch
from game.storage.matches import is_duplicate, is_league
from game.storage.standings import Standing
from game.storage.store import Store
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.display import Display
from game.ui.icons import icon
from game.ui.text import draw_text, shorten
from game.ui.theme import (
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    MUTED,
    WELL,
    points_colour,
)
from game.ui.widgets import (
    Column,
    Decoration,
    Label,
    Layers,
    Row,
    Widget,
    corner,
    with_note,
)

Entry = PastGame | PastMatch | UnfinishedMatch

_UNPLACED: dict[str, str] = {
    Unplaced.INSTANT_WIN: N_("{name} lost to an instant win"),
    Unplaced.SAM_MADE: N_("{name} lost to a call of Sâm"),
    Unplaced.SAM_FAILED: N_("{name} saw a call of Sâm fail"),
}


def own_seat(standings: Sequence[Standing], player: str | None) -> int:
    """The seat that an entry is told from: the chosen player's, else the best-placed person's."""
    return min(
        range(len(standings)),
        key=lambda n: (
            player is not None and standings[n].player != player,
            standings[n].seat.bot is not None,
            standings[n].place,
        ),
    )


def games_text(games: int) -> str:
    return ngettext("{n} game", "{n} games", games).format(n=number_text(games))


def rules_name_of(app: Display, store: Store, entry: Entry) -> str:
    """An evening's game keeps the name that it was dealt under."""
    match_id = match_id_of(entry)
    played_in = store.evenings.round_of(match_id)
    return rules_name(app, entry.rules, played_in[0].picked_as_of(match_id) if played_in else "")


def entry_details(app: Display, store: Store, entry: Entry) -> str:
    parts = [rules_name_of(app, store, entry)]
    match_id = match_id_of(entry)
    if match_id in store.journey.attempts:
        parts.insert(0, _("The journey"))
    if played_in := store.evenings.round_of(match_id):
        parts[:0] = _("Family evening"), round_title(*played_in)
    elif is_duplicate(match_id):
        parts.insert(0, _("The League") if is_league(match_id) else _("Today’s deal"))
    elif isinstance(entry, PastMatch):
        parts.append(games_text(entry.games))
    else:
        parts.append(_("Game {n}").format(n=entry.number))
    if entry.rated:
        parts.append(_("Rated"))
    elif not isinstance(entry, UnfinishedMatch) and entry.assisted:
        parts.append(_("Assisted"))
    return " · ".join(parts)


def correction(store: Store, entry: Entry) -> str:
    """Whether an evening has changed its score since it was played, in a word or two."""
    game = store.evenings.scored(match_id_of(entry))
    return amendment(game) if game else ""


def is_struck(store: Store, entry: Entry) -> bool:
    game = store.evenings.scored(match_id_of(entry))
    return bool(game and game.struck)


def as_it_counts(store: Store, entry: Entry) -> Entry:
    """With the places and points of any correction that its evening has made."""
    game = store.evenings.scored(match_id_of(entry))
    if not (game and game.typed):
        return entry
    typed = entry_in(game)

    def corrected(standing: Standing) -> Standing:
        for n, seat in enumerate(game.seats):
            if _is_same(store, seat, standing.stood_in_for or standing.seat):
                place, frozen = game.places[n], n in game.frozen
                return standing._replace(
                    place=place,
                    points=game.points[n],
                    frozen=frozen,
                    unplaced=typed.unplaced(n) if typed else None,
                    last=frozen or place == max(game.places),
                )
        return standing

    return entry._replace(standings=tuple(map(corrected, entry.standings)))


def entry_row(
    app: Display, store: Store, entry: Entry, me: Standing | None, going_on: bool
) -> Widget:
    """How it went for `me`, or else who won."""
    order, said = ranked(entry.standings), ""
    attempt = store.journey.attempts.get(entry.id) if isinstance(entry, PastMatch) else None
    if attempt and attempt.stars is not None:  # It was won or lost by its aim, not by points.
        me = entry.standings[own_seat(entry.standings, None)]
        me = me._replace(place=1 if attempt.stars else max(2, me.place))
        said = _("{name} won") if attempt.stars else _("{name} did not reach the aim")
        said = said.format(name=seat_name(app, me.seat))
    me = me or order[0]
    others = [standing.seat for standing in order if standing.seat != me.seat]
    place = 0 if going_on else me.place
    face = seat_face(app, me.seat, 42, "happy" if place == 1 else "neutral")
    pin = _badge(app, place, not (me.unplaced or me.frozen or _shares_last(entry, me)))
    badge = Layers(face, corner(pin.sized(20, 20), down="end")).sized(46, 44)
    faces = Row(*(seat_face(app, seat, 28) for seat in others[:3]), gap=-6)
    details = f"{when_text(entry.played)} · {entry_details(app, store, entry)}"
    headline: Widget = Label(said or _headline(app, entry, me, going_on), "strong", elide=True)
    if mark := correction(store, entry):
        headline = Row(headline.grow(), Label(mark, "caption", GOLD_LIGHT, lines=1))
    crowded = app.theme.text_scale > 1  # The words then need the faces' room.
    words = Column(headline, Label(details, "caption", elide=True), gap=0)
    # A bot's gain is no good news, and nor is one that no longer counts.
    ink = MUTED if me.seat.bot or is_struck(store, entry) else points_colour(me.points)
    points = Label(points_text(me.points), "heading", ink, align="right", elide=True)
    row = Row(badge, words.grow(), not crowded and faces, points.sized(56), gap=10, padding=(10, 0))
    if isinstance(entry, UnfinishedMatch) or not others:  # That headline has everyone's name.
        return row
    names = ", ".join(seat_name(app, seat) for seat in others)
    return row.named(sentences(row.words(), _("Against {names}").format(names=names)))


def column_names(app: Display) -> Widget:
    """What stands over the rows of `entry_row`."""
    name = partial(Label, style="caption", align="right", lines=1, size=11.5)
    return Row(
        name(_("Result"), align="left").grow(),
        app.theme.text_scale == 1 and name(_("Opponents")),
        name(_("Points")).sized(56),
        gap=10,
        padding=(10, 0),
    )


def standing_note(standing: Standing, players: int) -> str:
    """The place, if it was one."""
    if standing.frozen:
        return _("Frozen")
    if standing.place and players > MAX_PLAYERS:  # People came and went.
        return f"#{standing.place}"
    if standing.place and not standing.unplaced:
        return place_name(players if standing.last else standing.place, players)
    return ""


def standing_row(app: Display, standing: Standing, players: int, counts: bool = True) -> Widget:
    seat, notes = standing.seat, list(filter(None, [standing_note(standing, players)]))
    if seat.bot:
        stood_in = _("{level} stood in") if standing.stood_in_for else "{level}"
        notes.append(stood_in.format(level=level_name(level_shown(seat))))
    ink = points_colour(standing.points) if counts else MUTED
    return Row(
        seat_face(app, seat, 38),
        with_note(seat_name(app, seat), " · ".join(notes), elide=True).grow(),
        Label(points_text(standing.points), "strong", ink, lines=1),
    )


def podium_steps(app: Display, standings: Sequence[Standing]) -> list[Step]:
    return [
        Step(
            s.seat, s.place, seat_name(app, s.seat), points_text(s.points), points_colour(s.points)
        )
        for s in ranked(standings)
    ]


def ranked(standings: Sequence[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: (standing.place, -standing.points))


def match_id_of(entry: Entry) -> str:
    return entry.id.match if isinstance(entry, PastGame) else entry.id


def _is_same(store: Store, one: Seat, other: Seat) -> bool:
    return one == other if one.bot else one.profile == store.profiles.resolve(other.profile)


def _shares_last(entry: Entry, me: Standing) -> bool:
    places = [standing.place for standing in entry.standings]
    return 1 < me.place == max(places) and places.count(me.place) > 1


def _headline(app: Display, entry: Entry, me: Standing, going_on: bool) -> str:
    if isinstance(entry, UnfinishedMatch):
        return ", ".join(seat_name(app, standing.seat) for standing in entry.standings)
    is_shared = sum(seat.place == me.place for seat in entry.standings) > 1
    if isinstance(entry, PastMatch) and me.place == 1 and is_shared:
        sentence = _("{name} shares the lead") if going_on else _("{name} shared the win")
    elif me.place == 1:
        sentence = _("{name} leads") if going_on else _("{name} won")
    elif going_on:
        sentence = _("{name} is behind so far")
    elif me.unplaced:
        sentence = _(_UNPLACED[me.unplaced])
    elif me.frozen:
        sentence = _("{name} was frozen")
    elif _shares_last(entry, me):
        sentence = _("{name} lost")
    elif me.place == len(entry.standings):
        sentence = _("{name} came last")
    else:
        sentence = _("{name} came second") if me.place == 2 else _("{name} came third")
    theme = app.theme  # A long name is cut short, so that the end of the sentence still shows.
    return sentence.format(name=shorten(seat_name(app, me.seat), theme.strong, theme.px(210)))


def _badge(app: Display, place: int, numbered: bool = True) -> Widget:
    """A trophy for a win, the place for a loss, and a pause sign for an unfinished match."""

    def draw(surface: Surface, rect: Rect) -> None:
        theme, radius = app.theme, rect.w / 2
        paint.disc(surface, rect.center, radius, GOLD if place == 1 else WELL)
        if place != 1:
            paint.ring(surface, rect.center, radius, GOLD_DARK, theme.hairline)
        if place > 1:
            style = theme.strong.sized(rect.h * 5 // 8)
            draw_text(surface, str(place) if numbered else "–", style, rect, "center")
        else:
            picture = icon("trophy" if place else "pause", rect.w * 3 // 5, INK if place else GOLD)
            surface.blit(picture, picture.get_rect(center=rect.center))

    return Decoration(draw)
