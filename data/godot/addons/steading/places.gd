@tool
extends "state.gd"
## What Steading's rules make of a cell: what stands there, its speed, light and storage. Use it
## through save.gd.

const TICKS_PER_HOUR := 1200
const TICKS_PER_DAY := 28800
const FULL_LEVEL := 100000
const DEEP_SNOW := 3
const FASTEST := 8000

var _things_by_cell: Dictionary[Vector2i, Thing]


func refresh() -> void:
	_things_by_cell.clear()


## A need, health, wetness or fuel at the present tick, from 0 to 100.
func level_of(gauge: Record) -> float:
	var change: int = maxi(tick - gauge.since, 0) * milli(gauge.per_day) / TICKS_PER_DAY
	return clampi(milli(gauge.level) + change, 0, FULL_LEVEL) / 1000.0


## The cells of a thing or designation.
func footprint_of(entity: Entity) -> Rect2i:
	var row := row_of(entity) as Records.ThingsRow
	if row == null:
		return Rect2i(entity.at, Vector2i.ONE)
	var turned: bool = entity.facing in ["west", "east"]
	return Rect2i(entity.at, Vector2i(row.height, row.width) if turned else Vector2i(row.width, row.height))


static func cells_of(rect: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			cells.append(Vector2i(x, y))
	return cells


func thing_at(cell: Vector2i) -> Thing:
	if _things_by_cell.is_empty():
		for thing in things:
			for covered in cells_of(footprint_of(thing)):
				_things_by_cell[covered] = thing
	return _things_by_cell.get(cell)


func zone_at(cell: Vector2i) -> Zone:
	for zone in zones:
		for rect in zone.rects:
			if rect.has_point(cell):
				return zone
	return null


## The stacks on the cell, or in the container there.
func items_at(cell: Vector2i) -> Array[Item]:
	return items.filter(func(item: Item) -> bool: return item.holder.is_empty() and item.at == cell)


## What a pawn carries, wears and has packed, or what has been brought to a site or bench.
func items_of(holder: Entity) -> Array[Item]:
	return items.filter(func(item: Item) -> bool: return item.holder == holder.key)


## Null if there is none. Like Steading, it forgives letter case and outer spaces.
func find_pawn(pawn_name: String) -> Pawn:
	var folded := Data.fold(pawn_name)
	for pawn in pawns:
		if Data.fold(pawn.name) == folded:
			return pawn
	return null


## How fast the cell is entered: 1 is as grass, and 0 is blocked or off the map.
func speed_at(cell: Vector2i) -> float:
	if not contains(cell) or not id_at("wall", cell).is_empty():
		return 0.0
	var laid := id_at("floor", cell)
	var speed := milli(data.floors[laid].speed if laid else data.terrain[id_at("terrain", cell)].speed)
	if speed > 0 and amount_at("snow", cell) == DEEP_SNOW:
		speed = maxi(1, speed * milli(data.tuned.snow_speed) / 1000)
	var thing := thing_at(cell)
	if thing != null and speed > 0:
		var factor := milli(data.things[thing.what].speed)
		speed = 0 if factor == 0 else clampi(speed * factor / 1000, 1, FASTEST)
	return speed / 1000.0


## It has whatever fuel it needs.
func burns(thing: Thing) -> bool:
	return data.things[thing.what].fuel.is_empty() or thing.fuel.level > 0


## It gives light. A machine that has banked its fire gives none.
func is_lit(thing: Thing) -> bool:
	var row := data.things[thing.what]
	var banked := row.machine.kind != "none" and not row.fuel.is_empty() and thing.fuel.per_day == 0
	return row.light_radius > 0 and burns(thing) and not banked


## Lamplight, without daylight, from 0 to 1. Walls cast no shadow.
func light_at(cell: Vector2i) -> float:
	var light := 0
	for thing in things:
		if is_lit(thing):
			light += _falloff(thing.at, cell, data.things[thing.what].light_radius)
	for pawn in pawns:
		if pawn.glow > 0:
			light += _falloff(pawn.at, cell, pawn.glow)
	return mini(light, 1000) / 1000.0


## Whether any fire's heat reaches the cell.
func is_heated(cell: Vector2i) -> bool:
	for thing in things:
		var row := data.things[thing.what]
		if row.heat > 0 and burns(thing) and _falloff(thing.at, cell, row.heat_radius) > 0:
			return true
	return false


## No wall lies between the two, along Bresenham's line.
func is_in_sight(from: Vector2i, to: Vector2i) -> bool:
	var span := (to - from).abs()
	var error := span.x - span.y
	var cell := from
	while cell != to:
		if cell != from and not id_at("wall", cell).is_empty():
			return false
		var doubled := 2 * error
		if doubled > -span.y:
			error -= span.y
			cell.x += signi(to.x - from.x)
		if doubled < span.x:
			error += span.x
			cell.y += signi(to.y - from.y)
	return true


## Whether a container or stockpile on the cell accepts that item.
func stores(cell: Vector2i, item_id: String) -> bool:
	var thing := thing_at(cell)
	var zone := zone_at(cell)
	var filter: IdSet
	if thing != null and data.things[thing.what].slots > 0:
		filter = thing.accepts if thing.accepts != null else data.things[thing.what].accepts
	elif zone != null and zone.kind == "stockpile" and not _is_graveyard(zone) and speed_at(cell) > 0:
		filter = zone.accepts
	else:
		return false
	var category := data.items[item_id].category
	return category in filter.ids if filter != null else data.categories[category].stored_by_default


func _is_graveyard(zone: Zone) -> bool:
	if zone.accepts == null or zone.accepts.ids.is_empty():
		return false
	return Array(zone.accepts.ids).all(func(id: String) -> bool: return data.categories[id].buried)


# In whole thousandths of a cell.
static func _range(from: Vector2i, to: Vector2i) -> int:
	return int(sqrt((to - from).length_squared() * 1000000))


static func _falloff(source: Vector2i, cell: Vector2i, radius: int) -> int:
	return maxi(0, 1000 - _range(source, cell) / radius)
