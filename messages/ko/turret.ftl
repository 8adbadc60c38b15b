turret-title = Destroy the Turret
turret-korean-title = 포탑 부수기
turret-terms = 포탑, turret

turret-strategy-uniform = 임의의 유효한 입력. 격자가 거의 꽉 차고 게임이 오래 이어짐
turret-strategy-ties = 거의 같은 공격력: 뒤쪽 우선순위로 정해지는 선정
turret-strategy-frail = 낮은 공격력: 공격마다 포탑이 부서져 일찍 끝나는 게임
turret-strategy-islands = 멀리 떨어진 소수의 포탑: 가장자리와 모서리도 넘는 포탄 공격
turret-strategy-corridors = 구불구불한 통로를 따라 놓인 포탑: 긴 레이저와 끊어지는 경로
turret-strategy-rematches = 일부가 공격한 뒤에 공격력이 같아지는 포탑
turret-strategy-mighty = 최댓값이거나 그에 가까운 공격력

turret-field-power = 공격력
turret-line-grid = 격자의 { $number }행
turret-last-line = 격자의 { $count }행(N = { $count })
turret-too-few = 공격력이 0보다 큰 포탑이 2개 이상이어야 하는데 { $count }개입니다
turret-doubt-above-5000 = 가장 약한 포탑조차 공격력이 5000을 넘는 턴이 있는데, 지문의 제한은 이런 경우가 없다는 뜻으로도 읽힘

turret-crash-no-attacker = 공격자로 뽑힐 만큼 약한 포탑이 없음
turret-crash-n-for-m = 한 행을 도는 반복문이 마지막 열을 넘어감

turret-legend =
    7     공격력이 7인 포탑
    {"."}     부서진 포탑
    A7    공격력이 오른 뒤의 공격자
    T7    공격 대상
    {"[7]"}   절반 피해를 입는 포탑
    칸은 (행, 열)로 나타내며 왼쪽 위가 (1, 1)입니다. 가장자리는 반대편 가장자리와 이어져 있습니다.
turret-turn = { $turn }턴
turret-powers = 공격력
turret-shot = 공격
turret-after = 피해와 정비 후

turret-start = N = { $rows }, M = { $columns }, K = { $turns }입니다.
turret-attacker = 공격자는 { $cell }이고, 공격력이 { $power }에서 { $gained }(으)로 오릅니다.
turret-no-target = 공격 대상이 없습니다.
turret-laser = { $cell }이(가) 레이저 공격을 받아 공격력이 { $power }이(가) 됩니다.
turret-shell = { $cell }이(가) 포탄 공격을 받아 공격력이 { $power }이(가) 됩니다.
turret-grazes = { $cell }은(는) 절반 피해를 입어 공격력이 { $power }이(가) 됩니다.
turret-repairs =
    { $count ->
        [0] 정비되는 포탑은 없습니다.
       *[other] 포탑 { $count }개가 정비됩니다.
    }

turret-tie = { $by ->
        [greater-last-attack] 공격력이 { $power }인 포탑 { $count }개 중 { $cell }이(가) 가장 최근에 공격했습니다.
        [smaller-last-attack] 공격력이 { $power }인 포탑 { $count }개 중 { $cell }이(가) 가장 오랫동안 공격하지 않았습니다.
        [greater-sum] 공격력이 { $power }인 포탑 { $count }개 중 행과 열의 합이 더 큰 { $cell }이(가) 선정됩니다.
        [smaller-sum] 공격력이 { $power }인 포탑 { $count }개 중 행과 열의 합이 더 작은 { $cell }이(가) 선정됩니다.
        [greater-row] 공격력이 { $power }인 포탑 { $count }개 중 행이 더 큰 { $cell }이(가) 선정됩니다.
        [smaller-row] 공격력이 { $power }인 포탑 { $count }개 중 행이 더 작은 { $cell }이(가) 선정됩니다.
        [greater-column] 공격력이 { $power }인 포탑 { $count }개 중 열이 더 큰 { $cell }이(가) 선정됩니다.
        [smaller-column] 공격력이 { $power }인 포탑 { $count }개 중 열이 더 작은 { $cell }이(가) 선정됩니다.
       *[other] 공격력이 { $power }인 포탑 { $count }개 중 { $cell }이(가) 행 우선 순서로 가장 앞섭니다.
    }
turret-path = 레이저는 { $cells }을(를) 차례로 지납니다.

