ruin-title = Ancient Ruin Exploration
ruin-korean-title = 고대 문명 유적 탐사
ruin-terms = 유물, 유적, relic

ruin-strategy-uniform = 임의의 유효한 입력
ruin-strategy-ties = 적은 조각 종류와 드문 연쇄 획득: 가치가 같은 회전이 여럿
ruin-strategy-cascades = 채우면 새 유물이 생기는 조각
ruin-strategy-big-relics = 유난히 많은 한 종류의 조각: 조각이 10개 이상인 유물
ruin-strategy-early-end = 채우고 나면 유물을 얻을 회전이 없어지는 조각
ruin-strategy-exact-wall = 마지막 숫자까지 쓰이는 유적의 벽면

ruin-field-piece = 유물 조각
ruin-field-wall-number = 벽면의 숫자
ruin-line-board = 격자의 { $number }행
ruin-line-wall = 유적의 벽면 줄
ruin-last-line = 유적의 벽면 줄
ruin-promise-no-relic = { $column }열의 { $piece }은(는) 서로 이어진 같은 조각 { $size }개 중 하나이지만, 처음 격자에는 유물이 없어야 합니다
ruin-promise-first-turn = 이 격자는 어떻게 회전해도 같은 조각 3개가 이어지지 않지만, 첫 턴에는 유물을 획득할 수 있어야 합니다
ruin-promise-wall = 벽면의 숫자 { $length }개가 { $turn }턴에 바닥나지만, 모든 턴이 끝날 때까지 모자라지 않아야 합니다

ruin-crash-wall = 유적의 벽면 끝을 넘어서 읽음
ruin-crash-endless = 조각을 채울 때마다 같은 유물이 끝없이 다시 생김

ruin-legend =
    1부터 7까지는 유물 조각입니다. 같은 조각이 상하좌우로 3개 이상 이어지면 유물입니다.
    칸은 (행, 열)로 나타내며 왼쪽 위가 (1, 1)입니다. 회전할 3x3 격자는 중심 좌표로 나타냅니다.
    표시된 칸은 회전한 3x3 격자, 사라지는 조각, 또는 새로 채운 조각입니다.
    중심별 최대 가치: 그 칸이 중심인 3x3 격자를 회전해 얻는 가치 중 모든 각도를 통틀어 가장 큰 값입니다.
    12345/67123/... 같은 표기는 격자를 맨 위 행부터 차례로 적은 것입니다.
ruin-choice = { $turn }턴, 회전 선택
ruin-clearing = { $turn }턴, 유물 { $number }차 획득
ruin-next-clearing = { $turn }턴, 다음 유물 획득
ruin-board = 격자
ruin-before = 바뀌기 전
ruin-after = 바뀐 뒤
ruin-chosen-square = 선택한 3x3 격자
ruin-after-turning = 회전한 뒤
ruin-best-values = 중심별 최대 가치
ruin-what-vanishes = 사라지는 조각
ruin-after-refill = 채운 뒤
ruin-refill-order = 채우는 순서

ruin-start = 최대 { $turns }턴을 진행하며, 유적의 벽면에는 숫자가 { $numbers }개 있습니다.
ruin-wall = 유적의 벽면: { $numbers }.
ruin-restarted = 격자가 처음 상태로 돌아갑니다.
ruin-turns = 중심이 { $centre }인 3x3 격자를 시계 방향으로 { $degrees }도 회전합니다.
ruin-no-turn = 아무 곳도 회전하지 않습니다.
ruin-scrambled = 격자가 뒤섞여 { $rows }이(가) 됩니다.
ruin-other-angle = 순위를 매길 때는 { $ranked }도로 치지만, 실제로는 시계 방향으로 { $real }도 회전합니다.
ruin-vanish = 조각 { $count }개가 사라져 이번 턴의 총합은 { $total }이(가) 되고, 격자는 { $rows }(으)로 바뀝니다.
ruin-relic = { $piece }번 조각 { $size }개로 된 유물: { $cells }.
ruin-miscounted = 이 조각 { $count }개의 가치를 { $score }(으)로 계산합니다.
ruin-pieces-fall = 빈칸 위의 조각이 아래로 떨어집니다.
ruin-refill = 벽면의 { $first }번째부터 { $last }번째까지의 숫자로 빈칸을 차례로 채웁니다: { $holes }.
ruin-hole-gets = { $cell }에 { $piece }
ruin-prints = { $count ->
        [0] 이번 턴에는 아무것도 출력하지 않습니다.
       *[other] 이번 턴에는 { $numbers }을(를) 출력합니다.
    }
