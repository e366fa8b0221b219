### Errors, warnings and their fixes, in lower case and with no full stop.

## Around a cause

line-column = line { $line }, column { $column }
file-line-column = in { $file }, line { $line }, column { $column }
with-fix = { $cause }; { $fix }
did-you-mean = did you mean `{ $name }`?
in-rule = { $cause } in the rule `{ $rule }`
in-condition = { $cause } in `{ $condition }`

## Characters and words

text-too-long = the text is longer than the limit of 256 MB
open-bracket = this `[` is never closed
close-name = put `]` after the name
open-quote = this quote is never closed
close-quote = put `"` after the text
stray-sign = `{ $sign }` has no meaning here
write-keyword = write `{ $word }`
write-fraction = write a fraction, such as 0.9
lone-question-mark = a variable has its name right after the mark, as in ?x; a question goes in "quotes"
bracket-sign = a name with such a character goes in [brackets]
number-too-large = overflow: the largest number is { $most }
bad-escape = this backslash escapes nothing
double-backslash = for a backslash, write two
open-brace = this brace is never closed
close-brace = close it after the value, or put a backslash before it

## What the parser needs. `$need` is one of the `need-` clauses.

but-found = { $need }, but there is `{ $found }`
but-ends = { $need }, but the statement ends
need-token = `{ $token }` is needed here
need-keyword = one of `{ $words }` is needed here
need-end = the end is needed here
need-statement-end = the end of the statement is needed here
need-name = a name is needed here
need-number = a number is needed here
need-variable = a ?variable is needed here
need-operand = a name, a number or a ?variable is needed here
need-condition = a condition on a ?variable is needed here
need-question = the question is needed here
need-file-name = a file's name in "quotes" is needed here
need-comma-or-bracket = `,` or `)` is needed here
join-conditions = join conditions with `{ $word }`
put-or-indent = put `{ $word }` here, or indent the next line so that it goes on with this one
two-comparisons = write two comparisons, joined with `{ $word }`
put-keyword = put `{ $word }` here; a name of several words goes in [brackets]
put-sign = put `{ $sign }` here
no-else = there is no “else”; write a second rule with `{ $word }`
no-commas = a number has no commas, and conditions or conclusions are joined with `{ $word }`
one-per-line = each statement takes a line, and a name of several words goes in [brackets]
bracket-keyword = to use a keyword as a name, put it in [brackets]
close-bracket = close the bracket; a name of several words goes in [brackets]
quote-question = put it in "quotes" after the name
remove-comma = remove the comma
write-decimal-point = write a fraction with a point, as in 3.5
bracket-words = a name of several words goes in [brackets], and the question after it in "quotes"

## Statements

too-many-arguments = there are more arguments than the limit of { $most }
too-deep = this is nested more deeply than the limit of { $most }
name-a-part = give a part of it a name of its own
full-stop = a statement ends without a full stop
remove-full-stop = remove the `.`
bad-range = a range goes upwards, and has at most { $most } numbers
unknown-language = the languages of keywords are `en` and `ru`
language-not-first = `language` must be the first statement
move-to-top = move it to the top
unknown-opener = no statement starts with `{ $word }`
declare-russian = for Russian keywords, start the file with `language ru`
belongs-in-block = it belongs on an indented line of a `{ $puzzle }` or a `{ $plan }`
not-a-fact = this is not a fact
not-a-plain-fact = this is not a plain fact
write-fact = write `name = value` or `name(a, b)`
bad-certainty = a certainty is a number from 0 to 1
write-point = write it with a point, as in 0.9

## Included files

no-file = there is no file `{ $name }` to include
not-included = `{ $name }` cannot be included: { $cause }
too-many-files = the included files pass the limit of { $most }
included-russian = `{ $name }` has Russian keywords, but the main file has not

## Rules

