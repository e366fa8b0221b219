## Places

field = `{ $name }`
in-text = { $name }, { $error }
named-game = game `{ $name }`
numbered-game = game { $number }
game-in-file = { $file }, game { $number }
line-in-file = { $file }, line { $number }
player = player `{ $name }`
move = move { $number }, `{ $text }`
line = line { $number }
variant-tag = line { $line }, Variant tag
ply = ply { $number }
order = order { $number }
lesson = lesson { $number }
line-and-column = line { $line }, column { $column }
base = base `{ $name }`
document = `{ $name }`
on-the-web = on the web
the-body = the body
the-position = the position
the-clock = the clock
the-opponent = the opponent
the-maze = maze
the-rules = rules
reason-line = a reason's line
scratch = the packed positions, which are kept beside --out while training

## The host

gone = the input or the output has been closed
no-files = files cannot be written here

## Requests

no-route = there is no such route
route-of-game = this route is for { $game }
unknown-field = there is no such field; this route takes: { $known }
no-fields = there is no such field; this route takes: none
field-needed = this field is needed
not-a-choice = it is one of: { $choices }
outside-limits = { $name ->
    [moves] the number of moves, { $number },
    [attributes] the number of attributes, { $number },
    [orders] the number of turns, { $number },
   *[other] { $number }
} is outside the limits, { $least } to { $most }
takes-number = `{ $key }` takes a whole number, not `{ $text }`
web-players = the players are: { $players }
text-too-long = the text is longer than the limit of { $most } { $most ->
    [one] byte
   *[other] bytes
}

## Games and records

no-such-game = there is no such game; there are: { $games }
record-of-other-game = the record is of { $variant }, not of { $game }
unknown-variant = the variant `{ $variant }` is not one that igrok plays
game-not-shown = the record does not show which game it is: give --game, one of { $games }
no-game-in-text = there is no game in the text
too-many-games = the text has more than the limit of { $most } { $most ->
    [one] game
   *[other] games
}
not-a-result = a result is 1-0, 0-1 or 1/2-1/2
hands-unknown = every hand must be known here; `analyse` and `beliefs` work from one

## Studies

numbered-chapter = chapter { $number }
study-name-length = a study's name has 1 to { $most } characters
chapter-damaged = the chapter is damaged
chapter-version = the chapter is in format { $version }, which this igrok cannot read
parent-comes-first = a move must come after the one that it follows
bad-tag-name = a tag's name needs a letter or a digit
not-base64 = this is not Base64

## Players

no-such-player = { $game } has no such player; it has: { $players }
no-such-technique = `{ $key }={ $name }` is not one of: all, guesses, { $techniques }
file-or-model = give `file` or `model`, not both
level-or-elo = give `level` or `elo`, not both
no-ratings = the levels of { $game } have no ratings; give `level` from 1 to 10
other-design = it holds a machine of another design ({ $design }); give another file
no-move-after-end = there is no move: the game is over, { $result } ({ $rule })
no-move-to-choose = there is no move to choose: chance is to act
no-move-to-judge = there is no move to judge: chance is to act
chose-illegal-move = the player chose the illegal move { $text }

## Learning

no-terms = `{ $player }` has no named terms to tune in { $game }
no-margins = `{ $player }` has no margins to tune in { $game }
no-inputs = it lists no inputs for a network
sites-have-one-width = a network over sites has only one width
only-two-teams = this is for two teams, and { $game } has more
no-endings = { $game } has no endgame databases to build
too-many-pieces = the databases of { $game } go up to { $most } pieces
no-built-in-net = it has no built-in network
nothing-to-learn = the data has no calm, scored position to learn from

## A game with a person

bad-time-control = a clock is SECONDS, SECONDS+INCREMENT or MOVES/SECONDS, as in 2+0.02; SECONDS may be M:SS, as in 40/1:00
bad-clock = a clock is SECONDS or SECONDS+INCREMENT, as in 300+3
name-has-controls = a name cannot have control characters
name-length = a name has 1 to 60 characters
no-such-seat = { $game } has seats 0 to { $last }
game-over = the game is over
not-your-move = it is not your move
game-went-on = the game has gone on since that position
no-move-to-undo = there is no move to take back
reasons-secret = the computer's reasons would show its hand
not-moved-yet = the computer has not moved yet

## The store

game-damaged = game { $id } is damaged
stored-without-seats = it has no seats
stored-wrong-seat = it has no such seat
not-among-records = it is not in the store
review-damaged = its review is damaged ({ $error }); `igrok history review --again` makes a new one
no-games-of = there is no game of `{ $name }`
no-games-of-but = there is no game of `{ $name }`; the commonest names are: { $names }
no-drills = { $game } has no drills
no-such-drill = there is no drill `{ $name }`; there are: { $drills }
profile-damaged = the { $game } profile of `{ $person }` is damaged
base-damaged = base `{ $name }` is damaged
base-needs-name = a base needs a name
document-name-length = a name has 1 to { $most } characters
document-name-taken = this name is taken
document-changed = it has been changed elsewhere; open it again
no-such-document = nothing is kept under this name
no-change-to-undo = there is no change to take back

## The laboratory

bad-taught-text = the text needs a word or more, and at most { $most } { $most ->
    [one] character
   *[other] characters
}
same-answer = { $thing } has the same answer to that question
not-in-base = the base does not have this, or no longer does
already-in-base = the base has this already
edit-does-not-fit = `rename` and `remove` take one name, and `answer` takes a thing and a question
last-object = the last object cannot be deleted
one-attribute = an attribute cannot have a comma or a semicolon
no-numbers = a tree needs numbers for its leaves, as in (5 6) (3 9)
not-a-leaf = `{ $word }` is not a whole number from -{ $most } to { $most }
bracket-not-opened = this bracket was never opened
bracket-not-closed = this bracket is never closed
empty-brackets = there is nothing in these brackets
numbers-too-large = the tree passes the limit of { $nodes } nodes or { $levels } levels
maze-too-large = the maze passes the limit of { $most } { $most ->
    [one] cell
   *[other] cells
} on a side
too-many-lessons = the lessons pass the limit of { $most } { $most ->
    [one] game
   *[other] games
}
lessons-too-long = the lessons pass the limit of { $most } { $most ->
    [one] ply
   *[other] plies
}
needs-short-game = the machine needs a short game for two
own-matchbox = it has a `matchbox` of its own

## Rules

answer-one-of = the answer is one of: { $choices }
answer-number = the answer is a number
answer-yes-no = the answer is yes or no
not-connected = nothing connects `{ $from }` with `{ $to }`
does-not-hold = `{ $fact }` does not hold; `igrok rules why` says what stops it
graph-too-large = it is too large to draw: the limit is { $most } boxes and arrows
not-for-two = this game is not for two people at one board
numbered-study = study { $number }
not-among-studies = it is not in the store
not-in-store = there is no such game in the store
changed-elsewhere = it has been changed or deleted elsewhere; open it again

row-damaged = this item of the store is damaged: { $error }
browser-store = this browser's store
not-a-backup = it is not a backup of igrok
newer-backup = a newer igrok made this backup (version { $version }); update igrok to restore it
backup-damaged = the backup is damaged or cut short: { $error }
body-too-large = the body: the limit is { $most } { $most ->
    [one] byte
   *[other] bytes
}
