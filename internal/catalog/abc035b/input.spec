S
T

1 <= |S| <= 10^5
S consists of L, R, U, D and ?
T is 1 or 2
