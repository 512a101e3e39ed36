"""A stop: its story and its game on the left, and its matches on the right."""

from collections.abc import Sequence
from functools import partial

from pygame import BLEND_RGB_ADD, BLEND_RGBA_MULT, SRCALPHA, Rect, Surface, Vector2

from game.characters import Character
from game.i18n.characters import words_of
from game.i18n.glance import rules_title
from game.i18n.language import _, ngettext
from game.journey.aims import aim_words
from game.journey.progress import JourneyProgress
from game.journey.stops import Challenge, Part, Stop
from game.journey.words import help_words, hint_words, why_locked
from game.places import CharacterCard, JourneyTable, LessonTable, Place, RulesPage
from game.scenes.journey.ending import EndingScene
from game.scenes.journey.pictures import backdrop, stop_painting
from game.scenes.journey.prizes import stars_won_text
from game.scenes.journey.traveller import Traveller
from game.scenes.profiles.seated import draw_sitter
from game.ui import art, paint
from game.ui.board.geometry import far_edge
from game.ui.layout import centred
from game.ui.page import Page
from game.ui.puppet import Puppet
from game.ui.scene import Shell
from game.ui.stars import star_picture
from game.ui.surface_cache import cached
from game.ui.theme import EGGSHELL, GOLD_DARK, GOLD_LIGHT, GOOD, INK, MUTED, RED, Theme
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Decoration,
    Divider,
    Heading,
    Icon,
    Label,
    Panel,
    Picture,
    Row,
    Spacer,
    Tile,
    Widget,
    clipped,
)

_PLACE_HEIGHT = 2.4  # times a rival's picture, which shows the room and a little of the table


