@tool
extends "cell_names.gd"
## The names of Steading's expressions that are about one pawn, and with its bases all the others.

## In a thought's condition, the name of the pawn in question.
var me := ""


func mood(who: String) -> int:
	var sum := _data.tuned.base_mood
	for thought in _thoughts(who):
		var row := _data.thoughts[thought.thought]
		sum += row.modifier * mini(thought.stacks, row.max_stacks)
	return clampi(sum, 0, 100)


func has_thought(who: String, thought_id: String) -> bool:
	var id := _id("thoughts", thought_id)
	return _thoughts(who).any(func(each: Records.ThoughtState) -> bool: return each.thought == id)


func hp(who: String) -> int:
	var pawn := _pawn(who)
	var full := _data.creatures[pawn.what].hp if pawn.what else 0
	return World.milli(_save.level_of(pawn.hp)) * full / World.FULL_LEVEL


func need(who: String, need_id: String) -> int:
	var gauge: Records.GaugeState = _pawn(who).needs.get(_id("needs", need_id))
	return int(_save.level_of(gauge)) if gauge != null else 0


func skill(who: String, skill_id: String) -> int:
	return int(_pawn(who).skills.get(_id("skills", skill_id), 0))


func wet(who: String) -> int:
	return int(_save.level_of(_pawn(who).wet))


func has_status(who: String, status_id: String) -> bool:
	var pawn := _pawn(who)
	var row: Records.StatusesRow = _data.statuses.get(_id("statuses", status_id))
	if failure:
		return false
	match row.cause:
		"rain":
			return World.milli(_save.level_of(pawn.wet)) >= World.milli(row.from_wetness)
		"bed_rest":
			return pawn.job.kind != "sleep" and in_bed(who)
		"need":
			var gauge: Records.GaugeState = pawn.needs.get(row.need)
			return gauge != null and World.milli(_save.level_of(gauge)) < World.milli(row.below)
		"fire":
			return _save.is_heated(pawn.at)
		"shelter":
			return _save.is_sheltered(pawn.at)
	return pawn.statuses[row.id].until > tick


func pawn_x(who: String) -> int:
	return _pawn(who).at.x


func pawn_y(who: String) -> int:
	return _pawn(who).at.y


func job(who: String) -> String:
	var kind := _pawn(who).job.kind
	return "" if kind == "none" else kind


func mental_break(who: String) -> String:
	return _pawn(who).break_


func break_hours(who: String) -> int:
	var pawn := _pawn(who)
	return (tick - pawn.low_since) / World.TICKS_PER_HOUR if pawn.break_ != "none" else 0


func room_type(who: String) -> String:
	return _save.room_type(_save.room_at(_pawn(who).at))


func room_beauty(who: String) -> int:
	return World.milli(_save.room_beauty(_save.room_at(_pawn(who).at))) / 100


func room_dirt(who: String) -> int:
	return int(_save.room_dirt(_save.room_at(_pawn(who).at)))


func indoors(who: String) -> bool:
	return _save.is_roofed(_pawn(who).at)


func lit(who: String) -> bool:
	return World.milli(_save.light_at(_pawn(who).at)) > World.milli(_data.tuned.lit_above)


func asleep(who: String) -> bool:
	return job(who) == "sleep" and _pawn(who).job.step == "work"


func in_bed(who: String) -> bool:
	var pawn := _pawn(who)
	var lying := pawn.downed or pawn.job.kind in ["sleep", "rest"] and pawn.job.step in ["work", "finish"]
	return lying and pawn.job.at == pawn.at and _is_bed(_save.thing_at(pawn.at))


func in_own_bed(who: String) -> bool:
	var pawn := _pawn(who)
	return in_bed(who) and _save.find_pawn(_save.thing_at(pawn.at).owner) == pawn


func at_table(who: String) -> bool:
	for side in World.SIDES:
		var thing := _save.thing_at(_pawn(who).at + side)
		if thing != null and _data.things[thing.what].table:
			return true
	return false


func sees_rot(who: String) -> bool:
	var corpse := _corpse_in_sight(_pawn(who).at) if not asleep(who) else null
	if corpse == null:
		return false
	var decay := Records.GaugeState.new()
	decay.level = 0
	if not corpse.remains.is_empty():
		decay.per_day = _data.tuned.decay_per_day
		decay.since = corpse.remains[0].died_at
	return World.milli(_save.level_of(decay)) >= World.milli(_data.tuned.rotting_from)


func held_quality(who: String) -> int:
	var held: World.Item = null
	for item in _save.items_of(_pawn(who)):
		if not item.equipped and (held == null or item.key < held.key):
			held = item
	return World.Item.FIELDS.quality.names.find(held.quality if held != null else "normal")


func equipped(who: String, slot_name: String) -> String:
	var slot := World.Data.fold(slot_name)
	if slot not in Records.ItemsRow.FIELDS.slot.names:
		failure = "\"%s\" isn't a slot" % slot_name
	for item in _gear(who):
		if item.slot == 0 and _data.items[item.what].slot == slot:
			return item.what
	return ""


func in_hand(who: String) -> String:
	var hand := _pawn(who).hand
	for item in _gear(who):
		if item.slot == hand and hand > 0 and hand <= _data.tuned.hotbar_slots:
			return item.what
	return ""


func packed(who: String, item_id: String) -> int:
	var pack := _gear(who).filter(func(item: World.Item) -> bool: return item.slot > 0)
	return _sum(pack, _id("items", item_id))


# A blank one after a failure.
func _pawn(who: String) -> World.Pawn:
	var pawn := _save.find_pawn(who)
	if pawn == null:
		failure = "there is no pawn named \"%s\"" % who
	return pawn if pawn != null else World.Pawn.new()


func _gear(who: String) -> Array[World.Item]:
	return _save.items_of(_pawn(who)).filter(func(item: World.Item) -> bool: return item.equipped)


func _thoughts(who: String) -> Array[Records.ThoughtState]:
	return _pawn(who).thoughts.filter(
		func(each: Records.ThoughtState) -> bool: return each.expires_at == 0 or each.expires_at > tick
	)


# A person's, not an animal's. Of several, that of the first row, then the nearest.
func _corpse_in_sight(eye: Vector2i) -> World.Item:
	var seen := []
	for item in _save.items:
		if not _data.items[item.what].remains or item.holder:
			continue
		var creature: Records.CreaturesRow = _data.creatures.get(item.remains[0].what) if item.remains else null
		var span := (item.at - eye).abs()
		var tenths := 10 * maxi(span.x, span.y) + 4 * mini(span.x, span.y)
		var near := tenths <= _data.tuned.corpse_sight_tiles * 10
		if near and (creature == null or creature.mind != "animal") and _save.is_in_sight(eye, item.at):
			seen.append([_data.ids.items.find(item.what), tenths, item.at.y, item.at.x, item.key])
	return _save.find(seen.min()[-1]) if seen else null
