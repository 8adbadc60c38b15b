import java.io.*;
import java.util.*;

public class Main {

    static class Runner {
        int r, c;
        boolean out;

        Runner(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int N, M, K;
    static int[][] map;
    static Runner[] runners;
    static int exitR, exitC;
    static int moveSum, outCnt;
    static int sqR, sqC, sqLen; // 회전할 정사각형

    public static void main(String[] args) throws IOException {
        init();

        for (int time = 1; time <= K; time++) {
            move();
            if (outCnt == M) break;

            findSquare();
            rotateMap();
            rotateRunners();
            rotateExit();
        }

        StringBuilder sb = new StringBuilder();
        sb.append(moveSum).append("\n");
        sb.append(exitR).append(" ").append(exitC);
        System.out.println(sb);
    }

    static void init() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());

        map = new int[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= N; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        runners = new Runner[M];
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            runners[i] = new Runner(r, c);
        }

        st = new StringTokenizer(br.readLine());
        exitR = Integer.parseInt(st.nextToken());
        exitC = Integer.parseInt(st.nextToken());
    }

    // 참가자 이동
    static void move() {
        for (Runner p : runners) {
            if (p.out) continue;

            int dr = Integer.compare(exitR, p.r);
            int dc = Integer.compare(exitC, p.c);

            if (dr != 0 && map[p.r + dr][p.c] == 0) {
                p.r += dr;
                moveSum++;
            } else if (dc != 0 && map[p.r][p.c + dc] == 0) {
                p.c += dc;
                moveSum++;
            }

            if (p.r == exitR && p.c == exitC) {
                p.out = true;
                outCnt++;
            }
        }
    }

    // 참가자마다 정사각형을 만들어 보고 제일 좋은 것 선택
    static void findSquare() {
        sqLen = Integer.MAX_VALUE;

        for (int i = 0; i < M; i++) {
            Runner p = runners[i];
            if (p.out) continue;

            int len = Math.max(Math.abs(p.r - exitR), Math.abs(p.c - exitC)) + 1;
            int r = Math.max(1, Math.max(p.r, exitR) - len + 1);
            int c = Math.max(1, Math.max(p.c, exitC) - len + 1);

            if (isBetter(len, r, c)) {
                sqLen = len;
                sqR = r;
                sqC = c;
            }
        }
    }

    static boolean isBetter(int len, int r, int c) {
        if (len != sqLen) return len < sqLen;
        if (r != sqR) return r < sqR;
        return c < sqC;
    }

    static void rotateMap() {
        int[][] copy = new int[N + 1][];
        for (int i = 0; i <= N; i++) {
            copy[i] = map[i].clone();
        }

        for (int i = 0; i < sqLen; i++) {
            for (int j = 0; j < sqLen; j++) {
                int v = copy[sqR + i][sqC + j];
                if (v > 0) v--; // 내구도 감소
                map[sqR + j][sqC + sqLen - 1 - i] = v;
            }
        }
    }

    static boolean inSquare(int r, int c) {
        return r >= sqR && r < sqR + sqLen && c >= sqC && c < sqC + sqLen;
    }

    static void rotateRunners() {
        for (Runner p : runners) {
            if (p.out || !inSquare(p.r, p.c)) continue;

            int i = p.r - sqR;
            int j = p.c - sqC;
            p.r = sqR + j;
            p.c = sqC + sqLen - 1 - i;
        }
    }

    static void rotateExit() {
        int i = exitR - sqR;
        int j = exitC - sqC;
        exitR = sqR + j;
        exitC = sqC + sqLen - 1 - i;
    }
}
