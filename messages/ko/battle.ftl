battle-title = Battle Ground
battle-korean-title = 싸움땅
battle-terms = 초기 능력치

battle-strategy-uniform = 임의의 유효한 입력. 격자가 크면 대부분 아무도 만나지 않음
battle-strategy-crowd = 모여 있는 플레이어와, 모든 칸이나 일부 칸에 있거나 아예 없는 약한 총
battle-strategy-ties = 가장 낮은 초기 능력치와 그만한 공격력의 총: 동점인 싸움
battle-strategy-piles = 모여 있는 플레이어와 여러 가지 총: 한 칸에 쌓이는 총
battle-strategy-lanes = 몇 개의 행과 열에 몰려 있어 계속 마주치는 플레이어
battle-strategy-giants = 공격력이 최댓값에 가까운 총: 가장 큰 포인트 합

battle-field-gun = 총의 공격력
battle-field-x = 행 x
battle-field-y = 열 y
battle-field-d = 방향 d
battle-field-s = 초기 능력치 s
battle-line-grid = 격자의 { $number }행
battle-line-player = 플레이어 { $count }명 중 { $number }번의 `x y d s` 줄
battle-last-line = { $count }번 플레이어의 줄(m = { $count })
battle-too-many-players = m이 { $count }인데 격자에는 칸이 { $cells }개뿐입니다
battle-on-player = { $player }번 플레이어의 시작 칸 { $cell }에 이미 { $other }번 플레이어가 있습니다
battle-on-gun = { $player }번 플레이어의 시작 칸 { $cell }에 총이 있습니다
battle-same-ability = 초기 능력치는 모두 달라야 하는데 { $player }번과 { $other }번 플레이어가 { $ability }(으)로 같습니다

battle-crash-off-grid = 진 플레이어가 격자 밖의 칸을 확인함
battle-crash-no-way-out = 진 플레이어가 빈 칸을 찾지 못해 끝없이 회전함

battle-legend =
    3>    오른쪽을 보는 3번 플레이어. 다른 방향은 ^ v <
    {"[3>]"}  이번 라운드에 싸움이 일어난 칸
    7     공격력이 7인 총
    7+    총이 여러 개이고 그중 가장 높은 공격력이 7
    칸은 (행, 열)로 나타내며 왼쪽 위가 (1, 1)입니다. 싸움의 수치는 초기 능력치 + 총의 공격력으로 적습니다.
battle-round = { $round }라운드
battle-players = 플레이어
battle-guns = 바닥에 놓인 총

battle-starts = { $player }번 플레이어는 { $cell }에서 { $way }을(를) 보고 있고, 초기 능력치는 { $ability }입니다.
battle-steps = { $player }번 플레이어가 { $cell }(으)로 이동합니다({ $way } 방향).
battle-beats = { $winner }번 플레이어가 { $loser }번 플레이어를 이겨 { $gain }포인트를 얻습니다. { $loser }번 플레이어는 { $cell }(으)로 물러납니다({ $way } 방향).
battle-holds =
    { $gun ->
        [0] { $player }번 플레이어는 총이 없습니다.
       *[other] { $player }번 플레이어는 공격력이 { $gun }인 총을 들고 있습니다.
    }{ $count ->
        [0] {""}
       *[other] {" "}그 칸에 남은 총의 공격력은 { $guns }입니다.
    }
battle-points = 포인트는 1번부터 차례로 { $points }입니다.

battle-strengths = { $winner }번 플레이어는 { $strength }, { $loser }번 플레이어는 { $against }입니다.
battle-tie = { $winner }번 플레이어는 { $strength }, { $loser }번 플레이어는 { $against }(으)로 동점입니다(초기 능력치 + 총의 공격력).

