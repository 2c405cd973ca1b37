@tool
extends Node2D
## The root of an exported map. Its six tile layers are in the scene; it adds a sprite for each
## entity of its save, named by the entity's key.

const Save := preload("save.gd")

const BLUEPRINT_TINT := Color(0.55, 0.8, 1.0, 0.7)
const HELD_SCALE := 0.7

## The name that it was exported under.
@export var title: String
@export var source: JSON
## Turn this off in a game that makes its own nodes from [member save].
@export var show_entities := true

## Null until the node is ready.
var save: Save

var _cell_size: Vector2
var _atlas: Texture2D


func _ready() -> void:
	var tiles: TileSet = $Terrain.tile_set
	_cell_size = tiles.tile_size
	_atlas = (tiles.get_source(0) as TileSetAtlasSource).texture
	save = Save.from_json(source.data, source.resource_path)
	if save != null and show_entities:
		_add_zones(_add_group("Zones"))
		_add_blueprints(_add_group("Blueprints"))
		_add_things(_add_group("Things"))
		_add_pawns(_add_group("Pawns"))
		_add_items(_add_group("Items"))


func pixel_size() -> Vector2:
	return Vector2(save.size) * _cell_size


## The cell under a point in this node's own coordinates; it may be off the map.
func cell_at(point: Vector2) -> Vector2i:
	return Vector2i((point / _cell_size).floor())


func to_pixels(cells: Rect2) -> Rect2:
	return Rect2(cells.position * _cell_size, cells.size * _cell_size)


func _add_group(group_name: String) -> Node2D:
	var group := Node2D.new()
	group.name = group_name
	group.y_sort_enabled = true
	add_child(group)
	return group


# Its position is the middle of the cell.
func _add_sprite(parent: Node2D, entity: Save.Entity, cell: Vector2i) -> Sprite2D:
	var sprite := Sprite2D.new()
	sprite.name = entity.key
	sprite.texture = _atlas
	sprite.region_enabled = true
	sprite.region_filter_clip_enabled = true
	sprite.region_rect = to_pixels(entity.look.sprite)
	sprite.centered = false
	sprite.offset = (entity.look.offset - Vector2(0.5, 0.5)) * _cell_size
	sprite.position = (Vector2(cell) + Vector2(0.5, 0.5)) * _cell_size
	parent.add_child(sprite)
	return sprite


func _add_label(sprite: Sprite2D, text: String, top: float) -> void:
	var label := Label.new()
	label.text = text
	label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	label.add_theme_font_size_override("font_size", maxi(int(_cell_size.y * 0.32), 1))
	label.add_theme_constant_override("outline_size", int(_cell_size.y * 0.1))
	label.add_theme_color_override("font_outline_color", Color.BLACK)
	sprite.add_child(label)
	label.rotation = -sprite.rotation
	var corner := Vector2(-label.get_minimum_size().x / 2, top * _cell_size.y)
	label.position = corner.rotated(label.rotation)


func _add_zones(group: Node2D) -> void:
	for zone in save.zones:
		var canvas := Node2D.new()
		canvas.name = zone.key
		canvas.draw.connect(_draw_zone.bind(canvas, zone))
		group.add_child(canvas)


func _draw_zone(canvas: Node2D, zone: Save.Zone) -> void:
	for rect in zone.rects:
		for cell in Save.cells_of(rect):
			var place := to_pixels(Rect2i(cell, Vector2i.ONE))
			canvas.draw_texture_rect_region(_atlas, place, to_pixels(zone.look.sprite))


func _add_blueprints(group: Node2D) -> void:
	for designation in save.designations:
		if designation.order == "build":
			_add_sprite(group, designation, designation.at).modulate = BLUEPRINT_TINT


func _add_things(group: Node2D) -> void:
	for thing in save.things:
		_add_sprite(group, thing, thing.at)


func _add_pawns(group: Node2D) -> void:
	for pawn in save.pawns:
		var sprite := _add_sprite(group, pawn, pawn.at)
		sprite.z_index = 1
		if pawn.look.lying:
			sprite.rotation = -PI / 2
		_add_label(sprite, pawn.name, 0.5)


func _add_items(group: Node2D) -> void:
	for item in save.items:
		if item.holder.is_empty():
			var sprite := _add_sprite(group, item, item.at)
			if item.count > 1:
				_add_label(sprite, str(item.count), 0.1)
		elif not item.equipped:
			var held := _add_sprite(group, item, save.find(item.holder).get("at"))
			held.z_index = 1
			held.scale *= HELD_SCALE
			held.offset.y += _cell_size.y * 0.3