ruin-prints-and-ends = { $count ->
        [0] 이번 턴에는 아무것도 출력하지 않고 탐사를 끝냅니다.
       *[other] 이번 턴에는 { $numbers }을(를) 출력하고 탐사를 끝냅니다.
    }
ruin-turn-over = { $relics ->
        [0] 격자에 유물이 없으므로 턴이 끝납니다.
       *[other] 격자에 유물 { $relics }개가 남은 채로 턴이 끝납니다.
    }
ruin-cannot-finish = 실행을 끝마치지 못합니다: { $reason }.
ruin-due = 표시된 조각이 사라질 차례입니다.
ruin-while-choosing = 후보 하나의 총합을 구하려고 끝까지 시뮬레이션하는 도중에 일어납니다.

ruin-choice-name = { $centre } 중심 { $degrees }도
ruin-choice-names = { $more ->
        [0] { $first }
       *[other] { $first } 외 { $more }개
    }
ruin-all-worthless = 후보 { $tried }개의 가치가 모두 0입니다.
ruin-only-best = 후보 { $tried }개 중 최대 가치 { $value }을(를) 얻는 것은 { $choice }뿐입니다.
ruin-tie = 후보 { $tried }개 중 { $count }개가 최대 가치 { $value }(으)로 동점입니다: { $choices }.
ruin-key-is-equal = { $key ->
        [angle] 이 후보들은 각도가 모두 같습니다.
        [column] 이 후보들은 열이 모두 같습니다.
       *[row] 이 후보들은 행이 모두 같습니다.
    }
ruin-key-leaves = { $criterion }만 남기면 { $choices }입니다.
ruin-key-decides = { $criterion }인 { $choice }(으)로 정해집니다.
ruin-smallest-angle = 각도가 가장 작은 후보
ruin-smallest-column = 열이 가장 작은 후보
ruin-smallest-row = 행이 가장 작은 후보
ruin-largest-angle = 각도가 가장 큰 후보
ruin-largest-column = 열이 가장 큰 후보
ruin-largest-row = 행이 가장 큰 후보

