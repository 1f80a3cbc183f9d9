case("wading is slow and wets the legs", "summer", function()
  put(me, find_river())
  game.wait(5 * MINUTE)
  local start = at(me)
  hold("forward", SECOND)
  near(apart(me, start), 0.7, 0.01)
  assert(me.wetness > 0.3 and me.y == game.land(me).ground)
end)

case("a swimmer can't fish", "flat", function()
  me:give("fishing_line")
  me.x = 150
  game.wait(SECOND)
  refused("swim", me:start("angle", at(me, 1)))
end)

case("one who is spent in the water under a cliff climbs out", "shore 58", function()
  put(me, { x = -1812415, z = 489767.8 })
  me.fatigue = 97
  assert(above_valley(me) < 0 and above_valley(at(me, 0, 8)) > 20)
  game.autopilot(true)
  wait_until(function() return above_valley(me) > 20 and me.action end, HOUR, SECOND)
end)

case("a swimmer is slow and soaked, tires, is warned, and drowns", "flat", function()
  me.x = 150
  game.hold("forward")
  game.wait(10 * SECOND)
  near(me.x, 157, 0.001)
  assert(me.wetness == 1)
  refused("swim", me:start("sleep"))
  local start = game.turn()
  assert(await("interrupted", me).cause == "fatigue")
  assert(await("died", me).cause == "drowning")
  near((game.turn() - start) / MINUTE, 30, 1)
end)

case("a swimmer can turn back and climb out", "flat", function()
  me.x = 110
  hold("back", 30 * SECOND)
  assert(me.y == 0 and me.x < 100)
end)

case("walking there across deep water tires as swimming does", "flat", function()
  finish("walk_there", { x = 170, z = 0 })
  assert(me.fatigue > 2)
end)

case("a diver fetches what has sunk, and comes up", "flat", function()
  local stone = game.spawn("item.stone", { x = 103, y = 0, z = 0 })
  me.x = 103.5
  game.wait(3 * SECOND)
  refused("too deep", me:start("pick_up", stone))
  game.hold("sneak")
  game.wait(10 * SECOND)
  finish("pick_up", stone)
  game.release("sneak")
  game.wait(12 * SECOND)
  assert(me.y == -1.2 and me.health == 100 and me:count("stone") == 1)
end)

case("a diver who stays down runs out of breath", "flat", function()
  me.x = 150
  local start = game.turn()
  game.hold("sneak")
  near((await("hurt", me).turn - start) / SECOND, 46, 1)
  assert(await("died", me).cause == "drowning")
end)

case("wood floats and stone sinks", "flat", function()
  local wood = game.spawn("item.wood", { x = 150, y = 2, z = 0 })
  local stone = game.spawn("item.stone", { x = 150, y = 2, z = 0 })
  game.wait(10 * SECOND)
  near(wood.y, 0, 0.1)
  assert(stone.y == -30)
end)

case("a river carries what floats downstream", "summer 1 2 3", function()
  local start = find_river()
  local wood = game.spawn("item.wood", start)
  game.wait(2 * MINUTE)
  assert(apart(wood, start) > 30 and game.land(wood).water < game.land(start).water)
end)

case("nobody follows a carcass far down a river", "summer_pair 1 2 3", function()
  local friend, camp = others(), at(me)
  local deer = game.spawn("species.roe_deer", find_river())
  deer.health = 0
  friend:give("stone_knife")
  wait_until(function() return apart(deer, friend) > 150 end, HOUR, SECOND)
  assert(friend:start("butcher", deer))
  wait_until(function() return friend:life().target ~= deer end, 3 * HOUR, MINUTE)
  assert(apart(friend, camp) < 3000)
end)

case("the sea can't be drunk", "shore", function()
  local sea = find(1500, function(point) return game.land(point).to_water_m < -200 end)
  refused("salt", me:start("drink_water", sea))
end)

local function is_deep(point)
  local land = game.land(point)
  return land.water - land.ground > 1.2
end

