escape-title = Escape from the Unknown Space
escape-korean-title = 미지의 공간 탈출
escape-terms = 시간의 벽, 타임머신, 이상 현상, anomaly, anomalies

escape-strategy-uniform = 임의의 유효한 입력. 탈출 경로를 따로 만들지 않음
escape-strategy-seams = 시간의 벽에서 면의 경계를 넘나드는 구불구불한 외길
escape-strategy-maze = 바닥을 가로지르는 길고 구불구불한 경로
escape-strategy-races = 타임머신 직전, 동시, 직후에 경로에 닿는 시간 이상 현상
escape-strategy-gap-race = 통로가 옆면 끝에 있고, 타임머신과 간발의 차로 통로에 닿는 시간 이상 현상
escape-strategy-crossings = 다른 현상의 자취나 시작 칸을 지나거나, 한 칸에 서로 다른 턴에 닿는 시간 이상 현상
escape-strategy-stoppers = 장애물, 시간의 벽, 탈출구에 막히지 않았다면 경로를 덮었을 시간 이상 현상
escape-strategy-dead-ends = 한 곳이 끊긴 경로: -1이 나오는 각 원인
escape-strategy-climbs = 윗면에서 내려갔다가 다시 올라와야 하는 시간의 벽 미로

escape-east = 동쪽 면
escape-west = 서쪽 면
escape-south = 남쪽 면
escape-north = 북쪽 면
escape-top = 윗면
escape-field-M = M(N-2까지 가능)
escape-field-floor-cell = 바닥의 칸
escape-field-face-cell = 시간의 벽의 칸
escape-field-r = 행 r
escape-field-c = 열 c
escape-field-d = 방향 d
escape-line-floor = 바닥의 { $index }행
escape-line-east = 동쪽 면의 { $index }행
escape-line-west = 서쪽 면의 { $index }행
escape-line-south = 남쪽 면의 { $index }행
escape-line-north = 북쪽 면의 { $index }행
escape-line-top = 윗면의 { $index }행
escape-line-anomaly = 시간 이상 현상 { $count }개 중 { $number }번째의 `r c d v` 줄
escape-last-line = { $count }번 시간 이상 현상(F = { $count })
escape-promise-some-cube = 바닥에 3이 없지만, 3은 { $m }x{ $m } 정사각형 하나를 이루어야 합니다
escape-promise-cube-fits = 첫 번째 3이 { $corner }에 있는데, 여기서 시작하면 3으로 된 { $m }x{ $m } 정사각형이 바닥을 벗어납니다
escape-promise-square = 바닥 { $cell }의 값이 { $value }이지만, 3은 { $corner }에서 시작하는 { $m }x{ $m } 정사각형 하나를 이루어야 합니다
escape-promise-floor-cell = 바닥 { $cell }의 값이 2이지만, 바닥의 칸은 0, 1, 3, 4 중 하나여야 합니다
escape-promise-one-exit = 바닥 { $cell }의 값이 4이지만, 탈출구는 하나여야 하고 이미 { $first }에 있습니다
escape-promise-some-exit = 바닥에 4가 없지만, 탈출구가 하나 있어야 합니다
escape-promise-one-gap = 바닥 { $cell }의 값이 0이지만, 시간의 벽에 맞닿은 빈칸은 정확히 하나여야 하고 이미 { $first }이(가) 비어 있습니다
escape-promise-beside = 바닥 { $cell }의 값이 { $value }이지만, 시간의 벽에 맞닿은 칸은 하나뿐인 빈 통로 말고는 모두 장애물이어야 합니다
escape-promise-some-gap = 시간의 벽에 맞닿은 칸이 모두 1이지만, 정확히 한 칸은 비어 있어야 합니다
escape-promise-start-on-top = { $face } { $cell }의 값이 2이지만, 타임머신의 시작 위치는 윗면에 있어야 합니다
escape-promise-one-start = 윗면 { $cell }의 값이 2이지만, 타임머신의 시작 위치는 하나여야 하고 이미 { $first }에 있습니다
escape-promise-some-start = 윗면에 2가 없지만, 타임머신의 시작 위치가 하나 있어야 합니다
escape-promise-anomaly = 바닥 { $cell }의 값이 { $value }이지만, 시간 이상 현상은 빈칸에서 시작해야 합니다
escape-doubt-edge = 시간의 벽이 바닥의 가장자리에 닿아 있음
escape-doubt-open-corner = 시간의 벽 꼭짓점과 대각선으로 닿은 바닥 칸 중에 장애물이 아닌 칸이 있음
escape-doubt-start-on-gap = 시간 이상 현상이 바닥으로 내려가는 통로에서 시작함
escape-doubt-no-way-down = 장애물 때문에 시작 위치에서 바닥의 통로로 내려갈 길이 없음
escape-doubt-crossing = 시간 이상 현상이 다른 현상의 시작 칸이나 자취를 통과하는지에 따라 정답이 달라짐

