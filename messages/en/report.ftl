### The result of `banrye stress`, and the labels that other reports share.

## Labels. The code lines up the values that follow them.

label-expected = expected:
label-actual = actual:
# What the program did when it ran on the same input again.
label-second-run = and then:
label-expected-outcome = expected outcome:
label-actual-outcome = actual outcome:
label-by-the-rules = by the rules:
label-your-program = your program:
label-crash = crash:
label-why = why:
label-saved = saved:
label-replay = replay:

## Verdicts

verdict-agree = no counterexample
verdict-wrong-answer = wrong answer
verdict-runtime-error = runtime error
verdict-time-limit = time limit
verdict-memory-limit = memory limit
verdict-output-limit = output limit
verdict-unstable = unstable answer
verdict-compile-error = compile error
verdict-helper-error = a helper program failed
verdict-skipped = skipped
verdict-not-judged = not judged

## No counterexample

report-interrupted-early = { $problem }: interrupted before any case was judged
report-passed =
    { $cases ->
        [one] { $problem }: <em>no counterexample</em> in { GROUPED($cases) } case ({ $seconds } s, seed { $seed })
       *[other] { $problem }: <em>no counterexample</em> in { GROUPED($cases) } cases ({ $seconds } s, seed { $seed })
    }
report-passed-until-interrupted =
    { $cases ->
        [one] { $problem }: <em>no counterexample</em> in { GROUPED($cases) } case ({ $seconds } s, seed { $seed }), until interrupted
       *[other] { $problem }: <em>no counterexample</em> in { GROUPED($cases) } cases ({ $seconds } s, seed { $seed }), until interrupted
    }
report-sanitized =
    { $cases ->
        [one] { GROUPED($cases) } case also ran under the sanitizers.
       *[other] { GROUPED($cases) } cases also ran under the sanitizers.
    }
report-no-proof = That is evidence, not a proof. A longer --time looks further.
# "They" are the cases that ran.
report-all-corners = They hit all { $all } known corners.
report-some-corners = They hit { $hit } of { $all } known corners, but not { $missed }.

speed-slowest =
    The slowest took { $seconds } s and { $size }, with { $tokens ->
        [one] 1 token
       *[other] { GROUPED($tokens) } tokens
    }.
speed-slowest-time =
    The slowest took { $seconds } s, with { $tokens ->
        [one] 1 token
       *[other] { GROUPED($tokens) } tokens
    }.

## A counterexample

# $verdict is one of the verdicts above.
report-failed =
    { $cases ->
        [one] { $problem }: <em>{ $verdict }</em> after { GROUPED($cases) } case ({ $seconds } s, seed { $seed })
       *[other] { $problem }: <em>{ $verdict }</em> after { GROUPED($cases) } cases ({ $seconds } s, seed { $seed })
    }
report-input-changed = <em>input</em> (changed from the one that failed first)
report-input-saved =
    { $shrunk ->
        [yes] <em>input</em> (shrunk from a saved counterexample)
       *[no] <em>input</em> (a saved counterexample)
    }
report-input-test =
    { $shrunk ->
        [yes] <em>input</em> (shrunk from { $path })
       *[no] <em>input</em> ({ $path })
    }
report-input-sample =
    { $shrunk ->
        [yes] <em>input</em> (shrunk from the statement's sample { $number })
       *[no] <em>input</em> (the statement's sample { $number })
    }
report-input-corpus =
    { $shrunk ->
        [yes] <em>input</em> (shrunk from a case of the corpus)
       *[no] <em>input</em> (a case of the corpus)
    }
report-input-generated =
    { $shrunk ->
        [yes] <em>input</em> (shrunk from a generated case)
       *[no] <em>input</em> (a generated case)
    }
# This and the next stand in the place of the program's output.
report-no-output = (nothing)
report-abnormal-end = ({ $ending })
report-unstable =
    Your program answers differently on the same input. Look for a variable that is never set,
    an index out of range, or the order of a set or a hash map.
report-bytes-differ = The two look alike, but differ in bytes that are not UTF-8.
# $source is that line of the program.
report-crash-line = line { $line }: { $source }
# The heading over what the program wrote there.
report-stderr = its standard error
report-generator-run =
    { $repeats ->
        [yes] The input that failed first came from: { $command }
       *[no] The input that failed first came from { $command }, but that does not repeat it: the generator does not take all its chance from seed { $seed }.
    }
report-failed-tests =
    { $count ->
        [0] No file of --tests fails.
        [one] <em>{ $count } test fails:</em>
       *[other] <em>{ $count } tests fail:</em>
    }
report-saved = The input is in { $path }, and runs first next time.
report-watch = Watch it: { $command }

## A timeout

timeout-ends = Your program is not stuck, only too slow: given longer, it ended after { $seconds } s.
timeout-fails = Given longer, your program failed after { $seconds } s: { $ending }.
timeout-grows = Your program seems not to be stuck: its time grows too fast with the input. On this one it was still running after { $seconds } s.
timeout-stuck = Your program seems never to end: even on this input, shrunk as far as it stays slow, it was still running after { $seconds } s. Look for a loop that this input keeps going.
timeout-unknown = Your program was still running after { $seconds } s. That does not tell whether it is stuck or only slow.
# $timings is a list of timeout-timing.
timeout-smaller-inputs = Smaller inputs like it: { $timings }.
timeout-timing =
    { $tokens ->
        [one] { GROUPED($tokens) } token in { $seconds } s
       *[other] { GROUPED($tokens) } tokens in { $seconds } s
    }
report-timeout-confirmed = It was run again alone. If the judge allows more time, give that with --timeout.

## The cause. $mistake is a clause that describes a known mistake.

report-cause = your program behaves as if { $mistake }; this matches { $runs } of { $runs } runs
report-one-of-two-causes = your program behaves as if { $mistake }; with the other mistake, this matches { $runs } of { $runs } runs
# $title names the step, as in "Golem 3".
report-departs = It first departs from the rules at step { $step } ({ $title }):
# After label-by-the-rules or label-your-program, for a run that has no such step.
report-run-is-over = the run is over
report-no-cause = No known mistake, or pair of mistakes, fits what your program does.
report-possible-causes =
    { $count ->
        [one] No known mistake fits every run. <em>A possible cause</em>, which is only a guess:
       *[other] No known mistake fits every run. <em>Possible causes</em>, which are only guesses:
    }
report-possible-cause = perhaps your program behaves as if { $mistake }; that gives its very result here, and in { $explains } of { $of } failing runs
report-watch-guess = To see the first guess beside the rules, add --mistake { $mistake }
report-shared-corners = What the failures share
# $corner is a clause that says what happens by the rules. The numbers are of runs.
report-fails-only-when = it failed only when { $corner }: that happens in all { $failures } failing runs, and in { $passing } of { $passes } passing ones
report-fails-mostly-when = it failed mostly when { $corner }: that happens in { $failing } of { $failures } failing runs, and in { $passing } of { $passes } passing ones

## The right boards before and after one step, beside the program's standard error. $title names the step.

state-departs = <em>The right boards</em> before and after step { $step } ({ $title })
state-guessed = <em>The right boards</em> before and after step { $step } ({ $title }), where the first guess departs from the rules
state-last = <em>The right boards</em> before and after their last change, step { $step } ({ $title }). Which step goes wrong is not known
state-before = before step { $step }
state-after = after step { $step }

## Marks in two answers of several lines. $item counts the numbers or words of the line.

report-first-difference = <- first difference: line { $line }, item { $item }
report-ends-here = <- nothing more
