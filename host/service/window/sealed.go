package window

import "moongate/host/internal/seal"

// These types are each a world.Notice.

func (*Opened) IsNotice(seal.Host)         {}
func (*Cursor) IsNotice(seal.Host)         {}
func (*Dialog) IsNotice(seal.Host)         {}
func (*DialogClosed) IsNotice(seal.Host)   {}
func (*Shop) IsNotice(seal.Host)           {}
func (*ShopClosed) IsNotice(seal.Host)     {}
func (*Tooltip) IsNotice(seal.Host)        {}
func (*TooltipChanged) IsNotice(seal.Host) {}
func (*TradeOpened) IsNotice(seal.Host)    {}
func (*TradeMarks) IsNotice(seal.Host)     {}
func (*TradeClosed) IsNotice(seal.Host)    {}
func (*Packet) IsNotice(seal.Host)         {}
func (*Panel) IsNotice(seal.Host)          {}
