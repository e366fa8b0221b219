lesson-othello-goal = Flipping discs
lesson-othello-goal-text = End the game with more discs than the opponent. Put a disc so that it closes a line of the opponent's discs against one of your own. They all turn to your colour. Black starts.
lesson-othello-goal-task = Flip a white disc.
lesson-othello-goal-done = Every move must flip at least one disc.

lesson-othello-lines = Several lines at once
lesson-othello-lines-text = A move flips every line that it closes: across, up and down, and on the diagonals.
lesson-othello-lines-task = Flip three lines with one move.
lesson-othello-lines-done = A disc that has just flipped flips nothing further.

lesson-othello-corner = Corners
lesson-othello-corner-text = No line can close round a corner, so a disc there is yours for good.
lesson-othello-corner-task = Take the corner.
lesson-othello-corner-done = White's disc next to the corner let you in.

lesson-othello-pass = Passing
lesson-othello-pass-text = If no move of yours flips a disc, you pass. If one does, you must play.
lesson-othello-pass-task = You have no move. Pass.
lesson-othello-pass-done = Now the opponent moves again.

lesson-othello-count = The end
lesson-othello-count-text = The game ends when neither side can move. Whoever has more discs wins, and also gets any empty squares.
lesson-othello-count-task = You are behind. Play the last square.
lesson-othello-count-done = One move turned the game. Only the last count matters.

lesson-othello-tips = First tips
lesson-othello-tips-text = Early on, flip few discs and keep them inside: what counts is having more moves than the opponent. Keep off the ringed squares while their corners are empty.
