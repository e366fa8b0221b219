seat-0 = Attacker
seat-1 = Defender
ending-wiped-out = complete victory: every defender is destroyed
ending-post-fell-tank-left = the post is destroyed and the cybertank has left
ending-post-fell-tank-lost = marginal victory: the post is destroyed, and the cybertank is lost
ending-post-held-tank-left = marginal victory: the post stands, but the cybertank has left
ending-post-held-tank-lost = the post stands and the cybertank is lost
ending-post-held-in-strength = complete victory: the cybertank is lost, and the post stands with a strong force
phase-setup = the defender sets up
phase-drive = the cybertank moves
phase-fire = the cybertank fires
phase-move = the defenders move
phase-volley = the defenders fire
phase-dash = hovercraft move again
unit-post = command post
unit-howitzer = howitzer
unit-heavy = heavy tank
unit-rocket = rocket tank
unit-hover = hovercraft
unit-infantry = infantry
part-missile = missile
part-main = main gun
part-secondary = secondary gun
part-ap = antipersonnel gun
part-treads = treads

reason-hex = The path to { $hex } has HEXVAL { $total }: ATTACKVAL { $attack }, DAMAGEVAL { $damage }, TARGETVAL { $target }, and { $extra } for terrain and mode.
reason-runner-up = Also weighed: { $hex }, with HEXVAL { $total }: ATTACKVAL { $attack }, DAMAGEVAL { $damage }, TARGETVAL { $target }, and { $extra } for terrain and mode.
reason-post-in-reach = This path destroys the command post, which comes before everything else.
reason-escape = This path takes the cybertank off the map.
reason-mode-rush = The defence rests on artillery, and the mode is rush: top speed and all weapons.
reason-mode-lure = The defence rests on guarded artillery, and the mode is lure: wait on a flank, out of its range, for the mobile units.
reason-mode-zigzag = The defence rests on hovercraft, and the mode is zigzag: step sideways to catch strays.
reason-mode-divide = The defence is mixed, and the mode is divide: stand where only part of it can reach.
reason-mode-retreat = The post has fallen, and the mode is retreat: make for the south edge.
reason-target-post = The current target is the command post at { $hex }.
reason-target-howitzer = The current target is the howitzer at { $hex }, on the way to the post.
reason-target-flank = The current target is { $hex }, which no howitzer reaches.
reason-entry-shortest = It enters at { $hex }, for a direct route to the post.
reason-entry-corner = It enters at { $hex }, across from the post's corner, to draw the defenders out.
reason-entry-hovercraft = It enters at { $hex }, opposite the fewest hovercraft.
reason-shot = The next target is the { $unit } at { $hex }, with a %HIT of { $hit }.
reason-hold-fire = No shot that is left is worth taking.
reason-set-up = The force stands in lines before the post. Howitzers: { $howitzer }, heavy tanks: { $heavy }, rocket tanks: { $rocket }, hovercraft: { $hover }, squads: { $infantry }.
reason-close-in = The force closes in: { $ready } of its mobile strength of { $all } can fire this turn.
reason-hold-back = Only { $ready } of the mobile strength of { $all } could fire this turn, so the slow units take up places for the next.
reason-hit-and-run = The hovercraft use their second move to keep from the cybertank's guns, yet near enough to strike next turn.
reason-at-weapon = The best return for its strength is an attack of { $strength } on the { $part }: odds of { $odds }, and { $chance }% to destroy it.
reason-at-treads = The best return for its strength is an attack on the treads: { $chance }% to take up to { $strength } of them.
## Motifs.

does-ram = starts a drive that rams the { $unit } at { $hex }
does-overrun = starts a drive over the infantry at { $hex }
does-closes-in = heads for { $halt }, from where the guns reach the { $unit } at { $hex }
does-advance = heads for { $hex }, at a distance of { $distance } from the post, { $strength ->
    [0] where no defender can fire on it
   *[other] where a strength of at most { $strength } can fire on it
}
does-under-fire = ends at { $hex }, where a strength of up to { $strength } can fire on it, against { $less } on the best path
does-rams-tank = rams the cybertank with the { $unit }, to cost it treads
does-pulls-back = pulls the { $unit } back to { $hex }, out of reach of the cybertank's guns
does-takes-aim = puts the { $unit } on { $hex }, within range of the cybertank
does-approach = brings the { $unit } nearer to the cybertank, to a distance of { $distance }
does-fire = attacks the { $unit } at { $hex }, at odds of { $odds }, with { $chance }% to destroy it
does-disarm = attacks the cybertank's { $part }, at odds of { $odds }, with { $chance }% to destroy it
does-slow-down = attacks the treads, with { $chance }% to take up to { $strength } of them
