lesson-tictactoe-goal = Three in a row
lesson-tictactoe-goal-text = Crosses begin, and the players take turns to mark an empty square. Three in a line wins: across, down or on a diagonal. If the board fills up first, it is a draw.
lesson-tictactoe-goal-task = You play crosses. Make three in a row.
lesson-tictactoe-goal-done = Three on a diagonal. You win!

lesson-tictactoe-block = Block the opponent
lesson-tictactoe-block-text = If the opponent has two in a line and you cannot win at once, take the third square.
lesson-tictactoe-block-task = Stop the noughts.
lesson-tictactoe-block-done = The top row is blocked.

lesson-tictactoe-fork = A fork
lesson-tictactoe-fork-text = A fork is a move that makes two lines of two. The opponent can block only one.
lesson-tictactoe-fork-task = Make a fork in the left column, and then win.
lesson-tictactoe-fork-done = One line was blocked, and you finished the other.

lesson-tictactoe-tips = First tips
lesson-tictactoe-tips-text =
    • Take the middle if it is free, and a corner if it is not.
    • If nobody makes a mistake, the game is always a draw.

lesson-morris-goal = Three men in a line
lesson-morris-goal-text = Each player has three men. First you take turns to put them on empty points. Three along one line wins at any time.
lesson-morris-goal-task = You play crosses. Place your third man, and win.
lesson-morris-goal-done = Three in a line. You win!

lesson-morris-slide = Then the men move
lesson-morris-slide-text = Once all six are placed, a move slides one man { $steps ->
    [king] a step in any direction
   *[lines] a step along a line
} to an empty point. If the same position comes up three times, it is a draw.
lesson-morris-slide-task = Win in one step: tap a man, then where it goes.
lesson-morris-slide-done = The middle row is yours.

lesson-morris-tips = First tips
lesson-morris-tips-text =
    • Take the middle: four lines pass through it.
    • Before you move a man, see whether it is blocking a line.

lesson-nim-goal = The last match
lesson-nim-goal-text = The players take turns to take matches, and whoever takes the last one { $last ->
    [wins] wins
   *[loses] loses
}. Tap a match to take it and all those to its right.
lesson-nim-goal-task = { $last ->
    [wins] Take all four.
   *[loses] Leave the opponent just one.
}
lesson-nim-goal-done = No matches are left, and you win!

lesson-nim-take = One heap at a time
lesson-nim-take-text = Each row is a heap. You may take as many matches as you like, but at least one, and all from the same heap.
lesson-nim-take-task = Take two matches from the bottom heap.
lesson-nim-take-done = Three are left of five.

lesson-nim-pairs = Two equal heaps
lesson-nim-pairs-text = Leave two equal heaps, of two or more, and you can win. Whatever the opponent takes from one, take from the other, and think again only near the very end.
lesson-nim-pairs-task = Make the heaps equal.
lesson-nim-pairs-done = Two and two. Now every move of the opponent's loses.

lesson-nim-tips = First tips
lesson-nim-tips-text =
    • Heaps of 1, 2 and 3 are good to leave too, and so are 1, 4 and 5.
    • When only single matches will remain, leave an { $last ->
    [wins] even
   *[loses] odd
} number of them.

lesson-bachet-goal = The last lamp
lesson-bachet-goal-text = The players take turns to put out lamps: at least one, and at most { $most }. Whoever puts out the last { $last ->
    [wins] wins
   *[loses] loses
}. Tap a lamp to put out that one and all those after it.
lesson-bachet-goal-task = { $last ->
    [wins] Put them all out.
   *[loses] Leave the opponent just one.
}
lesson-bachet-goal-done = All the lamps are out, and you win!

lesson-bachet-round = Make it up to { $round }
lesson-bachet-round-text = Whatever the opponent puts out, you can answer so that the two moves add up to { $round }. So you win if you leave { $first } lit.
lesson-bachet-round-task = Leave { $first } lit, and then make the opponent's move up to { $round }.
lesson-bachet-round-done = It worked: the opponent could do nothing.

lesson-bachet-tips = First tips
lesson-bachet-tips-text =
    • Try to leave { $first }, { $second }, { $third } and so on.
    • If you face one of those numbers yourself, put out one lamp and wait for a mistake.

lesson-last-wins-goal = The last match wins
lesson-last-wins-goal-text = The players take turns to take one, two or three matches from a pile of 13. Whoever takes the last one wins. Tap a match to take it and all those after it.
lesson-last-wins-goal-task = Take all three.
lesson-last-wins-goal-done = No matches are left, and you win!

lesson-last-wins-tips = First tips
lesson-last-wins-tips-text =
    • Try to leave 12, 8 or 4.
    • Then answer each move so that the two add up to four.

lesson-even-wins-goal = An even number wins
lesson-even-wins-goal-text = The players take turns to take one to four matches from a pile of 13, and keep them. When none is left, whoever holds an even number wins. Tap a match to take it and all those after it.
lesson-even-wins-goal-task = You hold an odd number. Win in one move.
lesson-even-wins-goal-done = An odd number and three make an even one. You win!

lesson-even-wins-tips = First tips
lesson-even-wins-tips-text =
    • If you will hold an even number after your move, leave 1, 6, 7 or 12.
    • If you will hold an odd one, leave 5 or 11.

lesson-knight-race-goal = The last jump
lesson-knight-race-goal-text = The players take turns to move the same knight, always nearer to a1: two squares left or two down, and one aside. Whoever cannot move loses.
lesson-knight-race-goal-task = Jump to a square from which there is no move.
lesson-knight-race-goal-done = The opponent cannot move, and you win!

lesson-knight-race-tips = First tips
lesson-knight-race-tips-text =
    • There is no move from a1, a2, b1 or b2, so whoever jumps there wins.
    • The same block of four squares wins four files to the right, four ranks up, or both: e1, a5 and e5 are their corners.
