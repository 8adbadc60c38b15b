rudolph-title = Rudolph's Rebellion
rudolph-korean-title = 루돌프의 반란
rudolph-terms = 루돌프, 산타, rudolph, rudolf, santa

rudolph-strategy-uniform = 임의의 유효한 입력: 산타 대부분이 금방 탈락하는 게임
rudolph-strategy-packed = 작은 힘과 루돌프 주위에 몰린 산타: 서로 막고 밀어내는 배치
rudolph-strategy-chains = 루돌프에서 직선이나 대각선으로 늘어선 산타: 긴 연쇄 상호작용
rudolph-strategy-ties = 루돌프와의 거리가 같은 산타들: 행이나 열로 정해지는 목표
rudolph-strategy-edges = 가장자리나 구석의 루돌프와 그 반대편의 산타들
rudolph-strategy-long-games = 가운데에서 시작하는 여러 게임 중 가장 긴 게임

rudolph-field-r = 행 r
rudolph-field-c = 열 c
rudolph-field-i = 번호 i
rudolph-line-rudolph = 루돌프의 `r c` 줄
rudolph-line-santa = 산타 { $count }명 중 { $number }번째 산타의 `i r c` 줄
rudolph-last-line = { $count }번째 산타의 줄(P = { $count })
rudolph-twice = { $number }번 산타의 줄이 이미 나왔습니다. 1부터 P까지의 번호는 한 번씩만 나와야 합니다
rudolph-on-rudolph = { $number }번 산타의 시작 위치 { $cell }은(는) 루돌프가 있는 칸입니다
rudolph-on-santa = { $number }번 산타의 시작 위치 { $cell }은(는) { $other }번 산타가 있는 칸입니다

rudolph-crash-no-target = 산타가 모두 탈락했는데 루돌프가 목표를 찾으려 함

rudolph-legend =
    R    루돌프
    3    3번 산타
    3z   이번 턴에 기절해 있는 3번 산타
    {"[3]"}  이번 단계에 누군가 들어온 칸
    칸은 (행, 열)로 쓰며, 왼쪽 위가 (1, 1)입니다. 거리는 행 차이의 제곱과 열 차이의 제곱을 더한 값입니다.
rudolph-turn-of-rudolph = { $turn }턴, 루돌프 이동
rudolph-turn-of-santas = { $turn }턴, 산타 이동
rudolph-board = 게임판

rudolph-start = M = { $turns }, P = { $santas }, C = { $c }, D = { $d }인 게임입니다.
rudolph-start-cells = 산타의 위치는 번호순으로 { $cells }입니다.
rudolph-steps = 루돌프가 { $cell }(으)로 이동합니다.
rudolph-no-target = 루돌프는 목표가 없어 제자리에 있습니다.
rudolph-santa-steps = { $santa }번 산타가 { $cell }(으)로 이동합니다.
rudolph-santa-stays = { $santa }번 산타는 제자리에 있습니다.
rudolph-santa-charges = { $santa }번 산타가 루돌프의 칸으로 이동해 충돌합니다.
rudolph-lands = { $santa }번 산타가 { $cell }(으)로 날아가고 점수는 { $score }점이 되며, { $turn }턴부터 다시 움직일 수 있습니다.
rudolph-thrown-out = { $santa }번 산타가 게임판 밖으로 날아가 { $score }점으로 탈락합니다.
rudolph-pushed = { $santa }번 산타가 { $cell }(으)로 밀려납니다.
rudolph-pushed-out = { $santa }번 산타가 게임판 밖으로 밀려나 탈락합니다.
rudolph-scores = 이번 턴의 생존 점수까지 더하면 점수는 { $scores }입니다.

