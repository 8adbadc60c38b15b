bread-title = Codetree Bread
bread-korean-title = 코드트리 빵
bread-terms = 베이스캠프, 편의점, basecamp

bread-strategy-uniform = 임의의 유효한 입력. 이동 거리는 대부분 짧음
bread-strategy-gathered = 격자 한쪽에 모인 편의점과 다른 쪽에 필요한 만큼만 둔 베이스캠프
bread-strategy-ties = 마지막 사람의 편의점에서 같은 거리에 있는 베이스캠프
bread-strategy-detours = 가장 늦게 도착하는 사람의 앞에서 막히는 칸
bread-strategy-crossings = 베이스캠프와 편의점을 그 칸이 막히는 순간에도 지나가는, 가장 늦게 도착하는 사람
bread-strategy-forks = 막힌 칸을 돌아가는 같은 길이의 경로들과 그중 나중에 막히는 하나
bread-strategy-winding = 막힌 칸으로 된 벽 뒤에서 출발해 가장 늦게 도착하는 사람
bread-strategy-crowded = 편의점이 아닌 모든 칸에 놓인 베이스캠프

bread-field-cell = 칸의 값
bread-field-r = 행 r
bread-field-c = 열 c
bread-line-grid = 격자의 { $number }행
bread-line-store = 편의점 { $count }개 중 { $number }번의 `r c` 줄
bread-last-line = { $count }번 편의점의 줄(m = { $count })
bread-too-few-camps = m이 { $people }인데 베이스캠프는 { $camps }개뿐입니다
bread-same-store = { $person }번 사람과 { $other }번 사람의 편의점이 같은 칸 { $cell }에 있습니다
bread-store-on-camp = { $person }번 사람의 편의점이 있는 { $cell }은(는) 베이스캠프입니다
bread-no-camp = 모든 사람이 도착해야 하는데, { $person }번 사람에게는 편의점까지 경로가 있는 베이스캠프가 남아 있지 않습니다
bread-cut-off = 모든 사람이 도착해야 하는데, { $minute }분에 { $cell }에 있는 { $person }번 사람은 편의점까지 가는 경로가 없습니다

bread-crash-no-path = 베이스캠프를 찾지 못하거나 편의점까지 가는 경로를 찾지 못하는 사람이 있음
bread-crash-endless = 끝내 도착하지 못하는 사람이 있음

bread-legend =
    C     아직 막히지 않은 베이스캠프
    S3    3번 사람의 편의점
    {"#"}     막혀서 지나갈 수 없는 칸
    {"[#]"}   이번 1분 동안 사람이 배정된 베이스캠프나 도착한 편의점
    3     3번 사람
    3+    3번 사람과 다른 사람들
    칸은 (행, 열)로 나타내며 왼쪽 위가 (1, 1)입니다.
bread-minute = { $minute }분
bread-town = 베이스캠프와 편의점
bread-people = 사람

bread-start = 편의점은 사람 번호 순서대로 { $stores }에 있습니다.
bread-steps = { $person }번 사람이 { $cell }(으)로 이동합니다.
bread-arrives = { $person }번 사람이 도착했습니다.
bread-arrives-and-closes = { $person }번 사람이 도착해 { $store }이(가) 막힙니다.
bread-enters = { $person }번 사람이 { $cell }(으)로 들어옵니다.
bread-nothing = 아무도 이동하지 않습니다.

bread-tie = { $person }번 사람은 { $ways } 중 어디로 가도 남은 거리가 같습니다.
bread-nearest =
    { $count ->
        [1] { $person }번 사람의 편의점에서 가장 가까운 베이스캠프는 { $camps }(이)고, 거리는 { $distance }입니다.
       *[other] { $person }번 사람의 편의점에서 가장 가까운 베이스캠프는 { $camps }(이)고, 거리는 모두 { $distance }입니다.
    }

