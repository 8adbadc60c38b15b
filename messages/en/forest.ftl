forest-title = Magical Forest Exploration
forest-korean-title = 마법의 숲 탐색
forest-terms = 골렘, 정령, golem

## Strategies. Each stays on one line.

forest-strategy-uniform = any valid input; no solver steers it
forest-strategy-towers = golems from a few columns: long runs of rolls, and overflows
forest-strategy-walls = golems beside the walls, where rolls are refused
forest-strategy-packed = each golem aimed at a low place: hundreds in the forest at once
forest-strategy-brim = a forest filled to its top: rolls above it, and rests in rows 0 to 2
forest-strategy-chains = each exit touches the golem before: long paths that wind and climb
forest-strategy-late-links = exits that face open cells, for newer golems to touch
forest-strategy-winding = one way through a whole pile: over its top, past hundreds of golems, and down to the floor

## The input.

forest-field-c = the column c
forest-field-d = the exit d
forest-line-golem = the line `c d` of golem { $number } of { $count }
forest-last-line = golem { $count }, since K is { $count }
forest-doubt-walls = the answer depends on whether the side walls go on above row 1

## Why a mistaken run crashes.

forest-crash-start = a golem starts beyond the last column of the array
forest-crash-round = a negative column index goes right round the array
forest-crash-outside = a golem is written outside the forest's columns
forest-crash-negative-exit = a negative exit number is used as an index

## The story: its legend, titles and captions. A line of the legend is a sample, two or more
## spaces, and its meaning.

forest-legend =
    3    a cell of golem 3
    3*   the exit of golem 3
    {"[3]"}  the spirit's path, or a golem that overflows
    :    where the golem's centre passed on its way down
    {"."}    an empty cell
    ~    above the forest
forest-legend-thousand = 0    a cell of golem 1000
forest-legend-stale-exit = {"*"}    an exit's mark, left from before an overflow
forest-legend-stale-number = 3?   left from before an overflow: golems fall through it, but spirits walk on it
forest-golem = Golem { $golem }
forest-golem-again = Golem { $golem }, again
forest-empty = The empty forest
forest-as-it-overflows = As it overflows
forest-after-it-lands = After it lands

## The story: a golem's way down. A $pose is one of the first three messages.

forest-pose = { $centre } with its exit { $exit }
forest-pose-without-exit = { $centre } with no exit
forest-pose-with-number = { $centre } with the exit number { $number }
forest-start = The forest has { $rows } rows and { $columns } columns, with { $golems } { $golems ->
        [one] golem
       *[other] golems
    } to come.
forest-cells = Cells are (row, column). A golem's position is that of its centre.
forest-moves = A golem falls if it can, or else rolls west, or else rolls east.
forest-starts = It starts at { $pose }.
forest-falls = { $rows ->
        [one] It falls 1 row to { $centre }.
       *[other] It falls { $rows } rows to { $centre }.
    }
forest-rolls = It rolls { $way } to { $pose }.
forest-steps = It steps { $way } to { $pose }.
forest-on-floor = It has reached the floor.
forest-stops = It stops.
forest-rests = It rests at { $pose }.
forest-runs-off = The program runs off an array: { $reason }.

## The story: why a move is not made. A $way is one of the first three messages.

forest-south = South
forest-west = West
forest-east = East
forest-blocked-by-floor = { $way } is blocked by the floor.
forest-blocked-by-wall = { $way } is blocked by the wall.
forest-blocked-by-golem = { $way } is blocked by golem { $golem } at { $cell }.
forest-free-but-not-taken = { $way } is free but not taken.

## The story: what comes of a golem. $left lists the last three messages.

forest-exit-touches = { $count ->
        [0] Its exit, at { $cell }, touches no other golem.
        [one] Its exit, at { $cell }, touches golem { $golems }.
       *[other] Its exit, at { $cell }, touches golems { $golems }.
    }
forest-spirit-goes = The spirit goes through golems { $golems } to { $cell }.
forest-spirit-on-empty-cells = The spirit goes over empty cells to { $cell }.
forest-spirit-no-deeper = The spirit gets no deeper in other golems, and ends at { $cell }.
forest-spirit-alone = The spirit reaches no other golem, and ends at { $cell }.
forest-scores = { $score ->
        [0] It scores nothing, so the sum stays { $sum }.
       *[other] It scores { $score }, so the sum is { $sum }.
    }
