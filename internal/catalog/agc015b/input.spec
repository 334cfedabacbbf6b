S

2 <= |S| <= 10^5
S consists of U and D
S starts with U and ends with D
