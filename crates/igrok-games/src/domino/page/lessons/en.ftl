lesson-domino-goal = Two against two
lesson-domino-goal-text = Four players get seven tiles each, and each sees only their own. Yours are at the bottom, your partner sits opposite, and the opponents are to the left and right. Your pair wins when either of you is first to lay their last tile.

lesson-domino-lead = The first lead
lesson-domino-lead-text = The first player may lay any tile, and then the turn goes round clockwise. A tile with equal halves is a double. { $lead ->
    [free] It fits fewer tiles than any other, so it makes a good lead.
   *[other] A match of several hands is opened by whoever holds the double { $opener }.
}
lesson-domino-lead-task = Tap your double { $opener }.
lesson-domino-lead-done = The line has begun. The opponent on your left is next.

lesson-domino-ends = Matching an end
lesson-domino-ends-text = The tiles on the table make one line with two ends. On your turn you add one tile to either end, with the same number touching it. Tiles that do not fit are dimmed.
lesson-domino-ends-task = The ends are 4 and 5. Tap a tile that fits.
lesson-domino-ends-done = It fits. The tile's other half is now the end of the line.

lesson-domino-choice = Choosing an end
lesson-domino-choice-text = Sometimes a tile fits both ends. Tap it, and a yellow circle appears at each end; then tap the one that you want. Your choice decides which numbers the next player must match.
lesson-domino-choice-task = Lay your 2-6 against the 6.
lesson-domino-choice-done = Both ends are 2 now, so the next player needs a 2.
lesson-domino-choice-nudge = That was the other end.

lesson-domino-pass = Passing
lesson-domino-pass-text = If you have a tile that fits, you must lay one. If you have none, you pass; there are no spare tiles to draw. Everyone then knows which numbers you lack.
lesson-domino-pass-task = The ends are 3 and 5, and you have neither. Press "Pass".
lesson-domino-pass-done = The turn moves on, and the table notes that you have no 3 or 5.

lesson-domino-out = Going out
lesson-domino-out-text = Whoever lays their last tile has gone out, and wins the hand for their pair. It does not matter what the partner still holds. Here all the tiles are face up, for you to see.
lesson-domino-out-task = Lay your last tile.
lesson-domino-out-done = You are out, and your pair has won the hand.

lesson-domino-fish = A fish
lesson-domino-fish-text = When nobody can lay a tile, the hand ends in a fish. Each pair adds up the pips, the dots on the tiles that it still holds. The pair with fewer wins, and equal sums are a draw.
lesson-domino-fish-task = Nobody else has a 6. Lay your 0-6 against the blank, so that both ends are 6.
lesson-domino-fish-done = A fish! Your pair has 8 pips and the opponents have 36, so you win.
lesson-domino-fish-nudge = That left blanks at the ends, and play goes on.

lesson-domino-score = Scoring a hand
lesson-domino-score-text = A game is one hand, unless you choose a match. In a match, a hand is worth the pips left with { $out ->
    [all] all the players
   *[losers] the losing pair
}. They are written { $score ->
    [credits] to the winners, so more is better
   *[penalties] against the losers, so fewer is better
}.
lesson-domino-score-task = Go out, and look at the score under the table.
lesson-domino-score-done = { $points } points go { $score ->
    [credits] to your pair
   *[penalties] against the opponents
}.

lesson-domino-threshold = The { $threshold }-point rule
lesson-domino-threshold-text = A pair's score opens only with a hand worth { $threshold } or more. Until then smaller amounts { $small ->
    [hang] hang, and are added if it opens before a hand goes the other way
   *[void] are not written down
}. Once it is open, every point counts.
lesson-domino-threshold-task = Nobody has a score yet. Go out, and see what is written.
lesson-domino-threshold-done = The opponents had only 9 pips, fewer than { $threshold }. The score stays 0:0.

lesson-domino-match = Winning a match
lesson-domino-match-text = Hands are played until a pair's score reaches { $target }. That pair { $score ->
    [credits] wins the match
   *[penalties] loses, and is called the goat: "kozel" in Russian
}. As a rule, whoever laid the last tile leads the next hand.
lesson-domino-match-task = { $score ->
    [credits] Your pair has
   *[penalties] The opponents have
} { $near } already. Finish the match.
lesson-domino-match-done = That makes { $total }. Your pair wins the match!

lesson-domino-tips = First tips
lesson-domino-tips-text =
    • Lay doubles and heavy tiles early.
    • Leave at the ends the numbers that you have most of.
    • Watch who passes: give the opponents the numbers that they lack, and your partner the ones that they have played.
