medusa-title = Medusa and Warriors
medusa-korean-title = 메두사와 전사들
medusa-terms = 메두사, medusa, warrior

medusa-strategy-uniform = 임의의 유효한 입력: 공원이 대개 가깝고 가끔은 갈 수 없는 마을
medusa-strategy-open = 도로뿐인 마을과 먼 공원: 길이가 같은 수많은 경로
medusa-strategy-blocks = 돌아가야 하는 흩어진 장애물과 먼 공원
medusa-strategy-stacks = 몇 칸에 모두 겹쳐 있는 전사들
medusa-strategy-shadows = 한데 몰려 서로를 가리는 전사들
medusa-strategy-corridors = 구불구불한 길: 메두사가 전사들 사이로 되돌아오는 긴 게임
medusa-strategy-serpent = 마을 전체를 지그재그로 지나는 외길: 가장 긴 게임

medusa-field-cell = 칸의 값
medusa-field-r = 전사의 행
medusa-field-c = 전사의 열
medusa-line-ends = `sr sc er ec` 줄
medusa-line-warriors = 전사 { $count }명의 `r c`를 나열한 줄
medusa-line-town = 마을의 { $index }행
medusa-last-line = 마을의 마지막 행(N = { $count })
medusa-home-is-park = 집과 공원이 둘 다 { $home }에 있지만, 서로 다른 칸에 있어야 합니다
medusa-home-off-road = 집이 있는 { $home }이(가) 도로가 아닙니다
medusa-park-off-road = 공원이 있는 { $park }이(가) 도로가 아닙니다
medusa-at-home = { $warrior }번 전사의 시작 위치 { $home }은(는) 메두사의 집입니다

medusa-crash-no-road = 공원으로 가는 길이 없는데 경로를 따라가려 함
medusa-crash-endless = 메두사가 왔다 갔다 하기만 하고 공원에 도착하지 못함

medusa-legend =
    M     메두사
    P     공원
    {"#"}     도로가 아닌 칸
    {"*"}     시야에 들어오는 도로
    %     시야에 들어오지만 도로가 아닌 칸
    2     전사 두 명
    2s    돌이 된 전사 두 명
    {"[2]"}   이번 단계에 돌이 되었거나 이동한 전사
    칸은 (행, 열)로 쓰며, 왼쪽 위가 (0, 0)입니다.
medusa-turn-of-medusa = { $turn }턴, 메두사의 이동과 시선
medusa-turn-of-warriors = { $turn }턴, 전사의 이동과 공격
medusa-town = 마을

medusa-start = 집은 { $home }, 공원은 { $park }에 있고, 전사는 { $count }명입니다.
medusa-steps =
    { $count ->
        [0] 메두사가 { $cell }(으)로 이동합니다.
       *[other] 메두사가 { $cell }(으)로 이동하고, 그 칸의 전사 { $count }명이 사라집니다.
    }
medusa-looks =
    { $count ->
        [0] { $way }을(를) 바라보지만 보이는 전사가 없습니다.
       *[other] { $way }을(를) 바라보자 전사 { $count }명이 보입니다.
    }
medusa-stone = 보이는 전사는 { $cells }에 있습니다.
medusa-stays = { $from }의 전사 { $count }명은 제자리에 있습니다.
medusa-one-step = 전사 { $count }명이 { $from }에서 { $to }(으)로 이동합니다.
medusa-two-steps = 전사 { $count }명이 { $from }에서 { $by }을(를) 거쳐 { $to }(으)로 이동합니다.
medusa-counts = 이동 거리의 합은 { $walked }, 돌이 된 전사는 { $stone }명, 공격한 전사는 { $attackers }명이고, 남은 전사는 { $count }명입니다.
medusa-no-line = 이번 턴에는 아무것도 출력하지 않습니다.
medusa-arrives = 메두사가 { $park }의 공원에 도착합니다. 출력은 { $lines }(으)로 끝납니다.
medusa-no-road = 공원으로 가는 길이 없습니다. 출력은 { $lines }입니다.

medusa-appeal = { $way }을(를) 볼 때 세는 전사: { $count }명.

