import java.util.*;

public class Main {
    static class Golem {
        int r, c, d;

        Golem(int r, int c, int d) {
            this.r = r;
            this.c = c;
            this.d = d;
        }
    }

    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static int R, C, K;
    static int[][] owner;
    static Golem[] golems;
    static boolean[] visited;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        K = sc.nextInt();
        owner = new int[R + 2][C + 2];
        golems = new Golem[K + 1];
        visited = new boolean[K + 1];

        int answer = 0;
        for (int id = 1; id <= K; id++) {
            Golem g = new Golem(-1, sc.nextInt(), sc.nextInt());
            fall(g);
            if (g.r - 1 < 1) {
                owner = new int[R + 2][C + 2];
                continue;
            }
            golems[id] = g;
            owner[g.r][g.c] = id;
            for (int k = 0; k < 4; k++) owner[g.r + DR[k]][g.c + DC[k]] = id;
            Arrays.fill(visited, false);
            answer += walk(id);
        }
        System.out.println(answer);
    }

    // 중심이 (r, c)일 때 네 팔이 모두 들어가는지
    static boolean fits(int r, int c) {
        if (c < 2 || c > C - 1 || r > R - 1) return false;
        for (int k = 0; k < 4; k++) {
            int nr = r + DR[k], nc = c + DC[k];
            if (nr >= 1 && owner[nr][nc] != 0) return false;
        }
        return true;
    }

    static void fall(Golem g) {
        while (true) {
            if (fits(g.r + 1, g.c)) {
                g.r++;
            } else if (fits(g.r, g.c - 1) && fits(g.r + 1, g.c - 1)) {
                g.r++;
                g.c--;
                g.d = (g.d + 3) % 4;
            } else if (fits(g.r, g.c + 1) && fits(g.r + 1, g.c + 1)) {
                g.r++;
                g.c++;
                g.d = (g.d + 1) % 4;
            } else {
                return;
            }
        }
    }

    // 출구에 닿은 골렘을 따라 이동
    static int walk(int id) {
        visited[id] = true;
        Golem g = golems[id];
        int best = g.r + 1;
        int er = g.r + DR[g.d], ec = g.c + DC[g.d];
        for (int k = 0; k < 4; k++) {
            int next = owner[er + DR[k]][ec + DC[k]];
            if (next != 0 && !visited[next]) best = Math.max(best, walk(next));
        }
        return best;
    }
}
