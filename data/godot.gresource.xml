<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading">
    <file>godot/addons/steading/cell_names.gd</file>
    <file>godot/addons/steading/colony_names.gd</file>
    <file>godot/addons/steading/data.gd</file>
    <file>godot/addons/steading/entity.gd</file>
    <file>godot/addons/steading/grid.gd</file>
    <file>godot/addons/steading/layer.gd</file>
    <file>godot/addons/steading/luck.gd</file>
    <file>godot/addons/steading/map.gd</file>
    <file>godot/addons/steading/pawn_names.gd</file>
    <file>godot/addons/steading/places.gd</file>
    <file>godot/addons/steading/reader.gd</file>
    <file>godot/addons/steading/record.gd</file>
    <file>godot/addons/steading/rooms.gd</file>
    <file>godot/addons/steading/save.gd</file>
    <file>godot/addons/steading/state.gd</file>
    <file>godot/addons/steading/writer.gd</file>
    <file>godot/export_presets.cfg</file>
    <file>godot/viewer/gestures.gd</file>
    <file>godot/viewer/inspector.gd</file>
    <file>godot/viewer/viewer.gd</file>
  </gresource>
</gresources>
