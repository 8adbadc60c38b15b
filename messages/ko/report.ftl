label-expected = 정답:
label-actual = 내 출력:
label-second-run = 다시 실행:
label-expected-outcome = 올바른 결과:
label-actual-outcome = 실제 결과:
label-by-the-rules = 규칙대로라면:
label-your-program = 내 풀이(추정):
label-crash = 에러:
label-why = 원인:
label-saved = 저장:
label-replay = 다시 보기:

verdict-agree = 반례 없음
verdict-wrong-answer = 틀렸습니다
verdict-runtime-error = 런타임 에러
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-unstable = 실행마다 다른 답
verdict-compile-error = 컴파일 에러
verdict-helper-error = 보조 프로그램 오류
verdict-skipped = 건너뜀
verdict-not-judged = 채점 못 함

report-interrupted-early = { $problem }: 케이스를 하나도 채점하기 전에 중단했습니다
report-passed = { $problem }: 케이스 { GROUPED($cases) }개에서 <em>반례 없음</em> ({ $seconds }초, 시드 { $seed })
report-passed-until-interrupted = { $problem }: 중단할 때까지 케이스 { GROUPED($cases) }개에서 <em>반례 없음</em> ({ $seconds }초, 시드 { $seed })
report-sanitized = 케이스 { GROUPED($cases) }개는 새니타이저를 켜고도 돌렸습니다.
report-no-proof = 정답을 보장하지는 않습니다. --time을 늘리면 더 찾아봅니다.
report-all-corners = 알려진 코너 케이스 { $all }개를 모두 거쳤습니다.
report-some-corners = 알려진 코너 케이스 { $all }개 중 { $hit }개를 거쳤습니다. 빠진 것: { $missed }.

speed-slowest = 가장 오래 걸린 케이스(토큰 { GROUPED($tokens) }개): { $seconds }초, 메모리 { $size }.
speed-slowest-time = 가장 오래 걸린 케이스(토큰 { GROUPED($tokens) }개): { $seconds }초.

report-failed = { $problem }: <em>{ $verdict }</em> (케이스 { GROUPED($cases) }개 실행, { $seconds }초, 시드 { $seed })
report-input-changed = <em>입력</em> (처음 틀린 입력을 바꾼 것)
report-input-saved =
    { $shrunk ->
        [yes] <em>입력</em> (저장된 반례를 줄인 것)
       *[no] <em>입력</em> (저장된 반례)
    }
report-input-test =
    { $shrunk ->
        [yes] <em>입력</em> ({ $path }을(를) 줄인 것)
       *[no] <em>입력</em> ({ $path })
    }
report-input-sample =
    { $shrunk ->
        [yes] <em>입력</em> (지문의 예제 { $number }을(를) 줄인 것)
       *[no] <em>입력</em> (지문의 예제 { $number })
    }
report-input-corpus =
    { $shrunk ->
        [yes] <em>입력</em> (내장 케이스를 줄인 것)
       *[no] <em>입력</em> (내장 케이스)
    }
report-input-generated =
    { $shrunk ->
        [yes] <em>입력</em> (생성한 케이스를 줄인 것)
       *[no] <em>입력</em> (생성한 케이스)
    }
report-no-output = (출력 없음)
report-abnormal-end = ({ $ending })
report-unstable =
    같은 입력인데 실행할 때마다 답이 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스,
    set이나 해시 맵의 순서에 기대는 곳이 있는지 보세요.
report-bytes-differ = 두 출력이 같아 보이지만 UTF-8이 아닌 바이트가 다릅니다.
report-crash-line = { $line }번째 줄: { $source }
report-stderr = 내 프로그램의 표준 에러
report-generator-run =
    { $repeats ->
        [yes] 처음 틀린 입력을 만든 명령: { $command }
       *[no] 처음 틀린 입력을 만든 명령: { $command } (생성기가 시드 { $seed } 말고 다른 데서도 난수를 얻어서, 다시 돌려도 같은 입력이 나오지는 않습니다)
    }
report-failed-tests =
    { $count ->
        [0] --tests의 파일은 모두 통과합니다.
       *[other] <em>틀린 테스트 { $count }개:</em>
    }
report-saved = 이 반례는 { $path }에 저장되어 있고, 다음 실행 때 가장 먼저 검사합니다.
report-watch = 한 단계씩 보기: { $command }

timeout-ends = 무한 루프가 아니라 너무 느린 것입니다. 시간을 더 주니 { $seconds }초 만에 끝났습니다.
timeout-fails = 시간을 더 주니 { $seconds }초 뒤에 실패했습니다: { $ending }.
timeout-grows = 무한 루프는 아닌 것 같고, 입력이 커질 때 시간이 너무 빨리 늘어납니다. 이 입력에서는 { $seconds }초가 지나도 끝나지 않았습니다.
timeout-stuck = 무한 루프로 보입니다. 줄일 수 있는 데까지 줄인 이 입력에서도 { $seconds }초가 지나도록 끝나지 않았습니다. 이 입력에서 빠져나오지 못하는 반복문을 찾아보세요.
timeout-unknown = { $seconds }초가 지나도 끝나지 않았습니다. 무한 루프인지 느린 것인지는 알 수 없습니다.
timeout-smaller-inputs = 비슷하고 더 작은 입력: { $timings }.
timeout-timing = 토큰 { GROUPED($tokens) }개에 { $seconds }초
report-timeout-confirmed = 다른 케이스 없이 혼자 돌려도 마찬가지였습니다. 채점기의 제한이 더 길다면 --timeout으로 주세요.

report-cause = { $mistake }. 비교해 본 입력 { $runs }개 모두에서 이 실수를 한 풀이와 출력이 같습니다.
report-one-of-two-causes = { $mistake }. 비교해 본 입력 { $runs }개 모두에서 두 실수를 함께 한 풀이와 출력이 같습니다.
report-departs = { $step }단계({ $title })에서 처음으로 규칙과 달라집니다:
report-run-is-over = 이미 끝났습니다
report-no-cause = 알려진 실수나 그 둘의 조합으로는 원인을 찾지 못했습니다.
report-possible-causes = 원인을 하나로 특정하지 못했습니다. 실수가 여럿일 수 있습니다. <em>의심되는 원인</em> { $count }가지(추측입니다):
report-possible-cause = { $mistake }. 이 반례에서, 그리고 틀린 케이스 { $of }개 중 { $explains }개에서 내 출력과 일치합니다.
report-watch-guess = 맨 위의 추측을 정답 과정과 비교하려면 --mistake { $mistake }을(를) 붙이세요
report-shared-corners = 틀린 입력들의 공통점
report-fails-only-when = 이럴 때만 틀렸습니다: { $corner } (틀린 케이스 { $failures }개 모두, 맞은 케이스는 { $passes }개 중 { $passing }개)
report-fails-mostly-when = 주로 이럴 때 틀렸습니다: { $corner } (틀린 케이스 { $failures }개 중 { $failing }개, 맞은 케이스는 { $passes }개 중 { $passing }개)

state-departs = { $step }단계({ $title }) 전후의 <em>올바른 격자</em>
state-guessed = 맨 위의 추측이 맞다면 { $step }단계({ $title })에서 처음 어긋납니다. 그 전후의 <em>올바른 격자</em>
state-last = 격자가 마지막으로 바뀌는 { $step }단계({ $title }) 전후의 <em>올바른 격자</em>. 어느 단계에서 틀렸는지는 모릅니다
state-before = { $step }단계 전
state-after = { $step }단계 후

report-first-difference = <- 여기부터 다름({ $line }번째 줄, { $item }번째 값)
report-ends-here = <- 여기서 끝
