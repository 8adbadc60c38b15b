/* Records or replays what a C or C++ generator draws. draws.py has the protocol, and draws.h
 * sends the draws here. */
#define __USE_MINGW_ANSI_STDIO 1
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unwind.h>

#define BANRYE_NO_RENAMING
#include "banrye_draws.h"

typedef unsigned long long Wide;

enum { MOST_RECORDED = 300000, ZEROS = 3, CALLERS = 4, SLOTS = 1 << 12 };
static const char MARK[] = "\0draws";
/* Code that is farther from this file's is a library's, whose address changes from run to run. */
static const intptr_t OWN_CODE = 1 << 24;

/* The numbers that a site has left. */
typedef struct {
    Wide site;
    char *text;
    int zeros, is_used;
} List;

typedef struct {
    Wide site;
    long long value, low, high;
} Draw;

static enum { UNREAD, RECORD, VALUES, OFFSETS } kind;
static List lists[SLOTS];
static Draw *draws;
static long count, most;
/* What the next number from an engine will be divided by, or 0. */
static long long modulus;
int banrye_quiet;

static List *list_of(Wide site) {
    for (Wide step = 0; step < SLOTS; step++) {
        List *list = &lists[(site + step) % SLOTS];
        if (list->is_used && list->site != site) continue;
        list->site = site;
        list->is_used = 1;
        return list;
    }
    _Exit(1);
}

static void finish(void) {
    if (count > MOST_RECORDED) return;
    fwrite(MARK, 1, sizeof MARK, stdout);
    for (Draw *draw = draws; draw < draws + count; draw++) {
        printf("%llu %lld %lld %lld\n", draw->site, draw->value, draw->low, draw->high);
    }
    fwrite(MARK, 1, sizeof MARK, stdout);
    fflush(stdout);
}

/* It runs before `main`, so the generator finds its standard input empty as usual. */
__attribute__((constructor)) static void read_request(void) {
    if (kind != UNREAD) return;
    size_t length = 0, room = 0;
    char *request = NULL;
    while (length == room) {
        room = 2 * room + 4096;
        if (!(request = (char *)realloc(request, room + 1))) _Exit(1);
        length += fread(request + length, 1, room - length, stdin);
    }
    request[length] = 0;
    most = length ? strtol(request, &request, 10) : MOST_RECORDED;
    kind = !length ? RECORD : request[1] == 'o' ? OFFSETS : VALUES;
    while ((request = strchr(request, '\n')) && *++request) {
        List *list = list_of(strtoull(request, &request, 10));
        list->text = request;
    }
    if (!(draws = (Draw *)malloc((most + 1) * sizeof(Draw)))) _Exit(1);
    atexit(finish);
}

typedef struct {
    Wide site;
    int frames;
} Walk;

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *state) {
    Walk *walk = (Walk *)state;
    intptr_t place = (intptr_t)_Unwind_GetIP(frame) - (intptr_t)&add_frame;
    if (place > -OWN_CODE && place < OWN_CODE) walk->site = walk->site * 1000000007 + place;
    /* Up to five frames are those of this file and of draws.h. */
    return ++walk->frames < 5 + CALLERS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* The number that stands `offset` from the one nearest to zero, and wraps round within the range. */
static long long at_offset(long long offset, long long low, long long high) {
    Wide simplest = low > 0 ? low : high < 0 ? high : 0, span = (Wide)high - low + 1;
    if (span == 0) return offset;
    Wide step = offset >= 0 ? (Wide)offset % span : span - (0 - (Wide)offset) % span;
    return (long long)(low + (simplest - low + step) % span);
}

long long banrye_draw(long long value, long long low, long long high) {
    read_request();
    modulus = 0;
    if (banrye_quiet || low > high || count > MOST_RECORDED) return value;
    Walk walk = {0, 0};
    _Unwind_Backtrace(add_frame, &walk);
    Draw draw = {walk.site >> 3, value, low, high};
    if (kind != RECORD) {
        /* A retry loop that the replayed values never satisfy. */
        if (count >= most) _Exit(1);
        List *list = list_of(draw.site);
        int is_listed = list->text && *list->text == ' ';
        if (is_listed || list->zeros++ < ZEROS) {
            long long number = is_listed ? (long long)strtoull(list->text, &list->text, 10) : 0;
            draw.value = kind == OFFSETS ? at_offset(number, low, high)
                         : number < low  ? low
                         : number > high ? high
                                         : number;
        }
    }
    draws[count++] = draw;
    return draw.value;
}

void banrye_modulus(long long divisor) { modulus = divisor; }

Wide banrye_raw(Wide value, Wide low, Wide high) {
    Wide divisor = modulus > 0 ? modulus : 0;
    if (divisor && divisor - 1 <= high - low && low <= 1) {
        Wide rest = banrye_draw(value % divisor, 0, divisor - 1);
        return rest == value % divisor ? value : rest < low ? rest + divisor : rest;
    }
    if (high <= INT64_MAX) return banrye_draw(value, low, high);
    return low == 0 && high == UINT64_MAX ? banrye_draw(value, INT64_MIN, INT64_MAX) : value;
}

int banrye_rand(void) { return (int)banrye_raw(rand(), 0, RAND_MAX); }

#ifndef _WIN32
long banrye_random(void) { return (long)banrye_raw(random(), 0, INT32_MAX); }
#endif
