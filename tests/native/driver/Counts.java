/** Counts the queens on each line as they are placed. */
public class QueensPuzzle {
    private boolean[][] board;
    private int[] inRow, inColumn, falling, rising;
    private boolean isSafe;

    public QueensPuzzle(int rows, int columns) { reset(rows, columns); }

    private void reset(int rows, int columns) {
        board = new boolean[rows][columns];
        inRow = new int[rows];
        inColumn = new int[columns];
        falling = new int[rows + columns];
        rising = new int[rows + columns];
        isSafe = true;
    }

    public boolean[][] getBoard() { return board; }

    public void placeQueen(int r, int c) {
        if (board[r][c]) return;
        board[r][c] = true;
        if (inRow[r]++ + inColumn[c]++ + falling[r - c + inColumn.length]++ + rising[r + c]++ > 0) isSafe = false;
    }

    public void clearBoard() { reset(board.length, board[0].length); }

    public boolean allQueensSafe() { return isSafe; }

    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) text.append(board[r][c] ? "Qu" : r % 2 == c % 2 ? "██" : "  ");
            text.append(System.lineSeparator());
        }
        return text.toString();
    }
}
