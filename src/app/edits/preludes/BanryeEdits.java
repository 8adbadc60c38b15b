/** Goes after a Java program with switched edits. switched.rs says what it does. This is Java 8. */
final class BanryeEdits {
    static int edit;
    private static final boolean[] SITES = new boolean[1 << 14];
    private static long fuel;
    private static long tank = 32;

    static {
        try (java.io.InputStream file = new java.io.FileInputStream("banrye.edit")) {
            byte[] bytes = new byte[file.available()];
            new java.io.DataInputStream(file).readFully(bytes);
            java.lang.String[] words = new java.lang.String(bytes, "UTF-8").split(" ");
            fuel = Long.parseLong(words[0]);
            edit = Integer.parseInt(words[1]);
            for (int i = 2; i < words.length; i++) SITES[Integer.parseInt(words[i])] = true;
        } catch (java.io.IOException e) {
            throw new Error(e);
        }
    }

    static boolean at(int site) {
        if (!SITES[site]) return false;
        if (edit >= 0) return true;
        SITES[site] = false;
        System.err.println("\nbanrye site " + site);
        return false;
    }

    static boolean burn() {
        if (--fuel >= 0) return true;
        if (edit >= 0) System.exit(1);
        fuel = tank *= 2;
        System.err.println("\nbanrye fuel " + 2 * tank);
        return true;
    }
}
