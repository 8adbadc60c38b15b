knights-title = Royal Knight Duel
knights-korean-title = 왕실의 기사 대결
knights-terms = 기사, knight

## Strategies. Each stays on one line.

knights-strategy-uniform = any valid input; most orders push nobody
knights-strategy-packed = small knights close together on many traps, with orders that push
knights-strategy-bricks = thin knights laid like bricks: one pushes two, and two push one
knights-strategy-frail = weak knights among strong ones: deaths, and the room that they leave
knights-strategy-walls = many walls, and orders to large groups: refusals
knights-strategy-queues = knights one behind another: the longest chains
knights-strategy-giants = large knights, who take much damage at once

## The input.

knights-field-cell = a cell
knights-field-r = the row r
knights-field-c = the column c
knights-field-h = the height h
knights-field-w = the width w
knights-field-k = the health k
knights-field-i = the knight i
knights-field-d = the direction d
knights-line-board = row { $number } of the board
knights-line-knight = the line `r c h w k` of knight { $number } of { $count }
knights-line-order = the line `i d` of order { $number } of { $count }
knights-last-line = order { $count }, since Q is { $count }
knights-off-board = knight { $knight } reaches to { $cell }, but the board ends at row and column { $side }
knights-on-wall = knight { $knight } covers { $cell }, but that is a wall
knights-overlap = knight { $knight } covers { $cell }, but so does knight { $other }

## Why a mistaken run crashes.

knights-crash-off-board = a cell past the south or the east edge is tested for a wall
knights-crash-pushed-off = a knight is pushed off the board

## The story: its legend, titles and captions.

knights-legend =
    {"#"}     a wall
    x     a trap
    3     knight 3
    3x    knight 3, on a trap
    {"[3]"}   a knight who has moved in this order
    A cell is (row, column), with (1, 1) at the top left.
knights-order = Order { $number }
knights-board = The board

## The story: what happens.

knights-starts = Knight { $knight } covers { $first } to { $last }, with a health of { $health }.
knights-ordered = Knight { $knight } is ordered { $way }.
knights-move =
    { $count ->
        [0] Nobody moves.
        [one] Knight { $knights } moves.
       *[other] Knights { $knights } move.
    }
knights-hurt = Knight { $knight } takes { $traps } damage, and is left with { $left }.
knights-dies = Knight { $knight } takes { $traps } damage, is left with { $left }, and is gone.

## The story: why.

knights-is-gone = Knight { $knight } is gone already.
knights-pushes =
    { $count ->
        [one] Knight { $knights } is in the way of knight { $knight }.
       *[other] Knights { $knights } are in the way of knight { $knight }.
    }
knights-walled = A wall or the edge is in the way of knight { $knight }.

## Mistakes. Each completes "your program behaves as if".

