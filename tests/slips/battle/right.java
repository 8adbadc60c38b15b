import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {

    static class Player {
        int no, x, y, d, s, gun, score;

        Player(int no, int x, int y, int d, int s) {
            this.no = no;
            this.x = x;
            this.y = y;
            this.d = d;
            this.s = s;
        }

        int power() {
            return s + gun;
        }
    }

    static int N, M, K;
    static PriorityQueue<Integer>[][] map;
    static Player[] players;

    // 상 우 하 좌
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        init();

        for (int round = 0; round < K; round++) {
            for (int i = 1; i <= M; i++) {
                Player p = players[i];
                move(p);

                Player enemy = find(p.x, p.y, p.no);
                if (enemy == null) {
                    getGun(p);
                } else {
                    fight(p, enemy);
                }
            }
        }

        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= M; i++) {
            sb.append(players[i].score).append(" ");
        }
        System.out.println(sb);
    }

    @SuppressWarnings("unchecked")
    static void init() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());

        map = new PriorityQueue[N + 2][N + 2];
        for (int i = 0; i < N + 2; i++) {
            for (int j = 0; j < N + 2; j++) {
                map[i][j] = new PriorityQueue<>(Collections.reverseOrder());
            }
        }

        for (int i = 1; i <= N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 1; j <= N; j++) {
                int g = Integer.parseInt(st.nextToken());
                if (g != 0) map[i][j].add(g);
            }
        }

        players = new Player[M + 1];
        for (int i = 1; i <= M; i++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int s = Integer.parseInt(st.nextToken());
            players[i] = new Player(i, x, y, d, s);
        }
    }

    static boolean isOut(int x, int y) {
        return x < 1 || x > N || y < 1 || y > N;
    }

    // (x, y)에 있는 다른 플레이어
    static Player find(int x, int y, int me) {
        for (int i = 1; i <= M; i++) {
            if (i == me) continue;
            if (players[i].x == x && players[i].y == y) return players[i];
        }
        return null;
    }

    static void move(Player p) {
        if (isOut(p.x + dx[p.d], p.y + dy[p.d])) {
            p.d = (p.d + 2) % 4;
        }
        p.x += dx[p.d];
        p.y += dy[p.d];
    }

    // 바닥 총이 더 세면 교체
    static void getGun(Player p) {
        PriorityQueue<Integer> pq = map[p.x][p.y];
        if (pq.isEmpty()) return;

        if (pq.peek() > p.gun) {
            int best = pq.poll();
            if (p.gun != 0) pq.add(p.gun);
            p.gun = best;
        }
    }

    static void fight(Player a, Player b) {
        Player win, lose;
        if (a.power() > b.power() || (a.power() == b.power() && a.s > b.s)) {
            win = a;
            lose = b;
        } else {
            win = b;
            lose = a;
        }

        win.score += win.power() - lose.power();

        // 진 사람은 총을 내려놓고 이동
        if (lose.gun != 0) map[lose.x][lose.y].add(lose.gun);
        lose.gun = 0;
        runAway(lose);

        // 이긴 사람
        getGun(win);
    }

    static void runAway(Player p) {
        int d = p.d;
        for (int i = 0; i < 4; i++) {
            int nx = p.x + dx[d];
            int ny = p.y + dy[d];
            if (isOut(nx, ny) || find(nx, ny, p.no) != null) {
                d = (d + 1) % 4;
                continue;
            }
            p.x = nx;
            p.y = ny;
            p.d = d;
            break;
        }
        getGun(p);
    }
}
