-- The season of a region. The host sends the world's.

local NUMBERS = { spring = 0, summer = 1, autumn = 2, winter = 3, desolation = 4 }
local NO_MUSIC = 0xFF -- the client starts the track of this number

uo.present {
  panel = "season",
  show = function(player, state)
    if not player.dead then -- it would end the bleak look of a ghost's world
      uo.packet(0xBC):u8(NUMBERS[state and state.season or shard.rules().season]):u8(NO_MUSIC):send(player)
    end
  end,
}
