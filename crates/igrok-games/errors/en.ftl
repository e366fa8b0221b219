### Errors. Each is a cause or a place, with no full stop.

## Settings

needs-number = `{ $key }={ $text }` needs a number from { $least } to { $most }
needs-choice = `{ $key }={ $text }` is not one of: { $choices }
takes-no-settings = { $name } has no setting `{ $key }`; it takes: none
unknown-setting = { $name } has no setting `{ $key }`; it takes: { $known }
not-key-value = the setting `{ $piece }` is not of the form key=value
comma-in-value = `{ $piece }` after `{ $key }={ $value }` is not of the form key=value; a comma starts the next setting, so write a list as 3-4-5, a fraction as 0.5, and other text with commas in double quotes
setting-twice = the setting `{ $key }` is given twice

## Files

no-built-in-book = { $game } has no such book
model-too-large = it is larger than any model or book, over 64 MB
line-too-long = a line is longer than 4 MB
not-text = this is not a text file

## Places in a record

line = line { $line }
fen-tag = line { $line }, FEN tag
line-ply-move = line { $line }, ply { $ply }, move `{ $text }`
before-first-move = line { $line }, before the first move
variation-of-ply = line { $line }, variation of ply { $ply }
move = move `{ $text }`

## Faults of a record

nothing-to-replace = there is no move before it for it to replace
outside-variation = it is outside the variation's brackets
number-of-other-side = its number gives it to the side that is not to move
may-be-result = { $error }; if it is the result, put it on a line of its own
too-many-plies = the game is too long: the limit for this kind is { $most } plies
game-too-long = the game is too long: the limit is 4 MB
rest-unread = { $error }, so nothing after this line is read
move-or-row = `{ $number }` may be a move or a move's number; the row before is { $last }
closes-nothing = `{ $bracket }` closes nothing
bad-tag = a tag is not of the form [Name "value"]
open-comment = a comment's `{"{"}` is never closed
open-variation = a variation's `(` is never closed
move-or-number = `1` may be a move or a move's number; write the number as `1.`, before the first move
short-row = this row has one move, and others have two
uneven-rows = a column counts the rows, but they are not each a number and then two moves
no-such-format = this program has no game that is written in that format
