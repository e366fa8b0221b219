### Errors. Each is a cause or a place, with no full stop.

## Orders

not-a-hex = `{ $text }` is not a hex: two digits of column and two of row, as in 0822
not-a-part = `{ $text }` is not a part of the cybertank: missile, main, secondary, ap or treads
not-a-unit = `{ $kind }` is not a unit; those are { $kinds }
not-a-firer = `{ $firer }` is neither a hex nor a weapon: missile, main, secondary or ap
not-an-order = it is not an order; here they are { $forms }
not-a-count = `/{ $count }` is not a count of squads or weapons
out-of-phase-with-forms = the order belongs to another phase; those of the phase `{ $phase }` are { $forms }

## The forms of the orders in each phase

forms-roll = d1 to d6
forms-entry = a HEX of the last row
forms-setup = post@HEX, howitzer@HEX, heavy@HEX, rocket@HEX, hover@HEX, infantry@HEX[/SQUADS], end
forms-drive = HEX, stay, leave, stop
forms-fire = missile|main|secondary|ap>HEX[/COUNT], end
forms-fire-aimed = missile|main|secondary|ap>HEX[/COUNT], fire
forms-move = HEX-HEX[/SQUADS], HEX=HEX, stop
forms-volley = HEX>missile|main|secondary|ap|treads[/SQUADS], end
forms-volley-aimed = HEX>missile|main|secondary|ap[/SQUADS], fire
forms-dash = HEX-HEX, stop

## The rules that an order may break

out-of-phase = the order belongs to another phase
stacking = a hex holds one vehicle, or the post, or up to three squads
one-target = an attack has one target: `fire` the pending one first
must-roll = the die is to be rolled, from `d1` to `d6`
needs-post = a defence needs its command post
must-enter = the cybertank must first enter, by the south edge
leaves-by-south = the cybertank leaves only from the south edge
no-defender = no defender is in that hex
nothing-aimed = nothing has been aimed
attack-pending = an attack is pending: `fire` it first
off-map = the hex is off the map
crater = nothing may enter a crater
one-post = there is only one command post
too-many-squads = the defence would have more squads than the scenario allows
too-many-vehicles = the vehicles would cost more points than the scenario allows
approach-zone = nobody may set up in the approach zone
forward-too-strong = the forward zone would hold more attack strength than the scenario allows
no-room-for-post = a hex must be left for the command post
enters-by-south = the cybertank enters by the south edge
one-hex-a-step = the cybertank moves to a neighbouring hex, one at a time
cannot-move = howitzers and the post cannot move
only-hovercraft-dash = only hovercraft move a second time
disabled-cannot-move = a disabled vehicle cannot move
fewer-squads = the hex does not hold so many squads
moves-once = a unit moves once in a phase
same-hex = a move leads to another hex
too-far = the hex is further than the unit moves
no-way = the way is too long: nothing crosses a crater, and vehicles cross neither ridges nor the cybertank
lower-hex-first = the lower hex is named first
swap-needs-two = only two defenders can change places
swap-would-ram = a vehicle that enters the cybertank's hex rams it
two-rams = the cybertank rams at most twice a turn
nothing-to-ram = the cybertank stays only to ram or overrun what shares its hex
overrun-needs-gun = an overrun needs an antipersonnel gun
fewer-weapons = the cybertank does not have so many of that weapon
weapon-fires-once = a weapon fires once a turn
target-out-of-range = the target is out of range
guns-harm-infantry = antipersonnel guns harm only infantry and the post
guns-sweep-once = antipersonnel guns attack a group only once a turn
post-cannot-fire = the post has no attack
disabled-cannot-fire = a disabled vehicle cannot fire
unit-fires-once = a unit fires once a turn
tank-out-of-range = the cybertank is out of range
target-is-a-part = a defender fires at one of the cybertank's weapons, or at its treads
no-such-weapon = the cybertank has no such weapon left
no-treads = the cybertank has no treads left
treads-alone = a tread attack is made by one vehicle or one group

## Positions

unknown-phase = the phases are { $phases }
needless-roll = `rolling`: no ram or attack needs the die
needs-number = it needs a number from { $least } to { $most }
needs-four-counts = it needs four counts: missile/main/secondary/ap
unknown-word = it is not a unit such as heavy@0711, an aimed weapon, `rolling`, or a value of turn, phase, tank, treads, weapons, fired, spent or rams
bad-unit = a unit is written as in heavy@0711
bad-unit-state = a unit may be `:spent` in the defender's phases, a vehicle `:disabled` once the cybertank has entered, and infantry `:swept` while it fires
enters-after-set-up = the cybertank enters after the set-up
needs-tank-hex = the cybertank enters at the start of the first turn, on its treads: give its hex, as in tank=0822
spent-needs-drive = `spent` belongs to the phase `drive`
rams-above-spent = each ram takes a movement point, so `rams` is at most `spent`
fired-needs-fire = `fired` belongs to the phase `fire`
too-many-fired = more weapons have fired than the cybertank has
fired-missile = a missile that has been fired is left out of `weapons`

## Maps

empty-map-file = it has none of the tables `map`, `forces` and `defence`
defence-does-not-fit = the ready defence `{ $name }` does not fit: { $cause }
line = line { $line }
bad-toml = { $text }
map-too-large = it is larger than any map, over 256 KB
map-needs-key = the map needs `{ $key }`
hex-off-map = { $hex } is off the map of { $columns } { $columns ->
    [one] column
   *[other] columns
} and { $rows } rows
crater-twice = the crater { $hex } is given twice
bad-ridges = `ridges` is a table of hexes and their sides
not-a-side = `{ $name }` is not a side: N, NE, SE, S, SW or NW
ridge-twice = the ridge { $hex } { $name } is given twice
bad-cybertank = `cybertank` is "medium" or "large"
forces-too-large = vehicle points and squads come to at most { $most } together
not-a-table = `{ $name }` is a table: [{ $name }]
unknown-key = `{ $key }` is not one of: { $keys }
key-needs-number = `{ $key }` needs a number from { $least } to { $most }
needs-quotes = hexes and sides are written in quotes, as in "0822"
no-entry = craters fill the south edge, so the cybertank cannot enter
no-camp = craters fill the set-up zones
cut-off = craters cut { $hex } off from { $entry }; all open hexes must be connected
