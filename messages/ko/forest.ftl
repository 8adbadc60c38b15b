forest-title = Magical Forest Exploration
forest-korean-title = 마법의 숲 탐색
forest-terms = 골렘, 정령, golem

forest-strategy-uniform = 임의의 유효한 입력
forest-strategy-towers = 몇 개의 열에 몰린 골렘: 길게 이어지는 회전과 숲을 벗어나는 골렘
forest-strategy-walls = 회전이 막히는 벽 옆의 골렘
forest-strategy-packed = 낮은 자리를 노려 내려보낸 골렘: 숲에 한꺼번에 수백 개
forest-strategy-brim = 꼭대기까지 찬 숲: 숲 위에서의 회전과 0~2행에서 멈추는 골렘
forest-strategy-chains = 직전 골렘에 맞닿는 출구: 구불구불 오르내리는 긴 경로
forest-strategy-late-links = 나중에 올 골렘이 맞닿도록 빈칸을 향한 출구
forest-strategy-winding = 골렘 더미 전체를 지나는 외길: 꼭대기를 넘고 골렘 수백 개를 거쳐 바닥까지

forest-field-c = 열 c
forest-field-d = 출구 방향 d
forest-line-golem = 골렘 { $count }개 중 { $number }번째의 `c d` 줄
forest-last-line = { $count }번 골렘(K = { $count })
forest-doubt-walls = 양옆의 벽이 1행 위로도 이어지는지에 따라 정답이 달라짐

forest-crash-start = 골렘이 배열의 마지막 열을 넘어선 곳에서 출발함
forest-crash-round = 음수 열 인덱스가 배열을 한 바퀴 돌아 범위를 벗어남
forest-crash-outside = 숲의 열 범위 밖에 골렘을 기록함
forest-crash-negative-exit = 음수인 출구 번호를 인덱스로 사용함

forest-legend =
    3    3번 골렘의 칸
    3*   3번 골렘의 출구
    {"[3]"}  정령의 경로, 또는 숲을 벗어난 골렘
    :    골렘이 내려올 때 중앙이 지나간 칸
    {"."}    빈칸
    ~    숲 위쪽 바깥
forest-legend-thousand = 0    1000번 골렘의 칸
forest-legend-stale-exit = {"*"}    골렘이 숲을 벗어난 뒤에도 지워지지 않은 출구 표시
forest-legend-stale-number = 3?   골렘이 숲을 벗어난 뒤에도 지워지지 않은 번호: 골렘은 통과해 내려가지만 정령은 밟고 이동함
forest-golem = { $golem }번 골렘
forest-golem-again = { $golem }번 골렘, 재시도
forest-empty = 빈 숲
forest-as-it-overflows = 숲을 벗어난 채 멈춘 모습
forest-after-it-lands = 내려와 멈춘 뒤

forest-pose = 출구가 { $exit }인 상태로 { $centre }
forest-pose-without-exit = 출구가 없는 상태로 { $centre }
forest-pose-with-number = 출구 번호가 { $number }인 상태로 { $centre }
forest-start = 숲은 { $rows }행 { $columns }열이고, 골렘 { $golems }개가 내려옵니다.
forest-cells = 칸은 (행, 열)로 나타냅니다. 골렘의 위치는 중앙 칸의 위치입니다.
forest-moves = 골렘은 갈 수 있으면 남쪽으로 내려가고, 안 되면 서쪽으로, 그것도 안 되면 동쪽으로 회전하며 내려갑니다.
forest-starts = { $pose }에서 출발합니다.
forest-falls = 남쪽으로 { $rows }칸 내려가 { $centre }에 도착합니다.
forest-rolls = { $way }(으)로 회전하며 내려가, { $pose }에 도착합니다.
forest-steps = { $way }(으)로 한 칸 옮겨 가, { $pose }에 도착합니다.
forest-on-floor = 바닥에 닿았습니다.
forest-stops = 더 움직이지 않습니다.
forest-rests = { $pose }에서 멈춥니다.
forest-runs-off = 프로그램이 배열의 범위를 벗어납니다: { $reason }.

