package codetree.samsung;

import java.io.*;
import java.util.*;

public class Main {
    static int K, M;
    static int[][] map = new int[5][5];
    static Queue<Integer> wall = new ArrayDeque<>();
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        K = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        for (int r = 0; r < 5; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < 5; c++) map[r][c] = Integer.parseInt(st.nextToken());
        }
        st = new StringTokenizer(br.readLine());
        for (int i = 0; i < M; i++) wall.add(Integer.parseInt(st.nextToken()));

        StringBuilder sb = new StringBuilder();
        for (int turn = 0; turn < K; turn++) {
            int[][] next = explore();
            if (next == null) break;
            map = next;
            int total = 0;
            while (true) {
                boolean[][] gone = new boolean[5][5];
                int value = mark(map, gone);
                if (value == 0) break;
                total += value;
                fill(gone);
            }
            sb.append(total).append(' ');
        }
        System.out.println(sb);
    }

    // 우선순위: 가치 > 각도 > 열 > 행
    static int[][] explore() {
        int[][] best = null;
        int bestValue = 0;
        for (int angle = 90; angle <= 270; angle += 90) {
            for (int c = 0; c < 3; c++) {
                for (int r = 0; r < 3; r++) {
                    int[][] turned = rotate(r, c, angle);
                    int value = mark(turned, new boolean[5][5]);
                    if (value > bestValue) {
                        bestValue = value;
                        best = turned;
                    }
                }
            }
        }
        return best;
    }

    static int[][] rotate(int sr, int sc, int angle) {
        int[][] res = new int[5][];
        for (int r = 0; r < 5; r++) res[r] = map[r].clone();
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                int piece = map[sr + i][sc + j];
                if (angle == 90) res[sr + j][sc + 2 - i] = piece;
                else if (angle == 180) res[sr + 2 - i][sc + 2 - j] = piece;
                else res[sr + 2 - j][sc + i] = piece;
            }
        }
        return res;
    }

    static int mark(int[][] arr, boolean[][] gone) {
        boolean[][] visited = new boolean[5][5];
        int value = 0;
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                if (visited[i][j]) continue;
                List<int[]> group = new ArrayList<>();
                Queue<int[]> q = new ArrayDeque<>();
                visited[i][j] = true;
                q.add(new int[] {i, j});
                while (!q.isEmpty()) {
                    int[] cur = q.poll();
                    group.add(cur);
                    for (int d = 0; d < 4; d++) {
                        int nr = cur[0] + dr[d], nc = cur[1] + dc[d];
                        if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
                        if (visited[nr][nc] || arr[nr][nc] != arr[i][j]) continue;
                        visited[nr][nc] = true;
                        q.add(new int[] {nr, nc});
                    }
                }
                if (group.size() >= 3) {
                    value += group.size();
                    for (int[] p : group) gone[p[0]][p[1]] = true;
                }
            }
        }
        return value;
    }

    static void fill(boolean[][] gone) {
        for (int c = 0; c < 5; c++) {
            for (int r = 4; r >= 0; r--) {
                if (gone[r][c]) map[r][c] = wall.poll();
            }
        }
    }
}
