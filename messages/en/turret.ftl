turret-title = Destroy the Turret
turret-korean-title = 포탑 부수기
turret-terms = 포탑, turret

## Strategies. Each stays on one line.

turret-strategy-uniform = any valid input; the grid is nearly full, and the games are long
turret-strategy-ties = powers that are all nearly the same: the later lines of the order decide
turret-strategy-frail = low powers: every shot breaks turrets, and games end early
turret-strategy-islands = few turrets, far apart: shells, across edges and corners too
turret-strategy-corridors = turrets along winding corridors: long lasers, and paths that get cut
turret-strategy-rematches = turrets that come to have equal powers after some have attacked
turret-strategy-mighty = powers at or near the greatest

## The input.

turret-field-power = a power
turret-line-grid = row { $number } of the grid
turret-last-line = row { $count }, since N is { $count }
turret-too-few = the number of powers above 0 is { $count }, but must be at least 2
turret-doubt-above-5000 = in some turn even the weakest turret has a power above 5000, which the statement's bound can be read to rule out

## Why a mistaken run crashes.

turret-crash-no-attacker = no turret is weak enough to be found as the attacker
turret-crash-n-for-m = the loop over a row runs past its last column

## The story: its legend, titles and captions.

turret-legend =
    7     a turret of power 7
    {"."}     a broken turret
    A7    the attacker, after its gain
    T7    the target
    {"[7]"}   a turret that is grazed
    A cell is (row, column), with (1, 1) at the top left. Each edge touches the opposite one.
turret-turn = Turn { $turn }
turret-powers = The powers
turret-shot = The shot
turret-after = After damage and repairs

## The story: what happens.

turret-start = The game has N = { $rows }, M = { $columns } and K = { $turns }.
turret-attacker = The attacker is { $cell }, whose power goes from { $power } to { $gained }.
turret-no-target = It has no target.
turret-laser = A laser hits { $cell }, which is left with { $power }.
turret-shell = A shell hits { $cell }, which is left with { $power }.
turret-grazes = { $cell } is grazed, and left with { $power }.
turret-repairs =
    { $count ->
        [0] No turret is repaired.
        [one] One turret is repaired.
       *[other] { $count } turrets are repaired.
    }

## The story: why.

turret-tie = { $by ->
        [greater-last-attack] Of { $count } turrets with the power { $power }, { $cell } has attacked most lately.
        [smaller-last-attack] Of { $count } turrets with the power { $power }, { $cell } has gone longest without attacking.
        [greater-sum] Of { $count } turrets with the power { $power }, the greater row + column decides for { $cell }.
        [smaller-sum] Of { $count } turrets with the power { $power }, the smaller row + column decides for { $cell }.
        [greater-row] Of { $count } turrets with the power { $power }, the greater row decides for { $cell }.
        [smaller-row] Of { $count } turrets with the power { $power }, the smaller row decides for { $cell }.
        [greater-column] Of { $count } turrets with the power { $power }, the greater column decides for { $cell }.
        [smaller-column] Of { $count } turrets with the power { $power }, the smaller column decides for { $cell }.
       *[other] Of { $count } turrets with the power { $power }, { $cell } comes first in reading order.
    }
turret-path = The laser passes through { $cells }.

## Mistakes. Each completes "your program behaves as if".

