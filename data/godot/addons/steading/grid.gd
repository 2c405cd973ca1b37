@tool
extends AStarGrid2D
## Finds the paths that Steading's pawns would: eight directions, no corner cutting, and each
## stride divided by the speed of the cell entered.

const Places := preload("places.gd")

var _save: Places
# AStarGrid2D's estimate is only safe with weights of 1 or more, so they are relative to this.
var _fastest := 1.0


func _init(save: Places) -> void:
	_save = save
	var factor := 1.0
	for row: RefCounted in save.data.terrain.values() + save.data.floors.values():
		_fastest = maxf(_fastest, row.speed)
	for row: RefCounted in save.data.things.values():
		factor = maxf(factor, row.speed)
	_fastest *= factor

	region = Rect2i(Vector2i.ZERO, save.size)
	diagonal_mode = DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	default_compute_heuristic = HEURISTIC_OCTILE
	default_estimate_heuristic = HEURISTIC_OCTILE
	update()
	refresh(region)


## Call it for the cells where tiles, snow or things have changed in the save.
func refresh(cells: Rect2i) -> void:
	for cell in Places.cells_of(cells.intersection(region)):
		var speed := _save.speed_at(cell)
		set_point_solid(cell, speed == 0)
		set_point_weight_scale(cell, _fastest / speed if speed > 0 else 1.0)


## In strides on grass, for a path from [method get_id_path].
func cost_of(path: Array[Vector2i]) -> float:
	var cost := 0.0
	for i in range(1, path.size()):
		cost += sqrt(path[i].distance_squared_to(path[i - 1])) / _save.speed_at(path[i])
	return cost