escape-crash-face = 시간의 벽에서 이동한 위치가 면의 범위를 벗어남
escape-crash-no-way-down = 시간의 벽 탐색이 아무것도 찾지 못했는데 그 결과를 그대로 사용함

escape-legend =
    {"."}  빈칸
    #  장애물
    S  타임머신의 시작 위치
    G  통로, 즉 시간의 벽에 맞닿은 바닥의 유일한 빈칸. g는 통로 바로 위의 옆면 칸
    E  탈출구
    =  시간의 벽이 놓인 바닥
    7  타임머신이 7턴에 있을 수 있는 칸
    x7  시간 이상 현상이 7턴에 차지하는 칸(999턴을 넘으면 x+). x> x< xv x^는 현상의 시작 칸과 확산 방향
escape-the-input = 입력
escape-on-the-cube = 시간의 벽에서 이동
escape-anomaly = { $number }번 시간 이상 현상
escape-the-step-down = 바닥으로 내려가기
escape-on-the-floor = 바닥에서 이동
escape-the-answer = 답
escape-cube-caption = 시간의 벽 전개도: 가운데가 윗면, 위가 북쪽
escape-floor-caption = 미지의 공간 바닥

escape-spot = { $face } { $cell }
escape-start = 타임머신은 { $start }에서 출발하고, 탈출구는 바닥 { $exit }에 있습니다.
escape-way-off = 시간의 벽을 벗어나는 길은 { $spot }에서 통로인 바닥 { $gap }(으)로 내려가는 것뿐입니다.
escape-cells = 칸은 0부터 세는 (행, 열)로 나타내며, 각 면의 좌표는 입력에 주어진 그대로입니다.
escape-picture = 그림에서 각 옆면의 0행은 윗면에 붙어 있습니다.
escape-joined = 윗면의 꼭짓점에서 만나는 두 옆면은 같은 행끼리 이어져 있습니다.
escape-reaches-foot = 타임머신이 { $turn }턴째에 바닥으로 내려갈 칸인 { $spot }에 도착합니다.
escape-misses-foot = 타임머신이 바닥으로 내려갈 칸인 { $spot }에 갈 수 없습니다.
escape-off-the-face = { $spot }에서 한 칸 이동한 위치가 면의 범위를 벗어납니다.
escape-seam = { $turn }턴: { $from }에서 { $to }(으)로 넘어갑니다.
escape-foot-is-obstacle = 그 칸은 장애물입니다.
escape-reaches-only = { $count ->
        [1] 시작 위치에서 움직일 수 없습니다.
       *[other] 표시된 { $count }칸에만 갈 수 있습니다.
    }

escape-cell-at-turn = { $turn }턴에 { $cell }
escape-even-run = { $pause ->
        [0] { $first }부터 { $last }까지 한꺼번에 모든 칸
        [1] { $first }부터 { $last }까지 매 턴 한 칸
       *[other] { $first }부터 { $last }까지 { $pause }턴마다 한 칸
    }
escape-takes = { $cells }을(를) 차지합니다.
escape-takes-nothing = 어느 칸도 차지하지 않습니다.
escape-visits = { $kept ->
        [0] { $cells }을(를) 거쳐 가고, 어느 칸에도 남지 않습니다.
       *[other] { $cells }을(를) 거쳐 가고, 마지막 칸에만 남습니다.
    }
