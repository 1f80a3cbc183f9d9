-- Moves the band to the nearest such ground, and leaves it to its minds there.
local function work(plenty)
  local ground = find_ground(plenty)
  for _, member in ipairs(game.band()) do
    give({ wooden_spear = 2, stone_knife = 1, cord = 6 }, member)
  end
  camp_at(ground.camp)
  game.autopilot(true)
  game.leader("player")
  return ground
end

-- Want.

case("game keeps further off the longer a band stays, and in time forgets", "band", function()
  local camp = game.camp()
  game.autopilot(true)
  game.leader("idle")
  assert(game.scarcity(camp).game_keeps_off_m == 0)
  thrive(3 * DAY)
  local soon = game.scarcity(camp).game_keeps_off_m
  thrive(7 * DAY)
  local later = game.scarcity(camp).game_keeps_off_m
  assert(soon > 0 and later > 1.2 * soon)
  camp_at(find_ground("nut_grove").camp)
  thrive(5 * DAY)
  assert(game.scarcity(camp).game_keeps_off_m < later)
end)

case("a kill drives game further off", "summer", function()
  local deer = game.spawn("species.red_deer", at(me, 1.2))
  deer.health = 1
  deer:surprise()
  me:give("wooden_spear")
  face(deer)
  assert(game.scarcity(me).game_keeps_off_m == 0)
  hold("attack", 3 * SECOND)
  assert(not deer.alive and game.scarcity(me).game_keeps_off_m > 0)
end)

case("game is fat in autumn", "valley_autumn", function()
  assert(game.scarcity(me).fat_of_game > 1)
end)

case("game is thin at the end of winter", "spring", function()
  assert(game.scarcity(me).fat_of_game < 0.6)
end)

