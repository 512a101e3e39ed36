"""Everything that one seat is shown and may do, as a plain value.

Text is already translated. Cards are written as in records, such as "3S 10H", in the order in
which they are laid out. The window, a phone and a screen reader only draw or speak this.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from game.engine.cards import Card, Cards, cards_in, parse_cards
from game.engine.record import Groups, Seat
from game.engine.refusals import Refusal
from game.i18n.plates import Plate
from game.session.messages import Act, Aims, Update


class Message(NamedTuple):
    text: str = ""
    detail: str = ""
    tone: Literal["plain", "turn", "good", "bad", "quiet"] = "plain"


class Selection(NamedTuple):
    """What a person is doing at their seat that the host does not keep."""

    cards: Cards = 0
    refusal: Refusal | None = None
    """What the rules would say to playing those cards now."""
    last_card: bool = False
    """Whether the next play announces "Last card!"."""
    groups: Groups = ()
    """The order of the hand. With none, it runs from low to high."""
    hint: int | None = None
    """Which of the update's hints is on show."""
    notice: Message | None = None
    """The answer to their latest press, such as a refusal."""
    reading: Update | None = None
    """The end of the previous game, if someone else dealt the next before they had moved on."""


class Aids(NamedTuple):
    """The help that a person has chosen."""

    dim: bool = True
    """Dim the cards that fit no answer."""
    complete: bool = True
    """Offer the cards that would complete the selection."""
    newcomer: bool = False
    """Spell out the basics during a first game of Classic."""
    sort_mode: str = "rank"


class Slot(StrEnum):
    """Where an action belongs on a screen."""

    MAIN = "main"  # play and pass, which every seat always has
    ANSWER = "answer"  # to the question or the result; they take the place of the main ones
    HAND = "hand"  # sort, group, deselect
    EXTRA = "extra"  # hint, last card, call, peek, an early pass, carry on, skip
    MENU = "menu"  # undo, redo, pass for the whole trick, end the match
    PROMPT = "prompt"  # on the mode's prompt
    REACTION = "reaction"
    CURTAIN = "curtain"  # only where people share a window


class SeatAction(NamedTuple):
    name: str
    """Unique on its screen, and the same in every language."""
    label: str
    slot: Slot
    act: Act | None = None
    """What the host is asked. None if the press only changes the selection or the page."""
    enabled: bool = True
    primary: bool = False
    irreversible: bool = False
    """Such an action is behind the screen's `Guard`."""
    on: bool | None = None
    """The state of a toggle."""
    note: str = ""
    """What it does at more length or, if it is disabled, why."""
    confirm: "SeatQuestion | None" = None
    """If there is one, a press only shows this question, and one of its answers does the action."""
    selects: str = ""
    """The cards that a press selects, in place of playing any."""
    target: int = 0


class SeatQuestion(NamedTuple):
    title: str
    text: str = ""
    answers: tuple[SeatAction, ...] = ()
    """A chop offer has none, because the main actions answer it."""


class ShownHand(NamedTuple):
    groups: tuple[str, ...] = ()
    selected: str = ""
    dimmed: str = ""
    marked: str = ""
    """The opening card, a card got in tribute, a lesson's cards, a hint's move, a completion."""


class ShownStep(NamedTuple):
    cards: str
    role: str
    """A `game.engine.motives.Role`."""
    label: str
    text: str
    """The same as a sentence, with the cards in it."""


class ShownPlan(NamedTuple):
    """A hint at length."""

    move: str
    reason: str
    """These two make up the message."""
    title: str
    steps: tuple[ShownStep, ...]
    """The hand as the hint would play it, in order. Empty where the move is all there is to say."""
    risk: str


class TrickMove(NamedTuple):
    seat: int
    name: str
    cards: str
    """Empty for a pass."""
    words: str
    """Such as "Pair of 9s" or "Pass"."""


class TrackedRank(NamedTuple):
    rank: str
    unseen: str
    own: str
    played: str


class NewsItem(NamedTuple):
    """A public event. Numbers count up through a game, and start again after an undo."""

    number: int
    headline: str
    """Empty for an ordinary move."""
    text: str


