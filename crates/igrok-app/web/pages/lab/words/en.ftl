## The game tree

tree-depth = Plies
tree-method = Method
tree-minimax = Minimax
tree-alphabeta = Alpha-beta
tree-strategy = Strategy
tree-visited = visited
tree-whole = by minimax
tree-value = value
tree-watch = Watch the search
tree-step = One step
tree-cut = cut off
tree-too-large = This tree is too large to draw. Try fewer plies.
tree-source = The tree of
tree-source-game = a game
tree-source-numbers = numbers
tree-name = Tree
tree-text = Leaves
tree-text-help = Type whole numbers, and put the children of each node in brackets. The sides take turns, level by level.
tree-comma = “{ $pair }” is read as two leaves, { $first } and { $second }: a comma separates leaves, and there are no fractions.
tree-first-mover = At the root
tree-examples = Examples
tree-example-six = Six leaves
tree-example-deep = Three levels
tree-play = Make a move to see the tree after it.
tree-from-here = Search from here
tree-uncounted = too many to count
tree-leaves = leaves visited
tree-part = { $part } of { $whole }
tree-progress = Step of the search
tree-first = To the start
tree-back = Step back
tree-last = To the end
tree-cuts = Cuts: { $count }
tree-root = Root
tree-enter = { $side ->
    [min] MIN chooses here, and seeks the lowest value.
    [chance] Chance acts here, so the values are averaged.
   *[max] MAX chooses here, and seeks the highest value.
}
tree-first-window = Neither side is sure of anything yet: α = { $alpha }, β = { $beta }.
tree-window = From above come α = { $alpha } and β = { $beta }.
tree-gives = { $bound ->
    [least] { $move } gives at least { $value }.
    [most] { $move } gives at most { $value }.
   *[exact] { $move } gives { $value }.
}
tree-best = { $side ->
    [min] The lowest so far is { $best }.
   *[max] The highest so far is { $best }.
}
tree-alpha-rises = So α rises to { $alpha }.
tree-beta-falls = So β falls to { $beta }.
tree-cut-min = MIN can hold MAX to { $best } here, but higher up MAX is already sure of { $alpha }. Since β ≤ α, MAX gains nothing by coming here. Cut off: { $moves }.
tree-cut-max = MAX can get at least { $best } here, but higher up MIN can already hold it to { $beta }. Since α ≥ β, MIN gains nothing by coming here. Cut off: { $moves }.
tree-end = The search is over, and the value is { $value }.
tree-choice = { $side ->
    [min] MIN chooses { $move }.
   *[max] MAX chooses { $move }.
}
tree-key = α: what MAX is sure of · β: what MIN is sure of · ✂ cut off · ≥ ≤ a bound
tree-game-key = #2 a win for MAX in two · #-1 a loss in one · a fraction is an estimate

## Matchboxes

matchbox-play = Play it
matchbox-progress = How it learns
matchbox-contents = Its boxes
matchbox-mode = How it learns
mode-beads = Lose a bead
mode-relay = Never resign
mode-sequential = Try moves in order
mode-reward = Reward and punish
matchbox-seat = The machine moves
matchbox-seat-0 = first
matchbox-seat-1 = second
matchbox-partner = Sparring partner
matchbox-symmetry = Use symmetry
matchbox-train = Train: { $games }
matchbox-forget = Start afresh
matchbox-again = New game
matchbox-wins = It won
matchbox-losses = It lost
matchbox-beads = Beads
matchbox-bead-count = Beads
lab-games = Games
matchbox-chart = Its wins less its losses, game by game
matchbox-empty = A box is made the first time that the machine meets a position.
matchbox-won = The machine wins.
matchbox-lost = You win, and the machine learns.
matchbox-resigns = Its box is empty, so it resigns.
matchbox-name = Machine
matchbox-left = Another design needs other boxes, so this is a new machine. “{ $name }” stays in the list with all that it has learnt.
matchbox-retry = Try again
matchbox-gives-up = Its first box is empty: it has lost with every first move, and resigns at once.
matchbox-this-game = Its turns in this game
matchbox-last-game = Its turns in the last training game
matchbox-drew = It drew a bead for move { $move } ({ $own } of { $all } in the box).
matchbox-mirrored = On this board, which is turned or mirrored, that is { $move }.
matchbox-removed = It lost, so this bead is removed.
matchbox-refilled = That emptied its first box, which gets a new bead for each move.
matchbox-added = Beads added as a reward: { $beads }.
matchbox-key = A ring marks the bead that was drawn, a cross one that was removed, and a plus one that was added.
matchbox-learns-beads = The machine draws a bead at random, and makes its move. After a loss, the last bead that it drew is removed. With an empty box it resigns.
matchbox-learns-relay = The machine draws a bead at random, and makes its move. After a loss, the last bead that it drew from a box with a choice is removed, so no box is ever empty.
matchbox-learns-sequential = The machine always takes the first bead in the box. After a loss, the last bead that it took from a box with a choice is removed.
matchbox-learns-reward = Each move starts with four beads, and the machine draws one at random. Every move that it made gains three beads after a win and one after a draw, and loses one after a loss.

