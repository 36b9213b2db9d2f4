- Id: oilskin
  ItemId: 5397
  Equip: {Layer: Cloak}
- Id: fish_crate
  ItemId: 3644
  Container: {ContainerLayoutId: crate_grid}
- Id: herring
  ItemId: 2508
