amount = { $units ->
    [one] a pawn's worth of material
   *[other] { $units } pawns' worth of material
}
reason-forced-win = { $moves ->
    [one] { $move } is checkmate.
   *[other] { $move } forces mate in { $moves } moves: { $line }.
}
seat-0 = White
seat-1 = Black
ending-checkmate = checkmate
ending-stalemate = stalemate
ending-fifty-moves = fifty-move rule
ending-insufficient-material = insufficient material
ending-dead-position = dead position
term-placement = the placing of the pieces
term-bishop-pair = the bishop pair
term-king-shelter = the kings' shelter
term-king-attack = play against the kings
term-pawn-structure = pawn structure
term-rooks = the rooks' lines
term-hanging-pieces = hanging pieces
term-mating-net = the hunt for the king
term-mobility = mobility
term-minor-pieces = the quality of the minor pieces
term-passed-pawns = passed pawns
term-threats = threats