medusa-mistake-path-from-park = 공원에서 시작한 탐색의 부모 칸을 따라 메두사의 경로를 복원해서, 동점일 때 방향 우선순위가 틀림
medusa-mistake-route-clockwise = 메두사의 이동 방향이 동점이면 상, 하, 좌, 우가 아니라 상, 우, 하, 좌 순서로 고름
medusa-mistake-route-last-tied-step = 메두사의 이동 방향이 동점이면 첫 방향이 아니라 마지막 방향을 고름
medusa-mistake-route-by-manhattan = 메두사가 도로를 따라 잰 거리가 아니라 |dr| + |dc| 기준으로 공원에 가장 가까운 칸으로 이동함
medusa-mistake-no-test-for-no-road = 공원에 항상 갈 수 있다고 가정함
medusa-mistake-trampled-attack = 메두사가 이동한 칸에 있던 전사를 공격한 전사로 셈
medusa-mistake-trample-skips-the-next = 메두사에게 밟힌 전사를 지울 때 그다음 전사를 건너뜀(리스트를 순회하면서 수정할 때처럼)
medusa-mistake-no-shadows = 전사가 뒤쪽 칸을 전혀 가리지 않음
medusa-mistake-ray-shadow = 메두사와 행도 열도 다른 전사가 자기 뒤의 대각선만 가림
medusa-mistake-straight-shadow = 메두사와 행도 열도 다른 전사가 자기 뒤의 직선만 가림
medusa-mistake-shadow-to-both-sides = 전사가 가리는 범위가 항상 시야각처럼 양옆으로 넓어짐
medusa-mistake-axis-casts-high-shadow = 메두사와 일직선에 있는 전사가 바로 뒤뿐 아니라 행이나 열이 커지는 옆쪽도 가림(> 대신 >= 사용)
medusa-mistake-axis-casts-low-shadow = 메두사와 일직선에 있는 전사가 바로 뒤뿐 아니라 행이나 열이 작아지는 옆쪽도 가림(< 대신 <= 사용)
medusa-mistake-short-shadow-up = 메두사가 위쪽을 볼 때, 전사가 가리는 범위가 열이 커지는 쪽으로 넓어지면 행마다 마지막 칸을 빠뜨림
medusa-mistake-short-shadow-down = 메두사가 아래쪽을 볼 때, 전사가 가리는 범위가 열이 커지는 쪽으로 넓어지면 행마다 마지막 칸을 빠뜨림
medusa-mistake-short-shadow-left = 메두사가 왼쪽을 볼 때, 전사가 가리는 범위가 행이 커지는 쪽으로 넓어지면 열마다 마지막 칸을 빠뜨림
medusa-mistake-short-shadow-right = 메두사가 오른쪽을 볼 때, 전사가 가리는 범위가 행이 커지는 쪽으로 넓어지면 열마다 마지막 칸을 빠뜨림
medusa-mistake-last-cell-lit-up = 메두사가 위쪽을 볼 때, 시야각의 각 행에서 열이 가장 큰 칸은 절대 가려지지 않음
medusa-mistake-last-cell-lit-down = 메두사가 아래쪽을 볼 때, 시야각의 각 행에서 열이 가장 큰 칸은 절대 가려지지 않음
medusa-mistake-last-cell-lit-left = 메두사가 왼쪽을 볼 때, 시야각의 각 열에서 행이 가장 큰 칸은 절대 가려지지 않음
medusa-mistake-last-cell-lit-right = 메두사가 오른쪽을 볼 때, 시야각의 각 열에서 행이 가장 큰 칸은 절대 가려지지 않음
medusa-mistake-buildings-block-sight = 도로가 아닌 칸도 시선을 가림
medusa-mistake-narrow-cone = 양쪽 대각선을 시야각에 넣지 않음
medusa-mistake-gaze-clockwise = 바라볼 방향이 동점이면 상, 하, 좌, 우가 아니라 상, 우, 하, 좌 순서로 고름
medusa-mistake-gaze-last-tied = 바라볼 방향이 동점이면 첫 방향이 아니라 마지막 방향을 고름(> 대신 >= 사용)
medusa-mistake-hidden-counted-for-gaze = 메두사가 바라볼 방향을 고를 때 가려진 전사도 셈
medusa-mistake-cells-counted-for-gaze = 메두사가 바라볼 방향을 고를 때 한 칸의 여러 전사를 한 명으로 셈
medusa-mistake-counts-cells = 바라볼 방향을 고를 때도, 돌이 된 전사의 수를 구할 때도 한 칸의 여러 전사를 한 명으로 셈
medusa-mistake-stone-lasts = 한번 돌이 된 전사가 다시는 움직이지 않음
medusa-mistake-stone-walks = 돌이 된 전사도 이동함
medusa-mistake-same-step-order = 전사의 두 번째 이동을 좌, 우, 상, 하가 아니라 상, 하, 좌, 우 순서로 시도함
medusa-mistake-step-orders-swapped = 전사의 첫 번째 이동은 좌우부터, 두 번째 이동은 상하부터 시도함
medusa-mistake-steps-away = 전사가 더 가까워질 수 없을 때 제자리에 있지 않고 나머지 칸 중 가장 가까운 칸으로 이동함
medusa-mistake-no-other-way = 전사가 1순위 칸에 시선이 닿으면, 가까워지는 다른 방향이 있어도 움직이지 않음
medusa-mistake-walks-into-sight = 전사가 시선이 닿는 칸으로도 이동함
medusa-mistake-hidden-cells-closed = 전사가 시야각 안의 가려진 칸으로 이동하지 못함
medusa-mistake-warriors-keep-to-roads = 전사가 도로 위로만 이동함
medusa-mistake-attackers-stay = 공격한 전사가 사라지지 않음
medusa-mistake-counts-walkers = 첫 번째 수로 이동 거리의 합이 아니라 이동한 전사의 수를 출력함
medusa-mistake-no-line-without-warriors = 남은 전사가 없는 턴에 0 0 0을 출력하지 않고 넘어감
medusa-mistake-no-road-prints-0 = 공원에 갈 수 없을 때 -1이 아니라 0을 출력함
medusa-mistake-line-for-last-turn = 메두사가 공원에 도착하는 턴에 마지막 0에 앞서 0 0 0을 출력함