forest-south = 남쪽
forest-west = 서쪽
forest-east = 동쪽
forest-blocked-by-floor = { $way }은(는) 바닥에 막혀 있습니다.
forest-blocked-by-wall = { $way }은(는) 벽에 막혀 있습니다.
forest-blocked-by-golem = { $way }은(는) { $cell }의 { $golem }번 골렘에 막혀 있습니다.
forest-free-but-not-taken = { $way }은(는) 비어 있지만 그쪽으로 가지 않습니다.

forest-exit-touches = { $count ->
        [0] { $cell }에 있는 출구는 다른 골렘과 맞닿아 있지 않습니다.
       *[other] { $cell }에 있는 출구는 { $golems }번 골렘과 맞닿아 있습니다.
    }
forest-spirit-goes = 정령은 골렘을 { $golems } 순서로 거쳐 { $cell }까지 갑니다.
forest-spirit-on-empty-cells = 정령은 빈칸을 지나 { $cell }까지 갑니다.
forest-spirit-no-deeper = 정령은 다른 골렘으로 옮겨 가도 더 내려갈 수 없어 { $cell }에서 이동을 마칩니다.
forest-spirit-alone = 정령은 다른 골렘으로 가지 못하고 { $cell }에서 이동을 마칩니다.
forest-scores = { $score ->
        [0] 점수가 없으므로 합은 그대로 { $sum }입니다.
       *[other] { $score }점을 얻어 합은 { $sum }입니다.
    }
forest-sum-drops = 합이 { $sum }(으)로 줄어듭니다.
forest-arm-above = 북쪽 팔이 숲 위쪽 바깥인 { $row }행에 있습니다.
forest-arm-taken-as-outside = 북쪽 팔이 { $row }행에 있는데, 이를 숲 바깥으로 판단합니다.
forest-overflows = { $kinds ->
        [0] 골렘이 숲을 벗어나 숲을 비웁니다.
       *[other] 골렘이 숲을 벗어나고, 숲에는 { $left }이(가) 남습니다.
    }
forest-left-filled = 채워진 칸 { $count }개
forest-left-numbered = 번호가 적힌 칸 { $count }개
forest-left-exits = 출구 표시 { $count }개

