## Fetches a wind loop from Coppice and plays it, with the plant's foot on this node's position.
class_name CoppicePlant
extends AnimatedSprite2D

@export var url := "http://127.0.0.1:8080/v1/strip/seed=7/season=autumn/oak.png"


func _ready() -> void:
	var request := HTTPRequest.new()
	add_child(request)
	request.request_completed.connect(_on_reply)
	if request.request(url) != OK:
		push_error("Coppice: cannot request %s" % url)


func _on_reply(result: int, status: int, headers: PackedStringArray, body: PackedByteArray) -> void:
	var image := Image.new()
	if result != HTTPRequest.RESULT_SUCCESS or status != 200:
		push_error("Coppice: %s gave %d %s" % [url, status, body.get_string_from_utf8()])
		return
	if image.load_png_from_buffer(body) != OK:
		push_error("Coppice: %s is not a PNG" % url)
		return

	var strip := ImageTexture.create_from_image(image)
	var count := _header(headers, "sprite-frames").to_int()
	var width := float(image.get_width()) / count
	var frames := SpriteFrames.new()
	for i in count:
		var texture := AtlasTexture.new()
		texture.atlas = strip
		texture.region = Rect2(i * width, 0, width, image.get_height())
		frames.add_frame("default", texture)
	frames.set_animation_speed("default", count * 1000.0 / _header(headers, "sprite-duration").to_int())

	var anchor := _header(headers, "sprite-anchor").split_floats(",")
	centered = false
	offset = -Vector2(anchor[0], anchor[1])
	texture_filter = TEXTURE_FILTER_NEAREST
	sprite_frames = frames
	play("default")


static func _header(headers: PackedStringArray, key: String) -> String:
	for line in headers:
		if line.to_lower().begins_with(key + ":"):
			return line.get_slice(":", 1).strip_edges()
	return ""
