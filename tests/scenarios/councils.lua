-- Charts the grounds, of which some are near their season, and waits for the morning's council.
local function hear_of_plenty()
  local met, resolved = record("council_met"), record("resolved")
  assert(game.reveal(30))
  thrive(2 * HOUR)
  return met, resolved
end

case("members put options with a reason, a cost and a risk", "eight_waiting 1 2", function()
  local met = hear_of_plenty()
  local choice, names = game.choice(), {}
  assert(met[1].name == "season" and choice.matter == "season" and not choice.text:find("{"))
  assert(#choice.options >= 2 and #choice.options <= 3)
  for _, member in ipairs({ others() }) do
    names[member.name] = true
  end
  for _, option in ipairs(choice.options) do
    assert(names[option.speaker], option.speaker)
    for _, words in ipairs({ option.say, option.reason, option.cost, option.risk }) do
      assert(words ~= "" and not words:find("{") and not words:find("counsel."), words)
    end
  end
  assert(choice.options[#choice.options].course == "carry_on")
end)

case("the player's choice is followed", "eight_waiting", function()
  local _, resolved = hear_of_plenty()
  game.interrupt_on("danger", false)
  assert(not game.choose(4))
  local option = choose("go_to_ground")
  assert(resolved[1].name == "go_to_ground" and not game.choice() and not game.choose(1))
  near(await("camp_moved", me, 6 * DAY).amount / 1000, option.km, 0.5 * option.km)
  local nearest_m = math.huge
  for _, ground in ipairs(game.grounds()) do
    nearest_m = math.min(nearest_m, apart(ground.camp, game.camp()))
  end
  assert(nearest_m < 50)
end)

case("a choice that nobody answers lapses, and isn't put again at once", "eight_waiting", function()
  local camp = game.camp()
  local met, resolved = hear_of_plenty()
  thrive(6 * DAY, function() return #resolved > 0 end)
  assert(resolved[1].name == "carry_on" and resolved[1].turn >= met[1].turn + 12 * HOUR)
  thrive(DAY)
  assert(count_with(met, "name", "season") == 1 and apart(game.camp(), camp) < 500)
end)

case("a wise leader goes to plenty unasked", "eight_waiting 1 2", function()
  game.autopilot(true)
  local met, resolved = hear_of_plenty()
  assert(#met == 0 and resolved[1].name == "go_to_ground")
  assert(await("camp_moved", me, 6 * DAY).amount > 500)
end)

case("an idle leader stays, even before a flood", "eight_waiting 2", function()
  game.autopilot(true)
  game.leader("idle")
  local moves = record("camp_moved")
  local met, resolved = hear_of_plenty()
  thrive(2 * DAY)
  assert(game.befall("flood"))
  assert(#met == 0 and #moves == 0 and #resolved == 1 and resolved[1].name == "carry_on")
end)

case("a time-lapse waits for the player, until they delegate it", "eight_waiting", function()
  game.autopilot(true)
  game.leader("player")
  game.delegate("craft")
  local met, resolved = hear_of_plenty()
  assert(#met == 1 and #resolved == 0)
  game.delegate("season")
  thrive(HOUR)
  assert(resolved[1].name == "go_to_ground")
end)

case("a player at the controls is asked even what they have delegated", "eight_waiting", function()
  game.delegate("season")
  local met, resolved = hear_of_plenty()
  assert(#met == 1 and #resolved == 0)
end)

case("a danger takes the place of a choice that was open", "eight_waiting 2", function()
  hear_of_plenty()
  assert(game.choice().matter == "season" and game.befall("flood"))
  assert(game.choice().matter == "danger")
end)

case("the player can ask where to go, but not on the way", "band", function()
  assert(not game.choice() and game.convene() and game.choice().matter == "lean")
  assert(choose("move_on").km > 2)
  assert(not game.convene() and not game.choice())
end)

case("land that game has left is put to the council", "eight", function()
  local met = record("council_met")
  game.autopilot(true)
  game.leader("player")
  wait_until(function()
    local choice = game.choice()
    if choice and choice.matter ~= "lean" then
      choose("carry_on")
    end
    return count_with(met, "name", "lean") > 0
  end, 60 * DAY, HOUR)
  assert(game.scarcity(game.camp()).game_keeps_off_m > 0)
  choose("move_on")
end)

case("a wise leader walks out of the ice", "ice", function()
  local resolved = record("resolved")
  game.autopilot(true)
  thrive(2 * HOUR)
  assert(resolved[1].name == "walk_out")
end)

-- A beast mauls another member each day, or all on one, and the morning's council is heard.
local function maul(times, between, place)
  game.interrupt_on("danger", false)
  for index = 1, times do
    local victim = select(index, others())
    put(victim, place or at(game.camp(), 20))
    local beast = game.spawn("species.hippo", at(victim, 3))
    victim:hurt(30, "wounds", beast)
    game.wait(1)
    put(victim, at(game.camp(), 20))
    put(beast, at(game.camp(), 3000))
    thrive(between)
  end
  thrive(DAY)
end

case("a band that is mauled day after day holds a council", "eight_waiting", function()
  maul(3, DAY)
  local choice = assert(game.choice())
  assert(choice.matter == "danger" and choice.text:find("mauled by the hippopotamus"), choice.text)
  for _, option in ipairs(choice.options) do
    local words = option.say .. option.reason .. option.cost .. option.risk
    assert(not words:find("{") and not words:find("counsel."), words)
  end
  assert(choose("move_away").km > 5)
end)

case("one bad day is no reason to leave", "eight_waiting", function()
  local met = record("council_met")
  maul(4, MINUTE)
  assert(count_with(met, "name", "danger") == 0)
end)

case("a wise leader leaves a place to its beasts", "eight_waiting 1 2", function()
  local camp, resolved = game.camp(), record("resolved")
  game.autopilot(true)
  maul(3, DAY)
  assert(count_with(resolved, "name", "move_away") == 1)
  thrive(4 * DAY, function() return annal("camp_moved") end)
  assert(apart(game.camp(), camp) > 5000)
  assert(annal("camp_moved"):find("left their camp to the hippopotamus"))
end)

case("plenty is worth less where people have been mauled", "eight_waiting 1 2", function()
  local function best_option() return game.choice().options[1].say end
  hear_of_plenty()
  assert(best_option():find("reindeer"))
  choose("carry_on")
  local crossing, nearest_m = nil, math.huge
  for _, ground in ipairs(game.grounds()) do
    if ground.plenty:find("reindeer") and apart(ground.camp, me) < nearest_m then
      crossing, nearest_m = ground.camp, apart(ground.camp, me)
    end
  end
  maul(6, DAY, crossing)
  thrive(3 * DAY)
  assert(game.convene() and best_option():find("salmon"), best_option())
end)

case("on short rations the grown eat later, until that is ended", "flat_pair", function()
  local friend, meals = others(), record("ate")
  friend:give("pemmican", 5)
  assert(game.resolve("ration"))
  friend.food = 44
  game.wait(20 * MINUTE)
  assert(#meals == 0)
  assert(game.resolve("ration", false))
  friend.food = 44
  wait_until(function() return #meals > 0 end, 2 * HOUR, MINUTE)
end)

case("a band that lays in dries its meat, and one that doesn't leaves it", "band", function()
  local done = record("action_finished")
  game.spawn("structure.long_rack", at(me, 8))
  for _, member in ipairs({ others() }) do
    give({ stone_knife = 1, raw_meat = 12 }, member)
  end
  thrive(3 * HOUR)
  assert(count_of(done, "hang_meat") == 0 and game.resolve("lay_in"))
  thrive(DAY, function() return count_of(done, "hang_meat") > 0 end)
end)

case("a move can't be resolved on without a place", "band", function()
  assert(not game.resolve("move_on") and not game.resolve("hunt_down"))
end)
