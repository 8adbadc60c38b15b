# Judging a person's program.

## Which problem it is for

stress-unknown-problem = cannot tell which problem this is: the path names none, and the program answers too few cases of any. Name one of { $names }, as in `banrye stress forest FILE`, or give --brute and --gen for another problem
stress-unknown-problem-and-crash =
    cannot tell which problem this is: the path names none, and the program answers too few cases of any. Name one of { $names }, as in `banrye stress forest FILE`, or give --brute and --gen for another problem.
    On each sample it stops on this error: { $error }
stress-problem-from-path = The problem is { $name } ({ $korean }), from the path.
stress-problem-from-answers = The problem is { $name } ({ $korean }), from its answers.
