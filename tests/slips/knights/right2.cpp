#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

#define MAX_L 42
#define MAX_N 31

struct Knight {
    int r, c, h, w, k;
};

int L, N, Q;
int board[MAX_L][MAX_L];
Knight knight[MAX_N];
int firstHp[MAX_N];
bool pushed[MAX_N];

// 위, 오른쪽, 아래, 왼쪽
int dr[4] = { -1, 0, 1, 0 };
int dc[4] = { 0, 1, 0, -1 };

void input()
{
    cin >> L >> N >> Q;

    // 바깥은 전부 벽
    for (int i = 0; i <= L + 1; i++) {
        for (int j = 0; j <= L + 1; j++) {
            board[i][j] = 2;
        }
    }
    for (int i = 1; i <= L; i++) {
        for (int j = 1; j <= L; j++) {
            cin >> board[i][j];
        }
    }
    for (int i = 1; i <= N; i++) {
        cin >> knight[i].r >> knight[i].c >> knight[i].h >> knight[i].w >> knight[i].k;
        firstHp[i] = knight[i].k;
    }
}

bool isDead(int id)
{
    return knight[id].k <= 0;
}

// 사각형 안에 type 칸이 몇 개인지
int countCell(Knight a, int type)
{
    int cnt = 0;
    for (int i = a.r; i < a.r + a.h; i++) {
        for (int j = a.c; j < a.c + a.w; j++) {
            if (board[i][j] == type) cnt++;
        }
    }
    return cnt;
}

bool overlap(Knight a, Knight b)
{
    if (a.r + a.h - 1 < b.r) return false;
    if (b.r + b.h - 1 < a.r) return false;
    if (a.c + a.w - 1 < b.c) return false;
    if (b.c + b.w - 1 < a.c) return false;
    return true;
}

// dfs로 연쇄 확인
bool canPush(int id, int d)
{
    pushed[id] = true;

    Knight nxt = knight[id];
    nxt.r += dr[d];
    nxt.c += dc[d];

    if (countCell(nxt, 2) > 0) {
        return false;
    }

    for (int i = 1; i <= N; i++) {
        if (pushed[i]) continue;
        if (isDead(i)) continue;
        if (!overlap(nxt, knight[i])) continue;

        if (!canPush(i, d)) return false;
    }
    return true;
}

void moveAll(int d)
{
    for (int i = 1; i <= N; i++) {
        if (pushed[i]) {
            knight[i].r += dr[d];
            knight[i].c += dc[d];
        }
    }
}

void getDamage(int id)
{
    for (int i = 1; i <= N; i++) {
        if (!pushed[i]) continue;
        if (i == id) continue;

        knight[i].k -= countCell(knight[i], 1);
    }
}

void command(int id, int d)
{
    if (isDead(id)) return;

    for (int i = 1; i <= N; i++) {
        pushed[i] = false;
    }

    if (!canPush(id, d)) return;

    moveAll(d);
    getDamage(id);
}

int getAnswer()
{
    int sum = 0;
    for (int i = 1; i <= N; i++) {
        if (!isDead(i)) {
            sum += firstHp[i] - knight[i].k;
        }
    }
    return sum;
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    // freopen("input.txt", "r", stdin);

    input();

    for (int q = 0; q < Q; q++) {
        int id, d;
        cin >> id >> d;
        command(id, d);
    }

    cout << getAnswer() << "\n";
    return 0;
}
