@tool
extends "entity.gd"
## A stockpile, field or sleeping area.

var name: String
var kind: String
var rects: Array[Rect2i]


func _init(saved: Dictionary, derived: Dictionary) -> void:
	super(saved, derived)
	name = saved.name
	kind = saved.kind
	rects.assign(saved.rects)
