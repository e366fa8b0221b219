## Labels

error = error
warning = warning

## Places

standard-input = standard input
standard-output = standard output
the-terminal = the terminal
position-in-file = { $file }, position { $number }
column-in-file = { $file }, column `{ $heading }`
cell-in-file = { $file }, line { $line }, column `{ $heading }`
line = line { $number }
the-opening = the opening
the-operations = the operations
the-roll = the roll
stored-maze = the stored maze
beliefs-of = the beliefs of `{ $player }`
name-or-question = a name or a question
a-step = a step

## Files

not-utf8-line = that line is not UTF-8 text
file-too-large = it is larger than the limit of 256 MB
name-not-unicode = its name is not Unicode
must-be-file = it must be a file
is-an-input = that is one of the input files
shared-file = only one player at a time can learn into a file, and nothing else can be written there
made-meanwhile = another program has made this file meanwhile
file-busy = another process is writing to it; give another file
other-content = it holds something other than { $kind }; give another file

## What a file should hold, as the kind in other-content

kind-maze = a maze
kind-export = an export of this base
kind-book = an opening book
kind-classes = classes
kind-network = a network
kind-endings = endgame databases
kind-margins = a tuning of margins
kind-machine = a machine
kind-selfplay = self-play data
kind-tactics = tactics
kind-policy = a policy
kind-weights = weights
kind-document = a report or a worksheet of igrok's
kind-diagram = a diagram of igrok's
kind-records = game records as { $format }

## Records and positions

no-game-in-file = there is no game in it
no-position-in-file = there is no position in it
no-sound-game = there is no sound game to write, so it is left as it was
rif-only-read = RIF XML is only read, so this gets PGN
fault-in-game = { $file }, game { $number }, { $fault }
kept-as-comment = { $file }, game { $number }, { $fault }; it is kept as a comment
game-left-out = { $file }, game { $number }, { $fault }; the game is left out
other-result = the record says { $recorded }, but the rules give { $result }
two-results = its Result tag says { $tagged }, but its moves end with { $last }, which is kept
misnumbered = the number { $number } does not fit the moves before it; one may be missing, or written twice
games-not-followed = { $bad } of { $games } { $games ->
    [one] game
   *[other] games
} could not be followed to the end
positions-not-read = { $bad } of its positions could not be read
already-over = the game is already over ({ $rule })
no-operand = nothing comes after it
bad-mate-length = the length of a mate is a number of moves
open-quote = a quote is never closed

## Playing

not-kept = { $cause }. This game will not be kept
needs-file-name = it needs the name of a file
needs-move = it needs a move
nothing-to-resume = the history has no unfinished game of { $game }
of-other-game = it is of { $found }, not of { $wanted }
keeps-settings = game { $id } keeps its own seats, opponent, level and clock, whatever the flags say
goes-on-after-end = the game ended { $result }, and goes on from its last move
not-picked = it is not among those that --name and --game pick
no-stored-games = the store has no such games; name a file, or run `igrok history import FILE`
plays-in-none = `{ $name }` plays in none of these games. The commonest names are: { $names }. If one is theirs, run this again with `--as NAME`
no-puzzles = there is no puzzle to put on it
records-nameless = these records name no players. To give them to `{ $name }`, run this again with `--side white` or `--side black`
no-such-motif = none of these puzzles has the motif `{ $motif }`; they have: { $motifs }
only-svg = a diagram is SVG, so its file's name must end in .svg
games-left-out = { $bad } of { $games } games were left out

## Analysis

gives-no-values = it gives moves no values, so it cannot judge them
not-for-points = { $game } is not played for points
too-large-to-count = it is too large to count: the memory limit of { $hash } MB (--hash) was reached at { $positions } { $positions ->
    [one] position
   *[other] positions
}
node-limit = the work stopped at the limit of { $nodes } { $nodes ->
    [one] node
   *[other] nodes
} (--nodes)
no-tree-after-end = the game is over, so it has no tree
tree-too-large = the tree is too large to draw: it visits { $visited } and the limit is { $size } { $size ->
    [one] position
   *[other] positions
} (--size); --json only counts

## Dominoes

only-domino = this command is for domino
no-hand-known = no hand is known: give one as dealt, as in 00,04,11,12,26,36,56/?/?/? 0
no-hand-dealt = no hand has been dealt: give one, as in 00,04,11,12,26,36,56/?/?/? 0
needs-all-hands = a comparison needs all four hands
after-too-late = it can be at most { $last } in this hand
needs-four-lists = it needs four lists of tiles with `/` between them, as in ?/01,33/55/?
tile-twice = { $tile } is named twice
tile-not-hidden = { $tile } is not hidden: it is on the table, or in the hand of the seat that looks

## Matches and outside engines

needs-two-teams = a match needs a game of at least two teams
opponent-exists = it holds a network already: go on from that with `--from`, or choose another name
gtp-needs-othello = GTP engines play Othello alone
gtp-refused = the engine refused `{ $command }`: { $answer }
needs-open-game = it needs to see the whole position, which { $game } hides
empty-shard = there are more shards than pairs of games, and this one gets none
forfeit = `{ $player }` forfeits: { $fault }
needs-cmd = it needs `cmd=PATH`
no-such-folder = there is no such folder
open-quote-in-args = the quote in `{ $word }` is never closed; write a path with spaces as args="-x 'a b'"
only-gomoku = it plays only five in a row
did-not-start = `{ $program }` did not start: { $error }
no-such-option = `{ $program }` has no option `{ $name }`; it has: { $options }
engine-late = `{ $program }` gave no answer in time { $stage ->
    [handshake] during the UCI handshake
    [options] after its options were set
   *[start] after START
}
engine-ended = `{ $program }` ended{ $details } { $stage ->
    [handshake] during the UCI handshake
    [options] after its options were set
   *[start] after START
}
start-refused = `{ $program }` said `{ $line }` after START
brain-lacks-opening = the Gomocup protocol has no `opening={ $opening }`

