package cs.hw;
class Walk {
    static int at(int n, int r, int c) { return n * ((r + c - 1 + n / 2) % n) + (r + 2 * c - 2) % n + 1; }
}
