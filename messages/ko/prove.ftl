prove-unknown-check = 여기에는 { $name } 검사가 없습니다. 있는 검사는 { $names }입니다
prove-no-checks = 이 문제에는 검사가 없어 아무것도 판정하지 않았습니다

prove-proved = { $problem } { $check }: 상태 { GROUPED($states) }개에서 <em>증명 완료</em>, { $seconds }초 ({ $paths })
prove-refuted = { $problem } { $check }: 상태 { GROUPED($states) }개를 검사한 뒤 <em>반례 발견</em>, { $seconds }초 ({ $paths })
prove-interrupted = { $problem } { $check }: 상태 { GROUPED($states) }개를 검사한 뒤 <em>중단</em>, { $seconds }초 ({ $paths })
prove-panic = { $parts }개 부분 중 { $part }번째에서 패닉이 발생했습니다: { $message }

prove-ruin-relics = 유물 조각 3과 5로 만든 격자 2^25개 모두에서 유물을 이루는 칸을 확인합니다. 기준 풀이는 조각이 서로 같은지만 보므로, 조각의 종류만 맞바꾼 격자들에는 한 번만 실행합니다.
prove-ruin-relics-full = 유물 조각 21쌍 각각으로 만든 격자 2^25개 모두에서 유물을 이루는 칸을 확인합니다. 기준 풀이는 조각이 서로 같은지만 보므로, 조각의 종류만 바꾼 격자들에는 한 번만 실행합니다.
prove-ruin-colours = 이어진 세 칸의 모든 위치와 그 위에 놓는 유물 조각 세 개의 모든 조합에 대해 유물을 이루는 칸을 확인합니다. 나머지 칸은 다른 두 조각의 체크무늬로 채웁니다. 각 격자는 회전시켜 모든 벡터 레인에도 넣어 봅니다.
prove-ruin-turns = 각 벡터 레인의 격자, 즉 27가지 회전 각각의 결과를 확인합니다. 열마다 유물 조각 다섯 개의 모든 조합을 놓고, 나머지 열은 전부 1로도, 전부 6으로도 채워 봅니다.
prove-ruin-lanes = 유물 조각 3과 5로 만든 격자 2^25개 모두에서, 각 벡터 레인의 유물과 가치를 `relics`가 검사하는 코드와 비교합니다.
prove-ruin-lanes-full = 유물 조각 3과 5, 6과 7, 5와 7, 3과 7로 각각 만든 격자 2^25개 모두에서, 각 벡터 레인의 유물과 가치를 `relics`가 검사하는 코드와 비교합니다.
prove-ruin-tie-break = 27가지 회전 중 모든 두 회전에 0부터 25까지의 가치를 모든 조합으로 주고, 어느 회전이 선택되는지 확인합니다. 나머지 회전에는 두 가치 중 어느 쪽도 넘지 않는 모든 값을 똑같이 줍니다.
prove-ruin-refill = 빈칸의 집합 2^25개 모두에 대해 조각을 다시 채운 격자를 확인합니다. 벽면은 두 가지를 쓰며, 둘을 함께 보면 벽면의 모든 위치가 서로 구별됩니다. 한 벽면은 숫자가 꼭 필요한 만큼 있고, 다른 벽면은 더 많습니다.
prove-forest-states = { $cells }칸 이하인 모든 숲의 도달 가능한 모든 상태에서, 다음에 올 수 있는 모든 골렘의 멈추는 위치, 출구, 점수를 확인합니다. 따라서 이 숲들에서는 K가 얼마든 성립합니다.
prove-forest-piles = { $side }행 { $side }열 이하의 숲에서 골렘이 쌓일 수 있는 모든 모양에 대해, 각 열에서 출발한 골렘의 멈추는 위치, 출구, 점수를 확인합니다. 멈춘 골렘의 출구는 모두 북쪽입니다.
prove-forest-moves = R과 C가 한계값인 숲에서, 벽 옆과 숲 위쪽을 포함한 모든 중심 위치와 길을 막을 수 있는 골렘의 모든 배치에 대해 다음 이동을 확인합니다. 멈춘 골렘은 스카이라인 아래에 구멍을 남기면 안 됩니다.
prove-forest-moves-full = 모든 정사각형 숲에서, 벽 옆과 숲 위쪽을 포함한 모든 중심 위치와 길을 막을 수 있는 골렘의 모든 배치에 대해 다음 이동을 확인합니다. 멈춘 골렘은 스카이라인 아래에 구멍을 남기면 안 됩니다.
prove-forest-slopes = 가장 큰 숲에서 골렘이 끝까지 내려간 결과를 한 번씩 회전하며 내려간 결과와 비교합니다. 모든 열에서 모든 열로 내려가는 경사, 경사의 맨 아래와 그 바로 다음 열 깊이의 모든 조합, 반대쪽이 평지인 경우와 내리막인 경우를 모두 다룹니다.
prove-escape-neighbours = 모든 M에 대해 시간의 벽 모든 칸의 이웃을 면과 면의 경계 너머까지 확인하고, 모든 N에 대해 바닥 모든 칸의 이웃을 확인합니다. 이웃에 장애물이 없는 경우와 이웃이 하나씩 장애물인 경우를 다룹니다.
prove-escape-landmarks = 다음 경우의 전체 결과를 확인합니다. 모든 M과 그에 맞는 가장 작은 바닥에서 시간의 벽의 모든 위치와 모든 통로, 가장 큰 바닥에서 가장 작은 시간의 벽의 모든 위치, 모든 M에서 모든 시작 위치, 가장 큰 바닥에서 모든 탈출구입니다.
prove-escape-landmarks-full = 다음 경우의 전체 결과를 확인합니다. 모든 M과 모든 바닥에서 시간의 벽의 모든 위치와 모든 통로, 모든 M에서 모든 시작 위치, 가장 큰 바닥에서 모든 탈출구입니다.
prove-escape-cubes = M = 2일 때 시작 위치 4개, 장애물 배치 2^19개, 통로 8개의 모든 조합에서, 타임머신이 통로 바로 위에 오는 턴을 기준 풀이의 이웃 관계로 단순 탐색한 결과와 비교합니다.
prove-escape-cubes-full = M = 2일 때 시작 위치 4개, 장애물 배치 2^19개, 통로 8개의 모든 조합에서, 타임머신이 통로 바로 위에 오는 턴을 기준 풀이의 탐색 결과와 비교합니다.
prove-escape-anomalies = 시간 이상 현상이 하나일 때, 그 모든 위치와 방향, 모든 통로와 탈출구에 대해 전체 결과를 확인합니다. M = 2, N = 5이고, 시간의 벽은 대각선 위의 모든 위치에 둡니다. 확산 주기는 1000과, 1부터 타임머신의 가장 늦은 도착 턴 + 1까지의 모든 값입니다. 이보다 긴 주기는 확산이 너무 늦어 영향이 없습니다.
prove-escape-anomalies-full = 시간 이상 현상이 하나일 때, 그 모든 위치와 방향, 모든 통로와 탈출구에 대해 전체 결과를 확인합니다. M = 2이고, 시간의 벽은 N = 5에서는 모든 위치에, N = 6에서는 대각선 위에 둡니다. 확산 주기는 1000과, 1부터 타임머신의 가장 늦은 도착 턴 + 1까지의 모든 값입니다. 이보다 긴 주기는 확산이 너무 늦어 영향이 없습니다.
prove-escape-schedules = 시간 이상 현상 하나가 가장 큰 바닥을 가로지를 때 각 칸이 막히는 턴을 { $last }턴까지 확인합니다. 모든 방향과 모든 확산 주기, 그리고 타임머신이 통로에 도착하는 { $latest }턴까지의 모든 턴을 다룹니다.
prove-battle-games = 모든 시작 위치, 모든 방향, 능력치 1부터 m까지의 모든 순서에 대해 { $rounds }라운드의 전체 결과를 확인합니다. 2x2 격자에서는 플레이어 4명 이하와 공격력 3 이하인 총의 모든 배치를, 3x3 격자에서는 플레이어 2명과 공격력 { $strongest } 이하인 총의 모든 배치를 다룹니다.
prove-bread-towns = 다음 경우의 전체 결과를 확인합니다. n이 3 이하인 모든 유효한 입력, n = 4이고 사람이 { $people }명 이하이며 베이스캠프 수가 사람 수와 같은 모든 유효한 입력, 가장 큰 격자에서 베이스캠프 하나에서 편의점 하나로 가는 모든 경우입니다.
prove-turret-paths = 모든 크기의 격자에서 모든 공격자와 공격 대상에 대해, 나머지 포탑이 모두 남아 있을 때와 모두 부서졌을 때 공격 한 번의 전체 결과를 확인합니다. 4x4 격자에서는 대각선 위의 모든 공격자에 대해 남은 포탑의 모든 조합도 다룹니다.
prove-turret-paths-full = 모든 크기의 격자에서 모든 공격자와 공격 대상에 대해, 나머지 포탑이 모두 남아 있을 때와 모두 부서졌을 때 공격 한 번의 전체 결과를 확인합니다. 4x4 격자에서는 남은 포탑의 모든 조합도 다룹니다.
prove-maze-squares = 온통 벽인 미로에서 2초 동안의 전체 결과를 확인합니다. 모든 N에서 출구와 참가자 한 명의 모든 위치를, N = { $side }까지는 참가자 두 명의 모든 위치도 다룹니다.
prove-knights-pushes = 기사 세 명의 모든 배치에 대해, 각 방향으로 명령을 한 번 내린 전체 결과를 확인합니다. 기사는 한 변이 { $window }인 체스판과, 가장 큰 체스판의 오른쪽 아래 구석에 있는 같은 크기의 영역에 놓습니다.
prove-medusa-shadows = 방향마다 시선이 닿는 칸을 확인합니다. N = 7까지는 메두사의 모든 위치와 전사 { $warriors }명 이하의 모든 배치를 다룹니다. 가장 큰 마을에서는 행과 열이 각각 한가운데이거나 { $stride }의 배수인 칸에 메두사를 두고, 전사 한 명의 모든 위치를 다룹니다.
prove-mint-groups = 이틀 동안의 전체 결과를 확인합니다. N = 3까지는 기본 음식 세 가지의 모든 배치를 신앙심이 모두 같을 때와 한 명씩 돌아가며 나머지보다 높을 때에 대해 다루고, N = 4에서는 두 가지의 모든 배치를 신앙심이 모두 같을 때에 대해 다룹니다.
prove-mint-groups-full = 이틀 동안의 전체 결과를 확인합니다. N = 3까지는 기본 음식 세 가지, N = 4에서는 두 가지의 모든 배치를, 신앙심이 모두 같을 때와 한 명씩 돌아가며 나머지보다 높을 때에 대해 다룹니다.
prove-microbe-places = 3x3칸에 들어가는 모든 미생물 무리가 놓이는 자리를, 이미 차 있는 칸의 모든 조합에 대해 확인합니다. 3x3 배양 용기와, 가장 큰 배양 용기에서 x와 y가 가장 큰 쪽의 3x3 구석을 다루고, { $largest }칸 이하의 무리는 4x4 배양 용기에서도 다룹니다.

