T
case_1
:
case_T

case:
R C M

1 <= T <= 230
1 <= R, C <= 50
0 <= M < R*C
