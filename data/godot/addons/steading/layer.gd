@tool
extends RefCounted
## One layer of tiles, held as the file holds it: a letter for each cell.

const EMPTY := 46  # "."
const SET := 35  # "#"
const FIRST_SPARE_LETTER := 0x4e00

var _letters := PackedInt32Array()
var _ids: Dictionary[int, String] = {EMPTY: ""}
var _width: int
var _has_legend: bool


## A layer without a legend has one id, its [param name].
func _init(name: String, json: Dictionary) -> void:
	_letters = "".join(json.rows).to_utf32_buffer().to_int32_array()
	_width = json.rows[0].length()
	_has_legend = json.has("legend")
	var legend: Dictionary = json.get("legend", {char(SET): name})
	for letter: String in legend:
		_ids[letter.unicode_at(0)] = legend[letter]


## Offsets count cells along the rows.
func id_at(offset: int) -> String:
	return _ids[_letters[offset]]


func set_id(offset: int, id: String) -> void:
	var letter: Variant = _ids.find_key(id)
	if letter == null:
		letter = FIRST_SPARE_LETTER
		while _ids.has(letter):
			letter += 1
		_ids[letter] = id
	_letters[offset] = letter


func count(id: String) -> int:
	var letter: Variant = _ids.find_key(id)
	return 0 if letter == null else _letters.count(letter)


## A byte for each cell: 1 where it isn't empty.
func to_mask() -> PackedByteArray:
	var mask := PackedByteArray()
	mask.resize(_letters.size())
	for offset in mask.size():
		mask[offset] = int(_letters[offset] != EMPTY)
	return mask


func to_json() -> Dictionary:
	var rows := []
	for first in range(0, _letters.size(), _width):
		rows.append(_letters.slice(first, first + _width).to_byte_array().get_string_from_utf32())
	if not _has_legend:
		return {"rows": rows}
	var legend := {}
	for letter in _ids:
		if letter != EMPTY:
			legend[char(letter)] = _ids[letter]
	return {"legend": legend, "rows": rows}
