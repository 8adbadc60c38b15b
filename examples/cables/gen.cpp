#include <bits/stdc++.h>
using namespace std;

int main(int argc, char** argv) {
    mt19937_64 gen(stoull(argv[1]));
    int n = uniform_int_distribution<int>(2, 60)(gen);
    int m = uniform_int_distribution<int>(n - 1, min(n * (n - 1) / 2, 200))(gen);
    uniform_int_distribution<int> vertex(0, n - 1), weight(1, 1000000000);

    // A random tree first, so that the graph is connected.
    set<pair<int, int>> used;
    for (int v = 1; v < n; v++) used.insert({uniform_int_distribution<int>(0, v - 1)(gen), v});
    while ((int)used.size() < m) {
        int u = vertex(gen), v = vertex(gen);
        if (u == v) continue;
        used.insert({min(u, v), max(u, v)});
    }

    vector<int> label(n);
    iota(label.begin(), label.end(), 1);
    shuffle(label.begin(), label.end(), gen);
    vector<pair<int, int>> edges(used.begin(), used.end());
    shuffle(edges.begin(), edges.end(), gen);

    printf("%d %d\n", n, m);
    for (auto [u, v] : edges) {
        if (gen() & 1) swap(u, v);
        printf("%d %d %d\n", label[u], label[v], weight(gen));
    }
    return 0;
}
