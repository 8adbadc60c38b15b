medusa-title = Medusa and Warriors
medusa-korean-title = 메두사와 전사들
medusa-terms = 메두사, medusa, warrior

## Strategies. Each stays on one line.

medusa-strategy-uniform = any valid input; the park is often near, and sometimes out of reach
medusa-strategy-open = nothing but road, and a far park: many equal routes
medusa-strategy-blocks = scattered blocks to walk round, and a far park
medusa-strategy-stacks = all the warriors on a few cells
medusa-strategy-shadows = the warriors in one crowd, where they hide each other
medusa-strategy-corridors = winding corridors: long games, in which she turns back through the crowd
medusa-strategy-serpent = one road that runs to and fro over the whole town: the longest games

## The input.

medusa-field-cell = a cell
medusa-field-r = a warrior's row
medusa-field-c = a warrior's column
medusa-line-ends = the line `sr sc er ec`
medusa-line-warriors = the line of the warriors, with `r c` for each of { $count },
medusa-line-town = row { $index } of the town
medusa-last-line = the last row of the town, since N is { $count }
medusa-home-is-park = the home and the park are both on { $home }, but must differ
medusa-home-off-road = the home is on { $home }, but that is not road
medusa-park-off-road = the park is on { $park }, but that is not road
medusa-at-home = warrior { $warrior } starts on { $home }, but that is Medusa's home

## Why a mistaken run crashes.

medusa-crash-no-road = it follows a route, though no road leads to the park
medusa-crash-endless = Medusa walks to and fro, and never reaches the park

## The story: its legend, titles and captions.

medusa-legend =
    M     Medusa
    P     the park
    {"#"}     a cell that is not road
    {"*"}     road in her sight
    %     a cell in her sight that is not road
    2     two warriors
    2s    two warriors who are stone
    {"[2]"}   warriors who have turned to stone, or walked, in this step
    A cell is (row, column), with (0, 0) at the top left.
medusa-turn-of-medusa = Turn { $turn }, Medusa
medusa-turn-of-warriors = Turn { $turn }, the warriors
medusa-town = The town

## The story: what happens.

medusa-start = The home is on { $home }, the park is on { $park }, and M is { $count }.
medusa-steps =
    { $count ->
        [0] Medusa steps to { $cell }.
        [one] Medusa steps to { $cell }, where one warrior vanishes.
       *[other] Medusa steps to { $cell }, where { $count } warriors vanish.
    }
medusa-looks =
    { $count ->
        [0] She looks { $way }, and sees nobody.
        [one] She looks { $way }, and sees one warrior.
       *[other] She looks { $way }, and sees { $count } warriors.
    }
medusa-stone = She sees warriors on { $cells }.
medusa-stays =
    { $count ->
        [one] A warrior stays on { $from }.
       *[other] { $count } warriors stay on { $from }.
    }
medusa-one-step =
    { $count ->
        [one] A warrior steps from { $from } to { $to }.
       *[other] { $count } warriors step from { $from } to { $to }.
    }
medusa-two-steps =
    { $count ->
        [one] A warrior walks from { $from } by { $by } to { $to }.
       *[other] { $count } warriors walk from { $from } by { $by } to { $to }.
    }
medusa-counts = Steps { $walked }, stone { $stone }, attackers { $attackers }; warriors left { $count }.
medusa-no-line = No line is printed.
medusa-arrives = Medusa steps to the park on { $park }. The output ends with { $lines }.
medusa-no-road = No road leads to the park. The output is { $lines }.

## The story: why.

medusa-appeal = Looking { $way }, she counts { $count }.

## Mistakes. Each completes "your program behaves as if".

