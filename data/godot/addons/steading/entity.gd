@tool
extends RefCounted
## What things, items, pawns, zones and designations have in common.

const Fields := preload("fields.gd")

## Its lasting identity, by which other entities name it.
var key: String
## Every saved field, typed and with defaults filled in, and the game's own keys.
var fields: Dictionary
## The tiles of the atlas that show it.
var sprite: Rect2i
## From the top left of its cell to that of its sprite, in cells.
var sprite_offset: Vector2


## [param derived] holds what Steading worked out from [param saved] as it exported.
func _init(saved: Dictionary, derived: Dictionary) -> void:
	key = saved.key
	fields = saved
	sprite = Fields.to_rect(derived.sprite)
	sprite_offset = Vector2(derived.offset[0], derived.offset[1])