## Learning

nobody-to-move = no player is to move, so nothing was written
no-book-move = the { $games } readable { $games ->
    [one] game gives
   *[other] games give
} no book move, so nothing was written
no-masks = only five in a row has masks to make classes of
wrong-checksum = its checksum is wrong, so it is left out
empty-data = it is empty, so it is left out
no-inputs = it lists no inputs for a network
other-network = it holds a network from another run; to go on from that, give it as --from search:model=FILE with another --out
other-run-in-folder = it holds another run ({ $recipe }); give another --out and --dir
other-files = it holds other files; give another --dir
recipe-difference = it was made with { $kept }, and this one has { $wanted }
earlier-kept = what it held is kept in { $copy }
stays-wider = a network is never narrowed, so it stays { $width } wide
no-generation-won = it is not written, since no generation beat { $player }; a larger --generations goes on with more games
from-random-weights = training started from random weights; to go on from the game's own network, give --from built-in and another --out
other-run-in-file = it holds another run ({ $recipe }); give another --out
other-games = it holds games of another run ({ $recipe }); give another --out
not-selfplay = it is not self-play data; give another --out
no-such-margin = `{ $name }` is not one of: { $margins }
bad-lead = `{ $word }` is not a lead from -2 to 2
bad-margins-line = a line starts with `run` or `leads`
own-matchbox = it has a `matchbox` of its own

## Spreadsheets

no-rows = it has no rows
no-headings = it has no headings, so its columns are numbered
only-headings = it has headings, but no thing under them
open-quote-here = a quote here is never closed
row-left-out = `{ $name }` was taken for a note or a sum, and left out
row-numbers-left-out = the column of row numbers differs for every thing, as an ID does, and was left out
ids-left-out = column `{ $heading }` differs for every thing, as an ID does, and was left out
row-without-name = this row has no name
cell-without-heading = `{ $cell }` stands in column { $column }, which has no heading
too-many-cells = it has more cells than there are headings
heading-twice = an earlier column has the same heading
neither-yes-nor-no = `{ $cell }` is neither yes nor no, so each value gets a question
too-many-answers = with a question for each of its values, the answers pass the limit of { $most }
no-question-row = no row names the questions, which are: { $questions }
no-column-answers = no column answers `{ $name }`
two-columns-answer = columns { $first } and { $second } both answer `{ $name }`
ambiguous-number = it may be { $one } or { $other }, and no other number shows which; give --decimal point or --decimal comma
rows-not-scored = { $bad } of its { $rows } { $rows ->
    [one] row
   *[other] rows
} could not be scored

## Rules

in-file = { $file }, { $fault }
with-answers = with the answers { $answers }: { $error }
expectation-fails = `{ $text }` fails: { $cause }
expectations-fail = { $count } of its expectations fail
try-dot = { $cause }; try --format dot
no-problems = it has no puzzle or plan
no-such-problem = its puzzles and plans are: { $names }
change-usage = it takes a line's number and a statement
nothing-to-remove = no such fact, frame or object is stored
no-change-to-undo = there is no change to take back
not-saved-over = it holds something else, so nothing was saved
changed-on-disk = it has changed since it was read, so nothing was saved; try `save OTHER-FILE`

## The laboratory

new-base = { $base } is new; the others are: { $others }
may-not-be-empty = it may not be empty
no-thing-or-question = no thing or question has that name; `igrok guess list` shows them
no-such-thing = no thing has that name
bad-answer = the answer is yes, no or ?
question-twice = another question has that text
guess-tree-too-large = its tree passes the limit of { $most } { $most ->
    [one] node
   *[other] nodes
} for this format
no-stored-maze = it has no maze for this rule yet; `igrok beetle design` makes one
harder-maze-kept = --out holds a harder maze, and was left as it is
bad-chance = a chance is from 0 to 1, written as 0.25, 25% or 1/4
chance-too-small = a chance above 0 must be at least 1e-307

## The store

set-home = set IGROK_HOME to a folder for the store
store-folder = the store's folder { $folder }
store-damaged = { $error }; the store is damaged, and was left as it is. Move it away to start a new one
unsound-pages = some of its pages are unsound
foreign-store = this is another program's database; it was left as it is
newer-store = this store has version { $version }, so it needs a newer igrok; it was left as it is
store-read-only = { $obstacle }, so the store can only be read
disk-full = the disk is full
file-size-limit = the limit on the size of files has been reached
disk-read-only = the disk is read-only
folder-read-only = its folder is read-only
file-read-only = the file is read-only

## The server

the-server = the server
server-threads = the server's threads
listening = listening on this computer
rule-engine = the rule engine
open-yourself = { $error }; open { $address } yourself
no-such-address = there is nothing at this address
other-host = Host: only 127.0.0.1:{ $port } and localhost:{ $port } are served
other-origin = Origin: pages of other sites may not use this server
takes-post = the API takes POST
takes-json = Content-Type: the API takes application/json
bug = igrok has a bug, which its terminal describes
server-busy = the server has too much waiting; try again in a moment
rules-need-room = the rules need more room than the web gives them; use `igrok rules`
rules-too-slow = the rules were stopped at the limit of { $seconds } { $seconds ->
    [one] second
   *[other] seconds
}; use `igrok rules`

backup-exists = there is such a file already; name a new one
