@tool
extends "records.gd".Registries
## A game's registries. Each is a member that holds its rows by id, in order:
## [code]data.items["wood"].stack[/code].

const Records := preload("records.gd")
const Reader := preload("reader.gd")

## Every tuning number, whether or not it has a row.
var tuned := Records.TuningDef.new()
## For each registry's name, its ids in order.
var ids := {}
## As the file holds it. Registries that only your game knows are in [code]json.registries[/code].
var json: Dictionary


## [param contents] are those of a data.json.
func _init(contents: Dictionary) -> void:
	json = contents
	for registry: String in ROW_TYPES:
		var rows: Array = json.registries.get(registry, [])
		ids[registry] = rows.map(func(each: Dictionary) -> String: return each.id)

	var reader := Reader.new(ids)
	reader.read(tuned, json.tuning)
	for registry: String in ROW_TYPES:
		for given: Dictionary in json.registries.get(registry, []):
			get(registry)[given.id] = reader.read(ROW_TYPES[registry].new(), given)


## Forgives what Steading forgives: letter case, outer spaces and former ids. Null if there is none.
func row(registry: String, id: String) -> Records.Record:
	var rows: Dictionary = get(registry)
	if rows.has(id):
		return rows[id]
	var folded := fold(id)
	for each: Records.Record in rows.values():
		if fold(each.get("id")) == folded or folded in each.get("was").map(fold):
			return each
	return null


## Two names are the same if this makes them equal.
static func fold(text: String) -> String:
	var folded := ""
	for letter in text.strip_edges():
		folded += letter.to_lower() if letter.unicode_at(0) < 128 else letter
	return folded
