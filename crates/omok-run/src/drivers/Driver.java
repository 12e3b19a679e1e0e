package omok.warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Properties;

/** Runs a Java solution once for each board, in one process. warm.rs states the protocol. */
public final class Driver {
  private static final InputStream STDIN = new FileInputStream(FileDescriptor.in);
  private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
  private static String marker;
  private static volatile boolean hasFailed;

  /** Takes the folder of the solution's classes, its main class, and the marker. */
  public static void main(String[] args) throws IOException, InterruptedException {
    marker = args[2];
    InputStream requests = new FileInputStream(FileDescriptor.err);
    Properties properties = System.getProperties();
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> stop(thrown));
    while (requests.read() >= 0) {
      hasFailed = false;
      System.setProperties((Properties) properties.clone());
      System.setIn(new Input());
      System.setOut(new PrintStream(new BufferedOutputStream(new Output(STDOUT)), true));
      System.setErr(new PrintStream(new Output(null)));
      run(new Loader(Paths.get(args[0])), args[1]);
      STDOUT.write((marker + (hasFailed ? 1 : 0)).getBytes(StandardCharsets.UTF_8));
    }
  }

  /** What the solution calls in place of System.exit. */
  public static void exit(int code) {
    hasFailed |= code != 0;
    try {
      STDOUT.write((marker + "x").getBytes(StandardCharsets.UTF_8));
    } catch (IOException closed) {
      System.exit(1);
    }
    throw new ExitCalled();
  }

  private static void stop(Throwable thrown) {
    hasFailed |= !(thrown instanceof ExitCalled);
  }

  /** Calls main, and waits for every thread that it starts. */
  private static void run(ClassLoader loader, String mainClass) throws InterruptedException {
    Thread[] threads = {new Thread(() -> callMain(loader, mainClass), "main"), null};
    threads[0].start();
    threads[0].join();
    // This thread is the first in the list, so any more are the solution's. A daemon among them
    // cannot be stopped.
    while (Thread.enumerate(threads) > 1) {
      if (threads[1].isDaemon()) {
        System.exit(1);
      }
      threads[1].join();
    }
  }

  private static void callMain(ClassLoader loader, String mainClass) {
    try {
      Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException wrapped) {
      stop(wrapped.getCause());
    } catch (ReflectiveOperationException other) {
      stop(other);
    }
  }

  /** An Error, so that a solution's catch of Exception lets it by. */
  private static final class ExitCalled extends Error {
    private static final long serialVersionUID = 1;
  }

  /** Standard input, which stays open for the next run when the solution closes it. */
  private static final class Input extends BufferedInputStream {
    Input() {
      super(STDIN);
    }

    @Override
    public void close() {
      in = null;
    }
  }

  /** Passes bytes on, if it has a target. */
  private static final class Output extends OutputStream {
    private final OutputStream target;

    Output(OutputStream target) {
      this.target = target;
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      if (target != null) {
        target.write(bytes, start, length);
      }
    }
  }

  /** Loads the solution's classes anew, so that their static fields start afresh. */
  private static final class Loader extends ClassLoader {
    private final Path folder;

    Loader(Path folder) {
      super(ClassLoader.getSystemClassLoader().getParent());
      this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(Driver.class.getName())) {
        return Driver.class;
      }
      try {
        byte[] file = Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"));
        byte[] changed = Exits.redirect(file);
        return defineClass(name, changed, 0, changed.length);
      } catch (IOException unreadable) {
        throw new ClassNotFoundException(name, unreadable);
      }
    }
  }
}
