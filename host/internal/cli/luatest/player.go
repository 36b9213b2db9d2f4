package luatest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/session"
	"moongate/host/script"
	"moongate/host/world"
)

// player is a fake client. What it does takes the path of a real client's requests, checks included.
//
//moongate:type TestPlayer
type player struct {
	run     *run
	account string
	role    world.Role
	session *world.Session
	mobile  *world.Mobile
	screen
}

// playerOptions describe a new player.
type playerOptions struct {
	Name   string                   // Of the character and its account: "Player 1" and so on by default.
	Role   string                   `type:"\"player\"|\"counselor\"|\"builder\"|\"gm\"|\"admin\""` // "player" by default.
	Female bool                     // Whether the character is female.
	At     script.Opt[script.Place] // Where to move it once it has entered.
}

// newPlayer logs a new account in and makes its character, by the shard's rules.
//
//moongate:func player
func (m *testModule) newPlayer(c *script.Call, options script.Opt[playerOptions]) (*script.Wait[*player], error) {
	r, o := m.Run, options.Value
	if c.Loading() {
		return nil, errOutsideTest
	}
	p := &player{run: r, account: cmp.Or(o.Name, fmt.Sprintf("Player %d", len(r.players)+1))}
	var known bool
	if p.role, known = world.ParseRole(cmp.Or(o.Role, "player")); !known {
		return nil, fmt.Errorf("the role must be one of %s, got %q", strings.Join(world.RoleNames(), ", "), o.Role)
	} else if r.World.Accounts().Get(p.account) != nil {
		return nil, fmt.Errorf("there is already a player named %q", p.account)
	}
	file, line := c.Where()
	return request(r, c, func() *player {
		r.players = append(r.players, p)
		if o.Name == "" {
			defer r.allowMadeUpNames()()
		}
		err := p.enter(intent.CreateCharacter{Choices: world.Choices{Name: p.account, Female: o.Female, Race: "human"}})
		if err == nil && o.At.Set {
			err = r.World.Teleport(p.mobile, o.At.Value.At)
		}
		if err != nil {
			r.fail(diag.Problem{File: file, Line: line, Message: "test.player: " + err.Error()})
		}
		return p
	}), nil
}

// allowMadeUpNames keeps a shard's rules for names from failing every test that does not choose one.
func (r *run) allowMadeUpNames() (undo func()) {
	set := func(names world.Rules) {
		rules := *r.World.Rules()
		rules.NameMinLength, rules.NameMaxLength, rules.NameDigits, rules.NameSymbols = names.NameMinLength, names.NameMaxLength, names.NameDigits, names.NameSymbols
		_ = r.World.SetRules(&rules) // both sets are sound
	}
	own := *r.World.Rules()
	set(world.Rules{NameMinLength: 1, NameMaxLength: 30, NameDigits: true, NameSymbols: " "})
	return func() { set(own) }
}

// Authenticate takes a fake player's word.
func (r *run) Authenticate(name, _ string, _ limit.Source, done func(session.Identity, *session.LoginRefused)) {
	for _, p := range r.players {
		if p.account == name {
			done(session.Identity{Name: name, Role: p.role}, nil)
		}
	}
}

// enter goes through a whole login, of which last picks the character.
func (p *player) enter(last intent.Intent) error {
	p.run.sessions++
	p.screen = screen{journal: p.journal}
	p.session = p.run.Intents.Open(p.run.sessions, "test", session.Peer{})
	p.send(intent.Login{Account: p.account})
	p.send(intent.ChooseWorld{})
	p.send(intent.Redeem{Key: p.ticket, Account: p.account})
	p.send(last)
	if p.mobile == nil {
		return errors.New("the character was refused: " + p.refusal)
	}
	return nil
}

func (p *player) send(in intent.Intent) {
	p.run.Intents.Apply(p.session.ID(), in)
	p.run.Settle()
}

// logOut leaves the world.
//
//moongate:method TestPlayer.log_out
func (p *player) logOut(c *script.Call) (*script.Wait[[]string], error) {
	return p.act(c, intent.Logout{})
}

// logIn comes back with the same character, and returns the lines that it reads.
//
//moongate:method TestPlayer.log_in
func (p *player) logIn(c *script.Call) (*script.Wait[[]string], error) {
	if p.online() {
		return nil, fmt.Errorf("%s is already online", p.account)
	}
	return request(p.run, c, func() []string {
		return p.reading(func() { _ = p.enter(intent.Play{}) }) // it fails only for a new character
	}), nil
}

// online is false once it has logged out or been kicked.
//
//moongate:get TestPlayer.online
func (p *player) online() bool { return p.session.Connected() }

// character is its character, as the game's scripts see it.
//
//moongate:get TestPlayer.mobile
func (p *player) character() *world.Mobile { return p.mobile }
