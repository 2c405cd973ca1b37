@tool
extends "rooms.gd"
## A colony at one tick, as Steading exports it. This loads, answers questions and saves: the game
## supplies the simulation. Its bases are, in order, rooms.gd, places.gd, state.gd and the class
## Colony of records.gd.

const Save := preload("save.gd")
const Grid := preload("grid.gd")
const Names := preload("pawn_names.gd")

const FORMAT := "steading-colony"
const VERSION := 1

## Why the last expression failed, or "".
var failure := ""

var _expressions: Dictionary[String, Expression]


## Null, with an error in the log, if the file isn't a save that this add-on can read.
static func load_file(path: String) -> Save:
	var json: Variant = _parse(path)
	return from_json(json, path) if json != null else null


## The same for JSON that is parsed already, from the file at [param path].
static func from_json(json: Variant, path := "save") -> Save:
	if json is not Dictionary or not is_same(json.get("format"), FORMAT) or not json.has("godot"):
		push_error("%s: this isn't a save exported from Steading" % path)
		return null
	if json.version > VERSION:
		push_error("%s: this save needs the add-on of a newer Steading" % path)
		return null
	var game_data: Variant = json.godot.get("data")
	if game_data == null:
		game_data = _parse(path.get_base_dir().path_join(json.godot.data_file).simplify_path())
	return Save.new(json, Data.new(game_data)) if game_data != null else null


## Writes a save that both Steading and [method load_file] open. If it fails, or the app is killed
## meanwhile, the file that was there stays whole.
func save_file(path: String) -> Error:
	var draft_path := path + ".tmp"
	var draft := FileAccess.open(draft_path, FileAccess.WRITE)
	if draft == null:
		return FileAccess.get_open_error()
	var bytes := Writer.stringify(to_json()).to_utf8_buffer()
	draft.store_buffer(bytes)
	draft.close()
	# A full disk may only show as the last bytes are flushed, which reports nothing.
	if FileAccess.get_file_as_bytes(draft_path) != bytes:
		DirAccess.remove_absolute(draft_path)
		return ERR_FILE_CANT_WRITE
	return DirAccess.rename_absolute(draft_path, path)


## An [AStarGrid2D] with Steading's walkability and costs.
func make_grid() -> Grid:
	return Grid.new(self)


## The value of one of Steading's expressions, in which "me" is [param pawn]. If it fails, it gives
## null and sets [member failure].
func evaluate(text: String, pawn: Pawn = null) -> Variant:
	var expression: Expression = _expressions.get(text)
	if expression == null:
		expression = Expression.new()
		if expression.parse(text) != OK:
			failure = expression.get_error_text()
			return null
		_expressions[text] = expression
	var names := Names.new(self)
	names.me = pawn.name if pawn != null else ""
	var value: Variant = expression.execute([], names, false)
	failure = names.failure
	if failure.is_empty() and expression.has_execute_failed():
		failure = expression.get_error_text()
	return value if failure.is_empty() else null


## For the [code]when[/code] of an event or thought. An empty one holds; one that fails doesn't.
func holds(condition: String, pawn: Pawn = null) -> bool:
	return condition.is_empty() or is_same(evaluate(condition, pawn), true)


## Steading's draw for that purpose and subject (or null) at this tick: 0 to bound - 1.
func roll(purpose: String, subject: Entity, bound: int) -> int:
	var number := subject.key.hex_to_int() if subject != null else 0
	return Luck.below(Luck.draw(self.seed, purpose, number, tick), bound)


static func _parse(path: String) -> Variant:
	var json := JSON.new()
	if not FileAccess.file_exists(path):
		push_error("%s: there is no such file" % path)
	elif json.parse(FileAccess.get_file_as_string(path)) != OK:
		push_error("%s: line %d: %s" % [path, json.get_error_line() + 1, json.get_error_message()])
	else:
		return json.data
	return null
