# Reading an input, and what can be wrong with one.

input-error = line { $line }: { $message }
