import java.util.Arrays;

/** Keeps an array, and walks outwards from each queen. */
public class QueensPuzzle {
    private static final String DARK = "██", LIGHT = "  ", QUEEN = "Qu";
    private int rows, cols;
    private boolean[][] board;

    public QueensPuzzle(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        board = new boolean[rows][cols];
    }

    public boolean[][] getBoard() { return board; }

    public void placeQueen(int row, int col) { board[row][col] = true; }

    public void clearBoard() {
        for (int i = 0; i < rows; i++) Arrays.fill(board[i], false);
    }

    public boolean allQueensSafe() {
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < cols; x++)
                if (board[y][x] && (sees(y, x, 0, 1) || sees(y, x, 1, 0) || sees(y, x, 1, 1) || sees(y, x, 1, -1))) return false;
        return true;
    }

    private boolean sees(int y, int x, int down, int right) {
        for (int far = 1; ; far++) {
            int v = y + far * down, h = x + far * right;
            if (v >= rows || h < 0 || h >= cols) return false;
            if (board[v][h]) return true;
        }
    }

    public String toString() {
        String text = "";
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) text += board[r][c] ? QUEEN : (r + c) % 2 == 0 ? DARK : LIGHT;
            text += "\n";
        }
        return text;
    }
}
