@tool
extends "record.gd"
## What things, items, pawns, zones and designations have in common.


## How Steading drew an entity as it exported it.
class Look:
	## Tiles of the atlas.
	var sprite: Rect2i
	## From the top left of the entity's cell to that of its sprite, in cells.
	var offset: Vector2
	var lying: bool
	## From 0 to 1. Whatever doesn't grow is at 1.
	var growth: float

	func _init(json: Dictionary) -> void:
		sprite = Rect2i(json.sprite[0], json.sprite[1], json.sprite[2], json.sprite[3])
		offset = Vector2(json.offset[0], json.offset[1])
		lying = json.get("lying", false)
		growth = json.get("growth", 1.0)


## Its lasting identity, by which other entities name it: 16 hexadecimal digits.
var key: String
## Null for one that the game added.
var look: Look