asked-twice = `{ $name }` is asked twice
remove-one = remove one of the two
bad-conclusion = this cannot be concluded
conclude-no = rules only add facts: conclude `name = { $word }`
write-conclusion = write `name` or `name = value`; for a choice, write two rules
unnamed-frame = a rule must name the frame that it concludes
too-many-alternatives = the `or`s here combine in more ways than the limit of { $most }
split-alternatives = let each group of alternatives be a rule of its own
too-many-conditions = there are more conditions here than the limit of { $most }
split-conditions = let some of them be a rule of their own
quantifier-in-rule = `every`, `some` and `count` belong in a puzzle or a plan
variable-is-any = in a rule, a ?variable already stands for any value, and `{ $word }(?x: CONDITION)` counts them
value-for-condition = this is a value, not a condition
compare-it = compare it with something
condition-for-value = this is a condition, but a value is needed here
unbound-variable = nothing gives ?{ $name } a value
bind-by-condition = add a condition without `{ $word }` that says what ?{ $name } is
cycle = { $tie ->
    [default] a default
    [not] `not`
    [sum] a sum
    [aggregate] a count, a sum, a least or a greatest value
    [priority] a priority
    [evidence] `evidence`
   *[arithmetic] arithmetic in a conclusion
} may not lie on a cycle, but here each needs the next: { $steps } → { $first }
more-steps = { $steps } → { $count } more
rename-conclusion = conclude something with another name

## Drawing conclusions

name-in-arithmetic = arithmetic on a name
division-by-zero = division by zero
overflow = overflow
long-text = a text passes the limit of { $most } bytes
too-many-facts = the facts pass the limit of { $most }
too-many-values = the facts' values pass the limit of { $most }
too-many-ways = the ways in which the conditions hold pass the limit of { $most }
no-memory = the memory runs out after { $facts } { $facts ->
    [one] fact
   *[other] facts
}
too-much-work = the work passes the limit of { $most } tries
clash = contradiction: both `{ $first }` and `{ $second }` are certain
rank-the-rules = make the two conditions exclude each other, or give the rules different priorities (a rule with none has 0)
never-broken = contradiction: `{ $rule }` is broken
link-cycle = `{ $link }` may have no cycle, but { $chain }

## Queries, answers and edits

not-asked = nothing asks `{ $name }`
unknown-name = the file has no such `{ $name }`
arguments-in-file = in the file it has { $count } { $count ->
    [one] argument
   *[other] arguments
}
bad-arguments = `{ $name }` needs finite numbers, and at most 15 arguments
answer-not-number = `{ $answer }` is no answer to `{ $name }`, which takes a number
answer-not-offered = `{ $answer }` is no answer to `{ $name }`, which takes one of: { $choices }
input-not-number = the input `{ $name }` takes a number, not `{ $value }`
input-not-offered = the input `{ $name }` cannot be `{ $value }`; it takes one of: { $choices }
not-an-input = the file has no input `{ $name }`
declare-input = declare it: `{ $word } { $name }`
save-version = this save has format `{ $version }`, which this version of igrok cannot read
not-only-facts = saved facts are facts alone, but this has other statements too
no-statement-on-line = no statement starts on line { $line }
no-thing = there is no thing `{ $name }`

## Methods

no-method = there is no method `{ $name }`
method-calls-itself = `{ $name }` calls itself
no-version = no version of the method fits `{ $call }`
several-versions = several versions fit `{ $call }`, and none is the most specific
add-version = add one for the object's own frame
unknown-value = `{ $effect }` needs a value that is not known
no-change = this changes nothing
write-change = write `?x.slot = value`, `{ $not } FACT` or `{ $new } ?y { $is } FRAME`

## Warnings

never-holds = nothing in the file makes `{ $text }` hold, so this rule cannot fire by it
denial-always-holds = nothing in the file makes `{ $text }` hold, so its `not` always holds
arguments-elsewhere = elsewhere it has { $count } { $count ->
    [one] argument
   *[other] arguments
}
unread-answer = no rule reads the answer to this question
word-for-number = this compares with the word `{ $word }`, and not with its value
add-zero = write `{ $word } + 0`
word-for-value = this concludes the word `{ $word }`, and not its value
read-value = add the condition `{ $word } = ?value` and conclude `?value`, or put the word in "quotes"
word-for-variable = this is the word `{ $word }`, and not the variable `?{ $word }`
add-question-mark = write `?{ $word }`, or put the word in "quotes"
unknown-parent = nothing says what `{ $name }` is
below-threshold = this rule cannot fire: its certainty is below the threshold of { $threshold }
exclusive-conditions = this rule cannot fire: its conditions exclude each other

