mint-title = Mint Choco Milk
mint-korean-title = 민트 초코 우유
mint-terms = 신앙심, 신봉, 민트, mint choco

mint-strategy-uniform = 임의의 유효한 입력: 작은 그룹과 좀처럼 겹치지 않는 신앙심
mint-strategy-ties = 좁은 범위의 신앙심: 행이나 열로 갈리는 동점
mint-strategy-patches = 대개 신봉 음식이 같은 이웃: 모양이 불규칙한 큰 그룹
mint-strategy-zealots = 낮은 신앙심 사이에 드문드문 있는 높은 신앙심: 길게 이어지는 강한 전파
mint-strategy-majority = 거의 모두 같은 신봉 음식: 가장 큰 그룹과 간절함
mint-strategy-winding = 교실을 구불구불 지나는 그룹: 행, 열 순서와 어긋나는 탐색 순서
mint-strategy-chequered = 줄무늬나 체크무늬로 놓인 신봉 음식: 가장 많은 그룹

mint-field-faith = 신앙심
mint-line-foods = 신봉 음식 격자의 { $number }행
mint-line-faiths = 신앙심 격자의 { $number }행
mint-last-line = 신앙심 격자의 { $count }행(N = { $count })

mint-legend =
    TC    신봉 음식: T는 민트, C는 초코, M은 우유
    TC!   방어 상태인 학생
    {"[T]"}   점심에 뽑힌 대표자, 또는 이번 단계에 전파를 당한 학생
    칸은 (행, 열)로 쓰며, 왼쪽 위가 (1, 1)입니다.
mint-lunch = { $day }일 차, 아침과 점심
mint-evening = { $day }일 차, { $cell }의 대표자
mint-night = { $day }일 차, 저녁 종료
mint-foods = 신봉 음식
mint-faiths = 신앙심

mint-start = N = { $side }, T = { $days }인 교실입니다.
mint-leaders =
    { $count ->
        [0] 대표자가 없습니다.
       *[other] 대표자는 { $count }명입니다.
    }
mint-leads = { $cell }은(는) { $food } 그룹 { $size }명의 대표자이고, 신앙심은 { $faith }입니다.
mint-silenced = { $cell }은(는) 방어 상태라서 전파하지 않으며, 신앙심은 { $faith }입니다.
mint-preaches = { $cell }이(가) 간절함 { $zeal }(으)로 { $food }을(를) { $way }(으)로 전파하고, 자신의 신앙심은 { $faith }이(가) 남습니다.
mint-strong = 간절함 { $zeal }의 강한 전파로 { $cell }의 신봉 음식은 { $food }, 신앙심은 { $faith }이(가) 됩니다.
mint-weak = 간절함 { $zeal }의 약한 전파로 { $cell }의 신봉 음식은 { $food }, 신앙심은 { $faith }이(가) 됩니다.
mint-sums = 음식별 신앙심의 합은 { $sums }입니다.

mint-tie = { $cells }의 신앙심이 { $faith }(으)로 그룹에서 똑같이 가장 크고, 그중 { $cell }이(가) 대표자가 됩니다.
mint-passed-over = { $cell }은(는) 건너뜁니다.
mint-before = 전파를 당하기 전 { $cell }은(는) 신봉 음식이 { $food }, 신앙심이 { $faith }인 학생이었습니다.
mint-foods-of-sums = 합의 순서는 { $foods }입니다.

