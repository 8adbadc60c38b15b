/* Is linked to a C or C++ program with switched edits. switched.rs says what it does. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

char banrye_sites[1 << 14];
int banrye_edit;
long long banrye_fuel;

/* It runs after the host's constructor, and before the program's own, which may have edits too. */
__attribute__((constructor(102))) static void start(void) {
    FILE *file = fopen("banrye.edit", "r");
    double fuel;
    if (!file || fscanf(file, "%lf %d", &fuel, &banrye_edit) != 2) _Exit(1);
    banrye_fuel = (long long)fuel;
    for (int site; fscanf(file, "%d", &site) == 1;) banrye_sites[site] = 1;
    fclose(file);
}

int banrye_at(int site) {
    if (banrye_edit >= 0) return 1;
    banrye_sites[site] = 0;
    fprintf(stderr, "\nbanrye site %d\n", site);
    fflush(stderr);
    return 0;
}

int banrye_refuel(void) {
    static long long tank = 32;
    if (banrye_edit >= 0) _Exit(1);
    banrye_fuel = tank *= 2;
    fprintf(stderr, "\nbanrye fuel %.0f\n", 2.0 * tank);
    fflush(stderr);
    return 1;
}

#ifdef __cplusplus
}
#endif
