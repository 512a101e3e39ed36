"""Every option in plain words: its title, and a label and a sentence for each value.

The sentences state the rule, so the editor, the reference and the printed sheet all use them.
"""

from game.engine.rules import OPTIONS, PATTERNS, PRESETS, Rules
from game.i18n.bombs import effective_bombs
from game.i18n.language import N_, _
from game.i18n.names import pattern_name

Value = str | bool


class _Words:
    """An option's title, then each value with its label and its sentence."""

    def __init__(self, title: str, *values: tuple[Value, str, str]) -> None:
        self.title = title
        self.labels = {value: label for value, label, _sentence in values}
        self.sentences = {value: sentence for value, _label, sentence in values}


def _switch(title: str, on: str, off: str) -> _Words:
    return _Words(title, (True, N_("Yes"), on), (False, N_("No"), off))


_CARDS = {
    "suits": _Words(
        N_("Order of suits"),
        ("SCDH", N_("Hearts high"), N_("Within a rank, suits climb ♠ ♣ ♦ ♥.")),
        ("DCHS", N_("Spades high"), N_("Within a rank, suits climb ♦ ♣ ♥ ♠.")),
    ),
    "shapes": _Words(
        N_("Plays allowed"),
        (
            "standard",
            N_("Standard"),
            N_("Singles, pairs, triples, fours, runs, and pairs in a row. No 2s in any run."),
        ),
        (
            "extended",
            N_("Extended"),
            N_("Singles, pairs, triples, fours and runs; pairs or fours in a row, even up to 2s."),
        ),
        (
            "suited",
            N_("Follow suit"),
            N_("Runs are one suit and pairs one colour. Answers follow suit, unless they are 2s."),
        ),
        (
            "poker",
            N_("Poker hands"),
            N_("Singles, pairs, triples and five-card poker hands. There are no bombs."),
        ),
    ),
    "flush_order": _Words(
        N_("Flush against flush"),
        ("top-card", N_("Top card"), N_("The flush with the higher top card wins.")),
        (
            "suit-first",
            N_("Suit first"),
            N_("The flush in the higher suit wins; in the same suit, the higher top card."),
        ),
    ),
}
_BOMBS = {
    "bombs": _Words(
        N_("What bombs beat"),
        ("anything", N_("Anything"), N_("A bomb beats any ordinary play, and any weaker bomb.")),
        (
            "ladder",
            N_("2s and bombs"),
            N_("A bomb chops only 2s and weaker bombs. A pair of 2s takes four of a kind or more."),
        ),
        (
            "stepped",
            N_("2s, by steps"),
            N_("Three pairs in a row or a four chop one 2. Each further 2 takes one more pair."),
        ),
        (
            "quad",
            N_("A four chops one 2"),
            N_("Four of a kind is the only bomb, and it chops only a single 2."),
        ),
        (
            "slams",
            N_("2s, by slams"),
            N_("Three pairs in a row or a four chop one 2. Each further 2 takes two more pairs."),
        ),
        ("none", N_("No bombs"), N_("There are no bombs: only a higher 2 beats a 2.")),
    ),
    "bomb_clears": _switch(
        N_("A bomb ends the trick"),
        N_("A bomb ends the trick at once, and its player leads."),
        N_("The trick goes on after a bomb, which a better one can beat."),
    ),
    "interrupt": _switch(
        N_("Chop out of turn"),
        N_(
            "Four pairs in a row, or better, may chop the play just made out of turn, even "
            "after passing. Everyone is then back in the trick."
        ),
        N_("Even the biggest bomb has to wait for its turn."),
    ),
}
_TURNS = {
    "pass_locks": _switch(
        N_("A pass locks you out"),
        N_("Once you pass, you sit out until the next trick."),
        N_("After passing you may play again when your turn comes round."),
    ),
    "finish_on_two": _switch(
        N_("Finish on a 2"),
        N_("You may go out on any play, a 2 included."),
        N_("Your last play cannot contain a 2. Left with only 2s, you are stuck and drop out."),
    ),
    "last_card": _Words(
        N_("Your last card"),
        ("auto", N_("Announced"), N_("Everyone is told when a player is down to one card.")),
        (
            "declare",
            N_("Call it"),
            N_("Call “Last card!” with the play that leaves you one card, or pay everyone 1."),
        ),
    ),
    "cheating": _switch(
        N_("Cheating"),
        N_("Each player has one peek and one jump out of turn a game, with a fine if caught."),
        N_("No peeking, and no playing out of turn."),
    ),
}
_DEAL = {
    "deal": _Words(
        N_("Dealing to three"),
        (
            "thirteen",
            N_("13 each"),
            N_("Everyone is dealt 13 cards. Any that are left over stay unseen."),
        ),
        (
            "all",
            N_("Whole deck"),
            N_(
                "Two or four players are dealt 13 cards each. Three get 17, and whoever has the "
                "lowest card takes the spare."
            ),
        ),
    ),
    "later_opener": _Words(
        N_("Who opens the next game"),
        (
            "winner",
            N_("The winner"),
            N_("The winner opens the next game with any play, unless it was an instant win."),
        ),
        ("lowest-card", N_("Lowest card"), N_("The lowest card dealt opens every game.")),
    ),
    "direction": _Words(
        N_("Direction of play"),
        ("clockwise", N_("Clockwise"), N_("Turns go clockwise, to the player on your left.")),
        (
            "anticlockwise",
            N_("Anticlockwise"),
            N_("Turns go anticlockwise, to the player on your right."),
        ),
    ),
    "four_twos_redeal": _switch(
        N_("Redeal on four 2s"),
        N_("If anyone is dealt all four 2s, the cards are dealt again."),
        N_("A hand with all four 2s stands as it was dealt."),
    ),
}
_SCORING = {
    "scoring": _Words(
        N_("How points are won"),
        (
            "flat",
            N_("Winner takes all"),
            N_("The first player out ends the game and takes 1 point from each of the others."),
        ),
        (
            "places",
            N_("Places"),
            N_("Play goes on until one player is left, and each finishing place has its points."),
        ),
        (
            "count",
            N_("Count cards"),
            N_("The first player out ends the game and takes 1 point for each card still held."),
        ),
        (
            "big-two",
            N_("Big Two penalties"),
            N_(
                "The first player out ends the game. Each loser pays every other player 1 a "
                "card: 2 a card with ten or more left, 3 if they played none."
            ),
        ),
    ),
    "extras": _switch(
        N_("Chops, rot and freezing"),
        N_("You pay for being chopped, for 2s and bombs left in hand, and for never playing."),
        N_("Chops and leftover 2s cost nothing extra."),
    ),
    "cover": _switch(
        N_("Covering"),
        N_(
            "If you play a single when a higher one was legal, and the next player wins with "
            "a single on it, you pay everyone’s losses."
        ),
        N_("Everyone pays their own losses, whoever let the winner out."),
    ),
}
GROUPS = {
    N_("Cards"): _CARDS,
    N_("Bombs"): _BOMBS,
    N_("Turns"): _TURNS,
    N_("The deal"): _DEAL,
    N_("Instant wins"): {"instant": _Words(N_("Instant wins"))},
    N_("Scoring"): _SCORING,
}
_WORDS = {option: words for group in GROUPS.values() for option, words in group.items()}


