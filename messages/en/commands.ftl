### What the commands say, apart from their help and the reports that have files of their own.

terminal-warning = warning:
terminal-error = error:
terminal-cannot-write = cannot write to standard output
# In the place of the middle of a long text. It is always at least two lines.
terminal-lines-left-out = [… { GROUPED($lines) } more lines …]
interrupted = interrupted

## A command line that cannot be parsed. $flag may be an argument, and $why is a `flag-bad-…`.

usage-no-value = '{ $flag }' needs a value
usage-bad-value = invalid value '{ $value }' for '{ $flag }': { $why }
usage-extra-value = '{ $value }' is one value too many for '{ $flag }'
usage-unknown-word = '{ $word }' is no flag or argument of this command
usage-unknown-command = there is no command '{ $command }'
usage-repeated = '{ $flag }' may be given only once
usage-conflict = '{ $flag }' cannot be used with '{ $other }'
usage-missing = this must be given too: { $flag }
usage-no-command = give a command, as in `banrye stress solution.py`
usage-not-unicode = a word of the command line is not valid Unicode
usage-other = the command line has a wrong number of values
# One of these two follows each of those.
usage-near = Did you mean '{ $near }'?
usage-see-help = Add --help to see what the command takes.

## The value of a flag

flag-bad-choice = give one of { $values }
flag-bad-number = give a whole number from { $min } to { $max }
flag-bad-count = give a whole number from { $min } up
flag-bad-time = give a time above zero and up to a year, such as 10, 500ms or 2m
flag-bad-memory = give a size from 1M to 1024G, such as 256M
flag-bad-shard = give I/N with I from 1 to N, such as 2/4

## Standard input

# In the place of a file's name.
stdin-name = standard input
stdin-prompt = Paste the input, then press Ctrl-D.
stdin-prompt-windows = Paste the input, then press Ctrl-Z and Enter.

## An input whose problem is not given

input-no-problem = the name of { $path } tells no problem; give that first, as in `banrye explain forest FILE`
input-custom = { $path } is of a problem that is not built in, so only your own brute force can answer it. `banrye stress FILE --brute FILE --gen FILE` replays it
input-is-source = { $path } is a program, and this command takes an input, such as a saved `.in` file. To test a program, use `banrye stress FILE`
input-one-file = this command takes one input

## Cases on disk. The system's reason follows the first three, after a colon.

store-cannot-write = cannot write { $path }
store-cannot-create = cannot create { $folder }
store-cannot-read = cannot read { $folder }
store-not-replayed = { $path } is not replayed: { $error }

## An input in the exam room's layout

exam-no-count = the first line must be the number of cases
exam-ends-early = the input ends before case { $number } of { $count }
exam-goes-on =
    { $count ->
        [one] line { $line }: the input goes on after its { $count } case
       *[other] line { $line }: the input goes on after its { $count } cases
    }
# What is wrong with the case follows, after a colon.
exam-case = case { $number }
# $error is a sentence with no full stop.
exam-flag-missing = { $error }. The input is in the exam room's layout, so add --exam

## A name that is not known. $near is the known name that is most like it, and $names lists all.

unknown-problem = unknown problem '{ $name }': it is not built in. The problems are { $names }. For any other, use `banrye stress FILE --brute FILE --gen FILE`
unknown-problem-near = unknown problem '{ $name }'; did you mean '{ $near }'? The problems are { $names }. For one that is not built in, use `banrye stress FILE --brute FILE --gen FILE`
unknown-strategy = { $problem } has no strategy '{ $name }'. Its strategies are { $names }
unknown-strategy-near = { $problem } has no strategy '{ $name }'; did you mean '{ $near }'? Its strategies are { $names }
unknown-mistake = there is no mistake '{ $name }'. To see them all: banrye explain { $problem } --list-mistakes
unknown-mistake-near = there is no mistake '{ $name }'; did you mean '{ $near }'? To see them all: banrye explain { $problem } --list-mistakes

## Beside a progress bar

progress-compiling = compiling
progress-diagnosing = diagnosing
progress-surveying = comparing runs
progress-listing-states = listing the states
progress-cases =
    { $cases ->
        [one] { GROUPED($cases) } case
       *[other] { GROUPED($cases) } cases
    }
progress-runs =
    { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }
progress-states =
    { $states ->
        [one] { GROUPED($states) } state
       *[other] { GROUPED($states) } states
    }

## banrye list

# Codetree's name for the problem.
list-exam =
    { $half ->
        [1] The exam of the first half of { $year }
       *[2] The exam of the second half of { $year }
    }
list-problem = { $name }: { $title } ({ $korean })
list-slug = slug: { $slug }
list-limits = limits: { $limits }
list-strategies = strategies:

