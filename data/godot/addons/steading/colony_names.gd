@tool
extends RefCounted
## The names of Steading's expressions that are about the whole colony. With cell_names.gd and
## pawn_names.gd, this makes the base instance of an [Expression].

const World := preload("rooms.gd")
const Records := World.Records

const SEASONS: Array[String] = ["spring", "summer", "autumn", "winter"]
const DAYS_PER_SEASON := 12
const FIRST_HOUR := 6

## Why a name had no answer, or "". An [Expression] has no way to hear of that.
var failure := ""

var tick: int:
	get:
		return _save.tick
var day: int:
	get:
		return _hours / 24 + 1
var hour: int:
	get:
		return _hours % 24
var season: String:
	get:
		return SEASONS[(day - 1) / DAYS_PER_SEASON % SEASONS.size()]
var night: bool:
	get:
		return hour < _data.tuned.sunrise_hour or hour >= _data.tuned.sunset_hour
var weather: String:
	get:
		return _save.weather if _save.weather or _data.weather.is_empty() else _data.ids.weather[0]
var cold: bool:
	get:
		return not weather.is_empty() and _data.weather[weather].cold
var cold_day: bool:
	get:
		var drawn := World.Luck.below(World.Luck.draw(_save.seed, "cold day", 0, day), 1000)
		return day > 1 and drawn < World.milli(_data.tuned.cold_day_share)
var tension: int:
	get:
		return int(_save.tension)
var ghost: bool:
	get:
		return _save.ghost
var deaths: int:
	get:
		return _save.deaths
var pawns: int:
	get:
		return _save.pawns.filter(_is_colonist).size()
var downed: int:
	get:
		return _save.pawns.filter(func(pawn: World.Pawn) -> bool: return pawn.downed).size()
var sick: int:
	get:
		return _save.pawns.filter(_is_sick).size()
var hostiles: int:
	get:
		return _save.pawns.filter(_is_threat).size()
var beds: int:
	get:
		return _save.things.filter(_is_bed).size()
var lights: int:
	get:
		return _save.things.filter(_save.is_lit).size()
var rooms: int:
	get:
		return _save.rooms.size()
var fields: int:
	get:
		return _save.zones.filter(func(zone: World.Zone) -> bool: return zone.kind == "growing").size()
var walls: int:
	get:
		var built := 0
		for row: Records.WallsRow in _data.walls.values():
			built += _save.count_cells("wall", row.id) if row.build_ticks > 0 else 0
		return built
var graves: int:
	get:
		for row: Records.ThingsRow in _data.things.values():
			if row.role == "grave":
				return count(row.id)
		return 0
var food: int:
	get:
		var nutrition := 0
		for item in _save.items:
			var at_hand := item.holder.is_empty() or _save.find(item.holder) is World.Pawn
			if at_hand and not item.forbidden and not item.equipped:
				nutrition += item.count * _data.items[item.what].nutrition
		return nutrition

var _save: World
var _data: World.Data
# Since the midnight before tick 0.
var _hours: int:
	get:
		return tick / World.TICKS_PER_HOUR + FIRST_HOUR


func _init(save: World) -> void:
	_save = save
	_data = save.data


func stock(item_id: String) -> int:
	var id := _id("items", item_id)
	var stored := func(item: World.Item) -> bool:
		return item.what == id and item.holder.is_empty() and _save.stores(item.at, id)
	return _sum(_save.items.filter(stored), id)


func total(item_id: String) -> int:
	return _sum(_save.items, _id("items", item_id))


func count(id: String) -> int:
	var entities := {"things": _save.things, "creatures": _save.pawns}
	var layers := {"walls": "wall", "floors": "floor", "terrain": "terrain"}
	for registry: String in entities.keys() + layers.keys():
		var row := _data.row(registry, id)
		if row != null and layers.has(registry):
			return _save.count_cells(layers[registry], row.id)
		if row != null:
			return entities[registry].filter(func(each: RefCounted) -> bool: return each.what == row.id).size()
	failure = "nothing that can be counted has the id \"%s\"" % id
	return 0


func fired(event_id: String) -> int:
	var id := _id("events", event_id)
	for firing in _save.fired:
		if firing.event == id:
			return firing.times
	return 0


func war(faction_id: String) -> int:
	return int(_save.war.get(_id("factions", faction_id), 0))


func gained(item_id: String) -> int:
	return _save.gains.get(_id("items", item_id), 0)


# Its usual spelling, or "" after a failure.
func _id(registry: String, id: String) -> String:
	var row := _data.row(registry, id)
	if row == null:
		failure = "\"%s\" isn't in %s" % [id, registry]
	return "" if row == null else row.id


static func _sum(stacks: Array, id: String) -> int:
	var sum := 0
	for item: World.Item in stacks:
		sum += item.count if item.what == id else 0
	return sum


func _is_colonist(pawn: World.Pawn) -> bool:
	return _data.creatures[pawn.what].mind == "colonist"


func _is_sick(pawn: World.Pawn) -> bool:
	for id in pawn.statuses:
		if _data.statuses[id].cause == "events" and pawn.statuses[id].until > tick:
			return true
	return false


func _is_threat(pawn: World.Pawn) -> bool:
	var row := _data.creatures[pawn.what]
	var roused := pawn.animal.roused_until > tick and row.charge_ticks > 0
	var charging := roused and World.milli(_save.level_of(pawn.hp)) >= World.milli(row.flee_below)
	return (row.hostile or charging) and not _is_colonist(pawn) and pawn.stance != "flee"


func _is_bed(thing: World.Thing) -> bool:
	return thing != null and _data.things[thing.what].rest > 0


