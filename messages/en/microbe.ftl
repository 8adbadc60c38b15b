microbe-title = Microbial Research
microbe-korean-title = 미생물 연구
microbe-terms = 미생물, microbe

## Strategies. Each stays on one line.

microbe-strategy-uniform = any valid input
microbe-strategy-large = large rectangles: colonies that are eaten, and colonies with no place
microbe-strategy-crumbs = small rectangles: a crowded dish, with many equal areas
microbe-strategy-strips = strips one cell wide: splits
microbe-strategy-bites = drops that are aimed at a colony: its corner, its inside, or right across it
microbe-strategy-carving = small drops on the largest colony: notches and holes, which get filled

## The input.

microbe-line-drop = the line `x1 y1 x2 y2` of drop { $number } of { $count }
microbe-last-line = drop { $count }, since Q is { $count }
microbe-empty-drop = { $axis }1 is { $from } and { $axis }2 is { $to }, but { $axis }1 must be less

## Why a mistaken run crashes.

microbe-crash-off-dish = a drop reaches past the edge of the dish
microbe-crash-no-place = a colony has no place, and is put down all the same

## The story: its legend, titles and captions.

microbe-legend =
    3     a cell of the colony of drop 3
    {"[3]"}   a cell of the new drop
    A cell is (x, y). The dish is drawn as an array dish[x][y], so x counts down and y to the right. The statement's picture is this one turned a quarter anticlockwise.
microbe-drop = Experiment { $number }, the drop
microbe-move = Experiment { $number }, the move
microbe-score = Experiment { $number }, the score
microbe-dish = The dish

## The story: what happens. $corner has the smallest x and the smallest y of a colony's cells.

microbe-start = The run has N = { $side } and Q = { $drops }.
microbe-bitten =
    { $area ->
        [0] Colony { $colony } vanishes.
       *[other] Colony { $colony } is left with an area of { $area }.
    }
microbe-takes = Colony { $colony } takes the cells from { $first } to { $last }.
microbe-moves = Colony { $colony }, of area { $area }, goes to { $corner }.
microbe-no-place = Colony { $colony }, of area { $area }, is left out.
microbe-scores = The score is { $score }.

## The story: why.

microbe-split = The drop splits colony { $colony } into { $count } pieces.
microbe-touch = Colonies { $one } and { $other } touch, which gives { $worth }.

## Mistakes. Each completes "your program behaves as if".

microbe-mistake-far-corner-inside = the cells at x2 and y2 were part of a drop
microbe-mistake-split-survives = a colony that is split kept all its pieces
microbe-mistake-largest-piece-stays = a colony that is split kept its largest piece
microbe-mistake-last-piece-stays = a colony that is split kept the piece that a scan of the dish meets last
microbe-mistake-any-bite-kills = a colony vanished when it loses any cell, split or not
microbe-mistake-corners-join = pieces that meet only at a corner were still one colony
microbe-mistake-two-way-flood = the test for a split went only to greater x and y, so that a bent colony seems split
microbe-mistake-newer-first = of two colonies with equal areas the newer moved first, not the older
microbe-mistake-smallest-first = the smallest colony moved first, not the largest
microbe-mistake-order-by-age-alone = the colonies moved in the order of their drops, whatever their areas
microbe-mistake-order-by-first-area = the colonies moved in the order of the areas that they had when they were dropped
microbe-mistake-order-by-bounding-box = the colonies moved in the order of the areas of their bounding boxes
microbe-mistake-tie-by-place = of two colonies with equal areas the one that a scan of the dish meets first moved first, not the older
microbe-mistake-y-first = a colony went to the smallest y before the smallest x, or x and y were swapped on reading
microbe-mistake-greatest-y = a colony went to the smallest x and then the greatest y, as when the dish is upside down
microbe-mistake-same-shift-for-both = one shift were added to both x and y, so that colonies are placed only along the diagonal
microbe-mistake-box-must-be-free = a colony needed its whole bounding box to be free, not only its own cells
microbe-mistake-box-corner-must-be-free = a colony needed the corner of its bounding box to be free, though it lacks that cell
microbe-mistake-never-flush-with-far-edge = a colony could not lie against the top or the right edge (< where <= belongs)
microbe-mistake-stop-at-misfit = the move ended at the first colony with no place, so that all later ones vanish too
microbe-mistake-no-place-used-as-place = a colony with no place were put down all the same, as when -1 is used as a position
microbe-mistake-misfit-comes-back = a colony with no place tried again in later moves
microbe-mistake-score-before-move = the score were taken before the move
microbe-mistake-corners-touch = colonies that meet only at a corner touched
microbe-mistake-touch-along-x-only = colonies touched only if their cells differ in x, not in y
microbe-mistake-pair-for-each-side = a pair scored once for each side that its cells share
microbe-mistake-pair-counted-twice = each pair scored twice, once from either colony
microbe-mistake-areas-added = a pair scored the sum of its areas, not the product
microbe-mistake-scores-first-areas = a pair scored by the areas that its colonies had when they were dropped
microbe-mistake-scores-add-up = each line were the sum of the scores so far

## Corners. This is their one list, and its order is the order in reports.

microbe-corner-hits-nothing = a drop after the first hits no colony
microbe-corner-hits-one = a drop hits one colony
microbe-corner-hits-several = a drop hits several colonies
microbe-corner-eaten-exactly = a drop covers exactly one whole colony
microbe-corner-eaten-by-larger = a larger drop covers a whole colony
microbe-corner-drop-of-whole-dish = a drop covers the whole dish
microbe-corner-drop-of-one-cell = a drop is a single cell
microbe-corner-split-in-two = a colony is split in two
microbe-corner-split-in-more = a colony is split in three or more
microbe-corner-pieces-meet-at-corner = the pieces of a split colony meet at a corner
microbe-corner-two-split = one drop splits several colonies
microbe-corner-cut-into-l = a colony is left with a corner missing, like an L
microbe-corner-cut-into-u = a colony is left with a notch, like a U
microbe-corner-cut-into-ring = a colony is left with a hole
microbe-corner-lacks-box-corner = a colony lacks the cell of its bounding box with the smallest x and y
microbe-corner-bite-changes-order = a bite puts a colony behind another in the move
microbe-corner-age-decides = two colonies have equal areas
microbe-corner-x-against-y = the smallest x and the smallest y favour different places
microbe-corner-placed-in-notch = a colony is put into another's notch or missing corner
microbe-corner-placed-in-hole = a colony is put into another's hole
microbe-corner-box-over-another = a colony is put where its bounding box covers another
microbe-corner-flush-with-greatest-x = a colony is put against the right edge
microbe-corner-flush-with-greatest-y = a colony is put against the top edge
microbe-corner-old-one-has-no-place = an older colony finds no place
microbe-corner-new-one-has-no-place = the new colony finds no place
microbe-corner-placed-after-misfit = a colony finds a place after an earlier one has found none
microbe-corner-two-borders = two colonies touch along separate borders
microbe-corner-touch-only-at-corner = two colonies meet only at a corner
microbe-corner-many-neighbours = a colony touches five others or more
microbe-corner-full-dish = several colonies fill the whole dish
microbe-corner-many-colonies = the dish holds 20 colonies or more
microbe-corner-later-score-of-0 = an experiment after the first scores 0
microbe-corner-smallest-dish = N is 2
microbe-corner-largest-dish = N is 15
microbe-corner-one-drop = Q is 1
microbe-corner-most-drops = Q is 50
