// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
)

// bytesPerToken is a little less than tokenizers reach on C, so that estimates err on the high side.
const bytesPerToken = 3

// Usage is a number of tokens.
type Usage struct {
	Input  int `json:"input_tokens"`
	Output int `json:"output_tokens"`
}

// Plus adds two usages.
func (u Usage) Plus(v Usage) Usage { return Usage{u.Input + v.Input, u.Output + v.Output} }

// Size returns the bytes in a conversation.
func Size(messages []Message) int {
	size := 0
	for _, m := range messages {
		size += len(m.Text)
	}
	return size
}

// Tokens estimates the tokens in a conversation.
func Tokens(messages []Message) int { return Size(messages)/bytesPerToken + 1 }

// Expected estimates what requests with so many tokens will use, with their replies.
func Expected(input int) Usage { return Usage{input, input / 4} }

// Price is in dollars for a million tokens. The zero value is an unknown price.
type Price struct{ Input, Output float64 }

// ParsePrice reads "INPUT,OUTPUT". For "", it returns OpenAI's list price of 2025, if the model has one.
func ParsePrice(text, model string) (Price, error) {
	if text == "" {
		return map[string]Price{"gpt-4o": {2.5, 10}, "gpt-4o-mini": {0.15, 0.6}, "gpt-4.1": {2, 8},
			"gpt-4.1-mini": {0.4, 1.6}, "gpt-5": {1.25, 10}, "gpt-5-mini": {0.25, 2}}[model], nil
	}
	in, out, _ := strings.Cut(strings.ReplaceAll(text, "$", ""), ",")
	if p := (Price{positive(in), positive(out)}); p.Input != 0 && p.Output != 0 {
		return p, nil
	}
	return Price{}, fmt.Errorf("%q is no price; give the dollars for a million input and output tokens, as in 2.50,10",
		text)
}

// positive returns 0 for text that is no positive number.
func positive(text string) float64 {
	if n, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil && n > 0 && !math.IsInf(n, 0) {
		return n
	}
	return 0
}

func (p Price) of(u Usage) float64 {
	return (p.Input*float64(u.Input) + p.Output*float64(u.Output)) / 1e6
}

func (p Price) describe(u Usage) string {
	text := fmt.Sprintf("%v input and %v output tokens", u.Input, u.Output)
	if p == (Price{}) {
		return text
	}
	return fmt.Sprintf("%v, $%.2f", text, math.Ceil(100*p.of(u))/100)
}

// Budget limits one run. The zero value is no limit.
type Budget struct{ Tokens, Dollars float64 }

// ParseBudget reads "200000", "500k" or "2M" as tokens, and "5usd" or "$5" as dollars.
func ParseBudget(text string) (Budget, error) {
	var b Budget
	switch word := strings.ToLower(text); {
	case text == "":
		return b, nil
	case strings.HasPrefix(word, "$") || strings.HasSuffix(word, "usd"):
		b.Dollars = positive(strings.TrimPrefix(strings.TrimSuffix(word, "usd"), "$"))
	default:
		b.Tokens = positive(strings.NewReplacer("k", "e3", "m", "e6").Replace(word))
	}
	if b.Dollars == 0 && b.Tokens < 1 {
		return b, fmt.Errorf("%q is no budget; give tokens, as in 500k, or dollars, as in 5usd", text)
	}
	return b, nil
}

// account keeps what requests may cost, with those that are under way, within the budget.
type account struct {
	limit float64 // In the unit that rate converts tokens to.
	rate  Price

	changed     *sync.Cond
	spent, held Usage
}

func newAccount(budget Budget, price Price) (*account, error) {
	a := &account{limit: math.Inf(1), rate: Price{1e6, 1e6}, changed: sync.NewCond(new(sync.Mutex))}
	switch {
	case budget.Dollars != 0 && price == Price{}:
		return nil, errors.New("the budget is in dollars, but this model's price is not known; set -price")
	case budget.Dollars != 0:
		a.limit, a.rate = budget.Dollars, price
	case budget.Tokens != 0:
		a.limit = budget.Tokens
	}
	return a, nil
}

func (a *account) left(more Usage) float64 {
	return a.limit - a.rate.of(a.spent.Plus(a.held).Plus(more))
}

// reserve holds the most that a request may use. Near the limit, requests go one by one, with shorter replies.
func (a *account) reserve(most Usage) (Usage, error) {
	const shortestReply = 1000
	a.changed.L.Lock()
	defer a.changed.L.Unlock()
	for a.left(most) < 0 && a.held != (Usage{}) {
		a.changed.Wait()
	}
	if a.left(most) < 0 {
		most.Output = int(a.left(Usage{Input: most.Input}) * 1e6 / a.rate.Output)
		if most.Output < shortestReply {
			return Usage{}, ErrBudget
		}
	}
	a.held = a.held.Plus(most)
	return most, nil
}

func (a *account) settle(held, used Usage) {
	a.changed.L.Lock()
	defer a.changed.L.Unlock()
	a.held, a.spent = a.held.Plus(Usage{-held.Input, -held.Output}), a.spent.Plus(used)
	a.changed.Broadcast()
}

// lose counts an attempt that may have been billed, and says whether what is held still fits.
func (a *account) lose(u Usage) bool {
	a.changed.L.Lock()
	defer a.changed.L.Unlock()
	a.spent = a.spent.Plus(u)
	return a.left(Usage{}) >= 0
}

// charge spends at once, if the budget allows it.
func (a *account) charge(u Usage) bool {
	a.changed.L.Lock()
	defer a.changed.L.Unlock()
	if a.left(u) < 0 {
		return false
	}
	a.spent = a.spent.Plus(u)
	return true
}

func (a *account) total() Usage {
	a.changed.L.Lock()
	defer a.changed.L.Unlock()
	return a.spent
}