battle-mistake-row-and-column-swapped = 플레이어의 x를 열로, y를 행으로 읽음
battle-mistake-directions-reordered = 방향 0~3을 상, 우, 하, 좌가 아니라 상, 하, 좌, 우로 읽음
battle-mistake-round-too-few = 라운드를 k - 1번만 진행함
battle-mistake-all-move-at-once = 모든 플레이어가 먼저 이동한 뒤에야 총을 줍고 싸움
battle-mistake-pushed-player-skips-move = 자기 차례 전에 싸움에서 진 플레이어가 그 라운드에는 이동하지 않음
battle-mistake-turn-never-stored = 격자 끝에서 반대로 돌아 이동한 플레이어의 바뀐 방향을 저장하지 않음
battle-mistake-turn-lost-in-fight = 격자 끝에서 반대로 돌아 이동한 칸에서 싸움이 나면 바뀐 방향을 저장하지 않음
battle-mistake-turn-takes-the-move = 격자 끝에서 반대로 돈 플레이어가 그 차례에는 방향만 바꾸고 이동하지 않음
battle-mistake-first-player-never-fought = 이동한 칸에 1번 플레이어가 있어도 없는 것으로 봄(번호를 0부터 매기면서 빈 칸도 0으로 둔 경우 등)
battle-mistake-one-gun-per-cell = 한 칸에 가장 강한 총 하나만 남김
battle-mistake-old-gun-lost = 더 강한 총을 주울 때 원래 들고 있던 총이 사라짐
battle-mistake-gun-left-in-pile = 주운 총이 칸에도 그대로 남음
battle-mistake-swaps-for-weaker-gun = 들고 있는 총이 더 강해도 칸에서 가장 강한 총으로 바꿈
battle-mistake-weakest-of-pile = 칸에 놓인 총 중 가장 약한 것만 확인함(최대 힙 대신 최소 힙을 쓴 경우 등)
battle-mistake-newest-of-pile = 칸에 마지막으로 놓인 총만 확인함
battle-mistake-rearms-before-fight = 이동한 플레이어가 싸우기 전에 그 칸의 총을 주움
battle-mistake-drop-overwrites-pile = 진 플레이어가 내려놓은 총이 칸에 있던 총들을 덮어씀
battle-mistake-loser-keeps-gun = 진 플레이어가 총을 내려놓지 않음
battle-mistake-losers-gun-vanishes = 진 플레이어의 총이 칸에 남지 않고 사라짐
battle-mistake-loser-does-not-rearm = 진 플레이어가 물러난 칸에서 총을 줍지 않음
battle-mistake-winner-does-not-rearm = 이긴 플레이어가 총을 줍지 않음
battle-mistake-winner-picks-first = 진 플레이어가 총을 내려놓기 전에 이긴 플레이어가 총을 고름
battle-mistake-tie-to-mover = 싸움이 동점이면 초기 능력치와 상관없이 이동해 온 플레이어가 이김
battle-mistake-tie-to-other = 싸움이 동점이면 초기 능력치와 상관없이 이동해 온 플레이어가 짐
battle-mistake-tie-to-stronger-gun = 싸움이 동점이면 초기 능력치가 높은 쪽이 아니라 총이 강한 쪽이 이김
battle-mistake-guns-do-not-count = 싸울 때 총의 공격력을 더하지 않고 초기 능력치만으로 계산함
battle-mistake-tie-scores-abilities = 동점인 싸움에서 이긴 플레이어가 0이 아니라 초기 능력치의 차이만큼 포인트를 얻음
battle-mistake-scores-abilities = 이긴 플레이어가 총의 공격력까지 더한 값의 차이가 아니라 초기 능력치의 차이만큼 포인트를 얻음
battle-mistake-points-after-drop = 진 플레이어가 총을 내려놓은 뒤에 포인트를 계산함
battle-mistake-points-after-rearming = 두 플레이어가 총을 새로 주운 뒤에 포인트를 계산함
battle-mistake-loser-turns-left = 진 플레이어가 반시계 방향으로 회전하며 빈 칸을 찾음
battle-mistake-loser-turns-at-once = 진 플레이어가 앞 칸을 확인하기 전에 먼저 90도 회전함
battle-mistake-loser-turns-add-up = 진 플레이어의 회전이 누적되어 90도씩 0, 1, 3, 6번 돈 방향을 확인함(반복문 안에서 d = (d + i) % 4를 쓴 경우 등)
battle-mistake-loser-keeps-direction = 진 플레이어의 바뀐 방향을 저장하지 않음
battle-mistake-loser-turns-round-at-edge = 진 플레이어가 물러날 칸이 격자 밖일 때마다 시계 방향으로 90도 돌지 않고 반대 방향을 확인함
battle-mistake-loser-turns-round-first = 진 플레이어가 격자 밖을 보고 있으면 보통 이동처럼 먼저 반대로 돈 뒤에 물러날 칸을 찾음
battle-mistake-loser-ignores-edge = 진 플레이어가 물러날 칸에 다른 플레이어가 있는지만 확인하고 격자 밖인지는 확인하지 않음
battle-mistake-old-cell-still-taken = 진 플레이어가 물러날 칸을 찾을 때, 이동해 온 플레이어가 떠난 칸을 아직 차 있는 것으로 봄
battle-mistake-loser-overlooks-first-player = 진 플레이어가 1번 플레이어의 칸을 빈 칸으로 봄(번호를 0부터 매기면서 빈 칸도 0으로 둔 경우 등)

