### Errors. Each is a cause or a place, with no full stop.

## Settings

start-needs-960 = `start` needs `rules=960`

## Moves

not-a-move = it is not a chess move, such as Nf3 or g1f3
while-in-check = { $cause } (the king is in check)
ambiguous = it could be { $moves }
either = { $one } or { $other }
no-castling = castling on that side is not legal here
no-pawn-takes = no pawn on the { $from }-file can take on the { $to }-file
no-such-step = there is no legal move from { $from } to { $to }
no-such-piece = no { $piece } can make that move to { $to }

## The letters of the pieces

two-readings = it is { $first } in { $one } and { $second } in { $other }, and the game is legal in both; use English letters
english = English
german = German
russian = Russian
ukrainian = Ukrainian
french = French
portuguese = Portuguese
romanian = Romanian
dutch = Dutch
polish = Polish
czech = Czech
hungarian = Hungarian
finnish = Finnish
estonian = Estonian
icelandic = Icelandic
turkish = Turkish
bulgarian = Bulgarian
russian-with-k = Russian with K for the king
spanish-or-italian = Spanish or Italian

## FEN

fen-fields = a FEN has one to six fields; this has { $count }
bad-counter = the { $opcode ->
    [hmvc] half-move count
   *[fmvn] move number
} is `{ $text }`, not a number up to 65535
bad-mover = the side to move is `{ $other }`, not w or b
bad-en-passant = the en-passant square is `{ $text }`, not a square or `-`
waiting-side-in-check = { $side ->
    [white] White is in check, but it is Black's move
   *[black] Black is in check, but it is White's move
}
rank-count = the board has { $count } { $count ->
    [one] rank
   *[other] ranks
}, not 8
not-a-piece = rank { $rank } has `{ $letter }`, which is not a piece
square-count = rank { $rank } has { $count } { $count ->
    [one] square
   *[other] squares
}, not 8
no-king = { $side ->
    [white] White
   *[black] Black
} has no king
many-kings = { $side ->
    [white] White
   *[black] Black
} has { $kings } kings
pawn-on-last-rank = { $side ->
    [white] White
   *[black] Black
} has a pawn on { $square }, where none can stand
too-many-men = { $side ->
    [white] White
   *[black] Black
} has { $men } men with { $pawns } { $pawns ->
    [one] pawn
   *[other] pawns
}; the most is 16 with 8
kings-touch = the kings stand next to each other
bad-castling = the castling field has `{ $letter }`, which is not K, Q, k, q or a file

## Books and tables

book-too-large = a book must be a file of at most 1 GB
book-cut-short = it is not a whole Polyglot book: its size is not a multiple of 16 bytes
book-unsorted = it is not a Polyglot book: its keys are not in order
no-tables = there are no Syzygy tables (.rtbw) here
other-tables-open = another player has different Syzygy tables open; all must use the same
tables-not-opened = the Syzygy tables did not open ({ $code })
not-a-table = it is cut short or is not a Syzygy table
no-volume-name = this drive has no volume name, so it must be the working folder's drive
