N W
v_1 w_1
:
v_N w_N

1 <= N <= 200
1 <= W <= 10^9
1 <= v_i, w_i <= 10^9
# The contest has N <= 30, or all w <= 1000, or all v <= 1000. A spec cannot say "all or all",
# so the first value picks the kind. That is stricter: every input that passes is the contest's.
N <= 30 or v_1 > 1000 or v_i <= 1000
N <= 30 or v_1 <= 1000 or w_i <= 1000
