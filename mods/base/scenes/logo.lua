local blowing = scene.start.emblem(1, 0.7)
scene.wait_for_key(1.3)
scene.stop(blowing)
scene.emblem(0, 0)
