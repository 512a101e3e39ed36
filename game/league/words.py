"""The League in words."""

from collections.abc import Sequence

from game.i18n.language import N_, _, ngettext, pgettext
from game.league.career import Rivalry, current
from game.league.divisions import DIVISIONS
from game.league.season import (
    ME,
    ROUND,
    ROUNDS,
    TABLE_DEALS,
    Tie,
    Trophy,
    champion,
    is_joint,
    is_over,
    next_division,
    own_points,
    placing_points,
    position,
    shown_places,
    table,
)
from game.standing.par import place_among
from game.storage.league import PLACEMENT, TOP_DIVISION, Season, Seasons

_MEDALS = (N_("Winner"), N_("Runner-up"), N_("Third place"))
_LONG_RUN = 3


def ordinal(place: int) -> str:
    """Up to 20, which no table reaches."""
    first = (pgettext("rank", "1st"), pgettext("rank", "2nd"), pgettext("rank", "3rd"))
    return first[place - 1] if place <= len(first) else pgettext("rank", "{n}th").format(n=place)


def par_text(par: float) -> str:
    figure = f"{round(par, 1):+.1f}" if round(par, 1) else "0"
    return figure.replace("-", "\N{MINUS SIGN}").replace(".", pgettext("decimal point", "."))


def division_name(division: int) -> str:
    return _("Placement") if division == PLACEMENT else _(DIVISIONS[division].name)


