import java.util.*;

public class Gen {
    public static void main(String[] args) {
        Random rnd = new Random(Long.parseLong(args[0]));
        int n = rnd.nextInt(500) + 1;
        List<Integer> p = new ArrayList<>();
        for (int i = 1; i <= n; i++) p.add(i);
        Collections.shuffle(p, rnd);
        StringJoiner line = new StringJoiner(" ");
        for (int x : p) line.add(String.valueOf(x));
        System.out.println(n);
        System.out.println(line);
    }
}
