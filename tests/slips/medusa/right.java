import java.util.*;

public class Main {
    static int N, M;
    static int mx, my, ex, ey;
    static int[][] road, dist, cnt;
    static boolean[][] sight;
    static ArrayList<int[]> warriors = new ArrayList<>();
    static int moveSum, stoneCnt, attackCnt;

    // 상하좌우
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static boolean isIn(int x, int y) {
        return 0 <= x && x < N && 0 <= y && y < N;
    }

    // 공원에서부터 거리
    static void bfs() {
        dist = new int[N][N];
        for (int i = 0; i < N; i++) Arrays.fill(dist[i], -1);

        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{ex, ey});
        dist[ex][ey] = 0;

        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = now[0] + dx[d];
                int ny = now[1] + dy[d];
                if (!isIn(nx, ny)) continue;
                if (road[nx][ny] == 1 || dist[nx][ny] != -1) continue;
                dist[nx][ny] = dist[now[0]][now[1]] + 1;
                q.add(new int[]{nx, ny});
            }
        }
    }

    static void moveMedusa() {
        for (int d = 0; d < 4; d++) {
            int nx = mx + dx[d];
            int ny = my + dy[d];
            if (isIn(nx, ny) && dist[nx][ny] == dist[mx][my] - 1) {
                mx = nx;
                my = ny;
                break;
            }
        }

        // 같은 칸 전사는 사라짐
        for (int i = warriors.size() - 1; i >= 0; i--) {
            int[] w = warriors.get(i);
            if (w[0] == mx && w[1] == my) warriors.remove(i);
        }
    }

    // 앞으로 a칸, 옆으로 b칸
    static int[] toPos(int d, int a, int b) {
        if (d < 2) return new int[]{mx + dx[d] * a, my + b};
        return new int[]{mx + b, my + dy[d] * a};
    }

    static void hide(int d, int a, int b, boolean[][] hidden) {
        for (int k = 1; a + k < N; k++) {
            int from = b, to = b;
            if (b > 0) to = b + k;
            if (b < 0) from = b - k;
            for (int s = from; s <= to; s++) {
                int[] h = toPos(d, a + k, s);
                if (isIn(h[0], h[1])) hidden[h[0]][h[1]] = true;
            }
        }
    }

    static int watch(int d, boolean[][] seen) {
        boolean[][] hidden = new boolean[N][N];
        int res = 0;

        for (int a = 1; a < N; a++) {
            for (int b = -a; b <= a; b++) {
                int[] p = toPos(d, a, b);
                int x = p[0], y = p[1];
                if (!isIn(x, y)) continue;
                if (hidden[x][y]) continue;

                seen[x][y] = true;
                if (cnt[x][y] > 0) {
                    res += cnt[x][y];
                    hide(d, a, b, hidden);
                }
            }
        }
        return res;
    }

    static void selectSight() {
        cnt = new int[N][N];
        for (int[] w : warriors) cnt[w[0]][w[1]]++;

        stoneCnt = -1;
        for (int d = 0; d < 4; d++) {
            boolean[][] seen = new boolean[N][N];
            int res = watch(d, seen);
            if (res > stoneCnt) {
                stoneCnt = res;
                sight = seen;
            }
        }
    }

    static int getDist(int x, int y) {
        return Math.abs(x - mx) + Math.abs(y - my);
    }

    static void step(int[] w, int start) {
        for (int i = 0; i < 4; i++) {
            int d = (start + i) % 4;
            int nx = w[0] + dx[d];
            int ny = w[1] + dy[d];
            if (!isIn(nx, ny) || sight[nx][ny]) continue;
            if (getDist(nx, ny) < getDist(w[0], w[1])) {
                w[0] = nx;
                w[1] = ny;
                moveSum++;
                return;
            }
        }
    }

    static void moveWarriors() {
        moveSum = 0;
        for (int[] w : warriors) {
            if (sight[w[0]][w[1]]) continue; // 돌
            step(w, 0);
            step(w, 2);
        }
    }

    static void attack() {
        attackCnt = 0;
        ArrayList<int[]> remain = new ArrayList<>();
        for (int[] w : warriors) {
            if (getDist(w[0], w[1]) == 0) attackCnt++;
            else remain.add(w);
        }
        warriors = remain;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        mx = sc.nextInt();
        my = sc.nextInt();
        ex = sc.nextInt();
        ey = sc.nextInt();

        for (int i = 0; i < M; i++) {
            int x = sc.nextInt();
            int y = sc.nextInt();
            warriors.add(new int[]{x, y});
        }

        road = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                road[i][j] = sc.nextInt();
            }
        }

        bfs();
        if (dist[mx][my] == -1) {
            System.out.println(-1);
            return;
        }

        StringBuilder sb = new StringBuilder();
        while (true) {
            moveMedusa();
            if (mx == ex && my == ey) break;

            selectSight();
            moveWarriors();
            attack();
            sb.append(moveSum + " " + stoneCnt + " " + attackCnt + "\n");
        }
        sb.append(0);
        System.out.println(sb);
    }
}
