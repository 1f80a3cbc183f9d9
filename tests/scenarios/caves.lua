local function find_cave(test)
  return select(2, find(60000, function(point)
    local cave = game.cave(point)
    return cave and test(cave) and cave
  end))
end

local function occupant_of(cave)
  put(me, cave.mouth)
  game.wait(MINUTE)
  local found = game.near(cave.den, 8)[1]
  return found ~= me and found
end

local function empty_deep_cave()
  return find_cave(function(cave) return cave.kind == "deep_cave" and not occupant_of(cave) end)
end

case("there is a cave within a short walk of the start", "summer 1 2 3 4 5", function()
  game.wait(1)
  local cave, found = game.cave(me), record("cave_found")
  assert(apart(me, cave.mouth) < 900 and cave.kind ~= "shelter")
  put(me, game.cave(at(me, 30000)).mouth)
  game.wait(5 * MINUTE)
  assert(#found == 1)
end)

case("one walks from behind a crag to the end of its cave, and out", "summer 1 2 3", function()
  local cave = empty_deep_cave()
  local behind = at(cave.den, 1.3 * (cave.den.x - cave.mouth.x), 1.3 * (cave.den.z - cave.mouth.z))
  put(me, behind)
  local start = game.turn()
  finish("walk_there", cave.den)
  assert(apart(me, cave.den) < 0.5 and cave.length_m > 85)
  assert(game.turn() - start > (cave.length_m + 100) / 1.4 * SECOND)
  finish("walk_there", behind)
end)

case("a cave is reached from any side, whatever cliffs stand by it", "summer 2164", function()
  game.interrupt_on("danger", false)
  local walks = 0
  for index = 0, 59 do
    local cave = game.cave({ x = -330000 + index % 10 * 2e4, z = -1140000 + index // 10 * 2e4 })
    for side = 1, cave and 6 or 0 do
      local from = at(cave.hall, 130 * math.cos(side), 130 * math.sin(side))
      if game.land(from).to_water_m > 5 then
        put(me, from)
        thrive(MINUTE)
        for _, goal in ipairs({ cave.hall, from }) do
          kill_animals(me, 300)
          assert(me:start("walk_there", goal))
          wait_until(function() return apart(me, goal) < 12 end, 20 * MINUTE, 5 * SECOND)
          walks = walks + 1
        end
      end
    end
  end
  assert(walks > 200, walks)
end)

case("nobody stays wedged between a cache and a cave's wall", "summer 1 2", function()
  local cave = find_cave(function(one) return one.kind == "shelter" and not occupant_of(one) end)
  local function round_hall(angle, out_m)
    return at(cave.hall, out_m * math.cos(angle), out_m * math.sin(angle))
  end
  game.interrupt_on("danger", false)
  for angle = 0, 5 do
    game.spawn("structure.cache", round_hall(angle, 4.1))
  end
  for angle = 0, 5 do
    put(me, round_hall(angle - 0.1, 4.92))
    finish("walk_there", cave.mouth)
    assert(apart(me, cave.mouth) < 1, angle)
  end
end)

case("the rock stops a runner and a missile", "summer", function()
  local cave = empty_deep_cave()
  put(me, cave.den)
  face(at(cave.den, cave.den.x - cave.mouth.x, cave.den.z - cave.mouth.z))
  me:give("stone")
  game.press("throw")
  game.hold("sprint")
  hold("forward", 6 * SECOND)
  assert(apart(me, cave.den) < 8 and count_near(cave.den, 9, "item.stone") == 1)
end)

case("a cave is dark without a torch, which burns out", "summer", function()
  local cave = empty_deep_cave()
  assert(game.weather(me).light == 1)
  put(me, cave.den)
  me:give("stone", 2)
  me:give("torch")
  assert(game.weather(me).light == 0)
  refused("too dark", me:start("make_stone_knife"))
  finish("light_torch")
  assert(game.weather(me).light > 0.5)
  finish("make_stone_knife")
  game.wait(HOUR)
  assert(game.weather(me).light == 0)
end)

case("a cave is dry and still", "storm", function()
  local cave = game.cave(me)
  put(me, cave.hall)
  game.interrupt_on("danger", false)
  assert(game.weather(cave.mouth).fall_mm_h > 0)
  local wetness = me.wetness
  game.wait(10 * MINUTE)
  assert(me.wetness <= wetness and game.weather(cave.den).wind_x == 0)
end)

case("deep in a cave the temperature is the same by day and night", "winter", function()
  local cave = game.cave(me)
  local inside, outside = game.weather(cave.den), game.weather(cave.mouth)
  assert(inside.temperature_c > outside.temperature_c + 3)
  game.wait(15 * HOUR)
  near(game.weather(cave.den).temperature_c, inside.temperature_c, 0.01)
  assert(math.abs(game.weather(cave.mouth).temperature_c - outside.temperature_c) > 1)
end)

case("an occupant defends its cave, which can be claimed once it is cleared", "band", function()
  refused("Stand in a cave", me:start("claim_cave"))
  game.interrupt_on("danger", false)
  local cave = find_cave(function(cave) return cave.kind == "deep_cave" and occupant_of(cave) end)
  finish("walk_there", cave.hall)
  refused("still in here", me:start("claim_cave"))
  me:start("walk_there", cave.den)
  await("hurt", me, 5 * MINUTE)
  kill_animals(me, 60)
  game.wait(5 * SECOND)
  finish("walk_there", cave.hall)
  local claims = record("cave_claimed", me)
  finish("claim_cave")
  assert(#claims == 1)
end)

case("the band sleeps in a cave that is its home", "band", function()
  local cave = game.cave(me)
  kill_animals(cave.den, 12)
  put(me, cave.hall)
  finish("claim_cave")
  game.autopilot(true)
  game.wait(3 * DAY + 18 * HOUR)
  for _, member in ipairs(game.band()) do
    assert(member.alive and apart(member, cave.hall) < 8 and member.food > 15)
  end
end)

case("a beast that bolts at the back of a crag is not lodged in its rock", "summer 1 2", function()
  game.interrupt_on("danger", false)
  local bolts = 0
  while bolts < 8 do
    local cave = game.cave(at(me, 9000, 15000))
    put(me, cave.hall)
    if cave.kind == "shelter" then
      local out = apart(cave.mouth, cave.hall)
      local x, z = (cave.hall.x - cave.mouth.x) / out, (cave.hall.z - cave.mouth.z) / out
      put(me, at(cave.hall, 42 * x, 42 * z))
      kill_animals(me, 300)
      local horse = herd("horse", at(cave.hall, 36 * x, 36 * z), 1)[1]
      await_mood(horse, "fleeing")
      thrive(10 * SECOND)
      put(me, cave.hall)
      thrive(2 * MINUTE)
      assert(apart(horse, cave.hall) > 40, apart(horse, cave.hall))
      bolts = bolts + 1
    end
  end
end)
