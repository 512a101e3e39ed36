"""A season: its table, the round in play, the rival, and how it ended."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.i18n.glance import LISTED, rules_summary
from game.i18n.language import N_, _, ngettext
from game.i18n.learn.lessons import GAME_LESSONS, Lesson
from game.league import words
from game.league.career import coming_division, current, rivalry, season_count
from game.league.season import (
    ME,
    ROUND,
    TABLE_DEALS,
    Tie,
    awards,
    champion,
    is_over,
    knock_out,
    most_points,
    next_division,
    own_points,
    own_tie,
    position,
    rises_in_table,
    table_deals,
    trophies,
)
from game.modes.duplicate import OwnGame, own_game
from game.places import League, LeagueTable, LessonTable, RulesPage
from game.scenes.league.cabinet import CabinetScene
from game.scenes.league.ceremony import ceremony_for
from game.scenes.league.course import Course, ladder, place_picture, placement_steps
from game.scenes.league.join import SeasonRules, how_button
from game.scenes.league.reveal import RevealScene
from game.scenes.league.standings import Standings, headings, zone_at
from game.scenes.league.trophies import cup
from game.scenes.league.visit import Visit
from game.scenes.names import rules_name
from game.storage.league import PLACEMENT, Season
from game.ui import paint
from game.ui.avatars import seat_face
from game.ui.page import Page
from game.ui.paintings import Illustration
from game.ui.scene import Shell
from game.ui.theme import BAD, EGGSHELL, GOLD_LIGHT, GOOD, MUTED, Theme
from game.ui.tween import Tween, ease_in_out
from game.ui.widgets import (
    Button,
    Child,
    Column,
    Grid,
    Heading,
    Label,
    Panel,
    Row,
    Scroll,
    Stepper,
    Tile,
    Widget,
    big_figure,
)

_SOUTHERN = N_(
    "Play goes on after the winner is out, and every place scores. Turns go the other way round. "
    "Bombs beat only 2s and other bombs. Being chopped costs points, and so does coming last "
    "with 2s or bombs in your hand."
)


class LeagueScene(Page):
    """The person's present season, or the record of an earlier one."""

    default_focus = "onward"
    tallest = 620

    def __init__(self, app: Shell, visit: Visit, season: Season) -> None:
        super().__init__(app)
        self._visit, self.season = visit, season
        self._is_current = season == current(visit.seasons)
        self._rules = SeasonRules(self, visit, season.rules)
        self._round = self._latest_round
        self._slide = Tween(1, 1, 0)
        self._has_just_ended = False

    def title(self) -> str:
        return words.division_name(self.season.division)

    def tools(self) -> Sequence[Child]:
        app, season = self.app, self.season
        count = _("Season {n}").format(n=season_count(self._visit.seasons, season))
        about = [count] * (season.division != PLACEMENT) + [rules_name(app, season.rules)]
        cabinet = CabinetScene(app, self._visit, partial(LeagueScene, app, self._visit))
        return [
            Label(" · ".join(about), elide=True),
            self._is_current
            and Button("cabinet", _("Trophies"), partial(app.push, cabinet), icon="trophy"),
            how_button(app, len(season.members)),
        ]

    def enter(self) -> None:
        """Back from a deal's results, the table moves."""
        before, self.season = self.season, self._visit.store.league.latest(self.season)
        if self.season == before:
            return
        self._round, lively = self._latest_round, not self.app.settings.reduce_motion
        if lively and len(self.season.deals) <= table_deals(self.season):
            self._slide = Tween(0, 1, 0.8, ease_in_out, delay=0.4)
        self._has_just_ended = is_over(self.season)

    def content(self) -> Widget:
        season = self.season
        self._standings = Standings(self.app, self._visit, season, self._slide.value)
        ties = knock_out(season)
        is_new = not season.deals and self._untaught()  # Empty scores give way to the rules.
        side = Column(
            self._summary().grow(),
            bool(ties) and self._bracket(ties),
            season.division != PLACEMENT and not ties and self._rival(),
            not is_new and self._deals(),
            self._is_current and self._onward(),
        )
        rungs = season.division != PLACEMENT and ladder(season.division)
        sheet = Column(
            headings(season), self._standings.grow(), gap=1, padding=6, ground=_draw_sheet
        )
        table = Column(rungs, sheet.grow(), gap=5)
        return Row(table.grow(), side.grow(), gap=14, align="stretch")

    def update(self, dt: float) -> None:
        has_ended, self._has_just_ended = self._has_just_ended, False
        if has_ended and (ceremony := ceremony_for(self.app, self._visit, self.season)):
            self.app.push(ceremony)
        if self._slide.step(dt):
            self._standings.slide(self._slide.value)
            self._standings.invalidate()

    def open_deal(self, number: int) -> None:
        if own := own_game(self._visit.store, self.season.match_id(number)):
            self.app.push(LeagueReveal(self.app, self._visit, self.season, number, own))
        else:
            self.app.toast(_("That game is no longer in the history."))

    @property
    def _latest_round(self) -> int:
        return max(0, len(self.season.deals) - 1) // ROUND

    def _summary(self) -> Widget:
        season, seat = self.season, partial(self._visit.seat, self.season)
        course: Widget
        if season.division == PLACEMENT:
            course = placement_steps(season)
        elif len(season.deals) > 1:  # One place makes no line.
            course = Course(season, seat(ME), seat(season.rival))
        elif lesson := self._untaught():
            return self._what_differs(lesson)
        else:
            course = Illustration(place_picture(season))
        head = self._ending() if is_over(season) else self._outlook()
        return Panel(head, course.grow(), gap=6, padding=(14, 10))

    def _untaught(self) -> Lesson | None:
        """The lesson on the season's game, for someone yet to play their first deal."""
        if any(season.deals for season in self._visit.seasons):
            return None
        taught = self._visit.store.progress.lessons
        lessons = (each for each in GAME_LESSONS if each.id not in taught)
        return next((each for each in lessons if LISTED[each.id] == self.season.rules), None)

    def _what_differs(self, lesson: Lesson) -> Widget:
        app, rules = self.app, self.season.rules
        title = _("{game}: what differs from Classic").format(game=rules_name(app, rules))
        teach = partial(app.go, LessonTable(lesson.id, aside=True))
        words = _(_SOUTHERN) if lesson.id == "southern" else rules_summary(rules)
        return Panel(
            Heading(title, "strong", GOLD_LIGHT, elide=True),
            Scroll("differs", Label(words, size=13.5)).grow(0),
            Illustration(place_picture(self.season)).grow(),
            Row(
                Button("lesson", _("Teach me"), teach, icon="learn").grow(),
                Button("read", _("Rules"), partial(app.go, RulesPage(rules)), icon="book").grow(),
            ),
            gap=6,
            padding=(14, 10),
        )

    def _outlook(self) -> Widget:
        season, played = self.season, len(self.season.deals)
        place, left = position(season), table_deals(season) - played
        zone, ink = zone_at(season, place) if played else ("", None)
        note = ngettext("{n} deal to play", "{n} deals to play", left).format(n=left)
        figure = words.place_in_table(season) if played else ""
        if left <= 0:
            zone, note = words.round_name(season, played), ""
        elif season.division == PLACEMENT:
            zone, figure = _("Your league points choose your division."), str(own_points(season))
        elif played and (level := words.level_with_text(season)):
            zone, note = (zone, f"{level} · {note}") if zone else (level, note)
        about = Column(
            zone and Label(zone, "strong", ink, lines=1), note and Label(note, "caption"), gap=0
        )
        large = Label(figure, "title", lines=1)
        if season.division == PLACEMENT and left > 0:
            large.named(words.league_points(own_points(season)))
        return Row(figure and large, about.grow(), gap=10)

    def _ending(self) -> Widget:
        season, following = self.season, next_division(self.season)
        if self._is_current:
            following = coming_division(self._visit.seasons)
        notes = [_("You finished {place}.").format(place=words.ordinal(position(season)))]
        if season.division == PLACEMENT:
            scored = words.league_points(own_points(season))
            notes = [_("You scored {points}.").format(points=scored)]
        if knock_out(season) and champion(season) != ME:
            name = self._visit.seat(season, champion(season)).name
            notes.append(_("{name} takes the Tết cup.").format(name=name))
        if following != season.division:
            notes.append(_("Next: {division}").format(division=words.division_name(following)))
        verdict = Column(
            Heading(words.season_verdict(season), "title"), Label(" ".join(notes), size=14), gap=0
        )
        cups = [cup(each, 68).named(words.trophy_name(each)) for each in trophies(season)]
        return Row(*cups, verdict.announced().grow(), gap=12)

    def _rival(self) -> Widget:
        season = self.season
        seat, seasons = self._visit.seat(season, season.rival), self._visit.seasons
        so_far = seasons[: [each.key for each in seasons].index(season.key) + 1]
        history = rivalry(so_far, seat.character)
        speech = Column(
            Row(
                Label(seat.name, "strong", GOLD_LIGHT, lines=1),
                Label(words.rivalry_tally(history), "caption", align="right", lines=1).grow(),
            ),
            Label(f"“{words.rival_says(season, history)}”", size=13),
            gap=2,
        )
        mood = "happy" if history.run < 0 else "sad" if history.run else "neutral"
        line = Row(seat_face(self.app, seat, 60, mood), speech.grow(), gap=12)
        return Panel(line, padding=(14, 10)).named(_("Your rival"))

    def _bracket(self, ties: Sequence[Tie]) -> Widget:
        def side(tie: Tie, which: int) -> Widget:
            player, won = tie.players[which], tie.won[which]
            seat, is_out = self._visit.seat(self.season, player), player == tie.loser
            ink = MUTED if tie.is_decided and is_out else GOLD_LIGHT if player == ME else EGGSHELL
            return Row(
                seat_face(self.app, seat, 24),
                Label(seat.name, ink=ink, elide=True, size=13).grow(),
                Label(str(won), "strong", ink, lines=1, size=13).named(
                    ngettext("{n} deal won", "{n} deals won", won).format(n=won)
                ),
                gap=4,
            )

        def box(number: int) -> Widget:
            name = words.round_name(self.season, TABLE_DEALS + ROUND * (number == 2))
            sides = [side(tie, which) for tie in ties[number : number + 1] for which in (0, 1)]
            title = Label(name, "caption", align="center", lines=1)
            return Column(title, *sides, gap=2, padding=(7, 5), ground=paint.plate).named(name)

        rule = _("More deals won takes a tie. If level, the higher in the table does.")
        return Panel(
            Grid(*map(box, (0, 2, 1)), across=3, gap=6),
            Label(rule, "caption", align="center", lines=1),
            gap=3,
            padding=(12, 8),
        )

    def _deals(self) -> Widget:
        season, first = self.season, self._round * ROUND
        reached = (len(season.deals) - is_over(season)) // ROUND
        rounds = [(n, words.round_name(season, n * ROUND)) for n in range(reached + 1)]
        choice = Stepper("round", _("Round"), rounds, self._round, partial(setattr, self, "_round"))
        deals = Grid(*map(self._deal, range(first, first + ROUND)), across=ROUND, gap=5)
        label = Label(_("Your league points in each deal"), "caption", lines=1)
        head = Row(label.grow(), choice.sized(190, 30))
        return Panel(head, deals.sized(height=48), gap=6, padding=(12, 8))

    def _deal(self, number: int) -> Widget:
        season, name = self.season, words.deal_name(self.season, number)
        title = _("Deal {n}").format(n=number % ROUND + 1)
        head = Label(title, "caption", align="center", lines=1, size=11)
        if number >= len(season.deals):
            is_next = number == len(season.deals) and not is_over(season)
            figure = Label("–", "strong", GOLD_LIGHT if is_next else MUTED, align="center", lines=1)
            within = _("Deal {n} of {total}").format(n=number % ROUND + 1, total=ROUND)
            ground = partial(paint.slot, is_next=is_next)
            return Column(head, figure, gap=0, justify="center", ground=ground).read_as(within)
        points, most = awards(season.deals[number])[ME], most_points(season)
        ink = GOOD if 2 * points > most else BAD if 2 * points < most else EGGSHELL
        return Tile(
            f"deal-{number}",
            partial(self.open_deal, number),
            head,
            Label(f"{points}/{most}", "strong", ink, align="center", lines=1),
            padding=0,
        ).named(f"{name}: {words.league_points(points)}")

    def _onward(self) -> Widget:
        season, store = self.season, self._visit.store
        if is_over(season) and not is_over(current(self._visit.seasons) or season):
            onward = partial(self.app.go, League())  # A merge has left another to finish.
            return Button("onward", _("Next season"), onward, "primary", "play").sized(height=44)
        if is_over(season):
            label = _("Begin the season") if season.division == PLACEMENT else _("Next season")
            begin = Button("onward", label, self._rules.begin, "primary", "play").irreversible()
            begin.described(self._rules.words)
            return Row(self._rules.button().grow(), begin.grow(), align="stretch").sized(height=44)
        played, begun = len(season.deals), store.matches.read(season.match_id())
        label = _("Play deal {n} of {total}").format(n=played % ROUND + 1, total=ROUND)
        if begun:
            label = _("See the results") if begun.closed else _("Continue")
        elif played % ROUND == 0:
            label = _("Begin: {round}").format(round=words.round_name(season, played))
        play = Button("onward", label, partial(self.app.go, LeagueTable()), "primary", "play")
        return play.irreversible().sized(height=44)


