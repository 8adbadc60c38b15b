import java.io.*;
import java.util.*;

public class Main {
    static class Santa {
        int r, c, score;
        int wake; // 다시 움직일 수 있는 턴
        boolean out;

        Santa(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int N, M, P, C, D;
    static int rr, rc, turn;
    static int[][] map;
    static Santa[] santas;

    // 상우하좌 + 대각선
    static int[] dr = { -1, 0, 1, 0, -1, 1, 1, -1 };
    static int[] dc = { 0, 1, 0, -1, 1, 1, -1, -1 };

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        P = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());

        st = new StringTokenizer(br.readLine());
        rr = Integer.parseInt(st.nextToken());
        rc = Integer.parseInt(st.nextToken());

        map = new int[N + 1][N + 1];
        santas = new Santa[P + 1];
        for (int i = 1; i <= P; i++) {
            st = new StringTokenizer(br.readLine());
            int no = Integer.parseInt(st.nextToken());
            int r = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            santas[no] = new Santa(r, c);
            map[r][c] = no;
        }

        for (turn = 1; turn <= M; turn++) {
            moveRudolph();

            for (int i = 1; i <= P; i++) {
                if (santas[i].out) continue;
                if (santas[i].wake > turn) continue;
                moveSanta(i);
            }

            int cnt = 0;
            for (int i = 1; i <= P; i++) {
                if (!santas[i].out) {
                    santas[i].score++;
                    cnt++;
                }
            }
            if (cnt == 0) break;
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= P; i++) {
            sb.append(santas[i].score).append(" ");
        }
        System.out.println(sb.toString().trim());
    }

    static void moveRudolph() {
        // 가장 가까운 산타
        int min = Integer.MAX_VALUE;
        int tr = 0, tc = 0;
        for (int i = 1; i <= P; i++) {
            Santa s = santas[i];
            if (s.out) continue;
            int d = getDist(rr, rc, s.r, s.c);
            if (d < min || (d == min && s.r > tr) || (d == min && s.r == tr && s.c > tc)) {
                min = d;
                tr = s.r;
                tc = s.c;
            }
        }

        // 8방향 중 제일 가까워지는 방향
        int dir = 0;
        min = Integer.MAX_VALUE;
        for (int k = 0; k < 8; k++) {
            int nr = rr + dr[k];
            int nc = rc + dc[k];
            if (!inRange(nr, nc)) continue;
            int d = getDist(nr, nc, tr, tc);
            if (d < min) {
                min = d;
                dir = k;
            }
        }
        rr += dr[dir];
        rc += dc[dir];

        if (map[rr][rc] > 0) {
            int no = map[rr][rc];
            map[rr][rc] = 0;
            santas[no].score += C;
            santas[no].wake = turn + 2;
            fly(no, dir, C);
        }
    }

    static void moveSanta(int no) {
        Santa s = santas[no];
        int best = getDist(s.r, s.c, rr, rc);
        int dir = -1;
        for (int k = 0; k < 4; k++) {
            int nr = s.r + dr[k];
            int nc = s.c + dc[k];
            if (!inRange(nr, nc) || map[nr][nc] > 0) continue;
            int d = getDist(nr, nc, rr, rc);
            if (d < best) {
                best = d;
                dir = k;
            }
        }
        if (dir == -1) return;

        map[s.r][s.c] = 0;
        s.r += dr[dir];
        s.c += dc[dir];

        if (s.r == rr && s.c == rc) {
            s.score += D;
            s.wake = turn + 2;
            fly(no, (dir + 2) % 4, D);
        } else {
            map[s.r][s.c] = no;
        }
    }

    // 밀려나기 + 연쇄 상호작용
    static void fly(int no, int dir, int power) {
        int r = rr + dr[dir] * power;
        int c = rc + dc[dir] * power;
        int cur = no;

        while (cur != 0) {
            if (!inRange(r, c)) {
                santas[cur].out = true;
                break;
            }
            int next = map[r][c];
            map[r][c] = cur;
            santas[cur].r = r;
            santas[cur].c = c;

            cur = next;
            r += dr[dir];
            c += dc[dir];
        }
    }

    static int getDist(int r1, int c1, int r2, int c2) {
        return (r1 - r2) * (r1 - r2) + (c1 - c2) * (c1 - c2);
    }

    static boolean inRange(int r, int c) {
        return r >= 1 && r <= N && c >= 1 && c <= N;
    }
}
