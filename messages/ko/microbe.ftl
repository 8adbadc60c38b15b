microbe-title = Microbial Research
microbe-korean-title = 미생물 연구
microbe-terms = 미생물, microbe

microbe-strategy-uniform = 임의의 유효한 입력
microbe-strategy-large = 큰 직사각형: 잡아먹히는 무리와 놓을 자리가 없는 무리
microbe-strategy-crumbs = 작은 직사각형: 넓이가 같은 무리가 많은 붐비는 배양 용기
microbe-strategy-strips = 폭이 한 칸인 띠: 쪼개지는 무리
microbe-strategy-bites = 무리의 귀퉁이나 안쪽을 노리거나 무리를 가로지르는 투입
microbe-strategy-carving = 가장 큰 무리 위의 작은 투입: 다른 무리로 채워지는 홈과 구멍

microbe-line-drop = 투입 { $count }회 중 { $number }번째 투입의 `x1 y1 x2 y2` 줄
microbe-last-line = { $count }번째 투입의 줄(Q = { $count })
microbe-empty-drop = { $axis }1은 { $axis }2보다 작아야 하는데, 각각 { $from }과(와) { $to }입니다

microbe-crash-off-dish = 투입 영역이 배양 용기를 벗어남
microbe-crash-no-place = 놓을 자리가 없는 무리를 그대로 놓으려 함

microbe-legend =
    3     3번째로 투입한 미생물 무리의 칸
    {"[3]"}   새로 투입한 칸
    칸은 (x, y)로 씁니다. 배양 용기는 배열 dish[x][y] 모양으로 그리므로, x는 아래로, y는 오른쪽으로 커집니다. 이 그림을 반시계 방향으로 90도 돌리면 지문의 그림이 됩니다.
microbe-drop = { $number }번째 실험, 미생물 투입
microbe-move = { $number }번째 실험, 배양 용기 이동
microbe-score = { $number }번째 실험, 점수 계산
microbe-dish = 배양 용기

microbe-start = N = { $side }, Q = { $drops }인 실험입니다.
microbe-bitten =
    { $area ->
        [0] { $colony }번 무리가 사라집니다.
       *[other] { $colony }번 무리의 남은 넓이는 { $area }입니다.
    }
microbe-takes = { $colony }번 무리가 { $first }부터 { $last }까지의 칸을 차지합니다.
microbe-moves = 넓이가 { $area }인 { $colony }번 무리를 { $corner }(으)로 옮깁니다.
microbe-no-place = 넓이가 { $area }인 { $colony }번 무리는 옮기지 못합니다.
microbe-scores = 점수는 { $score }입니다.

microbe-split = 이번 투입으로 { $colony }번 무리가 { $count }조각으로 쪼개집니다.
microbe-touch = { $one }번 무리와 { $other }번 무리가 인접해 { $worth }점을 얻습니다.

microbe-mistake-far-corner-inside = 좌표가 x2인 칸과 y2인 칸도 투입 영역에 넣음
microbe-mistake-split-survives = 쪼개진 무리의 조각을 모두 남김
microbe-mistake-largest-piece-stays = 쪼개진 무리에서 가장 큰 조각을 남김
microbe-mistake-last-piece-stays = 쪼개진 무리에서 배양 용기를 훑을 때 마지막으로 만나는 조각을 남김
microbe-mistake-any-bite-kills = 무리가 한 칸이라도 잃으면 쪼개지지 않았어도 사라짐
microbe-mistake-corners-join = 꼭짓점만 닿은 조각들도 이어진 한 무리로 봄
microbe-mistake-two-way-flood = 쪼개졌는지 검사할 때 x와 y가 커지는 방향으로만 탐색해서, 꺾인 무리를 쪼개진 것으로 봄
microbe-mistake-newer-first = 넓이가 같으면 먼저 투입한 무리가 아니라 나중에 투입한 무리부터 옮김
microbe-mistake-smallest-first = 가장 넓은 무리가 아니라 가장 좁은 무리부터 옮김
microbe-mistake-order-by-age-alone = 넓이와 상관없이 투입한 순서로 무리를 옮김
microbe-mistake-order-by-first-area = 무리를 옮기는 순서를 투입할 때의 넓이로 정함
microbe-mistake-order-by-bounding-box = 무리를 옮기는 순서를 무리를 감싸는 직사각형의 넓이로 정함
microbe-mistake-tie-by-place = 넓이가 같으면 먼저 투입한 무리가 아니라 배양 용기를 훑을 때 먼저 만나는 무리부터 옮김
microbe-mistake-y-first = x가 작은 자리보다 y가 작은 자리를 우선해 무리를 놓거나, 입력에서 x와 y를 바꿔 읽음
microbe-mistake-greatest-y = x가 가장 작은 자리 중 y가 가장 큰 곳에 무리를 놓음(배양 용기의 위아래가 뒤집혔을 때처럼)
microbe-mistake-same-shift-for-both = x와 y에 같은 이동량을 더해서 무리를 대각선을 따라서만 놓음
microbe-mistake-box-must-be-free = 무리의 칸뿐 아니라 무리를 감싸는 직사각형 전체가 비어 있어야 놓음
microbe-mistake-box-corner-must-be-free = 무리를 감싸는 직사각형의 귀퉁이 칸이 무리에 속하지 않는데도 그 칸이 비어 있어야 놓음
microbe-mistake-never-flush-with-far-edge = 무리를 위쪽(y 최대)이나 오른쪽(x 최대) 가장자리에 붙여 놓지 못함(<= 대신 < 사용)
microbe-mistake-stop-at-misfit = 놓을 자리가 없는 무리가 처음 나오면 이동을 끝내서, 그 뒤의 무리도 모두 사라짐
microbe-mistake-no-place-used-as-place = 놓을 자리가 없는 무리도 그대로 놓음(-1을 위치로 쓸 때처럼)
microbe-mistake-misfit-comes-back = 놓을 자리가 없었던 무리를 이후의 이동에서 다시 놓으려 함
microbe-mistake-score-before-move = 무리를 옮기기 전에 점수를 계산함
microbe-mistake-corners-touch = 꼭짓점만 닿은 두 무리도 인접한 것으로 봄
microbe-mistake-touch-along-x-only = x 방향으로 맞닿은 무리만 인접한 것으로 보고 y 방향은 보지 않음
microbe-mistake-pair-for-each-side = 한 쌍의 점수를 두 무리의 칸이 맞닿은 변마다 한 번씩 더함
microbe-mistake-pair-counted-twice = 한 쌍의 점수를 양쪽 무리에서 한 번씩, 두 번 더함
microbe-mistake-areas-added = 한 쌍의 점수를 넓이의 곱이 아니라 합으로 계산함
microbe-mistake-scores-first-areas = 한 쌍의 점수를 투입할 때의 넓이로 계산함
microbe-mistake-scores-add-up = 줄마다 지금까지의 점수를 누적해 출력함

