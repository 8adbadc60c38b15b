import java.util.*;
import java.io.*;

public class Main {
    static final int E = 0, W = 1, S = 2, NO = 3, TOP = 4, FLOOR = 5;

    static int N, M, F;
    static int[][][] board = new int[6][][];
    static boolean[][] infected;
    static int baseX = -1, baseY = -1;
    static List<Strange> list = new ArrayList<>();

    // 동서남북
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};

    static int[] LEFT = {S, NO, W, E};
    static int[] RIGHT = {NO, S, E, W};

    static class Pos {
        int f, x, y;

        Pos(int f, int x, int y) {
            this.f = f;
            this.x = x;
            this.y = y;
        }
    }

    static class Strange {
        int x, y, d, v;
        boolean stop;
    }

    static boolean inRange(int x, int y, int size) {
        return x >= 0 && y >= 0 && x < size && y < size;
    }

    // 면을 넘어가는 경우까지 처리, 못 가면 null
    static Pos getNext(Pos p, int d) {
        int nx = p.x + dx[d];
        int ny = p.y + dy[d];

        if (p.f == FLOOR) {
            if (!inRange(nx, ny, N)) return null;
            return new Pos(FLOOR, nx, ny);
        }

        if (inRange(nx, ny, M)) return new Pos(p.f, nx, ny);

        if (p.f == TOP) {
            if (d == 0) return new Pos(E, 0, M - 1 - p.x);
            if (d == 1) return new Pos(W, 0, p.x);
            if (d == 2) return new Pos(S, 0, p.y);
            return new Pos(NO, 0, M - 1 - p.y);
        }

        if (ny < 0) return new Pos(LEFT[p.f], p.x, M - 1);
        if (ny >= M) return new Pos(RIGHT[p.f], p.x, 0);

        if (nx < 0) {
            if (p.f == E) return new Pos(TOP, M - 1 - p.y, M - 1);
            if (p.f == W) return new Pos(TOP, p.y, 0);
            if (p.f == S) return new Pos(TOP, M - 1, p.y);
            return new Pos(TOP, 0, M - 1 - p.y);
        }

        // 바닥으로 내려감
        int fx, fy;
        if (p.f == E) {
            fx = baseX + M - 1 - p.y;
            fy = baseY + M;
        } else if (p.f == W) {
            fx = baseX + p.y;
            fy = baseY - 1;
        } else if (p.f == S) {
            fx = baseX + M;
            fy = baseY + p.y;
        } else {
            fx = baseX - 1;
            fy = baseY + M - 1 - p.y;
        }
        if (!inRange(fx, fy, N)) return null;
        return new Pos(FLOOR, fx, fy);
    }

    // 시간 이상 현상 확산
    static void spread(int time) {
        for (Strange s : list) {
            if (s.stop) continue;
            if (time % s.v != 0) continue;

            int nx = s.x + dx[s.d];
            int ny = s.y + dy[s.d];
            if (!inRange(nx, ny, N) || board[FLOOR][nx][ny] != 0) {
                s.stop = true;
                continue;
            }

            infected[nx][ny] = true;
            s.x = nx;
            s.y = ny;
        }
    }

    static int bfs(Pos start) {
        boolean[][][] visited = new boolean[6][N][N];
        Queue<Pos> q = new ArrayDeque<>();
        q.add(start);
        visited[start.f][start.x][start.y] = true;

        int time = 0;
        while (!q.isEmpty()) {
            time++;
            spread(time);

            int size = q.size();
            for (int i = 0; i < size; i++) {
                Pos cur = q.poll();

                for (int d = 0; d < 4; d++) {
                    Pos next = getNext(cur, d);
                    if (next == null) continue;
                    if (visited[next.f][next.x][next.y]) continue;

                    int val = board[next.f][next.x][next.y];
                    if (val == 1 || val == 3) continue;
                    if (next.f == FLOOR && infected[next.x][next.y]) continue;
                    if (val == 4) return time;

                    visited[next.f][next.x][next.y] = true;
                    q.add(next);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        F = sc.nextInt();

        board[FLOOR] = new int[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                board[FLOOR][i][j] = sc.nextInt();
                if (board[FLOOR][i][j] == 3 && baseX == -1) {
                    baseX = i;
                    baseY = j;
                }
            }
        }

        Pos start = null;
        for (int f = 0; f < 5; f++) {
            board[f] = new int[M][M];
            for (int i = 0; i < M; i++) {
                for (int j = 0; j < M; j++) {
                    board[f][i][j] = sc.nextInt();
                    if (board[f][i][j] == 2) start = new Pos(f, i, j);
                }
            }
        }

        infected = new boolean[N][N];
        for (int i = 0; i < F; i++) {
            Strange s = new Strange();
            s.x = sc.nextInt();
            s.y = sc.nextInt();
            s.d = sc.nextInt();
            s.v = sc.nextInt();
            infected[s.x][s.y] = true;
            list.add(s);
        }

        System.out.println(bfs(start));
    }
}
