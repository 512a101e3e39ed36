"""What the tutorial says. Each lesson's cards and moves are a record in assets/lessons."""

from typing import NamedTuple

from game.i18n.language import N_


class Step(NamedTuple):
    """One of the learner's moves."""

    prompt: str
    correction: str = ""
    """Why another legal move is wrong. A step with no other legal move needs none."""


class Lesson(NamedTuple):
    """The texts are marked for translation, and are translated where they are shown."""

    id: str
    title: str
    summary: str
    steps: tuple[Step, ...]
    moral: str


_RANKS = Lesson(
    "ranks",
    N_("Ranks and suits"),
    N_("Which card beats which"),
    (
        Step(
            N_(
                "The first to get rid of every card wins. Ranks climb from 3 up to ace, then 2. "
                "The lowest card opens: click 3♠, then Play."
            )
        ),
        Step(
            N_(
                "The suits climb ♠ ♣ ♦ ♥, which decides between equal ranks. "
                "Beat 7♠ with the lowest card that will do."
            ),
            N_("7♥ is enough, because hearts outrank spades. Keep your high cards for later."),
        ),
        Step(
            N_("An ace is high, but a 2 is higher still. Beat the ace."),
            N_("There is no need to pass: your 2♣ beats any ace."),
        ),
        Step(N_("Bà Tư could not beat your 2, so you may play anything. Go out with your king.")),
    ),
    N_(
        "Ranks, from low to high: 3 4 5 6 7 8 9 10 J Q K A 2.\n"
        "Suits, from low to high: ♠ ♣ ♦ ♥.\nSo 3♠ is the lowest card, and 2♥ the highest."
    ),
)

_COMBINATIONS = Lesson(
    "combinations",
    N_("Combinations"),
    N_("Pairs, triples and runs"),
    (
        Step(
            N_("Cards can go together. Two of one rank are a pair: select both 4s and play them."),
            N_("Start with the pair of 4s. Select 4♠ and 4♥ together, then play."),
        ),
        Step(
            N_(
                "Only a higher pair answers a pair. "
                "Beat the 9s, and leave your three jacks together."
            ),
            N_("The kings beat the 9s, and your jacks can still go as three."),
        ),
        Step(
            N_(
                "Three or more ranks in a row are a run, in any suits but never with a 2. "
                "Play your longest run."
            ),
            N_("Your longest run is 6 7 8 9. Select all four cards, then play."),
        ),
        Step(
            N_("Three of one rank are a triple. Go out with yours."),
            N_("All three jacks can go at once, and that wins the game."),
        ),
    ),
    N_(
        "An answer has the same shape and as many cards as the play it beats. "
        "The highest card decides between the two."
    ),
)

_PASSING = Lesson(
    "passing",
    N_("Passing"),
    N_("By need, and by choice"),
    (
        Step(N_("Your jacks cannot beat a pair of kings. When you cannot answer, press Pass.")),
        Step(
            N_(
                "A pass lasts until the trick ends, so you were skipped. Now you could beat 7♠, "
                "but only by breaking up your run or your pair. Choose to pass."
            ),
            N_("That would leave you with stray cards. Pass, and keep your combinations whole."),
        ),
        Step(
            N_("A new trick, so you are back in. This one suits your hand: answer it."),
            N_("This is what you waited for: your jacks beat the 4s and break nothing."),
        ),
        Step(
            N_("Your patience paid off. Go out with the whole run."),
            N_("Play all five cards at once: 5 6 7 8 9."),
        ),
    ),
    N_("You may always pass, unless you lead. Once you have passed, you sit out that trick."),
)

_LEAD = Lesson(
    "lead",
    N_("Winning the lead"),
    N_("How to get rid of low cards"),
    (
        Step(
            N_(
                "Low cards can seldom answer anything. To get rid of them you need the lead, "
                "which goes to the last play that nobody beats. Win it now."
            ),
            N_("If you pass, someone else chooses what is played. Take the trick with 2♥."),
        ),
        Step(
            N_(
                "The lead is yours, so you choose the shape. "
                "Long runs are hard to answer: lead the longest you have."
            ),
            N_("Lead 3 4 5 6 while you can. It could never beat another run of four."),
        ),
        Step(
            N_("Nobody had a run of four, so you lead again. Finish the game."),
            N_("Play both 8s together, and you are out."),
        ),
    ),
    N_("High cards win the lead, and the lead gets rid of low cards. Spend one to buy the other."),
)

