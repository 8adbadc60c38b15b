ruin-title = Ancient Ruin Exploration
ruin-korean-title = 고대 문명 유적 탐사
ruin-terms = 유물, 유적, relic

## Strategies. Each stays on one line.

ruin-strategy-uniform = any valid input; played by the reference, so that the fast solver hides nothing
ruin-strategy-ties = few colours and few cascades: many turns of equal value
ruin-strategy-cascades = refills that form new relics
ruin-strategy-big-relics = one common colour: relics of ten pieces and more
ruin-strategy-early-end = refills that leave no good turn
ruin-strategy-exact-wall = a wall that is used to its last number

## The input.

ruin-field-piece = a piece
ruin-field-wall-number = a wall number
ruin-line-board = row { $number } of the board
ruin-line-wall = the wall
ruin-last-line = the wall
ruin-promise-no-relic = the { $piece } in column { $column } is one of { $size } joined equal pieces, but the starting board must hold no relic
ruin-promise-first-turn = no turn of this board joins 3 equal pieces, but the first turn must yield a relic
ruin-promise-wall = the wall's { $length } numbers run out in turn { $turn }, but the wall must last for all turns

## Why a mistaken run crashes.

ruin-crash-wall = it reads past the end of the wall
ruin-crash-endless = its refills form the same relics for ever

## The story: its legend, titles and captions.

ruin-legend =
    1 to 7 are pieces. A relic is 3 or more equal pieces joined by their sides.
    A cell is (row, column), with (1, 1) at the top left. A square is named by its centre.
    Marked cells are the turned square, the pieces that vanish, or the new pieces.
    Best value by centre: the most that the square around that cell yields at any angle.
    Rows such as 12345/67123/... spell out a board from top to bottom.
ruin-choice = Turn { $turn }, choice
ruin-clearing = Turn { $turn }, clearing { $number }
ruin-next-clearing = Turn { $turn }, next clearing
ruin-board = The board
ruin-before = Before
ruin-after = After
ruin-chosen-square = The chosen square
ruin-after-turning = After turning it
ruin-best-values = Best value by centre
ruin-what-vanishes = What vanishes
ruin-after-refill = After the refill
ruin-refill-order = Refill order

## The story: a turn.

