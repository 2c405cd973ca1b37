@tool
extends "entity.gd"
## A stack of items.

## Its row in the registry "items".
var id: String
## Where it lies, on the ground or in a container; (-1, -1) while it has a holder.
var cell: Vector2i
var count: int
var forbidden: bool
## The key of the pawn that carries it or the building site that it was brought to, or "".
var holder: String
## Its holder wears or wields it.
var equipped: bool


func _init(saved: Dictionary, derived: Dictionary) -> void:
	super(saved, derived)
	id = saved.what
	cell = saved.at
	count = saved.count
	forbidden = saved.forbidden
	holder = saved.holder
	equipped = saved.equipped
