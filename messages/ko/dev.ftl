dev-no-corpus = 여기에는 { $folder }이(가) 없습니다. 저장소의 최상위 폴더에서 실행하세요
dev-too-few-candidates = { $names }을(를) 드러내는 후보가 너무 적습니다
dev-hard-set = { $problem }: 케이스 { $cases }개, { $bytes }바이트
dev-kept-whole = 이 입력에서는 풀이들의 답이 같아서 줄이지 않고 그대로 둡니다.

census-introduction =
    # 실수와 코너 케이스

    `banrye dev census`가 출력하는 문서입니다. 수치는 내장 케이스와 선별 없이 생성기만 돌린 것입니다.

    - **최악**은 시드 1~{ $seeds } 가운데, 그 실수나 코너 케이스가 나오기까지 가장 많이 걸린 케이스 수입니다.
    - **비율**은 시드 1의 처음 { $cases }개 케이스 중 그것이 나오는 비율입니다.
    - †는 해석이 갈리는 입력에서만 나오는 것으로, `--doubtful`을 붙인 것처럼 쟀습니다. 나머지에서는 그런 입력을 세지 않습니다.

    어떤 입력에서도 드러나지 않거나 다른 실수와 구별되지 않는 실수는 빼거나 합쳤습니다. 근거는 각 문제의 `mistakes`와 `corners` 모듈에 있습니다.
census-mistake-columns = | 실수 | 동작 | 최악 | 비율 |
census-corner-columns = | 코너 케이스 | 상황 | 최악 | 비율 |
census-over = { $cases } 초과
