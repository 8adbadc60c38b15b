maze-title = Maze Runner
maze-korean-title = 메이즈 러너
maze-terms = 내구도

## Strategies. Each stays on one line.

maze-strategy-uniform = any valid input; most runners are soon out
maze-strategy-walled = strong walls nearly everywhere: long games
maze-strategy-far = the exit in a corner, and every runner far from it: large squares
maze-strategy-stacks = runners on the same few cells, who meet and are turned together
maze-strategy-ties = runners equally far from the exit, on all sides: the row or the column decides
maze-strategy-crumbling = weak walls, which wear away and are walked on

## The input.

maze-field-cell = a cell
maze-field-r = the row r
maze-field-c = the column c
maze-line-maze = row { $number } of the maze
maze-line-runner = the line `r c` of runner { $number } of { $count }
maze-line-exit = the line `r c` of the exit
maze-last-line = the exit
maze-runner-on-wall = runner { $runner } starts on { $cell }, but that is a wall
maze-runner-on-exit = runner { $runner } starts on { $cell }, but that is the exit
maze-exit-on-wall = the exit is on { $cell }, but that is a wall

## Why a mistaken run crashes.

maze-crash-no-square = no square is found

## The story: its legend, titles and captions.

maze-legend =
    E     the exit
    R     a runner
    2R    two runners on one cell
    7     a wall of strength 7
    {"[R]"}   a cell that a runner has stepped to, or a cell of the square
    A cell is (row, column), with (1, 1) at the top left.
maze-runners-move = Second { $second }, the runners
maze-square-turns = Second { $second }, the square
maze-board = The maze
maze-before = Before the turn
maze-after = Turned and worn

## The story: what happens.

maze-start = The game has K = { $seconds }. The exit is on { $exit }, and the runners are on { $cells }.
maze-steps = Runner { $runner } steps to { $cell }.
maze-stays = Runner { $runner } stays.
maze-leaves = Runner { $runner } reaches the exit.
maze-lost = Runner { $runner } is lost from the maze.
maze-total = The total is { $total }.
maze-turns = The square of side { $side } from { $corner } turns, and takes the exit to { $exit }.
maze-runners-are = The runners are on { $cells }.
maze-walls = The strengths of all walls add up to { $walls }.

## The story: why.

maze-walled = A wall keeps runner { $runner } from stepping { $way }.
maze-tie = Squares of this side hold the exit and a runner from each of { $corners }.

## Mistakes. Each completes "your program behaves as if".

maze-mistake-sideways-first = a runner preferred the horizontal step to the vertical one
maze-mistake-clockwise-steps = a runner's steps were tried as north, east, south, west, so that east comes before south
maze-mistake-no-second-step = a runner stayed when his vertical step is walled, though the horizontal one is open
maze-mistake-steps-away = a runner with no nearer cell to go to took the best of the others, and did not stay
maze-mistake-path-round-walls = a runner followed a shortest path round the walls, not |dr| + |dc|
maze-mistake-merged-runners = runners on one cell counted as one
maze-mistake-merged-after-moving = runners on one cell became one, but only after the first second's steps
maze-mistake-stayer-overwrites = runners who stay overwrote those who have just come to their cell from the north or the west (= where += belongs)
maze-mistake-exit-step-not-counted = the step onto the exit did not count
maze-mistake-column-first = a tie between squares went to the smaller column before the smaller row
maze-mistake-last-tied-square = the last of the tied squares won, not the first
maze-mistake-far-edges-not-tried = squares that touch the south or the east edge were never tried
maze-mistake-whole-maze-not-tried = a square of side N were never tried
maze-mistake-side-from-nearest-by-manhattan = the square's side came from the runner who is nearest by |dr| + |dc|
maze-mistake-first-nearest-runner = the square were built round the first of the nearest runners, though another gives a better one
maze-mistake-leaver-still-counts = a runner who has left still stood on the exit when the square is chosen
maze-mistake-anticlockwise = the square turned anticlockwise
maze-mistake-mirrored = the square's rows and columns were swapped, which mirrors it and does not turn it
maze-mistake-walls-anticlockwise = the walls turned anticlockwise, while the runners and the exit turn clockwise
maze-mistake-walls-not-turned = the walls stayed where they are when the square turns
maze-mistake-walls-copied-to-corner = the turned and worn walls were copied to the top left corner of the maze, not back to their square
maze-mistake-exit-not-turned = the exit stayed where it is when the square turns
maze-mistake-runners-not-turned = the runners stayed where they are when the square turns
maze-mistake-one-runner-turned = only the first runner in the square were turned
maze-mistake-runner-turned-again = runners were turned cell by cell in place, so that one is turned again on reaching a later cell
maze-mistake-no-wear = walls lost no strength
maze-mistake-wear-everywhere = the walls outside the square lost strength too
maze-mistake-centre-not-worn = the wall at the centre of a square lost no strength
maze-mistake-worn-below-0 = empty cells were worn too, and became walls of a strength below 0
maze-mistake-turn-after-last-runner = the last square turned once more after the last runner has left
maze-mistake-no-turn-in-second-k = no square turned in second K
maze-mistake-exit-from-0 = the exit's row and column were printed counting from 0
maze-mistake-exit-column-first = the exit's column were printed before its row

