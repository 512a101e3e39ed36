"""Opens whatever a screen or a mode names, hands it what it uses, and keeps the table running."""

import gc
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from game import places
from game.ai import readiness
from game.cast import told_apart
from game.characters import Character, roster
from game.engine.record import Game, Record, Seat, Stakes
from game.engine.record_json import Checked
from game.engine.scoring import Result
from game.i18n.language import _
from game.journey.progress import JourneyProgress
from game.journey.stops import challenges
from game.league_routes import LeagueRoutes
from game.learning_routes import LEARNING_PLACES, LearningRoutes
from game.modes import journey, opening, seating
from game.modes.acquaintance import acquaintance, rivalries_of
from game.modes.daily import held_up, todays_record
from game.modes.quick import QuickGame
from game.modes.retry import Retry
from game.places import Destination, Place
from game.scenes.about import AboutScene
from game.scenes.characters import CharactersScene
from game.scenes.dropped_file import FileRefused, SomeoneElses, open_file, open_record
from game.scenes.history.record_page import RecordPage
from game.scenes.history.replay import ReplayScene
from game.scenes.journey.map import MapScene
from game.scenes.journey.stars import result_scene
from game.scenes.journey.traveller import Traveller
from game.scenes.learn.code_entry import CodeEntry
from game.scenes.learn.daily import DailyScene
from game.scenes.learn.deal import DealScene
from game.scenes.profiles import merging
from game.scenes.profiles.scene import ProfilesScene
from game.scenes.review.scene import ReviewScene, ask_whose_moves
from game.scenes.review.watch import WatchScene
from game.scenes.rules.printing import print_sheet
from game.scenes.rules.reference import RulesReference
from game.scenes.settings import SettingsScene
from game.scenes.setup.next_seats import NextSeatsScene
from game.scenes.setup.scene import SetupScene
from game.scenes.standing.scene import record_page
from game.scenes.table.leaving import ask_before_leaving
from game.scenes.table.scene import TableScene
from game.scenes.working import Working, work
from game.session.analysis import Studies
from game.session.host import Host
from game.session.match import token
from game.session.mistake_finder import MistakeFinder
from game.session.mode import Mode
from game.session.table import Table
from game.session.talk import TableTalk
from game.session.window_seats import WindowSeats
from game.session.worker import Jobs, Worker
from game.storage.matches import GameKey
from game.storage.profiles import Profile
from game.storage.store import Store
from game.ui.scene import Scene, Shell
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.evening.model import Evening
    from game.evening_hosting import EveningHosting
    from game.hosting import Hosting, MatchHosting

_LONG_MATCH = 40  # games: more take a noticeable time to replay


