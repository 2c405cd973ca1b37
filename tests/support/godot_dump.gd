extends "godot_answer.gd"
## Loads a map and reports all that Godot makes of it, for godot_compare.c.

const GROUPS := {things = "Things", items = "Items", pawns = "Pawns", designations = "Blueprints"}


func answer(scene_path: Variant) -> Variant:
	var path: String = scene_path if scene_path else ProjectSettings.get("application/run/main_scene")
	var scene: Node = load(path).instantiate()
	root.add_child(scene)
	var map: Node = scene if scene_path else scene.map
	var save: RefCounted = map.save

	var state: Dictionary = save.fields.duplicate()
	state.erase("layers")
	var dump := {
		summary = "%s tick %d seed %d" % [save.size, save.tick, save.world_seed],
		state = state,
		layers = map.find_children("*", "TileMapLayer").map(dump_layer.bind(save.size)),
		cells = each_cell(save.size, dump_saved_cell.bind(save)),
		data = {},
	}
	for list: String in ["things", "items", "pawns", "zones", "designations"]:
		state.erase(list)
		dump[list] = []
		for entity: RefCounted in save.get(list):
			dump[list].append(dump_entity(map, list, entity))
	for registry: String in save.data.ids:
		dump.data[registry] = save.data.ids[registry].map(
			func(id: String) -> Dictionary: return save.data.row(registry, id)
		)
	return plain(dump)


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
		cells = each_cell(size, dump_tile.bind(layer)),
	}


func dump_tile(cell: Vector2i, layer: TileMapLayer) -> String:
	var tile := layer.get_cell_tile_data(cell)
	if tile == null:
		return ""
	return "%s %s" % [tile.get_custom_data("id"), layer.get_cell_atlas_coords(cell)]


func dump_saved_cell(cell: Vector2i, save: RefCounted) -> String:
	var ids := ["terrain", "floor", "wall"].map(save.id_at.bind(cell))
	var flags := ["roof", "no_roof", "fog"].map(save.flag_at.bind(cell)) + [save.is_roofed(cell)]
	var bits := flags.map(func(flag: bool) -> int: return int(flag))
	var amounts := ["dirt", "blood", "snow"].map(save.amount_at.bind(cell))
	return "%s/%s/%s %d%d%d%d %d/%d/%d" % (ids + bits + amounts)


func dump_entity(map: Node, list: String, entity: RefCounted) -> Dictionary:
	var dump := {}
	for property in entity.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			dump[property.name] = entity.get(property.name)
	var sprite: Sprite2D = map.get_node_or_null("%s/%s" % [GROUPS.get(list, "none"), entity.key])
	if sprite != null:
		var cell_size := Vector2(map.get_node("Terrain").tile_set.tile_size)
		dump.shown_at = Vector2i(sprite.position / cell_size)
		var region := sprite.region_rect
		dump.shown_as = Rect2i(region.position / cell_size, region.size / cell_size)
	return dump


# As JSON would hold it.
func plain(value: Variant) -> Variant:
	match typeof(value):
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
