package omok.warm;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Makes a class call Driver.exit in place of System.exit, which Java 24 and later cannot intercept.
 * Calls name their method through the constant pool (section 4.4 of the JVM's specification), so
 * only the pool changes.
 */
final class Exits {
  /** Where the count of constants is. They follow it, numbered from 1. */
  private static final int COUNT_AT = 8;
  private static final byte TEXT = 1;
  private static final byte LONG = 5;
  private static final byte DOUBLE = 6;
  private static final byte CLASS = 7;
  private static final byte METHOD = 10;
  /** For each tag, the bytes that follow it. A text's own bytes come after those. */
  private static final int[] SIZES = {
      0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private final ByteBuffer file;
  /** For each constant, where its bytes start, after the tag. */
  private final int[] starts;
  private int poolEnd = COUNT_AT + 2;

  private Exits(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    starts = new int[file.getChar(COUNT_AT)];
    for (int constant = 1; constant < starts.length; constant++) {
      byte tag = file.get(poolEnd);
      starts[constant] = poolEnd + 1;
      poolEnd += 1 + SIZES[tag] + (tag == TEXT ? field(constant, 0) : 0);
      // A long or a double takes up two places in the pool.
      constant += tag == LONG || tag == DOUBLE ? 1 : 0;
    }
  }

  /** Adds two constants, the driver's name and its class, and points System.exit at the second. */
  static byte[] redirect(byte[] bytes) {
    Exits pool = new Exits(bytes);
    int count = pool.starts.length;
    for (int constant = 1; constant < count; constant++) {
      if (pool.isSystemExit(constant)) {
        pool.file.putChar(pool.starts[constant], (char) (count + 1));
      }
    }
    pool.file.putChar(COUNT_AT, (char) (count + 2));
    byte[] name = Driver.class.getName().replace('.', '/').getBytes(StandardCharsets.UTF_8);
    ByteBuffer changed = ByteBuffer.allocate(bytes.length + name.length + 6);
    changed.put(bytes, 0, pool.poolEnd);
    changed.put(TEXT).putChar((char) name.length).put(name).put(CLASS).putChar((char) count);
    return changed.put(bytes, pool.poolEnd, bytes.length - pool.poolEnd).array();
  }

  private boolean isSystemExit(int constant) {
    return starts[constant] > 0 && file.get(starts[constant] - 1) == METHOD
        && nameOf(field(constant, 0)).equals("java/lang/System")
        && nameOf(field(constant, 1)).equals("exit");
  }

  /** One of a constant's two-byte fields. */
  private int field(int constant, int index) {
    return file.getChar(starts[constant] + 2 * index);
  }

  /** The text that a constant's first field points to. */
  private String nameOf(int constant) {
    int text = field(constant, 0);
    return new String(file.array(), starts[text] + 2, field(text, 0), StandardCharsets.UTF_8);
  }
}
