rudolph-title = Rudolph's Rebellion
rudolph-korean-title = 루돌프의 반란
rudolph-terms = 루돌프, 산타, rudolph, rudolf, santa

## Strategies. Each stays on one line.

rudolph-strategy-uniform = any valid input; most Santas are soon thrown out
rudolph-strategy-packed = low powers, and Santas close around Rudolph: they block and push each other
rudolph-strategy-chains = Santas in a straight or diagonal line from Rudolph: long chains of pushes
rudolph-strategy-ties = Santas equally far from Rudolph: the row or the column decides
rudolph-strategy-edges = Rudolph at an edge or in a corner, and Santas across the board from him
rudolph-strategy-long-games = the longest of several games that start in the middle

## The input.

rudolph-field-r = the row r
rudolph-field-c = the column c
rudolph-field-i = the number i
rudolph-line-rudolph = the line `r c` of Rudolph
rudolph-line-santa = line { $number } of the { $count } lines `i r c`
rudolph-last-line = the last Santa, since P is { $count }
rudolph-twice = Santa { $number } has a line already, but each number from 1 to P must appear once
rudolph-on-rudolph = Santa { $number } starts on { $cell }, but that is Rudolph's cell
rudolph-on-santa = Santa { $number } starts on { $cell }, but that is the cell of Santa { $other }

## Why a mistaken run crashes.

rudolph-crash-no-target = Rudolph looks for a target when every Santa is out

## The story: its legend, titles and captions. A line of the legend is a sample, two or more
## spaces, and its meaning.

rudolph-legend =
    R    Rudolph
    3    Santa 3
    3z   Santa 3, who is stunned in this turn
    {"[3]"}  a cell that someone has come to in this step
    A cell is (row, column), with (1, 1) at the top left. A distance is the sum of the squares of the differences in row and column.
rudolph-turn-of-rudolph = Turn { $turn }, Rudolph
rudolph-turn-of-santas = Turn { $turn }, the Santas
rudolph-board = The board

## The story: what happens.

rudolph-start = The game has M = { $turns }, P = { $santas }, C = { $c } and D = { $d }.
rudolph-start-cells = By number, the Santas are on { $cells }.
rudolph-steps = Rudolph steps to { $cell }.
rudolph-no-target = Rudolph has no target, and stays.
rudolph-santa-steps = Santa { $santa } steps to { $cell }.
rudolph-santa-stays = Santa { $santa } stays.
rudolph-santa-charges = Santa { $santa } runs into Rudolph.
rudolph-lands = Santa { $santa } is thrown to { $cell } with a score of { $score }, and may move again in turn { $turn }.
rudolph-thrown-out = Santa { $santa } is thrown out with a score of { $score }.
rudolph-pushed = Santa { $santa } is pushed to { $cell }.
rudolph-pushed-out = Santa { $santa } is pushed out.
rudolph-scores = With the turn's points, the scores are { $scores }.

## The story: why.

rudolph-target = His target is Santa { $santa } on { $cell }, at a distance of { $distance }.
rudolph-tie = { $by ->
        [greater-row] Santas { $santas } are equally near, and the greater row decides.
        [greater-column] Santas { $santas } are equally near, and the greater column decides.
        [smaller-row] Santas { $santas } are equally near, and the smaller row decides.
       *[smaller-column] Santas { $santas } are equally near, and the smaller column decides.
    }
rudolph-blocked = Santa { $santa } cannot step { $way }, where Santa { $other } stands.
rudolph-flight = Santa { $santa } collides with a power of { $power }, and flies { $way }.

## Mistakes. Each completes "your program behaves as if".

rudolph-mistake-smaller-row-first = a tie between targets went to the smaller row, not the greater
rudolph-mistake-smaller-column-first = a tie between targets in one row went to the smaller column, not the greater
rudolph-mistake-column-before-row = a tie between targets went to the greater column before the greater row
rudolph-mistake-manhattan = distances were |dr| + |dc|, not sums of squares
rudolph-mistake-stunned-not-targeted = Rudolph never went for a stunned Santa
rudolph-mistake-vertical-step-first = a tie between a Santa's steps went north, south, west, east, not north, east, south, west
rudolph-mistake-horizontal-step-first = a tie between a Santa's steps went to the step east or west
rudolph-mistake-last-tied-step = the last of a Santa's tied steps won, not the first (<= where < belongs)
rudolph-mistake-steps-from-east = a tie between a Santa's steps went east, south, west, north, not north, east, south, west
rudolph-mistake-steps-anticlockwise = a tie between a Santa's steps went north, west, south, east, not north, east, south, west
rudolph-mistake-first-closer-step = a Santa took the first step that brings him nearer, not the one that brings him nearest
rudolph-mistake-steps-away = a Santa with no nearer cell to go to took the best of the others, and did not stay
rudolph-mistake-no-second-step = a Santa stayed when his best step was blocked, though another would bring him nearer
rudolph-mistake-no-stun = a collision stunned nobody
rudolph-mistake-short-stun = a Santa who collides could move again in the very next turn
rudolph-mistake-long-stun = a stun lasted one turn too long
rudolph-mistake-stun-not-renewed = a hit on a stunned Santa did not start his stun afresh
rudolph-mistake-first-stun-lost = a collision in the first turn stunned nobody, as when turns count from 0 and 0 means never
rudolph-mistake-powers-swapped = C and D were swapped
rudolph-mistake-no-bounce = a Santa who runs into Rudolph flew straight on, not back
rudolph-mistake-no-bounce-north = a Santa who steps north into Rudolph flew straight on, as with a wrong entry in a table of opposite directions
rudolph-mistake-no-bounce-east = a Santa who steps east into Rudolph flew straight on, as with a wrong entry in a table of opposite directions
rudolph-mistake-no-bounce-south = a Santa who steps south into Rudolph flew straight on, as with a wrong entry in a table of opposite directions
rudolph-mistake-no-bounce-west = a Santa who steps west into Rudolph flew straight on, as with a wrong entry in a table of opposite directions
rudolph-mistake-flight-from-old-cell = the flight of a Santa who runs into Rudolph were measured from his old cell, not from Rudolph's
rudolph-mistake-pushes-himself = with D = 1, a Santa who bounces back found himself on his old cell, and pushed himself one cell further
rudolph-mistake-no-score-when-thrown-out = a collision that throws a Santa out scored nothing
rudolph-mistake-no-chain = a pushed Santa pushed nobody, so that the next one in the line is overwritten
rudolph-mistake-pushed-by-power = a pushed Santa went C or D cells, not one
rudolph-mistake-pushed-stunned = a pushed Santa were stunned too
rudolph-mistake-pushed-scored = a pushed Santa scored the power too
rudolph-mistake-pushed-out-still-scores = a Santa who is pushed off the board were not marked as out, and went on scoring
rudolph-mistake-flying-santa-out = a chain that reaches the edge put the flying Santa out, not the last of the chain
rudolph-mistake-old-cell-cleared-late = a Santa's old cell were cleared after his landing, so that with D = 1 he vanishes from the grid
rudolph-mistake-lines-in-order = the Santas' lines came in the order of their numbers
rudolph-mistake-input-order = the Santas moved in the order of their lines, not of their numbers
rudolph-mistake-point-when-out = the turn's point also went to Santas who are out
rudolph-mistake-no-point-when-stunned = a stunned Santa did not get the turn's point
rudolph-mistake-turn-too-few = there were only M - 1 turns
rudolph-mistake-target-when-all-out = the game went on when every Santa is out, so that Rudolph finds no target

