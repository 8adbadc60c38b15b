terminal-warning = 경고:
terminal-error = 오류:
terminal-cannot-write = 표준 출력에 쓸 수 없습니다
terminal-lines-left-out = [… { GROUPED($lines) }줄 생략 …]
interrupted = 중단했습니다

usage-no-value = '{ $flag }'에 값이 필요합니다
usage-bad-value = '{ $flag }'의 값 '{ $value }'이(가) 올바르지 않습니다: { $why }
usage-extra-value = '{ $flag }'에는 '{ $value }'을(를) 더 줄 수 없습니다
usage-unknown-word = '{ $word }'은(는) 이 명령의 옵션이나 인자가 아닙니다
usage-unknown-command = '{ $command }' 명령은 없습니다
usage-repeated = '{ $flag }' 옵션은 한 번만 쓸 수 있습니다
usage-conflict = '{ $flag }' 옵션과 함께 쓸 수 없습니다: '{ $other }'
usage-missing = 빠진 인자가 있습니다: { $flag }
usage-no-command = `banrye stress solution.py`처럼 명령을 입력하세요
usage-not-unicode = 명령줄에 올바른 유니코드가 아닌 글자가 있습니다
usage-other = 명령줄에 준 값의 개수가 맞지 않습니다
usage-near = 혹시 '{ $near }'인가요?
usage-see-help = 사용법은 --help를 붙이면 나옵니다.

flag-bad-choice = { $values } 중 하나를 입력하세요
flag-bad-number = { $min } 이상 { $max } 이하의 정수를 입력하세요
flag-bad-count = { $min } 이상의 정수를 입력하세요
flag-bad-time = 10, 500ms, 2m처럼 0보다 길고 1년 이하인 시간을 입력하세요
flag-bad-memory = 256M처럼 1M 이상 1024G 이하의 크기를 입력하세요
flag-bad-shard = 2/4처럼 I/N 꼴로 입력하세요. I는 1 이상 N 이하입니다

stdin-name = 표준 입력
stdin-prompt = 입력을 붙여 넣고 Ctrl-D를 누르세요.
stdin-prompt-windows = 입력을 붙여 넣고 Ctrl-Z와 Enter를 누르세요.

input-no-problem = { $path }의 이름으로는 어느 문제인지 알 수 없습니다. `banrye explain forest FILE`처럼 문제 이름을 먼저 쓰세요
input-custom = { $path }은(는) 내장되지 않은 문제의 입력이라서 내 완전 탐색 풀이로만 답을 구할 수 있습니다. `banrye stress FILE --brute FILE --gen FILE`을 실행하면 다시 돌려 봅니다
input-is-source = { $path }은(는) 풀이 파일입니다. 이 명령에는 저장된 `.in` 같은 입력 파일이 필요합니다. 풀이를 테스트하려면 `banrye stress FILE`을 실행하세요
input-one-file = 이 명령은 입력을 하나만 받습니다

store-cannot-write = { $path }에 쓸 수 없습니다
store-cannot-create = { $folder } 폴더를 만들 수 없습니다
store-cannot-read = { $folder } 폴더를 읽을 수 없습니다
store-not-replayed = { $path }은(는) 다시 돌리지 않습니다: { $error }

exam-no-count = 첫 줄은 케이스의 개수여야 합니다
exam-ends-early = 케이스 { $count }개 중 { $number }번째가 나오기 전에 입력이 끝났습니다
exam-goes-on = { $line }번째 줄: 케이스 { $count }개가 끝났는데 입력이 더 있습니다
exam-case = { $number }번째 케이스
exam-flag-missing = { $error }. 시험장 형식의 입력이니 --exam을 붙이세요

unknown-problem = '{ $name }'은(는) 내장된 문제가 아닙니다. 내장된 문제는 { $names }입니다. 다른 문제는 `banrye stress FILE --brute FILE --gen FILE`로 테스트하세요
unknown-problem-near = '{ $name }'은(는) 내장된 문제가 아닙니다. 혹시 '{ $near }'인가요? 내장된 문제는 { $names }입니다. 다른 문제는 `banrye stress FILE --brute FILE --gen FILE`로 테스트하세요
unknown-strategy = { $problem }에는 '{ $name }' 전략이 없습니다. 있는 전략은 { $names }입니다
unknown-strategy-near = { $problem }에는 '{ $name }' 전략이 없습니다. 혹시 '{ $near }'인가요? 있는 전략은 { $names }입니다
unknown-mistake = '{ $name }'(이)라는 실수는 없습니다. 전체 목록: banrye explain { $problem } --list-mistakes
unknown-mistake-near = '{ $name }'(이)라는 실수는 없습니다. 혹시 '{ $near }'인가요? 전체 목록: banrye explain { $problem } --list-mistakes

progress-compiling = 컴파일 중
progress-diagnosing = 원인 찾는 중
progress-surveying = 실행 비교 중
progress-listing-states = 상태 나열 중
progress-cases = 케이스 { GROUPED($cases) }개
progress-runs = { $runs }번 실행
progress-states = 상태 { GROUPED($states) }개

list-exam =
    { $half ->
        [1] { $year }년 상반기
       *[2] { $year }년 하반기
    }
list-problem = { $name }: { $korean } ({ $title })
list-slug = 코드트리 URL 속 이름: { $slug }
list-limits = 제한: { $limits }
list-strategies = 생성 전략:

validate-valid = { $name }: 올바른 입력입니다
validate-in-doubt = { $name }: 올바른 입력이지만 해석이 갈립니다: { $doubt }

