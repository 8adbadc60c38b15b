input-error = { $line }번째 줄: { $message }
system-error =
    { $kind ->
        [NotFound] 그런 파일이나 폴더가 없습니다
        [PermissionDenied] 권한이 없습니다
        [AlreadyExists] 이미 있습니다
        [IsADirectory] 파일이 아니라 폴더입니다
        [NotADirectory] 폴더가 아닙니다
        [StorageFull] 디스크에 빈 공간이 없습니다
        [QuotaExceeded] 디스크 할당량을 다 썼습니다
        [ReadOnlyFilesystem] 읽기 전용 디스크입니다
        [FileTooLarge] 파일이 너무 큽니다
        [InvalidFilename] 이름이 너무 길거나 쓸 수 없는 글자가 있습니다
        [BrokenPipe] 받는 쪽이 먼저 끝났습니다
        [OutOfMemory] 메모리가 부족합니다
       *[other] 운영체제 오류({ $text })
    }
