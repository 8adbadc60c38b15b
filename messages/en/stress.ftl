### Judging a person's program.

## Which problem it is for

stress-unknown-problem = cannot tell which problem this is: the path names none, and the program answers too few cases of any. Name one of { $names }, as in `banrye stress forest FILE`, or give --brute and --gen for another problem
stress-unknown-problem-and-crash =
    cannot tell which problem this is: the path names none, and the program answers too few cases of any. Name one of { $names }, as in `banrye stress forest FILE`, or give --brute and --gen for another problem.
    On each sample it stops on this error: { $error }
stress-problem-from-path = The problem is { $name } ({ $korean }), from the path.
stress-problem-from-answers = The problem is { $name } ({ $korean }), from its answers.

## Labels of the progress bar

stress-progress-testing = testing
stress-progress-shrinking = shrinking
stress-progress-sanitizers = compiling with sanitizers

## The files of --tests

stress-no-tests = { $folder } holds no test. Name them as 1.in and 1.out, input1.txt and output1.txt, or 01 and 01.a
stress-bad-json-line = { $place } is not a JSON object with a string as its "input", and as its "answer" if it has one
stress-layout = the tokens are right, but the lines differ: line { $line } of one answer has { $expected } of them, and the output has { $actual } there. Some judges refuse that
# This follows "cannot read FOLDER:".
stress-tests-is-a-file = it is a file; give the folder that it is in
stress-skipped-empty-test = { $path } is not run, since it is empty
stress-skipped-files =
    { $more ->
        [0] not run, since they are hidden, or not named as tests are (1.in and 1.out, input1.txt and output1.txt, 01 and 01.a): { $names }
       *[other] not run, since they are hidden, or not named as tests are (1.in and 1.out, input1.txt and output1.txt, 01 and 01.a): { $names }, and { $more } more
    }
stress-wrong-test-answer = the answer beside { $path } is wrong; the right one is used: { $answer }
stress-empty-test = { $path } or its answer is empty. If it should not be, this failure means nothing

## A saved counterexample. Each follows "FILE is not replayed:".

stress-saved-empty = it is empty
stress-saved-damaged = it is damaged: it holds zero bytes
stress-saved-cut = it seems cut short: its last line has no end, and the answer beside it does not fit it

## Why a program cannot run here. Each follows the program's own error.

stress-misspelt-module = There is no such module here; did you mean '{ $meant }'?
stress-missing-module = This import is not installed here, so the set-up is at fault and not the logic. If an editor added the line, delete it; otherwise install the module.
stress-missing-file = Your program runs in an empty folder, as on a judge, so it cannot open this file: the set-up is at fault and not the logic. Use the standard streams, or a .txt file whose name is written out in the main source.
stress-bad-main = Declare it as `public static void main(String[] args)`.

## Warnings

# $why is a `program-host-…`.
stress-host-fallback = every later case ran in a fresh process: { $why }
stress-out-of-time = the time ran out within the hard set; give more with --time
stress-also-slow =
    your program also ran out of time, on an input of { $tokens ->
        [one] 1 token
       *[other] { GROUPED($tokens) } tokens
    }. That will be reported once this failure is mended
stress-same-output = your program printed the same on all { $inputs } inputs that were tried, whose answers differ. See that it reads standard input, and that its result reaches standard output
stress-late-mark =
    a guess at the cause, from the source alone: line { $line } marks a cell only as it leaves the queue, so it can be queued very many times. Mark it as it goes in
    {"    "}{ $source }
stress-missing-return =
    a function can end without returning its value. If that is reached, an optimized build may crash or hang there:
    {"    "}{ $warning }
# $what is one of the next two messages.
stress-sanitizer = { $place }: { $what }. That is undefined behaviour, so the judge's build may act otherwise
# $text is the sanitizer's own, in English. $kind is bounds, freed, stack, overflow, zero, address, return or other.
stress-sanitizer-finding =
    { $kind ->
       *[other] { $text }
    }
stress-container-bounds = a container is used out of its bounds ({ $assertion })
stress-reads-file = your program reads { $input }. { stress-files-are-refused }
stress-writes-file = your program writes { $output }. { stress-files-are-refused }
stress-reads-and-writes-files = your program reads { $input } and writes { $output }. { stress-files-are-refused }
stress-files-are-refused = banrye went along with that, but other judges would refuse it: they use standard input and output

## Warnings after a pass

speed-near-time = the slowest case takes { $seconds } s, which is near the limit of { $limit } s. The judge's machine may be slower, or its limit lower
speed-near-time-under-pypy = even under PyPy, the slowest case takes { $seconds } s, which is near the limit of { $limit } s. The judge's machine may be slower, or its limit lower
speed-near-memory = the slowest case uses { $size } of memory, which is near the limit of { $limit }. The judge's limit may be lower
exam-stack = your program crashes with the exam room's stack of 1 MB, though not with a larger one. Turn deep recursion into a loop, or make large local arrays global
# $warning is one of those above.
speed-saved = { $warning }. The input is in { $path }
# $language is such as "C++14", and $source is that line.
exam-too-new = line { $line } needs more than the exam room's { $language }: { $source }

## Inputs in doubt. $failure is one of the first two, or a clause of program.ftl on how a run ended.

stress-doubt-other-answer = your program gave another answer than ours
stress-doubt-hang = your program seemed to hang
stress-doubtful-input = { $failure }. That was on an input where this holds: { $doubt }. { stress-doubt-advice }
stress-doubtful-file = { $failure }. That was on { $file }, an input where this holds: { $doubt }. { stress-doubt-advice }
stress-doubt-advice = The statement leaves that in doubt and the judge seems never to test it; --doubtful shows such an input

## What a program did under one Python. Each is a complete clause. $python is CPython or PyPy.

stress-python-right = your program answers rightly under { $python }
stress-python-wrong = your program gives a wrong answer under { $python }
stress-python-slow = your program runs out of time under { $python }
stress-python-raises = your program stops on { $error } under { $python }
stress-python-fails = your program fails under { $python } ({ $ending })

## PyPy. $cpython and $pypy are clauses from above.

stress-pypy-takes-over = on one input, the two Pythons differ: { $cpython }; { $pypy }. The judge seems to run PyPy, so this result is PyPy's; --compiler python3 gives CPython's
stress-pypy-slow-too = your program runs out of time under both CPython and PyPy. The judge seems to run PyPy, so this result is PyPy's; --compiler python3 gives CPython's
stress-pypy-is-right = { $cpython }. PyPy answers this input rightly. If your judge runs PyPy, as Codetree seems to, test with --compiler pypy3
stress-pypy-fails-too = { $cpython }. PyPy was tried on this input too: { $pypy }
stress-pypy-cannot-compile = { $cpython }. The PyPy that is installed cannot compile it
stress-pypy-not-installed = { $cpython }. The judge's Python may differ: Codetree seems to run PyPy, which is faster and takes some calls that CPython refuses. No PyPy was found here, so it was not tried