gen-count-needs-out = --count { $count }에는 --out DIR이 필요합니다
gen-format-needs-out = 이 형식은 폴더라서 --out DIR이 필요합니다
gen-too-large = 1 MiB 입력 하나에는 이 케이스 중 { $fitting }개만 들어갑니다. --count나 --size를 낮추세요
gen-exists = { $path }이(가) 이미 있어서 아무것도 쓰지 않았습니다
gen-seed = 시드 { $seed }
gen-wrote = 케이스 { $count }개를 { $path }에 저장했습니다

verify-agreed = { $problem }: 케이스 { GROUPED($cases) }개에서 <em>두 풀이가 일치합니다</em> ({ $seconds }초, 시드 { $seed })
verify-failed = { $problem }: <em>반례가 있습니다</em> (케이스 { GROUPED($cases) }개 실행, { $seconds }초, 시드 { $seed })
verify-empty-shard = 이 샤드에 배정된 케이스가 없어서 아무것도 채점하지 않았습니다

run-no-program = `banrye stress solution.py`처럼 풀이 파일을 지정하세요
run-only-problem-given = `banrye stress { $problem } solution.py`처럼 풀이 파일도 지정하세요
run-input-given = { $path }은(는) 입력 파일입니다. `stress`에는 풀이 파일이 필요합니다. 입력의 진행 과정을 보려면 `banrye explain FILE`을 실행하세요
run-file-and-command = 파일과 -- 뒤의 명령 중 하나만 지정하세요
run-built-in-with-helpers = 내장된 문제에는 정답과 생성기가 이미 있습니다. 문제 이름이나 그 옵션들을 빼세요
run-guided-needs-built-in = --guided는 내장된 문제에만 쓸 수 있습니다
run-no-inputs = 돌릴 입력이 없습니다. --gen이나 --tests를 주세요
run-no-case = 실행한 케이스가 없어서 아무것도 채점하지 않았습니다
run-all-in-doubt = 실행한 입력이 모두 해석이 갈리는 것이라서 채점하지 않았습니다. 채점하려면 --doubtful을 붙이세요
run-debug-output = 정답은 들어 있는데 그 앞뒤에 다른 출력이 더 있습니다. 디버그 출력은 지우거나 표준 에러로 보내세요. 그런 것이 없다면, 답을 출력한 뒤에도 프로그램이 계속 도는지 보세요
run-no-page = 진행해 볼 수 있는 케이스 하나가 아니라서 페이지는 만들지 않았습니다
run-wrote-page = { $path }을(를) 만들었습니다
run-cannot-start = 프로그램을 여기서 실행할 수 없어서 채점하지 못했습니다
run-not-judged = { $verdict }(으)로 채점하지 못했습니다
layout-other-problem = 이 프로그램은 { $problem }이(가) 아니라 { $korean }({ $name }) 문제의 풀이입니다. `banrye stress { $name } FILE`처럼 실행하세요
layout-single-case = 이 프로그램은 첫 줄의 T 없이 케이스 하나만 읽습니다. --exam을 빼고 실행하세요
layout-exam-room = 이 프로그램은 시험장 형식(첫 줄에 T, 출력은 `#1 …`)인데 코드트리는 케이스를 하나만 줍니다. --exam을 붙여 실행하거나, 제출하기 전에 그 부분을 빼세요
layout-reads-count = 이 프로그램은 시험장 형식처럼 케이스 개수 T를 먼저 읽는데, 코드트리는 그런 줄 없이 케이스 하나만 줍니다. 그 부분을 빼거나, 답을 `#1 …` 꼴로 출력하고 --exam을 붙여 실행하세요

watch-failed = { $path }의 변경을 감시할 수 없습니다
watch-waiting = { $path }을(를) 저장하면 다시 실행합니다. 끝내려면 Ctrl-C를 누르세요.
watch-saved = === { $path }이(가) 바뀌어 다시 실행합니다 ===
watch-saved-pass = <em>저장된 반례 { $count }개를 통과했습니다.</em> 다른 반례를 찾는 중...

many-needs-one-file = { $flag } 옵션은 폴더나 여러 파일이 아닌 파일 하나에만 쓸 수 있습니다
many-no-source = { $paths }에 .py, .c, .cpp, .java, .rs, .js 파일이 없습니다
many-too-many = 소스 파일이 { GROUPED($most) }개를 넘습니다. 더 작은 폴더를 지정하세요
many-progress = [{ $number }/{ $count }] { $result }
many-file = 파일
many-problem = 문제
many-verdict = 결과
many-passed = 케이스 { GROUPED($cases) }개, 최대 { $seconds }초
many-not-run = 경로에도 내용에도 문제의 단서가 없어 실행하지 않음
many-answers-nothing = 내장된 어느 문제의 답도 내지 않음
many-answers-too-few = { $problem } 케이스를 거의 맞히지 못함. 그 문제의 풀이라면 문제 이름과 함께 따로 실행하세요
many-totals = 통과 { $passed }개, 실패 { $failed }개, 채점 못 함 { $errors }개, 건너뜀 { $skipped }개.
many-other-files =
    { $more ->
        [0] 그 밖에 소스가 아닌 파일: { $names }.
       *[other] 그 밖에 소스가 아닌 파일: { $names } 외 { GROUPED($more) }개.
    }
many-look-closer = 틀린 줄까지 찾으려면 파일 하나만 주고 `banrye stress FILE`을 실행하세요.
