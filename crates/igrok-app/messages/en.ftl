to-move = { $seat } to move.
chance-to-act = Chance is to act.

games-settings = settings: { $list }
games-players = players: { $list }
games-footer = Settings follow a colon, for games and players alike: chess:rules=960, search:depth=8,threads=2

perft-total = { $nodes } { $nodes ->
    [one] sequence
   *[other] sequences
} in { $millis } ms

analyse-best = Best move: { $move }
analyse-value = score { $score }, winning chances { $win }
analyse-effort = Depth { $depth }, { $nodes } { $nodes ->
    [one] node
   *[other] nodes
}, { $millis } ms

replay-plies = plies: { $plies }
replay-by-rules = { $result } on the board
replay-recorded = { $result } as recorded
replay-unfinished = no result
replay-error = stopped by an error

solve-win = { $plies ->
    [unknown] A win.
    [0] Already won.
    [one] A win in 1 ply.
   *[other] A win in { $plies } plies.
}
solve-loss = { $plies ->
    [unknown] A loss.
    [0] Already lost.
    [one] A loss in 1 ply.
   *[other] A loss in { $plies } plies.
}
solve-draw = A draw.
solve-unknown = Nothing is forced within the limit.
solve-open = Not settled.
solve-best = Best: { $moves }
solve-line = Against the longest defence: { $line }
solve-first-proof = This is the first proof that was found, so the end may come sooner.
solve-margin = Played to the last point, the margin is { $margin }.
solve-best-by-margin = Best for the margin: { $moves }
solve-keys = There are { $count } keys: { $moves }
solve-stopped = The work stopped at its limit ({ $limits }; at most { $hash } MB) before it was done.
solve-proved = The result is proved, but there may be a quicker win or other best moves. The work stopped at its limit ({ $limits }; at most { $hash } MB).

match-score = { $games } { $games ->
    [one] game
   *[other] games
}: { $wins } won, { $draws } drawn, { $losses } lost; score { $score }
match-elo = Elo { $elo } (95% interval { $low } to { $high })
match-places = { $games } games against { $others } others; score { $score }, where 50% is par. Places from the first: { $places }
match-payoff = Mean payoff { $payoff }
status-places = Places: { $places }
match-forfeits = Forfeits: { $first } by the first player, { $second } by the second
match-resumed = { $file } already has { $games } { $games ->
    [one] game of this match, which is
   *[other] games of this match, which are
} counted.
match-sprt = SPRT { $llr } (bounds ±{ $bound }): { $accepted ->
    [high] the higher difference is accepted
    [low] the lower difference is accepted
   *[none] not decided
}

bench-solved = Solved { $solved } of { $puzzles }
bench-points = Points: { $points } of { $most }
bench-technique = Technique
bench-used = Used
bench-without = Nodes without
bench-with = Nodes with
bench-saved = Saved

selfplay-done = Played { $played } { $played ->
    [one] game
   *[other] games
}; { $file } has the { $games } asked for.
opponent-network = { $seconds } s: the network has learnt from { $games } games
opponent-margins = { $seconds } s: the margins were tuned in { $games } games
opponent-ladder = { $seconds } s: the levels were measured in { $games } games
opponent-done = The opponent is in { $file }, with levels about { $step } Elo apart. Play it as search:model={ $file }
endings-done = { $file } has every ending with up to { $pieces } pieces. Play with it as search:endings={ $file }
tune-done = Fitted { $positions } { $positions ->
    [one] position
   *[other] positions
} from { $games } { $games ->
    [one] game
   *[other] games
}, and wrote { $file }.
tune-loss = Loss: { $before } before, { $after } after
tune-held-out = On games held out: { $before } before, { $after } after
book-searched = Wrote { $file }. Positions: { $positions }; moves: { $entries }.
generation-kept = Generation { $number } scored { $score } in { $games } { $games ->
    [one] game
   *[other] games
} (Elo { $elo }), and is now in { $file }.
generation-dropped = Generation { $number } scored { $score } in { $games } { $games ->
    [one] game
   *[other] games
} (Elo { $elo }), and is not kept.
margins-done = Pairs of games: { $pairs }. Try the tuned margins in a match as: { $player }
book-done = Wrote { $file }. Games: { $games }; moves: { $entries }.

count-total = Positions: { $positions }; up to symmetry: { $classes }
tree-total = Value for { $seat }: { $value }; positions visited: { $nodes }
tree-legend = *, ━ chosen   ≥ ≤ a bound   #3 a win in 3 moves   →[n] goes on as at [n]
tree-folded = a1 (c1) the line follows a1, and c1 is its mirror image

