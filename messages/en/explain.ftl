### `banrye explain`, on a terminal. A run "by the rules" follows the statement, and a "mistaken"
### one makes a known mistake. The two "part" at the first step whose results differ.

explain-bad-step = expected a step such as 3, or a range such as 3-5
explain-backward-range = the range runs backwards; did you mean { $range }?
explain-no-such-step = there is no step { $step }; this run has steps 0 to { $last }
explain-several-cases = it holds { $count } cases in the exam room's layout, and only one can be played. A program that fails only on them in a row keeps some state from one case to the next
explain-wrote-page = Wrote { $path }; open it in a browser.
# $mistake is a clause that describes the mistake, and $name is what `--mistake` takes.
explain-premise = The mistaken run behaves as if { $mistake } ({ $name }).
explain-adds-nothing = On this input, { $name } adds nothing to the other mistakes.
# The heading of a list of such clauses.
explain-mistakes = With --mistake NAME, { $problem } is played as if:
explain-corners = <em>Corners that this input hits:</em> { $hit } of { $total }
explain-corners-in-doubt = <em>Corners that this input hits:</em> { $hit } of { $total }, those of inputs in doubt included
explain-doubt = This input is in doubt:

## The steps

story-legend = How to read the boards
story-step = Step { $number }
story-step-right = Step { $number }, by the rules
story-step-mistaken = Step { $number }, mistaken
# $heading is one of the three above.
story-step-after-end = { $heading }: this run has already ended.
# A step in one line. $title is such as "Golem 3", and $gist is one or more whole sentences.
story-outline = Step { $number }: { $title }. { $gist }
story-parting = === The runs part here, at step { $number } ===
story-then-right = Then, by the rules:
story-then-mistaken = Then, mistaken:
story-and-so-on = ... and so on, to step { $last }.
story-abridged = To see a step's boards and reasons, add --step N or --step A-B. --all plays every step in full, and --html FILE draws them on a page.
# Over a board that is too wide to show whole. It has $columns columns.
story-part-of-board = { $caption } (columns { $left } to { $right } of { $columns }; --html draws them all)

## How the runs end

story-runs-part = The runs part at step { $step }.
story-runs-part-but-end-alike = The runs part at step { $step }, but end alike.
story-only-endings-differ = The runs differ only in how they end.
story-runs-never-part = The runs never part: this input does not show the mistake.
story-answer = Answer:
story-answer-right = Answer by the rules:
story-answer-mistaken = Mistaken answer:
# This and the next stand in the place of an answer.
story-no-output = (nothing is printed)
# $reason is a clause that says why the run cannot go on.
story-crash = none, since { $reason }
