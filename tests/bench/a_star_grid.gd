extends "../support/godot_answer.gd"
## Times AStarGrid2D. The question has a map's "rows", with # for what is blocked, and "routes" of
## four numbers each. The answer is the microseconds for them all, without jumping and with it.


func answer(question: Variant) -> Variant:
	var rows: Array = question["rows"]
	var grid := AStarGrid2D.new()
	grid.region = Rect2i(0, 0, rows[0].length(), rows.size())
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	grid.default_compute_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	grid.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	grid.update()
	for y in rows.size():
		var row: String = rows[y]
		for x in row.length():
			grid.set_point_solid(Vector2i(x, y), row[x] == "#")

	var times := []
	for jumping: bool in [false, true]:
		grid.jumping_enabled = jumping
		var began := Time.get_ticks_usec()
		for route: Array in question["routes"]:
			var path := grid.get_id_path(Vector2i(route[0], route[1]), Vector2i(route[2], route[3]))
			if path.is_empty():
				push_error("no way along %s" % [route])
		times.append(Time.get_ticks_usec() - began)
	return times
