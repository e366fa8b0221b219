amount = { $units ->
    [one] 1 stone
   *[other] { $units } stones
}
reason-level = The best line leaves the gap between the kazans as it is: { $line }.
seat-0 = White
seat-1 = Black
ending-kazan = more than half the stones
ending-even-kazans = equal kazans
ending-atsyrau = atsyrau
term-row-stones = stones kept in the row
term-filled-pits = pits to play from
term-waiting-moves = waiting moves
term-largest-pit = the largest pit
term-tuzdyk = the fight for a tuzdyk
term-row-shape = the shape of the rows
count-waiting-moves = Waiting moves
