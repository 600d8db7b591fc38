import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/**
 * Puts a QueensPuzzle through a set of boards. Save this beside your QueensPuzzle.java, then:
 *
 *   javac -encoding UTF-8 -d . QueensPuzzle.java QueensCheck.java
 *   java QueensCheck > queens.txt
 *
 * If your class is in a package, name it: java QueensCheck hw8 > queens.txt
 * Open queens.txt on Quadrille's Check page for queens.
 */
public class QueensCheck {
    // Rows x columns, then each step. Row,column places a queen; "clear" calls clearBoard(); "ask" puts the
    // question early; "other" makes a second, larger board with a queen at 0,0.
    static final String[] CASES = {
        // CASES
    };
    static final String[] QUESTIONS = {"getBoard", "toString", "allQueensSafe"};
    static final int PATIENCE_TICKS = 30, TICK_MILLISECONDS = 100, LONGEST_TEXT = 2000, LONGEST_ERROR = 120;

    final Class<?> type;
    final PrintStream out;
    // Each method that never came back, and what to say of it. It is not called again.
    final Map<String, String> stuck = new ConcurrentHashMap<>();
    volatile Thread worker;
    volatile String calling;
    volatile int calls, done;

    QueensCheck(Class<?> type, PrintStream out) {
        this.type = type;
        this.out = out;
    }

    public static void main(String[] args) throws Exception {
        // System.exit waits for this hook, so a class that calls it only stops its own thread.
        Semaphore finished = new Semaphore(0);
        Runtime.getRuntime().addShutdownHook(new Thread(finished::acquireUninterruptibly));
        try {
            check(args.length == 0 ? "QueensPuzzle" : args[0], System.out);
        } finally {
            finished.release();
        }
        Runtime.getRuntime().halt(0);
    }

    static void check(String name, PrintStream out) throws InterruptedException {
        out.println("QueensCheck format 2");
        for (String path : new String[] {name + ".QueensPuzzle", name}) {
            try {
                new QueensCheck(Class.forName(path, false, QueensCheck.class.getClassLoader()), out).run();
                return;
            } catch (ClassNotFoundException | NoClassDefFoundError absent) {
                // The name may be the class's own.
            }
        }
        out.println("QueensCheck found no class " + ascii(name));
    }

    void run() throws InterruptedException {
        startWorker();
        // Patience is counted in ticks, so a machine that sleeps does not use it up.
        for (int seen = calls, ticks = 0; worker.isAlive(); seen = calls) {
            worker.join(TICK_MILLISECONDS);
            ticks = calls == seen && calling != null ? ticks + 1 : 0;
            if (ticks == PATIENCE_TICKS) {
                StackTraceElement[] trace = worker.getStackTrace();
                boolean exits = Arrays.toString(trace).contains("java.lang.Runtime.exit");
                stuck.put(calling, (exits ? "exits" : "endless") + place(trace));
                startWorker();
            }
        }
        out.println("QueensCheck done: " + done + " cases");
    }

    void startWorker() {
        // What the class prints goes nowhere, and there is nothing for it to read.
        PrintStream nowhere = new PrintStream(new OutputStream() {
            public void write(int ignored) {}
        });
        System.setOut(nowhere);
        System.setErr(nowhere);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        worker = new Thread(this::work);
        worker.setDaemon(true);
        worker.start();
    }

    void work() {
        for (; done < CASES.length; done++) {
            String line = "case " + (done + 1) + ": " + CASES[done], last = "";
            boolean canLook = false;
            for (String question : QUESTIONS) {
                String reply = reply(CASES[done].split(" "), question, canLook);
                canLook |= question.equals("getBoard") && !reply.startsWith("!");
                line += " | " + (reply.equals(last) ? "=" : reply);
                last = reply;
            }
            out.println(line);
            stuck.replaceAll((method, said) -> "skipped");
        }
    }

    // Each question gets a board of its own, so that a method that spoils the board spoils no other's answer.
    String reply(String[] steps, String question, boolean canLook) {
        try {
            int[] size = pair(steps[0]);
            Object puzzle = make(size[0], size[1]);
            for (String step : Arrays.copyOfRange(steps, 1, steps.length)) {
                if (step.equals("clear")) call(puzzle, "clearBoard");
                else if (step.equals("ask")) call(puzzle, question);
                else if (step.equals("other")) call(make(size[0] + 1, size[1] + 1), "placeQueen", 0, 0);
                else call(puzzle, "placeQueen", pair(step));
            }
            String before = canLook ? ask(puzzle, "getBoard") : "";
            String answer = ask(puzzle, question), again = ask(puzzle, question);
            if (canLook && !before.equals(ask(puzzle, "getBoard"))) throw new Lapse(question, "changes");
            if (!answer.equals(again)) throw new Lapse(question, "wavers");
            return answer;
        } catch (Lapse lapse) {
            return lapse.getMessage();
        }
    }

