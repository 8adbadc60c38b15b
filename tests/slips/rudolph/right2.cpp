#include <iostream>
using namespace std;

#define MAX_N 51
#define MAX_P 31

int N, M, P, C, D;
int Rr, Rc;
int MAP[MAX_N][MAX_N]; // 산타 번호, 없으면 0

int sr[MAX_P], sc[MAX_P];
int score[MAX_P];
int wake[MAX_P]; // 다시 움직일 수 있는 턴
bool dead[MAX_P];
int alive;
int turn;

int dr[4] = { -1, 0, 1, 0 };
int dc[4] = { 0, 1, 0, -1 };

bool inRange(int r, int c)
{
	return r >= 1 && r <= N && c >= 1 && c <= N;
}

int getDist(int r, int c)
{
	return (r - Rr) * (r - Rr) + (c - Rc) * (c - Rc);
}

void input()
{
	cin >> N >> M >> P >> C >> D;
	cin >> Rr >> Rc;
	for (int i = 1; i <= P; i++) {
		int id, r, c;
		cin >> id >> r >> c;
		sr[id] = r;
		sc[id] = c;
		MAP[r][c] = id;
	}
	alive = P;
}

// 충돌 + 상호작용
void collide(int id, int power, int vr, int vc)
{
	score[id] += power;
	wake[id] = turn + 2;
	MAP[sr[id]][sc[id]] = 0;

	int r = Rr + vr * power;
	int c = Rc + vc * power;
	int cur = id;

	while (cur != 0) {
		if (!inRange(r, c)) {
			dead[cur] = true;
			alive--;
			break;
		}
		int nxt = MAP[r][c];
		MAP[r][c] = cur;
		sr[cur] = r;
		sc[cur] = c;

		cur = nxt;
		r += vr;
		c += vc;
	}
}

void moveRudolph()
{
	int target = 0;
	int minDist = 1e9;

	// r, c 큰 쪽부터 탐색
	for (int r = N; r >= 1; r--) {
		for (int c = N; c >= 1; c--) {
			if (MAP[r][c] == 0) continue;
			int d = getDist(r, c);
			if (d < minDist) {
				minDist = d;
				target = MAP[r][c];
			}
		}
	}

	int vr = 0, vc = 0;
	if (sr[target] > Rr) vr = 1;
	else if (sr[target] < Rr) vr = -1;
	if (sc[target] > Rc) vc = 1;
	else if (sc[target] < Rc) vc = -1;

	Rr += vr;
	Rc += vc;

	if (MAP[Rr][Rc] != 0) {
		collide(MAP[Rr][Rc], C, vr, vc);
	}
}

void moveSanta(int id)
{
	int best = getDist(sr[id], sc[id]);
	int dir = -1;

	for (int k = 0; k < 4; k++) {
		int nr = sr[id] + dr[k];
		int nc = sc[id] + dc[k];
		if (!inRange(nr, nc) || MAP[nr][nc] != 0) continue;
		if (getDist(nr, nc) < best) {
			best = getDist(nr, nc);
			dir = k;
		}
	}
	if (dir == -1) return;

	int tr = sr[id] + dr[dir];
	int tc = sc[id] + dc[dir];

	if (tr == Rr && tc == Rc) {
		int back = (dir + 2) % 4;
		collide(id, D, dr[back], dc[back]);
		return;
	}

	MAP[sr[id]][sc[id]] = 0;
	MAP[tr][tc] = id;
	sr[id] = tr;
	sc[id] = tc;
}

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	input();

	for (turn = 1; turn <= M; turn++) {
		moveRudolph();

		for (int i = 1; i <= P; i++) {
			if (dead[i] || wake[i] > turn) continue;
			moveSanta(i);
		}

		if (alive == 0) break;

		for (int i = 1; i <= P; i++) {
			if (!dead[i]) score[i]++;
		}
	}

	for (int i = 1; i <= P; i++) {
		cout << score[i] << " ";
	}
	cout << "\n";
	return 0;
}
