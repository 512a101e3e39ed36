"""What the journey says of bad luck, and of the help that it earns."""

from game.i18n.language import _, ngettext
from game.journey.progress import JourneyProgress, had_bad_cards, most_stars
from game.journey.stops import challenges, stops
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
    return _("With a hint, only the first star can be won.") if terms.hints else ""


def loss_words(attempt: Attempt, before: JourneyProgress, after: JourneyProgress) -> str:
    challenge = challenges()[attempt.challenge]
    was, now = before.terms(challenge), after.terms(challenge)
    said = []
    if had_bad_cards(attempt):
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


def progress_words(progress: JourneyProgress) -> str:
    if not progress.attempts:
        return _("From the Delta to the Tết tournament")
    where = _("Stop {n} of {total}").format(n=progress.reached + 1, total=len(stops()))
    stars = _("{n} of {total} stars").format(n=progress.stars, total=most_stars())
    return " · ".join((where if progress.next_challenge else _("Champion of Tết"), stars))
