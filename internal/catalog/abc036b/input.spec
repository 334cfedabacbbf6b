N
S_1
:
S_N

1 <= N <= 50
|S_i| = N
S_i consists of o and x
