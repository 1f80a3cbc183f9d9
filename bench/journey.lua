-- One journey of 300 km, for bench/journeys. The band sets out again whenever it is halted, as a
-- player would have it, under another if its leader is killed. Prints whether it arrived, the days
-- taken, how far off the last member was, and what any died of.
local MINUTE, DAY = 900, 1296000
local SPAN_M = 300000

---@param a Point
---@param b Point
---@return number
local function apart(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2)
end

--- Sets out for the first low, dry place at that distance to which there is a way.
---@return Point
local function set_out()
  local me = game.player()
  for _ = 1, 10000 do
    local angle = 2 * math.pi * math.random()
    local goal = { x = me.x + SPAN_M * math.cos(angle), z = me.z + SPAN_M * math.sin(angle) }
    if math.max(math.abs(goal.x), math.abs(goal.z)) < 2000000 then
      local land = game.land(goal)
      if land.to_water_m > 20 and land.to_water_m < 500 and game.travel(goal) then
        return goal
      end
    end
  end
  error("there is nowhere to go")
end

local deaths, halted, last_m, start = {}, false, 0, game.turn()
local members = {}
for _, member in ipairs(game.band()) do
  members[member] = true
end
game.on("died", function(event)
  deaths[#deaths + 1] = members[event.subject] and event.cause or nil
end)
game.on("journey_ended", function()
  halted, last_m = true, 0
  for _, member in ipairs(game.band()) do
    last_m = math.max(last_m, member.alive and apart(member, game.player()) or 0)
  end
end)

local goal = set_out()
local arrived = false
while not arrived and game.turn() < start + 90 * DAY do
  game.wait(MINUTE)
  arrived = halted and apart(game.player(), goal) < 30
  if halted and not arrived then
    for _, member in ipairs(game.band()) do
      if member.alive and not game.player().alive then
        game.become(member)
      end
    end
    game.autopilot(true)
    halted = not game.travel(goal)
  end
end

print(("| %s | %.1f | %.0f m | %s |"):format(arrived and "yes" or "no", (game.turn() - start) / DAY,
  last_m, #deaths > 0 and table.concat(deaths, ", ") or "none"))
