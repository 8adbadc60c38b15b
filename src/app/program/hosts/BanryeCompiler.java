import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/**
 * Keeps javac warm. host.rs has the protocol. A request's input is javac's arguments, one to a
 * line, and the reply has only its exit code. This is Java 8.
 */
public final class BanryeCompiler {
    private static final String EXERCISE = "import java.io.*; import java.util.*; class Exercise {"
        + " void run(List<int[]> all) { for (int[] one : all) all.sort((a, b) -> a[0] - one[0]); } }";
    private static final int EXERCISES = 3;

    private static int compile(String... arguments) {
        OutputStream unread = new ByteArrayOutputStream();
        return ToolProvider.getSystemJavaCompiler().run(null, unread, unread, arguments);
    }

    public static void main(String[] args) throws IOException {
        System.out.print("ready\n");
        System.out.flush();
        Path exercise = Files.write(new File("Exercise.java").toPath(), EXERCISE.getBytes("UTF-8"));
        for (int i = 0; i < EXERCISES; i++) compile(exercise.toString());

        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        while (true) {
            StringBuilder head = new StringBuilder();
            for (int c = requests.read(); c != '\n'; c = requests.read()) {
                if (c < 0) return;
                head.append((char) c);
            }
            byte[] input = new byte[Integer.parseInt(head.toString().trim())];
            requests.readFully(input);
            System.out.print(compile(new String(input, StandardCharsets.UTF_8).split("\n")) + " 0\n");
            System.out.flush();
        }
    }
}
