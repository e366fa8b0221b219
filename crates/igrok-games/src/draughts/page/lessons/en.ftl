lesson-draughts-goal = The goal, and the first step
lesson-draughts-goal-text = Take or block all the opponent's pieces. Play is on the dark squares alone, and each side starts with twelve men. A man steps one square diagonally forwards.
lesson-draughts-goal-task = Tap your man, then a square diagonally ahead of it.
lesson-draughts-goal-done = That is a move. A man never steps back.

lesson-draughts-capture = Capturing
lesson-draughts-capture-text = Jump over an enemy piece that stands next to yours, to the empty square behind it. If you can capture, you must.
lesson-draughts-capture-task = Take the opponent's man.
lesson-draughts-capture-done = The captured man leaves the board.

lesson-draughts-backwards = Capturing backwards
lesson-draughts-backwards-text = A man cannot step back, but it captures backwards too.
lesson-draughts-backwards-task = Take the man behind you.
lesson-draughts-backwards-done = No piece next to yours is safe, ahead or behind.

lesson-draughts-chain = Several at once
lesson-draughts-chain-text = If the piece can capture again from where it lands, it must go on. Where you have several captures, the choice is yours.
lesson-draughts-chain-task = Take three men. Tap each square that you land on.
lesson-draughts-chain-done = Three men in one move.

lesson-draughts-crown = Making a king
lesson-draughts-crown-text = A man that reaches the far row becomes a king.
lesson-draughts-crown-task = Make a king.
lesson-draughts-crown-done = A king can go backwards as well.

lesson-draughts-flying = How a king moves
lesson-draughts-flying-text = A king goes any distance along a diagonal. It captures from afar, and lands on any free square beyond.
lesson-draughts-flying-task = Capture with the king.
lesson-draughts-flying-done = If it can capture again from one of those squares, it must land there.

lesson-draughts-midway = Crowned on the way
lesson-draughts-midway-text = A man that reaches the far row in the middle of a capture is a king at once, and captures on as a king.
lesson-draughts-midway-task = Take two men.
lesson-draughts-midway-done = Captured pieces stay until the move ends, and none is jumped twice.

lesson-checkers-king = How a king moves
lesson-checkers-king-text = A king steps or jumps one square in any diagonal direction. A man captures only forwards, and its move ends when it is crowned.
lesson-checkers-king-task = Capture backwards with the king.
lesson-checkers-king-done = Only kings capture backwards.

lesson-draughts-shot = A shot
lesson-draughts-shot-text = Since capturing is compulsory, you can give a man to drag an enemy piece where you want it.
lesson-draughts-shot-task = Give one man, and take two.
lesson-draughts-shot-done = Two for one. Look for this before every move, for both sides.

lesson-draughts-tips = Winning and drawing
lesson-draughts-tips-text = White starts. You win when the opponent has no piece or no move. It is a draw when a position stands for the third time, after 15 moves of kings alone, or when a small ending goes on too long. Keep your men together, and take the centre.

lesson-checkers-tips = Winning and drawing
lesson-checkers-tips-text = Black starts. You win when the opponent has no piece or no move. It is a draw when a position stands for the third time, or after 40 moves with no capture and no man moved. Take the centre, and keep your back row for as long as you can.