class Router:
    def __init__(self, app: Shell, stage: Stage, store: Store, worker: Jobs | None) -> None:
        self._app, self._stage, self._store = app, stage, store
        self.worker = worker or Worker()
        self._mistake_finder = MistakeFinder(store, self.worker)
        self._studies = Studies()
        self._learning = LearningRoutes(
            app, store, self._mistake_finder, self._open_table, self._show
        )
        self.league = LeagueRoutes(app, stage, store, self.worker, self._play)
        self._tables: list[Table] = []
        """Lowest first, but for an evening's. Another try lies over whatever it was opened from."""
        self.hosting: Hosting | None = None
        self.evening: EveningHosting | None = None
        """The `hosting`, if it is an evening's."""
        self._is_warm = False
        self._table_talk = TableTalk(partial(rivalries_of, store))

    @property
    def table(self) -> Table | None:
        """The lowest that is open."""
        return next((table for table in self._tables if not table.closed), None)

    @property
    def host(self) -> Host | None:
        """Of the table that the window shows."""
        table = self._tables[-1] if self._tables else self.evening and self.evening.followed
        return table.host if table else None

    def update(self) -> None:
        """Whichever scene is on top."""
        self._tables = [table for table in self._tables if not table.closed]
        if not (host := self.host) or host.closed or host.finished_record():
            readiness.pick_up()
        self.worker.poll()
        self.league.fields.poll()
        self._look_for_mistakes()
        if self.hosting and self.hosting.is_over:
            self._stop_hosting()
        if self.hosting:
            self.hosting.update()

    def advance(self, dt: float) -> None:
        """Let the table's clock run, and the bots move."""
        if self.hosting and not self.hosting.is_over:
            self.hosting.advance(dt)
        for table in list(self._tables):
            table.advance(dt)

    def sleep(self, seconds: float) -> None:
        """Sleep, but not through a tap on a phone."""
        if self.hosting:
            self.hosting.sleep(seconds)
        else:
            time.sleep(seconds)

    def warm_up(self) -> None:
        """Spend a lull on what would otherwise hold up a click."""
        if self._is_warm or self.hosting:
            return
        if len(self._store.profiles.all()) > 1:  # A household may open an evening's web server.
            import_module("game.evening_hosting")
            from game.phones.files import page_files

            page_files()
        gc.collect()
        gc.freeze()  # A full collection would walk every module, and drop three frames.
        self._is_warm = True

    def close(self) -> None:
        self._stop_hosting()
        self.worker.close()
        self.league.fields.close()

    def go(self, to: Destination) -> None:
        if (shown := places.record_shown(to)) and (why_not := opening.spoiler(self._store, shown)):
            self._app.toast(why_not)
        elif places.closes_tables(to):
            self._ask_to_close(partial(self._open, to))
        else:
            self._open(to)

    def _open(self, to: Destination) -> None:  # noqa: C901 - one case for each destination
        app, store = self._app, self._store
        match to:
            case Place():
                self._go_to_place(to)
            case places.NewMatch():
                self._deal(to)
            case places.Welcome(name, preset):
                seating.welcome(store, name, preset)
            case places.Person(profile):
                store.choose_person(profile)
                self._stage.change(1)
            case places.AtTheMenu(then):
                self._ask_to_leave(partial(self._at_the_menu, then))
            case places.RemovePerson(profile):
                merging.ask_to_remove(app, store, store.profiles.value[profile])
            case places.MergePerson(profile):
                merging.ask_whom_to_merge(app, store, store.profiles.value[profile])
            case places.OfferBack(profile, then):
                merging.offer_back(app, store, store.profiles.value[profile], then)
            case places.CharacterCard(name):
                app.push(self._characters(name))
            case places.InviteCharacter(name):
                app.push(SetupScene(app, store, roster()[name]))
            case places.PlayOn(record, results):
                self._play(opening.as_opened(record), results)
            case places.Resume(match_id):
                self._resume(match_id)
            case places.OpenRecord(match):
                self._ask_to_leave(partial(open_record, app, store, match))
            case places.PlayOnPhones(record, announce):
                self._play(opening.as_opened(opening.with_household(store, record)))
                hosting = self._host_match()
                hosting.invite_everyone(announce)
                hosting.show_phones()
            case places.EveningOnPhones(announce_link):
                self._open_evening().announce(announce_link)
            case places.PlayHand(record, seat):
                self._play(opening.as_opened(opening.retried(store, record, seat, 0)))
            case places.TryAgain():
                self._leave_retry()
                self._tables.append(retry := Table(Retry(store, to), self.worker, store.settings))
                app.push(self._table_scene(retry.window_seats))
            case places.FriendsDeal(deal, seat):
                levels = seating.usual_levels(store)[: len(deal.hands) - 1]
                seats = seating.against_bots(seating.enrolled_learner(store), seat, levels)
                game = Game(deal.hands, deal.leader, salt=token())
                self.go(places.PlayOn(Record(deal.rules, seats, (game,))))
            case places.TodaysDeal(preset):
                if reason := held_up(store, preset):
                    app.toast(reason)
                else:
                    self._play(todays_record(store, preset))
            case places.League() | places.TodaysField() | places.Journey() if to.person:
                self._open_as(to.person, to._replace(person=""))
            case places.League() | places.LeagueTable() | places.TodaysField():
                self._leave_table()
                self.league.go(to)
            case places.Journey():
                self._open_journey()
            case places.JourneyTable(name):
                traveller = seating.enrolled_learner(store)
                self._play(journey.record_for(store, traveller, challenges()[name]))
            case (
                places.LessonTable()
                | places.StrategyTable()
                | places.PuzzleTable()
                | places.OwnMistakes()
                | places.ThemePage()
            ):
                self._learning.go(to)
            case places.Replay(record, seat):
                app.push(ReplayScene(app, seating.with_names(record), -1, seat))
            case places.Review(record, chosen):
                if chosen is None:
                    ask_whose_moves(app, record)
                else:
                    named = seating.with_names(record)
                    app.push(ReviewScene(app, self.worker, self._studies, named, chosen))
            case places.Watch():
                app.push(WatchScene(app, to))
            case places.WatchStored(match_id, number, profile):
                if stored := store.matches.game(GameKey(match_id, number)):
                    own = (n for n, seat in enumerate(stored.seats) if seat.profile == profile)
                    self.go(places.Replay(stored, next(own, 0)))
                else:
                    app.toast(_("That game is no longer in the history."))
            case places.DailyPage(preset):
                self._show(DailyScene(app, store, preset))
            case places.StandingPage():
                self._show(record_page(app, store, to))
            case places.DealPage(record, seat):
                app.push(DealScene(app, self.worker, seating.with_names(record), seat))
            case places.RulesPage(rules):
                app.push(RulesReference(app, rules))
            case places.RuleSheet(rules, large_print):
                print_sheet(app, store.folder, rules, large_print)
            case places.DroppedFile(path):
                self._open_file(Path(path))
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
            if not self._leave_retry():
                self._leave_table()
        elif place is Place.LAST_TABLE:
            self._stage.change(1)
            self.go(places.NewMatch(*seating.remembered_table(store)))
        elif place is Place.CONTINUE:
            self._resume(store.matches.current_id)
        elif place is Place.PHONES:
            (self.evening or self._host_match()).show_phones()
        elif place is Place.EVENING:
            self._open_evening()
        elif place is Place.STANDINGS:
            assert self.evening
            self.evening.show_standings()
        elif place in LEARNING_PLACES:
            self._learning.go(place)
        elif place is Place.SEATS and self.host:
            seats = seating.up_to_date(store.profiles, told_apart(self.host.match.seats))
            known = partial(acquaintance, store)
            app.push(NextSeatsScene(app, store.profiles, tuple(seats), self._reseat, known))
        else:
            self._show(self._page(place))

    def _at_the_menu(self, then: Callable[[], object]) -> None:
        self._stage.change(1)
        self._close_tables(then)

    def _page(self, place: Place) -> Scene:
        app, store = self._app, self._store
        pages: dict[Place, Callable[[], Scene]] = {
            Place.SETUP: partial(SetupScene, app, store),
            Place.DAILY: partial(DailyScene, app, store),
            Place.DEAL_CODE: partial(CodeEntry, app),
            Place.RULES: lambda: RulesReference(
                app, seating.remembered_table(store).rules, store.house_rules
            ),
            Place.STANDING: partial(record_page, app, store, places.StandingPage()),
            Place.HISTORY: partial(record_page, app, store, places.StandingPage(part="history")),
            Place.STATISTICS: lambda: record_page(
                app, store, places.StandingPage(part="statistics")
            ),
            Place.PLAYERS: lambda: ProfilesScene(app, store.profiles, None, store.person, store),
            Place.CHARACTERS: self._characters,
            Place.SETTINGS: partial(SettingsScene, app),
            Place.TABLE_SETTINGS: partial(SettingsScene, app, "play"),
            Place.BACKUPS: self._backups,
            Place.EVENINGS: self._evenings,
            Place.ABOUT: partial(AboutScene, app, store.folder),
        }
        return pages[place]()

    def _backups(self) -> Scene:
        from game.scenes.backups import BackupsScene  # with it comes zipfile

        return BackupsScene(self._app, self._store)

    def _evenings(self) -> Scene:
        from game.scenes.evening.past import PastEveningsScene

        return PastEveningsScene(self._app, self._store)

    def _characters(self, chosen: str = "") -> Scene:
        def invite(character: Character) -> None:
            self.go(places.InviteCharacter(character.id))

        return CharactersScene(self._app, partial(acquaintance, self._store), invite, chosen)

    def _show(self, page: Scene) -> None:
        """A page that is open already is gone back to, so that none is ever open twice."""
        kinds = [type(scene) for scene in self._stage.scenes]
        if isinstance(page, RecordPage):
            page.over_table = TableScene in kinds
        if isinstance(page, RecordPage) and isinstance(self._app.scene, RecordPage):
            self._stage.change(len(kinds) - 1, page)
            page.focus_on("part")
        elif type(page) in kinds:
            self._stage.change(kinds.index(type(page)) + 1)
        else:
            self._app.push(page)

    def journey(self) -> JourneyProgress:
        return journey.progress_of(self._store, seating.learner(self._store).profile)

    def _open_as(self, person: str, to: Destination) -> None:
        """Results are shown on their owner's pages, and never on those of whoever else plays."""
        owner = self._store.profiles.known(person)
        if owner and owner.removed:
            self._open(Place.MENU)
            words = _("{name} was removed. Bring them back under Players to see these results.")
            self._app.toast(words.format(name=owner.name))
            return
        if owner:
            self._store.choose_person(owner.id)
        self._open(to)

    def _open_journey(self) -> None:
        app, store = self._app, self._store
        self._leave_table()
        seat = seating.enrolled_learner(store)
        journey.settle(store, seat.profile)
        traveller = Traveller(seat, store)
        self._stage.change(1, MapScene(app, traveller))
        if unshown := traveller.progress.unshown:
            app.push(result_scene(app, traveller, unshown))

    def _reseat(self, seats: Sequence[Seat]) -> None:
        self._app.pop()
        if host := self.host:
            # A guest stays one, since a profile would start another column of the score sheet.
            guests = {seat.name for seat in host.match.sheet.players if not seat.profile}
            enrolled = partial(seating.enrolled, self._store)
            host.play_on([s if s.name in guests else enrolled(s) for s in seats])

    def _deal(self, table: places.NewMatch) -> None:
        """A newcomer with the name of someone who was removed is asked about first."""
        store, seats = self._store, list(table.seats)

        def seat_them(place: int, away: Profile, is_back: bool) -> None:
            seats[place] = seating.seat_for(
                away if is_back else seating.newcomer(store, seats[place])
            )
            self._deal(table._replace(seats=tuple(seats)))

        for place, seat in enumerate(seats):
            if not (seat.bot or seat.profile) and (
                away := seating.removed_namesake(store.profiles, seat.name)
            ):
                self.go(places.OfferBack(away.id, partial(seat_them, place, away)))
                return
        seats = [seating.enrolled(store, seat) for seat in seats]
        if isinstance(self._app.scene, SetupScene):
            self._app.pop()
        seating.remember_table(store, table.rules, seats, table.goal)
        stakes = Stakes.RATED if table.rated else Stakes.CASUAL
        self._play(Record(table.rules, tuple(seats), (), table.goal, stakes=stakes))

    def _resume(self, match_id: str) -> None:
        def resume(result: Callable[[], Checked | None]) -> None:
            if match := result():
                self._play(match.record, match.results)
            else:
                self._app.toast(_("There is no match to continue."))
                self.go(Place.MENU)

        if match_id in self._store.evenings.on_the_tables:
            self._open_evening(self._store.evenings.latest)
            return
        kept = self._store.matches.read(match_id)
        long = bool(kept and kept.record.games_dealt > _LONG_MATCH)
        work(
            self._app,
            _("Opening the match"),
            lambda _: self._store.resumed(match_id),
            resume,
            long=long,
        )

    def _ask_to_close(self, then: Callable[[], object]) -> None:
        """Before closing an evening, or the table under a page. A table on top asks for itself."""
        page = next(scene for scene in reversed(self._stage.scenes) if not scene.overlay)
        if self.evening and not self.evening.is_over:
            self.evening.scene.ask_to_leave(_("Take a break"), partial(self._close_tables, then))
        elif isinstance(page, TableScene):
            then()
        else:
            self._ask_to_leave(then)

    def _ask_to_leave(self, then: Callable[[], object]) -> None:
        """Before walking away from a rated game."""
        seats = self.table and self.table.window_seats
        if not (seats and ask_before_leaving(self._app, seats, partial(self._close_tables, then))):
            then()

    def _close_tables(self, then: Callable[[], object]) -> None:
        """As soon as that is agreed to, so that nothing on the way asks again."""
        self._leave_table()
        self._stop_hosting()
        then()

    def _open_file(self, path: Path) -> None:
        # A folder's worth of files dropped at once must not bury the scene under dialogs.
        if isinstance(self._app.scene, FileRefused | SomeoneElses):
            self._app.pop()
        if isinstance(self._app.scene, Working):
            return
        if path.suffix.lower() == ".zip":
            from game.scenes.backups import ask_to_restore

            ask_to_restore(self._app, self._store, path)
        else:
            open_file(self._app, path)

    def _play(self, record: Record, results: tuple[Result | None, ...] | None = None) -> None:
        mode = QuickGame
        if journey.is_attempt(self._store, record):
            mode = journey.JourneyMatch
        before = self._store.matches.current()
        self._store.matches.take_up(record.id)
        note, not_shelved = "", (record.id, *self._store.evenings.on_the_tables)
        begun = before and any(game.moves for game in before.record.games)
        if before and begun and before.record.id not in not_shelved:
            people = [seat for seat in before.record.seats if seat.profile]
            note = _("The unfinished match is kept under History.")
            if people and {s.profile for s in people}.isdisjoint(s.profile for s in record.seats):
                words = _("{name}’s unfinished match is kept under History.")
                note = words.format(name=people[0].name)
        self._open_table(self.league.mode_for(record) or mode(self._store, record, results), note)

    def _open_table(self, mode: Mode, note: str = "") -> None:
        """Every table but an evening's own opens here, and closes the evening."""
        self._ask_to_close(partial(self._sit_down, mode, note))

    def _sit_down(self, mode: Mode, note: str) -> None:
        self._leave_table()
        self._stop_hosting()
        self._tables.append(table := Table(mode, self.worker, self._store.settings))
        hosting = self._host_match() if self._store.gatherings.of(mode.record.id) else None
        self._app.push(self._table_scene(table.window_seats))
        if hosting and hosting.table.gathering:
            hosting.show_phones()
        if note:
            self._app.toast(note)

    def _table_scene(self, seats: WindowSeats) -> Scene:
        return TableScene(self._app, seats, self._store.career, self._table_talk)

    def _host_match(self) -> "MatchHosting":
        from game.hosting import MatchHosting  # with it comes a web server

        assert self.table
        if not isinstance(hosting := self.hosting, MatchHosting):
            self.hosting = hosting = MatchHosting(self._app, self._store, self.table)
        return hosting

    def _open_evening(self, evening: "Evening | None" = None) -> "EveningHosting":
        from game.evening_hosting import EveningHosting
        from game.modes.evening import open_evening

        if self.evening and not self.evening.is_over:
            self.evening.show_room()
            return self.evening
        self._leave_table()
        self._stop_hosting()
        self._stage.change(1)
        evening = evening or open_evening(self._store)
        self.hosting = self.evening = EveningHosting(
            self._app, self._stage, self._store, self.worker, evening, self._table_scene
        )
        return self.evening

    def _stop_hosting(self) -> None:
        if self.hosting:
            self.hosting.close()
            self._is_warm = False  # Closing it thaws what was frozen.
        self.hosting = self.evening = None

    def _leave_retry(self) -> bool:
        host = self.host
        if not host or host.closed or not isinstance(host.mode, Retry):
            return False
        self._tables.pop()
        scenes = enumerate(self._stage.scenes)
        self._stage.change(max(n for n, scene in scenes if isinstance(scene, TableScene)))
        return True

    def _leave_table(self) -> None:
        kinds = [type(scene) for scene in self._stage.scenes]
        if TableScene in kinds:
            self._stage.change(kinds.index(TableScene))
        self._tables.clear()
