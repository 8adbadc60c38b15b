progress-locating = 틀린 줄 찾는 중
progress-edits = 수정 { GROUPED($edits) }가지 시도. Ctrl-C로 중단
progress-testing-fix = 수정안 테스트: 케이스 { GROUPED($cases) }개

locate-lines = <em>살펴볼 줄</em> (코드 사본에 수정 { GROUPED($edits) }가지를 시도한 결과, { $seconds }초)
locate-line =
    { $breaks ->
        [0] { $line }번째 줄: 여기를 고치면 틀리던 케이스 { $of }개 중 { $mends }개가 맞습니다
       *[other] { $line }번째 줄: 여기를 고치면 틀리던 케이스 { $of }개 중 { $mends }개가 맞고, 맞던 { $breaks }개가 틀립니다
    }
locate-later-line =
    { $breaks ->
        [0] { $line }번째 줄: 이 줄도 함께 고치면 남은 오답 { $of }개 중 { $mends }개가 맞습니다
       *[other] { $line }번째 줄: 이 줄도 함께 고치면 남은 오답 { $of }개 중 { $mends }개가 맞고, 맞던 { $breaks }개가 틀립니다
    }
locate-nothing = 코드 사본에 수정 { GROUPED($edits) }가지를 시도했지만 의심되는 줄을 찾지 못했습니다({ $seconds }초). --locate-time을 늘리면 더 시도합니다.
locate-fix = <em>수정안</em>: 이렇게 바꾸면 케이스 { GROUPED($cases) }개를 통과합니다. 정답을 보장하지는 않습니다.

locate-too-long = 소스가 { GROUPED($most_lines) }줄 또는 { $most_kib } KiB를 넘어서 틀린 줄은 찾지 않았습니다
locate-effect = 틀린 줄은 찾지 않았습니다. { $file }의 { $line }번째 줄이 파일을 다루거나, 프로세스를 띄우거나, 그럴 수 있는 모듈을 불러와서, 고친 복사본을 돌리면 위험할 수 있습니다
locate-failed = 틀린 줄 찾기가 도중에 끝났습니다: { $error }
locate-no-build = 고친 복사본이 컴파일되지 않습니다. banrye가 잘못 읽는 매크로나 문법이 있는 것 같습니다
locate-copy-differs = 아무것도 고치지 않은 복사본이 원본과 다르게 동작합니다. 범위를 벗어난 인덱스나 초기화하지 않은 변수 때문일 수 있습니다

run-patch-needs-search = --patch를 쓰려면 수정안을 찾아야 하는데 --locate-time 0으로 꺼져 있습니다
run-no-patch = 수정안을 찾지 못해서 { $path }은(는) 만들지 않았습니다
run-wrote-patch = 수정안을 { $path }에 저장했습니다
run-wrote-patch-to-read = 수정안을 { $path }에 저장했습니다. 이 파일의 인코딩이나 줄바꿈은 patch 도구가 읽지 못하니 직접 고치세요
