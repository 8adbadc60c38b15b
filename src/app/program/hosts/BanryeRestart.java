import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Puts a class's statics back as they began, so that it can run again with what the JIT has
 * compiled. That is many times as fast as to load it anew. This is Java 8.
 */
final class BanryeRestart {
    /** As long as the initializer's own name, so that no other byte moves. */
    private static final String INITIALIZER = "$clinit$";

    /**
     * Makes a class file's initializer a plain method, and the fields that it sets not final.
     * `at` has the place of each constant, and the pool ends at `end`.
     */
    static void prepare(ByteBuffer file, int[] at, int end) {
        for (int entry : at) {
            if (entry != 0 && file.get(entry) == 1 && text(file, entry).equals("<clinit>")) {
                byte[] name = INITIALIZER.getBytes(StandardCharsets.UTF_8);
                System.arraycopy(name, 0, file.array(), entry + 3, name.length);
            }
        }
        int place = end + 8 + 2 * file.getChar(end + 6);
        int fields = file.getChar(place);
        for (place += 2; fields > 0; fields--) {
            int flags = place;
            int attributes = file.getChar(place + 6);
            boolean isConstant = false;
            for (place += 8; attributes > 0; attributes--) {
                isConstant |= text(file, at[file.getChar(place)]).equals("ConstantValue");
                place += 6 + file.getInt(place + 2);
            }
            if (!isConstant) file.putChar(flags, (char) (file.getChar(flags) & ~Modifier.FINAL));
        }
    }

    private static String text(ByteBuffer file, int entry) {
        return new String(file.array(), entry + 3, file.getChar(entry + 1), StandardCharsets.UTF_8);
    }

    /** Whether a class that was not prepared could carry anything from one run to the next. */
    static boolean keepsState(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            int flags = field.getModifiers();
            boolean isFixed = Modifier.isFinal(flags) && field.getType().isPrimitive();
            if (Modifier.isStatic(flags) && !isFixed && !field.isSynthetic()) return true;
        }
        return false;
    }

    /** For a class that was prepared. It must be called before its first run too. */
    static void restart(Class<?> type) throws ReflectiveOperationException {
        for (Field field : type.getDeclaredFields()) {
            int flags = field.getModifiers();
            if (!Modifier.isStatic(flags) || Modifier.isFinal(flags)) continue;
            field.setAccessible(true);
            field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
        for (Method method : type.getDeclaredMethods()) {
            if (!method.getName().equals(INITIALIZER)) continue;
            method.setAccessible(true);
            method.invoke(null);
        }
    }
}
