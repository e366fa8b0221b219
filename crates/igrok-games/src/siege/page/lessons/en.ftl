lesson-siege-goal = One tank against an army
lesson-siege-goal-text = The attacker has one huge cybertank, which enters at the bottom of the map. It must destroy the command post, the flag at the top, and get away. The defender has all the blue units, and must stop it.

lesson-siege-levels = Who wins
lesson-siege-levels-text =
    The attacker wins if the post falls: narrowly if the cybertank is lost too, clearly if it gets away, and completely if no defender is left.
    The defender wins if the post stands: narrowly if the cybertank gets away, clearly if it is destroyed, and completely if units with { $strength } attack in all survive too.
    The cybertank is destroyed when it has neither treads nor weapons, or after 100 turns.

lesson-siege-turn = The order of a turn
lesson-siege-turn-text =
    1. The cybertank moves, then fires.
    2. The defenders move, then fire.
    3. Their hovercraft move once more.
    You never have to use every move or shot. Press "{ $stop }" when you have moved enough, and "{ $end }" when you have fired enough.

lesson-siege-drive = Driving the cybertank
lesson-siege-drive-text = The cybertank takes up to three steps a turn, each to a neighbouring hex. Its first step is onto any hex of the bottom row. Dots show where it can go next.
lesson-siege-drive-task = Tap the three ringed hexes, from the bottom up.
lesson-siege-drive-done = Three steps, and the move is over. The post is about seven turns from the edge.

lesson-siege-terrain = Craters and ridges
lesson-siege-terrain-text = Nothing can enter a crater, a dark circle. A thick brown line is a ridge: only the cybertank and infantry cross it. Neither stops a shot.
lesson-siege-terrain-task = Cross the ridge to the ringed hex, then press "{ $stop }".
lesson-siege-terrain-done = The defenders' vehicles would have to go round. You will have to go round the craters ahead.

lesson-siege-ram = Ramming
lesson-siege-ram-text = Drive onto a vehicle to ram it, twice a turn at most. On a die roll of 1 to 3 it is disabled, and on 4 to 6 destroyed; a howitzer or a disabled vehicle is always destroyed. A ram costs one tread, or two against a heavy tank.
lesson-siege-ram-task = Drive onto the heavy tank, then press "{ $stay }".
lesson-siege-ram-done = A roll of 2 disabled it, and the second ram finished it. That cost four treads.

lesson-siege-infantry = Infantry
lesson-siege-infantry-text = Infantry stands in groups of up to three squads. Each squad has attack 1 and defence 1, fires one hex and moves two. While the cybertank has an antipersonnel gun, it removes a squad just by driving onto the group.
lesson-siege-infantry-task = Drive onto the infantry.
lesson-siege-infantry-done = Two squads are left of three, and it cost you no treads.

lesson-siege-weapons = The cybertank's weapons
lesson-siege-weapons-text = Each gun fires once a turn, and each missile once in the game. Attack and range in hexes are 6 and 5 for a missile, 4 and 3 for the main gun, 3 and 2 for a secondary gun, and 1 and 1 for an antipersonnel gun. That one hurts only infantry and the post.
lesson-siege-weapons-task = Press "{ $missile }", tap the ringed howitzer, then press "{ $fire }".
lesson-siege-weapons-done = Attack 6 against defence 1: the howitzer is destroyed without a roll. One missile is left.
lesson-siege-weapons-nudge = Choose the weapon first.

lesson-siege-odds = The odds and the die
lesson-siege-odds-text = The odds are your attack against the target's defence, and then a die decides. At 1:1, a 5 or 6 destroys and a 3 or 4 disables. A disabled vehicle misses a turn, and dies if it is disabled again; infantry loses a squad instead.
lesson-siege-odds-task = Tap the heavy tank once, then press "{ $fire }".
lesson-siege-odds-done = The odds were 1:1 and the die shows 3. The tank is disabled, and turns grey.

lesson-siege-combine = Firing together
lesson-siege-combine-text = Weapons that aim at one target add up their attacks, and each tap on the target adds one more. The odds on a target are those that the next tap gives. At 2:1 a roll of 4 or more destroys, at 3:1 a 3, at 4:1 a 2, and at 5:1 no roll is needed. At 1:2 only a 6 does.
lesson-siege-combine-task = Tap the heavy tank twice, to aim two guns. Then press "{ $fire }".
lesson-siege-combine-done = Two guns made it 2:1, so a roll of 4 destroyed the tank. One gun would only have disabled it.

lesson-siege-post = The command post
lesson-siege-post-text = The post cannot move, fire or defend itself. Any shot destroys it, and so does a ram. The hard part is getting there.
lesson-siege-post-task = Drive two hexes straight up, onto the flag.
lesson-siege-post-done = The post has fallen, so the attacker will win. Now get away, for a bigger victory.

lesson-siege-leave = Getting away
lesson-siege-leave-text = The cybertank can leave only by the bottom edge, and that takes one step. Leaving ends the game, so destroy the post first: if it still stands, you lose.
lesson-siege-leave-task = The post has fallen. Step onto the bottom row, then press "{ $leave }".
lesson-siege-leave-done = The attacker wins. Now see how to defend.

lesson-siege-tanks = Defending: tanks
lesson-siege-tanks-text = Each defender may move once a turn, and a hex holds one vehicle. A heavy tank has attack 4, range 2 and defence 3, and moves 3. A rocket tank has attack 3, range 4 and defence 2, and moves 2.
lesson-siege-tanks-task = Tap the heavy tank at the top centre, then the ringed hex. Then press "{ $stop }".
lesson-siege-tanks-done = The cybertank is two hexes away, in range. Now it is the defenders' turn to fire.

lesson-siege-howitzer = Defending: fire
lesson-siege-howitzer-text = Defenders aim at one part of the cybertank, and several may fire together. A weapon can only be destroyed, never disabled. The howitzer cannot move and has defence 1, but its attack is 6 and its range 8.
lesson-siege-howitzer-task = Tap the blue howitzer, press "{ $main } 1:1", then "{ $fire }".
lesson-siege-howitzer-done = The die shows 5, and the main gun is gone for good.

lesson-siege-treads = Defending: the treads
lesson-siege-treads-text = Units fire at the treads one at a time. On a 5 or 6 the cybertank loses as many treads as the unit's attack. Each third of its treads that it loses slows it by one step, and with none it stands still.
lesson-siege-treads-task = Tap the blue tank, press "{ $treads }", then "{ $fire }".
lesson-siege-treads-done = A 6! The treads fell from 32 to 28, and the speed from 3 to 2.

lesson-siege-hover = Defending: hovercraft
lesson-siege-hover-text = A hovercraft has attack 2, range 2 and defence 2. It moves four hexes before the defenders fire, and three more afterwards. So it can dart in, shoot and run.
lesson-siege-hover-task = The hovercraft has fired. Tap it, then the ringed hex.
lesson-siege-hover-done = Now it is too far away to be rammed.

lesson-siege-setup = Setting up a defence
lesson-siege-setup-text = You place the post, { $squads } squads of infantry, and vehicles for { $points } points: a howitzer costs 2, and any other 1. Rows 1 to 7 take any number; rows 8 to 16 take units with at most { $forward } attack in all. Pick a unit, tap a hex, and press "{ $end }" when you have finished.

lesson-siege-tips = First tips
lesson-siege-tips-text =
    • Start as the attacker: you have only one piece to move.
    • Keep driving at the post, and fire every turn. Use the missiles early, before they are shot off.
    • As the defender, attack all at once, and wear down the treads.
    • If you are unsure what to do, press "{ $hint }".
