"""After a duplicate deal, the field's results turn over and the person takes a place among them."""

from collections.abc import Sequence
from functools import partial

from pygame import Event, Rect, Surface, Vector2

from game.engine.cards import in_order
from game.i18n.language import _
from game.i18n.learn.luck import luck_text
from game.i18n.names import place_name
from game.i18n.numbers import points_text
from game.i18n.spoken import sentences
from game.league.divisions import member
from game.league.words import (
    among_text,
    luck_or_skill,
    par_text,
    place_in_room,
    room_tally,
    standing_in_room,
)
from game.modes.duplicate import OwnGame, had_help
from game.places import Review
from game.scenes.league.parting import open_parting
from game.scenes.league.room import ResultCard, Room
from game.scenes.league.visit import Visit
from game.scenes.standing.change import RatingLine
from game.session.fields import SEAT
from game.standing.par import FieldGame, par_of
from game.ui.board.particles import Rays, Ripple
from game.ui.festive import fountain
from game.ui.flourish import Flourish
from game.ui.layout import FILL, centred, rows
from game.ui.scene import Scene, Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD
from game.ui.widgets import (
    Button,
    Canvas,
    CardRow,
    Child,
    Column,
    Divider,
    Heading,
    Label,
    Panel,
    Row,
    Spacer,
    Tile,
    Widget,
    big_figure,
)


