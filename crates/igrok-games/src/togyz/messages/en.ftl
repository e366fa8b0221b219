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
reason-forced-win = { $moves ->
    [0] { $played } wins by force: { $line }.
    [one] { $played } wins at once.
   *[other] { $played } wins by force in { $moves } moves: { $line }.
}

## Motifs. $from is the pit played, and $target the pit that it reaches, which held $held stones.

a-move = move { $name }
pit = { $side }'s pit { $number }
does-capture = takes { $taken } by making { $target } even
allows-capture = { $played } leaves { $target } { $odd ->
    [1] odd
   *[other] open
}, with { $held }, and { $from } reaches it and takes { $taken }
threatens-capture = threatens to take { $taken } in { $target }, from { $from }
stops-capture = saves { $target }, where { $from } would have taken { $taken }
does-tuzdyk = makes a tuzdyk of { $target }, which held two stones
allows-tuzdyk = { $played } leaves { $target } open to a tuzdyk, and { $from } reaches it
threatens-tuzdyk = threatens a tuzdyk in { $target }, from { $from }
stops-tuzdyk = prevents a tuzdyk in { $target }
does-tuzdyk-stones = drops { $taken } into the tuzdyk in { $target }
does-prevents-tuzdyk = prevents a tuzdyk in { $target }, which { $from } was about to reach
does-empties-pit = empties { $target } before { $from } can take { $taken } there
does-evens-pit = makes { $target } even, with { $now }, so that { $from } cannot take it
does-spoils-aim = stops { $from } from taking { $taken } in { $target }
does-aims = takes aim at { $target }, which { $from } now reaches for { $taken }
does-aims-at-tuzdyk = takes aim at a tuzdyk in { $target }, which { $from } now reaches
does-stays-home = keeps every stone of { $from } in its own row, and gives { $other } nothing
does-waits = waits: no stone leaves the row, so { $other } gets nothing to play with. { $side } has { $own } such moves left, and { $other } { $theirs }
does-waiting-moves = leaves { $side } { $own } waiting moves against { $theirs }, where it had { $had } against { $against }
does-loses-waiting = { $cause }, and whoever runs out first must give stones away. It changes the waiting moves from { $had } for { $side } and { $against } for { $other } to { $own } and { $theirs }, where pit { $best } leaves { $kept } and { $facing }
does-safe-move = leaves { $other } nothing to take, where playing { $from } would expose { $target }
waiting-wasted = wastes { $count ->
    [one] a waiting move
   *[other] { $count } waiting moves
}
waiting-given = feeds { $other }'s row with { $count ->
    [one] a waiting move
   *[other] { $count } waiting moves
}
does-feeds-row = sends { $taken } out of the row, where the best move sends { $fewer }, and changes the waiting moves from { $had } for { $side } and { $against } for { $other } to { $own } and { $theirs }
does-stones-over = sends { $taken } out of the row from { $from }, where the best move sends { $fewer }
does-heap = builds up the heap in { $target } to { $taken }, out of reach for now
does-breaks-heap = breaks up the heap of { $taken } in { $from } too soon
does-exposes-pit = costs { $taken } later: { $target } is left { $odd ->
    [1] odd
   *[other] open
}, and { $from } reaches it
does-tuzdyk-allowed = lets { $other } take a tuzdyk in { $target }
does-worse-tuzdyk = gives { $other } the better tuzdyk, in { $target }, while { $side } gets only { $second }
does-tuzdyk-wasted = spends the only tuzdyk on { $target }, when { $second }, a better one, was to be had
does-tuzdyk-missed = lets slip a tuzdyk in { $target }
does-atsyrau = is atsyrau: { $other } has no stone to play, and { $side } keeps { $taken }
does-forces-atsyrau = wins by atsyrau, since { $other } runs out of moves first and { $side } keeps { $taken }
does-wins-race = wins the ending by force
does-full-kazan = takes { $taken } in { $target } and wins, with { $total } in the kazan