case("lean meat alone soon stops feeding, and fat still does", "flat", function()
  local meals = record("ate", me)
  local function eat(item)
    me.food = 45
    me:give(item)
    local before = #meals
    assert(me:start("eat", item))
    wait_until(function() return #meals > before end, HOUR)
    me:stop()
    return meals[#meals].amount
  end
  local first, rich = eat("dried_meat"), eat("pemmican")
  for _ = 1, 8 do
    eat("dried_meat")
  end
  assert(eat("dried_meat") < 0.6 * first and eat("pemmican") > 0.6 * rich)
  live(DAY)
  near(eat("dried_meat"), first, 1)
end)

-- Grounds.

case("a ground is found by coming near it", "summer", function()
  local finds = record("ground_found", me)
  local sought = assert(goal("find_salmon_run"))
  put(me, sought)
  live(HOUR)
  assert(count_with(finds, "plenty", "salmon_run") == 1 and annal("ground_found"))
end)

case("signs tell roughly of a ground as its season nears", "valley_autumn 1 2", function()
  local signs = record("sign_read")
  game.autopilot(true)
  game.leader("idle")
  thrive(20 * DAY, function() return count_with(signs, "plenty", "salmon_run") > 0 end)
  local guess
  for _, ground in ipairs(game.grounds()) do
    guess = ground.plenty == "salmon_run" and not ground.found and ground or guess
  end
  local off_m = apart(guess, find_ground("salmon_run"))
  assert(off_m > 0 and off_m < 1500)
end)

case("out of season there is nothing to reap", "summer", function()
  put(me, find_ground("bird_colony"))
  assert(not me:start("gather_clutches"))
end)

case("eggs are gathered only at the colony, until there are no more", "spring_alone", function()
  assert(not me:start("gather_clutches"))
  put(me, find_ground("bird_colony"))
  game.interrupt_on("danger", false)
  local rounds = 0
  while me:start("gather_clutches") do
    game.wait(30 * MINUTE)
    assert(me:lose("eggs", me:count("eggs")))
    me:stop()
    refresh()
    me.warmth, me.health = 100, 100
    rounds = rounds + 1
  end
  assert(rounds > 20 and find_ground("bird_colony").in_days == 0, rounds)
end)

case("a band at a salmon run builds a weir, and dries its catch", "eight_autumn 1 2", function()
  local ground = work("salmon_run")
  local done = record("action_finished")
  thrive(8 * DAY)
  assert(count_near(ground, 800, "structure.weir") == 1 and count_of(done, "take_catch") > 0)
  assert(holdings("dried_fish") > 30)
end)

case("a band at a crossing builds a funnel, and drives reindeer in", "eight_autumn 1 2", function()
  work("reindeer_crossing")
  local pens, deaths = record("penned"), record("died")
  thrive(16 * DAY, function()
    return #pens > 0 and count_dead(deaths, "reindeer") >= 4 and holdings("dried_meat") > 30
  end)
  assert(#pens > 0 and count_dead(deaths, "reindeer") >= 4 and annal("drive"))
end)

case("a pen holds part of a herd, and the rest go on", "eight_autumn", function()
  work("reindeer_crossing")
  local pens = record("penned")
  for _ = 1, 16 * DAY // (10 * MINUTE) do
    thrive(10 * MINUTE)
    if #pens > 0 then
      break
    end
  end
  assert(pens[1].amount > 0 and pens[1].amount < 8)
end)

case("a band at a grove beats down nuts and stores them", "eight_waiting 1 2", function()
  work("nut_grove")
  local done = record("action_finished")
  thrive(3 * DAY)
  assert(count_of(done, "beat_nuts") > 5 and game.stock("nuts") > 30)
end)

case("a band at a colony gathers eggs", "eight_spring 1 2", function()
  local ground = work("bird_colony")
  thrive(HOUR)
  assert(count_near(ground, 5000, "species.goose") > 10)
  thrive(3 * DAY)
  assert(holdings("eggs") > 30)
end)

case("a band on a seal shore takes seals", "eight_shore 1", function()
  work("seal_shore")
  local deaths = record("died")
  thrive(6 * DAY)
  assert(count_dead(deaths, "seal") >= 2)
end)

case("a band digs a great pit, and takes a mammoth in it", "eight_winter 1 2", function()
  work("mammoth_ground")
  local pens, deaths, done = record("penned"), record("died"), record("action_finished")
  thrive(45 * DAY, function() return count_dead(deaths, "mammoth") > 0 end)
  assert(count_of(done, "dig_mammoth_pit") == 1 and pens[1].species == "mammoth")
end)

-- Works a ground with nobody to lay food in, and all hungry, until a move is put to the player.
local function go_hungry_at(plenty)
  local ground = work(plenty)
  for _ = 1, 12 * DAY // HOUR do
    for _, member in ipairs(game.band()) do
      member:job("stores", 0)
      member:job("hunt", 0)
      member.water, member.food, member.warmth = 100, 10, 100
    end
    game.wait(HOUR)
    local choice = game.choice()
    if choice and choice.matter == "lean" then
      return ground
    elseif choice then
      assert(game.choose(#choice.options))
    end
  end
  error("they starve where they are", 2)
end

case("a hungry band doesn't wait weeks for a season", "eight_waiting", function()
  go_hungry_at("reindeer_crossing")
  assert(find_ground("reindeer_crossing").in_days > 5)
end)

case("a band leaves a ground that doesn't feed it", "eight_waiting", function()
  local ground = go_hungry_at("salmon_run")
  assert(find_ground("salmon_run").in_days == 0)
  choose("move_on")
  thrive(4 * DAY, function() return apart(game.camp(), ground) > 3000 end)
end)

-- Drives.

-- So many lie in wait at a funnel, and a herd is led into it.
local function drive(hands)
  local funnel = game.spawn("structure.funnel", at(me, -20))
  local pens = record("penned", funnel)
  game.interrupt_on("danger", false)
  for index, member in ipairs({ table.unpack(game.band(), 1, hands) }) do
    put(member, at(funnel, 4 + index, 5))
    member:stop()
    assert(member:start("lie_in_wait", funnel))
  end
  game.wait(10 * SECOND)
  local deer = herd("reindeer", at(funnel, -100), 12)
  deer[1]:go(funnel)
  game.wait(3 * MINUTE)
  return pens[1], deer
end

case("one alone pens nothing", "flat", function()
  assert(not drive(1))
end)

case("several pen part of a herd, which in time breaks out", "flat_four", function()
  local penned, deer = drive(4)
  assert(penned.species == "reindeer" and penned.amount >= 1)
  assert(count_with(deer, "mood", "held") == penned.amount and penned.amount < #deer)
  wait_until(function() return count_with(deer, "mood", "held") == 0 end, 6 * HOUR, MINUTE)
  assert(count_with(deer, "alive", true) == #deer)
end)

case("no ground's camp is in the water, as at a river's mouth", "eight_shore 1 2 3 102", function()
  assert(game.reveal(100) and #game.grounds() > 20)
  for _, ground in ipairs(game.grounds()) do
    assert(game.land(ground.camp).to_water_m > 10, ground.plenty)
  end
end)
