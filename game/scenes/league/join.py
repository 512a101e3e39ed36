"""The League's front door: what it is, the game to play, and where to begin."""

from collections.abc import Sequence
from functools import partial

from game.ai.field import standard_field
from game.engine.cards import cards_in, parse_cards
from game.engine.rules import PRESETS, Rules
from game.i18n.language import N_, _
from game.i18n.numbers import points_text
from game.league.divisions import DIVISIONS, member, members_of
from game.league.season import ROUND, ROUNDS
from game.modes.league import begin_season
from game.modes.seating import seat_for
from game.places import League
from game.scenes.league.visit import Visit
from game.scenes.names import rules_name
from game.scenes.rules.picker import RulesPicker
from game.standing.par import BEATEN, FIELD_SIZE, MATCHED
from game.ui import art, paint
from game.ui.avatars import seat_face
from game.ui.dialog import Dialog, close_action
from game.ui.page import Page
from game.ui.paintings import Illustration, cloth
from game.ui.scene import Scene, Shell
from game.ui.theme import EGGSHELL, MUTED
from game.ui.widgets import (
    Button,
    CardRow,
    Child,
    Column,
    Heading,
    IconButton,
    IconDisc,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
)

_HOW = (
    N_(
        "While you play a deal, everyone else in your division plays your cards, from your seat, "
        "against the same opponents."
    ),
    N_(
        "You get {beaten} league points for each who scored less than you, and {matched} for each "
        "who scored the same. Last place with a hopeless hand can be the best result in the room."
    ),
    N_(
        "A season is {rounds} rounds of {deals} deals, and it waits for you. The best go up and "
        "the worst go down. Every deal is rated, and is played only once."
    ),
)
_IN_SHORT = (
    ("cards", N_("Everyone plays the same cards")),
    ("chart", N_("Score more with them than your rivals")),
    ("trophy", N_("Go up a division. Every deal is rated.")),
)
_HAND, _SCORES = "5S 8D JC KH 2H", (1, 3, -2)  # the picture of one deal played three times
_SEASONED = 10  # rated games


def how_it_works(field: int) -> list[str]:
    facts = {"beaten": BEATEN, "matched": MATCHED, "rounds": ROUNDS, "deals": ROUND}
    smaller = _("Divisions have {n} players, not {full}, on this computer.")
    notes = [smaller.format(n=field + 1, full=FIELD_SIZE + 1)] * (field < FIELD_SIZE)
    return [_(words).format(**facts) for words in _HOW] + notes


def how_button(app: Shell, field: int) -> Widget:
    how = Dialog(app, _("The League"), "\n\n".join(how_it_works(field)), [close_action()])
    return IconButton("how", "info", partial(app.push, how), _("How the League works"))


class SeasonRules:
    """The game for a season that is about to begin."""

    def __init__(self, scene: Scene, visit: Visit, rules: Rules) -> None:
        self._scene, self._visit, self._rules = scene, visit, rules

    @property
    def words(self) -> str:
        """A reader adds them to each button that begins the season."""
        return _("Game: {rules}").format(rules=rules_name(self._scene.app, self._rules))

    def button(self) -> Widget:
        app, saved = self._scene.app, self._visit.store.house_rules

        def pick() -> None:
            app.push(RulesPicker(app, saved, self._rules, self._take))

        return Button("rules", self.words, pick, icon="book")

    def begin(self, placed: bool = False) -> None:
        begin_season(self._visit.store, self._visit.person.id, self._rules, placed)
        self._scene.app.go(League())

    def _take(self, rules: Rules) -> None:
        self._rules = rules
        if rules.cheating:
            self._scene.app.toast(_("The League plays these rules without the cheating."))


class JoinScene(Page):
    def __init__(self, app: Shell, visit: Visit) -> None:
        super().__init__(app)
        self._visit, self._rules = visit, SeasonRules(self, visit, PRESETS["southern"])
        self._is_seasoned = False

    def title(self) -> str:
        return _("The League")

    def tools(self) -> Sequence[Child]:
        return [self._rules.button(), how_button(self.app, len(standard_field()))]

    def update(self, dt: float) -> None:
        career = self._visit.store.career(self._visit.person.id)
        if career and career.rating and career.rating.games >= _SEASONED and not self._is_seasoned:
            self._is_seasoned = True
            self.focus_on("placed")

    def content(self) -> Widget:
        size = len(standard_field())
        bottom = Button("begin", _("Start in the neighbourhood"), self._rules.begin)
        label = _("I already play: place me in {n} deals").format(n=ROUND)
        placed = Button("placed", label, partial(self._rules.begin, placed=True))
        first, second = (placed, bottom) if self._is_seasoned else (bottom, placed)
        first.kind, self.default_focus = "primary", first.id
        points = (
            Row(IconDisc(mark, 30), Label(_(words), "strong").grow(), gap=10)
            for mark, words in _IN_SHORT
        )
        about = Panel(
            Heading(_("The cards are no excuse")),
            self._one_deal(size).grow(),
            Column(*points, gap=5),
            first.described(self._rules.words).irreversible().sized(height=44),
            second.described(self._rules.words).irreversible(),
        )
        ladder = (self._division(number, size).grow() for number in range(len(DIVISIONS))[::-1])
        return Row(about.grow(1.2 * self.theme.text_scale), Column(*ladder).grow(), gap=12)

    def _one_deal(self, size: int) -> Widget:
        """The person between two rivals, who all hold the same hand."""
        first, *_others, last = (member(key).seat for key in members_of(0, size))
        seats, hand = (first, seat_for(self._visit.person), last), cards_in(parse_cards(_HAND))
        face = 88 / self.theme.text_scale**2  # Larger words leave less room.
        places = (
            Column(
                seat_face(self.app, seat, face, "happy" if points > 0 else "sad"),
                CardRow(hand, 54, "center", overlap=True),
                Label(points_text(points), "heading", EGGSHELL, align="center", lines=1),
                gap=4,
                justify="center",
            ).grow()
            for seat, points in zip(seats, _SCORES, strict=True)
        )
        picture = Row(*places, gap=14, padding=(12, 4), ground=cloth("jade"))
        return picture.read_as(_("Three players with the same hand, and three different scores"))

    def _division(self, number: int, size: int) -> Widget:
        division, best = DIVISIONS[number], members_of(number, size)[-7:]
        faces = Row(*(seat_face(self.app, member(key).seat, 33) for key in best), gap=2)
        note = _("The champions at full strength") * (not division.up)
        emblem = Picture(partial(art.ornament, division.emblem), 26, aspect=None).sized(28, 28)
        words = Column(
            Row(emblem, Heading(_(division.name)).grow()),
            note and Label(note, "caption", MUTED, lines=1),
            faces,
            gap=3,
        )
        place = Illustration(f"journey/pictures/{division.picture}")
        share = 0.55 if self.theme.text_scale == 1 else 0.33
        return Row(place.grow(share), words.grow(), gap=10, padding=5, ground=paint.plate)