forest-mistake-no-roll-above = 골렘 전체가 숲 안에 들어오기 전에는 회전하지 못함
forest-mistake-no-roll-until-centre-in = 골렘의 중앙이 숲 안에 들어오기 전에는 회전하지 못함
forest-mistake-no-roll-from-start = 골렘 전체가 숲 위쪽 바깥에 있을 때는 회전하지 못하거나, 1행에서는 충돌을 검사하지 않음
forest-mistake-starts-in-row-one = 그 자리에 무엇이 있든 골렘이 중앙을 1행에 두고 출발함
forest-mistake-rows-wrap = 파이썬의 음수 인덱스처럼 숲 위쪽 바깥의 행을 숲의 맨 아래 행들로 읽음
forest-mistake-rows-wrap-past-one = 숲 위에 여유 행이 하나뿐이고, 그보다 위는 음수 인덱스 때문에 맨 아래 행들을 읽음
forest-mistake-rows-wrap-past-two = 숲 위에 여유 행이 둘뿐이고, 그보다 위는 음수 인덱스 때문에 맨 아래 행을 읽음
forest-mistake-east-before-west = 막힌 골렘이 서쪽보다 동쪽 회전을 먼저 시도함
forest-mistake-one-roll = 골렘이 한 번만 회전할 수 있고, 그 뒤로는 남쪽으로만 내려감
forest-mistake-stops-after-roll = 골렘이 처음 회전한 뒤 완전히 멈춤
forest-mistake-no-fall-after-roll = 한 번 회전한 골렘은 다시는 남쪽으로 곧장 내려가지 않음
forest-mistake-no-fall-between-rolls = 골렘이 남쪽으로 내려가고, 회전을 몰아서 하고, 다시 남쪽으로 내려간 뒤에는 더 회전하지 않음
forest-mistake-keeps-rolling = 골렘이 남쪽으로 곧장 내려갈 수 있어도 같은 방향으로 계속 회전함
forest-mistake-rolls-before-falling = 골렘이 서쪽으로 끝까지, 이어서 동쪽으로 끝까지 회전한 뒤에야 다시 남쪽으로 내려감
forest-mistake-moves-in-turn = 골렘이 남쪽, 서쪽, 동쪽을 돌아가며 시도해, 남쪽으로 내려갈 수 있을 때도 회전함
forest-mistake-no-east-after-half-west = 골렘이 서쪽 옆으로는 갈 수 있지만 거기서 내려갈 수 없을 때 동쪽을 시도하지 않음
forest-mistake-side-step-stays = 골렘이 옆으로는 갈 수 있지만 내려갈 수 없을 때 옆으로만 옮겨 가 멈춤
forest-mistake-side-step-stays-above-floor = 바닥에 닿지 않은 골렘이 옆으로는 갈 수 있지만 내려갈 수 없을 때 옆으로만 옮겨 가 멈춤
forest-mistake-slides-sideways = 내려갈 수 없는 골렘이 내려갈 틈을 찾아 계속 옆으로 이동함
forest-mistake-roll-skips-side = 회전할 때 중앙에서 두 열 떨어진 칸인 (r, c-2)나 (r, c+2)를 검사하지 않음
forest-mistake-west-skips-side = 서쪽으로 회전할 때 (r, c-2)를 검사하지 않음
forest-mistake-east-skips-side = 동쪽으로 회전할 때 (r, c+2)를 검사하지 않음
forest-mistake-roll-skips-corner = 회전할 때 바깥쪽 팔이 놓일 칸인 (r+1, c-2)나 (r+1, c+2)를 검사하지 않음
forest-mistake-west-skips-corner = 서쪽으로 회전할 때 (r+1, c-2)를 검사하지 않음
forest-mistake-east-skips-corner = 동쪽으로 회전할 때 (r+1, c+2)를 검사하지 않음
forest-mistake-roll-skips-below = 회전할 때 남쪽 팔이 놓일 칸인 (r+2, c-1)이나 (r+2, c+1)을 검사하지 않음
forest-mistake-west-skips-below = 서쪽으로 회전할 때 (r+2, c-1)을 검사하지 않음
forest-mistake-east-skips-below = 동쪽으로 회전할 때 (r+2, c+1)을 검사하지 않음
forest-mistake-roll-skips-corner-one-grid = 회전할 때 (r+1, c-2)나 (r+1, c+2)를 검사하지 않고, 그 칸에 출구가 있으면 덮어써 지움
forest-mistake-west-skips-corner-one-grid = 서쪽으로 회전할 때 (r+1, c-2)를 검사하지 않고, 그 칸에 출구가 있으면 덮어써 지움
forest-mistake-east-skips-corner-one-grid = 동쪽으로 회전할 때 (r+1, c+2)를 검사하지 않고, 그 칸에 출구가 있으면 덮어써 지움
forest-mistake-roll-skips-below-one-grid = 회전할 때 (r+2, c-1)이나 (r+2, c+1)을 검사하지 않고, 그 칸에 출구가 있으면 덮어써 지움
forest-mistake-west-skips-below-one-grid = 서쪽으로 회전할 때 (r+2, c-1)을 검사하지 않고, 그 칸에 출구가 있으면 덮어써 지움
forest-mistake-east-skips-below-one-grid = 동쪽으로 회전할 때 (r+2, c+1)을 검사하지 않고, 그 칸에 출구가 있으면 덮어써 지움
forest-mistake-roll-into-floor = 회전할 때 (r+2, c-1)이나 (r+2, c+1)을 검사하지 않아, 골렘이 회전하며 바닥을 뚫고 들어감
forest-mistake-roll-skips-drop = 회전할 때 옆으로 가는 데 필요한 칸만 검사하고, 내려가는 데 필요한 칸은 검사하지 않음
forest-mistake-fall-skips-arms = 골렘이 남쪽으로 내려갈 때 남쪽 팔 아래의 칸만 검사함
forest-mistake-west-wall-too-near = 골렘이 회전해서 1열에 들어가지 못함
forest-mistake-east-wall-too-near = 골렘이 회전해서 마지막 열에 들어가지 못함
forest-mistake-columns-wrap = 서쪽 벽이 없어, 음수 인덱스를 타고 동쪽 끝으로 이어짐
forest-mistake-low-walls = 양옆의 벽이 1행에서 끝나, 숲 위쪽 바깥에 있는 팔은 벽 너머로 나갈 수 있음
forest-mistake-rows-columns-swapped = R과 C를 바꿔 씀
forest-mistake-rows-columns-swapped-unchecked = R과 C를 바꿔 쓰고, 골렘이 배열의 끝을 넘어선 곳에서 출발하기도 함
forest-mistake-exit-turn = 회전할 때 출구를 거꾸로 돌림(서쪽이면 시계 방향, 동쪽이면 반시계 방향)
forest-mistake-exit-never-turns = 어느 쪽으로 회전하든 출구를 돌리지 않음
forest-mistake-west-keeps-exit = 서쪽으로 회전할 때 출구를 돌리지 않음
forest-mistake-east-keeps-exit = 동쪽으로 회전할 때 출구를 돌리지 않음
forest-mistake-exit-always-clockwise = 서쪽으로 회전할 때도 동쪽처럼 출구를 시계 방향으로 돌림
forest-mistake-exit-always-anticlockwise = 동쪽으로 회전할 때도 서쪽처럼 출구를 반시계 방향으로 돌림
forest-mistake-exits-mirrored = 출구 방향 1을 서쪽, 3을 동쪽으로 해석함
forest-mistake-negative-exit-index = (d - 1) % 4가 음수가 되고, 그 값을 인덱스로 사용함
forest-mistake-negative-exit-lost = (d - 1) % 4가 음수가 되어 골렘의 출구가 없어짐
forest-mistake-negative-exit-west = (d - 1) % 4가 음수가 되고, 음수인 출구 방향을 모두 서쪽으로 처리함
forest-mistake-overflow-off-by-one = 중앙이 1행에 있어 북쪽 팔이 숲을 벗어난 골렘도 숲에 남음
forest-mistake-overflow-off-by-two = 한 칸이라도 숲 안에 있는 골렘은 숲에 남음
forest-mistake-overflow-too-early = 북쪽 팔이 1행에 있는 골렘도 숲을 벗어났다고 판단함
forest-mistake-overflow-kept = 숲을 벗어난 골렘이 비운 숲에 그대로 남음
forest-mistake-overflow-kept-and-scored = 숲을 벗어난 골렘이 비운 숲에 그대로 남고, 점수도 얻음
forest-mistake-overflow-scored = 숲을 벗어난 골렘의 정령이 숲을 비우기 전에 이동해 점수를 얻음
forest-mistake-overflow-scored-alone = 숲을 벗어난 골렘이 자기 남쪽 팔의 행 번호를 점수로 얻음
forest-mistake-overflow-dropped-again = 숲을 벗어난 골렘을 비운 숲에 다시 내려보냄
forest-mistake-overflow-not-emptied = 골렘이 숲을 벗어나도 숲을 비우지 않음
forest-mistake-overflow-resets-sum = 골렘이 숲을 벗어나면 합을 0으로 초기화함
forest-mistake-overflow-ends-run = 골렘이 처음 숲을 벗어난 뒤로는 남은 골렘을 내려보내지 않음
forest-mistake-stale-exits = 숲을 비울 때 출구 표시를 지우지 않음
forest-mistake-stale-ids = 비운 숲에 골렘 번호가 남아, 정령이 그 칸을 밟고 이동함
forest-mistake-stale-ids-one-grid = 비운 숲에 골렘 번호와 출구가 다른 골렘이 덮어쓸 때까지 남음
forest-mistake-last-row-not-cleared = 숲을 비울 때 마지막 행을 빠뜨림
forest-mistake-last-two-rows-not-cleared = 숲을 비울 때 마지막 두 행을 빠뜨림
forest-mistake-last-three-rows-not-cleared = 숲을 비울 때 마지막 세 행을 빠뜨림
forest-mistake-last-column-not-cleared = 숲을 비울 때 마지막 열을 빠뜨림
forest-mistake-cleared-to-row-69 = 숲을 비울 때 69행까지만 지움
forest-mistake-cleared-to-row-68 = 숲을 비울 때 68행까지만 지움
forest-mistake-cleared-to-row-67 = 숲을 비울 때 67행까지만 지움
forest-mistake-any-arm = 정령이 출구뿐 아니라 어느 팔에서든 다른 골렘으로 나감
forest-mistake-older-golems-share-mark = 먼저 온 골렘을 모두 하나로 취급해, 정령이 자기 골렘에서 나갈 때만 출구가 필요함
forest-mistake-exit-onto-empty = 정령이 출구에서 빈칸으로 나가, 빈칸을 따라 계속 이동함
forest-mistake-exit-to-exit = 정령이 출구에서 다른 골렘의 출구로만 건너감
forest-mistake-enters-at-exit = 정령이 건너갈 때 떠나는 골렘의 출구가 아니라 들어가는 골렘의 출구를 거쳐야 함
forest-mistake-exits-work-both-ways = 정령이 출구에 맞닿은 어느 팔에서든 그 출구를 거꾸로도 통과함
forest-mistake-cached-depth = 나중에 온 골렘 덕에 더 내려갈 수 있는데도, 각 골렘에서 갈 수 있는 가장 아래 행을 그 골렘이 멈출 때 확정함
forest-mistake-merged-groups = 출구로 이어진 골렘들이 출구의 방향과 상관없이 가장 아래 행 하나를 공유함
forest-mistake-first-neighbour-only = 정령이 출구에서 북, 동, 남, 서 순서로 살펴 처음 찾은 골렘으로만 감
forest-mistake-first-neighbour-up-down = 정령이 출구에서 북, 남, 서, 동 순서로 살펴 처음 찾은 골렘으로만 감
forest-mistake-first-neighbour-down-up = 정령이 출구에서 남, 북, 동, 서 순서로 살펴 처음 찾은 골렘으로만 감
forest-mistake-first-neighbour-sideways = 정령이 출구에서 동, 서, 남, 북 순서로 살펴 처음 찾은 골렘으로만 감
forest-mistake-first-golem-or-stop = 정령이 출구에서 처음 찾은 골렘을 고르고, 이미 방문한 골렘이면 거기서 멈춤
forest-mistake-last-neighbour-only = 정령이 출구에서 북, 동, 남, 서 순서로 살펴 마지막에 찾은 골렘으로만 감
forest-mistake-lowest-neighbour-only = 정령이 출구에 맞닿은 골렘 중 가장 아래에 있는 골렘으로만 감
forest-mistake-straight-ahead-only = 정령이 출구의 정면으로만 나가고 양옆으로는 나가지 못함
forest-mistake-one-hop = 정령이 골렘을 한 번만 갈아탈 수 있음
forest-mistake-no-hop = 정령이 자기 골렘에서 전혀 나가지 않음(이전 정령의 방문 표시가 남은 경우 등)
forest-mistake-never-north = 정령이 북쪽으로는 이동하지 못함
forest-mistake-never-higher-golem = 정령이 지금 있는 골렘보다 위에 있는 골렘으로는 들어가지 못함
forest-mistake-only-lower-golem = 정령이 지금 있는 골렘보다 아래에 있는 골렘으로만 들어감
forest-mistake-stale-visited = 정령이 이전 정령이 방문한 칸에 가지 못함(숲을 비우기 전에 방문한 칸 포함)
forest-mistake-walk-bounds-swapped = 정령의 범위 검사에서 R과 C를 바꿔 씀
forest-mistake-scores-centre-row = 모든 점수가 1씩 작음(골렘 중앙의 행을 쓰거나 행을 0부터 셈)
forest-mistake-scores-one-too-many = 모든 점수가 1씩 큼
forest-mistake-exit-not-counted = 가장 아래 행을 구할 때 출구 칸을 빼놓음

