@tool
extends "places.gd"
## Rooms, and the roofs and shelter that they give. Use it through save.gd.

const SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]
const LONGEST_SPAN := 16

# While rooms are looked for, a cell is closed by a wall or by having been seen.
enum { OPEN, CLOSED, DOOR }


## Cells that walls and doors cut off from the edge of the map.
class Room:
	var cells: Array[Vector2i]
	var doors: Array[Vector2i]
	## It is small enough for an automatic roof, and none of it is painted "no_roof".
	var roofed: bool


## In the reading order of their first cells.
var rooms: Array[Room]:
	get:
		_find_rooms()
		return _rooms

var _rooms: Array[Room]
var _rooms_by_cell: Dictionary[Vector2i, Room]
var _rooms_found := false


func refresh() -> void:
	super()
	_rooms_found = false


## Null outdoors, and on walls and doors.
func room_at(cell: Vector2i) -> Room:
	_find_rooms()
	return _rooms_by_cell.get(cell)


## Whether the cell has a roof, painted or automatic.
func is_roofed(cell: Vector2i) -> bool:
	if flag_at("roof", cell):
		return true
	var room := room_at(cell)
	return room != null and room.roofed and support_at(cell) >= data.tuned.least_support


## From 0 to 1: full on a wall or door, and less for each straight step from the nearest.
func support_at(cell: Vector2i) -> float:
	var loss := milli(data.tuned.support_loss)
	if loss == 0:
		return 1.0
	for steps in LONGEST_SPAN + 1:
		for across in range(-steps, steps + 1):
			var down := steps - absi(across)
			if _bounds_rooms(cell + Vector2i(across, down)) or _bounds_rooms(cell + Vector2i(across, -down)):
				return maxi(0, 1000 - steps * loss) / 1000.0
	return 0.0


## Roofed, with walls near on most sides.
func is_sheltered(cell: Vector2i) -> bool:
	var walled := 0
	for side in SIDES:
		walled += int(_meets_wall(cell, side)) + int(_meets_wall(cell, side + Vector2i(side.y, -side.x)))
	return is_roofed(cell) and walled >= data.tuned.shelter_walls


## An id of the registry "rooms": its furniture's most common, else by its doors. Null, and a room
## that is too large to have a character, give "" here and 0 in the next two.
func room_type(room: Room) -> String:
	if not _has_character(room):
		return ""
	var votes := []
	for cell in room.cells:
		var thing := thing_at(cell)
		if thing != null and thing.at == cell:
			votes.append(data.things[thing.what].room)
	var furnished := ""
	var bare: Records.RoomsRow = null
	for row: Records.RoomsRow in data.rooms.values():
		if votes.count(row.id) > (votes.count(furnished) if furnished else 0):
			furnished = row.id
		if row.unfurnished and row.min_doors <= room.doors.size():
			bare = row if bare == null or row.min_doors > bare.min_doors else bare
	return furnished if furnished or bare == null else bare.id


## An average in which cells far from the middle count for less.
func room_beauty(room: Room) -> float:
	if not _has_character(room):
		return 0.0
	var bounds := Rect2i(room.cells[0], Vector2i.ONE)
	for cell in room.cells:
		bounds = bounds.merge(Rect2i(cell, Vector2i.ONE))
	var near := data.tuned.beauty_radius_tiles * 1000
	var sum := 0
	var weights := 0
	for cell in room.cells:
		var weight: int = near * 1000 / maxi(near, _range(bounds.position + bounds.size / 2, cell))
		sum += weight * _beauty_at(cell)
		weights += weight
	return sum / maxi(weights, 1) / 1000.0


## From 0 to 100.
func room_dirt(room: Room) -> float:
	if not _has_character(room):
		return 0.0
	var dirt := 0
	for cell in room.cells:
		dirt += amount_at("dirt", cell)
	return dirt * 1000 / room.cells.size() / 1000.0


func _has_character(room: Room) -> bool:
	return room != null and room.cells.size() <= data.tuned.max_room_cells


# In thousandths.
func _beauty_at(cell: Vector2i) -> int:
	var laid := id_at("floor", cell)
	var beauty := data.floors[laid].beauty * 1000 if laid else 0
	var thing := thing_at(cell)
	if thing == null:
		for item in items_at(cell):
			beauty += data.items[item.what].beauty * 1000
	elif thing.at == cell:
		beauty += data.things[thing.what].beauty * milli(data.tuned.get(thing.quality + "_beauty"))
	return beauty


func _bounds_rooms(cell: Vector2i) -> bool:
	var thing := thing_at(cell)
	return not id_at("wall", cell).is_empty() or thing != null and data.things[thing.what].door


func _meets_wall(cell: Vector2i, heading: Vector2i) -> bool:
	for steps in range(1, data.tuned.shelter_tiles + 1):
		if _bounds_rooms(cell + heading * steps):
			return true
	return false


func _find_rooms() -> void:
	if _rooms_found:
		return
	_rooms_found = true
	_rooms = []
	_rooms_by_cell.clear()
	var plan := _layers["wall"].to_mask()
	for thing in things:
		for cell in cells_of(footprint_of(thing)) if data.things[thing.what].door else []:
			if plan[_offset(cell)] == OPEN:
				plan[_offset(cell)] = DOOR
	var start := plan.find(OPEN)
	while start >= 0:
		_flood(Vector2i(start % width, start / width), plan)
		start = plan.find(OPEN, start)


func _flood(start: Vector2i, plan: PackedByteArray) -> void:
	var room := Room.new()
	room.cells.append(start)
	plan[_offset(start)] = CLOSED
	var bounds := Rect2i(Vector2i.ZERO, size)
	var enclosed := true
	var done := 0
	while done < room.cells.size():
		for side in SIDES:
			var cell := room.cells[done] + side
			var offset := cell.y * width + cell.x
			if not bounds.has_point(cell):
				enclosed = false
			elif plan[offset] == OPEN:
				plan[offset] = CLOSED
				room.cells.append(cell)
			elif plan[offset] == DOOR and cell not in room.doors:
				room.doors.append(cell)
		done += 1
	if not enclosed:
		return
	room.roofed = room.cells.size() <= data.tuned.max_roofed_cells
	for cell in room.cells:
		room.roofed = room.roofed and not flag_at("no_roof", cell)
		_rooms_by_cell[cell] = room
	_rooms.append(room)
