// Package site holds what differs between online judges.
package site

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/sente/sente/internal/lazy"
)

// A Site is an online judge.
type Site struct {
	Name      string
	Host      string
	MaxSource int // bytes
	GoVersion string
	Defines   []string // the macros that it defines in C and C++, besides ONLINE_JUDGE
	Libraries []string // the folders of headers that it has, besides the compiler's
	// WantsSourceURL says that code by a language model must come with the address where it was public before the contest.
	WantsSourceURL bool
	// KeepsCase says that an answer's letter case counts unless its page says otherwise.
	KeepsCase bool
	// SeldomHacks says that its tests are seldom built against hash tables.
	SeldomHacks bool

	wording func() *regexp.Regexp // matches what its pages say in their own way
}

var (
	atcoder = Site{
		Name: "atcoder", Host: "atcoder.jp", MaxSource: 512 << 10, GoVersion: "go1.25",
		Defines: []string{"ATCODER"}, Libraries: []string{"atcoder", "boost"},
		WantsSourceURL: true, KeepsCase: true, SeldomHacks: true,
		wording: lazy.Regexp(`(Time Limit|実行時間制限): *[\d.]+ *m?sec */ *(Memory Limit|メモリ制限)|atcoder\.jp/|` +
			`nput is given from Standard Input in|入力は以下の形式で標準入力から与えられ`),
	}
	codeforces = Site{
		Name: "codeforces", Host: "codeforces.com", MaxSource: 64 << 10, GoVersion: "go1.22",
		wording: lazy.Regexp(`time limit per test|ограничение по времени на тест`),
	}
	all = []Site{atcoder, codeforces}
)

// Names returns the name of every site.
func Names() (names []string) {
	for _, s := range all {
		names = append(names, s.Name)
	}
	return names
}

// Find returns the site with this name, in any letter case. For "", it returns
// AtCoder's limits without its macros and libraries, which no other site has.
func Find(name string) (Site, error) {
	if name == "" {
		return Site{Name: atcoder.Name, MaxSource: atcoder.MaxSource, GoVersion: atcoder.GoVersion}, nil
	}
	i := slices.IndexFunc(all, func(s Site) bool { return strings.EqualFold(s.Name, name) })
	if i < 0 {
		return Site{}, fmt.Errorf("unknown judge %q; the judges are %s", name, strings.Join(Names(), " and "))
	}
	return all[i], nil
}

// NameAt returns the name of the site that a page is on, or "".
func NameAt(address string) string {
	page, err := url.Parse(address)
	if err != nil {
		return ""
	}
	for _, s := range all {
		if strings.HasSuffix("."+page.Hostname(), "."+s.Host) {
			return s.Name
		}
	}
	return ""
}

// NameOf returns the name of the site that a page's text was copied from, or "".
func NameOf(page string) string {
	for _, s := range slices.Backward(all) { // Codeforces' pages may link to AtCoder.
		if s.wording().MatchString(page) {
			return s.Name
		}
	}
	return ""
}
