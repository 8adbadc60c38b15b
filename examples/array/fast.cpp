// The largest sum of a subarray whose length is from a to b.
// Wrong: a prefix stays in the window one step too long.
#include <deque>
#include <iostream>
#include <limits>
#include <vector>
using namespace std;

int main() {
    int n, a, b;
    cin >> n >> a >> b;
    vector<long long> prefix(n + 1);
    for (int i = 1; i <= n; i++) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
    }
    deque<int> window;
    long long best = numeric_limits<long long>::min();
    for (int i = a; i <= n; i++) {
        while (!window.empty() && prefix[window.back()] >= prefix[i - a]) window.pop_back();
        window.push_back(i - a);
        best = max(best, prefix[i] - prefix[window.front()]);
        if (window.front() < i - b) window.pop_front();
    }
    cout << best << "\n";
}
