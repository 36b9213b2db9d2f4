package world

import "moongate/host/internal/seal"

// These types are each a Notice.

func (*Entered) IsNotice(seal.Host)          {}
func (*Sailed) IsNotice(seal.Host)           {}
func (*Placed) IsNotice(seal.Host)           {}
func (*Closed) IsNotice(seal.Host)           {}
func (*Message) IsNotice(seal.Host)          {}
func (*Spoken) IsNotice(seal.Host)           {}
func (*Paperdoll) IsNotice(seal.Host)        {}
func (*Lifted) IsNotice(seal.Host)           {}
func (*DragEnded) IsNotice(seal.Host)        {}
func (*Weather) IsNotice(seal.Host)          {}
func (*Light) IsNotice(seal.Host)            {}
func (*Music) IsNotice(seal.Host)            {}
func (*WarModeChanged) IsNotice(seal.Host)   {}
func (*CombatantChanged) IsNotice(seal.Host) {}
func (*BecameGhost) IsNotice(seal.Host)      {}
func (*Cured) IsNotice(seal.Host)            {}
func (*Died) IsNotice(seal.Host)             {}
func (*Animated) IsNotice(seal.Host)         {}
func (*Damaged) IsNotice(seal.Host)          {}
func (*Swung) IsNotice(seal.Host)            {}
func (*Sound) IsNotice(seal.Host)            {}
func (*Effect) IsNotice(seal.Host)           {}
func (*SkillsShown) IsNotice(seal.Host)      {}
func (*SkillChanged) IsNotice(seal.Host)     {}
func (*SpellbookShown) IsNotice(seal.Host)   {}
func (*ColourChanged) IsNotice(seal.Host)    {}
func (*RulesChanged) IsNotice(seal.Host)     {}
