### What the commands say, apart from their help and the reports that have files of their own.

## A name that is not known. $near is the known name that is most like it, and $names lists all.

unknown-problem = unknown problem '{ $name }': it is not built in. The problems are { $names }. For any other, use `banrye stress FILE --brute FILE --gen FILE`
unknown-problem-near = unknown problem '{ $name }'; did you mean '{ $near }'? The problems are { $names }
unknown-strategy = { $problem } has no strategy '{ $name }'. Its strategies are { $names }
unknown-strategy-near = { $problem } has no strategy '{ $name }'; did you mean '{ $near }'? Its strategies are { $names }
unknown-mistake = there is no mistake '{ $name }'. To see them all: banrye explain { $problem } --list-mistakes
unknown-mistake-near = there is no mistake '{ $name }'; did you mean '{ $near }'? To see them all: banrye explain { $problem } --list-mistakes

## Beside a progress bar

progress-diagnosing = diagnosing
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
list-slug = slug: { $slug }
list-limits = limits: { $limits }
list-strategies = strategies:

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

run-cannot-start = your program cannot run here, so nothing was judged
# $verdict is one of the verdicts in report.ftl.
run-not-judged = { $verdict }, so nothing was judged
layout-single-case = your program reads a single case, with no first line T. Run it without --exam
layout-exam-room = your program is written for the exam room's layout (a first line T, answers as `#1 …`), but Codetree gives a single case. Run it with --exam, or take that out before you submit
layout-reads-count = your program first reads a number of cases T, as in the exam room's layout, but Codetree gives a single case with no such line. Take that out, or print the answers as `#1 …` and run it with --exam
