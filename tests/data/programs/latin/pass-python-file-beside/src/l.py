def ask(name, low, high):
    while True:
        k = int(input(f"{name}, {low} to {high}: "))
        if low <= k <= high:
            return k
        print("No:", k, "is out of range")
n = ask("Order", 3, 99)
f = ask("First", 1, n)
text = "\n".join(" ".join(f"{(f - 1 + r + c) % n + 1:2}" for c in range(n)) for r in range(n))
import pathlib
(pathlib.Path(__file__).parent / f"latin_square_{n}_{f}.txt").write_text(text)