prove-wrong-outcome =
    다음 입력에서 결과는 { $expected }이어야(여야) 하는데 { $actual }입니다
    { $input }
prove-medusa-wrong-sight = { $medusa }에서 { $way }을(를) 보고 전사가 { $warriors }에 있을 때, 행별로 시선이 닿는 칸은 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-microbe-wrong-place = N = { $side }이고 차 있는 칸이 { $taken }일 때, 무리 { $colony }의 자리는 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-ruin-in-lane = { $path }, { $lane }번 레인: { $flaw }
prove-ruin-wrong-relics = { $board }의 유물은 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-ruin-wrong-value = { $board }의 가치는 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-ruin-wrong-turn = { $path }: { $board }에서 ({ $row }, { $column })을(를) 중심으로 { $degrees }° 회전한 결과는 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-ruin-no-lane = 회전 { $turn }을(를) 담은 레인이 없습니다
prove-ruin-wrong-winner = { $path }: 가치가 { $values }일 때, 선택되는 행, 열, 90도 회전 횟수는 { $expected }이어야(여야) 하는데 { $lane }번 레인의 { $actual }입니다
prove-ruin-wrong-refill = { $path }: 빈칸 { $holes }을(를) 벽면 { $wall }(으)로 채운 결과는 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-forest-in-scene = { $rows }x{ $columns } 숲에서 중심이 { $centre }이고 다른 골렘이 { $others }에 있을 때: { $flaw }
prove-forest-under-skyline = 중심이 스카이라인 아래에 있습니다
prove-forest-wrong-move = 이동은 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-forest-wrong-row = 골렘이 제자리에 있어야 하는데 { $row }행에 놓입니다
prove-forest-wrong-depth = 골렘이 { $column }열의 깊이를 { $old }에서 { $new }(으)로 바꿉니다
prove-forest-wrong-fall = 1열부터의 깊이가 { $depths }일 때, { $start }열에서 출발한 골렘은 { $expected }에 멈춰야 하는데 { $actual }에 멈춥니다
prove-forest-wrong-landing =
    다음 입력에서 마지막 골렘의 결과는 { $expected }이어야(여야) 하는데 { $actual }입니다
    { $input }
prove-forest-order-matters =
    다음 입력을 처리한 뒤, 같은 상태에 다른 방법으로 도달했을 때와 풀이의 내부 상태가 다릅니다
    { $input }
prove-escape-wrong-neighbours = N = { $n }, M = { $m }이고 막힌 칸이 { $blocked }일 때, { $from }에서 갈 수 있는 칸은 { $expected }이어야(여야) 하는데 { $actual }입니다
prove-escape-wrong-outcome =
    { $path }: 다음 입력에서 결과는 { $expected }이어야(여야) 하는데 { $actual }입니다
    { $input }
prove-escape-wrong-turn =
    { $path }: 다음 입력에서 통로 바로 위에 오는 턴은 { $expected }이어야(여야) 하는데 { $actual }입니다
    { $input }
prove-escape-gap-unreached =
    다음 입력은 통로로 가는 길이 없어 아무것도 증명하지 못합니다
    { $input }
prove-escape-wrong-closings = { $first }턴부터 { $anomaly }이(가) 막는 칸은 { $expected }이어야(여야) 하는데 { $actual }입니다
