### Errors. Each is a cause or a place, with no full stop.

## Settings

unclaimed-needs-renju = `unclaimed` needs `rule=renju`
opening-needs-centre = `opening={ $name }` needs a board with an odd size of { $least } or more
bad-size = a board has 5 to { $most } points a side, not { $size }
field = `{ $name }`
unknown-knowledge = it is one of: discovered, classic

## Positions and moves

game-over = the game is already over
not-a-point = a point is a letter and a number, such as h8
off-board = it is off the board, which ends at { $corner }
point-taken = there is a stone there already
move = move { $number }, `{ $shown }`
stone = stone `{ $word }`
bad-offset = `{ $word }` is not a step from the centre that stays on the board
odd-offsets = steps from the centre come in pairs
two-fives = both colours have five in a row
choice-needs-swap2 = that choice comes only in the opening of swap2
choice-not-now = the opening has no such choice here
pass-not-allowed = a pass needs `pass=allowed`, and six stones on the board
pass-too-soon = nobody may pass before six stones are on the board
outside-centre = the first stone goes in the centre, { $centre }
outside-square = this stone goes in the central square of { $side } by { $side }
twin-of-offer = { $offer } has been offered, and this is the same move or its mirror image
not-offered = the fifth move is one of those offered: { $offers }
number-wanted = first say how many fifth moves Black offers: `offer1` to `offer8`

## Records

format-of-five = only five in a row can be written as .pos, .psq or .sgf
not-in-turn = the stones were not played in turn, which only .pgn and .sgf can hold
board-not-square = the board's size is not that of a square
too-many-moves = there are more moves than points on a board
psq-off-board = { $x },{ $y } is off the board
psq-move-after-names = a move comes after the players' names; a game needs its own first line
psq-bad-move = a move is `x,y,ms`
xml-element-too-long = an element is longer than 4 MB
xml-cut-short = the file ends inside a game
xml-unreadable = the XML is damaged, so nothing after this line is read: I/O error: { $error }
xml-damaged = the XML is damaged, so nothing after this line is read: { $error }
sgf-open-game = the game's `(` is never closed
sgf-hidden-bracket = a backslash hides a value's `]`; if it is half of a character, name the encoding in CA[]
sgf-stray-part = this may be a part of the game before, which has a line that could not be read
sgf-other-game = it is not marked GM[4], for five in a row; if that is its game, give --game
sgf-off-board = it is off a board of { $size } lines
sgf-bad-move = a move is two letters, its column and its row
sgf-bad-point = a point is two letters, its column and its row
sgf-late-set-up = stones can be set up only before the first move

## Masks and classes

line = line { $number }
no-masks = there is no mask in it
bad-games = `games` needs a number
bad-class-record = a record needs its features in hexadecimal, its points, and a weight that is no less
bad-line = a line is a mask, `pattern NAME MASK...` or `feature STATEMENT...`
too-many-masks = there are more than { $most } masks
too-many-features = there are more than { $most } features, or statements in one
bad-statement = `{ $word }` is not `move`, or `we:NAME` or `they:NAME>=N` for a pattern above it
mask-too-large = the mask `{ $mask }` is larger than 9 by 9
mask-bad-sign = the mask `{ $mask }` may have only X, O, . and ?, and / between its rows
mask-empty = the mask `{ $mask }` has no stone

## Under the board in a terminal

note-colours = X: player { $black }, O: player { $white }
note-three = Swap2: place X, O and X
note-choose = Swap2: `swap` to take X, a point to take O, or `two`
note-five = Swap2: place O and X
note-settle = Swap2: `swap` to take X, or a point to take O
note-declare = Say how many fifth moves X offers: `offer1` to `offer8`
note-pick = Pick X's fifth move: { $offers }
note-offer = Offer fifth move { $number } of { $wanted }
note-centre = Place { $stone } in the centre, { $centre }
note-square = Place { $stone } in the central { $side } by { $side }
note-place = Place { $stone }
note-or = or `{ $choice }`
