escape-title = Escape from the Unknown Space
escape-korean-title = 미지의 공간 탈출
escape-terms = 시간의 벽, 타임머신, 이상 현상, anomaly, anomalies

## Strategies. Each stays on one line.

escape-strategy-uniform = any valid input; no way out is planned
escape-strategy-seams = one corridor that winds over the cube's seams
escape-strategy-maze = a long winding way across the floor
escape-strategy-races = anomalies that reach the way just before, with, or just after the machine
escape-strategy-gap-race = the same at the gap, which lies at the end of a side
escape-strategy-crossings = anomalies that cross trails and first cells, or reach one cell at different turns
escape-strategy-stoppers = anomalies that only an obstacle, the cube or the exit keeps off the way
escape-strategy-dead-ends = a way that is cut in one place: each cause of -1
escape-strategy-climbs = a maze on the cube, whose way leaves the top and climbs back to it

## The input.

escape-east = east
escape-west = west
escape-south = south
escape-north = north
escape-top = top
escape-field-M = M (at most N-2)
escape-field-floor-cell = a floor cell
escape-field-face-cell = a face cell
escape-field-r = the row r
escape-field-c = the column c
escape-field-d = the direction d
escape-line-floor = row { $index } of the floor
escape-line-east = row { $index } of the east face
escape-line-west = row { $index } of the west face
escape-line-south = row { $index } of the south face
escape-line-north = row { $index } of the north face
escape-line-top = row { $index } of the top face
escape-line-anomaly = the line `r c d v` of anomaly { $number } of { $count }
escape-last-line = anomaly { $count }, since F is { $count }
escape-promise-some-cube = the floor has no 3, but the 3s must form one { $m }x{ $m } square
escape-promise-cube-fits = the first 3 is at { $corner }, where a { $m }x{ $m } square of 3s does not fit on the floor
escape-promise-square = floor cell { $cell } is { $value }, but the 3s must form one { $m }x{ $m } square, which starts at { $corner }
escape-promise-floor-cell = floor cell { $cell } is 2, but a floor cell must be 0, 1, 3 or 4
escape-promise-one-exit = floor cell { $cell } is 4, but there must be one exit, and { $first } is one already
escape-promise-some-exit = the floor has no 4, but there must be one exit
escape-promise-one-gap = floor cell { $cell } is 0, but exactly one cell beside the cube must be empty, and { $first } is already
escape-promise-beside = floor cell { $cell } is { $value }, but a cell beside the cube must be an obstacle or the one empty gap
escape-promise-some-gap = every cell beside the cube is 1, but exactly one must be empty
escape-promise-start-on-top = cell { $cell } of the { $face } face is 2, but the start must be on the top
escape-promise-one-start = cell { $cell } of the top face is 2, but there must be one start, and { $first } is one already
escape-promise-some-start = the top has no 2, but there must be one start
escape-promise-anomaly = floor cell { $cell } is { $value }, but an anomaly must start on an empty cell
escape-doubt-edge = the cube touches the floor's edge
escape-doubt-open-corner = a floor cell diagonal to a corner of the cube is not an obstacle
escape-doubt-start-on-gap = an anomaly starts on the gap
escape-doubt-no-way-down = obstacles leave no way from the start down to the gap
escape-doubt-crossing = the answer depends on an anomaly passing through another's first cell or trail

## Why a mistaken run crashes.

escape-crash-face = a step on the cube lands outside a face
escape-crash-no-way-down = the search of the cube finds nothing, and its result is used anyway

## The story: its legend, titles and captions. A line of the legend is a sample, two or more
## spaces, and its meaning.

escape-legend =
    {"."}  empty
    #  an obstacle
    S  the start
    G  the gap, the one empty floor cell beside the cube; g is the face cell over it
    E  the exit
    =  floor under the cube
    7  the machine can be here at turn 7
    x7  an anomaly takes this cell at turn 7 (x+ after turn 999); x> x< xv x^ it starts here, and spreads that way
