"""One seat's update, as its phone shows it. Nothing here can know more than that update."""

from collections.abc import Sequence
from functools import lru_cache

from game.cast import given_name, portrait_for, short_names, told_apart
from game.engine.cards import Cards, card_name, cards_in, format_cards, in_order
from game.engine.moves import Kind, Move, seats_after
from game.engine.record import Goal, Groups, Length, Seat
from game.engine.rules import Rules
from game.engine.view import View, legal_plays
from game.i18n.events import event_headline, tell_event
from game.i18n.glance import at_a_glance, rules_title
from game.i18n.language import _, current_language, ngettext
from game.i18n.learn.reasons import explain_hint, hint_heading
from game.i18n.names import place_name
from game.i18n.numbers import points_text
from game.i18n.plays import name_play
from game.phones.buttons import buttons
from game.phones.mailbox import Json
from game.phones.words import spoken_card
from game.session import words
from game.session.messages import Ask, Update
from game.session.settling import itemised, points_so_far
from game.session.words import Message
from game.storage.store import Store

_LATEST_NEWS, _LATEST_REMARKS, _LATEST_GAMES = 12, 6, 20


def person(store: Store, seat: Seat) -> Json:
    profile = store.profiles.get(seat.profile)
    portrait = profile.avatar if profile else seat.avatar
    return {
        "name": seat.name,
        "portrait": portrait or portrait_for(seat.name, seat.bot is not None),
        "colour": profile.colour if profile else "gold",
    }


def rules_name(store: Store, rules: Rules) -> str:
    return store.house_rules.name_of(rules) or rules_title(rules)


def position(update: Update) -> str:
    """A move must quote this. Revisions start again when the game does, so one is not enough."""
    return f"{update.revision}.{update.progress.number}.{len(update.view.moves)}"


def table(store: Store, update: Update, groups: Groups, gathering: bool) -> Json:
    view, progress = update.view, update.progress
    seats, names = told_apart(progress.seats), short_names(progress.seats)
    plates = [person(store, seat) | _plate(update, number) for number, seat in enumerate(seats)]
    others = seats_after(view.seat, view.players)
    pile = [] if update.swept else view.pile[-2:]
    in_sight = view.hand | sum(laid.play.cards for laid in pile) | sum(view.shown or view.known)
    chop_window = update.chop_window
    return {
        "screen": "table",
        "at": position(update),
        "deal": f"{update.deal}.{progress.number}",
        "rewinds": update.rewinds,
        "title": f"{words.match_progress(progress)} · {rules_name(store, view.rules)}",
        "rules": _glance(view.rules, current_language()),
        "cloth": store.settings.table,
        "own": plates[view.seat],
        "others": [plates[n] for n in others[:: 1 if view.rules.direction == "clockwise" else -1]],
        "pile": [{"seat": laid.seat, "cards": _row(laid.play.cards, view)} for laid in pile],
        "caption": f"{names[pile[-1].seat]} · {name_play(pile[-1].play)}" if pile else "",
        "hand": [" ".join(map(card_name, group)) for group in groups],
        "dimmed": format_cards(_useless(update)),
        "marked": format_cards(view.opening_card),
        "spoken": {card_name(card): spoken_card(card) for card in cards_in(in_sight)},
        "message": _message(update, names, gathering)._asdict(),
        "calling": update.asked is not None and not gathering,
        "chop_window": chop_window.seconds
        if chop_window and chop_window.people and update.asked is not Ask.STEP_IN
        else 0,
        "buttons": buttons(update, names, gathering),
        "hints": _hints(update, names),
        "news": [
            {
                "number": number,
                "headline": event_headline(event, view.rules),
                "text": tell_event(event, names, view.rules),
            }
            for number, event in list(enumerate(update.story))[-_LATEST_NEWS:]
        ],
        "remarks": [
            {"number": number, "seat": seat, "word": word, "text": _(words.REMARKS[word])}
            for number, (seat, word) in list(enumerate(update.remarks))[-_LATEST_REMARKS:]
            if word in words.REMARKS
        ],
        "result": _result(update, names, plates),
        "sheet": _sheet(update),
    }


@lru_cache(maxsize=8)
def _glance(rules: Rules, _language: str) -> list[str]:
    return at_a_glance(rules)


def _row(cards: Cards, view: View) -> str:
    return " ".join(map(card_name, in_order(cards, view.rules.suits)))


