lesson-chess-goal = Trap the king
lesson-chess-goal-text = White moves first, and then the players take turns to move one piece. A piece captures by taking an enemy's square. You win when the enemy king is attacked and cannot escape. To move, tap a piece and then a square, or drag it.

lesson-chess-rook = The rook
lesson-chess-rook-text = The rook moves any distance in a straight line: up, down or sideways. It cannot jump over other pieces.
lesson-chess-rook-task = Capture the pawn with your rook.
lesson-chess-rook-done = Captured. A rook is worth about five pawns.

lesson-chess-bishop = The bishop
lesson-chess-bishop-text = The bishop moves any distance along a diagonal, without jumping. So it stays on squares of one colour all game.
lesson-chess-bishop-task = Capture a pawn with your bishop.
lesson-chess-bishop-done = Captured. A bishop is worth about three pawns.

lesson-chess-queen = The queen
lesson-chess-queen-text = The queen is the strongest piece. It moves like a rook or like a bishop, as you choose.
lesson-chess-queen-task = Capture the rook with your queen.
lesson-chess-queen-done = Captured. A queen is worth about nine pawns.

lesson-chess-knight = The knight
lesson-chess-knight-text = The knight moves in an L: two squares straight, then one to the side. It is the only piece that jumps over others.
lesson-chess-knight-task = Capture the black pawn with your knight.
lesson-chess-knight-done = It jumped over your own pawns. A knight is worth about three pawns.

lesson-chess-king = The king
lesson-chess-king-text = The king moves one square in any direction. It may never step onto a square that an enemy piece attacks.
lesson-chess-king-task = Capture the nearer pawn with your king.
lesson-chess-king-done = Nothing guarded the pawn, so the king could take it.

lesson-chess-pawn = The pawn
lesson-chess-pawn-text = A pawn moves one square forward, or two on its first move, and never back. It captures differently: one square forward on a diagonal.
lesson-chess-pawn-task = Move your pawn two squares. Then capture the pawn that comes to meet it.
lesson-chess-pawn-done = Straight to move, slantwise to capture.

lesson-chess-check = Check
lesson-chess-check-text = A king that is attacked is in check, and must be saved at once. There are three ways: move the king, capture the attacker, or put a piece in between.
lesson-chess-check-task = The rook gives check. Block it with your bishop.
lesson-chess-check-done = The bishop shields the king.
lesson-chess-check-nudge = That escapes too, but try the other way.

lesson-chess-mate = Checkmate
lesson-chess-mate-text = A check from which there is no escape is checkmate. It ends the game, and whoever gave it wins.
lesson-chess-mate-task = Give checkmate in one move.
lesson-chess-mate-done = Checkmate! The rook attacks the king, and its own pawns shut it in.
lesson-chess-mate-nudge = Try the rook on the far row.

lesson-chess-stalemate = Stalemate
lesson-chess-stalemate-text = If the player to move has no legal move but is not in check, that is stalemate. It is a draw, however far ahead the other player is.
lesson-chess-stalemate-task = See the trap for yourself: move your queen to the ringed square.
lesson-chess-stalemate-done = Stalemate, and the win is gone. When you are ahead, leave the king a move until you can mate.

lesson-chess-castling = Castling
lesson-chess-castling-text = The king moves two squares towards a rook, and the rook jumps to its other side. Neither may have moved before, and the squares between must be empty. The king may not castle out of check, through it or into it.
lesson-chess-castling-task = Castle: move your king two squares to either side.
lesson-chess-castling-done = In one move the king has found shelter and the rook has come out.

lesson-chess-passant = En passant
lesson-chess-passant-text = If a pawn moves two squares and lands beside yours, you may capture it as if it had moved only one. You must do it on the very next move.
lesson-chess-passant-task = The black pawn has just moved two squares. Capture it by moving behind it.
lesson-chess-passant-done = Your pawn took the square that it skipped, and it is gone.

lesson-chess-promotion = Promotion
lesson-chess-promotion-text = A pawn that reaches the far row becomes a queen, rook, bishop or knight. You may have two queens, or more.
lesson-chess-promotion-task = Move the pawn to the far row, and choose a queen.
lesson-chess-promotion-done = The weakest piece has become the strongest.

lesson-chess-draws = Other draws
lesson-chess-draws-text = The game is drawn when too few pieces are left to give mate, or the same position comes up three times. It is also drawn after fifty moves each with no capture and no pawn move.
lesson-chess-draws-task = Save the game: capture the queen.
lesson-chess-draws-done = Only the kings are left. It is a draw.

lesson-chess-960 = Chess960
lesson-chess-960-text = The pieces behind the pawns are shuffled, the same way for both sides. To castle, move your king onto its rook. They end up on the same squares as in ordinary chess.

lesson-chess-tips = First tips
lesson-chess-tips-text =
    • Start with a middle pawn, bring out your knights and bishops, and castle.
    • After each of the opponent's moves, ask what it attacks.
    • Before you move, check that your piece cannot be taken for nothing.
