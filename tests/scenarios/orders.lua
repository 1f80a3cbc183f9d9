local JOBS = { "fire", "care", "hunt", "camp", "stores", "kit", "scout" }
local KIT = {
  wood = 4, tinder = 2, hand_drill = 1, stone_knife = 1, wooden_spear = 1, nuts = 8,
  cooked_meat = 2, hide_wrap = 1,
}

-- Gives a member what they would otherwise see to first, and takes away all jobs but these.
local function employ(member, priorities)
  give(KIT, member)
  member.water, member.food = 100, 100
  for _, job in ipairs(JOBS) do
    assert(member:job(job, priorities[job] or 0))
  end
  assert(member:order("none"))
end

-- Turns fight orders on, and brings raiders to where all the others wait in line.
local function line_up()
  assert(game.fight_orders(true))
  for _, member in ipairs({ others() }) do
    member:give("wooden_spear")
    assert(member:order("stay"))
  end
  local raiders = raid()
  for i, raider in ipairs(raiders) do
    put(raider, at(me, -45, i))
  end
  for _, member in ipairs({ others() }) do
    member:stop()
  end
  wait_until(function() return #game.fight().line == #game.band() - 1 end, 3 * SECOND)
  return raiders
end

case("a follower keeps up with one who walks off", "flat_pair", function()
  local friend = others()
  assert(friend:order("follow"))
  finish("walk_there", at(me, -400))
  game.wait(5 * SECOND)
  assert(apart(friend, me) < 10 and friend:life().motive == "order")
end)

case("followers keep up on a journey, and still follow after it", "band", function()
  game.interrupt_on("danger", false)
  for _, member in ipairs({ others() }) do
    assert(member:order("follow"))
  end
  local start = at(me)
  find(2500, function(point)
    local land = game.land(point)
    return apart(point, me) > 1500 and land.to_water_m > 20 and land.ground - land.water < 15
      and game.travel(point)
  end)
  assert(not await("journey_ended", me, 2 * DAY).why)
  assert(apart(me, start) > 1400)
  for _, member in ipairs({ others() }) do
    assert(apart(member, me) < 80 and member:life().order == "follow")
  end
end)

case("a follower boards a raft that isn't moored, and nobody else does", "flat_four", function()
  local follower, idler = others()
  local raft = game.spawn("structure.raft", { x = 102.7, y = 0, z = 0 })
  put(me, raft)
  put(follower, { x = 90, z = 0 })
  put(idler, { x = 90, z = 3 })
  assert(follower:order("follow") and idler:order("none"))
  game.wait(2 * MINUTE)
  assert(follower.craft == raft and not idler.craft)
end)

case("one who is told to stay doesn't go home, even at night", "flat_pair", function()
  local friend, post = others(), at(me, -150)
  put(friend, post)
  assert(friend:order("stay"))
  thrive(14 * HOUR)
  assert(apart(friend, post) < 4)
  assert(friend:order("none"))
  game.wait(10 * MINUTE)
  assert(apart(friend, game.camp()) < 10)
end)

case("one who is sent somewhere goes, says so and stays", "flat_pair", function()
  local friend, goal = others(), at(me, -200, 80)
  assert(friend:order("go", goal))
  assert(not await("order_done", friend, 10 * MINUTE).why)
  game.wait(HOUR)
  assert(apart(friend, goal) < 4 and friend:life().order == "stay")
end)

case("what is gathered to order is brought to the camp", "band", function()
  local friend = others()
  assert(friend:order("gather", "stone", 5))
  assert(not await("order_done", friend, 6 * HOUR).why)
  assert(game.stock("stone") >= 5 and friend:life().order == "none")
end)

case("what is made to order is handed to the player", "flat_pair", function()
  local friend = others()
  friend:give("stone", 20)
  assert(friend:order("make", "stone_knife", 1))
  assert(not await("order_done", friend, 4 * HOUR).why)
  assert(me:count("stone_knife") == 1)
end)

case("all that was ordered is handed over, whatever its make", "flat_pair", function()
  local friend = others()
  give({ stone = 40, stone_knife = 1 }, friend)
  assert(friend:order("make", "stone_knife", 8))
  assert(not await("order_done", friend, DAY).why)
  assert(me:count("stone_knife") == 8)
end)

case("what is made to order in a batch is fetched from its frame", "flat_pair", function()
  local friend, batches, done = others(), record("batch_ready"), record("order_done")
  game.spawn("structure.hide_frame", at(me, 3))
  friend:give("slipped_hide", 3)
  assert(friend:order("make", "rawhide", 1))
  thrive(4 * DAY, function() return #done > 0 end)
  assert(not done[1].why and #batches == 1 and me:count("rawhide") == 1)
end)

case("an order that can't be carried out is refused", "flat_pair", function()
  local friend = others()
  assert(not friend:order("make", "parka", 1) and not me:order("stay"))
  friend.age = 8
  refused("too much for a child", friend:order("hunt"))
  assert(friend:life().order == "none")
end)

case("a hunter goes after the animal that is pointed out", "flat_pair", function()
  local friend = others()
  game.spawn("species.red_deer", at(me, 0, 200))
  local far = game.spawn("species.red_deer", at(me, -400))
  friend:give("wooden_spear")
  assert(friend:order("hunt", far))
  game.wait(2 * MINUTE)
  assert(friend:life().quarry == far and friend.x < me.x - 100)
end)

case("a spear passes a companion at the thrower's shoulder, but hits one beyond", "flat_four",
  function()
    local beside, ahead = others()
    put(beside, at(me, 0.6))
    put(ahead, at(me, 3))
    beside:surprise()
    ahead:surprise()
    me:give("wooden_spear")
    game.press("throw")
    game.wait(2 * SECOND)
    assert(beside.health == 100 and ahead.health < 100)
  end)

case("a guard stays awake at night, when one who only stays sleeps", "flat_four", function()
  local guard, idler = others()
  local post = at(me, -30)
  thrive(11 * HOUR)
  guard.fatigue, idler.fatigue = 60, 60
  assert(guard:order("guard", post) and idler:order("stay"))
  game.wait(10 * MINUTE)
  assert(idler.action == "sleep" and guard.action ~= "sleep" and apart(guard, post) < 4)
end)

case("one who is told to flee makes for the camp, and is then free", "flat_pair", function()
  local friend = others()
  put(friend, at(me, -300))
  assert(friend:order("flee"))
  await("order_done", friend, 10 * MINUTE)
  assert(apart(friend, game.camp()) <= 8 and friend:life().order == "none")
end)

case("one who is told to flee runs from a fight that another stands in", "flat_four", function()
  local runner, fighter = others()
  put(raid()[1], at(me, -30))
  assert(runner:order("flee") and fighter:order("stay"))
  game.wait(SECOND)
  assert(runner:life().motive == "fleeing" and fighter:life().motive == "fighting")
end)

case("the job that comes first is done first", "band", function()
  local storer, scout = others()
  assert(game.keep_stock("stone", 40))
  employ(storer, { stores = 3, scout = 1 })
  employ(scout, { stores = 1, scout = 3 })
  game.wait(5 * SECOND)
  assert(storer:life().motive == "stores", storer:life().motive)
  assert(scout:life().motive == "scout", scout:life().motive)
end)

case("a job that is never to be done is left undone", "band", function()
  assert(game.keep_stock("stone", 10))
  for _, member in ipairs({ others() }) do
    employ(member, {})
  end
  thrive(5 * HOUR)
  assert(game.stock("stone") == 0)
end)

case("the band keeps 20 firewood in stock, and then stops gathering", "band", function()
  assert(game.keep_stock("wood", 20))
  for _, member in ipairs({ others() }) do
    employ(member, { stores = 3 })
  end
  thrive(2 * DAY, function() return game.stock("wood") >= 20 end)
  thrive(DAY)
  assert(game.stock("wood") < 40)
end)

case("nothing is fetched for what there is no room to build", "band", function()
  for east = -36, 36, 2 do
    for south = -36, 36, 2 do
      game.spawn("structure.cairn", at(game.camp(), east, south))
    end
  end
  for _, member in ipairs({ others() }) do
    employ(member, { camp = 3 })
  end
  local gains = record("gained")
  thrive(6 * HOUR)
  assert(count_with(gains, "item", "boughs") == 0)
end)

case("with fight orders, members wait in line while time runs on", "flat_four", function()
  local raider, friend = line_up()[1], others()
  local gap, place, blows = apart(raider, me), at(friend), record("attack_started", friend)
  game.wait(4 * SECOND)
  assert(apart(raider, me) < gap - 10 and #game.fight().line == 3)
  assert(friend:life().motive == "awaiting" and apart(friend, place) < 0.1 and #blows == 0)
end)

case("an order goes to the first in line, who then joins its end", "flat_four", function()
  line_up()
  local line = game.fight().line
  assert(game.fight_order("throw"))
  assert(game.fight().line[1] == line[2])
  assert(not game.fight_order("strike", line[1]))
  await("attack_started", line[1], SECOND)
  wait_until(function() return game.fight().line[3] == line[1] end, 4 * SECOND)
end)

case("fight orders begin in the order given", "flat_four", function()
  line_up()
  local a, b, c = others()
  local throws = record("attack_started")
  for _, member in ipairs({ c, a, b }) do
    assert(game.fight_order("throw", member))
  end
  game.wait(SECOND)
  assert(throws[1].subject == c and throws[2].subject == a and throws[3].subject == b)
end)

case("nobody travels away from a fight", "band", function()
  local raiders = raid()
  put(raiders[1], at(me, 20))
  refused("middle of a fight", game.travel(at(me, 3000)))
end)

case("there is no fleeing a den whose way out is blocked", "band", function()
  local friend, cave = others(), game.cave(me)
  kill_animals(cave.den, 30)
  local raider = raid()[1]
  put(me, cave.den)
  put(friend, at(cave.den, 0.5))
  put(raider, cave.hall)
  refused("den is blocked", friend:order("flee"))
  refused("den is blocked", game.travel(at(me, 3000)))
  raider.health = 0
  assert(friend:order("flee"))
end)

case("a fight leaves a record of each member's wounds and kills", "flat_four", function()
  for _, member in ipairs({ others() }) do
    member:give("thrusting_spear")
    assert(member:order("guard"))
  end
  local began, hurts, deaths = record("fight_began"), record("hurt"), record("died")
  for _, raider in ipairs(raid()) do
    raider.health = 60
    put(raider, at(me, -2))
  end
  await("fight_ended", nil, HOUR)
  local all_lost, all_kills = 0, 0
  for _, one in ipairs(game.fight().records) do
    local lost, kills = 0, 0
    for _, hurt in ipairs(hurts) do
      lost = lost + (hurt.subject == one.person and hurt.amount or 0)
    end
    for _, death in ipairs(deaths) do
      kills = kills + (death.other == one.person and 1 or 0)
    end
    near(one.health_lost, lost, 0.001)
    assert(one.kills == kills)
    all_lost, all_kills = all_lost + lost, all_kills + kills
  end
  assert(#began == 1 and all_lost > 0 and all_kills > 0 and not game.fight().on)
end)

case("one who was at work keeps working when you become another", "flat_pair", function()
  local friend = others()
  me:give("wood", 1)
  assert(me:start("make_torch"))
  game.wait(SECOND)
  assert(game.become(friend) and game.player() == friend)
  assert(await("action_finished", me, HOUR).action == "make_torch")
  -- From then on they have a mind of their own.
  me.water = 10
  await_motive(me, "thirst", HOUR)
end)
