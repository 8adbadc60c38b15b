help = 삼성 코딩 테스트의 격자 시뮬레이션 문제에서 내 풀이가 틀리는 작은 반례를 찾아 줍니다
help-examples =
    예:
      banrye stress solution.py
      banrye explain forest case.in

    종료 코드: 0 모두 일치, 1 반례 발견, 2 채점 못 함, 130 중단.

manual-usage = 사용법:
manual-commands = 명령
manual-arguments = 인자
manual-options = 옵션
manual-help-command = 명령의 도움말을 보여 줍니다
manual-default = [기본값: { $value }]
manual-values = [가능한 값: { $values }]

help-option-help = 도움말을 보여 줍니다. --help가 -h보다 자세합니다
help-option-version = 버전을 보여 줍니다
help-option-lang = 메시지의 언어. JSON은 항상 영어입니다 [기본값: BANRYE_LANG, 없으면 시스템 언어]
help-option-problem = `banrye list`에 나오는 이름. 한글 제목이나 코드트리 URL 속 이름도 됩니다
help-option-cases = 저장된 케이스 외에 이만큼 생성합니다
help-option-time = 반례를 찾는 데 쓸 시간. 컴파일, 반례 줄이기, 틀린 줄 찾기는 별도입니다. 예: 30s, 5m [기본값: 10s, --cases를 주면 제한 없음]
help-option-seed = 이전 실행과 같은 케이스를 만듭니다 [기본값: 무작위로 뽑아 출력]
help-option-jobs = 스레드 수 [기본값: 코어 수]
help-option-shard = N등분한 것 중 I번째만 실행합니다. 같은 시드로 1부터 N까지 돌리면 전체를 돌린 것과 같습니다(변형 케이스 제외)
help-option-guided = 새로운 상황을 찾아낸 입력을 변형해 만드는 케이스의 비율 [기본값: 처음 10,000개 이후 50]
help-option-out = 반례를 저장하고 다시 불러올 폴더
help-option-json = 결과를 JSON 값 하나로 출력합니다
help-option-file = 입력 파일. 생략하거나 -를 쓰면 표준 입력
help-option-exam = 시험장 형식을 씁니다: 첫 줄에 T, 출력은 `#1 …`
help-option-problems = 대상 문제 [기본값: 전부]

size-tiny = 손으로 따라가 볼 수 있는 크기
size-small = 지문의 예제와 비슷하거나 그 몇 배
size-large = 대부분 상한에 가깝지만 어떤 모양이든 나옵니다
size-max = 모든 크기가 상한

format-pairs = NAME.in과 NAME.ans. --out이 없으면 입력만
format-oj = online-judge-tools용: test/NAME.in과 test/NAME.out
format-kattis = Kattis 패키지: problem.yaml과 함께 예제는 data/sample에, 케이스는 data/secret에
format-jsonl = 한 줄에 JSON 객체 하나: problem, name, input, answer, doubt
format-exam = 첫 줄에 T가 있는 입력 하나. --out을 주면 `#1 …` 꼴의 답도 함께

help-stress = 내 풀이가 틀리는 작은 반례를 찾습니다
help-stress-details = 샌드박스가 아닙니다. 풀이는 내 계정의 권한으로 실행됩니다.
help-stress-usage =
    banrye stress [OPTIONS] [PROBLEM] FILE
    banrye stress [OPTIONS] [PROBLEM] DIR_OR_FILE...
    banrye stress [OPTIONS] [PROBLEM] -- COMMAND...
    banrye stress [OPTIONS] FILE --brute FILE --gen FILE
