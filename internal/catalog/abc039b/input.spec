X

1 <= X <= 10^9
X is a fourth power
