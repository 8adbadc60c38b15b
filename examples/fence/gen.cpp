#include <bits/stdc++.h>
using namespace std;

mt19937 rng;

int rnd(int a, int b) { return a + rng() % (b - a + 1); }

int main(int argc, char* argv[]) {
    rng.seed(atoi(argv[1]));
    int n = rnd(1, 200), q = rnd(1, 200);
    cout << n << " " << q << "\n";
    for (int i = 0; i < q; i++) {
        int type = i == q - 1 ? 2 : rnd(1, 2);
        int l = rnd(1, n), r = rnd(1, n);
        if (l > r) swap(l, r);
        cout << type << " " << l << " " << r;
        if (type == 1) cout << " " << rnd(1, 1000000);
        cout << "\n";
    }
}
