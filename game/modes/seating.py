"""Who sits at a table: the people who last played, newcomers, and bots to fill it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from game.cast import AVATARS, BORROWED_FACES, COLOUR_NAMES, PLAIN_BOTS
from game.characters import Character, character_at
from game.engine.record import MAX_PLAYERS, Goal, Record, Seat
from game.engine.rules import PRESETS, Rules
from game.i18n.language import _
from game.i18n.names import numbered_player
from game.modes.matching import MATCHED, matched
from game.storage.last_table import Table
from game.storage.profiles import Profile, Profiles, clean_name, may_be_same
from game.storage.store import Store

_FIRST_LEVELS = ["easy", "normal", "normal"]  # of the table that version 2 set for a newcomer


def remembered_table(store: Store) -> Table:
    """The last table, with whoever is playing now at it; or else a newcomer's."""
    table = _last_table(store)
    seats, person, first = list(table.seats), store.person, first_person(table.seats)
    if person and first is not None and all(seat.profile != person.id for seat in seats):
        seats[first] = seat_for(person)
    seats = up_to_date(store.profiles, seats)
    if MATCHED in seats:
        near = iter(matched(store.career(person.id) if person else None, seats))
        seats = [next(near).seat if seat == MATCHED else seat for seat in seats]
    return table._replace(seats=tuple(seats))


def remember_table(store: Store, rules: Rules, seats: Sequence[Seat], goal: Goal) -> None:
    """If the game chose every opponent, it chooses afresh next time. Otherwise they all stay."""
    offered = zip(remembered_table(store).seats, _last_table(store).seats, strict=True)
    chosen = [seat for seat, kept in offered if kept == MATCHED]
    if all(seat in chosen for seat in seats if seat.bot):
        seats = [MATCHED if seat.bot else seat for seat in seats]
    store.remember_table(rules, seats, goal)


def _last_table(store: Store) -> Table:
    """A plain bot that version 2 gave a character's face becomes one of its level's own."""
    table = store.last_table()
    if not table:
        return Table(PRESETS["classic"], (learner(store), *[MATCHED] * 3), Goal())
    seats = list(table.seats)
    plain = [n for n, seat in enumerate(seats) if seat.bot and not seat.character]
    old = [n for n in plain if seats[n].name in BORROWED_FACES.values()]
    never_changed = [seats[n].bot for n in old] == _FIRST_LEVELS
    for n in old:
        others = seats[:n] + seats[n + 1 :]
        seats[n] = MATCHED if never_changed else new_bot(others, seats[n].bot or "normal")
    return table._replace(seats=tuple(seats))


def welcome(store: Store, name: str, preset: str) -> None:
    _rules, (person, *bots), goal = remembered_table(store)
    if clean_name(name):  # Without one, the first deal makes the player.
        person = enrolled(store, person._replace(name=clean_name(name)))
    store.remember_table(PRESETS[preset], [person, *[MATCHED] * len(bots)], goal)


def up_to_date(profiles: Profiles, seats: Sequence[Seat]) -> list[Seat]:
    """`seats` with each person as their profile now is. One removed or merged gives way."""
    current = list(seats)
    for index, seat in enumerate(seats):
        if profile := profiles.get(seat.profile):
            current[index] = seat_for(profile)
        elif character := character_at(seat):
            current[index] = character.seat
    for index, seat in enumerate(seats):
        if seat.profile and (not profiles.get(seat.profile) or current[index] in current[:index]):
            current[index] = new_person(profiles, current[:index] + current[index + 1 :])
    return _giving_way(current)


def with_character(seats: Sequence[Seat], character: Character, place: int | None) -> list[Seat]:
    """With no place named they take their own, an empty one or a bot's."""
    if place is None:
        bots = [number for number, seat in enumerate(seats) if seat.bot]
        own = [number for number in bots if seats[number].avatar == character.portrait]
        plain = [number for number in bots if not seats[number].character]
        empty = [len(seats)] * (len(seats) < MAX_PLAYERS)
        place = [*own, *empty, *plain, *reversed(bots), len(seats) - 1][0]
    return _giving_way([*seats[:place], character.seat, *seats[place + 1 :]])


def _giving_way(seats: list[Seat]) -> list[Seat]:
    """A plain bot gives up a name that a person or a character has."""
    for index, seat in enumerate(seats):
        others = seats[:index] + seats[index + 1 :]
        alike = (other for other in others if _key(seat.name) == _key(other.name))
        if seat.bot and not seat.character and any(o.profile or o.character for o in alike):
            seats[index] = new_bot(others, seat.bot)
    return seats


def enrolled(store: Store, seat: Seat) -> Seat:
    """The person's seat with a profile. A newcomer is given one, and "Player 1" a real name."""
    if seat.bot:
        return seat
    profile = store.profiles.get(seat.profile) or profile_named(store.profiles, seat.name)
    if not profile and (away := removed_namesake(store.profiles, seat.name)):
        profile = store.profiles.bring_back(away.id)
    if profile and is_numbered(profile.name) and profile.name != seat.name:
        profile = store.profiles.update(replace(profile, name=seat.name))
    return seat_for(profile or newcomer(store, seat))


