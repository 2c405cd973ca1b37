<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/steading/Steading">
    <file>packs/colony/categories.json</file>
    <file>packs/colony/creatures.json</file>
    <file>packs/colony/floors.json</file>
    <file>packs/colony/items.json</file>
    <file>packs/colony/needs.json</file>
    <file>packs/colony/recipes.json</file>
    <file>packs/colony/skills.json</file>
    <file>packs/colony/terrain.json</file>
    <file>packs/colony/things.json</file>
    <file>packs/colony/event_categories.json</file>
    <file>packs/colony/events.json</file>
    <file>packs/colony/rooms.json</file>
    <file>packs/colony/statuses.json</file>
    <file>packs/colony/thoughts.json</file>
    <file>packs/colony/tuning.json</file>
    <file>packs/colony/weather.json</file>
    <file>packs/colony/walls.json</file>
    <file>packs/colony/work.json</file>
  </gresource>
</gresources>
