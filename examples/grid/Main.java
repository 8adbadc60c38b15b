// The fewest cells on a path from the top left to the bottom right that may break one wall, or -1.
// Wrong: a cell that was reached by breaking a wall is closed to a path that has broken none.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] wall = new int[n][m];
        for (int[] row : wall) for (int c = 0; c < m; c++) row[c] = in.nextInt();

        int[][] dist = new int[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        dist[0][0] = 1;
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d], c = now[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m || dist[r][c] > 0) continue;
                int broken = now[2] + wall[r][c];
                if (broken > 1) continue;
                dist[r][c] = dist[now[0]][now[1]] + 1;
                queue.add(new int[] {r, c, broken});
            }
        }
        System.out.println(dist[n - 1][m - 1] > 0 ? dist[n - 1][m - 1] : -1);
    }
}
