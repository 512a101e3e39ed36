"""Who sits at a table that is being set up, and starting its match."""

from collections.abc import Iterable, Sequence
from itertools import count

from game.engine.record import MAX_PLAYERS, Goal, Seat
from game.engine.rules import PRESETS
from game.i18n.language import _
from game.i18n.names import numbered_player
from game.storage.last_table import Table
from game.storage.profiles import Profile, clean_name
from game.storage.store import Store
from game.ui import art
from game.ui.avatars import COLOURS
from game.ui.scene import AppLike

_FIRST_LEVELS = ("easy", "normal", "normal")


def remembered_table(store: Store) -> Table:
    """The last table, with its people as their profiles now are; or else a newcomer's."""
    if table := store.last_table():
        return table._replace(seats=tuple(_up_to_date(store, table.seats)))
    seats = [new_person(store, ())]
    for level in _FIRST_LEVELS:
        seats.append(new_bot(seats, level))
    return Table(PRESETS["classic"], tuple(seats), Goal())


def _up_to_date(store: Store, seats: Sequence[Seat]) -> list[Seat]:
    """`seats` with each person as their profile now is. One that was deleted gives way."""
    current = list(seats)
    for index, seat in enumerate(seats):
        if profile := store.profiles.get(seat.profile):
            current[index] = seat_for(profile)
    for index, seat in enumerate(seats):
        if seat.profile and not store.profiles.get(seat.profile):
            current[index] = new_person(store, current[:index] + current[index + 1 :])
    return current


def begin(app: AppLike, table: Table) -> None:
    """Give each new name a profile, remember the table, and deal."""
    from game.scenes.table.launch import new_match

    seats = tuple(seat if seat.bot else enrolled(app.store, seat) for seat in table.seats)
    app.store.remember_table(table.rules, seats, table.goal)
    new_match(app, table.rules, seats, table.goal)


def enrolled(store: Store, seat: Seat) -> Seat:
    """The person's seat with a profile, which a newcomer is given."""
    profile = store.profiles.get(seat.profile) or profile_named(store, seat.name)
    avatar = seat.avatar or unused_avatar(store)
    return seat_for(profile or store.profiles.add(seat.name, avatar, unused_colour(store)))


def seat_for(profile: Profile) -> Seat:
    """A seat for that person."""
    return Seat(profile.name, None, profile.id, profile.avatar)


def profile_named(store: Store, name: str) -> Profile | None:
    """The profile with that name, however it is spaced or capitalised."""
    return next((p for p in store.profiles.all() if _key(p.name) == _key(name)), None)


def new_person(store: Store, others: Sequence[Seat]) -> Seat:
    """The first person with a profile who is not yet seated, or else a newcomer."""
    taken = {_key(seat.name) for seat in others}
    for profile in store.profiles.all():
        if _key(profile.name) not in taken:
            return seat_for(profile)
    names = map(numbered_player, count(1))
    name = next(name for name in names if _key(name) not in taken)
    return Seat(name, avatar=unused_avatar(store, others))


def is_numbered(name: str) -> bool:
    """Whether `name` is one that the game made up for a newcomer."""
    return any(name == numbered_player(number + 1) for number in range(MAX_PLAYERS))


def new_bot(others: Sequence[Seat], level: str) -> Seat:
    """The first bot who is not yet seated."""
    avatar = free_bots(others)[0]
    return Seat(art.BOT_NAMES[avatar], level, avatar=avatar)


def free_bots(others: Sequence[Seat]) -> list[str]:
    """The portraits of the bots whose names nobody among `others` has."""
    taken = {_key(seat.name) for seat in others}
    return [avatar for avatar, name in art.BOT_NAMES.items() if _key(name) not in taken]


def unused_avatar(store: Store, others: Sequence[Seat] = ()) -> str:
    """The avatar that the fewest people have."""
    used = [p.avatar for p in store.profiles.all()] + [seat.avatar for seat in others]
    return _least_used(art.AVATARS, used)


def unused_colour(store: Store) -> str:
    """The colour that the fewest people have."""
    return _least_used(COLOURS, [profile.colour for profile in store.profiles.all()])


def seating_problem(seats: Sequence[Seat]) -> str:
    """Why these seats cannot play yet, or nothing."""
    names = [_key(seat.name) for seat in seats]
    if not all(names):
        return _("Everyone needs a name.")
    if len(set(names)) < len(names):
        return _("Two players have the same name.")
    return ""


def _least_used(choices: Iterable[str], used: list[str]) -> str:
    return min(choices, key=used.count)


def _key(name: str) -> str:
    return clean_name(name).casefold()
