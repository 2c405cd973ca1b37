@tool
extends RefCounted
## Steading's keyed random numbers. A draw depends on its four arguments alone, never on the draws
## before it. Godot's integers are signed, so the 64-bit constants appear as negative numbers.

const LARGEST := 0x7fffffffffffffff


static func draw(world_seed: int, purpose: String, subject: int, counter: int) -> int:
	return mix(mix(mix(world_seed, hash_text(purpose)), subject), counter)


## Scales a draw to 0 … bound - 1. [param bound] is below 2^32.
static func below(drawn: int, bound: int) -> int:
	return _shift(_shift(drawn, 32) * bound, 32)


static func mix(hashed: int, value: int) -> int:
	var mixed := (hashed ^ value) * -0x61c8864680b583eb + value + 0x632be59bd9b4e019
	mixed = (mixed ^ _shift(mixed, 30)) * -0x40a7b892e31b1a47
	mixed = (mixed ^ _shift(mixed, 27)) * -0x6b2fb644ecceee15
	return mixed ^ _shift(mixed, 31)


## FNV-1a.
static func hash_text(text: String) -> int:
	var hashed := -0x340d631b7bdddcdb
	for byte in text.to_utf8_buffer():
		hashed = (hashed ^ byte) * 0x100000001b3
	return hashed


# To the right, as if the number had no sign.
static func _shift(bits: int, places: int) -> int:
	return ((bits & LARGEST) >> places) | (int(bits < 0) << (63 - places))
