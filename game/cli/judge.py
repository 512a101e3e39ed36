"""Settle an argument: may these cards be led, or played on that table? Exit 0 for yes, 1 for no."""

import argparse

from game.cli.errors import BadInput
from game.cli.rules_argument import add_rules_argument
from game.engine.beating import judge
from game.engine.cards import CardError, Cards, format_cards, parse_cards
from game.engine.instant import pattern_of
from game.engine.refusals import Refusal
from game.engine.rules import Rules, stray_cards
from game.engine.shapes import Play, classify
from game.i18n.verdicts import state_acceptance, state_refusal

YES, NO = 0, 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_rules_argument(parser)
    question = parser.add_mutually_exclusive_group()
    question.add_argument("--table", metavar="CARDS", help="the play to beat; omit it for a lead")
    question.add_argument(
        "--dealt", action="store_true", help="name the instant win that CARDS hold, or print none"
    )
    parser.add_argument("cards", nargs="+", metavar="CARDS", help='such as "9S 9H" or 10♥,j♥,q♥')


def run(args: argparse.Namespace) -> int:
    cards = _cards(" ".join(args.cards), args.rules)
    if not cards:
        raise BadInput("no cards given; write rank then suit, as in 3S 10H QD")
    if args.dealt:
        pattern = pattern_of(cards, args.rules)
        print(pattern or "none")
        return YES if pattern else NO
    table = _table(_cards(args.table or "", args.rules), cards, args.rules)
    verdict = judge(cards, table, args.rules)
    if isinstance(verdict, Refusal):
        _refuse_unquoted_table([args.table or "", *args.cards], args.rules)
        print(f"no: {state_refusal(verdict, args.rules)}")
        return NO
    print(f"yes: {state_acceptance(verdict, table, args.rules)}")
    return YES


def _cards(text: str, rules: Rules) -> Cards:
    try:
        cards = parse_cards(text)
    except CardError as error:
        raise BadInput(str(error)) from None
    if stray := stray_cards(cards, rules):
        raise BadInput(stray)
    return cards


def _refuse_unquoted_table(words: list[str], rules: Rules) -> None:
    """In `--table 9C 9D 9S 9H` the table is 9C alone, which is not the question that was meant."""
    cards, half = [_cards(word, rules) for word in words], len(words) // 2
    if len(words) < 4 or len(words) % 2 or any(card.bit_count() != 1 for card in cards):
        return
    table, answer = sum(cards[:half]), sum(cards[half:])
    if classify(table, rules) and classify(answer, rules):
        meant = f'--table "{format_cards(table)}" "{format_cards(answer)}"'
        raise BadInput(f"a table of several cards needs quotes, as in {meant}")


def _table(cards: Cards, answer: Cards, rules: Rules) -> Play | None:
    if not cards:
        return None
    if shared := cards & answer:
        raise BadInput(f"{format_cards(shared)} cannot be both on the table and in the answer")
    table = judge(cards, None, rules)
    if isinstance(table, Refusal):
        raise BadInput(f"--table: {state_refusal(table, rules)}")
    return table
