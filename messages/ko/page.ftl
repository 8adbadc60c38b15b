page-language = ko
page-no-script = 이 페이지는 JavaScript로 격자를 그립니다.
page-theme = 밝은 화면과 어두운 화면 전환 (T)
page-light = 밝게
page-dark = 어둡게
page-steps = 단계 이동
page-step = 단계
page-back = 이전 단계
page-next = 다음 단계
page-position = 단계 <number> / <last>
page-go-to-parting = 바로 가기 (D)
page-zoom = 확대
page-zoom-hint = 글자가 보이도록 칸을 키웁니다 (Z)
page-keys = <kbd>←</kbd> <kbd>→</kbd> 한 단계씩, <kbd>Shift</kbd>와 함께 누르면 10단계씩 이동. <kbd>Home</kbd> <kbd>End</kbd> 처음과 끝.
page-input = 입력
page-copy = 복사
page-copied = 복사했습니다
page-selected = 선택했습니다. 키보드로 복사하세요
page-right = 정답 과정
page-mistaken = 실수했을 때의 과정
page-no-step = 없는 단계
page-ended = 이 과정은 이미 끝났습니다.
page-differs = 두 과정에서 서로 다른 칸
page-agree = 두 과정이 모든 단계에서 같습니다.
page-parting = { $step }단계부터 달라집니다
page-answer = 답 <b>{ $answer }</b>
page-no-answer = 답 <b>(없음)</b>
page-crash = 런타임 에러: { $reason }
page-doubt = 해석이 갈리는 입력입니다: { $doubt }.

page-source = 내 코드
page-fix = 수정안(테스트는 통과했지만 증명은 아닙니다)

page-not-written = { $path }에 페이지를 쓸 수 없습니다
patch-not-written = { $path }에 패치를 쓸 수 없습니다
target-nameless = 파일 이름이 없습니다
target-no-folder = { $folder } 폴더가 없습니다
target-is-folder =
    { $kind ->
        [patch] 폴더입니다. fix.diff 같은 파일 이름을 주세요
       *[page] 폴더입니다. page.html 같은 파일 이름을 주세요
    }
target-taken =
    { $kind ->
        [patch] 이미 있는 파일이고 banrye가 만든 패치가 아닙니다. 다른 이름을 주세요
       *[page] 이미 있는 파일이고 banrye가 만든 페이지가 아닙니다. 다른 이름을 주세요
    }