help-stress-option-words = 문제(경로나 예제로 알 수 없을 때만)와 .py, .c, .cpp, .java, .rs, .js 파일. 여러 파일이나 폴더를 주면 결과를 표로 보여 줍니다
help-stress-option-command = 파일 대신 실행할 명령. 현재 폴더에서 실행됩니다
help-stress-option-watch = 파일을 저장할 때마다 저장된 반례부터 다시 실행합니다
help-stress-option-timeout = 케이스 하나의 시간 제한
help-stress-option-memory = 메모리 제한. 예: 256M, 1G
help-stress-option-shrink-time = 반례를 줄이는 데 쓸 최대 시간 [기본값: 6s, 시간 초과라면 시간 제한의 5배를 더함]
help-stress-option-locate-time = 복사본을 조금씩 고쳐 보며 틀린 줄을 찾을 시간. 0이면 찾지 않습니다 [기본값: 10s, 여러 파일이면 0]
help-stress-option-patch = 찾은 수정안을 unified diff로 저장합니다. 내 파일은 건드리지 않습니다
help-stress-option-tests = 이 폴더와 하위 폴더의 테스트를 먼저 돌립니다. 예: 1.in과 1.out, input1.txt와 output1.txt, 01과 01.a
help-stress-option-keep-going = --tests를 끝까지 돌리고 틀린 것을 모두 보여 줍니다
help-stress-option-fresh = Python이나 JVM을 미리 띄워 두지 않고, 케이스마다 새 프로세스를 씁니다
help-stress-option-no-sanitizers = C와 C++를 새니타이저로 검사하지 않습니다
help-stress-option-compiler = FILE에 쓸 컴파일러나 인터프리터. 옵션도 붙일 수 있습니다
help-stress-heading-built-in = 내장된 문제
help-stress-option-html = 반례의 정답 과정과 내 풀이의 과정을 보여 주는 웹 페이지를 만듭니다
help-stress-option-doubtful = 지문의 해석이 갈리는 입력에서 틀린 것도 반례로 칩니다
help-stress-option-size = 이 크기의 입력만 생성합니다 [기본값: 모든 크기를 번갈아]
help-stress-option-no-corpus = 예제와 내장 케이스를 빼고 돌립니다
help-stress-heading-helpers = 내장되지 않은 문제
help-stress-option-brute = 느리지만 확실한 풀이. 없으면 런타임 에러, 제한 초과, 체커가 거부하는 출력만 찾습니다
help-stress-option-generator = 입력 하나를 출력하는 프로그램과 그 인자. 예: 'gen.cpp 10 {"{"}seed{"}"}'. 이 표시가 없으면 시드는 마지막 인자입니다
help-stress-option-checker = 정답이 여럿일 때 쓰는 체커. CHECKER INPUT OUTPUT ANSWER로 실행하며 종료 코드는 testlib과 같습니다
help-stress-option-tolerance = 절대 또는 상대 오차가 이 값 이내인 수는 맞다고 봅니다. 예: 1e-6
help-stress-option-ignore-case = 대소문자를 가리지 않고 비교합니다
help-stress-option-validator = 입력을 읽고 올바를 때만 종료 코드 0으로 끝나는 프로그램. 있으면 어떤 입력이든 줄일 수 있습니다
help-stress-examples =
    예:
      banrye stress solution.py
      banrye stress solution.py --watch
      banrye stress solutions --time 3s
      banrye stress forest Main.java --time 1m --html why.html
      banrye stress escape -- ./a.out
      banrye stress fast.cpp --brute slow.py --gen gen.py
      banrye stress fast.cpp --tests samples

help-list = 문제 목록을 제한, 생성 전략과 함께 보여 줍니다
help-list-option-json = JSON 배열 하나로 출력합니다
help-list-examples =
    예:
      banrye list
      banrye list --json

help-solve = 입력의 정답을 출력합니다
help-solve-option-problem = { help-explain-option-problem }
help-solve-option-solver = 두 풀이 중 어느 것으로 풀지
help-solve-examples =
    예:
      banrye solve forest case.in
      banrye gen ruin | banrye solve ruin --solver reference
      banrye solve escape cases.in --exam

help-validate = 입력이 형식과 제한, 지문의 조건에 맞는지 검사합니다
help-validate-option-problem = { help-explain-option-problem }
help-validate-option-files = 입력 파일들. 생략하거나 -를 쓰면 표준 입력
help-validate-option-exam = 시험장 형식으로 읽습니다: 첫 줄에 T, 이어서 케이스 T개
help-validate-examples =
    예:
      banrye validate escape first.in second.in
      banrye validate forest cases.in --exam

help-gen = 올바른 입력과 그 정답을 생성합니다
help-gen-option-count = 케이스 개수. 둘 이상이면 --out이나, 한 번에 출력하는 형식이 필요합니다
help-gen-option-size = 입력의 크기 [기본값: 섞어서]
help-gen-option-strategy = `list`에 나오는 생성 전략 중 하나 [기본값: 섞어서]
help-gen-option-format = 케이스를 내보낼 형식
help-gen-option-out = 표준 출력 대신 이 폴더에 씁니다. 있는 파일은 덮어쓰지 않습니다
help-gen-option-doubtful = 지문의 해석이 갈리는 입력도 만듭니다
help-gen-option-from-bytes = libFuzzer 아티팩트를 그 문제의 퍼즈 타깃과 같은 방식으로 입력으로 바꿉니다
help-gen-examples =
    예:
      banrye gen forest --size tiny
      banrye gen escape --seed 7 --count 100 --strategy seams --out cases
      banrye gen forest --count 20 --format oj --out .
      banrye gen ruin --count 50 --format kattis --out package
      banrye gen escape --count 1000 --format jsonl
      banrye gen forest --count 10 --format exam
      banrye gen ruin --from-bytes fuzz/artifacts/ruin/crash-1f2e