def round_name(season: Season, deal: int) -> str:
    """Of the round that a deal belongs to. Deals count from 0."""
    if season.division == PLACEMENT:
        return _("Placement")
    if deal >= TABLE_DEALS:
        return _("Tết semi-final") if deal < TABLE_DEALS + ROUND else _("Tết final")
    return _("Round {n} of {total}").format(n=deal // ROUND + 1, total=ROUNDS)


def deal_name(season: Season, deal: int) -> str:
    within = _("Deal {n} of {total}").format(n=deal % ROUND + 1, total=ROUND)
    return f"{round_name(season, deal)} · {within}"


def progress_words(seasons: Seasons) -> str:
    """One short line, for the menu."""
    if (season := current(seasons)) is None:
        return _("Same cards for all")
    if is_over(season):
        return _("A new season is waiting")
    if season.division == PLACEMENT or not season.deals:
        return division_name(season.division)
    return f"{division_name(season.division)} · {place_in_table(season)}"


def place_in_table(season: Season, after: int = TABLE_DEALS) -> str:
    places = shown_places(season, after)
    place = ordinal(places[ME])
    return _joint(place) if is_joint(places, ME) else place


def _joint(place: str) -> str:
    return _("Joint {place}").format(place=place.lower())


def placement_aim(season: Season) -> tuple[str, str]:
    """The next division within reach of a placement, or else the highest, and the points so far."""
    asked = placing_points(season)
    division = min(next_division(season) + 1, len(asked) - 1)
    words = _("{division} takes {n}").format(division=division_name(division), n=asked[division])
    return words, _("You have {n}").format(n=own_points(season))


def place_in_room(points: int, others: Sequence[int]) -> str:
    place = ordinal(place_among(points, others))
    return _joint(place) if points in others else place


def among_text(players: int) -> str:
    """It goes under a place in the field, which is not the place at the table."""
    return _("of {n} with these cards").format(n=players)


def standing_in_room(points: int, others: Sequence[int]) -> str:
    """What a result is worth beside the others' with the same cards."""
    better, worse = sum(other > points for other in others), sum(other < points for other in others)
    if not better:
        if worse == len(others):
            return _("The best in the room!")
        return _("Nobody did better!") if worse else _("The same for everyone")
    if not worse:
        return _("There was more in those cards")
    if better == worse:
        return _("Right in the middle")
    if worse < better:
        return _("Others found more")
    return _("Better than most") if 2 * worse > len(others) else _("In the upper half")


def room_tally(points: int, others: Sequence[int]) -> str:
    counts = (
        (_("{n} scored more"), sum(other > points for other in others)),
        (_("{n} scored the same"), others.count(points)),
        (_("{n} scored less"), sum(other < points for other in others)),
    )
    tally = ", ".join(words.format(n=n) for words, n in counts if n)
    return _("With your cards, {tally}").format(tally=tally)


def luck_or_skill(points: int, place: int, seats: int, others: Sequence[int]) -> str:
    """Said when the place at the table and the place in the room tell different stories."""
    better, worse = sum(other > points for other in others), sum(other < points for other in others)
    if place > 1 and not (better or worse):
        return _("Nobody got more from these cards, and nobody got less.")
    if place == seats and not better:
        return _("Last at the table, and first in the room. That hand was hopeless.")
    if place == seats and worse > better:
        return _("Last at the table, but most of the room lost more.")
    if place > 1 and not better:
        return _("Nobody in the room got more from these cards.")
    if place == 1 and not worse:
        return _("A win, but nobody scored less with these cards.")
    if place == 1 and worse > len(others) / 2:
        return _("A win that most of the room could not find.")
    return ""


def season_verdict(season: Season) -> str:
    """For a season that is over."""
    following = next_division(season)
    if season.division == PLACEMENT:
        return _("You are placed")
    if season.division == TOP_DIVISION and champion(season) == ME:
        return _("Champion of Tết!")
    if following != season.division:
        return _("Promoted!") if following > season.division else _("Relegated")
    return _("You stay in this division")


def trophy_name(trophy: Trophy) -> str:
    contest = _("The Tết cup") if trophy.is_tet else division_name(trophy.division)
    return f"{contest} · {medal_name(trophy)}"


def medal_name(trophy: Trophy) -> str:
    return _(_MEDALS[trophy.place - 1])


def level_with_text(season: Season) -> str:
    """How many others have the person's league points, if any do."""
    n = [line.points for line in table(season)].count(own_points(season)) - 1
    words = ngettext("Level on points with {n} other", "Level on points with {n} others", n)
    return words.format(n=n) if n else ""


def tie_score(tie: Tie) -> str:
    """The person's deals first."""
    return "{}–{}".format(*tie.won[:: 1 if tie.players[0] == ME else -1])


def rivalry_tally(rivalry: Rivalry) -> str:
    return _("Deals won: you {won}, them {lost}").format(won=rivalry.won, lost=rivalry.lost)


def rival_says(season: Season, rivalry: Rivalry) -> str:
    """The most pressing thing that the rival remembers."""
    own, theirs = position(season), position(season, season.rival)
    if is_over(season):
        if own < theirs:
            return _("You finished ahead of me. I will be thinking about that all year.")
        return _("I finished ahead of you, and I have written it down.")
    if not season.deals:
        return _greeting(rivalry)
    if abs(rivalry.run) >= _LONG_RUN:
        run = abs(rivalry.run)
        if rivalry.run > 0:
            return _("That is {n} in a row to you. It ends here.").format(n=run)
        return _("That is {n} in a row to me. Shall I go more slowly?").format(n=run)
    places = shown_places(season)
    if places[ME] == places[season.rival]:
        return _("We are level, for now.")
    was_ahead = position(season, ME, -1) < position(season, season.rival, -1)
    if len(season.deals) > 1 and (own < theirs) != was_ahead:
        if own < theirs:
            return _("So you have passed me. Do not get comfortable up there.")
        return _("Did you notice? I have just gone past you.")
    deal, gap = season.deals[-1], abs(own - theirs)
    if deal[ME] > deal[season.rival]:
        return _("The same cards, and you did better. I keep replaying it in my head.")
    if deal[ME] < deal[season.rival]:
        return _("I held your cards last deal, and did better. Have a look at how.")
    if own < theirs:
        words = ngettext("{n} place behind you, for now.", "{n} places behind you, for now.", gap)
    else:
        words = ngettext("{n} place above you. Keep up!", "{n} places above you. Keep up!", gap)
    return words.format(n=gap)


def _greeting(rivalry: Rivalry) -> str:
    if rivalry.last_met is None:
        return _("So you are the newcomer. We get the same cards, so there will be no excuses.")
    own, theirs = rivalry.last_met
    if own < theirs:
        words = _("Last time you were {own} and I was {theirs}. I have been practising.")
    else:
        words = _("Last time I was {theirs} and you were {own}. Back for more?")
    return words.format(own=ordinal(own), theirs=ordinal(theirs))


def league_points(points: int) -> str:
    return ngettext("{n} league point", "{n} league points", points).format(n=points)
