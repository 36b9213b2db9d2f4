package outbound

import (
	"strings"

	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

// window writes the notices of dialogs, shops, tooltips and panels. They are rare, so the object API will do.
func (e *encoder) window(n world.Notice) (wire.Notice, offset) {
	switch n := n.(type) {
	case *window.Dialog:
		return wire.NoticeDialog, dialogOf(n).Pack(e.b)
	case *window.DialogClosed:
		return wire.NoticeDialogClosed, (&wire.DialogClosedT{Id: n.ID}).Pack(e.b)
	case *window.Shop:
		return wire.NoticeShop, shopOf(n).Pack(e.b)
	case *window.ShopClosed:
		return wire.NoticeShopClosed, (&wire.ShopClosedT{Id: n.ID}).Pack(e.b)
	case *window.Tooltip:
		tip := &wire.TooltipT{Serial: uint32(n.Serial)}
		for _, line := range n.Lines {
			tip.Lines = append(tip.Lines, valid(line))
		}
		return wire.NoticeTooltip, tip.Pack(e.b)
	case *window.TooltipChanged:
		return wire.NoticeTooltipChanged, (&wire.TooltipChangedT{Serial: uint32(n.Serial)}).Pack(e.b)
	case *window.Panel:
		return wire.NoticePanel, (&wire.PanelT{Name: valid(n.Name), Json: n.JSON}).Pack(e.b)
	case *window.Packet:
		// Presenters write these for Ultima Online clients alone.
	}
	return wire.NoticeNONE, 0
}

// valid mends text from Lua, whose strings may hold any bytes, since FlatBuffers promises UTF-8.
func valid(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }

func dialogOf(d *window.Dialog) *wire.DialogT {
	out := &wire.DialogT{Id: d.ID, Style: wire.DialogStyle(d.Style), Subject: uint32(d.Subject), Title: valid(d.Title)}
	for _, row := range d.Rows {
		r := &wire.DialogRowT{Kind: wire.RowKind(row.Kind), Label: valid(row.Label), PerPage: uint16(row.PerPage), MaxLength: uint16(row.Max)}
		for _, c := range row.Controls {
			r.Controls = append(r.Controls, &wire.DialogControlT{Id: c.ID, Text: valid(c.Text), Checked: c.Checked})
		}
		out.Rows = append(out.Rows, r)
	}
	return out
}
