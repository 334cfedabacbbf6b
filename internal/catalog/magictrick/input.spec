T
case_1
:
case_T

case:
P
A_{1,1} ... A_{1,4}
:
A_{4,1} ... A_{4,4}
Q
B_{1,1} ... B_{1,4}
:
B_{4,1} ... B_{4,4}

1 <= T <= 100
1 <= P, Q <= 4
A and B are permutations of 1..16
