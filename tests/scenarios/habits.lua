local FAR = { x = -3000, z = 0 }

local function west(metres)
  return { x = -metres, z = 0 }
end

local function count(animals, test)
  local passed = 0
  for _, animal in ipairs(animals) do
    passed = passed + (test(animal) and 1 or 0)
  end
  return passed
end

case("deer bolt as a herd, and tire", "flat", function()
  local deer = herd("red_deer", west(20), 6)
  game.wait(4 * SECOND)
  assert(count(deer, function(one) return one.mood == "fleeing" and one.vx < -10 end) == 6)
  for _ = 1, 30 do
    put(me, at(deer[1], 12))
    game.wait(SECOND)
  end
  near(deer[1].vx, -5, 0.5)
end)

case("reindeer keep their distance at a walk, and run only when pressed", "flat", function()
  local deer = herd("reindeer", west(60), 4)[1]
  approach(deer, function() return deer.mood == "wary" end)
  game.wait(2 * SECOND)
  near(apart({ x = deer.vx, z = deer.vz }, { x = 0, z = 0 }), 2, 0.2)
  put(me, at(deer, 12))
  await_mood(deer, "fleeing", 15 * SECOND)
end)

case("a hare lies low, and bolts from underfoot", "flat", function()
  local hare = herd("hare", west(35))[1]
  assert(approach(hare, function() return hare.mood == "hiding" end) > 15)
  local form = at(hare)
  assert(approach(hare, function() return hare.mood == "fleeing" end) < 7)
  assert(apart(hare, form) < 0.5)
end)

case("bison stampede, and run down whoever is in the way", "flat", function()
  local bison = herd("steppe_bison", west(25), 8)
  game.hold("sprint")
  approach(bison[1], function() return bison[1].mood == "fleeing" end)
  game.wait(2 * SECOND)
  put(me, at(bison[1], bison[1].vx, bison[1].vz))
  assert(await("hurt", me, 3 * SECOND).other.kind == "species.steppe_bison")
  game.wait(15 * SECOND)
  assert(count(bison, function(one) return one.x < -220 end) == 8)
end)

case("musk oxen ring their young, and strike at what comes near", "flat", function()
  local oxen = herd("musk_ox", west(50), 8, 2)
  approach(oxen[1], function() return oxen[1].mood == "ringed" end)
  game.wait(8 * SECOND)
  local middle = { x = 0, z = 0 }
  for _, ox in ipairs(oxen) do
    middle = at(middle, ox.x / 8, ox.z / 8)
  end
  for _, ox in ipairs(oxen) do
    assert((apart(ox, middle) < 1.5) == ox.young)
  end
  approach(middle, function() return me.health < 100 end)
end)

case("a herd makes no stand against one who is by a fire", "flat", function()
  game.spawn("structure.campfire", at(me, 2))
  await_mood(herd("musk_ox", west(15), 8, 2)[1], "fleeing", 10 * SECOND)
end)