ruin-start = Up to { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, with { $numbers } numbers on the wall.
ruin-wall = The wall: { $numbers }.
ruin-restarted = The starting board is back.
ruin-turns = The square around { $centre } turns { $degrees } degrees clockwise.
ruin-no-turn = No square is turned.
ruin-scrambled = The board is scrambled, and its rows become { $rows }.
ruin-other-angle = What is ranked as { $ranked } degrees really turns the square { $real } degrees clockwise.
ruin-vanish = { $count } pieces vanish, the turn's total is { $total }, and the rows become { $rows }.
ruin-relic = A relic of { $size } pieces numbered { $piece }: { $cells }.
ruin-miscounted = These { $count } pieces count as { $score }.
ruin-pieces-fall = The pieces above the holes fall down.
ruin-refill = Numbers { $first } to { $last } of the wall fill the holes, in this order: { $holes }.
ruin-hole-gets = { $cell } gets { $piece }
ruin-prints = { $count ->
        [0] The turn prints nothing.
       *[other] The turn prints { $numbers }.
    }
ruin-prints-and-ends = { $count ->
        [0] The turn prints nothing, and the exploration ends.
       *[other] The turn prints { $numbers }, and the exploration ends.
    }
ruin-turn-over = { $relics ->
        [0] The board holds no relic, so the turn is over.
        [one] The turn is over with 1 relic on the board.
       *[other] The turn is over with { $relics } relics on the board.
    }
ruin-cannot-finish = The run cannot finish: { $reason }.
ruin-due = The marked pieces are due to vanish.
ruin-while-choosing = This happens while it plays out a choice to learn its total.

## The story: why a choice wins. A $criterion is one of the last six messages.

ruin-choice-name = { $centre } by { $degrees } degrees
ruin-choice-names = { $more ->
        [0] { $first }
       *[other] { $first }, and { $more } more
    }
ruin-all-worthless = All { $tried } choices are worth 0.
ruin-only-best = Of the { $tried } choices, only { $choice } reaches the best value, { $value }.
ruin-tie = { $count } of the { $tried } choices tie at the best value, { $value }: { $choices }.
ruin-key-is-equal = { $key ->
        [angle] They all have the same angle.
        [column] They all have the same column.
       *[row] They all have the same row.
    }
ruin-key-leaves = The { $criterion } leaves { $choices }.
ruin-key-decides = The { $criterion } decides: { $choice }.
ruin-smallest-angle = smallest angle
ruin-smallest-column = smallest column
ruin-smallest-row = smallest row
ruin-largest-angle = largest angle
ruin-largest-column = largest column
ruin-largest-row = largest row

## Mistakes. Each completes "your program behaves as if".

ruin-mistake-row-first = ties went to the smaller row before the smaller column
ruin-mistake-position-first = ties went to the square's position before the smaller angle
ruin-mistake-position-first-by-row = ties went to the smaller row, then the smaller column, and only then the smaller angle
ruin-mistake-column-angle-row = ties went to the smaller column, then the smaller angle, then the smaller row
ruin-mistake-largest-column = ties went to the larger column, not the smaller
ruin-mistake-largest-row = ties went to the larger row, not the smaller
ruin-mistake-last-tie-wins = the last of the tied choices won, not the first (>= where > belongs)
ruin-mistake-anticlockwise = squares turned anticlockwise, or ties went to the larger angle
ruin-mistake-angles-add-up = a square were not put back between its three angles, so that 180 and 270 degrees swap
ruin-mistake-transposed = each quarter turn only swapped the square's rows and columns, which mirrors it
ruin-mistake-overwrites-by-source = a turn wrote into the board that it was reading, sending each piece to its new cell (a missing or shallow copy)
ruin-mistake-overwrites-by-target = a turn wrote into the board that it was reading, fetching each cell's new piece (a missing or shallow copy)
ruin-mistake-only-90 = squares could be turned by 90 degrees only
ruin-mistake-no-270 = squares could not be turned by 270 degrees
ruin-mistake-misses-last-squares = the squares that touch the bottom or the right edge were never tried
ruin-mistake-shallow-copy = all 27 choices were turned on top of each other on the real board (a shallow copy)
ruin-mistake-shallow-copy-by-row = the choices were turned on top of each other, square by square along the rows (a shallow copy)
ruin-mistake-shallow-copy-by-column = the choices were turned on top of each other, square by square down the columns (a shallow copy)
ruin-mistake-shallow-copy-stepwise = each square were turned 90 degrees three times on the real board, and never put back (a shallow copy)
ruin-mistake-shallow-copy-best-kept = the choices were turned on top of each other, and the best board on the way were kept (a shallow copy)
ruin-mistake-shallow-copy-turned-again = the choices were turned on top of each other, and the best one were then turned once more (a shallow copy)
ruin-mistake-shallow-copy-ends-early = the choices were turned on top of each other, and the game ended if that left no relic (a shallow copy)
ruin-mistake-best-not-copied = the best board were not copied, so that its square always went on to 270 degrees
ruin-mistake-choose-by-total = the square were chosen by its total after all refills, not by its first relics
ruin-mistake-choose-by-largest = the square were chosen by its largest relic, not by all its relics together
ruin-mistake-choose-by-relics = the square were chosen by the number of relics, not of pieces
ruin-mistake-largest-only = all relics vanished but only the largest one counted
ruin-mistake-clear-largest-only = only the largest relic counted and vanished, and the others waited on the board
ruin-mistake-one-relic-at-a-time = the board were refilled after each single relic, not after all of them
ruin-mistake-count-relics = each relic were worth 1, not its number of pieces
ruin-mistake-score-relics = the square were chosen correctly but the total counted relics, not pieces
ruin-mistake-groups-of-2 = 2 joined pieces were enough for a relic
ruin-mistake-groups-of-4 = a relic needed 4 or more pieces
ruin-mistake-start-counted-twice = the first piece of a group were counted twice (it is not marked as visited)
ruin-mistake-diagonals = pieces that touch only at a corner were joined
ruin-mistake-refill-top-down = holes were filled from the top down, not from the bottom up
ruin-mistake-refill-by-row = holes were filled row by row from the bottom, not column by column
ruin-mistake-refill-reading-order = holes were filled row by row from the top, not column by column from the bottom
ruin-mistake-refill-right-to-left = holes were filled from the right, not from the left
ruin-mistake-refill-by-relic = the holes of one relic were all filled before those of the next
ruin-mistake-pieces-fall = pieces fell into the holes below them before the refill
ruin-mistake-wall-restarts = the wall started again from its first number in every turn
ruin-mistake-wall-restarts-each-refill = the wall started again from its first number at every refill
ruin-mistake-wall-skips-first = the wall began at its second number
ruin-mistake-wall-backwards = the wall were used from its last number backwards
ruin-mistake-no-cascade = relics formed by a refill stayed on the board
ruin-mistake-one-cascade = a turn cleared the board at most twice, even if relics were left
ruin-mistake-first-clearing-only = relics formed by a refill vanished but added nothing to the total
ruin-mistake-last-clearing-only = each clearing replaced the turn's total instead of adding to it
ruin-mistake-running-total = the total were not reset between turns
ruin-mistake-print-zero = the turn that finds no relic printed 0
ruin-mistake-zeros-to-the-end = every turn that is left after an early end printed 0
ruin-mistake-plays-on = a turn that finds no relic still turned a square, and the game went on
ruin-mistake-plays-on-with-zero = a turn that finds no relic still turned a square and printed 0, and the game went on
ruin-mistake-board-restarts = every turn began with the starting board
ruin-mistake-turn-too-few = there were only K - 1 turns
ruin-mistake-turn-too-many = there were K + 1 turns

## Corners. This is their one list, and its order is the order in reports.

ruin-corner-value-decides = one choice is worth more than all the others
ruin-corner-angle-decides = the angle settles a tie
ruin-corner-column-decides = the column settles a tie
ruin-corner-row-decides = the row settles a tie
ruin-corner-angle-90 = a turn of 90 degrees wins
ruin-corner-angle-180 = a turn of 180 degrees wins
ruin-corner-angle-270 = a turn of 270 degrees wins
ruin-corner-centre-2-2 = the square around row 2, column 2 wins
ruin-corner-centre-2-3 = the square around row 2, column 3 wins
ruin-corner-centre-2-4 = the square around row 2, column 4 wins
ruin-corner-centre-3-2 = the square around row 3, column 2 wins
ruin-corner-centre-3-3 = the square around row 3, column 3 wins
ruin-corner-centre-3-4 = the square around row 3, column 4 wins
ruin-corner-centre-4-2 = the square around row 4, column 2 wins
ruin-corner-centre-4-3 = the square around row 4, column 3 wins
ruin-corner-centre-4-4 = the square around row 4, column 4 wins
ruin-corner-several-relics = two or more relics vanish at once
ruin-corner-relic-of-3 = a relic has exactly 3 pieces
ruin-corner-relic-of-10 = a relic has 10 or more pieces
ruin-corner-outside-square = a relic reaches outside the turned square
ruin-corner-cascade-1 = exactly one refill of a turn forms new relics
ruin-corner-cascade-2 = exactly two refills of a turn form new relics
ruin-corner-cascade-3 = exactly three refills of a turn form new relics
ruin-corner-cascade-deeper = four or more refills of a turn form new relics
ruin-corner-end-at-turn-2 = turn 2 finds no relic
ruin-corner-end-at-turn-k = turn K finds no relic
ruin-corner-all-turns = all K turns are played
ruin-corner-wall-used-up = the wall is used to its last number
ruin-corner-fewest-turns = K is 1
ruin-corner-most-turns = K is 10
ruin-corner-shortest-wall = M is 10
ruin-corner-longest-wall = M is 300