escape-the-input = The input
escape-on-the-cube = On the cube
escape-anomaly = Anomaly { $number }
escape-the-step-down = The step down
escape-on-the-floor = On the floor
escape-the-answer = The answer
escape-cube-caption = The cube, unfolded: top in the middle, north up
escape-floor-caption = The floor

## The story: on the cube. The first message names a cell of the cube.

escape-spot = { $face } { $cell }
escape-start = The machine starts on { $start }, and the exit is floor { $exit }.
escape-way-off = The only way off the cube is from { $spot } down to the gap, floor { $gap }.
escape-cells = Cells are (row, column) from 0, on each face as the input lists it.
escape-picture = In the picture, row 0 of each side face lies against the top.
escape-joined = Side faces that meet at a corner of the top are joined, row to row.
escape-reaches-foot = The machine reaches { $spot }, to step down from, at turn { $turn }.
escape-misses-foot = The machine cannot reach { $spot }, to step down from.
escape-off-the-face = A step from { $spot } lands outside a face.
escape-seam = Turn { $turn }: from { $from } to { $to }.
escape-foot-is-obstacle = That cell is an obstacle.
escape-reaches-only = { $count ->
        [one] It cannot leave the start.
       *[other] It can reach only the { $count } cells that are marked.
    }

## The story: an anomaly. $cells lists the first message, or is the second.

escape-cell-at-turn = { $cell } at turn { $turn }
escape-even-run = { $pause ->
        [0] the cells from { $first } to { $last }, all at once
        [one] the cells from { $first } to { $last }, one every turn
       *[other] the cells from { $first } to { $last }, one every { $pause } turns
    }
escape-takes = It takes { $cells }.
escape-takes-nothing = It takes no cell.
escape-visits = { $kept ->
        [0] It visits { $cells }, and keeps none.
       *[other] It visits { $cells }, and keeps only the last.
    }
escape-spreads = It starts on { $first } and spreads { $heading }, with v = { $period }.
escape-never-spreads = It never spreads from { $first }.
escape-leaves-untaken = It leaves { $cells } untaken.
escape-stopped = { $stop ->
        [edge] The edge stops it: { $last } is its last cell.
        [obstacle] An obstacle stops it: { $last } is its last cell.
        [cube] The cube stops it: { $last } is its last cell.
        [exit] The exit stops it: { $last } is its last cell.
       *[anomaly] Another anomaly stops it: { $last } is its last cell.
    }

## The story: on the floor.

escape-steps-down = The machine steps onto the gap { $gap } at turn { $turn }.
escape-cannot-step-down = The machine cannot step onto the gap { $gap } at turn { $turn }.
escape-goes-on = The run goes on although it found no way down.
escape-gap-is-free = No anomaly takes the gap.
escape-gap-is-taken = An anomaly takes the gap at turn { $turn }.
escape-reaches-exit = The machine reaches the exit { $exit } at turn { $turn }.
escape-misses-exit = The machine cannot reach the exit { $exit }.
escape-only-marked = It can reach only the marked cells.
escape-no-anomaly-in-way = No anomaly is in its way.
escape-taken-same-turn = It cannot enter { $cell } at turn { $turn }: an anomaly gets there first in that same turn.
escape-taken-before = It cannot enter { $cell } at turn { $turn }: an anomaly took it at turn { $since }.
escape-refused-in-all = In all, anomalies keep it off { $count } cells.
escape-just-in-time = It enters { $cell } at turn { $turn }, one turn before an anomaly takes it.
escape-answer-is = The answer is { $answer }.
escape-no-answer = There is no answer: { $reason }.

## Mistakes. Each completes "your program behaves as if".

