case("A band that a crocodile has attacked keeps off that bank", "band", function()
  local _, scout = table.unpack(game.band())
  local bites = {}
  game.on("hurt", function(hurt)
    bites[#bites + 1] = hurt.other and hurt.other.kind == "species.crocodile" and hurt.turn or nil
  end)
  local shallows = find(60, function(point)
    local to_water_m = game.land(point).to_water_m
    return to_water_m < -2 and to_water_m > -4 and apart(point, game.camp()) < 35
  end)
  local crocodile = game.spawn("species.crocodile", shallows)
  game.wait(5 * MINUTE)
  local camp = game.camp()
  for index, member in ipairs(game.band()) do
    put(member, at(camp, 2 * (camp.x - shallows.x) + index, 2 * (camp.z - shallows.z)))
  end
  put(scout, at(crocodile, 1))
  wait_until(function() return #bites > 0 end, HOUR, SECOND)
  game.autopilot(true)
  local drinks = record("action_finished")
  game.wait(5 * DAY)
  assert(bites[#bites] < bites[1] + 10 * MINUTE and count_of(drinks, "drink_water") > 15)
end)

case("One who fears every bank still drinks at the nearest", "flat_pair", function()
  local friend = others()
  camp_at({ x = -200, z = 0 })
  assert(game.resolve("keep_in"))
  friend.water = 20
  wait_until(function() return friend.water > 60 end, HOUR, SECOND)
end)

case("A hunter stops at the edge of deep water", "flat_pair", function()
  local hunter = others()
  put(me, { x = -900, z = 0 })
  put(hunter, { x = 60, z = 0 })
  hunter:give("wooden_spear")
  assert(hunter:order("hunt", game.spawn("species.red_deer", { x = 190, z = 0 })))
  for _ = 1, 120 do
    game.wait(SECOND)
    assert(hunter.x < 104)
  end
end)

case("Nobody draws drink from the sea, and a plan finds fresh water", "shore 2 3", function()
  local sea = find(8000, function(point)
    local land = game.land(point)
    return land.to_water_m < 0 and land.to_water_m > -1 and land.water == 0
      and land.current_x == 0
  end)
  put(me, sea)
  me.water = 50
  me:give("waterskin")
  refused("salt", me:start("fill_waterskin"))
  assert(game.queue({ action = "drink_water" }))
  wait_until(function() return me.water > 90 end, 8 * HOUR, MINUTE)
end)

case("A walk gives a mammoth a wide berth", "flat", function()
  local mammoth = game.spawn("species.mammoth", at(me, -45))
  assert(me:start("walk_there", at(me, -90)))
  while me.action do
    mammoth:surprise()
    game.wait(SECOND)
    assert(apart(me, mammoth) > 18)
  end
  near(me.x, -90, 0.5)
end)

case("Wolves leave a cave bear alone", "flat", function()
  local bear = game.spawn("species.cave_bear", at(me, -700))
  local health = bear.health
  game.spawn("species.wolf", at(me, -750), 8)
  for _ = 1, 3 * 24 do
    live(HOUR)
    assert(bear.health == health)
  end
end)

case("Travellers carry water, and arrive together", "band", function()
  for _, member in ipairs(game.band()) do
    member:give("waterskin")
  end
  local goal = find(9000, function(point)
    return apart(point, me) > 6000 and game.land(point).to_water_m > 20 and above_valley(point) < 20
  end)
  local done = record("action_finished")
  repeat
    game.autopilot(true)
    wait_until(function() return game.travel(goal) end, HOUR, SECOND)
    assert(not await("journey_ended", me, 3 * DAY).why)
  until apart(me, goal) < 30
  assert(count_of(done, "fill_waterskin") + count_of(done, "draw_water") >= 4)
  for _, member in ipairs(game.band()) do
    assert(apart(member, me) < 35)
  end
end)

case("A start in deep winter has furs", "winter", function()
  assert(me:count("parka") == 1 and me:count("fur_boots") == 1)
end)

case("A start in summer has none", "summer", function()
  assert(me:count("parka") == 0)
end)

case("A band that is left to itself sets out from the ice", "ice", function()
  local start = at(me)
  game.autopilot(true)
  game.wait(3 * DAY)
  assert(me.z > start.z + 15000)
end)

-- Two dry places with a pool between them that would wet the feet, and dry ground to one side.
local function find_pool_between()
  local function is_dry(from, to)
    for step = 0, 40 do
      local share = step / 40
      if game.land(at(from, (to.x - from.x) * share, (to.z - from.z) * share)).to_water_m < 7 then
        return false
      end
    end
    return true
  end
  return find(1500, function(point)
    local beyond, aside, middle = at(point, 70), at(point, 35, 60), game.land(at(point, 35))
    return middle.water - middle.ground > 0.3 and is_dry(point, aside) and is_dry(aside, beyond)
      and beyond
  end)
end

local function deepest_on_a_walk()
  local from, to = find_pool_between()
  local deepest = 0
  put(me, from)
  assert(me:start("walk_there", to))
  while me.action do
    game.wait(5)
    deepest = math.max(deepest, game.land(me).water - game.land(me).ground)
  end
  assert(apart(me, to) < 1)
  return deepest
end

case("In the cold a walk goes round a pool", "cold_marsh 2 3", function()
  assert(deepest_on_a_walk() < 0.25)
end)

case("In the heat it goes through", "hot_marsh 2 3", function()
  assert(deepest_on_a_walk() > 0.25)
end)

case("The band lays its beds in its tent", "band 2", function()
  game.autopilot(true)
  local tent = game.spawn("structure.hide_tent", at(game.camp(), 4.5))
  thrive(10 * DAY, function() return count_near(tent, 2, "structure.bough_bed") >= 2 end)
end)

case("The ice sheet gives drink where no snow lies", "ice 3", function()
  assert(game.weather(me).snow_m == 0 and me:count("parka") == 1)
  finish("scoop_snow")
end)

case("A band moves into a cave, says so, and lays its beds there", "valley 4", function()
  game.autopilot(true)
  game.leader("player")
  thrive(20 * DAY, function() return count_near(game.camp(), 9, "structure.bough_bed") >= 3 end)
  assert(annal("moved_indoors") and not annal("camp_moved"))
end)

case("nobody walks to and fro all night by a tent that stands close to the fire", "eight",
  function()
    local camp = game.camp()
    game.autopilot(true)
    game.resolve("lay_in")
    game.spawn("structure.hide_tent", at(camp, -2.8))
    local done = record("action_finished")
    game.wait(3 * DAY)
    assert(count_of(done, "walk_there") < 2000, count_of(done, "walk_there"))
  end)