help-verify = 내장된 최적화 풀이가 내장된 기준 풀이와 일치하는지 검사합니다
help-verify-examples =
    예:
      banrye verify
      banrye verify forest --cases 1000000 --seed 7
      banrye verify --time 1h --seed 7 --shard 2/4 --json

help-prove = 작은 범위의 모든 상태에서 내장된 최적화 풀이를 검사합니다
help-prove-option-full = 더 넓은 범위를 검사합니다. 열 배쯤 오래 걸립니다
help-prove-option-checks = 이 검사만 실행합니다. 여러 번 줄 수 있습니다 [기본값: 전부]
help-prove-examples =
    예:
      banrye prove
      banrye prove forest --full
      banrye prove ruin --check turns --check tie-break --json

help-explain = 시뮬레이션 과정을 한 단계씩 보여 줍니다. 알려진 실수와 비교할 수도 있습니다
help-explain-option-problem = { help-option-problem }. 저장된 반례처럼 파일 이름에 문제가 들어 있으면 생략할 수 있습니다
help-explain-option-json = 모든 단계의 결과와 격자를 JSON 객체 하나로 출력합니다
help-explain-option-html = 과정을 웹 페이지로 그립니다. 전에 만든 페이지만 덮어씁니다
help-explain-option-step = 이 단계나 이 범위만 보여 줍니다. 0단계는 처음 상태입니다
help-explain-value-step = N 또는 A-B
help-explain-option-all = 아무리 길어도 모든 단계를 자세히 보여 줍니다
help-explain-option-mistake = 이 실수를 했을 때와 비교합니다. 여러 번 주면 실수를 조합합니다
help-explain-option-list-mistakes = 그 문제의 알려진 실수를 나열합니다
help-explain-examples =
    과정이 길면 단계마다 한 줄씩만 보여 줍니다. 자세히 보려면 --step이나 --all을 붙이세요.

    예:
      banrye explain forest case.in
      banrye explain counterexamples/forest-1f2e3d4c.in --json
      banrye explain forest case.in --step 12-14
      banrye gen escape | banrye explain escape --html page.html
      banrye explain ruin --list-mistakes
      banrye explain ruin case.in --mistake row-first --html page.html

help-completions = 셸에서 banrye의 명령과 옵션을 자동 완성하는 스크립트를 출력합니다
help-completions-option-shell = 대상 셸
help-completions-examples =
    예:
      banrye completions bash > ~/.local/share/bash-completion/completions/banrye
      banrye completions zsh > ~/.zfunc/_banrye
      banrye completions fish > ~/.config/fish/completions/banrye.fish
      banrye completions powershell | Out-String | Invoke-Expression

help-man = 매뉴얼 페이지를 roff로 출력합니다
help-man-examples =
    예:
      banrye man | man -l -
      banrye man > ~/.local/share/man/man1/banrye.1
man-synopsis = 사용법

help-dev = banrye의 내장 케이스와 문서를 관리합니다. 저장소의 최상위 폴더에서 실행하세요
help-dev-hard-set = 까다로운 케이스 모음을 찾아 corpus/PROBLEM/hard-*를 교체합니다
help-dev-hard-set-option-candidates = 문제마다 살펴볼 입력의 수
help-dev-census = docs/generated/mistakes.md를 출력합니다: 모든 실수와 코너 케이스, 그리고 생성기가 그것을 얼마나 빨리 드러내는지
help-dev-adopt = libFuzzer 아티팩트를 줄여서 corpus/PROBLEM의 케이스로 만듭니다
help-dev-adopt-option-artifact = libFuzzer가 만든 파일
help-dev-watchdog = 표준 입력이 끝나면 이 표식이 붙은 프로세스를 모두 종료합니다
help-dev-watchdog-option-mark = 그 실행의 프로세스에 붙은 표식
