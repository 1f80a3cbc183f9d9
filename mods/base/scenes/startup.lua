-- From the start of the program to its main menu.
scene.play("logo")
scene.backdrop("menu")
scene.play("title")