forest-corner-roll-west = 골렘이 서쪽으로 회전함
forest-corner-roll-east = 골렘이 동쪽으로 회전함
forest-corner-roll-above = 골렘의 일부가 숲 위쪽 바깥에 있을 때 회전을 시작함
forest-corner-roll-in-from-above = 골렘이 숲 위쪽 바깥에서 시작한 회전으로 숲에 들어옴
forest-corner-roll-in-from-start = 골렘이 맨 첫 이동에서 회전해 숲에 들어옴
forest-corner-fall-between-rolls = 골렘이 회전하고, 남쪽으로 내려간 뒤, 다시 회전함
forest-corner-long-run-of-rolls = 한 골렘이 5번 이상 회전함
forest-corner-refused-by-side = 회전을 막는 것이 (r, c-2)나 (r, c+2) 한 칸뿐임
forest-corner-refused-by-corner = 회전을 막는 것이 (r+1, c-2)나 (r+1, c+2) 한 칸뿐임
forest-corner-refused-by-below = 회전을 막는 것이 (r+2, c-1)이나 (r+2, c+1)에 있는 골렘뿐임
forest-corner-refused-by-west-wall = 회전을 막는 것이 서쪽 벽뿐임
forest-corner-refused-by-east-wall = 회전을 막는 것이 동쪽 벽뿐임
forest-corner-rest-in-row-2 = 골렘이 중앙을 2행에 두고 숲 안에 겨우 들어와 멈춤
forest-corner-rest-in-row-1 = 골렘이 중앙을 1행에 두고 숲을 살짝 벗어난 채 멈춤
forest-corner-rest-in-row-0 = 골렘이 중앙을 0행에 두고 멈춤
forest-corner-last-overflows = 마지막 골렘이 숲을 벗어남
forest-corner-two-overflows = 골렘이 숲을 벗어나는 일이 2번 이상 일어남
forest-corner-exit-touches-none = 골렘이 멈췄을 때 출구에 맞닿은 골렘이 없음
forest-corner-exit-touches-one = 골렘이 멈췄을 때 출구에 맞닿은 골렘이 하나임
forest-corner-exit-touches-several = 골렘이 멈췄을 때 출구에 맞닿은 골렘이 여럿임
forest-corner-facing-exits = 두 출구가 서로 맞닿음
forest-corner-exit-cycle = 출구를 따라가면 골렘 3개 이상을 돌아 처음 골렘으로 돌아옴
forest-corner-path-goes-north = 정령이 내려가는 최단 경로에 북쪽 이동이 있음
forest-corner-late-link = 먼저 온 골렘의 출구가 나중에 온 골렘과 맞닿음
forest-corner-late-link-deepens = 정령이 다른 골렘을 거쳐, 그 골렘의 정령이 갔던 곳보다 더 아래로 내려감
forest-corner-long-chain = 정령이 골렘을 6번 이상 갈아탐
forest-corner-crowded = 숲에 골렘이 한꺼번에 200개 이상 있음
forest-corner-fewest-rows = R이 5임
forest-corner-most-rows = R이 70임
forest-corner-fewest-columns = C가 5임
forest-corner-most-columns = C가 70임
forest-corner-one-golem = K가 1임
forest-corner-most-golems = K가 1000임
forest-corner-row-above-64 = 골렘이 번호가 64보다 큰 행에 걸침
forest-corner-column-above-64 = 골렘이 번호가 64보다 큰 열에 걸침
