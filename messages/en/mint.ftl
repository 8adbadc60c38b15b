mint-title = Mint Choco Milk
mint-korean-title = 민트 초코 우유
mint-terms = 신앙심, 신봉, 민트, mint choco

## Strategies. Each stays on one line.

mint-strategy-uniform = any valid input; groups are small, and faiths seldom tie
mint-strategy-ties = faiths from a narrow range: the row or the column decides
mint-strategy-patches = neighbours mostly share a letter: large groups of odd shapes
mint-strategy-zealots = a few high faiths among low ones: long runs of strong changes
mint-strategy-majority = one letter nearly everywhere: the largest groups and zeal
mint-strategy-winding = a group that winds through the class, which a search meets out of order
mint-strategy-chequered = letters in stripes or a chequer: the most groups

## The input.

mint-field-faith = a faith
mint-line-foods = row { $number } of the foods
mint-line-faiths = row { $number } of the faiths
mint-last-line = row { $count } of the faiths, since N is { $count }

## The story: its legend, titles and captions.

mint-legend =
    TC    a food: T is mint, C is choco, and M is milk
    TC!   a student who is defended
    {"[T]"}   a leader at lunch, or a student who is changed in this step
    A cell is (row, column), with (1, 1) at the top left.
mint-lunch = Day { $day }, morning and lunch
mint-evening = Day { $day }, the leader on { $cell }
mint-night = Day { $day }, the end of the evening
mint-foods = The foods
mint-faiths = The faiths

## The story: what happens.

mint-start = The class has N = { $side } and T = { $days }.
mint-leaders =
    { $count ->
        [0] There is no leader.
        [one] There is one leader.
       *[other] There are { $count } leaders.
    }
mint-leads = { $cell } leads { $size } of { $food }, with a faith of { $faith }.
mint-silenced = { $cell } is defended, does not preach, and has a faith of { $faith }.
mint-preaches = { $cell } preaches { $food } { $way } with a zeal of { $zeal }, and keeps a faith of { $faith }.
mint-strong = A zeal of { $zeal } changes { $cell } strongly, to { $food } and { $faith }.
mint-weak = A zeal of { $zeal } changes { $cell } weakly, to { $food } and { $faith }.
mint-sums = The sums are { $sums }.

## The story: why.

mint-tie = { $cells } share their group's greatest faith of { $faith }, and { $cell } leads.
mint-passed-over = { $cell } is passed over.
mint-before = { $cell } had { $food } and a faith of { $faith }.
mint-foods-of-sums = They are those of { $foods }.

## Mistakes. Each completes "your program behaves as if".

mint-mistake-no-morning = faiths did not grow in the morning
mint-mistake-diagonal-groups = students who touch only at a corner were in one group
mint-mistake-overlapping-foods-grouped = foods that only share a letter made one group
mint-mistake-lone-student-no-leader = a group of one had no leader
mint-mistake-leader-by-search = a tie for leader went to whoever a search up, down, left, right meets first
mint-mistake-leader-by-clockwise-search = a tie for leader went to whoever a search up, right, down, left meets first
mint-mistake-leader-by-sideways-search = a tie for leader went to whoever a search left, right, up, down meets first
mint-mistake-leader-column-first = a tie for leader went to the smaller column before the smaller row
mint-mistake-leader-last-tied = a tie for leader went to the greater row and column, not the smaller
mint-mistake-faith-before-kind = the leaders were ordered by faith alone, without the number of letters
mint-mistake-most-letters-first = the leaders with the most letters preached first, not those with the fewest
mint-mistake-order-by-food = foods with equally many letters preached in the order T, C, M and TC, TM, CM, whatever the faiths
mint-mistake-stale-letter-count = the leaders were ordered by a stored count of letters, which a strong change does not update
mint-mistake-least-faith-first = the leader with the least faith preached first, not the one with the greatest
mint-mistake-order-before-lunch = the leaders were ordered by their faiths from before lunch
mint-mistake-order-last-tied = a tie in the evening's order went to the greater row and column, not the smaller
mint-mistake-direction-of-zeal = the direction came from the zeal, B - 1, not from the faith B
mint-mistake-directions-clockwise = the directions 0 to 3 were up, right, down, left, not up, down, left, right
mint-mistake-keeps-faith-at-edge = a leader who faces the edge kept their faith
mint-mistake-stops-at-own-food = a sermon ended at a student with the leader's food, and did not pass over
mint-mistake-goes-on-without-zeal = a sermon went on with a zeal of 0, which still mixes foods
mint-mistake-passes-over-wider-food = a student whose food has all the leader's letters were passed over, though it has more
mint-mistake-strong-on-equal = a change were strong when the zeal equals the faith (>= where > belongs)
mint-mistake-zeal-less-y = a strong change cost the target's faith y, not y + 1
mint-mistake-zeal-less-new-faith = a strong change cost the new faith plus 1, not the old faith plus 1
mint-mistake-strong-mixes = a strong change added the leader's letters, and did not replace the food
mint-mistake-strong-shares-food = a strong change shared the leader's list of letters without copying it, so that a later weak change alters all who share it
mint-mistake-weak-replaces = a weak change replaced the food, and did not add the leader's letters
mint-mistake-weak-gives-nothing = a weak change left the faith as it is, as when the zeal is set to 0 before it is added
mint-mistake-no-defence = nobody were ever defended
mint-mistake-weak-no-defence = a weak change did not defend a student
mint-mistake-strong-no-defence = a strong change did not defend a student
mint-mistake-no-defence-without-new-letter = a weak change that adds no letter did not defend a student
mint-mistake-defended-immune = a defended student were passed over, and could not be changed again
mint-mistake-defence-lasts = a student stayed defended on later days
mint-mistake-silenced-loses-faith = a defended leader's faith became 1, though they do not preach
mint-mistake-single-foods-reordered = the last three sums were those of T, C, M, not M, C, T
mint-mistake-double-foods-reordered = the sums of the double foods were those of CM, TM, TC, not TC, TM, CM