## Corners. This is their one list, and its order is the order in reports.

rudolph-corner-target-by-row = the row settles a tie between targets
rudolph-corner-target-by-column = the column settles a tie between targets
rudolph-corner-stunned-target = Rudolph goes for a stunned Santa
rudolph-corner-rudolph-hits-north = Rudolph steps north into a Santa
rudolph-corner-rudolph-hits-north-east = Rudolph steps north-east into a Santa
rudolph-corner-rudolph-hits-east = Rudolph steps east into a Santa
rudolph-corner-rudolph-hits-south-east = Rudolph steps south-east into a Santa
rudolph-corner-rudolph-hits-south = Rudolph steps south into a Santa
rudolph-corner-rudolph-hits-south-west = Rudolph steps south-west into a Santa
rudolph-corner-rudolph-hits-west = Rudolph steps west into a Santa
rudolph-corner-rudolph-hits-north-west = Rudolph steps north-west into a Santa
rudolph-corner-santa-hits-north = a Santa steps north into Rudolph
rudolph-corner-santa-hits-east = a Santa steps east into Rudolph
rudolph-corner-santa-hits-south = a Santa steps south into Rudolph
rudolph-corner-santa-hits-west = a Santa steps west into Rudolph
rudolph-corner-tie-north-east = a Santa's steps north and east are equally good
rudolph-corner-tie-south-east = a Santa's steps south and east are equally good
rudolph-corner-tie-south-west = a Santa's steps south and west are equally good
rudolph-corner-tie-north-west = a Santa's steps north and west are equally good
rudolph-corner-second-step = a Santa's best step is blocked, and he takes the second
rudolph-corner-both-steps-blocked = both steps that would bring a Santa nearer are blocked
rudolph-corner-cell-just-freed = a Santa steps to a cell that another has left in the same turn
rudolph-corner-cell-just-taken = a Santa's best cell was taken earlier in the same turn
rudolph-corner-flight-over-santa = a Santa flies over another
rudolph-corner-lands-on-own-cell = with D = 1, a Santa bounces back to the cell that he came from
rudolph-corner-greatest-power = a collision has the power N
rudolph-corner-hit-while-stunned = a stunned Santa is hit again
rudolph-corner-several-collisions = one turn has several collisions
rudolph-corner-chain-of-1 = a landing pushes exactly one Santa
rudolph-corner-chain-of-2 = a landing pushes exactly two Santas
rudolph-corner-chain-of-3 = a landing pushes exactly three Santas
rudolph-corner-longer-chain = a landing pushes four Santas or more
rudolph-corner-diagonal-chain = a Santa is pushed diagonally
rudolph-corner-pushed-out = a chain pushes its last Santa out
rudolph-corner-pushed-before-moving = a Santa is pushed before his move of that turn
rudolph-corner-pushed-after-moving = a Santa is pushed after his move of that turn
rudolph-corner-pushed-while-stunned = a stunned Santa is pushed
rudolph-corner-out-north = a Santa goes out over the north edge
rudolph-corner-out-east = a Santa goes out over the east edge
rudolph-corner-out-south = a Santa goes out over the south edge
rudolph-corner-out-west = a Santa goes out over the west edge
rudolph-corner-last-out-by-rudolph = the last Santa goes out in Rudolph's move
rudolph-corner-last-out-by-santa = the last Santa goes out in his own move
rudolph-corner-santas-left = some Santa is still on the board after turn M
rudolph-corner-long-game = the game lasts 300 turns or more
rudolph-corner-shuffled = the Santas' lines are not in the order of their numbers
rudolph-corner-full-board = every cell is taken at the start
rudolph-corner-opposite-corners = Rudolph and a Santa start in opposite corners
rudolph-corner-smallest-board = N is 3
rudolph-corner-largest-board = N is 50
rudolph-corner-one-turn = M is 1
rudolph-corner-most-turns = M is 1000
rudolph-corner-one-santa = P is 1
rudolph-corner-most-santas = P is 30
