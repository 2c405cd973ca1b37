@tool
extends "entity.gd"
## A place marked for work.

## "build", "deconstruct", "mine", "chop" or "harvest".
var order: String
## The floor, wall or thing to build or take down; otherwise "".
var id: String
var cell: Vector2i
var footprint: Rect2i


func _init(saved: Dictionary, derived: Dictionary) -> void:
	super(saved, derived)
	order = saved.order
	# At most one of the three is set.
	id = saved.floor + saved.wall + saved.thing
	cell = saved.at
	footprint = Fields.to_rect(derived.footprint)
