lesson-togyz-goal = Collect 82 stones
lesson-togyz-goal-text = Each player has nine pits, and each pit starts with nine stones. Your pits are the bottom row. The stones that you take go to your kazan, one of the two long hollows in the middle. Whoever first has 82 there wins.

lesson-bestemshe-goal = Collect 26 stones
lesson-bestemshe-goal-text = Each player has five pits, and each pit starts with five stones. Your pits are the bottom row. The stones that you take go to your kazan, one of the two long hollows in the middle. Whoever first has 26 there wins.

lesson-togyz-sowing = Sowing
lesson-togyz-sowing-text = The players take turns to choose a pit of their own. One stone stays in it, and the rest are sown one by one into the pits to its right. After your last pit they go on round the opponent's row.
lesson-togyz-sowing-task = Tap your pit 2, which has four stones.
lesson-togyz-sowing-done = One stone stayed, and pits 3, 4 and 5 got one each. Hints call this move 25: it starts from pit 2, and its last stone falls into pit 5.

lesson-togyz-single = A single stone
lesson-togyz-single-text = If a pit has only one stone, that stone steps into the next pit and leaves its own empty. You cannot move from an empty pit, and you cannot skip a turn.
lesson-togyz-single-task = Move the single stone in your pit 4.
lesson-togyz-single-done = The stone stepped into pit 5, and pit 4 is empty.

lesson-togyz-capture = Make it even, and take it
lesson-togyz-capture-text = Watch your last stone. If it lands in the opponent's pit and makes the number there even (2, 4, 6 and so on), you take every stone in that pit. Nothing is ever taken in your own row.
lesson-togyz-capture-task = Take { $taken } stones: tap your pit { $pit }.
lesson-togyz-capture-done = Your last stone fell into the opponent's pit { $target }. Its { $held } stones became { $taken }, an even number, so they all went to your kazan.
lesson-togyz-capture-nudge = Other pits may capture too, but try this one.

lesson-togyz-count = Count before you move
lesson-togyz-count-text = To find where the last stone will land, count the stones along the pits, with the pit that you play as "one". Aim at a pit of the opponent's that holds an odd number: your stone will make it even.
lesson-togyz-count-task = Only one move captures here. Find it.
lesson-togyz-count-done = Well counted! Seven stones became eight, and all eight are yours.
lesson-togyz-count-nudge = That took nothing. Aim at the pit with seven stones.

lesson-togyz-tuzdyk = The tuzdyk
lesson-togyz-tuzdyk-text = If your last stone makes exactly three in the opponent's pit, you take the three, and the pit becomes your tuzdyk until the game ends. Every stone that falls into it, whoever sows it, goes to your kazan.
lesson-togyz-tuzdyk-task = Win a tuzdyk: tap your pit 8.
lesson-togyz-tuzdyk-done = Pit 3 is your tuzdyk. You took three stones, and the opponent's reply has already dropped in a fourth.

lesson-togyz-limits = Where a tuzdyk cannot be
lesson-togyz-limits-text = You get only one tuzdyk in a game. It is never pit 9, and never has the same number as the opponent's tuzdyk. In those cases the three stones just stay where they are.
lesson-togyz-limits-task = The opponent's tuzdyk is your pit 4. Pits 7, 8 and 9 each make a three. Which wins a tuzdyk?
lesson-togyz-limits-done = Yes: pit 6 is allowed. The other two moves end in pits 4 and 9, which are not.
lesson-togyz-limits-nudge = No tuzdyk there.

lesson-togyz-win = Winning
lesson-togyz-win-text = The game ends as soon as a kazan holds { $goal } or more, since that is over half of all the stones. If each player ends with { $half }, it is a draw.
lesson-togyz-win-task = You need four more stones. Take them.
lesson-togyz-win-done = Your kazan holds { $goal }. You win!
lesson-togyz-win-nudge = Aim at the opponent's pit with three stones.

lesson-togyz-atsyrau = Atsyrau: nothing to move
lesson-togyz-atsyrau-text = If it is a player's turn and all their pits are empty, that is atsyrau, and the game ends. The other player adds every stone left on the board to their own kazan. The fuller kazan wins.
lesson-togyz-atsyrau-task = You are behind, but the opponent has only one stone to move. Take it.
lesson-togyz-atsyrau-done = The opponent cannot move, so the six stones in your row are yours too. You win { $goal }:{ $other }.

lesson-togyz-tips = First tips
lesson-togyz-tips-text =
    • Before each move, see which of your odd pits the opponent can reach.
    • A pit with two stones may become a tuzdyk: guard yours and aim at theirs.
    • Near the end, keep stones in your own row and move them in small steps, so that the opponent runs out first.

lesson-bestemshe-tips = First tips
lesson-bestemshe-tips-text =
    • Before each move, see which of your odd pits the opponent can reach.
    • Near the end, keep stones in your own row, so that the opponent runs out first.
    • When this is easy, try togyzkumalak: it has nine pits and one more rule.
