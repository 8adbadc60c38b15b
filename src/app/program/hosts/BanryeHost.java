import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Keeps a JVM warm, and runs a main class once for each request. host.rs has the protocol.
 * Each run has a class loader of its own, so its statics are fresh, unless all of them are in
 * classes that it is told to restart. This is Java 8.
 */
public final class BanryeHost {
    private static final long STACK = 256L << 20;
    private static final long POLL_MILLIS = 5;
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    /** From JDK 25 on, `main` need not be public or static, and need have no parameter. */
    private static final boolean HAS_ANY_MAIN = Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
    private static final Input INPUT = new Input();
    private static File folder;
    /** The classes whose statics are reset for each run, in this order. */
    private static List<String> restarted;
    private static Loader loader;
    private static volatile Output output;

    /** Unwinds a program that has ended. */
    private static final class Ended extends Error {
        Ended() {
            super(null, null, false, false);
        }
    }

    /** The standard input of every run. */
    private static final class Input extends ByteArrayInputStream {
        Input() {
            super(new byte[0]);
        }

        synchronized void fill(byte[] bytes) {
            buf = bytes;
            count = bytes.length;
            pos = mark = 0;
        }
    }

    /** One run's standard output and status. Once there is a status, nothing changes either. */
    private static final class Output extends OutputStream {
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        final long limit;
        String status;

        Output(long limit) {
            this.limit = limit;
        }

        synchronized boolean isOpen() {
            return status == null;
        }

