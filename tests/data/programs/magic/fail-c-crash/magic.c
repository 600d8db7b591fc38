#include <stdio.h>
int a[99][99];
int main(void) {
    int n, r = 0, c;
    printf("n = ");
    scanf("%d", &n);
    c = n / 2;
    for (int k = 1; k <= n * n; k++) {
        a[r * 99999999][c] = k;
        if (k % n == 0) r++;
        else r = (r + n - 1) % n, c = (c + 1) % n;
    }
    for (r = 0; r < n; r++, puts(""))
        for (c = 0; c < n; c++) printf("%3d", a[r][c]);
    printf("Magic constant %d\n", n * (n * n + 1) / 2);
}