escape-mistake-top-to-east-mirrored = a step from the top to the east face landed in the mirrored column
escape-mistake-top-to-west-mirrored = a step from the top to the west face landed in the mirrored column
escape-mistake-top-to-south-mirrored = a step from the top to the south face landed in the mirrored column
escape-mistake-top-to-north-mirrored = a step from the top to the north face landed in the mirrored column
escape-mistake-east-to-top-mirrored = a step from the east face to the top landed in the mirrored row
escape-mistake-west-to-top-mirrored = a step from the west face to the top landed in the mirrored row
escape-mistake-south-to-top-mirrored = a step from the south face to the top landed in the mirrored column
escape-mistake-north-to-top-mirrored = a step from the north face to the top landed in the mirrored column
escape-mistake-east-to-north-mirrored = a step from the east face to the north face landed in the mirrored row
escape-mistake-west-to-south-mirrored = a step from the west face to the south face landed in the mirrored row
escape-mistake-south-to-east-mirrored = a step from the south face to the east face landed in the mirrored row
escape-mistake-north-to-west-mirrored = a step from the north face to the west face landed in the mirrored row
escape-mistake-east-to-south-mirrored = a step from the east face to the south face landed in the mirrored row
escape-mistake-west-to-north-mirrored = a step from the west face to the north face landed in the mirrored row
escape-mistake-south-to-west-mirrored = a step from the south face to the west face landed in the mirrored row
escape-mistake-north-to-east-mirrored = a step from the north face to the east face landed in the mirrored row
escape-mistake-top-to-east-plus-one = a step from the top to the east face landed in a column whose number is 1 too large
escape-mistake-top-to-west-plus-one = a step from the top to the west face landed in a column whose number is 1 too large
escape-mistake-top-to-south-plus-one = a step from the top to the south face landed in a column whose number is 1 too large
escape-mistake-top-to-north-plus-one = a step from the top to the north face landed in a column whose number is 1 too large
escape-mistake-east-to-top-plus-one = a step from the east face to the top landed in a row whose number is 1 too large
escape-mistake-west-to-top-plus-one = a step from the west face to the top landed in a row whose number is 1 too large
escape-mistake-south-to-top-plus-one = a step from the south face to the top landed in a column whose number is 1 too large
escape-mistake-north-to-top-plus-one = a step from the north face to the top landed in a column whose number is 1 too large
escape-mistake-east-to-north-plus-one = a step from the east face to the north face landed in a row whose number is 1 too large
escape-mistake-west-to-south-plus-one = a step from the west face to the south face landed in a row whose number is 1 too large
escape-mistake-south-to-east-plus-one = a step from the south face to the east face landed in a row whose number is 1 too large
escape-mistake-north-to-west-plus-one = a step from the north face to the west face landed in a row whose number is 1 too large
escape-mistake-east-to-south-plus-one = a step from the east face to the south face landed in a row whose number is 1 too large
escape-mistake-west-to-north-plus-one = a step from the west face to the north face landed in a row whose number is 1 too large
escape-mistake-south-to-west-plus-one = a step from the south face to the west face landed in a row whose number is 1 too large
escape-mistake-north-to-east-plus-one = a step from the north face to the east face landed in a row whose number is 1 too large
escape-mistake-top-to-east-minus-one = a step from the top to the east face landed in a column whose number is 1 too small
escape-mistake-top-to-west-minus-one = a step from the top to the west face landed in a column whose number is 1 too small
escape-mistake-top-to-south-minus-one = a step from the top to the south face landed in a column whose number is 1 too small
escape-mistake-top-to-north-minus-one = a step from the top to the north face landed in a column whose number is 1 too small
escape-mistake-east-to-top-minus-one = a step from the east face to the top landed in a row whose number is 1 too small
escape-mistake-west-to-top-minus-one = a step from the west face to the top landed in a row whose number is 1 too small
escape-mistake-south-to-top-minus-one = a step from the south face to the top landed in a column whose number is 1 too small
escape-mistake-north-to-top-minus-one = a step from the north face to the top landed in a column whose number is 1 too small
escape-mistake-east-to-north-minus-one = a step from the east face to the north face landed in a row whose number is 1 too small
escape-mistake-west-to-south-minus-one = a step from the west face to the south face landed in a row whose number is 1 too small
escape-mistake-south-to-east-minus-one = a step from the south face to the east face landed in a row whose number is 1 too small
escape-mistake-north-to-west-minus-one = a step from the north face to the west face landed in a row whose number is 1 too small
escape-mistake-east-to-south-minus-one = a step from the east face to the south face landed in a row whose number is 1 too small
escape-mistake-west-to-north-minus-one = a step from the west face to the north face landed in a row whose number is 1 too small
escape-mistake-south-to-west-minus-one = a step from the south face to the west face landed in a row whose number is 1 too small
escape-mistake-north-to-east-minus-one = a step from the north face to the east face landed in a row whose number is 1 too small
escape-mistake-top-east-seam-mirrored = the seam between the top and the east face were mirrored, in both directions
escape-mistake-top-west-seam-mirrored = the seam between the top and the west face were mirrored, in both directions
escape-mistake-top-south-seam-mirrored = the seam between the top and the south face were mirrored, in both directions
escape-mistake-top-north-seam-mirrored = the seam between the top and the north face were mirrored, in both directions
escape-mistake-east-north-seam-mirrored = the seam between the east face and the north face were mirrored, in both directions
escape-mistake-west-south-seam-mirrored = the seam between the west face and the south face were mirrored, in both directions
escape-mistake-south-east-seam-mirrored = the seam between the south face and the east face were mirrored, in both directions
escape-mistake-north-west-seam-mirrored = the seam between the north face and the west face were mirrored, in both directions
escape-mistake-top-east-seam-shifted = the seam between the top and the east face were off by one cell, in both directions
escape-mistake-top-west-seam-shifted = the seam between the top and the west face were off by one cell, in both directions
escape-mistake-top-south-seam-shifted = the seam between the top and the south face were off by one cell, in both directions
escape-mistake-top-north-seam-shifted = the seam between the top and the north face were off by one cell, in both directions
escape-mistake-east-north-seam-shifted = the seam between the east face and the north face were off by one cell, in both directions
escape-mistake-west-south-seam-shifted = the seam between the west face and the south face were off by one cell, in both directions
escape-mistake-south-east-seam-shifted = the seam between the south face and the east face were off by one cell, in both directions
escape-mistake-north-west-seam-shifted = the seam between the north face and the west face were off by one cell, in both directions
escape-mistake-top-to-east-plus-one-checked = a step from the top to the east face used M-i for M-1-i, and was dropped when that left the face
escape-mistake-top-to-north-plus-one-checked = a step from the top to the north face used M-i for M-1-i, and was dropped when that left the face
escape-mistake-east-to-top-plus-one-checked = a step from the east face to the top used M-i for M-1-i, and was dropped when that left the face
escape-mistake-north-to-top-plus-one-checked = a step from the north face to the top used M-i for M-1-i, and was dropped when that left the face
escape-mistake-no-side-seams = the machine could not step from one side face to the next
escape-mistake-no-way-up = the machine could not climb from a side face back to the top
escape-mistake-sides-reversed = each side face had its left and right neighbours swapped
escape-mistake-bottom-leads-to-top = a step off the bottom of a side face led to the top
escape-mistake-bottom-leads-across = a step off the bottom of a side face led under the cube to the opposite face
escape-mistake-face-bound-n = rows and columns of a face were checked against N, not M
escape-mistake-faces-west-first = the faces came in the order west, east, south, north
escape-mistake-faces-north-before-south = the faces came in the order east, west, north, south
escape-mistake-faces-clockwise-from-east = the faces came in the order east, south, west, north
escape-mistake-faces-clockwise-from-north = the faces came in the order north, east, south, west
escape-mistake-east-mirrored = the column over the gap were counted from the wrong end of the east face
escape-mistake-west-mirrored = the column over the gap were counted from the wrong end of the west face
escape-mistake-south-mirrored = the column over the gap were counted from the wrong end of the south face
escape-mistake-north-mirrored = the column over the gap were counted from the wrong end of the north face
escape-mistake-over-gap-unchecked = the face cell over the gap could be entered even when it is an obstacle
escape-mistake-down-round-the-corner = a gap at the end of a side could also be entered from the face round the corner
escape-mistake-corner-taken-for-gap = the first empty cell round the cube were the gap, even at a corner, where no face leads down
escape-mistake-no-way-down-as-minus-one = with no way down the cube, the search went on from the gap with -1 as the time on the cube
escape-mistake-no-way-down-as-zero = with no way down the cube, the search went on from the gap with 0 as the time on the cube
escape-mistake-no-way-down-crashes = there were always a way down the cube, so that a missing result gets used
escape-mistake-step-down-free = the step from the cube down to the floor took no turn
escape-mistake-step-down-not-printed = the step down to the floor counted for the anomalies but not in the answer
escape-mistake-step-down-twice = one turn too many had passed on reaching the floor
escape-mistake-gap-unchecked = the machine could step down onto the gap even when an anomaly has taken it
escape-mistake-cube-time-printed = the time on the cube were the answer when an anomaly has taken the gap
escape-mistake-gap-time-printed = the time on the cube plus the step down were the answer when an anomaly has taken the gap
escape-mistake-floor-failure-added = the -1 of a failed search of the floor were added to the time so far
escape-mistake-floor-bound-m = the machine's row and column on the floor were checked against M, not N
escape-mistake-floor-clock-restarted = the anomalies' clock started from 0 when the machine reached the floor
escape-mistake-move-first = the machine moved before the anomalies spread, so it could enter a cell in the turn it is taken
escape-mistake-spreads-a-turn-early = anomalies took each cell one turn early
escape-mistake-spreads-at-turn-zero = anomalies also spread at turn 0
escape-mistake-no-spread-on-cube = anomalies did not spread until the machine was on the floor
escape-mistake-step-down-turn-lost = anomalies did not spread in the turn of the step down to the floor
escape-mistake-step-down-turn-repeated = anomalies spread twice for the turn of the step down to the floor
escape-mistake-spreads-per-cell = an anomaly due in a turn spread once for every cell searched in that turn
escape-mistake-clock-per-cell = the anomalies' clock gained a turn for every floor cell searched
escape-mistake-trails-as-visited = every cell that an anomaly will ever take were closed from the start, as when its marks and the distances share an array
escape-mistake-never-spreads = anomalies stayed on their first cells
escape-mistake-no-anomalies = there were no anomalies
escape-mistake-covers-exit = anomalies spread onto the exit as onto an empty cell
escape-mistake-jumps-exit = anomalies passed over the exit and went on behind it
escape-mistake-jumps-obstacles = anomalies passed over obstacles, the cube and the exit, and stopped only at the edge
escape-mistake-jumps-obstacles-and-cube = anomalies passed over obstacles and the cube, though the exit stopped them
escape-mistake-jumps-obstacles-only = anomalies passed over obstacles, though the cube and the exit stopped them
escape-mistake-anomaly-bound-m = an anomaly's row and column were checked against M, not N
escape-mistake-no-trail = an anomaly moved instead of growing, and freed the cell it left
escape-mistake-no-trail-then-gone = an anomaly moved instead of growing, and vanished when it was stopped
escape-mistake-first-cell-free = an anomaly did not hold the cell it starts on
escape-mistake-stops-at-anomaly = an anomaly stopped at a cell that another had already taken
escape-mistake-stops-at-first-cell = an anomaly stopped at the cell that another starts on
escape-mistake-stops-at-listed-trail = an anomaly stopped at any cell that one listed before it will ever take
escape-mistake-later-arrival = a cell that two anomalies reach were taken only when the later one arrives
escape-mistake-last-listed-arrival = a cell that two anomalies reach were taken only when the one listed last arrives
escape-mistake-first-listed-arrival = a cell that two anomalies reach were taken only when the one listed first arrives
escape-mistake-directions-west-first = directions 0 to 3 meant west, east, south, north
escape-mistake-directions-north-before-south = directions 0 to 3 meant east, west, north, south
escape-mistake-directions-clockwise-from-east = directions 0 to 3 meant east, south, west, north
escape-mistake-directions-clockwise-from-north = directions 0 to 3 meant north, east, south, west
escape-mistake-directions-up-down-left-right = directions 0 to 3 meant north, south, west, east

