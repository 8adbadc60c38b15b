import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

/**
 * Stands for a generator's Random, and records or replays its draws. draws.py has the protocol,
 * but here each draw is printed at once, between marks of its own: the generator may exit, or
 * close its output, at any time. This is Java 8.
 */
public class BanryeRandom extends Random {
    private static final String MARK = "\0draws\0";
    private static final int MOST_RECORDED = 300_000, ZEROS = 3, CALLERS = 4;
    private static final long FLOAT_STEPS = 1L << 53;

    private static final String[] HEAD;
    private static final Map<Long, ArrayDeque<Long>> LISTS = new HashMap<>();
    private static final BanryeRandom SHARED = new BanryeRandom();
    private static int count;
    /** What the next double will be multiplied by, or 0. */
    private static long wholes;

    static {
        Iterator<String> lines = new BufferedReader(new InputStreamReader(System.in)).lines().iterator();
        HEAD = lines.hasNext() ? lines.next().split(" ") : null;
        while (lines.hasNext()) {
            StringTokenizer words = new StringTokenizer(lines.next());
            ArrayDeque<Long> list = new ArrayDeque<>();
            LISTS.put(Long.parseLong(words.nextToken()), list);
            while (words.hasMoreTokens()) list.add(new java.math.BigInteger(words.nextToken()).longValue());
            list.addAll(Collections.nCopies(ZEROS, 0L));
        }
    }

    /** Random's constructor sets it, so it has no initializer. */
    private Random plain;

    public BanryeRandom() {}

    public BanryeRandom(long seed) {
        super(seed);
    }

    @Override
    public synchronized void setSeed(long seed) {
        plain = new Random(seed);
    }

    /** The line of the call, and those of its nearest callers. Each call stands on a line of its own. */
    private static long site() {
        long site = 0;
        int callers = 0;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            if (name.contains("Banrye") || name.startsWith("java.") || name.startsWith("jdk.") || name.startsWith("sun.")) continue;
            site = (site * 1_000_000_007 + name.hashCode()) * 65_537 + frame.getLineNumber();
            if (++callers == CALLERS) break;
        }
        return site & Long.MAX_VALUE;
    }

    private static synchronized long draw(long value, long low, long high) {
        // A line that is no draw says that there were too many.
        if (++count > MOST_RECORDED) {
            if (count == MOST_RECORDED + 1) System.out.print(MARK + "more\n" + MARK);
            return value;
        }
        long site = site();
        if (HEAD != null) {
            if (count > Integer.parseInt(HEAD[0])) throw new Error("a retry loop that the replayed values never satisfy");
            if (!LISTS.containsKey(site)) LISTS.put(site, new ArrayDeque<>(Collections.nCopies(ZEROS, 0L)));
            Long number = LISTS.get(site).poll();
            if (number != null) value = HEAD[1].equals("offsets") ? atOffset(number, low, high) : Math.min(Math.max(number, low), high);
        }
        System.out.print(MARK + site + " " + value + " " + low + " " + high + "\n" + MARK);
        return value;
    }

    private static long atOffset(long offset, long low, long high) {
        long simplest = Math.min(Math.max(0, low), high), span = high - low + 1;
        return span > 0 ? low + Math.floorMod(simplest - low + offset, span) : Math.min(Math.max(simplest + offset, low), high);
    }

    /** `end` itself is left out. */
    private static double draw(double value, double low, double end) {
        long step = Math.min((long) ((value - low) / (end - low) * FLOAT_STEPS), FLOAT_STEPS - 1);
        long drawn = draw(step, 0, FLOAT_STEPS - 1);
        double replayed = low + (end - low) * ((double) drawn / FLOAT_STEPS);
        return drawn != step && replayed < end ? replayed : value;
    }

    @Override
    public int nextInt() {
        return (int) draw(plain.nextInt(), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    @Override
    public int nextInt(int end) {
        return (int) draw(plain.nextInt(end), 0, end - 1);
    }

    // Java 8 has the ranges only as streams, which give the same numbers.
    public int nextInt(int low, int end) {
        return (int) draw(plain.ints(1, low, end).sum(), low, end - 1);
    }

    @Override
    public long nextLong() {
        return draw(plain.nextLong(), Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public long nextLong(long end) {
        return nextLong(0, end);
    }

    public long nextLong(long low, long end) {
        return draw(plain.longs(1, low, end).sum(), low, end - 1);
    }

    @Override
    public double nextDouble() {
        double value = plain.nextDouble();
        long factor = wholes, whole = (long) (value * factor);
        wholes = 0;
        if (factor == 0) return draw(value, 0.0, 1.0);
        long drawn = draw(whole, 0, factor - 1);
        return drawn == whole ? value : (drawn + 0.5) / factor;
    }

    public double nextDouble(double end) {
        return nextDouble(0, end);
    }

    public double nextDouble(double low, double end) {
        return draw(plain.doubles(1, low, end).sum(), low, end);
    }

    @Override
    public float nextFloat() {
        return Math.min((float) draw(plain.nextFloat(), 0.0, 1.0), Math.nextDown(1f));
    }

    @Override
    public boolean nextBoolean() {
        return draw(plain.nextBoolean() ? 1 : 0, 0, 1) == 1;
    }

    /** For ThreadLocalRandom. */
    public static BanryeRandom current() {
        return SHARED;
    }

    /** For Math.random. */
    public static double random() {
        return SHARED.nextDouble();
    }

    /** Says that only the whole part of the next double's product with `factor` matters. Returns 1. */
    public static double scaled(double factor) {
        wholes = factor >= 1 && factor < FLOAT_STEPS / 4 && factor == Math.rint(factor) ? (long) factor : 0;
        return 1;
    }

    public static void shuffle(List<?> items) {
        shuffle(items, SHARED);
    }

    /** Each item draws its rank. Ties keep their order, so zeros shuffle nothing. */
    public static <T> void shuffle(List<T> items, Random source) {
        List<T> old = new ArrayList<>(items);
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < old.size(); i++) order.add(i);
        Collections.shuffle(order, source instanceof BanryeRandom ? ((BanryeRandom) source).plain : source);
        long[] ranks = new long[old.size()];
        for (int i = 0; i < ranks.length; i++) ranks[order.get(i)] = i;
        for (int i = 0; i < ranks.length; i++) ranks[i] = draw(ranks[i], 0, MOST_RECORDED) << 32 | i;
        Arrays.sort(ranks);
        ListIterator<T> place = items.listIterator();
        for (long rank : ranks) {
            place.next();
            place.set(old.get((int) rank));
        }
    }
}
