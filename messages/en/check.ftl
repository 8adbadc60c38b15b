### What the library's `Check` and `banrye verify` say about a solver.

check-agreed =
    { $cases ->
        [one] { $cases } case agreed, { $generated } of them generated (seed { $seed })
       *[other] { $cases } cases agreed, { $generated } of them generated (seed { $seed })
    }
check-seed = (seed { $seed })
check-your-solver-wrong = your solver is wrong on this input:
check-your-solver-panics = your solver panics on this input:
# $solver is a name, such as "reference" or "avx2".
check-solver-wrong = the { $solver } solver is wrong on this input:
check-solver-panics = the { $solver } solver panics on this input:
# $time is such as "10s".
check-your-solver-hangs = your solver has not returned after { $time } on this input:
check-solver-hangs = the { $solver } solver has not returned after { $time } on this input:
check-timeout-advice = A thread cannot be stopped, so the process ends here. If the solver is only slow, raise `Check::timeout`.
# $name is a word of the library, such as "golem".
check-first-difference = The outcomes first differ at step { $number } ({ $name }):
check-no-such-step = no further { $name }
check-saved = The input is in { $path }, and runs first next time.
# $error is check-generator-panic.
check-generator-failed = the generator failed: { $error }
# $message is Rust's report of the panic.
check-generator-panic = case { $index }: { $message }
# $actual is the reference's answer to a stored case, its panic, or check-refused.
check-in-stored-case = { $actual } (stored case { $name })
check-refused = refused: { $error }
check-no-round-trip = an input must parse from its own text, but: { $error }
solvers-disagree = banrye's own solvers disagree; please report this: { $counterexample }

## Timings.

check-timings =
    { $cases ->
        [one] The time for { $cases } input:
       *[other] The mean time for each of { $cases } inputs:
    }
# $ratio is to the time of the optimized solver.
check-timing = { $time }  ({ $ratio }×)
check-timings-in-debug = This is a debug build, so the times say little. Use --release.
label-your-solver = your solver:
label-reference-solver = reference:
label-optimized-solver = optimized:

## Fuzz targets and property tests.

fuzz-shrinking = banrye: this input fails. Shrinking it...
property-no-input = each of { $attempts } generated inputs was refused or in doubt; `.doubtful(true)` takes those in doubt
property-seed = To repeat this run, set PROPTEST_RNG_SEED={ $seed }.
