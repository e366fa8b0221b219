seat-0 = Black
seat-1 = White

ending-five = five in a row
ending-full-board = the board is full
ending-two-passes = both passed
ending-overline = Black's foul, an overline
ending-double-four = Black's foul, a double four
ending-double-three = Black's foul, a double three
motif-five = five in a row
motif-open-four = an open four
motif-double-four = a double four
motif-four-three = a four and an open three at once
motif-foul-trap = a four whose block is meant to be a foul
motif-four = a four
motif-double-three = a double three
motif-open-three = an open three
term-room = room to build
term-threes = twos that can become threes
term-fours = threes that can become fours
term-threats = direct threats
term-fouls = Black's fouls
reason-direct-threats = It wins by continuous fours (VCF).
reason-threat-sequence = It wins by continuous threes and fours (VCT).
reason-class = The line ends in the class “{ $class }”, in which the side to move has scored { $share }% in { $positions ->
    [one] 1 position
   *[other] { $positions } positions
}.
classes-done = Wrote { $file }. Games: { $games }; patterns: { $patterns }; features: { $features }; classes: { $classes }.
classes-patterns = Patterns (X own, O enemy, . empty, ? anything), and the mover's score with each
classes-features = Features (we are the side to move)
classes-ours = the mover's: { $record }
classes-theirs = the opponent's: { $record }
classes-record = { $share } in { $positions ->
    [one] 1 position
   *[other] { $positions } positions
}
classes-curve = After so many games: patterns, classes, and the loss on games held out

## Motifs. $rows are the lines that a stone on $point is part of, and $stones the same without it.

does-five = makes five in a row, { $rows }
allows-five = { $played } leaves the four { $stones } unblocked
missed-five = { $point } made five in a row at once, { $rows }
stops-five = stops the four { $stones }
does-open-four = makes an open four, { $rows }, which cannot be stopped
allows-open-four = { $played } leaves the three { $stones } open, and { $point } makes it an open four
threatens-open-four = takes the initiative, with the threat of an open four at { $point }
stops-open-four = stops the open three { $stones }
does-double-four = makes two fours at once, with { $rows }
does-four-three = makes a four-three: the four { $first } and the open three { $second }
does-foul-trap = makes the four { $rows }, which Black cannot block, since { $block } is a foul
does-double-three = makes a double three, { $rows }
does-four = makes the four { $rows }, which must be blocked
does-winning-four = starts a winning attack with the four { $rows }
threatens-winning-four = threatens a winning attack that starts with the four { $rows }
stops-winning-four = stops a winning attack that would have started with the four { $rows }
does-open-three = makes the open three { $rows }
does-winning-three = starts a winning attack with the open three { $rows }
threatens-winning-three = threatens a winning attack that starts with the open three { $rows }
stops-winning-three = stops a winning attack that would have started with the open three { $rows }
does-open-two = makes the open two { $rows }, from which a three can grow
does-closed-three = makes the blocked three { $rows }, which keeps a four in hand
does-two-lines = builds on two lines at once, { $rows }
does-two-ways = attacks and defends at once: it builds { $rows }, and cuts the opponent's { $cut }
does-blocks-four = blocks the four { $stones }
does-blocks-three = blocks the open three { $stones }
does-blocks-fork = takes the point where { $stones } would have become a winning threat
does-blocks-closed-three = cuts the three { $stones } before it becomes a four
does-blocks-two = cuts the open two { $stones } before it becomes a three
does-blocks-lines = takes the point where the lines of { $stones } cross
does-contact = keeps close, on the point where the opponent could have made the open two { $rows }
does-take-black = takes the black stones, which pays when Black stands better
does-take-white = takes the white stones, which pays when White stands better
does-place-two = adds two stones to even the game out, and leaves the choice of colour to the opponent
does-number-of-offers = sets how many fifth moves Black must offer: the more there are, the weaker the worst of them, and the opponent may still swap
does-ten-offers = keeps the black stones for good, at the price of ten fifth moves from which White picks the worst
does-offer = offers { $point } as the fifth move: White will pick the weakest offer, so each one has to hold
allows-offer = { $played } leaves Black good fifth moves to offer, such as { $point }
does-pick = leaves Black the fifth move { $point }: the offer to pick is the one that does least for Black
does-wrong-block = blocks the three { $stones } on the wrong point: the block belongs on { $point }
does-idle = builds no line and cuts none, while { $point } makes the line { $row }
does-idle-beside = builds no line and cuts none, while { $point } keeps the opponent from making { $row }
does-fewer-lines = does less than { $point }: the lines that it builds or cuts are { $builds }, against { $more }
does-wasted-four = spends the four { $rows } too soon: it is blocked, and no win follows
does-foul = is a foul and loses at once: { $foul }, { $rows }
foul-overline = an overline
foul-double-four = a double four
foul-double-three = a double three
does-wasted-three = spends the three { $rows } too soon: it is blocked, and no win follows
does-initiative = hands over the initiative: the opponent attacks with threes and fours at { $points }, and each must be answered. { $point } would not have allowed so many

theme-five = Five in a row
theme-open-four = Open fours
theme-double-four = Double fours
theme-four-three = Four-threes
theme-double-three = Double threes
theme-four = Fours
theme-open-three = Open threes
theme-building = Building up
theme-block = Blocking
theme-wrong-block = Blocking at the wrong end
theme-slack-move = Slack moves
theme-wasted-four = Wasted fours
theme-wasted-three = Wasted threes
theme-initiative = The initiative
theme-foul = Fouls
theme-foul-trap = Forcing a foul
theme-opening-choice = Swaps and offers

drill-four-three = The four-three
drill-four-three-advice = Find the point that makes a four and an open three at once. The four must be blocked, and the three becomes an open four.
drill-fours = A chain of fours
drill-fours-advice = A four leaves just one answer, and gives you a new stone for nothing. Use it to prepare the fork.
drill-long-fours = A long chain of fours
drill-long-fours-advice = Work out the order before you start. Watch the forced answers too: one of them may make a four of its own.
