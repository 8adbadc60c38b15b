custom-bad-tolerance = 1e-6처럼 0 이상인 수를 주세요
custom-no-answer = .ans나 .out 같은 정답 파일이 없고, --brute도 없습니다
custom-open-quote = 따옴표가 닫히지 않았습니다
custom-not-a-program = { $path }은(는) 지원하는 언어의 소스도, 실행 파일도 아닙니다

custom-name-generator = 생성기 { $path }
custom-name-brute = 완전 탐색 풀이 { $path }
custom-name-checker = 체커 { $path }
custom-name-validator = 검증기 { $path }

custom-compile-error =
    { $who }이(가) 컴파일되지 않습니다:
    { $errors }
custom-lost-thread = { $who }의 스레드에서 처리하지 않은 예외가 났습니다
custom-printed-nothing = { $who }이(가) 아무것도 출력하지 않았습니다
custom-differs-from-file =
    { $who }의 출력:
    { $now }
    그런데 테스트의 정답 파일은 다릅니다:
    { $before }
custom-differs-from-before =
    { $who }의 출력:
    { $now }
    그런데 앞서 돌렸을 때는 달랐습니다:
    { $before }

custom-refuses-answer = 즉 정답마저 틀렸다고 판정합니다.
custom-given-seed = 시드는 { $seed }입니다.
custom-given-input =
    받은 입력:
    { $input }
custom-given-input-and-output =
    받은 입력:
    { $input }
    받은 출력:
    { $output }
custom-stderr =
    표준 에러:
    { $stderr }
custom-input-from-seed = ({ $who }이(가) 시드 { $seed }(으)로 만든 입력입니다)

custom-host-fallback = { $who }은(는) 그 뒤로 새 프로세스에서 돌렸습니다: { $why }
custom-constant-generator = 생성기가 매번 같은 입력을 출력해서 케이스 하나만 테스트했습니다. 마지막 인자를 시드로 써야 합니다
custom-repetitive-generator = 생성기를 처음 { GROUPED($runs) }번 돌리는 동안 서로 다른 입력이 { $distinct }개뿐이었습니다. 현재 시각을 시드로 쓰고 있지 않나요?
custom-lenient-checker = 체커가 빈 출력도, 다른 입력의 답도 모두 맞다고 했습니다. 틀린 답에는 종료 코드 1로 끝나야 합니다. 체커의 출력은 읽지 않습니다
custom-checker-comment = 체커의 메시지: { $comment }
custom-not-shrunk = 생성기가 뽑는 난수를 기록할 수 없어서, 시드 { GROUPED($seeds) }개를 더 돌려 틀린 입력 중 가장 짧은 것을 골랐습니다. --validator를 주면 입력을 직접 줄입니다
custom-lenient-validator = 검증기가 끝에 다른 내용이 더 붙은 입력도 통과시킵니다. 줄이는 동안 잘못된 입력이 섞였을 수 있으니, 이 입력이 지문의 조건에 맞는지 확인하세요
custom-no-answers =
    { $checker ->
        [yes] --brute가 없어서 체커에 풀이의 출력을 정답으로 주었습니다. 조건에는 맞지만 최적이 아닌 답은 통과할 수 있습니다
       *[no] --brute가 없어서 런타임 에러와 제한 초과만 찾았습니다. 답이 틀려도 통과합니다
    }
custom-letter-case = 두 출력은 대소문자만 다릅니다. 채점기가 이를 허용한다면 --ignore-case를 붙이세요
custom-number-spelling = 두 출력은 같은 수를 다르게 적었을 뿐입니다. 채점기가 이를 허용한다면 --tolerance 0을 붙이세요
custom-number-rounding = 수의 끝자리만 다릅니다. 지문이 오차를 허용한다면 --tolerance { $tolerance }처럼 그 값을 주세요
