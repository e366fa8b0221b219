game-othello = Othello
about-othello = Flip discs, and end with the most
othello-discs = { $count ->
    [one] 1 disc
   *[other] { $count } discs
}
othello-taken = There is a disc here already.
othello-flips-nothing = A move must flip at least one of the opponent's discs.
othello-must-pass = No move flips a disc.
othello-pass = Pass
othello-pass-move = pass
othello-passed = { $name }: no move, so a pass
