### The Logic page: its files, its panels and its reference.

example-quest = A quest for a game
rules-document = File
rules-download = Download
rules-in-english = With English keywords
rules-in-russian = With Russian keywords
rules-reference-tab = Reference
rules-play-tab = Play
rules-open-reference = Open the reference
rules-completions = Completions. Tab takes one
rules-in-included = { $file }, line { $line }: { $text }
rules-with-answers = with the answers { $answers }: { $text }
rules-no-errors = No errors.
rules-unsound = Some answers lead to an error in this file, so do not rely on the result.
rules-no-verdict-depends = This file asks questions, but has no conclusion to count: each has variables, is a calculation, or does not depend on the answers.
rules-answered = your answer
rules-from-steps = { $count ->
    [1] from step { $steps }
   *[other] from steps { $steps }
}
rules-why-not = Why “{ $fact }” could not be concluded
rules-no-goal = No rule concludes anything yet, so there is nothing to find out.
rules-no-plan = This file has no plan to play. Take the adventure or the river crossing from the examples.
rules-try = Open as a file
rules-step-of = Step { $step } of { $steps }
rules-step-first = To the start
rules-step-back = A step back
rules-step-next = A step on
rules-step-last = To the end
puzzle-start = Nothing is known yet. Step on to see the table fill.
puzzle-answer = The answer
puzzle-is = { $name } is { $value }.
puzzle-has = yes
puzzle-has-not = no
plan-start = The start
plan-state = The state
plan-hint = Hint
plan-hinted = A shortest way goes on with: { $action }
plan-lost = No way leads from here to the goal. Go back.
plan-done = You have reached the goal. Steps: { $steps }.

## The reference. Each part has a sample in `samples.js`.

reference-adviser = An adviser
reference-adviser-text = Write a question for each thing that must be asked, and a rule for each conclusion, one to a line. Then open Consult: it asks only what the answer depends on. A question takes yes or no, one of a list, or a number. A conclusion may serve as another rule's condition. Tab completes a word as you type.
reference-names = Names and conditions
reference-names-text = A name is one word, or several in square brackets; letter case does not matter. Write a word the same way everywhere. Conditions compare with = != < <= > >= and may use + - * / and round brackets. A fraction has a point: 3.5. A long statement goes on over indented lines, and # starts a comment.
reference-priority = Choosing one of several
reference-priority-text = The order of rules means nothing, and there is no “else”. If two rules give one name different values, that is a contradiction. Make their conditions exclude each other, or give them priorities: the highest decides. A rule that states no priority has 0, so a line with priority -1 and no condition is the answer when nothing else fits. That includes “Don't know”: a rule that needs the answer does not fire.
reference-certainty = Certainty
reference-certainty-text = A rule may be only likely, from 0 to 1. Uncertain values do not contradict each other: all are shown, the likeliest first. Those below 0.2 are dropped.
reference-tests = Tests and bans
reference-tests-text = An expectation is checked as you type, with the answers that it names. A ban makes a state of affairs an error.
reference-variables = Facts and variables
reference-variables-text = A fact may have arguments. A word after ? is a variable, which stands for anything that fits. It needs its ? in the conclusion too.
reference-aggregates = Counts and sums
reference-aggregates-text = Before the colon comes what to count, add up or compare, and after it the condition.
reference-texts = Texts
reference-texts-text = A text keeps its capitals and spaces. What stands in braces is replaced by its value.
reference-scores = Questionnaires
reference-scores-text = A score adds up points. Rules can read it, or its share of all the scores.
reference-frames = Frames
reference-frames-text = A frame passes its slots on to its heirs, and the nearest frame wins. A method changes facts when a game calls it.
reference-inputs = Rules in a game
reference-inputs-text = An input is a fact that the game supplies. To use the rules of another of your files, write include "its name" on a line of its own.
reference-puzzle = Puzzles
reference-puzzle-text = Declare what is unknown and write the clues, on indented lines. Solve shows the deduction, and tells the answer in your words.
reference-plan = Plans
reference-plan-text = Declare the state, the actions and the goal. Solve finds the shortest way, and Play lets you try it yourself.