-- Two places on the banks of a wide river, this far apart, with this much deep water between them.
local function find_banks(apart_m, deep_m)
  local function is_bank(point)
    local edge = game.land(point).to_water_m
    return edge > 3 and edge < 20
  end
  local function swim_between(from, to)
    local metres = 0
    for step = 0, apart_m, 4 do
      local point = at(from, (to.x - from.x) * step / apart_m, (to.z - from.z) * step / apart_m)
      if game.land(point).to_water_m < -40 then
        return 0
      end
      metres = metres + (is_deep(point) and 4 or 0)
    end
    return metres
  end
  return find(150000, function(from)
    for angle = 1, is_bank(from) and 60 or 0 do
      local to = at(from, apart_m * math.cos(angle), apart_m * math.sin(angle))
      if is_bank(to) and swim_between(from, to) >= deep_m then
        return to
      end
    end
  end)
end

-- Sends the second member from one place to another, and gives the seconds that they swam.
local function send(from, to, fatigue)
  local friend, swum = others(), 0
  put(me, from)
  put(friend, at(from, 1))
  friend.fatigue = fatigue
  assert(friend:order("go", to))
  wait_until(function()
    swum = swum + (is_deep(friend) and 1 or 0)
    return friend:life().order ~= "go"
  end, DAY, SECOND)
  assert(apart(friend, to) < 6 and friend.health == 100)
  return swum
end

case("one whose way runs along a river swims only to cross it", "summer_pair 2 11", function()
  local from, to = find_banks(400, 200)
  assert(send(from, to, 0) < 120)
end)

case("one who is too tired to cross sleeps on the bank first", "summer_pair 2 11", function()
  local from, to = find_banks(90, 36)
  local started = record("action_started", others())
  assert(send(from, to, 97) > 30)
  assert(count_of(started, "sleep") > 0)
end)

-- Whether a hungry member who is so tired swims from the camp to some meat on the far bank.
local function swims_for_meat(fatigue)
  local from, to = find_banks(110, 72)
  local friend, swum = others(), false
  camp_at(from)
  game.spawn("species.red_deer", to).health = 0
  friend:give("stone_knife")
  friend.food, friend.fatigue = 20, fatigue
  for _ = 1, 240 do
    game.wait(15 * SECOND)
    swum = swum or is_deep(friend)
  end
  return swum
end

case("one who is fresh swims a wide river for a chore", "summer_pair 2", function()
  assert(swims_for_meat(0))
end)

case("one who would be too tired to swim back stays on this side", "summer_pair 2", function()
  assert(not swims_for_meat(68))
end)

case("a long swim that keeps near a bank is made as it was planned", "summer_pair 2274", function()
  local swum = send({ x = 123414, z = -1123207 }, { x = 123596, z = -1123340 }, 0)
  assert(swum > 200 and swum < 400, swum)
end)

case("a river is crossed where it is deep only by the far bank", "summer_pair 2005", function()
  local from, to = { x = -1271823, z = -8778 }, { x = -1271738, z = -8731 }
  assert(game.land(from).to_water_m > 0 and game.land(at(from, 30, 26)).to_water_m < 0)
  send(from, to, 0)
end)

case("a gorge that has no banks is waded", "summer_pair 2011", function()
  local from, to = { x = 1277890, z = -316580 }, { x = 1277980, z = -316588 }
  assert(game.land(at(from, 40, -8)).to_water_m < 0)
  local start = game.turn()
  send(from, to, 0)
  assert(game.turn() - start < 5 * MINUTE)
end)

case("one who can't swim with a load leaves it on the bank", "summer_pair 2 11", function()
  local from, to = find_banks(90, 36)
  others():give("log", 1)
  others():give("stone", 30)
  assert(send(from, to, 0) > 30)
  assert(others():count("log") == 0)
end)

case("one who is sent far out on a lake gives up without swimming", "flat_pair", function()
  local friend = others()
  assert(friend:order("go", { x = 400, z = 0 }))
  wait_until(function()
    assert(not is_deep(friend))
    return friend:life().order ~= "go"
  end, HOUR, SECOND)
  assert(friend.x < 110)
end)
