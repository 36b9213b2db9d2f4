test.case("each of the town's shops opens", function()
  local player = test.player()
  for template, ware in pairs { isle_provisioner = "bread", isle_smith = "dagger", isle_healer = "bandage" } do
    local keeper = mobile.each(template)()
    player.mobile:move_to(keeper.place)
    player.mobile:give("gold", 50)
    local had = player.mobile:count(ware)
    player:menu(keeper, "Buy")
    player:deal { [ware] = 1 }
    test.equal(player.mobile:count(ware), had + 1, template)
  end
end)
