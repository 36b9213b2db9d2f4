-- How much a player can carry. The host applies it to every way of getting something.

data.declare_params("item", {
  max_items = "integer: how many things one container holds, for set_param; a template has maxItems beside its params",
  max_weight = "number: how many stones one container holds, for set_param; a template has weightMax beside its params",
})

shard.set_rules {
  carry_weight = settings.get("carrying.max_weight"),
  gifts_spill = settings.get("carrying.gifts_spill"),
}
