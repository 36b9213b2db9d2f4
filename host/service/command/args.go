// Package command turns the line that a player typed into the checked arguments of a command.
package command

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/service/names"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// Arg is one argument of a command.
type Arg struct {
	// Name is what usage lines and errors call it.
	Name string `lua:"name,required"`
	// Type is "word" (the default), "text" (the rest of the line), "integer", "number", "boolean" (on or off),
	// "item_template", "mobile_template" or "player" (one who is online, as a handle).
	Type string
	// Optional lets it be left out, and then run gets nil.
	Optional bool
	// Default is what run gets if it is left out. It makes the argument optional.
	Default script.Value
	// Min is the lowest number allowed.
	Min script.Opt[float64]
	// Max is the highest number allowed.
	Max script.Opt[float64]
	// Choices are the words allowed, in any case. They are completed too.
	Choices []string
	// ChoicesFrom works out the choices each time that they are needed.
	ChoicesFrom *script.Func `type:"fun(ctx: CommandContext): string[]"`
	// Open lets other words through, so that the choices serve only for completion.
	Open bool
}

func argTypes() []string {
	return []string{"word", "text", "integer", "number", "boolean", "item_template", "mobile_template", "player"}
}

func (a Arg) optional() bool { return a.Optional || a.Default != nil }

// TakesSubject reports whether a Parser's Subject fills it.
func (a Arg) TakesSubject() bool { return a.Type == "player" || a.Name == "who" }

// Usage is the argument as a usage line shows it.
func (a Arg) Usage() string {
	if a.optional() {
		return "[" + a.Name + "]"
	}
	return "<" + a.Name + ">"
}

// CheckArgs finds the mistakes in a declaration.
func CheckArgs(args []Arg) error {
	for i, a := range args {
		switch {
		case a.Type != "" && !slices.Contains(argTypes(), a.Type):
			hint := diag.Choose(a.Type, argTypes())
			return diag.Problem{Message: fmt.Sprintf("the argument %q has the unknown type %q", a.Name, a.Type), Hint: hint}
		case a.Type == "text" && i < len(args)-1:
			return fmt.Errorf("the argument %q takes the rest of the line, so it must come last", a.Name)
		case i > 0 && args[i-1].optional() && !a.optional():
			return fmt.Errorf("the argument %q is required, so it cannot come after an optional one", a.Name)
		}
	}
	return nil
}

// Parser reads the arguments that one session typed. Its errors are phrases for whoever typed them.
type Parser struct {
	World   *world.World
	Session *world.Session
	Context any // what ChoicesFrom is called with
	// Subject, if set, stands in for the argument that names somebody, which is then not typed.
	Subject world.Entity
}

// Parse turns what follows a command's name into the arguments of its function. Where none are declared, each word is one.
func (p Parser) Parse(args script.Opt[[]Arg], rest string) (values []any, err error) {
	if !args.Set {
		for _, word := range Words(rest) {
			values = append(values, word)
		}
		return values, nil
	}
	for _, arg := range args.Value {
		given := p.Subject != nil && arg.TakesSubject()
		if m, ok := p.Subject.(*world.Mobile); given && ok && m.Account() != nil {
			var value any = m.Name()
			if arg.Type == "player" {
				value = m
			}
			values = append(values, value)
			continue
		}
		if rest == "" || given {
			if !arg.optional() {
				return nil, phrase.MissingArgument.With(arg.Name)
			}
			values = append(values, arg.Default)
			continue
		}
		word, after := NextWord(rest)
		if arg.Type == "text" {
			word, after = rest, ""
		}
		value, err := p.convert(arg, word)
		if err != nil {
			return nil, err
		}
		values, rest = append(values, value), after
	}
	if rest != "" {
		return nil, phrase.ExtraArgument.With(quote(rest))
	}
	return values, nil
}

func (p Parser) convert(arg Arg, word string) (any, error) {
	switch arg.Type {
	case "integer", "number":
		return arg.number(word)
	case "boolean":
		on, ok := map[string]bool{"on": true, "yes": true, "true": true, "off": false, "no": false, "false": false}[strings.ToLower(word)]
		if !ok {
			return nil, phrase.NotOnOrOff.With(arg.Name, quote(word))
		}
		return on, nil
	case "player":
		online := p.online()
		if i := names.Find(online, word, (*world.Mobile).Name); i >= 0 {
			return online[i], nil
		}
		return nil, phrase.NotOnline.With(quote(word))
	}
	choices, limited := p.Choices(arg)
	if i := names.Find(choices, word, func(choice string) string { return choice }); i >= 0 {
		return choices[i], nil
	}
	if !limited || arg.Open {
		return word, nil
	}
	if near := diag.Suggest(word, choices); near != "" {
		return nil, phrase.MisspeltChoice.With(arg.Name, quote(word), strconv.Quote(near))
	} else if len(choices) > 0 && len(choices) <= maxListed {
		return nil, phrase.UnlistedChoice.With(arg.Name, quote(word), strings.Join(choices, ", "))
	}
	return nil, phrase.UnknownChoice.With(arg.Name, quote(word))
}

func quote(typed string) string { return fmt.Sprintf("%.40q", typed) }

// maxListed is how many choices fit in a chat line.
const maxListed = 12

func (a Arg) number(word string) (float64, error) {
	n, err := strconv.ParseFloat(word, 64)
	if digits, hex := strings.CutPrefix(strings.ToLower(word), "0x"); hex {
		var whole uint64
		whole, err = strconv.ParseUint(digits, 16, 32)
		n = float64(whole)
	}
	low, high := a.Min.Or(math.Inf(-1)), a.Max.Or(math.Inf(1))
	if a.Type == "integer" {
		low, high = a.Min.Or(math.MinInt32), a.Max.Or(math.MaxInt32)
	}
	switch {
	case err != nil || math.IsNaN(n) || math.IsInf(n, 0):
		return 0, phrase.NotANumber.With(a.Name, quote(word))
	case a.Type == "integer" && n != math.Trunc(n):
		return 0, phrase.NotWhole.With(a.Name, quote(word))
	case n < low:
		return 0, phrase.TooLow.With(a.Name, fmt.Sprintf("%.14g", low))
	case n > high:
		return 0, phrase.TooHigh.With(a.Name, fmt.Sprintf("%.14g", high))
	}
	return n, nil
}

// Choices lists the words that an argument can be, and reports whether it has such a list.
func (p Parser) Choices(arg Arg) (words []string, limited bool) {
	switch {
	case arg.ChoicesFrom != nil:
		return arg.ChoicesFrom.Call(p.Context).Strings(), true
	case arg.Type == "item_template":
		return slices.Sorted(maps.Keys(p.World.Content().Items)), true
	case arg.Type == "mobile_template":
		return slices.Sorted(maps.Keys(p.World.Content().Mobiles)), true
	case arg.Type == "boolean":
		return []string{"on", "off"}, true
	case arg.Type == "player":
		for _, player := range p.online() {
			words = append(words, player.Name())
		}
		return words, true
	}
	return arg.Choices, arg.Choices != nil
}

// online lists the players that the caller may know of: only staff can name one who is hidden.
func (p Parser) online() (players []*world.Mobile) {
	for _, s := range p.World.Players() {
		if !s.Mobile().Is(world.Hidden) || s == p.Session || p.Session.Role().IsStaff() {
			players = append(players, s.Mobile())
		}
	}
	return players
}
