// For each of k patterns, the number of places where it occurs in a text, by Knuth-Morris-Pratt.
// Wrong: the prefix function falls back once, not until it fits.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string text, p;
    int k;
    cin >> text >> k;
    while (k--) {
        cin >> p;
        int m = p.size(), count = 0;
        vector<int> fail(m);
        for (int i = 1, j = 0; i < m; i++) {
            if (j > 0 && p[i] != p[j]) j = fail[j - 1];
            if (p[i] == p[j]) j++;
            fail[i] = j;
        }
        int j = 0;
        for (char c : text) {
            while (j > 0 && c != p[j]) j = fail[j - 1];
            if (c == p[j] && ++j == m) count++, j = fail[j - 1];
        }
        cout << count << "\n";
    }
}
