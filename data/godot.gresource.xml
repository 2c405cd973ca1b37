<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading">
    <file>godot/addons/steading/data.gd</file>
    <file>godot/addons/steading/designation.gd</file>
    <file>godot/addons/steading/entity.gd</file>
    <file>godot/addons/steading/fields.gd</file>
    <file>godot/addons/steading/item.gd</file>
    <file>godot/addons/steading/map.gd</file>
    <file>godot/addons/steading/pawn.gd</file>
    <file>godot/addons/steading/save.gd</file>
    <file>godot/addons/steading/thing.gd</file>
    <file>godot/addons/steading/zone.gd</file>
    <file>godot/viewer/viewer.gd</file>
  </gresource>
</gresources>
