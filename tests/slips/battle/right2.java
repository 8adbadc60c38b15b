import java.io.*;
import java.util.*;

public class Main {

    static class Player {
        int r, c, dir, stat, gun;

        Player(int r, int c, int dir, int stat) {
            this.r = r;
            this.c = c;
            this.dir = dir;
            this.stat = stat;
            this.gun = 0;
        }
    }

    static int N, M, K;
    static PriorityQueue<Integer>[][] map;
    static Player[] players;
    static int[] score;

    // 북 동 남 서
    static int[] dr = { -1, 0, 1, 0 };
    static int[] dc = { 0, 1, 0, -1 };

    public static void main(String[] args) throws IOException {
        init();

        for (int round = 0; round < K; round++) {
            for (int i = 0; i < M; i++) {
                turn(i);
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < M; i++) {
            sb.append(score[i]).append(" ");
        }
        System.out.println(sb.toString().trim());
    }

    @SuppressWarnings("unchecked")
    static void init() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());

        map = new PriorityQueue[N + 1][N + 1];
        for (int i = 1; i <= N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= N; j++) {
                map[i][j] = new PriorityQueue<>(Collections.reverseOrder());
                int g = Integer.parseInt(st.nextToken());
                if (g != 0) map[i][j].add(g);
            }
        }

        players = new Player[M];
        score = new int[M];
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            players[i] = new Player(r, c, d, s);
        }
    }

    static void turn(int idx) {
        Player p = players[idx];
        int nr = p.r + dr[p.dir];
        int nc = p.c + dc[p.dir];

        // 벽이면 뒤돌기
        if (isOut(nr, nc)) {
            p.dir = (p.dir + 2) % 4;
            nr = p.r + dr[p.dir];
            nc = p.c + dc[p.dir];
        }

        int enemy = findPlayer(nr, nc);
        p.r = nr;
        p.c = nc;

        if (enemy == -1) {
            changeGun(p);
        } else {
            battle(idx, enemy);
        }
    }

    static void battle(int a, int b) {
        int sumA = players[a].stat + players[a].gun;
        int sumB = players[b].stat + players[b].gun;

        int win, lose;
        if (sumA > sumB || (sumA == sumB && players[a].stat > players[b].stat)) {
            win = a;
            lose = b;
        } else {
            win = b;
            lose = a;
        }

        score[win] += Math.abs(sumA - sumB);

        runAway(players[lose]);
        changeGun(players[win]);
    }

    // 패자: 총 내려놓고 빈 칸 찾을 때까지 오른쪽으로 회전
    static void runAway(Player p) {
        if (p.gun != 0) {
            map[p.r][p.c].add(p.gun);
        }
        p.gun = 0;

        while (true) {
            int tr = p.r + dr[p.dir];
            int tc = p.c + dc[p.dir];

            if (isOut(tr, tc) || findPlayer(tr, tc) != -1) {
                p.dir = (p.dir + 1) % 4;
                continue;
            }

            p.r = tr;
            p.c = tc;
            break;
        }

        changeGun(p);
    }

    static void changeGun(Player p) {
        PriorityQueue<Integer> pq = map[p.r][p.c];
        if (pq.isEmpty()) return;

        if (p.gun != 0) pq.add(p.gun);
        p.gun = pq.poll();
    }

    // 없으면 -1
    static int findPlayer(int r, int c) {
        for (int i = 0; i < M; i++) {
            if (players[i].r == r && players[i].c == c) {
                return i;
            }
        }
        return -1;
    }

    static boolean isOut(int r, int c) {
        return r < 1 || r > N || c < 1 || c > N;
    }
}
