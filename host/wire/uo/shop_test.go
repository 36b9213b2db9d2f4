package uo

// shopExamples are laid out by hand, in the order in which ClassicUO reads and writes them.
func shopExamples() []example {
	picks := []Purchase{{Serial: WareSerial(0x102, 3), Amount: 5}, {Serial: WareSerial(0x102, 0), Amount: 1}}
	return []example{
		{&Prices{Box: StockBox, Entries: []Price{{Price: 6, Name: "bag"}}}, "74 0011 7f0000fe 01 00000006 04 62616700"},
		{&Buy{Vendor: 9}, "3b 0008 00000009 00"},
		{&Buy{Vendor: 9, Items: picks}, "3b 0016 00000009 02 1a 7f010203 0005 1a 7f010200 0001"},
		{
			&SellList{Vendor: 9, Items: []Wanted{{Serial: 7, Graphic: 0xE76, Hue: 1, Amount: 2, Price: 3, Name: "bag"}}},
			"9e 001a 00000009 0001 00000007 0e76 0001 0002 0003 0003 626167",
		},
		{&Sell{Vendor: 9, Items: picks}, "9f 0015 00000009 0002 7f010203 0005 7f010200 0001"},
	}
}
