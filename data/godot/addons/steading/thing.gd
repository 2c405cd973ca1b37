@tool
extends "entity.gd"
## Furniture, a door or a plant.

## Its row in the registry "things".
var id: String
## The top left of its footprint.
var cell: Vector2i
var footprint: Rect2i
var facing: String
## From 0 to 1. Whatever doesn't grow is at 1.
var growth: float


func _init(saved: Dictionary, derived: Dictionary) -> void:
	super(saved, derived)
	id = saved.what
	cell = saved.at
	footprint = Fields.to_rect(derived.footprint)
	facing = saved.facing
	growth = derived.growth
