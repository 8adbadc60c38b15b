import java.io.*;
import java.util.*;

public class Main {

    static class Leader implements Comparable<Leader> {
        int r, c, kind, power;

        Leader(int r, int c, int kind, int power) {
            this.r = r;
            this.c = c;
            this.kind = kind;
            this.power = power;
        }

        @Override
        public int compareTo(Leader o) {
            if (this.kind != o.kind) return this.kind - o.kind;
            if (this.power != o.power) return o.power - this.power;
            if (this.r != o.r) return this.r - o.r;
            return this.c - o.c;
        }
    }

    static int N, T;
    static int[][] F; // 민트 4, 초코 2, 우유 1
    static int[][] B;
    static boolean[][] visited;
    static boolean[][] shield;
    static PriorityQueue<Leader> pq = new PriorityQueue<>();
    static StringBuilder sb = new StringBuilder();

    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        T = Integer.parseInt(st.nextToken());

        F = new int[N][N];
        B = new int[N][N];
        shield = new boolean[N][N];

        for (int i = 0; i < N; i++) {
            String s = br.readLine().trim();
            for (int j = 0; j < N; j++) {
                char ch = s.charAt(j);
                if (ch == 'T') F[i][j] = 4;
                else if (ch == 'C') F[i][j] = 2;
                else F[i][j] = 1;
            }
        }
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                B[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        for (int t = 0; t < T; t++) {
            lunch();
            dinner();
            record();
        }
        System.out.print(sb);
    }

    static boolean isOut(int r, int c) {
        return r < 0 || c < 0 || r >= N || c >= N;
    }

    // 아침 +1, 점심 -1 은 상쇄되므로 대표자에게만 그룹 크기를 더한다
    static void lunch() {
        visited = new boolean[N][N];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                if (!visited[i][j]) bfs(i, j);
            }
        }
    }

    static void bfs(int sr, int sc) {
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{sr, sc});
        visited[sr][sc] = true;

        int size = 0;
        int lr = sr, lc = sc;

        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int r = cur[0];
            int c = cur[1];
            size++;

            if (B[r][c] > B[lr][lc]) {
                lr = r;
                lc = c;
            } else if (B[r][c] == B[lr][lc]) {
                if (r < lr || (r == lr && c < lc)) {
                    lr = r;
                    lc = c;
                }
            }

            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d];
                int nc = c + dc[d];
                if (isOut(nr, nc) || visited[nr][nc]) continue;
                if (F[nr][nc] != F[sr][sc]) continue;
                visited[nr][nc] = true;
                q.add(new int[]{nr, nc});
            }
        }

        B[lr][lc] += size;
        pq.add(new Leader(lr, lc, Integer.bitCount(F[lr][lc]), B[lr][lc]));
    }

    static void dinner() {
        for (int i = 0; i < N; i++) Arrays.fill(shield[i], false);

        while (!pq.isEmpty()) {
            Leader now = pq.poll();
            if (shield[now.r][now.c]) continue; // 방어 상태

            int dir = now.power % 4;
            int x = now.power - 1;
            int type = F[now.r][now.c];
            B[now.r][now.c] = 1;

            int r = now.r;
            int c = now.c;
            while (true) {
                r += dr[dir];
                c += dc[dir];
                if (isOut(r, c) || x <= 0) break;
                if (F[r][c] == type) continue;

                shield[r][c] = true;
                if (x > B[r][c]) {
                    F[r][c] = type;
                    x -= B[r][c] + 1;
                    B[r][c]++;
                } else {
                    F[r][c] |= type;
                    B[r][c] += x;
                    x = 0;
                }
            }
        }
    }

    static void record() {
        int[] sum = new int[8];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                sum[F[i][j]] += B[i][j];
            }
        }
        int[] order = {7, 6, 5, 3, 1, 2, 4};
        for (int i = 0; i < 7; i++) {
            sb.append(sum[order[i]]);
            sb.append(i == 6 ? "\n" : " ");
        }
    }
}
