import java.io.*;
import java.util.*;

public class Main {
    static class Person {
        int x, y;

        Person(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static int N, M, K;
    static int[][] map;
    static List<Person> list = new ArrayList<>();
    static int ex, ey;
    static int sx, sy, len;
    static int ans = 0;

    public static void main(String[] args) throws IOException {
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

        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            list.add(new Person(x, y));
        }

        st = new StringTokenizer(br.readLine());
        ex = Integer.parseInt(st.nextToken());
        ey = Integer.parseInt(st.nextToken());

        while (K-- > 0) {
            move();
            escape();
            if (list.isEmpty()) break;

            findSquare();
            rotateMap();
            rotatePeople();
            rotateExit();
        }

        StringBuilder sb = new StringBuilder();
        sb.append(ans).append("\n");
        sb.append(ex).append(" ").append(ey);
        System.out.println(sb);
    }

    // 참가자 이동
    static void move() {
        for (Person p : list) {
            if (p.x != ex) {
                int nx = p.x < ex ? p.x + 1 : p.x - 1;
                if (map[nx][p.y] == 0) {
                    p.x = nx;
                    ans++;
                    continue;
                }
            }

            if (p.y != ey) {
                int ny = p.y < ey ? p.y + 1 : p.y - 1;
                if (map[p.x][ny] == 0) {
                    p.y = ny;
                    ans++;
                }
            }
        }
    }

    // 탈출 처리
    static void escape() {
        for (int i = list.size() - 1; i >= 0; i--) {
            Person p = list.get(i);
            if (p.x == ex && p.y == ey) {
                list.remove(i);
            }
        }
    }

    // 참가자마다 정사각형을 만들어 보고 비교
    static void findSquare() {
        len = 100;
        sx = 100;
        sy = 100;

        for (Person p : list) {
            int l = Math.max(Math.abs(p.x - ex), Math.abs(p.y - ey)) + 1;
            int x = Math.max(p.x, ex) - l + 1;
            int y = Math.max(p.y, ey) - l + 1;
            if (x < 1) x = 1;
            if (y < 1) y = 1;

            if (better(l, x, y)) {
                len = l;
                sx = x;
                sy = y;
            }
        }
    }

    static boolean better(int l, int x, int y) {
        if (l != len) return l < len;
        if (x != sx) return x < sx;
        return y < sy;
    }

    static boolean inSquare(int x, int y) {
        return x >= sx && x < sx + len && y >= sy && y < sy + len;
    }

    // 시계방향 90도
    static void rotateMap() {
        int[][] tmp = new int[N + 1][N + 1];

        for (int i = 0; i < len; i++) {
            for (int j = 0; j < len; j++) {
                int val = map[sx + i][sy + j];
                if (val > 0) val--;
                tmp[sx + j][sy + len - 1 - i] = val;
            }
        }

        for (int i = sx; i < sx + len; i++) {
            for (int j = sy; j < sy + len; j++) {
                map[i][j] = tmp[i][j];
            }
        }
    }

    static void rotatePeople() {
        for (Person p : list) {
            if (!inSquare(p.x, p.y)) continue;
            int ox = p.x - sx;
            int oy = p.y - sy;
            p.x = sx + oy;
            p.y = sy + len - 1 - ox;
        }
    }

    static void rotateExit() {
        int ox = ex - sx;
        int oy = ey - sy;
        ex = sx + oy;
        ey = sy + len - 1 - ox;
    }
}