## Corners. This is their one list, and its order is the order in reports.

escape-corner-gap-east = the gap is on the east side
escape-corner-gap-west = the gap is on the west side
escape-corner-gap-south = the gap is on the south side
escape-corner-gap-north = the gap is on the north side
escape-corner-gap-east-first-column = the gap is under the first column of the east face
escape-corner-gap-west-first-column = the gap is under the first column of the west face
escape-corner-gap-south-first-column = the gap is under the first column of the south face
escape-corner-gap-north-first-column = the gap is under the first column of the north face
escape-corner-gap-east-last-column = the gap is under the last column of the east face
escape-corner-gap-west-last-column = the gap is under the last column of the west face
escape-corner-gap-south-last-column = the gap is under the last column of the south face
escape-corner-gap-north-last-column = the gap is under the last column of the north face
escape-corner-top-to-east = every shortest way out steps from the top to the east face
escape-corner-top-to-west = every shortest way out steps from the top to the west face
escape-corner-top-to-south = every shortest way out steps from the top to the south face
escape-corner-top-to-north = every shortest way out steps from the top to the north face
escape-corner-east-to-top = every shortest way out steps from the east face to the top
escape-corner-west-to-top = every shortest way out steps from the west face to the top
escape-corner-south-to-top = every shortest way out steps from the south face to the top
escape-corner-north-to-top = every shortest way out steps from the north face to the top
escape-corner-east-to-north = every shortest way out steps from the east face to the north face
escape-corner-west-to-south = every shortest way out steps from the west face to the south face
escape-corner-south-to-east = every shortest way out steps from the south face to the east face
escape-corner-north-to-west = every shortest way out steps from the north face to the west face
escape-corner-east-to-south = every shortest way out steps from the east face to the south face
escape-corner-west-to-north = every shortest way out steps from the west face to the north face
escape-corner-south-to-west = every shortest way out steps from the south face to the west face
escape-corner-north-to-east = every shortest way out steps from the north face to the east face
escape-corner-gap-taken-just-before = an anomaly takes the gap one turn before the machine comes
escape-corner-gap-taken-on-arrival = an anomaly takes the gap in the turn that the machine comes
escape-corner-gap-taken-just-after = an anomaly takes the gap one turn after the machine comes
escape-corner-way-taken-just-before = an anomaly takes a cell of a quicker way one turn before the machine comes
escape-corner-way-taken-on-arrival = an anomaly takes a cell of a quicker way in the turn that the machine comes
escape-corner-way-taken-just-after = an anomaly takes a cell of the way one turn after the machine comes
escape-corner-detour = anomalies force a longer way
escape-corner-stopped-by-exit = the exit stops an anomaly
escape-corner-stopped-by-cube = the cube stops an anomaly
escape-corner-stopped-by-obstacle = an obstacle stops an anomaly
escape-corner-stopped-by-edge = the floor's edge stops an anomaly
escape-corner-crosses-trail = an anomaly spreads onto another's trail
escape-corner-crosses-first-cell = an anomaly spreads onto another's first cell
escape-corner-crossed-trail-decides = the answer depends on an anomaly passing through another's trail
escape-corner-crossed-first-cell-decides = the answer depends on an anomaly passing through another's first cell
escape-corner-two-arrivals = two anomalies reach one cell at different turns
escape-corner-starts-on-gap = an anomaly starts on the gap
escape-corner-shortest-period = an anomaly spreads every turn
escape-corner-longest-period = an anomaly has the longest period allowed
escape-corner-over-gap-blocked = the face cell over the gap is an obstacle
escape-corner-start-walled-in = the start has obstacles on all four sides
escape-corner-cube-cut = obstacles further along cut every way down the cube
escape-corner-gap-taken = there is no way out because an anomaly has the gap
escape-corner-floor-cut = obstacles cut every way from the gap to the exit
escape-corner-cut-by-anomalies = anomalies cut every way from the gap to the exit
escape-corner-cube-at-edge = the cube touches the floor's edge
escape-corner-open-corner = a floor cell diagonal to a corner of the cube is not an obstacle
escape-corner-smallest-floor = N is at its lower limit
escape-corner-largest-floor = N is at its upper limit
escape-corner-smallest-cube = M is at its lower limit
escape-corner-largest-cube = M is at its upper limit
escape-corner-cube-fills-floor = M is N-2
escape-corner-fewest-anomalies = F is at its lower limit
escape-corner-most-anomalies = F is at its upper limit
