knights-title = Royal Knight Duel
knights-korean-title = 왕실의 기사 대결
knights-terms = 기사, knight

knights-strategy-uniform = 임의의 유효한 입력. 대부분의 명령에서 아무도 밀리지 않음
knights-strategy-packed = 많은 함정 위에 모여 있는 작은 기사와 서로 밀게 하는 명령
knights-strategy-bricks = 벽돌처럼 엇갈려 놓인 가는 기사: 하나가 둘을, 둘이 하나를 미는 경우
knights-strategy-frail = 강한 기사 사이의 약한 기사: 사라지는 기사와 그 빈자리
knights-strategy-walls = 많은 벽과 여러 기사를 한꺼번에 미는 명령: 막히는 이동
knights-strategy-queues = 한 줄로 늘어선 기사: 가장 긴 연쇄
knights-strategy-giants = 한 번에 큰 대미지를 받는 큰 기사

knights-field-cell = 칸의 값
knights-field-r = 행 r
knights-field-c = 열 c
knights-field-h = 높이 h
knights-field-w = 너비 w
knights-field-k = 체력 k
knights-field-i = 기사 번호 i
knights-field-d = 방향 d
knights-line-board = 체스판의 { $number }행
knights-line-knight = 기사 { $count }명 중 { $number }번의 `r c h w k` 줄
knights-line-order = 명령 { $count }개 중 { $number }번째의 `i d` 줄
knights-last-line = { $count }번째 명령의 줄(Q = { $count })
knights-off-board = { $knight }번 기사가 { $cell }까지 차지하는데 체스판은 { $side }행 { $side }열까지입니다
knights-on-wall = { $knight }번 기사가 차지하는 { $cell }은(는) 벽입니다
knights-overlap = { $knight }번 기사와 { $other }번 기사가 { $cell }에서 겹칩니다

knights-crash-off-board = 남쪽이나 동쪽 가장자리 밖의 칸이 벽인지 확인함
knights-crash-pushed-off = 기사가 체스판 밖으로 밀려남

knights-legend =
    {"#"}     벽
    x     함정
    3     3번 기사
    3x    함정 위에 있는 3번 기사
    {"[3]"}   이번 명령으로 이동한 기사
    칸은 (행, 열)로 나타내며 왼쪽 위가 (1, 1)입니다.
knights-order = { $number }번째 명령
knights-board = 체스판

knights-starts = { $knight }번 기사는 { $first }부터 { $last }까지 차지하고, 체력은 { $health }입니다.
knights-ordered = { $knight }번 기사가 { $way }(으)로 이동하라는 명령을 받습니다.
knights-move =
    { $count ->
        [0] 아무도 이동하지 않습니다.
       *[other] { $knights }번 기사가 이동합니다.
    }
knights-hurt = { $knight }번 기사가 대미지 { $traps }을(를) 받아 체력이 { $left }이(가) 됩니다.
knights-dies = { $knight }번 기사가 대미지 { $traps }을(를) 받아 체력이 { $left }이(가) 되어 사라집니다.

knights-is-gone = { $knight }번 기사는 이미 사라졌습니다.
knights-pushes =
    { $count ->
        [1] { $knight }번 기사의 앞에 { $knights }번 기사가 있습니다.
       *[other] { $knight }번 기사의 앞에 { $knights }번 기사들이 있습니다.
    }
knights-walled = { $knight }번 기사의 앞이 벽이나 체스판 끝에 막혀 있습니다.