matchbox-boxes = Boxes: { $boxes }; beads: { $beads }
matchbox-more = and { $boxes } more
matchbox-curve = Wins less losses over { $games } { $games ->
    [one] game
   *[other] games
} ({ $wins } won, { $draws } drawn, { $losses } lost)

play-no-boxes = The opponent is not a matchbox machine.
play-welcome = You play { $seat }. Type a move, or "help".
play-help =
    Type a move, or one of these:
      moves       list the legal moves
      hint        suggest a move, and say why
      why         explain the computer's last move
      why not M   judge a move of your own before you make it
      undo        take back your last move
      board       draw the board again
      save FILE   write the game to a file
      load FILE   go on with the last game in a file
      new         start another game
      boxes       show a matchbox machine's boxes
      resign      give the game up
      quit        leave
play-hint = Hint: { $move }
play-why = The computer played { $move }
play-nothing-to-explain = The computer has not moved yet.
play-why-secret = The computer's reasons would show its hand, so they wait until the game is over.
play-nothing-to-undo = You have no move to take back.
play-over = The game is over. You can type new, undo, save, load or quit.
play-level = The computer plays at level { $level }.
play-saved = Saved to { $file }.
play-loaded = Loaded { $file }; your side is { $seat }.
play-file-exists = { $file } holds something else, so nothing was saved. To replace it: save! { $file }

