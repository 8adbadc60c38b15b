battle-title = Battle Ground
battle-korean-title = 싸움땅
battle-terms = 초기 능력치

## Strategies. Each stays on one line.

battle-strategy-uniform = any valid input; on a large grid most players meet nobody
battle-strategy-crowd = players close together, with weak guns on all, some or none of the cells
battle-strategy-ties = the lowest abilities, and guns of the same size: equal strengths
battle-strategy-piles = a crowd among many different guns, which pile up
battle-strategy-lanes = players in the same few rows and columns, so that they keep meeting
battle-strategy-giants = guns near the greatest power: the largest sums of points

## The input.

battle-field-gun = a gun's power
battle-field-x = the row x
battle-field-y = the column y
battle-field-d = the direction d
battle-field-s = the ability s
battle-line-grid = row { $number } of the grid
battle-line-player = the line `x y d s` of player { $number } of { $count }
battle-last-line = player { $count }, since m is { $count }
battle-too-many-players = m is { $count }, but the grid has only { $cells } cells
battle-on-player = player { $player } starts on { $cell }, but that is the cell of player { $other }
battle-on-gun = player { $player } starts on { $cell }, but that cell holds a gun
battle-same-ability = player { $player } has the ability { $ability }, but so has player { $other }, and all must differ

## Why a mistaken run crashes.

battle-crash-off-grid = a loser looks at a cell that is off the grid
battle-crash-no-way-out = a loser finds no free cell, and turns for ever

## The story: its legend, titles and captions.

battle-legend =
    3>    player 3, who faces right; the others are ^ v <
    {"[3>]"}  a cell on which there was a fight in this round
    7     a gun of power 7
    7+    a pile of guns, of which 7 is the strongest
    A cell is (row, column), with (1, 1) at the top left. A strength is written as ability + gun.
battle-round = Round { $round }
battle-players = The players
battle-guns = The guns on the ground

## The story: what happens.

battle-starts = Player { $player } is on { $cell }, faces { $way }, and has the ability { $ability }.
battle-steps = Player { $player } steps to { $cell }, facing { $way }.
battle-beats = Player { $winner } beats player { $loser } and gains { $gain }. Player { $loser } retreats to { $cell }, facing { $way }.
battle-holds =
    { $gun ->
        [0] Player { $player } holds no gun
       *[other] Player { $player } holds a gun of { $gun }
    }{ $count ->
        [0] .
       *[other] , and leaves { $guns } on the cell.
    }
battle-points = The points are { $points }.

## The story: why.

battle-strengths = Player { $winner } has { $strength }, against the { $against } of player { $loser }.
battle-tie = Player { $winner } has { $strength }, and player { $loser } has { $against }: a tie.

## Mistakes. Each completes "your program behaves as if".

