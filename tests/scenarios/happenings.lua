local function occurrence()
  return game.happenings()[1]
end

-- Brings it upon a band that is left to its minds, and gives the answer if there is one. No other
-- matter is raised from then on.
local function befall(id, course)
  game.autopilot(true)
  game.leader("player")
  local signs = record("foreboded")
  assert(game.befall(id))
  assert(signs[1].happening == id and not occurrence().begun)
  local choice = assert(game.choice(), "no council meets")
  assert(choice.matter == "danger" and choice.happening == id and not choice.text:find("{"))
  for _, option in ipairs(choice.options) do
    local words = option.say .. option.reason .. option.cost .. option.risk
    assert(option.speaker ~= "" and option.reason ~= "" and not words:find("{"), words)
  end
  local option = choose(course)
  game.leader("idle")
  return option
end

local function until_begun()
  thrive(60 * DAY, function() return occurrence().begun end)
end

local function until_passed()
  thrive(60 * DAY, function() return not occurrence() end)
end

local function assert_all_alive()
  for _, member in ipairs(game.band()) do
    assert(member.alive, member.name)
  end
end

local function arm_band()
  for _, member in ipairs(game.band()) do
    give({ wooden_spear = 2, stone_knife = 1 }, member)
  end
end

local function burnt_round(place)
  local squares = {}
  for east = -2400, 2400, 64 do
    for south = -2400, 2400, 64 do
      local point = at(place, east, south)
      squares[#squares + 1] = game.scarcity(point).burnt and point or nil
    end
  end
  return squares
end

-- Wildfire.

case("a wildfire starts upwind, runs with the wind, and burns out", "eight 1 3", function()
  local wind, camp = game.weather(game.camp()), game.camp()
  befall("wildfire", "carry_on")
  local start = occurrence()
  local function downwind(point)
    return (point.x - start.x) * wind.wind_x + (point.z - start.z) * wind.wind_z
  end
  assert(downwind(camp) > 0 and #start.flames > 0)
  until_passed()
  local burnt, with_wind = burnt_round(start), 0
  for _, point in ipairs(burnt) do
    with_wind = with_wind + (downwind(point) > 0 and 1 or 0)
    assert(game.land(point).to_water_m > -20)
  end
  assert(#burnt > 50 and with_wind > 0.7 * #burnt and annal("befell"):find("Fire"))
  assert_all_alive()
end)

case("rain stops a wildfire", "eight 1", function()
  game.set_weather("storm", 12)
  game.wait(HOUR)
  befall("wildfire", "carry_on")
  local start = occurrence()
  thrive(2 * HOUR)
  assert(not occurrence() and #burnt_round(start) < 5)
end)

case("flames burn one who stands in them, a shelter and what lies about", "summer", function()
  assert(game.befall("wildfire"))
  local square = occurrence().flames[1]
  local shelter = game.spawn("structure.lean_to", at(square, 5, 5))
  local ruins, hurts = record("ruined", shelter), record("hurt", me)
  game.spawn("item.wood", at(square, -5))
  put(me, square)
  game.wait(MINUTE)
  assert(ruins[1].structure == "lean_to" and count_near(square, 10, "item.wood") == 0)
  assert(hurts[1].cause == "burns")
end)

case("a member runs from flames", "summer_pair 1 2", function()
  local friend = others()
  assert(game.befall("wildfire"))
  put(friend, at(occurrence().flames[1], -40))
  await_motive(friend, "fleeing", 2 * MINUTE)
  game.wait(30 * MINUTE)
  assert(friend.alive)
end)

case("a band that flees a wildfire doesn't stay to pack", "eight", function()
  local camp = game.camp()
  game.spawn("structure.hide_tent", at(camp, 8, 8))
  befall("wildfire", "move_away")
  game.wait(HOUR)
  assert(apart(me, camp) > 300)
  thrive(DAY, function() return apart(me, camp) > 2000 and apart(me, game.camp()) < 30 end)
  assert_all_alive()
end)

-- Flood.

case("a flood takes a low camp, and its people wade out", "eight 2", function()
  local camp = game.camp()
  local rack = game.spawn("structure.drying_rack", at(camp, 3, 3))
  local ruins = record("ruined", rack)
  befall("flood", "carry_on")
  assert(game.scarcity(camp).flood_m == 0)
  thrive(3 * DAY, function() return #ruins > 0 end)
  thrive(3 * HOUR)
  assert(game.scarcity(camp).flood_m > 0.3 and game.scarcity(game.camp()).flood_m == 0)
  until_passed()
  assert(game.scarcity(camp).flood_m == 0)
  assert_all_alive()
end)

case("a band that climbs before a flood saves its food", "eight 2", function()
  local camp = game.camp()
  heap("pemmican", 20)
  befall("flood", "climb")
  until_begun()
  assert(above_valley(game.camp()) > above_valley(camp) + 0.5)
  thrive(DAY)
  assert(game.scarcity(camp).flood_m > 0.3 and game.scarcity(game.camp()).flood_m == 0)
  assert(holdings("pemmican") >= 18)
end)

case("nobody goes to and fro between a flood and their place at its edge", "eight 2", function()
  befall("flood", "climb")
  until_begun()
  thrive(DAY)
  camp_at((find(600, function(point)
    return game.scarcity(point).flood_m == 0 and game.scarcity(at(point, 0, 2)).flood_m > 0.1
      or game.scarcity(point).flood_m == 0 and game.scarcity(at(point, 2)).flood_m > 0.1
  end)))
  game.autopilot(true)
  local starts = record("action_started")
  thrive(12 * HOUR)
  assert(occurrence() and count_of(starts, "walk_there") < 500, count_of(starts, "walk_there"))
end)

case("nobody keeps carrying wood to a pile that is under a flood", "eight 2", function()
  befall("flood", "climb")
  until_begun()
  thrive(DAY)
  camp_at((find(600, function(point)
    return game.scarcity(at(point, 0, 1)).flood_m == 0
      and game.scarcity(at(point, 0, 5)).flood_m > 0
      and game.land(at(point, 0, 7)).to_water_m > 4
  end)))
  assert(game.keep_stock("wood", 500))
  game.autopilot(true)
  local starts = record("action_started")
  thrive(DAY)
  assert(occurrence() and count_of(starts, "walk_there") < 3000, count_of(starts, "walk_there"))
end)

case("nobody would climb from a camp that no flood reaches", "summer", function()
  camp_at((find(1500, function(point)
    return above_valley(point) > 8 and above_valley(point) < 10
  end)))
  assert(game.befall("flood") and not game.choice())
end)

-- Spells of weather.

case("a blizzard brings cold, wind and snow, and a band keeps in", "eight_winter", function()
  befall("blizzard", "keep_in")
  local before = game.weather(game.camp())
  until_begun()
  thrive(8 * HOUR)
  for _ = 1, 24 do
    thrive(HOUR)
    local weather = game.weather(game.camp())
    assert(apart({ x = weather.wind_x, z = weather.wind_z }, { x = 0, z = 0 }) > 10)
    assert(weather.fall_mm_h > 1 and weather.fog > 0.5 and weather.snow_m > before.snow_m + 0.1)
    for _, member in ipairs(game.band()) do
      assert(apart(member, game.camp()) < 200, member:life().motive)
    end
  end
  until_passed()
  local hunts = record("hunt_ended")
  wait_until(function() return #hunts > 0 end, 10 * DAY, HOUR)
end)

case("a drought thins the game, and a band lays in against it", "band", function()
  befall("drought", "lay_in")
  await_motive(others(), "harvest", 2 * DAY)
  local fat = game.scarcity(me).fat_of_game
  until_begun()
  thrive(4 * DAY)
  -- It would be growing fatter, in high summer.
  assert(game.scarcity(me).fat_of_game < 0.9 * fat)
end)

case("a hard winter is foretold weeks ahead, and thins the game", "valley_autumn", function()
  befall("hard_winter", "ration")
  local foretold = game.turn()
  until_begun()
  local fat = game.scarcity(me).fat_of_game
  assert(game.turn() > foretold + 14 * DAY)
  thrive(4 * DAY)
  assert(game.scarcity(me).fat_of_game < 0.8 * fat)
end)

-- Thin ice.

local function deep_ice()
  return (find(400, function(point)
    local land = game.land(point)
    return land.water - land.ground > 0.8 and land.to_water_m < -3
  end))
end

case("thin ice lets through one whom it bore before", "winter", function()
  local falls, ice = record("broke_through", me), deep_ice()
  game.interrupt_on("danger", false)
  put(me, ice)
  live(2 * HOUR)
  assert(game.befall("thin_ice"))
  assert(#falls == 0 and game.weather(ice).ice_m > 0.08 and me.wetness < 0.5)
  wait_until(function()
    refresh()
    me.warmth = #falls == 0 and 100 or me.warmth
    return #falls > 0
  end, 2 * DAY, MINUTE)
  assert(me.wetness > 0.9 and me.warmth < 80 and game.weather(ice).ice_m == 0)
end)

case("a member who goes through the ice gets out again", "pair_winter 1 2", function()
  local friend, ice = others(), deep_ice()
  local falls = record("broke_through", friend)
  assert(game.befall("thin_ice"))
  thrive(DAY)
  wait_until(function()
    if #falls == 0 then
      put(friend, ice)
    end
    return #falls > 0
  end, 3 * HOUR, SECOND)
  game.wait(30 * MINUTE)
  assert(friend.alive and game.land(friend).to_water_m > 0)
end)

case("a band that keeps off the ice doesn't go through", "eight_winter 1 2", function()
  local falls = record("broke_through")
  befall("thin_ice", "keep_off_ice")
  wait_until(function() return not occurrence() end, 10 * DAY, HOUR)
  assert(#falls == 0, #falls)
end)

-- A migration that fails.

-- Waits at a crossing, and counts the reindeer that come in the first week of its season.
local function count_at_crossing(fails)
  assert(not game.befall("failed_migration"))
  local ground, seen, count = find_ground("reindeer_crossing"), {}, 0
  camp_at(ground.camp)
  assert(not fails or game.befall("failed_migration") and occurrence().name:find("crossing"))
  live(ground.in_days * DAY)
  for _ = 1, 7 * 24 * 12 do
    live(5 * MINUTE)
    for _, entity in ipairs(game.near(ground, 150)) do
      count = count + (entity.kind == "species.reindeer" and not seen[entity] and 1 or 0)
      seen[entity] = true
    end
  end
  return count
end

case("reindeer come to their crossing", "waiting_alone 4", function()
  assert(count_at_crossing(false) > 60)
end)

case("few come to a crossing that fails", "waiting_alone 4", function()
  assert(count_at_crossing(true) < 45)
end)

case("a band leaves a ground that will fail", "eight_waiting", function()
  local ground = find_ground("reindeer_crossing")
  camp_at(ground.camp)
  befall("failed_migration", "move_away")
  assert(await("camp_moved", nil, 4 * DAY).amount > 5000 and apart(game.camp(), ground) > 5000)
end)

-- Sickness.

local function fall_sick(course)
  local ill = record("fell_ill")
  befall("camp_fever", course)
  until_passed()
  return count_with(ill, "ailment", "camp_fever")
end

case("a fever goes round those who sleep together", "eight 1 2", function()
  assert(fall_sick("carry_on") > 4)
end)

case("a fever spreads little if the sick lie apart", "eight 1 2", function()
  local sick = fall_sick("keep_apart")
  assert(sick >= 1 and sick < 4)
end)

case("a fever kills a starved child, and not one who is well fed", "flat_four", function()
  local fed, starved = others()
  for _, child in ipairs({ fed, starved }) do
    child.age = 4
    child:fall_ill("camp_fever")
  end
  for _ = 1, 9 * 24 do
    if starved.alive then
      starved.fat_kg = 1.5
    end
    thrive(HOUR)
  end
  assert(fed.alive and not starved.alive)
end)

-- A man-eater.

case("a man-eater takes one who is alone and far from the fire", "eight_steppe 4", function()
  assert(game.befall("man_eater"))
  local beast, camp = occurrence().beast, game.camp()
  for _, member in ipairs({ others() }) do
    assert(member:order("stay"))
  end
  thrive(DAY)
  assert(apart(beast, camp) < 500 and apart(beast, camp) > 50, apart(beast, camp))
  until_begun()
  put(me, at(camp, 300, 0))
  local hurts = record("hurt", me)
  thrive(3 * DAY, function() return #hurts > 0 end)
  assert(hurts[1].other == beast)
end)

case("a band hunts its man-eater down, and that is the end of it", "eight_steppe 7", function()
  arm_band()
  befall("man_eater", "hunt_down")
  local beast, name = occurrence().beast, occurrence().name
  local deaths, met = record("died", beast), record("goal_met")
  game.wait(HOUR)
  assert(goal("avenge").name == "Kill " .. name)
  thrive(10 * DAY, function() return #deaths > 0 end)
  game.wait(HOUR)
  assert(deaths[1].other.water and not occurrence())
  assert(count_with(met, "goal", "avenge") == 1 and not goal("avenge"))
end)

case("a man-eater doesn't follow a band that leaves", "eight_steppe 4", function()
  arm_band()
  befall("man_eater", "move_away")
  local beast, met = occurrence().beast, record("goal_met")
  await("camp_moved", nil, 4 * DAY)
  assert(not occurrence() and apart(beast, me) > 3000 and count_with(met, "goal", "avenge") == 0)
end)

case("a lion that kills a member is given a name", "fated", function()
  local victim = others()
  put(victim, at(me, 0, 600))
  assert(victim:order("stay"))
  victim.health = 1
  local lion = game.spawn("species.cave_lion", at(victim, 3))
  await("died", victim, HOUR)
  assert(occurrence().id == "man_eater" and occurrence().beast == lion and occurrence().name ~= "")
end)

-- Ash.

case("ash gets into the chest, and drives off the game", "eight", function()
  local ill = record("fell_ill")
  befall("ash_fall", "carry_on")
  until_begun()
  thrive(7 * DAY)
  assert(count_with(ill, "ailment", "ash_cough") > 0 and game.weather(me).fog > 0.3)
  local deaths = record("died")
  thrive(3 * DAY)
  assert(count_dead(deaths, "red_deer") + count_dead(deaths, "roe_deer") == 0)
end)

case("a band gets out from under the ash", "eight", function()
  local ill, camp = record("fell_ill"), game.camp()
  befall("ash_fall", "move_away")
  thrive(9 * DAY)
  assert(game.weather(camp).fog > 0.3 and count_with(ill, "ailment", "ash_cough") == 0)
end)

-- Windfalls.

case("a mired beast is held until it dies", "eight_steppe", function()
  befall("mired_beast", "carry_on")
  local mire, beast = occurrence(), occurrence().beast
  game.autopilot(false)
  for _, member in ipairs({ others() }) do
    assert(member:order("stay"))
  end
  thrive(DAY)
  assert(beast.mood == "held" and apart(beast, mire) < 3)
  until_passed()
  assert(not beast.alive)
end)

case("a mired beast lashes out only at what is before it", "eight_steppe", function()
  befall("mired_beast", "carry_on")
  local beast, blows = occurrence().beast, record("hurt", me)
  game.autopilot(false)
  for _, member in ipairs({ others() }) do
    assert(member:order("stay"))
  end
  local function stand(out_m)
    local yaw = math.rad(beast.yaw_deg)
    put(me, at(beast, out_m * math.cos(yaw), out_m * math.sin(yaw)))
  end
  stand(-2.3)
  game.wait(20 * MINUTE)
  assert(#blows == 0)
  stand(2.3)
  assert(await("hurt", me, 20 * MINUTE).other == beast)
end)

case("a band moves to a mired beast, kills it and dries it", "eight_steppe 1 2", function()
  arm_band()
  befall("mired_beast", "go_to_it")
  game.leader("wise")
  local deaths, done = record("died", occurrence().beast), record("action_finished")
  thrive(3 * DAY)
  assert(deaths[1].other.water and count_of(done, "hang_meat") > 0)
end)

case("a drowned herd is meat for the walk", "eight_spring 1 2", function()
  befall("drowned_herd", "go_to_it")
  local bank, before = occurrence(), game.outlook().food_days
  await("camp_moved", nil, 2 * DAY)
  assert(apart(game.camp(), bank) < 100 and game.outlook().food_days > before + 2)
end)

-- When they come.

case("the same thing can't befall twice at once", "summer", function()
  assert(game.befall("flood") and not game.befall("flood") and #game.happenings() == 1)
end)

case("nothing befalls the test range", "flat", function()
  assert(not game.befall("blizzard"))
end)

case("things befall a band unasked, but not at once or in heaps", "fated_alone 1 2", function()
  local signs, start = record("foreboded"), game.turn()
  game.autopilot(true)
  game.leader("idle")
  thrive(200 * DAY, function() return #signs == 2 end)
  assert(signs[1].turn > start + 5 * DAY and signs[2].turn > signs[1].turn + 5 * DAY)
end)
