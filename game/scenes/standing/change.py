"""What a duplicate deal did to the rating, for the pages that show its results."""

from itertools import takewhile

from game.i18n.language import _
from game.i18n.numbers import points_text
from game.i18n.standing import rank_name, replaced_loss_text
from game.storage.matches import GameKey
from game.storage.store import Store


class RatingLine:
    """The rating is worked out in the background, so a page asks for it in every frame."""

    def __init__(self, store: Store) -> None:
        self._store, self.words = store, ""

    def follow(self, match_id: str) -> bool:
        """Whether the words have changed. There are none without a match, or for a casual one."""
        before, self.words = self.words, self._words(GameKey(match_id, 1)) if match_id else ""
        return self.words != before

    def _words(self, game: GameKey) -> str:
        person = self._store.person
        career = self._store.career(person.id) if person else None
        if not (career and (change := career.changes.get(game))):
            return ""
        after = round(change.after.value)
        parts = [_("Rating {value}").format(value=after) + f" ({points_text(change.moved)})"]
        if not change.moved:
            parts = [_("Rating stayed at {value}").format(value=after)]
        if career.rating and (now := round(career.rating.value)) != after:
            later = takewhile(lambda key: key != game, career.changes)
            words = _("It is now {value}")
            if any(career.changes[key].replaces_loss for key in later):
                words = _("Now {value}, with a loss for leaving undone")
            parts.append(words.format(value=now))
        elif change.replaces_loss:
            parts.append(replaced_loss_text())
        elif change.moved and change.after.rank is None:
            parts.append(_("The first games move it most"))
        if (latest := career.latest) and latest[:2] == game and latest.new_rank is not None:
            parts.append(_("New rank: {rank}").format(rank=rank_name(latest.new_rank)))
        return " · ".join(parts)
