extends SceneTree
## The base of the scripts that st_test_godot_ask runs. Its two arguments are JSON files.


func answer(_question: Variant) -> Variant:
	return null


# By the first frame the tree is live, so the nodes added to it get ready at once.
func _process(_delta: float) -> bool:
	quit()
	var paths := OS.get_cmdline_user_args()
	var reply: Variant = answer(JSON.parse_string(FileAccess.get_file_as_string(paths[0])))
	FileAccess.open(paths[1], FileAccess.WRITE).store_string(JSON.stringify(reply, "", false))
	return true