class RevealScene(Scene):
    default_focus = "onward"
    rival_tag = ""
    """The word on the rival's card."""

    def __init__(
        self,
        app: Shell,
        visit: Visit,
        own: OwnGame,
        members: tuple[str, ...],
        slowly: bool,
        rival: str = "",
    ) -> None:
        """The rival's card turns last. Unless it goes `slowly`, they are all face up at once."""
        super().__init__(app)
        self.visit, self._fields, self.own, self._members = visit, visit.fields, own, members
        self._slowly, self._rival = slowly and not app.settings.reduce_motion, rival
        self._order = sorted(members, key=lambda key: key == rival)
        self.games: dict[str, FieldGame] = {}
        """In the members' order. It is empty until all have finished."""
        card = ResultCard(own.record.seats[SEAT], own.points, own.place)
        seats = [member(key).seat for key in self._order]
        self._room = Room(app, card, seats)
        self._particles = Flourish()
        self._stage = Rect()
        self._told, self._had_help = False, had_help(own.record.games[-1])
        self._rating = RatingLine(visit.store)
        self._fields.start(own.record, members)
        self._progress = self._fields.progress

    def subtitle(self) -> str:
        return _("Today’s deal")

    def figures(self) -> Sequence[Child]:
        """What the result is worth. A place tells nothing where everyone shares it."""
        if self._is_level:
            return [big_figure(_("Your score"), points_text(self.own.points), "title", EGGSHELL)]
        place = place_in_room(self.own.points, self.others)
        return [big_figure(among_text(len(self.games) + 1), place, "title").grow(1.4)]

    def onward_label(self) -> str:
        return _("Continue")

    def results_known(self) -> None:
        """Called once, before the first card turns."""

    @property
    def others(self) -> list[int]:
        return [game.points for game in self.games.values()]

    @property
    def _is_level(self) -> bool:
        return set(self.others) == {self.own.points}

    def enter(self) -> None:
        self._collect()

    def build(self) -> None:
        theme = self.theme
        page = centred(self.rect, theme.px(912), theme.px(576))
        heights = [theme.span(22), theme.px(82), FILL, theme.span(146)]
        top, head, stage, foot = rows(page, heights, theme.px(6))
        self._stage = Rect(0, top.y, self.rect.w, stage.bottom - top.y + theme.l)
        self._room.place(head, stage)
        self.add(Label(self.subtitle(), "strong", GOLD_LIGHT, align="center", lines=1), top)
        if self._told:
            self.add(self._headline(), head)
            for number, rect in self._room.places().items():
                self.add(self._card(number), rect)
        facts, buttons = self._facts().grow(), self._buttons().sized(height=44)
        self.add(Panel(facts, Divider(), buttons, padding=(18, 9), gap=6), foot)

    def update(self, dt: float) -> None:
        if not self.games:
            self._collect()
        elif not self._told:
            self._room.step(dt * self.app.settings.speed**0.5, self._land)
            self.invalidate(self._stage)
            if self._room.is_done:
                self._tell()
        if self.games and self._rating.follow(self.own.record.id):
            self.rebuild_widgets()
        self._particles.step(self, dt)

    def skip(self, event: Event) -> bool:
        if self.games and not self._told:
            self._tell()
            return True
        return False

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        self._room.draw_trays(surface)
        if not self._told:
            self._room.draw(surface)

    def draw_over(self, surface: Surface) -> None:
        self._particles.draw(surface)

    def _collect(self) -> None:
        games = None if self.games else self._fields.games(self.own.record.id, self._members)
        if games:
            self.games = dict(zip(self._members, games, strict=True))
            self.results_known()
            self._room.turn_over(
                [
                    ResultCard(member(key).seat, game.points, game.place, tag)
                    for key in self._order
                    for game, tag in [(self.games[key], self.rival_tag * (key == self._rival))]
                ]
            )
            if not self._slowly:
                self._tell()
        if games or self._progress != self._fields.progress:
            self._progress = self._fields.progress
            self.refresh()

    def _land(self, number: int) -> None:
        lead = self.own.points - self._room.cards[number].points
        self.app.sound.play("seeds" if lead > 0 else "slap" if lead < 0 else "slide")
        if lead:
            centre, theme = Vector2(self._room.places()[number].center), self.theme
            radii = theme.px(40), theme.px(84)
            self._particles.append(Ripple(centre, radii, GOOD if lead > 0 else BAD, 0.45, 0))
        self.rebuild_widgets()

    def _tell(self) -> None:
        self._told = True
        self._room.finish()
        self.refresh()
        points, others = self.own.points, self.others
        if not self._slowly or self._had_help or self._is_level:
            return
        if points >= max(others):
            self.prepare()
            centre = Vector2(self._room.places()[0].center)
            self._particles += fountain(self.theme.unit, centre)
            if alone := points > max(others):
                self._particles.append(Rays(centre, self.theme.px(260), GOLD_LIGHT))
            self.app.sound.play("instant_win" if alone else "win")
        elif points > par_of(self.games.values()):
            self.app.sound.play("medal")

    def _headline(self) -> Widget:
        points, others = self.own.points, self.others
        words = luck_or_skill(points, self.own.place, len(self.own.record.seats), others)
        title, style = standing_in_room(points, others), self.theme.display.sized(self.theme.px(36))
        if self._had_help:
            title, words = _("Played with help"), ""
        below = Label(words or room_tally(points, others), align="center", lines=1, size=16)
        headline = Column(Heading(title, style, align="center"), below, gap=0, justify="center")
        return headline.named(sentences(title, words, room_tally(points, others))).announced()

    def _card(self, number: int) -> Widget:
        card, record = self._room.cards[number], self.own.record
        place = place_name(card.place, len(record.seats))
        face = Canvas(
            partial(self._room.draw_face, number),
            f"{card.seat.name}, {place}, {points_text(card.points)}"
            + f", {card.tag}" * bool(card.tag),
        )
        if not number:
            review = partial(self.app.go, Review(record, SEAT))
            return _OwnCard(
                "own", review, face.grow(), padding=0, selected=True, tooltip=_("Review")
            )
        game = self.games[self._order[number - 1]]
        look = partial(open_parting, self.app, self.visit.worker, self.own, game)
        return Tile(f"member-{number}", look, face.grow(), padding=0)

    def _facts(self) -> Widget:
        record = self.own.record
        game = record.games[-1]
        hand = Column(
            CardRow(in_order(game.hands[SEAT], record.rules.suits), 46),
            Label(luck_text(game.luck[SEAT]) if game.luck else "", "caption", lines=1),
            gap=4,
        )
        if self._told:
            par = par_text(par_of(self.games.values()))
            average = big_figure(_("Others’ average"), par, "title", EGGSHELL)
            beside = Row(not self._is_level and average.grow(1.2), *self.figures())
            beside.named(beside.words()).announced()
        else:
            turned = [card.points for card in self._room.cards[1 : self._room.landed + 1]]
            counts = (
                (_("Did better"), sum(other > self.own.points for other in turned), BAD),
                (_("The same"), turned.count(self.own.points), EGGSHELL),
                (_("Did worse"), sum(other < self.own.points for other in turned), GOOD),
            )
            beside = Row(*(big_figure(words, str(n), "title", ink) for words, n, ink in counts))
        return Row(hand.grow(), Divider(upright=True), beside.grow(1.1), gap=16)

    def _buttons(self) -> Widget:
        if self._told:
            note = _("Pick anyone to see how they played your cards.")
            onward = Button("onward", self.onward_label(), self.back, "primary", "play")
            rating = self._rating.words and Label(
                self._rating.words, "strong", GOLD_LIGHT, lines=1, size=14
            )
            notes = Column(
                rating and rating.announced(), Label(note, ink=EGGSHELL, size=13, lines=1), gap=0
            )
            return Row(notes.grow(), onward.irreversible().sized(230, 42))
        if self.games:
            words = _("Everyone here has played your cards, from your seat.")
            return Label(words, align="center", lines=1)
        finished, failed = self._progress
        words = _("The others are still playing: {done} of {total} have finished.").format(
            done=finished, total=len(self._members)
        )
        return Row(
            Label(_("The others could not finish their games.") if failed else words).announced(),
            Spacer(),
            failed and Button("retry", _("Try again"), self._retry),
            Button("later", _("Later"), self.back),
        )

    def _retry(self) -> None:
        self._fields.close()
        self._fields.start(self.own.record, self._members)


class _OwnCard(Tile):
    """It is lit as a chosen tile is, and is still only a button."""

    role, checked = "button", None
