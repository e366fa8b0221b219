seat-0 = Seat 0
seat-1 = Seat 1
seat-2 = Seat 2
seat-3 = Seat 3
outcome-win = { $winner } and partner win ({ $rule }).
ending-out = the last tile is laid
ending-fish = fish
ending-goat = the other team is the goat
ending-target = the target is reached
count-match-score = Score
motif-fish = a fish
reason-heaviest = { $move } gets rid of the most pips.
reason-double = { $move } gets rid of the heaviest double that fits.

## The search's reasons.

reason-deals = { $move } has chances of { $share }% over { $deals ->
    [one] one likely deal
   *[other] { $deals } likely deals
} of the unseen tiles.
reason-worse = { $move } has { $what }, where the best move has { $size }.
reason-as-good = { $move } is about as good.
reason-policy = The policy learnt by self-play gives { $move } a probability of { $share }%.
reason-forces-pass = Seat { $seat } must then pass.
reason-own-end = Nobody else can play on the { $number }.
reason-long-suit = It leaves a { $number } showing, and { $more } more tiles in the hand fit that.
reason-sheds-double = It gets rid of a double, the only kind of tile that can die.

## The classic player's reasons.

reason-first-move = The numbers of { $move } are the commonest in the hand.
reason-insures-double = { $move } plays a double that might otherwise die.
reason-guards-double = Exposing a { $number } could kill its double, and that leaves { $move }.
reason-fish = { $move } makes a fish that should leave the team { $own } pips against { $theirs }.
reason-fish-for-lead = The hand looks lost, so { $move } makes a fish for the next lead, at about { $own } pips against { $theirs }.
reason-avoids-fish = { $move } avoids a fish that would leave the team about { $own } pips against { $theirs }.
reason-fish-trap = { $move } avoids a fish: an opponent would probably go out with the last double.
reason-secures-end = { $move } leaves an end on which nobody else can play.
reason-denies-end = { $move } denies the opponents an end of their own.
reason-covers = { $tactic } { $move } covers the number { $which }.
reason-exposes = { $tactic } { $move } exposes the number { $which }.
reason-covers-fresh = { $tactic } { $move } covers the number that the previous player has just exposed.
reason-last-tie = { $tactic } Nothing tells the moves apart, and { $move } covers the larger number.
tactic-self = It plays for its own hand.
tactic-next = It plays against the next player.
tactic-partner = It plays for its partner.
tactic-previous = It plays against the previous player.
filter-least-dealt = of which it was dealt fewest
filter-most-dealt = of which it was dealt most
filter-least-known = of which it has seen fewest
filter-most-known = of which it has seen most
filter-least-partner = of which its partner should have fewest
filter-most-partner = of which its partner should have most
filter-least-next = of which the next player should have fewest
filter-most-next = of which the next player should have most
filter-least-size = that is smallest
filter-most-size = that is largest

## `beliefs` and `learn`.

beliefs-heading = { $seat } has not seen these tiles. Who probably holds them (moves made: { $moves }):
beliefs-tile = Tile
beliefs-guess = Guess
beliefs-truth = Truth
beliefs-accuracy = { $who }: { $right } of { $tiles } placed right, Brier score { $error } (lower is better).
beliefs-counting = Counts and passes alone
beliefs-person = Your guesses
beliefs-guessed = Of the { $named } tiles that you named, { $right } are right.
learnt-tactics = { $kept } of { $trials } changes were kept. Play with them as classic:model={ $file }
learnt-policy = Hands played: { $hands }. Play with the policy as search:model={ $file }
## Motifs.

does-goes-out = lays the last tile and ends the hand
does-fish = makes a fish: nobody can play, and the pips are counted
does-forces-pass = makes seat { $seat } pass
does-own-end = leaves a { $number } at an end, on which nobody else can play
does-long-suit = leaves a { $number } showing, and { $more } more tiles in the hand fit that
does-sheds-double = gets rid of a double, the only kind of tile that can die
does-sheds-pips = gets rid of a heavy tile, of { $pips } pips
does-shuts-out = shows a { $number }, on which seat { $seat } has passed
does-partners-suit = shows a { $number }, which the partner has shown too
does-covers-suit = covers the { $number }, which seat { $seat } has shown
does-gives-up-end = covers the { $number }, an end on which nobody else could play
does-releases = covers the { $number }, on which seat { $seat } has passed, and lets that seat back in
does-starves-partner = shows a { $number }, on which the partner has passed
does-no-follow-up = leaves the hand with no tile for either end

theme-goes-out = Going out
theme-fish = The fish
theme-forces-pass = Forcing a pass
theme-own-end = An end of one's own
theme-long-suit = The long suit
theme-shuts-out = Shutting an opponent out
theme-partners-suit = The partner's suit
theme-covers-suit = Covering the opponents' suit
theme-sheds-double = Shedding doubles
theme-sheds-pips = Shedding pips
theme-gives-up-end = Giving up an end
theme-releases = Letting an opponent back in
theme-starves-partner = Shutting the partner out
theme-no-follow-up = No tile to follow with