## Corners. This is their one list, and its order is the order in reports.

maze-corner-step-north = a runner steps north
maze-corner-step-east = a runner steps east
maze-corner-step-south = a runner steps south
maze-corner-step-west = a runner steps west
maze-corner-both-steps-open = both steps that bring a runner nearer are open
maze-corner-vertical-walled = a runner's vertical step is walled, and he takes the horizontal one
maze-corner-both-steps-walled = both steps that would bring a runner nearer are walled
maze-corner-walled-in-line = a runner in line with the exit has a wall ahead, and must not go round
maze-corner-start-together = runners start on one cell
maze-corner-runners-meet = runners step to one cell from different sides
maze-corner-onto-stayer = a runner steps to the cell of one who stays
maze-corner-turned-together = runners on one cell are turned
maze-corner-several-leave = several runners leave in one second
maze-corner-on-worn-wall = a runner is on a wall that has worn away
maze-corner-side-2 = a square of side 2 turns
maze-corner-side-3 = a square of side 3 turns
maze-corner-side-4 = a square of side 4 turns
maze-corner-side-5 = a square of side 5 turns
maze-corner-side-6 = a square of side 6 turns
maze-corner-side-7 = a square of side 7 turns
maze-corner-side-8 = a square of side 8 turns
maze-corner-side-9 = a square of side 9 turns
maze-corner-side-10 = a square of side 10 turns
maze-corner-whole-maze = the whole maze turns
maze-corner-square-by-row = the row settles a tie between squares
maze-corner-square-by-column = the column settles a tie between squares
maze-corner-row-against-column = the row and the column favour different squares
maze-corner-pushed-in-from-north = the north edge keeps a square from lying higher
maze-corner-pushed-in-from-west = the west edge keeps a square from lying further west
maze-corner-at-far-edge = a square touches the south or the east edge
maze-corner-nearest-runner-outside = the runner who is nearest by |dr| + |dc| is outside the square
maze-corner-some-inside = several runners are in the square, and another is outside
maze-corner-wall-at-centre = a wall is at the centre of the square
maze-corner-over-in-second-1 = the last runner leaves in second 1
maze-corner-over-in-second-k = the last runner leaves in second K
maze-corner-runners-left = some runner is still in the maze after second K
maze-corner-no-steps = nobody ever takes a step
maze-corner-long-game = the game lasts 40 seconds or more
maze-corner-smallest-maze = N is 4
maze-corner-largest-maze = N is 10
maze-corner-one-runner = M is 1
maze-corner-most-runners = M is 10
maze-corner-one-second = K is 1
maze-corner-most-seconds = K is 100