## Corners. This is their one list, and its order is the order in reports.

mint-corner-group-of-one = a student is a group alone
mint-corner-one-group = the whole class is one group
mint-corner-huge-group = a group has 1500 students or more
mint-corner-two-groups-of-one-food = two groups have the same food
mint-corner-leader-by-row = the row settles a tie for leader
mint-corner-leader-by-column = the column settles a tie for leader
mint-corner-order-by-letters = a leader faces the leader next door, and goes first by having fewer letters
mint-corner-order-by-faith = a leader faces the leader next door, and goes first by having more faith
mint-corner-order-by-row = a leader faces the leader next door, and goes first by having the smaller row
mint-corner-order-by-column = a leader faces the leader next door, and goes first by having the smaller column
mint-corner-lunch-changes-order = a leader faces the leader next door, and goes first only because of lunch
mint-corner-changes-up = a sermon that goes up changes a student
mint-corner-changes-down = a sermon that goes down changes a student
mint-corner-changes-left = a sermon that goes left changes a student
mint-corner-changes-right = a sermon that goes right changes a student
mint-corner-preaches-t = a leader preaches T
mint-corner-preaches-c = a leader preaches C
mint-corner-preaches-m = a leader preaches M
mint-corner-preaches-tc = a leader preaches TC
mint-corner-preaches-tm = a leader preaches TM
mint-corner-preaches-cm = a leader preaches CM
mint-corner-preaches-tcm = a leader preaches TCM
mint-corner-faces-edge = a leader faces the edge, and reaches nobody
mint-corner-change-after-passing-over = a sermon passes over a student, and then changes another
mint-corner-zeal-equals-faith = the zeal equals a student's faith, so the change is weak
mint-corner-zeal-just-enough = a strong change leaves a zeal of 0
mint-corner-zeal-of-1-left = a strong change leaves a zeal of 1
mint-corner-strong-ones-then-weak = a sermon makes several strong changes, and then a weak one
mint-corner-zeal-lost-at-edge = after a strong change, zeal is left at the edge
mint-corner-strong-takes-letters = a strong change leaves a student fewer letters
mint-corner-weak-adds-nothing = a weak change adds no letter
mint-corner-silenced-by-strong = a strong change keeps a leader from preaching
mint-corner-silenced-by-weak = a weak change keeps a leader from preaching
mint-corner-changed-after-preaching = a leader is changed after preaching
mint-corner-changed-twice = a student is changed twice in one evening
mint-corner-passed-over-after-change = a student is passed over who was changed in the same evening
mint-corner-all-seven-foods = all seven sums of a day are above 0
mint-corner-one-student = N is 1
mint-corner-largest-class = N is 50
mint-corner-one-day = T is 1
mint-corner-most-days = T is 30
mint-corner-least-faith = a faith is 1
mint-corner-most-faith = a faith is 100
