@tool
extends RefCounted
## A game's registries: terrain, things, items, recipes and the rest.

const Fields := preload("fields.gd")

## For each registry's name, its ids in order.
var ids := {}
## As the file holds them. Registries that only the game knows are found here alone.
var registries: Dictionary

var _rows := {}


## [param json] is the contents of a data.json.
func _init(json: Dictionary) -> void:
	registries = json.registries
	for registry: String in json.fields:
		ids[registry] = registries[registry].map(func(each: Dictionary) -> String: return each.id)

	var reader := Fields.new(ids)
	for registry: String in json.fields:
		_rows[registry] = {}
		for given: Dictionary in registries[registry]:
			_rows[registry][given.id] = reader.read_record(json.fields[registry], given)


## The row with every field filled in, or an empty dictionary if there is none.
func row(registry: String, id: String) -> Dictionary:
	return _rows.get(registry, {}).get(id, {})
