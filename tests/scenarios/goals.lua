local function count_open(horizon)
  return count_with(game.goals(), "horizon", horizon)
end

local function kill(species)
  local beast = game.spawn("species." .. species, at(me, 1.5))
  beast.health = 1
  beast:surprise()
  me:give("wooden_spear")
  face(beast)
  hold("attack", 3 * SECOND)
  assert(not beast.alive)
end

case("a few goals are open, near and far, with the ways to win", "valley 1 2", function()
  assert(count_open("near") >= 2 and count_open("far") >= 1 and count_open("win") >= 2)
  assert(count_open("quest") == 0 and goal("first_winter").progress == 0)
  for _, open in ipairs(game.goals()) do
    assert(not open.name:find("{"), open.name)
  end
end)

case("the test range has no goals", "flat", function()
  live(2 * HOUR)
  assert(#game.goals() == 0)
end)

case("only an open goal can be pinned, and one at a time", "summer", function()
  assert(not game.pin("thaw"))
  assert(game.pin("sea") and goal("sea").pinned and goal("sea").x)
  assert(game.pin("first_winter") and not goal("sea").pinned)
  assert(game.pin() and count_with(game.goals(), "pinned", true) == 0)
end)

case("a goal that is met rewards the band, and another takes its place", "summer", function()
  local met, near_goals = record("goal_met"), count_open("near")
  local skill = me:skill("fishing")
  assert(game.pin("find_salmon_run"))
  put(me, find_ground("salmon_run"))
  me.spirits = 30
  live(HOUR)
  assert(#met == 1 and met[1].goal == "find_salmon_run" and annal("goal_met"):find("salmon"))
  assert(me.spirits > 40 and me:skill("fishing") > skill)
  assert(not goal("find_salmon_run") and count_open("near") == near_goals)
  assert(count_with(game.goals(), "pinned", true) == 0)
  live(DAY)
  assert(#met == 1)
end)

case("reaching the sea teaches its food, and shows the grounds there", "novice", function()
  local grounds, wins = #game.grounds(), record("won")
  put(me, goal("sea"))
  live(2 * MINUTE)
  assert(not goal("sea") and me:knows_craft("shore_food") and #game.grounds() > grounds)
  assert(#wins == 0)
end)

case("a store of food counts as it grows", "summer", function()
  live(DAY)
  assert(goal("full_racks").progress < 0.1)
  game.spawn("structure.cache", at(me, 2))
  me:give("pemmican", 15)
  live(DAY)
  assert(goal("full_racks").progress > 0.1)
end)

case("knowing nearly every craft wins", "novice", function()
  local wins = record("won")
  live(HOUR)
  assert(#wins == 0 and goal("all_crafts").progress < 0.5)
  for _, craft in ipairs(game.ids("craft")) do
    me:learn_craft(craft)
  end
  live(HOUR)
  assert(#wins == 1 and wins[1].goal == "all_crafts")
end)

case("without discovery, crafts win nothing", "summer", function()
  local wins = record("won")
  live(2 * HOUR)
  assert(#wins == 0 and not goal("all_crafts") and goal("one_people"))
end)

case("enough allies win", "summer", function()
  local wins = record("won")
  for index = 1, 12 do
    if #wins == 0 then
      assert(game.spawn_band(at(me, -5000, 3000 * index), 5, 100, true))
      for _, band in ipairs(game.bands()) do
        if band.presence == "visiting" and not band.allied then
          put(band.people[1], at(me, 2))
          assert(me:say(band.people[1], "ally"))
        end
      end
      live(HOUR)
    end
  end
  assert(wins[1].goal == "one_people" and count_with(game.bands(), "allied", true) > 1)
end)

-- Scenarios.

case("the long winter is won at the thaw", "long_winter_alone", function()
  local wins = record("won")
  assert(goal("thaw").pinned and game.outlook().frost_days > 60)
  game.autopilot(true)
  game.leader("idle")
  thrive(200 * DAY, function() return #wins > 0 end)
  assert(wins[1].goal == "thaw" and game.date().year == 2)
end)

case("the mammoth hunters know how and where, and win by a kill", "mammoth_hunters 1 2", function()
  local wins = record("won")
  assert(goal("great_hunt").pinned and game.craft("great_pits").known)
  assert(count_with(game.grounds(), "plenty", "mammoth_ground") > 0)
  kill("horse")
  thrive(HOUR)
  assert(#wins == 0)
  kill("mammoth")
  thrive(HOUR)
  assert(wins[1].goal == "great_hunt")
end)

case("a wise leader keeps the hunters' oath", "late_hunters", function()
  local wins, pens = record("won"), record("penned")
  for _, member in ipairs(game.band()) do
    member:give("pemmican", 60)
  end
  game.autopilot(true)
  thrive(70 * DAY, function() return #wins > 0 end)
  assert(wins[1].goal == "great_hunt" and count_with(pens, "species", "mammoth") > 0)
end)

case("the way to the sea is marked, and ends in a win", "to_the_sea 1 2", function()
  local wins, sea = record("won"), goal("down_the_river")
  assert(sea.pinned and apart(sea, me) > 20000 and game.craft("rafts").known)
  put(me, sea)
  thrive(HOUR)
  assert(#wins == 1 and wins[1].goal == "down_the_river")
end)

case("a quest that runs out of time is lost, and can't then be won", "sworn", function()
  local losses, wins = record("lost"), record("won")
  live(DAY)
  assert(#losses == 0)
  live(2 * DAY)
  assert(#losses == 1 and losses[1].goal == "great_hunt" and annal("lost"))
  kill("mammoth")
  live(HOUR)
  assert(#wins == 0)
end)
