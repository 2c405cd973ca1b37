extends "../support/godot_answer.gd"
## Evaluates a list of expressions with the names of test_expr.c.

var seven := 7
var word := "pear"


func letters(text: String) -> int:
	return text.length()


func pick(first: bool, a: int, b: int) -> int:
	return a if first else b


func answer(texts: Variant) -> Variant:
	return texts.map(outcome)


func outcome(text: String) -> String:
	var expression := Expression.new()
	if expression.parse(text) != OK:
		return "refused: " + expression.get_error_text()
	var value: Variant = expression.execute([], self, false)
	if expression.has_execute_failed():
		return "failed"
	return type_string(typeof(value)) + " " + str(value)
