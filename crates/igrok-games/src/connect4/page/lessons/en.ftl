lesson-connect4-goal = Four in a row
lesson-connect4-goal-text = The players take turns to drop a disc into a column, where it falls to the lowest free place. The first with four in a line wins. If the board fills up, it is a draw.
lesson-connect4-goal-task = Tap the column that completes your bottom row.
lesson-connect4-goal-done = Four in a row. You win!

lesson-connect4-diagonal = Diagonals count
lesson-connect4-diagonal-text = A line may run across, up or on a diagonal. Diagonals are the easiest to miss.
lesson-connect4-diagonal-task = Win on a diagonal.
lesson-connect4-diagonal-done = Your disc landed on top of three others, just where it was needed.

lesson-connect4-block = Block a three
lesson-connect4-block-text = If the opponent can make four next move, take that place yourself.
lesson-connect4-block-task = Stop the opponent's line.
lesson-connect4-block-done = Blocked, just in time.

lesson-connect4-fork = Two threats at once
lesson-connect4-fork-text = The opponent can block only one place a move. Three in a row with both ends free threatens two.
lesson-connect4-fork-task = Make three in a row along the bottom, and then four.
lesson-connect4-fork-done = One end was blocked, and you won at the other.

lesson-connect4-tips = First tips
lesson-connect4-tips-text =
    • Start in the middle column: most lines pass through it.
    • Before you drop a disc, see what the opponent could play on top of it.
