n = f = 0
while not (3 <= n <= 99 and 1 <= f <= n):
    n, f = int(input("Order? ")), int(input("First? "))
text = "\n".join(" ".join(f"{(f - 1 + r + c) % n + 1:2}" for c in range(n)) for r in range(n))
print(text)
