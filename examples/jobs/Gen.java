import java.io.PrintWriter;
import java.util.Random;

public class Gen {
    static Random random = new Random();

    static int between(int lo, int hi) {
        return lo + (int) (random.nextDouble() * (hi - lo + 1));
    }

    public static void main(String[] args) {
        random.setSeed(Long.parseLong(args[0]));
        PrintWriter out = new PrintWriter(System.out);
        int t = 1 + random.nextInt(10);
        out.println(t);
        while (t-- > 0) {
            int n = between(1, 50);
            int maxLength = random.nextBoolean() ? 100 : 1000;
            out.println(n);
            for (int i = 0; i < n; i++) out.println(between(1, maxLength) + " " + between(1, 5000));
        }
        out.close();
    }
}
