case("Food is counted in packs and at the camp, and no further", "flat_four", function()
  me:give("pemmican", 20)
  local whole = game.outlook()
  near(whole.kcal_a_day, 4 * 2600, 1000)
  assert(whole.food_days > 1 and whole.spoils < 0.001)
  assert(me:drop("pemmican", 10))
  put(me, at(me, -200))
  near(game.outlook().food_days, whole.food_days, 0.001)
  assert(me:drop("pemmican", 10))
  near(game.outlook().food_days, whole.food_days / 2, 0.001)
end)

case("Food that would rot is not counted on", "flat", function()
  me:give("fat", 200)
  local outlook = game.outlook()
  local rotted, start = record("spoiled"), game.turn()
  thrive(30 * DAY, function() return #rotted > 0 end)
  near(outlook.food_days, (game.turn() - start) / DAY, 0.05)
  assert(outlook.spoils > 0.8)
end)

case("Meat in a frost is counted", "winter", function()
  local before = game.outlook().food_days
  me:give("raw_meat", 60)
  assert(game.outlook().food_days > before + 5 and game.outlook().spoils < 0.001)
end)

case("Lean meat counts for little until there is fat to go with it", "winter", function()
  local none = game.outlook().food_days
  me:give("dried_meat", 100)
  local lean = game.outlook()
  me:give("tallow", 30)
  local both = game.outlook()
  me:lose("dried_meat", 100)
  local fat_days = game.outlook().food_days - none
  assert(lean.lean > 0.6 and both.food_days > lean.food_days + 1.3 * fat_days)
end)

case("What is poisonous is no food", "flat", function()
  me:give("toadstools", 20)
  assert(game.outlook().food_days == 0)
end)

case("Fuel is counted in nights", "flat", function()
  give({ wood = 9, log = 1 })
  near(game.outlook().fuel_nights, 3, 0.001)
end)

case("One who is idle lasts longer on their fat than the outlook says", "flat", function()
  local days = game.outlook().fat_days
  local start = game.turn()
  me.food = 0
  repeat
    me.water, me.fatigue = 100, 0
    game.wait(6 * HOUR)
  until game.outlook().fat_days == 0
  local lasted = (game.turn() - start) / DAY
  assert(lasted > days and lasted < 1.8 * days, lasted / days)
end)

case("The frost comes when the outlook says", "valley_autumn", function()
  local outlook = game.outlook()
  assert(outlook.frost_in_days > 5 and outlook.frost_days > 100)
  thrive((outlook.frost_in_days + 1) * DAY)
  assert(game.outlook().frost_in_days == 0)
  near(game.outlook().frost_days, outlook.frost_days - 1, 1)
end)

case("Whoever is too thinly dressed for the frost is named first", "summer_pair", function()
  give({ parka = 1, fur_trousers = 1, fur_boots = 1, mittens = 1, fur_hood = 1, fur_cloak = 1 })
  local outlook = game.outlook()
  assert(outlook.dress[1].person == others() and outlook.dress[2].person == me)
  assert(outlook.dress[1].warm_to_c > outlook.worst_feels_c)
  assert(outlook.dress[2].warm_to_c < outlook.dress[1].warm_to_c - 20)
end)