medusa-corner-route-tie-up-down = 메두사의 이동에서 위쪽과 아래쪽이 동점임
medusa-corner-route-tie-up-left = 메두사의 이동에서 위쪽과 왼쪽이 동점임
medusa-corner-route-tie-up-right = 메두사의 이동에서 위쪽과 오른쪽이 동점임
medusa-corner-route-tie-down-left = 메두사의 이동에서 아래쪽과 왼쪽이 동점임
medusa-corner-route-tie-down-right = 메두사의 이동에서 아래쪽과 오른쪽이 동점임
medusa-corner-route-tie-left-right = 메두사의 이동에서 왼쪽과 오른쪽이 동점임
medusa-corner-steps-away = 메두사가 |dr| + |dc| 기준으로 공원에서 멀어지는 쪽으로 이동함
medusa-corner-one-trampled = 메두사가 전사 한 명이 있는 칸으로 이동함
medusa-corner-several-trampled = 메두사가 전사 여러 명이 있는 칸으로 이동함
medusa-corner-looks-up = 위쪽에 보이는 전사가 가장 많아 메두사가 그쪽을 바라봄
medusa-corner-looks-down = 아래쪽에 보이는 전사가 가장 많아 메두사가 그쪽을 바라봄
medusa-corner-looks-left = 왼쪽에 보이는 전사가 가장 많아 메두사가 그쪽을 바라봄
medusa-corner-looks-right = 오른쪽에 보이는 전사가 가장 많아 메두사가 그쪽을 바라봄
medusa-corner-looks-up-by-tie = 메두사가 동점인 방향 중 우선순위가 높은 위쪽을 바라봄
medusa-corner-looks-down-by-tie = 메두사가 동점인 방향 중 우선순위가 높은 아래쪽을 바라봄
medusa-corner-looks-left-by-tie = 메두사가 동점인 방향 중 우선순위가 높은 왼쪽을 바라봄
medusa-corner-hidden-would-decide = 가려진 전사까지 세면 바라보는 방향이 달라짐
medusa-corner-stack-decides = 한 칸의 여러 전사를 한 명으로 세면 바라보는 방향이 달라짐
medusa-corner-on-diagonal = 시야각의 대각선 위에 있는 전사가 보임
medusa-corner-low-shadow-up = 위쪽을 볼 때, 메두사보다 왼쪽 열의 전사가 다른 전사를 가림
medusa-corner-axis-shadow-up = 위쪽을 볼 때, 메두사와 같은 열의 전사가 다른 전사를 가림
medusa-corner-high-shadow-up = 위쪽을 볼 때, 메두사보다 오른쪽 열의 전사가 다른 전사를 가림
medusa-corner-low-shadow-down = 아래쪽을 볼 때, 메두사보다 왼쪽 열의 전사가 다른 전사를 가림
medusa-corner-axis-shadow-down = 아래쪽을 볼 때, 메두사와 같은 열의 전사가 다른 전사를 가림
medusa-corner-high-shadow-down = 아래쪽을 볼 때, 메두사보다 오른쪽 열의 전사가 다른 전사를 가림
medusa-corner-low-shadow-left = 왼쪽을 볼 때, 메두사보다 위쪽 행의 전사가 다른 전사를 가림
medusa-corner-axis-shadow-left = 왼쪽을 볼 때, 메두사와 같은 행의 전사가 다른 전사를 가림
medusa-corner-high-shadow-left = 왼쪽을 볼 때, 메두사보다 아래쪽 행의 전사가 다른 전사를 가림
medusa-corner-low-shadow-right = 오른쪽을 볼 때, 메두사보다 위쪽 행의 전사가 다른 전사를 가림
medusa-corner-axis-shadow-right = 오른쪽을 볼 때, 메두사와 같은 행의 전사가 다른 전사를 가림
medusa-corner-high-shadow-right = 오른쪽을 볼 때, 메두사보다 아래쪽 행의 전사가 다른 전사를 가림
medusa-corner-on-inner-edge = 옆으로 넓어지며 가려지는 범위의 직선 경계에 전사가 있음
medusa-corner-on-outer-edge = 옆으로 넓어지며 가려지는 범위의 대각선 경계에 전사가 있음
medusa-corner-just-outside-shadow = 가려지는 범위의 바로 바깥에 전사가 있음
medusa-corner-shadow-cut-by-edge = 가려지는 범위가 마을의 가장자리에서 잘림
medusa-corner-walks-in-shadow = 가려진 전사가 이동함
medusa-corner-stuck-in-shadow = 가려진 전사가 움직이지 못함
medusa-corner-first-step-turned-aside = 시야각 때문에 전사의 첫 번째 이동 방향이 바뀜
medusa-corner-second-step-turned-aside = 시선이 닿는 칸 때문에 가려진 전사의 두 번째 이동 방향이 바뀜
medusa-corner-order-of-second-step-matters = 전사의 두 번째 이동에 첫 번째 이동의 우선순위를 쓰면 방향이 달라짐
medusa-corner-attack-on-first-step = 전사가 한 칸 이동한 뒤 공격함
medusa-corner-attack-on-second-step = 전사가 두 칸 이동한 뒤 공격함
medusa-corner-stacks-merge = 서로 다른 칸에 있던 전사들이 한 칸에 모임
medusa-corner-stone-then-walks = 돌이 되었던 전사가 다음 턴에 이동함
medusa-corner-all-gone-early = 마지막 전사가 사라진 뒤에도 턴이 진행됨
medusa-corner-no-road = 공원으로 가는 길이 없음
medusa-corner-park-beside-home = 공원이 집 바로 옆에 있음
medusa-corner-long-road = 공원까지 가는 데 200턴이 넘게 걸림
medusa-corner-smallest-town = N이 4임
medusa-corner-largest-town = N이 50임
medusa-corner-no-warriors = M이 0임
medusa-corner-most-warriors = M이 300임