mint-mistake-no-morning = 아침에 신앙심을 올리지 않음
mint-mistake-diagonal-groups = 대각선으로만 닿은 학생도 한 그룹으로 묶음
mint-mistake-overlapping-foods-grouped = 신봉 음식의 기본 음식이 하나만 겹쳐도 한 그룹으로 묶음
mint-mistake-lone-student-no-leader = 한 명뿐인 그룹에서는 대표자를 뽑지 않음
mint-mistake-leader-by-search = 대표자 후보가 동점이면 상, 하, 좌, 우 순서의 탐색에서 먼저 만난 학생을 뽑음
mint-mistake-leader-by-clockwise-search = 대표자 후보가 동점이면 상, 우, 하, 좌 순서의 탐색에서 먼저 만난 학생을 뽑음
mint-mistake-leader-by-sideways-search = 대표자 후보가 동점이면 좌, 우, 상, 하 순서의 탐색에서 먼저 만난 학생을 뽑음
mint-mistake-leader-column-first = 대표자 후보가 동점이면 행이 작은 쪽보다 열이 작은 쪽을 우선해 뽑음
mint-mistake-leader-last-tied = 대표자 후보가 동점이면 행과 열이 작은 쪽이 아니라 큰 쪽을 뽑음
mint-mistake-faith-before-kind = 전파 순서를 기본 음식의 수는 보지 않고 신앙심만으로 정함
mint-mistake-most-letters-first = 기본 음식이 적은 대표자가 아니라 많은 대표자부터 전파함
mint-mistake-order-by-food = 기본 음식의 수가 같으면 신앙심과 상관없이 T, C, M 순서와 TC, TM, CM 순서로 전파함
mint-mistake-stale-letter-count = 따로 저장한 기본 음식의 수로 전파 순서를 정하면서, 강한 전파 때 그 수를 갱신하지 않음
mint-mistake-least-faith-first = 신앙심이 큰 대표자가 아니라 작은 대표자부터 전파함
mint-mistake-order-before-lunch = 전파 순서를 점심 전의 신앙심으로 정함
mint-mistake-order-last-tied = 저녁의 전파 순서가 동점이면 행과 열이 작은 쪽이 아니라 큰 쪽부터 전파함
mint-mistake-direction-of-zeal = 전파 방향을 신앙심 B가 아니라 간절함 B - 1로 정함
mint-mistake-directions-clockwise = 방향 0부터 3까지를 상, 하, 좌, 우가 아니라 상, 우, 하, 좌로 둠
mint-mistake-keeps-faith-at-edge = 전파 방향의 바로 앞이 격자 밖이면 대표자의 신앙심을 그대로 둠
mint-mistake-stops-at-own-food = 대표자와 신봉 음식이 같은 학생을 만나면 건너뛰지 않고 전파를 끝냄
mint-mistake-goes-on-without-zeal = 간절함이 0이 되어도 전파를 계속해서 신봉 음식이 섞임
mint-mistake-passes-over-wider-food = 대표자의 기본 음식을 모두 신봉하는 학생이면, 그 밖의 기본 음식이 더 있어도 건너뜀
mint-mistake-strong-on-equal = 간절함과 신앙심이 같을 때 강한 전파로 처리함(> 대신 >= 사용)
mint-mistake-zeal-less-y = 강한 전파에서 대상의 신앙심이 y일 때 간절함을 y + 1이 아니라 y만큼 줄임
mint-mistake-zeal-less-new-faith = 강한 전파에서 간절함을 (원래 신앙심 + 1)이 아니라 (바뀐 신앙심 + 1)만큼 줄임
mint-mistake-strong-mixes = 강한 전파에서 신봉 음식을 교체하지 않고 대표자의 기본 음식을 추가함
mint-mistake-strong-shares-food = 강한 전파에서 대표자의 기본 음식 리스트를 복사하지 않고 공유해서, 이후의 약한 전파가 그 리스트를 공유하는 학생을 모두 바꿈
mint-mistake-weak-replaces = 약한 전파에서 대표자의 기본 음식을 추가하지 않고 신봉 음식을 교체함
mint-mistake-weak-gives-nothing = 약한 전파에서 대상의 신앙심이 그대로임(간절함을 더하기 전에 0으로 만들 때처럼)
mint-mistake-no-defence = 아무도 방어 상태가 되지 않음
mint-mistake-weak-no-defence = 약한 전파를 당한 학생이 방어 상태가 되지 않음
mint-mistake-strong-no-defence = 강한 전파를 당한 학생이 방어 상태가 되지 않음
mint-mistake-no-defence-without-new-letter = 약한 전파로 추가되는 기본 음식이 없으면 학생이 방어 상태가 되지 않음
mint-mistake-defended-immune = 방어 상태인 학생을 건너뛰어서, 그 학생은 다시 전파를 당하지 않음
mint-mistake-defence-lasts = 날이 바뀌어도 방어 상태가 풀리지 않음
mint-mistake-silenced-loses-faith = 방어 상태라서 전파하지 않는 대표자의 신앙심도 1로 만듦
mint-mistake-single-foods-reordered = 마지막 세 합을 M, C, T가 아니라 T, C, M 순서로 출력함
mint-mistake-double-foods-reordered = 이중 조합의 합을 TC, TM, CM이 아니라 CM, TM, TC 순서로 출력함

