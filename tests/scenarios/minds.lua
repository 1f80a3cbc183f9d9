case("they eat what is safe, and of that what spoils first", "flat_pair", function()
  local friend = others()
  give({ raw_meat = 2, nightshade = 2, berries = 2, nuts = 2 }, friend)
  friend.food = 10
  friend:stop()
  wait_until(function() return friend:count("berries") == 0 end, HOUR, SECOND)
  assert(friend:count("nuts") == 2)
  game.wait(HOUR)
  assert(friend:count("nuts") == 0)
  assert(friend:count("raw_meat") == 2 and friend:count("nightshade") == 2)
end)

case("they pass over berries for meat, unless they have just had some", "flat_pair", function()
  local friend = others()
  local function next_meal()
    game.spawn("item.berries", at(friend, 0, 5))
    game.spawn("item.cooked_meat", at(friend, -40))
    game.wait(5 * SECOND)
    friend.food = 50
    friend:stop()
    local meal = await("ate", friend, HOUR).item
    friend.food = 100
    return meal
  end
  assert(next_meal() == "cooked_meat")
  assert(next_meal() == "berries")
end)

case("they clean the wound of one who is hurt", "flat_pair", function()
  local done = record("action_finished", (others()))
  game.look(0)
  game.spawn("item.wooden_spear", at(me, -1, 0, 1.1)).vx = 12
  await("hurt", me, 2 * SECOND)
  thrive(5 * HOUR, function() return count_of(done, "clean_their_wound") > 0 end)
end)

case("one joins another's hunt, and a third stays at home", "flat_four", function()
  local leader, second, third = others()
  local deer = game.spawn("species.red_deer", at(me, -400))
  for _, member in ipairs({ others() }) do
    give({ wooden_spear = 1, cooked_meat = 2, hide_wrap = 1 }, member)
  end
  assert(leader:order("hunt", deer))
  game.wait(30 * SECOND)
  assert(leader:life().quarry == deer)
  assert((second:life().quarry == deer) ~= (third:life().quarry == deer))
end)

case("they replace a tool that has worn out", "band", function()
  local friend = others()
  thrive(DAY, function() return friend:count("stone_knife") == 1 end)
  local worn = false
  game.on("wore_out", function(event)
    worn = worn or event.subject == friend and event.item == "stone_knife"
  end)
  for _ = 1, 400 do
    if worn then
      break
    end
    friend.water, friend.food, friend.fatigue, friend.warmth = 100, 100, 0, 100
    friend:give("wood")
    friend:stop()
    put(friend, at(me, 2))
    assert(friend:start("make_wooden_spear"))
    wait_until(function() return friend.action ~= "make_wooden_spear" end, DAY, SECOND)
    friend:drop("wooden_spear")
  end
  assert(worn)
  thrive(DAY, function() return friend:count("stone_knife") >= 1 end)
end)

case("they lay in stores in autumn unasked", "valley_autumn", function()
  game.autopilot(true)
  thrive(10 * DAY, function() return game.stock("wood") >= 12 and game.stock("nuts") >= 20 end)
end)

case("nobody puts back into stock what they have just taken for a chore", "band", function()
  local gains, done = record("gained"), record("action_finished")
  assert(game.take_up("roasting"))
  game.autopilot(true)
  thrive(5 * DAY, function()
    if game.stock("nuts") < 20 then
      game.spawn("item.nuts", at(game.camp(), 0, 7), 20)
    end
    assert(game.keep_stock("nuts", game.stock("nuts")))
    assert(count_with(gains, "item", "nuts") < 100)
    return count_of(done, "roast_nuts") > 0
  end)
end)

case("they drop their work for danger, and strike with their best weapon", "flat_pair", function()
  local friend = others()
  give({ wood = 1, stone_knife = 1, club = 1, thrusting_spear = 1 }, friend)
  assert(friend:wield("stone_knife"))
  friend:stop()
  assert(friend:start("make_wooden_spear"))
  put(me, at(me, 0, 500))
  local stops = record("action_stopped", friend)
  local wolf = herd("wolf", at(friend, -30), 3)[1]
  await_motive(friend, "fighting", 10 * MINUTE)
  assert(stops[1].action == "make_wooden_spear" and wolf.alive)
  wait_until(function() return lot_of(friend, "thrusting_spear").wear > 0 end, 10 * MINUTE)
  assert(lot_of(friend, "stone_knife").wear == 0 and lot_of(friend, "club").wear == 0)
end)

