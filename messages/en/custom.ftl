### A problem that is not built in, and its helper programs.

# This follows "invalid value '…' for '--tolerance':".
custom-bad-tolerance = give a number that is not negative, such as 1e-6
# This follows the name of a test's file and a colon.
custom-no-answer = it has no answer file, such as a .ans or .out beside it, and there is no --brute
# This follows "invalid value '…' for '--gen':".
custom-open-quote = a quotation mark in it is not closed
custom-not-a-program = { $path } is no source in a known language, and is not executable

## The names of the helpers. $who is one of these, and always the subject of its clause.

custom-name-generator = the generator { $path }
custom-name-brute = the brute force { $path }
custom-name-checker = the checker { $path }
custom-name-validator = the validator { $path }

## The first line of a helper's error. It may also be a clause of program.ftl on how a run ended.

custom-compile-error =
    { $who } does not compile:
    { $errors }
custom-lost-thread = { $who } had an uncaught error in a thread
custom-printed-nothing = { $who } printed nothing
custom-differs-from-file =
    { $who } printed:
    { $now }
    but the test's answer file has:
    { $before }
custom-differs-from-before =
    { $who } printed:
    { $now }
    but before, it printed:
    { $before }

## The lines that follow it

custom-refuses-answer = So it refuses the expected answer itself.
custom-given-seed = It was given seed { $seed }.
custom-given-input =
    It was given this input:
    { $input }
custom-given-input-and-output =
    It was given this input:
    { $input }
    and this output:
    { $output }
custom-stderr =
    Its standard error:
    { $stderr }
custom-input-from-seed = ({ $who } printed that input with seed { $seed })

## Warnings

# $why is a `program-host-…`.
custom-host-fallback = { $who } went on in fresh processes: { $why }
custom-constant-generator = the generator printed the same input every time, so only one case was tested. It should take its seed from its last argument
custom-repetitive-generator = the generator printed only { $distinct } different inputs in its first { GROUPED($runs) } runs. Is it seeded by the clock?
custom-lenient-checker = the checker refused nothing, not even an empty output or the answer to another input. It must exit with 1 for a wrong answer: what it prints is not read
custom-checker-comment = the checker says: { $comment }
custom-not-shrunk = the generator's random numbers could not be recorded, so this is only the shortest input that failed, of { GROUPED($seeds) } more seeds that were tried. With --validator, banrye can shrink the text itself
custom-lenient-validator = the validator accepts an input with more text at its end, so it may have let an invalid one through in shrinking. Check this input against the statement
custom-no-answers =
    { $checker ->
        [yes] with no --brute, the checker was given each output as its own answer, so one that is valid but not the best may pass
       *[no] with no --brute, only crashes and limits were looked for: a wrong answer passes
    }
custom-letter-case = the outputs differ only in letter case. If the judge accepts that, add --ignore-case
custom-number-spelling = the outputs spell the same numbers in different ways. If the judge accepts that, add --tolerance 0
custom-number-rounding = the numbers differ only in their last digits. If the statement allows an error, give it, as in --tolerance { $tolerance }
