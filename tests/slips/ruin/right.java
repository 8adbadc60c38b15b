import java.io.*;
import java.util.*;

public class Main {

    static int K, M;
    static int[][] map = new int[5][5];
    static int[] wall;
    static int wIdx;
    static boolean[][] visited;

    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static int bestScore, bestR, bestC, bestAngle;

    static class Point implements Comparable<Point> {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }

        @Override
        public int compareTo(Point o) {
            if (this.c != o.c) return this.c - o.c;
            return o.r - this.r;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        K = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());

        for (int i = 0; i < 5; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 5; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }

        wall = new int[M];
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < M; i++) {
            wall[i] = Integer.parseInt(st.nextToken());
        }

        StringBuilder sb = new StringBuilder();
        for (int t = 0; t < K; t++) {
            // 1. 회전 목표 정하기
            select();
            if (bestScore == 0) break;
            map = rotate(bestR, bestC, bestAngle);

            // 2. 유물 연쇄 획득
            int sum = 0;
            while (true) {
                List<Point> list = search(map);
                if (list.isEmpty()) break;
                sum += list.size();
                refill(list);
            }
            sb.append(sum).append(" ");
        }
        System.out.println(sb.toString().trim());
    }

    static void select() {
        bestScore = 0;
        for (int a = 1; a <= 3; a++) {
            for (int c = 1; c <= 3; c++) {
                for (int r = 1; r <= 3; r++) {
                    int[][] tmp = rotate(r, c, a);
                    int score = search(tmp).size();
                    if (score > bestScore) {
                        bestScore = score;
                        bestR = r;
                        bestC = c;
                        bestAngle = a;
                    }
                }
            }
        }
    }

    static int[][] copy(int[][] src) {
        int[][] res = new int[5][5];
        for (int i = 0; i < 5; i++) {
            res[i] = src[i].clone();
        }
        return res;
    }

    // angle 1: 90도, 2: 180도, 3: 270도
    static int[][] rotate(int r, int c, int angle) {
        int[][] res = copy(map);
        int sr = r - 1;
        int sc = c - 1;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (angle == 1) {
                    res[sr + i][sc + j] = map[sr + 2 - j][sc + i];
                } else if (angle == 2) {
                    res[sr + i][sc + j] = map[sr + 2 - i][sc + 2 - j];
                } else {
                    res[sr + i][sc + j] = map[sr + j][sc + 2 - i];
                }
            }
        }
        return res;
    }

    // 사라질 조각들
    static List<Point> search(int[][] arr) {
        visited = new boolean[5][5];
        List<Point> all = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                if (visited[i][j]) continue;
                List<Point> g = bfs(arr, i, j);
                if (g.size() >= 3) {
                    all.addAll(g);
                }
            }
        }
        return all;
    }

    static List<Point> bfs(int[][] arr, int r, int c) {
        List<Point> g = new ArrayList<>();
        Queue<Point> q = new ArrayDeque<>();
        q.add(new Point(r, c));
        visited[r][c] = true;

        while (!q.isEmpty()) {
            Point cur = q.poll();
            g.add(cur);
            for (int d = 0; d < 4; d++) {
                int nr = cur.r + dr[d];
                int nc = cur.c + dc[d];
                if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
                if (visited[nr][nc] || arr[nr][nc] != arr[r][c]) continue;
                visited[nr][nc] = true;
                q.add(new Point(nr, nc));
            }
        }
        return g;
    }

    // 벽면의 숫자로 채운다
    static void refill(List<Point> list) {
        PriorityQueue<Point> pq = new PriorityQueue<>(list);
        while (!pq.isEmpty()) {
            Point p = pq.poll();
            map[p.r][p.c] = wall[wIdx++];
        }
    }
}