turret-mistake-row-tie = 공격자와 공격 대상을 고를 때 마지막 기준으로 열이 아니라 행을 비교함
turret-mistake-no-last-attack = 공격력이 같을 때 마지막 공격 시점을 비교하지 않음(공격 시점을 저장하지 않은 경우 등)
turret-mistake-no-sum = 동점일 때 행과 열의 합 대신 행만 비교함
turret-mistake-attacker-earlier-attack = 공격자 선정에서 동점이면 최근에 공격한 포탑이 아니라 공격한 지 오래된 포탑을 고름
turret-mistake-attacker-smaller-sum = 공격자 선정에서 동점이면 행과 열의 합이 큰 포탑이 아니라 작은 포탑을 고름
turret-mistake-attacker-smaller-column = 공격자 선정에서 동점이면 열이 큰 포탑이 아니라 작은 포탑을 고름
turret-mistake-newcomers-in-reading-order = 공격자 선정에서 공격한 적 없는 포탑끼리 동점이면 행 우선 순서로 가장 앞선 포탑을 고름
turret-mistake-first-attack-forgotten = 첫 턴에 한 공격을 하지 않은 것으로 봄(턴을 0부터 세면서 공격한 적 없음도 0으로 둔 경우 등)
turret-mistake-hit-counts-as-attack = 공격 대상의 마지막 공격 시점도 이번 턴으로 갱신함
turret-mistake-weakest-at-most-5000 = 공격력이 5000을 넘는 포탑은 공격자가 되지 못함(최솟값의 초깃값을 그 상한으로 둔 경우 등)
turret-mistake-no-early-stop = 포탑이 하나만 남아도 끝내지 않아 그 포탑의 공격력이 계속 오름
turret-mistake-targets-itself = 공격력이 오른 공격자가 자기 자신을 공격 대상으로 고를 수 있음
turret-mistake-row-and-column-barred = 공격자와 행이나 열이 같은 포탑을 모두 공격 대상에서 제외함(|| 대신 && 사용)
turret-mistake-target-later-attack = 공격 대상 선정에서 동점이면 공격한 지 오래된 포탑이 아니라 최근에 공격한 포탑을 고름
turret-mistake-target-greater-sum = 공격 대상 선정에서 동점이면 행과 열의 합이 작은 포탑이 아니라 큰 포탑을 고름
turret-mistake-target-greater-column = 공격 대상 선정에서 동점이면 열이 작은 포탑이 아니라 큰 포탑을 고름
turret-mistake-down-first = 레이저의 방향을 우, 하, 좌, 상이 아니라 하, 우, 좌, 상 순서로 시도함
turret-mistake-up-first = 레이저의 방향을 우, 하, 좌, 상이 아니라 상, 우, 하, 좌 순서로 시도함
turret-mistake-left-before-down = 레이저의 방향을 우, 하, 좌, 상이 아니라 우, 좌, 하, 상 순서로 시도함
turret-mistake-up-before-left = 레이저의 방향을 우, 하, 좌, 상이 아니라 우, 하, 상, 좌 순서로 시도함
turret-mistake-path-from-target = 레이저의 최단 경로가 여럿일 때 방향 우선순위를 공격 대상 쪽에서부터 적용함
turret-mistake-laser-does-not-wrap = 레이저가 가장자리를 넘어 반대편으로 가지 못함
turret-mistake-laser-grazes-target = 레이저의 공격 대상이 원래 피해에 더해 경로의 절반 피해까지 입음
turret-mistake-shell-hits-attacker = 공격자도 포탄의 절반 피해를 입음
turret-mistake-shell-hits-attacker-across-edge = 가장자리 너머에 있는 공격자가 포탄의 절반 피해를 입음(좌표를 반대편으로 넘기기 전에 공격자인지 확인한 경우 등)
turret-mistake-shell-does-not-wrap = 포탄의 절반 피해가 가장자리 너머에는 미치지 않음
turret-mistake-shell-misses-corners = 포탄의 피해가 가장자리 하나는 넘지만 두 가장자리를 동시에 넘지는 못함
turret-mistake-gains-2n = 공격자의 공격력을 N + M이 아니라 N + N만큼 올림
turret-mistake-damage-before-gain = 공격자의 공격력을 올리기 전의 값으로 피해를 계산함
turret-mistake-half-rounded-up = 홀수인 공격력의 절반을 올림으로 계산함
turret-mistake-negative-power-stands = 공격력이 음수인 포탑을 부서지지 않은 것으로 봄
turret-mistake-marks-not-cleared = 한 번이라도 공격에 관련된 포탑은 다시는 정비하지 않음
turret-mistake-broken-repaired = 부서진 포탑도 정비함
turret-mistake-grazed-repaired = 절반 피해를 입은 포탑도 정비함
turret-mistake-attacker-repaired-after-shell = 포탄 공격을 한 뒤에는 공격자도 정비함
turret-mistake-repair-n-for-m = 정비할 때 열을 M개가 아니라 N개 순회함

