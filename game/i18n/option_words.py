"""What each option is called, and what each of its values means at the table.

The editor, the rules at a glance, the reference and the printed sheet are all made from this.
"""

from typing import NamedTuple

from game.i18n.language import N_

Value = str | bool | int


class Meaning(NamedTuple):
    label: str
    """On the editor's control."""
    brief: str
    """The rule in a few words that stand alone. A value that goes without saying has none."""
    sentence: str


class Words:
    def __init__(self, title: str, *values: tuple[Value, str, str, str], amount: str = "") -> None:
        """An option of points has no `values`, but a sentence with its `{amount}` in it."""
        self.title, self.amount = title, amount
        self.meanings = {value: Meaning(*words) for value, *words in values}


def _switch(question: str, on: tuple[str, str], off: tuple[str, str]) -> Words:
    """Titled with a question, so that it reads truly whichever way it is set."""
    return Words(question, (True, N_("Yes"), *on), (False, N_("No"), *off))


_CARDS = {
    "suits": Words(
        N_("Order of suits"),
        ("SCDH", "♠ ♣ ♦ ♥", N_("Suits climb ♠ ♣ ♦ ♥"), N_("Within a rank, suits climb ♠ ♣ ♦ ♥.")),
        ("DCHS", "♦ ♣ ♥ ♠", N_("Suits climb ♦ ♣ ♥ ♠"), N_("Within a rank, suits climb ♦ ♣ ♥ ♠.")),
        ("CDHS", "♣ ♦ ♥ ♠", N_("Suits climb ♣ ♦ ♥ ♠"), N_("Within a rank, suits climb ♣ ♦ ♥ ♠.")),
        (
            "none",
            "",
            N_("Suits are equal"),
            N_("Suits are equal, so an answer needs a higher rank."),
        ),
    ),
    "shapes": Words(
        N_("What may be played"),
        (
            "standard",
            N_("The usual plays"),
            N_("Runs in any suits, never with a 2"),
            N_("Singles, pairs, triples, fours, runs, and pairs in a row. No 2s in any run."),
        ),
        (
            "extended",
            N_("Up to 2s"),
            N_("Pairs and fours in a row may end in 2s"),
            N_("Singles, pairs, triples, fours and runs; pairs or fours in a row, even up to 2s."),
        ),
        (
            "suited",
            N_("Follow suit"),
            N_("Follow suit; runs are one suit"),
            N_("Runs are one suit and pairs one colour. Answers follow suit, unless they are 2s."),
        ),
        (
            "poker",
            "",
            N_("Five-card poker hands instead of runs"),
            N_("Singles, pairs, triples and five-card poker hands. There are no bombs."),
        ),
        (
            "taiwan",
            "",
            N_("Straights and full houses; no flushes"),
            N_("Cards of one rank, and some five-card hands. There are no flushes."),
        ),
        (
            "zheng",
            "",
            N_("Pairs in a row are a play, but not a bomb"),
            N_("Singles, pairs, triples, fours, runs, pairs in a row, and the two jokers."),
        ),
        (
            "sam",
            "",
            N_("No pairs in a row"),
            N_("Singles, pairs, triples, fours and runs. Pairs in a row are not a play."),
        ),
    ),
    "flush_order": Words(
        N_("Flush against flush"),
        ("top-card", N_("Top card"), "", N_("The flush with the higher top card wins.")),
        (
            "suit-first",
            N_("Suit first"),
            N_("Flushes go by suit first"),
            N_("The flush in the higher suit wins; in the same suit, the higher top card."),
        ),
    ),
    "triples": _switch(
        N_("Is a triple a play?"),
        (N_("A triple is a play"), N_("A triple is a play, and answers only a triple.")),
        (N_("No triples"), N_("Three cards of a rank are played only in a full house.")),
    ),
    "wheel_high": _switch(
        N_("Is A-2-3-4-5 a high straight?"),
        (
            N_("A-2-3-4-5 is a high straight"),
            N_("Above 10-J-Q-K-A come A-2-3-4-5 and then 2-3-4-5-6."),
        ),
        ("", N_("A-2-3-4-5 is the lowest straight, and 2-3-4-5-6 the highest.")),
    ),
    "min_run": Words(
        N_("The shortest run"),
        (
            "3",
            N_("Three cards"),
            "",
            N_("Three or more ranks in a row in any suits, never with a 2."),
        ),
        (
            "5",
            N_("Five cards"),
            N_("A run needs five cards"),
            N_("Five or more ranks in a row in any suits, never with a 2."),
        ),
    ),
    "min_pair_run": Words(
        N_("The fewest pairs in a row"),
        (
            "3",
            N_("Three pairs"),
            "",
            N_("Three or more pairs of neighbouring ranks, never with 2s."),
        ),
        (
            "2",
            N_("Two pairs"),
            N_("Two pairs in a row are a play"),
            N_("Two or more pairs of neighbouring ranks, never with 2s."),
        ),
    ),
    "triple_runs": _switch(
        N_("Are triples in a row a play?"),
        (
            N_("Triples in a row are a play"),
            N_("Two or more triples of neighbouring ranks, never with 2s. They are not a bomb."),
        ),
        ("", N_("Triples are played one at a time.")),
    ),
    "full_house": _switch(
        N_("Is a full house a play?"),
        (N_("A full house is a play"), N_("A triple and a pair. The triple decides.")),
        ("", N_("A triple takes no other cards with it.")),
    ),
    "low_runs": _switch(
        N_("May a run start A 2 3?"),
        (
            N_("Runs may start A 2 3"),
            N_("A run may start low, as A-2-3 or 2-3-4. Those are the weakest runs."),
        ),
        (N_("No 2s in runs"), N_("Runs stay between 3 and ace.")),
    ),
}
_BOMBS = {
    "bombs": Words(
        N_("What bombs beat"),
        (
            "anything",
            N_("Anything"),
            N_("Bombs beat anything"),
            N_("A bomb beats any ordinary play, and any weaker bomb."),
        ),
        (
            "ladder",
            N_("2s and bombs"),
            N_("Bombs chop only 2s and weaker bombs"),
            N_("A bomb chops only 2s and weaker bombs. A pair of 2s takes four of a kind or more."),
        ),
        (
            "stepped",
            N_("2s: 3, 4 or 5 pairs"),
            N_("Bombs chop only 2s: one more pair for each"),
            N_("Three pairs in a row or a four chop one 2. Each further 2 takes one more pair."),
        ),
        (
            "quad",
            N_("A four chops one 2"),
            N_("Only four of a kind chops, and only one 2"),
            N_("Four of a kind is the only bomb, and it chops only a single 2."),
        ),
        (
            "slams",
            N_("2s: 3, 5 or 7 pairs"),
            N_("Bombs chop only 2s: two more pairs for each"),
            N_("Three pairs in a row or a four chop one 2. Each further 2 takes two more pairs."),
        ),
        (
            "none",
            N_("No bombs"),
            N_("No bombs"),
            N_("There are no bombs: only a higher 2 beats a 2."),
        ),
    ),
    "interrupt": _switch(
        N_("May a big bomb chop out of turn?"),
        (
            N_("Four pairs in a row may chop out of turn"),
            N_(
                "Four pairs in a row, or better, may chop the play just made out of turn, even "
                "after passing. Everyone is then back in the trick."
            ),
        ),
        (N_("No chopping out of turn"), N_("Even the biggest bomb has to wait for its turn.")),
    ),
    "chop_after_pass": _switch(
        N_("May any bomb chop after you have passed?"),
        (
            N_("Any bomb may chop after a pass"),
            N_(
                "After passing you may still chop the 2s or the bomb just played, with any bomb "
                "that beats them. Everyone is then back in the trick."
            ),
        ),
        ("", N_("A small bomb does not bring you back into a trick that you have passed in.")),
    ),
    "bomb_clears": _switch(
        N_("Does a bomb end the trick?"),
        (N_("A bomb ends the trick"), N_("A bomb ends the trick at once, and its player leads.")),
        ("", N_("The trick goes on after a bomb, which a better one can beat.")),
    ),
}
_TURNS = {
    "sam_call": _switch(
        N_("May a player call Sâm?"),
        (
            N_("Call Sâm to play out unbeaten"),
            N_(
                "Before the first card, each player in turn may call Sâm. The first to call "
                "leads, and must go out without anyone beating a single play."
            ),
        ),
        (N_("No calling Sâm"), N_("Nobody calls Sâm: every game is played out.")),
    ),
    "pass_locks": _switch(
        N_("Does a pass lock you out?"),
        (
            N_("After a pass, you sit out the trick"),
            N_("Once you pass, you sit out until the next trick."),
        ),
        (
            N_("You may play again after passing"),
            N_("After passing you may play again when your turn comes round."),
        ),
    ),
    "finish_on_two": _switch(
        N_("May you finish on a 2?"),
        (N_("You may finish on a 2"), N_("You may go out on any play, a 2 included.")),
        (
            N_("No finishing on a 2"),
            N_("Your last play cannot contain a 2. Left with only 2s, you are stuck and drop out."),
        ),
    ),
    "last_card": Words(
        N_("Your last card"),
        ("auto", N_("Announced"), "", N_("Everyone is told when a player is down to one card.")),
        (
            "declare",
            N_("Call it"),
            N_("Call your last card, or be fined"),
            N_("Call “Last card!” with the play that leaves you one card, or pay everyone 1."),
        ),
    ),
    "cheating": _switch(
        N_("Is cheating part of the game?"),
        (
            N_("Cheating: one peek and one jump each"),
            N_("Each player has one peek and one jump out of turn a game, with a fine if caught."),
        ),
        ("", N_("Nobody peeks, and nobody sneaks in a play out of turn.")),
    ),
}
_DEAL = {
    "deal": Words(
        N_("Dealing to three"),
        (
            "thirteen",
            N_("13 each"),
            "",
            N_("Everyone is dealt 13 cards. Any that are left over stay unseen."),
        ),
        (
            "all",
            N_("Whole deck"),
            N_("Three players share the whole deck"),
            N_(
                "Two or four players are dealt 13 cards each. Three get 17, and whoever has the "
                "lowest card takes the spare."
            ),
        ),
        ("ten", "", N_("Ten cards each"), N_("Everyone is dealt 10 cards. The rest stay unseen.")),
    ),
    "tribute": _switch(
        N_("Does the loser pay tribute?"),
        (
            N_("The loser pays the winner tribute"),
            N_(
                "From the second game on, whoever came last gives the winner their highest card, "
                "face up, and gets any card back, face down. The loser then leads."
            ),
        ),
        ("", N_("Everyone keeps the cards that they are dealt.")),
    ),
    "later_opener": Words(
        N_("Who opens the next game"),
        (
            "winner",
            N_("The winner"),
            N_("The winner opens the next game"),
            N_("The winner opens the next game with any play, unless it was an instant win."),
        ),
        (
            "lowest-card",
            N_("Lowest card"),
            N_("The lowest card opens every game"),
            N_("The lowest card dealt opens every game."),
        ),
    ),
    "direction": Words(
        N_("Direction of play"),
        (
            "clockwise",
            N_("Clockwise"),
            N_("Turns go clockwise"),
            N_("Turns go clockwise, to the player on your left."),
        ),
        (
            "anticlockwise",
            N_("Anticlockwise"),
            N_("Turns go anticlockwise"),
            N_("Turns go anticlockwise, to the player on your right."),
        ),
    ),
    "four_twos_redeal": _switch(
        N_("Do four 2s mean a redeal?"),
        (N_("Redeal on four 2s"), N_("If anyone is dealt all four 2s, the cards are dealt again.")),
        ("", N_("A hand with all four 2s stands as it was dealt.")),
    ),
}
_SCORING = {
    "scoring": Words(
        N_("How points are won"),
        (
            "flat",
            N_("Winner takes all"),
            N_("The first one out takes 1 from each player"),
            N_("The first player out ends the game and takes 1 point from each of the others."),
        ),
        (
            "places",
            N_("Places"),
            N_("Play on for places"),
            N_("Play goes on until one player is left, and each finishing place has its points."),
        ),
        (
            "count",
            N_("Count cards"),
            N_("Pay the winner for each card left"),
            N_("The first player out ends the game and takes 1 point for each card still held."),
        ),
        (
            "big-two",
            N_("Big Two penalties"),
            N_("Pay everyone for each card left"),
            N_(
                "The first player out ends the game. Each loser pays every other player 1 a card: "
                "2 a card with ten or more left, 3 if they played none."
            ),
        ),
        (
            "sam",
            "",
            N_("Pay the winner for each card left"),
            N_("The first player out ends the game and takes 1 point for each card still held."),
        ),
    ),
    "double_per_two": _switch(
        N_("Does each 2 left double the loss?"),
        (
            N_("Each 2 left doubles the loss"),
            N_("A loser’s point a card is doubled for each 2 that they still hold."),
        ),
        ("", N_("Leftover 2s do not double what a loser pays.")),
    ),
    "double_at_ten": _switch(
        N_("Do ten cards left double the loss?"),
        (
            N_("Ten cards left double the loss"),
            N_("A loser’s point a card is doubled if they still hold ten cards or more."),
        ),
        ("", N_("Each card left costs the same, however many there are.")),
    ),
    "sam_chop_doubles": _switch(
        N_("Does each further chop double the price?"),
        (
            N_("Each further chop doubles the price"),
            N_("Each further chop in a trick doubles what is paid."),
        ),
        ("", N_("Each further chop in a trick adds the same again.")),
    ),
    "sam_loss": Words(
        N_("Who a failed Sâm pays"),
        (
            "each",
            N_("Everyone"),
            "",
            N_("A caller who is beaten, or is stuck with 2s, pays each other player {stake}."),
        ),
        (
            "winner",
            N_("Whoever broke it"),
            N_("A failed Sâm pays the winner alone"),
            N_(
                "A caller who is beaten, or is stuck with 2s, pays the winner {stake} for each "
                "other player."
            ),
        ),
    ),
    "extras": _switch(
        N_("Are there penalties on top?"),
        (
            N_("Chops, rot and freezing cost extra"),
            N_("Being chopped, being left with 2s or bombs, and never playing can all cost extra."),
        ),
        (
            N_("Nothing extra for chops or leftover 2s"),
            N_("Chops and leftover 2s cost nothing extra."),
        ),
    ),
    "chops": _switch(
        N_("Is a chop paid for?"),
        (
            "",
            N_(
                "A bomb on 2s or on a bomb is a chop. The last player chopped in a trick pays the "
                "last chopper for everything chopped in it, unless that play took them out."
            ),
        ),
        (N_("Chops earn nothing"), N_("Bombs beat what they beat, but earn no points.")),
    ),
    "rot": _switch(
        N_("Do leftover 2s and bombs rot?"),
        ("", N_("Losers pay for the 2s and bombs that they still hold.")),
        (
            N_("Leftover 2s cost nothing"),
            N_("Leftover 2s and bombs cost no more than other cards."),
        ),
    ),
    "freeze": _switch(
        N_("Can a player be frozen?"),
        ("", N_("If you have played nothing when the first player goes out, you are frozen.")),
        (N_("Nobody is frozen"), N_("Having played no card costs nothing extra.")),
    ),
    "frozen_cover": _switch(
        N_("Does someone pay for a frozen table?"),
        (
            N_("Pass with an answer and you may pay for a frozen table"),
            N_(
                "If two or more lose and all are frozen, the first who passed while holding an "
                "answer pays for them all."
            ),
        ),
        ("", N_("Each frozen player pays their own loss.")),
    ),
    "cover": _switch(
        N_("Do you pay for letting the winner out?"),
        (
            N_("Let the winner out and you pay for all"),
            N_(
                "If you play a single when a higher one was legal, and the next player wins with "
                "a single on it, you pay everyone’s losses."
            ),
        ),
        (
            N_("Everyone pays their own losses"),
            N_("Everyone pays their own losses, whoever let the winner out."),
        ),
    ),
    "three_spades_out": _switch(
        N_("Does winning on the 3♠ pay double?"),
        (
            N_("Win on the 3♠ and be paid double"),
            N_(
                "A winner whose last play is the 3♠ alone is paid double, except for chops and "
                "fines."
            ),
        ),
        ("", N_("The winner’s last card makes no difference.")),
    ),
    "three_spades_held": _switch(
        N_("Does losing with the 3♠ cost double?"),
        (
            N_("Lose with the 3♠ and pay double"),
            N_("A loser who still holds the 3♠ pays double, except for chops and fines."),
        ),
        ("", N_("A leftover 3♠ is a card like any other.")),
    ),
}
_FROZEN, _INSTANT = N_("Frozen"), N_("Instant win")
_POINTS = {
    "points_first": Words(N_("First place"), amount=N_("The last player pays the first {amount}.")),
    "points_second": Words(
        N_("Second place"), amount=N_("With four players, the third pays the second {amount}.")
    ),
    "points_black_two": Words(N_("Black 2"), amount=N_("A black 2 costs {amount}.")),
    "points_red_two": Words(N_("Red 2"), amount=N_("A red 2 costs {amount}.")),
    "points_three_pairs": Words(
        N_("Three pairs in a row"), amount=N_("Three pairs in a row cost {amount}.")
    ),
    "points_quad": Words(N_("Four of a kind"), amount=N_("Four of a kind costs {amount}.")),
    "points_big_bomb": Words(
        N_("Stronger bombs"), amount=N_("Four pairs in a row, or any stronger bomb, cost {amount}.")
    ),
    "points_frozen": Words(_FROZEN, amount=N_("A frozen player pays the winner {amount}.")),
    "per_card_frozen": Words(
        N_("Frozen, each card"), amount=N_("A frozen player pays the winner {amount} a card.")
    ),
    "points_instant": Words(
        _INSTANT, amount=N_("After an instant win each loser pays the winner {amount}.")
    ),
    "per_card_instant": Words(
        N_("Instant win, each card"),
        amount=N_("After an instant win each loser pays the winner {amount} a card."),
    ),
    "points_sam_chop": Words(N_("Chop"), amount=N_("Being chopped costs {amount}.")),
    "points_sam_two": Words(
        N_("Each 2 left"), amount=N_("Each 2 left in hand costs {amount} more.")
    ),
    "points_sam_frozen": Words(_FROZEN, amount=N_("A frozen player pays the winner {amount}.")),
    "points_sam_call": Words(
        N_("Báo Sâm or instant win"),
        amount=N_("A call of Sâm, or an instant win, is worth {amount} from each player."),
    ),
}
GROUPS = {
    N_("Cards"): _CARDS,
    N_("Bombs"): _BOMBS,
    N_("Turns"): _TURNS,
    N_("The deal"): _DEAL,
    N_("Instant wins"): {"instant": Words(N_("Instant wins"))},
    N_("Scoring"): _SCORING,
    N_("Points"): _POINTS,
}
WORDS = {option: words for group in GROUPS.values() for option, words in group.items()}
IN_ONE_GAME = {
    ("deal", "all", "zheng"): Meaning(
        "",
        "",
        N_(
            "The deck has two jokers. Four players share all 54 cards, and the last winner and "
            "the next player get 14. Two or three players get 18 each."
        ),
    ),
    ("bombs", "anything", "zheng"): Meaning(
        "",
        N_("A four beats any ordinary play; both jokers beat all"),
        N_("Four of a kind beats any ordinary play, and any lower four."),
    ),
    ("bombs", "anything", "taiwan"): Meaning(
        "",
        N_("A four or a straight flush beats anything"),
        N_("A four with any card, or a straight flush, is a bomb: it beats any other play."),
    ),
    ("later_opener", "winner", "zheng"): Meaning(
        N_("The winner"),
        N_("The winner opens the next game"),
        N_("The winner opens the next game with any play."),
    ),
}
"""By option, value and shapes: where one game needs words of its own."""
