input("Name? ")
def siamese(n):
    a = [[0] * n for _ in range(n)]
    r, c = 0, n // 2
    for k in range(1, n * n + 1):
        a[r][c] = k
        r, c = (r + 1, c) if k % n == 0 else (r - 1, (c + 1) % n)
        r %= n
    return a
n = int(input())
for row in siamese(n):
    print(*row)
M = n * (n * n + 1) // 2
print("Sum", M)
