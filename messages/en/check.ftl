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
# $error is check-generator-panic.
check-generator-failed = the generator failed: { $error }
# $message is Rust's report of the panic.
check-generator-panic = case { $index }: { $message }
# $actual is the reference's answer to a stored case, its panic, or check-refused.
check-in-stored-case = { $actual } (stored case { $name })
check-refused = refused: { $error }
solvers-disagree = banrye's own solvers disagree; please report this: { $counterexample }
