package inbound

import (
	"strings"

	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/internal/net/intent"
	"moongate/host/internal/session"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

// maxSkills bounds the one vector that a client can send.
const maxSkills = 16

//moongate:packet wire.RequestHello
func (d *decoder) hello(body flatbuffers.Table) intent.Intent {
	d.greeted = true
	if version := as[wire.Hello](body).Version(); version != uint16(wire.ProtocolVersion) {
		d.log.Info("refused a client with another version of syncnet", "client", version, "shard", int(wire.ProtocolVersion))
		return intent.Refuse{Reason: session.Unsupported}
	}
	return nil
}

//moongate:packet wire.RequestLogin
func (d *decoder) login(body flatbuffers.Table) intent.Intent {
	m := as[wire.Login](body)
	return intent.Login{Account: d.text(m.Account()), Password: d.text(m.Password())}
}

//moongate:packet wire.RequestChooseWorld
func (d *decoder) chooseWorld(body flatbuffers.Table) intent.Intent {
	return intent.ChooseWorld{Index: int(as[wire.ChooseWorld](body).Index())}
}

//moongate:packet wire.RequestRedeem
func (d *decoder) redeem(body flatbuffers.Table) intent.Intent {
	m := as[wire.Redeem](body)
	return intent.Redeem{Key: m.Key(), Account: d.text(m.Account())}
}

//moongate:packet wire.RequestResume
func (d *decoder) resume(body flatbuffers.Table) intent.Intent {
	m := as[wire.Resume](body)
	return intent.Resume{Account: d.text(m.Account()), Token: d.text(m.Token())}
}

//moongate:packet wire.RequestCreateCharacter
func (d *decoder) createCharacter(body flatbuffers.Table) intent.Intent {
	m := as[wire.CreateCharacter](body)
	race, known := wire.EnumNamesRace[m.Race()]
	if !known {
		d.fail("there is no race %d", m.Race())
	}
	return intent.CreateCharacter{Choices: world.Choices{
		Name: d.text(m.Name()), Female: m.Female(), Race: strings.ToLower(race), Profession: int(m.Profession()),
		Strength: int(m.Strength()), Dexterity: int(m.Dexterity()), Intelligence: int(m.Intelligence()),
		Skills:  d.skills(m),
		SkinHue: int(m.SkinHue()), ShirtHue: int(m.ShirtHue()), PantsHue: int(m.PantsHue()),
		Hair: int(m.Hair()), HairHue: int(m.HairHue()), Beard: int(m.Beard()), BeardHue: int(m.BeardHue()),
	}}
}

func (d *decoder) skills(m *wire.CreateCharacter) map[int]int {
	count := m.SkillsLength()
	if count < 0 || count > maxSkills {
		d.fail("it chooses %d skills, and the limit is %d", count, maxSkills)
		return nil
	}
	points := make(map[int]int, count)
	var choice wire.SkillChoice
	for i := range count {
		m.Skills(&choice, i)
		points[int(choice.Skill())] = int(choice.Points())
	}
	return points
}

//moongate:packet wire.RequestDeleteCharacter
func (d *decoder) deleteCharacter(body flatbuffers.Table) intent.Intent {
	return intent.DeleteCharacter{Index: int(as[wire.DeleteCharacter](body).Index())}
}

//moongate:packet wire.RequestPlay
func (d *decoder) play(body flatbuffers.Table) intent.Intent {
	return intent.Play{Index: int(as[wire.Play](body).Index())}
}

//moongate:packet wire.RequestPing
func (d *decoder) ping(body flatbuffers.Table) intent.Intent {
	return intent.Ping{Token: as[wire.Ping](body).Token()}
}

//moongate:packet wire.RequestLogout
func (d *decoder) logout(flatbuffers.Table) intent.Intent { return intent.Logout{} }
