package deceitfulwar

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/sente/sente/internal/catalog/kit"
	"github.com/sente/sente/internal/problem"
)

type witness struct {
	Deceitful []round `json:"deceitful_war"`
	Honest    []round `json:"war"`
}

type round struct {
	Naomi     json.Number `json:"naomi"`
	Claim     json.Number `json:"claim"`
	Ken       json.Number `json:"ken"`
	NaomiWins bool        `json:"naomi_wins"`
}

// newRound takes masses with one more decimal place than the input's, which a claim may need.
func newRound(naomi, claim, ken int64) round {
	number := func(mass int64) json.Number {
		digits := fmt.Sprintf("%d.%010d", mass/1e10, mass%1e10)
		return json.Number(strings.TrimSuffix(strings.TrimRight(digits, "0"), "."))
	}
	return round{number(naomi), number(claim), number(ken), naomi > ken}
}

func prove(d deal) witness { return witness{deceive(d), playFair(d)} }

// deceive has Naomi play from light to heavy. A claim just above Ken's heaviest
// block draws his lightest, and one just below it draws that block itself.
func deceive(d deal) []round {
	nudge := int64(1e9) // the largest power of ten that cannot land on another mass
	for _, mass := range d.ken {
		for mass%nudge != 0 {
			nudge /= 10
		}
	}
	rounds, ken := []round{}, d.ken
	for _, mass := range d.naomi {
		heaviest := 10 * ken[len(ken)-1]
		if mass > ken[0] {
			rounds, ken = append(rounds, newRound(10*mass, max(10*mass, heaviest+nudge), 10*ken[0])), ken[1:]
		} else {
			rounds, ken = append(rounds, newRound(10*mass, max(10*mass, heaviest-nudge), heaviest)), ken[:len(ken)-1]
		}
	}
	return rounds
}

// playFair has Ken play his lightest block that wins, or else his lightest.
func playFair(d deal) []round {
	rounds, ken := []round{}, d.ken
	var tooLight []int64
	for _, mass := range d.naomi {
		for len(ken) > 0 && ken[0] < mass {
			tooLight, ken = append(tooLight, ken[0]), ken[1:]
		}
		pile := &ken
		if len(ken) == 0 {
			pile = &tooLight
		}
		rounds, *pile = append(rounds, newRound(10*mass, 10*mass, 10*(*pile)[0])), (*pile)[1:]
	}
	return rounds
}

func explain(d deal, w witness) []problem.Block {
	table := func(rounds []round) problem.Table {
		return kit.Table([]string{"round", "Naomi plays", "she claims", "Ken plays", "point"}, len(rounds), func(i int) []string {
			r, scorer := rounds[i], "Ken"
			if r.NaomiWins {
				scorer = "Naomi"
			}
			return []string{kit.Itoa(i + 1), string(r.Naomi), string(r.Claim), string(r.Ken), scorer}
		})
	}
	return []problem.Block{
		kit.Say("With lies Naomi scores %d. If her lightest block beats Ken's lightest, she claims more than he can beat, "+
			"so he gives that one up. If not, the block is lost anyway, and she spends it on his heaviest.", wins(d.naomi, d.ken)),
		table(w.Deceitful),
		kit.Say("Honestly she scores %d, in whatever order she plays: Ken wins with his lightest block that can, or else gives up his lightest.",
			len(d.ken)-wins(d.ken, d.naomi)),
		table(w.Honest),
	}
}
