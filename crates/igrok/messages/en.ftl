## Reasons. $move is the move, $line the line that shows the claim, $moves a count,
## $what an amount, a rule or a theme, and $size a change of the evaluation.

reason-forced-win = { $moves ->
    [0] { $move } wins by force: { $line }.
    [one] { $move } wins in one move: { $line }.
   *[other] { $move } wins by force in { $moves } moves: { $line }.
}
reason-forced-loss = The game is lost against best play, and { $move } holds out longest: { $line }.
reason-draw = The best line ends in a draw ({ $what }): { $line }.
reason-known-win = The endgame tables show that { $move } wins.
reason-known-draw = The endgame tables show that { $move } holds the draw.
reason-known-loss = The endgame tables show that the game is lost against best play.
reason-margin-win = The ending is solved: played to the last, { $move } wins by { $what }: { $line }.
reason-margin-loss = The ending is solved: played to the last, it is lost by { $what }, and { $move } loses least: { $line }.
reason-solved-draw = The position is solved: { $move } holds the draw, and neither side can force more: { $line }.
reason-gain = The best line nets { $what }: { $line }.
reason-level = Neither side gains material in the best line: { $line }.
reason-sacrifice = The best line gives up { $what }: { $line }.
reason-term-up = It gains in { $what } ({ $size }).
reason-term-down = It concedes in { $what } ({ $size }).
reason-rollouts = { $move } scored { $what } in { $moves ->
    [one] one random game
   *[other] { $moves } random games
}: { $line }.
reason-beads = { $move } was drawn from the matchbox, where it has { $moves ->
    [one] the only bead
   *[other] { $what } of the { $moves } beads
}.
reason-safe = { $move } does not lose at once, unlike { $moves ->
    [one] one other move
   *[other] { $moves } other moves
}.
reason-only-legal = { $played } is the only legal move.
reason-book = { $played } is in the opening book.
reason-random = { $move } was picked at random.
reason-motif = { $played } makes { $what }.
reason-direct-threats = Every move of that line is a threat that must be answered at once.
reason-threat-sequence = Every move of that line keeps up the attack.
reason-threat-win = { $played } threatens to win: { $line }.
reason-threat = { $played } threatens to take { $what }: { $line }.
reason-parry-win = It stops the opponent's threat to win: { $line }.
reason-parry = It stops the opponent's threat to take { $what }: { $line }.
reason-only-move = It is the only move that holds. The next best, { $played }, leaves chances of { $what }.
reason-allows-win = { $played } lets the opponent win: { $line }.
reason-loses-material = { $played } loses { $what }: { $line }.
reason-missed-win = { $played } would have won: { $line }.
reason-missed-gain = { $played } would have gained { $what }: { $line }.
reason-worse = { $played } leaves chances of { $what }, where the best move leaves { $size }: { $line }.
reason-stronger = { $first } was stronger than { $played }, though no quick tactic shows why. It keeps chances of { $size } against { $what }, and play could go { $line }.
reason-as-good = { $played } is about as good as the best move.
reason-deals = { $move } scored { $share }% over { $deals ->
    [one] one likely deal
   *[other] { $deals } likely deals
} of the unseen pieces.
reason-one-deal = { $move } looks best in one guess at what is hidden.
reason-mean-payoff = { $move } scored { $payoff } on average in { $games ->
    [one] one trial game
   *[other] { $games } trial games
}.
reason-dice = Looking ahead through { $rolls ->
    [one] one throw
   *[other] { $rolls } throws
} of the dice, the plan that starts with { $move } scored best of { $plans }.
reason-lesson = A game was once lost from here with another move, so this time it plays { $move }.
reason-style = Of several moves that are about as good, { $move } suits its style in this game ({ $style }).

verdict-good = good
verdict-inaccuracy = an inaccuracy
verdict-mistake = a mistake
verdict-blunder = a blunder

style-plain = plain
style-aggressive = aggressive
style-solid = solid
style-scheming = scheming
style-hoarding = hoarding

## Words that a game replaces with its own.

amount = { $units ->
    [one] 1 point
   *[other] { $units } points
}
seat = Player { $number }

## The end of a game.

outcome-win = { $winner } wins ({ $rule }).
outcome-draw = Draw ({ $rule }).
outcome-stopped = The game is stopped ({ $rule }).
ending-rules = by the rules
ending-repetition = threefold repetition
ending-resignation = resignation
ending-illegal-move = illegal move
ending-time = time forfeit
ending-forfeit = forfeit
ending-adjudication = adjudication
ending-move-limit = move limit

## A motif's sentence. $does is its message `does-NAME`, $move the move that does it, and $played the move in question.

reason-equal = Several moves are about equal here: { $what } is as good.
frame-move = { $move } { $does }
frame-later = leads to { $move }, which { $does }
frame-threatens = threatens { $move }, which { $does }
frame-stops = meets the threat of { $move }, which { $does }
frame-allows = { $played } allows { $move }, which { $does }
frame-allows-later = { $played } runs into { $first } and later { $move }, which { $does }
frame-missed = { $played } misses { $move }, which { $does }
frame-missed-later = { $played } misses { $first } followed by { $move }, which { $does }
frame-neglects = { $played } neglects the defence. The right move was { $move }, which { $does }
frame-lost = The game is lost against best play. After { $played } comes { $move }, which { $does }
preface-lost = The game is close to lost, whatever is played.
preface-equal = Several moves are about equal here.
claim = { $claim }.
claim-and-line = { $claim }: { $line }.
list = { $first } and { $last }
a-move = { $name }
frame-if-taken = is safe from recapture because of { $move }, which { $does }
