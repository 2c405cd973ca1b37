extends Node2D
## Shows an exported map. Drag to pan, pinch or scroll to zoom, and tap a cell to inspect it.

const Map := preload("../addons/steading/map.gd")
const Gestures := preload("gestures.gd")
const Inspector := preload("inspector.gd")

const MAX_ZOOM := 4.0
const PAN_PIXELS_PER_SECOND := 800.0

## The paths of the map scenes on offer. The first is shown.
@export var maps: PackedStringArray

var map: Map
var camera := Camera2D.new()
var inspector := Inspector.new()

var _marker := ReferenceRect.new()
var _min_zoom := 1.0


func _ready() -> void:
	var gestures := Gestures.new()
	gestures.panned.connect(_pan)
	gestures.zoomed.connect(_zoom)
	gestures.tapped.connect(_inspect)
	add_child(gestures)
	add_child(camera)

	_marker.editor_only = false
	_marker.border_color = Color.WHITE
	_marker.border_width = 5
	_marker.z_index = 3
	_marker.mouse_filter = Control.MOUSE_FILTER_IGNORE
	add_child(_marker)
	inspector.visibility_changed.connect(func() -> void: _marker.visible = inspector.visible)

	var overlay := CanvasLayer.new()
	overlay.add_child(inspector)
	if maps.size() > 1:
		overlay.add_child(_make_chooser())
	add_child(overlay)
	show_map(0)


func _process(delta: float) -> void:
	_pan(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * PAN_PIXELS_PER_SECOND * delta)


func show_map(index: int) -> void:
	if map != null:
		map.queue_free()
	var scene: PackedScene = load(maps[index])
	map = scene.instantiate()
	add_child(map)
	inspector.hide()

	var fit := get_viewport_rect().size / map.pixel_size()
	camera.zoom = Vector2.ONE * minf(minf(fit.x, fit.y), 1.0)
	camera.position = map.pixel_size() / 2
	_min_zoom = camera.zoom.x / 2


func _make_chooser() -> OptionButton:
	var chooser := OptionButton.new()
	chooser.position = Vector2(12, 12)
	chooser.custom_minimum_size.y = Inspector.FINGER
	chooser.self_modulate.a = 1.5  # The theme's buttons are too translucent to read over a map.
	chooser.focus_mode = Control.FOCUS_NONE
	chooser.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	chooser.get_popup().add_theme_constant_override("v_separation", Inspector.FINGER / 2)
	for path in maps:
		chooser.add_item(path.get_file().get_basename())
	chooser.item_selected.connect(show_map)
	return chooser


func _pan(screen_pixels: Vector2) -> void:
	var target := camera.position + screen_pixels / camera.zoom
	camera.position = target.clamp(Vector2.ZERO, map.pixel_size())


# Whatever is under `anchor` stays there.
func _zoom(factor: float, anchor: Vector2) -> void:
	var before := camera.zoom.x
	var after := clampf(before * factor, _min_zoom, MAX_ZOOM)
	camera.zoom = Vector2(after, after)
	_pan(_from_middle(anchor) * (after / before - 1.0))


func _inspect(point: Vector2) -> void:
	var cell := map.cell_at(camera.position + _from_middle(point) / camera.zoom)
	inspector.visible = map.save.contains(cell)
	if inspector.visible:
		var place := map.to_pixels(Rect2i(cell, Vector2i.ONE))
		_marker.position = place.position
		_marker.size = place.size
		inspector.describe(map.save, cell)


func _from_middle(point: Vector2) -> Vector2:
	return point - get_viewport_rect().size / 2