    Object make(int rows, int columns) throws Lapse {
        return call(null, "constructor", rows, columns);
    }

    String ask(Object puzzle, String question) throws Lapse {
        Object answer = call(puzzle, question);
        if (answer == null) throw new Lapse(question, "null");
        if (answer instanceof boolean[][]) return queens((boolean[][]) answer);
        return answer instanceof String ? escape((String) answer) : answer.toString();
    }

    Object call(Object puzzle, String name, int... numbers) throws Lapse {
        if (stuck.containsKey(name)) throw new Lapse(name, stuck.get(name));
        Executable code = find(name, numbers.length);
        Object[] arguments = Arrays.stream(numbers).boxed().toArray();
        calls++;
        calling = name;
        try {
            code.setAccessible(true);
            if (puzzle == null) return ((Constructor<?>) code).newInstance(arguments);
            return ((Method) code).invoke(puzzle, arguments);
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            String said = "threw " + ascii(thrown.toString()) + place(thrown.getStackTrace());
            if (thrown instanceof OutOfMemoryError) stuck.put(name, said);
            throw new Lapse(name, said);
        } finally {
            // A worker that was given up on has been replaced.
            if (Thread.currentThread() != worker) throw new CancellationException();
            calling = null;
        }
    }

    Executable find(String name, int count) throws Lapse {
        List<Executable> named = new ArrayList<>();
        if (name.equals("constructor")) Collections.addAll(named, type.getDeclaredConstructors());
        for (Class<?> owner = type; owner != null && owner != Object.class; owner = owner.getSuperclass()) {
            for (Executable method : owner.getDeclaredMethods()) {
                if (method.getName().equalsIgnoreCase(name)) named.add(method);
            }
        }
        for (Executable code : named) {
            if (fits(code, name, count)) return code;
        }
        String nearest = named.isEmpty() ? "" : " " + ascii(named.get(0).toString().replaceAll("[\\w$]+\\.", ""));
        throw new Lapse(name, "missing" + nearest);
    }

    static boolean fits(Executable code, String name, int count) {
        if (Modifier.isPrivate(code.getModifiers()) || code.getParameterCount() != count) return false;
        for (Class<?> parameter : code.getParameterTypes()) {
            if (parameter != int.class && parameter != Integer.class && parameter != long.class) return false;
        }
        if (code instanceof Constructor) return true;
        Class<?> result = ((Method) code).getReturnType();
        if (name.equals("getBoard") && result != boolean[][].class) return false;
        if (name.equals("allQueensSafe") && result != boolean.class && result != Boolean.class) return false;
        return code.getName().equals(name);
    }

    static int[] pair(String word) {
        return Arrays.stream(word.split("[x,]")).mapToInt(Integer::parseInt).toArray();
    }

    static String queens(boolean[][] board) {
        StringBuilder queens = new StringBuilder();
        for (int row = 0; row < board.length; row++) {
            if (board[row] == null || board[row].length != board[0].length) return "ragged";
            for (int column = 0; column < board[row].length && queens.length() < LONGEST_TEXT; column++) {
                if (board[row][column]) queens.append(" " + row + "," + column);
            }
        }
        return board.length + "x" + (board.length == 0 ? 0 : board[0].length) + queens;
    }

    // One sign for each square and each line end; any other character is % and its code.
    static String escape(String text) {
        String[] pieces = {"\u2588\u2588", "  ", "Qu", "\n", " "};
        StringBuilder escaped = new StringBuilder("'");
        for (int at = 0; at < Math.min(text.length(), LONGEST_TEXT); ) {
            int piece = 0;
            while (piece < pieces.length && !text.startsWith(pieces[piece], at)) piece++;
            if (piece < pieces.length) escaped.append("#.Q/_".charAt(piece));
            else escaped.append('%').append(Integer.toHexString(0x10000 + text.charAt(at)).substring(1));
            at += piece < pieces.length ? pieces[piece].length() : 1;
        }
        return escaped + "'";
    }

    // The innermost line that is the student's own.
    static String place(StackTraceElement[] trace) {
        for (StackTraceElement frame : trace) {
            if (!frame.getClassName().matches("(java|jdk|sun)\\..*|QueensCheck\\b.*") && frame.getLineNumber() > 0) {
                return " @ " + ascii(frame.getFileName() + ":" + frame.getLineNumber());
            }
        }
        return "";
    }

    static String ascii(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_ERROR)).replaceAll("[^ -~]|[|@]", "?").trim();
    }

    @SuppressWarnings("serial")
    static class Lapse extends Exception {
        Lapse(String method, String what) {
            super("!" + method + " " + what);
        }
    }
}