bread-mistake-camp-before-stores-close = 같은 시각에 사람이 도착한 편의점을 막기 전에 베이스캠프를 고름
bread-mistake-store-closes-early = 편의점에 도착하자마자, 다른 사람들이 이동하기도 전에 그 칸을 막음
bread-mistake-arrives-on-any-closed-store = 남의 편의점이 막힐 때 그 칸에 있던 사람도 도착한 것으로 처리함
bread-mistake-arrives-from-outside = 아직 격자 밖에서 기다리는 사람을 맨 왼쪽 위 칸에 있는 것으로 보고 도착 여부를 확인함
bread-mistake-ends-with-person-m = 아직 이동 중인 사람이 있어도 m번 사람이 도착하면 끝냄
bread-mistake-ends-when-nobody-walks = 밖에서 기다리는 사람이 있어도 격자 안의 사람이 모두 도착하면 끝냄
bread-mistake-minute-too-many = 답이 1분 늦게 나옴
bread-mistake-minute-too-few = 답이 1분 일찍 나옴(시간을 0분부터 세거나, 베이스캠프에 먼저 들어온 뒤 같은 시각에 이동까지 하는 경우 등)
bread-mistake-stores-never-close = 사람이 자기 편의점에 도착한 뒤에도 그 칸을 막지 않음
bread-mistake-camp-used-twice = 배정된 베이스캠프를 막지 않아 지나갈 수도 있고 다시 배정될 수도 있음
bread-mistake-used-camps-stay-open = 이미 배정된 베이스캠프를 계속 지나갈 수 있음
bread-mistake-stores-closed-from-start = 남의 편의점은 처음부터 지나갈 수 없음
bread-mistake-free-camps-are-walls = 아직 배정되지 않은 베이스캠프도 지나갈 수 없음
bread-mistake-people-block = 다른 사람이 있는 칸을 지나갈 수 없음
bread-mistake-2n-is-infinite = 거리가 2n 이상이면 경로가 없는 것으로 봄
bread-mistake-clockwise-steps = 거리가 같을 때의 이동 우선순위가 상, 좌, 우, 하가 아니라 상, 우, 하, 좌임
bread-mistake-vertical-steps-first = 거리가 같을 때의 이동 우선순위가 상, 좌, 우, 하가 아니라 상, 하, 좌, 우임
bread-mistake-up-and-down-swapped = 거리가 같을 때의 이동 우선순위가 상, 좌, 우, 하가 아니라 하, 좌, 우, 상임
bread-mistake-last-tied-step = 거리가 같은 방향 중 첫 번째가 아니라 마지막 것을 고름(< 대신 <= 사용)
bread-mistake-tie-from-the-store = 거리가 같은 인접 칸 중 편의점에서 시작한 탐색이 먼저 만나는 칸으로 이동함
bread-mistake-steps-by-manhattan = 막히지 않은 인접 칸 중 실제 경로가 아니라 |dr| + |dc| 기준으로 가장 가까운 칸으로 이동함
bread-mistake-route-fixed = 격자에 들어올 때 경로를 한 번만 구하고, 경로의 칸이 막혀도 그대로 따라감
bread-mistake-replans-only-when-blocked = 바로 다음 칸이 막혔을 때만 경로를 다시 구함
bread-mistake-camp-by-manhattan = 가장 가까운 베이스캠프를 |dr| + |dc| 기준으로, 또는 막힌 칸도 지나는 탐색으로 고름
bread-mistake-no-path-is-nearest = 편의점까지 경로가 없는 베이스캠프의 거리를 -1로 두어 가장 가까운 것으로 고름
bread-mistake-first-camp-found = 동점 처리 없이, 편의점에서 시작한 탐색이 처음 만나는 베이스캠프를 고름
bread-mistake-plain-cell-wins-tie = 베이스캠프가 아닌 칸도 가장 가까운 베이스캠프와 거리가 같으면 동점 처리에서 뽑힐 수 있음
bread-mistake-camp-column-first = 거리가 같은 베이스캠프 중 행이 작은 것보다 열이 작은 것을 우선함
bread-mistake-camp-greater-row = 거리가 같은 베이스캠프 중 행이 작은 것이 아니라 큰 것을 고름
bread-mistake-camp-greater-column = 거리와 행이 같은 베이스캠프 중 열이 작은 것이 아니라 큰 것을 고름

bread-corner-tie-up-left = 위쪽과 왼쪽 이동이 모두 최단 경로임
bread-corner-tie-up-right = 위쪽과 오른쪽 이동이 모두 최단 경로임
bread-corner-tie-up-down = 위쪽과 아래쪽 이동이 모두 최단 경로임
bread-corner-tie-left-right = 왼쪽과 오른쪽 이동이 모두 최단 경로임
bread-corner-tie-left-down = 왼쪽과 아래쪽 이동이 모두 최단 경로임
bread-corner-tie-right-down = 오른쪽과 아래쪽 이동이 모두 최단 경로임
bread-corner-camp-by-row = 거리가 같은 베이스캠프 중 하나가 행으로 정해짐
bread-corner-camp-by-column = 거리가 같은 베이스캠프 중 하나가 열로 정해짐
bread-corner-camp-found-late = 편의점에서 시작한 탐색이 동점 처리로 뽑힐 베이스캠프보다 다른 베이스캠프를 먼저 만남
bread-corner-nearer-camp-by-manhattan = 배정되는 베이스캠프보다 |dr| + |dc| 기준으로 더 가까운 베이스캠프가 남아 있음
bread-corner-camp-cut-off = 남은 베이스캠프 중에 들어올 사람의 편의점까지 경로가 없는 것이 있음
bread-corner-camp-changed-by-store = 같은 시각에 막힌 편의점 때문에 배정되는 베이스캠프가 달라짐
bread-corner-camp-under-someone = 다른 사람이 서 있는 베이스캠프가 배정됨
bread-corner-store-beside-camp = 편의점이 그 사람의 베이스캠프 바로 옆에 있음
bread-corner-long-way = 편의점까지의 거리가 2n 이상인 곳에서 출발하는 사람이 있음
bread-corner-rerouted-by-store = 누군가의 남은 경로에서 편의점이 막힘
bread-corner-rerouted-by-camp = 누군가의 남은 경로에서 베이스캠프가 막힘
bread-corner-turns-back = 직전에 있던 칸으로 되돌아가는 사람이 있음
bread-corner-on-store-as-it-closes = 남의 편의점이 막히는 바로 그 시각에 그 칸으로 이동하는 사람이 있음
bread-corner-over-free-camp = 아직 배정되지 않은 베이스캠프를 지나가는 사람이 있음
bread-corner-shared-cell = 두 사람이 한 칸에 있음
bread-corner-several-arrivals = 여러 사람이 같은 시각에 도착함
bread-corner-empty-grid = 밖에서 기다리는 사람이 있는데 격자 안의 사람은 모두 도착함
bread-corner-last-is-not-person-m = 가장 늦게 도착하는 사람이 m번이 아님
bread-corner-fewest-camps = 베이스캠프가 정확히 m개임
bread-corner-most-camps = 모든 칸이 베이스캠프이거나 편의점임
bread-corner-smallest-grid = n이 2임
bread-corner-largest-grid = n이 15임
bread-corner-one-person = m이 1임
bread-corner-most-people = m이 30임
