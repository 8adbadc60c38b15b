bread-title = Codetree Bread
bread-korean-title = 코드트리 빵
bread-terms = 베이스캠프, 편의점, basecamp

## Strategies. Each stays on one line.

bread-strategy-uniform = any valid input; most walks are short
bread-strategy-gathered = the stores in one part of the grid, and just enough camps in another
bread-strategy-ties = camps equally far from the last person's store
bread-strategy-detours = cells that close ahead of the last to arrive
bread-strategy-crossings = the last to arrive walks over camps and stores, even as they close
bread-strategy-forks = equally short ways round closed cells, of which one then closes
bread-strategy-winding = the last to arrive starts behind walls of closed cells
bread-strategy-crowded = a camp on every cell that has no store

## The input.

bread-field-cell = a cell
bread-field-r = the row r
bread-field-c = the column c
bread-line-grid = row { $number } of the grid
bread-line-store = the line `r c` of store { $number } of { $count }
bread-last-line = store { $count }, since m is { $count }
bread-too-few-camps = m is { $people }, but the number of base camps is only { $camps }
bread-same-store = the store of person { $person } is on { $cell }, but so is that of person { $other }
bread-store-on-camp = the store of person { $person } is on { $cell }, but that is a base camp
bread-no-camp = person { $person } finds no open base camp with a path to their store, but everybody must arrive
bread-cut-off = in minute { $minute }, person { $person } is on { $cell } with no path to their store, but everybody must arrive

## Why a mistaken run crashes.

bread-crash-no-path = someone finds no camp, or no path to their store
bread-crash-endless = someone never arrives

## The story: its legend, titles and captions.

bread-legend =
    C     a base camp that is open
    S3    the store of person 3
    {"#"}     a cell that has closed
    {"[#]"}   a camp that is taken, or a store that is reached, in this minute
    3     person 3
    3+    person 3 and others
    A cell is (row, column), with (1, 1) at the top left.
bread-minute = Minute { $minute }
bread-town = Camps and stores
bread-people = The people

## The story: what happens.

bread-start = In the order of the people, the stores are on { $stores }.
bread-steps = Person { $person } steps to { $cell }.
bread-arrives = Person { $person } has arrived.
bread-arrives-and-closes = Person { $person } has arrived, and { $store } closes.
bread-enters = Person { $person } is put on { $cell }.
bread-nothing = Nobody moves.

## The story: why.

bread-tie = These steps are equally good for person { $person }: { $ways }.
bread-nearest =
    { $count ->
        [one] The camp on { $camps } is the nearest to the store of person { $person }, at a distance of { $distance }.
       *[other] The camps on { $camps } are equally near to the store of person { $person }, at a distance of { $distance }.
    }

## Mistakes. Each completes "your program behaves as if".

bread-mistake-camp-before-stores-close = a camp were chosen before the stores that are reached in the same minute have closed
bread-mistake-store-closes-early = a store closed as soon as its owner steps on it, before the others have walked
bread-mistake-arrives-on-any-closed-store = someone who stands on another's store as it closes had arrived too
bread-mistake-arrives-from-outside = people who still wait outside stood on the top left cell, and could arrive there
bread-mistake-ends-with-person-m = the run ended when person m arrives, though others may still be on their way
bread-mistake-ends-when-nobody-walks = the run ended when all on the grid have arrived, though others still wait outside
bread-mistake-minute-too-many = the answer were one minute later
bread-mistake-minute-too-few = the answer were one minute earlier, as when minutes count from 0, or people enter first and take a step in that same minute
bread-mistake-stores-never-close = a store stayed open after its owner has arrived
bread-mistake-camp-used-twice = a camp stayed open, so that it can be walked over and taken again
bread-mistake-used-camps-stay-open = a camp that has been taken could still be walked over
bread-mistake-stores-closed-from-start = nobody could ever walk over another's store
bread-mistake-free-camps-are-walls = nobody could walk over a camp that is still free
bread-mistake-people-block = nobody could walk over a cell on which another person stands
bread-mistake-2n-is-infinite = a distance of 2n or more meant that there is no path
bread-mistake-clockwise-steps = a tie between steps went up, right, down, left, not up, left, right, down
bread-mistake-vertical-steps-first = a tie between steps went up, down, left, right, not up, left, right, down
bread-mistake-up-and-down-swapped = a tie between steps went down, left, right, up, not up, left, right, down
bread-mistake-last-tied-step = the last of the tied steps won, not the first (<= where < belongs)
bread-mistake-tie-from-the-store = a tie between steps went to the neighbour that a search from the store meets first
bread-mistake-steps-by-manhattan = a person stepped to the open neighbour that is nearest by |dr| + |dc|, not by path
bread-mistake-route-fixed = a route were planned once, on entering, and kept when its cells close
bread-mistake-replans-only-when-blocked = a route were planned again only when its very next cell is closed
bread-mistake-camp-by-manhattan = the camp were the nearest by |dr| + |dc|, or by a search that passes through closed cells
bread-mistake-no-path-is-nearest = a camp with no path to the store had a distance of -1, and so were the nearest
bread-mistake-first-camp-found = the camp were the first that a search from the store meets, with no tie-break
bread-mistake-plain-cell-wins-tie = any cell as near as the nearest camp could win the tie, though it is no camp
bread-mistake-camp-column-first = a tie between camps went to the smaller column before the smaller row
bread-mistake-camp-greater-row = a tie between camps went to the greater row, not the smaller
bread-mistake-camp-greater-column = a tie between camps in one row went to the greater column, not the smaller

## Corners. This is their one list, and its order is the order in reports.

bread-corner-tie-up-left = the steps up and left are equally good
bread-corner-tie-up-right = the steps up and right are equally good
bread-corner-tie-up-down = the steps up and down are equally good
bread-corner-tie-left-right = the steps left and right are equally good
bread-corner-tie-left-down = the steps left and down are equally good
bread-corner-tie-right-down = the steps right and down are equally good
bread-corner-camp-by-row = the row settles a tie between camps
bread-corner-camp-by-column = the column settles a tie between camps
bread-corner-camp-found-late = a search from the store meets another camp before the one that wins the tie
bread-corner-nearer-camp-by-manhattan = a free camp is nearer by |dr| + |dc| than the one that is taken
bread-corner-camp-cut-off = a free camp has no path to the store of the person who enters
bread-corner-camp-changed-by-store = a store that closes in the same minute changes which camp is taken
bread-corner-camp-under-someone = a camp is taken while someone stands on it
bread-corner-store-beside-camp = a store is next to its person's camp
bread-corner-long-way = someone starts 2n steps or more from their store
bread-corner-rerouted-by-store = a store closes ahead on someone's route
bread-corner-rerouted-by-camp = a camp closes ahead on someone's route
bread-corner-turns-back = someone steps back to the cell that they came from
bread-corner-on-store-as-it-closes = someone steps onto another's store in the minute that it closes
bread-corner-over-free-camp = someone walks over a free camp
bread-corner-shared-cell = two people stand on one cell
bread-corner-several-arrivals = several people arrive in one minute
bread-corner-empty-grid = all on the grid have arrived while others wait outside
bread-corner-last-is-not-person-m = person m is not the last to arrive
bread-corner-fewest-camps = there are exactly m camps
bread-corner-most-camps = every cell is a camp or a store
bread-corner-smallest-grid = n is 2
bread-corner-largest-grid = n is 15
bread-corner-one-person = m is 1
bread-corner-most-people = m is 30
