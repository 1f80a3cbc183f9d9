-- The game is won: the band dances.
local me = game.player()
local ground = game.land(me).ground

scene.camera({ x = me.x + 7, y = ground + 2.5, z = me.z }, me)
scene.start.camera({ x = me.x + 4, y = ground + 9, z = me.z + 16 }, me, 9)
scene.sound("gladness")
local first_line = "ending.done"
for _, member in ipairs(game.band()) do
    if member.alive then
        scene.start.animate(member, "dance", 9)
        if member:life().generation >= 3 and member.age >= 15 then first_line = "ending.grown" end
    end
end
for _, line in ipairs({ first_line, "ending.endures" }) do
    scene.start.particles("sparks", me, 3)
    scene.text(line, { seconds = 4 })
end
scene.start.fade(1, 1)
scene.emblem(1, 2)
scene.wait_for_key(2)