knights-mistake-dead-remain = 사라진 기사가 체스판에 남아 밀리기도 하고 다른 기사를 밀기도 함
knights-mistake-dead-obey = 사라진 기사도 명령을 수행함
knights-mistake-dead-remain-and-obey = 사라진 기사를 게임에 그대로 두고 답을 구할 때만 제외함
knights-mistake-dead-are-walls = 사라진 기사가 있던 칸을 벽으로 취급함
knights-mistake-survives-at-zero = 체력이 정확히 0인 기사를 살아 있는 것으로 봄
knights-mistake-gone-only-at-zero = 체력이 정확히 0일 때만 기사가 사라지고 음수이면 살아 있는 것으로 봄
knights-mistake-dead-counted = 사라진 기사가 받은 대미지도 답에 더함
knights-mistake-lost-health-of-dead-counted = 사라진 기사의 처음 체력 전부도 답에 더함
knights-mistake-health-printed = 받은 대미지가 아니라 남은 체력을 답으로 출력함
knights-mistake-height-and-width-swapped = h를 기사의 너비로, w를 높이로 읽음
knights-mistake-directions-reordered = 방향 0~3을 북, 동, 남, 서가 아니라 북, 남, 서, 동으로 읽음
knights-mistake-east-and-west-swapped = 방향 1을 서쪽으로, 3을 동쪽으로 읽음
knights-mistake-one-neighbour = 앞에 기사가 여럿 있어도 첫 번째 기사만 밀어냄
knights-mistake-no-chain = 밀려난 기사가 다른 기사를 연쇄적으로 밀지 않음
knights-mistake-touching-counts = 이동한 기사와 겹치지 않고 맞닿기만 한 기사도 밀어냄(< 대신 <= 사용)
knights-mistake-wrong-knights-size = 겹치는지 확인할 때 상대 기사의 크기 대신 미는 기사의 크기를 씀
knights-mistake-moved-for-each-pusher = 두 기사에게 밀리는 기사가 두 번 이동하고 대미지도 두 번 받음
knights-mistake-edge-tested-at-corner = 체스판을 벗어나는지를 기사의 왼쪽 위 칸으로만 확인함
knights-mistake-hangs-over-edge = 왼쪽 위 칸만 체스판 안에 있으면 기사가 남쪽이나 동쪽 가장자리 밖으로 걸칠 수 있음
knights-mistake-last-branch-decides = 연쇄의 한 갈래가 벽에 막혀도 마지막 갈래가 막히지 않으면 그 벽을 무시함
knights-mistake-only-ends-tested-for-walls = 다른 기사를 미는 기사는 자신이 벽에 막히는지 확인하지 않음
knights-mistake-moved-before-wall-is-found = 벽에 막힌 명령인데도 벽을 발견하기 전에 연쇄에 포함된 기사는 이동함
knights-mistake-hurt-before-wall-is-found = 벽에 막힌 명령인데도 벽을 발견하기 전에 연쇄에 포함된 기사는 대미지를 받음
knights-mistake-pusher-hurt = 명령을 받은 기사도 대미지를 받음
knights-mistake-last-member-spared = 명령을 받은 기사 대신 연쇄의 마지막 기사가 대미지를 면함(반복문이 기사 번호를 덮어쓴 경우 등)
knights-mistake-highest-member-spared = 명령을 받은 기사 대신 연쇄에서 번호가 가장 큰 기사가 대미지를 면함(반복문이 기사 번호를 덮어쓴 경우 등)
knights-mistake-hurt-for-each-pusher = 두 기사에게 밀리는 기사가 대미지를 두 번 받음
knights-mistake-bystanders-hurt = 이동하지 않은 기사도 대미지를 받음
knights-mistake-skipped-after-a-death = 밀려난 기사 하나가 사라지면 그다음으로 처리할 밀려난 기사가 대미지를 받지 않음(순회 중인 리스트를 수정한 경우 등)
knights-mistake-only-new-cells = 기사가 새로 차지한 칸의 함정만 대미지로 셈
knights-mistake-traps-before-the-move = 기사 아래의 함정을 이동하기 전의 위치에서 셈
knights-mistake-one-damage-at-most = 밀려난 기사 아래에 함정이 여러 개여도 대미지를 1만 줌
knights-mistake-traps-erased = 기사가 이동할 때 그 아래에 있던 함정이 지워짐(체스판 배열에 기사를 직접 표시한 경우 등)

knights-corner-push-north = 기사가 북쪽으로 밀려남
knights-corner-push-east = 기사가 동쪽으로 밀려남
knights-corner-push-south = 기사가 남쪽으로 밀려남
knights-corner-push-west = 기사가 서쪽으로 밀려남
knights-corner-group-of-1 = 기사가 혼자 이동함
knights-corner-group-of-2 = 기사 두 명이 함께 이동함
knights-corner-group-of-3 = 기사 세 명이 함께 이동함
knights-corner-larger-group = 기사 네 명 이상이 함께 이동함
knights-corner-one-pushes-two = 한 기사가 여러 기사를 직접 밀어냄
knights-corner-two-push-one = 여러 기사가 같은 기사를 밀어냄
knights-corner-overlap-of-one-cell = 폭이 넓은 두 기사가 단 한 칸에서 부딪침
knights-corner-neighbour-left-behind = 이동하는 기사들과 변이나 꼭짓점이 맞닿은 기사가 제자리에 남음
knights-corner-refused-by-wall = 명령이 벽에 막힘
knights-corner-refused-by-north-edge = 명령이 북쪽 가장자리에 막힘
knights-corner-refused-by-east-edge = 명령이 동쪽 가장자리에 막힘
knights-corner-refused-by-south-edge = 명령이 남쪽 가장자리에 막힘
knights-corner-refused-by-west-edge = 명령이 서쪽 가장자리에 막힘
knights-corner-only-pusher-walled = 명령을 받은 기사만 벽에 막히고 밀리는 기사들은 막히지 않음
knights-corner-one-branch-walled = 연쇄의 한 갈래는 막히고 다른 갈래는 막히지 않음
knights-corner-refused-on-traps = 밀려날 기사가 함정 위에 있는데 막혀서 이동하지 못함
knights-corner-pusher-on-trap = 명령을 받은 기사가 이동한 자리에 함정이 있음
knights-corner-trap-covered-again = 밀려난 기사가 이동 전과 후에 모두 같은 함정 위에 있음
knights-corner-left-with-1 = 대미지를 받은 기사의 체력이 1 남음
knights-corner-left-with-0 = 대미지를 받은 기사의 체력이 정확히 0이 됨
knights-corner-left-below-0 = 대미지가 기사의 체력보다 큼
knights-corner-two-deaths = 한 명령에서 여러 기사가 사라짐
knights-corner-death-in-the-middle = 다른 기사를 밀던 기사가 사라짐
knights-corner-hurt-and-later-gone = 전에 대미지를 받은 적이 있는 기사가 사라짐
knights-corner-order-to-the-dead = 이미 사라진 기사에게 명령을 내림
knights-corner-moves-where-one-died = 명령을 받은 기사가 다른 기사가 사라진 자리로 이동함
knights-corner-pushed-where-one-died = 다른 기사가 사라진 자리로 기사가 밀려남
knights-corner-answer-0 = 정답이 0임
knights-corner-knight-spans-board = 기사의 너비나 높이가 체스판과 같음
knights-corner-smallest-board = L이 3임
knights-corner-largest-board = L이 40임
knights-corner-one-knight = N이 1임
knights-corner-most-knights = N이 30임
knights-corner-one-order = Q가 1임
knights-corner-most-orders = Q가 100임
knights-corner-least-health = 체력이 1인 기사가 있음
knights-corner-most-health = 체력이 100인 기사가 있음
