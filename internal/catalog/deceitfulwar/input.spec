T
case_1
:
case_T

case:
N
A_1 ... A_N
B_1 ... B_N

1 <= T <= 50
1 <= N <= 1000
0 < A_i, B_i < 1
A_i and B_i have 5 decimals
A_1, ..., A_N, B_1, ..., B_N are distinct
