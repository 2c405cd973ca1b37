extends "godot_answer.gd"
## Loads a map and reports all that Godot makes of it, for godot_compare.c.

const GROUPS := {things = "Things", items = "Items", pawns = "Pawns", designations = "Blueprints"}
const SIDES := [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE,
]


func answer(scene_path: Variant) -> Variant:
	var path: String = scene_path if scene_path else ProjectSettings.get("application/run/main_scene")
	var scene: Node = load(path).instantiate()
	root.add_child(scene)
	return dump_map(scene if scene_path else scene.map)


func dump_map(map: Node) -> Dictionary:
	var save: RefCounted = map.save
	var dump := {
		state = plain(save),
		tuned = plain(save.data.tuned),
		layers = map.find_children("*", "TileMapLayer").map(dump_layer.bind(save.size)),
		cells = each_cell(save.size, dump_saved_cell.bind(save)),
		rooms = Array(save.rooms).map(dump_room.bind(save)),
		listed_rooms = map.source.data.godot.rooms.map(dump_listed_room),
		data = {},
	}
	for list: String in save.ENTITY_TYPES:
		dump[list] = Array(save.get(list)).map(dump_entity.bind(map, list))
	for registry: String in save.data.ids:
		dump.data[registry] = plain(save.data.get(registry).values())
	return dump


func each_cell(size: Vector2i, describe: Callable) -> Array:
	var cells := []
	for y in size.y:
		for x in size.x:
			cells.append(describe.call(Vector2i(x, y)))
	return cells


func dump_layer(layer: TileMapLayer, size: Vector2i) -> Dictionary:
	return {
		name = str(layer.name),
		used = layer.get_used_cells().size(),
		cells = each_cell(size, dump_tile.bind(layer, {})),
	}


func dump_tile(cell: Vector2i, layer: TileMapLayer, known: Dictionary) -> String:
	var tile := layer.get_cell_tile_data(cell)
	if tile == null or known.has(tile):
		return known.get(tile, "")
	var text := "%s %s %s %d" % [
		tile.get_custom_data("id"),
		layer.get_cell_atlas_coords(cell),
		tile.get_custom_data("walkable"),
		roundi(tile.get_custom_data("speed") * 1000),
	]
	if tile.terrain_set >= 0:
		text += " %s joins %d" % [layer.tile_set.get_terrain_name(0, tile.terrain), joins_of(tile)]
	known[tile] = text
	return text


func joins_of(tile: TileData) -> int:
	var joins := 0
	for side in SIDES.size():
		joins |= int(tile.get_terrain_peering_bit(SIDES[side]) == tile.terrain) << side
	return joins


func dump_saved_cell(cell: Vector2i, save: RefCounted) -> String:
	var room: RefCounted = save.room_at(cell)
	return "%s/%s/%s %d%d%d%d %d/%d/%d speed %d room %d" % [
		save.id_at("terrain", cell),
		save.id_at("floor", cell),
		save.id_at("wall", cell),
		int(save.flag_at("roof", cell)),
		int(save.flag_at("no_roof", cell)),
		int(save.flag_at("fog", cell)),
		int(save.is_roofed(cell)),
		save.amount_at("dirt", cell),
		save.amount_at("blood", cell),
		save.amount_at("snow", cell),
		roundi(save.speed_at(cell) * 1000),
		room.cells.size() if room != null else 0,
	]


func dump_room(room: RefCounted, save: RefCounted) -> Dictionary:
	return {
		first = plain(room.cells[0]),
		cells = room.cells.size(),
		roofed = room.roofed,
		type = save.room_type(room),
		beauty = save.room_beauty(room),
		dirt = save.room_dirt(room),
	}


func dump_listed_room(room: Dictionary) -> Dictionary:
	var cells := 0
	for rect: Array in room.rects:
		cells += rect[2] * rect[3]
	return {first = room.rects[0], cells = cells, type = room.type if room.type else ""}.merged(room)


func dump_entity(entity: RefCounted, map: Node, list: String) -> Dictionary:
	var save: RefCounted = map.save
	var row: RefCounted = save.row_of(entity)
	var dump := {key = entity.key, fields = plain(entity), id = "", growth = entity.look.growth}
	if row != null:
		dump.merge({id = row.id, cue = plain(row.cue)}, true)
	if list in ["things", "designations"]:
		dump.footprint = plain(save.footprint_of(entity))
	if list == "pawns":
		dump.hp = save.level_of(entity.hp)
	var sprite: Sprite2D = map.get_node_or_null("%s/%s" % [GROUPS.get(list, "none"), entity.key])
	if sprite != null:
		var cell_size := Vector2(map.get_node("Terrain").tile_set.tile_size)
		dump.shown_at = plain(Vector2i(sprite.position / cell_size))
		var region := sprite.region_rect
		dump.shown_as = plain(Rect2i(region.position / cell_size, region.size / cell_size))
	return dump


# As JSON would hold it.
func plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_OBJECT:
			if value == null or value.get("FIELDS") == null:
				return null if value == null else plain(value.ids)
			var fields := {}
			for key: String in value.FIELDS:
				fields[key] = plain(value.get(value.FIELDS[key].get("member", key)))
			return fields
		TYPE_DICTIONARY:
			var members := {}
			for key: String in value:
				members[key] = plain(value[key])
			return members
		TYPE_ARRAY, TYPE_PACKED_STRING_ARRAY:
			var elements := []
			for element: Variant in value:
				elements.append(plain(element))
			return elements
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [value.x, value.y]
		TYPE_RECT2I:
			return [value.position.x, value.position.y, value.size.x, value.size.y]
		TYPE_COLOR:
			return "#" + value.to_html(false)
		TYPE_INT:
			return str(value) if value > 1 << 53 else value
	return value