case("a rhino charges one who comes on, strikes once and leaves", "flat", function()
  local rhino, hurts = herd("woolly_rhino", west(8.5))[1], record("hurt", me)
  approach(rhino, function() return rhino.mood == "charging" end)
  game.wait(30 * SECOND)
  assert(#hurts == 1 and me.alive and apart(me, rhino) > 50)
end)

case("a pack surrounds its prey and runs it down, unwatched", "flat", function()
  local deer, wolves = herd("red_deer", FAR, 5), herd("wolf", at(FAR, -500), 4)
  await_mood(wolves[1], "hunting")
  await_mood(deer[1], "fleeing", 5 * MINUTE)
  await_mood(wolves[1], "feeding", 10 * MINUTE)
  assert(count(deer, function(one) return one.alive end) == 4)
end)

case("a lion creeps up on its prey before it rushes", "flat", function()
  local deer, lion = herd("red_deer", FAR)[1], herd("cave_lion", at(FAR, -200))[1]
  wait_until(function() return apart(lion, deer) < 50 end, 10 * MINUTE)
  assert(lion.mood == "stalking" and math.abs(lion.vx) < 1 and deer.mood ~= "fleeing")
  await_mood(lion, "hunting", 10 * MINUTE)
  assert(apart(lion, deer) < 20)
end)

case("one who is stalked from behind is caught by surprise", "flat", function()
  herd("cave_lion", west(45))
  local alarms = record("interrupted", me)
  await("surprised", me, 10 * MINUTE)
  assert(#alarms == 1)
end)

case("a crocodile lurks, and lunges at the water's edge", "flat", function()
  local crocodile = herd("crocodile", { x = 104, y = 0, z = 0 })[1]
  await_mood(crocodile, "lurking")
  me.x = 70
  game.wait(2 * MINUTE)
  assert(me.health == 100 and crocodile.x > 100)
  put(me, { x = 98, z = crocodile.z })
  assert(await("hurt", me, 10 * SECOND).other == crocodile)
end)

case("of several crocodiles, only the nearest lunges", "flat", function()
  local crocodiles, bites = herd("crocodile", { x = 104, y = 0, z = 0 }, 3), record("hurt", me)
  await_mood(crocodiles[1], "lurking")
  for i, one in ipairs(crocodiles) do
    put(one, { x = 107 - i, z = 2 * i - 6 })
  end
  put(me, { x = 98, z = 0 })
  game.wait(10 * SECOND)
  assert(#bites == 1 and bites[1].other == crocodiles[3])
end)

case("an eagle stoops on a hare from the air", "flat", function()
  local hare, eagle = herd("hare", FAR)[1], herd("golden_eagle", at(FAR, -300))[1]
  wait_until(function() return eagle.y > 25 end, MINUTE)
  assert(await("hurt", hare, 3 * MINUTE).other == eagle and eagle.y < 2)
end)

case("geese take wing as a flock, and alight further off", "flat", function()
  local geese = herd("goose", west(20), 8)
  game.wait(5 * SECOND)
  assert(count(geese, function(one) return one.y > 5 and apart(one, geese[1]) < 12 end) == 8)
  wait_until(function()
    return count(geese, function(one) return one.on_ground and one.x < -100 end) == 8
  end, 2 * MINUTE)
end)

case("vultures soar", "flat", function()
  local vulture = herd("vulture", west(250), 3)[1]
  await_mood(vulture, "soaring", 4 * HOUR)
  game.wait(30 * SECOND)
  assert(vulture.y > 25)
end)

case("salmon school, and never leave the water", "flat", function()
  local fish = herd("salmon", { x = 104, y = 0, z = 0 }, 10)
  me.x = 90
  local start = at(fish[1])
  for _ = 1, 30 do
    game.wait(MINUTE)
    assert(count(fish, function(one) return one.x > 100 and apart(one, fish[1]) < 10 end) == 10)
  end
  assert(apart(fish[1], start) > 0 and fish[1].y < 0)
end)

case("a beaver takes to the water", "flat", function()
  local beaver = herd("beaver", { x = 97, z = 0 })[1]
  put(me, { x = 97, z = -10 })
  wait_until(function() return beaver.x > 101 end, 20 * SECOND)
end)

case("ravens and foxes come to a carcass, and strip it", "flat", function()
  local deer = herd("roe_deer", FAR)[1]
  deer.health = 0
  local ravens, fox = herd("raven", at(FAR, 500), 3), herd("red_fox", at(FAR, -500))[1]
  await_mood(ravens[1], "feeding", 5 * MINUTE)
  await_mood(fox, "feeding", 10 * MINUTE)
  assert(apart(fox, deer) < 4 and apart(ravens[1], deer) < 4)
end)

case("a bear takes a kill from a wolf", "flat", function()
  herd("red_deer", FAR)[1].health = 0
  local wolf = herd("wolf", at(FAR, 30))[1]
  await_mood(wolf, "feeding")
  local bear = herd("brown_bear", at(FAR, -300))[1]
  await_mood(bear, "feeding", 10 * MINUTE)
  assert(wolf.mood == "fleeing")
end)

case("a fox robs a sleeper, but not by a fire", "flat_night", function()
  me:give("raw_meat", 5)
  game.spawn("structure.campfire", at(me, 2))
  herd("red_fox", west(200))
  assert(me:start("sleep"))
  game.wait(3 * HOUR)
  assert(me:count("raw_meat") == 5)
  game.wait(HOUR + MINUTE)
  herd("red_fox", west(200))
  assert(await("raided", nil, HOUR).other == me and me:count("raw_meat") == 4)
end)

case("wolves keep off from a torch", "flat", function()
  me:give("torch")
  finish("light_torch")
  herd("wolf", west(30), 4)
  game.wait(50 * MINUTE)
  assert(me.health == 100)
end)

case("a bear sleeps the winter through, and can be crept up on", "flat_winter", function()
  local bear = herd("brown_bear", west(100))[1]
  await_mood(bear, "hibernating")
  local lair = at(bear)
  put(me, at(bear, 10))
  game.wait(2 * DAY)
  assert(bear.mood == "hibernating" and apart(bear, lair) == 0)
end)

case("deer go to drink, and lie up to rest", "flat", function()
  me.x = -1000
  local deer = herd("red_deer", west(150), 4)[1]
  await_mood(deer, "drinking", 2 * DAY)
  wait_until(function() return deer.x > 97 end, 15 * MINUTE)
  await_mood(deer, "resting", DAY)
end)

case("a running animal goes round trunks and boulders", "summer", function()
  local tree = find_feature("spruce")
  local deer = herd("red_deer", at(tree, 10))[1]
  for _ = 1, 10 * SECOND do
    put(me, at(deer, 12))
    game.wait(1)
    local feature = game.feature(deer)
    assert(not feature or feature.id ~= "spruce" or apart(deer, feature) > 0.3)
  end
  assert(deer.x < tree.x - 20)
end)

case("a cub that is fed follows, grows, guards and hunts", "flat", function()
  local cub = herd("wolf", west(6), 1, 1)[1]
  me:give("raw_meat")
  refused("Only the young", me:start("feed_animal", herd("wolf", FAR)[1]))
  finish("feed_animal", cub)
  assert(cub.master == me)
  finish("walk_there", { x = 95, z = 300 })
  game.wait(10 * SECOND)
  assert(apart(cub, me) < 6)
  game.near(FAR, 2000)[1].health = 0
  while cub.young do
    game.wait(DAY)
    refresh()
    me:give("raw_meat")
    finish("feed_animal", cub)
  end
  local hyena = herd("cave_hyena", at(me, -10))[1]
  wait_until(function() return cub.mood == "hunting" end, MINUTE)
  hyena.health = 0
  local hare = herd("hare", at(me, -1))[1]
  hare:surprise()
  face(hare)
  game.press("attack")
  assert(await("died", hare, 2 * MINUTE).other == cub)
end)

case("animals of no range live half a life at least, and then die of old age", "flat", function()
  local function living(animals)
    return count(animals, function(one) return one.health and one.health > 0 end)
  end
  local hares = herd("hare", FAR, 6, 6)
  me.health = 0
  game.wait(3 * 365 * DAY)
  assert(living(hares) == 6)
  game.wait(8 * 365 * DAY)
  assert(living(hares) < 3)
end)

case("a master is told when a tame animal dies", "flat", function()
  local cub, told = herd("wolf", west(3), 1, 1)[1], nil
  game.on("told", function(event) told = event.name end)
  me:give("raw_meat")
  finish("feed_animal", cub)
  cub.health = 0
  game.wait(1)
  assert(told:find("Wolf") and told:find("has died"))
end)

case("a tame animal that isn't fed goes wild", "flat", function()
  local cub = herd("wolf", west(3), 1, 1)[1]
  me:give("raw_meat")
  finish("feed_animal", cub)
  for _ = 1, 6 do
    me.water, me.food = 100, 100
    game.wait(DAY)
  end
  assert(not cub.master)
end)

case("a herd that has got clear waits, though a straggler is cornered", "flat", function()
  local deer = herd("red_deer", at(me, -10), 5)
  local straggler = table.remove(deer, 1)
  for _ = 1, 1800 do
    put(straggler, at(me, -10))
    game.wait(SECOND)
  end
  assert(straggler.mood == "fleeing")
  assert(count(deer, function(one) return apart(one, me) > 900 and apart(one, me) < 1300 end) == 4)
end)
