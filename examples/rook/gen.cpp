#include <cstdio>
#include <cstdlib>

char g[105][105];

int main(int argc, char* argv[]) {
    srand(atoi(argv[1]));
    int n = rand() % 100 + 1;
    int m = rand() % 100 + 1;
    int p = rand() % 40;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) g[i][j] = rand() % 100 < p ? '#' : '.';
    int sr = rand() % n, sc = rand() % m;
    int tr = rand() % n, tc = rand() % m;
    g[sr][sc] = g[tr][tc] = '.';
    printf("%d %d\n", n, m);
    for (int i = 0; i < n; i++) puts(g[i]);
    printf("%d %d %d %d\n", sr + 1, sc + 1, tr + 1, tc + 1);
}
