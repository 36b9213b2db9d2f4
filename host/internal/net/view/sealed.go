package view

import "moongate/host/internal/seal"

// These types are each a world.Notice.

func (*ShowMobile) IsNotice(seal.Host)    {}
func (*ShowItem) IsNotice(seal.Host)      {}
func (*ShowContainer) IsNotice(seal.Host) {}
func (*ShowTrade) IsNotice(seal.Host)     {}
func (*ShowMulti) IsNotice(seal.Host)     {}
func (*ShowMap) IsNotice(seal.Host)       {}
func (*Hide) IsNotice(seal.Host)          {}
func (*Health) IsNotice(seal.Host)        {}
func (*Status) IsNotice(seal.Host)        {}
func (*Ready) IsNotice(seal.Host)         {}
