local FURS = { parka = 1, fur_trousers = 1, fur_boots = 1, mittens = 1, fur_hood = 1 }
local CAUSES = { "damage", "thirst", "hunger", "fatigue", "cold", "bleeding", "illness", "poison" }

local function complaint(id)
  for _, one in ipairs(me:complaints()) do
    if one.id == id then
      return one
    end
  end
end

-- The body feels the weather every five minutes.
local function settle()
  game.wait(5 * MINUTE)
end

local function kcal_over(turns)
  local before = me.kcal_spent
  game.wait(turns)
  return me.kcal_spent - before
end

-- Metres a second.
local function pace()
  local start = at(me)
  game.look(180)
  hold("forward", 4 * SECOND)
  return apart(me, start) / 4
end

-- Has a spear fly into the player's back, and gives the health that it took.
local function stab(speed)
  local hurts = record("hurt", me)
  game.look(0)
  game.spawn("item.wooden_spear", at(me, -1, 0, 1.1)).vx = speed
  game.wait(2 * SECOND)
  return assert(hurts[1], "it missed").amount
end

-- Does an action that may be botched, until the complaint is gone.
local function treat(id, action, item)
  for _ = 1, 10 do
    me:give(item)
    finish(action)
    if not complaint(id) then
      return
    end
  end
  error(action .. " did nothing for " .. id, 2)
end

local function swallow(item)
  me.food, me.water = 50, 50
  me:give(item)
  finish("eat", item)
end

local function poison(doses)
  for _ = 1, doses do
    swallow("nightshade")
  end
  refresh()
end

-- Gives the ailment that comes of doing something again and again, if any does.
local function caught_from(times, deed)
  local bouts = record("fell_ill", me)
  for _ = 1, times do
    deed()
  end
  live(DAY)
  return bouts[1] and bouts[1].ailment
end

-- Energy

case("energy follows effort", "flat", function()
  assert(me:start("rest"))
  local resting = kcal_over(10 * MINUTE)
  me:give("wood", 9)
  assert(me:start("make_windbreak"))
  near(kcal_over(10 * MINUTE) / resting, 3.5 / 1.1, 0.2)
  me:stop()
  strip()
  game.look(180)
  game.hold("forward")
  local walking = kcal_over(10 * MINUTE)
  near(walking / resting, 3.1, 0.3)
  me:give("stone", 35)
  assert(kcal_over(10 * MINUTE) > 1.15 * walking)
end)

case("shivering costs food", "flat", function()
  local warm = kcal_over(5 * MINUTE)
  me.warmth = 50
  assert(kcal_over(5 * MINUTE) > 1.7 * warm)
end)

case("an empty belly burns fat before health, and plenty lays it down again", "flat", function()
  local full = me.fat_kg
  me.food = 0
  game.wait(DAY)
  local lean = me.fat_kg
  near(full - lean, 0.21, 0.03)
  assert(me.health == 100)
  live(DAY)
  assert(me.fat_kg > lean + 0.1)
  live(3 * DAY)
  near(me.fat_kg, full, 0.01)
end)

case("a sprint spends stamina, which comes back at ease", "flat", function()
  game.hold("sprint")
  assert(pace() > 6)
  hold("forward", 37 * SECOND)
  assert(me.stamina < 5 and pace() < 5)
  game.wait(40 * SECOND)
  near(me.stamina, 50, 5)
  assert(pace() > 6)
end)

case("a load slows a walker, and containers help to carry it", "flat", function()
  local free = pace()
  me:give("stone", 35)
  near(pace(), free, 0.01)
  me:give("stone", 40)
  assert(pace() < 0.75 * free and complaint("laden"))
  give({ pack_frame = 1, hide_pack = 1 })
  near(pace(), free, 0.01)
  assert(not complaint("laden"))
end)

-- Heat

