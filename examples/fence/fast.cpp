// A fence has n bare boards. "1 l r v" puts v coats of paint on each of the boards l to r,
// and "2 l r" asks how many coats those boards carry in all.
// Wrong: pushing a pending update down overwrites the child's own pending update.
#include <cstdio>
using namespace std;

const int N = 205;
long long sum[4 * N], pending[4 * N];

void push(int node, int lo, int hi) {
    if (!pending[node]) return;
    int mid = (lo + hi) / 2;
    sum[2 * node] += pending[node] * (mid - lo + 1);
    sum[2 * node + 1] += pending[node] * (hi - mid);
    pending[2 * node] = pending[node];
    pending[2 * node + 1] = pending[node];
    pending[node] = 0;
}

void add(int node, int lo, int hi, int l, int r, long long v) {
    if (r < lo || hi < l) return;
    if (l <= lo && hi <= r) {
        sum[node] += v * (hi - lo + 1);
        pending[node] += v;
        return;
    }
    push(node, lo, hi);
    int mid = (lo + hi) / 2;
    add(2 * node, lo, mid, l, r, v);
    add(2 * node + 1, mid + 1, hi, l, r, v);
    sum[node] = sum[2 * node] + sum[2 * node + 1];
}

long long ask(int node, int lo, int hi, int l, int r) {
    if (r < lo || hi < l) return 0;
    if (l <= lo && hi <= r) return sum[node];
    push(node, lo, hi);
    int mid = (lo + hi) / 2;
    return ask(2 * node, lo, mid, l, r) + ask(2 * node + 1, mid + 1, hi, l, r);
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    while (q--) {
        int type, l, r, v;
        scanf("%d %d %d", &type, &l, &r);
        if (type == 1) {
            scanf("%d", &v);
            add(1, 1, n, l, r, v);
        } else {
            printf("%lld\n", ask(1, 1, n, l, r));
        }
    }
}
