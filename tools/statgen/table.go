package main

// stats is every stat of a mobile. To add one, add a row and run "go generate ./...". It is then saved, undone,
// carried between worlds, and a field in Lua. A stat that is followed by its max_ is kept within that.
var stats = []stat{
	{"hits", "m.Stat(MaxHits)", "is kept from 0 to max_hits."},
	{"max_hits", "template.Hits", ""},
	{"mana", "m.Stat(MaxMana)", "is kept from 0 to max_mana."},
	{"max_mana", "template.Mana", ""},
	{"stamina", "m.Stat(MaxStamina)", "is kept from 0 to max_stamina."},
	{"max_stamina", "template.Stamina", ""},
	{"strength", "template.Strength", ""},
	{"dexterity", "template.Dexterity", ""},
	{"intelligence", "template.Intelligence", ""},
	{"level", "template.Level", ""},
	{"attack", "template.Attack", ""},
	{"defense", "template.Defense", ""},
	{"exp", "template.Exp", ""},
	{"notoriety", "min(max(template.Notoriety, 1), 7)", "counts from 1 in the order of pack.NotorietyNames."},
	{"armor", "m.Stat(Defense)", "is the figure in its status window. It follows defense until it is set."},
	{"min_damage", "0", "is the low end of the range in its status window, and max_damage the high."},
	{"max_damage", "0", ""},
	{"max_weight", "40 + m.Stat(Strength)/2*7", "is how many stones it can carry. Until it is set, it is 40, and 7 more for each 2 of strength."},
	{"pace", "cmp.Or(template.Pace, 100)", "is its speed, in percent of the usual: from 10 to 400. A player cannot run below 100, and is as fast as a rider from 200."},
	{"stat_cap", "0", "is the figure in its status window for the most that strength, dexterity and intelligence add up to."},
	{"max_followers", "5", "is the figure in its status window for the most creatures that it may command."},
	{"followers", "0", "is the figure in its status window for the creatures that it commands."},
}

type stat struct {
	Name    string // in Lua and in saves
	Default string // Go for its value until it is set, which may use the mobile m and its template
	Doc     string // a sentence, without its subject
}
