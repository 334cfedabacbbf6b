N
a_1 b_1
:
a_{N-1} b_{N-1}

2 <= N <= 10^5
1 <= a_i, b_i <= N
(a_i, b_i) is a tree
