### The frame

app-language = Language
app-theme = Light or dark
app-sections = Sections
app-offline = The server does not answer. Is "igrok serve" still running?
app-close = Close
app-cancel = Cancel
app-open-file = Open a file
app-save = Save
app-delete = Delete
app-replace = Replace
app-send = Send
app-yes = Yes
app-no = No
app-unknown = Don't know
app-back = Back
app-again = Play again
app-restart = Start again
app-pause = Pause
app-game = Game
app-games = Games
app-position = Position
app-type-move = Type a move
app-make-move = Move
section-play = Play
section-study = Study
section-lab = Lab
section-rules = Logic
page-play = Choose a game
about-play = Every opponent here can tell you why it moved as it did.
page-study = Board
page-history = History
about-history = Your games, from here and from the terminal. Each is saved move by move.
page-profile = Profile
about-profile = What igrok has learnt about your play. It stays on this computer.
page-tree = Game tree
about-tree = Minimax looks at every line. Alpha-beta gets the same value and cuts off what cannot matter. Click a position to unfold it.
page-matchbox = Matchboxes
about-matchbox = A machine with a box for each position and a bead for each move. When it loses, a bead is taken away. Teach it by playing.
page-patterns = Patterns
about-patterns = The shapes by which the five-in-a-row learner judges a position, and how the side to move fares when each is on the board.
page-beetle = Beetle
about-beetle = The beetle always steps to the neighbouring cell that it has visited least. Draw walls to keep it from the exit for as long as you can.
page-guess = Guessing game
about-guess = Think of something, and it guesses. When it fails, you teach it a new question.
page-classify = Attributes
about-classify = Tell it what an object has, and it names the object. It learns only from its mistakes.
page-dragons = Dragons
about-dragons = Kind dragons give gold. They are those under one hidden name in each of these lists. Meet some, and find the names.
page-rules = Expert systems and logic
about-rules = Write knowledge as plain rules. It asks what it needs, and shows how it knows.

## Games, their settings and their players

setting-rules = Rules
value-standard = Standard
value-free = Free
player-search = igrok
player-classic = The classic program
player-mcts = Monte Carlo
player-minimax = Plain minimax
player-oneply = One move ahead
player-matchbox = An untaught matchbox machine
player-random = Random moves


## Study

verdict-good = Good move
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
history-none = No games yet.
history-plies = plies: { $plies }
history-win = Won
history-loss = Lost
history-draw = Drawn
history-open = Resume
history-sure = Delete this game?
history-more = Show more
profile-name = Your name
profile-keep = Learn from my games
profile-wipe = Forget everything
profile-sure = Forget all that has been learnt about you?
profile-none = A profile begins with your first finished game.
profile-wins = Wins
profile-draws = Draws
profile-losses = Losses
profile-plan = igrok's next style: { $style }. Moves that it now avoids: { $lessons }.
manner-plain = plain
manner-aggressive = aggressive
manner-solid = solid
manner-scheming = scheming
manner-hoarding = hoarding

## Dragons

dragons-meet = Meet a dragon
dragons-skip = Find a kind one
dragons-best = Let igrok choose
dragons-ask = Ask this dragon
dragons-name = These are the kind ones
dragons-met = Dragons met
dragons-none = None yet.
dragons-gold = Gold!
dragons-no-gold = No gold

## Rules

rules-file = The rule file
rules-examples = Examples
example-hiring = Hiring: an expert system
example-exchange = Shares: uncertain rules
example-character = A character quiz
example-probability = A chain of probabilities
example-birds = Birds: frames
example-adventure = An adventure: a net and a plan
example-zebra = Who owns the zebra?
example-train = Smith, Jones and Robinson
example-carroll = Lewis Carroll's sorites
example-river = Crossing the river
rules-sound = No errors. Expectations that hold: { $expects }.
rules-mend = Mend the error to go on.
rules-show = What to show
rules-consult-tab = Consult
rules-facts-tab = Facts
rules-net-tab = Net
rules-solve-tab = Solve
rules-verdicts-tab = Verdicts
rules-goal = What to find out
rules-start = Find out
rules-why-asked = Why do you ask?
rules-proof = How it knows
rules-in-file = stated in the file
rules-any-fact = Any fact, true or not
rules-count = Facts: { $count }. Click one for its proof.
rules-derived = Show what rules conclude
rules-no-net = This file has no frames or relations.
rules-no-verdicts = This file asks no questions.
rules-no-problem = This file has no puzzle or plan.
plan-method = Seek plans
plan-forwards = from the start
plan-backwards = from the goal
plan-both = from both ends
plan-divide = through middle states
history-together = Two at one board
profile-about-name = The games played with no name go to the first name typed. Type another to change people.
