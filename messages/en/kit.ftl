### What all the built-in problems say alike.

## An input that breaks its format. $line names a line, such as "row 3 of the board", and $name a
## number, such as "the column c". $token is quoted from the input.

kit-header = the line `{ $fields }`
kit-empty-input = the input is empty, but must start with { $line }
kit-missing-line = the input ends, but { $line } is missing
kit-extra-line = { $token } is extra: the input must end after { $last }
kit-too-many-numbers = { $line } must have { $count } numbers, but has { $found }: { $token } is extra
kit-too-few-numbers = { $line } must have { $count } numbers, but has { $found }: it ends after { $token }
kit-count-of-cases = { $line } must have { $count } numbers, but has { $found }: it ends after { $token } (if that counts test cases, remove it and give one case)
kit-not-a-number = { $name } is { $token }, but must be a whole number
kit-not-a-letter = letter { $number } of { $line } is { $token }, but must be one of { $letters }
kit-spaced-letters = { $line } must have no spaces between its letters
kit-count-of-letters = { $line } must have { $count } letters, but has { $found }
kit-out-of-range = { $name } is { $value }, but must be from { $min } to { $max }

## $first and $second are each a doubt about an input, or several.

kit-two-doubts = { $first }, and { $second }

## Stories.

kit-start = Start
kit-end = End
kit-prints = The output is { $answer }.
kit-crash = Crash
kit-crashes = The program crashes: { $reason }.
kit-direction-north = north
kit-direction-north-east = north-east
kit-direction-east = east
kit-direction-south-east = south-east
kit-direction-south = south
kit-direction-south-west = south-west
kit-direction-west = west
kit-direction-north-west = north-west
kit-direction-up = up
kit-direction-right = right
kit-direction-down = down
kit-direction-left = left
