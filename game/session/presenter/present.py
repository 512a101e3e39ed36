"""Turns one seat's update into its screen."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from game.cast import short_names, told_apart
from game.engine.cards import JOKERS, RANKS, Cards, card_name, in_order, of_rank
from game.engine.events import Happening
from game.engine.shapes import Play, laid_out
from game.engine.view import View
from game.i18n.events import event_headline, tell_event
from game.i18n.language import _, speaking
from game.i18n.plates import Plate, plates_of, written
from game.i18n.plays import name_play
from game.i18n.scores import game_of_match
from game.session.messages import REMARKS, Ask, Update, has_total
from game.session.presenter.actions import Options
from game.session.presenter.results import result_in, sheet_of, standings_in
from game.session.presenter.screen import (
    Aids,
    NewsItem,
    SeatAction,
    SeatScreen,
    Selection,
    ShownHand,
    ShownRemark,
    TrackedRank,
    TrickMove,
)
from game.session.presenter.wording import (
    message_for,
    plan_for,
    prompt_for,
    question_for,
    returned_card,
)
from game.session.settling import points_so_far

_LATEST_NEWS, _LATEST_REMARKS = 12, 6
_USUAL_AIDS = Aids()


def present(
    update: Update, selection: Selection, language: str, aids: Aids = _USUAL_AIDS
) -> SeatScreen:
    """All that the seat is shown and may do. It can hold no secret that the update does not."""
    with speaking(language):
        view, progress = update.view, update.progress
        options, names = Options(update, selection, aids), short_names(progress.seats)
        actions, question = options.actions(), question_for(options, names)
        pile = () if update.swept else tuple(_move(view, names, *laid) for laid in view.pile)
        last_trick, trick = _tricks(update, names)
        ended = update if view.over else selection.reading
        window = update.chop_window
        counting_down = (
            window and window.people and options.running and update.asked is not Ask.STEP_IN
        )
        asked = options.asked and not update.passing
        return SeatScreen(
            seat=view.seat,
            title=progress.title or game_of_match(progress.number, progress.goal),
            rating=(_("Rated") if progress.rated else _("Casual")) if progress.saved else "",
            actions=actions,
            default=_default(options, actions),
            question=question,
            message=message_for(options, question, names, aids),
            calling=not options.halted
            and bool(asked or options.chop_offered or update.asked is Ask.UNDO),
            chop_seconds=window.seconds if window and counting_down else 0,
            prompt=prompt_for(options),
            aims=progress.aims,
            plates=_plates(update),
            hand=_hand(options, aids),
            plan=plan_for(options, names),
            pile=pile,
            to_beat=pile[-1] if pile and not (view.leading or view.over) else None,
            trick=trick,
            last_trick=last_trick,
            tracker=tracker_of(view),
            news=tuple(
                NewsItem(n, event_headline(event, view.rules), tell_event(event, names, view.rules))
                for n, event in list(enumerate(update.story))[-_LATEST_NEWS:]
            ),
            remarks=tuple(
                ShownRemark(n, seat, word, _(REMARKS[word]))
                for n, (seat, word) in list(enumerate(update.remarks))[-_LATEST_REMARKS:]
                if word in REMARKS
            ),
            result=ended and result_in(ended),
            standings=ended and standings_in(ended.progress),
            sheet=sheet_of(progress.sheet, language),
        )


def _default(options: Options, actions: Sequence[SeatAction]) -> str:
    """Enter never passes unless a hint says so, and never answers another person's request."""
    if options.should_pass and options.hinted:
        return "pass"
    onward = ("sam", "no-sam", "continue", "next", "skip")
    return next((a.name for a in actions if a.primary and a.name in onward), "play")


def _plates(update: Update) -> tuple[Plate, ...]:
    view, progress = update.view, update.progress
    due = view.turn if update.offered_sam is None else update.offered_sam
    # At the cheating table, who is due to answer must be worked out unaided.
    if view.rules.cheating and not view.leading and due != view.seat:
        due = None
    # Nobody is to play while the table waits for someone else's chop.
    window = update.chop_window
    waits = window and (update.asked is Ask.STEP_IN or (window.people and due not in window.takers))
    due = None if waits else due
    totals = list(map(int.__add__, progress.totals_before, progress.counted or points_so_far(view)))
    players = told_apart(progress.seats)
    plates = plates_of(view, players, totals, due, update.swept, update.away, update.stand_ins)
    if progress.amended:  # The places that the cards gave may no longer stand.
        plates = tuple(
            plate._replace(tag=progress.amended, kind="idle", medal=0, mood="neutral")
            for plate in plates
        )
    return tuple(
        plate if has_total(plate.player, progress.in_evening) else plate._replace(total=0, score="")
        for plate in plates
    )


def _hand(options: Options, aids: Aids) -> ShownHand:
    update, view, selection = options.update, options.view, options.selection
    groups = selection.groups or filter(None, [in_order(view.hand, view.rules.suits)])
    answering = options.chop_offered or (options.asked is Ask.TURN and not view.leading)
    usable: Cards = reduce(or_, (play.cards for play in (*options.plays, *options.jumps)), 0)
    marked = update.prompt.highlight if update.prompt else view.opening_card
    marked |= returned_card(view)
    if view.tribute and options.asked is Ask.TRIBUTE:
        marked |= view.tribute.gave
    if options.completion:
        marked |= options.completion.cards ^ selection.cards
    if options.hinted:
        marked = options.hinted.cards  # Nothing may outshine it.
    return ShownHand(
        groups=tuple(" ".join(map(card_name, group)) for group in groups),
        selected=written(selection.cards, view.rules),
        dimmed=written(view.hand & ~usable if aids.dim and answering else 0, view.rules),
        marked=written(view.hand & marked, view.rules),
    )


def _move(view: View, names: Sequence[str], seat: int, play: Play | None) -> TrickMove:
    if play is None:
        return TrickMove(seat, names[seat], "", _("Passed"))
    cards = " ".join(map(card_name, laid_out(play, view.rules)))
    return TrickMove(seat, names[seat], cards, name_play(play))


def _tricks(update: Update, names: Sequence[str]) -> list[tuple[TrickMove, ...]]:
    """The last trick, and then this one."""
    tricks: list[list[tuple[int, Play | None]]] = [[], []]
    for event in update.story:
        if event.kind is Happening.LED:
            tricks.append([])
        if event.kind in (Happening.LED, Happening.PLAYED, Happening.PASSED):
            tricks[-1].append((event.seat, event.play))
        elif event.kind is Happening.JUMP_CAUGHT:
            tricks[-1].pop()
    if update.view.leading and not update.view.over:
        tricks.append([])
    return [tuple(_move(update.view, names, *move) for move in trick) for trick in tricks[-2:]]


def tracker_of(view: View) -> tuple[TrackedRank, ...]:
    ranks = (*RANKS, "★") if view.rules.description.deck & JOKERS else RANKS
    piles = view.unseen, view.hand, sum(view.played)
    return tuple(
        TrackedRank(name, *(written(cards & of_rank(rank), view.rules) for cards in piles))
        for rank, name in enumerate(ranks)
    )
