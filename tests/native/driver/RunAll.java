import java.io.PrintStream;

/** Runs the driver on the class in each package, in one JVM, and writes PACKAGE.txt. */
public class RunAll {
    public static void main(String[] packages) throws Exception {
        for (String name : packages) {
            try (PrintStream out = new PrintStream(name + ".txt")) {
                QueensCheck.check(name, out);
            }
        }
    }
}
