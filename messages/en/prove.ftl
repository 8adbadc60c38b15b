### `banrye prove`

prove-unknown-check = there is no check { $name } here; the checks are { $names }
prove-no-checks = there are no checks for this problem, so nothing was judged

## The result of a check. $paths lists the code paths that ran, such as "portable, avx2".

prove-proved =
    { $states ->
        [one] { $problem } { $check }: <em>proved</em> on { GROUPED($states) } state in { $seconds } s ({ $paths })
       *[other] { $problem } { $check }: <em>proved</em> on { GROUPED($states) } states in { $seconds } s ({ $paths })
    }
prove-refuted =
    { $states ->
        [one] { $problem } { $check }: <em>counterexample</em> after { GROUPED($states) } state in { $seconds } s ({ $paths })
       *[other] { $problem } { $check }: <em>counterexample</em> after { GROUPED($states) } states in { $seconds } s ({ $paths })
    }
prove-interrupted =
    { $states ->
        [one] { $problem } { $check }: <em>interrupted</em> after { GROUPED($states) } state in { $seconds } s ({ $paths })
       *[other] { $problem } { $check }: <em>interrupted</em> after { GROUPED($states) } states in { $seconds } s ({ $paths })
    }
prove-panic = a panic in part { $part } of { $parts }: { $message }

## What each check covers. An id that ends in -full is for `--full`.

prove-ruin-relics = The cells of the relics on all 2^25 boards of the pieces 3 and 5. The reference, which only asks whether pieces are equal, runs once for the boards that differ only in their colours.
prove-ruin-relics-full = The cells of the relics on all 2^25 boards of each of the 21 pairs of pieces. The reference, which only asks whether pieces are equal, runs once for the boards that differ only in their colours.
prove-ruin-colours = The cells of the relics for every three joined cells, with every three pieces on them, on a chequered board of two other pieces. Each board is also turned into each vector lane.
prove-ruin-turns = The board in each vector lane, so after all 27 turns, for every five pieces in each column, with all 1s and with all 6s in the other columns.
prove-ruin-lanes = The relics and the value in each vector lane, against the code that `relics` checks, on all 2^25 boards of the pieces 3 and 5.
prove-ruin-lanes-full = The relics and the value in each vector lane, against the code that `relics` checks, on all 2^25 boards of the pieces 3 and 5, 6 and 7, 5 and 7, and 3 and 7.
prove-ruin-tie-break = The winner for every two of the 27 turns, with every two values from 0 to 25, while the other turns share any value that is no greater than either.
prove-ruin-refill = The board after a refill, for all 2^25 sets of holes, from two walls that together tell every place in the wall from every other. One wall has just enough numbers, and one has more.
prove-forest-states = The landing, the exit and the score of every next golem, in every reachable state of every forest of at most { $cells } cells. So these forests hold for any K.
prove-forest-piles = The landing, the exit and the score of a golem from every column, on every pile that can form in a forest of up to { $side } rows and { $side } columns. All golems rest with their exits to the north.
prove-forest-moves = The next move from every centre of the forests with R and C at their limits, at the walls and above the forest too, among every arrangement of golems that can be in the way. A golem that rests must leave no hole under the skyline.
prove-forest-moves-full = The next move from every centre of every square forest, at the walls and above the forest too, among every arrangement of golems that can be in the way. A golem that rests must leave no hole under the skyline.
prove-forest-slopes = A whole fall, against one roll at a time, in the largest forest: down a slope from every column to every column, with every two depths at the slope's foot and just past it, and with the other way both level and downhill.
prove-escape-neighbours = The neighbours of every cell of the cube for every M, across all seams, and of every cell of the floor for every N: with none of them an obstacle, and with each in turn.
prove-escape-landmarks = The whole outcome for every gap at every place of the cube, for every M on its smallest floor; every place of the smallest cube on the largest floor; every start for every M; and every exit on the largest floor.
prove-escape-landmarks-full = The whole outcome for every gap at every place of the cube, for every M on every floor; every start for every M; and every exit on the largest floor.
prove-escape-cubes = The turn at which the machine is over the gap, for M = 2, with all 4 starts, all 2^19 patterns of obstacles and all 8 gaps, against a plain search of the reference's neighbours.
prove-escape-cubes-full = The turn at which the machine is over the gap, for M = 2, with all 4 starts, all 2^19 patterns of obstacles and all 8 gaps, against the reference's search.
prove-escape-anomalies = The whole outcome with one anomaly, on every cell and in every direction, for every gap and every exit, for M = 2 and N = 5, with the cube at every place on the diagonal. The periods are 1000, and all from 1 to one past the machine's last arrival: a longer one spreads too late to matter.
prove-escape-anomalies-full = The whole outcome with one anomaly, on every cell and in every direction, for every gap and every exit, for M = 2 and N = 5, with the cube at every place, and N = 6, with it on the diagonal. The periods are 1000, and all from 1 to one past the machine's last arrival: a longer one spreads too late to matter.
prove-escape-schedules = The turn, up to { $last }, at which each cell closes as one anomaly crosses the largest floor: in every direction, at every period, and for a machine that reaches the gap at every turn up to { $latest }.
prove-battle-games = The whole outcome of { $rounds } rounds, for every start, every direction and every order of the abilities 1 to m: on a 2x2 grid with up to 4 players and any guns up to 3, and on a 3x3 grid with 2 players and any guns up to { $strongest }.
prove-bread-towns = The whole outcome of every valid input with n up to 3, of every one with n = 4 that has up to { $people } people and as many camps, and of every walk from one camp to one store on the largest grid.
prove-turret-paths = The whole outcome of one shot, for every attacker and target on every size of grid, with all and with none of the others standing. On a 4x4 grid also with every set of them, for every attacker on the diagonal.
prove-turret-paths-full = The whole outcome of one shot, for every attacker and target on every size of grid, with all and with none of the others standing. On a 4x4 grid also with every set of them.
prove-maze-squares = The whole outcome of two seconds, in a maze that is all walls, for every exit and every runner for every N, and for every two runners up to N = { $side }.
prove-knights-pushes = The whole outcome of one order in each direction, for every three knights on a board of side { $window }, and within as many rows and columns in the far corner of the largest board.
prove-medusa-shadows = The cells in sight in each direction. Up to N = 7, from every cell with every set of up to { $warriors } warriors. In the largest town with every single warrior, from the crossings of the middle row and column and those that are multiples of { $stride }.
prove-mint-groups = The whole outcome of two days, for every pattern of three letters up to N = 3, with equal faiths and with each student in turn above the rest, and for every pattern of two letters for N = 4 with equal faiths.
prove-mint-groups-full = The whole outcome of two days, for every pattern of three letters up to N = 3 and of two letters for N = 4, with equal faiths and with each student in turn above the rest.
prove-microbe-places = The place of every colony that fits in 3x3 cells, among every set of taken cells: in a 3x3 dish, in the far 3x3 corner of the largest dish, and, for colonies of up to { $largest } cells, in a 4x4 dish.