rules-nothing = Nothing follows.
rules-group = The group
rules-number = a number
rules-yes-no = yes, no
rules-offer = ({ $answers }; or: don't know, why)
rules-line = line { $line }: { $text }
rules-needed = The answer is needed by:
rules-is-goal = That is what was asked for.
rules-stated = stated on line { $line }
rules-given = given
rules-rule = by rule
rules-inherited = inherited
rules-transitive = by a chain
rules-sum = added up
rules-from = from { $steps }
rules-not = { $fact } does not hold.
rules-no-rule = No fact states it, and no rule concludes it.
rules-in-problem = It has a value only inside { $name }, which "rules solve" explains.
rules-instead = What holds instead:
rules-too-weak = Its conditions hold, but its conclusion is too uncertain.
rules-outranked = Its conditions hold, but a rule of a higher priority decides: { $condition }
rules-unanswered = It needs { $condition }, but the question has no answer.
rules-lacks = It needs { $condition }, which does not hold.
rules-differs = It needs { $condition }, but: { $facts }.
rules-checked = Warnings: { $warnings }. Expectations that hold: { $held } of { $all }.
rules-all-answers = Verdicts over { $runs ->
    [one] the only way
   *[other] all { $runs } ways
} to answer
rules-random-answers = Verdicts over a sample of { $runs } { $runs ->
    [one] way
   *[other] ways
} to answer
rules-rare = rare, but it can be reached
rules-unreachable = never: nobody can reach it (line { $line })
rules-unseen = never seen, though not every answer was tried (line { $line })
puzzle-conflict = These clues cannot all hold:
puzzle-too-few = There are too few values for all to be different.
puzzle-clues = by clue { $clues }
puzzle-otherwise = since otherwise clues { $clues } could not all hold
puzzle-elimination = by elimination
puzzle-with = knowing { $facts }
puzzle-steps = Step by step:
puzzle-forced = Forced:
puzzle-open = Open:
puzzle-conclusion = Conclusion:
puzzle-follows = Proved: { $text }
puzzle-does-not-follow = Does not follow: { $text }
plan-run = macro { $name }
plan-mirrored = macro { $name }, mirrored
plan-subgoal = Sub-goal, { $met } of { $parts } parts met: { $facts }
plan-none = There is no plan. States looked at: { $states }.
plan-shortest = Steps: { $steps }. Shortest plans: { $ways }. States looked at: { $states }.
plan-found = Steps: { $steps }; this plan may not be the shortest. States looked at: { $states }.
plan-reachable = States that can be reached: { $states }.
shell-welcome = Editing { $file }. Type a statement, or "help".
shell-added = Added: { $text }
shell-unsaved = The changes that were not saved are in { $file }.
shell-help =
    Type one of these:
      STATEMENT           add a fact, a frame or a rule
      set FACT            store a fact in place of its old value
      call METHOD(ARGS)   call a method
      list [TEXT]         list the file's lines
      change N STATEMENT  replace the statement on line N
      remove N|FACT|NAME  remove a statement, a fact, or a frame or object
      query [CONDITION]   show the facts that hold
      show NAME           show all about a frame or an object
      why FACT            show a proof, or what stops it
      ask GOAL            answer what a goal depends on
      undo                take back the last change
      save [FILE]         write the file
      quit, quit!         leave; with ! drop the changes not saved

talk-yes = yes
talk-no = no
talk-yes-no = Please answer yes or no.
talk-text = Please type a word or more, or "quit".
talk-name = Please type its name, or "quit".
talk-again = Play again?
guess-cat = cat
guess-welcome = Think of something, and I will guess it. Answer yes, no or "don't know"; "back" takes an answer back.
guess-answers = Please answer yes, no, "don't know", "back" or "quit".
guess-is-it = Is it { $thing }?
guess-won = I got it! Questions asked: { $questions }.
guess-what = I give up. What was it?
guess-said = But that is what I said!
guess-known = I knew { $thing } with other answers, and now keep both: { $questions }
guess-question = Give me a yes-or-no question that tells { $thing } from { $other }.
guess-new-question = I need a question that they answer differently, or "skip".
guess-answer = And what is the answer for { $thing }?
guess-learnt = Thank you. Now I know { $thing }.
guess-size = Things: { $things }. Questions: { $questions }.
guess-tested =
    Distinct things: { $things }. Rounds: { $rounds }.
    Questions on average: { $mean }. No method can always be right with fewer than { $floor }.
    Right at the first guess: { $share }.
classify-car = car
classify-tank = tank
classify-common = (common)
classify-welcome = Think of an object and tell me what it has. I learn from my mistakes. So far I know:
classify-attributes = What does it have? Put commas between the attributes, or type "quit".
classify-no-match = Nothing matches.
classify-matches = These match: { $matches }.
classify-what = What was it?
classify-right = Good.
dragons-welcome = Kind dragons give gold. They are those under one hidden name in each of these lists. Find the names.
dragons-help =
    Type one of these:
      (Enter)      meet a dragon, and ask it for gold
      skip         skip ahead to the next kind dragon
      ask NAMES    ask a dragon of your choice
      hint         show the concepts that still fit
      name NAMES   name the concept, which ends the game
      resign, quit
dragons-prompt = What now?
dragons-leaves = A dragon has one name from the end of a branch in each list.
dragons-kind = { $dragon }: it gives you gold!
dragons-unkind = { $dragon }: no gold.
dragons-possible = Concepts that still fit: { $concepts }. The likeliest:
dragons-certain = The kind ones are: { $concept }. Dragons seen: { $dragons }.
dragons-won = Right: { $concept }. Dragons seen: { $dragons }.
dragons-lost = No, the kind ones were: { $concept }.
dragons-record = You have won { $wins } of { $games }.
dragons-size = Dragons: { $dragons }. Concepts: { $concepts }. Dragons needed for certainty, on average:
dragons-random = met at random, over { $games } { $games ->
    [one] game
   *[other] games
}
dragons-greedy = chosen for information
dragons-shown = chosen once a kind one has been shown
beetle-steps = Steps: { $steps }
beetle-designed = Steps in the hardest maze found: { $steps }. Changes tried: { $tries }.
odds-total = The chance of B: { $chance }
odds-posterior = The chance of A, once B is seen: { $chance }
odds-stages =
    The chance of passing all in a row: { $all }
    An even chance would need, at each stage: { $even }
    Attempts on average, with restarts: { $restarts }
    Attempts on average, with checkpoints: { $checkpoints }
odds-sum = total
odds-mean = Mean: { $mean }
odds-chance = Chance: { $chance }
odds-die = One roll with exactly that chance: { $faces } or less on a d{ $sides }.
odds-near-die = One roll with nearly that chance: { $faces } or less on a d{ $sides }.

review-fault = It is { $verdict }: chances go from { $before } to { $after }. Best was { $best }.
review-best = It is the best move: chances are { $after }.
review-no-value = This player gives it no value, and so cannot judge it.
review-curve = Winning chances of { $seat }, move by move:
review-count = { $seat }: accuracy { $accuracy }, inaccuracies { $inaccuracies }, mistakes { $mistakes }, blunders { $blunders }
review-good = It is good: chances are { $after }, and { $before } after { $best }.
review-slower = It still wins, but { $best } was quicker.
story-level = Neither side ever had the upper hand.
story-ahead = { $seat } had the upper hand from the start.
story-lead = The game was level until { $move }, when { $seat } got the upper hand.
story-swings = The balance first broke at { $move }, and the upper hand then changed sides { $times ->
    [1] once
    [2] twice
   *[other] { $times } times
}.
story-turn = The turning point was { $move }. { $reason }
story-worst = The costliest move was { $move }. { $reason }
story-clean = No move was a mistake.
story-ends-ahead = At the end { $seat } stands better.
story-ends-level = At the end the chances are about equal.

history-empty = There are no games yet.
history-footer = Go on with one by `igrok play GAME --resume N`. Times are in UTC.
history-deleted = Games deleted: { $games }.
history-imported = Games imported: { $imported }. Skipped, as already there or without moves: { $skipped }.
history-aliases = { $name } also plays as: { $aliases }
history-no-aliases = { $name } has no other names.
history-reviewed = Games with a review: { $games }. Reviewed just now: { $reviewed }.

report-games = Games
report-results = Results
report-score = Score
report-accuracy = Accuracy
report-partial = Games reviewed so far: { $reviewed } of { $games }. Accuracy and mistakes are of those.
report-work = What to work on
report-no-work = The review found no fault with a theme in these games.
report-allowed = Given to the opponent: { $times }.
report-missed = Own chances missed: { $times }.
report-cost = In all, that cost about { $cost } points, where a win is one.
report-played = Played { $move }.
report-better = Better was { $best }.
report-trend = Accuracy, game by game
report-halves = In the earlier games { $earlier }, in the later ones { $later }.
report-faults = Mistakes by phase and by theme
report-phase = Phase
report-opening = Opening
report-middlegame = Middlegame
report-ending = Ending
report-moves = Moves
report-inaccuracies = Inaccuracies
report-mistakes = Mistakes
report-blunders = Blunders
report-motif = Theme
report-times = Times
report-others = Others
report-openings = Openings
report-set-up = From a set-up position
theme-threat = Threats
theme-defence = Defence
sheet-title = Puzzles
sheet-pupil = Name: ______________________________
sheet-answers = Answers
sheet-written = Written: { $file }. Open it in a browser to read or print it.
explore-move = Move
explore-none = No game has a move in this position.
explore-footer = The results are for the side to move ({ $seat }), whoever played it.
puzzle-win = { $seat } to move and win.
puzzle-hold = { $seat } to move. Find the only good move.
puzzle-level = level { $level }
puzzle-instead = The game had { $move } instead.
puzzle-after = It refutes the game's move { $move }.
puzzle-none = There are no puzzles here. One needs a mistake in a reviewed game, and a position with one clearly best move.
puzzle-all-done = That is all for now. The puzzles come back when it is time to repeat them.
puzzle-standing = To repeat: { $due }. New: { $new }.
puzzle-how = Type a move, "hint", "skip" or "quit".
puzzle-look-for = The theme:
puzzle-play = The move is
puzzle-wrong = That is not it.
puzzle-go-on = Right. Go on.
puzzle-solved = Solved.
goal-win = You are { $seat }: win.
goal-win-in = You are { $seat }: win in { $moves } moves.
goal-hold = You are { $seat }: hold the draw for { $moves } moves.
drill-how = Type a move, "hint", "undo" or "quit".
drill-again = Try another move.
drill-loses = That loses.
drill-draws = That lets the win go: it is now a draw.
drill-too-slow = After that there is no win in the moves that are left.
drill-unproved = After that the solver cannot prove that the goal is still in reach.
drill-won = Won, in { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
drill-held = The draw is held.
drill-holds = That holds. Moves to go: { $moves }.
drill-slower = That still wins, but { $best } was quicker by { $moves ->
    [one] one move
   *[other] { $moves } moves
}.
drill-wins-in = Best. It wins in { $moves ->
    [one] one more move
   *[other] { $moves } more moves
}.
drill-wins = That keeps the win.

profile-empty = There is no profile of { $name } yet. It begins with the first finished game.
profile-is-off = Profiles are switched off. Switch them on with --on.
profile-results = Results
profile-rating = Rating
profile-rating-value = about { $rating }, which is level { $level }
profile-openings = Favourite openings
profile-style = Style
profile-mistakes = Repeated mistakes
profile-styles = The computer's scores
profile-next = Its next style
profile-lessons = Moves that it now avoids
class-unknown = not known yet
class-greedy = greedy
class-careless = careless
class-attacking = attacking
class-waiting = waiting
class-balanced = balanced
habit-takes = takes what is offered
habit-answers = answers threats
habit-attacks = attacks
habit-waits = waits
habit-promotes = goes for a tuzdyk or a promotion
mistake-allows-win = allowing a forced win
mistake-loses-material = losing material
mistake-missed-win = missing a win
mistake-missed-gain = missing a gain
mistake-worse = positional mistakes
ending-agreement = by agreement
ending-time-draw = the time ran out, but the other side has nothing to win with

backup-saved = The backup is saved. Games played: { $games }; imported: { $records }; chapters: { $chapters }; documents: { $documents }; reviews: { $reviews }.
backup-restored = Added what was missing here. Games played: { $games }; imported: { $records }; chapters: { $chapters }; documents: { $documents }; reviews: { $reviews }.
