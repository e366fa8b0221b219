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
motif-tuzdyk = a tuzdyk
motif-atsyrau = an atsyrau: the opponent has no stone to play
reason-defend = The defender spoke: the opponent threatens a tuzdyk or a large capture, and { $move } leaves the least.
reason-carry-on = The attack that was prepared still works, and goes on with { $move }. The plan, by pits: { $plan }.
reason-attack = The attacker spoke: { $move } takes the most.
reason-prepare = The schemer spoke: { $move } prepares a capture. The plan, by pits: { $plan }.
reason-wait = The waiter spoke: { $move } exposes least.
reason-vetoed = { $move } was considered first, but it exposes more than the limit.
reason-planner-style = Its style in this game is { $style }.