case("they fight a pack whose leader has been left far behind", "flat_pair", function()
  local friend = others()
  friend:give("thrusting_spear")
  put(me, at(me, 0, 500))
  local wolves = herd("wolf", at(friend, -30), 3)
  await_mood(wolves[1], "hunting", 10 * MINUTE)
  put(wolves[1], at(friend, -5000))
  wait_until(function() return lot_of(friend, "thrusting_spear").wear > 0 end, MINUTE)
end)

case("they leave a kill to the bear that has claimed it", "flat_pair", function()
  local friend, kill = others(), at(me, -200)
  game.spawn("species.red_deer", kill).health = 0
  local bear = herd("brown_bear", at(kill, -5))[1]
  await_mood(bear, "feeding")
  friend:give("stone_knife")
  friend.food = 20
  friend:stop()
  local hurts = record("hurt", friend)
  wait_until(function() return apart(friend, kill) < 45 end, 10 * MINUTE, SECOND)
  game.wait(25 * MINUTE)
  assert(#hurts == 0 and bear.mood == "feeding" and apart(friend, kill) > 40)
end)

case("they back away from a herd that stands at bay", "flat_pair", function()
  local friend = others()
  put(me, at(me, 0, 500))
  friend:stop()
  assert(friend:start("rest"))
  local hurts = record("hurt", friend)
  local beast = herd("mammoth", at(friend, -11), 4, 1)[1]
  await_mood(beast, "ringed")
  local start = at(friend)
  wait_until(function() return apart(friend, start) > 20 end, MINUTE)
  assert(#hurts == 0)
end)

case("one who has backed away from a herd at bay doesn't walk back into it", "flat_pair", function()
  local friend = others()
  local hurts = record("hurt", friend)
  put(me, at(me, 0, 500))
  friend:stop()
  assert(friend:start("rest"))
  local beast = herd("musk_ox", at(friend, -11), 6, 2)[1]
  await_mood(beast, "ringed")
  wait_until(function() return apart(friend, beast) > 22 end, MINUTE)
  local way = { x = 2 * beast.x - friend.x, z = 2 * beast.z - friend.z }
  friend:stop()
  assert(friend:start("walk_there", way))
  local nearest = math.huge
  for _ = 1, 40 do
    game.wait(SECOND)
    nearest = math.min(nearest, apart(friend, beast))
  end
  assert(#hurts == 0 and nearest > 6)
end)

case("two never cut up one carcass at once", "flat_four", function()
  game.spawn("species.red_deer", at(me, -20)).health = 0
  local cuts = record("action_finished")
  for _, member in ipairs({ others() }) do
    member:give("stone_knife")
    assert(member:order("gather", "raw_meat", 2))
  end
  for _ = 1, 3600 do
    game.wait(SECOND)
    local at_it = 0
    for _, member in ipairs({ others() }) do
      at_it = at_it + (member.action == "butcher" and 1 or 0)
    end
    assert(at_it <= 1)
  end
  assert(count_of(cuts, "butcher") > 0)
end)

case("two never claim one bed", "flat_four", function()
  game.spawn("structure.bough_bed", at(game.camp(), -3))
  game.spawn("structure.bough_bed", at(game.camp(), 3))
  thrive(12 * HOUR)
  local sleepers, claims = {}, 0
  for _, member in ipairs({ others() }) do
    local bed = member:life().bed
    if bed then
      assert(not sleepers[bed] and apart(member, bed) < 1)
      sleepers[bed], claims = member, claims + 1
    end
  end
  assert(claims == 2)
end)

case("one who can't reach a thing gives up and tries another", "summer_pair", function()
  local friend = others()
  local function height(point, east)
    return game.land(at(point, east)).ground
  end
  local function is_cut_off(ledge, goal)
    put(me, at(ledge, 22))
    me:start("walk_there", goal)
    wait_until(function() return not me.action end, HOUR, SECOND)
    return apart(me, goal) > 5 and apart(me, at(ledge, 22)) < 15
  end
  game.interrupt_on("danger", false)
  assert(friend:order("stay"))
  -- A ledge at the top of a cliff, with ground to stand on below.
  local top = find(4000, function(point)
    return height(point, 6) - height(point, 14) > 14
      and math.abs(height(point, -1) - height(point, 1)) < 1
      and math.abs(height(point, 20) - height(point, 55)) < 15
      and game.land(at(point, 55)).to_water_m > 40
      and is_cut_off(point, point) and not is_cut_off(point, at(point, 55))
      and apart(me, at(point, 55)) < 5
  end)
  local foot = at(top, 22)
  local on_ledge = game.spawn("item.wooden_spear", top)
  local further = game.spawn("item.wooden_spear", at(foot, 33))
  put(me, foot)
  game.wait(5 * SECOND)
  put(friend, foot)
  assert(friend:order("none"))
  local stop = await("action_stopped", friend, HOUR)
  assert(stop.action == "pick_up" and stop.why:find("blocked"))
  wait_until(function() return friend:count("wooden_spear") == 1 end, HOUR, SECOND)
  assert(on_ledge.kind and not further.kind)
end)

case("a hunter lets a quarry that has bolted settle, and stalks it again", "flat_pair", function()
  local friend = others()
  local deer = game.spawn("species.red_deer", at(me, -300))
  friend:give("wooden_spear")
  assert(friend:order("hunt", deer))
  game.wait(30 * SECOND)
  put(me, at(deer, 0, 5))
  await_mood(deer, "fleeing")
  put(me, { x = 0, z = 0 })
  local throws = record("attack_started", friend)
  wait_until(function() return #throws > 0 end, HOUR, SECOND)
  assert(friend:life().quarry == deer and deer.mood ~= "fleeing")
end)

case("a hunter tracks a herd that has moved on out of sight", "flat_pair", function()
  local friend = others()
  local deer = game.spawn("species.red_deer", at(me, -300))
  game.wait(MINUTE)
  game.set_weather("fog")
  friend:give("wooden_spear")
  friend:skill("tracking", 60)
  assert(friend:order("hunt", deer))
  assert(deer:go(at(deer, -350)))
  local throws = record("attack_started", friend)
  wait_until(function() return friend.action == "look_for_sign" end, HOUR, SECOND)
  wait_until(function() return #throws > 0 end, HOUR, SECOND)
  assert(friend.x < -450)
end)

case("one who is alone meets a polar bear with a set spear, and lives", "flat 1 2 3", function()
  me:give("wooden_spear")
  game.autopilot(true)
  local bear, braced = herd("polar_bear", at(me, -11))[1], record("braced", me)
  await_mood(bear, "fleeing")
  live(HOUR)
  assert(#braced > 0 and me.alive)
end)

local function go_hungry(test)
  for _ = 1, 30 * 24 do
    game.wait(HOUR - 1)
    for _, member in ipairs(game.band()) do
      member.water, member.food, member.warmth, member.health = 100, 25, 100, 100
    end
    game.wait(1)
    if test() then
      return
    end
  end
  error("waited in vain", 2)
end

case("a band that the land no longer feeds moves its camp", "summer", function()
  local camp, moves = game.camp(), record("camp_moved")
  game.autopilot(true)
  go_hungry(function() return #moves > 0 and moves[#moves].amount > 1000 end)
  assert(apart(camp, game.camp()) > 1800 and #game.story().places >= 2)
  thrive(2 * DAY, function() return apart(me, game.camp()) < 50 end)
end)

-- On these seeds the most game is in the next valley.
case("a band doesn't move its camp over a ridge", "summer 22 23", function()
  local moves = record("camp_moved")
  game.autopilot(true)
  game.on("action_finished", function() assert(above_valley(game.camp()) < 220) end)
  go_hungry(function() return #moves > 0 and moves[#moves].amount > 1000 end)
end)

case("a player is told that the land is spent, and the camp stays", "summer", function()
  local camp, warnings = game.camp(), record("land_spent")
  go_hungry(function() return #warnings > 0 end)
  assert(apart(game.camp(), camp) == 0)
end)