battle-mistake-row-and-column-swapped = a player's x were the column and y the row
battle-mistake-directions-reordered = the directions 0 to 3 were up, down, left, right, not up, right, down, left
battle-mistake-round-too-few = there were only k - 1 rounds
battle-mistake-all-move-at-once = all players stepped first, and only then picked up guns and fought
battle-mistake-pushed-player-skips-move = a player who has lost a fight earlier in the round did not move in it
battle-mistake-turn-never-stored = a mover who turns round at an edge faced the edge again after the step
battle-mistake-turn-lost-in-fight = a turn at an edge were not stored when the step leads to a fight
battle-mistake-turn-takes-the-move = a mover who turns round at an edge took no step in that move
battle-mistake-first-player-never-fought = a mover did not see player 1 on the new cell, as when players count from 0 and 0 means nobody
battle-mistake-one-gun-per-cell = a cell kept only its strongest gun
battle-mistake-old-gun-lost = the old gun vanished when a player takes a stronger one
battle-mistake-gun-left-in-pile = a gun that is taken stayed in the pile too
battle-mistake-swaps-for-weaker-gun = a player took the pile's best gun even if the held one is stronger
battle-mistake-weakest-of-pile = a player looked at the weakest gun of a pile, as with a heap that is the wrong way up
battle-mistake-newest-of-pile = a player looked only at the gun that was left on the cell last
battle-mistake-rearms-before-fight = a mover picked up the cell's gun before the fight
battle-mistake-drop-overwrites-pile = the loser's gun replaced the guns that lie on the cell
battle-mistake-loser-keeps-gun = the loser did not drop the gun
battle-mistake-losers-gun-vanishes = the loser's gun vanished, and were not left on the cell
battle-mistake-loser-does-not-rearm = the loser picked up no gun on the new cell
battle-mistake-winner-does-not-rearm = the winner picked up no gun
battle-mistake-winner-picks-first = the winner chose a gun before the loser's is on the pile
battle-mistake-tie-to-mover = the mover won when the strengths are equal, whatever the abilities
battle-mistake-tie-to-other = the mover lost when the strengths are equal, whatever the abilities
battle-mistake-tie-to-stronger-gun = the stronger gun won when the strengths are equal, not the greater ability
battle-mistake-guns-do-not-count = a strength were the ability alone, without the gun
battle-mistake-tie-scores-abilities = the winner of a tie gained the difference of the abilities, not 0
battle-mistake-scores-abilities = the winner gained the difference of the abilities, not of the strengths
battle-mistake-points-after-drop = the points were worked out after the loser has dropped the gun
battle-mistake-points-after-rearming = the points were worked out after both have picked up guns
battle-mistake-loser-turns-left = the loser turned anticlockwise in search of a free cell
battle-mistake-loser-turns-at-once = the loser turned a quarter before looking ahead
battle-mistake-loser-turns-add-up = the loser's turns added up to 0, 1, 3 and 6 quarters, as with d = (d + i) % 4 in a loop
battle-mistake-loser-keeps-direction = the loser's new direction were not stored
battle-mistake-loser-turns-round-at-edge = the loser looked the opposite way whenever a way out leads off the grid, not a quarter clockwise
battle-mistake-loser-turns-round-first = a loser who faces an edge turned round as a mover does, and only then looked for a way out
battle-mistake-loser-ignores-edge = the loser's way out were tested for players, but not for the edge
battle-mistake-old-cell-still-taken = the mover's old cell were still taken when the loser looks for a way out
battle-mistake-loser-overlooks-first-player = the loser took the cell of player 1 for a free one, as when players count from 0 and 0 means nobody

## Corners. This is their one list, and its order is the order in reports.

battle-corner-turn-from-up = a mover turns round at the top edge
battle-corner-turn-from-right = a mover turns round at the right edge
battle-corner-turn-from-down = a mover turns round at the bottom edge
battle-corner-turn-from-left = a mover turns round at the left edge
battle-corner-turn-into-win = a mover turns round straight into a fight, and wins
battle-corner-turn-into-loss = a mover turns round straight into a fight, and loses
battle-corner-mover-wins = the mover is the stronger in a fight
battle-corner-mover-loses = the mover is the weaker in a fight
battle-corner-tie-won-by-mover = the strengths are equal, and the mover has the greater ability
battle-corner-tie-won-by-other = the strengths are equal, and the mover has the lesser ability
battle-corner-fight-without-guns = two players fight without guns
battle-corner-fight-with-one-gun = only one of two who fight has a gun
battle-corner-fight-on-stronger-gun = a fight is on a pile with a stronger gun than the mover's
battle-corner-winner-takes-losers-gun = the winner takes the loser's gun
battle-corner-loser-turns-0 = a loser retreats straight ahead
battle-corner-loser-turns-1 = a loser turns once
battle-corner-loser-turns-2 = a loser turns twice
battle-corner-loser-turns-3 = a loser turns three times
battle-corner-loser-stopped-by-edge = an edge turns a loser aside
battle-corner-loser-stopped-by-first-player = player 1 turns a loser aside
battle-corner-loser-stopped-by-player = a player other than player 1 turns a loser aside
battle-corner-loser-to-old-cell = a loser retreats to the cell that the mover has just left
battle-corner-loser-rearms = a loser finds a gun on the new cell
battle-corner-pushed-before-moving = a player is pushed away before their move of that round
battle-corner-pushed-after-moving = a player is pushed away after their move of that round
battle-corner-several-fights = a player has several fights in one round
battle-corner-buried-gun = a gun that was passed over in a pile of several is taken later
battle-corner-equal-guns = a mover holds a gun as strong as the best on the cell
battle-corner-no-guns = the grid has no gun
battle-corner-no-fights = nobody ever fights
battle-corner-full-grid = every cell has a player
battle-corner-strongest-gun = a gun has the power 100000
battle-corner-many-points = a player ends with 2^24 points or more
battle-corner-smallest-grid = n is 2
battle-corner-largest-grid = n is 20
battle-corner-one-player = m is 1
battle-corner-most-players = m is 30
battle-corner-one-round = k is 1
battle-corner-most-rounds = k is 500
