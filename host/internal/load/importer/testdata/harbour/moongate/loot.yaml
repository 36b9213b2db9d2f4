- Id: catch
  Entries:
    - {ItemTemplateId: herring, AmountMin: 1, AmountMax: 3}
