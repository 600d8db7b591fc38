#include <iomanip>
#include <iostream>
#include "ask.h"
int main() {
    int n = ask(3, 99), f = ask(1, n);
    for (int r = 0; r < n; r++, std::cout << '\n')
        for (int c = 0; c < n; c++) std::cout << std::setw(2) << (f - 1 + r + c) % n + 1 << ' ';
    return 1;
}
