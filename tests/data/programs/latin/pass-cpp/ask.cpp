#include <iostream>
int ask(int low, int high) {
    int k;
    do std::cout << low << "-" << high << " ", std::cin >> k;
    while (k < low || k > high);
    return k;
}