microbe-corner-hits-nothing = 두 번째 이후의 투입이 어떤 무리와도 겹치지 않음
microbe-corner-hits-one = 투입 영역이 무리 하나와 겹침
microbe-corner-hits-several = 투입 영역이 여러 무리와 겹침
microbe-corner-eaten-exactly = 투입 영역이 한 무리 전체와 정확히 일치함
microbe-corner-eaten-by-larger = 더 큰 투입 영역이 한 무리를 통째로 덮음
microbe-corner-drop-of-whole-dish = 투입 영역이 배양 용기 전체를 덮음
microbe-corner-drop-of-one-cell = 투입 영역이 한 칸임
microbe-corner-split-in-two = 무리가 둘로 쪼개짐
microbe-corner-split-in-more = 무리가 셋 이상으로 쪼개짐
microbe-corner-pieces-meet-at-corner = 쪼개진 무리의 조각끼리 꼭짓점이 닿음
microbe-corner-two-split = 투입 한 번에 여러 무리가 쪼개짐
microbe-corner-cut-into-l = 무리가 L자처럼 귀퉁이가 빠진 모양으로 남음
microbe-corner-cut-into-u = 무리가 U자처럼 홈이 파인 모양으로 남음
microbe-corner-cut-into-ring = 무리가 구멍이 뚫린 모양으로 남음
microbe-corner-lacks-box-corner = 무리를 감싸는 직사각형에서 x와 y가 가장 작은 칸이 그 무리에 속하지 않음
microbe-corner-bite-changes-order = 일부를 잡아먹힌 무리의 이동 순서가 다른 무리 뒤로 밀림
microbe-corner-age-decides = 두 무리의 넓이가 같음
microbe-corner-x-against-y = 작은 x를 우선할 때와 작은 y를 우선할 때 놓이는 자리가 다름
microbe-corner-placed-in-notch = 무리가 다른 무리의 홈이나 빠진 귀퉁이에 놓임
microbe-corner-placed-in-hole = 무리가 다른 무리의 구멍에 놓임
microbe-corner-box-over-another = 무리를 감싸는 직사각형이 다른 무리와 겹치는 자리에 무리가 놓임
microbe-corner-flush-with-greatest-x = 무리가 오른쪽(x 최대) 가장자리에 붙어 놓임
microbe-corner-flush-with-greatest-y = 무리가 위쪽(y 최대) 가장자리에 붙어 놓임
microbe-corner-old-one-has-no-place = 기존 무리를 놓을 자리가 없음
microbe-corner-new-one-has-no-place = 새로 투입한 무리를 놓을 자리가 없음
microbe-corner-placed-after-misfit = 앞 순서의 무리가 자리를 찾지 못한 뒤에 다른 무리가 자리를 찾음
microbe-corner-two-borders = 두 무리가 서로 떨어진 여러 경계에서 맞닿음
microbe-corner-touch-only-at-corner = 두 무리가 꼭짓점에서만 닿음
microbe-corner-many-neighbours = 한 무리가 다섯 개 이상의 무리와 인접함
microbe-corner-full-dish = 여러 무리가 배양 용기를 가득 채움
microbe-corner-many-colonies = 배양 용기에 무리가 20개 이상 있음
microbe-corner-later-score-of-0 = 두 번째 이후의 실험에서 점수가 0임
microbe-corner-smallest-dish = N이 2임
microbe-corner-largest-dish = N이 15임
microbe-corner-one-drop = Q가 1임
microbe-corner-most-drops = Q가 50임
