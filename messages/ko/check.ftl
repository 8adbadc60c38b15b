check-agreed = 케이스 { $cases }개가 일치했습니다. 그중 { $generated }개는 생성한 것입니다(시드 { $seed })
check-seed = (시드 { $seed })
check-your-solver-wrong = 내 풀이가 이 입력에서 틀립니다:
check-your-solver-panics = 내 풀이가 이 입력에서 패닉을 일으킵니다:
check-solver-wrong = { $solver } 풀이가 이 입력에서 틀립니다:
check-solver-panics = { $solver } 풀이가 이 입력에서 패닉을 일으킵니다:
check-your-solver-hangs = 내 풀이가 이 입력에서 { $time } 동안 끝나지 않았습니다:
check-solver-hangs = { $solver } 풀이가 이 입력에서 { $time } 동안 끝나지 않았습니다:
check-timeout-advice = 스레드는 멈출 수 없어서 프로세스를 여기서 끝냅니다. 풀이가 느릴 뿐이라면 `Check::timeout`을 늘리세요.
check-first-difference = 결과가 { $number }단계({ $name })에서 처음 달라집니다:
check-no-such-step = { $name } 없음
check-saved = 이 입력은 { $path }에 있고, 다음에 가장 먼저 돌립니다.
check-generator-failed = 생성기가 실패했습니다: { $error }
check-generator-panic = 케이스 { $index }: { $message }
check-in-stored-case = { $actual } (저장된 케이스 { $name })
check-refused = 거부됨: { $error }
check-no-round-trip = 입력을 출력한 글은 다시 읽혀야 하는데 실패했습니다: { $error }
solvers-disagree = banrye의 풀이끼리 답이 다릅니다. 제보해 주세요: { $counterexample }

check-timings = 입력 { $cases }개의 평균 시간:
check-timing = { $time }  ({ $ratio }×)
check-timings-in-debug = 디버그 빌드라서 시간은 큰 의미가 없습니다. --release를 쓰세요.
label-your-solver = 내 풀이:
label-reference-solver = 기준 풀이:
label-optimized-solver = 최적화 풀이:

fuzz-shrinking = banrye: 이 입력에서 실패합니다. 줄이는 중...
property-no-input = 생성한 입력 { $attempts }개가 모두 거부되었거나 해석이 갈립니다. 해석이 갈리는 입력도 쓰려면 `.doubtful(true)`를 붙이세요
property-seed = 같은 실행을 되풀이하려면 PROPTEST_RNG_SEED={ $seed }을(를) 설정하세요.