_BOMBS = Lesson(
    "bombs",
    N_("Bombs"),
    N_("How to chop a 2"),
    (
        Step(
            N_(
                "No card beats 2♥, but a bomb does: three pairs in a row, or four of a kind. "
                "You hold both. Chop the 2 with the weaker one, your pairs."
            ),
            N_("Use 4 4 5 5 6 6, and keep the stronger bomb in case someone chops back."),
        ),
        Step(
            N_("Chopped back! Four of a kind beats three pairs, but a higher four beats that."),
            N_("Do not give up: your four 9s beat her four 7s."),
        ),
        Step(N_("You have won the lead. Even a 3 is good enough to go out with.")),
    ),
    N_(
        "From weak to strong: three pairs in a row, four of a kind, four pairs in a row. "
        "In Classic rules a bomb beats any ordinary play; elsewhere, mostly 2s and other bombs."
    ),
)

_INSTANT_WINS = Lesson(
    "instant-wins",
    N_("Instant wins"),
    N_("Hands that win as they are dealt"),
    (
        Step(
            N_(
                "A few rare hands, such as six pairs, win as soon as they are dealt. "
                "You have five, so play on: open with your three pairs in a row."
            ),
            N_("Three of your pairs are neighbours. Play 3 3 4 4 5 5 together."),
        ),
    ),
    N_(
        "Six pairs won without a card being played. In Classic rules so do four 2s, "
        "three triples, and 3 to ace in one suit. The game spots them for you."
    ),
)

_LAST_CARD = Lesson(
    "last-card",
    N_("The last card"),
    N_("How to block it"),
    (
        Step(
            N_(
                "Bà Tư is down to one card, and wins if it beats yours. "
                "This is no time to save high cards. Stop her."
            ),
            N_("That makes it easier for her to go out. Your ace is your best chance."),
        ),
        Step(
            N_("You have the lead. Play something that one card cannot answer."),
            N_("She might beat a single card, but she can never beat a pair."),
        ),
        Step(
            N_("Only single cards are left. Which one goes first?"),
            N_("Almost any card beats 5♠. Lead the queen: your last card need not beat anything."),
        ),
        Step(N_("Now you are on your last card, and it is announced for you. Play it.")),
    ),
    N_("Watch how many cards the others hold. Against one card, lead combinations or play high."),
)

_PLANNING = Lesson(
    "planning",
    N_("Planning a hand"),
    N_("A whole game, thought through"),
    (
        Step(
            N_(
                "Group your hand into as few plays as you can: a run, a pair, a triple and three "
                "single cards. Open with the group that holds 3♠."
            ),
            N_("That leaves low cards stranded. Play the whole run, 3 4 5 6 7."),
        ),
        Step(N_("Your run was beaten, but five low cards are gone. Pass, and wait for a chance.")),
        Step(
            N_("Tricks of single cards are for shedding strays. Play your weakest."),
            N_("9♣ fits no combination, and this is a cheap way to be rid of it."),
        ),
        Step(
            N_("Fight for the lead without breaking a group, and keep your 2 in reserve."),
            N_("A♦ stands alone and may well win the trick. The kings and the 2 can wait."),
        ),
        Step(
            N_(
                "Three plays are left. Plan the ending backwards: the weakest goes last, "
                "when it need not win. Begin with the three kings."
            ),
            N_(
                "Three kings are very hard to beat. If they lose, your 2 can still get you back in."
            ),
        ),
        Step(
            N_("Two plays are left. Which one keeps the lead?"),
            N_("Jacks can be beaten by any higher pair. Only a bomb beats 2♥, so it goes first."),
        ),
        Step(N_("Just as planned. Go out."), N_("Play both jacks together, and you are out.")),
    ),
    N_("Count your plays, shed strays cheaply, and keep a way to win the lead for the ending."),
)

LESSONS = (_RANKS, _COMBINATIONS, _PASSING, _LEAD, _BOMBS, _INSTANT_WINS, _LAST_CARD, _PLANNING)
