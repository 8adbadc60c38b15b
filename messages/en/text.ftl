### Reading and writing, and what can go wrong.

input-error = line { $line }: { $message }
# $text is the system's own, in English. $kind is Rust's name for it, such as NotFound.
system-error =
    { $kind ->
       *[other] { $text }
    }
