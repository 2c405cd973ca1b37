extends "../support/godot_answer.gd"
## Reads back the user's own texts from the export of test_text_stays_text.


func answer(scene_path: Variant) -> Variant:
	var map: Node = load(scene_path).instantiate()
	root.add_child(map)
	return {
		"title": map.title,
		"project": ProjectSettings.get_setting("application/config/name"),
		"loot": map.save.data.row("terrain", map.save.id_at("terrain", Vector2i(2, 1))).loot,
	}
