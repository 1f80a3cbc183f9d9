-- The last of the band is dead: the camera rises from where they lie.
local me = game.player()

scene.camera({ x = me.x + 3, y = me.y + 2.5, z = me.z }, { x = me.x, y = me.y, z = me.z })
scene.start.camera({ x = me.x + 9, y = me.y + 30, z = me.z }, { x = me.x, y = me.y, z = me.z }, 8)
scene.sound("lament")
scene.text("ending.silent", { seconds = 4 })
scene.start.fade(1, 4)
scene.text("ending.remains", { seconds = 4 })
