-- Finding game, the stalk, the throw, and standing one's ground.

local function west(metres)
  return { x = -metres, z = 0 }
end

local function arm(weapon, count)
  me:give(weapon, count)
  assert(me:wield(weapon))
  game.look(180, 5)
end

-- The throw

case("a tap looses at turn 15, and a held throw when it is let go", "flat", function()
  arm("wooden_spear", 2)
  for _, turns in ipairs({ 1, 60 }) do
    local loosed, ended = record("attack_resolved", me), record("attack_ended", me)
    local start = game.turn()
    hold("throw", turns)
    assert(#loosed == 0)
    game.wait(3 * SECOND)
    near(loosed[1].turn - start, math.max(15, turns), turns == 1 and 0 or 4)
    assert(ended[1].turn - loosed[1].turn == 15)
  end
  assert(me:count("wooden_spear") == 0)
end)

case("a raised spear tires the arm, and can be lowered unthrown", "flat", function()
  arm("wooden_spear")
  game.hold("throw")
  game.wait(6 * SECOND)
  assert(me.stamina < 80)
  hold("block", 2)
  game.release("throw")
  game.wait(3 * SECOND)
  assert(me:count("wooden_spear") == 1)
end)

-- How far 24 throws stray to the side, in all.
local function spread(held, aim, stamina)
  local total = 0
  for throw = 1, 24 do
    arm("wooden_spear")
    me.aim, me.stamina = aim, stamina
    hold("throw", held + (held > 1 and throw or 0))
    game.wait(4 * SECOND)
    local spear = nearest("item.wooden_spear", 60)
    total = total + math.abs(spear.z - me.z)
    spear.x = -5000
  end
  return total
end

case("a steadied throw is truer than a snatched one, with skill and with breath", "flat", function()
  local steadied = spread(28, 10, 100)
  assert(steadied < spread(1, 10, 100))
  assert(steadied < spread(28, 10, 25))
  assert(steadied > 2 * spread(28, 95, 100))
end)

-- The stalk

case("grazers look up before they bolt, and feed again if all is still", "flat 1 2 3", function()
  local deer = herd("red_deer", west(110), 3)[1]
  game.hold("sneak")
  approach(deer, function() return deer.mood == "watching" or deer.mood == "fleeing" end)
  assert(deer.mood == "watching")
  wait_until(function() return deer.mood ~= "watching" end, MINUTE)
  assert(deer.mood ~= "fleeing")
  approach(deer, function() return deer.mood == "fleeing" end)
end)

-- Gives the place where it was hit.
local function spear_to_west(deer, pitch_deg)
  arm("wooden_spear")
  me.aim = 100
  game.look(180, pitch_deg)
  game.press("throw")
  await("hurt", deer, 3 * SECOND)
  return at(deer)
end

case("a hit deer bolts at once, and its blood leads to it", "flat 1 2 3", function()
  game.hold("sneak")
  game.wait(SECOND)
  local deer = herd("giant_deer", west(16))[1]
  local struck_at = spear_to_west(deer, 10)
  game.wait(SECOND)
  assert(apart(deer, struck_at) > 4 and deer.bleeding)
  game.wait(10 * MINUTE)
  put(me, struck_at)
  assert(me:start("follow_trail", struck_at))
  assert(await("trail_ended", me, HOUR).other == deer)
end)

local function tracks_found()
  local tracks
  for _, clue in ipairs(game.clues()) do
    tracks = clue.clue == "tracks" and clue or tracks
  end
  return tracks
end

case("tracks just found are followed, and not older blood", "summer 2 3 5 8", function()
  game.interrupt_on("danger", false)
  local deer = herd("giant_deer", at(me, -12))[1]
  game.hold("sneak")
  local struck_at = spear_to_west(deer, 8)
  game.wait(20 * SECOND)
  deer.health = 0
  game.wait(MINUTE)
  put(me, struck_at)
  finish("look_for_sign")
  local tracks = tracks_found()
  local ended = record("trail_ended", me)
  assert(tracks.species ~= "giant_deer" and me:start("follow_trail"))
  wait_until(function() return #ended > 0 end, 3 * HOUR, SECOND)
  assert(ended[1].other.kind == "species." .. tracks.species)
end)

case("casting about finds tracks, and they lead to unwary wild game", "summer 2 3 5 8", function()
  game.interrupt_on("danger", false)
  local found = record("game_found", me)
  finish("look_for_sign")
  assert(count_with(found, "name", "tracks") == 1)
  local tracks = tracks_found()
  local ended = record("trail_ended", me)
  assert(me:start("follow_trail", at(tracks)))
  wait_until(function() return #ended > 0 end, 3 * HOUR, SECOND)
  local animal = assert(ended[1].other)
  assert(animal.kind == "species." .. tracks.species and animal.mood ~= "fleeing")
  assert(apart(animal, me) < 120)
end)

case("where no game has passed there is no sign, and no trail to follow", "flat", function()
  assert(me:start("look_for_sign"))
  await("no_sign", me, HOUR)
  assert(#game.clues() == 0 and not me:start("follow_trail", at(me, 3)))
end)

case("a herd that is out of sight is heard, or puts up birds", "flat 1 2 3", function()
  herd("red_deer", west(520), 8)
  game.hold("sneak")
  local clue
  wait_until(function()
    hold("left", 1)
    clue = game.clues()[1]
    return clue
  end, 3 * HOUR, 10 * SECOND)
  assert(clue.species == "red_deer")
end)

-- Signals

case("a member goes round a herd and drives it to the hunter", "flat_pair 1 2 3", function()
  local beater, deer = others(), herd("red_deer", west(150), 4)[1]
  game.hold("sneak")
  assert(beater:order("drive", deer))
  await_mood(deer, "fleeing", 10 * MINUTE)
  assert(apart(beater, me) > apart(deer, me))
  wait_until(function() return apart(deer, me) < 45 end, 3 * MINUTE)
  wait_until(function() return beater:life().order == "follow" end, 5 * MINUTE)
end)

case("one who lies in wait throws at what comes by", "flat_pair", function()
  local lurker = others()
  lurker:give("wooden_spear", 2)
  assert(lurker:order("lurk"))
  local stand = at(lurker)
  game.wait(2 * MINUTE)
  assert(apart(lurker, stand) < 0.5)
  herd("red_deer", at(lurker, -9))[1]:surprise()
  await("attack_started", lurker, 5 * SECOND)
end)

case("one who is sent round waits on the far side, and the herd grazes on", "flat_pair", function()
  local flanker, deer = others(), herd("red_deer", west(150), 4)[1]
  assert(flanker:order("flank", deer))
  wait_until(function() return flanker:life().order == "lurk" end, 10 * MINUTE, SECOND)
  assert(apart(flanker, me) > apart(deer, me) and deer.mood ~= "fleeing")
end)

-- Standing one's ground

case("a beast threatens before it charges, and lets one go who backs off", "flat", function()
  local rhino, hurts = herd("woolly_rhino", west(8.5))[1], record("hurt", me)
  approach(rhino, function() return rhino.mood == "charging" end)
  local stood = at(rhino)
  game.look(0)
  game.hold("sprint")
  hold("forward", 20)
  assert(apart(rhino, stood) < 0.1)
  hold("forward", 3 * SECOND)
  assert(rhino.mood ~= "charging" and #hurts == 0)
end)

case("a heavy blow knocks one down, and nothing can be done until one is up", "flat", function()
  local rhino = herd("woolly_rhino", west(8.5))[1]
  approach(rhino, function() return rhino.mood == "charging" end)
  local stood = at(me)
  assert(await("staggered", me, 10 * SECOND).amount == 1)
  local blows = record("attack_started", me)
  game.press("attack")
  game.wait(SECOND)
  assert(#blows == 0 and apart(me, stood) > 0.5)
  game.wait(SECOND)
  game.press("attack")
  game.wait(2)
  assert(#blows == 1)
end)

case("one whom a bear has knocked down gets up in time to strike back", "flat", function()
  arm("thrusting_spear")
  local bear = herd("polar_bear", west(4))[1]
  assert(await("staggered", me, MINUTE).amount == 1)
  local wounds = record("hurt", bear)
  wait_until(function()
    game.look(math.deg(math.atan(bear.z - me.z, bear.x - me.x)), 0)
    game.press("attack")
    return #wounds > 0 or not me.alive
  end, MINUTE, 1)
  assert(#wounds > 0)
end)

case("one who was on their guard already comes to a companion's cry", "flat_pair", function()
  local friend = others()
  friend:give("thrusting_spear")
  put(friend, at(me, 30))
  assert(friend:order("stay"))
  game.look(0, 0)
  herd("polar_bear", west(4))
  await("hurt", me, 10 * MINUTE)
  game.wait(SECOND)
  assert(friend:life().motive == "fighting")
end)

case("a charge runs onto a set spear", "flat", function()
  arm("thrusting_spear")
  local rhino = herd("woolly_rhino", west(8.5))[1]
  approach(rhino, function() return rhino.mood == "charging" end)
  local before, floorings = rhino.health, record("staggered", me)
  game.hold("block")
  assert(await("braced", me, 10 * SECOND).other == rhino)
  assert(rhino.health < before and count_with(floorings, "amount", 1) == 0)
end)

-- A lion that has crouched to spring at the player.
local function crouching_lion()
  local lion = herd("cave_lion", west(12))[1]
  game.look(180)
  await("attack_started", lion, 10 * MINUTE)
  face(lion)
  return lion
end

case("a lion springs from a distance, draws off and springs again", "flat", function()
  local lion = crouching_lion()
  assert(apart(lion, me) > 3.5)
  assert(await("attack_resolved", lion, 2 * SECOND).hit)
  me.health = 100
  await("attack_started", lion, 20 * SECOND)
  assert(apart(lion, me) > 3.5)
end)

case("a spring can be leapt from", "flat", function()
  local lion = crouching_lion()
  game.wait(5)
  game.hold("left")
  game.press("dodge")
  assert(not await("attack_resolved", lion, 2 * SECOND).hit)
end)

case("a lion springs onto a set spear, and a bare guard does it no harm", "flat", function()
  local lion = crouching_lion()
  local wounds = record("hurt", lion)
  game.hold("block")
  await("attack_ended", lion, 3 * SECOND)
  assert(#wounds == 0)
  me.health = 100
  arm("thrusting_spear")
  wait_until(function()
    face(lion)
    return #wounds > 0
  end, 20 * SECOND)
  assert(wounds[1].other == me)
end)
