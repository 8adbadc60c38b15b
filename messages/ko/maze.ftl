maze-title = Maze Runner
maze-korean-title = 메이즈 러너
maze-terms = 내구도

maze-strategy-uniform = 임의의 유효한 입력. 참가자 대부분이 금방 탈출함
maze-strategy-walled = 거의 모든 칸을 채운 내구도 높은 벽: 긴 게임
maze-strategy-far = 구석의 출구와 모두 멀리 떨어진 참가자: 큰 정사각형
maze-strategy-stacks = 몇 칸에 몰려 있어 서로 만나고 함께 회전하는 참가자
maze-strategy-ties = 출구 사방의 같은 거리에 있는 참가자: 행이나 열로 정해지는 정사각형
maze-strategy-crumbling = 닳아 없어져 참가자가 지나가게 되는 약한 벽

maze-field-cell = 칸의 값
maze-field-r = 행 r
maze-field-c = 열 c
maze-line-maze = 미로의 { $number }행
maze-line-runner = 참가자 { $count }명 중 { $number }번의 `r c` 줄
maze-line-exit = 출구의 `r c` 줄
maze-last-line = 출구의 줄
maze-runner-on-wall = { $runner }번 참가자의 시작 칸 { $cell }은(는) 벽입니다
maze-runner-on-exit = { $runner }번 참가자의 시작 칸 { $cell }은(는) 출구입니다
maze-exit-on-wall = 출구가 있는 { $cell }은(는) 벽입니다

maze-crash-no-square = 정사각형을 찾지 못함

maze-legend =
    E     출구
    R     참가자
    2R    한 칸에 있는 참가자 두 명
    7     내구도가 7인 벽
    {"[R]"}   참가자가 이동해 온 칸, 또는 정사각형에 속한 칸
    칸은 (행, 열)로 나타내며 왼쪽 위가 (1, 1)입니다.
maze-runners-move = { $second }초, 참가자 이동
maze-square-turns = { $second }초, 정사각형 회전
maze-board = 미로
maze-before = 회전 전
maze-after = 회전과 내구도 감소 후

maze-start = K = { $seconds }입니다. 출구는 { $exit }에, 참가자는 { $cells }에 있습니다.
maze-steps = { $runner }번 참가자가 { $cell }(으)로 이동합니다.
maze-stays = { $runner }번 참가자는 움직이지 않습니다.
maze-leaves = { $runner }번 참가자가 출구에 도착합니다.
maze-lost = { $runner }번 참가자가 미로에서 사라집니다.
maze-total = 이동 거리의 합은 { $total }입니다.
maze-turns = 왼쪽 위가 { $corner }(이)고 한 변이 { $side }인 정사각형이 회전해 출구의 위치는 { $exit }이(가) 됩니다.
maze-runners-are = 참가자는 { $cells }에 있습니다.
maze-walls = 모든 벽의 내구도 합은 { $walls }입니다.

maze-walled = { $runner }번 참가자는 벽에 막혀 { $way }(으)로 이동하지 못합니다.
maze-tie = 출구와 참가자를 포함하는 이 크기의 정사각형은 여러 개이고, 왼쪽 위 칸은 각각 { $corners }입니다.

maze-mistake-sideways-first = 세로 이동보다 가로 이동을 먼저 시도함
maze-mistake-clockwise-steps = 참가자의 이동을 북, 동, 남, 서 순서로 시도해 동쪽이 남쪽보다 우선함
maze-mistake-no-second-step = 세로 이동이 벽에 막히면 가로로 갈 수 있어도 참가자가 움직이지 않음
maze-mistake-steps-away = 출구에 더 가까운 칸으로 갈 수 없는 참가자가 가만히 있지 않고 나머지 중 가장 나은 칸으로 이동함
maze-mistake-path-round-walls = 참가자가 |dr| + |dc| 기준이 아니라 벽을 돌아가는 최단 경로를 따라 이동함
maze-mistake-merged-runners = 한 칸에 있는 여러 참가자를 한 명으로 셈
maze-mistake-merged-after-moving = 한 칸에 있는 여러 참가자가 한 명으로 합쳐지되, 첫 1초의 이동이 끝난 뒤부터 합쳐짐
maze-mistake-stayer-overwrites = 움직이지 않는 참가자가 북쪽이나 서쪽에서 그 칸으로 막 들어온 참가자를 덮어씀(+= 대신 = 사용)
maze-mistake-exit-step-not-counted = 출구로 들어가는 이동을 이동 거리에 더하지 않음
maze-mistake-column-first = 크기가 같은 정사각형 중 행이 작은 것보다 열이 작은 것을 우선함
maze-mistake-last-tied-square = 크기가 같은 정사각형 중 첫 번째가 아니라 마지막 것을 고름
maze-mistake-far-edges-not-tried = 남쪽이나 동쪽 가장자리에 닿는 정사각형은 확인하지 않음
maze-mistake-whole-maze-not-tried = 한 변이 N인 정사각형은 확인하지 않음
maze-mistake-side-from-nearest-by-manhattan = 정사각형의 크기를 |dr| + |dc| 기준으로 가장 가까운 참가자에 맞춰 정함
maze-mistake-first-nearest-runner = 다른 참가자로 우선순위가 더 높은 정사각형이 나와도, 가장 가까운 참가자 중 첫 번째를 기준으로 정사각형을 잡음
maze-mistake-leaver-still-counts = 정사각형을 고를 때 이미 탈출한 참가자가 아직 출구에 있는 것으로 봄
maze-mistake-anticlockwise = 정사각형을 반시계 방향으로 회전함
maze-mistake-mirrored = 정사각형의 행과 열을 맞바꿔, 회전이 아니라 대칭 이동이 됨
maze-mistake-walls-anticlockwise = 참가자와 출구는 시계 방향으로, 벽은 반시계 방향으로 회전함
maze-mistake-walls-not-turned = 정사각형이 회전할 때 벽은 제자리에 남음
maze-mistake-walls-copied-to-corner = 회전하고 내구도를 깎은 벽을 원래 정사각형 자리가 아니라 미로의 왼쪽 위 구석에 복사함
maze-mistake-exit-not-turned = 정사각형이 회전할 때 출구는 제자리에 남음
maze-mistake-runners-not-turned = 정사각형이 회전할 때 참가자는 제자리에 남음
maze-mistake-one-runner-turned = 정사각형 안의 참가자 중 첫 번째만 회전함
maze-mistake-runner-turned-again = 참가자를 같은 배열에서 한 칸씩 회전해, 나중에 처리할 칸으로 옮겨진 참가자가 또 회전함
maze-mistake-no-wear = 벽의 내구도를 깎지 않음
maze-mistake-wear-everywhere = 정사각형 밖에 있는 벽의 내구도도 깎음
maze-mistake-centre-not-worn = 정사각형 한가운데에 있는 벽의 내구도를 깎지 않음
maze-mistake-worn-below-0 = 빈 칸의 내구도도 깎아 내구도가 음수인 벽이 됨
maze-mistake-turn-after-last-runner = 마지막 참가자가 탈출한 뒤에 직전의 정사각형을 한 번 더 회전함
maze-mistake-no-turn-in-second-k = K초에는 정사각형을 회전하지 않음
maze-mistake-exit-from-0 = 출구의 행과 열을 0부터 세어 출력함
maze-mistake-exit-column-first = 출구의 열을 행보다 먼저 출력함

