// The fewest moves of a rook between two free cells of a board with '#' obstacles, or -1.
// Wrong: a slide stops at any cell seen before, even one that this same move count reached.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Fast {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] board = new char[n][];
        for (int r = 0; r < n; r++) board[r] = in.next().toCharArray();
        int sr = in.nextInt() - 1, sc = in.nextInt() - 1;
        int tr = in.nextInt() - 1, tc = in.nextInt() - 1;

        int[][] moves = new int[n][m];
        for (int[] row : moves) Arrays.fill(row, -1);
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        moves[sr][sc] = 0;
        queue.add(new int[] {sr, sc});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d], c = now[1] + DC[d];
                while (r >= 0 && r < n && c >= 0 && c < m && board[r][c] == '.' && moves[r][c] < 0) {
                    moves[r][c] = moves[now[0]][now[1]] + 1;
                    queue.add(new int[] {r, c});
                    r += DR[d];
                    c += DC[d];
                }
            }
        }
        System.out.println(moves[tr][tc]);
    }
}
