"""A stop: its story and its game on the left, and its matches on the right."""

from functools import partial

from pygame import Rect, Surface

from game.characters import Character
from game.i18n.characters import words_of
from game.i18n.glance import rules_title
from game.i18n.language import _, ngettext
from game.journey.aims import aim_words
from game.journey.progress import JourneyProgress
from game.journey.stops import Challenge, Stop, stops
from game.journey.words import help_words, hint_words
from game.places import CharacterCard, JourneyTable, LessonTable, Place, RulesPage
from game.scenes.journey.pictures import stop_picture
from game.scenes.journey.traveller import Traveller
from game.ui import art, paint, text
from game.ui.avatars import seat_picture
from game.ui.icons import icon
from game.ui.layout import FILL, Stack, centred, columns, inset, rows
from game.ui.page import Page
from game.ui.scene import Shell
from game.ui.stars import star_picture
from game.ui.theme import EGGSHELL, GOLD_DARK, GOLD_LIGHT, GOOD, INK, MUTED, RED
from game.ui.widgets.buttons import Button, Tile
from game.ui.widgets.labels import Canvas, Divider, Label, Panel, Picture


class StopScene(Page):
    default_focus = "play"

    def __init__(self, app: Shell, traveller: Traveller, stop: Stop) -> None:
        super().__init__(app)
        self._traveller, self.stop = traveller, stop
        progress = traveller.progress
        short = (each for each in stop.challenges if len(progress.stars_in(each)) < len(each.aims))
        begun = (each for each in stop.challenges if progress.begun(each))
        waiting = (each for each in stop.challenges if each == progress.next_challenge)
        self.chosen = [*begun, *waiting, *short, stop.challenges[-1]][0]

    def title(self) -> str:
        return _(self.stop.name)

    def draw(self, surface: Surface) -> None:
        art.draw_backdrop(surface, self.stop.table)

    def build_page(self, body: Rect) -> None:
        theme, stop, progress = self.theme, self.stop, self._traveller.progress
        where = _("Stop {n} of {total}").format(n=stops().index(stop) + 1, total=len(stops()))
        self.add(Label(self.header, f"{_(stop.place)} · {where}", theme.body, "right"))
        left, right = columns(body, [0.72, FILL], theme.m)
        self._build_story(left)
        tabs, below = rows(right, [theme.text_px(62), FILL], theme.s)
        cells = columns(tabs, len(stop.challenges), theme.s)
        for challenge, cell in zip(stop.challenges, cells, strict=True):
            choose = partial(setattr, self, "chosen", challenge)
            draw = partial(self._draw_tab, challenge, progress)
            self.add(Tile(challenge.id, cell, choose, draw, challenge == self.chosen))
        self._build_match(self.add(Panel(below)).inner(theme), self.chosen, progress)

    def _build_story(self, room: Rect) -> None:
        theme, stop, go = self.theme, self.stop, self.app.go
        inner, style = self.add(Panel(room)).inner(theme), theme.body.sized(theme.text_px(13.5))
        story, game = (text.height(_(words), style, inner.w) for words in (stop.story, stop.game))
        heights = [story, theme.m, theme.strong.line_height, game + theme.xs, theme.control]
        spare = room.h - theme.xl - sum(heights) - theme.xs * len(heights)
        frame = inset(room, theme.px(7))
        frame.h = max(theme.px(110), min(spare, frame.w * 3 // 4))
        self.add(Picture(frame, stop_picture(stop.picture, frame.size, theme.radius)))
        inner = Rect(
            inner.x, frame.bottom + theme.s, inner.w, inner.bottom - frame.bottom - theme.s
        )
        told, line, name, about, foot = rows(inner, [*heights[:3], FILL, theme.control], theme.xs)
        self.add(Label(told, _(stop.story), style, valign="top", wrap=True))
        self.add(Divider(line))
        self.add(Label(name, rules_title(stop.rules), theme.strong.tinted(GOLD_LIGHT)))
        self.add(Label(about, _(stop.game), style, valign="top", wrap=True))
        rules, lesson = columns(foot, 2, theme.s)
        reading = partial(go, RulesPage(self.chosen.rules))
        self.add(Button("rules", rules, _("Rules"), reading, icon="book"))
        learning = partial(
            go, LessonTable(stop.lesson, aside=True) if stop.lesson else Place.LESSONS
        )
        self.add(Button("lesson", lesson, _("Teach me"), learning, icon="learn"))

    def _draw_tab(
        self, challenge: Challenge, progress: JourneyProgress, surface: Surface, rect: Rect
    ) -> None:
        theme, won, is_open = self.theme, progress.stars_in(challenge), progress.may_play(challenge)
        name, below = rows(inset(rect, theme.px(6)), 2)
        style = theme.strong.sized(theme.text_px(13.5)).tinted(EGGSHELL if is_open else MUTED)
        text.draw_text(surface, _(challenge.title), style, name, "center")
        side, count = theme.px(20), len(challenge.aims) if is_open else 1
        for number, cell in enumerate(
            columns(centred(below, count * (side + theme.xs), side), count)
        ):
            star = star_picture(side, number in won or None)
            surface.blit(star if is_open else icon("lock", side, MUTED), centred(cell, side, side))

    def _build_match(self, inner: Rect, challenge: Challenge, progress: JourneyProgress) -> None:
        theme, won = self.theme, progress.stars_in(challenge)
        bend = [theme.text_px(60)] * bool(challenge.bend)
        aims = 2 * theme.caption.line_height + theme.px(34) + 2 * theme.text_px(24) + theme.xs
        faces, *paper, listed, foot = rows(inner, [FILL, *bend, aims, theme.px(48)], theme.s)
        count = len(challenge.rivals)
        faces = centred(faces, min(faces.w, theme.px(240) * count), faces.h)
        for rival, cell in zip(challenge.rivals, columns(faces, count, theme.s), strict=True):
            crowned = bool(challenge.bend) and rival == challenge.rivals[-1]
            known = rival.id in progress.met or progress.reached >= stops().index(self.stop)
            draw = partial(self._draw_rival, rival, crowned, known)
            tile = Tile(
                f"rival-{rival.id}", cell, partial(self.app.go, CharacterCard(rival.id)), draw
            )
            self.add(tile).tooltip = words_of(rival).play if known else ""
        for place in paper:
            self.add(Canvas(place, partial(self._draw_bend, challenge)))
        self._build_aims(Stack(listed), challenge, won)
        if progress.next_challenge and not progress.may_play(challenge):
            first = _("Win “{match}” first.").format(match=_(progress.next_challenge.title))
            self.add(Label(foot, first, theme.body.tinted(MUTED), "right"))
            return
        notes, play = columns(foot, [FILL, theme.text_px(176)], theme.m)
        terms = progress.terms(challenge)
        told = "\n".join(filter(None, (help_words(terms), hint_words(terms))))
        ink = GOOD if help_words(terms) else MUTED
        self.add(Label(notes, told, theme.caption.tinted(ink), wrap=True))
        label = _("Play again") if won else _("Sit down")
        label = _("Resume") if progress.begun(challenge) else label
        sit = partial(self.app.go, JourneyTable(challenge.id))
        self.add(Button("play", play, label, sit, "primary", "play", style=theme.heading))

    def _build_aims(self, stack: Stack, challenge: Challenge, won: frozenset[int]) -> None:
        theme = self.theme
        length = ngettext("In {n} game", "In {n} games", challenge.games).format(n=challenge.games)
        headings = {0: length, 1: _("For style, in a match that you win")}
        for number, aim in enumerate(challenge.aims):
            if number in headings:
                stack.skip(theme.xs * number)
                self.add(
                    Label(stack.take(theme.caption.line_height), headings[number], theme.caption)
                )
            row = stack.take(theme.text_px(24) if number else theme.px(34))
            mark, words = columns(row, [theme.px(26), FILL], theme.s)
            star = star_picture(theme.px(20 if number else 26), number in won or None)
            self.add(Picture(mark, star))
            self.add(Label(words, aim_words(aim), theme.body if number else theme.heading))

    def _draw_rival(
        self, rival: Character, crowned: bool, known: bool, surface: Surface, rect: Rect
    ) -> None:
        theme, small = self.theme, self.theme.caption.line_height
        has_role, has_habit = rect.h > theme.text_px(160), rect.h > theme.text_px(100)
        heights = [FILL, theme.strong.line_height, small * has_role, small * has_habit]
        top, name, role, habit = rows(inset(rect, theme.xs, theme.s), heights)
        face = centred(top, *[min(top.h - theme.xs, theme.px(116))] * 2)
        stranger = partial(art.silhouette, rival.portrait, face.w, GOLD_DARK)
        surface.blit(seat_picture(self.app, rival.seat, face.w) if known else stranger(), face)
        if crowned:
            crown = art.ornament("crown", face.w * 2 // 5)
            surface.blit(crown, crown.get_rect(center=(face.right - theme.xs, face.y + theme.s)))
        text.draw_text(surface, rival.name, theme.strong, name, "center")
        if known:
            words = words_of(rival)
            text.draw_text(surface, words.role * has_role, theme.caption, role, "center")
            ink = theme.caption.tinted(GOLD_LIGHT)
            text.draw_text(surface, words.habit * has_habit, ink, habit, "center")

    def _draw_bend(self, challenge: Challenge, surface: Surface, rect: Rect) -> None:
        """On paper, so that it is not missed."""
        theme = self.theme
        paint.rounded(surface, rect, EGGSHELL, theme.radius, GOLD_DARK, theme.px(2))
        heading = theme.strong.sized(theme.text_px(13.5)).tinted(RED)
        top, rest = rows(inset(rect, theme.m, theme.xs), [heading.line_height, FILL])
        title = _("{name} bends one rule").format(name=challenge.rivals[-1].name)
        text.draw_text(surface, title, heading, top)
        style = theme.body.sized(theme.text_px(13)).tinted(INK)
        text.draw_text(surface, _(challenge.bend), style, rest, wrap=True)
