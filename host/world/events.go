package world

// Hook names a moment in an item's life that its script can act on.
type Hook string

// The item hooks.
const (
	HookSingleClick   Hook = "single_click"
	HookDoubleClick   Hook = "double_click"
	HookLift          Hook = "lift"
	HookDrop          Hook = "drop"
	HookEquip         Hook = "equip"
	HookUnequip       Hook = "unequip"
	HookStepOn        Hook = "step_on"
	HookMonsterStepOn Hook = "monster_step_on"
	HookCreate        Hook = "create"
	HookDelete        Hook = "delete"
)

// Hooks lists every item hook.
func Hooks() []Hook {
	return []Hook{HookSingleClick, HookDoubleClick, HookLift, HookDrop, HookEquip, HookUnequip, HookStepOn, HookMonsterStepOn, HookCreate, HookDelete}
}

// ItemHook is emitted for every item, scripted or not. Create and the steps come
// just after the fact, the others just before it.
type ItemHook struct {
	Hook      Hook
	Item      *Item
	Player    *Mobile // who acts; for create and delete, the player who holds the item, or nil
	Target    Entity  // what the item is dropped on; nil for the ground
	Cancelled bool
}

// RunHook emits an ItemHook and reports whether the action may go ahead.
// The hook may have moved or deleted anything, so callers check again what they rely on.
func (w *World) RunHook(hook Hook, it *Item, player *Mobile, target Entity) bool {
	return !Emit(&w.bus, &ItemHook{Hook: hook, Item: it, Player: player, Target: target}).Cancelled
}

// CharacterCreated is emitted for a new character, before it enters the world. Cancelling refuses the name.
type CharacterCreated struct {
	Player    *Mobile
	Choices   Choices
	Cancelled bool
}

// CharacterDeleted is emitted just before a player deletes a character, but not when one leaves for another world.
// Each world that the character has left emits it too, on learning of the deletion. There the character carries nothing.
type CharacterDeleted struct{ Player *Mobile }

// Login is emitted when a character has entered the world.
type Login struct {
	Player  *Mobile
	Session *Session
	Resumed bool // the character never left, and a new client has taken it up
}

// Logout is emitted just before a character leaves the world.
type Logout struct {
	Player  *Mobile
	Session *Session
}

// Speech is emitted before others hear a player. Listeners may change all but Player.
type Speech struct {
	Player  *Mobile
	Text    string
	Kind    SpeechKind
	Hue     uint16
	Range   int
	Hearers Hearers `lua:"-"`
	// Keywords are the ids of the phrases in a UO client's speech.mul that the text matches, in any of its languages. The browser sends none.
	Keywords  []uint16
	Cancelled bool
}

// Command is emitted for a line that a player began with a command prefix. Line has no prefix.
type Command struct {
	Session *Session
	Line    string
	// Audited says that whoever asks writes the audit log's entry. Quiet keeps it out of the shard's log, for a page that polls.
	Audited, Quiet bool
	// Done, if set, is called once the command has ended, waits included.
	Done func(CommandOutcome)
}

// CommandOutcome is how a command went.
type CommandOutcome struct {
	Target  string // what it acted on, for the audit log
	Refusal string // why it did not do what was asked, or ""
	Data    string // JSON for a program that asked, or ""
}

// Completion asks listeners for ways to finish a command line. Line has no prefix.
type Completion struct {
	Session *Session
	Line    string
	Options []CompletionOption
}

// CompletionOption is one way to go on: the whole line without its prefix, and what it means.
type CompletionOption struct {
	Line string
	Help string
}

// PaperdollOpen is emitted when a player is about to be shown a paperdoll.
type PaperdollOpen struct {
	Player, Mobile *Mobile
	Title          string // the line below the figure, up to 60 characters: at first its name and its template's title
}

// MobileUse is emitted when a player double-clicks a mobile. Cancelling keeps the paperdoll shut.
type MobileUse struct {
	Player, Target *Mobile
	Cancelled      bool
}

// ItemUse is emitted when a player double-clicks any item within reach, before its hook.
type ItemUse struct {
	Player    *Mobile
	Item      *Item
	Cancelled bool
}

// ItemLift is emitted when a player is about to pick up any item, before its hook.
type ItemLift struct {
	Player    *Mobile
	Item      *Item
	Cancelled bool
}

// ItemEquip is emitted when a player is about to put on any item, before its hook.
type ItemEquip struct {
	Player    *Mobile
	Item      *Item
	Cancelled bool
}

// Offer is emitted when a player drops an item on someone else. Unless a listener moves the item, it goes back.
type Offer struct {
	Player, Target *Mobile
	Item           *Item
}

// MobileAdded is emitted once a new monster's spawn has been committed.
type MobileAdded struct{ Mobile *Mobile }

// MobileRemoved is emitted once a mobile's deletion has been committed, just before its slot is freed.
type MobileRemoved struct{ Mobile *Mobile }

// MobileHurt is emitted once a monster's loss of hits has been committed.
type MobileHurt struct{ Mobile *Mobile }

// ContentChanged is emitted once SetContent has been committed.
type ContentChanged struct {
	Terrain bool // the maps changed too
}
