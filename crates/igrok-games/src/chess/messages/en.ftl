amount = { $units ->
    [one] a pawn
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

## Men and squares.

piece-pawn = pawn
piece-knight = knight
piece-bishop = bishop
piece-rook = rook
piece-queen = queen
piece-king = king
the-king = the king
man = the { $piece } on { $square }
square = { $square }
mate-plain = mate
mate-back-rank = mate on the back rank
mate-smothered = a smothered mate

## Tactics.

does-mate = gives { $mate }
later-mate = forces { $mate } in { $moves } moves
allows-mate = { $played } allows { $mate }
allows-later-mate = { $played } allows { $mate } in { $moves } moves
missed-mate = There was mate in one
threatens-mate = threatens { $mate }
stops-mate = stops the threat of { $mate }
lost-mate = The game is lost against best play: after { $played } it ends in { $mate }
does-mate-threat = threatens { $threat }, and stopping that mate costs material
does-mating-net = threatens { $threat }, and mate cannot be stopped
does-hanging-piece = takes { $victim }, which has no guard
allows-hanging-piece = { $played } leaves { $victim } hanging
threatens-hanging-piece = attacks { $victim }, which has no guard
stops-hanging-piece = saves { $victim }
does-takes-dearer = takes { $victim } with a { $piece }
allows-takes-dearer = { $played } lets a { $piece } take { $victim }
threatens-takes-dearer = attacks { $victim } with a { $piece }
stops-takes-dearer = saves { $victim } from the { $piece }
does-takes = takes { $victim }
allows-takes = { $played } loses { $victim }
threatens-takes = threatens to take { $victim }
stops-takes = saves { $victim }
does-outnumbered = takes { $victim }, which has too few guards
does-recapture = takes back, removing { $victim }
allows-recapture = { $played } loses material when { $victim } is taken
does-wins-material = wins { $victim }
allows-wins-material = { $played } loses { $victim }
does-wins-for = wins { $victim } for a { $piece }
allows-wins-for = { $played } loses { $victim } for a { $piece }
does-wins-in-all = wins material, since { $victim } falls in the exchanges that follow
allows-wins-in-all = { $played } loses material, since { $victim } falls in the exchanges that follow
does-fork = forks { $targets }
does-double-attack = attacks { $targets } at once
does-skewer = skewers { $front }, and wins { $back } behind it
does-pin = pins { $front } to { $back }
does-pinned-prey = attacks { $front }, which is pinned to { $back }
does-pinned-guard = works because { $front } is pinned to { $back }
does-pinned-attacker = can leave { $target } under attack, since { $front } is pinned to the king
does-discovered-attack = uncovers an attack by { $by } on { $target }
does-discovers-with-check = gives check and uncovers an attack by { $by } on { $target }
does-discovered-check = uncovers a check from { $by }
does-double-check = gives a double check, with { $by }
does-trapped-piece = traps { $victim }, which has no safe square
does-promotion = makes a { $piece } on { $square }
does-pawn-runs = pushes the pawn to { $square }, and it goes on to queen
does-pawn-costs = pushes the pawn to { $square }, and stopping it from queening costs a piece
does-two-pawns = joins the passed pawns on { $square } and { $other }, and one of the two queens or costs a piece
does-removing-the-defender = takes { $guard }, the guard of { $ward }
does-deflection = draws { $guard } away from guarding { $ward }
does-attraction = lures { $lured } to { $square }
does-stalemate = is stalemate, a draw: the king is not in check, and no move is left
does-ends-in-stalemate = leads to stalemate, a draw
does-perpetual-check = draws by perpetual check

## What a quiet move does.

does-castling = tucks the king away on { $square } and brings the rook into play
does-trade = trades a { $piece } for { $victim }
does-trades-defender = trades off { $victim }, which was guarding { $target }
does-trades-attacker = trades off { $victim }, which was attacking { $target }
does-trades-when-ahead = trades off { $victim }, and every trade helps the side that is ahead in material
does-trades-to-double = trades off { $victim }, and taking back doubles the opponent's pawns on the { $file }-file
does-trades-for-pair = trades a { $piece } for { $victim }, and so wins the bishop pair
does-trades-to-uncastle = trades off { $victim }, and taking back costs the opponent the right to castle
does-trades-in-time = trades the attacked { $piece } for { $victim }, and so loses no time in retreating
does-starts-exchanges = takes { $victim }, and wins the { $piece }'s worth back in the exchanges that follow
does-sacrifice = gives a { $piece } for { $victim }
does-opens-king = gives a { $piece } for { $victim }, to break open the king's cover
does-escape = takes { $target } out of attack
does-defence = defends { $target }, which was under attack
does-second-guard = adds a guard to { $target }
does-leaves-check = steps out of the check from { $target }
does-blocks-check = blocks the check from { $target }
does-unpins = frees { $target } from the pin
does-attack = attacks { $target }
does-pressure = puts pressure on { $target }
does-check = gives check, and so keeps the move
does-drives-king = drives the king to { $square } with check
does-blockade = holds up { $target }, which is passed
does-frees = opens the way for { $target }
does-prepares-castling = clears the way for castling
does-preparation = prepares the pawn's advance to { $square }
does-passed-pawn = pushes the passed pawn to { $square }, { $steps ->
    [one] one step
   *[other] { $steps } steps
} from queening
does-new-passed-pawn = makes a passed pawn on { $square }
does-behind-pawn = puts the rook behind { $target }, which is passed
does-pawn-break = challenges { $target }, to open lines
does-centre = takes the centre with the pawn on { $square }
does-covers = takes control of { $squares } in the centre
does-luft = gives the king an escape square on { $square }
does-prophylaxis = keeps { $target } out of { $square }
does-opposition = takes the opposition, so that the other king must give way
does-king-to-pawn = brings the king nearer to { $target }
does-king-activity = brings the king towards the centre, where it belongs in an ending
does-development = develops the { $piece } to { $square }
does-develops-to-centre = develops the { $piece } and covers { $squares } in the centre
does-outpost = posts the knight on { $square }, where no pawn can drive it off
does-seventh-rank = brings the rook to { $square }, on the seventh rank
does-open-file = takes the open { $file }-file with the rook
does-half-open-file = puts the rook on the half-open { $file }-file
does-doubles-rooks = doubles the rooks on the { $file }-file
does-king-attack = joins the attack on the king, aiming at { $squares }
does-manoeuvre = sends the { $piece } towards { $goal }, by way of { $square }
does-activity = frees the { $piece }, which covers { $after } squares instead of { $before }

## What a move spoils.

does-allows-perpetual = allows a draw by perpetual check
does-wrong-bishop = leads to a draw, since the king holds the corner that the bishop cannot attack
does-drawn-ending = leads to an ending in which the extra material cannot win
does-loses-castling = gives up the right to castle
does-king-shelter = loosens the pawns in front of the king on { $square }
does-doubled-pawns = leaves doubled pawns on the { $file }-file
does-queen-trade = lets the queens be traded, where it was better to keep them
does-knight-on-rim = puts the knight on the rim, on { $square }, where it has few moves
does-goes-home = takes the { $piece } back to { $square }, and falls behind in development
does-loses-time = loses time, since the { $piece } is chased from { $square }

theme-fork = Forks
theme-double-attack = Double attacks
theme-pin = Pins
theme-skewer = Skewers
theme-discovered-attack = Discovered attacks
theme-double-check = Double checks
theme-hanging-piece = Hanging pieces
theme-hanging-pawn = Hanging pawns
theme-recapture = Taking back
theme-trapped-piece = Trapped pieces
theme-deflection = Deflection
theme-attraction = Attraction
theme-removing-the-defender = Removing the defender
theme-promotion = Promotion
theme-wins-material = Counting captures
theme-mate = Mating attacks
theme-back-rank-mate = Back-rank mates
theme-smothered-mate = Smothered mates
theme-mate-threat = Threats of mate
theme-stalemate = Stalemate
theme-perpetual-check = Perpetual check
theme-development = Development
theme-castling = Castling
theme-centre = The centre
theme-attack = Attacks on a piece
theme-pressure = Pressure
theme-check = Checks
theme-escape = Saving an attacked piece
theme-capture = Captures
theme-trade = Trades
theme-sacrifice = Sacrifices
theme-pawn-break = Pawn breaks
theme-passed-pawn = Passed pawns
theme-blockade = Blockades
theme-open-file = Open files
theme-seventh-rank = The seventh rank
theme-outpost = Outposts
theme-king-attack = Attacks on the king
theme-king-activity = An active king
theme-opposition = The opposition
theme-luft = An escape square for the king
theme-prophylaxis = Stopping the opponent's plan
theme-preparation = Preparing a move
theme-activity = Active pieces
theme-manoeuvre = Manoeuvres
theme-drawn-ending = Drawn endings
theme-loses-castling = Keeping the right to castle
theme-king-shelter = The king's shelter
theme-doubled-pawns = Doubled pawns
theme-loses-time = Losing time
theme-passive-piece = Passive pieces

drill-queen = Mate with the queen
drill-queen-advice = Keep the queen a knight's move from the king and drive it to the edge. Then leave it two squares, bring up your own king, and beware of stalemate.
drill-rook = Mate with the rook
drill-rook-advice = Cut the king off with the rook, and bring up your own. When the kings face each other, a check drives it one line back.
drill-sixth-rank = The king goes first
drill-sixth-rank-advice = A king on the sixth rank in front of its pawn always wins. Take the king there before you move the pawn.
drill-opposition = Winning the opposition
drill-opposition-advice = Lead with the king, and face the other king so that it must give way. Keep the pawn's moves for when you need to pass the turn.
drill-blockade = Holding against a pawn
drill-blockade-advice = Stay in front of the pawn. Face the other king whenever it comes forward, and when you must retreat, go straight back.
drill-rook-pawn = The rook's pawn
drill-rook-pawn-advice = Run for the corner or for c8. A rook's pawn cannot queen if your king gets there in time.
