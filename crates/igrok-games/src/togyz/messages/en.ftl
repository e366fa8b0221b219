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
does-stays-home = waits: no stone leaves the row, so { $other } gets nothing new to play with
does-waits-safely = waits safely: no stone leaves the row, and { $other } has no pit to take
does-waits-with-heap = waits, so that the heap of { $taken } in { $target } stays whole, and leaves { $other } no pit to take
does-waits-for-stones = waits for { $other } to run out of waiting moves and give stones away, which { $side } needs: the kazan and the row together hold only { $held } against { $facing }
does-waits-ahead = waits, and keeps { $side } ahead in the race of waiting moves, { $own } against { $theirs } with { $other } to move. Whoever runs out first must give stones away
does-waits = waits, and keeps the race of waiting moves close: { $side } has { $own } left, and { $other } { $theirs }. Whoever runs out first must give stones away
does-waits-behind = keeps the stones at home while it can: { $side } is short of waiting moves, with { $own ->
    [0] none
   *[other] only { $own }
} left, and will have to give stones away first
does-sends-fewest = gives up as little as it can: there is no waiting move, and only { $taken } must leave the row
does-saves-waiting = gives up one stone now, and so keeps { $own ->
    [one] a waiting move
   *[other] { $own } waiting moves
} in hand for later
does-waiting-moves = lets { $taken } out of the row to gain time: { $side }'s waiting moves go up from { $had } to { $own }, against { $theirs }
does-loses-waiting = { $cause }, and whoever runs out first must give stones away. It changes the waiting moves from { $had } for { $side } and { $against } for { $other } to { $own } and { $theirs }, where pit { $best } leaves { $kept } and { $facing }
does-loses-race = loses ground in the race of waiting moves, where whoever runs out first must give stones away. Pit { $best } would have left { $side } { $kept } against { $facing }, but this line leaves { $own } against { $theirs }
does-safe-move = is the only one that leaves { $other } nothing to take
waiting-wasted = passes up { $count ->
    [one] a waiting move
   *[other] { $count } waiting moves
}
waiting-given = feeds { $other }'s row with { $count ->
    [one] a waiting move
   *[other] { $count } waiting moves
}
does-feeds-row = sends { $taken } out of the row, where pit { $best } sends { $fewer ->
    [0] none
   *[other] only { $fewer }
}. Stones sent across are moves for { $other }: they raise its waiting moves from { $against } to { $theirs }
does-stones-over = sends { $taken } out of the row, where pit { $best } sends { $fewer ->
    [0] none
   *[other] only { $fewer }
}. Stones kept at home are needed to wait with, and count at the end
does-tuzdyk-fed = drops { $taken } into { $other }'s tuzdyk for nothing, where pit { $best } gives it none
does-heap = builds up the heap in { $target } to { $taken }, out of reach for now
does-breaks-heap = breaks up the heap of { $taken } in { $from } too soon
does-holdings = lets { $taken } drift to the other side: in its line { $side } is left with { $own } in the kazan and the row together, against { $kept } after pit { $best }
does-exposes-pit = costs { $taken } in the best play that follows: { $target } is left { $odd ->
    [1] odd
   *[other] open
}, and { $from } reaches it
does-tuzdyk-allowed = lets { $other } take a tuzdyk in { $target }
does-worse-tuzdyk = gives { $other } the better tuzdyk, in { $target }, while { $side } gets only { $second }
does-tuzdyk-wasted = spends the only tuzdyk on { $target }, when { $second }, a better one, was to be had
does-tuzdyk-missed = lets slip a tuzdyk in { $target }, which { $plies ->
    [1] pit { $best } makes at once
   *[other] is won by playing pit { $best } and then pit { $next }
}
does-atsyrau = is atsyrau: { $other } has no stone to play, and { $side } keeps { $taken }
does-forces-atsyrau = wins by atsyrau, since { $other } runs out of moves first and { $side } keeps { $taken }
lost-forces-atsyrau = The game is lost against best play: after { $played }, { $other } runs out of moves first, and atsyrau leaves { $side } { $taken }
does-wins-race = wins the ending by force
lost-wins-race = The ending is lost against best play, after { $played } or any other move
does-full-kazan = takes { $taken } in { $target } and wins, with { $total } in the kazan

theme-capture = Pits left open to a capture
theme-tuzdyk = Making a tuzdyk
theme-tuzdyk-threat = Threats of a tuzdyk
theme-tuzdyk-prevented = Preventing a tuzdyk
theme-tuzdyk-allowed = Allowing a tuzdyk
theme-tuzdyk-wasted = A tuzdyk in a poor pit
theme-tuzdyk-missed = A missed tuzdyk
theme-tuzdyk-stones = Sowing into one's own tuzdyk
theme-tuzdyk-fed = Feeding the opponent's tuzdyk
theme-safe-move = The one safe move
theme-waiting-moves = Waiting moves
theme-stones-over = Stones sent to the other side
theme-heap = Keeping a rich pit
theme-holdings = Keeping stones on one's side
theme-atsyrau = Atsyrau
theme-full-kazan = Finishing the game

drill-waiting = Saving waiting moves
drill-waiting-advice = Whoever runs out of moves loses the stones that are left. Move one stone at a time, and do not join two pits while another move will do.
drill-counting = Counting the race
drill-counting-advice = A lone stone gives a move for each pit that lies ahead of it. Count both sides before you choose: one wasted move decides.
drill-atsyrau = Starving the opponent
drill-atsyrau-advice = Each stone that you send across gives the opponent new moves. Keep yours at home until their row is empty.
