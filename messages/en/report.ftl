### The result of `banrye stress`, and the labels that other reports share.

## Labels. The code lines up the values that follow them.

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

## No counterexample

# "They" are the cases that ran.
report-all-corners = They hit all { $all } known corners.
report-some-corners = They hit { $hit } of { $all } known corners, but not { $missed }.

## The cause. $mistake is a clause that describes a known mistake.

report-cause = your program behaves as if { $mistake }; this matches { $runs } of { $runs } runs
report-one-of-two-causes = your program behaves as if { $mistake }; with the other mistake, this matches { $runs } of { $runs } runs
