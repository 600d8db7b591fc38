import java.util.*;

/** Keeps a list, and compares each pair of queens. */
class QueensPuzzle {
    final int height, width;
    List<int[]> queens = new ArrayList<>();

    QueensPuzzle(int rows, int columns) { height = rows; width = columns; }

    boolean has(int row, int column) { return queens.stream().anyMatch(q -> q[0] == row && q[1] == column); }

    boolean[][] getBoard() {
        boolean[][] copy = new boolean[height][width];
        for (int[] q : queens) copy[q[0]][q[1]] = true;
        return copy;
    }

    boolean placeQueen(int row, int column) { return !has(row, column) && queens.add(new int[] {row, column}); }

    void clearBoard() { queens.clear(); }

    Boolean allQueensSafe() {
        for (int i = 0; i < queens.size(); i++) {
            for (int j = i + 1; j < queens.size(); j++) {
                int down = Math.abs(queens.get(i)[0] - queens.get(j)[0]), across = Math.abs(queens.get(i)[1] - queens.get(j)[1]);
                if (down == 0 || across == 0 || down == across) return false;
            }
        }
        return true;
    }

    public String toString() {
        StringJoiner lines = new StringJoiner("\n");
        for (int row = 0; row < height; row++) {
            StringBuilder line = new StringBuilder();
            boolean isDark = row % 2 == 0;
            for (int column = 0; column < width; column++, isDark = !isDark) line.append(has(row, column) ? "Qu" : isDark ? "\u2588\u2588" : "  ");
            lines.add(line);
        }
        return lines.toString();
    }
}
