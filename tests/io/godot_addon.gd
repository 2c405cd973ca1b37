extends "../support/godot_dump.gd"
## Does all that test_godot_addon.c asks of the add-on and the viewer.

var Save: GDScript


func answer(question: Variant) -> Variant:
	Save = load("res://addons/steading/save.gd")
	return {
		maps = question.maps.map(try_map),
		played = play(question.save, question.played),
		autotiled = autotile(question.maps[0].scene),
		viewer = try_viewer(),
		project = ProjectSettings.get_setting("application/config/name"),
		renderer = ProjectSettings.get_setting("rendering/renderer/rendering_method"),
	}


func try_map(question: Dictionary) -> Dictionary:
	var map: Node = load(question.scene).instantiate()
	root.add_child(map)
	var save: RefCounted = map.save
	var reply := {
		title = map.title,
		dump = dump_map(map),
		values = question.expressions.map(evaluate.bind(save)),
		draws = question.draws.map(draw.bind(save)),
		rolled = save.roll("dodge", save.pawns[0], 1000),
		paths = question.paths.map(find_path.bind(save.make_grid())),
	}
	# Twice, so that the add-on reads its own writing too.
	save.save_file(question.written)
	Save.load_file(question.written).save_file(question.written)
	map.free()
	return reply


func evaluate(question: Dictionary, save: RefCounted) -> Variant:
	return save.evaluate(question.text, save.find_pawn(question.me))


# Numbers of 64 bits travel as strings.
func draw(question: Array, save: RefCounted) -> String:
	var drawn: int = save.Luck.draw(int(question[0]), question[1], int(question[2]), int(question[3]))
	return "%d %d" % [drawn, save.Luck.below(drawn, int(question[4]))]


func find_path(ends: Array, grid: AStarGrid2D) -> Dictionary:
	var path := grid.get_id_path(Vector2i(ends[0], ends[1]), Vector2i(ends[2], ends[3]))
	return {cells = plain(path), cost = roundi(grid.cost_of(path) * 1000)}


# What a game might do between loading and saving.
func play(from: String, to: String) -> Array:
	var save: RefCounted = Save.load_file(from)
	var ada: RefCounted = save.find_pawn("Ada")
	var grid: AStarGrid2D = save.make_grid()
	var seen := [save.evaluate("rooms"), grid.is_point_solid(Vector2i(2, 0)), save.holds("1 / 0 == 0")]
	seen += [save.data.terrain.values()[-1].extra.loot, save.evaluate('total("Planks")')]

	save.tick += 50
	save.file.chapter = 4
	save.set_id("wall", Vector2i(2, 0), "")
	save.set_id("floor", Vector2i(11, 0), "stone_floor")
	save.set_flag("fog", Vector2i(0, 7), true)
	save.set_amount("snow", Vector2i(11, 7), 2)
	save.remove(save.find(save.find_pawn("Dara").job.target))
	save.add("items", {"what": "iron_ore", "at": [11, 1], "count": 7})
	save.add("pawns", {"what": "colonist", "name": "Zed\u000b\u0001\\v", "at": [11, 2]}).work.hauling = 0
	ada.skills.cooking = 7.25
	ada.extra.pet = {"name": "Мурка", "weight": 0.1234567890123}
	grid.refresh(Rect2i(2, 0, 1, 1))
	seen += [save.evaluate("rooms"), grid.is_point_solid(Vector2i(2, 0)), save.save_file(to)]
	return seen


# The joins that Godot itself gives to a T of wall.
func autotile(scene: String) -> Array:
	var map: Node = load(scene).instantiate()
	var layer: TileMapLayer = map.get_node("Wall")
	var cells: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(2, 0), Vector2i(1, 1)]
	layer.clear()
	layer.set_cells_terrain_connect(cells, 0, 0)
	var joins := Array(cells).map(func(cell: Vector2i) -> int: return joins_of(layer.get_cell_tile_data(cell)))
	map.free()
	return joins


func try_viewer() -> Dictionary:
	var viewer: Node = load(ProjectSettings.get("application/run/main_scene")).instantiate()
	root.add_child(viewer)
	var middle := root.get_visible_rect().size / 2
	viewer.camera.zoom = Vector2.ONE
	viewer.camera.position = Vector2(200, 200)
	var seen := {}

	touch(0, middle, true)
	drag(0, middle + Vector2(30, -20))
	touch(0, middle + Vector2(30, -20), false)
	seen.panned = plain(viewer.camera.position)

	for finger in 2:
		touch(finger, middle + Vector2(finger * 40 - 20, 0), true)
	for finger in 2:
		drag(finger, middle + Vector2(finger * 80 - 40, 0))
	for finger in 2:
		touch(finger, middle + Vector2(finger * 80 - 40, 0), false)
	seen.pinched = plain(viewer.camera.position.round()) + [snappedf(viewer.camera.zoom.x, 0.001)]
	seen.inspected_unasked = viewer.inspector.visible

	var ada: Rect2 = viewer.map.to_pixels(Rect2i(viewer.map.save.find_pawn("Ada").at, Vector2i.ONE))
	viewer.camera.position = ada.get_center() + Vector2(50, 0)
	touch(0, middle - Vector2(100, 0), true)
	touch(0, middle - Vector2(100, 0), false)
	seen.inspected = viewer.inspector.label.text if viewer.inspector.visible else ""
	return seen


func touch(finger: int, point: Vector2, pressed: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.index = finger
	event.position = point
	event.pressed = pressed
	root.push_input(event, true)


func drag(finger: int, point: Vector2) -> void:
	var event := InputEventScreenDrag.new()
	event.index = finger
	event.position = point
	root.push_input(event, true)
