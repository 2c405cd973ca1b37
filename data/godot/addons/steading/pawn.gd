@tool
extends "entity.gd"
## A colonist or an animal.

## Its row in the registry "creatures".
var id: String
var name: String
var cell: Vector2i
var facing: String
## From 0 to 100, at the save's tick.
var hp: float
## For each need's id, its level from 0 to 100 at the save's tick.
var needs: Dictionary
## The job in progress: its kind, step, target and so on.
var job: Dictionary
## Asleep or downed.
var lying: bool


func _init(saved: Dictionary, derived: Dictionary) -> void:
	super(saved, derived)
	id = saved.what
	name = saved.name
	cell = saved.at
	facing = saved.facing
	hp = derived.hp
	needs = derived.needs
	job = saved.job
	lying = derived.lying
