// In each of t tests, the most of n jobs "length deadline" that one worker can finish in time.
// Wrong: the heap of accepted lengths is not emptied between tests.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

priority_queue<int> accepted;

void solve() {
    int n;
    cin >> n;
    vector<pair<int, int>> jobs(n);
    for (auto& [deadline, length] : jobs) cin >> length >> deadline;
    sort(jobs.begin(), jobs.end());
    int now = 0, done = 0;
    for (auto [deadline, length] : jobs) {
        accepted.push(length);
        now += length;
        if (now <= deadline) {
            done++;
        } else {
            now -= accepted.top();
            accepted.pop();
        }
    }
    cout << done << "\n";
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
