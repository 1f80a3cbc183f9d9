local function memory(person, id)
  for _, each in ipairs(person:heart().memories) do
    if each.id == id then
      return each
    end
  end
end

local function choose_key(key)
  for index, option in ipairs(game.choice().options) do
    if option.key == key then
      return assert(game.choose(index))
    end
  end
  error("there is no option " .. key, 2)
end

-- Pairs the player with a member, and gives them.
local function take_mate()
  for _, member in ipairs({ others() }) do
    if member:life().female ~= me:life().female then
      for _ = 1, 40 do
        refresh()
        if me:start("court", member) then
          await("paired", me)
          return member
        end
        assert(member:remember("wish_met"))
        finish("talk", member)
      end
    end
  end
end

case("a death is mourned at the grave, remembered, and spoken of there", "band", function()
  local mate = take_mate()
  local began, done = record("rite_began"), record("action_finished", mate)
  local name, heir = me.name, select(3, others())
  heir = heir == mate and others() or heir
  assert(game.become(heir))
  me.health = 0
  local loss = assert(memory(mate, "lost_by_mishap"))
  assert(loss.fresh and loss.text:find(name) and loss.text:find(game.story().places[1].name))
  thrive(4 * DAY, function() return count_of(done, "grieve") > 0 and #began > 0 end)
  assert(count_with(began, "name", "burial") == 1 and count_of(done, "mourn_together") > 0)
  assert(mate:line("ask_past", heir):find(name) or mate:heart().about:find("grieving"))
  assert(game.story().epitaphs[name]:find("mate was " .. mate.name))
end)

case("a pairing is danced at dusk, and coming to it is liked", "band", function()
  local mate = take_mate()
  local began, done = record("rite_began"), record("action_finished", mate)
  thrive(2 * DAY, function() return #began > 0 end)
  put(me, at(game.camp(), 5))
  thrive(HOUR)
  assert(began[1].name == "pairing" and count_of(done, "dance_of_pairing") > 0)
end)

case("the beast that kills is named in the chronicle", "flat_four", function()
  local victim = others()
  victim.health = 4
  game.interrupt_on("danger", false)
  put(victim, at(me, -300))
  assert(victim:order("stay"))
  herd("cave_lion", at(victim, 3), 1)
  await("died", victim, HOUR)
  assert(annal("death"):find(victim.name .. " was killed by the cave lion"))
end)

case("the afraid won't hunt until they are heartened", "flat_pair", function()
  local friend = others()
  assert(friend:remember("mauled"))
  refused("shaken", friend:order("hunt"))
  for _ = 1, 2 do
    put(me, at(friend, 2))
    assert(game.speak(friend, "hearten"))
    thrive(2 * DAY)
  end
  assert(friend:order("hunt"))
end)

case("the mutinous refuse orders, but can be cowed", "flat_pair", function()
  local friend = others()
  friend.opinion = -50
  refused("too little of your leading", friend:order("follow"))
  assert(friend:order("flee") and game.speak(friend, "rebuke"))
  assert(friend:order("follow") and friend.opinion < -50)
end)

case("praise counts once, and is envied", "flat_four", function()
  local praised, other = others()
  local before = praised.opinion
  assert(game.speak(praised, "praise") and game.speak(praised, "praise"))
  near(praised.opinion, before + 5, 0.01)
  assert(other.opinion < before)
  put(praised, at(me, -30))
  refused("out of reach", game.speak(praised, "praise"))
end)

case("one who is ill used goes to the neighbours, who then ask after us", "eight", function()
  local leaver, left = others(), record("left")
  assert(game.spawn_band(at(me, 6000), 8))
  thrive(120 * DAY, function()
    leaver.opinion = #left == 0 and -100 or leaver.opinion
    return #left > 0
  end)
  assert(left[1].subject == leaver and annal("left"):find(leaver.name .. " went over to"))
  assert(game.story().epitaphs[leaver.name] and #game.band() < 8)
end)

case("a want that is met is thanked for, and a broken promise is not", "flat_four", function()
  local met, wisher = record("wish_met"), nil
  thrive(300 * DAY, function()
    for _, member in ipairs({ others() }) do
      wisher = member:heart().want == "necklace" and member or wisher
    end
    return wisher
  end)
  put(me, at(wisher, 2))
  assert(game.speak(wisher, "promise") and wisher:heart().promised)
  wisher:give("shell_necklace")
  wisher.opinion = 0
  thrive(DAY)
  assert(count_with(met, "want", "necklace") >= 1 and wisher.opinion > 20)
end)

case("a theft costs food, and shaming it leaves a name", "eight", function()
  assert(not game.put_dilemma("theft"))
  heap("pemmican", 150)
  assert(game.put_dilemma("theft"))
  local choice, settled, food = game.choice(), record("settled"), holdings("pemmican")
  assert(choice.matter == "people" and choice.one ~= me and choice.text:find(choice.one.name))
  local before = choice.one.opinion
  choose_key("a_shame")
  assert(settled[1].dilemma == "theft" and annal("chose"):find(choice.one.name))
  assert(holdings("pemmican") < food and choice.one.opinion < before)
  assert(memory(choice.one, "named_thief") and choice.one:heart().full_name:find("Night"))
end)

case("a dilemma that nobody answers ends as its last option", "eight", function()
  heap("pemmican", 150)
  assert(game.put_dilemma("theft"))
  local settled, thief = record("settled"), game.choice().one
  thrive(3 * DAY, function() return #settled > 0 end)
  assert(thief.opinion > 20 and annal("chose"):find(thief.name))
end)

case("a starving stranger comes on foot from a real band", "eight", function()
  heap("pemmican", 150)
  assert(game.put_dilemma("starving_stranger"))
  local guest = game.choice().other
  assert(guest:life().stranger and guest.fat_kg < 3 and apart(guest, me) > 50)
  wait_until(function() return apart(guest, game.camp()) < 40 end, HOUR, MINUTE)
end)

case("one who walks out into the winter goes to no band", "eight_in_winter", function()
  others().age = 62
  local name, left = befriend(at(me, 5000)), record("left")
  local count = band_named(name).count
  assert(game.put_dilemma("old_one_offers"))
  choose_key("a_let_go")
  assert(#left == 1 and not left[1].name and band_named(name).count == count)
end)

case("children play and copy their elders", "eight", function()
  local child = others()
  child.age = 6
  local done = record("action_finished", child)
  thrive(10 * DAY, function()
    return count_of(done, "copy_elder") > 0 and count_of(done, "play_stones") > 0
  end)
end)

case("tales are told at the fire", "eight", function()
  local done = record("action_finished")
  thrive(15 * DAY, function()
    return count_of(done, "tell_story") + count_of(done, "tell_fireside_tale") > 0
  end)
end)

case("a painter puts the band's own past on the wall, and it is spoken of", "cave", function()
  give({ red_paint = 4 })
  me:learn_craft("paint")
  for degrees = 0, 360, 15 do
    game.look(degrees)
    hold("forward", 3 * SECOND)
    if me:start("paint_story") then
      break
    end
  end
  await("action_finished", me)
  assert(game.story().paintings[1].text:find("made its first camp") and annal("painted"))
  assert(not me:start("paint_story"))
end)

case("a year is told with its places", "eight", function()
  local story = game.story()
  assert(#story.places == 1 and story.years[1].text:find(story.places[1].name, 1, true))
  camp_at(find_ground("salmon_run").camp)
  assert(#game.story().places == 2)
end)