medusa-mistake-path-from-park = Medusa's route were read from the parent links of a search that starts at the park, which breaks ties wrongly
medusa-mistake-route-clockwise = a tie between Medusa's steps went up, right, down, left, not up, down, left, right
medusa-mistake-route-last-tied-step = the last of Medusa's tied steps won, not the first
medusa-mistake-route-by-manhattan = Medusa took the step that is nearest to the park by |dr| + |dc|, not by road
medusa-mistake-no-test-for-no-road = the park could always be reached
medusa-mistake-trampled-attack = the warriors on Medusa's new cell counted as attackers
medusa-mistake-trample-skips-the-next = the warrior after a trampled one were skipped, as when a list is changed while it is walked
medusa-mistake-no-shadows = warriors hid nothing
medusa-mistake-ray-shadow = a warrior off the axis hid only the diagonal behind him
medusa-mistake-straight-shadow = a warrior off the axis hid only the straight line behind him
medusa-mistake-shadow-to-both-sides = every shadow widened to both sides, as the cone does
medusa-mistake-axis-casts-high-shadow = a warrior straight ahead cast a side shadow too, towards greater rows or columns (>= where > belongs)
medusa-mistake-axis-casts-low-shadow = a warrior straight ahead cast a side shadow too, towards smaller rows or columns (<= where < belongs)
medusa-mistake-short-shadow-up = a shadow that widens to greater columns missed its last cell at each depth, when Medusa looks up
medusa-mistake-short-shadow-down = a shadow that widens to greater columns missed its last cell at each depth, when Medusa looks down
medusa-mistake-short-shadow-left = a shadow that widens to greater rows missed its last cell at each depth, when Medusa looks left
medusa-mistake-short-shadow-right = a shadow that widens to greater rows missed its last cell at each depth, when Medusa looks right
medusa-mistake-last-cell-lit-up = no shadow covered the cone's cell in the greatest column of each row, when Medusa looks up
medusa-mistake-last-cell-lit-down = no shadow covered the cone's cell in the greatest column of each row, when Medusa looks down
medusa-mistake-last-cell-lit-left = no shadow covered the cone's cell in the greatest row of each column, when Medusa looks left
medusa-mistake-last-cell-lit-right = no shadow covered the cone's cell in the greatest row of each column, when Medusa looks right
medusa-mistake-buildings-block-sight = cells that are not road cast shadows too
medusa-mistake-narrow-cone = the two diagonals were not part of the cone
medusa-mistake-gaze-clockwise = a tie between the ways to look went up, right, down, left, not up, down, left, right
medusa-mistake-gaze-last-tied = the last of the tied ways to look won, not the first (>= where > belongs)
medusa-mistake-hidden-counted-for-gaze = hidden warriors counted too when Medusa chooses where to look
medusa-mistake-cells-counted-for-gaze = warriors on one cell counted as one when Medusa chooses where to look
medusa-mistake-counts-cells = warriors on one cell counted as one, both for where Medusa looks and for the number of stone
medusa-mistake-stone-lasts = a warrior who has been stone never walked again
medusa-mistake-stone-walks = warriors who are stone walked too
medusa-mistake-same-step-order = a warrior's second step were tried as up, down, left, right, not left, right, up, down
medusa-mistake-step-orders-swapped = a warrior's first step were tried left and right first, and his second up and down first
medusa-mistake-steps-away = a warrior with no nearer cell to go to took the best of the others, and did not stay
medusa-mistake-no-other-way = a warrior stayed when his first choice is in sight, though another step would bring him nearer
medusa-mistake-walks-into-sight = warriors could step onto cells in sight
medusa-mistake-hidden-cells-closed = warriors could not step onto the hidden cells of the cone
medusa-mistake-warriors-keep-to-roads = warriors could step only onto road
medusa-mistake-attackers-stay = warriors who attack did not vanish
medusa-mistake-counts-walkers = the first number were the warriors who walk, not their steps
medusa-mistake-no-line-without-warriors = a turn with no warrior left printed nothing, not 0 0 0
medusa-mistake-no-road-prints-0 = a park that cannot be reached printed 0, not -1
medusa-mistake-line-for-last-turn = the turn in which Medusa reaches the park printed 0 0 0 before the final 0

