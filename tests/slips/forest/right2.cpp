#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

const int OFFSET = 2;   // 실제 행 + 2 로 저장
const int WALL = -1;

struct Golem {
    int r, c, d;
};

int R, C, K;
int board[75][75];
Golem golem[1001];
bool seen[1001];

int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

// 숲 비우고 테두리에 벽 세우기
void clearBoard()
{
    memset(board, 0, sizeof(board));

    for (int i = 0; i <= R + OFFSET + 1; i++)
    {
        board[i][0] = WALL;
        board[i][C + 1] = WALL;
    }
    for (int j = 0; j <= C + 1; j++)
    {
        board[R + OFFSET + 1][j] = WALL;
    }
}

// 중심을 (r, c)에 둘 수 있는지
bool fit(int r, int c)
{
    if (board[r][c] != 0)
        return false;

    for (int i = 0; i < 4; i++)
    {
        if (board[r + dr[i]][c + dc[i]] != 0)
            return false;
    }
    return true;
}

void fall(Golem &g)
{
    while (1)
    {
        // 남쪽
        if (fit(g.r + 1, g.c))
        {
            g.r++;
            continue;
        }

        // 서쪽, 출구는 반시계
        if (fit(g.r, g.c - 1) && fit(g.r + 1, g.c - 1))
        {
            g.r++;
            g.c--;
            g.d = (g.d + 3) % 4;
            continue;
        }

        // 동쪽, 출구는 시계
        if (fit(g.r, g.c + 1) && fit(g.r + 1, g.c + 1))
        {
            g.r++;
            g.c++;
            g.d = (g.d + 1) % 4;
            continue;
        }

        break;
    }
}

void mark(int id)
{
    int r = golem[id].r;
    int c = golem[id].c;

    board[r][c] = id;
    for (int i = 0; i < 4; i++)
    {
        board[r + dr[i]][c + dc[i]] = id;
    }
}

// 골렘 단위로 탐색
int dfs(int id)
{
    seen[id] = true;

    Golem g = golem[id];
    int ret = g.r + 1 - OFFSET;

    int er = g.r + dr[g.d];
    int ec = g.c + dc[g.d];

    for (int i = 0; i < 4; i++)
    {
        int nxt = board[er + dr[i]][ec + dc[i]];

        if (nxt <= 0)
            continue;
        if (seen[nxt])
            continue;

        ret = max(ret, dfs(nxt));
    }
    return ret;
}

int main()
{
    scanf("%d %d %d", &R, &C, &K);
    clearBoard();

    int ans = 0;

    for (int id = 1; id <= K; id++)
    {
        int c, d;
        scanf("%d %d", &c, &d);

        golem[id].r = OFFSET - 1;
        golem[id].c = c;
        golem[id].d = d;

        fall(golem[id]);

        if (golem[id].r - 1 <= OFFSET)
        {
            clearBoard();
            continue;
        }

        mark(id);

        memset(seen, false, sizeof(seen));
        ans += dfs(id);
    }

    printf("%d\n", ans);
    return 0;
}