rudolph-target = 목표는 { $cell }에 있는 { $santa }번 산타이고, 거리는 { $distance }입니다.
rudolph-tie = { $by ->
        [greater-row] { $santas }번 산타가 똑같이 가까워서, 행이 큰 쪽을 고릅니다.
        [greater-column] { $santas }번 산타가 똑같이 가까워서, 열이 큰 쪽을 고릅니다.
        [smaller-row] { $santas }번 산타가 똑같이 가까워서, 행이 작은 쪽을 고릅니다.
       *[smaller-column] { $santas }번 산타가 똑같이 가까워서, 열이 작은 쪽을 고릅니다.
    }
rudolph-blocked = { $santa }번 산타는 { $way }에 { $other }번 산타가 있어 그쪽으로 가지 못합니다.
rudolph-flight = { $santa }번 산타가 힘 { $power }의 충돌로 { $way }(으)로 날아갑니다.

rudolph-mistake-smaller-row-first = 가장 가까운 산타가 여럿이면 행이 큰 쪽이 아니라 작은 쪽을 목표로 고름
rudolph-mistake-smaller-column-first = 가장 가까운 산타가 한 행에 여럿이면 열이 큰 쪽이 아니라 작은 쪽을 목표로 고름
rudolph-mistake-column-before-row = 가장 가까운 산타가 여럿이면 행이 큰 쪽보다 열이 큰 쪽을 우선해 목표로 고름
rudolph-mistake-manhattan = 거리를 제곱의 합이 아니라 |dr| + |dc|로 계산함
rudolph-mistake-stunned-not-targeted = 루돌프가 기절한 산타를 목표로 삼지 않음
rudolph-mistake-vertical-step-first = 산타의 이동 방향이 동점이면 북, 동, 남, 서가 아니라 북, 남, 서, 동 순서로 고름
rudolph-mistake-horizontal-step-first = 산타의 이동 방향이 동점이면 동쪽이나 서쪽을 먼저 고름
rudolph-mistake-last-tied-step = 산타의 이동 방향이 동점이면 첫 방향이 아니라 마지막 방향을 고름(< 대신 <= 사용)
rudolph-mistake-steps-from-east = 산타의 이동 방향이 동점이면 북, 동, 남, 서가 아니라 동, 남, 서, 북 순서로 고름
rudolph-mistake-steps-anticlockwise = 산타의 이동 방향이 동점이면 북, 동, 남, 서가 아니라 북, 서, 남, 동 순서로 고름
rudolph-mistake-first-closer-step = 산타가 루돌프와 가장 가까워지는 방향이 아니라, 가까워지는 방향 중 처음 찾은 쪽으로 이동함
rudolph-mistake-steps-away = 산타가 더 가까워질 수 없을 때 제자리에 있지 않고 나머지 칸 중 가장 가까운 칸으로 이동함
rudolph-mistake-no-second-step = 산타가 최선의 방향이 막히면, 가까워지는 다른 방향이 있어도 움직이지 않음
rudolph-mistake-no-stun = 충돌해도 산타가 기절하지 않음
rudolph-mistake-short-stun = 충돌한 산타가 바로 다음 턴부터 다시 움직임
rudolph-mistake-long-stun = 기절이 한 턴 더 오래 이어짐
rudolph-mistake-stun-not-renewed = 기절한 산타가 또 충돌해도 기절 기간을 새로 세지 않음
rudolph-mistake-first-stun-lost = 첫 턴의 충돌로는 기절하지 않음(턴을 0부터 세면서 0을 기절한 적 없다는 뜻으로도 쓸 때처럼)
rudolph-mistake-powers-swapped = C와 D를 서로 바꿔 씀
rudolph-mistake-no-bounce = 루돌프에게 가서 충돌한 산타가 반대 방향이 아니라 가던 방향으로 날아감
rudolph-mistake-no-bounce-north = 북쪽으로 가다 루돌프와 충돌한 산타가 가던 방향으로 날아감(반대 방향 배열의 값 하나가 틀렸을 때처럼)
rudolph-mistake-no-bounce-east = 동쪽으로 가다 루돌프와 충돌한 산타가 가던 방향으로 날아감(반대 방향 배열의 값 하나가 틀렸을 때처럼)
rudolph-mistake-no-bounce-south = 남쪽으로 가다 루돌프와 충돌한 산타가 가던 방향으로 날아감(반대 방향 배열의 값 하나가 틀렸을 때처럼)
rudolph-mistake-no-bounce-west = 서쪽으로 가다 루돌프와 충돌한 산타가 가던 방향으로 날아감(반대 방향 배열의 값 하나가 틀렸을 때처럼)
rudolph-mistake-flight-from-old-cell = 루돌프에게 가서 충돌한 산타가 날아가는 거리를 루돌프의 칸이 아니라 산타의 원래 칸에서부터 잼
rudolph-mistake-pushes-himself = D = 1일 때, 튕겨 나온 산타가 원래 칸에 남아 있던 자기 자신을 한 칸 더 밀어냄
rudolph-mistake-no-score-when-thrown-out = 충돌로 게임판 밖으로 날아간 산타에게 그 충돌의 점수를 주지 않음
rudolph-mistake-no-chain = 상호작용으로 밀려난 산타가 다음 산타를 밀어내지 않고 덮어씀
rudolph-mistake-pushed-by-power = 상호작용으로 밀려난 산타가 한 칸이 아니라 C칸이나 D칸을 이동함
rudolph-mistake-pushed-stunned = 상호작용으로 밀려난 산타도 기절함
rudolph-mistake-pushed-scored = 상호작용으로 밀려난 산타도 충돌의 힘만큼 점수를 얻음
rudolph-mistake-pushed-out-still-scores = 상호작용으로 게임판 밖으로 밀려난 산타를 탈락 처리하지 않아 계속 점수를 얻음
rudolph-mistake-flying-santa-out = 연쇄 상호작용이 가장자리까지 이어지면 맨 끝의 산타가 아니라 날아온 산타를 탈락시킴
rudolph-mistake-old-cell-cleared-late = 산타의 원래 칸을 착지한 뒤에 비워서, D = 1이면 그 산타가 격자에서 사라짐
rudolph-mistake-lines-in-order = 산타가 번호순으로 입력된다고 가정함
rudolph-mistake-input-order = 산타가 번호순이 아니라 입력된 순서로 움직임
rudolph-mistake-point-when-out = 턴마다 주는 1점을 탈락한 산타에게도 줌
rudolph-mistake-no-point-when-stunned = 턴마다 주는 1점을 기절한 산타에게는 주지 않음
rudolph-mistake-turn-too-few = 턴을 M - 1번만 진행함
rudolph-mistake-target-when-all-out = 산타가 모두 탈락해도 게임을 계속해서 루돌프가 목표를 찾지 못함