battle-corner-turn-from-up = 이동하는 플레이어가 위쪽 끝에서 반대로 돌아섬
battle-corner-turn-from-right = 이동하는 플레이어가 오른쪽 끝에서 반대로 돌아섬
battle-corner-turn-from-down = 이동하는 플레이어가 아래쪽 끝에서 반대로 돌아섬
battle-corner-turn-from-left = 이동하는 플레이어가 왼쪽 끝에서 반대로 돌아섬
battle-corner-turn-into-win = 반대로 돌아 이동한 플레이어가 곧바로 싸워서 이김
battle-corner-turn-into-loss = 반대로 돌아 이동한 플레이어가 곧바로 싸워서 짐
battle-corner-mover-wins = 싸움에서 이동해 온 플레이어가 더 강함
battle-corner-mover-loses = 싸움에서 이동해 온 플레이어가 더 약함
battle-corner-tie-won-by-mover = 싸움이 동점이고 이동해 온 플레이어의 초기 능력치가 더 높음
battle-corner-tie-won-by-other = 싸움이 동점이고 이동해 온 플레이어의 초기 능력치가 더 낮음
battle-corner-fight-without-guns = 두 플레이어가 모두 총 없이 싸움
battle-corner-fight-with-one-gun = 싸우는 두 플레이어 중 한 명만 총이 있음
battle-corner-fight-on-stronger-gun = 싸움이 난 칸에 이동해 온 플레이어의 총보다 강한 총이 놓여 있음
battle-corner-winner-takes-losers-gun = 이긴 플레이어가 진 플레이어의 총을 가져감
battle-corner-loser-turns-0 = 진 플레이어가 회전 없이 보던 방향으로 물러남
battle-corner-loser-turns-1 = 진 플레이어가 한 번 회전함
battle-corner-loser-turns-2 = 진 플레이어가 두 번 회전함
battle-corner-loser-turns-3 = 진 플레이어가 세 번 회전함
battle-corner-loser-stopped-by-edge = 진 플레이어가 격자 끝에 막혀 회전함
battle-corner-loser-stopped-by-first-player = 진 플레이어가 1번 플레이어에게 막혀 회전함
battle-corner-loser-stopped-by-player = 진 플레이어가 1번이 아닌 플레이어에게 막혀 회전함
battle-corner-loser-to-old-cell = 이동해 온 플레이어가 방금 떠난 칸으로 진 플레이어가 물러남
battle-corner-loser-rearms = 진 플레이어가 물러난 칸에 총이 있음
battle-corner-pushed-before-moving = 플레이어가 그 라운드의 자기 차례 전에 밀려남
battle-corner-pushed-after-moving = 플레이어가 그 라운드의 자기 차례가 지난 뒤에 밀려남
battle-corner-several-fights = 한 플레이어가 한 라운드에 여러 번 싸움
battle-corner-buried-gun = 총이 여러 개인 칸에서 선택되지 않고 남았던 총을 나중에 누군가 주움
battle-corner-equal-guns = 이동한 플레이어의 총이 그 칸에서 가장 강한 총과 공격력이 같음
battle-corner-no-guns = 격자에 총이 하나도 없음
battle-corner-no-fights = 싸움이 한 번도 일어나지 않음
battle-corner-full-grid = 모든 칸에 플레이어가 있음
battle-corner-strongest-gun = 공격력이 100000인 총이 있음
battle-corner-many-points = 최종 포인트가 2^24 이상인 플레이어가 있음
battle-corner-smallest-grid = n이 2임
battle-corner-largest-grid = n이 20임
battle-corner-one-player = m이 1임
battle-corner-most-players = m이 30임
battle-corner-one-round = k가 1임
battle-corner-most-rounds = k가 500임
