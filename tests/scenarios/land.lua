local function height(point)
  return game.land(point).ground
end

-- Whether a deer that stands at one place takes fright at the player, who stamps at the other.
local function is_seen(deer_at, me_at)
  put(me, me_at)
  kill_animals(me, 400)
  local deer = game.spawn("species.red_deer", deer_at)
  for _ = 1, 3 do
    face(deer)
    hold("left", SECOND)
    hold("right", SECOND)
  end
  return deer.mood ~= "roaming" and deer.mood ~= "resting"
end

local function is_bare(point)
  local land = game.land(point)
  return land.brush < 0.02 and land.to_water_m > 20
end

case("a brook can be drunk from, far from the river", "summer 1 2", function()
  local brook = find(900, function(point)
    local land = game.land(point)
    return land.to_rill_m < 0 and land.to_water_m > 100
  end)
  put(me, at(brook, 1))
  me.water = 40
  finish("drink_water")
  assert(me.water > 99 and apart(me, brook) < 10)
end)

case("a ridge hides a stalker whom level ground would show", "summer 1 2", function()
  local function find_pair(test)
    return find(900, function(point)
      local ends = (height(point) + height(at(point, 37))) / 2
      return is_bare(point) and is_bare(at(point, 37)) and test(function(east)
        return height(at(point, east)) - ends
      end)
    end)
  end
  local open = find_pair(function(rise) return rise(12) < 0 and rise(25) < 0 end)
  local hidden = find_pair(function(rise) return rise(12) > 3.5 and rise(25) > 3.5 end)
  assert(is_seen(open, at(open, 37)))
  assert(not is_seen(hidden, at(hidden, 37)))
end)

case("a thicket slows a walker, and hides less once its leaves are down", "summer", function()
  local thicket = find(900, function(point)
    return game.land(point).brush > 0.35 and game.land(at(point, 2)).brush > 0.35
  end)
  local in_leaf = game.land(thicket).brush
  put(me, thicket)
  face(at(thicket, 10))
  hold("forward", SECOND)
  assert(apart(me, thicket) > 0.5 and apart(me, thicket) < 1.35)
  put(me, game.camp())
  live(150 * DAY)
  assert(game.land(thicket).brush < 0.8 * in_leaf)
end)

case("a landmark is seen from afar, named at the first visit, and told of", "summer", function()
  local seen, reached = record("landmark_seen"), record("landmark_reached")
  local camp = game.landmark(me, "old_camp")
  put(me, at(camp, 450))
  game.wait(6 * MINUTE)
  assert(count_with(seen, "landmark", "old_camp") == 1 and #reached == 0)
  finish("walk_there", camp.approach)
  assert(count_with(reached, "landmark", "old_camp") == 1 and reached[1].name ~= "")
  assert(me:count("shell_bead") == 3 and annal("landmark"))
  put(me, at(camp, 450))
  finish("walk_there", camp.approach)
  assert(#reached == 1 and me:count("shell_bead") == 3)
end)

case("a band that has seen a landmark is given the goal of going there", "band", function()
  local place = game.landmark(me)
  put(me, at(place, 300))
  thrive(2 * DAY, function() return goal("first_landmark") end)
  local met = record("goal_met")
  put(me, place.approach)
  thrive(2 * HOUR)
  assert(count_with(met, "goal", "first_landmark") == 1)
end)

case("it is warmer by a hot spring", "winter", function()
  local spring = game.landmark(me, "hot_spring")
  local function feels_at(point)
    put(me, point)
    live(15 * MINUTE)
    return me.feels_c
  end
  assert(feels_at(at(spring, 10)) > feels_at(spring.approach) + 6)
end)

case("a band that camps in a cave leaves a way through it", "eight 4 7", function()
  local cave = game.cave(me)
  camp_at(cave.hall)
  game.autopilot(true)
  game.leader("player")
  game.resolve("lay_in")
  thrive(8 * DAY)
  assert(count_near(cave.hall, 20, "structure.drying_rack") > 0)
  game.autopilot(false)
  put(me, cave.den)
  finish("walk_there", cave.mouth)
end)

case("nothing hides one who stands on a landmark's bare ground", "summer", function()
  local lick = game.landmark(me, "salt_lick")
  for east = -12, 12, 8 do
    assert(game.land(at(lick, east)).brush == 0)
  end
end)

-- How far the ground stands over the point, a few strides upwind.
local function bank_upwind(point)
  local wind = game.weather(point)
  local strides = 12 / apart({ x = wind.wind_x, z = wind.wind_z }, { x = 0, z = 0 })
  return height(at(point, -strides * wind.wind_x, -strides * wind.wind_z)) - height(point)
end

case("a bank keeps a winter wind off", "winter 1 2", function()
  game.set_weather("storm", 6)
  live(HOUR)
  local function chill_at(test)
    put(me, find(900, function(point) return is_bare(point) and test(bank_upwind(point)) end))
    live(5 * MINUTE)
    return game.weather(me).temperature_c - me.feels_c
  end
  local open = chill_at(function(rise) return rise < -1 end)
  local lee = chill_at(function(rise) return rise > 4 and rise < 7 end)
  assert(lee < open - 2)
end)

case("grazers come to a lick", "summer 1 2", function()
  local lick = game.landmark(me, "salt_lick")
  put(me, at(lick.approach, 350))
  kill_animals(me, 2000)
  local deer = game.spawn("species.red_deer", at(lick, -400))
  thrive(4 * DAY, function() return apart(deer, lick) < 40 end)
end)

case("a scout looks from higher ground than the river's bank", "band", function()
  local scout, highest = others(), 0
  assert(scout:job("scout", 3))
  for _ = 1, 2 * 24 * 6 do
    thrive(10 * MINUTE)
    if scout:life().motive == "scout" then
      highest = math.max(highest, above_valley(scout))
    end
  end
  assert(highest > 7)
end)

case("a hunter goes round, to stampede horses over a cliff", "summer_pair 1 3", function()
  local hunter, cliff = others(), game.landmark(me, "waterfall")
  local out = apart(cliff, cliff.approach)
  local x, z = (cliff.approach.x - cliff.x) / out, (cliff.approach.z - cliff.z) / out
  local function before(metres, aside)
    return at(cliff, x * metres - z * aside, z * metres + x * aside)
  end
  camp_at(before(300, 0))
  kill_animals(cliff, 1000)
  local horse, hurts = herd("horse", before(-38, 0), 6)[1], record("hurt")
  put(hunter, before(-70, 150))
  hunter:give("wooden_spear")
  assert(hunter:order("hunt", horse))
  await_mood(horse, "fleeing", 15 * MINUTE)
  game.wait(MINUTE)
  assert(count_with(hurts, "cause", "fall") >= 3)
end)

case("a walker climbs down from the top of a crag that has cliffs all round", "summer 2", function()
  local top = { x = -1502929, z = -284469 }
  put(me, top)
  game.autopilot(true)
  me.water = 20
  assert(height(top) > height(at(top, 16)) + 6)
  wait_until(function() return me.water > 80 end, HOUR, MINUTE)
end)

case("a landmark is named within a second of walking into it", "summer", function()
  local reached = record("landmark_reached")
  local camp = game.landmark(me, "old_camp")
  game.wait(MINUTE - game.turn() % MINUTE)
  put(me, camp.approach)
  hold("forward", SECOND)
  assert(#reached == 1)
end)

case("land that stays frozen is white, however little falls", "winter 2 4", function()
  assert(game.weather(me).snow_m > 0.05)
end)
