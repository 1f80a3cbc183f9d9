local function together(person, action, other)
  put(person, at(other, 1))
  person:stop()
  assert(person:start(action, other))
  wait_until(function() return person.action ~= action end, DAY, SECOND)
end

local function befriend(person, other)
  while other:bond(person) < 60 do
    put(person, at(other, 1))
    if other:bond(person) < 30 then
      person:give("mittens")
      assert(person:put("mittens", 1, other))
    else
      together(person, "talk", other)
    end
  end
end

-- Pairs two members off, and gives the woman and the man.
local function pair(person, other)
  befriend(person, other)
  together(person, "court", other)
  assert(person:life().mate == other)
  if person:life().female then
    return person, other
  end
  return other, person
end

-- Nobody pairs off or wanders unless the case has them do it.
local function hold_still()
  for _, member in ipairs({ others() }) do
    assert(member:order("stay"))
  end
end

local function raise_child()
  local weanings = record("weaned")
  thrive(12 * DAY, function() return #weanings > 0 end)
  assert(weanings[1].subject:order("stay"))
  return weanings[1].subject
end

case("talk brings two people closer, and cheers the listener", "flat_pair", function()
  local friend = others()
  hold_still()
  local bond, spirits = friend:bond(me), friend.spirits
  together(me, "talk", friend)
  assert(friend:bond(me) > bond and me:bond(friend) > bond and friend.spirits > spirits + 2)
end)

case("a gift wins more friendship the more work is in it", "flat_four", function()
  local one, other = others()
  local before = { one:bond(me), other:bond(me) }
  give({ stone = 1, parka = 1 })
  put(one, at(me, 1))
  put(other, at(me, -1))
  assert(me:put("stone", 1, one) and me:put("parka", 1, other))
  assert(one:bond(me) > before[1] and other:bond(me) - before[2] > one:bond(me) - before[1] + 5)
end)

case("the low in spirits quarrel, and it sets them apart", "flat_pair", function()
  local friend, quarrels = others(), record("quarrelled")
  hold_still()
  for _ = 1, 30 do
    me.spirits, friend.spirits = 0, 0
    local bond = friend:bond(me)
    together(me, "talk", friend)
    if #quarrels > 0 then
      return assert(friend:bond(me) < bond)
    end
  end
  error("they never quarrelled")
end)

case("only friends who are both free become mates", "flat_four", function()
  local friend, _, rival = others()
  hold_still()
  refused("aren't close enough", me:start("court", friend))
  pair(me, friend)
  assert(friend:life().mate == me and annal("paired"):find(friend.name))
  befriend(me, rival)
  refused("can't be each other's mates", me:start("court", rival))
end)

case("nobody takes a new mate while they grieve", "flat_four", function()
  local friend, _, rival = others()
  hold_still()
  pair(me, friend)
  befriend(me, rival)
  friend.health = 0
  refused("can't be each other's mates", me:start("court", rival))
  thrive(45 * DAY)
  me:stop()
  assert(me:life().mate == rival or me:start("court", rival))
end)

case("left to themselves, members talk and pair off", "band", function()
  local pairings = record("paired")
  game.autopilot(true)
  thrive(60 * DAY, function() return #pairings > 0 end)
end)

case("a mate conceives, gives birth, and carries the infant until it is weaned", "hasty_four",
  function()
    hold_still()
    local mother = pair(me, (others()))
    local births = record("born", mother)
    thrive(2 * DAY, function() return mother:life().pregnant end)
    thrive(DAY)
    assert(#births == 0)
    thrive(DAY + HOUR, function() return #births == 1 end)
    assert(not mother:life().pregnant and mother:life().infants == 1 and #game.band() == 4)
    local child = raise_child()
    assert(child.name == births[1].name and child:life().generation == 2 and #game.band() == 5)
    assert(mother:life().infants == 0 and child:bond(mother) > 50)
    assert(annal("birth"):find(("%s was born to %s and "):format(child.name, mother.name)))
    thrive(3 * DAY)
    assert(not mother:life().pregnant)
  end)

case("a woman who is starved doesn't conceive", "hasty_four", function()
  hold_still()
  local woman = pair(me, (others()))
  woman.fat_kg = 3
  thrive(3 * DAY)
  assert(not woman:life().pregnant)
end)

case("a child takes after its parents", "hasty_four 1 2 3 4", function()
  hold_still()
  local mother, father = pair(me, (others()))
  local child, new = raise_child():life(), 0
  near(child.skin, (mother:life().skin + father:life().skin) / 2, 0.15)
  for trait in pairs(child.traits) do
    new = new + ((mother:life().traits[trait] or father:life().traits[trait]) and 0 or 1)
  end
  assert(new <= 1)
end)

case("an orphaned infant is fostered", "hasty_four", function()
  local _, one, other = others()
  hold_still()
  local mother = pair(one, other)
  thrive(6 * DAY, function() return mother:life().infants == 1 end)
  mother.health = 0
  assert(raise_child().alive)
end)

case("a child is small, does only light work and runs from a fight", "flat_pair", function()
  local child = others()
  child.age = 6
  give({ wood = 12, stone_knife = 1 }, child)
  child:stop()
  assert(child:life().size < 0.75)
  refused("too much for a child", child:start("make_wooden_spear"))
  refused("too much for a child", child:start("make_windbreak"))
  put(raid()[1], at(child, -30))
  await_motive(child, "fleeing")
end)

case("a chilled child gets clothes off a warm back, and a warm child none", "flat_four", function()
  local child, elder = others()
  child.age = 6
  for _, lot in ipairs(child:lots()) do
    assert(child:drop(lot.item, lot.count))
  end
  local furs = { parka = 1, fur_trousers = 1, fur_boots = 1, fur_hood = 1 }
  give(furs, elder)
  local function furs_of(person)
    local count = 0
    for item in pairs(furs) do
      count = count + person:count(item)
    end
    return count
  end
  thrive(2 * HOUR)
  assert(furs_of(child) == 0)
  for _ = 1, 60 do
    child.warmth = 30
    game.wait(MINUTE)
  end
  assert(furs_of(child) > 0 and furs_of(elder) >= furs_of(child))
end)

case("teaching raises a pupil towards the teacher, and no further", "flat_pair", function()
  local pupil = others()
  hold_still()
  me:skill("knapping", 100)
  pupil:skill("knapping", 0)
  for _ = 1, 12 do
    together(me, "teach", pupil)
  end
  assert(pupil:skill("knapping") > 10 and pupil:skill("knapping") < 100)
  for _ = 1, 100 do
    thrive(1)
    if not me:start("teach", pupil) then
      return refused("nothing that they don't", me:start("teach", pupil))
    end
    await("action_finished", me)
  end
  error("there was no end to the lessons")
end)

case("lore can't be used until it is taught", "flat_pair", function()
  local pupil = others()
  hold_still()
  pupil:skill("pottery", 0)
  give({ clay = 2, grass = 1 }, pupil)
  pupil:stop()
  refused("must be taught", pupil:start("coil_pot"))
  while pupil:skill("pottery") == 0 do
    together(me, "teach", pupil)
  end
  pupil:stop()
  assert(pupil:start("coil_pot"))
end)

case("lore dies with its last holder, and not while another knows it", "flat_pair", function()
  local friend, lost = others(), {}
  game.on("lore_lost", function(event) lost[event.skill] = true end)
  friend:skill("pottery", 0)
  friend:skill("weaving", 20)
  me.health = 0
  assert(lost.pottery and not lost.weaving and annal("lore_lost"):find(me.name))
end)

case("the old work more slowly than they did in their prime", "flat", function()
  me:give("wood", 2)
  local young = timed("make_torch")
  me.age = 75
  assert(me:life().vigour < 0.8 and timed("make_torch") > 1.2 * young)
end)

case("old age gives days of warning before it kills", "hasty_four", function()
  hold_still()
  me.age = 95
  local warnings, deaths = record("interrupted", me), record("died", me)
  thrive(20 * DAY, function() return not me.alive end)
  assert(deaths[1].cause == "old_age" and #warnings >= 3)
  local first
  for _, warning in ipairs(warnings) do
    first = first or warning.cause == "old_age" and warning
  end
  assert(deaths[1].turn - first.turn > 3 * DAY)
end)

case("nobody under fifty is said to die of old age", "frail_four", function()
  hold_still()
  me.age = 28
  local deaths = record("died", me)
  thrive(30 * DAY, function() return not me.alive end)
  assert(deaths[1].cause == "illness")
end)

case("the band buries its dead, and keeps what they carried", "flat_four", function()
  local dead = others()
  dead:give("ivory")
  local place = at(dead)
  dead.health = 0
  thrive(DAY, function() return count_near(place, 2, "structure.grave") == 1 end)
  assert(#game.band() == 3 and count_near(place, 5, "item.ivory") == 1)
end)

case("nobody swims out to bury one who has drowned", "flat_four", function()
  local dead, started = others(), record("action_started")
  put(dead, { x = 200, z = 0 })
  dead.health = 0
  thrive(DAY)
  assert(#started > 0 and count_of(started, "bury") == 0)
end)

case("the pack of one who is never buried is left lying", "flat_pair", function()
  local dead, place = others(), at(me, -4000)
  dead:give("ivory")
  put(dead, place)
  dead.health = 0
  thrive(32 * DAY)
  assert(#game.band() == 1 and count_near(place, 5, "item.ivory") == 1)
  assert(count_near(place, 5, "structure.grave") == 0)
end)

case("a death grieves a mate most, and leaves them free", "flat_four", function()
  local other, one, dead = others()
  hold_still()
  pair(one, dead)
  one.spirits, other.spirits = 60, 60
  dead.health = 0
  assert(one.spirits < 30 and other.spirits > 40 and not one:life().mate)
end)

case("when the one you play dies, you go on as another", "flat_pair", function()
  local friend = others()
  me.health = 0
  assert(game.become(friend) and not game.become(me))
  friend:stop()
  local start = at(friend)
  game.look(180)
  hold("forward", 5 * SECOND)
  assert(game.player() == friend and friend.x < start.x - 5)
end)

case("on autopilot the heir is chosen for you, and is no child", "flat_four", function()
  local child, heir = others()
  child.age = 6
  game.autopilot(true)
  me.health = 0
  assert(game.player() == heir)
end)

case("the chronicle tells of the founding and of each death, in order", "flat_pair", function()
  local friend = others()
  game.wait(HOUR)
  friend.age = 40.5
  friend.health = 0
  local story = game.chronicle()
  assert(story[1].kind == "founded" and story[1].text:find("A band of 2"))
  assert(story[2].kind == "death" and story[2].turn == story[1].turn + HOUR)
  assert(story[2].text:find(friend.name) and story[2].text:find("aged 40"))
end)

case("the game is won when a third generation comes of age", "hasty_four", function()
  local mate, aunt, uncle = others()
  local wins, comings = record("won"), record("came_of_age")
  local function grow_up(child)
    local before = #comings
    child.age = 14.999
    thrive(2 * DAY, function() return #comings > before end)
  end
  hold_still()
  pair(me, mate)
  local child = raise_child()
  grow_up(child)
  assert(#wins == 0)
  child.age = 20
  refused("can't be each other's mates", me:start("court", child))
  pair(child, aunt:life().female ~= child:life().female and aunt or uncle)
  local grandchild = raise_child()
  assert(grandchild:life().generation == 3 and #wins == 0)
  grow_up(grandchild)
  assert(#wins == 1 and wins[1].subject == grandchild and annal("won"):find(grandchild.name))
end)

case("the dead's clothes are kept, unless they are buried in them", "flat_four", function()
  for index, action in ipairs({ "bury", "bury_clothed" }) do
    local dead = game.band()[index + 1]
    put(dead, at(me, 1))
    dead:give("parka")
    dead.health = 0
    refresh()
    finish(action, dead)
    assert(holdings("parka") + count_near(me, 10, "item.parka") == 1, action)
  end
end)
