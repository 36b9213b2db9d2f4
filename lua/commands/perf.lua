---@param cost PhaseCost
---@return string
local function describe(cost)
  return ("%s: %.2f ms, longest %.2f ms"):format(cost.name, cost.mean * 1000, cost.longest * 1000)
end

command.register {
  name = "perf",
  help = "Shows how long the last ticks took, by phase, and how much they sent.",
  args = {},
  run = function(ctx)
    local p = shard.perf()
    if p.ticks == 0 then
      return ctx:reply("No tick has been measured.")
    end
    ctx:reply(("The last %d ticks, with %d overruns since the start:"):format(p.ticks, p.overruns))
    ctx:reply(describe(p.tick))
    for _, phase in ipairs(p.phases) do
      ctx:reply("- " .. describe(phase))
    end
    ctx:reply(describe(p.between))
    ctx:reply(("Sent each second: %.0f writes, %.0f entries, %.1f kB"):format(
      p.writes / p.seconds, p.entries / p.seconds, p.bytes / p.seconds / 1000))
  end,
}