class StopScene(Page):
    default_focus = "play"

    def __init__(
        self, app: Shell, traveller: Traveller, stop: Stop, chosen: Challenge | None = None
    ) -> None:
        super().__init__(app)
        self._traveller, self.stop = traveller, stop
        progress = traveller.progress
        playable = list(filter(progress.may_play, stop.challenges))
        begun = filter(progress.open_attempts, playable)
        unwon = (each for each in playable if not progress.stars_in(each))
        short = (each for each in playable if len(progress.stars_in(each)) < len(each.aims))
        self.chosen = chosen or [*begun, *unwon, *short, *playable[::-1], stop.challenges[0]][0]

    def title(self) -> str:
        return _(self.stop.name)

    def tools(self) -> Sequence[Child]:
        stop, app = self.stop, self.app
        where = " · ".join([_(stop.place), *[_("Side road")] * (stop.part is Part.SIDE)])
        won = stop.part is Part.FINAL and self._traveller.progress.is_champion

        def celebrate() -> None:
            app.push(EndingScene(app, self._traveller))

        return [
            Label(where, lines=1),
            won and Button("ending", _("The celebration"), celebrate, icon="trophy"),
        ]

    def content(self) -> Widget:
        progress = self._traveller.progress
        tabs = (self._tab(challenge, progress).grow() for challenge in self.stop.challenges)
        matches = Column(Row(*tabs).sized(height=62), self._match(self.chosen, progress).grow())
        return Row(self._story().grow(0.72), matches.grow(), gap=12)

    def _story(self) -> Widget:
        stop, go = self.stop, self.app.go
        lesson = LessonTable(stop.lesson, aside=True) if stop.lesson else Place.LESSONS
        words = Column(
            Label(_(stop.story), size=13.5),
            Divider(),
            Column(
                Heading(rules_title(stop.rules), "strong", GOLD_LIGHT),
                Label(_(stop.game), size=13.5),
                gap=4,
            ),
            padding=(12, 0),
        )
        buttons = Row(
            Button(
                "rules", _("Rules"), partial(go, RulesPage(self.chosen.rules)), icon="book"
            ).grow(),
            Button("lesson", _("Teach me"), partial(go, lesson), icon="learn").grow(),
            padding=(12, 8),
        )
        return Panel(
            stop_painting(stop.picture).grow(),
            Spacer(8),
            words,
            Spacer(4),
            buttons,
            gap=0,
            padding=7,
        )

    def _tab(self, challenge: Challenge, progress: JourneyProgress) -> Tile:
        won, most = progress.stars_in(challenge), len(challenge.aims)
        stars = (_star(number in won, 20) for number in range(most))
        ink, below = (
            EGGSHELL,
            Row(*stars, gap=4, justify="center").named(stars_won_text(len(won), most)),
        )
        if not progress.may_play(challenge):
            ink, below = MUTED, Row(Icon("lock", 20, MUTED), justify="center").named(_("Locked"))
        return Tile(
            challenge.id,
            partial(setattr, self, "chosen", challenge),
            Label(_(challenge.title), "strong", ink, align="center", lines=1, size=13),
            below,
            gap=5,
            padding=(5, 6),
            selected=challenge == self.chosen,
        )

    def _match(self, challenge: Challenge, progress: JourneyProgress) -> Widget:
        rivals = (self._rival(rival, challenge, progress) for rival in challenge.rivals)
        roomy = not challenge.bend and self.theme.text_scale == 1
        aims = _aims(
            challenge, progress.stars_in(challenge), progress.terms(challenge).hints, roomy
        )
        self._rivals = Row(*rivals)
        return Panel(
            self._rivals.grow(),
            bool(challenge.bend) and _bent_rule(challenge),
            aims,
            self._foot(challenge, progress).sized(height=44),
            gap=14 if roomy else 6,
            padding=(20, 13),
        )

    def _rival(self, rival: Character, challenge: Challenge, progress: JourneyProgress) -> Tile:
        known = (
            rival.id in progress.met or progress.is_open(self.stop) or progress.may_play(challenge)
        )
        crowned = bool(challenge.bend) and rival == challenge.rivals[-1]
        words = words_of(rival)
        lines = 2 if len(challenge.rivals) > 2 and self.theme.text_scale > 1 else 1

        def draw_face(surface: Surface, rect: Rect) -> None:
            if min(rect.size) < self.theme.px(24):
                return
            edge = self._draw_place(surface, rect)
            scale = round(min(rect.w / 150, (edge.y - rect.y) / 160), 2)
            side = round(120 * scale)
            face = centred(rect, side, side).move_to(centery=edge.y - 86 * scale)
            with clipped(surface, rect):
                if known:
                    draw_sitter(surface, Puppet(rival.portrait, scale), edge)
                else:
                    shadow = _shadow_of(Puppet(rival.portrait, scale))
                    surface.blit(shadow, shadow.get_rect(midbottom=edge))
                if crowned:
                    crown = art.ornament("crown", side * 2 // 5)
                    surface.blit(crown, crown.get_rect(center=face.move(0, side // 8).topright))

        card = _RivalCard(
            Decoration(draw_face).grow(),
            Label(rival.name, "strong", align="center", lines=1),
            known and Label(words.role, "caption", align="center", lines=lines),
            known and Label(words.habit, "caption", GOLD_LIGHT, align="center", lines=lines),
            gap=0,
        )
        opening, tip = partial(self.app.go, CharacterCard(rival.id)), words.play if known else ""
        tile = Tile(f"rival-{rival.id}", opening, card.grow(), padding=4, tooltip=tip)
        return tile.named(card.words()).grow()

    def _draw_place(self, surface: Surface, rect: Rect) -> Vector2:
        """One room runs behind all the rivals. Return the middle of the table's edge in `rect`."""
        row = self._rivals.rect
        # From the row, whose pictures can differ in height, so that they all share one painting.
        tall = max(round((row.h - self.theme.px(26)) * _PLACE_HEIGHT), row.w // 2)
        room = Rect(row.x, rect.y + round(rect.h * 0.8 - tall / 3), row.w, tall)
        stop = self.stop
        name = stop.id if stop.id in art.PLACES else f"journey/pictures/{stop.picture}"
        with clipped(surface, rect):
            surface.blit(backdrop(name, room.size), room)
        paint.rounded(surface, rect, None, 0, GOLD_DARK, self.theme.hairline)
        return Vector2(rect.centerx, far_edge(room, rect.centerx))

    def _foot(self, challenge: Challenge, progress: JourneyProgress) -> Widget:
        if not progress.may_play(challenge):
            return Label(why_locked(challenge, progress), ink=MUTED, align="right")
        terms = progress.terms(challenge)
        notes = "\n".join(filter(None, (help_words(terms), hint_words(terms))))
        early = challenge == self.stop.title_match and progress.waiting_at(self.stop) != challenge
        label = _("Challenge") if early else _("Sit down")
        label = _("Play again") if progress.stars_in(challenge) else label
        label = _("Resume") if progress.open_attempts(challenge) else label
        sit = partial(self.app.go, JourneyTable(challenge.id))
        return Row(
            Label(notes, "caption", GOOD if help_words(terms) else MUTED).grow(),
            Button("play", label, sit, "primary", "play", style=self.theme.heading).sized(176),
            gap=12,
            align="stretch",
        )


class _RivalCard(Column):
    """A face, a name and notes. It leaves out notes that would make the face too small."""

    def place(self, rect: Rect) -> None:
        face, name, *notes = self.children
        room = rect.h - self.theme.px(56) - name.wanted_height(rect.w)
        while notes and sum(note.wanted_height(rect.w) for note in notes) > room:
            del notes[0]
        self.children = [face, name, *notes]
        super().place(rect)


@cached(megabytes=0.4)
def _shadow_of(who: Puppet) -> Surface:
    """A rival who has not been met, down to the table's edge."""
    side = round(170 * who.scale)
    picture = Surface((side, side), SRCALPHA)
    draw_sitter(picture, who, Vector2(side / 2, side))
    picture.fill((0, 0, 0, 255), special_flags=BLEND_RGBA_MULT)
    picture.fill(INK, special_flags=BLEND_RGB_ADD)
    return picture


def _star(won: bool, size: float) -> Picture:
    return Picture(partial(star_picture, met=won or None), size)


def _aims(challenge: Challenge, won: frozenset[int], is_casual: bool, roomy: bool) -> Widget:
    def aim(number: int) -> Widget:
        star = _star(number in won, 22).sized(26)
        words = Label(aim_words(challenge.aims[number]), "body" if number else "heading", lines=1)
        return Row(star.named(_("Won before") if number in won else ""), words.grow())

    length = ngettext("In {n} game", "In {n} games", challenge.games).format(n=challenge.games)
    if is_casual:
        length += " · " + _("Casual, so your rating does not move")
    return Column(
        Label(length, "caption"),
        aim(0),
        Spacer(4 if roomy else 2),
        Label(_("Bonus stars, if you win the match"), "caption"),
        *map(aim, range(1, len(challenge.aims))),
        gap=5 if roomy else 1,
    ).named(_("Aims"))


def _bent_rule(challenge: Challenge) -> Widget:
    """The champion's own rule. It is on white paper so that it is not missed."""

    def paper(surface: Surface, rect: Rect, theme: Theme) -> None:
        paint.rounded(surface, rect, EGGSHELL, theme.radius, GOLD_DARK, theme.px(2))

    title = _("{name} bends one rule").format(name=challenge.rivals[-1].name)
    return Column(
        Label(title, "strong", RED, size=13.5),
        Label(_(challenge.bend), ink=INK, size=13),
        gap=0,
        padding=(12, 6),
        ground=paper,
    )
