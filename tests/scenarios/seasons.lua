local function warmth_lost(turns)
  game.wait(5 * MINUTE)
  me.warmth = 60
  game.wait(turns)
  return 60 - me.warmth
end

case("in winter a person with nothing is warned, and freezes", "winter", function()
  strip()
  assert(await("interrupted", me).cause == "cold")
  assert(await("died", me, 2 * DAY).cause == "cold")
end)

case("a lean-to, a wrap and a fire each keep the cold off", "snowfall", function()
  strip()
  local lost = warmth_lost(5 * MINUTE)
  for _, help in ipairs({
    function() game.spawn("structure.lean_to", at(me, 0.3)) end,
    function() me:give("hide_wrap") end,
    function() game.spawn("structure.campfire", at(me, -2)) end,
  }) do
    help()
    local before = lost
    lost = warmth_lost(5 * MINUTE)
    assert(lost < before - 0.1)
  end
end)

case("rain wets a person, and puts an open fire out before a sheltered one", "rain", function()
  local open = game.spawn("structure.campfire", at(me, 30))
  local sheltered = game.spawn("structure.campfire", at(me, 60))
  game.spawn("structure.hide_tent", sheltered)
  strip()
  me:give("wood")
  game.wait(HOUR)
  assert(me.wetness > 0.1)
  while me:start("feed_fire", open) do
    me:stop()
    game.wait(5 * MINUTE)
  end
  assert(me:start("feed_fire", sheltered))
end)

case("snow slows a walker, and a frozen river bears one", "winter", function()
  local start = at(me)
  assert(game.weather(me).snow_m > 0.1)
  hold("forward", 5 * SECOND)
  assert(apart(me, start) < 6)
  finish("walk_there", find_river())
  near(me.y, game.land(me).water, 0.001)
end)

case("snow and ice go in spring", "spring", function()
  assert(game.weather(me).snow_m > 0 and game.weather(me).ice_m > 0)
  me.health = 0
  game.wait(100 * DAY)
  assert(game.weather(me).snow_m == 0 and game.weather(me).ice_m == 0)
end)

case("the wind carries a missile, but not a falling body", "storm", function()
  local high = at(me, 5, 0, 60)
  local spear, wind = game.spawn("item.wooden_spear", high), game.weather(high)
  local deer = game.spawn("species.red_deer", at(high, 9, 0, 0))
  spear.vx = 0.01
  game.wait(3 * SECOND)
  assert((spear.x - high.x) * wind.wind_x + (spear.z - high.z) * wind.wind_z > 1)
  assert(apart(deer, at(high, 9)) == 0)
end)

case("the air cools by 6.5 K a km of height", "summer", function()
  near(game.weather(me).temperature_c - game.weather(at(me, 0, 0, 1000)).temperature_c, 6.5, 0.01)
end)

case("nights are dark, and a fire lights its surroundings", "summer", function()
  game.wait(12 * HOUR)
  near(game.weather(me).light, 0.1, 0.01)
  game.spawn("structure.campfire", at(me, 2))
  assert(game.weather(me).light > 0.5)
end)

case("berries are there only in their season", "spring", function()
  refused("out of season", me:start("pick_berries", find_feature("berry_bush")))
end)

case("what is picked stays so, and grows back", "summer", function()
  local bush = find_feature("berry_bush")
  finish("pick_berries", bush)
  me.health = 0
  game.wait(DAY)
  assert(bush.stock > 0 and game.feature(bush).stock == 0)
  game.wait(60 * DAY)
  assert(game.feature(bush).stock == bush.stock)
end)

case("a felled tree is a stump, and stands again in a later spring", "spring", function()
  local tree = find_feature("birch")
  refused("a hand axe", me:start("fell_tree", tree))
  me:give("hand_axe")
  finish("fell_tree", tree)
  assert(me:count("log") == 3)
  me.health = 0
  kill_animals(me, 5000)
  game.wait(330 * DAY)
  assert(game.feature(tree).id == "stump")
  game.wait(30 * DAY)
  assert(game.feature(tree).id == "birch")
end)