forest-sum-drops = The sum drops to { $sum }.
forest-arm-above = Its north arm is in row { $row }, above the forest.
forest-arm-taken-as-outside = Its north arm is in row { $row }, which is taken to be outside.
forest-overflows = { $kinds ->
        [0] It overflows, and the forest is emptied.
       *[other] It overflows, and the forest is left with { $left }.
    }
forest-left-filled = { $count ->
        [one] 1 filled cell
       *[other] { $count } filled cells
    }
forest-left-numbered = { $count ->
        [one] 1 numbered cell
       *[other] { $count } numbered cells
    }
forest-left-exits = { $count ->
        [one] 1 exit mark
       *[other] { $count } exit marks
    }

## Mistakes. Each completes "your program behaves as if".

forest-mistake-no-roll-above = a golem could not roll until all of it was inside the forest
forest-mistake-no-roll-until-centre-in = a golem could not roll until its centre was inside the forest
forest-mistake-no-roll-from-start = a golem could not roll while wholly above the forest, or row 1 never blocked it
forest-mistake-starts-in-row-one = a golem started with its centre in row 1, whatever was already there
forest-mistake-rows-wrap = the rows above the forest were its bottom rows, as with a negative index in Python
forest-mistake-rows-wrap-past-one = there were one row above the forest, and a negative index then read the bottom rows
forest-mistake-rows-wrap-past-two = there were two rows above the forest, and a negative index then read the bottom row
forest-mistake-east-before-west = a blocked golem tried to roll east before west
forest-mistake-one-roll = a golem could roll only once, and after that only fall
forest-mistake-stops-after-roll = a golem stopped for good after its first roll
forest-mistake-no-fall-after-roll = a golem that had rolled never fell straight again
forest-mistake-no-fall-between-rolls = a golem fell, made all its rolls, fell once more, and never rolled again
forest-mistake-keeps-rolling = a golem went on rolling the same way even when it could fall straight
forest-mistake-rolls-before-falling = a golem rolled west all it could, then east all it could, before it fell again
forest-mistake-moves-in-turn = a golem tried south, west and east in turn, rolling even when it could fall
forest-mistake-no-east-after-half-west = east were not tried when a golem could step west but not drop there
forest-mistake-side-step-stays = a golem that could step sideways but not drop took the step and stopped there
forest-mistake-side-step-stays-above-floor = a golem above the floor that could step aside but not drop did so, and stopped
forest-mistake-slides-sideways = a golem that could not drop went on stepping sideways in search of a hole
forest-mistake-roll-skips-side = a roll did not check the cell two columns from the centre, (r, c-2) or (r, c+2)
forest-mistake-west-skips-side = a roll west did not check the cell (r, c-2)
forest-mistake-east-skips-side = a roll east did not check the cell (r, c+2)
forest-mistake-roll-skips-corner = a roll did not check where the outer arm lands, (r+1, c-2) or (r+1, c+2)
forest-mistake-west-skips-corner = a roll west did not check the cell (r+1, c-2)
forest-mistake-east-skips-corner = a roll east did not check the cell (r+1, c+2)
forest-mistake-roll-skips-below = a roll did not check where the south arm lands, (r+2, c-1) or (r+2, c+1)
forest-mistake-west-skips-below = a roll west did not check the cell (r+2, c-1)
forest-mistake-east-skips-below = a roll east did not check the cell (r+2, c+1)
forest-mistake-roll-skips-corner-one-grid = a roll did not check (r+1, c-2) or (r+1, c+2), and wiped out any exit there
forest-mistake-west-skips-corner-one-grid = a roll west did not check (r+1, c-2), and wiped out any exit there
forest-mistake-east-skips-corner-one-grid = a roll east did not check (r+1, c+2), and wiped out any exit there
forest-mistake-roll-skips-below-one-grid = a roll did not check (r+2, c-1) or (r+2, c+1), and wiped out any exit there
forest-mistake-west-skips-below-one-grid = a roll west did not check (r+2, c-1), and wiped out any exit there
forest-mistake-east-skips-below-one-grid = a roll east did not check (r+2, c+1), and wiped out any exit there
forest-mistake-roll-into-floor = a roll did not check (r+2, c-1) or (r+2, c+1), so a golem could roll into the floor
forest-mistake-roll-skips-drop = a roll checked the cells of its sideways step, but not those of its drop
forest-mistake-fall-skips-arms = a falling golem checked only the cell under its south arm
forest-mistake-west-wall-too-near = a golem could not roll into column 1
forest-mistake-east-wall-too-near = a golem could not roll into the last column
forest-mistake-columns-wrap = there were no west wall, and a negative index led round to the east side
forest-mistake-low-walls = the side walls ended at row 1, so an arm above the forest could hang outside them
forest-mistake-rows-columns-swapped = R and C were swapped
forest-mistake-rows-columns-swapped-unchecked = R and C were swapped, and a golem could start beyond the end of the array
forest-mistake-exit-turn = a roll turned the exit the wrong way: clockwise for west, anticlockwise for east
forest-mistake-exit-never-turns = a roll did not turn the exit
forest-mistake-west-keeps-exit = a roll west did not turn the exit
forest-mistake-east-keeps-exit = a roll east did not turn the exit
forest-mistake-exit-always-clockwise = a roll west turned the exit clockwise, like a roll east
forest-mistake-exit-always-anticlockwise = a roll east turned the exit anticlockwise, like a roll west
forest-mistake-exits-mirrored = exit 1 were west and exit 3 were east
forest-mistake-negative-exit-index = (d - 1) % 4 went negative, and was then used as an index
forest-mistake-negative-exit-lost = (d - 1) % 4 went negative, and left the golem with no exit
forest-mistake-negative-exit-west = (d - 1) % 4 went negative, and every negative exit counted as west
forest-mistake-overflow-off-by-one = a golem could stay with its centre in row 1 and its north arm outside the forest
forest-mistake-overflow-off-by-two = a golem could stay as long as any cell of it was inside the forest
forest-mistake-overflow-too-early = a golem with its north arm in row 1 were outside the forest
forest-mistake-overflow-kept = a golem that overflowed stayed in the emptied forest
forest-mistake-overflow-kept-and-scored = a golem that overflowed stayed in the emptied forest, and scored
forest-mistake-overflow-scored = the spirit of a golem that overflowed walked and scored before the forest was emptied
forest-mistake-overflow-scored-alone = a golem that overflowed scored the row of its own south arm
forest-mistake-overflow-dropped-again = a golem that overflowed were dropped again into the emptied forest
forest-mistake-overflow-not-emptied = an overflow did not empty the forest
forest-mistake-overflow-resets-sum = an overflow set the sum back to 0
forest-mistake-overflow-ends-run = no golem came after the first overflow
forest-mistake-stale-exits = the exits stayed marked when the forest was emptied
forest-mistake-stale-ids = the golems' numbers stayed in the emptied forest, for spirits to walk on
forest-mistake-stale-ids-one-grid = the golems' numbers and exits stayed in the emptied forest until others covered them
forest-mistake-last-row-not-cleared = emptying the forest missed its last row
forest-mistake-last-two-rows-not-cleared = emptying the forest missed its last two rows
forest-mistake-last-three-rows-not-cleared = emptying the forest missed its last three rows
forest-mistake-last-column-not-cleared = emptying the forest missed its last column
forest-mistake-cleared-to-row-69 = emptying the forest stopped after row 69
forest-mistake-cleared-to-row-68 = emptying the forest stopped after row 68
forest-mistake-cleared-to-row-67 = emptying the forest stopped after row 67
forest-mistake-any-arm = a spirit could leave a golem from any arm, not only from its exit
forest-mistake-older-golems-share-mark = all older golems were one, so that a spirit needed an exit only to leave its own
forest-mistake-exit-onto-empty = a spirit could step from an exit onto an empty cell, and walk on through the empty cells
forest-mistake-exit-to-exit = a spirit could step from an exit only onto another exit
forest-mistake-enters-at-exit = a spirit needed the exit of the golem that it enters, not of the one that it leaves
forest-mistake-exits-work-both-ways = a spirit could also go backwards through an exit, from any arm that it touches
forest-mistake-cached-depth = a golem's deepest row were fixed when it landed, though newer golems can deepen it
forest-mistake-merged-groups = golems joined by an exit shared one deepest row, whichever way the exit leads
forest-mistake-first-neighbour-only = a spirit tried only the first golem at an exit, looking north, east, south, west
forest-mistake-first-neighbour-up-down = a spirit tried only the first golem at an exit, looking north, south, west, east
forest-mistake-first-neighbour-down-up = a spirit tried only the first golem at an exit, looking south, north, east, west
forest-mistake-first-neighbour-sideways = a spirit tried only the first golem at an exit, looking east, west, south, north
forest-mistake-first-golem-or-stop = a spirit took the first golem at an exit, and stopped if it had been in that one
forest-mistake-last-neighbour-only = a spirit tried only the last golem at an exit, looking north, east, south, west
forest-mistake-lowest-neighbour-only = a spirit tried only the lowest of the golems at an exit
forest-mistake-straight-ahead-only = a spirit could leave an exit only straight ahead, not to its sides
forest-mistake-one-hop = a spirit could change golems only once
forest-mistake-no-hop = a spirit never left its own golem, as when the visited marks of earlier spirits stay
forest-mistake-never-north = a spirit could never step north
forest-mistake-never-higher-golem = a spirit could not enter a golem that lies higher than the one that it is in
forest-mistake-only-lower-golem = a spirit could enter only a golem that lies lower than the one that it is in
forest-mistake-stale-visited = a spirit could not go where an earlier spirit had been, even before an overflow
forest-mistake-walk-bounds-swapped = R and C were swapped in the spirit's range check
forest-mistake-scores-centre-row = every score were one too small: the row of a golem's centre, or rows counted from 0
forest-mistake-scores-one-too-many = every score were one too great
forest-mistake-exit-not-counted = an exit's cell did not count towards the deepest row

