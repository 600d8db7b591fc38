import java.io.PrintStream;

/**
 * Puts a QueensPuzzle through a set of boards. Save this beside your QueensPuzzle.java, then:
 *
 *   javac -encoding UTF-8 QueensPuzzle.java QueensCheck.java
 *   java QueensCheck > queens.txt
 *
 * Open queens.txt on Quadrille's Check page for queens.
 */
public class QueensCheck {
    // Rows x columns, then each row,column to place a queen on. "clear" calls clearBoard().
    static final String[] CASES = {
        // CASES
    };

    public static void main(String[] args) throws Exception {
        PrintStream out = new PrintStream(System.out, true, "UTF-8");
        out.println("QueensCheck format 1");
        for (int index = 0; index < CASES.length; index++) {
            out.println();
            out.println("case " + (index + 1) + ": " + CASES[index]);
            try {
                run(CASES[index].split(" "), out);
            } catch (Throwable thrown) {
                out.println();
                out.println("crash: " + thrown);
            }
        }
        out.println();
        out.println("QueensCheck done: " + CASES.length + " cases");
    }

    static void run(String[] words, PrintStream out) throws Exception {
        String[] size = words[0].split("x");
        QueensPuzzle puzzle = new QueensPuzzle(Integer.parseInt(size[0]), Integer.parseInt(size[1]));
        for (int index = 1; index < words.length; index++) {
            if (words[index].equals("clear")) {
                puzzle.clearBoard();
            } else {
                String[] square = words[index].split(",");
                puzzle.placeQueen(Integer.parseInt(square[0]), Integer.parseInt(square[1]));
            }
        }
        String board = puzzle.toString();
        boolean isSafe = puzzle.allQueensSafe();
        out.println();
        out.println("board:");
        out.println(board);
        out.println("allQueensSafe: " + isSafe);
    }
}
