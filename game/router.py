"""Opens whatever a screen or a mode names, hands it what it uses, and keeps the table running."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, assert_never

from game import places
from game.ai.coach.puzzles import PUZZLE_FILES, puzzle_named
from game.cast import told_apart
from game.characters import Character, roster
from game.engine.daily import day_of
from game.engine.record import Game, Record, Seat
from game.engine.record_json import Checked
from game.engine.scoring import Result
from game.i18n.language import _
from game.i18n.learn.lessons import LESSONS
from game.journey.progress import JourneyProgress
from game.journey.stops import challenges
from game.modes import journey, seating
from game.modes.acquaintance import acquaintance, rivalries_of
from game.modes.daily import DailyDeal, todays_record
from game.modes.lesson import LessonMode, lesson_named, next_lesson
from game.modes.practice import next_exercise
from game.modes.puzzle import PuzzleMode
from game.modes.quick import QuickGame
from game.phones.saved import gathering_of
from game.places import Destination, Place
from game.scenes.about import AboutScene
from game.scenes.characters import CharactersScene
from game.scenes.dropped_file import open_dropped_file
from game.scenes.history.list import HistoryScene
from game.scenes.history.replay import ReplayScene
from game.scenes.history.statistics import StatisticsScene
from game.scenes.journey.map import MapScene
from game.scenes.journey.stars import StarsScene
from game.scenes.journey.traveller import Traveller
from game.scenes.learn.code_entry import CodeEntry
from game.scenes.learn.daily import DailyScene
from game.scenes.learn.deal import DealScene
from game.scenes.learn.hub import LearnScene
from game.scenes.learn.practice import PracticeScene
from game.scenes.learn.puzzles import PuzzlesScene
from game.scenes.learn.tutorial import LessonsScene
from game.scenes.profiles.scene import ProfilesScene
from game.scenes.review.scene import ReviewScene, ask_whose_moves
from game.scenes.review.watch import WatchScene
from game.scenes.rules.printing import print_sheet
from game.scenes.rules.reference import RulesReference
from game.scenes.settings import SettingsScene
from game.scenes.setup.next_seats import NextSeatsScene
from game.scenes.setup.scene import SetupScene
from game.scenes.standing.scene import StandingScene
from game.scenes.table.scene import TableScene
from game.session.host import Host
from game.session.match import token
from game.session.mistake_finder import MistakeFinder
from game.session.mode import Mode
from game.session.table import Table
from game.session.talk import TableTalk
from game.session.worker import Jobs, Worker
from game.storage.store import Store
from game.ui.scene import Scene, Shell
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.hosting import Hosting


class Router:
    def __init__(self, app: Shell, stage: Stage, store: Store, worker: Jobs | None) -> None:
        self._app, self._stage, self._store = app, stage, store
        self.worker = worker or Worker()
        self._mistake_finder = MistakeFinder(store, self.worker)
        self.table: Table | None = None
        self.hosting: Hosting | None = None
        self._table_talk = TableTalk(partial(rivalries_of, store))

    @property
    def host(self) -> Host | None:
        return self.table.host if self.table else None

    def update(self) -> None:
        """Whichever scene is on top."""
        self.worker.poll()
        self._look_for_mistakes()
        if self.hosting and self.hosting.is_over:
            self._stop_hosting()
        if self.hosting:
            self.hosting.update()

    def advance(self, dt: float) -> None:
        """Let the table's clock run, and the bots move."""
        if self.table:
            self.table.advance(dt)

    def rest(self, seconds: float) -> None:
        """Sleep, but not through a tap on a phone."""
        if self.hosting:
            self.hosting.room.mailbox.wait_for_a_request(seconds)
        else:
            time.sleep(seconds)

    def close(self) -> None:
        self._stop_hosting()
        self.worker.close()

    def go(self, to: Destination) -> None:  # noqa: C901 - one case for each destination
        app, store = self._app, self._store
        match to:
            case Place():
                self._go_to_place(to)
            case places.NewMatch(rules, seats, goal):
                seats = tuple(seating.enrolled(store, seat) for seat in seats)
                store.remember_table(rules, seats, goal)
                self._play(Record(rules, seats, (), goal))
            case places.Welcome(name, preset):
                seating.welcome(store, name, preset)
            case places.Person(profile):
                store.choose_person(profile)
                self._stage.change(1)
            case places.CharacterCard(name):
                app.push(self._characters(name))
            case places.Invitation(name):
                app.push(SetupScene(app, store, roster()[name]))
            case places.PlayOn(record, resume):
                self._play(record if resume else record._replace(id=""))
            case places.PhoneTable(record, announce):
                self._play(record._replace(id=""))
                self._open_phones(record.id, announce)
            case places.TryAgain(record, seat, moves):
                self._play(seating.retried(store, record, seat, moves))
            case places.FriendsDeal(deal, seat):
                levels = seating.usual_levels(store)[: len(deal.hands) - 1]
                seats = seating.against_bots(seating.enrolled_learner(store), seat, levels)
                game = Game(deal.hands, deal.leader, salt=token())
                self._play(Record(deal.rules, seats, (game,)))
            case places.TodaysDeal(preset):
                self._play(todays_record(store, preset))
            case places.Journey(person):
                self._open_journey(person)
            case places.JourneyTable(name):
                traveller = seating.enrolled_learner(store)
                self._play(journey.record_for(store, traveller, challenges()[name]))
            case places.LessonTable(name, aside):
                self._open_table(LessonMode(store, lesson_named(name), aside))
            case places.PuzzleTable(name):
                self._open_table(PuzzleMode(store, puzzle_named(name)))
            case places.Replay(record, seat):
                app.push(ReplayScene(app, seating.with_names(record), -1, seat))
            case places.Review(record, chosen):
                if chosen is None:
                    ask_whose_moves(app, record)
                else:
                    app.push(ReviewScene(app, self.worker, seating.with_names(record), chosen))
            case places.Watch():
                app.push(WatchScene(app, to))
            case places.WatchStored(game_id, profile):
                if stored := store.history.record_of(game_id):
                    self.go(places.Replay(stored, [s.profile for s in stored.seats].index(profile)))
            case places.Standing(profile, achievement):
                self._show(StandingScene(app, store, profile, achievement))
            case places.DealPage(record, seat):
                app.push(DealScene(app, self.worker, seating.with_names(record), seat))
            case places.RulesPage(rules):
                app.push(RulesReference(app, rules))
            case places.RuleSheet(rules, large_print):
                print_sheet(app, store.folder, rules, large_print)
            case places.DroppedFile(path):
                open_dropped_file(app, path, self._play_checked)
            case _:
                assert_never(to)

    def _look_for_mistakes(self) -> None:
        """Between games, when no bot needs the worker."""
        self._mistake_finder.poll()
        host = self.host
        if host and host.mode.saved and not host.closed and (record := host.finished_record()):
            self._mistake_finder.look(
                (s.profile for s in record.seats if s.profile and not s.bot), most=2
            )

    def _go_to_place(self, place: Place) -> None:
        app, store = self._app, self._store
        if place is Place.MENU:
            self._stage.change(1)
        elif place is Place.AWAY_FROM_TABLE:
            self._leave_table()
        elif place is Place.LAST_TABLE:
            self._stage.change(1)
            self.go(places.NewMatch(*seating.remembered_table(store)))
        elif place is Place.CONTINUE:
            if match := store.current_checked():
                self._play(match.record, match.results)
            else:
                app.toast(_("There is no match to continue."))
                self._stage.change(1)
        elif place is Place.PHONES:
            self._open_phones()
        elif place is Place.NEXT_LESSON:
            self.go(places.LessonTable((next_lesson(store.progress) or LESSONS[0]).id))
        elif place is Place.NEXT_EXERCISE:
            if exercise := next_exercise(store):
                self._open_table(exercise)
            else:
                self._show(self._page(Place.PRACTICE))
        elif place is Place.SEATS and self.host:
            seats = seating.up_to_date(store.profiles, told_apart(self.host.match.seats))
            known = partial(acquaintance, store)
            app.push(NextSeatsScene(app, store.profiles, tuple(seats), self._reseat, known))
        else:
            self._show(self._page(place))

    def _page(self, place: Place) -> Scene:
        app, store = self._app, self._store
        pages: dict[Place, Callable[[], Scene]] = {
            Place.SETUP: partial(SetupScene, app, store),
            Place.LEARN: partial(LearnScene, app, store),
            Place.LESSONS: lambda: LessonsScene(app, store.progress),
            Place.PUZZLES: lambda: PuzzlesScene(
                app, store.progress, seating.usual_preset(store, list(PUZZLE_FILES))
            ),
            Place.PRACTICE: partial(PracticeScene, app, store, self._mistake_finder),
            Place.DAILY: partial(DailyScene, app, store),
            Place.DEAL_CODE: partial(CodeEntry, app),
            Place.RULES: lambda: RulesReference(
                app, seating.remembered_table(store).rules, store.house_rules
            ),
            Place.HISTORY: partial(HistoryScene, app, store),
            Place.STATISTICS: partial(StatisticsScene, app, store),
            Place.PLAYERS: lambda: ProfilesScene(app, store.profiles),
            Place.WHO: lambda: ProfilesScene(
                app, store.profiles, lambda person: store.choose_person(person.id)
            ),
            Place.CHARACTERS: self._characters,
            Place.SETTINGS: partial(SettingsScene, app),
            Place.TABLE_SETTINGS: partial(SettingsScene, app, "play"),
            Place.ABOUT: partial(AboutScene, app, store.folder),
        }
        return pages[place]()

    def _characters(self, chosen: str = "") -> Scene:
        def invite(character: Character) -> None:
            self.go(places.Invitation(character.id))

        return CharactersScene(self._app, partial(acquaintance, self._store), invite, chosen)

    def _show(self, page: Scene) -> None:
        """A page that is open already is gone back to, so that none is ever open twice."""
        kinds = [type(scene) for scene in self._stage.scenes]
        if type(page) in kinds:
            self._stage.change(kinds.index(type(page)) + 1)
        else:
            self._app.push(page)

    def stars(self, profile_id: str | None) -> int:
        if profile_id is None:
            profile_id = seating.learner(self._store).profile
        return JourneyProgress(self._store.journey.attempts, profile_id).stars

    def _open_journey(self, person: str) -> None:
        app, store = self._app, self._store
        self._leave_table()
        if store.profiles.get(person):
            store.choose_person(person)
        traveller = Traveller(seating.enrolled_learner(store), store.journey, store.profiles)
        journey.settle(store, traveller.seat.profile)
        self._stage.change(1, MapScene(app, traveller))
        if unshown := traveller.progress.unshown:
            app.push(StarsScene(app, traveller, unshown))

    def _reseat(self, seats: Sequence[Seat]) -> None:
        self._app.pop()
        if host := self.host:
            # A guest stays one, since a profile would start another column of the score sheet.
            guests = {seat.name for seat in host.match.sheet.players if not seat.profile}
            enrolled = partial(seating.enrolled, self._store)
            host.play_on([s if s.name in guests else enrolled(s) for s in seats])

    def _play_checked(self, match: Checked) -> None:
        self._play(match.record._replace(id=""), match.results)

    def _play(self, record: Record, results: tuple[Result | None, ...] | None = None) -> None:
        mode = DailyDeal if day_of(record.occasion) else QuickGame
        if journey.is_attempt(self._store, record):
            mode = journey.JourneyMatch
        elif journey.shows_live_cards(self._store, record):
            self._app.toast(_("That deal is being played on the journey. Finish it there first."))
            return
        else:
            record = journey.as_ordinary(record)
        before = self._store.current_checked()
        self._open_table(mode(self._store, record, results))
        if before and before.record.id != record.id and any(g.moves for g in before.record.games):
            words = [_("The unfinished match is kept under History.")]
            if not (before.results[-1] or before.record.games[-1].assisted):
                words.append(_("Its last game counts as lost until you finish it."))
            self._app.toast(" ".join(words))

    def _open_table(self, mode: Mode) -> None:
        self._leave_table()
        if self.hosting and not self.hosting.is_dealing:
            self._stop_hosting()
        self.table = table = Table(mode, self.worker, self._store.settings)
        earlier = gathering_of(self._store.folder, mode.record.id)
        if earlier or self.hosting:
            self._host_phones().sit_at(table, earlier)
        self._app.push(
            TableScene(self._app, table.window_seats, self._store.career, self._table_talk)
        )
        if self.hosting and self.hosting.is_gathering:
            self.hosting.show_seats()

    def _open_phones(self, match_id: str = "", announce: places.Announce | None = None) -> None:
        if self.hosting and self.hosting.is_over:
            self._stop_hosting()
        hosting = self._host_phones()
        if not self.table or self.table.closed:
            hosting.open_lobby()
            return
        if not hosting.table:
            hosting.sit_at(self.table, gathering_of(self._store.folder, match_id))
        if announce:
            hosting.invite_everyone(announce)
        hosting.show_seats()

    def _host_phones(self) -> "Hosting":
        from game.hosting import Hosting  # with it comes a web server

        self.hosting = self.hosting or Hosting(self._app, self._stage, self._store)
        return self.hosting

    def _stop_hosting(self) -> None:
        if self.hosting:
            self.hosting.close()
        self.hosting = None

    def _leave_table(self) -> None:
        kinds = [type(scene) for scene in self._stage.scenes]
        if TableScene in kinds:
            self._stage.change(kinds.index(TableScene))
        self.table = None
