seat-0 = Black
seat-1 = White

amount = { $units ->
    [one] 1 disc
   *[other] { $units } discs
}
count-discs = Discs
ending-discs = by the count of discs
ending-wipeout = no discs left

does-wipeout = flips the opponent's last discs from { $squares }
does-corner = takes the corner { $squares }, which can never be flipped
does-wins-corner = prepares to take the corner { $squares }
does-trades-corners = gives a corner to get the one on { $squares }
does-gives-corner = lets the opponent reach the corner { $squares }
does-stoner-trap = gives up the X-square to win the corner { $squares }, as in a Stoner trap
does-stable-discs = makes { $size } more discs stable, so that they can never be flipped
does-mobility = leaves the opponent { $size ->
    [one] one move
   *[other] { $size } moves
}, where most moves leave about { $other }
does-opens-moves = gives the opponent { $count } moves, where the better move leaves { $other }
does-forces-pass = leaves the opponent no move after { $squares }, and so gains a turn
does-tempo = gains a tempo on { $squares }, since it opens no new move for the opponent
does-quiet-move = is a quiet move, which flips only inside, on { $squares }
does-wall = builds a wall, with { $count } discs beside empty squares against { $other } after the better move
does-wedge = drives a wedge between { $squares }, which cannot be flipped along the edge
does-diagonal-control = takes the whole diagonal, which keeps the opponent off { $squares }
does-parity = plays into an odd region of { $size ->
    [one] one square
   *[other] { $size } squares
}, to have the last move there
does-even-region = opens an even region of { $size } squares, where the opponent may get the last move
does-x-square = takes the X-square next to the empty corner { $squares }
does-c-square = takes a C-square next to the empty corner { $squares }
does-unbalanced-edge = leaves an unbalanced edge of { $size } discs, which a wedge can attack

theme-wipeout = Wipeouts
theme-corner = Corners
theme-stoner-trap = The Stoner trap
theme-stable-discs = Stable discs
theme-mobility = Mobility
theme-tempo = Tempo
theme-quiet-move = Quiet moves
theme-wall = Walls
theme-wedge = Wedges
theme-diagonal-control = Diagonal control
theme-parity = Parity
theme-x-square = X-squares
theme-c-square = C-squares
theme-unbalanced-edge = Unbalanced edges

drill-counting = Counting the last moves
drill-counting-advice = With four squares left, play each order through in your head, and count the discs that end up yours.
drill-parity = Parity
drill-parity-advice = Split the empty squares into regions. Play into one with an odd number, and answer in the region where the opponent plays.
drill-sacrifice = Giving up a corner
drill-sacrifice-advice = Late in the game a corner is worth only the discs that it keeps. An X-square may win, if it leaves you the last moves.