knights-mistake-dead-remain = a knight who is gone stayed on the board, where he is pushed and pushes others
knights-mistake-dead-obey = a knight who is gone still obeyed his orders
knights-mistake-dead-remain-and-obey = a knight who is gone stayed in the game, and were only left out of the answer
knights-mistake-dead-are-walls = the cells of a knight who is gone were walls
knights-mistake-survives-at-zero = a knight with exactly 0 health left were still alive
knights-mistake-gone-only-at-zero = a knight were gone only at exactly 0 health, and alive below it
knights-mistake-dead-counted = the damage of the knights who are gone were in the answer too
knights-mistake-lost-health-of-dead-counted = the whole health of each knight who is gone were in the answer too
knights-mistake-health-printed = the answer were the health that is left, not the damage
knights-mistake-height-and-width-swapped = h were a knight's width and w his height
knights-mistake-directions-reordered = the directions 0 to 3 were north, south, west, east, not north, east, south, west
knights-mistake-east-and-west-swapped = direction 1 were west and 3 east
knights-mistake-one-neighbour = a knight pushed only the first of several who are in his way
knights-mistake-no-chain = a pushed knight pushed nobody
knights-mistake-touching-counts = a knight who only touches the moved one were pushed too (<= where < belongs)
knights-mistake-wrong-knights-size = the test for an overlap gave the other knight the size of the one who pushes
knights-mistake-moved-for-each-pusher = a knight whom two others push were moved and hurt twice
knights-mistake-edge-tested-at-corner = only a knight's north-west cell were tested for the edge
knights-mistake-hangs-over-edge = a knight could hang over the south or the east edge, as long as his north-west cell is on the board
knights-mistake-last-branch-decides = a wall in one branch of a group were forgotten when the last branch is free
knights-mistake-only-ends-tested-for-walls = a knight who pushes another were not tested for walls himself
knights-mistake-moved-before-wall-is-found = the knights who join a group before a wall is found moved all the same
knights-mistake-hurt-before-wall-is-found = the knights who join a group before a wall is found were hurt all the same
knights-mistake-pusher-hurt = the ordered knight took damage too
knights-mistake-last-member-spared = the last knight of a group were spared in place of the ordered one, as when a loop overwrites his number
knights-mistake-highest-member-spared = the knight with a group's highest number were spared in place of the ordered one, as when a loop overwrites his number
knights-mistake-hurt-for-each-pusher = a knight whom two others push were hurt twice
knights-mistake-bystanders-hurt = knights who have not moved took damage too
knights-mistake-skipped-after-a-death = the next pushed knight after one who dies took no damage, as when a list is changed while it is walked
knights-mistake-only-new-cells = only the traps on the cells that a knight newly covers hurt him
knights-mistake-traps-before-the-move = the traps under a knight were counted before his move
knights-mistake-one-damage-at-most = a push gave 1 damage, however many traps are under the knight
knights-mistake-traps-erased = the traps under a knight were erased when he moves, as when knights are drawn on the board itself

## Corners. This is their one list, and its order is the order in reports.

knights-corner-push-north = a knight is pushed north
knights-corner-push-east = a knight is pushed east
knights-corner-push-south = a knight is pushed south
knights-corner-push-west = a knight is pushed west
knights-corner-group-of-1 = a knight moves alone
knights-corner-group-of-2 = two knights move together
knights-corner-group-of-3 = three knights move together
knights-corner-larger-group = four knights or more move together
knights-corner-one-pushes-two = one knight pushes several
knights-corner-two-push-one = several knights push the same one
knights-corner-overlap-of-one-cell = two wide knights meet in a single cell
knights-corner-neighbour-left-behind = a knight who touches the group, at a side or a corner, stays
knights-corner-refused-by-wall = a wall stops an order
knights-corner-refused-by-north-edge = the north edge stops an order
knights-corner-refused-by-east-edge = the east edge stops an order
knights-corner-refused-by-south-edge = the south edge stops an order
knights-corner-refused-by-west-edge = the west edge stops an order
knights-corner-only-pusher-walled = only the ordered knight has a wall in his way, and those whom he pushes are free
knights-corner-one-branch-walled = one branch of a group is blocked, and another is free
knights-corner-refused-on-traps = a knight who would be pushed stands on traps, and the group cannot move
knights-corner-pusher-on-trap = the ordered knight ends on a trap
knights-corner-trap-covered-again = a pushed knight covers a trap both before and after
knights-corner-left-with-1 = damage leaves a knight 1 health
knights-corner-left-with-0 = damage leaves a knight exactly 0 health
knights-corner-left-below-0 = the damage is greater than a knight's health
knights-corner-two-deaths = several knights die in one order
knights-corner-death-in-the-middle = a knight dies who pushes another
knights-corner-hurt-and-later-gone = a knight who was hurt before dies
knights-corner-order-to-the-dead = an order names a knight who is gone
knights-corner-moves-where-one-died = the ordered knight moves onto the cells where one died
knights-corner-pushed-where-one-died = a knight is pushed onto the cells where one died
knights-corner-answer-0 = the answer is 0
knights-corner-knight-spans-board = a knight is as wide or as high as the board
knights-corner-smallest-board = L is 3
knights-corner-largest-board = L is 40
knights-corner-one-knight = N is 1
knights-corner-most-knights = N is 30
knights-corner-one-order = Q is 1
knights-corner-most-orders = Q is 100
knights-corner-least-health = a knight's health is 1
knights-corner-most-health = a knight's health is 100