class ShownRemark(NamedTuple):
    number: int
    seat: int
    word: str
    text: str


class ScoreLine(NamedTuple):
    points: int
    words: str


class ResultRow(NamedTuple):
    seat: int
    player: Seat
    place: int
    standing: str
    """The place in words, or "Frozen", or the pattern that won on the deal."""
    cards: str
    """Those left in the hand."""
    lines: tuple[ScoreLine, ...]
    points: int
    total: int | None
    """In the match, after this game. A bot in an evening has none."""
    luck: str


class GameResult(NamedTuple):
    number: int
    title: str
    reason: str
    """How it was won, if not simply by going out first."""
    winner: int
    rows: tuple[ResultRow, ...]
    """Best first."""


class MatchPlace(NamedTuple):
    player: Seat
    seat: int | None
    """None for someone who has left the table."""
    place: int
    standing: str
    total: int


class MatchStandings(NamedTuple):
    title: str
    places: tuple[MatchPlace, ...]
    """Best first."""


class SheetRow(NamedTuple):
    number: int
    """`Player.result_of` explains the game with this number."""
    points: tuple[str, ...]
    """For each of the sheet's players, and empty for one who sat the game out."""
    winner: int


class Sheet(NamedTuple):
    players: tuple[Seat, ...]
    rows: tuple[SheetRow, ...]
    totals: tuple[str, ...]


class ModePrompt(NamedTuple):
    title: str
    words: str
    tracker: bool
    """Whether the task needs the tracker on show."""


class SeatScreen(NamedTuple):
    seat: int
    title: str
    """Such as "Game 2 of 5"."""
    rating: str
    """Either "Rated" or "Casual", and empty in a lesson or a puzzle."""
    actions: tuple[SeatAction, ...]
    default: str
    """The name of the action that Enter does."""
    question: SeatQuestion | None
    message: Message
    calling: bool
    """Whether the table wants this seat's attention."""
    chop_seconds: float
    """The length of the chop window, while its time is running."""
    prompt: ModePrompt | None
    aims: Aims | None
    plates: tuple[Plate, ...]
    """By seat."""
    hand: ShownHand
    plan: ShownPlan | None
    pile: tuple[TrickMove, ...]
    """The plays that lie on the table, the latest last."""
    to_beat: TrickMove | None
    trick: tuple[TrickMove, ...]
    """Every play and pass of this trick."""
    last_trick: tuple[TrickMove, ...]
    tracker: tuple[TrackedRank, ...]
    news: tuple[NewsItem, ...]
    """The latest few."""
    remarks: tuple[ShownRemark, ...]
    result: GameResult | None
    """Of this game or, while the person is still reading it, of the one before."""
    standings: MatchStandings | None
    """Once that result has ended a match of several games."""
    sheet: Sheet

    def action(self, name: str) -> SeatAction | None:
        """The action with that name, or the answer to a confirmation that has it."""
        return find_action(self.actions, name)


def cards_of(written: str) -> list[Card]:
    """The cards in one of a screen's rows, in their order."""
    return [card for name in written.split() for card in cards_in(parse_cards(name))]


def with_confirmations(actions: tuple[SeatAction, ...]) -> list[SeatAction]:
    questions = (action.confirm for action in actions if action.confirm and action.enabled)
    return [*actions, *(answer for question in questions for answer in question.answers)]


def find_action(actions: tuple[SeatAction, ...], name: str) -> SeatAction | None:
    return next((action for action in with_confirmations(actions) if action.name == name), None)


def to_json(value: object, player: Callable[[Seat], object] = Seat._asdict) -> Any:
    """A screen, or any part of one, as dictionaries and lists. `player` writes each `Seat`."""
    if not isinstance(value, tuple):
        return value
    if isinstance(value, Seat):
        return player(value)
    # Most parts are plain, and are not worth a call: every phone gets a screen at each move.
    parts = [to_json(part, player) if isinstance(part, tuple) else part for part in value]
    return dict(zip(value._fields, parts, strict=True)) if hasattr(value, "_fields") else parts
