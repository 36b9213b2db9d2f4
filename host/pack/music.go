package pack

import (
	"math"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// trackNames are the client's music files, in the order of their numbers.
const trackNames = `OldUlt01 Create1 DragFlit OldUlt02 OldUlt03 OldUlt04 OldUlt05 OldUlt06 Stones2 Britain1
Britain2 Bucsden Jhelom LBCastle Linelle Magincia Minoc Ocllo Samlethe Serpents
Skarabra Trinsic Vesper Wind Yew Cave01 Dungeon9 Forest_a InTown01 Jungle_a
Mountn_a Plains_a Sailing Swamp_a Tavern01 Tavern02 Tavern03 Tavern04 Combat1 Combat2
Combat3 Approach Death Victory BTCastle Nujelm Dungeon2 Cove Moonglow Zento
TokunoDungeon Taiko DreadHornArea ElfCity GrizzleDungeon MelisandesLair ParoxysmusLair GwennoConversation GoodEndGame GoodVsEvil
GreatEarthSerpents Humanoids_U9 MinocNegative Paws SelimsBar SerpentIsleCombat_U7 ValoriaShips TheWanderer Castle Festival
Honor Medieval BattleOnStones Docktown GargoyleQueen GenericCombat Holycity HumanLevel LoginLoop NorthernForestBattleonStones
PrimevalLich QueenPalace RoyalCity SlasherVeil StygianAbyss StygianDragon Void CodexShrine`

// Track returns the number of the client's music with that name, in any case.
func Track(name string) (int, bool) {
	name = textfile.Fold(name)
	i := slices.IndexFunc(strings.Fields(trackNames), func(known string) bool { return textfile.Fold(known) == name })
	return i, i >= 0
}

// tracks reads a list of music, by number or by name.
func (o *object) tracks(name string, to *[]int) {
	f := o.get(name)
	if f == nil {
		return
	}
	*to = nil
	for _, v := range textfile.Elements(f.Value) {
		part, track, ok := *f, 0, false
		part.Value = v
		if _, number := v.Float(); number || v.Kind != textfile.String {
			ok = o.wholeField(&part, &track, 0, math.MaxUint8)
		} else if track, ok = Track(v.Text); !ok {
			o.l.warn(o.line(v.Line), lines(diag.DidYouMean(v.Text, strings.Fields(trackNames)), "It was left out. A track's number works too."),
				"unknown music %.60q", v.Text)
		}
		if ok {
			*to = append(*to, track)
		}
	}
}