def newcomer(store: Store, seat: Seat) -> Profile:
    avatar = seat.avatar or unused_avatar(store.profiles)
    return store.profiles.add(seat.name, avatar, unused_colour(store.profiles))


def seat_for(profile: Profile) -> Seat:
    """A seat for that person."""
    return Seat(profile.name, None, profile.id, profile.avatar)


def profile_named(profiles: Profiles, name: str) -> Profile | None:
    """The profile with that name, however it is spaced or capitalised."""
    return next((p for p in profiles.all() if _key(p.name) == _key(name)), None)


def removed_namesake(profiles: Profiles, name: str) -> Profile | None:
    """Someone who was removed, if a newcomer of that name may be them come back."""
    alike = (p for p in profiles.removed() if may_be_same(p.name, name))
    return None if profile_named(profiles, name) else next(alike, None)


def new_person(profiles: Profiles, others: Sequence[Seat]) -> Seat:
    """The first person with a profile who is not yet seated, or else a newcomer."""
    taken = {_key(seat.name) for seat in others}
    for profile in profiles.all():
        if _key(profile.name) not in taken:
            return seat_for(profile)
    names = map(numbered_player, count(1))
    name = next(name for name in names if _key(name) not in taken)
    return Seat(name, avatar=unused_avatar(profiles, others))


def is_numbered(name: str) -> bool:
    """Whether `name` is one that the game made up for a newcomer."""
    return any(name == numbered_player(number + 1) for number in range(MAX_PLAYERS))


def new_bot(others: Sequence[Seat], level: str) -> Seat:
    """The first of that level's own bots who is not yet seated."""
    return free_bots(others, level)[0]


def free_bots(others: Sequence[Seat], level: str) -> list[Seat]:
    """That level's own bots, but for any whose name someone among `others` has."""
    taken = {_key(seat.name) for seat in others}
    bots = (Seat(name, level, avatar=avatar) for avatar, name in PLAIN_BOTS[level].items())
    return [bot for bot in bots if _key(bot.name) not in taken]


def unused_avatar(profiles: Profiles, others: Sequence[Seat] = ()) -> str:
    """The avatar that the fewest people have. Someone who was removed may come back."""
    used = [p.avatar for p in profiles.with_removed()] + [s.avatar for s in others]
    return _least_used(AVATARS, used)


def unused_colour(profiles: Profiles) -> str:
    """The colour that the fewest people have."""
    return _least_used(COLOUR_NAMES, [p.colour for p in profiles.with_removed()])


def learner(store: Store) -> Seat:
    """The person who is playing, or a newcomer if there are no players yet."""
    person = store.person
    return seat_for(person) if person else new_person(store.profiles, ())


def enrolled_learner(store: Store) -> Seat:
    """The learner, for a game that is kept: a newcomer gets a profile, as under Play."""
    return enrolled(store, learner(store))


def usual_preset(store: Store, choices: Sequence[str]) -> str:
    """The last table's game if it is among these, or else the first."""
    preset = remembered_table(store).rules.preset
    return preset if preset in choices else choices[0]


def usual_levels(store: Store) -> list[str]:
    """The levels of the opponents at the last table, repeated to fill any table."""
    levels = [seat.bot for seat in remembered_table(store).seats if seat.bot] or ["normal"]
    return (levels * 3)[:3]


def against_bots(person: Seat, place: int, levels: Sequence[str]) -> tuple[Seat, ...]:
    """A table with the person in that seat and a bot of each level in the others."""
    bots: list[Seat] = []
    for level in levels:
        bots.append(new_bot([person, *bots], level))
    return (*bots[:place], person, *bots[place:])


def first_person(seats: Sequence[Seat]) -> int | None:
    return next((place for place, seat in enumerate(seats) if not seat.bot), None)


def with_names(record: Record) -> Record:
    """A record written by hand may name nobody, or seat nobody."""
    seats = record.seats or (Seat(""), *[Seat("", "normal")] * 3)
    named = list(seats)
    for number, seat in enumerate(seats):
        if not seat.name.strip():
            name = new_bot(named, seat.bot).name if seat.bot else numbered_player(number + 1)
            named[number] = seat._replace(name=name)
    return record._replace(seats=tuple(named))


def seating_problem(seats: Sequence[Seat]) -> str:
    """Why these seats cannot play yet, or nothing. A person may be a character's namesake."""
    names = [_key(seat.name) for seat in seats if not character_at(seat)]
    if not all(names):
        return _("Everyone needs a name.")
    if len(set(names)) < len(names):
        return _("Two players have the same name.")
    return ""


def _least_used(choices: Iterable[str], used: list[str]) -> str:
    return min(choices, key=used.count)


def _key(name: str) -> str:
    return clean_name(name).casefold()