escape-spreads = { $first }에서 시작해 { $heading }(으)로 확산하며, v = { $period }입니다.
escape-never-spreads = { $first }에서 전혀 확산하지 않습니다.
escape-leaves-untaken = { $cells }은(는) 차지하지 않고 둡니다.
escape-stopped = { $stop ->
        [edge] 바닥의 가장자리에 막혀 { $last }에서 멈춥니다.
        [obstacle] 장애물에 막혀 { $last }에서 멈춥니다.
        [cube] 시간의 벽에 막혀 { $last }에서 멈춥니다.
        [exit] 탈출구에 막혀 { $last }에서 멈춥니다.
       *[anomaly] 다른 시간 이상 현상에 막혀 { $last }에서 멈춥니다.
    }

escape-steps-down = 타임머신이 { $turn }턴에 통로 { $gap }(으)로 내려갑니다.
escape-cannot-step-down = 타임머신이 { $turn }턴에 통로 { $gap }(으)로 내려갈 수 없습니다.
escape-goes-on = 내려갈 길을 찾지 못했는데도 실행을 계속합니다.
escape-gap-is-free = 통로를 차지하는 시간 이상 현상은 없습니다.
escape-gap-is-taken = 시간 이상 현상이 { $turn }턴에 통로를 차지합니다.
escape-reaches-exit = 타임머신이 { $turn }턴에 탈출구 { $exit }에 도착합니다.
escape-misses-exit = 타임머신이 탈출구 { $exit }에 갈 수 없습니다.
escape-only-marked = 표시된 칸에만 갈 수 있습니다.
escape-no-anomaly-in-way = 길을 막는 시간 이상 현상은 없습니다.
escape-taken-same-turn = { $turn }턴에 { $cell }(으)로 들어갈 수 없습니다. 같은 턴에 시간 이상 현상이 먼저 확산하기 때문입니다.
escape-taken-before = { $turn }턴에 { $cell }(으)로 들어갈 수 없습니다. 시간 이상 현상이 { $since }턴에 이미 차지했기 때문입니다.
escape-refused-in-all = 시간 이상 현상 때문에 들어가지 못하는 칸은 모두 { $count }개입니다.
escape-just-in-time = 시간 이상 현상이 차지하기 한 턴 전인 { $turn }턴에 { $cell }(으)로 들어갑니다.
escape-answer-is = 답은 { $answer }입니다.
escape-no-answer = 답이 나오지 않습니다: { $reason }.