maze-corner-step-north = 참가자가 북쪽으로 이동함
maze-corner-step-east = 참가자가 동쪽으로 이동함
maze-corner-step-south = 참가자가 남쪽으로 이동함
maze-corner-step-west = 참가자가 서쪽으로 이동함
maze-corner-both-steps-open = 참가자가 출구에 가까워지는 두 방향 모두로 갈 수 있음
maze-corner-vertical-walled = 참가자가 세로 이동이 벽에 막혀 가로로 이동함
maze-corner-both-steps-walled = 참가자가 출구에 가까워지는 두 방향이 모두 벽에 막힘
maze-corner-walled-in-line = 출구와 같은 행이나 열에 있는 참가자의 앞이 벽이고, 돌아가서는 안 됨
maze-corner-start-together = 여러 참가자가 한 칸에서 시작함
maze-corner-runners-meet = 여러 참가자가 서로 다른 방향에서 한 칸으로 이동함
maze-corner-onto-stayer = 움직이지 않는 참가자의 칸으로 다른 참가자가 이동함
maze-corner-turned-together = 한 칸에 있는 여러 참가자가 함께 회전함
maze-corner-several-leave = 여러 참가자가 동시에 탈출함
maze-corner-on-worn-wall = 벽이 닳아 없어진 칸에 참가자가 있음
maze-corner-side-2 = 한 변이 2인 정사각형이 회전함
maze-corner-side-3 = 한 변이 3인 정사각형이 회전함
maze-corner-side-4 = 한 변이 4인 정사각형이 회전함
maze-corner-side-5 = 한 변이 5인 정사각형이 회전함
maze-corner-side-6 = 한 변이 6인 정사각형이 회전함
maze-corner-side-7 = 한 변이 7인 정사각형이 회전함
maze-corner-side-8 = 한 변이 8인 정사각형이 회전함
maze-corner-side-9 = 한 변이 9인 정사각형이 회전함
maze-corner-side-10 = 한 변이 10인 정사각형이 회전함
maze-corner-whole-maze = 미로 전체가 회전함
maze-corner-square-by-row = 크기가 같은 정사각형 중 하나가 행으로 정해짐
maze-corner-square-by-column = 크기가 같은 정사각형 중 하나가 열로 정해짐
maze-corner-row-against-column = 행을 우선할 때와 열을 우선할 때 고르는 정사각형이 다름
maze-corner-pushed-in-from-north = 북쪽 가장자리에 막혀 정사각형을 더 위에 잡지 못함
maze-corner-pushed-in-from-west = 서쪽 가장자리에 막혀 정사각형을 더 서쪽에 잡지 못함
maze-corner-at-far-edge = 정사각형이 남쪽이나 동쪽 가장자리에 닿음
maze-corner-nearest-runner-outside = |dr| + |dc| 기준으로 가장 가까운 참가자가 정사각형 밖에 있음
maze-corner-some-inside = 정사각형 안에 참가자가 여럿 있고 밖에도 참가자가 있음
maze-corner-wall-at-centre = 정사각형 한가운데에 벽이 있음
maze-corner-over-in-second-1 = 마지막 참가자가 1초에 탈출함
maze-corner-over-in-second-k = 마지막 참가자가 K초에 탈출함
maze-corner-runners-left = K초가 지나도 미로에 남은 참가자가 있음
maze-corner-no-steps = 끝까지 아무도 이동하지 않음
maze-corner-long-game = 게임이 40초 이상 이어짐
maze-corner-smallest-maze = N이 4임
maze-corner-largest-maze = N이 10임
maze-corner-one-runner = M이 1임
maze-corner-most-runners = M이 10임
maze-corner-one-second = K가 1임
maze-corner-most-seconds = K가 100임
