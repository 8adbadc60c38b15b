### The search for the wrong line, after a counterexample.

progress-locating = looking for the line
progress-edits =
    { $edits ->
        [one] { GROUPED($edits) } edit tried; Ctrl-C stops
       *[other] { GROUPED($edits) } edits tried; Ctrl-C stops
    }
progress-testing-fix =
    { $cases ->
        [one] testing a fix: { GROUPED($cases) } case
       *[other] testing a fix: { GROUPED($cases) } cases
    }

locate-lines =
    { $edits ->
        [one] <em>Where to look</em>, by { GROUPED($edits) } small edit that was tried on a copy ({ $seconds } s)
       *[other] <em>Where to look</em>, by { GROUPED($edits) } small edits that were tried on a copy ({ $seconds } s)
    }
# $of is never 1.
locate-line =
    { $breaks ->
        [0] line { $line }: an edit here mends { $mends } of { $of } failing cases
        [one] line { $line }: an edit here mends { $mends } of { $of } failing cases, and breaks 1 that passed
       *[other] line { $line }: an edit here mends { $mends } of { $of } failing cases, and breaks { $breaks } that passed
    }
# For a program with several bugs, once an edit has been made for another.
locate-later-line =
    { $breaks ->
        [0] line { $line }: a further edit here mends { $mends } of { $of } cases that still fail
        [one] line { $line }: a further edit here mends { $mends } of { $of } cases that still fail, and breaks 1 that passed
       *[other] line { $line }: a further edit here mends { $mends } of { $of } cases that still fail, and breaks { $breaks } that passed
    }
locate-nothing =
    { $edits ->
        [one] No line stands out, after { GROUPED($edits) } small edit on a copy ({ $seconds } s). A longer --locate-time may try more.
       *[other] No line stands out, after { GROUPED($edits) } small edits on a copy ({ $seconds } s). A longer --locate-time may try more.
    }
# A diff follows. There are at least 1,000 cases.
locate-fix = <em>A fix</em>: with this change, your program passes { GROUPED($cases) } cases. That is tested, not proved.

## Warnings

locate-too-long = the wrong line was not looked for, since the source has over { GROUPED($most_lines) } lines or { $most_kib } KiB
locate-effect = the wrong line was not looked for, since line { $line } of { $file } may use a file, start a process, or import a module that does; an edited copy could then do harm
# $error may be one of the next two.
locate-failed = the search for the wrong line ended early: { $error }
locate-no-build = a copy with edits does not compile, perhaps for a macro or a construct that banrye misreads
locate-copy-differs = a copy with no edit made behaves differently from your program, which an index out of range or a variable that is never set can cause

## --patch

run-patch-needs-search = --patch needs the search for a fix, which --locate-time 0 turns off
run-no-patch = no fix was found, so nothing was written to { $path }
run-wrote-patch = wrote the fix to { $path }
run-wrote-patch-to-read = wrote the fix to { $path }; make the change by hand, since patch tools cannot read your file's encoding or line ends
