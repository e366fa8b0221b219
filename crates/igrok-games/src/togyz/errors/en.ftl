### Errors. Each is a cause or a place, with no full stop.

## Moves

not-a-move = a move is the number of its pit, then that of its last pit, as in 7 or 76
no-such-pit = there is no pit { $from }
pit-is-tuzdyk = pit { $from } is the opponent's tuzdyk
empty-pit = pit { $from } is empty
lands-elsewhere = the last stone from pit { $from } lands in pit { $last }, not { $to }
makes-no-tuzdyk = it is marked as a tuzdyk, but makes none
other-kazan = the kazan then holds { $count }, not { $stated }

## Positions

field-count = a position has six fields (rows, two kazans, two tuzdyks, w or b), as in `{ $example }`; this has { $count }
not-two-rows = the board must be two rows with a `/` between them
pit-count = { $side ->
    [white] White's
   *[black] Black's
} row has { $count } { $count ->
    [one] pit
   *[other] pits
}, not { $pits }
stone-count = the pits and kazans hold { $total } { $total ->
    [one] stone
   *[other] stones
}, not { $stones }
no-tuzdyks = bestemshe has no tuzdyk
tuzdyk-pit = { $side ->
    [white] White's
   *[black] Black's
} tuzdyk cannot be pit { $pit }
same-tuzdyks = the tuzdyks cannot both be pit { $pit }
tuzdyk-not-empty = { $side ->
    [white] White's tuzdyk, Black's
   *[black] Black's tuzdyk, White's
} pit { $pit }, must be empty
bad-tuzdyk = { $side ->
    [white] White's
   *[black] Black's
} tuzdyk is `{ $text }`, not a pit's number or `-`
bad-mover = the side to move is `{ $text }`, not { $white } or { $black }
bad-stones = { $place } is `{ $text }`, which is not a possible number of stones
kazan = { $side ->
    [white] White's
   *[black] Black's
} kazan
pit = { $side ->
    [white] White's
   *[black] Black's
} pit { $number }
some-pit = a pit in { $side ->
    [white] White's
   *[black] Black's
} row
