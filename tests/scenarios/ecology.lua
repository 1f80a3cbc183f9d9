local function go_to(point)
  put(me, point)
  game.wait(2 * HOUR)
end

local function living(species, point, within_m)
  local found = {}
  for _, animal in ipairs(game.near(point, within_m)) do
    found[#found + 1] = animal.alive and animal.kind == "species." .. species and animal or nil
  end
  return found
end

local function dry_land_at(point)
  while game.land(point).to_water_m < 30 do
    point = at(point, 100, 100)
  end
  return point
end

case("going away and back restocks nothing and heals nothing", "summer", function()
  local home = at(me)
  local deer = living("red_deer", dry_land_at(home), 1800)
  local far = {}
  for _, one in ipairs(deer) do
    far[#far + 1] = apart(one, home) > 300 and not one.young and one or nil
  end
  local before = game.census("red_deer", home, 4000)
  far[1].health, far[2].health = 0, 40
  go_to(dry_land_at(at(home, 15000)))
  assert(not far[2].kind and game.census("red_deer", home, 4000) == before - 1)
  put(me, home)
  game.wait(SECOND)
  local weakest = 100
  for _, one in ipairs(living("red_deer", home, 2500)) do
    weakest = one.young and weakest or math.min(weakest, one.health)
  end
  near(weakest, 42, 2)
end)

case("a snare catches while nobody is near, and the catch is missed", "steppe", function()
  local place = find(2000, function(point) return game.census("hare", point, 200) > 3 end)
  local function small_game()
    return game.census("hare", place, 1000) + game.census("marmot", place, 1000)
  end
  local snare, before = game.spawn("structure.snare", dry_land_at(place)), small_game()
  go_to(dry_land_at(at(place, 9000)))
  wait_until(function()
    refresh()
    return snare.caught
  end, 12 * DAY, HOUR)
  assert(small_game() == before - 1)
  put(me, at(snare, 1))
  me:give("stone_knife")
  finish("take_catch")
  finish("butcher")
  assert(not snare.caught and me:count("raw_meat") > 0)
end)

case("each trap takes its own sort of animal", "flat", function()
  local takes = { snare = "hare", deadfall = "beaver", pit = "boar", weir = "salmon" }
  for trap, species in pairs(takes) do
    local place = { x = trap == "weir" and 100.3 or 90, y = 0, z = 1500 * #trap + 700 * #species }
    local set = game.spawn("structure." .. trap, place)
    for _, kind in ipairs({ "tortoise", species, "mammoth" }) do
      game.spawn("species." .. kind, { x = 102, y = 0, z = place.z }, kind == species and 60 or 1)
    end
    wait_until(function()
      me.water, me.food = 100, 100
      return set.caught == species
    end, 15 * DAY, HOUR)
  end
end)

case("a catch may escape or be stolen", "flat", function()
  local escapes, thefts = record("catch_escaped"), record("catch_stolen")
  for i = 1, 12 do
    game.spawn("structure.snare", { x = -2000, z = 10 * i })
  end
  game.spawn("species.tortoise", { x = -2000, z = 0 }, 100)
  game.spawn("species.raven", { x = -2000, z = 0 }, 4)
  live(3 * DAY)
  assert(#escapes > 0 and #thefts > 0)
end)

case("a migrant that escapes a trap goes after its flock, and is not followed", "flat", function()
  local place, catches = { x = -2000, z = 0 }, record("trapped")
  for i = 1, 12 do
    game.spawn("structure.snare", at(place, 0, i))
  end
  local geese = herd("goose", place, 100)
  thrive(3 * DAY, function() return #catches >= 3 end)
  for _, goose in ipairs(geese) do
    if goose.kind then
      goose.health = 0
    end
  end
  local escapes = record("catch_escaped")
  thrive(6 * DAY, function() return #escapes > 0 end)
  assert(#living("goose", place, 3000) == 0)
end)

case("a line and a net take fish from those that are there", "flat", function()
  me.x = 99
  me:give("fishing_line")
  me:give("net")
  refused("no sign of fish", me:start("angle"))
  herd("salmon", { x = 130, y = 0, z = 0 }, 20)
  local catches = record("trapped", me)
  for _, action in ipairs({ "angle", "cast_net" }) do
    local before = #catches
    for _ = 1, 6 do
      finish(action)
    end
    assert(#catches > before)
  end
  assert(game.census("salmon", me, 200) == 20 - #catches)
end)

case("young are born in their season", "spring", function()
  local function calves()
    local count = 0
    for _, deer in ipairs(living("red_deer", me, 3000)) do
      count = count + (deer.young and deer.health < 20 and 1 or 0)
    end
    return count
  end
  me:give("hide_wrap")
  live((85 - game.turn() // DAY % 365 - 3) * DAY)
  assert(calves() == 0)
  live(4 * DAY)
  assert(calves() > 0)
end)

case("herds migrate south in autumn", "steppe_autumn", function()
  local saiga = living("saiga", me, 2000)[1] or living("reindeer", me, 2500)[1]
  local start = at(saiga)
  for _ = 1, 24 * 12 do
    put(me, at(saiga, 200))
    game.wait(5 * MINUTE)
  end
  assert(saiga.alive and saiga.z > start.z + 3000)
end)

case("a region that is hunted out recovers over years, and holds for 100", "steppe", function()
  local species = {
    "horse", "steppe_bison", "red_deer", "giant_deer", "wild_ass", "elasmotherium", "reindeer",
  }
  local middle = { x = me.x // 8000 * 8000 + 4000, z = me.z // 8000 * 8000 + 4000 }
  local function census()
    local counts, total = {}, 0
    for _, id in ipairs(species) do
      counts[id] = game.census(id, middle, 4000)
      total = total + counts[id]
    end
    return total, counts
  end
  local whole, natural = census()
  for step = 0, 24 do
    put(me, at(middle, step % 5 * 2000 - 4000, step // 5 * 2000 - 4000))
    game.wait(SECOND)
    kill_animals(me, 3000)
  end
  me.health = 0
  game.autopilot(true)
  assert(whole > 200 and census() < whole / 20)
  game.wait(365 * DAY)
  assert(census() < 0.6 * whole)
  game.wait(9 * 365 * DAY)
  assert(census() > 0.8 * whole)
  for _ = 1, 9 do
    game.wait(10 * 365 * DAY)
    for id, count in pairs(select(2, census())) do
      near(count, natural[id], 0.35 * natural[id])
    end
  end
end)
