package cs.hw;
// José's square: ½ of the marks
public class Square {
    public static void main(String... args) throws Exception {
        var in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        System.out.print("Order 1 2 3? ");
        int n = Integer.parseInt(in.readLine().trim());
        for (int r = 0; r < n; r++, System.out.println())
            for (int c = 0; c < n; c++) System.out.print(Walk.at(n, r + 1, c + 1) + "\t");
        System.out.println("Magic number = " + n * (n * n + 1) / 2);
        System.out.println("Press Enter to close");
        in.readLine();
    }
}
