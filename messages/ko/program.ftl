file-cannot-read = { $path }을(를) 읽을 수 없습니다
file-too-large = { $path }이(가) { $most_mib } MiB를 넘습니다
file-input-too-large = 입력이 1 MiB를 넘습니다. 올바른 입력은 그보다 훨씬 작습니다

program-empty-source = { $path }이(가) 비어 있습니다. 저장했나요?
program-unknown-language = { $path }의 언어를 알 수 없습니다. 확장자가 .py, .c, .cpp, .java, .rs, .js 중 하나여야 합니다. 그 밖의 프로그램은 -- 뒤에 실행 명령을 주세요
program-not-found = 실행할 프로그램 '{ $name }'을(를) 찾을 수 없습니다
program-cannot-start = { $name }을(를) 실행할 수 없습니다
program-several-mains = { $path }에 main 메서드가 있는 클래스가 여러 개입니다. { $class }을(를) 실행했습니다
program-no-main = { $path }에 `public static void main(String[] args)` 메서드가 없습니다
program-other-standard = { $path }이(가) { $usual }(으)로는 컴파일되지 않아서 { $standard }(으)로 빌드했습니다. 제출할 때도 같은 것을 고르세요

program-bad-toolchain =
    { $kind ->
        [python] { $from }에 준 '{ $line }'은(는) 동작하는 Python 3.8 이상이 아닙니다
        [c] { $from }에 준 '{ $line }'은(는) 동작하는 C 컴파일러가 아닙니다
        [cpp] { $from }에 준 '{ $line }'은(는) 동작하는 C++ 컴파일러가 아닙니다
        [java] { $from }에 준 '{ $line }'은(는) 동작하는 JDK가 아닙니다
        [rust] { $from }에 준 '{ $line }'은(는) 동작하는 Rust 컴파일러가 아닙니다
       *[node] { $from }에 준 '{ $line }'은(는) 동작하는 Node.js가 아닙니다
    }
program-no-toolchain =
    { $kind ->
        [python] Python 3.8 이상을 찾지 못했습니다(찾아본 이름: { $names }). { program-install-python }
        [c] C 컴파일러를 찾지 못했습니다(찾아본 이름: { $names }). { program-install-c }
        [cpp] C++ 컴파일러를 찾지 못했습니다(찾아본 이름: { $names }). { program-install-c }
        [java] JDK를 찾지 못했습니다(찾아본 이름: { $names }). { program-install-java }
        [rust] Rust 컴파일러를 찾지 못했습니다(찾아본 이름: { $names }). rustup.rs에서 설치하거나, --compiler 또는 { $variable }에 경로를 주세요
       *[node] Node.js를 찾지 못했습니다(찾아본 이름: { $names }). nodejs.org에서 설치하거나, --compiler 또는 { $variable }에 경로를 주세요
    }
program-install-python =
    { $system ->
        [linux] 설치하거나(`sudo apt install python3`), --compiler 또는 { $variable }에 경로를 주세요
       *[other] python.org에서 설치하거나, --compiler 또는 { $variable }에 경로를 주세요
    }
program-install-c =
    { $system ->
        [macos] Apple 개발 도구를 설치하거나(`xcode-select --install`), --compiler 또는 { $variable }에 경로를 주세요
        [windows] MinGW-w64를 설치하거나(`winget install BrechtSanders.WinLibs.POSIX.UCRT`), --compiler 또는 { $variable }에 경로를 주세요
       *[linux] GCC를 설치하거나(`sudo apt install g++`), --compiler 또는 { $variable }에 경로를 주세요
    }
program-install-java =
    { $system ->
        [linux] 설치하거나(`sudo apt install default-jdk`), --compiler 또는 { $variable }에 경로를 주세요
       *[other] adoptium.net에서 설치하거나, --compiler 또는 { $variable }에 경로를 주세요
    }

program-no-temporary-room = 임시 폴더 { $folder }에 쓸 수 없어서 채점하지 못했습니다. 공간을 비우거나 { $variable }에 다른 폴더를 주세요
program-no-room-to-build = { $folder }에서 빌드할 수 없어서 채점하지 못했습니다. 공간을 비우거나 BANRYE_CACHE에 다른 폴더를 주세요
program-unreadable-build = 빌드 결과를 읽을 수 없습니다

program-output-path-in-module = { $file }이(가) { $path }에 씁니다. 모듈이 있는 프로그램에서는 이 경로를 임시 폴더로 돌릴 수 없어서, 내 파일을 덮어쓰지 않도록 실행하지 않았습니다. 경로에서 폴더를 빼거나 표준 출력을 쓰세요
program-output-path-in-header = 헤더가 { $path }에 씁니다. 절대 경로로 포함한 헤더에서는 이 경로를 임시 폴더로 돌릴 수 없어서, 내 파일을 덮어쓰지 않도록 실행하지 않았습니다. 경로에서 폴더를 빼거나 표준 출력을 쓰세요

program-name = 프로그램
program-compiler-name = 컴파일러

program-exited = { $who }이(가) 종료 코드 { $code }(으)로 끝났습니다
program-over-time = { $who }이(가) { $seconds }초 안에 끝나지 않았습니다
program-over-memory = { $who }이(가) 메모리를 { $size }보다 많이 썼습니다
program-over-output = { $who }이(가) { $size }보다 많이 출력했습니다
program-uncaught = { $who }이(가) 처리하지 않은 예외로 멈췄습니다
program-sigkill = { $who }이(가) SIGKILL로 종료되었습니다
program-sigsegv = { $who }이(가) SIGSEGV로 종료되었습니다: 잘못된 인덱스나 포인터, 또는 끝없는 재귀
program-sigbus = { $who }이(가) SIGBUS로 종료되었습니다: 잘못된 인덱스나 포인터
program-sigfpe = { $who }이(가) SIGFPE로 종료되었습니다: 0으로 나눔
program-sigabrt = { $who }이(가) SIGABRT로 종료되었습니다: abort 호출
program-trap = { $who }이(가) 트랩으로 종료되었습니다: 값을 반환하지 않는 함수가 흔한 원인
program-other-signal = { $who }이(가) 시그널 { $code }(으)로 종료되었습니다
program-access-violation = { $who }이(가) 액세스 위반으로 종료되었습니다: 잘못된 인덱스나 포인터
program-stack-overflow = { $who }이(가) 스택 오버플로로 종료되었습니다
program-division-by-zero = { $who }이(가) 0으로 나누어 종료되었습니다
program-abort = { $who }이(가) abort로 종료되었습니다
program-other-exception = { $who }이(가) 예외 { $code }(으)로 종료되었습니다

program-host-differed = 미리 띄워 둔 실행기와 새 프로세스의 결과가 달랐습니다
program-host-false-timeouts = 미리 띄워 둔 실행기에서만 시간 초과가 났습니다
program-host-failed = 미리 띄워 둔 실행기가 실패했습니다({ $error })
program-host-not-started = 시작되지 않음
program-host-died = 도중에 종료됨