rudolph-corner-target-by-row = 가장 가까운 산타가 여럿이라 행으로 목표가 정해짐
rudolph-corner-target-by-column = 가장 가까운 산타가 여럿이라 열로 목표가 정해짐
rudolph-corner-stunned-target = 루돌프가 기절한 산타를 목표로 삼음
rudolph-corner-rudolph-hits-north = 루돌프가 북쪽으로 이동해 산타와 충돌함
rudolph-corner-rudolph-hits-north-east = 루돌프가 북동쪽으로 이동해 산타와 충돌함
rudolph-corner-rudolph-hits-east = 루돌프가 동쪽으로 이동해 산타와 충돌함
rudolph-corner-rudolph-hits-south-east = 루돌프가 남동쪽으로 이동해 산타와 충돌함
rudolph-corner-rudolph-hits-south = 루돌프가 남쪽으로 이동해 산타와 충돌함
rudolph-corner-rudolph-hits-south-west = 루돌프가 남서쪽으로 이동해 산타와 충돌함
rudolph-corner-rudolph-hits-west = 루돌프가 서쪽으로 이동해 산타와 충돌함
rudolph-corner-rudolph-hits-north-west = 루돌프가 북서쪽으로 이동해 산타와 충돌함
rudolph-corner-santa-hits-north = 산타가 북쪽으로 이동해 루돌프와 충돌함
rudolph-corner-santa-hits-east = 산타가 동쪽으로 이동해 루돌프와 충돌함
rudolph-corner-santa-hits-south = 산타가 남쪽으로 이동해 루돌프와 충돌함
rudolph-corner-santa-hits-west = 산타가 서쪽으로 이동해 루돌프와 충돌함
rudolph-corner-tie-north-east = 산타의 이동에서 북쪽과 동쪽이 동점임
rudolph-corner-tie-south-east = 산타의 이동에서 남쪽과 동쪽이 동점임
rudolph-corner-tie-south-west = 산타의 이동에서 남쪽과 서쪽이 동점임
rudolph-corner-tie-north-west = 산타의 이동에서 북쪽과 서쪽이 동점임
rudolph-corner-second-step = 산타가 최선의 방향이 막혀 차선의 방향으로 이동함
rudolph-corner-both-steps-blocked = 산타가 루돌프와 가까워지는 두 방향이 모두 막힘
rudolph-corner-cell-just-freed = 같은 턴에 다른 산타가 떠난 칸으로 산타가 이동함
rudolph-corner-cell-just-taken = 산타에게 최선인 칸을 같은 턴에 다른 산타가 먼저 차지함
rudolph-corner-flight-over-santa = 산타가 다른 산타를 넘어 날아감
rudolph-corner-lands-on-own-cell = D = 1이라서 산타가 원래 있던 칸으로 튕겨 돌아옴
rudolph-corner-greatest-power = 힘이 N인 충돌이 일어남
rudolph-corner-hit-while-stunned = 기절한 산타가 또 충돌함
rudolph-corner-several-collisions = 한 턴에 충돌이 여러 번 일어남
rudolph-corner-chain-of-1 = 착지한 산타에게 정확히 한 명이 밀려남
rudolph-corner-chain-of-2 = 착지한 산타에게 정확히 두 명이 연쇄로 밀려남
rudolph-corner-chain-of-3 = 착지한 산타에게 정확히 세 명이 연쇄로 밀려남
rudolph-corner-longer-chain = 착지한 산타에게 네 명 이상이 연쇄로 밀려남
rudolph-corner-diagonal-chain = 산타가 상호작용으로 대각선 방향으로 밀려남
rudolph-corner-pushed-out = 상호작용으로 맨 끝의 산타가 게임판 밖으로 밀려남
rudolph-corner-pushed-before-moving = 산타가 그 턴의 자기 차례 전에 상호작용으로 밀려남
rudolph-corner-pushed-after-moving = 산타가 그 턴의 자기 차례 뒤에 상호작용으로 밀려남
rudolph-corner-pushed-while-stunned = 기절한 산타가 상호작용으로 밀려남
rudolph-corner-out-north = 산타가 게임판 북쪽으로 벗어나 탈락함
rudolph-corner-out-east = 산타가 게임판 동쪽으로 벗어나 탈락함
rudolph-corner-out-south = 산타가 게임판 남쪽으로 벗어나 탈락함
rudolph-corner-out-west = 산타가 게임판 서쪽으로 벗어나 탈락함
rudolph-corner-last-out-by-rudolph = 마지막 남은 산타가 루돌프의 차례에 탈락함
rudolph-corner-last-out-by-santa = 마지막 남은 산타가 자기 차례에 탈락함
rudolph-corner-santas-left = M턴이 끝난 뒤에도 게임판에 산타가 남아 있음
rudolph-corner-long-game = 게임이 300턴 이상 이어짐
rudolph-corner-shuffled = 산타가 번호순으로 입력되지 않음
rudolph-corner-full-board = 시작할 때 빈칸이 하나도 없음
rudolph-corner-opposite-corners = 루돌프와 한 산타가 대각선으로 마주 보는 구석에서 시작함
rudolph-corner-smallest-board = N이 3임
rudolph-corner-largest-board = N이 50임
rudolph-corner-one-turn = M이 1임
rudolph-corner-most-turns = M이 1000임
rudolph-corner-one-santa = P가 1임
rudolph-corner-most-santas = P가 30임