turret-corner-attacker-by-power = 공격자가 공격력만으로 정해짐
turret-corner-attacker-by-last-attack = 공격자 선정의 동점이 마지막 공격 시점으로 갈림
turret-corner-attacker-by-sum = 공격자 선정의 동점이 행과 열의 합으로 갈림
turret-corner-attacker-by-column = 공격자 선정의 동점이 열로 갈림
turret-corner-target-by-power = 공격 대상이 공격력만으로 정해짐
turret-corner-target-by-last-attack = 공격 대상 선정의 동점이 마지막 공격 시점으로 갈림
turret-corner-target-by-sum = 공격 대상 선정의 동점이 행과 열의 합으로 갈림
turret-corner-target-by-column = 공격 대상 선정의 동점이 열로 갈림
turret-corner-first-attack-against-none = 1턴에 공격한 포탑과 공격한 적 없는 포탑의 공격력이 같음
turret-corner-all-equal = 부서지지 않은 포탑의 공격력이 모두 같음
turret-corner-attacker-strongest-after-gain = 공격력이 오른 공격자가 공격 대상보다 강함
turret-corner-laser-of-one-step = 공격 대상이 공격자 바로 옆에 있음
turret-corner-laser-wraps-up = 레이저가 위쪽 가장자리를 넘어감
turret-corner-laser-wraps-right = 레이저가 오른쪽 가장자리를 넘어감
turret-corner-laser-wraps-down = 레이저가 아래쪽 가장자리를 넘어감
turret-corner-laser-wraps-left = 레이저가 왼쪽 가장자리를 넘어감
turret-corner-tie-at-first-step = 최단 경로가 첫 이동에서 갈라짐
turret-corner-tie-at-later-step = 최단 경로가 두 번째 이후의 이동에서 갈라짐
turret-corner-tie-of-opposite-ways = 서로 반대인 두 방향이 모두 레이저의 최단 경로임
turret-corner-detour = 부서진 포탑 때문에 레이저의 경로가 길어짐
turret-corner-long-laser = 레이저가 포탑 15개 이상에 절반 피해를 줌
turret-corner-path-cut = 앞선 턴에 경로가 끊겨 포탄 공격을 함
turret-corner-shell-grazes = 포탄이 가장자리를 넘지 않고 주변 포탑에 절반 피해를 줌
turret-corner-shell-across-edge = 포탄의 절반 피해가 가장자리 하나를 넘어 반대편 포탑에 닿음
turret-corner-shell-across-corner = 포탄이 두 가장자리를 동시에 넘어 포탑에 절반 피해를 줌
turret-corner-shell-beside-broken = 포탄의 공격 대상 주변에 부서진 포탑이 있음
turret-corner-attacker-in-blast = 공격자가 포탄의 공격 대상과 대각선으로 인접함
turret-corner-attacker-in-blast-across-edge = 공격자가 포탄의 공격 대상과 가장자리 너머 대각선으로 인접함
turret-corner-odd-power = 홀수인 공격력을 절반으로 나눔
turret-corner-falls-to-1 = 공격력이 정확히 1로 떨어짐
turret-corner-falls-to-0 = 공격력이 정확히 0으로 떨어짐
turret-corner-falls-below-0 = 피해가 포탑의 공격력보다 큼
turret-corner-grazed-broken = 절반 피해를 입은 포탑이 부서짐
turret-corner-two-turrets = 처음부터 부서지지 않은 포탑이 둘뿐임
turret-corner-early-stop = K턴이 되기 전에 포탑이 하나만 남음
turret-corner-one-left-at-turn-k = 정확히 K턴에 포탑이 하나만 남음
turret-corner-long-game = 게임이 500턴 이상 이어짐
turret-corner-answer-above-5000 = 정답이 5000보다 큼
turret-corner-attacker-above-5000 = 공격자의 공격력이 오르기 전부터 5000보다 큼
turret-corner-fewest-rows = N이 4임
turret-corner-most-rows = N이 10임
turret-corner-fewest-columns = M이 4임
turret-corner-most-columns = M이 10임
turret-corner-one-turn = K가 1임
turret-corner-most-turns = K가 1000임
