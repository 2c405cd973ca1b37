@tool
extends "records.gd".Colony
## What a save holds: the colony's own fields, its tiles and its entities. Use it through save.gd.

const Records := preload("records.gd")
const Record := preload("record.gd")
const Entity := preload("entity.gd")
const Data := preload("data.gd")
const Layer := preload("layer.gd")
const Luck := preload("luck.gd")
const Reader := preload("reader.gd")
const Writer := preload("writer.gd")

const Thing := Records.Thing
const Item := Records.Item
const Pawn := Records.Pawn
const Zone := Records.Zone
const Designation := Records.Designation

const AMOUNTS: Array[String] = ["dirt", "blood", "snow"]

var data: Data
## The file's top-level keys but for "state" and "godot". Your game may add its own.
var file: Dictionary
var size: Vector2i:
	get:
		return Vector2i(width, height)

var _layers: Dictionary[String, Layer]
var _amounts: Dictionary[String, PackedByteArray]
var _by_key: Dictionary[String, Entity]
var _looks := {}


func _init(json: Dictionary, game_data: Data) -> void:
	data = game_data
	file = json.duplicate()
	file.erase("state")
	file.erase("godot")
	file = file.duplicate(true)

	var state: Dictionary = json.state
	var own := state.duplicate()
	for part: String in ["layers"] + AMOUNTS + ENTITY_TYPES.keys():
		own.erase(part)
	Reader.new(data.ids).read(self, own)

	for layer: String in state.layers:
		_layers[layer] = Layer.new(layer, state.layers[layer])
	for kind in AMOUNTS:
		_amounts[kind] = _read_runs(state[kind])
	for look: Dictionary in json.godot.entities:
		_looks[look.key] = look
	var reader := Reader.new(data.ids, tick)
	for list: String in ENTITY_TYPES:
		for given: Dictionary in state[list]:
			_enter(list, reader, given, given.key)


## Forgets what was worked out from the tiles and things. Call it after changing a thing's
## [code]what[/code], [code]at[/code] or [code]facing[/code]; the functions here call it themselves.
func refresh() -> void:
	pass


## The entity with that key, or null.
func find(key: String) -> Entity:
	return _by_key.get(key)


## Makes an entity in the list "things", "items", "pawns", "zones" or "designations", from fields
## as the file has them: [code]add("items", {"what": "wood", "at": [3, 4], "count": 5})[/code].
func add(list: String, json: Dictionary) -> Entity:
	var number := Luck.mix(Luck.hash_text(JSON.stringify(json)), tick) & Luck.LARGEST
	while number == 0 or _by_key.has("%016x" % number):
		number = Luck.mix(number, 1) & Luck.LARGEST
	if list == "things":
		refresh()
	return _enter(list, Reader.new(data.ids, tick), json, "%016x" % number)


## Whatever it holds goes with it.
func remove(entity: Entity) -> void:
	for held: Item in items.filter(func(item: Item) -> bool: return item.holder == entity.key):
		remove(held)
	_by_key.erase(entity.key)
	for list: String in ENTITY_TYPES:
		if is_instance_of(entity, ENTITY_TYPES[list]):
			get(list).erase(entity)
	if entity is Thing:
		refresh()


## The row of a thing, item or pawn, or of what a designation builds or takes down; else null.
## Its [code]id[/code] and [code]cue[/code] say what to draw.
func row_of(entity: Entity) -> Record:
	var fields: Dictionary = entity.get("FIELDS")
	for key: String in ["what", "floor", "wall", "thing"]:
		if fields.has(key) and not entity.get(key).is_empty():
			return data.row(fields[key].registry, entity.get(key))
	return null


func contains(cell: Vector2i) -> bool:
	return cell.x >= 0 and cell.y >= 0 and cell.x < width and cell.y < height


## The id in the layer "terrain", "floor" or "wall"; "" for none, and off the map.
func id_at(layer: String, cell: Vector2i) -> String:
	return _layers[layer].id_at(_offset(cell)) if contains(cell) else ""


func set_id(layer: String, cell: Vector2i, id: String) -> void:
	if contains(cell):
		_layers[layer].set_id(_offset(cell), id)
	if layer in ["wall", "no_roof"]:
		refresh()


## The cells of that layer that hold [param id].
func count_cells(layer: String, id: String) -> int:
	return _layers[layer].count(id)


## Whether the cell is painted in the layer "roof", "no_roof" or "fog".
func flag_at(layer: String, cell: Vector2i) -> bool:
	return not id_at(layer, cell).is_empty()


func set_flag(layer: String, cell: Vector2i, painted: bool) -> void:
	set_id(layer, cell, layer if painted else "")


## How much "dirt", "blood" or "snow" lies on the cell; 0 off the map.
func amount_at(kind: String, cell: Vector2i) -> int:
	return _amounts[kind][_offset(cell)] if contains(cell) else 0


func set_amount(kind: String, cell: Vector2i, amount: int) -> void:
	if contains(cell):
		_amounts[kind][_offset(cell)] = amount


## A self-contained save, which both Steading and this add-on open.
func to_json() -> Dictionary:
	var writer := Writer.new(_by_key)
	var state := writer.write(self)
	state["layers"] = {}
	for layer in _layers:
		state.layers[layer] = _layers[layer].to_json()
	for kind in AMOUNTS:
		state[kind] = _write_runs(_amounts[kind])
	var looks := []
	for list: String in ENTITY_TYPES:
		state[list] = []
		for entity: Entity in get(list):
			state[list].append({"key": entity.key}.merged(writer.write(entity)))
			if _looks.has(entity.key):
				looks.append(_looks[entity.key])
	return file.merged({"state": state, "godot": {"data": data.json, "entities": looks}}, true)


func _offset(cell: Vector2i) -> int:
	return cell.y * width + cell.x


func _enter(list: String, reader: Reader, json: Dictionary, key: String) -> Entity:
	var entity: Entity = reader.read(ENTITY_TYPES[list].new(), json)
	entity.extra.erase("key")
	entity.key = key
	if _looks.has(key):
		entity.look = Entity.Look.new(_looks[key])
	_by_key[key] = entity
	get(list).append(entity)
	return entity


func _read_runs(runs: Array) -> PackedByteArray:
	var plane := PackedByteArray()
	plane.resize(width * height)
	for run: Array in runs:
		for i in int(run[2]):
			plane[int(run[1]) * width + int(run[0]) + i] = int(run[3])
	return plane


func _write_runs(plane: PackedByteArray) -> Array:
	var runs := []
	for y in height:
		var before := 0
		for x in width:
			var amount := plane[y * width + x]
			if amount != 0 and amount == before:
				runs[-1][2] += 1
			elif amount != 0:
				runs.append([x, y, 1, amount])
			before = amount
	return runs
