### `banrye dev`

dev-no-corpus = there is no { $folder } here; run this at the root of a checkout
# $names lists mistakes and corners.
dev-too-few-candidates = too few candidates show { $names }
dev-hard-set =
    { $cases ->
        [one] { $problem }: { $cases } case, { $bytes } bytes
       *[other] { $problem }: { $cases } cases, { $bytes } bytes
    }
dev-kept-whole = The solvers agree on this input, so it is kept whole.

## docs/generated/mistakes.md, in Markdown

census-introduction =
    # Mistakes and corners

    `banrye dev census` prints this page. The figures are the generators' alone, with no corpus and no screening.

    - **Worst** is the most cases that any of the seeds 1 to { $seeds } took to expose the mistake or hit the corner.
    - **Share** is the part of the first { $cases } cases of seed 1 that do.
    - A dagger (†) marks what only inputs in doubt can show, measured as with `--doubtful`. For the rest, those inputs do not count.

    Mistakes that no input exposes, or that no input tells from another, are dropped or merged. Each problem's `mistakes` and `corners` modules give the arguments.
census-mistake-columns = | Mistake | The program behaves as if | Worst | Share |
census-corner-columns = | Corner | What happens | Worst | Share |
# In the column Worst, when some seed never showed it.
census-over = over { $cases }
