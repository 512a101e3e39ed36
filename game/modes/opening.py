"""Playing a deal that was not shuffled here: from a file, a code or a past game."""

from game.engine.daily import DAILY_PRESETS, daily_hands, occasion_of
from game.engine.record import REPLAYING_LEVEL, Game, Record, Seat, Stakes
from game.i18n.dates import today
from game.i18n.language import _
from game.modes.seating import (
    enrolled_learner,
    learner,
    new_bot,
    profile_named,
    seat_for,
    with_names,
)
from game.storage.match_file import seated
from game.storage.matches import daily_id
from game.storage.store import Store


def as_opened(record: Record) -> Record:
    """A new match that is never rated and earns nothing, whatever the record says of itself."""
    return record._replace(id="", occasion="", stakes=Stakes.OPENED)


def spoiler(store: Store, record: Record) -> str:
    """Why this record must not be shown yet, if it holds the cards of a game in play."""
    deals, person = {game.dealt for _seats, game in seated(record)}, learner(store).profile
    for preset in DAILY_PRESETS:
        if daily_hands(today(), preset) in deals and today() not in store.progress.daily_in(preset):
            return _("Those are the cards of today’s deal. Play that first.")
    dailies = (daily_id(occasion_of(today(), preset), person) for preset in DAILY_PRESETS)
    attempts = filter(store.journey.is_open, store.journey.attempts)
    others = *dailies, *attempts, *store.league.awaited(), *store.evenings.on_the_tables
    for match_id in {record.id, store.matches.current_id, *others} - {""}:
        match = store.matches.read(match_id)
        if match and match.record.games and not match.closed:
            game = match.record.games[-1]
            why_not = game.dealt in deals and _why_secret(store, match.record, record.id)
            if why_not and not match.is_over(game):
                return why_not
    return ""


def _why_secret(store: Store, playing: Record, asked_for: str) -> str:
    """An opened deal was known before it was played, so what it came from is not locked away."""
    if playing.stakes is Stakes.RATED or store.journey.is_open(playing.id):
        return _("That deal is being played in a match that counts. Finish it first.")
    people = sum(not seat.bot for seat in playing.seats)
    shared = people > 1 or playing.id in store.evenings.on_the_tables
    if shared and (playing.stakes is not Stakes.OPENED or playing.id == asked_for):
        return _("People are still holding those cards. Finish the game first.")
    return ""


def is_someone_elses(store: Store, record: Record) -> bool:
    """Whether it was played by people from another computer. A bare name is nobody's."""
    seats = (seat for each, _game in seated(record) for seat in each)
    return any(seat.profile and not store.profiles.get(seat.profile) for seat in seats)


def with_household(store: Store, record: Record) -> Record:
    """Seats go to the people here by their ids, or else their names. Anyone else is a guest."""

    def known(seat: Seat) -> Seat:
        if seat.bot:
            return seat
        profile = store.profiles.get(seat.profile) or profile_named(store.profiles, seat.name)
        return seat_for(profile) if profile else seat._replace(profile="")

    earlier = (each._replace(seats=tuple(map(known, each.seats))) for each in record.earlier)
    return record._replace(seats=tuple(map(known, record.seats)), earlier=tuple(earlier))


def as_myself(store: Store, record: Record, seat: int, finished: bool) -> Record:
    """The last game alone, from its deal if it is finished, with bots for everyone else."""
    seats = [s._replace(bot=s.bot or REPLAYING_LEVEL, profile="") for s in with_names(record).seats]
    seats[seat], game = enrolled_learner(store), record.games[-1]
    if finished:
        game = Game(game.hands, game.leader, salt=game.salt, tribute=game.tribute)
    return Record(record.rules, tuple(seats), (game._replace(held=(), stand_ins=()),))


def retried(store: Store, record: Record, seat: int, moves: int) -> Record:
    """A new match from part way through the record's last game, with a person in that seat.

    If a bot sat there, the first person changes places with it.
    """
    if is_someone_elses(store, record):
        seats = list(as_myself(store, record, seat, finished=True).seats)
    else:
        seats = list(with_names(record).seats)
    if seats[seat].bot:
        person = next((n for n, each in enumerate(seats) if not each.bot), None)
        if person is None:
            seats[seat] = enrolled_learner(store)
        else:
            seats[seat], seats[person] = seats[person], seats[seat]
    for number, other in enumerate(seats):  # Two who played it may since have been merged.
        if number != seat and other.profile and other.profile == seats[seat].profile:
            seats[number] = new_bot(seats, REPLAYING_LEVEL)
    game = record.games[-1]
    game = game._replace(assisted=True, unaided_moves=0)
    again = game._replace(moves=game.moves[:moves], stand_ins=(), held=())
    return Record(record.rules, tuple(seats), (again,))