escape-mistake-top-to-east-mirrored = 윗면에서 동쪽 면으로 넘어갈 때 도착하는 열을 반대쪽 끝에서부터 셈
escape-mistake-top-to-west-mirrored = 윗면에서 서쪽 면으로 넘어갈 때 도착하는 열을 반대쪽 끝에서부터 셈
escape-mistake-top-to-south-mirrored = 윗면에서 남쪽 면으로 넘어갈 때 도착하는 열을 반대쪽 끝에서부터 셈
escape-mistake-top-to-north-mirrored = 윗면에서 북쪽 면으로 넘어갈 때 도착하는 열을 반대쪽 끝에서부터 셈
escape-mistake-east-to-top-mirrored = 동쪽 면에서 윗면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-west-to-top-mirrored = 서쪽 면에서 윗면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-south-to-top-mirrored = 남쪽 면에서 윗면으로 넘어갈 때 도착하는 열을 반대쪽 끝에서부터 셈
escape-mistake-north-to-top-mirrored = 북쪽 면에서 윗면으로 넘어갈 때 도착하는 열을 반대쪽 끝에서부터 셈
escape-mistake-east-to-north-mirrored = 동쪽 면에서 북쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-west-to-south-mirrored = 서쪽 면에서 남쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-south-to-east-mirrored = 남쪽 면에서 동쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-north-to-west-mirrored = 북쪽 면에서 서쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-east-to-south-mirrored = 동쪽 면에서 남쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-west-to-north-mirrored = 서쪽 면에서 북쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-south-to-west-mirrored = 남쪽 면에서 서쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-north-to-east-mirrored = 북쪽 면에서 동쪽 면으로 넘어갈 때 도착하는 행을 반대쪽 끝에서부터 셈
escape-mistake-top-to-east-plus-one = 윗면에서 동쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 큼
escape-mistake-top-to-west-plus-one = 윗면에서 서쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 큼
escape-mistake-top-to-south-plus-one = 윗면에서 남쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 큼
escape-mistake-top-to-north-plus-one = 윗면에서 북쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 큼
escape-mistake-east-to-top-plus-one = 동쪽 면에서 윗면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-west-to-top-plus-one = 서쪽 면에서 윗면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-south-to-top-plus-one = 남쪽 면에서 윗면으로 넘어갈 때 도착하는 열 번호가 1만큼 큼
escape-mistake-north-to-top-plus-one = 북쪽 면에서 윗면으로 넘어갈 때 도착하는 열 번호가 1만큼 큼
escape-mistake-east-to-north-plus-one = 동쪽 면에서 북쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-west-to-south-plus-one = 서쪽 면에서 남쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-south-to-east-plus-one = 남쪽 면에서 동쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-north-to-west-plus-one = 북쪽 면에서 서쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-east-to-south-plus-one = 동쪽 면에서 남쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-west-to-north-plus-one = 서쪽 면에서 북쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-south-to-west-plus-one = 남쪽 면에서 서쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-north-to-east-plus-one = 북쪽 면에서 동쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 큼
escape-mistake-top-to-east-minus-one = 윗면에서 동쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 작음
escape-mistake-top-to-west-minus-one = 윗면에서 서쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 작음
escape-mistake-top-to-south-minus-one = 윗면에서 남쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 작음
escape-mistake-top-to-north-minus-one = 윗면에서 북쪽 면으로 넘어갈 때 도착하는 열 번호가 1만큼 작음
escape-mistake-east-to-top-minus-one = 동쪽 면에서 윗면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-west-to-top-minus-one = 서쪽 면에서 윗면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-south-to-top-minus-one = 남쪽 면에서 윗면으로 넘어갈 때 도착하는 열 번호가 1만큼 작음
escape-mistake-north-to-top-minus-one = 북쪽 면에서 윗면으로 넘어갈 때 도착하는 열 번호가 1만큼 작음
escape-mistake-east-to-north-minus-one = 동쪽 면에서 북쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-west-to-south-minus-one = 서쪽 면에서 남쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-south-to-east-minus-one = 남쪽 면에서 동쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-north-to-west-minus-one = 북쪽 면에서 서쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-east-to-south-minus-one = 동쪽 면에서 남쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-west-to-north-minus-one = 서쪽 면에서 북쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-south-to-west-minus-one = 남쪽 면에서 서쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-north-to-east-minus-one = 북쪽 면에서 동쪽 면으로 넘어갈 때 도착하는 행 번호가 1만큼 작음
escape-mistake-top-east-seam-mirrored = 윗면과 동쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-top-west-seam-mirrored = 윗면과 서쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-top-south-seam-mirrored = 윗면과 남쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-top-north-seam-mirrored = 윗면과 북쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-east-north-seam-mirrored = 동쪽 면과 북쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-west-south-seam-mirrored = 서쪽 면과 남쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-south-east-seam-mirrored = 남쪽 면과 동쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-north-west-seam-mirrored = 북쪽 면과 서쪽 면의 경계를 어느 쪽으로 넘든 위치가 반대로 뒤집힘
escape-mistake-top-east-seam-shifted = 윗면과 동쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-top-west-seam-shifted = 윗면과 서쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-top-south-seam-shifted = 윗면과 남쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-top-north-seam-shifted = 윗면과 북쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-east-north-seam-shifted = 동쪽 면과 북쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-west-south-seam-shifted = 서쪽 면과 남쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-south-east-seam-shifted = 남쪽 면과 동쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-north-west-seam-shifted = 북쪽 면과 서쪽 면의 경계를 어느 쪽으로 넘든 위치가 한 칸 어긋남
escape-mistake-top-to-east-plus-one-checked = 윗면에서 동쪽 면으로 넘어갈 때 M-1-i 대신 M-i를 쓰고, 그 값이 면을 벗어나면 이동하지 않음
escape-mistake-top-to-north-plus-one-checked = 윗면에서 북쪽 면으로 넘어갈 때 M-1-i 대신 M-i를 쓰고, 그 값이 면을 벗어나면 이동하지 않음
escape-mistake-east-to-top-plus-one-checked = 동쪽 면에서 윗면으로 넘어갈 때 M-1-i 대신 M-i를 쓰고, 그 값이 면을 벗어나면 이동하지 않음
escape-mistake-north-to-top-plus-one-checked = 북쪽 면에서 윗면으로 넘어갈 때 M-1-i 대신 M-i를 쓰고, 그 값이 면을 벗어나면 이동하지 않음
escape-mistake-no-side-seams = 타임머신이 옆면에서 이웃한 옆면으로 넘어가지 못함
escape-mistake-no-way-up = 타임머신이 옆면에서 윗면으로 다시 올라가지 못함
escape-mistake-sides-reversed = 각 옆면의 왼쪽 이웃 면과 오른쪽 이웃 면이 서로 바뀜
escape-mistake-bottom-leads-to-top = 옆면의 아래쪽 끝을 벗어나면 윗면으로 이어짐
escape-mistake-bottom-leads-across = 옆면의 아래쪽 끝을 벗어나면 시간의 벽 밑을 지나 맞은편 면으로 이어짐
escape-mistake-face-bound-n = 면의 행과 열 범위를 M이 아닌 N으로 검사함
escape-mistake-faces-west-first = 옆면을 서, 동, 남, 북 순서로 입력받음
escape-mistake-faces-north-before-south = 옆면을 동, 서, 북, 남 순서로 입력받음
escape-mistake-faces-clockwise-from-east = 옆면을 동, 남, 서, 북 순서로 입력받음
escape-mistake-faces-clockwise-from-north = 옆면을 북, 동, 남, 서 순서로 입력받음
escape-mistake-east-mirrored = 바닥으로 내려가는 통로가 동쪽에 있을 때, 그 위에 있는 동쪽 면의 열 번호를 좌우 반대로 계산함
escape-mistake-west-mirrored = 바닥으로 내려가는 통로가 서쪽에 있을 때, 그 위에 있는 서쪽 면의 열 번호를 좌우 반대로 계산함
escape-mistake-south-mirrored = 바닥으로 내려가는 통로가 남쪽에 있을 때, 그 위에 있는 남쪽 면의 열 번호를 좌우 반대로 계산함
escape-mistake-north-mirrored = 바닥으로 내려가는 통로가 북쪽에 있을 때, 그 위에 있는 북쪽 면의 열 번호를 좌우 반대로 계산함
escape-mistake-over-gap-unchecked = 바닥 통로 바로 위의 옆면 칸이 장애물이어도 그 칸에 들어감
escape-mistake-down-round-the-corner = 바닥 통로가 옆면의 끝에 있으면 모퉁이 너머의 면에서도 통로로 내려감
escape-mistake-corner-taken-for-gap = 시간의 벽 둘레에서 처음 찾은 빈칸이 어느 면에서도 내려갈 수 없는 대각선 칸이어도 통로로 삼음
escape-mistake-no-way-down-as-minus-one = 시간의 벽에서 내려갈 길이 없으면 벽에서 걸린 시간을 -1로 두고 바닥 통로부터 탐색을 계속함
escape-mistake-no-way-down-as-zero = 시간의 벽에서 내려갈 길이 없으면 벽에서 걸린 시간을 0으로 두고 바닥 통로부터 탐색을 계속함
escape-mistake-no-way-down-crashes = 시간의 벽에서 내려갈 길이 항상 있다고 가정해, 없는 탐색 결과를 사용함
escape-mistake-step-down-free = 시간의 벽에서 바닥으로 내려가는 이동에 턴이 걸리지 않음
escape-mistake-step-down-not-printed = 바닥으로 내려가는 한 턴을 시간 이상 현상에는 반영하지만 답에는 더하지 않음
escape-mistake-step-down-twice = 바닥에 도착했을 때 지난 시간을 한 턴 더 많게 셈
escape-mistake-gap-unchecked = 시간 이상 현상이 바닥 통로를 이미 차지했어도 타임머신이 통로로 내려감
escape-mistake-cube-time-printed = 시간 이상 현상이 바닥 통로를 이미 차지했으면 시간의 벽에서 걸린 시간을 답으로 출력함
escape-mistake-gap-time-printed = 시간 이상 현상이 바닥 통로를 이미 차지했으면 시간의 벽에서 걸린 시간에 내려가는 한 턴을 더해 답으로 출력함
escape-mistake-floor-failure-added = 바닥 탐색에 실패해 나온 -1을 그때까지 걸린 시간에 더함
escape-mistake-floor-bound-m = 바닥에서 타임머신의 행과 열 범위를 N이 아닌 M으로 검사함
escape-mistake-floor-clock-restarted = 타임머신이 바닥에 도착한 때부터 시간 이상 현상의 시간을 0에서 세기 시작함
escape-mistake-move-first = 시간 이상 현상이 확산하기 전에 타임머신이 먼저 이동해, 그 턴에 현상이 차지할 칸에도 들어감
escape-mistake-spreads-a-turn-early = 시간 이상 현상이 각 칸을 한 턴 일찍 차지함
escape-mistake-spreads-at-turn-zero = 시간 이상 현상이 0턴에도 확산함
escape-mistake-no-spread-on-cube = 타임머신이 바닥에 내려오기 전까지는 시간 이상 현상이 확산하지 않음
escape-mistake-step-down-turn-lost = 바닥으로 내려가는 턴에는 시간 이상 현상이 확산하지 않음
escape-mistake-step-down-turn-repeated = 바닥으로 내려가는 턴의 시간 이상 현상 확산을 두 번 처리함
escape-mistake-spreads-per-cell = 확산할 턴이 된 시간 이상 현상이 그 턴에 칸을 하나 탐색할 때마다 한 번씩 확산함
escape-mistake-clock-per-cell = 바닥 칸을 하나 탐색할 때마다 시간 이상 현상의 시간이 한 턴씩 흐름
escape-mistake-trails-as-visited = 시간 이상 현상이 언젠가 차지할 칸을 처음부터 모두 막아 둠(현상 표시와 거리를 한 배열에 저장한 경우 등)
escape-mistake-never-spreads = 시간 이상 현상이 확산하지 않고 시작 칸에만 머무름
escape-mistake-no-anomalies = 시간 이상 현상을 아예 무시함
escape-mistake-covers-exit = 시간 이상 현상이 탈출구에도 빈칸처럼 확산함
escape-mistake-jumps-exit = 시간 이상 현상이 탈출구를 건너뛰고 그 너머로 계속 확산함
escape-mistake-jumps-obstacles = 시간 이상 현상이 장애물, 시간의 벽, 탈출구를 모두 건너뛰고 가장자리에서만 멈춤
escape-mistake-jumps-obstacles-and-cube = 시간 이상 현상이 탈출구에는 막히지만 장애물과 시간의 벽은 건너뜀
escape-mistake-jumps-obstacles-only = 시간 이상 현상이 시간의 벽과 탈출구에는 막히지만 장애물은 건너뜀
escape-mistake-anomaly-bound-m = 시간 이상 현상의 행과 열 범위를 N이 아닌 M으로 검사함
escape-mistake-no-trail = 시간 이상 현상이 확산하는 대신 이동해, 떠난 칸이 다시 빈칸이 됨
escape-mistake-no-trail-then-gone = 시간 이상 현상이 확산하는 대신 이동하고, 막히면 사라짐
escape-mistake-first-cell-free = 시간 이상 현상이 자신의 시작 칸을 차지하지 않음
escape-mistake-stops-at-anomaly = 시간 이상 현상이 다른 현상이 이미 차지한 칸에 막혀 멈춤
escape-mistake-stops-at-first-cell = 시간 이상 현상이 다른 현상의 시작 칸에 막혀 멈춤
escape-mistake-stops-at-listed-trail = 먼저 입력된 현상이 언젠가 차지할 칸을 만나면 시간 이상 현상이 멈춤
escape-mistake-later-arrival = 두 시간 이상 현상이 닿는 칸을 더 늦게 오는 현상이 도착할 때에야 막음
escape-mistake-last-listed-arrival = 두 시간 이상 현상이 닿는 칸을 나중에 입력된 현상이 도착할 때에야 막음
escape-mistake-first-listed-arrival = 두 시간 이상 현상이 닿는 칸을 먼저 입력된 현상이 도착할 때에야 막음
escape-mistake-directions-west-first = 방향 0, 1, 2, 3을 서, 동, 남, 북으로 해석함
escape-mistake-directions-north-before-south = 방향 0, 1, 2, 3을 동, 서, 북, 남으로 해석함
escape-mistake-directions-clockwise-from-east = 방향 0, 1, 2, 3을 동, 남, 서, 북으로 해석함
escape-mistake-directions-clockwise-from-north = 방향 0, 1, 2, 3을 북, 동, 남, 서로 해석함
escape-mistake-directions-up-down-left-right = 방향 0, 1, 2, 3을 북, 남, 서, 동으로 해석함