def option_title(option: str) -> str:
    return _(_WORDS[option].title)


def value_label(option: str, value: Value) -> str:
    return _(_WORDS[option].labels[value])


def rule_sentence(option: str, rules: Rules) -> str:
    """What the option's present value means at the table."""
    value = effective_bombs(rules) if option == "bombs" else getattr(rules, option)
    return _(_WORDS[option].sentences[value])


def setting_text(option: str, rules: Rules) -> str:
    """The option and its value: "What bombs beat: 2s and bombs"."""
    if option == "instant":
        patterns = [pattern_name(pattern) for pattern in PATTERNS if pattern in rules.instant]
        value = ", ".join(patterns) or _("None")
    elif getattr(rules, option) not in _WORDS[option].labels:
        return ""
    else:
        value = value_label(option, getattr(rules, option))
    return f"{option_title(option)}: {value}"


def changed_options(rules: Rules) -> list[str]:
    """The options that differ from the preset the rules started from."""
    preset = PRESETS[rules.preset]
    return [option for option in OPTIONS if getattr(rules, option) != getattr(preset, option)]


def why_no_effect(option: str, rules: Rules) -> str:
    """Why the option, or instant-win pattern, changes nothing here; empty if it does matter."""
    if option == "flush_order" and rules.shapes != "poker":
        return _("No effect: only poker hands have flushes.")
    if option in ("bomb_clears", "interrupt") and rules.bombs == "none":
        return _("No effect: these rules have no bombs.")
    if option == "interrupt" and not rules.has_pair_run_bombs:
        return _("No effect: pairs in a row are not a bomb under these rules.")
    if option == "extras" and rules.scoring not in ("places", "count"):
        return _("No effect: these are paid only when scoring by places or counting cards.")
    if option == "four-twos" and rules.four_twos_redeal:
        return _("No effect: four 2s mean a redeal instead.")
    return ""
