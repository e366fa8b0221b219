## Tic-tac-toe and morris

not-a-square = позиция — это три ряда из x, o и точек, а затем чей ход: `x.o/.x./... o`
too-many-men = у каждой стороны не больше { $most } { $most ->
    [one] фишки
    [few] фишек
   *[many] фишек
}
wrong-mover = начинает x, поэтому при { $x } x и { $o } o не может быть ход { $mover }
mover-has-line = у { $mover } уже три в ряд, поэтому ход не может быть за этой стороной

## Nim and Bachet's game

not-heaps = позиция — это оставшиеся спички, затем пробел и чей ход: 0 или 1
not-a-pile = `{ $left }` — не число спичек от 0 до { $most }
not-a-heap = `{ $word }` не подходит: в кучке может быть от 0 до { $most } спичек
too-many-heaps = кучек может быть не больше { $most }
