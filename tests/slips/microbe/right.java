import java.util.*;
import java.io.*;

public class Main {

	static int N, Q;
	static int[][] board;
	static boolean[][] visited;
	static int[] area, piece;
	static int[] dx = { -1, 0, 1, 0 };
	static int[] dy = { 0, 1, 0, -1 };

	static class Group implements Comparable<Group> {
		int id;
		int minX = 99, minY = 99, maxX = -1, maxY = -1;
		ArrayList<int[]> cells = new ArrayList<>();

		Group(int id) {
			this.id = id;
		}

		void add(int x, int y) {
			cells.add(new int[] { x, y });
			minX = Math.min(minX, x);
			minY = Math.min(minY, y);
			maxX = Math.max(maxX, x);
			maxY = Math.max(maxY, y);
		}

		@Override
		public int compareTo(Group o) {
			if (cells.size() == o.cells.size()) return id - o.id;
			return o.cells.size() - cells.size();
		}
	}

	public static void main(String[] args) throws Exception {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		Q = sc.nextInt();
		board = new int[N][N];
		area = new int[Q + 1];
		piece = new int[Q + 1];

		StringBuilder sb = new StringBuilder();
		for (int t = 1; t <= Q; t++) {
			int r1 = sc.nextInt();
			int c1 = sc.nextInt();
			int r2 = sc.nextInt();
			int c2 = sc.nextInt();

			// 투입
			for (int i = r1; i < r2; i++) {
				for (int j = c1; j < c2; j++) {
					board[i][j] = t;
				}
			}

			ArrayList<Group> groups = collect();
			moveAll(groups);
			sb.append(score(t)).append("\n");
		}
		System.out.print(sb);
	}

	static boolean inRange(int x, int y) {
		return x >= 0 && y >= 0 && x < N && y < N;
	}

	static Group bfs(int x, int y) {
		Group g = new Group(board[x][y]);
		Queue<int[]> q = new ArrayDeque<>();
		q.offer(new int[] { x, y });
		visited[x][y] = true;

		while (!q.isEmpty()) {
			int[] cur = q.poll();
			g.add(cur[0], cur[1]);
			for (int d = 0; d < 4; d++) {
				int nx = cur[0] + dx[d];
				int ny = cur[1] + dy[d];
				if (!inRange(nx, ny) || visited[nx][ny]) continue;
				if (board[nx][ny] != g.id) continue;
				visited[nx][ny] = true;
				q.offer(new int[] { nx, ny });
			}
		}
		return g;
	}

	// 살아남은 무리 모으기
	static ArrayList<Group> collect() {
		visited = new boolean[N][N];
		Arrays.fill(piece, 0);
		ArrayList<Group> list = new ArrayList<>();

		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				if (board[i][j] == 0 || visited[i][j]) continue;
				piece[board[i][j]]++;
				list.add(bfs(i, j));
			}
		}

		for (int i = list.size() - 1; i >= 0; i--) {
			if (piece[list.get(i).id] >= 2) list.remove(i);
		}
		return list;
	}

	static boolean check(int[][] next, Group g, int x, int y) {
		for (int[] c : g.cells) {
			if (next[c[0] - g.minX + x][c[1] - g.minY + y] != 0) return false;
		}
		return true;
	}

	static boolean place(int[][] next, Group g) {
		int w = g.maxX - g.minX + 1;
		int h = g.maxY - g.minY + 1;

		for (int x = 0; x + w <= N; x++) {
			for (int y = 0; y + h <= N; y++) {
				if (!check(next, g, x, y)) continue;
				for (int[] c : g.cells) {
					next[c[0] - g.minX + x][c[1] - g.minY + y] = g.id;
				}
				return true;
			}
		}
		return false;
	}

	// 새 용기로 옮기기
	static void moveAll(ArrayList<Group> groups) {
		int[][] next = new int[N][N];
		Collections.sort(groups);

		for (Group g : groups) {
			if (place(next, g)) {
				area[g.id] = g.cells.size();
			}
		}
		board = next;
	}

	// 인접한 쌍의 넓이 곱
	static int score(int t) {
		boolean[][] adj = new boolean[Q + 1][Q + 1];

		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				if (board[i][j] == 0) continue;
				for (int d = 0; d < 4; d++) {
					int ni = i + dx[d];
					int nj = j + dy[d];
					if (!inRange(ni, nj)) continue;
					adj[board[i][j]][board[ni][nj]] = true;
				}
			}
		}

		int sum = 0;
		for (int a = 1; a <= t; a++) {
			for (int b = a + 1; b <= t; b++) {
				if (adj[a][b]) sum += area[a] * area[b];
			}
		}
		return sum;
	}
}
