### Building and running a person's program.

## Files. The system's reason follows the first, after a colon.

file-cannot-read = cannot read { $path }
file-too-large = { $path } is over { $most_mib } MiB
file-input-too-large = the input is over 1 MiB, far more than any valid one

## Sources and commands

program-empty-source = { $path } is empty; is it saved?
program-unknown-language = cannot tell the language of { $path }: its name must end in .py, .c, .cpp, .java, .rs or .js. Any other program can be given as a command after --
program-not-found = cannot find a program '{ $name }' to run
program-cannot-start = cannot start { $name }
program-several-mains = { $path } has several classes with a main method; { $class } was run
program-no-main = { $path } has no method `public static void main(String[] args)` to start
program-other-standard = { $path } does not compile as { $usual }, so it was built as { $standard }. Choose that on the judge too

## Toolchains. $from is a flag or a variable, and $system is linux, macos or windows.

program-bad-toolchain =
    { $kind ->
        [python] { $from } names '{ $line }', which is no working Python 3.8 or later
        [c] { $from } names '{ $line }', which is no working C compiler
        [cpp] { $from } names '{ $line }', which is no working C++ compiler
        [java] { $from } names '{ $line }', which is no working JDK
        [rust] { $from } names '{ $line }', which is no working Rust compiler
       *[node] { $from } names '{ $line }', which is no working Node.js
    }
program-no-toolchain =
    { $kind ->
        [python] no working Python 3.8 or later was found (tried { $names }). { program-install-python }
        [c] no working C compiler was found (tried { $names }). { program-install-c }
        [cpp] no working C++ compiler was found (tried { $names }). { program-install-c }
        [java] no working JDK was found (tried { $names }). { program-install-java }
        [rust] no working Rust compiler was found (tried { $names }). Install it from rustup.rs, or name yours with --compiler or { $variable }
       *[node] no working Node.js was found (tried { $names }). Install it from nodejs.org, or name yours with --compiler or { $variable }
    }
program-install-python =
    { $system ->
        [linux] Install it (`sudo apt install python3`), or name yours with --compiler or { $variable }
       *[other] Install it from python.org, or name yours with --compiler or { $variable }
    }
program-install-c =
    { $system ->
        [macos] Install Apple's tools (`xcode-select --install`), or name yours with --compiler or { $variable }
        [windows] Install MinGW-w64 (`winget install BrechtSanders.WinLibs.POSIX.UCRT`), or name yours with --compiler or { $variable }
       *[linux] Install GCC (`sudo apt install g++`), or name yours with --compiler or { $variable }
    }
program-install-java =
    { $system ->
        [linux] Install one (`sudo apt install default-jdk`), or name yours with --compiler or { $variable }
       *[other] Install one from adoptium.net, or name yours with --compiler or { $variable }
    }

## The disk. The system's reason may follow, after a colon.

program-no-temporary-room = cannot write in the temporary folder { $folder }, so nothing was judged. Make room there, or name another with { $variable }
program-no-room-to-build = cannot build in { $folder }, so nothing was judged. Make room there, or name another folder with BANRYE_CACHE
program-unreadable-build = cannot read the build

## Files in place of the standard streams

program-output-path-in-module = { $file } writes to { $path }. banrye cannot redirect that path in a program with modules, and will not risk your own file, so nothing was run. Take the folder out of the path, or print to standard output
program-output-path-in-header = a header writes to { $path }. banrye cannot redirect that path in a header that is found by an absolute path, and will not risk your own file, so nothing was run. Take the folder out of the path, or print to standard output

## How a run ended. Each is a complete clause with no full stop. $who is its subject: one of
## these two names, or a `custom-name-…`.

program-name = the program
program-compiler-name = the compiler

program-exited = { $who } exited with code { $code }
program-over-time = { $who } did not end within { $seconds } s
program-over-memory = { $who } used more than { $size } of memory
program-over-output = { $who } printed more than { $size }
program-uncaught = { $who } stopped on an uncaught error
program-sigkill = { $who } was ended by SIGKILL
program-sigsegv = { $who } was ended by SIGSEGV: a bad index or pointer, or endless recursion
program-sigbus = { $who } was ended by SIGBUS: a bad index or pointer
program-sigfpe = { $who } was ended by SIGFPE: a division by zero
program-sigabrt = { $who } was ended by SIGABRT: it aborted
program-trap = { $who } was ended by a trap: often a function that returns no value
program-other-signal = { $who } was ended by signal { $code }
program-access-violation = { $who } was ended by an access violation: a bad index or pointer
program-stack-overflow = { $who } was ended by a stack overflow
program-division-by-zero = { $who } was ended by a division by zero
program-abort = { $who } was ended by an abort
program-other-exception = { $who } was ended by exception { $code }

## Why a warm host was given up. Each is a complete clause with no full stop.

program-host-differed = the warm host and a fresh process differed
program-host-false-timeouts = the warm host timed out where a fresh process did not
# $error is one of the next two, or the system's.
program-host-failed = the warm host failed ({ $error })
program-host-not-started = it did not start
program-host-died = it died
