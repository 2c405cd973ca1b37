extends Node2D
## Shows an exported map. Drag or use the arrow keys to pan, and scroll or pinch to zoom.

const Map := preload("../addons/steading/map.gd")

const ZOOM_STEP := 1.15
const MAX_ZOOM := 4.0
const PAN_PIXELS_PER_SECOND := 800.0

## The paths of the map scenes on offer. The first is shown.
@export var maps: PackedStringArray

var map: Map

var _camera := Camera2D.new()
var _min_zoom := 1.0


func _ready() -> void:
	add_child(_camera)
	if maps.size() > 1:
		_add_chooser()
	show_map(0)


func _process(delta: float) -> void:
	_pan(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * PAN_PIXELS_PER_SECOND * delta)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask != 0:
		_pan(-event.relative)
	elif event is InputEventMagnifyGesture:
		_zoom(event.factor, event.position)
	elif event is InputEventMouseButton and event.pressed:
		if event.button_index == MOUSE_BUTTON_WHEEL_UP:
			_zoom(ZOOM_STEP, event.position)
		elif event.button_index == MOUSE_BUTTON_WHEEL_DOWN:
			_zoom(1.0 / ZOOM_STEP, event.position)


func show_map(index: int) -> void:
	if map != null:
		map.queue_free()
	var scene: PackedScene = load(maps[index])
	map = scene.instantiate()
	add_child(map)

	var fit := get_viewport_rect().size / map.pixel_size()
	_camera.zoom = Vector2.ONE * minf(minf(fit.x, fit.y), 1.0)
	_camera.position = map.pixel_size() / 2
	_min_zoom = _camera.zoom.x / 2


func _add_chooser() -> void:
	var chooser := OptionButton.new()
	chooser.position = Vector2(12, 12)
	chooser.focus_mode = Control.FOCUS_NONE
	for path in maps:
		chooser.add_item(path.get_file().get_basename())
	chooser.item_selected.connect(show_map)
	var overlay := CanvasLayer.new()
	overlay.add_child(chooser)
	add_child(overlay)


func _pan(screen_pixels: Vector2) -> void:
	var target := _camera.position + screen_pixels / _camera.zoom
	_camera.position = target.clamp(Vector2.ZERO, map.pixel_size())


# Whatever is under `anchor` stays there.
func _zoom(factor: float, anchor: Vector2) -> void:
	var before := _camera.zoom.x
	var after := clampf(before * factor, _min_zoom, MAX_ZOOM)
	_camera.zoom = Vector2(after, after)
	_pan((anchor - get_viewport_rect().size / 2) * (after / before - 1.0))