## What a check found wrong. $expected is the reference's value and $actual the optimized
## solver's, both in Rust's notation. $path names a code path, and $flaw is another message of
## this section.

prove-wrong-outcome =
    the outcome is { $expected }, not { $actual }, for
    { $input }
prove-medusa-wrong-sight = from { $medusa }, looking { $way } at { $warriors }, the rows in sight are { $expected }, not { $actual }
prove-microbe-wrong-place = with N = { $side } and { $taken } taken, { $colony } goes to { $expected }, not { $actual }
prove-ruin-in-lane = { $path }, lane { $lane }: { $flaw }
prove-ruin-wrong-relics = the relics of { $board } are { $expected }, not { $actual }
prove-ruin-wrong-value = the value of { $board } is { $expected }, not { $actual }
prove-ruin-wrong-turn = { $path }: { $board }, turned by { $degrees }° round ({ $row }, { $column }), is { $expected }, not { $actual }
prove-ruin-no-lane = no lane holds the turn { $turn }
prove-ruin-wrong-winner = { $path }: with the values { $values }, the winning row, column and quarter turns are { $expected }, not lane { $lane }'s { $actual }
prove-ruin-wrong-refill = { $path }: the holes { $holes } and the wall { $wall } give { $expected }, not { $actual }
prove-forest-in-scene = at { $centre } of { $rows }x{ $columns }, with golems at { $others }: { $flaw }
prove-forest-under-skyline = the centre is under the skyline
prove-forest-wrong-move = the move is { $expected }, not { $actual }
prove-forest-wrong-row = the golem stays, but is put in row { $row }
prove-forest-wrong-depth = the golem takes the depth of column { $column } from { $old } to { $new }
prove-forest-wrong-fall = a golem from column { $start } stops at { $expected }, not { $actual }, when the depths from column 1 are { $depths }
prove-forest-wrong-landing =
    the last golem has { $expected }, not { $actual }, in
    { $input }
prove-forest-order-matters =
    another way to the same state leaves the solver different, after
    { $input }
prove-escape-wrong-neighbours = with N = { $n }, M = { $m } and { $blocked } blocked, { $from } leads to { $expected }, not { $actual }
prove-escape-wrong-outcome =
    { $path }: { $expected }, not { $actual }, for
    { $input }
prove-escape-wrong-turn =
    { $path }: the turn over the gap is { $expected }, not { $actual }, for
    { $input }
prove-escape-gap-unreached =
    no way leads to the gap, so nothing is shown by
    { $input }
prove-escape-wrong-closings = from turn { $first }, { $anomaly } closes { $expected }, not { $actual }
