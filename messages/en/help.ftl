### The texts of `--help`, the manual page and the completions.
###
### src/app/cli/help.rs finds a message by its id:
###
###   help-COMMAND                     what the command does, in one line
###   help-COMMAND-details             a paragraph more, for `--help` but not `-h`
###   help-COMMAND-usage               the ways to call it, one on each line
###   help-COMMAND-examples            what follows the options
###   help-COMMAND-heading-GROUP       the heading of a group of options
###   help-COMMAND-option-FIELD        an option or an argument, by its field's name
###   help-COMMAND-value-FIELD         what stands for the option's value
###   help-option-FIELD                an option of any command that has no text of its own
###
### Commands and flags in the examples are typed as they are, so they stay in English.

help = Finds a small input that breaks a solution to the grid simulation problems of Samsung's coding test
help-examples =
    Examples:
      banrye stress solution.py
      banrye explain forest case.in

    Exit codes: 0 all agreed, 1 a counterexample was found, 2 nothing was judged, 130 interrupted.

## The frame of every help

manual-usage = Usage:
manual-commands = Commands
manual-arguments = Arguments
manual-options = Options
manual-help-command = Print the help of a command
manual-default = [default: { $value }]
manual-values = [possible values: { $values }]

## Options that several commands have

help-option-help = Print the help; --help has more than -h
help-option-version = Print the version
help-option-lang = The language of all that a person reads. JSON is always in English [default: BANRYE_LANG, or the system's]
help-option-problem = A name from `banrye list`; Codetree's slug and the Korean title work too
help-option-cases = Generate this many cases, besides the stored ones
help-option-time = Search this long in all, such as 30s or 5m [default: 10s, or no limit with --cases]
help-option-seed = Repeat the cases of an earlier run [default: drawn and printed]
help-option-jobs = Use this many threads [default: one on each core]
help-option-shard = Run part I of N, from 1. With one seed, the parts add up to the whole run, but each guides its own cases
help-option-guided = Make this share of the cases by changing inputs that have reached new corners or depths [default: 50, after the first 10,000 cases]
help-option-out = Save counterexamples here, and replay them from here
help-option-json = Print the result as one JSON value
help-option-file = The input [default: -, which is standard input]
help-option-exam = Use the exam room's layout: a first line T, and answers as `#1 …`
help-option-problems = Which problems [default: all]

## The values of `--size`

size-tiny = Small enough to play on paper
size-small = About the size of the statement's samples, or a few times that
size-large = Mostly near the upper limits, but any shape can come out
size-max = Every dimension at its upper limit

## The values of `--format`

format-pairs = NAME.in and NAME.ans; without --out, the input alone
format-oj = For online-judge-tools: test/NAME.in and test/NAME.out
format-kattis = A Kattis package: problem.yaml, the statement's samples in data/sample, and the cases in data/secret
format-jsonl = One JSON object on each line, with problem, name, input, answer and doubt
format-exam = One input with a first line T; with --out, also its answers as `#1 …`

## banrye stress

help-stress = Find a small input that breaks your program
help-stress-details = Your program runs with your own rights: this is no sandbox.
help-stress-usage =
    banrye stress [OPTIONS] [PROBLEM] FILE
    banrye stress [OPTIONS] [PROBLEM] DIR_OR_FILE...
    banrye stress [OPTIONS] [PROBLEM] -- COMMAND...
    banrye stress [OPTIONS] FILE --brute FILE --gen FILE
help-stress-option-words = The problem, if the path and the samples do not tell, and a .py, .c, .cpp, .java, .rs or .js file. Several files or a folder give a table of verdicts
help-stress-option-command = Any command in place of a file. It runs in the current folder
help-stress-option-watch = Run again each time that the file is saved, the saved counterexamples first
help-stress-option-timeout = The time limit of one case
help-stress-option-memory = The memory limit, such as 256M or 1G
help-stress-option-shrink-time = Shrink a counterexample for this long at most [default: 6s, and five time limits more for a timeout]
help-stress-option-locate-time = Look for the wrong line for this long, by trying small edits on a copy. 0 turns that off [default: 10s, or 0 for several files]
help-stress-option-patch = Write a fix that was found as a unified diff. Your file is never changed
help-stress-option-tests = Run the tests of this folder and its subfolders first, such as 1.in with 1.out, input1.txt with output1.txt, or 01 with 01.a
help-stress-option-keep-going = Run all of --tests, and list each one that fails
help-stress-option-fresh = Start a new process for every case, with no warm Python or JVM
help-stress-option-no-sanitizers = Do not run C and C++ under the sanitizers
help-stress-option-compiler = The compiler or interpreter for FILE, with any flags of its own
help-stress-heading-built-in = For a built-in problem
help-stress-option-html = Write a page that plays the counterexample, by the rules and as your program does
help-stress-option-doubtful = Count a failure on an input that the statement leaves in doubt
help-stress-option-size = Generate only inputs of this size [default: all, by turns]
help-stress-option-no-corpus = Leave out the samples and the corpus
help-stress-heading-helpers = For a problem that is not built in
help-stress-option-brute = A slow solution that you trust. Without one, only crashes, limits and the checker fail a run
help-stress-option-generator = A program that prints one input, and any arguments, as in 'gen.cpp 10 {"{"}seed{"}"}'. Without that mark, the seed comes last
help-stress-option-checker = For several right answers: run as CHECKER INPUT OUTPUT ANSWER, with testlib's exit codes
help-stress-option-tolerance = Accept numbers within this absolute or relative error, such as 1e-6
help-stress-option-ignore-case = Compare without letter case
help-stress-option-validator = A program that reads an input, and exits with 0 only if it is valid. With one, any input can be shrunk
help-stress-examples =
    Examples:
      banrye stress solution.py
      banrye stress solution.py --watch
      banrye stress solutions --time 3s
      banrye stress forest Main.java --time 1m --html why.html
      banrye stress escape -- ./a.out
      banrye stress fast.cpp --brute slow.py --gen gen.py
      banrye stress fast.cpp --tests samples

## banrye list

help-list = Show the problems, with their limits and generator strategies
help-list-option-json = Print one JSON array
help-list-examples =
    Examples:
      banrye list
      banrye list --json

## banrye solve

help-solve = Print the judge's answer to an input
help-solve-option-problem = { help-explain-option-problem }
help-solve-option-solver = Which of the two solvers answers
help-solve-examples =
    Examples:
      banrye solve forest case.in
      banrye gen ruin | banrye solve ruin --solver reference
      banrye solve escape cases.in --exam

## banrye validate

help-validate = Check inputs against the format, the limits and the statement's promises
help-validate-option-problem = { help-explain-option-problem }
help-validate-option-files = The inputs [default: -, which is standard input]
help-validate-option-exam = Expect the exam room's layout: a first line T, and then T cases
help-validate-examples =
    Examples:
      banrye validate escape first.in second.in
      banrye validate forest cases.in --exam

## banrye gen

help-gen = Generate valid inputs, with their answers
help-gen-option-count = How many cases; more than one needs --out, or a format that is one stream
help-gen-option-size = How large the inputs are [default: a mix]
help-gen-option-strategy = One of the strategies that `list` shows [default: a mix]
help-gen-option-format = How the cases are laid out
help-gen-option-out = Write to this folder, not to standard output. No file is overwritten
help-gen-option-doubtful = Also give inputs that the statement leaves in doubt
help-gen-option-from-bytes = Decode a libFuzzer artifact, as the problem's fuzz target does
help-gen-examples =
    Examples:
      banrye gen forest --size tiny
      banrye gen escape --seed 7 --count 100 --strategy seams --out cases
      banrye gen forest --count 20 --format oj --out .
      banrye gen ruin --count 50 --format kattis --out package
      banrye gen escape --count 1000 --format jsonl
      banrye gen forest --count 10 --format exam
      banrye gen ruin --from-bytes fuzz/artifacts/ruin/crash-1f2e

## banrye verify

help-verify = Check the optimized solvers against the reference solvers
help-verify-examples =
    Examples:
      banrye verify
      banrye verify forest --cases 1000000 --seed 7
      banrye verify --time 1h --seed 7 --shard 2/4 --json

## banrye prove

help-prove = Check the optimized solvers on every state of small domains
help-prove-option-full = Take larger domains, which cost about ten times as long
help-prove-option-checks = Run only this check. May be given more than once [default: all]
help-prove-examples =
    Examples:
      banrye prove
      banrye prove forest --full
      banrye prove ruin --check turns --check tie-break --json

## banrye explain

help-explain = Play an input step by step, by the rules or with a known mistake
help-explain-option-problem = { help-option-problem }. Leave it out if the file is named after it, as a saved one is
help-explain-option-json = Print every step, with its facts and boards, as one JSON object
help-explain-option-html = Draw the run on a page for a browser; only an earlier page is replaced
help-explain-option-step = Show only this step, or these steps; step 0 is the input
help-explain-value-step = N or A-B
help-explain-option-all = Show every step in full, however long the run
help-explain-option-mistake = Compare with a run that makes this mistake; repeat it to combine mistakes
help-explain-option-list-mistakes = List the problem's known mistakes
help-explain-examples =
    A long run gets one line for each step; --step and --all show steps in full.

    Examples:
      banrye explain forest case.in
      banrye explain counterexamples/forest-1f2e3d4c.in --json
      banrye explain forest case.in --step 12-14
      banrye gen escape | banrye explain escape --html page.html
      banrye explain ruin --list-mistakes
      banrye explain ruin case.in --mistake row-first --html page.html

## banrye completions

help-completions = Print a script that completes banrye's commands and flags in a shell
help-completions-option-shell = The shell to write it for
help-completions-examples =
    Examples:
      banrye completions bash > ~/.local/share/bash-completion/completions/banrye
      banrye completions zsh > ~/.zfunc/_banrye
      banrye completions fish > ~/.config/fish/completions/banrye.fish
      banrye completions powershell | Out-String | Invoke-Expression

## banrye man

help-man = Print the manual page, in roff
help-man-examples =
    Examples:
      banrye man | man -l -
      banrye man > ~/.local/share/man/man1/banrye.1
# A section of the manual page.
man-synopsis = SYNOPSIS

## banrye dev

help-dev = Upkeep of banrye's own corpus and docs. Run it at the root of a checkout
help-dev-hard-set = Search for the hard set, and replace corpus/PROBLEM/hard-* with it
help-dev-hard-set-option-candidates = How many inputs to screen for each problem
help-dev-census = Print docs/generated/mistakes.md: every mistake and corner, and how soon the generators show it
help-dev-adopt = Turn a libFuzzer artifact into a shrunk case in corpus/PROBLEM
help-dev-adopt-option-artifact = The file that libFuzzer wrote
help-dev-watchdog = Wait until standard input ends, then end the processes of the run with this mark
help-dev-watchdog-option-mark = The mark that the run's processes carry