turret-mistake-row-tie = the last tie, for the attacker and for the target, were broken by the row, not the column
turret-mistake-no-last-attack = the last attack broke no ties, as when it is never stored
turret-mistake-no-sum = ties were broken by the row alone, not by row + column
turret-mistake-attacker-earlier-attack = a tie for attacker went to the earlier last attack, not the later
turret-mistake-attacker-smaller-sum = a tie for attacker went to the smaller row + column, not the greater
turret-mistake-attacker-smaller-column = a tie for attacker went to the smaller column, not the greater
turret-mistake-newcomers-in-reading-order = a tie for attacker among turrets that have never attacked went to the first in reading order
turret-mistake-first-attack-forgotten = an attack in the first turn counted as none, as when turns count from 0 and 0 means never
turret-mistake-hit-counts-as-attack = the target's last attack were set to this turn too
turret-mistake-weakest-at-most-5000 = a turret with a power above 5000 could not be the attacker, as when the search for the least starts at that bound
turret-mistake-no-early-stop = the game went on when one turret is left, so that it keeps gaining
turret-mistake-targets-itself = the attacker, after its gain, could be its own target
turret-mistake-row-and-column-barred = no turret in the attacker's row or column could be the target (and where or belongs)
turret-mistake-target-later-attack = a tie for target went to the later last attack, not the earlier
turret-mistake-target-greater-sum = a tie for target went to the greater row + column, not the smaller
turret-mistake-target-greater-column = a tie for target went to the greater column, not the smaller
turret-mistake-down-first = the laser's steps were tried as down, right, left, up, not right, down, left, up
turret-mistake-up-first = the laser's steps were tried as up, right, down, left, not right, down, left, up
turret-mistake-left-before-down = the laser's steps were tried as right, left, down, up, not right, down, left, up
turret-mistake-up-before-left = the laser's steps were tried as right, down, up, left, not right, down, left, up
turret-mistake-path-from-target = a tie between the laser's paths were broken from the target's end
turret-mistake-laser-does-not-wrap = the laser could not cross an edge
turret-mistake-laser-grazes-target = the laser grazed the target as well as hitting it
turret-mistake-shell-hits-attacker = a shell grazed the attacker too
turret-mistake-shell-hits-attacker-across-edge = a shell grazed the attacker across an edge, as when the test for the attacker comes before the wrapping
turret-mistake-shell-does-not-wrap = a shell grazed nothing across an edge
turret-mistake-shell-misses-corners = a shell wrapped round one edge, but not round two at once
turret-mistake-gains-2n = the attacker gained N + N, not N + M
turret-mistake-damage-before-gain = the damage were the attacker's power before its gain
turret-mistake-half-rounded-up = half of an odd power were rounded up
turret-mistake-negative-power-stands = a turret with a power below 0 were still standing
turret-mistake-marks-not-cleared = a turret that has ever taken part were never repaired again
turret-mistake-broken-repaired = broken turrets were repaired too
turret-mistake-grazed-repaired = grazed turrets were repaired too
turret-mistake-attacker-repaired-after-shell = the attacker were repaired after it fires a shell
turret-mistake-repair-n-for-m = the repairs went over N columns, not M

## Corners. This is their one list, and its order is the order in reports.

turret-corner-attacker-by-power = the power alone settles the attacker
turret-corner-attacker-by-last-attack = the last attack settles a tie for attacker
turret-corner-attacker-by-sum = row + column settles a tie for attacker
turret-corner-attacker-by-column = the column settles a tie for attacker
turret-corner-target-by-power = the power alone settles the target
turret-corner-target-by-last-attack = the last attack settles a tie for target
turret-corner-target-by-sum = row + column settles a tie for target
turret-corner-target-by-column = the column settles a tie for target
turret-corner-first-attack-against-none = a turret that attacked in turn 1 ties in power with one that never has
turret-corner-all-equal = all standing turrets have the same power
turret-corner-attacker-strongest-after-gain = after its gain the attacker is stronger than its target
turret-corner-laser-of-one-step = the target is next to the attacker
turret-corner-laser-wraps-up = the laser crosses the top edge
turret-corner-laser-wraps-right = the laser crosses the right edge
turret-corner-laser-wraps-down = the laser crosses the bottom edge
turret-corner-laser-wraps-left = the laser crosses the left edge
turret-corner-tie-at-first-step = shortest paths part at the first step
turret-corner-tie-at-later-step = shortest paths part at a later step
turret-corner-tie-of-opposite-ways = two opposite steps are equally good for the laser
turret-corner-detour = broken turrets make the laser's path longer
turret-corner-long-laser = the laser grazes 15 turrets or more
turret-corner-path-cut = a shell is fired because an earlier turn has cut the path
turret-corner-shell-grazes = a shell grazes a turret with no edge between
turret-corner-shell-across-edge = a shell grazes a turret across one edge
turret-corner-shell-across-corner = a shell grazes a turret across two edges at once
turret-corner-shell-beside-broken = a broken turret is next to a shell's target
turret-corner-attacker-in-blast = the attacker is diagonal to its shell's target
turret-corner-attacker-in-blast-across-edge = the attacker is diagonal to its shell's target across an edge
turret-corner-odd-power = an odd power is halved
turret-corner-falls-to-1 = a power falls to exactly 1
turret-corner-falls-to-0 = a power falls to exactly 0
turret-corner-falls-below-0 = the damage is greater than a turret's power
turret-corner-grazed-broken = a grazed turret breaks
turret-corner-two-turrets = only two turrets stand at the start
turret-corner-early-stop = one turret is left before turn K
turret-corner-one-left-at-turn-k = one turret is left exactly at turn K
turret-corner-long-game = the game lasts 500 turns or more
turret-corner-answer-above-5000 = the answer is above 5000
turret-corner-attacker-above-5000 = the attacker's power is above 5000 before its gain
turret-corner-fewest-rows = N is 4
turret-corner-most-rows = N is 10
turret-corner-fewest-columns = M is 4
turret-corner-most-columns = M is 10
turret-corner-one-turn = K is 1
turret-corner-most-turns = K is 1000