## Corners. This is their one list, and its order is the order in reports.

forest-corner-roll-west = a golem rolls west
forest-corner-roll-east = a golem rolls east
forest-corner-roll-above = a roll starts with part of the golem above the forest
forest-corner-roll-in-from-above = a golem gets in by a roll that starts above the forest
forest-corner-roll-in-from-start = a golem gets in by a roll on its very first move
forest-corner-fall-between-rolls = a golem rolls, falls, and rolls again
forest-corner-long-run-of-rolls = a golem rolls five times or more
forest-corner-refused-by-side = only (r, c-2) or (r, c+2) stops a roll
forest-corner-refused-by-corner = only (r+1, c-2) or (r+1, c+2) stops a roll
forest-corner-refused-by-below = only a golem at (r+2, c-1) or (r+2, c+1) stops a roll
forest-corner-refused-by-west-wall = only the west wall stops a roll
forest-corner-refused-by-east-wall = only the east wall stops a roll
forest-corner-rest-in-row-2 = a golem rests just inside, with its centre in row 2
forest-corner-rest-in-row-1 = a golem rests just outside, with its centre in row 1
forest-corner-rest-in-row-0 = a golem rests with its centre in row 0
forest-corner-last-overflows = the last golem overflows
forest-corner-two-overflows = the forest overflows twice or more
forest-corner-exit-touches-none = a golem lands with its exit touching no golem
forest-corner-exit-touches-one = a golem lands with its exit touching one golem
forest-corner-exit-touches-several = a golem lands with its exit touching several golems
forest-corner-facing-exits = two exits touch each other
forest-corner-exit-cycle = exits lead round through three golems or more, back to the first
forest-corner-path-goes-north = a spirit steps north on its shortest way down
forest-corner-late-link = an older golem's exit touches a newer golem
forest-corner-late-link-deepens = a spirit gets deeper through a golem than that golem's own spirit did
forest-corner-long-chain = a spirit changes golems six times or more
forest-corner-crowded = 200 golems or more are in the forest at once
forest-corner-fewest-rows = R is 5
forest-corner-most-rows = R is 70
forest-corner-fewest-columns = C is 5
forest-corner-most-columns = C is 70
forest-corner-one-golem = K is 1
forest-corner-most-golems = K is 1000
forest-corner-row-above-64 = a golem covers a row beyond 64
forest-corner-column-above-64 = a golem covers a column beyond 64
