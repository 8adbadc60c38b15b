import java.util.*;

public class Main {
	static int n, q;
	static int[][] dish;
	static int[] area;
	static boolean[][] visit;
	static int[] dx = { 0, 1, 0, -1 };
	static int[] dy = { 1, 0, -1, 0 };

	static class Group implements Comparable<Group> {
		int id;
		int minX = 100, minY = 100, maxX = -1, maxY = -1;
		List<int[]> cells = new ArrayList<>();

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
			if (cells.size() != o.cells.size())
				return o.cells.size() - cells.size();
			return id - o.id;
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		q = sc.nextInt();
		dish = new int[n][n];
		area = new int[q + 1];

		for (int id = 1; id <= q; id++) {
			int x1 = sc.nextInt();
			int y1 = sc.nextInt();
			int x2 = sc.nextInt();
			int y2 = sc.nextInt();

			// 1. 미생물 투입
			for (int x = x1; x < x2; x++)
				for (int y = y1; y < y2; y++)
					dish[x][y] = id;

			// 2. 배양 용기 이동
			transfer(collect());

			// 3. 실험 결과 기록
			System.out.println(record());
		}
	}

	static boolean outOfRange(int x, int y) {
		return x < 0 || y < 0 || x >= n || y >= n;
	}

	static void dfs(int x, int y, Group g) {
		visit[x][y] = true;
		g.add(x, y);
		for (int d = 0; d < 4; d++) {
			int nx = x + dx[d];
			int ny = y + dy[d];
			if (outOfRange(nx, ny) || visit[nx][ny])
				continue;
			if (dish[nx][ny] == g.id)
				dfs(nx, ny, g);
		}
	}

	// 한 덩어리로 남은 무리만 모은다
	static PriorityQueue<Group> collect() {
		visit = new boolean[n][n];
		int[] pieces = new int[q + 1];
		List<Group> found = new ArrayList<>();

		for (int i = 0; i < n; i++) {
			for (int j = 0; j < n; j++) {
				if (dish[i][j] == 0 || visit[i][j])
					continue;
				Group g = new Group(dish[i][j]);
				dfs(i, j, g);
				pieces[g.id]++;
				found.add(g);
			}
		}

		PriorityQueue<Group> pq = new PriorityQueue<>();
		for (Group g : found) {
			if (pieces[g.id] == 1) {
				pq.add(g);
				area[g.id] = g.cells.size();
			}
		}
		return pq;
	}

	static void transfer(PriorityQueue<Group> pq) {
		int[][] next = new int[n][n];
		while (!pq.isEmpty()) {
			Group g = pq.poll();
			place(next, g);
		}
		dish = next;
	}

	static void place(int[][] next, Group g) {
		int w = g.maxX - g.minX + 1;
		int h = g.maxY - g.minY + 1;

		for (int x = 0; x + w <= n; x++) {
			for (int y = 0; y + h <= n; y++) {
				if (!fits(next, g, x - g.minX, y - g.minY))
					continue;
				for (int[] c : g.cells)
					next[c[0] - g.minX + x][c[1] - g.minY + y] = g.id;
				return;
			}
		}
	}

	static boolean fits(int[][] next, Group g, int sx, int sy) {
		for (int[] c : g.cells) {
			if (next[c[0] + sx][c[1] + sy] != 0)
				return false;
		}
		return true;
	}

	static int record() {
		boolean[][] adj = new boolean[q + 1][q + 1];
		for (int x = 0; x < n; x++) {
			for (int y = 0; y < n; y++) {
				// 위, 오른쪽만 보면 됨
				for (int d = 0; d < 2; d++) {
					int nx = x + dx[d];
					int ny = y + dy[d];
					if (outOfRange(nx, ny))
						continue;
					int a = dish[x][y];
					int b = dish[nx][ny];
					adj[a][b] = true;
					adj[b][a] = true;
				}
			}
		}

		int sum = 0;
		for (int a = 1; a <= q; a++) {
			for (int b = a + 1; b <= q; b++) {
				if (adj[a][b])
					sum += area[a] * area[b];
			}
		}
		return sum;
	}
}