case("clothes warm the parts that they cover, and only when worn", "flat", function()
  local function clo_with(item)
    me:give(item)
    settle()
    return me.clo
  end
  local hands = clo_with("mittens")
  assert(me:take_off("mittens"))
  settle()
  assert(hands > 0 and me.clo == 0)
  local trunk = clo_with("parka")
  assert(trunk > 10 * hands and trunk < 1)
  give({ fur_trousers = 1, fur_boots = 1, fur_hood = 1 })
  settle()
  local bare_handed = me.clo
  assert(me:wear("mittens"))
  settle()
  assert(me.clo > bare_handed + 0.3)
end)

case("soaked clothes lose half their warmth, and dry sooner by a fire", "flat", function()
  local function wetness_after_a_dip()
    put(me, { x = 130, z = 0 })
    settle()
    put(me, { x = 0, z = 0 })
    local clo = me.clo
    game.wait(30 * MINUTE)
    return me.wetness, clo
  end
  give(FURS)
  settle()
  local dry = me.clo
  local in_the_open, soaked = wetness_after_a_dip()
  near(soaked, dry / 2, 0.05)
  assert(complaint("wet"))
  game.spawn("structure.campfire", at(me, 2))
  assert(wetness_after_a_dip() < in_the_open - 0.4)
end)

case("a bed and a sleeping fur warm only one who lies down", "flat", function()
  game.spawn("structure.bough_bed", at(me, 2))
  settle()
  assert(me.clo == 0)
  assert(me:start("sleep"))
  settle()
  near(me.clo, 1, 0.01)
  me:give("sleeping_fur")
  settle()
  near(me.clo, 4.5, 0.01)
end)

case("unclothed, a winter night kills", "winter_night 1 2 3", function()
  strip()
  local deaths = record("died", me)
  game.wait(10 * HOUR)
  assert(deaths[1].cause == "cold")
end)

