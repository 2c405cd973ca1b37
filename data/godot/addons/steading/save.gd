@tool
extends RefCounted
## A colony's state at one tick, as Steading exports it. This only loads it: the game supplies the
## simulation.

const Save := preload("save.gd")
const Data := preload("data.gd")
const Fields := preload("fields.gd")
const Entity := preload("entity.gd")
const Thing := preload("thing.gd")
const Item := preload("item.gd")
const Pawn := preload("pawn.gd")
const Zone := preload("zone.gd")
const Designation := preload("designation.gd")

const FORMAT := "steading-colony"
const VERSION := 1

var data: Data
var size: Vector2i
var tick: int
var world_seed: int
## Every field of the state, typed and with defaults filled in.
var fields: Dictionary

var things: Array[Thing]
var items: Array[Item]
var pawns: Array[Pawn]
var zones: Array[Zone]
var designations: Array[Designation]

var _by_key := {}
var _roofed := BitMap.new()
var _amounts := {}


## Null, with an error in the log, if the file isn't a save that this add-on can read.
static func load_file(path: String) -> Save:
	var json := JSON.new()
	if not FileAccess.file_exists(path):
		push_error("%s: there is no such file" % path)
	elif json.parse(FileAccess.get_file_as_string(path)) != OK:
		push_error("%s: line %d: %s" % [path, json.get_error_line() + 1, json.get_error_message()])
	else:
		return from_json(json.data, path)
	return null


## The same for JSON that is parsed already. [param origin] names it in errors.
static func from_json(json: Variant, origin := "save") -> Save:
	if json is not Dictionary or json.get("format") != FORMAT or not json.has("godot"):
		push_error("%s: this isn't a save exported from Steading" % origin)
	elif json.version > VERSION:
		push_error("%s: this save needs the add-on of a newer Steading" % origin)
	else:
		return Save.new(json.state, json.godot)
	return null


func _init(state: Dictionary, extras: Dictionary) -> void:
	data = Data.new(extras.data)
	fields = Fields.new(data.ids).read_record(extras.fields.state, state)
	size = Vector2i(fields.width, fields.height)
	tick = fields.tick
	world_seed = fields.seed

	_roofed.create(size)
	for rect: Array in extras.roofed:
		_roofed.set_bit_rect(Fields.to_rect(rect), true)

	for kind: String in ["dirt", "blood", "snow"]:
		var plane := PackedByteArray()
		plane.resize(size.x * size.y)
		for run: Array in state.get(kind, []):
			for i in int(run[2]):
				plane[int(run[1]) * size.x + int(run[0]) + i] = int(run[3])
		_amounts[kind] = plane

	var derived := {}
	for facts: Dictionary in extras.entities:
		derived[facts.key] = facts
	var reader := Fields.new(data.ids, tick)
	var types := {things = Thing, items = Item, pawns = Pawn, zones = Zone, designations = Designation}
	for list: String in types:
		for json: Dictionary in state[list]:
			var saved := reader.read_record(extras.fields[list], json)
			var entity: Entity = types[list].new(saved, derived[json.key])
			_by_key[entity.key] = entity
			get(list).append(entity)


## The entity with that key, or null.
func find(key: String) -> Entity:
	return _by_key.get(key)


func contains(cell: Vector2i) -> bool:
	return Rect2i(Vector2i.ZERO, size).has_point(cell)


## The id in the layer "terrain", "floor" or "wall"; "" for none, and off the map.
func id_at(layer: String, cell: Vector2i) -> String:
	return fields.layers[layer].legend.get(_code_at(layer, cell), "")


## Whether the cell is painted in the layer "roof", "no_roof" or "fog".
func flag_at(layer: String, cell: Vector2i) -> bool:
	return _code_at(layer, cell) == "#"


## Whether the cell has a roof, painted or automatic.
func is_roofed(cell: Vector2i) -> bool:
	return contains(cell) and _roofed.get_bitv(cell)


## How much "dirt", "blood" or "snow" lies on the cell; 0 off the map.
func amount_at(kind: String, cell: Vector2i) -> int:
	return _amounts[kind][cell.y * size.x + cell.x] if contains(cell) else 0


func _code_at(layer: String, cell: Vector2i) -> String:
	return fields.layers[layer].rows[cell.y][cell.x] if contains(cell) else ""
