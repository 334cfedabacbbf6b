// Command longest_common_substring finds where two strings share their longest substring.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/strs"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	i, j, length := strs.LongestCommonSubstring(in.Word(), in.Word())
	out.Ints(i, i+length, j, j+length)
}
