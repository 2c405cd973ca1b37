@tool
extends RefCounted
## Turns records back into JSON, leaving out the fields that are at their default.

const Record := preload("record.gd")

const LARGEST_EXACT_FLOAT := 1 << 53

## Has the key of each entity that exists.
var _keys: Dictionary


func _init(keys: Dictionary) -> void:
	_keys = keys


func write(record: Record) -> Dictionary:
	var json := {}
	var fields: Dictionary = record.get("FIELDS")
	for key: String in fields:
		var field: Dictionary = fields[key]
		_put(json, key, field, record.get(field.get("member", key)))
	json.merge(record.extra)
	return json


## JSON.stringify leaves some control characters as they are, and writes one as \v; JSON has neither.
static func stringify(json: Variant) -> String:
	var pieces := JSON.stringify(json, "", false, true).split("\\\\")
	for i in pieces.size():
		pieces[i] = pieces[i].replace("\\v", "\\u000b")
	var text := "\\\\".join(pieces)
	for code in range(1, 32):
		text = text.replace(char(code), "\\u%04x" % code)
	return text


func _put(json: Dictionary, key: String, field: Dictionary, value: Variant) -> void:
	var written: Variant = _convert(field, value)
	if field.has("required") or not is_same(written, null) and not _is_default(field, written):
		json[key] = written


static func _is_default(field: Dictionary, written: Variant) -> bool:
	var default: Variant = {} if field.kind == "record" else field.get("default")
	return typeof(written) == typeof(default) and written == default


func _convert(field: Dictionary, value: Variant) -> Variant:
	match field.kind:
		"int":
			var names: Array = field.get("names", [])
			return names[value] if value >= 0 and value < names.size() else value
		"decimal":
			var thousandths := Record.milli(value)
			return roundi(value) if thousandths % 1000 == 0 else thousandths / 1000.0
		"seed":
			return value if value <= LARGEST_EXACT_FLOAT else str(value)
		"tick":
			return "never" if value == Record.NEVER else value
		"row":
			return null if value.is_empty() else value
		"key":
			return value if _keys.has(value) else null
		"color":
			return "#" + value.to_html(false)
		"cell":
			return [value.x, value.y]
		"rect":
			return [value.position.x, value.position.y, value.size.x, value.size.y]
		"row_set":
			return null if value == null else Array(value.ids)
		"record":
			return write(value)
		"list":
			var list := []
			for element: Variant in value:
				list.append(_convert(field.element, element))
			return list
		"table":
			var table := {}
			for id: String in value:
				_put(table, id, field.element, value[id])
			return table
	return value
