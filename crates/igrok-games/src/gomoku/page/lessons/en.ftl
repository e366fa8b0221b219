lesson-gomoku-goal = Five in a row
lesson-gomoku-goal-text = Black begins, and the players take turns to put a stone on any empty point. Stones never move. The first with five in an unbroken line wins: across, up or on a diagonal.
lesson-gomoku-goal-task = You are Black. Make five.
lesson-gomoku-goal-done = Five on a diagonal. You win!

lesson-gomoku-four = Block a four
lesson-gomoku-four-text = A four is a line that needs only one more stone. If the opponent has one, block it at once, unless you can make five yourself.
lesson-gomoku-four-task = Stop White from making five.
lesson-gomoku-four-done = Both ends are shut, and that line is harmless.

lesson-gomoku-open-four = The open four
lesson-gomoku-open-four-text = A four with both ends free is an open four. The opponent can block only one end, so it wins.
lesson-gomoku-open-four-task = Make an open four, and then five.
lesson-gomoku-open-four-done = White blocked one end, and you won at the other.

lesson-gomoku-three = Block an open three
lesson-gomoku-three-text = Three in a row with room at both ends is an open three. Next move it becomes an open four, so block it now.
lesson-gomoku-three-task = Put a stone at one end of White's three.
lesson-gomoku-three-done = Now it can become only a plain four, which you can block.

lesson-gomoku-fork = Two threats at once
lesson-gomoku-fork-text = Games are won by a stone that makes two threats. The usual pair is a four and an open three: while the opponent blocks the four, the three grows.
lesson-gomoku-fork-task = Play where your two lines cross. Then grow the upright line to five.
lesson-gomoku-fork-done = White had to block at every move, and still lost.

lesson-gomoku-overline = Six is too many
lesson-gomoku-overline-text = Six or more in a row is an overline. { $rule ->
    [freestyle] It wins in the freestyle game, but under the standard rule, as on this board, only exactly five does.
    [renju] In renju it wins for White, but Black needs exactly five.
   *[other] Under this rule it does not win: you need exactly five.
}
lesson-gomoku-overline-task = Make exactly five.
lesson-gomoku-overline-done = Exactly five. The upper line would have been six.

lesson-gomoku-fouls = Fouls in renju
lesson-gomoku-fouls-text = In renju, Black pays for moving first. Black loses by making an overline, two fours or two open threes with one stone, unless it also makes five. White has no fouls. The board marks Black's with crosses: here a stone would make two open threes.

lesson-gomoku-caro = Caro: a five that is shut in
lesson-gomoku-caro-text = In caro, five does not win if enemy stones touch both its ends. The edge of the board does not count as a block.
lesson-gomoku-caro-task = See for yourself: make five on the ringed point.
lesson-gomoku-caro-done = Five in a row, but White is at both ends, so the game goes on.

lesson-gomoku-swap = The Swap2 opening
lesson-gomoku-swap-text = The first player places two black stones and a white one. The second may take Black, take White by placing a stone, or place two more and let the first player choose. So it pays to set up an even position.

lesson-gomoku-taraguchi = The Taraguchi-10 opening
lesson-gomoku-taraguchi-text = The first stone goes in the centre, and the next four in central squares of 3, 5, 7 and 9 points a side. After each, the opponent may swap colours, so keep the position even. After the fourth stone, Black may instead offer ten fifth moves.

lesson-gomoku-soosyrv = The Soosõrv-8 opening
lesson-gomoku-soosyrv-text = The first player places three stones: in the centre, next to it, and within two steps of it. The second may swap colours. White places the fourth stone anywhere, and says how many fifth moves Black must offer, from one to eight. The opponent may then swap again.

lesson-gomoku-offers = Offering the fifth move
lesson-gomoku-offers-text = Black marks the points on offer. No two may be mirror images. White picks one as Black's fifth stone, and plays the sixth. So a set of offers is only as good as its weakest. From then on either side may pass, and two passes in a row draw.
lesson-gomoku-offers-task = You are White. Pick the offer that helps Black least.
lesson-gomoku-offers-done = Black's fifth stone is far from the play, and the sixth is yours.

lesson-gomoku-tips = First tips
lesson-gomoku-tips-text =
    • Start in the middle, and keep your stones close together.
    • Before each move, look for the opponent's threes, on the diagonals too.
    • Save a four until it makes a second threat.
