### Errors. Each is a cause or a place, with no full stop.

## Positions

game-over = the game is already over
not-a-position = a position is four hands and the seat that leads, as in 00,04,11,12,26,36,56/?/?/? 0
bad-leader = the leader `{ $lead }` is not 0, 1, 2 or 3
lacks-opener = seat { $leader } must open with { $tile }, but does not hold it
move = move { $number }, `{ $word }`
score-needs-match = only a match has a score: add play=match to the game
bad-score = `{ $text }` is not a number from 0 to { $most }
needs-two-scores = it needs a figure for each team, as in 40:0
unknown-score = it is not one of: score, hanging, eggs
hand-count = it needs 4 hands with `/` between them, not { $count }
hand = seat { $seat }'s hand
deal-out-of-order = in mid-deal the hands fill one after another, and the last is short
dealt-twice = { $tile } is dealt twice
tile-count = a hand as dealt has 7 tiles, not { $count }

## Moves

tile-to-show = a tile is to be shown here, as in d25
tile-to-deal = a tile is to be dealt here, as in d25
not-a-move = a move is a tile such as 1-1, a tile with its end such as 5>6, or pass
fits-both-ends = { $tile } fits both ends: write { $low }>{ $high } or { $high }>{ $low }
not-a-tile = `{ $text }` is not a tile, which is two numbers from 0 to 6
leader-cannot-pass = seat { $seat } leads, and cannot pass
pass-with-tile = seat { $seat } cannot pass, holding { $tile }
pass-with-some-tile = seat { $seat } cannot pass: the tile counts and the passes leave it a tile that fits
already-laid = { $tile } is already on the table, since move { $number }
not-in-shown-hand = { $tile } cannot be in the hand being shown
already-dealt = { $tile } is already in a hand
must-open-with = the hand must open with { $tile }
no-such-end = no end shows { $from }: the ends are { $left } and { $right }
not-held = seat { $seat } does not hold { $tile }
held-by-another = { $tile } is in another hand than seat { $seat }'s
denied-by-pass = seat { $seat } cannot hold { $tile }: it passed on { $number } at move { $at }
denied-by-counts = seat { $seat } cannot hold { $tile }: the tile counts and the passes put it elsewhere

## Beliefs

field = `{ $name }`
no-hand-in-play = no hand is being played
hand-unknown = the hand of seat { $seat } is not known
no-beliefs = `{ $name }` has no beliefs; ask search, classic, or random for the counts and passes alone

## Models

not-a-filter = `{ $word }` is not a filter, such as cover, max-L(x) or min-EP(a)
bad-increment = `{ $name }` needs a number from -1 to 1
unknown-tactic = `{ $name }` is not one of: { $known }
too-many-weights = there are too many weights
weights-out-of-place = the weights of `{ $name }` belong here
bad-weight = `{ $word }` is not a number from -{ $largest } to { $largest }
weight-count = it has { $count } { $count ->
    [one] weight
   *[other] weights
}, not { $cells }
