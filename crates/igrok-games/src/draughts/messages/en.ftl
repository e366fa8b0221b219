seat-0 = White
seat-1 = Black

amount = { $units ->
    [one] 1 man
   *[other] { $units } men
}
ending-no-pieces = no pieces left
ending-blocked = no move left
ending-forty-moves = 40 moves with no capture and no man moved
ending-king-moves = 15 moves of kings alone
ending-three-kings = the lone king was not caught in 15 moves
ending-same-balance = too long with no capture and no new king
ending-long-diagonal = the lone king held the long diagonal for 5 moves

does-capture = takes { $count ->
    [one] the piece
   *[other] the pieces
} on { $squares }
threatens-capture = attacks { $count ->
    [one] the piece
   *[other] the pieces
} on { $squares }
stops-capture = saves { $count ->
    [one] the piece
   *[other] the pieces
} on { $squares }
does-recapture = takes back on { $squares }, and completes the exchange
does-shot = starts a shot, giving { $given } to take { $won }
does-free-move = uses a free move while the opponent has to capture, giving { $given } to take { $won }
does-noose = draws a king into a noose with a sacrifice, and takes on { $squares }
does-breeches = steps into the breeches between { $squares }, so that one of them falls
does-breakthrough = breaks through to a king on { $squares }
does-sacrifice-breakthrough = gives { $given } to clear the way to a king
does-runaway = runs for a king: no enemy piece stands ahead of the man on { $squares }
does-crowning = makes a king on { $squares }
does-block = locks in { $count ->
    [one] the last piece
   *[other] the last pieces
}, on { $squares }
does-exchange = exchanges { $given } for { $given }, and ends on { $squares }
does-exchange-ahead = exchanges { $given } for { $given }, and the extra material counts for more with fewer pieces
does-bind = binds the opponent, whose moves that offer no piece are down to { $moves }
does-self-bind = walks into a bind, where the moves that offer no piece are down to { $moves }
does-opposition = takes the opposition against the man on { $squares }
does-outpost = sets up an outpost on { $squares }, which cramps the opponent's flank
does-centre = takes the centre on { $squares }
does-column = builds a column of three behind { $squares }, ready for an exchange
does-development = brings the straggler from { $squares } into play
does-long-diagonal = takes the long diagonal, on { $squares }
does-leaves-long-diagonal = gives up the long diagonal by leaving { $squares }
does-double-corner = shelters in the double corner, on { $squares }
does-back-rank = leaves { $squares } in the back row, which opens a way to a king
does-gaps = leaves gaps between the men on { $squares }, which invite a shot
does-edge = puts a man on the edge at { $squares }, where it has only one way to go

theme-capture = Pieces left to be taken
theme-shot = Shots
theme-free-move = Free moves
theme-noose = Trapping a king
theme-breeches = The breeches
theme-breakthrough = Breakthroughs
theme-crowning = Making a king
theme-block = Blocks
theme-exchange = Exchanges
theme-bind = Binds
theme-opposition = The opposition
theme-outpost = Outposts
theme-centre = The centre
theme-column = Columns
theme-development = Development
theme-long-diagonal = The long diagonal
theme-double-corner = The double corner
theme-back-rank = The back row
theme-gaps = Gaps
theme-edge = Men on the edge

drill-opposition = The opposition
drill-opposition-advice = Put your man straight opposite the other, with one row between them. Whoever then has to move walks into a capture.
drill-noose = Two kings trap one
drill-noose-advice = A king in the double corner has few safe squares. Give up a king so that it has to land where your other one takes it, or leave it no safe square.
drill-triangle = Petrov's triangle
drill-triangle-advice = Keep the long diagonal. Build a triangle that points at the side where the lone king is, then give up one or two kings to catch it.
drill-long-diagonal = Holding the long diagonal
drill-long-diagonal-advice = Stay on the diagonal from a1 to h8. Before each move, see whether a sacrifice could drag your king into a capture.
drill-two-kings = Two kings against one
drill-two-kings-advice = Step into the double corner with one king to drive the other out, then hold it against the edge with the second.
drill-double-corner = Safety in the double corner
drill-double-corner-advice = Head for a double corner, and step to and fro between its two squares. One king cannot drive you out.
