// What the baselines read their inputs with.

#include <cstdio>
#include <cstdlib>

inline int number() {
    int value;
    if (scanf("%d", &value) != 1) exit(1);
    return value;
}
