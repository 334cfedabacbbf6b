T
case_1
:
case_T

case:
C F X

1 <= T <= 100
1 <= C <= 10^4
1 <= F <= 100
1 <= X <= 10^5
C, F and X have 5 decimals