mint-corner-group-of-one = 학생 혼자서 한 그룹을 이룸
mint-corner-one-group = 교실 전체가 한 그룹임
mint-corner-huge-group = 학생이 1500명 이상인 그룹이 있음
mint-corner-two-groups-of-one-food = 두 그룹의 신봉 음식이 같음
mint-corner-leader-by-row = 대표자 후보가 동점이라 행으로 정해짐
mint-corner-leader-by-column = 대표자 후보가 동점이라 열로 정해짐
mint-corner-order-by-letters = 바로 옆의 대표자를 향하는 대표자가 기본 음식이 더 적어서 먼저 전파함
mint-corner-order-by-faith = 바로 옆의 대표자를 향하는 대표자가 신앙심이 더 커서 먼저 전파함
mint-corner-order-by-row = 바로 옆의 대표자를 향하는 대표자가 행이 더 작아서 먼저 전파함
mint-corner-order-by-column = 바로 옆의 대표자를 향하는 대표자가 열이 더 작아서 먼저 전파함
mint-corner-lunch-changes-order = 바로 옆의 대표자를 향하는 대표자가 점심에 받은 신앙심으로 순서를 뒤집어 먼저 전파함
mint-corner-changes-up = 학생이 위쪽으로 가는 전파를 당함
mint-corner-changes-down = 학생이 아래쪽으로 가는 전파를 당함
mint-corner-changes-left = 학생이 왼쪽으로 가는 전파를 당함
mint-corner-changes-right = 학생이 오른쪽으로 가는 전파를 당함
mint-corner-preaches-t = 대표자가 T를 전파함
mint-corner-preaches-c = 대표자가 C를 전파함
mint-corner-preaches-m = 대표자가 M을 전파함
mint-corner-preaches-tc = 대표자가 TC를 전파함
mint-corner-preaches-tm = 대표자가 TM을 전파함
mint-corner-preaches-cm = 대표자가 CM을 전파함
mint-corner-preaches-tcm = 대표자가 TCM을 전파함
mint-corner-faces-edge = 전파 방향의 바로 앞이 격자 밖이라 대표자가 아무에게도 전파하지 못함
mint-corner-change-after-passing-over = 한 학생을 건너뛴 뒤 다른 학생에게 전파함
mint-corner-zeal-equals-faith = 간절함이 학생의 신앙심과 같아 약한 전파가 됨
mint-corner-zeal-just-enough = 강한 전파 뒤에 간절함이 0이 됨
mint-corner-zeal-of-1-left = 강한 전파 뒤에 간절함이 1 남음
mint-corner-strong-ones-then-weak = 한 대표자가 강한 전파를 여러 번 한 뒤 약한 전파를 함
mint-corner-zeal-lost-at-edge = 강한 전파 뒤에 간절함이 남은 채로 격자 끝에 닿음
mint-corner-strong-takes-letters = 강한 전파로 학생의 기본 음식 수가 줄어듦
mint-corner-weak-adds-nothing = 약한 전파로 추가되는 기본 음식이 없음
mint-corner-silenced-by-strong = 대표자가 강한 전파를 당해 전파하지 못함
mint-corner-silenced-by-weak = 대표자가 약한 전파를 당해 전파하지 못함
mint-corner-changed-after-preaching = 이미 전파를 마친 대표자가 전파를 당함
mint-corner-changed-twice = 한 학생이 하루 저녁에 전파를 두 번 당함
mint-corner-passed-over-after-change = 같은 날 저녁에 이미 전파를 당한 학생을 건너뜀
mint-corner-all-seven-foods = 하루의 합 일곱 개가 모두 0보다 큼
mint-corner-one-student = N이 1임
mint-corner-largest-class = N이 50임
mint-corner-one-day = T가 1임
mint-corner-most-days = T가 30임
mint-corner-least-faith = 신앙심이 1인 학생이 있음
mint-corner-most-faith = 신앙심이 100인 학생이 있음
