@tool
extends "colony_names.gd"
## The names of Steading's expressions that are about one cell.


func terrain_at(x: int, y: int) -> String:
	return _save.id_at("terrain", _cell(x, y))


func floor_at(x: int, y: int) -> String:
	return _save.id_at("floor", _cell(x, y))


func wall_at(x: int, y: int) -> String:
	return _save.id_at("wall", _cell(x, y))


func thing_at(x: int, y: int) -> String:
	return _thing(x, y).what


func roofed(x: int, y: int) -> bool:
	return _save.is_roofed(_cell(x, y))


func sheltered(x: int, y: int) -> bool:
	return _save.is_sheltered(_cell(x, y))


func support_at(x: int, y: int) -> int:
	return World.milli(_save.support_at(_cell(x, y))) / 10


func light_at(x: int, y: int) -> int:
	return World.milli(_save.light_at(_cell(x, y))) / 10


func dirt_at(x: int, y: int) -> int:
	return _save.amount_at("dirt", _cell(x, y))


func snow_at(x: int, y: int) -> int:
	return _save.amount_at("snow", _cell(x, y))


func items_at(x: int, y: int, item_id: String) -> int:
	return _sum(_save.items_at(_cell(x, y)), _id("items", item_id))


func fuel_at(x: int, y: int) -> int:
	var thing := _thing(x, y)
	return int(_save.level_of(thing.fuel)) if thing.what and _data.things[thing.what].fuel else 0


func left_at(x: int, y: int) -> int:
	var thing := _thing(x, y)
	if thing.what.is_empty() or _data.things[thing.what].gather == "none":
		return 0
	return maxi(_data.things[thing.what].node.capacity - thing.node.taken, 0)


func batches_at(x: int, y: int) -> int:
	return _thing(x, y).machine.uses


func running_at(x: int, y: int) -> bool:
	return _thing(x, y).machine.rate > 0


func broken_at(x: int, y: int) -> bool:
	return _thing(x, y).machine.broken


func _cell(x: int, y: int) -> Vector2i:
	if x < 0 or y < 0 or x >= _save.width or y >= _save.height:
		failure = "cell %d,%d is off the map" % [x, y]
		return Vector2i.ZERO
	return Vector2i(x, y)


# A blank one if there is none.
func _thing(x: int, y: int) -> World.Thing:
	var thing := _save.thing_at(_cell(x, y))
	return thing if thing != null else World.Thing.new()
