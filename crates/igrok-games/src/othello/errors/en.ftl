not-a-disc = `{ $mark }` is not X for Black, O for White or - for an empty square
position-shape = a position is 64 squares and then X or O for the side to move, which makes 65 characters; this has { $marks }
not-a-square = a move is a square from a1 to h8, or `pass`
must-pass = the side to move can flip nothing, and has to `pass`
may-not-pass = a player who can move must: { $moves }
square-taken = there is a disc on { $square } already
flips-nothing = { $square } would flip no disc; the moves are { $moves }
ggf-unclosed = the game has no closing `;)`
ggf-board = its board, `BO`, is not of 8 by 8
ggf-other-game = it is of `{ $game }`, and igrok plays ordinary Othello
ggf-wrong-side = `{ $text }` is played by the side that is not to move
format-of-othello = this format holds only games of Othello

transcript-needs-start = a transcript cannot hold a game from another position than the start; GGF can