## banrye validate

validate-valid = { $name }: valid
validate-in-doubt = { $name }: valid, but in doubt: { $doubt }

## banrye gen

gen-count-needs-out = --count { $count } needs --out DIR
gen-format-needs-out = this format is a folder, so it needs --out DIR
gen-too-large = only { $fitting } of these cases fit in one input of 1 MiB; lower --count or --size
gen-exists = { $path } exists already; nothing was written
gen-seed = seed { $seed }
gen-wrote =
    { $count ->
        [one] wrote { $count } case to { $path }
       *[other] wrote { $count } cases to { $path }
    }

## banrye verify

verify-agreed =
    { $cases ->
        [one] { $problem }: <em>the solvers agree</em> on { GROUPED($cases) } case in { $seconds } s, seed { $seed }
       *[other] { $problem }: <em>the solvers agree</em> on { GROUPED($cases) } cases in { $seconds } s, seed { $seed }
    }
verify-failed =
    { $cases ->
        [one] { $problem }: <em>counterexample</em> after { GROUPED($cases) } case in { $seconds } s, seed { $seed }
       *[other] { $problem }: <em>counterexample</em> after { GROUPED($cases) } cases in { $seconds } s, seed { $seed }
    }
verify-empty-shard = no case falls to this shard, so nothing was judged

## banrye stress

run-no-program = give your program, as in `banrye stress solution.py`
run-only-problem-given = give your program too, as in `banrye stress { $problem } solution.py`
run-input-given = { $path } is an input, and `stress` takes a program. To see an input played, use `banrye explain FILE`
run-file-and-command = give a file or a command after --, not both
run-built-in-with-helpers = a built-in problem has its own answers and generator: leave out its name, or those flags
run-guided-needs-built-in = --guided needs a built-in problem
run-no-inputs = there are no inputs to run: give --gen or --tests
run-no-case = no case ran, so nothing was judged
run-all-in-doubt = every input that ran is in doubt, so nothing was judged; --doubtful judges them
run-debug-output = the right answer is there, with more printed round it. Take out any debug prints, or send them to standard error. If there are none, see if the program goes on after it has printed its answer
run-no-page = no page was written, since this is not one case that can be played
run-wrote-page = wrote { $path }
run-cannot-start = your program cannot run here, so nothing was judged
# $verdict is one of the verdicts in report.ftl.
run-not-judged = { $verdict }, so nothing was judged
layout-other-problem = your program answers { $name } ({ $korean }), not { $problem }. Give that problem, as in `banrye stress { $name } FILE`
layout-single-case = your program reads a single case, with no first line T. Run it without --exam
layout-exam-room = your program is written for the exam room's layout (a first line T, answers as `#1 …`), but Codetree gives a single case. Run it with --exam, or take that out before you submit
layout-reads-count = your program first reads a number of cases T, as in the exam room's layout, but Codetree gives a single case with no such line. Take that out, or print the answers as `#1 …` and run it with --exam

## banrye stress --watch

watch-failed = cannot watch { $path } for changes
watch-waiting = Waiting for { $path } to be saved again. Ctrl-C stops.
watch-saved = === { $path } has changed, and runs again ===
watch-saved-pass =
    { $count ->
        [one] <em>The saved counterexample passes.</em> Looking for another...
       *[other] <em>All { $count } saved counterexamples pass.</em> Looking for another...
    }

## banrye stress, on a folder or several files

many-needs-one-file = { $flag } takes one file, not a folder or several
many-no-source = there is no .py, .c, .cpp, .java, .rs or .js file in { $paths }
many-too-many = there are over { GROUPED($most) } source files; name a folder with fewer
# $result is a file and its verdict.
many-progress = [{ $number }/{ $count }] { $result }
# The heads of the table.
many-file = File
many-problem = Problem
many-verdict = Verdict
# These four stand in its last column.
many-passed =
    { $cases ->
        [one] 1 case, in { $seconds } s
       *[other] { GROUPED($cases) } cases, the slowest in { $seconds } s
    }
many-not-run = not run: neither its path nor its text suggests a problem
many-answers-nothing = it answers no known problem
many-answers-too-few = it answers too few cases of { $problem }; if it is for that, give both to stress
many-totals = { $passed } passed, { $failed } failed, { $errors } not judged, { $skipped } skipped.
many-other-files =
    { $more ->
        [0] Also skipped, as no sources: { $names }.
       *[other] Also skipped, as no sources: { $names }, and { GROUPED($more) } more.
    }
many-look-closer = To have the wrong line looked for, run `banrye stress FILE` on one file.
