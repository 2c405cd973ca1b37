@tool
extends RefCounted
## The base of every class in records.gd.

## The tick of something that will never happen.
const NEVER := 0x7fffffff
const NO_CELL := Vector2i(-1, -1)


## Some of a registry's rows. A field of this type is null until it is given.
class IdSet:
	var ids: PackedStringArray

	func _init(given := PackedStringArray()) -> void:
		ids = given


## The keys that belong to your game, as JSON holds them. They are written back unchanged.
var extra: Dictionary


## Steading reckons in whole thousandths, where files and fields have decimals.
static func milli(decimal: float) -> int:
	return roundi(decimal * 1000)
