import java.io.*;
import java.util.*;

public class Main {
    static final int EAST = 0, WEST = 1, SOUTH = 2, NORTH = 3, TOP = 4;
    static int[] dr = {0, 0, 1, -1};
    static int[] dc = {1, -1, 0, 0};
    static int N, M, F;
    static int[] cell;
    static boolean[] covered;
    static int[][] anomalies;
    static List<List<Integer>> adj = new ArrayList<>();
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // 모든 칸에 입력 순서대로 번호를 붙인다
    static int floor(int r, int c) {
        return r * N + c;
    }

    static int face(int f, int r, int c) {
        return N * N + f * M * M + r * M + c;
    }

    static boolean inRange(int r, int c) {
        return r >= 0 && r < N && c >= 0 && c < N;
    }

    static void link(int a, int b) {
        adj.get(a).add(b);
        adj.get(b).add(a);
    }

    static void linkDown(int f, int j, int r, int c) {
        if (inRange(r, c)) adj.get(face(f, M - 1, j)).add(floor(r, c));
    }

    static void build(int x, int y) {
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (r + 1 < N) link(floor(r, c), floor(r + 1, c));
                if (c + 1 < N) link(floor(r, c), floor(r, c + 1));
            }
        }
        for (int f = 0; f < 5; f++) {
            for (int r = 0; r < M; r++) {
                for (int c = 0; c < M; c++) {
                    if (r + 1 < M) link(face(f, r, c), face(f, r + 1, c));
                    if (c + 1 < M) link(face(f, r, c), face(f, r, c + 1));
                }
            }
        }
        for (int j = 0; j < M; j++) {
            link(face(SOUTH, 0, j), face(TOP, M - 1, j));
            link(face(EAST, 0, j), face(TOP, M - 1 - j, M - 1));
            link(face(NORTH, 0, j), face(TOP, 0, M - 1 - j));
            link(face(WEST, 0, j), face(TOP, j, 0));

            link(face(SOUTH, j, M - 1), face(EAST, j, 0));
            link(face(EAST, j, M - 1), face(NORTH, j, 0));
            link(face(NORTH, j, M - 1), face(WEST, j, 0));
            link(face(WEST, j, M - 1), face(SOUTH, j, 0));

            linkDown(SOUTH, j, x + M, y + j);
            linkDown(EAST, j, x + M - 1 - j, y + M);
            linkDown(NORTH, j, x - 1, y + M - 1 - j);
            linkDown(WEST, j, x + j, y - 1);
        }
    }

    static void spread(int turn) {
        for (int[] a : anomalies) {
            if (turn % a[3] != 0) continue;
            int nr = a[0] + dr[a[2]], nc = a[1] + dc[a[2]];
            if (!inRange(nr, nc) || cell[floor(nr, nc)] != 0) continue;
            covered[floor(nr, nc)] = true;
            a[0] = nr;
            a[1] = nc;
        }
    }

    public static void main(String[] args) throws IOException {
        N = nextInt();
        M = nextInt();
        F = nextInt();
        int total = N * N + 5 * M * M;
        cell = new int[total];
        covered = new boolean[total];
        int start = -1, corner = -1;
        for (int i = 0; i < total; i++) {
            cell[i] = nextInt();
            adj.add(new ArrayList<>());
            if (cell[i] == 2) start = i;
            if (cell[i] == 3 && corner == -1) corner = i;
        }
        anomalies = new int[F][4];
        for (int[] a : anomalies) {
            for (int k = 0; k < 4; k++) a[k] = nextInt();
            covered[floor(a[0], a[1])] = true;
        }
        build(corner / N, corner % N);

        boolean[] visited = new boolean[total];
        Queue<Integer> q = new LinkedList<>();
        visited[start] = true;
        q.add(start);
        for (int turn = 1; !q.isEmpty(); turn++) {
            spread(turn);  // 확산이 먼저, 이동은 그다음
            for (int left = q.size(); left > 0; left--) {
                for (int next : adj.get(q.poll())) {
                    if (visited[next] || covered[next] || cell[next] == 1 || cell[next] == 3) continue;
                    if (cell[next] == 4) {
                        System.out.println(turn);
                        System.exit(0);
                    }
                    visited[next] = true;
                    q.add(next);
                }
            }
        }
        System.out.println(-1);
    }
}
