### Errors. Each is a cause or a place, with no full stop.

## Tic-tac-toe and morris

not-a-square = a position is three ranks of x, o and dots, then who moves: `x.o/.x./... o`
too-many-men = a side has at most { $most } men
wrong-mover = x starts, so with { $x } x and { $o } o it cannot be { $mover } to move
mover-has-line = { $mover } has a line already, so it cannot be to move

## Nim and Bachet's game

not-heaps = a position is the matches left, then a space and the seat to move, 0 or 1
not-a-pile = `{ $left }` is not a number of matches from 0 to { $most }
not-a-heap = `{ $word }` is not a heap of 0 to { $most } matches
too-many-heaps = there are at most { $most } heaps

## Even wins and the knight's race

not-even-wins = a position is the matches left; 1 if the first player holds an odd number, or else 0; and the seat to move, 0 or 1: `13 0 0`
not-a-knight = a position is the knight's square, then a space and the seat to move, 0 or 1: `h8 0`