ruin-mistake-row-first = 동점일 때 열이 작은 쪽보다 행이 작은 쪽을 우선함
ruin-mistake-position-first = 동점일 때 각도가 작은 쪽보다 회전 중심의 위치를 우선함
ruin-mistake-position-first-by-row = 동점일 때 행, 열, 각도 순서로 비교해 작은 쪽을 고름
ruin-mistake-column-angle-row = 동점일 때 열, 각도, 행 순서로 비교해 작은 쪽을 고름
ruin-mistake-largest-column = 동점일 때 열이 작은 쪽이 아니라 큰 쪽을 고름
ruin-mistake-largest-row = 동점일 때 행이 작은 쪽이 아니라 큰 쪽을 고름
ruin-mistake-last-tie-wins = 동점인 후보 중 첫 번째가 아니라 마지막을 고름(> 대신 >= 사용)
ruin-mistake-anticlockwise = 3x3 격자를 반시계 방향으로 회전하거나, 동점일 때 각도가 큰 쪽을 고름
ruin-mistake-angles-add-up = 세 각도를 시도하는 사이에 3x3 격자를 되돌리지 않아, 180도와 270도가 서로 바뀜
ruin-mistake-transposed = 90도 회전할 때마다 3x3 격자의 행과 열만 맞바꿔, 회전이 아닌 대칭이 됨
ruin-mistake-overwrites-by-source = 회전할 때 각 조각을 새 칸으로 보내면서, 읽고 있는 격자에 바로 덮어씀(복사 누락 또는 얕은 복사)
ruin-mistake-overwrites-by-target = 회전할 때 각 칸에 들어올 조각을 가져오면서, 읽고 있는 격자에 바로 덮어씀(복사 누락 또는 얕은 복사)
ruin-mistake-only-90 = 90도 회전만 시도함
ruin-mistake-no-270 = 270도 회전을 시도하지 않음
ruin-mistake-misses-last-squares = 아래쪽이나 오른쪽 가장자리에 닿는 3x3 격자를 시도하지 않음
ruin-mistake-shallow-copy = 후보 27개의 회전이 모두 원본 격자에 누적됨(얕은 복사)
ruin-mistake-shallow-copy-by-row = 3x3 격자를 행 우선 순서로 하나씩 시도하며 후보의 회전이 누적됨(얕은 복사)
ruin-mistake-shallow-copy-by-column = 3x3 격자를 열 우선 순서로 하나씩 시도하며 후보의 회전이 누적됨(얕은 복사)
ruin-mistake-shallow-copy-stepwise = 각 3x3 격자를 원본 격자에서 90도씩 세 번 회전하고 되돌리지 않음(얕은 복사)
ruin-mistake-shallow-copy-best-kept = 후보의 회전이 누적되고, 그 도중에 가장 좋았던 격자로 진행함(얕은 복사)
ruin-mistake-shallow-copy-turned-again = 후보의 회전이 누적되고, 그 위에 가장 좋은 후보의 회전을 한 번 더 적용함(얕은 복사)
ruin-mistake-shallow-copy-ends-early = 후보의 회전이 누적되고, 그 결과 유물이 없으면 탐사를 끝냄(얕은 복사)
ruin-mistake-best-not-copied = 가장 좋은 격자를 복사해 두지 않아, 선택한 3x3 격자가 항상 270도까지 회전함
ruin-mistake-choose-by-total = 유물 1차 획득 가치가 아니라 연쇄 획득까지 마친 총합으로 회전을 고름
ruin-mistake-choose-by-largest = 모든 유물의 가치 합이 아니라 가장 큰 유물 하나로 회전을 고름
ruin-mistake-choose-by-relics = 조각의 개수가 아니라 유물의 개수로 회전을 고름
ruin-mistake-largest-only = 유물은 모두 사라지지만 가장 큰 유물의 가치만 셈
ruin-mistake-clear-largest-only = 가장 큰 유물만 세어 없애고, 나머지 유물은 격자에 남겨 둠
ruin-mistake-one-relic-at-a-time = 유물을 모두 없앤 뒤가 아니라 하나 없앨 때마다 조각을 채움
ruin-mistake-count-relics = 각 유물의 가치를 조각의 개수가 아니라 1로 계산함
ruin-mistake-score-relics = 회전은 맞게 고르지만 총합에는 조각이 아니라 유물의 개수를 더함
ruin-mistake-groups-of-2 = 조각이 2개만 이어져도 유물로 봄
ruin-mistake-groups-of-4 = 조각이 4개 이상 이어져야 유물로 봄
ruin-mistake-start-counted-twice = 이어진 조각 중 첫 조각을 두 번 셈(방문 표시를 하지 않음)
ruin-mistake-diagonals = 대각선으로만 닿은 조각도 이어진 것으로 봄
ruin-mistake-refill-top-down = 빈칸을 아래에서 위로가 아니라 위에서 아래로 채움
ruin-mistake-refill-by-row = 빈칸을 열 단위가 아니라 맨 아래 행부터 행 단위로 채움
ruin-mistake-refill-reading-order = 빈칸을 열 단위로 아래부터 채우지 않고, 맨 위 행부터 행 단위로 채움
ruin-mistake-refill-right-to-left = 빈칸을 왼쪽이 아니라 오른쪽부터 채움
ruin-mistake-refill-by-relic = 한 유물의 빈칸을 모두 채운 뒤에 다음 유물의 빈칸을 채움
ruin-mistake-pieces-fall = 새 조각을 채우기 전에 남은 조각이 아래의 빈칸으로 떨어짐
ruin-mistake-wall-restarts = 턴마다 유적의 벽면을 첫 숫자부터 다시 사용함
ruin-mistake-wall-restarts-each-refill = 조각을 채울 때마다 유적의 벽면을 첫 숫자부터 다시 사용함
ruin-mistake-wall-skips-first = 유적의 벽면을 두 번째 숫자부터 사용함
ruin-mistake-wall-backwards = 유적의 벽면을 마지막 숫자부터 거꾸로 사용함
ruin-mistake-no-cascade = 조각을 채워서 생긴 유물을 획득하지 않고 격자에 남겨 둠
ruin-mistake-one-cascade = 유물이 남아 있어도 한 턴에 유물 획득을 2차까지만 진행함
ruin-mistake-first-clearing-only = 조각을 채워서 생긴 유물을 없애기만 하고 총합에는 더하지 않음
ruin-mistake-last-clearing-only = 유물을 획득할 때마다 그 가치를 턴의 총합에 더하지 않고 덮어씀
ruin-mistake-running-total = 턴이 바뀔 때 총합을 초기화하지 않음
ruin-mistake-print-zero = 유물을 찾지 못한 턴에 0을 출력함
ruin-mistake-zeros-to-the-end = 탐사가 일찍 끝나면 남은 턴마다 0을 출력함
ruin-mistake-plays-on = 유물을 찾지 못한 턴에도 3x3 격자를 회전하고 탐사를 계속함
ruin-mistake-plays-on-with-zero = 유물을 찾지 못한 턴에도 3x3 격자를 회전하고 0을 출력한 뒤 탐사를 계속함
ruin-mistake-board-restarts = 매 턴을 처음 격자에서 시작함
ruin-mistake-turn-too-few = 턴을 K - 1번만 진행함
ruin-mistake-turn-too-many = 턴을 K + 1번 진행함

