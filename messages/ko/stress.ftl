stress-unknown-problem = 어느 문제인지 알 수 없습니다. 경로에 문제 이름이 없고, 어느 문제의 케이스도 충분히 맞히지 못했습니다. `banrye stress forest FILE`처럼 문제를 알려 주세요({ $names }). 다른 문제라면 --brute와 --gen을 주세요
stress-unknown-problem-and-crash =
    어느 문제인지 알 수 없습니다. 경로에 문제 이름이 없고, 어느 문제의 케이스도 충분히 맞히지 못했습니다. `banrye stress forest FILE`처럼 문제를 알려 주세요({ $names }). 다른 문제라면 --brute와 --gen을 주세요.
    모든 예제에서 이 에러로 멈춥니다: { $error }
stress-problem-from-path = 경로로 보아 { $korean }({ $name }) 문제입니다.
stress-problem-from-answers = 예제를 돌려 보니 { $korean }({ $name }) 문제의 풀이입니다.

stress-progress-testing = 채점 중
stress-progress-shrinking = 반례 줄이는 중
stress-progress-sanitizers = 새니타이저를 켜고 컴파일 중

stress-no-tests = { $folder }에 테스트가 없습니다. 1.in과 1.out, input1.txt와 output1.txt, 01과 01.a처럼 이름을 붙이세요
stress-bad-json-line = { $place }은(는) "input"과 (있다면) "answer"에 문자열이 든 JSON 객체가 아닙니다
stress-layout = 토큰은 맞지만 줄바꿈이 다릅니다. 한 정답의 { $line }번째 줄에는 토큰이 { $expected }개인데 출력에는 { $actual }개입니다. 이를 틀렸다고 하는 채점기도 있습니다
stress-tests-is-a-file = 파일입니다. 그 파일이 든 폴더를 주세요
stress-skipped-empty-test = { $path }은(는) 비어 있어서 돌리지 않습니다
stress-skipped-files =
    { $more ->
        [0] 숨김 파일이거나 테스트의 이름(1.in과 1.out, input1.txt와 output1.txt, 01과 01.a)이 아니라서 돌리지 않은 파일: { $names }
       *[other] 숨김 파일이거나 테스트의 이름(1.in과 1.out, input1.txt와 output1.txt, 01과 01.a)이 아니라서 돌리지 않은 파일: { $names } 외 { $more }개
    }
stress-wrong-test-answer = { $path } 옆의 답이 틀려서 올바른 답으로 채점합니다: { $answer }
stress-empty-test = { $path } 또는 그 답이 비어 있습니다. 일부러 비운 것이 아니라면 이 실패는 의미가 없습니다

stress-saved-empty = 비어 있습니다
stress-saved-damaged = 널 바이트가 들어 있는 손상된 파일입니다
stress-saved-cut = 중간에 잘린 것 같습니다. 마지막 줄이 끝나지 않았고, 옆의 답과도 맞지 않습니다

stress-misspelt-module = 그런 모듈은 없습니다. '{ $meant }' 아닌가요?
stress-missing-module = 이 모듈이 설치되어 있지 않습니다. 풀이가 아니라 환경의 문제입니다. 편집기가 자동으로 넣은 줄이면 지우고, 아니면 모듈을 설치하세요.
stress-missing-file = 프로그램은 채점기에서처럼 빈 폴더에서 실행되므로 이 파일을 열 수 없습니다. 풀이가 아니라 환경의 문제입니다. 표준 입출력을 쓰거나, 소스에 이름을 그대로 적은 .txt 파일을 쓰세요.
stress-bad-main = `public static void main(String[] args)`로 선언하세요.

stress-host-fallback = 그 뒤의 케이스는 모두 새 프로세스에서 돌렸습니다: { $why }
stress-out-of-time = 내장 케이스를 다 돌리기 전에 시간이 끝났습니다. --time을 늘리세요
stress-also-slow = 토큰 { $tokens }개짜리 입력에서는 시간 초과도 났습니다. 이 반례를 고치고 나면 알려 드립니다
stress-same-output = 정답이 서로 다른 입력 { $inputs }개에서 모두 같은 것을 출력했습니다. 표준 입력을 읽는지, 결과를 표준 출력으로 내보내는지 확인하세요
stress-late-mark =
    소스만 보고 추측한 원인입니다. { $line }번째 줄은 큐에서 꺼낼 때에야 방문 표시를 해서, 같은 칸이 큐에 아주 여러 번 들어갈 수 있습니다. 큐에 넣을 때 표시하세요
    {"    "}{ $source }
stress-missing-return =
    값을 반환하지 않고 끝날 수 있는 함수가 있습니다. 최적화 빌드는 그곳에서 죽거나 멈출 수 있습니다:
    {"    "}{ $warning }
