@tool
extends RefCounted
## Turns records as JSON holds them into complete, typed dictionaries. It follows the field
## descriptions that come with every file, so no default is repeated here.

## The tick of something that will never happen.
const NEVER := 0x7fffffff

## The ids of each registry, in order.
var _ids: Dictionary
var _now: int


func _init(ids: Dictionary, now := 0) -> void:
	_ids = ids
	_now = now


## Keys that [param fields] doesn't describe belong to the game, and pass through unchanged.
func read_record(fields: Array, json: Variant) -> Dictionary:
	# A lone value stands for the first field.
	var record: Dictionary = json.duplicate() if json is Dictionary else {fields[0].name: json}
	for field: Dictionary in fields:
		record[field.name] = _read(field, record.get(field.name))
	return record


static func to_rect(json: Array) -> Rect2i:
	return Rect2i(json[0], json[1], json[2], json[3])


# Godot parses every number as a float, which is why whole numbers are converted.
func _read(field: Dictionary, given: Variant) -> Variant:
	var json: Variant = field.get("default") if given == null else given
	match field.kind:
		"int":
			return field.names.find(json) if json is String else int(json)
		"seed":
			return int(json)
		"tick":
			return _now if json == null else NEVER if json is String else int(json)
		"row", "key":
			return "" if json == null else json
		"color":
			return Color.html(json)
		"cell":
			return Vector2i(json[0], json[1])
		"rect":
			return to_rect(json)
		"row_set":
			return PackedStringArray(json)
		"amounts":
			var amounts := {}
			for id: String in json:
				amounts[id] = int(json[id])
			return amounts
		"record":
			return read_record(field.fields, json)
		"list":
			return json.map(func(each: Variant) -> Variant: return _read(field.element, each))
		"table":
			var table := {}
			for id: String in _ids[field.registry]:
				table[id] = _read(field.element, json.get(id))
			return table
	return json