ruin-corner-value-decides = 한 후보의 가치가 다른 모든 후보보다 큼
ruin-corner-angle-decides = 동점이 각도로 갈림
ruin-corner-column-decides = 동점이 열로 갈림
ruin-corner-row-decides = 동점이 행으로 갈림
ruin-corner-angle-90 = 90도 회전이 선택됨
ruin-corner-angle-180 = 180도 회전이 선택됨
ruin-corner-angle-270 = 270도 회전이 선택됨
ruin-corner-centre-2-2 = 2행 2열이 회전 중심으로 선택됨
ruin-corner-centre-2-3 = 2행 3열이 회전 중심으로 선택됨
ruin-corner-centre-2-4 = 2행 4열이 회전 중심으로 선택됨
ruin-corner-centre-3-2 = 3행 2열이 회전 중심으로 선택됨
ruin-corner-centre-3-3 = 3행 3열이 회전 중심으로 선택됨
ruin-corner-centre-3-4 = 3행 4열이 회전 중심으로 선택됨
ruin-corner-centre-4-2 = 4행 2열이 회전 중심으로 선택됨
ruin-corner-centre-4-3 = 4행 3열이 회전 중심으로 선택됨
ruin-corner-centre-4-4 = 4행 4열이 회전 중심으로 선택됨
ruin-corner-several-relics = 유물 2개 이상이 한꺼번에 사라짐
ruin-corner-relic-of-3 = 조각이 정확히 3개인 유물이 있음
ruin-corner-relic-of-10 = 조각이 10개 이상인 유물이 있음
ruin-corner-outside-square = 유물이 회전한 3x3 격자 밖까지 이어짐
ruin-corner-cascade-1 = 한 턴에 연쇄 획득이 정확히 1번 일어남
ruin-corner-cascade-2 = 한 턴에 연쇄 획득이 정확히 2번 일어남
ruin-corner-cascade-3 = 한 턴에 연쇄 획득이 정확히 3번 일어남
ruin-corner-cascade-deeper = 한 턴에 연쇄 획득이 4번 이상 일어남
ruin-corner-end-at-turn-2 = 2번째 턴에 유물을 찾지 못함
ruin-corner-end-at-turn-k = K번째 턴에 유물을 찾지 못함
ruin-corner-all-turns = K번의 턴을 모두 진행함
ruin-corner-wall-used-up = 유적의 벽면을 마지막 숫자까지 사용함
ruin-corner-fewest-turns = K가 1임
ruin-corner-most-turns = K가 10임
ruin-corner-shortest-wall = M이 10임
ruin-corner-longest-wall = M이 300임