## Why an `expect` line fails

does-not-hold = it does not hold
holds-instead = what holds is: { $facts }
other-certainty = its certainty is { $cf }
clues-contradict = the clues contradict each other
clues-rule-out = the clues rule it out
clues-leave-open = the clues leave it open
other-length = the shortest plan has { $length } { $length ->
    [one] step
   *[other] steps
}
unreachable-goal = there is no plan

## Puzzles and plans

no-puzzle = there is no puzzle `{ $name }`
no-plan = there is no plan `{ $name }`
declared-twice = `{ $name }` is declared twice
too-many-variables = this passes the limit of { $variables } variables, with { $values } values in all
no-set = there is no set `{ $name }`
declare-set = declare it: `{ $word } { $name }: a, b, c`
bad-set-size = a set has from 1 to { $most } values
undeclared = nothing declares `{ $name }`
declare-variable = declare it with `{ $word }`, or put it in a set
not-yes-or-no = `{ $name }` is not yes or no
compare-with-value = compare it with one of its values
number-for-condition = this is a number, not a condition
bind-by-quantifier = bind it with `{ $every }` or `{ $some }`, or as an action's parameter
impossible-value = `{ $name }` can never be `{ $value }`
its-values = its values are { $values }
too-many-terms = spelt out, the formulas pass the limit of { $most } terms
complex-argument = an argument must be a constant or one variable
no-variable = there is no `{ $name }`
check-arguments = check its arguments against the declaration
too-many-argument-ways = the arguments combine in more ways than the limit of { $most }
too-many-value-ways = the values here combine in more ways than the limit of { $most }
too-many-clauses = the puzzle passes the limit of { $most } clauses
split-sum = write a long sum as several short ones, such as columns with carries
puzzle-too-hard = the puzzle is too hard: the solver passed its limit of { $most } steps
no-goal = the plan has no goal
add-goal = add a line `{ $word }: ...`
too-many-tries = the search passed its limit of { $most } tries
too-many-states = the search passed its limit of { $most } states
narrow-search = dividing the goal, or searching from both ends, looks at fewer
sets-no-state = this sets no state
write-assignment = write `name = value`, for a name that `{ $word }` declares
unknown-action = `{ $action }` is not one of the plan's actions
not-an-action = this is not one of the plan's actions
cannot-act = `{ $action }` cannot be done here
not-in-block = this cannot be worked out inside a puzzle or a plan
conclude-outside = let a rule conclude it, and read that fact here
bad-start = a start gives one variable a constant value
no-start = `{ $name }` has no start among its values
add-start = add `{ $word } VALUE` to its declaration, or a line `{ $word }: ...`

## Dice

dice-number-too-large = this number passes the limit of { $most }
dice-needed = a number is needed here, or dice such as 3d6
no-sides = a die needs its sides, as in d6
too-many-dice = the limit is { $dice } dice and { $totals } different totals
not-a-roll = this is no part of a roll such as 3d6+2>=12

## Mazes

maze-too-large = the maze passes the limit of { $most } cells on a side
maze-too-small = a maze needs at least three rows of three cells, walls included
second-start = a second start
bad-cell = `{ $mark }` is not `#` (a wall), `.` (a free cell) or `S`
uneven-row = this row has { $length } { $length ->
    [one] cell
   *[other] cells
}, but the first has { $width }
wall-gap = the outer wall has a gap here
start-is-wall = the beetle starts here, but it is a wall
exit-is-wall = the maze is sealed: its exit is a wall
no-way-out = the maze is sealed: no way leads from here to the exit

## Dragons

two-parents = `{ $name }` has two parents, but a hierarchy must be a tree
no-hierarchy = it has no hierarchy; write frames such as `frame blue is colour`
too-many-concepts = the concepts pass the limit of { $most }
too-many-pairs = the concepts times the dragons pass the limit of { $most }
not-in-hierarchy = no hierarchy has `{ $word }`
same-hierarchy = `{ $other }` and `{ $name }` are of one hierarchy; give one of them