def _draw_sheet(surface: Surface, rect: Rect, theme: Theme) -> None:
    paint.panel(surface, rect, theme, gilt=False)


class LeagueReveal(RevealScene):
    def __init__(
        self, app: Shell, visit: Visit, season: Season, deal: int, own: OwnGame, note: str = ""
    ) -> None:
        self._season, self._deal, self._note = season, deal, note
        self._tie = own_tie(season._replace(deals=season.deals[:deal]))
        rival = max(self._tie.players) if self._tie else season.rival
        last = "" if season.division == PLACEMENT else season.members[rival - 1]
        self.rival_tag = _("Opponent") if self._tie else _("Rival")
        super().__init__(app, visit, own, season.members, deal == len(season.deals), last)

    def subtitle(self) -> str:
        name = words.deal_name(self._season, self._deal)
        if self._season.division != PLACEMENT:
            name = f"{words.division_name(self._season.division)} · {name}"
        return f"{self._note} · {name}" if self._note else name

    def results_known(self) -> None:
        points = (self.own.points, *self.others)
        self._season = self.visit.store.league.add_deal(self._season, self._deal, points)

    def figures(self) -> Sequence[Child]:
        season, deal = self._season, self._deal
        gain = _("{n} of {total}").format(
            n=awards(season.deals[deal])[ME], total=most_points(season)
        )
        rise = rises_in_table(season, deal + 1)[ME]
        ink = GOOD if rise > 0 else BAD if rise else None
        shown = words.place_in_table(season, deal + 1)
        so_far = big_figure(_("In the league"), shown, "title", ink).grow(1.5)
        if season.division == PLACEMENT:
            so_far = big_figure(_("So far"), str(own_points(season, deal + 1)), "title")
        return [
            big_figure(_("League points"), gain, "title").grow(1.4),
            self._tie_score() or so_far,
        ]

    def _tie_score(self) -> Widget | None:
        if not self._tie:
            return None
        so_far = self._season._replace(deals=self._season.deals[: self._deal + 1])
        tie = next(each for each in knock_out(so_far) if each.players == self._tie.players)
        return big_figure(_("The tie"), words.tie_score(tie), "title")

    def onward_label(self) -> str:
        return _("The league table")