def _plate(update: Update, seat: int) -> Json:
    view = update.view
    # At the cheating table, who is due to answer must be worked out unaided.
    known = not view.rules.cheating or view.leading or seat == view.seat
    due = view.turn if update.offered_sam is None else update.offered_sam
    on_turn, count = known and seat == due, view.counts[seat]
    tag, kind = _tag(update, seat, on_turn)
    return {
        "seat": seat,
        "name": given_name(update.progress.seats[seat].name, lambda name: len(name) <= 10),
        "count": count,
        "held": ngettext("{n} card", "{n} cards", count).format(n=count),
        "score": points_text(update.progress.totals_before[seat] + points_so_far(view)[seat]),
        "turn": on_turn,
        "tag": tag,
        "kind": kind,
        "known": _row(view.known[seat], view),
    }


def _tag(update: Update, seat: int, on_turn: bool) -> tuple[str, str]:
    view = update.view
    if view.over:
        return words.standing(view, seat), "out" if seat not in view.frozen else "idle"
    if seat in view.out:
        return place_name(view.out.index(seat) + 1, view.players), "out"
    if seat in view.stuck or seat in view.frozen:
        return _("Stuck") if seat in view.stuck else _("Frozen"), "idle"
    if seat in update.away and seat != view.seat:
        return _("Away"), "idle"
    if on_turn:
        return _("Your turn") if seat == view.seat else _("To play"), "turn"
    if seat in view.passed and not update.swept:
        return _("Passed"), "idle"
    if view.counts[seat] == 1:
        return _("Last card"), "last"
    return _("Bot") if seat in update.stand_ins else "", "idle"


def _useless(update: Update) -> Cards:
    """When the seat must answer or can chop, the cards that can take no part in it."""
    view = update.view
    due = update.asked is Ask.TURN and not view.leading
    answers = legal_plays(view) if due or view.seat != view.turn else []
    cards = view.hand if due or answers else 0
    for play in answers:
        cards &= ~play.cards
    return cards


def _message(update: Update, names: Sequence[str], gathering: bool) -> Message:
    view = update.view
    if gathering:
        missing = ", ".join(names[seat] for seat in update.away if seat != view.seat)
        return Message(_("Waiting for {names} to join").format(names=missing), tone="quiet")
    if view.seat in update.stand_ins and not view.over:
        return Message(_("A bot is playing your hand"), tone="quiet")
    if update.undo_asked_by == view.seat:
        return Message(_("Waiting for someone to agree to the undo"), tone="quiet")
    if view.seat != view.turn and update.undo_asked_by is None and legal_plays(view):
        return words.prompt(update._replace(asked=Ask.STEP_IN), names)
    return words.prompt(update, names)


def _hints(update: Update, names: Sequence[str]) -> list[Json]:
    def hint(move: Move, text: str, detail: str = "") -> Json:
        told = Message(text, detail, "turn")._asdict()
        return told | {"cards": format_cards(move.cards), "last": move.last}

    if move := update.suggestion:
        if update.asked is Ask.SAM:
            return [
                hint(move, _("Hint: no Sâm") if move.kind is Kind.PASS else _("Hint: call Sâm"))
            ]
        return [hint(move, _("Hint: pass") if move.kind is Kind.PASS else _("Best move"))]
    found = []
    for number, (move, chance, motive) in enumerate(hints := update.hints or ()):
        heading = hint_heading(number, len(hints), chance)
        if move.kind is Kind.PASS:
            heading = _("Hint: pass") + " · " + heading
        found.append(hint(move, explain_hint(motive, update.view.rules, names), heading))
    return found


def _result(update: Update, names: Sequence[str], plates: list[Json]) -> Json | None:
    view, progress = update.view, update.progress
    if not (view.result and view.shown):
        return None
    title, result = _("{name} wins the game").format(name=names[view.result.winner]), view.result
    if progress.finished and progress.goal != Goal(Length.GAMES, 1):
        title = words.match_verdict(progress, short_names(progress.sheet.players))
    rows = [
        plates[seat]
        | {
            "gain": points_text(result.scores[seat]),
            "cards": _row(view.shown[seat], view),
            "lines": [
                [points_text(n), why] for n, why in itemised(result, seat, names, view.rules)
            ],
        }
        for seat in result.ranking
    ]
    return {"title": title, "won": result.winner == view.seat, "rows": rows}


def _sheet(update: Update) -> list[list[str]]:
    """Names, then the latest games, then totals."""
    sheet = update.progress.sheet
    first = max(0, len(sheet.rows) - _LATEST_GAMES)
    games = [
        [str(number), *("" if points is None else points_text(points) for points in row.scores)]
        for number, row in enumerate(sheet.rows[first:], first + 1)
    ]
    return [
        ["", *short_names(sheet.players)],
        *games,
        [_("Total"), *map(points_text, sheet.totals)],
    ]
