n = int(input())
if not 3 <= n <= 99:
    n = int(input())
f = int(input())
if not 1 <= f <= n:
    f = int(input())
text = "\n".join(" ".join(f"{(f - 1 + r + c) % n + 1:2}" for c in range(n)) for r in range(n))
print(text)
