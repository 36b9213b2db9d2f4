-- How much a player can carry. The host applies it to every way of getting something.

shard.set_rules {
  carry_weight = settings.get("carrying.max_weight"),
  gifts_spill = settings.get("carrying.gifts_spill"),
}
