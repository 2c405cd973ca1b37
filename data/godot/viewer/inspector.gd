extends PanelContainer
## A sheet along the bottom of the screen that says what is on a cell.

const Save := preload("../addons/steading/save.gd")

## The least size of something to tap.
const FINGER := 48
const MARGIN := 12

var label := Label.new()


func _init() -> void:
	var style := StyleBoxFlat.new()
	style.bg_color = Color(0.09, 0.1, 0.11, 0.95)
	style.set_content_margin_all(MARGIN)
	add_theme_stylebox_override("panel", style)
	set_anchors_preset(Control.PRESET_BOTTOM_WIDE)
	grow_vertical = Control.GROW_DIRECTION_BEGIN

	label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	scroll.add_child(label)
	label.resized.connect(_fit.bind(scroll))

	var close := Button.new()
	close.text = "Close"
	close.focus_mode = Control.FOCUS_NONE
	close.custom_minimum_size = Vector2(FINGER * 1.5, FINGER)
	close.size_flags_vertical = Control.SIZE_SHRINK_BEGIN
	close.pressed.connect(hide)

	var row := HBoxContainer.new()
	row.add_child(scroll)
	row.add_child(close)
	add_child(row)


func describe(save: Save, cell: Vector2i) -> void:
	var lines := PackedStringArray()
	for pawn in save.pawns:
		if pawn.at == cell:
			lines.append_array(_describe_pawn(save, pawn))
	var thing := save.thing_at(cell)
	if thing != null:
		lines.append(_label(save.row_of(thing)))
		for bill in thing.bills:
			lines.append(tr("Bill: %s") % _label(save.data.recipes[bill.recipe]))
	for item in save.items_at(cell):
		lines.append(_describe_item(save, item))
	for designation in save.designations:
		if save.footprint_of(designation).has_point(cell):
			lines.append(tr("Marked: %s %s") % [designation.order, _label(save.row_of(designation))])
	if save.zone_at(cell) != null:
		lines.append(tr("Zone: %s") % save.zone_at(cell).name)
	var room_type := save.room_type(save.room_at(cell))
	if room_type:
		lines.append(tr("Room: %s") % _label(save.data.rooms[room_type]))
	lines.append(_describe_ground(save, cell))
	label.text = "\n".join(lines)


func _fit(scroll: ScrollContainer) -> void:
	scroll.custom_minimum_size.y = minf(label.size.y, get_viewport_rect().size.y / 3)


func _label(row: Save.Record) -> String:
	return "" if row == null else tr(row.label) if row.label else row.id


func _describe_item(save: Save, item: Save.Item) -> String:
	return "%s × %d" % [_label(save.row_of(item)), item.count]


func _describe_pawn(save: Save, pawn: Save.Pawn) -> PackedStringArray:
	var levels := [tr("Health %d%%") % save.level_of(pawn.hp)]
	if save.data.creatures[pawn.what].mind == "colonist":
		for id in pawn.needs:
			levels.append("%s %d%%" % [_label(save.data.needs[id]), save.level_of(pawn.needs[id])])
	var title := "%s (%s)" % [pawn.name, _label(save.row_of(pawn))]
	if pawn.job.kind != "none":
		title += tr(": %s, at the step “%s”") % [pawn.job.kind, pawn.job.step]
	var lines := PackedStringArray([title, " · ".join(levels)])
	var held := save.items_of(pawn).map(func(item: Save.Item) -> String: return _describe_item(save, item))
	if held:
		lines.append(tr("Has: %s") % ", ".join(held))
	return lines


func _describe_ground(save: Save, cell: Vector2i) -> String:
	var parts := ["%d, %d" % [cell.x, cell.y]]
	var registries := {"wall": "walls", "floor": "floors", "terrain": "terrain"}
	for layer: String in registries:
		if save.id_at(layer, cell):
			parts.append(_label(save.data.row(registries[layer], save.id_at(layer, cell))))
	var speed := save.speed_at(cell)
	parts.append(tr("speed %s") % String.num(speed) if speed > 0 else tr("blocked"))
	if save.is_roofed(cell):
		parts.append(tr("roofed"))
	return " · ".join(parts)
