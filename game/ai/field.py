"""Playing a deal again with someone else in one seat, who sees only what that seat could."""

from game.ai import readiness
from game.ai.arena.table import Bot, Table
from game.ai.levels import choose, playing_level
from game.ai.spec import BotSpec, spec_of
from game.characters import bot_rating
from game.engine.dealing import occasion_seed
from game.engine.moves import Move
from game.engine.record import REPLAYING_LEVEL, Record, Seat
from game.engine.replay import first_state
from game.engine.rules import Rules
from game.engine.state import State
from game.engine.view import View, view_of
from game.standing.par import SMALL_FIELD, STANDARD_FIELD, FieldGame, field_rating, moves_text


class _Seated(Bot):
    """Thinks as a bot does at the table, so that the same moves always meet the same replies."""

    def __init__(self, seat: Seat, record: Record) -> None:
        spec = spec_of(seat) or BotSpec(REPLAYING_LEVEL)
        super().__init__(spec.level)
        self.spec = spec._replace(level=playing_level(spec.level, record.rules))
        self._occasion = record.occasion

    def move(self, view: View, seed: int, sam: bool = False) -> Move:
        return choose(self.spec, view, occasion_seed(self._occasion, len(view.moves)), sam=sam)


def standard_field() -> tuple[str, ...]:
    """A season outlasts the minute of compiling, so only a copy that stays plain has fewer."""
    return SMALL_FIELD if readiness.in_use() is readiness.Kernel.PLAIN else STANDARD_FIELD


def played_by(record: Record, seat: int, player: Seat) -> State:
    """The record's last game from its deal to its end, with that bot in that seat."""
    seats = (player if number == seat else each for number, each in enumerate(record.seats))
    bots = [_Seated(each, record) for each in seats]
    return Table(first_state(record.rules, record.games[-1]), bots, 0).play()


def field_game(record: Record, seat: int, member: str, player: Seat) -> FieldGame:
    end = played_by(record, seat, player)
    rating = member_rating(player, record.rules)
    return FieldGame(member, rating, *outcome(end, seat), moves_text(end.moves))


def member_rating(player: Seat, rules: Rules) -> int:
    return field_rating(bot_rating(player, readiness.is_weakened()) or 0, rules)


def outcome(end: State, seat: int) -> tuple[int, int]:
    """The seat's points and place in a game that is over."""
    view = view_of(end, seat)
    assert view.result
    return view.result.scores[seat], view.earned_places[seat]
