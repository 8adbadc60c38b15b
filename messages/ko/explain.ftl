explain-bad-step = 3 같은 단계나 3-5 같은 범위를 입력하세요
explain-backward-range = 범위가 거꾸로입니다. 혹시 { $range }인가요?
explain-no-such-step = { $step }단계는 없습니다. 이 입력은 0단계부터 { $last }단계까지입니다
explain-several-cases = 시험장 형식의 케이스가 { $count }개 들어 있는데, 하나만 진행해 볼 수 있습니다. 연달아 돌릴 때만 틀린다면 케이스 사이에 초기화하지 않는 값이 있습니다
explain-wrote-page = { $path }을(를) 만들었습니다. 브라우저로 여세요.
explain-premise = 적용한 실수: { $mistake } ({ $name }).
explain-adds-nothing = 이 입력에서는 { $name }이(가) 없어도 결과가 같습니다.
explain-mistakes = --mistake NAME으로 { $problem }에 넣어 볼 수 있는 실수:
explain-corners = <em>이 입력에 있는 코너 케이스:</em> { $total }개 중 { $hit }개
explain-corners-in-doubt = <em>이 입력에 있는 코너 케이스:</em> { $total }개 중 { $hit }개(해석이 갈리는 입력의 것 포함)
explain-doubt = 해석이 갈리는 입력입니다:

story-legend = 격자 읽는 법
story-step = { $number }단계
story-step-right = { $number }단계, 정답 과정
story-step-mistaken = { $number }단계, 실수했을 때의 과정
story-step-after-end = { $heading }: 이미 끝났습니다.
story-outline = { $number }단계: { $title }. { $gist }
story-parting = === 여기 { $number }단계부터 달라집니다 ===
story-then-right = 그 뒤의 정답 과정:
story-then-mistaken = 그 뒤의 실수했을 때의 과정:
story-and-so-on = ... { $last }단계까지 이어집니다.
story-abridged = 한 단계의 격자와 이유를 보려면 --step N 또는 --step A-B를 붙이세요. --all은 모든 단계를 자세히 보여 주고, --html FILE은 웹 페이지로 그려 줍니다.
story-part-of-board = { $caption } ({ $columns }개 열 중 { $left }~{ $right }열. 전체는 --html로)

story-runs-part = 두 과정은 { $step }단계부터 달라집니다.
story-runs-part-but-end-alike = 두 과정은 { $step }단계부터 달라지지만 결과는 같습니다.
story-only-endings-differ = 두 과정은 마지막 결과만 다릅니다.
story-runs-never-part = 두 과정이 끝까지 같습니다. 이 입력에서는 그 실수가 드러나지 않습니다.
story-answer = 정답:
story-answer-right = 정답:
story-answer-mistaken = 실수했을 때의 답:
story-no-output = (출력 없음)
story-crash = 없음({ $reason })
