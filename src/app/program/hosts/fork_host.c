/* Keeps a C or C++ program loaded, and forks it for each request. host.rs has the protocol.
 * It serves only if BANRYE_HOST is set, and only where the system can fork. */
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
void banrye_serve(void) {}
#else

static char buffer[1 << 16];

/* Ends the host if fewer bytes come. */
static void copy(int from, int to, long count) {
    while (count > 0) {
        long got = read(from, buffer, count < (long)sizeof buffer ? count : (long)sizeof buffer);
        if (got <= 0 || write(to, buffer, got) != got) _Exit(0);
        count -= got;
    }
}

/* The length of the next request's input. Its arguments are skipped. */
static long next_request(void) {
    long length = 0;
    int is_length = 1;
    for (char c = 0; c != '\n';) {
        if (read(0, &c, 1) != 1) _Exit(0);
        is_length &= c >= '0' && c <= '9';
        if (is_length) length = 10 * length + (c - '0');
    }
    return length;
}

/* Ends a file where it is, and goes back to its start. */
static void cut(int file) {
    if (ftruncate(file, lseek(file, 0, SEEK_CUR)) != 0) _Exit(1);
    lseek(file, 0, SEEK_SET);
}

/* Under a host, it returns once in each run's own process. */
void banrye_serve(void) {
    if (!getenv("BANRYE_HOST")) return;
    int input = open("banrye.in", O_RDWR | O_CREAT, 0600);
    int output = open("banrye.out", O_RDWR | O_CREAT | O_TRUNC, 0600);
    if (input < 0 || output < 0 || write(1, "ready\n", 6) != 6) _Exit(1);
    for (;;) {
        lseek(input, 0, SEEK_SET);
        copy(0, input, next_request());
        cut(input);
        lseek(output, 0, SEEK_SET);
        pid_t run = fork();
        if (run == 0) {
            dup2(input, 0);
            dup2(output, 1);
            return;
        }
        int ending;
        if (run < 0 || waitpid(run, &ending, 0) != run) _Exit(1);
        long size = lseek(output, 0, SEEK_CUR);
        cut(output);
        int length = WIFEXITED(ending) ? snprintf(buffer, 64, "%d %ld\n", WEXITSTATUS(ending), size)
                                       : snprintf(buffer, 64, "crash %ld\n", size);
        if (write(1, buffer, length) != length) _Exit(0);
        copy(output, 1, size);
    }
}
#endif

#ifdef __cplusplus
}
#endif
