def siamese(n):
    a = [[0] * n for _ in range(n)]
    r, c = 0, n // 2
    for k in range(1, n * n + 1):
        a[r][c] = k
        r, c = (r + 1, c) if k % n == 0 else (r - 1, (c + 1) % n)
        r %= n
    return a
while True:
    n = int(input("Order (3, 5, 7 or more)> "))
    for row in siamese(n):
        print("".join(f"{k:6}" for k in row))
    print("La somme est", n * (n * n + 1) // 2)
    if input("Again? ") != "y":
        break
