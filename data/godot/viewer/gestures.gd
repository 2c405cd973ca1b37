extends Node
## Tells drags, pinches and taps apart, whether of fingers, a mouse or a touchpad.

signal panned(screen_pixels: Vector2)
signal zoomed(factor: float, anchor: Vector2)
signal tapped(point: Vector2)

const WHEEL_ZOOM := 1.15
const TOUCHPAD_PIXELS := 16.0
## How far a finger may stray and still have tapped.
const SLOP := 10.0
const MOUSE := -1

# Where each finger is, by its index.
var _fingers: Dictionary[int, Vector2]
var _travel := 0.0


func _unhandled_input(event: InputEvent) -> void:
	# Godot makes mouse events of touches, for the sake of buttons.
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if event is InputEventScreenTouch and event.pressed:
		_touch(event.index, event.position)
	elif event is InputEventScreenDrag:
		_drag(event.index, event.position)
	elif event is InputEventMouseMotion:
		_drag(MOUSE, event.position)
	elif event is InputEventMagnifyGesture:
		zoomed.emit(event.factor, event.position)
	elif event is InputEventPanGesture:
		panned.emit(event.delta * TOUCHPAD_PIXELS)
	elif event is InputEventMouseButton and event.pressed:
		if event.button_index <= MOUSE_BUTTON_MIDDLE:
			_touch(MOUSE, event.position)
		elif event.button_index == MOUSE_BUTTON_WHEEL_UP:
			zoomed.emit(WHEEL_ZOOM, event.position)
		elif event.button_index == MOUSE_BUTTON_WHEEL_DOWN:
			zoomed.emit(1.0 / WHEEL_ZOOM, event.position)


# Lifting counts wherever it happens, even over the inspector.
func _input(event: InputEvent) -> void:
	if event.device == InputEvent.DEVICE_ID_EMULATION or event.is_pressed():
		return
	if event is InputEventScreenTouch:
		_lift(event.index, event.position, event.canceled)
	elif event is InputEventMouseButton and event.button_index <= MOUSE_BUTTON_MIDDLE:
		_lift(MOUSE, event.position, event.canceled)


func _touch(finger: int, point: Vector2) -> void:
	_fingers[finger] = point
	_travel = 0.0 if _fingers.size() == 1 else INF


func _lift(finger: int, point: Vector2, cancelled: bool) -> void:
	if _fingers.erase(finger) and _travel <= SLOP and not cancelled:
		tapped.emit(point)


func _drag(finger: int, point: Vector2) -> void:
	if not _fingers.has(finger):
		return
	var middle := _middle()
	var spread := _spread()
	_travel += point.distance_to(_fingers[finger])
	_fingers[finger] = point
	panned.emit(middle - _middle())
	if spread > 0 and _spread() > 0:
		zoomed.emit(_spread() / spread, _middle())


func _middle() -> Vector2:
	var sum := Vector2.ZERO
	for point: Vector2 in _fingers.values():
		sum += point
	return sum / _fingers.size()


func _spread() -> float:
	var points := _fingers.values()
	return points[0].distance_to(points[1]) if points.size() > 1 else 0.0
