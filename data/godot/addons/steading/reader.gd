@tool
extends RefCounted
## Fills records from JSON, following the descriptions in records.gd.

const Record := preload("record.gd")

## For each registry's name, its ids in order.
var _ids: Dictionary
var _now: int


func _init(ids: Dictionary, now := 0) -> void:
	_ids = ids
	_now = now


## [param record] must be new.
func read(record: Record, given: Variant) -> Record:
	var fields: Dictionary = record.get("FIELDS")
	# A lone value stands for the first field.
	var json: Dictionary = given if given is Dictionary else {fields.keys()[0]: given}
	for key: String in json:
		if not fields.has(key):
			record.extra[key] = _copy(json[key])
		elif json[key] != null:
			_fill(record, fields[key].get("member", key), fields[key], json[key])
	for key: String in record.get("CONTEXTUAL"):
		if not json.has(key):
			_fill(record, fields[key].get("member", key), fields[key], null)
	return record


static func _copy(json: Variant) -> Variant:
	return json.duplicate(true) if json is Dictionary or json is Array else json


func _fill(record: Record, member: String, field: Dictionary, json: Variant) -> void:
	if field.kind == "record":
		read(record.get(member), {} if json == null else json)
	elif field.kind in ["list", "table", "amounts"]:
		record.get(member).assign(_convert(field, json))
	else:
		record.set(member, _convert(field, json))


# Godot parses every number as a float, which is why whole numbers are converted.
func _convert(field: Dictionary, given: Variant) -> Variant:
	var json: Variant = field.get("default") if given == null else given
	match field.kind:
		"int":
			return field.names.find(json) if json is String else int(json)
		"decimal":
			return float(json)
		"seed":
			return int(json)
		"tick":
			return _now if json == null else Record.NEVER if json is String else int(json)
		"row", "key":
			return "" if json == null else json
		"color":
			return Color.html(json)
		"cell":
			return Vector2i(json[0], json[1])
		"rect":
			return Rect2i(json[0], json[1], json[2], json[3])
		"row_set":
			return null if json == null else Record.IdSet.new(PackedStringArray(json))
		"amounts":
			var amounts := {}
			for id: String in json:
				amounts[id] = int(json[id])
			return amounts
		"record":
			return read(field.type.new(), {} if json == null else json)
		"list":
			return json.map(func(each: Variant) -> Variant: return _convert(field.element, each))
		"table":
			var table := {}
			for id: String in _ids[field.registry]:
				table[id] = _convert(field.element, json.get(id))
			return table
	return json