        synchronized void end(String how) {
            if (status == null) status = how;
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] b, int offset, int length) {
            if (bytes.size() + (long) length > limit) end("output");
            if (status != null) throw new Ended();
            bytes.write(b, offset, length);
        }
    }

    private static final class Loader extends ClassLoader {
        private final Deque<Class<?>> unchecked = new ConcurrentLinkedDeque<>();
        private volatile boolean isReusable = !restarted.isEmpty();

        boolean mayRunAgain() {
            while (isReusable && !unchecked.isEmpty()) isReusable = !BanryeRestart.keepsState(unchecked.pop());
            return isReusable;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                byte[] code = CLASSES.get(name);
                if (code == null) {
                    File file = new File(folder, name.replace('.', '/') + ".class");
                    code = patch(Files.readAllBytes(file.toPath()), restarted.contains(name));
                    CLASSES.put(name, code);
                }
                Class<?> defined = defineClass(name, code, 0, code.length);
                if (isReusable && !restarted.contains(name)) unchecked.add(defined);
                return defined;
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }

        /** The program's own classes are not looked for elsewhere first, which is slow. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!CLASSES.containsKey(name)) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    /** Called in place of System.exit. */
    public static void exit(int code) {
        output.end(Integer.toString(code & 255));
        throw new Ended();
    }

    /** Points the constant for System.exit at this class, which is added to the pool's end. */
    private static byte[] patch(byte[] code, boolean isRestarted) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(8);
        int[] at = new int[count];
        int end = 10;
        for (int i = 1; i < count; i++) {
            at[i] = end;
            switch (code[end]) {
                case 1: end += 3 + file.getChar(end + 1); break;
                case 5: case 6: end += 9; i++; break;
                case 7: case 8: case 16: case 19: case 20: end += 3; break;
                case 15: end += 4; break;
                default: end += 5;
            }
        }
        for (int entry : at) {
            boolean isMethod = entry != 0 && code[entry] == 10;
            if (isMethod
                    && nameOf(file, at, entry + 1).equals("java/lang/System")
                    && nameOf(file, at, entry + 3).equals("exit")) {
                file.putChar(entry + 1, (char) (count + 1));
            }
        }
        if (isRestarted) BanryeRestart.prepare(file, at, end);
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(code, 0, end);
        patched.writeByte(1);
        patched.writeUTF("BanryeHost");
        patched.writeByte(7);
        patched.writeShort(count);
        patched.write(code, end, code.length - end);
        return bytes.toByteArray();
    }

    /** The name in the class, or name-and-type, constant whose number is at `place`. */
    private static String nameOf(ByteBuffer file, int[] at, int place) {
        int text = at[file.getChar(at[file.getChar(place)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }

    /** The method `main` with these parameters that a class has or inherits, or null. */
    private static Method anyMain(Class<?> type, Class<?>... parameters) {
        for (; type != null; type = type.getSuperclass()) {
            try {
                Method main = type.getDeclaredMethod("main", parameters);
                if (!Modifier.isPrivate(main.getModifiers()) && main.getReturnType() == void.class) return main;
            } catch (NoSuchMethodException e) {
                // A superclass may have it.
            }
        }
        return null;
    }

    private static void callMain(Class<?> type, String[] args) throws ReflectiveOperationException {
        Method main = HAS_ANY_MAIN ? anyMain(type, String[].class) : type.getMethod("main", String[].class);
        if (main == null) main = anyMain(type);
        Object receiver = null;
        if (HAS_ANY_MAIN && !Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(receiver, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    /** `IO.readln` has one reader for the JVM's life, which may hold the rest of the last input. */
    private static void dropUnreadLines() throws ReflectiveOperationException {
        INPUT.fill(new byte[0]);
        Method readLine = Class.forName("java.lang.IO").getMethod("readln");
        while (readLine.invoke(null) != null) {}
    }

    private static void run(String mainClass, String[] args) throws InterruptedException {
        String status = "0";
        try {
            if (loader == null || !loader.mayRunAgain()) loader = new Loader();
            for (String name : restarted) BanryeRestart.restart(loader.loadClass(name));
            callMain(loader.loadClass(mainClass), args);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            status = e.getCause() instanceof OutOfMemoryError ? "memory" : "crash";
            if (output.status == null && e.getCause() != null) {
                System.err.print("Exception in thread \"main\" ");
                e.getCause().printStackTrace();
            }
        } catch (OutOfMemoryError e) {
            status = "memory";
        } catch (Throwable e) {
            status = "crash";
        }
        Thread.interrupted();
        for (Thread other; output.status == null && (other = otherThread()) != null; ) other.join(1);
        output.end(status);
    }

    /** A thread of the program that would keep a JVM of its own from ending. */
    private static Thread otherThread() {
        Thread[] threads = new Thread[Thread.activeCount() + 4];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) return thread;
        }
        return null;
    }

    private static void serve(String mainClass, long limit) throws Exception {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(System.in));
        OutputStream replies = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        OutputStream errors = new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)) {
            @Override
            public void close() {}
        };
        replies.write("ready\n".getBytes());
        while (true) {
            replies.flush();
            StringBuilder line = new StringBuilder();
            for (int b; (b = requests.readUnsignedByte()) != '\n'; ) line.append((char) b);
            // The signal to stop the last run.
            if (line.length() == 0) continue;
            String[] words = line.toString().trim().split(" ");
            byte[] input = new byte[Integer.parseInt(words[0])];
            requests.readFully(input);

            output = new Output(limit);
            System.setIn(INPUT);
            if (HAS_ANY_MAIN) dropUnreadLines();
            INPUT.fill(input);
            // Buffered as the real one is, so that what a program never flushes is lost here too.
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
            System.setErr(new PrintStream(errors, true, "UTF-8"));
            run(mainClass, Arrays.copyOfRange(words, 1, words.length));
            replies.write((output.status + " " + output.bytes.size() + "\n").getBytes());
            output.bytes.writeTo(replies);
        }
    }

    /** Ends a run that is over its time. If that cannot be done, the JVM halts. */
    private static void stop(Thread thread, Output run) {
        // The program sleeps, or has other threads, which would go on.
        boolean waits = thread.getState() != Thread.State.RUNNABLE;
        if (waits || thread.getThreadGroup().activeCount() > 1) Runtime.getRuntime().halt(1);
        StackTraceElement[] stack = thread.getStackTrace();
        // Stopping the JDK's own code could break it for later runs, so wait for the next poll.
        if (stack.length == 0 || !CLASSES.containsKey(stack[0].getClassName())) return;
        synchronized (run) {
            if (!run.isOpen()) return;
            run.end("crash");
            try {
                Thread.class.getMethod("stop").invoke(thread);
            } catch (ReflectiveOperationException e) {
                Runtime.getRuntime().halt(1);
            }
        }
    }

    /** Takes the folder of the classes, the main class, the most bytes of output, and any classes to restart. */
    public static void main(String[] args) throws Exception {
        folder = new File(args[0]);
        restarted = Arrays.asList(args).subList(3, args.length);
        // Not a lambda, since the first one slows the JVM's start.
        Runnable server = new Runnable() {
            @Override
            public void run() {
                try {
                    serve(args[1], Long.parseLong(args[2]));
                } catch (Throwable end) {
                    Runtime.getRuntime().halt(1);
                }
            }
        };
        Thread thread = new Thread(new ThreadGroup("program"), server, "main", STACK);
        thread.start();
        FileInputStream signals = new FileInputStream(FileDescriptor.in);
        for (; thread.isAlive(); thread.join(POLL_MILLIS)) {
            Output run = output;
            // No request comes during a run, so bytes that arrive within one are the signal to stop.
            if (run != null && run.isOpen() && signals.available() > 0 && run.isOpen()) stop(thread, run);
        }
    }
}