## Corners. This is their one list, and its order is the order in reports.

medusa-corner-route-tie-up-down = Medusa's steps up and down are equally good
medusa-corner-route-tie-up-left = Medusa's steps up and left are equally good
medusa-corner-route-tie-up-right = Medusa's steps up and right are equally good
medusa-corner-route-tie-down-left = Medusa's steps down and left are equally good
medusa-corner-route-tie-down-right = Medusa's steps down and right are equally good
medusa-corner-route-tie-left-right = Medusa's steps left and right are equally good
medusa-corner-steps-away = a step takes Medusa further from the park by |dr| + |dc|
medusa-corner-one-trampled = Medusa steps onto one warrior
medusa-corner-several-trampled = Medusa steps onto several warriors
medusa-corner-looks-up = Medusa looks up, where she sees the most
medusa-corner-looks-down = Medusa looks down, where she sees the most
medusa-corner-looks-left = Medusa looks left, where she sees the most
medusa-corner-looks-right = Medusa looks right, where she sees the most
medusa-corner-looks-up-by-tie = Medusa looks up, which wins a tie
medusa-corner-looks-down-by-tie = Medusa looks down, which wins a tie
medusa-corner-looks-left-by-tie = Medusa looks left, which wins a tie
medusa-corner-hidden-would-decide = she would look another way if hidden warriors counted
medusa-corner-stack-decides = she would look another way if a stack counted as one
medusa-corner-on-diagonal = she sees a warrior on a diagonal of the cone
medusa-corner-low-shadow-up = looking up, a warrior to the left of the axis hides another
medusa-corner-axis-shadow-up = looking up, a warrior on the axis hides another
medusa-corner-high-shadow-up = looking up, a warrior to the right of the axis hides another
medusa-corner-low-shadow-down = looking down, a warrior to the left of the axis hides another
medusa-corner-axis-shadow-down = looking down, a warrior on the axis hides another
medusa-corner-high-shadow-down = looking down, a warrior to the right of the axis hides another
medusa-corner-low-shadow-left = looking left, a warrior above the axis hides another
medusa-corner-axis-shadow-left = looking left, a warrior on the axis hides another
medusa-corner-high-shadow-left = looking left, a warrior below the axis hides another
medusa-corner-low-shadow-right = looking right, a warrior above the axis hides another
medusa-corner-axis-shadow-right = looking right, a warrior on the axis hides another
medusa-corner-high-shadow-right = looking right, a warrior below the axis hides another
medusa-corner-on-inner-edge = a warrior is on the straight edge of a side shadow
medusa-corner-on-outer-edge = a warrior is on the diagonal edge of a side shadow
medusa-corner-just-outside-shadow = a warrior is just outside a shadow
medusa-corner-shadow-cut-by-edge = the town's edge cuts a shadow
medusa-corner-walks-in-shadow = a hidden warrior walks
medusa-corner-stuck-in-shadow = a hidden warrior cannot move
medusa-corner-first-step-turned-aside = the cone turns a warrior's first step aside
medusa-corner-second-step-turned-aside = cells in sight turn a hidden warrior's second step aside
medusa-corner-order-of-second-step-matters = a second step differs from what the order of the first would give
medusa-corner-attack-on-first-step = a warrior attacks after one step
medusa-corner-attack-on-second-step = a warrior attacks after two steps
medusa-corner-stacks-merge = warriors from different cells come to one
medusa-corner-stone-then-walks = a warrior is stone in one turn, and walks in the next
medusa-corner-all-gone-early = a turn is played after the last warrior has vanished
medusa-corner-no-road = no road leads to the park
medusa-corner-park-beside-home = the park is next to the home
medusa-corner-long-road = the walk takes more than 200 turns
medusa-corner-smallest-town = N is 4
medusa-corner-largest-town = N is 50
medusa-corner-no-warriors = M is 0
medusa-corner-most-warriors = M is 300
