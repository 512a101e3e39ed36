"""Parts of a seat's screen as sentences, for someone who plays by ear."""

from collections.abc import Sequence

from game.engine.cards import Card
from game.i18n.characters import strength_of
from game.i18n.language import _
from game.i18n.numbers import points_text
from game.i18n.plates import Plate
from game.i18n.plays import card_text
from game.i18n.spoken import sentences
from game.journey.words import forfeit_words
from game.session.messages import AimLine, Aims
from game.session.presenter.screen import ResultRow, SeatScreen, TrickMove, cards_of


def hand(screen: SeatScreen) -> str:
    shown = screen.hand
    if not shown.groups:
        return _("No hand is on show.")
    selected = shown.selected and selection(screen)
    return sentences(screen.plates[screen.seat].held, *map(_cards, shown.groups), selected)


def selection(screen: SeatScreen) -> str:
    if not screen.hand.selected:
        return _("Nothing is selected.")
    return _("Selected: {cards}").format(cards=_cards(screen.hand.selected))


def place_in_hand(card: Card, cards: Sequence[Card]) -> str:
    place = _("{number} of {count}").format(number=cards.index(card) + 1, count=len(cards))
    return _listed(card_text(card), place)


def grouping(cards: str, screen: SeatScreen) -> str:
    """What has become of the cards that Group was pressed on."""
    apart = any(set(group.split()) == set(cards.split()) for group in screen.hand.groups)
    return (_("Grouped: {cards}") if apart else _("Ungrouped: {cards}")).format(cards=_cards(cards))


def plan(screen: SeatScreen) -> str:
    if not ((shown := screen.plan) and shown.steps):
        return ""
    return sentences(shown.risk, shown.title, *(step.text for step in shown.steps))


def to_beat(screen: SeatScreen) -> str:
    if not (move := screen.to_beat):
        return _("There is nothing to beat.")
    return _("To beat: {move}").format(move=move_words(move))


def position(screen: SeatScreen) -> str:
    """How a game stands, for someone who has not heard it played."""
    return sentences(counts(screen), to_beat(screen) if screen.to_beat else "")


def trick(screen: SeatScreen) -> str:
    """This trick or, before its first play, the last one."""
    heading = _("This trick") if screen.trick else _("Last trick")
    moves = screen.trick or screen.last_trick
    return (
        sentences(heading, *map(move_words, moves)) if moves else _("Nothing has been played yet.")
    )


def counts(screen: SeatScreen) -> str:
    return sentences(*map(_count, plates(screen)))


def scores(screen: SeatScreen) -> str:
    totals = (f"{plate.player.name} {plate.score}" for plate in plates(screen) if plate.score)
    return sentences(title(screen), *totals, aims(screen))


def title(screen: SeatScreen) -> str:
    """The aims' title takes the place of the game's, as it does on the screen."""
    return screen.aims.title if screen.aims else screen.title


def aims(screen: SeatScreen) -> str:
    if not (shown := screen.aims):
        return ""
    return sentences(aims_heading(shown), *map(aim, shown.lines), shown.note)


def aims_heading(shown: Aims) -> str:
    return shown.heading or _("Aims")


def aim(line: AimLine) -> str:
    state = {True: _("Reached"), False: _("Missed"), None: ""}[line.met]
    return _listed(line.words, line.figure, forfeit_words() if line.forfeit else state)


def known(plate: Plate) -> str:
    return plate.known and _("Known to hold {cards}").format(cards=_cards(plate.known))


def unseen(screen: SeatScreen) -> str:
    """The card tracker, from the highest rank down."""
    ranks = (_cards(rank.unseen) for rank in reversed(screen.tracker))
    return sentences(_("Not seen"), *ranks)


def plates(screen: SeatScreen) -> tuple[Plate, ...]:
    """In the order of play, from the listener's own."""
    first = max(screen.seat, 0)
    return screen.plates[first:] + screen.plates[:first]


def player(plate: Plate) -> str:
    total = plate.score and _("Total {points}").format(points=plate.score)
    return _listed(_count(plate), total, strength_of(plate.player, in_words=True))


def result_row(row: ResultRow) -> str:
    """The place and the points, and then how they came about."""
    left = row.cards and _("Left with {cards}").format(cards=_cards(row.cards))
    lines = (f"{points_text(line.points)} {line.words}" for line in row.lines)
    return sentences(outcome(row), left, *lines)


def outcome(row: ResultRow) -> str:
    total = "" if row.total is None else _("Total {points}").format(points=points_text(row.total))
    return _listed(row.player.name, row.standing, points_text(row.points), total)


def _count(plate: Plate) -> str:
    return _listed(plate.player.name, plate.held, plate.tag, plate.badge, known(plate))


def move_words(move: TrickMove) -> str:
    # A single card's name already has the card in it.
    return _listed(move.name, move.words, _cards(move.cards) * (" " in move.cards))


def _cards(written: str) -> str:
    return ", ".join(map(card_text, cards_of(written)))


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))
