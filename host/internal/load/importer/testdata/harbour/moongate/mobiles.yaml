- Id: dock_hand
  Notoriety: CanBeAttacked
  Appearance: {Body: 400}
  Equipment:
    - Item: oilskin
  LootTableId: catch
