"""What the strategy course says. Each lesson's cards and moves are a record in assets/lessons."""

from typing import NamedTuple

from game.engine.themes import Theme
from game.i18n.language import N_
from game.i18n.learn.lessons import Step


class StrategyLesson(NamedTuple):
    theme: Theme
    picture: str
    """The cards that stand for it in the list."""
    gist: str
    """What it teaches, in a few words."""
    rule: str
    """The rule of thumb. It must say what `tools/course/habits.py` does, since that is measured."""
    steps: tuple[Step, ...]
    begins: int = 0
    """How many of the record's moves have been made when the learner sits down."""

    @property
    def id(self) -> str:
        return f"strategy-{self.theme}"


_LESSONS = (
    StrategyLesson(
        Theme.RUBBISH,
        "4D 6S",
        N_("Lead low, and save your high cards"),
        N_(
            "When you lead, start with your lowest play, and keep the high ones for winning the "
            "lead back."
        ),
        (
            Step(
                N_(
                    "You lead. The run looks tempting, but 4♦ can answer almost nothing, so this "
                    "may be its only chance. Lead it."
                ),
                N_("The run and the kings can win tricks later. 4♦ never will, so shed it now."),
            ),
            Step(
                N_(
                    "The rubbish has gone, and only two plays will be left. Take the lead back "
                    "with your 2."
                ),
                N_("Play 2♥. It wins the lead, and your kings stay together."),
            ),
            Step(
                N_("Again lead the lower of your plays: the run."),
                N_("Lead 9 10 J. The kings can answer someone’s pair later."),
            ),
            Step(
                N_("Go out with your kings."),
                N_("Play both kings together."),
            ),
        ),
    ),
    StrategyLesson(
        Theme.COMBINATIONS,
        "8S 9D 10C",
        N_("Pass rather than break a run or a pair"),
        N_("Play your runs and pairs whole. If every answer would break one, pass."),
        (
            Step(
                N_(
                    "Your hand is three plays: a run, a pair and a king. Beat 7♦ without breaking "
                    "any of them."
                ),
                N_(
                    "A cheaper card would break a run or a pair. The king stands alone, so play "
                    "that."
                ),
            ),
            Step(N_("You cannot beat the ace. Pass.")),
            Step(
                N_("10♣ would beat this 9, but would turn one play into two stray cards. Pass."),
                N_("Every answer breaks something, and gains you nothing. Pass."),
            ),
            Step(
                N_("Here is a trick that fits your hand. Beat the 5s."),
                N_("This is what you kept the queens for. Play both."),
            ),
            Step(
                N_("The run is still whole. Go out with it."),
                N_("Play 8 9 10 together."),
            ),
        ),
    ),
    StrategyLesson(
        Theme.SPLIT,
        "QC KH AH",
        N_("Break it when that wins the lead"),
        N_(
            "When everyone else has passed, split a run or a pair rather than pass too, if the "
            "rest of your hand takes no more plays than before."
        ),
        (
            Step(
                N_(
                    "Chú Ba has passed, so an answer may win the lead. Only your run can give one."
                    " Take the card from its top end: the other four are still a run."
                ),
                N_("Play A♥. It costs you no extra play, since 10 J Q K is still a run."),
            ),
            Step(
                N_(
                    "The split bought you the lead. Play the rest of the run, which is hard to "
                    "beat."
                ),
                N_("Lead 10 J Q K. If it holds, the 5 goes last and need not win."),
            ),
            Step(N_("Go out with the 5.")),
            Step(
                N_(
                    "A new deal. A high pair can be split too: two aces may win two tricks. Beat "
                    "the king with A♠."
                ),
                N_("Play A♠, and keep the higher ace for another trick."),
            ),
            Step(
                N_("Lead your run. If it is beaten, the other ace may bring you back."),
                N_("Lead 6 7 8, and keep the ace."),
            ),
            Step(N_("Go out with the ace.")),
        ),
    ),
    StrategyLesson(
        Theme.WAY_BACK,
        "5S 5H 2C",
        N_("Spend your high cards last"),
        N_(
            "Keep your last ace or 2 until only two plays would be left after it, or someone is "
            "down to three cards."
        ),
        (
            Step(
                N_(
                    "Your 2 is your only way back to the lead. Spend it now, and three weak plays "
                    "are left with nothing to bring you in again. Pass."
                ),
                N_("One lead will not shed three weak plays. Pass, and keep the 2."),
            ),
            Step(
                N_("Let the others’ tricks carry your weak plays away. Beat the 4s."),
                N_("Your 5s go for nothing here. Play them."),
            ),
            Step(N_("You cannot beat the 9s. Pass.")),
            Step(
                N_(
                    "Now only the run and the 3 would be left, so one lead may be enough. Play the"
                    " 2."
                ),
                N_("This is the moment that you kept it for. Play 2♣."),
            ),
            Step(
                N_("Lead the run, which may hold. The 3 never would."),
                N_("With no way back left, play 8 9 10 first and the 3 last."),
            ),
            Step(N_("Go out with the 3.")),
        ),
    ),
    StrategyLesson(
        Theme.TWOS,
        "2S 2H",
        N_("Buy the lead when it is worth the most"),
        N_("Do not spend a 2 while more than four plays would be left after it."),
        (
            Step(
                N_(
                    "A 2 would take this ace, but count what you would have left: 4, 6, the 9s, "
                    "the run and a 2. That is five plays, so wait."
                ),
                N_("A lead so early would shed one low card, and no more. Pass."),
            ),
            Step(
                N_("She leads low, and your 4 goes without costing a 2."),
                N_("Play 4♣, the cheapest card that will do."),
            ),
            Step(
                N_("So does your 6."),
                N_("Play 6♦, and keep the rest whole."),
            ),
            Step(
                N_(
                    "Now a 2 leaves only three plays, and the lead is worth far more. Take the ace"
                    " with 2♠."
                ),
                N_("Spend the lower 2, and keep 2♥ for one more lead."),
            ),
            Step(
                N_("Lead your lowest play."),
                N_("That is the pair of 9s."),
            ),
            Step(
                N_("Your last play need not win, so cash the other 2 first."),
                N_("Lead 2♥, which only a bomb can beat. The run then goes last."),
            ),
            Step(
                N_("Go out with the run."),
                N_("Play J Q K together."),
            ),
        ),
    ),
    StrategyLesson(
        Theme.COUNTING,
        "KH QS QH",
        N_("Know when your cards cannot be beaten"),
        N_(
            "Count the high cards as they go. When all your plays but one cannot be beaten, play "
            "those first."
        ),
        (
            Step(
                N_(
                    "Look at the tracker: every ace and every 2 has gone. Lead the single that "
                    "nobody can beat now."
                ),
                N_(
                    "Rubbish first would give the lead away. K♥ is now the highest card in the "
                    "game."
                ),
            ),
            Step(
                N_(
                    "Only one king is still out, so nobody has a pair of them. Lead your other "
                    "sure play."
                ),
                N_("No pair can beat your queens. Play both, and keep the 5 for last."),
            ),
            Step(N_("The last play need not win. Go out with the 5.")),
        ),
        begins=70,
    ),
    StrategyLesson(
        Theme.BLOCK,
        "7C 7D KD",
        N_("Lead what they cannot follow"),
        N_(
            "Where only the winner scores and the next player has one card, lead combinations, and"
            " play your singles from the top down."
        ),
        (
            Step(
                N_(
                    "This is Classic, where only the winner scores. Bà Tư is next, with one card. "
                    "Lead something that one card cannot answer."
                ),
                N_("A single may let her out. She cannot follow your pair of 7s."),
            ),
            Step(
                N_(
                    "Only singles are left. Forget rubbish first: lead the one that she is least "
                    "likely to beat."
                ),
                N_("Play from the top down. The king comes first."),
            ),
            Step(
                N_("Her card is below a king. Keep going down."),
                N_("Lead the 10. The 4 is safe only as your last card."),
            ),
            Step(N_("She never had a chance. Go out.")),
        ),
    ),
    StrategyLesson(
        Theme.CHOP,
        "8S 8H 2H",
        N_("Keep a bomb for someone’s 2"),
        N_(
            "Chop whenever you can. While a 2 is unseen, keep your bomb whole for it, until "
            "someone is down to five cards or you have only two plays left."
        ),
        (
            Step(
                N_(
                    "An 8 is your cheapest answer, but four 8s are a bomb, and every 2 is still "
                    "unseen. Answer with your ace, which tempts a 2 out."
                ),
                N_("Keep all four 8s, and keep your pair. Play A♥ as the bait."),
            ),
            Step(
                N_("The bait is taken. Chop that 2, and be paid for it."),
                N_("Play all four 8s. A chance to chop may not come again."),
            ),
            Step(
                N_("The chop won you the lead as well. Play your pair."),
                N_("Lead both queens. The 4 then goes last, and need not win."),
            ),
            Step(N_("Go out with the 4.")),
        ),
    ),
    StrategyLesson(
        Theme.ROT,
        "2H",
        N_("Shed 2s and bombs before the end"),
        N_("When only you and one rival are left, answer with a 2 or a bomb whenever you can."),
        (
            Step(
                N_(
                    "Two players are out, and Bà Tư has one card. If she goes out while you hold "
                    "2♥, it rots, and costs you 2 more points. Play it now."
                ),
                N_("Her last card beats your jack, and then the 2 rots. Play 2♥ while you can."),
            ),
            Step(
                N_("The 2 is safe. Lead the pair, which she cannot follow."),
                N_("Any single lets her out. Play both 4s."),
            ),
            Step(
                N_(
                    "The tracker shows that her card is a queen, so third place is lost. Lead the "
                    "jack. You come last, but 2 points better off."
                ),
                N_("Lead J♣, the higher of the two."),
            ),
        ),
        begins=63,
    ),
    StrategyLesson(
        Theme.FREEZE,
        "9S JS JH",
        N_("Play a card before anyone goes out"),
        N_(
            "If you have not played and someone is down to eight cards, answer with anything that "
            "you can."
        ),
        (
            Step(N_("Bà Tư has shed eight cards at once. You cannot answer, so pass.")),
            Step(
                N_(
                    "Every answer breaks a pair, but she has four cards and you have not played. "
                    "If she goes out now, you are frozen. Play J♠."
                ),
                N_("Freezing costs more than coming last. J♠ is the cheapest way in."),
            ),
            Step(
                N_(
                    "You are in, and just in time. Pass, and watch what happens to Chú Ba, who "
                    "waited."
                )
            ),
        ),
    ),
    StrategyLesson(
        Theme.SECOND,
        "KS KH",
        N_("Save what you can once first has gone"),
        N_(
            "Once someone is out, fight for every trick: split a run or a pair rather than pass, "
            "if the rest of your hand takes no more plays than before."
        ),
        (
            Step(
                N_(
                    "Chú Ba has won, but second place gains a point and last loses 2. The game is "
                    "nearly over, and your pair may never get a turn. Beat the queen with K♠."
                ),
                N_("There is no time left to wait for a pair. Split the kings, and play K♠."),
            ),
            Step(
                N_(
                    "Both rivals are close to going out, so do not give the lead away. Play the "
                    "card that they cannot beat."
                ),
                N_("Nothing that is left beats K♥. The 6 goes last."),
            ),
            Step(N_("Go out, and take second place.")),
        ),
        begins=64,
    ),
    StrategyLesson(
        Theme.SAM,
        "AS AH 2D",
        N_("Call only when your plays will hold"),
        N_(
            "Call Sâm when every play but your last is a 2, a pair of aces, a triple of jacks or "
            "better, or a run that has six cards or reaches the ace."
        ),
        (
            Step(
                N_(
                    "In Sâm Lốc, count your weak plays before you call. The long run, the aces and"
                    " the 2 should all hold, and only the 3 is weak. Press Báo Sâm."
                ),
                N_(
                    "One weak play is allowed, because it goes last. With two you should not call,"
                    " but here you should."
                ),
            ),
            Step(
                N_("Lead the run of six."),
                N_("Play all six, from 5 to 10. A shorter run is easier to beat."),
            ),
            Step(
                N_("Now the aces. Only a pair of 2s beats them, and you hold one 2 yourself."),
                N_("Play both aces together. Alone, each falls to any 2."),
            ),
            Step(
                N_("Play the 2 before the 3."),
                N_("Nobody may finish on a 2, and anyone could beat the 3."),
            ),
            Step(N_("The weak play goes last, when it cannot be answered.")),
        ),
    ),
)
COURSE = {lesson.theme: lesson for lesson in _LESSONS}
"""In teaching order. A theme whose rule of thumb gained nothing has no lesson."""