case("clothed, sheltered and by a fire, one sleeps through it", "winter_night 1 2 3", function()
  local alarms, fire = record("interrupted", me), game.spawn("structure.campfire", at(me, 2))
  game.spawn("structure.lean_to", at(me, -2))
  game.spawn("structure.bough_bed", at(me, 0, 2))
  refresh()
  me:give("wood", 4)
  for _ = 1, 4 do
    finish("feed_fire", fire)
  end
  assert(me:start("sleep"))
  game.wait(10 * HOUR)
  assert(#alarms == 0 and me.health == 100 and me.warmth > 90)
end)

-- Wounds

case("a wound bleeds until it is bound", "flat", function()
  refused("Needs", me:start("bind_wound"))
  me:give("bandage")
  refused("nothing for it to treat", me:start("bind_wound"))
  stab(12)
  local health = me.health
  game.wait(10 * MINUTE)
  assert(me.bleeding and me.health < health - 1)
  finish("bind_wound")
  health = me.health
  game.wait(10 * MINUTE)
  assert(not me.bleeding and me.health > health and me:count("bandage") == 0)
end)

case("a deep wound heals and leaves a scar, and a graze leaves none", "flat", function()
  local function heal_from(speed)
    local depth = stab(speed)
    treat("open_wound", "apply_poultice", "poultice")
    assert(complaint("mending"))
    live(10 * DAY)
    assert(not complaint("mending") and me.health == 100)
    return depth
  end
  assert(heal_from(8) < 12 and me.scars == 0)
  assert(heal_from(12) > 12 and me.scars == 1)
end)

local function graze_filthy(times)
  me.hygiene = 0
  for _ = 1, times do
    stab(7)
  end
end

case("a dirty wound festers and brings fever, and a poultice cleans it", "flat", function()
  local festerings, bouts = record("festered", me), record("fell_ill", me)
  graze_filthy(5)
  live(DAY + 8 * HOUR)
  assert(#festerings > 0 and bouts[1].ailment == "fever")
  assert(complaint("festering") and complaint("fever"))
  treat("festering", "apply_poultice", "poultice")
end)

case("a wound that is cleaned in time never festers", "flat", function()
  local festerings = record("festered", me)
  graze_filthy(5)
  treat("open_wound", "bathe_wound", "boiled_water")
  live(2 * DAY)
  assert(#festerings == 0)
end)

case("a fall breaks a leg, and a splint helps it to bear and to knit", "flat", function()
  local sound, breaks = pace(), record("fractured", me)
  for _ = 1, 20 do
    me.health, me.y = 100, 9
    game.wait(5 * SECOND)
    if #breaks > 0 then
      break
    end
  end
  assert(complaint("broken").what:lower():find("leg"))
  near(pace(), sound / 2, 0.02)
  treat("broken", "set_bone", "splint")
  near(pace(), 0.75 * sound, 0.02)
  live(20 * DAY)
  assert(pace() < 0.8 * sound)
  live(2 * DAY)
  near(pace(), sound, 0.02)
end)

-- Sickness

case("raw meat brings food poisoning, and cooked meat doesn't", "flat", function()
  assert(not caught_from(30, function() swallow("cooked_meat") end))
  assert(caught_from(30, function() swallow("raw_meat") end) == "food_poisoning")
end)

case("so does cooked meat that has gone stale", "flat", function()
  me:give("cooked_meat", 40)
  while lot_of(me, "cooked_meat").decay < 0.9 do
    live(HOUR)
  end
  assert(caught_from(40, function()
    if me:count("cooked_meat") > 0 then
      me.food = 75
      finish("eat", "cooked_meat")
    end
  end) == "food_poisoning")
end)

case("marsh water brings the flux, and boiled water doesn't", "marsh", function()
  assert(not caught_from(100, function() swallow("boiled_water") end))
  put(me, (find(2000, function(point)
    return game.biome(point) == "marsh" and math.abs(game.land(point).to_water_m) < 0.3
  end)))
  assert(caught_from(200, function()
    me.water = 98
    finish("drink_water")
  end) == "flux")
end)

case("one dose of nightshade can be lived through", "flat", function()
  poison(1)
  local bout = await("fell_ill", me)
  assert(bout.ailment == "poisoning" and complaint("poisoning") and pace() < 0.8)
  live(DAY)
  near(me.health, 40, 1)
  assert(not complaint("poisoning"))
end)

case("doses add up, and two kill", "flat", function()
  poison(2)
  assert(await("died", me, 2 * DAY).cause == "poison")
end)

case("charcoal saves one who has had two", "flat", function()
  poison(2)
  await("fell_ill", me)
  me:give("charcoal", 3)
  for _ = 1, 3 do
    finish("swallow_charcoal")
  end
  await("recovered", me, 13 * HOUR)
  assert(me.alive)
end)

case("a tea halves what is left of the sickness that it cures, and no other", "flat", function()
  local function hours_ill(tea)
    for _ = 1, 8 do
      swallow("acorns")
    end
    local start = await("fell_ill", me).turn
    swallow(tea)
    refresh()
    return (await("recovered", me, 2 * DAY).turn - start) / HOUR
  end
  near(hours_ill("willow_tea"), 10, 0.1)
  near(hours_ill("mint_tea"), 5, 0.1)
end)

-- Hygiene and spirits

case("one gets dirty, sooner at hard work, and washing helps", "flat", function()
  me.hygiene = 34
  live(2 * HOUR)
  local idle = 34 - me.hygiene
  assert(idle > 0 and complaint("dirty"))
  me.hygiene = 34
  give({ digging_stick = 1, bark = 4, stone = 4 })
  assert(me:start("dig_storage_pit"))
  live(2 * HOUR)
  assert(34 - me.hygiene > 3 * idle)
  finish("wash", { x = 100.5, z = 0 })
  assert(me.hygiene > 60 and not complaint("dirty"))
end)

case("spirits sink with dirt, and rise with finery", "flat", function()
  local function spirits_after_a_day()
    me.spirits = 55
    live(DAY)
    return me.spirits
  end
  near(spirits_after_a_day(), 55, 0.5)
  me:give("amber_pendant")
  assert(spirits_after_a_day() > 59)
  strip()
  me.hygiene = 0
  assert(spirits_after_a_day() < 49)
end)

case("low spirits slow the hands, and paint lifts them", "flat", function()
  give({ stone = 4, red_paint = 1 })
  local content = timed("make_stone_knife")
  me.spirits = 0
  assert(complaint("low") and timed("make_stone_knife") > 1.2 * content)
  finish("paint_body")
  near(me.spirits, 10, 3)
end)

case("complaints say what is wrong, why, and what would help; the gravest first", "flat", function()
  assert(#me:complaints() == 0)
  me.water, me.food, me.fatigue, me.warmth, me.hygiene = 30, 30, 80, 80, 10
  stab(12)
  assert(me:complaints()[1].id == "bleeding")
  me.warmth = 50
  for id in ("bleeding open_wound thirsty hungry tired cold dirty"):gmatch("%S+") do
    local one = assert(complaint(id), id)
    for _, line in ipairs({ one.what, one.why, one.help }) do
      assert(#line > 3 and not line:find("[{_]"), line)
    end
  end
end)

-- Warnings

-- Ways to be busy for hours. Each starts, or goes on.
local PASTIMES = {
  sleep = function()
    me.fatigue = 90
    assert(me:start("sleep"))
  end,
  ["long work"] = function()
    give({ stone = 4, hammerstone = 1 })
    assert(me:start("make_mortar"))
  end,
  ["the queue"] = function()
    game.self_care(false)
    assert(game.resume() or game.queue({ action = "rest", count = 999 }))
  end,
}

local function wound_gravely()
  stab(16)
  me.health = 20
end

-- For each death: the world, what sets it going, and what keeps any other off.
local PERILS = {
  cold = { "winter_night", strip, refresh },
  thirst = { "flat", function() me.water = 20 end, function() me.food = 100 end },
  hunger = { "flat", function() me.food, me.fat_kg = 20, 0 end, function() me.water = 100 end },
  bleeding = { "flat", wound_gravely, refresh },
  poison = { "flat", function() poison(3) end, refresh },
}

-- Goes back to the pastime after every warning, until death, and gives the warnings.
local function persist(cause, pastime, meanwhile)
  local deaths, warnings = record("died", me), {}
  game.on("interrupted", function(event)
    assert(not me.action and not select(2, game.tasks()), "the warning stopped nothing")
    if event.cause == cause then
      warnings[#warnings + 1] = { turn = event.turn, health = me.health }
    end
  end)
  wait_until(function()
    if me.alive then
      meanwhile()
      if not me.action then
        pastime()
      end
    end
    return not me.alive
  end, 20 * DAY, MINUTE)
  assert(deaths[1].cause == cause, deaths[1].cause)
  return warnings, deaths[1]
end

for _, cause in ipairs({ "cold", "thirst", "hunger", "bleeding", "poison" }) do
  local world, begin, meanwhile = table.unpack(PERILS[cause])
  for _, pastime in ipairs({ "sleep", "long work", "the queue" }) do
    local name = "%s stops for a death by %s in good time, even with interruptions off"
    case(name:format(pastime, cause), world, function()
      for _, ignored in ipairs(CAUSES) do
        game.interrupt_on(ignored, false)
      end
      begin()
      local health = me.health
      local warnings, death = persist(cause, PASTIMES[pastime], meanwhile)
      assert(#warnings >= 3 and warnings[1].health > 0.45 * health)
      assert(death.turn - warnings[1].turn > 20 * MINUTE)
    end)
  end
  if cause ~= "bleeding" then
    case(("%s wakes a sleeper before it does harm"):format(cause), world, function()
      begin()
      assert(persist(cause, PASTIMES.sleep, meanwhile)[1].health > 99)
    end)
  end
end

case("a fever that would kill wakes a sleeper first", "flat", function()
  graze_filthy(5)
  live(DAY + 8 * HOUR)
  me.health = 15
  assert(#persist("illness", PASTIMES.sleep, refresh) >= 3)
end)

case("an open wound slows the walk, and one in the leg the most", "flat", function()
  local function walked()
    local start = at(me)
    game.look(90)
    hold("forward", 10 * SECOND)
    return apart(me, start)
  end
  local sound = walked()
  game.wait(SECOND)
  game.look(0)
  game.spawn("item.wooden_spear", at(me, -1, 0, 0.5)).vx = 16
  assert(await("hurt", me, 2 * SECOND).place == "leg")
  game.wait(3 * SECOND)
  assert(walked() < 0.9 * sound)
end)