stress-sanitizer = { $place }: { $what }. 정의되지 않은 동작(UB)이라서 채점기에서는 결과가 다를 수 있습니다
stress-sanitizer-finding =
    { $kind ->
        [bounds] 배열의 범위를 벗어났습니다(`{ $text }`)
        [freed] 이미 사라진 메모리를 썼습니다(`{ $text }`)
        [stack] 스택이 넘쳤습니다(`{ $text }`)
        [overflow] 값이 자료형의 범위를 넘었습니다(`{ $text }`)
        [zero] 0으로 나눴습니다(`{ $text }`)
        [address] 잘못된 주소에 접근했습니다(`{ $text }`)
        [return] 함수가 값을 반환하지 않고 끝났습니다(`{ $text }`)
       *[other] 새니타이저가 문제를 찾았습니다(`{ $text }`)
    }
stress-container-bounds = 컨테이너의 범위를 벗어났습니다({ $assertion })
stress-reads-file = 프로그램이 { $input }을(를) 읽습니다. { stress-files-are-refused }
stress-writes-file = 프로그램이 { $output }에 씁니다. { stress-files-are-refused }
stress-reads-and-writes-files = 프로그램이 { $input }을(를) 읽고 { $output }에 씁니다. { stress-files-are-refused }
stress-files-are-refused = banrye는 그대로 채점했지만, 표준 입출력을 쓰는 다른 채점기에서는 틀립니다

speed-near-time = 가장 느린 케이스가 { $seconds }초로, 제한 { $limit }초에 가깝습니다. 채점기는 더 느리거나 제한이 더 짧을 수 있습니다
speed-near-time-under-pypy = PyPy로 돌려도 가장 느린 케이스가 { $seconds }초로, 제한 { $limit }초에 가깝습니다. 채점기는 더 느리거나 제한이 더 짧을 수 있습니다
speed-near-memory = 가장 느린 케이스의 메모리가 { $size }(으)로, 제한 { $limit }에 가깝습니다. 채점기의 제한은 더 작을 수 있습니다
exam-stack = 시험장의 스택 크기인 1 MB에서는 런타임 에러가 납니다. 깊은 재귀는 반복문으로 바꾸고, 큰 지역 배열은 전역으로 옮기세요
speed-saved = { $warning }. 그 입력은 { $path }에 있습니다
exam-too-new = { $line }번째 줄은 시험장의 { $language }에서 지원하지 않습니다: { $source }

stress-doubt-other-answer = 프로그램의 답이 banrye의 답과 달랐습니다
stress-doubt-hang = 프로그램이 끝나지 않는 것 같았습니다
stress-doubtful-input = { $failure }. 이런 입력이었습니다: { $doubt }. { stress-doubt-advice }
stress-doubtful-file = { $failure }. { $file }은(는) 이런 입력입니다: { $doubt }. { stress-doubt-advice }
stress-doubt-advice = 지문만으로는 해석이 갈리고, 채점 데이터에도 없는 것으로 보입니다. 이런 입력을 보려면 --doubtful을 붙이세요

stress-python-right = { $python }에서는 맞습니다
stress-python-wrong = { $python }에서는 답이 틀립니다
stress-python-slow = { $python }에서는 시간 초과입니다
stress-python-raises = { $python }에서는 { $error }이(가) 납니다
stress-python-fails = { $python }에서는 실패합니다({ $ending })

stress-pypy-takes-over = 두 Python의 결과가 다른 입력이 있습니다. { $cpython }. { $pypy }. 채점기는 PyPy를 쓰는 것으로 보여서 PyPy의 결과를 보여 줍니다. CPython의 결과는 --compiler python3으로 볼 수 있습니다
stress-pypy-slow-too = CPython과 PyPy 모두에서 시간 초과입니다. 채점기는 PyPy를 쓰는 것으로 보여서 PyPy의 결과를 보여 줍니다. CPython의 결과는 --compiler python3으로 볼 수 있습니다
stress-pypy-is-right = { $cpython }. PyPy에서는 이 입력을 맞힙니다. 코드트리처럼 PyPy로 채점하는 곳에 낸다면 --compiler pypy3으로 테스트하세요
stress-pypy-fails-too = { $cpython }. 같은 입력을 PyPy로도 돌려 보았습니다: { $pypy }
stress-pypy-cannot-compile = { $cpython }. 설치된 PyPy로는 컴파일되지 않습니다
stress-pypy-not-installed = { $cpython }. 채점기에서는 다를 수 있습니다. 코드트리는 PyPy를 쓰는 것으로 보이는데, PyPy는 더 빠르고 CPython이 거부하는 일부 호출도 받아 줍니다. 이 컴퓨터에는 PyPy가 없어서 확인하지 못했습니다
