N Q
L_1 R_1 T_1
:
L_Q R_Q T_Q

1 <= N, Q <= 100
1 <= L_i <= R_i <= N
1 <= T_i <= 10^9
