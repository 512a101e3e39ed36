"""What the tutorial says. Each lesson's cards and moves are a record in assets/lessons."""

from typing import NamedTuple

from game.i18n.language import N_


class Step(NamedTuple):
    """One of the learner's moves."""

    prompt: str
    correction: str = ""
    """Why another legal move is wrong: the prompt must leave no doubt about which one it means."""


class Lesson(NamedTuple):
    """The texts are marked for translation, and are translated where they are shown."""

    id: str
    picture: str
    """The cards that stand for it in the list."""
    title: str
    summary: str
    steps: tuple[Step, ...]
    moral: str


_RANKS = Lesson(
    "ranks",
    "3S AD 2H",
    N_("Ranks and suits"),
    N_("Which card beats which"),
    (
        Step(
            N_(
                "The first to get rid of every card wins. Ranks climb from 3 up to ace, then 2. "
                "Whoever holds the lowest card goes first: pick 3♠, then Play."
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
        Step(
            N_(
                "Bà Tư passed, so you win this round of play, called a trick. Its winner starts "
                "the next one, which is called leading. Lead your king."
            )
        ),
    ),
    N_(
        "Ranks, from low to high:\n3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A, 2.\n"
        "Suits, from low to high: ♠ ♣ ♦ ♥.\nSo 3♠ is the lowest card, and 2♥ the highest."
    ),
)

_COMBINATIONS = Lesson(
    "combinations",
    "6C 7D 8S 9H",
    N_("Combinations"),
    N_("Pairs, triples and runs"),
    (
        Step(
            N_("Cards can go together. Two of one rank are a pair: select both 4s and play them."),
            N_("Start with the pair of 4s. Select 4♠ and 4♥ together, then play."),
        ),
        Step(
            N_(
                "An answer must be the same kind of play, or shape: only a higher pair beats a "
                "pair. "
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
        Step(
            N_(
                "A new deal. Only a run of the same length beats a run, and it must end higher. "
                "You hold two runs of three: beat 6-7-8."
            ),
            N_("There is no need to pass: 9-10-J ends higher than 6-7-8."),
        ),
        Step(
            N_("Nobody beat it, so you lead. Go out with your other run."),
            N_("Play 3 4 5 together, and you are out."),
        ),
    ),
    N_(
        "An answer has the same shape and as many cards as the play it beats. "
        "The highest card decides between the two."
    ),
)

_PASSING = Lesson(
    "passing",
    "JC JD",
    N_("Passing"),
    N_("By need, and by choice"),
    (
        Step(N_("Your jacks cannot beat a pair of kings. When you cannot answer, press Pass.")),
        Step(
            N_(
                "A pass lasts for the whole trick, or round, so you were skipped. In this new one "
                "you could beat 7♠, "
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
    "2H",
    N_("Winning the lead"),
    N_("How to get rid of low cards"),
    (
        Step(
            N_(
                "Low cards can seldom answer anything. To get rid of them you need the lead: the "
                "first play of a trick. It goes to whoever won the trick before. Win this one."
            ),
            N_("If you pass, someone else chooses what is played. Take the trick with 2♥."),
        ),
        Step(
            N_(
                "You lead, so the others must match your shape. Long runs are hard to match: lead "
                "the longest you have."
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
    "9S 9C 9D 9H",
    N_("Bombs"),
    N_("How to chop a 2"),
    (
        Step(
            N_(
                "No card beats 2♥, but a bomb does: three pairs in a row, or four of a kind. "
                "Bombing a 2 is called a chop. Chop it with your weaker bomb, the pairs."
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
    "2S 2C 2D 2H",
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
        "three triples, and 3 to ace in one suit, the dragon’s head. The game spots them for you."
    ),
)

_LAST_CARD = Lesson(
    "last-card",
    "10D",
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
            N_("You have the lead. Find the play that one card cannot answer."),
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
    "3S 4D 5C KC KD",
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
"""Classic, from nothing. They are taken in order."""

_SOUTHERN = Lesson(
    "southern",
    "2H",
    N_("Southern"),
    N_("Chops are paid for"),
    (
        Step(
            N_(
                "In Classic your four 9s could beat this king. In the south, bombs are only for "
                "chopping 2s and other bombs. You have to pass."
            )
        ),
        Step(
            N_(
                "Now a 2 is on the table, and a chop is paid for: 1 point for a black 2, and 2 "
                "for a red. Chop it with your four 9s."
            ),
            N_("Do not let it go: a bomb left in your hand costs you points at the end."),
        ),
        Step(
            N_(
                "Go out with your run. The game will not stop there: the others play on for "
                "second and last place."
            ),
            N_("Play 3 4 5 together, and you come first."),
        ),
    ),
    N_(
        "Losers pay for 2s and bombs left in hand, and more if they never played a card. Four "
        "pairs in a row may chop at any moment, even after you have passed."
    ),
)

_SAM = Lesson(
    "sam",
    "AS 2H 3D",
    N_("Sâm Lốc"),
    N_("Ten cards, and a dare"),
    (
        Step(
            N_(
                "Bà Tư has called Sâm: a promise to play all ten cards unbeaten. Suits are equal "
                "in this game, so your K♥ cannot beat her K♠. Pass."
            )
        ),
        Step(
            N_(
                "Here a run may start A-2-3, but that is the weakest run of all. Beat it with "
                "yours, and her Sâm is broken."
            ),
            N_("If you pass she may get out. 4-5-6 beats A-2-3, and she pays 20."),
        ),
        Step(
            N_(
                "Your turn to dare. With a run of seven and two 2s, hardly anything can stop you. "
                "Press Báo Sâm."
            ),
            N_("This hand is too good to waste. Call Sâm, and win 20 from each player."),
        ),
        Step(
            N_("The caller leads. Start with your run of seven, up to the ace."),
            N_("A short play is easy to beat. Play all seven: 8 9 10 J Q K A."),
        ),
        Step(
            N_(
                "Nobody may finish on a 2, so they must go before your last card. Play them both "
                "now."
            ),
            N_("Play the two 2s together. Your 4 is safe only as the very last card."),
        ),
        Step(N_("A caller’s last play cannot be answered, however low it is. Go out.")),
    ),
    N_(
        "Without a call, losers pay 1 a card and 5 more for each 2. Four of a kind chops one 2 "
        "for 10. There are no pairs in a row."
    ),
)

_ZHENG = Lesson(
    "zheng",
    "BJ RJ",
    N_("Zheng Shangyou"),
    N_("Jokers and tribute"),
    (
        Step(
            N_(
                "Suits are equal in this game, so your 7♥ cannot beat 7♠. Answer with the lowest "
                "card that can."
            ),
            N_("8♣ is enough. Keep the joker for later."),
        ),
        Step(
            N_("Two jokers rank above the 2s: first the black, then the red. Beat her 2."),
            N_("There is no need to pass: your black joker beats any 2."),
        ),
        Step(N_("Go out with your last card.")),
        Step(
            N_(
                "Some tables play for tribute: the loser hands the winner their best card, and "
                "gets one back. Give back your one stray card."
            ),
            N_("Keep your pairs and both jokers. 3♣ is no use to you."),
        ),
        Step(
            N_(
                "Four of a kind is a bomb here, but pairs in a row are not. Only the rocket beats "
                "it: both jokers together."
            ),
            N_("Play the two jokers together. Nothing beats the rocket."),
        ),
        Step(
            N_("Pairs in a row can still be led, like any other play. Go out with all three."),
            N_("Play 5 5 6 6 7 7 together, and you are out."),
        ),
    ),
    N_(
        "Everyone plays on for places, and a pass does not lock you out. Tribute is a house rule: "
        "switch it on when you choose the rules."
    ),
)

_BIG_TWO = Lesson(
    "big-two",
    "8S 8C 8D JS JD",
    N_("Big Two"),
    N_("Poker hands"),
    (
        Step(
            N_(
                "Here suits climb ♦ ♣ ♥ ♠, so 3♦ opens. There are no runs, only five-card poker "
                "hands. Open with your straight, 3 to 7."
            ),
            N_("A straight is exactly five cards in a row. Play 3 4 5 6 7."),
        ),
        Step(
            N_(
                "Five-card hands beat each other by kind. Her flush beats a straight, and a full "
                "house beats a flush: play your triple with your pair."
            ),
            N_("There is no need to pass: play 8 8 8 J J together."),
        ),
        Step(
            N_("Lead your 10, and keep the king to win with."),
            N_("Lead 10♥. If she beats it, your king may still get you out."),
        ),
        Step(
            N_("Spades are the highest suit in this game. Beat her K♥."),
            N_("There is no need to pass: K♠ beats K♥."),
        ),
    ),
    N_(
        "From weak to strong: straight, flush, full house, four of a kind with a card, straight "
        "flush. There are no bombs, a pass does not lock you out, and losers pay for every card."
    ),
)

_TAIWAN = Lesson(
    "taiwan",
    "9S 9C 9D 9H",
    N_("Taiwanese Big Two"),
    N_("Poker hands and bombs"),
    (
        Step(
            N_(
                "This game has straights of five cards, and a straight answers only a straight. "
                "The highest of all is 2-3-4-5-6. Play yours."
            ),
            N_("Select 2 3 4 5 6, and keep your four 9s for later."),
        ),
        Step(
            N_(
                "Four of a kind is never played bare: it takes any fifth card with it. Lead your "
                "queen, and keep the other five."
            ),
            N_("Lead Q♠ alone. The king can go with your four 9s."),
        ),
        Step(
            N_(
                "2♠ is the highest card, but a four with its fifth card is a bomb, and beats any "
                "ordinary play. Go out with it."
            ),
            N_("Play all five cards together: 9 9 9 9 and the king."),
        ),
    ),
    N_(
        "Suits climb ♣ ♦ ♥ ♠. There are no triples and no flushes, and a straight flush is the "
        "best bomb. Losers pay the winner for every card."
    ),
)

_COUNTING = Lesson(
    "counting",
    "5S 5H KD",
    N_("Đếm lá"),
    N_("Every card left costs"),
    (
        Step(
            N_(
                "Here the first one out ends the game, and each card left costs a point. Bà Tư "
                "is nearly out, so lose as little as you can: lead your run of five."
            ),
            N_("The run is five cards, and so five points saved. Play it while you can."),
        ),
        Step(
            N_("Two cards go faster than one. Lead your pair of 10s."),
            N_("A low single would hand over the lead, with most of your cards still to pay for."),
        ),
        Step(
            N_("A 2 left in your hand costs extra, so do not save it for last. Lead it now."),
            N_("Lead the 3, and Bà Tư may go out while you still hold the 2."),
        ),
        Step(N_("Go out with your 3. The others now pay you for every card that they hold.")),
    ),
    N_(
        "Only the winner scores, so there is no second place to play for. With a poor hand, shed "
        "what you can: someone who has played nothing at all pays double."
    ),
)

_NORTHERN = Lesson(
    "northern",
    "7H 8H 9H",
    N_("Northern"),
    N_("Follow suit"),
    (
        Step(
            N_("In the north you must follow suit. Only a higher club, or a 2, beats 6♣: play 9♣."),
            N_("9♣ is enough. Keep your 2 for a suit that you do not have."),
        ),
        Step(
            N_(
                "You have no higher club, but a 2 beats any suit. Spend it now, since nobody may "
                "go out on a 2."
            ),
            N_("If the 2 is your last card, you are stuck with it. Play it now."),
        ),
        Step(
            N_("A run must be all of one suit. Lead your hearts: 7 8 9."),
            N_("Play 7♥ 8♥ 9♥ together. Only a higher run of hearts can beat them."),
        ),
        Step(
            N_("A pair must be of one colour. Your jacks are both black, so go out with them."),
            N_("Both jacks can go at once, and that wins the game."),
        ),
    ),
    N_(
        "An answer copies the suits on the table, so plays are hard to beat and the lead is worth "
        "a great deal. Four of a kind is the only bomb. Losers pay for each card left."
    ),
)

_AMERICAN = Lesson(
    "viet-cong",
    "2S 2H",
    N_("American (VC)"),
    N_("Longer bombs"),
    (
        Step(
            N_(
                "Your four 8s would chop a single 2, but this is a pair. Here that takes five "
                "pairs in a row, or two fours in a row. You have to pass."
            )
        ),
        Step(
            N_("This time the 2 is alone. Chop it with your four 8s."),
            N_("Bombs beat nothing but 2s and other bombs, so this is your chance."),
        ),
        Step(
            N_("Go out with your run. The others then play on for their places."),
            N_("Play 4 5 6 together, and you come first."),
        ),
    ),
    N_(
        "Each extra 2 takes a much longer bomb, so a pair of 2s is almost always safe. The lowest "
        "card opens every game, and nothing extra is paid for chops or for 2s left in hand."
    ),
)

GAME_LESSONS = (_SOUTHERN, _COUNTING, _NORTHERN, _AMERICAN, _SAM, _ZHENG, _BIG_TWO, _TAIWAN)
"""How each of these games differs from Classic. Each is named as the list of games names it."""
