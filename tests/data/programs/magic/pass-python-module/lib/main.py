import sys
from walk import siamese
n = int(sys.stdin.read())
print("Magic number:", n * (n * n + 1) // 2)
for row in siamese(n):
    print(*row)