## Patterns

patterns-knowledge = Knowledge
patterns-discovered = Found by itself
patterns-classic = Given to it
patterns-classes = Classes
patterns-all-classes = Show all: { $count }
patterns-count = Patterns
patterns-class-count = Classes
patterns-positions = Positions: { $positions }
patterns-key = Black stones belong to the side that has the pattern, a bare crossing is empty, and “?” may hold anything. A pattern counts in any direction. Each percentage is the share of the points won by the side to move.
patterns-classes-key = Every position is in exactly one class: the one whose statements are all true of it. A class that has seen few positions gets a more cautious score than they alone would give.
patterns-numbered = Pattern { $number }
pattern-short-attack = A four (short attack)
pattern-long-attack = An open three (long attack)
patterns-none = { $side ->
    [mover] The mover has none
   *[other] The opponent has none
}
patterns-at-least = { $side ->
    [mover] The mover has at least { $least }
   *[other] The opponent has at least { $least }
}
patterns-at-most = { $side ->
    [mover] The mover has at most { $most }
   *[other] The opponent has at most { $most }
}
patterns-exactly = { $side ->
    [mover] The mover has exactly { $least }
   *[other] The opponent has exactly { $least }
}
patterns-between = { $side ->
    [mover] The mover has { $least } to { $most }
   *[other] The opponent has { $least } to { $most }
}
patterns-not-all = Not all of this at once:
patterns-and = and
patterns-or = or

## The beetle

beetle-keys = The maze. The arrow keys move, and Space builds or removes a wall.
beetle-key = The ring is the exit. The stronger a cell's orange, the more often the beetle has been there.
beetle-count = Steps
beetle-best = Your best
beetle-watch = Watch it walk
beetle-scatter = A random maze
beetle-harden = Let igrok make it harder
beetle-clear = Clear
beetle-rule = Among equal cells it takes
beetle-classic = up, then left
beetle-buglab = straight on (Buglab)
beetle-random = any, by lot
beetle-name = Maze
beetle-download = Download

## The guessing game

guess-mind = What it suspects
guess-mode = It chooses questions
guess-tree = By a tree
guess-bayes = By probabilities
guess-type-thing = Its name
guess-type-question = A question
guess-things = Things
guess-questions = Questions
guess-search = Find in the lists
guess-more = and { $count } more
guess-no-tree = It knows nothing yet.
guess-large-tree = This tree is too large to draw here. “igrok guess tree” prints it.

## The attribute learner

classify-ask = Think of an object. What does it have?
classify-example = wheels, doors, a gun
classify-other = Something else
classify-learnt = Thank you. I have changed my lists.
classify-lists = What it knows
classify-any = Any object
classify-shared = Common: { $attributes }

## The bases of those two

base-name = Base
base-usual = Main base
base-mend = Change
base-help = Choose any entry to change or delete it. The arrows beside the base undo and redo.
base-tree = Its tree
