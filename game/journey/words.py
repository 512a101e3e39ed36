"""What the journey says of bad luck, and of the help that it earns."""

from collections.abc import Sequence

from game.i18n.language import _, ngettext
from game.journey.progress import JourneyProgress, had_bad_cards
from game.journey.stops import Challenge, Part, challenges, main_stops, stop_named, stop_of
from game.journey.verdict import Terms
from game.storage.journey import Attempt


def help_words(terms: Terms) -> str:
    """What runs of bad cards have earned, if anything."""
    if games := terms.spare_games:
        words = ngettext(
            "For your bad cards: {n} spare game.", "For your bad cards: {n} spare games.", games
        )
        return words.format(n=games)
    if points := terms.head_start:
        return _("For your bad cards: a head start of {n} points.").format(n=points)
    return ""


def hint_words(terms: Terms) -> str:
    rated = _("This match is rated, and has no hints.")
    return _("After a hint, only the first star can be won.") if terms.hints else rated


def hint_cost_words(aims: Sequence[str]) -> str:
    """Names the stars that a hint would give up, if there are any."""
    lines = [_("For this match, a hint gives up:"), *(f"★ {aim}" for aim in aims)]
    return "\n".join(lines) if aims else ""


def forfeit_words() -> str:
    return _("Given up for a hint")


def loss_words(attempt: Attempt, before: JourneyProgress, after: JourneyProgress) -> str:
    challenge = challenges()[attempt.challenge]
    was, now = before.terms(challenge), after.terms(challenge)
    said = []
    if calls := attempt.failed_calls:
        words = ngettext(
            "{n} of your calls of Sâm was stopped. Call only when nobody is likely to answer.",
            "{n} of your calls of Sâm were stopped. Call only when nobody is likely to answer.",
            calls,
        )
        said.append(words.format(n=calls))
    elif had_bad_cards(attempt):
        words = _(
            "The cards were against you: on average, {n}% of hands are better than yours were."
        )
        said.append(words.format(n=100 - (attempt.luck or 0)))
    if now.spare_games > was.spare_games:
        words = ngettext(
            "Next time you have {n} spare game, to play if you are short of the aim.",
            "Next time you have {n} spare games, to play if you are short of the aim.",
            now.spare_games,
        )
        said.append(words.format(n=now.spare_games))
    elif now.head_start > was.head_start:
        said.append(_("Next time you start {n} points ahead.").format(n=now.head_start))
    else:
        said.append(_("Nothing is lost. The table is ready whenever you are, with fresh cards."))
    if now.hints and not was.hints:
        said.append(_("From now on you may ask for hints in this match."))
    return " ".join(said)


def why_locked(challenge: Challenge, progress: JourneyProgress) -> str:
    stop = stop_of(challenge)
    if progress.is_open(stop) and (waiting := progress.waiting_at(stop)):
        return _("Win “{match}” first.").format(match=_(waiting.title))
    if stop.part is Part.FINAL:
        names = ", ".join(s.champion.name for s in main_stops() if not progress.has_beaten(s))
        return _("To reach Tết, beat {names}, in any order.").format(names=names)
    words = _("Beat {first} to come this way, or challenge {champion} now.")
    return words.format(first=stop_named(stop.after).champion.name, champion=stop.champion.name)


def progress_words(progress: JourneyProgress) -> str:
    if not progress.attempts:
        return _("From the Delta to Tết")
    where = _("Champion of Tết") if progress.is_champion else _(progress.here.name)
    return f"{where} · ★ {progress.stars}"
