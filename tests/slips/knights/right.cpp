#include <cstdio>
#include <queue>
#include <vector>

#define MAX_L 43
#define MAX_N 33

using namespace std;

struct Knight
{
	int y, x, h, w;
	int hp;
	int first_hp;
};

int L, N, Q;
int board[MAX_L][MAX_L];
Knight kn[MAX_N];
int pushed[MAX_N];

int dy[4] = { -1, 0, 1, 0 };
int dx[4] = { 0, 1, 0, -1 };

void Input()
{
	scanf("%d %d %d", &L, &N, &Q);

	// 바깥은 벽으로
	for (int i = 0; i <= L + 1; i++)
		for (int j = 0; j <= L + 1; j++)
			board[i][j] = 2;

	for (int i = 1; i <= L; i++)
		for (int j = 1; j <= L; j++)
			scanf("%d", &board[i][j]);

	for (int i = 1; i <= N; i++)
	{
		scanf("%d %d %d %d %d", &kn[i].y, &kn[i].x, &kn[i].h, &kn[i].w, &kn[i].hp);
		kn[i].first_hp = kn[i].hp;
	}
}

// 직사각형 안에 type 이 몇 개인지
int Count(int y, int x, int h, int w, int type)
{
	int cnt = 0;
	for (int i = y; i < y + h; i++)
	{
		for (int j = x; j < x + w; j++)
		{
			if (board[i][j] == type) cnt++;
		}
	}
	return cnt;
}

bool Overlap(int y, int x, int h, int w, int b)
{
	if (y + h - 1 < kn[b].y) return false;
	if (kn[b].y + kn[b].h - 1 < y) return false;
	if (x + w - 1 < kn[b].x) return false;
	if (kn[b].x + kn[b].w - 1 < x) return false;
	return true;
}

bool CanMove(int id, int dir)
{
	for (int i = 1; i <= N; i++) pushed[i] = 0;

	queue<int> q;
	q.push(id);
	pushed[id] = 1;

	while (!q.empty())
	{
		int now = q.front();
		q.pop();

		int ny = kn[now].y + dy[dir];
		int nx = kn[now].x + dx[dir];
		int h = kn[now].h;
		int w = kn[now].w;

		if (Count(ny, nx, h, w, 2) > 0) return false;

		// 부딪히는 기사
		for (int i = 1; i <= N; i++)
		{
			if (pushed[i]) continue;
			if (kn[i].hp <= 0) continue;
			if (!Overlap(ny, nx, h, w, i)) continue;

			pushed[i] = 1;
			q.push(i);
		}
	}
	return true;
}

void Move(int dir)
{
	for (int i = 1; i <= N; i++)
	{
		if (pushed[i] == 0) continue;
		kn[i].y += dy[dir];
		kn[i].x += dx[dir];
	}
}

void Damage(int id)
{
	for (int i = 1; i <= N; i++)
	{
		if (i == id || !pushed[i]) continue;
		kn[i].hp -= Count(kn[i].y, kn[i].x, kn[i].h, kn[i].w, 1);
	}
}

void Solve()
{
	for (int t = 0; t < Q; t++)
	{
		int id, dir;
		scanf("%d %d", &id, &dir);

		if (kn[id].hp <= 0) continue;
		if (!CanMove(id, dir)) continue;

		Move(dir);
		Damage(id);
	}
}

int GetAnswer()
{
	int sum = 0;
	for (int i = 1; i <= N; i++)
	{
		if (kn[i].hp > 0)
			sum += kn[i].first_hp - kn[i].hp;
	}
	return sum;
}

int main()
{
	//freopen("input.txt", "r", stdin);
	Input();
	Solve();
	printf("%d\n", GetAnswer());
	return 0;
}