escape-corner-gap-east = 바닥 통로가 시간의 벽 동쪽에 있음
escape-corner-gap-west = 바닥 통로가 시간의 벽 서쪽에 있음
escape-corner-gap-south = 바닥 통로가 시간의 벽 남쪽에 있음
escape-corner-gap-north = 바닥 통로가 시간의 벽 북쪽에 있음
escape-corner-gap-east-first-column = 바닥 통로가 동쪽 면의 첫 열 아래에 있음
escape-corner-gap-west-first-column = 바닥 통로가 서쪽 면의 첫 열 아래에 있음
escape-corner-gap-south-first-column = 바닥 통로가 남쪽 면의 첫 열 아래에 있음
escape-corner-gap-north-first-column = 바닥 통로가 북쪽 면의 첫 열 아래에 있음
escape-corner-gap-east-last-column = 바닥 통로가 동쪽 면의 마지막 열 아래에 있음
escape-corner-gap-west-last-column = 바닥 통로가 서쪽 면의 마지막 열 아래에 있음
escape-corner-gap-south-last-column = 바닥 통로가 남쪽 면의 마지막 열 아래에 있음
escape-corner-gap-north-last-column = 바닥 통로가 북쪽 면의 마지막 열 아래에 있음
escape-corner-top-to-east = 모든 최단 탈출 경로가 윗면에서 동쪽 면으로 넘어감
escape-corner-top-to-west = 모든 최단 탈출 경로가 윗면에서 서쪽 면으로 넘어감
escape-corner-top-to-south = 모든 최단 탈출 경로가 윗면에서 남쪽 면으로 넘어감
escape-corner-top-to-north = 모든 최단 탈출 경로가 윗면에서 북쪽 면으로 넘어감
escape-corner-east-to-top = 모든 최단 탈출 경로가 동쪽 면에서 윗면으로 넘어감
escape-corner-west-to-top = 모든 최단 탈출 경로가 서쪽 면에서 윗면으로 넘어감
escape-corner-south-to-top = 모든 최단 탈출 경로가 남쪽 면에서 윗면으로 넘어감
escape-corner-north-to-top = 모든 최단 탈출 경로가 북쪽 면에서 윗면으로 넘어감
escape-corner-east-to-north = 모든 최단 탈출 경로가 동쪽 면에서 북쪽 면으로 넘어감
escape-corner-west-to-south = 모든 최단 탈출 경로가 서쪽 면에서 남쪽 면으로 넘어감
escape-corner-south-to-east = 모든 최단 탈출 경로가 남쪽 면에서 동쪽 면으로 넘어감
escape-corner-north-to-west = 모든 최단 탈출 경로가 북쪽 면에서 서쪽 면으로 넘어감
escape-corner-east-to-south = 모든 최단 탈출 경로가 동쪽 면에서 남쪽 면으로 넘어감
escape-corner-west-to-north = 모든 최단 탈출 경로가 서쪽 면에서 북쪽 면으로 넘어감
escape-corner-south-to-west = 모든 최단 탈출 경로가 남쪽 면에서 서쪽 면으로 넘어감
escape-corner-north-to-east = 모든 최단 탈출 경로가 북쪽 면에서 동쪽 면으로 넘어감
escape-corner-gap-taken-just-before = 타임머신이 오기 한 턴 전에 시간 이상 현상이 바닥 통로를 차지함
escape-corner-gap-taken-on-arrival = 타임머신이 오는 바로 그 턴에 시간 이상 현상이 바닥 통로를 차지함
escape-corner-gap-taken-just-after = 타임머신이 오고 한 턴 뒤에 시간 이상 현상이 바닥 통로를 차지함
escape-corner-way-taken-just-before = 타임머신이 오기 한 턴 전에 시간 이상 현상이 더 빠른 경로의 칸을 차지함
escape-corner-way-taken-on-arrival = 타임머신이 오는 바로 그 턴에 시간 이상 현상이 더 빠른 경로의 칸을 차지함
escape-corner-way-taken-just-after = 타임머신이 오고 한 턴 뒤에 시간 이상 현상이 경로의 칸을 차지함
escape-corner-detour = 시간 이상 현상 때문에 더 먼 길로 돌아가야 함
escape-corner-stopped-by-exit = 시간 이상 현상이 탈출구에 막혀 멈춤
escape-corner-stopped-by-cube = 시간 이상 현상이 시간의 벽에 막혀 멈춤
escape-corner-stopped-by-obstacle = 시간 이상 현상이 장애물에 막혀 멈춤
escape-corner-stopped-by-edge = 시간 이상 현상이 바닥의 가장자리에 막혀 멈춤
escape-corner-crosses-trail = 시간 이상 현상이 다른 현상의 자취 위로 확산함
escape-corner-crosses-first-cell = 시간 이상 현상이 다른 현상의 시작 칸으로 확산함
escape-corner-crossed-trail-decides = 시간 이상 현상이 다른 현상의 자취를 통과하는지에 따라 정답이 달라짐
escape-corner-crossed-first-cell-decides = 시간 이상 현상이 다른 현상의 시작 칸을 통과하는지에 따라 정답이 달라짐
escape-corner-two-arrivals = 두 시간 이상 현상이 서로 다른 턴에 같은 칸에 닿음
escape-corner-starts-on-gap = 시간 이상 현상이 바닥 통로에서 시작함
escape-corner-shortest-period = 매 턴 확산하는 시간 이상 현상이 있음
escape-corner-longest-period = 확산 주기가 허용된 최댓값인 시간 이상 현상이 있음
escape-corner-over-gap-blocked = 바닥 통로 바로 위의 옆면 칸이 장애물임
escape-corner-start-walled-in = 시작 위치의 사방이 모두 장애물임
escape-corner-cube-cut = 시간의 벽에서 내려가는 길이 모두 도중의 장애물에 막힘
escape-corner-gap-taken = 시간 이상 현상이 바닥 통로를 차지해 탈출할 수 없음
escape-corner-floor-cut = 바닥 통로에서 탈출구로 가는 길이 모두 장애물에 막힘
escape-corner-cut-by-anomalies = 바닥 통로에서 탈출구로 가는 길이 모두 시간 이상 현상에 막힘
escape-corner-cube-at-edge = 시간의 벽이 바닥의 가장자리에 닿아 있음
escape-corner-open-corner = 시간의 벽 꼭짓점과 대각선으로 닿은 바닥 칸 중에 장애물이 아닌 칸이 있음
escape-corner-smallest-floor = N이 최솟값임
escape-corner-largest-floor = N이 최댓값임
escape-corner-smallest-cube = M이 최솟값임
escape-corner-largest-cube = M이 최댓값임
escape-corner-cube-fills-floor = M이 N-2임
escape-corner-fewest-anomalies = F가 최솟값임
escape-corner-most-anomalies = F가 최댓값임
