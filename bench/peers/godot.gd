# Runs Godot 3's own Camera2D. SETTINGS are those of phaser.cjs, and "corrected".
#   godot3-server --fixed-fps 1 --script godot.gd trace MOTION.csv SETTINGS    prints t,x,y of the view's middle
#   godot3-server --fixed-fps 1 --script godot.gd time-update                  prints ns per update
# At one frame a second, a frame's delta is the time scale that was set during the frame before.
extends SceneTree

var viewport := Viewport.new()
var camera := Camera2D.new()
# For rooms: the one that the target is in, the limits now and when it entered, and the seconds since then.
var room := Rect2()
var limits := Rect2()
var old_limits := Rect2()
var age := 0.0


func _initialize() -> void:
	Engine.iterations_per_second = 1
	Engine.time_scale = 1.0 / 60
	root.add_child(viewport)
	yield(self, "idle_frame")
	var arguments := OS.get_cmdline_args()
	if arguments[-1] == "time-update":
		time_update()
	else:
		yield(trace(read_rows(arguments[-2]), parse_json(arguments[-1])), "completed")
	quit()


func read_rows(path: String) -> Array:
	var file := File.new()
	var rows := []
	if file.open(path, File.READ) == OK:
		for line in file.get_as_text().split("\n", false):
			# As text, since an array of reals would round the times to single precision.
			rows.append(line.split(","))
	return rows.slice(1, rows.size() - 1)


# Camera2D closes speed * delta of the gap in a frame.
func speed(half_life: float, delta: float) -> float:
	return (1 - pow(2, -delta / half_life)) / delta


func follow(start: Vector2, settings: Dictionary) -> void:
	viewport.size = Vector2(settings["size"][0], settings["size"][1])
	camera.position = start
	camera.rotation = settings.get("angle", 0.0)
	camera.rotating = camera.rotation != 0
	camera.smoothing_enabled = true
	camera.smoothing_speed = speed(settings["half_life"], 1.0 / 60)
	camera.drag_margin_h_enabled = settings.has("slack")
	camera.drag_margin_v_enabled = settings.has("slack")
	camera.limit_smoothed = true
	for side in 4:
		var axis: int = side % 2
		if settings.has("slack"):
			camera.set_drag_margin(side, 2 * settings["slack"][axis] / viewport.size[axis])
		if settings.has("rect"):
			camera.set_limit(side, settings["rect"][axis] + (settings["rect"][side] if side >= 2 else 0))
	camera.current = true
	viewport.add_child(camera)


# The glue that a game writes for rooms. A `tween` of 0 sets the limits at once, and leaves the rest to `limit_smoothed`.
func keep_to_rooms(rooms: Array, tween: float, delta: float) -> void:
	for sides in rooms:
		var other := Rect2(sides[0], sides[1], sides[2], sides[3])
		if other.has_point(camera.position) and not room.has_point(camera.position):
			old_limits = other if room.has_no_area() else limits
			room = other
			age = 0.0
	age += delta
	var share := (1 - cos(PI * age / tween)) / 2 if age < tween else 1.0
	limits.position = old_limits.position.linear_interpolate(room.position, share)
	limits.end = old_limits.end.linear_interpolate(room.end, share)
	for side in 4:
		camera.set_limit(side, int(round((limits.position if side < 2 else limits.end)[side % 2])))


# "idle_frame" comes when a frame's delta is fixed, and before the camera is processed.
func trace(rows: Array, settings: Dictionary) -> void:
	camera.position = Vector2(float(rows[0][1]), float(rows[0][2]))
	if settings.has("rooms"):
		keep_to_rooms(settings["rooms"], settings["tween"], 0)
	follow(camera.position, settings)
	var lines := PoolStringArray(["t,x,y"])
	for i in rows.size():
		camera.position = Vector2(float(rows[i][1]), float(rows[i][2]))
		if settings.has("rooms"):
			keep_to_rooms(settings["rooms"], settings["tween"], camera.get_process_delta_time())
		if settings.get("corrected", false):
			camera.smoothing_speed = speed(settings["half_life"], camera.get_process_delta_time())
		if i + 1 < rows.size():
			Engine.time_scale = float(rows[i + 1][0]) - float(rows[i][0])
		yield(self, "idle_frame")
		var middle: Vector2 = viewport.canvas_transform.affine_inverse() * (viewport.size / 2)
		lines.append("%s,%.6f,%.6f" % [rows[i][0], middle.x, middle.y])
	print(lines.join("\n"))


# The script's own cost is taken off: the same loop, with a call that does nothing but return a flag.
func time_update() -> void:
	follow(Vector2(1000, 500), {"size": [640, 360], "slack": [90, 60], "half_life": 0.15, "rect": [0, 0, 2000, 1000]})
	var path := PoolVector2Array()
	for i in 20480:
		path.append(Vector2(1000 + 900 * sin(i * PI / 256), 500 + 400 * sin(i * PI / 128)))
	var updating := INF
	var idling := INF
	for _run in 15:
		var start := OS.get_ticks_usec()
		for point in path:
			camera.position = point
			camera.force_update_scroll()
		var between := OS.get_ticks_usec()
		for point in path:
			camera.position = point
			camera.is_current()
		updating = min(updating, between - start)
		idling = min(idling, OS.get_ticks_usec() - between)
	print((updating - idling) * 1000 / path.size())
